//! Tables of growing size, each built only once the search has earned it.
//!
//! A short word should not wait for a large table, and a long one should not crawl with a small
//! one. So the search climbs a rung when the work that it has done, with that of its next round,
//! passes the price of that rung's tables. The problems of a batch pay together.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, RwLock, TryLockError};
use std::time::Duration;

use gambol_base::{Control, Error};

use super::plan::{Plan, Planner};
use super::pruning::PruningTable;
use super::puzzle::Puzzle;

/// The bytes of the lowest rung, and the factor from each rung to the next.
const LOWEST: u64 = 64 << 10;
const GROWTH: u64 = 16;
/// How many bytes are loaded from a file, and how many are built, in the time of one look-up.
const LOADED: u64 = 24;
const BUILT: u64 = 1;
/// About how long a look-up takes on one core.
const LOOK_UP: Duration = Duration::from_nanos(30);

pub(super) type Tables = Arc<[PruningTable]>;

struct Rung {
    budget: u64,
    plans: OnceLock<Vec<Plan>>,
}

pub(super) struct Ladder {
    planner: Planner,
    rungs: Vec<Rung>,
    /// The rung that has been reached. The lock is held while climbing.
    reached: Mutex<Option<usize>>,
    tables: RwLock<Option<Tables>>,
    look_ups: AtomicU64,
    /// With less work than this, no climb is thought of: that would take longer than a short search.
    rests_until: AtomicU64,
}

impl Ladder {
    pub(super) fn new(puzzle: &Puzzle, memory: u64) -> Self {
        let lower = std::iter::successors(Some(LOWEST), |budget| budget.checked_mul(GROWTH));
        let mut budgets: Vec<u64> = lower.take_while(|&budget| budget <= memory / 4).collect();
        budgets.push(memory - budgets.iter().sum::<u64>());
        let rung = |budget| Rung { budget, plans: OnceLock::new() };
        Self {
            planner: Planner::new(puzzle),
            rungs: budgets.into_iter().map(rung).collect(),
            reached: Mutex::new(None),
            tables: RwLock::new(None),
            look_ups: AtomicU64::new(0),
            rests_until: AtomicU64::new(0),
        }
    }

    pub(super) fn spend(&self, look_ups: u64) {
        self.look_ups.fetch_add(look_ups, Relaxed);
    }

    /// The tables for a round of about `expected` look-ups with the present ones. It is `None` if
    /// `control` stops first.
    pub(super) fn tables(
        &self,
        puzzle: &Puzzle,
        expected: u64,
        control: &Control,
    ) -> Result<Option<Tables>, Error> {
        let at_hand = || self.tables.read().unwrap_or_else(PoisonError::into_inner).clone();
        let spent = self.look_ups.load(Relaxed);
        let work = spent.saturating_add(expected);
        if work < self.rests_until.load(Acquire) {
            return Ok(at_hand());
        }
        let mut reached = loop {
            match self.reached.try_lock() {
                Ok(reached) => break reached,
                Err(TryLockError::Poisoned(poisoned)) => break PoisonError::into_inner(poisoned),
                Err(TryLockError::WouldBlock) if control.stopped() => return Ok(None),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_micros(200)),
            }
        };
        let above = reached.map_or(0, |rung| rung + 1);
        let earned =
            (above..self.rungs.len()).rfind(|&rung| self.is_earned(puzzle, rung, work, control));
        if let Some(rung) = earned {
            let plans = self.plans(puzzle, rung).iter();
            let tables = plans.map(|plan| PruningTable::new(puzzle, plan, control));
            let Some(tables) = tables.collect::<Result<_, _>>()? else { return Ok(None) };
            *self.tables.write().unwrap_or_else(PoisonError::into_inner) = Some(tables);
            *reached = Some(rung);
        }
        self.rests_until.store(spent.saturating_add(spent / 8).max(LOWEST), Release);
        Ok(at_hand())
    }

    fn plans(&self, puzzle: &Puzzle, rung: usize) -> &[Plan] {
        let Rung { budget, plans } = &self.rungs[rung];
        plans.get_or_init(|| self.planner.plans(puzzle, *budget))
    }

    fn is_earned(&self, puzzle: &Puzzle, rung: usize, work: u64, control: &Control) -> bool {
        if rung == 0 {
            return true;
        }
        // Tables that are worth the climb are larger than the rung below allows, and even to
        // plan them takes a while.
        if work < (self.rungs[rung - 1].budget / LOADED).max(LOWEST) {
            return false;
        }
        let price = |plan: &Plan| {
            plan.bytes / if PruningTable::is_stored(puzzle, plan, control) { LOADED } else { BUILT }
        };
        let price: u64 = self.plans(puzzle, rung).iter().map(price).sum();
        // A table that the deadline would cut short is of no use to anybody.
        let takes = LOOK_UP.mul_f64(price as f64 / control.unshared().threads() as f64);
        work >= price && control.time_left().is_none_or(|left| takes < left)
    }
}
