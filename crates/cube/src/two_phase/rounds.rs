//! The order of the sweeps, when they end, and what they prove.
//!
//! Round `n` sweeps the paths with `n` turns outside the second phase. Every turn belongs to the
//! second phase of some axis, so once it has swept those without pre-moves, every solution of up
//! to `n + 1` turns has been met on some axis, on the cube or on its inverse.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::{Range, RangeInclusive};
use std::sync::atomic::Ordering::Relaxed;

use gambol_base::{Control, say, schedule};

use super::path::Path;
use super::pruning::PruningTable;
use super::search::{Aim, Sweep, Task, TwoPhase, Worker};
use crate::model::cubies::Cubies;
use crate::outcome::Findings;

/// No position needs more face turns than this.
pub(crate) const DIAMETER: u8 = 20;
/// The rounds up to this one are always finished, which proves solutions of up to 8 turns.
const PROVING: u8 = 7;
/// So are those up to this one, unless the round before had more than [`CROWD`] arrivals.
const POLISHING: u8 = 9;
/// A cube that starts near the first phase's goal has very many ways to it.
const CROWD: usize = 200;
/// From this round on a sweep takes milliseconds, and is worth sharing among threads.
const SHARED: u8 = 12;
/// About how many tasks a shared sweep is cut into.
const TASKS: usize = 200;

/// A long second phase costs more than it is likely to give, so it waits for a later round.
fn longest_second(round: u8) -> u8 {
    (round + 2).max(11)
}

/// The numbers of pre-moves to try. They give more paths of a length, and shorter paths are
/// likelier to succeed. But each start costs a whole cube, so it must leave a long first phase.
fn premoves(round: u8) -> RangeInclusive<u8> {
    1..=if round < POLISHING { 0 } else { (round - 8).max(2) }
}

/// Searches until there is a solution within `max_length` (with a deadline: until it is proven
/// shortest), or a proof that there is none, or about `effort` nodes are expanded.
pub(super) fn search(
    tables: &[PruningTable<'_>; 2],
    cube: &Cubies,
    max_length: u8,
    effort: Option<u64>,
    control: &Control,
) -> Findings {
    let timed = effort.is_none() && control.time_left().is_some();
    let max_length = max_length.min(Path::LONGEST);
    // A solution that is too long is still something to show after a stop.
    let tolerated = if timed { Path::LONGEST } else { max_length.max(DIAMETER) };
    let search = TwoPhase::new(tables, cube, tolerated, control);
    let worker = Worker::new(&search);
    let mut rounds = Rounds { search: &search, worker, max_length, timed, effort, lower_bound: 0 };
    let _ = (0..=DIAMETER).try_for_each(|round| rounds.play(round));
    let lower_bound = rounds.lower_bound;
    search.findings(lower_bound)
}

struct Rounds<'a> {
    search: &'a TwoPhase<'a>,
    worker: Worker<'a>,
    max_length: u8,
    timed: bool,
    /// The nodes that may still be expanded, if they are counted.
    effort: Option<u64>,
    lower_bound: u8,
}

impl Rounds<'_> {
    fn play(&mut self, round: u8) -> ControlFlow<()> {
        let crowded = std::mem::take(&mut self.worker.arrivals) > CROWD;
        let aim = self.aim(round <= PROVING || (round <= POLISHING && !crowded))?;
        let plain = Sweep {
            outer: round,
            premoves: 0,
            longest_second: longest_second(round),
            aim,
            insists: round < SHARED,
        };
        // Earlier sweeps are repeated where their second phases were cut shorter than they are now.
        let before = longest_second(round.saturating_sub(1));
        for outer in (0..round).filter(|_| plain.longest_second > before) {
            if outer + before + 1 < self.bound() {
                self.sweep(Sweep { outer, ..plain })?;
            }
        }
        self.sweep(plain)?;
        self.lower_bound = self.bound().min(round + 2);
        if self.lower_bound == self.bound() || self.lower_bound > self.max_length {
            return Break(());
        }
        for premoves in premoves(round) {
            // They prove nothing, so they would only delay a proof that is near.
            if round + 4 < self.bound() {
                let aim = self.aim(false)?;
                self.sweep(Sweep { premoves, aim, ..plain })?;
            }
        }
        Continue(())
    }

    fn bound(&self) -> u8 {
        self.search.bound.load(Relaxed)
    }

    /// The aim of the next sweep. It breaks if none is needed.
    fn aim(&self, thorough: bool) -> ControlFlow<(), Aim> {
        if thorough || self.timed {
            return Continue(Aim::Shortest);
        }
        if self.search.best_length().is_some_and(|length| length <= self.max_length) {
            return Break(());
        }
        self.search.bound.fetch_min(self.max_length + 1, Relaxed);
        Continue(Aim::First)
    }

    fn sweep(&mut self, sweep: Sweep) -> ControlFlow<()> {
        // Only a shared sweep leaves out what a symmetry repeats.
        let symmetric = || sweep.outer > POLISHING && self.search.equivalents.are_symmetric();
        let (flow, spent) = if sweep.outer < SHARED && !symmetric() {
            let effort = self.effort.unwrap_or(u64::MAX);
            let task = Task { sweep, number: 0, effort, is_needed: &|| true };
            let flow = self.worker.run(task, &self.search.equivalents.roots());
            (flow, std::mem::take(&mut self.worker.spent))
        } else {
            share(self.search, sweep, self.effort)
        };
        self.effort = self.effort.map(|effort| effort.saturating_sub(spent));
        flow
    }
}

/// A sweep on all threads, which take its tasks in order, and the nodes that it expanded. Each task
/// has an equal part of the effort, so that what it finds does not depend on the others.
fn share(search: &TwoPhase, sweep: Sweep, effort: Option<u64>) -> (ControlFlow<()>, u64) {
    let openings = search.equivalents.openings(sweep.premoves);
    let tasks: Vec<_> = openings.chunks(openings.len().div_ceil(TASKS)).collect();
    let what = say!("cube-searching", n = sweep.outer + 1);
    let part = effort.unwrap_or(u64::MAX) / tasks.len() as u64;
    let spent = schedule::in_order(tasks.len(), search.control, |queue| {
        let (mut worker, mut spent) = (Worker::new(search), Vec::new());
        while let Some(Range { start: number, .. }) = queue.take(1) {
            // Whoever counts the effort has proven more.
            if sweep.outer > SHARED + 1 && effort.is_none() {
                queue.report(&what);
            }
            let task = Task { sweep, number, effort: part, is_needed: &|| queue.is_needed(number) };
            if worker.run(task, tasks[number]).is_break() && worker.spent <= part {
                queue.end_at(number + 1);
            }
            spent.push(std::mem::take(&mut worker.spent));
        }
        spent
    })
    .concat();
    let is_over = search.is_over() || spent.iter().any(|&spent| spent > part);
    (if is_over { Break(()) } else { Continue(()) }, spent.iter().sum())
}
