//! The order of the sweeps, when they end, and what they prove.
//!
//! Round `n` sweeps the paths that cost `n` outside the second phase. With six faces every step
//! belongs to the second phase of some axis, so once the round has swept the paths without
//! pre-moves, every solution of up to `n + 1` has been met on some axis. With five, of up to `n`.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use gambol_base::{Control, say, schedule};

use super::openings::Equivalents;
use super::pace::Pace;
use super::search::{Aim, Sweep, Task, TwoPhase, Worker};
use super::shortlist::{Judge, Shortlist};
use super::tables::Tables;
use crate::model::cubies::Cubies;
use crate::outcome::Findings;

/// A cube that starts near the first phase's goal has very many ways to it.
const CROWD: usize = 200;
/// About how many tasks a shared sweep is cut into.
const TASKS: usize = 200;

/// When a search ends, short of a proof that nothing better is left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    /// At the first solution within the greatest length, or after about so many nodes.
    Fits { effort: Option<u64> },
    /// After about so many nodes, once it has as many solutions as were asked for.
    Spent(u64),
    /// At the deadline, once it has a solution of any length.
    Deadline,
}

#[derive(Clone, Copy)]
pub(super) struct Wish<'a> {
    pub max_length: u8,
    /// How many different solutions to keep.
    pub best: usize,
    pub until: Until,
    pub judge: Option<&'a Judge<'a>>,
}

pub(super) fn search(tables: &Tables, cube: &Cubies, wish: Wish, control: &Control) -> Findings {
    let (mode, pace) = (tables.mode, tables.pace);
    let shortlist = Shortlist::new(cube, mode, wish.best, wish.judge);
    // A solution that is too long is still something to show after a stop.
    let tolerated = match wish.until {
        Until::Fits { .. } => wish.max_length.max(pace.tolerated),
        Until::Spent(_) => wish.max_length,
        Until::Deadline => u8::MAX,
    };
    shortlist.tighten(tolerated.saturating_add(1));
    let persists = matches!(wish.until, Until::Spent(_));
    // What the threads find first would decide what the effort is spent on.
    let alone = persists.then(|| control.clone().with_threads(1));
    let search = &TwoPhase {
        tables,
        equivalents: Equivalents::new(cube, mode),
        shortlist,
        control: alone.as_ref().unwrap_or(control),
        persists,
        stopped: false.into(),
    };
    let effort = match wish.until {
        Until::Fits { effort } => effort,
        Until::Spent(effort) => Some(effort),
        Until::Deadline => None,
    };
    let mut rounds =
        Rounds { search, pace, worker: Worker::new(search), wish, effort, lower_bound: 0 };
    let _ = (0..=pace.last).try_for_each(|round| rounds.play(round));
    let (lower_bound, stopped) = (rounds.lower_bound, search.stopped.load(Relaxed));
    Findings { solutions: search.shortlist.take(), lower_bound, stopped }
}

struct Rounds<'a> {
    search: &'a TwoPhase<'a>,
    pace: &'a Pace,
    worker: Worker<'a>,
    wish: Wish<'a>,
    /// The nodes that may still be expanded, if they are counted.
    effort: Option<u64>,
    lower_bound: u8,
}

impl Rounds<'_> {
    fn play(&mut self, round: u8) -> ControlFlow<()> {
        let (pace, shortlist) = (self.pace, &self.search.shortlist);
        let crowded = std::mem::take(&mut self.worker.arrivals) > CROWD;
        let aim = self.aim(round <= pace.proving || (round <= pace.arriving && !crowded))?;
        let plain = Sweep {
            outer: round,
            premoves: 0,
            longest_second: pace.longest_second(round),
            aim,
            insists: self.wish.until == Until::Deadline || round < pace.shared,
        };
        // Earlier sweeps are repeated where their second phases were cut shorter than they are now.
        let before = pace.longest_second(round.saturating_sub(1));
        for outer in (0..round).filter(|_| plain.longest_second > before) {
            if outer + before + 1 < shortlist.bound() {
                self.sweep(Sweep { outer, ..plain })?;
            }
        }
        self.sweep(plain)?;
        let swept = round + 1 + u8::from(self.search.tables.mode.without.is_none());
        self.lower_bound = shortlist.lower_bound(swept);
        if swept >= shortlist.bound() || self.lower_bound > self.wish.max_length {
            return Break(());
        }
        for premoves in pace.premoves(round) {
            // They prove nothing, so they would only delay a proof that is near.
            if round + 4 * pace.unit < shortlist.bound() {
                let aim = self.aim(false)?;
                self.sweep(Sweep { premoves, aim, ..plain })?;
            }
        }
        Continue(())
    }

    /// The aim of the next sweep. It breaks if none is needed.
    fn aim(&self, thorough: bool) -> ControlFlow<(), Aim> {
        let (shortlist, max_length) = (&self.search.shortlist, self.wish.max_length);
        if thorough || !matches!(self.wish.until, Until::Fits { .. }) {
            return Continue(Aim::Shortest);
        }
        if shortlist.shortest().is_some_and(|length| length <= max_length) {
            return Break(());
        }
        shortlist.tighten(max_length.saturating_add(1));
        Continue(Aim::First)
    }

    fn sweep(&mut self, sweep: Sweep) -> ControlFlow<()> {
        let Self { search, pace, .. } = *self;
        let is_shared = match self.wish.until {
            Until::Fits { .. } => sweep.outer >= pace.shared,
            _ => sweep.outer + pace.unit >= pace.shared && search.control.threads() > 1,
        };
        // Only a shared sweep leaves out what a symmetry repeats.
        let symmetric = sweep.outer > pace.arriving && search.equivalents.are_symmetric();
        let (flow, spent) = if is_shared || symmetric {
            self.share(sweep)
        } else {
            let effort = self.effort.unwrap_or(u64::MAX);
            let task = Task { sweep, number: 0, effort, is_needed: &|| true };
            let flow = self.worker.run(&task, &search.equivalents.roots());
            (flow, std::mem::take(&mut self.worker.spent))
        };
        self.effort = self.effort.map(|effort| effort.saturating_sub(spent));
        flow
    }

    /// A sweep on all threads, which take its tasks in order, and the nodes that it expanded. Each
    /// task has an equal part of the effort, so that what it finds does not depend on the others.
    fn share(&self, sweep: Sweep) -> (ControlFlow<()>, u64) {
        let Self { search, pace, effort, .. } = *self;
        let openings = search.equivalents.openings(sweep.premoves);
        let tasks: Vec<_> = openings.chunks(openings.len().div_ceil(TASKS).max(1)).collect();
        let part = effort.unwrap_or(u64::MAX) / tasks.len().max(1) as u64;
        // Whoever counts the effort has proven more.
        let is_long = sweep.outer > pace.shared + pace.unit && effort.is_none();
        let what = is_long.then(|| say!("cube-searching", n = sweep.outer / pace.unit + 1));
        let ran = schedule::in_order(tasks.len(), search.control, |queue| {
            let (mut worker, mut ran) = (Worker::new(search), Vec::new());
            while let Some(Range { start: number, .. }) = queue.take(1) {
                if let Some(what) = &what {
                    queue.report(what);
                }
                let is_needed = &|| queue.is_needed(number);
                let task = Task { sweep, number, effort: part, is_needed };
                let is_cut = worker.run(&task, tasks[number]).is_break();
                if is_cut && (worker.spent <= part || search.stopped.load(Relaxed)) {
                    queue.end_at(number + 1);
                }
                ran.push((is_cut, std::mem::take(&mut worker.spent)));
            }
            ran
        })
        .concat();
        let is_over = ran.iter().any(|&(is_cut, _)| is_cut);
        (if is_over { Break(()) } else { Continue(()) }, ran.iter().map(|(_, spent)| spent).sum())
    }
}
