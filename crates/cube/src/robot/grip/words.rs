//! Short sequences of turns in integers, and a table of them by keys.

use bytemuck::{cast_slice, cast_slice_mut};
use gambol_base::store::prefetch;

use crate::model::turn::Turn;

/// Up to 12 turns of five bits each, the last one lowest. No turn is zero.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Word(u64);

impl Word {
    #[inline(always)]
    pub(super) fn then(self, turn: usize) -> Self {
        Self(self.0 << 5 | (turn as u64 + 1))
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        (u64::BITS - self.0.leading_zeros()).div_ceil(5) as usize
    }

    #[inline(always)]
    pub(super) fn is_full(self) -> bool {
        self.0 >> 55 != 0
    }

    #[inline(always)]
    pub(super) fn last(self) -> Option<usize> {
        self.slot(0).checked_sub(1)
    }

    /// One more than the index of a turn, counted from the last. Before the first it is zero.
    #[inline(always)]
    pub(super) fn slot(self, back: usize) -> usize {
        (self.0 >> (5 * back)) as usize % 32
    }

    pub(super) fn turns(self) -> impl DoubleEndedIterator<Item = Turn> {
        (0..12).rev().filter_map(move |back| self.slot(back).checked_sub(1)).map(Turn::from_index)
    }
}

/// The longest word on a shelf.
pub(super) const LONGEST: usize = 7;
const WORD_BITS: usize = 5 * LONGEST;
const KEY_BITS: usize = 64 - WORD_BITS;
/// Two numbers of five bits are left of a key within its bucket.
const BUCKETS: usize = 1 << (KEY_BITS - 10);
/// The most words under one key. Cosets next to the subgroup have many thousands, which would keep
/// the search on the spot. The shortest are kept.
const CROWD: usize = 64;

/// Words by keys of 29 bits. One read of a bucket rules out nearly every key that has none.
#[derive(Clone, Copy)]
pub(super) struct Shelf<'a> {
    /// Where its entries begin, and a Bloom filter of their keys. One more ends the last.
    buckets: &'a [[u32; 2]],
    /// Each a scattered key above a word, in rising order.
    entries: &'a [u64],
}

/// A key, mixed so that buckets fill evenly.
#[derive(Clone, Copy)]
pub(super) struct Scattered(u32);

impl Scattered {
    #[inline(always)]
    pub(super) fn new(key: u32) -> Self {
        Self(key.wrapping_mul(0x9e37_79b1) % (1 << KEY_BITS))
    }

    pub(super) fn entry(self, word: Word) -> u64 {
        u64::from(self.0) << WORD_BITS | word.0
    }

    fn of_entry(entry: u64) -> Self {
        Self((entry >> WORD_BITS) as u32)
    }

    #[inline(always)]
    fn bucket(self) -> usize {
        (self.0 >> 10) as usize
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        1 << (self.0 % 32) | 1 << ((self.0 >> 5) % 32)
    }
}

fn word(entry: u64) -> Word {
    Word(entry % (1 << WORD_BITS))
}

/// The entries of each key.
fn crowds(entries: &[u64]) -> impl Iterator<Item = &[u64]> {
    entries.chunk_by(|one, other| (one ^ other) >> WORD_BITS == 0)
}

impl<'a> Shelf<'a> {
    pub(super) const fn bytes(words: usize) -> usize {
        8 * (BUCKETS + 1 + words)
    }

    pub(super) fn new(bytes: &'a [u8]) -> Self {
        let (buckets, entries) = bytes.split_at(Self::bytes(0));
        Self { buckets: cast_slice(buckets), entries: cast_slice(entries) }
    }

    /// Fills zeroed bytes, which have just the room for what is kept of the entries.
    pub(super) fn build(mut found: Vec<u64>, bytes: &mut [u8]) {
        let (buckets, entries) = bytes.split_at_mut(Self::bytes(0));
        let (buckets, entries): (&mut [[u32; 2]], &mut [u64]) =
            (cast_slice_mut(buckets), cast_slice_mut(entries));
        found.sort_unstable();
        let kept = || crowds(&found).flat_map(|crowd| crowd.iter().take(CROWD));
        assert_eq!(kept().count(), entries.len());
        for (place, &entry) in entries.iter_mut().zip(kept()) {
            let key = Scattered::of_entry(entry);
            *place = entry;
            buckets[key.bucket()][1] |= key.bits();
            buckets[key.bucket() + 1][0] += 1;
        }
        for at in 0..BUCKETS {
            buckets[at + 1][0] += buckets[at][0];
        }
    }

    #[inline(always)]
    pub(super) fn bucket(&self, key: Scattered) -> &'a [u32; 2] {
        &self.buckets[key.bucket()]
    }

    /// Whether the key may have words. If so, their cache lines are asked for.
    #[inline(always)]
    pub(super) fn may_have(&self, key: Scattered) -> bool {
        let &[start, filter] = self.bucket(key);
        let may = filter & key.bits() == key.bits();
        if may {
            prefetch(&self.entries[start as usize]);
            prefetch(&self.entries[self.buckets[key.bucket() + 1][0] as usize - 1]);
        }
        may
    }

    #[inline(always)]
    pub(super) fn words(&self, key: Scattered) -> impl Iterator<Item = Word> + use<'a> {
        let [start, end] = [0, 1].map(|next| self.buckets[key.bucket() + next][0] as usize);
        let is_own = move |&&entry: &&u64| Scattered::of_entry(entry).0 == key.0;
        self.entries[start..end].iter().filter(is_own).map(|&entry| word(entry))
    }

    /// A word for each key.
    pub(super) fn samples(&self) -> impl Iterator<Item = Word> {
        crowds(self.entries).map(|crowd| word(crowd[0]))
    }
}
