//! One sweep: every first phase of one length and with one number of pre-moves,
//! each followed by a search for a second.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8};
use std::sync::{Mutex, MutexGuard, PoisonError};

use gambol_base::Control;

use super::handover;
use super::openings::{self, Equivalents, Opening};
use super::pruning::{Node, Probe, PruningTable};
use crate::model::cubies::Cubies;
use crate::model::turn::Turn;
use crate::outcome::Findings;

/// What to do on finding a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// Look on for a shorter one.
    Shortest,
    /// Stop. Of several tasks the earliest wins, so the threads do not decide the answer.
    First,
}

#[derive(Clone, Copy)]
pub(super) struct Sweep {
    /// The turns outside the second phase: the pre-moves and the first phase.
    pub outer: u8,
    pub premoves: u8,
    /// The most turns in the second phase.
    pub longest_second: u8,
    pub aim: Aim,
    /// Whether the sweep goes on past the deadline, for as long as there is no solution at all.
    pub insists: bool,
}

#[derive(Default)]
struct Best {
    turns: Option<Vec<Turn>>,
    /// The earliest task that has met [`Aim::First`].
    winner: Option<usize>,
}

/// What the threads that work on one cube share.
pub(super) struct TwoPhase<'a> {
    tables: &'a [PruningTable<'a>; 2],
    pub equivalents: Equivalents,
    pub control: &'a Control,
    /// Only solutions shorter than this are sought.
    pub bound: AtomicU8,
    best: Mutex<Best>,
    stopped: AtomicBool,
}

impl<'a> TwoPhase<'a> {
    pub(super) fn new(
        tables: &'a [PruningTable<'a>; 2],
        cube: &Cubies,
        max_length: u8,
        control: &'a Control,
    ) -> Self {
        Self {
            tables,
            equivalents: Equivalents::new(cube),
            control,
            bound: AtomicU8::new(max_length + 1),
            best: Mutex::default(),
            stopped: AtomicBool::new(false),
        }
    }

    fn best(&self) -> MutexGuard<'_, Best> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is_over(&self) -> bool {
        self.stopped.load(Relaxed) || self.best().winner.is_some()
    }

    pub(super) fn findings(&self, lower_bound: u8) -> Findings {
        let solutions = self.best().turns.take().into_iter().collect();
        Findings { solutions, lower_bound, stopped: self.stopped.load(Relaxed) }
    }

    pub(super) fn best_length(&self) -> Option<u8> {
        self.best().turns.as_ref().map(|turns| turns.len() as u8)
    }

    fn offer(&self, turns: Vec<Turn>, task: usize, aim: Aim) {
        let mut best = self.best();
        let is_better = match aim {
            Aim::Shortest => self.bound.fetch_min(turns.len() as u8, Relaxed) > turns.len() as u8,
            Aim::First => best.winner.is_none_or(|winner| task < winner),
        };
        if is_better {
            *best = Best { turns: Some(turns), winner: (aim == Aim::First).then_some(task) };
        }
    }
}

/// One thread's part in a search.
pub(super) struct Worker<'a> {
    search: &'a TwoPhase<'a>,
    probes: Vec<Probe>,
    /// How many first phases it has completed.
    pub arrivals: usize,
    /// How many nodes it has expanded in its task.
    pub spent: u64,
}

/// A part of a sweep, and its place among the parts.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub sweep: Sweep,
    pub number: usize,
    /// It breaks off once it has expanded more nodes than this.
    pub effort: u64,
    pub is_needed: &'a dyn Fn() -> bool,
}

/// How many nodes take a step together: enough to keep the memory busy, and so few that little
/// is wasted when a solution turns up. Far from the goal a node has a dozen children to look up,
/// and near it one or two.
const fn batch(left: u8) -> usize {
    if left >= 9 { 24 } else { 256 }
}

impl<'a> Worker<'a> {
    pub(super) fn new(search: &'a TwoPhase<'a>) -> Self {
        Self { search, probes: Vec::new(), arrivals: 0, spent: 0 }
    }

    /// Searches the paths that grow from `openings`, which are all of one length. It breaks if the
    /// search is over.
    pub(super) fn run(&mut self, task: Task, openings: &[Opening]) -> ControlFlow<()> {
        let Sweep { outer, premoves, .. } = task.sweep;
        let depth = openings[0].len();
        if depth + 2 < premoves {
            // Their starts would be too many for one batch.
            return openings.iter().try_for_each(|opening| {
                self.run(task, &opening.preceded(premoves).collect::<Vec<_>>())
            });
        }
        let mut nodes = Vec::new();
        for opening in openings {
            opening.complete(premoves, &mut nodes);
        }
        let left = outer - depth.max(premoves);
        let nodes = self.search.tables[0].sift(&nodes, left, &mut self.probes);
        self.first_phase(task, &nodes, left)
    }

    fn first_phase(&mut self, task: Task, nodes: &[Node], left: u8) -> ControlFlow<()> {
        for nodes in nodes.chunks(batch(left)) {
            self.spend(task, nodes)?;
            if left >= 7 {
                self.poll(task)?;
            }
            if left <= 1 {
                let starts =
                    handover::starts(&self.search.equivalents, nodes, left, task.sweep.premoves);
                self.arrive(task, &starts)?;
            } else {
                let children = self.search.tables[0].children(nodes, left - 1, &mut self.probes);
                self.first_phase(task, &children, left - 1)?;
            }
        }
        Continue(())
    }

    /// Tries to finish from the first phase's goal, again and again if the aim is the shortest.
    fn arrive(&mut self, task: Task, starts: &[Node]) -> ControlFlow<()> {
        let Sweep { outer, premoves, longest_second, aim, .. } = task.sweep;
        let table = &self.search.tables[1];
        self.arrivals += starts.len();
        while let Some(room) = self.search.bound.load(Relaxed).checked_sub(outer + 1) {
            let left = room.min(longest_second);
            let starts = table.sift(starts, left, &mut self.probes);
            let Some(node) = self.second_phase(task, &starts, left)? else { break };
            let solution = openings::solution(node.equivalent, table.walk_home(&node), premoves);
            self.search.offer(solution, task.number, aim);
            if aim == Aim::First {
                return Break(());
            }
        }
        Continue(())
    }

    /// The first node, at or below these, from which the ball knows a way in the turns left.
    fn second_phase(
        &mut self,
        task: Task,
        nodes: &[Node],
        left: u8,
    ) -> ControlFlow<(), Option<Node>> {
        let table = &self.search.tables[1];
        if left <= table.radius {
            return Continue(nodes.first().copied());
        }
        for nodes in nodes.chunks(batch(left)) {
            self.spend(task, nodes)?;
            if left >= 12 {
                self.poll(task)?;
            }
            let children = table.children(nodes, left - 1, &mut self.probes);
            if let Some(node) = self.second_phase(task, &children, left - 1)? {
                return Continue(Some(node));
            }
        }
        Continue(None)
    }

    fn spend(&mut self, task: Task, nodes: &[Node]) -> ControlFlow<()> {
        self.spent += nodes.len() as u64;
        if self.spent > task.effort { Break(()) } else { Continue(()) }
    }

    fn poll(&self, task: Task) -> ControlFlow<()> {
        let TwoPhase { control, stopped, .. } = self.search;
        let insists = || task.sweep.insists && self.search.best_length().is_none();
        if control.stopped() && (control.is_cancelled() || !insists()) {
            stopped.store(true, Relaxed);
            return Break(());
        }
        if (task.is_needed)() { Continue(()) } else { Break(()) }
    }
}
