//! One thread's search of the words that begin in one way.
//!
//! A look-up waits for memory far longer than it computes. So the search goes down with a few
//! dozen positions at a time, and reads a table for all their children in one tight loop, in which
//! the processor overlaps the waits. Words are still met in the order of their moves, so the first
//! is the same whatever the tables and the threads.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::Ordering::Relaxed;

use gambol_base::Control;
use gambol_base::schedule::Queue;

use super::layout::Spot;
use super::plan::MAX_LOOK_UPS;
use super::pruning::PruningTable;
use super::root::Root;
use crate::group::canonical::CanonicalSequences;

/// The positions whose children are looked up together.
const TOGETHER: usize = 48;
/// The look-ups between two readings of the clock.
const POLL: u64 = 20_000;
/// The look-ups that take as long as trying a word, which so counts towards better tables.
const TRIAL: u64 = 8;
/// The most words that a thread holds: about a megabyte.
pub(super) const HELD: usize = if cfg!(test) { 64 } else { 1 << 14 };

/// A question about a route's word.
pub(super) type Test<'a> = &'a (dyn Fn(usize, &[u8]) -> bool + Sync);

/// The beginning of some words.
#[derive(Clone, Default)]
pub(super) struct Task {
    pub(super) word: Vec<u8>,
    pub(super) run: u16,
    pub(super) left: u8,
}

/// A word, with its moves by their numbers on the cube as it is held.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Found {
    pub(super) word: Vec<u8>,
    pub(super) route: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Done,
    /// It has too many words, and must be searched in parts.
    Full,
    /// An earlier task has made it needless.
    Dropped,
    Stopped,
}

/// What a task held.
pub(super) struct Walk {
    pub(super) task: usize,
    pub(super) words: Vec<Found>,
    pub(super) ending: Ending,
}

/// A move that may be worth making.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// Its position in the level above.
    parent: u16,
    run: u16,
    /// As the finder calls it.
    step: u8,
    /// What the rest of the word must cost.
    left: u8,
}

#[derive(Clone, Copy)]
struct Node {
    branch: Branch,
    spots: [Spot; MAX_LOOK_UPS],
}

/// The search of one task from one root.
struct Part<'a, 'q> {
    root: &'a Root,
    task: &'a Task,
    number: usize,
    queue: &'a Queue<'q>,
}

pub(super) struct Walker<'a> {
    sequences: &'a CanonicalSequences,
    all: bool,
    keeps: Test<'a>,
    pads: Option<Test<'a>>,
    control: &'a Control,
    tables: Vec<&'a PruningTable>,
    /// For each number of moves past the task's, the children of the positions being tried above.
    levels: Vec<Vec<Node>>,
    branches: Vec<Branch>,
    entries: Vec<usize>,
    bytes: Vec<u8>,
    words: Vec<Found>,
    pub(super) look_ups: u64,
    poll_at: u64,
}

impl<'a> Walker<'a> {
    pub(super) fn new(
        sequences: &'a CanonicalSequences,
        all: bool,
        keeps: Test<'a>,
        pads: Option<Test<'a>>,
        control: &'a Control,
    ) -> Self {
        Self {
            sequences,
            all,
            keeps,
            pads,
            control,
            tables: Vec::new(),
            levels: Vec::new(),
            branches: Vec::with_capacity(256),
            entries: Vec::with_capacity(256),
            bytes: Vec::with_capacity(256),
            words: Vec::new(),
            look_ups: 0,
            poll_at: POLL,
        }
    }

    /// Searches a task from each root.
    pub(super) fn walk(
        &mut self,
        roots: &[&'a Root],
        task: &Task,
        number: usize,
        queue: &Queue<'_>,
    ) -> Walk {
        self.levels.resize_with(self.levels.len().max(usize::from(task.left) + 1), Vec::new);
        let ending = roots.iter().try_for_each(|&root| {
            self.tables.clear();
            self.tables.extend(root.look_ups().map(|(table, _)| table));
            let steps = task.word.iter().map(|&step| root.naming.onward[usize::from(step)]);
            let spots = steps.fold(root.spots, |spots, step| self.after(spots, step));
            if self.tables.iter().zip(spots).any(|(table, spot)| table.at(spot) > task.left)
                || self.pads.is_some_and(|pads| task.left > 0 && pads(root.route, &task.word))
            {
                return ControlFlow::Continue(());
            }
            let branch = Branch { run: task.run, left: task.left, ..Branch::default() };
            self.levels[0].clear();
            self.levels[0].push(Node { branch, spots });
            let before = self.look_ups;
            let flow = self.descend(&Part { root, task, number, queue }, 0);
            root.look_ups.fetch_add(self.look_ups - before, Relaxed);
            flow
        });
        let ending = ending.break_value().unwrap_or(Ending::Done);
        Walk { task: number, words: std::mem::take(&mut self.words), ending }
    }

    fn after(&self, mut spots: [Spot; MAX_LOOK_UPS], step: u8) -> [Spot; MAX_LOOK_UPS] {
        for (table, spot) in self.tables.iter().zip(&mut spots) {
            *spot = table.layout.after(*spot, step);
        }
        spots
    }

    fn descend(&mut self, part: &Part, depth: usize) -> ControlFlow<Ending> {
        let mut at = 0;
        while at < self.levels[depth].len() {
            let ahead = self.levels[depth][at..].iter().take(TOGETHER);
            let count = ahead.take_while(|node| node.branch.left > 0).count();
            if count == 0 {
                self.try_word(part, depth, at)?;
            } else {
                self.expand(part.root, depth, at..at + count);
                if let Some(pads) = self.pads {
                    self.drop_padded(part, depth + 1, pads);
                }
                self.poll(part)?;
                self.descend(part, depth + 1)?;
            }
            at += count.max(1);
        }
        ControlFlow::Continue(())
    }

    /// Fills the next level with those children of some positions that no table rules out.
    fn expand(&mut self, root: &Root, depth: usize, parents: Range<usize>) {
        let mut children = std::mem::take(&mut self.levels[depth + 1]);
        let level = &self.levels[depth];
        self.branches.clear();
        for parent in parents {
            let Branch { run, left, .. } = level[parent].branch;
            let affordable = self.sequences.after(run).iter().filter(|next| next.cost <= left);
            self.branches.extend(affordable.map(|next| Branch {
                parent: parent as u16,
                run: next.run,
                step: root.naming.onward[usize::from(next.step)],
                left: left - next.cost,
            }));
        }
        self.look_ups += self.branches.len() as u64;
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

    /// Where few pieces count, most moves touch none, and nearly all words would be padding.
    /// The test is slow, so it is kept for moves that no table can see.
    fn drop_padded(&mut self, part: &Part, depth: usize, pads: Test) {
        let mut kept = 0;
        for at in 0..self.levels[depth].len() {
            let node = self.levels[depth][at];
            let before = self.levels[depth - 1][usize::from(node.branch.parent)].spots;
            let is_idle = node.spots.iter().zip(before).all(|(spot, it)| spot.has_entry_of(it));
            let is_padded = is_idle && node.branch.left > 0 && {
                self.look_ups += TRIAL;
                let mut word = self.word(part, depth, at);
                part.root.naming.take_back(&mut word);
                pads(part.root.route, &word)
            };
            self.levels[depth][kept] = node;
            kept += usize::from(!is_padded);
        }
        self.levels[depth].truncate(kept);
    }

    fn poll(&mut self, part: &Part) -> ControlFlow<Ending> {
        if self.look_ups >= self.poll_at {
            self.poll_at = self.look_ups + POLL;
            if self.control.stopped() {
                return ControlFlow::Break(Ending::Stopped);
            }
        }
        if !part.queue.is_needed(part.number) {
            return ControlFlow::Break(Ending::Dropped);
        }
        ControlFlow::Continue(())
    }

    /// The moves that lead to a position, as the finder calls them.
    fn word(&self, part: &Part, depth: usize, mut at: usize) -> Vec<u8> {
        let Part { root, task, .. } = part;
        let mut word = Vec::with_capacity(task.word.len() + depth);
        word.extend(task.word.iter().map(|&step| root.naming.onward[usize::from(step)]));
        for level in self.levels[..=depth].iter().skip(1).rev() {
            word.push(level[at].branch.step);
            at = level[at].branch.parent.into();
        }
        word[task.word.len()..].reverse();
        word
    }

    /// The tables see only part of the cube, so a word that passes them all is tried on the whole.
    fn try_word(&mut self, part: &Part, depth: usize, at: usize) -> ControlFlow<Ending> {
        let Part { root, task, .. } = part;
        let mut word = self.word(part, depth, at);
        self.look_ups += TRIAL;
        if !root.finder.puzzle.solves(&root.start, &word) {
            return ControlFlow::Continue(());
        }
        root.naming.take_back(&mut word);
        if (self.keeps)(root.route, &word) {
            self.words.push(Found { word, route: root.route });
            if !self.all {
                return ControlFlow::Break(Ending::Done);
            }
            if self.words.len() > HELD && task.left > 0 {
                return ControlFlow::Break(Ending::Full);
            }
        }
        ControlFlow::Continue(())
    }
}
