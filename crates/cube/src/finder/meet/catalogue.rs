//! What a process remembers of its families: their words, and how fast those multiply.

use std::collections::HashMap;
use std::sync::Arc;

use super::family::Family;
use super::join::Failure;
use super::words::Page;

#[derive(Default)]
pub(super) struct Catalogue {
    /// By the number of the family, and the length.
    pages: HashMap<(usize, u8), Arc<Page>>,
    /// How many words those joins met, kept or not.
    met: HashMap<(usize, u8), f64>,
    pub(super) bytes: u64,
}

impl Catalogue {
    pub(super) fn page(&self, family: &Family, length: u8) -> Option<Arc<Page>> {
        self.pages.get(&(family.number, length)).cloned()
    }

    pub(super) fn keep(&mut self, family: &Family, page: &Arc<Page>) {
        self.bytes += page.words.bytes();
        self.pages.insert((family.number, page.length), page.clone());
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
