//! Meeting in the middle: the words of one length, as the pairs of halves that look alike there.
//!
//! It needs no tables, and its work is about the square root of the number of words, whatever the
//! position. So it suits the positions that are nearly solved, of which pruning tables say little.

mod catalogue;
mod family;
mod filter;
mod half;
mod join;
mod letters;
mod look;
mod offer;
mod pivots;
mod plan;
mod query;
#[cfg(test)]
mod tests;
mod words;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, TryLockError};
use std::time::Duration;

use gambol_base::{Control, Error};

use super::puzzle::{compose, undo};
use crate::group::MoveSet;
use crate::group::bits::members;
use crate::group::permutation::Permutation;
use crate::optimal::kernel::Processor;
use catalogue::Catalogue;
use family::{Families, Family, LEAST_UNIQUE};
use letters::Letters;
use look::{Labels, View};
pub(super) use offer::Offer;
use offer::Setting;
pub(super) use query::Query;

/// The halves that are made in the time that it takes to try and keep a word.
const WORD: f64 = 25.0;
/// A family's join is a bet that more of its members will come. It may cost this many of one's own.
const STAKE: f64 = 4.0;
/// So many halves are not worth a second thought.
const FEW: f64 = 1e5;

/// All that the joins of one set of moves and one goal share.
pub(super) struct Meeting {
    setting: Setting,
    /// Whether the goal tells enough pieces apart for them.
    families: Option<Mutex<Families>>,
    /// The lock is held while a page is made.
    catalogue: Mutex<Catalogue>,
}

impl Meeting {
    pub(super) fn new(set: &MoveSet, labels: Labels, memory: u64) -> Self {
        let letters = Letters::new(set);
        let goal = View::new(labels, letters.symmetries);
        let families = (goal.unique().count() >= LEAST_UNIQUE).then(Mutex::default);
        // Words are counted in 32 bits.
        let (memory, metric) = (memory.min(1 << 32), set.metric());
        let (pivots, processor) = (OnceLock::new(), Processor::best());
        let setting = Setting { letters, metric, goal, pivots, memory, processor };
        Self { setting, families, catalogue: Mutex::default() }
    }

    pub(super) fn has_families(&self) -> bool {
        self.families.is_some()
    }

    /// About how many words there are of a length.
    pub(super) fn count(&self, length: u8) -> f64 {
        self.setting.letters.forward.count(length.into())
    }

    /// The moves must be able to solve the position. `solved` is what it would be for a solved cube.
    pub(super) fn query(&self, position: &Permutation, solved: &Permutation) -> Query {
        let about = self.families.as_ref().map(|families| {
            families
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .about(&self.setting.goal, solved)
        });
        Query::new(position, about.as_deref().unwrap_or_default())
    }

    /// The words that are ready for a position, as they are called after a symmetry, unless they are
    /// more than `most`.
    pub(super) fn words(
        &self,
        query: &mut Query,
        called: usize,
        most: usize,
    ) -> Option<Vec<Vec<u8>>> {
        let (Setting { letters, goal, .. }, page) = (&self.setting, query.page.take()?);
        let (mut words, look) = (Vec::new(), goal.look(&query.start));
        for (symmetry, &key) in members(page.symmetries).zip(query.keys(goal, page.symmetries)) {
            for word in page.words.under(key) {
                // Keys are short, so another position may have the same.
                if goal.look(&letters.undone(&letters.image(word, undo(symmetry)))) == look {
                    (words.len() < most).then_some(())?;
                    words.push(letters.image(word, compose(undo(symmetry), called)));
                }
            }
        }
        words.sort_unstable();
        words.dedup();
        Some(words)
    }

    /// A join for a position alone, if its lists fit in the memory.
    pub(super) fn offer(&self, query: &Query, length: u8) -> Option<Offer> {
        self.setting.offer(None, query, length)
    }

    /// Makes that join, and tells whether the words are ready: not if it was stopped, or they are too many.
    pub(super) fn accept(
        &self,
        offer: &Offer,
        query: &mut Query,
        control: &Control,
    ) -> Result<bool, Error> {
        query.page =
            self.setting.join(offer, query, &|_| true, self.setting.memory / 8, control)?.ok();
        Ok(query.page.is_some())
    }

    /// Tells whether a position's words are ready. It takes them from the catalogue, to which it adds
    /// those of the whole family if they are few enough.
    pub(super) fn look_up(
        &self,
        query: &mut Query,
        length: u8,
        control: &Control,
    ) -> Result<bool, Error> {
        if query.is_ready(length) {
            return Ok(true);
        }
        let Some(mut catalogue) = self.catalogue(control) else { return Ok(false) };
        query.page = catalogue.page(query, &self.setting.goal, length);
        if let Some(family) = query.families.first().filter(|_| query.page.is_none()).cloned()
            && let Some((offer, words)) =
                self.family_offer(&catalogue, &family, query, length, STAKE)
        {
            let room = (self.setting.memory / 4).saturating_sub(catalogue.bytes);
            let mut without = catalogue.solved(&family, length);
            if query
                .keys(&self.setting.goal, offer.symmetries)
                .iter()
                .any(|key| without.contains(key))
            {
                if words * (f64::from(length) + 9.0) > room as f64 {
                    return Ok(false);
                }
                without = HashSet::new();
            }
            // The other problems of a batch wait for it.
            let (is_wanted, control) = (&|key: &u32| !without.contains(key), &control.unshared());
            let made = self.setting.join(&offer, query, is_wanted, room, control)?;
            catalogue.note(&family, length, &made);
            query.page = made.ok().inspect(|page| catalogue.keep(&family, page, without));
        }
        Ok(query.page.is_some())
    }

    /// Gets the words of many positions ready, by one join for all of a family that keeps only theirs.
    pub(super) fn share(
        &self,
        mut queries: Vec<&mut Query>,
        length: u8,
        control: &Control,
    ) -> Result<(), Error> {
        let mut room = self.setting.memory / 4;
        while let Some(family) = most_common(&queries)
            && let Some(mut catalogue) = self.catalogue(control)
        {
            let is_member =
                |query: &Query| query.families.iter().any(|own| Arc::ptr_eq(own, &family));
            let mut members: Vec<_> = queries.extract_if(.., |it| is_member(it)).collect();
            let offer =
                self.family_offer(&catalogue, &family, members[0], length, members.len() as f64);
            let Some((offer, _)) = offer else { continue };
            let mut wanted = HashSet::<u32>::new();
            for query in &mut members {
                wanted.extend(query.keys(&self.setting.goal, offer.symmetries));
            }
            let made = self.setting.join(
                &offer,
                members[0],
                &|key| wanted.contains(key),
                room,
                control,
            )?;
            catalogue.note(&family, length, &made);
            if let Ok(page) = made {
                room = room.saturating_sub(page.words.bytes());
                for query in members {
                    query.page = Some(page.clone());
                }
            }
        }
        Ok(())
    }

    fn catalogue(&self, control: &Control) -> Option<MutexGuard<'_, Catalogue>> {
        while !control.stopped() {
            match self.catalogue.try_lock() {
                Ok(catalogue) => return Some(catalogue),
                Err(TryLockError::Poisoned(poisoned)) => return Some(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_micros(100)),
            }
        }
        None
    }

    /// A family's join and a guess at its words, if it costs no more than so many joins of a member.
    fn family_offer(
        &self,
        catalogue: &Catalogue,
        family: &Arc<Family>,
        member: &Query,
        length: u8,
        joins: f64,
    ) -> Option<(Offer, f64)> {
        let offer = self.setting.offer(Some(family), member, length)?;
        let words = catalogue.guess(family, length, self.count(2).sqrt());
        let own = self.offer(member, length).map_or(offer.halves(), |own| own.halves());
        (offer.halves() + WORD * words <= joins * (own + FEW)).then_some((offer, words))
    }
}

/// The smallest of the families that have the most of these positions.
fn most_common(queries: &[&mut Query]) -> Option<Arc<Family>> {
    let mut sizes = BTreeMap::new();
    for family in queries.iter().flat_map(|query| &query.families) {
        sizes.entry(family.number).or_insert((0, family)).0 += 1;
    }
    let best = sizes.into_values().min_by_key(|&(size, family)| (Reverse(size), family.rank));
    best.map(|(_, family)| family.clone())
}
