//! A Bloom filter of halves that knows which may face each other.
//!
//! Where a word may end as it began, every half meets its own inverse. So a half's bits are shifted
//! by the class of its last letter, and another half asks only for the classes that it may face.

use gambol_base::store::{prefetch, roomy};

use super::half::Tip;

/// At most so many. About one half in a hundred then passes by chance.
const HALVES_IN_A_CELL: usize = 3;

#[derive(Default)]
pub(super) struct Filter {
    cells: Vec<u64>,
}

/// The cells in use, which a loop can keep in registers.
pub(super) struct Cells<'a> {
    cells: &'a mut [u64],
}

impl Filter {
    /// Empties it, for so many halves in at most so many bytes.
    pub(super) fn cleared(&mut self, halves: usize, bytes: usize) -> Cells<'_> {
        let cells =
            (halves / HALVES_IN_A_CELL).next_power_of_two().min(1 << (bytes / 8).max(64).ilog2());
        if cells > self.cells.capacity() {
            self.cells = Vec::new();
            self.cells = roomy(cells);
        }
        self.cells.clear();
        self.cells.resize(cells, 0);
        self.cells()
    }

    pub(super) fn cells(&mut self) -> Cells<'_> {
        // It spares each look at a cell a check of its bounds.
        assert!(!self.cells.is_empty());
        Cells { cells: &mut self.cells }
    }
}

impl Cells<'_> {
    #[inline(always)]
    fn at(&self, hash: u64) -> usize {
        (hash >> 32) as usize & (self.cells.len() - 1)
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(&self.cells[self.at(hash)]);
    }

    #[inline(always)]
    pub(super) fn mark(&mut self, hash: u64, tip: Tip) {
        let bit = |shift: u32| (1_u64 << tip.class).rotate_left(hash as u32 >> shift);
        self.cells[self.at(hash)] |= bit(0) | bit(6) | bit(12);
    }

    #[inline(always)]
    pub(super) fn may_meet(&self, hash: u64, tip: Tip) -> bool {
        let cell = self.cells[self.at(hash)];
        let bits = |shift: u32| cell.rotate_right(hash as u32 >> shift);
        bits(0) & bits(6) & bits(12) & u64::from(tip.faces) != 0
    }
}
