//! Rubik's cube.

mod outcome;
mod pieces;
mod turn;
