//! What a process remembers of its families: their words, and how fast those multiply.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::family::Family;
use super::join::Failure;
use super::look::View;
use super::query::Query;
use super::words::Page;

/// Most words of a length solve positions that have shorter ones, and few lists want those. So a
/// page may be without the words of some keys.
struct Entry {
    page: Arc<Page>,
    without: HashSet<u32>,
}

#[derive(Default)]
pub(super) struct Catalogue {
    /// By the number of the family, and the length.
    pages: HashMap<(usize, u8), Entry>,
    /// How many words those joins met, kept or not.
    met: HashMap<(usize, u8), f64>,
    pub(super) bytes: u64,
}

impl Catalogue {
    /// The page that has all the words of a length for a position.
    pub(super) fn page(&self, query: &mut Query, goal: &View, length: u8) -> Option<Arc<Page>> {
        (0..query.families.len()).find_map(|at| {
            let Entry { page, without } = self.pages.get(&(query.families[at].number, length))?;
            let keys = query.keys(goal, page.symmetries);
            keys.iter().all(|key| !without.contains(key)).then(|| page.clone())
        })
    }

    /// The keys that are known to have shorter words.
    pub(super) fn solved(&self, family: &Family, length: u8) -> HashSet<u32> {
        let shorter = (0..length).filter_map(|shorter| self.pages.get(&(family.number, shorter)));
        shorter.flat_map(|entry| entry.page.words.keys()).collect()
    }

    pub(super) fn keep(&mut self, family: &Family, page: &Arc<Page>, without: HashSet<u32>) {
        self.bytes += page.words.bytes() + 8 * without.len() as u64;
        self.pages.insert((family.number, page.length), Entry { page: page.clone(), without });
    }

    pub(super) fn note(&mut self, family: &Family, length: u8, made: &Result<Arc<Page>, Failure>) {
        let met = match made {
            Ok(page) => page.words.met as f64,
            Err(Failure::Crowded) => f64::INFINITY,
            Err(Failure::Stopped) => return,
        };
        self.met.insert((family.number, length), met);
    }

    /// At the words that a join would meet. They multiply more slowly than all words, which do so by
    /// `branching`.
    pub(super) fn guess(&self, family: &Family, length: u8, branching: f64) -> f64 {
        let from = |shorter: u8| {
            let met = self.met.get(&(family.number, shorter))?;
            Some(met * (branching / 2.0).max(1.0).powi((length - shorter).into()))
        };
        // Words may come only at every other length.
        (0..=length).rev().filter_map(from).take(2).fold(0.0, f64::max)
    }
}
