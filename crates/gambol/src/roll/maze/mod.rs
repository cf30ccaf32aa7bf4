//! Dice mazes, as Robert Abbott makes them and as problem 810 of the `UVa` judge writes them.
//!
//! An ordinary die may roll onto a square whose number is on its top before the roll, or onto a
//! star. It must leave its square, its *home*, and come back. Rows and columns are counted from 1
//! at the top left, and the die's front is toward the last row.

mod anneal;
mod explore;
mod layout;
mod new;
mod read;
mod ring;
mod sheet;
mod solve;
#[cfg(test)]
mod tests;

pub use layout::Maze;
pub use new::{NewReply, NewRequest, new};
pub use solve::{SolveReply, SolveRequest, solve, solve_all};
