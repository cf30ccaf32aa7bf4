//! The words of one length by meeting in the middle, where that is quicker than the tables.
//!
//! What a join costs is known beforehand. What the tables would cost is found by trying them on
//! shorter lengths, which takes a small part of either.

use std::ops::ControlFlow::{self, Continue};

use gambol_base::Error;

use super::level::{Level, Sink};
use super::meet::Offer;
use super::puzzle::undo;
use super::root::Root;
use super::round::Round;
use super::walker::Found;
use crate::model::moves::Move;

/// A round of fewer look-ups is over before a join would have been planned.
const WORTH_A_PLAN: u64 = 5000;
/// About what a word takes while it waits to be listed.
const WORD_BYTES: u64 = 100;

type Flow = Option<ControlFlow<(), bool>>;

impl Level<'_> {
    /// Gives the words as the other engines do, if a join has them ready for every root.
    pub(super) fn by_pages(&self, roots: &mut [Root], sink: Sink) -> Flow {
        let (routes, mut words) = (&self.problem.routes, Vec::new());
        let has_words = |root: &Root| root.bound <= self.length;
        roots.iter().all(|root| !has_words(root) || root.is_ready(self.length)).then_some(())?;
        roots.iter().any(|root| root.is_ready(self.length)).then_some(())?;
        let is_free = |&first: &u8| {
            routes.request.auf && routes.alphabet.step(first).layers == Move::U.layers
        };
        let most = (self.options.memory.unwrap_or(0) / 4 / WORD_BYTES) as usize;
        for root in roots.iter_mut().filter(|root| has_words(root)) {
            let (query, back) = (root.query.as_mut()?, undo(root.naming.symmetry));
            let own = root.finder.meeting()?.words(query, back, most.saturating_sub(words.len()));
            root.is_crowded |= own.is_none();
            let own = own?
                .into_iter()
                .filter(|word| routes.alphabet.is_tidy(word) && !word.first().is_some_and(is_free));
            words.extend(own.map(|word| Found { word, route: root.route }));
            // Any one word is the first of the first route that has one.
            if !self.options.all && !words.is_empty() {
                break;
            }
        }
        Some(self.give(words, sink).map_continue(|()| false))
    }

    /// The same, after it has made the joins that are worth making.
    pub(super) fn by_joins(&self, roots: &mut [Root], sink: Sink) -> Result<Flow, Error> {
        let &Self { length, control, .. } = self;
        for root in roots.iter_mut() {
            let Some((finder, query)) = root.member() else { break };
            if !finder.meeting().map_or(Ok(false), |it| it.look_up(query, length, control))? {
                break;
            }
        }
        if let Some(flow) = self.by_pages(roots, sink) {
            return Ok(Some(flow));
        }
        let is_tried = roots.iter().all(|root| root.tried == length);
        // The tables take no longer than this.
        let most = if is_tried { self.guess(roots) } else { u64::MAX };
        if most < WORTH_A_PLAN {
            return Ok(None);
        }
        let mut price = 0_u64;
        let offer = |root: &mut Root| {
            let offer = root.offer(length)?;
            price = price.saturating_add(offer.as_ref().map_or(0, Offer::price));
            (price <= most).then_some(offer)
        };
        let offers: Option<Vec<_>> = roots.iter_mut().map(offer).collect();
        let price = if offers.is_some() { price } else { u64::MAX };
        if (is_tried && offers.is_none()) || !self.costs_more_than(price, roots)? {
            return Ok(None);
        }
        for (root, offer) in roots.iter_mut().zip(offers.into_iter().flatten()) {
            if let (Some(offer), Some(meeting), Some(query)) =
                (offer, root.finder.meeting(), &mut root.query)
            {
                root.finder.ladder().spend(offer.price());
                root.is_crowded = !meeting.accept(&offer, query, control)?;
            }
            if root.is_crowded {
                break;
            }
        }
        if control.stopped() {
            return Ok(Some(Continue(true)));
        }
        let flow = self.by_pages(roots, sink);
        if flow.is_none() {
            // The tables must be those that the round deserves.
            self.costs_more_than(u64::MAX, roots)?;
        }
        Ok(flow)
    }

    /// At the look-ups of this round.
    fn guess(&self, roots: &[Root]) -> u64 {
        roots.iter().map(|root| root.guess(self.length)).fold(0, u64::saturating_add)
    }

    /// Whether the round would, with the best tables that so much work earns. After a stop it is
    /// left to them.
    fn costs_more_than(&self, price: u64, roots: &mut [Root]) -> Result<bool, Error> {
        let (routes, control) = (&self.problem.routes, self.control);
        loop {
            let guess = self.guess(roots);
            for shared in 0..routes.masks.len() {
                let is_own = |root: &Root| routes.routes[root.route].shared == shared;
                let own = || roots.iter().filter(|root| is_own(root));
                let Some(finder) = own().next().map(|root| &root.finder) else { continue };
                let ahead = own().map(|root| root.guess(self.length)).fold(0, u64::saturating_add);
                let Some(tables) =
                    finder.ladder().tables(&finder.puzzle, ahead.min(price), control)?
                else {
                    return Ok(false);
                };
                roots
                    .iter_mut()
                    .filter(|root| is_own(root))
                    .for_each(|root| root.try_anew_with(&tables));
            }
            if guess > price && self.guess(roots) > price {
                return Ok(true);
            }
            let length = roots.iter().map(|root| root.tried).min().unwrap_or(self.length);
            if length >= self.length || control.stopped() {
                return Ok(false);
            }
            let live: Vec<&Root> =
                roots.iter().filter(|root| root.tried == length && root.bound <= length).collect();
            let (alphabet, auf, keeps) =
                (&routes.alphabet, routes.request.auf, &|_, _: &[u8]| false);
            let round = Round {
                alphabet,
                roots: &live,
                length,
                all: true,
                auf,
                keeps,
                pads: None,
                control,
            };
            let _ = round.run(&mut |_| Continue(()));
            roots
                .iter_mut()
                .filter(|root| root.tried == length)
                .for_each(|root| root.settle(length));
        }
    }
}
