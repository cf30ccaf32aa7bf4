//! The order of the sweeps, when they end, and what they prove.
//!
//! Round `n` sweeps the paths that cost `n` outside the second phase. With six faces every step
//! belongs to the second phase of some axis, so once the round has swept the paths without
//! pre-moves, every solution of up to `n + 1` has been met on some axis. With five, or on
//! fewer axes, of up to `n`.

use std::mem::{replace, take};
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use gambol_base::{Control, say, schedule};

use super::halves;
use super::openings::Equivalents;
use super::pace::{Allowance, Pace};
use super::path::Path;
use super::search::Worker;
use super::shortlist::{Judge, Shortlist};
use super::sweep::{Aim, Sweep, Task, TwoPhase};
use super::tables::Tables;
use crate::group::bits::members;
use crate::model::cubies::Cubies;
use crate::model::turn::{Face, Turn};
use crate::outcome::Findings;

/// A cube that starts near the first phase's goal has very many ways to it.
const CROWD: usize = 200;
/// An equivalent cube that takes more nodes than this in an early round is such a cube.
const HEAVY: u64 = 2000;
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
    let mut rounds = Rounds {
        search,
        pace,
        worker: Worker::new(search),
        wish,
        effort,
        cubes: Vec::new(),
        loads: [0; 6],
        is_near: false,
        allowance: Allowance::default(),
        lower_bound: 0,
    };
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
    /// For each round so far, the equivalent cubes that take part.
    cubes: Vec<u8>,
    /// The nodes that each took in the last of the early rounds.
    loads: [u64; 6],
    /// Whether the cube's halves have met, so that they prove nothing.
    is_near: bool,
    /// That of the last round.
    allowance: Allowance,
    lower_bound: u8,
}

impl Rounds<'_> {
    fn play(&mut self, round: u8) -> ControlFlow<()> {
        let (pace, shortlist) = (self.pace, &self.search.shortlist);
        let crowded = take(&mut self.worker.arrivals) > CROWD;
        let is_improving = !matches!(self.wish.until, Until::Fits { .. });
        let (cubes, insists) = (self.enrol(round), self.wish.until == Until::Deadline);
        let direct = self.search.equivalents.sets()[1];
        let sees_further = self.search.tables.mode.without.is_none() && cubes & direct == direct;
        let is_heavy = members(cubes).any(|at| self.loads[at] > HEAVY);
        if is_heavy && !is_improving {
            self.prove_by_halves()?;
        }
        let is_proving = self.lower_bound <= pace.proving + 1;
        let allowance = pace.allow(round, is_improving, is_heavy, shortlist.shortest().is_some());
        let earlier = replace(&mut self.allowance, allowance);
        let sweep = |outer: u8, cubes, aim| Sweep {
            outer,
            premoves: 0,
            cubes,
            longest_second: allowance.after(outer),
            aim,
            insists: insists || round < pace.shared,
        };
        let is_polishing = round <= pace.arriving && !crowded && !is_heavy;
        let aim = self.aim(is_proving || is_polishing)?;
        // With room to spare, any second phase is found at once. So a deadline has its solution.
        for outer in (0..round).filter(|_| is_heavy && is_improving) {
            if shortlist.shortest().is_none() {
                let any = sweep(outer, self.cubes[usize::from(outer)], Aim::Any);
                let _ = self.sweep(Sweep { longest_second: self.roomy_second(), ..any });
            }
        }
        // Earlier sweeps are repeated where their second phases were cut shorter than they are now.
        for outer in 0..round {
            let again = sweep(outer, self.cubes[usize::from(outer)], aim);
            let before = earlier.after(outer);
            if again.longest_second > before && outer + before + 1 < shortlist.bound() {
                self.sweep(again)?;
            }
        }
        let plain = sweep(round, cubes, aim);
        // A path with pre-moves arrives with its twins, so it gives more for the same work.
        if is_improving {
            self.sweep_with_premoves(plain)?;
        }
        self.sweep(plain)?;
        self.prove(round + 1 + u8::from(sees_further))?;
        if is_improving { Continue(()) } else { self.sweep_with_premoves(plain) }
    }

    /// Twice the usual cost of a second phase, if most of that cost fit a path. About three of its
    /// steps in four are half turns.
    fn roomy_second(&self) -> u8 {
        let cost = |quarters| self.search.tables.mode.length(&[Turn::new(Face::U, quarters)]);
        (2 * self.pace.longest_second(0)).min((Path::LONGEST - 1) / 4 * (cost(1) + 3 * cost(2)))
    }

    /// Records that every solution below `swept` has been met. It breaks if that settles the search.
    fn prove(&mut self, swept: u8) -> ControlFlow<()> {
        let shortlist = &self.search.shortlist;
        self.lower_bound = self.lower_bound.max(shortlist.lower_bound(swept));
        let is_settled = swept >= shortlist.bound() || self.lower_bound > self.wish.max_length;
        if is_settled { Break(()) } else { Continue(()) }
    }

    /// Does the work of the proving rounds, if two or more are still to come.
    fn prove_by_halves(&mut self) -> ControlFlow<()> {
        if self.is_near || self.lower_bound > self.pace.proving {
            return Continue(());
        }
        let TwoPhase { tables, equivalents, shortlist, .. } = self.search;
        let cost = (self.pace.proving + 1).min(shortlist.bound() - 1);
        self.is_near = !halves::is_beyond(tables.moves, equivalents.first(), cost);
        if self.is_near { Continue(()) } else { self.prove(cost + 1) }
    }

    /// The equivalent cubes that take part in a round.
    ///
    /// One that starts near the first phase's goal has very many ways to it, which are all alike,
    /// so it would take the time in which the others find a solution. It is left out from then on,
    /// if another is so much lighter that it makes up for the proof's extra round.
    fn enrol(&mut self, round: u8) -> u8 {
        let [all, direct] = self.search.equivalents.sets();
        let (before, loads) = (self.cubes.last().copied().unwrap_or(all), self.loads);
        let least = members(before).map(|at| loads[at]).min().unwrap_or(0);
        let stays = |&at: &usize| {
            let is_needed = direct >> at & 1 == 1 || before & direct == 0;
            round > self.pace.arriving
                || loads[at] <= HEAVY
                || (is_needed && loads[at] <= 10 * least)
        };
        let cubes = members(before).filter(stays).map(|at| 1 << at).sum();
        self.cubes.push(if cubes == 0 { before } else { cubes });
        self.cubes[usize::from(round)]
    }

    fn sweep_with_premoves(&mut self, plain: Sweep) -> ControlFlow<()> {
        for premoves in self.pace.premoves(plain.outer) {
            // They prove nothing, so they would only delay a proof that is near.
            if plain.outer + 4 * self.pace.unit < self.search.shortlist.bound() {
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
        let symmetric = sweep.outer > pace.arriving && search.equivalents.are_symmetric();
        if is_shared || symmetric {
            let (flow, spent) = self.share(sweep);
            self.effort = self.effort.map(|effort| effort.saturating_sub(spent));
            return flow;
        }
        if sweep.outer >= pace.arriving {
            return self.run(sweep, sweep.cubes).0;
        }
        for at in members(sweep.cubes) {
            let (flow, spent) = self.run(sweep, 1 << at);
            self.loads[at] = spent;
            flow?;
        }
        Continue(())
    }

    /// A sweep of some equivalent cubes on this thread, and the nodes that it expanded.
    fn run(&mut self, sweep: Sweep, cubes: u8) -> (ControlFlow<()>, u64) {
        let (effort, openings) =
            (self.effort.unwrap_or(u64::MAX), self.search.equivalents.roots(cubes));
        let flow =
            self.worker.run(&Task { sweep, number: 0, effort, is_needed: &|| true }, openings);
        let spent = take(&mut self.worker.spent);
        self.effort = self.effort.map(|effort| effort.saturating_sub(spent));
        (flow, spent)
    }

    /// A sweep on all threads, which take its tasks in order, and the nodes that it expanded. Each
    /// task has an equal part of the effort, so that what it finds does not depend on the others.
    fn share(&self, sweep: Sweep) -> (ControlFlow<()>, u64) {
        let Self { search, pace, effort, .. } = *self;
        let openings = search.equivalents.openings(sweep.cubes, sweep.premoves);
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
                let is_cut = worker.run(&task, tasks[number].iter().copied()).is_break();
                if is_cut && (worker.spent <= part || search.stopped.load(Relaxed)) {
                    queue.end_at(number + 1);
                }
                ran.push((is_cut, take(&mut worker.spent)));
            }
            ran
        })
        .concat();
        let is_over = ran.iter().any(|&(is_cut, _)| is_cut);
        (if is_over { Break(()) } else { Continue(()) }, ran.iter().map(|(_, spent)| spent).sum())
    }
}
