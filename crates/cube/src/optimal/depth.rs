//! One depth of the search, as independent tasks, and their search on all threads.
//!
//! Threads take tasks in order. The answer is the alphabetically first solution of the first task
//! that has any, which does not depend on who took what.

use std::iter::Sum;
use std::ops::AddAssign;

use gambol_base::schedule::{self, Queue};
use gambol_base::{Control, Sentence, say};

use super::expander::{Expander, Root};
use super::frame::Frame;
use super::kernel::{self, Job, Kernel, Processor};
use super::prefixes::Prefixes;
use super::pruning::PruningTable;
use super::ranking::Ranking;
use super::reader::Work;
use super::sieve::Sieve;
use super::size;
use crate::group::canonical::{ALL_TURNS, Turns};
use crate::model::cubies::Cubies;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;

/// The nodes that a thread takes at a time, where there is no sieve.
const ROOTS: usize = 512;

/// A depth with more tasks takes many minutes, and their order would take too much memory.
const MOST_RANKED: u64 = 1 << 17;

/// What a depth held.
#[derive(Debug, Default)]
pub(super) struct Found {
    /// The solutions, each with the number of its task.
    pub solutions: Vec<(u64, Vec<Turn>)>,
    pub work: Work,
    pub stopped: bool,
}

impl AddAssign for Found {
    fn add_assign(&mut self, more: Self) {
        self.solutions.extend(more.solutions);
        self.work += more.work;
        self.stopped |= more.stopped;
    }
}

impl Sum for Found {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut whole = Self::default();
        parts.for_each(|part| whole += part);
        whole
    }
}

/// The search of one depth.
pub(super) struct Depth<'a> {
    pub cube: &'a Cubies,
    pub symmetries: &'a [Symmetry],
    /// The length of the solutions.
    pub length: u8,
    /// Whether to go on after the first task with a solution.
    pub all: bool,
    pub table: &'a PruningTable<'a>,
    pub control: &'a Control,
}

impl Depth<'_> {
    /// How much of a solution comes before the table can rule anything out.
    pub(super) fn blind(&self) -> u8 {
        self.length.saturating_sub(self.table.layout.size.top() + 1)
    }

    /// The prefixes that leave a frontier of at most this length.
    pub(super) fn prefixes(&self, frontier: u8) -> Prefixes<'_> {
        let length = self.blind().saturating_sub(frontier);
        Prefixes::new(self.table.layout.size.metric, length, self.symmetries)
    }

    /// Prefixes whose frontiers stay in the cache, and which take a few milliseconds each.
    pub(super) fn short_tasks(&self) -> Prefixes<'_> {
        let frontier = self.table.layout.size.frontier(4);
        // One whole task would leave the other threads idle.
        self.prefixes(frontier - u8::from(self.blind() == frontier))
    }

    /// The tasks for the processor, with the likeliest first where any one solution will do.
    fn tasks(&self, processor: Processor) -> Prefixes<'_> {
        let &Self { cube, table, control, .. } = self;
        let (prefixes, metric) = (self.short_tasks(), table.layout.size.metric);
        if self.all || self.length <= size::near(metric) || prefixes.count() > MOST_RANKED {
            return prefixes;
        }
        let order = processor.run(Ranking { cube, prefixes: &prefixes, table, control });
        // A ranking that was stopped lacks some of the prefixes.
        if control.stopped() { prefixes } else { prefixes.in_order(order) }
    }

    pub(super) fn frames(&self, prefix: &[Turn], next: Turns) -> [Frame; 3] {
        let cube = self.cube.after(prefix);
        let length = self.table.layout.size.metric.length(prefix) as u8;
        let (left, frontier) = (self.length - length, self.blind() - length);
        [0, 1, 2].map(|axis| Frame::new(&cube, prefix, next, axis, left, frontier))
    }

    /// For the progress bar.
    pub(super) fn what(&self) -> Sentence {
        let metric = self.table.layout.size.metric;
        say!("cube-trying-depth", length = metric.counted(self.length.into()), n = self.length)
    }

    pub(super) fn search(&self, processor: Processor) -> Found {
        if self.blind() == 0 {
            self.search_below(&[(kernel::pair(self.cube), ALL_TURNS, self.length)], processor)
        } else {
            processor.run(Sifting(self, &self.tasks(processor)))
        }
    }

    /// Every solution of some nodes that need no sieve, each with the number of its node.
    pub(super) fn search_below(&self, roots: &[Root], processor: Processor) -> Found {
        if roots.is_empty() { Found::default() } else { processor.run(Below(self, roots)) }
    }

    /// Searches tasks until none is left.
    fn work(
        &self,
        sieve: &mut Sieve<'_, impl Kernel>,
        prefixes: &Prefixes<'_>,
        queue: &mut Queue,
    ) -> Found {
        let (what, mut found) = (self.what(), Found::default());
        while let Some(task) = queue.take(1).map(|taken| taken.start) {
            let Some((prefix, next)) = prefixes.get(task as u64) else { continue };
            queue.report(&what);
            let stop = || !queue.is_needed(task) || self.control.stopped();
            let mut solutions = Vec::new();
            let search = |frame| sieve.search(frame, &mut solutions, &stop);
            let ended = self.frames(&prefix, next).iter().try_for_each(search);
            if !self.all && !solutions.is_empty() {
                queue.end_at(task + 1);
            }
            found.solutions.extend(solutions.into_iter().map(|word| (task as u64, word)));
            if ended.is_err() {
                found.stopped = queue.is_needed(task);
                break;
            }
        }
        found.work = sieve.work();
        found
    }
}

struct Sifting<'a>(&'a Depth<'a>, &'a Prefixes<'a>);

impl Job for Sifting<'_> {
    type Output = Found;

    fn run(self, kernel: impl Kernel) -> Found {
        let Self(depth, prefixes) = self;
        // More tasks than a machine word can number would take years.
        let Ok(count) = usize::try_from(prefixes.count()) else {
            return Found { stopped: true, ..Found::default() };
        };
        let work =
            |queue: &mut Queue| depth.work(&mut Sieve::new(kernel, depth.table), prefixes, queue);
        schedule::in_order(count, depth.control, work).into_iter().sum()
    }
}

struct Below<'a>(&'a Depth<'a>, &'a [Root]);

impl Job for Below<'_> {
    type Output = Found;

    fn run(self, kernel: impl Kernel) -> Found {
        let Self(&Depth { table, control, .. }, roots) = self;
        let runs: Vec<&[Root]> = roots.chunks(ROOTS).collect();
        let work = |queue: &mut Queue| {
            let (mut expander, mut stopped) = (Expander::new(kernel, table), false);
            while !stopped && let Some(taken) = queue.take(1) {
                let (first, roots) = ((taken.start * ROOTS) as u32, runs[taken.start]);
                stopped = expander.search(first, roots, &|| control.stopped()).is_err();
            }
            let solutions = expander.solutions.into_iter().map(|(root, word)| (root.into(), word));
            Found { solutions: solutions.collect(), work: expander.reader.work, stopped }
        };
        schedule::in_order(runs.len(), control, work).into_iter().sum()
    }
}
