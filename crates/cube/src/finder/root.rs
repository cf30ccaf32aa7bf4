//! Where one route's search of one cube starts, as its finder sees it.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::ladder::Tables;
use super::layout::Spot;
use super::meet::{Offer, Query};
use super::plan::MAX_LOOK_UPS;
use super::pruning::PruningTable;
use super::puzzle::SYMMETRIES;
use super::routes::{Naming, Routes};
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
    /// The length of that next round. Joins may have gone further.
    pub(super) tried: u8,
    routes: Arc<Routes>,
    pub(super) query: Option<Box<Query>>,
    /// Whether a join had too many words, as a longer one would.
    pub(super) is_crowded: bool,
}

impl Root {
    pub(super) fn new(
        at: usize,
        routes: &Arc<Routes>,
        start: &Permutation,
        finder: &Arc<Finder>,
    ) -> Self {
        let route = &routes.routes[at];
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
            tried: 0,
            routes: routes.clone(),
            query: None,
            is_crowded: false,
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

    /// Takes tables, and forgets what other tables cost.
    pub(super) fn try_anew_with(&mut self, tables: &Tables) {
        if self.tables.as_ref().is_some_and(|own| !Arc::ptr_eq(own, tables)) {
            (self.tried, self.expected) = (0, 0);
        }
        self.take(tables);
    }

    /// At the look-ups of a later round.
    pub(super) fn guess(&self, length: u8) -> u64 {
        let later = self.finder.meeting().filter(|_| self.tried < length && self.expected > 0);
        later.map_or(self.expected, |meeting| {
            (self.expected as f64 * meeting.count(length) / meeting.count(self.tried)) as u64
        })
    }

    fn ask(&mut self) -> Option<(&Arc<Finder>, &mut Query)> {
        let meeting = self.finder.meeting().filter(|_| !self.is_crowded)?;
        let query = self.query.get_or_insert_with(|| {
            let Routes { routes, aims, request, .. } = &*self.routes;
            let route = &routes[self.route];
            let solved = route.left.then(&request.target(&aims[route.aim].turn));
            Box::new(
                meeting.query(&self.start, &solved.conjugate(&SYMMETRIES[self.naming.symmetry])),
            )
        });
        Some((&self.finder, query))
    }

    /// Its query, if it differs from the goal in one layer alone.
    pub(super) fn member(&mut self) -> Option<(&Arc<Finder>, &mut Query)> {
        self.finder.meeting().filter(|meeting| meeting.has_families())?;
        self.ask().filter(|(_, query)| query.is_member())
    }

    /// Whether a join has its words of a length ready.
    pub(super) fn is_ready(&self, length: u8) -> bool {
        self.query.as_ref().is_some_and(|query| query.is_ready(length))
    }

    /// If a join can have them, that which is still to be made.
    #[expect(clippy::option_option, reason = "none may be possible, or none needed")]
    pub(super) fn offer(&mut self, length: u8) -> Option<Option<Offer>> {
        if self.bound > length || self.is_ready(length) {
            return Some(None);
        }
        let (finder, query) = self.ask()?;
        finder.meeting()?.offer(query, length).map(Some)
    }

    /// Counts a round's work towards better tables.
    pub(super) fn settle(&mut self, length: u8) {
        self.tried = length.saturating_add(1);
        let spent = self.look_ups.swap(0, Relaxed);
        if spent > 0 {
            self.finder.ladder().spend(spent);
            // About two in three of the cheapest moves may follow any word.
            let cheap: u64 = self.finder.puzzle.costs.iter().map(|&it| u64::from(it == 1)).sum();
            self.expected = spent.saturating_mul((2 * cheap / 3).max(2));
        }
    }
}
