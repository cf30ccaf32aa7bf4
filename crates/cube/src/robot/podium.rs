//! The cheapest solutions so far, which threads share.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::machine::Machine;
use super::ways::Ways;
use crate::model::alg::Alg;
use crate::model::turn::Turn;

/// The order is total, so it does not matter in which order solutions come.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_too_long: bool,
    cost: u32,
    moves: usize,
    alg: Alg,
}

pub(super) struct Podium<'a> {
    machine: &'a Machine,
    pub ways: &'a Ways,
    pub places: usize,
    max_length: u32,
    entries: Mutex<BTreeSet<Entry>>,
}

impl<'a> Podium<'a> {
    pub(super) fn new(
        machine: &'a Machine,
        ways: &'a Ways,
        places: usize,
        max_length: Option<u8>,
    ) -> Self {
        let max_length = max_length.map_or(u32::MAX, u32::from);
        Self { machine, ways, places, max_length, entries: Mutex::default() }
    }

    fn entries(&self) -> MutexGuard<'_, BTreeSet<Entry>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes a solution in face turns, of which none cancel, if it is cheap enough to carry out.
    pub(super) fn offer(&self, turns: &[Turn]) {
        let is_cheap = |cost| self.dearest().is_none_or(|dearest| cost <= dearest);
        if self.ways.cost(turns, false).is_some_and(is_cheap)
            && let Some(alg) = self.ways.carry_out(turns)
            && let Some(cost) = self.machine.cost(&alg)
        {
            let is_too_long = alg.length(self.machine.metric()) > self.max_length;
            let mut entries = self.entries();
            entries.insert(Entry { is_too_long, cost, moves: alg.len(), alg });
            if entries.len() > self.places {
                entries.pop_last();
            }
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.entries().len() == self.places
    }

    /// Whether it has a solution within the greatest length.
    pub(super) fn has_winner(&self) -> bool {
        self.entries().first().is_some_and(|entry| !entry.is_too_long)
    }

    /// The cost to beat, once every place has a solution within the greatest length.
    pub(super) fn dearest(&self) -> Option<u32> {
        let entries = self.entries();
        entries
            .last()
            .filter(|it| !it.is_too_long && entries.len() == self.places)
            .map(|it| it.cost)
    }

    /// Cheapest first. Those that are too long are given only if there are no others.
    pub(super) fn solutions(&self) -> Vec<Alg> {
        let has_winner = self.has_winner();
        let entries = self.entries();
        entries.iter().filter(|it| it.is_too_long != has_winner).map(|it| it.alg.clone()).collect()
    }
}
