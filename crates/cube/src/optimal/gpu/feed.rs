//! The tasks of a depth as a stream of leads, from which batches of any size are cut.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use super::dispatch::{Run, Staged};
use super::resident::{FRAMES, RUNS, Resident};
use crate::group::bits::members;
use crate::optimal::depth::Depth;
use crate::optimal::frame::Frame;
use crate::optimal::kernel::{Job, Kernel, Processor};
use crate::optimal::prefixes::Prefixes;
use crate::optimal::pruning::{Carry, Checked, PruningTable};

pub(super) struct Feed<'a> {
    depth: &'a Depth<'a>,
    resident: &'a Resident,
    processor: Processor,
    prefixes: Prefixes<'a>,
    /// The tasks that are still needed, and are not begun.
    tasks: Range<u64>,
    /// What is left of those that are begun.
    waiting: VecDeque<Run>,
}

impl<'a> Feed<'a> {
    pub(super) fn new(depth: &'a Depth<'a>, resident: &'a Resident, processor: Processor) -> Self {
        let prefixes = depth.prefixes(resident.sectors.len() as u8 - 1);
        let tasks = 0..prefixes.count();
        Self { depth, resident, processor, prefixes, tasks, waiting: VecDeque::new() }
    }

    /// The share of the tasks that are begun.
    pub(super) fn fraction(&self) -> f64 {
        self.tasks.start as f64 / self.prefixes.count() as f64
    }

    pub(super) fn is_needed(&self, run: &Run) -> bool {
        run.staged.task < self.tasks.end
    }

    /// Says that this task and all later ones are not needed.
    pub(super) fn end_at(&mut self, task: u64) {
        self.tasks.end = self.tasks.end.min(task);
    }

    /// The next runs, with up to so many leads together. There are none at the end.
    pub(super) fn take(&mut self, mut leads: usize) -> Vec<Run> {
        let (mut runs, mut frames) = (Vec::<Run>::new(), 0);
        while leads > 0 && frames < FRAMES && runs.len() < RUNS {
            let Some(mut run) = self.next() else { break };
            if run.leads.len() > leads {
                let cut = run.leads.start + leads as u32;
                self.waiting.push_front(Run { leads: cut..run.leads.end, ..run.clone() });
                run.leads.end = cut;
            }
            leads -= run.leads.len();
            frames +=
                usize::from(runs.last().is_none_or(|it| !Rc::ptr_eq(&it.staged, &run.staged)));
            runs.push(run);
        }
        runs
    }

    /// Takes back the latest runs, to give them out again.
    pub(super) fn put_back(&mut self, runs: Vec<Run>) {
        runs.into_iter().rev().for_each(|run| self.waiting.push_front(run));
    }

    fn next(&mut self) -> Option<Run> {
        while self.waiting.is_empty() {
            let task = self.tasks.next()?;
            let Some((prefix, next)) = self.prefixes.get(task) else { continue };
            for frame in self.depth.frames(&prefix, next) {
                let words = self.processor.run(Encoding(self.depth.table, &frame));
                let staged = Rc::new(Staged { task, frame, words });
                let sectors = &self.resident.sectors[usize::from(staged.frame.frontier)];
                let sectors = members(staged.frame.turns).map(|turn| sectors[turn].clone());
                let runs = sectors.map(|leads| Run { staged: staged.clone(), leads });
                self.waiting.extend(runs.filter(|run| !run.leads.is_empty()));
            }
        }
        self.waiting.pop_front().filter(|run| self.is_needed(run))
    }
}

/// Writes a frame as the shaders read it.
struct Encoding<'a>(&'a PruningTable<'a>, &'a Frame);

impl Job for Encoding<'_> {
    type Output = Vec<[u32; 2]>;

    fn run(self, kernel: impl Kernel) -> Self::Output {
        let (Self(table, frame), mut carry) = (self, Carry::default());
        carry.set(kernel, table, &frame.cubes[1]);
        let cosets = table.cosets(kernel, &frame.cubes[0]).map(Checked::words);
        cosets.into_iter().chain([[frame.left.into(), 0]]).chain(carry.words()).collect()
    }
}
