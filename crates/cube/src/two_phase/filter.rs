//! Bloom filters of the positions that a short second phase solves, one for each cost.
//!
//! Once a good solution is known, nearly every first phase leaves too little room for a second.
//! A filter tells so from the pieces as they lie, at a tenth of the cost of their coordinates.

use bytemuck::{cast_slice, cast_slice_mut};

use super::steps::{EFFECTS, Moves, Steps};
use crate::group::bits::members;
use crate::model::packed::Packed;

/// Each position sets three bits of one word. With four to a word, one in a hundred others passes.
const TO_A_WORD: u64 = 4;

/// The filters of the costs from 0 up, one after another.
pub(super) struct Filters<'a> {
    words: &'a [u64],
    ends: &'a [usize],
}

/// Where each filter ends, for as many costs as have at most `positions` sequences.
pub(super) fn ends(moves: &Moves, positions: u64) -> Vec<usize> {
    let counts = moves.sequences(1).take_while(|&count| count <= positions);
    let add = |end: &mut usize, count: u64| {
        *end += count.div_ceil(TO_A_WORD) as usize;
        Some(*end)
    };
    counts.scan(0, add).collect()
}

/// A position of the second phase, mixed into 64 bits. Its bytes hold no flips or twists.
#[inline(always)]
pub(super) fn hash(cube: &Packed) -> u64 {
    let [edges, middle, corners, _] = cube.words();
    let mixed = (edges | corners << 4).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 32).wrapping_add(middle).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}

#[inline(always)]
pub(super) fn word(filter: &[u64], hash: u64) -> usize {
    (((hash >> 32) * filter.len() as u64) >> 32) as usize
}

#[inline(always)]
fn bits(hash: u64) -> u64 {
    1 << ((hash >> 26) % 64) | 1 << ((hash >> 20) % 64) | 1 << ((hash >> 14) % 64)
}

#[inline(always)]
pub(super) fn passes(filter: &[u64], hash: u64) -> bool {
    bits(hash) & !filter[word(filter, hash)] == 0
}

fn range(ends: &[usize], cost: usize) -> std::ops::Range<usize> {
    cost.checked_sub(1).map_or(0, |less| ends[less])..ends[cost]
}

impl<'a> Filters<'a> {
    pub(super) fn new(ends: &'a [usize], bytes: &'a [u8]) -> Self {
        Self { words: cast_slice(bytes), ends }
    }

    /// The filter of the positions within `cost`, if there is one that reaches so far.
    pub(super) fn within(&self, cost: u8) -> Option<&'a [u64]> {
        (usize::from(cost) < self.ends.len()).then(|| &self.words[range(self.ends, cost.into())])
    }

    /// Fills zeroed bytes.
    pub(super) fn build(moves: &Moves, ends: &[usize], bytes: &mut [u8]) {
        add(moves, ends, cast_slice_mut(bytes), &Packed::SOLVED, 0, moves.phases[1]);
    }
}

/// Adds a position that has cost so much, and all to which the steps `next` and their followers lead.
fn add(moves: &Moves, ends: &[usize], words: &mut [u64], cube: &Packed, cost: usize, next: Steps) {
    let hash = hash(cube);
    for within in cost..ends.len() {
        let filter = &mut words[range(ends, within)];
        filter[word(filter, hash)] |= bits(hash);
    }
    if cost + usize::from(moves.unit) >= ends.len() {
        return;
    }
    for step in members(next & moves.phases[1]) {
        let cost = cost + usize::from(moves.costs[step]);
        add(moves, ends, words, &cube.then(&EFFECTS[step]), cost, moves.followers[step]);
    }
}
