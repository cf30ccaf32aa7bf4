//! The words of one length, from every root, by one engine or another.
//!
//! Each engine gives them to a sink in order, and breaks if that does. Otherwise it tells whether
//! it was stopped.

use std::ops::ControlFlow::{self, Continue};

use gambol_base::{Control, Error};

use super::padding::Padding;
use super::problem::Problem;
use super::root::Root;
use super::round::Round;
use super::walker::{Found, Test};
use crate::optimal;
use crate::outcome::Options;

pub(super) type Sink<'a> = &'a mut dyn FnMut(Found) -> ControlFlow<()>;

pub(super) struct Level<'a> {
    pub(super) problem: &'a Problem,
    pub(super) options: &'a Options,
    pub(super) length: u8,
    /// Whether there are shorter words, which these may only pad.
    pub(super) is_longer: bool,
    pub(super) control: &'a Control,
}

impl Level<'_> {
    fn is_padded(&self, route: usize, word: &[u8], is_whole: bool) -> bool {
        let Problem { routes, cube, .. } = self.problem;
        self.is_longer && Padding { routes, cube }.is_padded(&routes.routes[route], word, is_whole)
    }

    /// For an engine that has all its words at once, in any order and spelling.
    pub(super) fn give(&self, mut words: Vec<Found>, sink: Sink) -> ControlFlow<()> {
        for found in &mut words {
            found.word = self.problem.routes.alphabet.tidy(std::mem::take(&mut found.word));
        }
        words.retain(|found| !self.is_padded(found.route, &found.word, true));
        words.sort_unstable();
        words.dedup_by(|later, first| later.word == first.word);
        words.into_iter().try_for_each(sink)
    }

    pub(super) fn by_optimal(
        &self,
        roots: &[Root],
        sink: Sink,
    ) -> Result<ControlFlow<(), bool>, Error> {
        let (routes, mut words, mut is_stopped) = (&self.problem.routes, Vec::new(), false);
        for route in roots.iter().map(|root| root.route) {
            let cube = self.problem.start(&routes.routes[route]).cubies();
            let metric = routes.alphabet.set.metric();
            let found = optimal::of_length(&cube, metric, self.length, self.options, self.control)?;
            words.extend(found.solutions.iter().map(|turns| Found {
                word: turns.iter().map(|&turn| routes.alphabet.number(turn.into())).collect(),
                route,
            }));
            is_stopped = found.stopped;
            if is_stopped || !(self.options.all || words.is_empty()) {
                break;
            }
        }
        Ok(self.give(words, sink).map_continue(|()| is_stopped))
    }

    pub(super) fn by_tables(
        &self,
        roots: &mut [Root],
        sink: Sink,
    ) -> Result<ControlFlow<(), bool>, Error> {
        let &Self { length, control, .. } = self;
        let routes = &self.problem.routes;
        for shared in 0..routes.masks.len() {
            let is_own = |root: &Root| routes.routes[root.route].shared == shared;
            let own = || roots.iter().filter(|root| is_own(root) && root.bound <= length);
            let Some(finder) = own().next().map(|root| &root.finder) else { continue };
            let ahead = own().map(|root| root.expected).fold(0, u64::saturating_add);
            if control.stopped() {
                return Ok(Continue(true));
            }
            let Some(tables) = finder.ladder().tables(&finder.puzzle, ahead, control)? else {
                return Ok(Continue(true));
            };
            roots.iter_mut().filter(|root| is_own(root)).for_each(|root| root.take(&tables));
        }
        let live: Vec<&Root> = roots.iter().filter(|root| root.bound <= length).collect();
        let (alphabet, all, auf) = (&routes.alphabet, self.options.all, routes.request.auf);
        let keeps =
            &|route, word: &[u8]| alphabet.is_tidy(word) && !self.is_padded(route, word, true);
        let pads: Test = &|route, word| self.is_padded(route, word, false);
        let pads = self.is_longer.then_some(pads);
        // Any one word is the first of the first route that has one.
        let mut flow = Continue(false);
        for roots in live.chunks(if all { usize::MAX } else { 1 }) {
            flow = Round { alphabet, roots, length, all, auf, keeps, pads, control }.run(sink);
            if flow != Continue(false) {
                break;
            }
        }
        for root in roots {
            root.settle(length);
        }
        Ok(flow)
    }
}
