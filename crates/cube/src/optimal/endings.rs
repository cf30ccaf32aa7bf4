//! What pruning values prove: the turns with which a solution may still end.
//!
//! A solution that ends on an axis solves that axis's coset a turn early, so the coset must be
//! nearer than the solution is long, by the cost of that turn. And if any coset is further than the
//! solution is long, there is none.

use std::array;

use super::path;
use super::size::Size;
use crate::group::canonical::Turns;

/// The pruning values of a cube's three cosets, two bits for each axis. One that is not read yet is 0.
pub(super) type PruningValues = u8;

/// The pruning value of a coset beyond the table's top.
pub(super) const FAR: u8 = 3;

/// By the length that is left, up to two past the table's top, and by the pruning values.
#[derive(Debug)]
pub(super) struct Endings {
    pub turns: Vec<[Turns; 64]>,
    /// The axes of those turns. With no length left, all of them if the cosets may be solved.
    pub axes: Vec<[u8; 64]>,
}

impl Endings {
    pub(super) fn new(size: Size) -> Self {
        let doubles = path::doubles(size.metric);
        let axes = |left: u8, values: usize, cost: u8| {
            let distances = [0, 1, 2].map(|axis| match values as u8 >> (2 * axis) & 3 {
                0 => 0,
                value => size.base + value,
            });
            let open = |axis: usize| u8::from(distances[axis] + cost <= left) << axis;
            let is_far = distances.iter().any(|&distance| distance > left);
            if is_far { 0 } else { (0..3).map(open).sum() }
        };
        let turns = |left: u8, values: usize| {
            let [single, double] = [1, 2].map(|cost| path::turns_of(axes(left, values, cost)));
            single & !doubles | double & doubles
        };
        let lefts = || 0..=size.top() + 2;
        Self {
            turns: lefts().map(|left| array::from_fn(|values| turns(left, values))).collect(),
            axes: lefts().map(|left| array::from_fn(|it| axes(left, it, left.min(1)))).collect(),
        }
    }

    #[inline(always)]
    pub(super) fn turns(&self, left: u8, values: PruningValues) -> Turns {
        self.turns[usize::from(left)][usize::from(values & 63)]
    }
}
