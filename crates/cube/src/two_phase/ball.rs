//! The cosets near a phase's goal, by their keys. Each question is one read of one cache line.

use std::array;

use super::steps::{self, Steps};
use crate::group::bits::members;
use crate::model::symmetry::Symmetry;

const SLOTS: usize = 8;
/// The distance of a coset that is not in the ball.
const FAR: u8 = u8::MAX;

/// The tags of eight keys, and then their entries.
pub(super) type Bucket = [[u32; SLOTS]; 2];

/// Spreads keys evenly over `0..range`.
#[inline(always)]
fn scatter(key: u64, range: usize) -> usize {
    (((key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) * range as u64) >> 32) as usize
}

/// A key's low half, raised by one so that zero is a free slot. Keys have at most 33 bits, and two
/// that share a tag have their homes half a ball apart, so a search for one never meets the other.
#[inline(always)]
pub(super) fn tag(key: u64) -> u32 {
    key as u32 + 1
}

/// Some steps in 24 bits: for each face, the numbers of quarters by which they turn it, from none
/// to three. Turns of single faces are told exactly. Pairs may bring further pairs with them.
pub(super) type Marks = u32;

pub(super) fn marks(step: usize) -> Marks {
    let (axis, [first, second]) = steps::parts(step);
    (1 << first | 0x10 << second) << (8 * axis)
}

/// For each axis and its byte of marks, the steps that a symmetry carries to those marked.
pub(super) type Preimages = [[Steps; 256]; 3];

pub(super) fn preimages(allowed: Steps, by: Symmetry) -> Preimages {
    let marked: Vec<_> = members(allowed).map(|it| (it, marks(steps::image(it, by)))).collect();
    array::from_fn(|axis| {
        array::from_fn(|byte| {
            let within =
                marked.iter().filter(|(_, its)| its & !((byte as Marks) << (8 * axis)) == 0);
            within.map(|(step, _)| 1 << step).sum()
        })
    })
}

/// A coset's distance from the goal, and the steps that begin a shortest way to it.
#[derive(Clone, Copy)]
pub(super) struct Entry(pub u32);

impl Entry {
    #[inline(always)]
    pub(super) fn distance(self) -> u8 {
        FAR - (self.0 >> 24) as u8
    }

    /// `seen` is for the symmetry that led to the key.
    #[inline(always)]
    pub(super) fn closer(self, seen: &Preimages) -> Steps {
        let [first, second, third, _] = self.0.to_le_bytes().map(usize::from);
        seen[0][first] | seen[1][second] | seen[2][third]
    }
}

/// The first bucket to look in. A key that finds it full goes to the next.
#[inline(always)]
pub(super) fn home(ball: &[Bucket], key: u64) -> usize {
    scatter(key, ball.len())
}

#[inline(always)]
pub(super) fn find(ball: &[Bucket], home: usize, tag: u32) -> Entry {
    let mut at = home;
    loop {
        // All slots are compared, so that the compiler makes vector code without branches.
        let [keys, entries] = &ball[at];
        let matches = |slot: usize| u32::from(keys[slot] == tag).wrapping_neg() & entries[slot];
        let entry = (0..SLOTS).fold(0, |found, slot| found | matches(slot));
        if keys[SLOTS - 1] == 0 || entry != 0 {
            return Entry(entry);
        }
        at = (at + 1) % ball.len();
    }
}

/// Records that `closer` begin a way of `distance` from a coset, unless it is known to be
/// nearer than that. Returns whether the coset is new.
pub(super) fn insert(ball: &mut [Bucket], key: u64, distance: u8, closer: Marks) -> bool {
    let mut at = home(ball, key);
    loop {
        let [keys, entries] = &mut ball[at];
        if let Some(slot) = keys.iter().position(|&held| held == 0 || held == tag(key)) {
            let new = std::mem::replace(&mut keys[slot], tag(key)) == 0;
            if new || Entry(entries[slot]).distance() == distance {
                entries[slot] |= u32::from(FAR - distance) << 24 | closer;
            }
            return new;
        }
        at = (at + 1) % ball.len();
    }
}

/// Where a key's bit lies in the rim, which marks the cosets up to a quarter turn beyond the ball.
///
/// In a rim with fewer bits than there are keys, some farther cosets pass for near ones. That
/// costs time, and loses no solution.
#[derive(Clone, Copy)]
pub(super) struct RimIndex {
    shared_bits: Option<usize>,
}

impl RimIndex {
    pub(super) fn new(rim_bytes: usize, keys: u64) -> Self {
        Self { shared_bits: Some(8 * rim_bytes).filter(|&bits| (bits as u64) < keys) }
    }

    /// Whether every key has a bit of its own.
    pub(super) fn is_whole(self) -> bool {
        self.shared_bits.is_none()
    }

    /// The byte, and the mask within it.
    #[inline(always)]
    pub(super) fn of(self, key: u64) -> (usize, u8) {
        let bit = self.shared_bits.map_or(key as usize, |bits| scatter(key, bits));
        (bit / 8, 1 << (bit % 8))
    }
}
