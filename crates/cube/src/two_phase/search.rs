//! One sweep: every first phase of one cost and with pre-moves of one cost, each followed by a
//! search for a second.
//!
//! The nodes of a phase wait in queues, one for each cost that is left to spend.

use std::mem::take;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::Ordering::Relaxed;

use super::handover::Handover;
use super::openings::Opening;
use super::path::Path;
use super::phase::{Coset, first_coset};
use super::pruning::{BATCH, Node, Probe};
use super::steps::DEAREST;
use super::sweep::{Aim, Sweep, Task, TwoPhase};

/// How many nodes are expanded between two looks for a stop.
const POLL: u64 = 512;
/// A queue of the first phase waits for so many nodes, while there are more to come.
const GATHERED: usize = 64;
/// Outside the ball every child of a node is looked up, so fewer nodes keep the memory busy.
const FAR_BATCH: usize = 32;

/// One thread's part in a search.
pub(super) struct Worker<'a> {
    search: &'a TwoPhase<'a>,
    /// The starts of the first phases in hand.
    openings: Vec<Opening>,
    /// By phase, then by the cost that is left.
    queues: [Vec<Vec<Node>>; 2],
    starts: Vec<Node>,
    handover: Handover,
    probes: Vec<Probe>,
    /// How many first phases it has completed.
    pub arrivals: usize,
    /// How many nodes it has expanded in its task.
    pub spent: u64,
}

/// Why a second phase ends early.
enum Cut {
    /// The search is over.
    Over,
    /// A solution has left less room.
    Tighter,
}

impl<'a> Worker<'a> {
    pub(super) fn new(search: &'a TwoPhase<'a>) -> Self {
        Self {
            search,
            openings: Vec::new(),
            queues: Default::default(),
            starts: Vec::new(),
            handover: Handover::default(),
            probes: Vec::new(),
            arrivals: 0,
            spent: 0,
        }
    }

    /// Searches the paths that grow from `openings`. It breaks if the search is over.
    pub(super) fn run(
        &mut self,
        task: &Task,
        openings: impl Iterator<Item = Opening>,
    ) -> ControlFlow<()> {
        self.poll(task)?;
        self.openings.clear();
        self.clear(0, task.sweep.outer);
        self.open(task, openings)?;
        self.begin(task)
    }

    fn clear(&mut self, phase: usize, left: u8) {
        let queues = &mut self.queues[phase];
        queues.resize_with(queues.len().max(usize::from(left) + 1), Vec::new);
        queues.iter_mut().for_each(Vec::clear);
    }

    /// Takes in hand the openings that have all their pre-moves, and end as these do.
    fn open(&mut self, task: &Task, openings: impl Iterator<Item = Opening>) -> ControlFlow<()> {
        let premoves = task.sweep.premoves;
        for opening in openings {
            if opening.cost < premoves {
                self.open(task, opening.preceded(self.search.tables.moves, premoves))?;
                continue;
            }
            self.openings.push(opening);
            if self.openings.len() == 4 * BATCH {
                self.begin(task)?;
            }
        }
        Continue(())
    }

    /// Searches from the openings in hand.
    fn begin(&mut self, task: &Task) -> ControlFlow<()> {
        let (table, outer) = (&self.search.tables.phases[0], task.sweep.outer);
        self.starts.clear();
        self.starts.extend(self.openings.iter().zip(0..).map(|(opening, origin)| Node {
            path: Path::default(),
            coset: first_coset(&opening.cube),
            origin,
            next: opening.next,
        }));
        let cost = |node: &Node| self.openings[usize::from(node.origin)].cost;
        for nodes in self.starts.chunk_by(|a, b| cost(a) == cost(b)) {
            let left = outer - cost(&nodes[0]);
            table.sift(nodes, left, &mut self.probes, &mut self.queues[0][usize::from(left)]);
        }
        // An opening is less work than a node, but the clock must be read now and then.
        self.count(task, self.openings.len() as u64 / 8)?;
        self.first_phase(task, outer + 1, 1)?;
        self.openings.clear();
        Continue(())
    }

    /// Empties the queues below `above` that have at least `enough` nodes.
    fn first_phase(&mut self, task: &Task, above: u8, enough: usize) -> ControlFlow<()> {
        let moves = self.search.tables.moves;
        for left in (0..above).rev() {
            if self.queues[0][usize::from(left)].len() < enough {
                continue;
            }
            let mut queue = take(&mut self.queues[0][usize::from(left)]);
            for nodes in queue.chunks(self.batch(0, left)) {
                self.spend(task, nodes)?;
                if left == 0 || moves.costing(left) != 0 {
                    self.arrive(task, nodes, left)?;
                }
                // The last step is the handover's.
                self.expand(0, nodes, left, moves.unit);
                self.first_phase(task, left, GATHERED)?;
            }
            queue.clear();
            self.queues[0][usize::from(left)] = queue;
        }
        Continue(())
    }

    fn batch(&self, phase: usize, left: u8) -> usize {
        if left > self.search.tables.phases[phase].radius { FAR_BATCH } else { BATCH }
    }

    /// Queues the children that have at least `least` left.
    fn expand(&mut self, phase: usize, nodes: &[Node], left: u8, least: u8) {
        let (table, moves) = (&self.search.tables.phases[phase], self.search.tables.moves);
        for cost in moves.unit..=DEAREST.min(left.saturating_sub(least)) {
            let steps = moves.costing(cost) & moves.phases[phase];
            if steps != 0 {
                let queue = &mut self.queues[phase][usize::from(left - cost)];
                table.children(nodes, steps, left - cost, &mut self.probes, queue);
            }
        }
    }

    /// The most that a second phase may cost now.
    fn room(&self, sweep: Sweep) -> Option<u8> {
        Some(self.search.shortlist.bound().checked_sub(sweep.outer + 1)?.min(sweep.longest_second))
    }

    /// Ends the first phases of these nodes, and tries to finish from there.
    fn arrive(&mut self, task: &Task, nodes: &[Node], left: u8) -> ControlFlow<()> {
        let (tables, has_premoves) = (self.search.tables, task.sweep.premoves > 0);
        self.arrivals += self.handover.gather(tables, &self.openings, has_premoves, nodes, left);
        while let Some(room) = self.room(task.sweep) {
            self.handover.starts(tables, room, &mut self.starts);
            if self.starts.is_empty() {
                break;
            }
            self.clear(1, room);
            let queue = &mut self.queues[1][usize::from(room)];
            tables.phases[1].sift(&self.starts, room, &mut self.probes, queue);
            match self.second_phase(task, nodes, room, room + 1) {
                Break(Cut::Over) => return Break(()),
                Break(Cut::Tighter) => {}
                Continue(()) => break,
            }
        }
        Continue(())
    }

    /// Empties the queues below `above`. From a node in the ball the shortest way home is taken, if
    /// one solution is wanted, and otherwise every way.
    fn second_phase(
        &mut self,
        task: &Task,
        firsts: &[Node],
        room: u8,
        above: u8,
    ) -> ControlFlow<Cut> {
        for left in (0..above).rev() {
            if self.queues[1][usize::from(left)].is_empty() {
                continue;
            }
            let mut queue = take(&mut self.queues[1][usize::from(left)]);
            for nodes in queue.chunks(self.batch(1, left)) {
                self.spend(task, nodes).map_break(|()| Cut::Over)?;
                if !self.search.shortlist.wants_one() {
                    let mut solved = nodes.iter().filter(|node| node.coset == Coset::default());
                    solved.try_for_each(|node| self.finish(task, firsts, node, room))?;
                } else if left <= self.search.tables.phases[1].radius {
                    nodes.iter().try_for_each(|node| self.finish(task, firsts, node, room))?;
                    continue;
                }
                self.expand(1, nodes, left, 0);
                self.second_phase(task, firsts, room, left)?;
            }
            queue.clear();
            self.queues[1][usize::from(left)] = queue;
        }
        Continue(())
    }

    fn finish(&mut self, task: &Task, firsts: &[Node], node: &Node, room: u8) -> ControlFlow<Cut> {
        if node.path.is_full() {
            return Continue(());
        }
        let TwoPhase { tables, equivalents, shortlist, .. } = self.search;
        let (equivalent, path) = self.handover.solution(tables, &self.openings, firsts, node);
        let turns = equivalents.solution(equivalent, path.into_iter());
        if task.sweep.aim == Aim::First {
            shortlist.claim(turns, task.number);
            return Break(Cut::Over);
        }
        shortlist.offer(turns);
        if task.sweep.aim == Aim::Any {
            return Break(Cut::Over);
        }
        // To write a solution out and judge it is as much work as many nodes.
        self.count(task, 64).map_break(|()| Cut::Over)?;
        if self.room(task.sweep) == Some(room) { Continue(()) } else { Break(Cut::Tighter) }
    }

    fn spend(&mut self, task: &Task, nodes: &[Node]) -> ControlFlow<()> {
        self.count(task, nodes.len() as u64)
    }

    fn count(&mut self, task: &Task, nodes: u64) -> ControlFlow<()> {
        let before = self.spent;
        self.spent += nodes;
        if self.spent > task.effort && (!self.search.persists || self.search.shortlist.is_full()) {
            return Break(());
        }
        if before / POLL == self.spent / POLL { Continue(()) } else { self.poll(task) }
    }

    fn poll(&self, task: &Task) -> ControlFlow<()> {
        let TwoPhase { control, stopped, shortlist, .. } = self.search;
        let insists = || task.sweep.insists && shortlist.shortest().is_none();
        if control.stopped() && (control.is_cancelled() || !insists()) {
            stopped.store(true, Relaxed);
            return Break(());
        }
        if (task.is_needed)() { Continue(()) } else { Break(()) }
    }
}
