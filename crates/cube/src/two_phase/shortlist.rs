//! The best solutions so far, which the threads that work on one cube share.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::mode::Mode;
use crate::model::cubies::{Cubies, is_odd};
use crate::model::turn::Turn;

/// Is shown every solution that turns up, and tells the greatest length that is still of interest.
pub(crate) type Judge<'a> = dyn Fn(&[Turn]) -> u8 + Sync + 'a;

/// The same turns with those of opposite faces in one order, by which solutions are told apart.
pub(super) fn in_order(turns: &[Turn]) -> Vec<Turn> {
    let mut turns = turns.to_vec();
    turns.chunk_by_mut(|a, b| a.face().axis() == b.face().axis()).for_each(<[Turn]>::sort);
    turns
}

#[derive(Default)]
struct Best {
    /// By their lengths, and then by their turns in order.
    solutions: BTreeMap<(u8, Vec<Turn>), Vec<Turn>>,
    /// The earliest task that has found a solution where the first was wanted.
    winner: Option<usize>,
}

pub(super) struct Shortlist<'a> {
    mode: Mode,
    places: usize,
    judge: Option<&'a Judge<'a>>,
    /// Whether every solution is of odd length, or every one of even.
    parity: Option<u8>,
    bound: AtomicU8,
    best: Mutex<Best>,
}

impl<'a> Shortlist<'a> {
    pub(super) fn new(cube: &Cubies, mode: Mode, places: usize, judge: Option<&'a Judge>) -> Self {
        let parity = mode.keeps_parity().then(|| is_odd(&cube.corners).into());
        Self { mode, places, judge, parity, bound: u8::MAX.into(), best: Mutex::default() }
    }

    fn best(&self) -> MutexGuard<'_, Best> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Only solutions shorter than this are sought.
    #[inline]
    pub(super) fn bound(&self) -> u8 {
        self.bound.load(Relaxed)
    }

    /// Gives up the solutions of this length and longer.
    pub(super) fn tighten(&self, bound: u8) {
        let wasted = u8::from(self.parity == Some(bound % 2));
        self.bound.fetch_min(bound.saturating_sub(wasted), Relaxed);
    }

    /// The least length that a solution can have, once all below `swept` and the bound were met.
    pub(super) fn lower_bound(&self, swept: u8) -> u8 {
        let least = swept.min(self.bound()).min(self.shortest().unwrap_or(u8::MAX));
        least + u8::from(self.parity == Some(1 - least % 2))
    }

    pub(super) fn shortest(&self) -> Option<u8> {
        self.best().solutions.first_key_value().map(|((length, _), _)| *length)
    }

    pub(super) fn wants_one(&self) -> bool {
        self.places == 1 && self.judge.is_none()
    }

    pub(super) fn is_full(&self) -> bool {
        self.best().solutions.len() == self.places
    }

    /// Keeps a solution if it is among the shortest.
    pub(super) fn offer(&self, turns: Vec<Turn>) {
        let length = self.mode.length(&turns);
        if let Some(judge) = self.judge {
            self.tighten(judge(&turns).saturating_add(1));
        }
        let solutions = &mut self.best().solutions;
        let cut_off = |solutions: &BTreeMap<(u8, _), _>| {
            let last = solutions.last_key_value().filter(|_| solutions.len() == self.places);
            last.map(|((length, _), _)| *length)
        };
        if cut_off(solutions).is_none_or(|longest| length < longest) {
            solutions.entry((length, in_order(&turns))).or_insert(turns);
            if solutions.len() > self.places {
                solutions.pop_last();
            }
        }
        if let Some(longest) = cut_off(solutions).filter(|_| self.judge.is_none()) {
            self.tighten(longest);
        }
    }

    /// Makes a solution the only one, unless an earlier task has claimed that.
    pub(super) fn claim(&self, turns: Vec<Turn>, task: usize) {
        let mut best = self.best();
        if best.winner.is_none_or(|winner| task < winner) {
            let only = ((self.mode.length(&turns), Vec::new()), turns);
            *best = Best { solutions: [only].into(), winner: Some(task) };
        }
    }

    /// The shortest first.
    pub(super) fn take(&self) -> Vec<Vec<Turn>> {
        std::mem::take(&mut self.best().solutions).into_values().collect()
    }
}
