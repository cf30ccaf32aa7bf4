//! A shortest solution in face turns, by iterative deepening over one large table.
//!
//! `docs/optimal.md` explains the search and its words.

mod ball;
mod build;
mod classes;
mod depth;
mod kernel;
mod node;
mod size;
mod sweep;
mod table;
mod tasks;
#[cfg(test)]
mod tests;
mod view;
mod word;

use std::sync::Arc;
use std::time::Instant;

use super::outcome::Outcome;
use super::pieces::Pieces;
use super::symmetry::Symmetry;
use super::turn::Turn;
use crate::store::{Spec, Table, memory};
use crate::{Control, Error};
use depth::Depth;
use kernel::{Packed, Processor};
pub(crate) use size::PREFIX;
use size::{STARTER, Size};
use table::{Layout, Lookup};

/// No position needs more face turns than this.
const DIAMETER: u8 = 20;
/// The starter searches this depth sooner than a large table is loaded, and the next sooner than
/// one is built.
const STARTER_DEPTH: u8 = 14;
/// Up to this depth tasks go in alphabetical order, so that the answer is the same whichever table
/// was at hand.
const ALPHABETICAL_DEPTH: u8 = 16;

/// The tables that `solve` uses within `memory`.
pub(crate) fn tables(memory: Option<u64>) -> Result<Vec<Spec>, Error> {
    Ok(sizes(memory)?.into_iter().map(Size::spec).collect())
}

/// Loads or builds those tables, unless it is stopped.
pub(crate) fn prepare(memory: Option<u64>, control: &Control) -> Result<(), Error> {
    sizes(memory)?.into_iter().try_for_each(|size| fetch(size, control).map(drop))
}

fn sizes(memory: Option<u64>) -> Result<Vec<Size>, Error> {
    let mut sizes = vec![STARTER, Size::within(memory)?];
    sizes.dedup();
    Ok(sizes)
}

fn fetch(size: Size, control: &Control) -> Result<Option<Arc<Table>>, Error> {
    let spec = size.spec();
    control.store().table(&spec, control, |bytes, control| {
        if size != STARTER {
            let seconds = size.seconds.div_ceil(control.threads() as u32);
            let time = match seconds {
                0..=1 => "a second".to_owned(),
                2..120 => format!("{seconds} seconds"),
                _ => format!("{} minutes", seconds.div_ceil(60)),
            };
            control.notice(&format!(
                "Building a table of {} in {}, once. It takes about {time}; --memory chooses another size.",
                memory::display(spec.bytes as u64),
                control.store().folder().display(),
            ));
        }
        build::build(size, bytes, control)
    })
}

/// A shortest solution of a solvable cube, or `all` of them, if it has at most `max_length` turns.
pub(crate) fn solve(
    cube: &Pieces,
    max_length: Option<u8>,
    all: bool,
    memory: Option<u64>,
    control: &Control,
) -> Result<Outcome, Error> {
    let (size, store) = (Size::within(memory)?, control.store());
    let spec = size.spec();
    let starter_depth = match (store.in_memory(&spec), store.on_disk(&spec)) {
        (Some(_), _) => 0,
        (None, true) => STARTER_DEPTH,
        (None, false) => STARTER_DEPTH + 1,
    };
    let mut search = Search::new(cube, all, Processor::best());
    let max_length = max_length.unwrap_or(DIAMETER).min(DIAMETER);
    for (size, deepest) in [(STARTER, starter_depth.min(max_length)), (size, max_length)] {
        if search.is_over(deepest) {
            continue;
        }
        match fetch(size, control)? {
            Some(table) => search.deepen(Lookup::new(&Layout::new(size), table.bytes()), deepest, control),
            None => search.outcome.stopped = true,
        }
    }
    Ok(search.outcome)
}

/// The search of one cube, depth after depth.
struct Search {
    cube: Pieces,
    all: bool,
    processor: Processor,
    symmetries: Vec<Symmetry>,
    /// The tasks of the last depth.
    tasks: Vec<tasks::Task>,
    outcome: Outcome,
}

impl Search {
    fn new(cube: &Pieces, all: bool, processor: Processor) -> Self {
        let outcome = if *cube == Pieces::SOLVED {
            Outcome { solutions: vec![Vec::new()], ..Outcome::default() }
        } else {
            Outcome { lower_bound: 1, ..Outcome::default() }
        };
        Self { cube: *cube, all, processor, symmetries: tasks::symmetries(cube), tasks: Vec::new(), outcome }
    }

    fn is_over(&self, deepest: u8) -> bool {
        let Outcome { solutions, lower_bound, stopped } = &self.outcome;
        *stopped || !solutions.is_empty() || *lower_bound > deepest
    }

    fn deepen(&mut self, table: Lookup<'_>, deepest: u8, control: &Control) {
        while !self.is_over(deepest) {
            let (depth, began) = (self.outcome.lower_bound, Instant::now());
            // The table rules out nothing this far from the end, so a prefix loses nothing.
            let prefix = depth.saturating_sub(table.layout.size.top() + 2).min(tasks::LONGEST_PREFIX);
            if depth > ALPHABETICAL_DEPTH && self.tasks[0].prefix().len() == prefix.into() {
                tasks::rank(&mut self.tasks);
            } else {
                self.tasks = tasks::tasks(prefix, &self.symmetries);
            }
            let cubes = Packed::pair(&self.cube);
            let found = Depth { cubes, depth, tasks: &self.tasks, all: self.all, table, control }
                .search(self.processor);
            control.searched(found.nodes.iter().sum(), found.reads, began.elapsed());
            for (task, nodes) in self.tasks.iter_mut().zip(found.nodes) {
                task.nodes = nodes;
            }
            self.outcome = Outcome {
                lower_bound: depth + u8::from(found.solutions.is_empty() && !found.stopped),
                solutions: self.answers(&found.solutions),
                stopped: found.stopped,
            };
        }
    }

    /// The solutions to report, in alphabetical order, from those that the tasks found.
    fn answers(&self, found: &[(usize, Vec<Turn>)]) -> Vec<Vec<Turn>> {
        let first = found.iter().map(|&(task, _)| task).min();
        let wanted = found.iter().filter(|&&(task, _)| self.all || Some(task) == first);
        let mut solutions: Vec<_> = wanted
            .flat_map(|(_, word)| self.symmetries.iter().map(|&symmetry| word::image(word, symmetry)))
            .collect();
        solutions.sort_unstable();
        solutions.dedup();
        solutions.truncate(if self.all { usize::MAX } else { 1 });
        solutions
    }
}
