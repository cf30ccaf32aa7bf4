//! Iterative deepening: no depth is tried until the one before it is proven empty.

use gambol_base::{Control, Error};

use super::depth::Depth;
use super::engine::Engine;
use super::pruning::PruningTable;
use super::size::Size;
use super::{path, prefixes, scout};
use crate::model::cubies::{Cubies, is_odd};
use crate::model::metric::Metric;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;
use crate::outcome::Findings;

/// The search of one cube, depth after depth.
pub(super) struct Deepening {
    cube: Cubies,
    all: bool,
    pub engine: Engine,
    symmetries: Vec<Symmetry>,
    /// From one possible length to the next. A quarter turn changes the parity of the corners.
    step: u8,
    /// The table of the last depth, and how often it was read.
    last: Option<(Size, u64)>,
    pub findings: Findings,
}

impl Deepening {
    pub(super) fn new(cube: &Cubies, metric: Metric, all: bool, engine: Engine) -> Self {
        let step = 1 + u8::from(metric == Metric::Qtm);
        let findings = if *cube == Cubies::SOLVED {
            Findings { solutions: vec![Vec::new()], ..Findings::default() }
        } else {
            let lower_bound = if is_odd(&cube.corners) { 1 } else { step };
            Findings { lower_bound, ..Findings::default() }
        };
        let symmetries = prefixes::symmetries(cube);
        Self { cube: *cube, all, engine, symmetries, step, last: None, findings }
    }

    pub(super) fn is_over(&self, deepest: u8) -> bool {
        let Findings { solutions, lower_bound, stopped } = &self.findings;
        *stopped || !solutions.is_empty() || *lower_bound > deepest
    }

    /// Searches on until there is a solution, a stop, or a proof that `deepest` is too short.
    pub(super) fn deepen(
        &mut self,
        table: &PruningTable<'_>,
        deepest: u8,
        control: &Control,
    ) -> Result<(), Error> {
        while !self.is_over(deepest) {
            self.findings = self.search(self.findings.lower_bound, table, control)?;
        }
        Ok(())
    }

    /// The reads of the last depth with this table. If another was at hand then, the depth is
    /// searched again, so that the count does not depend on what was cached.
    pub(super) fn last_reads(
        &mut self,
        table: &PruningTable<'_>,
        control: &Control,
    ) -> Result<u64, Error> {
        if self.last.is_none_or(|(size, _)| size != table.layout.size) {
            self.search(self.findings.lower_bound - self.step, table, control)?;
        }
        Ok(self.last.map_or(0, |(_, reads)| reads))
    }

    /// A solution of the next length, if the scout finds one. The last depth took so many `reads`.
    pub(super) fn scout(
        &self,
        table: &PruningTable<'_>,
        reads: u64,
        control: &Control,
    ) -> Option<Vec<Turn>> {
        let (Self { cube, symmetries, .. }, length) = (self, self.findings.lower_bound);
        let depth = Depth { cube, symmetries, length, all: false, table, control };
        // About a seventh of the depth, which is 13 times the last, or in quarter turns 90 times.
        let effort = reads * if self.step == 1 { 2 } else { 13 };
        let found = scout::search(&depth, effort, self.engine.processor());
        control.searched(length, found.work.nodes, found.work.reads);
        self.answers(&found.solutions).pop()
    }

    pub(super) fn search(
        &mut self,
        length: u8,
        table: &PruningTable<'_>,
        control: &Control,
    ) -> Result<Findings, Error> {
        let Self { cube, all, symmetries, .. } = &*self;
        let found =
            self.engine.search(&Depth { cube, symmetries, length, all: *all, table, control })?;
        control.searched(length, found.work.nodes, found.work.reads);
        self.last = Some((table.layout.size, found.work.reads));
        let is_empty = found.solutions.is_empty() && !found.stopped;
        Ok(Findings {
            lower_bound: length + if is_empty { self.step } else { 0 },
            solutions: self.answers(&found.solutions),
            stopped: found.stopped,
        })
    }

    /// The solutions to report, in alphabetical order, from those that the tasks found.
    fn answers(&self, found: &[(u64, Vec<Turn>)]) -> Vec<Vec<Turn>> {
        let first = found.iter().map(|&(task, _)| task).min();
        let wanted = found.iter().filter(|&&(task, _)| self.all || Some(task) == first);
        let mut solutions: Vec<_> = wanted
            .flat_map(|(_, word)| {
                self.symmetries.iter().map(|&symmetry| path::image(word, symmetry))
            })
            .collect();
        solutions.sort_unstable();
        solutions.dedup();
        solutions.truncate(if self.all { usize::MAX } else { 1 });
        solutions
    }
}
