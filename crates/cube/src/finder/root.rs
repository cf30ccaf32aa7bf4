//! Where one route's search of one cube starts, as its finder sees it.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::ladder::Tables;
use super::layout::Spot;
use super::plan::MAX_LOOK_UPS;
use super::pruning::PruningTable;
use super::puzzle::SYMMETRIES;
use super::routes::{Naming, Route};
use super::shared::Finder;
use crate::group::permutation::Permutation;

pub(super) struct Root {
    pub(super) route: usize,
    pub(super) finder: Arc<Finder>,
    pub(super) start: Permutation,
    /// From the moves on the cube as it is held to the finder's.
    pub(super) naming: Naming,
    tables: Option<Tables>,
    pub(super) spots: [Spot; MAX_LOOK_UPS],
    /// The tables show that no word is shorter.
    pub(super) bound: u8,
    /// The look-ups of the round at hand, and a guess at those of the next.
    pub(super) look_ups: AtomicU64,
    pub(super) expected: u64,
}

impl Root {
    pub(super) fn new(at: usize, route: &Route, start: &Permutation, finder: &Arc<Finder>) -> Self {
        Self {
            route: at,
            finder: finder.clone(),
            start: start.conjugate(&SYMMETRIES[route.naming.symmetry]),
            naming: route.naming,
            tables: None,
            spots: Default::default(),
            bound: 0,
            look_ups: AtomicU64::new(0),
            expected: 0,
        }
    }

    /// The table of each look-up, with the symmetry under which it is read.
    pub(super) fn look_ups(&self) -> impl Iterator<Item = (&PruningTable, usize)> {
        let tables = self.tables.iter().flat_map(|tables| tables.iter());
        tables.flat_map(|table| table.conjugations.iter().map(move |&it| (table, it)))
    }

    pub(super) fn take(&mut self, tables: &Tables) {
        if self.tables.as_ref().is_some_and(|own| Arc::ptr_eq(own, tables)) {
            return;
        }
        self.tables = Some(tables.clone());
        let (mut spots, mut bound) = (self.spots, self.bound);
        for ((table, conjugation), spot) in self.look_ups().zip(&mut spots) {
            *spot = table.layout.spot(&self.start, conjugation);
            bound = bound.max(table.at(*spot));
        }
        (self.spots, self.bound) = (spots, bound);
    }

    /// Counts a round's work towards better tables.
    pub(super) fn settle(&mut self) {
        let spent = self.look_ups.swap(0, Relaxed);
        if spent > 0 {
            self.finder.ladder().spend(spent);
            // About two in three of the cheapest moves may follow any word.
            let cheap: u64 = self.finder.puzzle.costs.iter().map(|&it| u64::from(it == 1)).sum();
            self.expected = spent.saturating_mul((2 * cheap / 3).max(2));
        }
    }
}
