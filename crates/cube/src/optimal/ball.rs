//! The positions within a few turns of solved, by their hash.
//!
//! Thousands of positions look solved in every coset. The ball tells them from the solved cube, so
//! that a search among them (for a cube with solved corners, say) ends early.

use super::kernel::Motions;
use super::path::cost;
use crate::group::canonical::{ALL_TURNS, FACE_SEQUENCES, turns_in};
use crate::model::metric::Metric;
use crate::model::packed::Packed;

const BITS: u32 = 21;
pub(super) const BYTES: usize = 1 << BITS;

pub(super) fn radius(metric: Metric) -> u8 {
    5 + u8::from(metric == Metric::Qtm)
}

#[inline(always)]
fn slot(cube: &Packed) -> usize {
    let [first, second, corners, _] = cube.words();
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(mix(mix(mix(0, first), second), corners), 0) >> (64 - BITS)) as usize
}

/// Gives each slot the least distance of its positions, or one more than the radius.
pub(super) fn build(ball: &mut [u8], metric: Metric) {
    let (motions, radius) = (Motions::new(), radius(metric));
    ball.fill(radius + 1);
    let mut stack = vec![(Packed::SOLVED, ALL_TURNS, 0)];
    while let Some((cube, turns, distance)) = stack.pop() {
        let least = &mut ball[slot(&cube)];
        *least = distance.min(*least);
        for turn in turns_in(if distance < radius { turns } else { 0 }) {
            let next = cube.then(&motions.turns[turn.index()][0]);
            let followers = FACE_SEQUENCES.followers(turn.index());
            stack.push((next, followers, distance + cost(metric, turn)));
        }
    }
}

/// No fewer turns solve the cube.
#[inline(always)]
pub(super) fn bound(ball: &[u8], cube: &Packed) -> u8 {
    ball[slot(cube)]
}
