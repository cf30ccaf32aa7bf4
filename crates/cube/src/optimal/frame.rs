//! The cube after a task's prefix, rotated so that one of its axes is upright.
//!
//! A task has three frames. Each has the solutions whose first turn after the frontier is on its
//! upright axis, so one frontier serves all three.

use super::kernel::{self, Pair};
use crate::group::canonical::{Turns, turns_in};
use crate::model::cubies::Cubies;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;

pub(super) struct Frame {
    pub cubes: Pair,
    /// The turns that may come next.
    pub turns: Turns,
    /// The length of the rest of the solutions.
    pub left: u8,
    /// The length of the frontier that lies ahead.
    pub frontier: u8,
    prefix: Vec<Turn>,
    rotation: Symmetry,
}

impl Frame {
    /// `cube` has had the prefix already.
    pub(super) fn new(
        cube: &Cubies,
        prefix: &[Turn],
        next: Turns,
        axis: usize,
        left: u8,
        frontier: u8,
    ) -> Self {
        let rotation = kernel::upright(axis);
        Self {
            cubes: kernel::pair(&rotation.conjugate(cube)),
            turns: turns_in(next).fold(0, |turns, turn| turns | 1 << rotation.turn(turn).index()),
            left,
            frontier,
            prefix: prefix.to_vec(),
            rotation,
        }
    }

    /// The solution of the problem itself that a solution of the frame stands for.
    pub(super) fn solution(&self, turns: impl Iterator<Item = Turn>) -> Vec<Turn> {
        let back = self.rotation.inverse();
        self.prefix.iter().copied().chain(turns.map(|turn| back.turn(turn))).collect()
    }
}
