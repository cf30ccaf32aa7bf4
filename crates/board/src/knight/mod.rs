//! The knight's tour: a walk of leaps that visits every square of a board once.
//!
//! A *leap* is the knight's move, and has a *code* from 0 to 7. A *step* is a place in a tour,
//! from 1. A tour is *closed* if its last square is a leap from its first. A *plan* is a few small
//! solved blocks and how they join; it stands for a tour of any size.

mod board;
mod check;
mod clauses;
mod clues;
mod count;
mod existence;
mod format;
mod leap;
mod list;
mod listing;
mod pattern;
mod plan;
mod problem;
mod proof;
mod rule;
mod search;
mod solve;
mod survey;
mod symmetric;
mod symmetry;
#[cfg(test)]
mod tests;
mod tour;
mod walk;
mod warnsdorff;

pub use board::Board;
pub use check::{Fault, Guess, Judge, Judgement, check};
pub use clues::{Completion, Puzzle, Sheet, complete, puzzle};
pub use count::{Count, Draws, TooWide, count};
pub use format::Format;
pub use list::Tours;
pub use problem::Problem;
pub use proof::{Asymmetry, Clash, Clue, End, Proof, Snag, Unfit};
pub use rule::Ties;
pub use solve::{objection, solve};
pub use survey::{Survey, survey};
pub use symmetric::symmetric;
pub use symmetry::Symmetry;
pub use tour::{Squares, Tour};
pub use warnsdorff::{Ending, warnsdorff};
