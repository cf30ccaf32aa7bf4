//! One round of iterative deepening: the words of exactly one length.
//!
//! A look-up waits for memory far longer than it computes. So the search goes down with a few
//! dozen positions at a time, and reads a table for all their children in one tight loop, in which
//! the processor overlaps the waits. Words are still met in the order of their moves, so the first
//! is the same whatever the tables and the threads.

use std::ops::{ControlFlow, Range};

use gambol_base::schedule::{self, Queue};
use gambol_base::{Control, say};

use super::layout::Spot;
use super::plan::MAX_LOOK_UPS;
use super::pruning::PruningTable;
use super::puzzle::Puzzle;
use crate::group::canonical::CanonicalSequences;
use crate::group::permutation::Permutation;

/// The positions whose children are looked up together.
const TOGETHER: usize = 48;
/// Threads share a round as at least this many beginnings of words.
const TASKS: usize = 1000;
/// A round of fewer look-ups is over before another thread would have started.
const PARALLEL_FROM: u64 = 50_000;
/// The look-ups between two readings of the clock.
const POLL: u64 = 20_000;

/// A move that may be worth making.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// Its position in the level above.
    parent: u16,
    run: u16,
    step: u8,
    /// What the rest of the word must cost.
    left: u8,
}

#[derive(Clone, Copy)]
struct Node {
    branch: Branch,
    spots: [Spot; MAX_LOOK_UPS],
}

/// What a round found, with the moves by their numbers.
#[derive(Default)]
pub(super) struct Harvest {
    pub(super) words: Vec<Vec<u8>>,
    pub(super) look_ups: u64,
    pub(super) stopped: bool,
}

pub(super) struct Round<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) sequences: &'a CanonicalSequences,
    pub(super) tables: &'a [PruningTable],
    pub(super) start: &'a Permutation,
    pub(super) length: u8,
    pub(super) all: bool,
    pub(super) control: &'a Control,
}

/// The beginning of some words.
#[derive(Clone, Default)]
struct Task {
    word: Vec<u8>,
    run: u16,
    left: u8,
}

impl Round<'_> {
    /// `expected` is a guess at the number of look-ups.
    pub(super) fn run(&self, expected: u64) -> Harvest {
        let tasks = self.tasks(if expected < PARALLEL_FROM { 1 } else { TASKS });
        let what = say!(
            "cube-trying-words",
            length = self.puzzle.set.metric().counted(self.length.into())
        );
        let harvests = schedule::in_order(tasks.len(), self.control, |queue| {
            let mut walker = Walker::new(self, &tasks, queue);
            while walker.next_task() {
                if walker.harvest.look_ups >= 25 * POLL {
                    walker.queue.report(&what);
                }
            }
            walker.harvest
        });
        let mut total = Harvest::default();
        for harvest in harvests {
            total.words.extend(harvest.words);
            total.look_ups += harvest.look_ups;
            total.stopped |= harvest.stopped;
        }
        total.words.sort_unstable();
        if !self.all {
            total.words.truncate(1);
        }
        total
    }

    fn tasks(&self, wanted: usize) -> Vec<Task> {
        let mut tasks = vec![Task { left: self.length, ..Task::default() }];
        while tasks.len() < wanted && tasks.iter().any(|task| task.left > 0) {
            let mut longer = Vec::new();
            for task in tasks {
                let affordable =
                    self.sequences.after(task.run).iter().filter(|next| next.cost <= task.left);
                longer.extend(affordable.map(|next| Task {
                    word: [&task.word[..], &[next.step]].concat(),
                    run: next.run,
                    left: task.left - next.cost,
                }));
                longer.extend((task.left == 0).then_some(task));
            }
            tasks = longer;
        }
        tasks
    }
}

/// One thread's search.
struct Walker<'a, 'q> {
    round: &'a Round<'a>,
    tasks: &'a [Task],
    queue: &'a mut Queue<'q>,
    tables: Vec<&'a PruningTable>,
    start: [Spot; MAX_LOOK_UPS],
    task: usize,
    /// For each number of moves past the task's, the children of the positions being tried above.
    levels: Vec<Vec<Node>>,
    branches: Vec<Branch>,
    entries: Vec<usize>,
    bytes: Vec<u8>,
    poll_at: u64,
    harvest: Harvest,
}

impl<'a, 'q> Walker<'a, 'q> {
    fn new(round: &'a Round<'a>, tasks: &'a [Task], queue: &'a mut Queue<'q>) -> Self {
        let (mut tables, mut start) = (Vec::new(), [Spot::default(); MAX_LOOK_UPS]);
        for table in round.tables {
            for &conjugation in &table.conjugations {
                start[tables.len()] = table.layout.spot(round.start, conjugation);
                tables.push(table);
            }
        }
        Self {
            round,
            tasks,
            queue,
            tables,
            start,
            task: 0,
            levels: vec![Vec::new(); usize::from(round.length) + 1],
            branches: Vec::new(),
            entries: Vec::new(),
            bytes: Vec::new(),
            poll_at: POLL,
            harvest: Harvest::default(),
        }
    }

    /// Searches one more task, if there is one.
    fn next_task(&mut self) -> bool {
        let Some(taken) = self.queue.take(1).filter(|_| !self.harvest.stopped) else {
            return false;
        };
        self.task = taken.start;
        let Task { word, run, left } = &self.tasks[self.task];
        let spots = word.iter().fold(self.start, |spots, &step| self.after(spots, step));
        if self.tables.iter().zip(spots).all(|(table, spot)| table.at(spot) <= *left) {
            let branch = Branch { run: *run, left: *left, ..Branch::default() };
            self.levels[0] = vec![Node { branch, spots }];
            let _ = self.descend(0);
        }
        true
    }

    fn after(&self, mut spots: [Spot; MAX_LOOK_UPS], step: u8) -> [Spot; MAX_LOOK_UPS] {
        for (table, spot) in self.tables.iter().zip(&mut spots) {
            *spot = table.layout.after(*spot, step);
        }
        spots
    }

    fn descend(&mut self, depth: usize) -> ControlFlow<()> {
        let mut at = 0;
        while at < self.levels[depth].len() {
            let ahead = self.levels[depth][at..].iter().take(TOGETHER);
            let count = ahead.take_while(|node| node.branch.left > 0).count();
            if count == 0 {
                self.try_word(depth, at)?;
            } else {
                self.expand(depth, at..at + count);
                self.poll()?;
                self.descend(depth + 1)?;
            }
            at += count.max(1);
        }
        ControlFlow::Continue(())
    }

    /// Fills the next level with those children of some positions that no table rules out.
    fn expand(&mut self, depth: usize, parents: Range<usize>) {
        let mut children = std::mem::take(&mut self.levels[depth + 1]);
        let level = &self.levels[depth];
        self.branches.clear();
        for parent in parents {
            let Branch { run, left, .. } = level[parent].branch;
            let affordable =
                self.round.sequences.after(run).iter().filter(|next| next.cost <= left);
            self.branches.extend(affordable.map(|next| Branch {
                parent: parent as u16,
                run: next.run,
                step: next.step,
                left: left - next.cost,
            }));
        }
        self.harvest.look_ups += self.branches.len() as u64;
        for (at, table) in self.tables.iter().enumerate() {
            let (layout, bytes) = (&table.layout, table.bytes());
            self.entries.clear();
            self.entries.extend(self.branches.iter().map(|branch| {
                layout.entry_after(level[usize::from(branch.parent)].spots[at], branch.step)
            }));
            self.bytes.clear();
            self.bytes.extend(self.entries.iter().map(|entry| bytes[entry / 2]));
            // Keeping a branch is a coin toss, so it is done without a jump.
            let (branches, mut kept) = (&mut self.branches[..], 0);
            for (at, (&entry, &byte)) in self.entries.iter().zip(&self.bytes).enumerate() {
                let branch = branches[at];
                branches[kept] = branch;
                kept += usize::from(PruningTable::read(byte, entry) <= branch.left);
            }
            self.branches.truncate(kept);
        }
        children.clear();
        children.extend(self.branches.iter().map(|&branch| Node {
            branch,
            spots: self.after(level[usize::from(branch.parent)].spots, branch.step),
        }));
        self.levels[depth + 1] = children;
    }

    fn poll(&mut self) -> ControlFlow<()> {
        if self.harvest.look_ups >= self.poll_at {
            self.poll_at = self.harvest.look_ups + POLL;
            self.harvest.stopped = self.round.control.stopped();
        }
        if self.harvest.stopped || !self.queue.is_needed(self.task) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// The tables see only part of the cube, so a word that passes them all is tried on the whole.
    fn try_word(&mut self, depth: usize, mut at: usize) -> ControlFlow<()> {
        let mut word = self.tasks[self.task].word.clone();
        let given = word.len();
        for level in self.levels[..=depth].iter().skip(1).rev() {
            word.push(level[at].branch.step);
            at = level[at].branch.parent.into();
        }
        word[given..].reverse();
        // It takes as long as several look-ups, and so counts towards better tables.
        self.harvest.look_ups += 8;
        if self.round.puzzle.solves(self.round.start, &word) {
            self.harvest.words.push(word);
            if !self.round.all {
                self.queue.end_at(self.task);
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}
