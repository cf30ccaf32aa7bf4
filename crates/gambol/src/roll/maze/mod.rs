//! Dice mazes, as Robert Abbott makes them and as problem 810 of the `UVa` judge writes them.
//!
//! An ordinary die may roll onto a square whose number is on its top before the roll, or onto a
//! star. It must leave its square, its *home*, and come back. Rows and columns are counted from 1
//! at the top left, and the die's front is toward the last row.

pub(crate) mod list;
mod new;
mod sheet;
mod solve;
#[cfg(test)]
mod tests;

pub use new::{NewReply, NewRequest, new};
pub use solve::{Maze, SolveReply, SolveRequest, solve, solve_all};
