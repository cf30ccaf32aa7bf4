//! What the solvers share of group theory: sets of moves, goals, membership, and the one way each
//! to build move tables, symmetry classes and canonical sequences.

pub(crate) mod bits;
pub(crate) mod canonical;
pub(crate) mod chain;
pub(crate) mod classes;
mod cosets;
mod generated;
pub(crate) mod goal;
mod layers;
pub(crate) mod look;
pub(crate) mod mask;
mod move_set;
pub(crate) mod move_table;
pub(crate) mod permutation;
pub(crate) mod reach;
#[cfg(test)]
mod tests;

pub use generated::{Depths, Extent, Group};
pub use goal::Goal;
pub use mask::Mask;
pub use move_set::MoveSet;
