//! A shortest solution in face turns or quarter turns, by iterative deepening over one large
//! pruning table, with the two-phase search and a scout to bring the bound from above.
//!
//! It is of the family of Rokicki's nxopt: two bits for a coset, read on three axes of the cube and
//! of its inverse. What is new is that the largest level is a sieve over a list, that hundreds of
//! reads are in flight at once, and that the table is packed. `docs/optimal.md` explains it.

mod ball;
mod build;
mod children;
mod classes;
mod coordinate;
mod deepening;
mod depth;
mod endings;
mod engine;
mod expander;
mod frame;
mod frontier;
#[cfg(feature = "gpu")]
mod gpu;
pub(crate) mod kernel;
mod odds;
mod packing;
mod path;
mod prefixes;
mod pruning;
mod ranking;
mod reader;
mod scout;
mod shelf;
mod sieve;
mod size;
#[cfg(test)]
mod tests;

use gambol_base::store::Spec;
use gambol_base::{Control, Error};

use crate::model::cube::Cube;
use crate::model::cubies::Cubies;
use crate::model::metric::Metric;
use crate::model::turn::Turn;
use crate::outcome::{Device, Findings, Options, Outcome, Unreachable};
use crate::two_phase::{self, DIAMETER};
use deepening::Deepening;
use engine::Engine;
use pruning::{Layout, PruningTable};
use shelf::Shelf;
use size::{Size, near};

/// No position needs more quarter turns than this.
const QUARTER_DIAMETER: u8 = 26;
/// The two-phase search's share of a time limit.
const TWO_PHASE_SHARE: f64 = 0.1;

/// Before each long depth, the two-phase search may expand a node for every so many reads of the
/// depth before. That is about a thirtieth of the time that the depth would take.
const READS_A_NODE: u64 = 8;

/// The tables that [`solve`] uses.
#[doc(hidden)]
pub fn tables(metric: Metric, options: &Options) -> Result<Vec<Spec>, Error> {
    Shelf::new(metric, options)?.specs()
}

/// Builds or loads the tables that [`solve`] uses. It returns `false` if `control` stops first.
pub fn prepare(metric: Metric, options: &Options, control: &Control) -> Result<bool, Error> {
    let _speaking = control.speak();
    let shelf = Shelf::new(metric, options)?;
    Ok(shelf.fetch(shelf.largest(), control)?.is_some()
        && shelf.fetch(shelf.starter(), control)?.is_some()
        && two_phase::prepare(&shelf.two_phase, control)?)
}

/// The name of the graphics adapter that [`solve`] uses on a device, which is opened if need be.
pub fn adapter(device: Device) -> Result<Option<String>, Error> {
    Ok(Engine::new(device)?.adapter().map(str::to_owned))
}

/// A shortest solution in [`Metric::Htm`] or [`Metric::Qtm`], or all of them. After a stop it has
/// the best that is known.
///
/// ```
/// # use gambol_base::Control;
/// # use gambol_cube::{Metric, Options, optimal};
/// let cube = "(1 6 7)".parse()?;
/// let outcome = optimal::solve(&cube, Metric::Htm, &Options::default(), &Control::new())?;
/// assert_eq!(outcome.solution().map(|alg| alg.len()), Some(9));
/// # Ok::<(), gambol_base::Error>(())
/// ```
pub fn solve(
    cube: &Cube,
    metric: Metric,
    options: &Options,
    control: &Control,
) -> Result<Outcome, Error> {
    let _speaking = control.speak();
    let (shelf, engine) = (Shelf::new(metric, options)?, Engine::new(options.device)?);
    if !cube.is_solvable() {
        return Ok(Outcome::Unreachable(Unreachable::Unsolvable));
    }
    let diameter = if metric == Metric::Qtm { QUARTER_DIAMETER } else { DIAMETER };
    let findings = Search {
        cube: cube.cubies(),
        metric,
        all: options.all,
        longest: options.max_length.unwrap_or(diameter).min(diameter),
        shelf,
        deepening: Deepening::new(&cube.cubies(), metric, options.all, engine),
        best: None,
    }
    .run(options.known_turns(cube), control)?;
    let is_done = findings.length(metric) <= findings.lower_bound.into()
        && !(options.all && findings.stopped);
    findings.outcome(cube, options.max_length.unwrap_or(u8::MAX), is_done)
}

/// The solutions of a solvable cube that have just this length, whether or not it has shorter ones.
pub(crate) fn of_length(
    cube: &Cubies,
    metric: Metric,
    length: u8,
    options: &Options,
    control: &Control,
) -> Result<Findings, Error> {
    let (shelf, engine) = (Shelf::new(metric, options)?, Engine::new(options.device)?);
    let mut deepening = Deepening::new(cube, metric, options.all, engine);
    if length == 0 {
        return Ok(deepening.findings);
    }
    if metric == Metric::Qtm && length % 2 != deepening.findings.lower_bound % 2 {
        return Ok(Findings::default());
    }
    let is_near = length < near(metric) && !shelf::is_loaded(shelf.largest(), control);
    let size = if is_near { shelf.starter() } else { shelf.in_time(control) };
    let bytes =
        if control.stopped() { None } else { shelf.fetch(size, &control.without_deadline())? };
    let Some(bytes) = bytes else { return Ok(Findings { stopped: true, ..Findings::default() }) };
    let layout = Layout::new(size);
    let mut found =
        deepening.search(length, &PruningTable::new(&layout, bytes.bytes()), control)?;
    // Where the two ends of a word meet, turns of one face are merged, which gives a shorter one again.
    found.solutions.retain(|turns| metric.length(turns) == u32::from(length));
    Ok(found)
}

/// The two bounds of one cube's distance, on their way to meet.
struct Search<'a> {
    cube: Cubies,
    metric: Metric,
    all: bool,
    /// The greatest length that is of interest.
    longest: u8,
    shelf: Shelf<'a>,
    /// From below.
    deepening: Deepening,
    /// From above.
    best: Option<Vec<Turn>>,
}

impl Search<'_> {
    fn run(mut self, known: Option<Vec<Turn>>, control: &Control) -> Result<Findings, Error> {
        let (starter, largest) = (self.shelf.starter(), self.shelf.largest());
        let first = if shelf::is_loaded(largest, control) { largest } else { starter };
        // The clock starts when there is a table to search with.
        if !self.is_over() {
            self.shelf.fetch(first, &control.without_deadline())?;
        }
        let control = &control.restarted();
        let until = near(self.metric) - u8::from(shelf::is_built(largest, control));
        self.deepen(first, until, control)?;
        self.offer(known);
        if let Some(left) = control.time_left().filter(|_| !self.is_over()) {
            let control = control.with_time(Some(TWO_PHASE_SHARE * left.as_secs_f64()))?;
            let found = two_phase::search(&self.cube, DIAMETER, &self.shelf.two_phase, &control)?;
            self.offer(found.solutions);
        }
        if !self.is_over() {
            self.deepen(self.shelf.in_time(control), u8::MAX, control)?;
        }
        let Findings { solutions, stopped, .. } = &self.deepening.findings;
        if *stopped && solutions.is_empty() {
            let found = two_phase::at_once(&self.cube, control)?;
            self.offer(found.solutions);
            let bound = &mut self.deepening.findings.lower_bound;
            *bound = found.lower_bound.max(*bound);
        }
        let mut findings = self.deepening.findings;
        if findings.solutions.is_empty() {
            findings.solutions.extend(self.best);
        }
        Ok(findings)
    }

    fn offer(&mut self, solutions: impl IntoIterator<Item = Vec<Turn>>) {
        let candidates = self.best.take().into_iter().chain(solutions);
        self.best = candidates.min_by_key(|word| self.metric.length(word));
    }

    /// The last depth that needs a search.
    fn deepest(&self) -> u8 {
        let best = self.best.as_ref().filter(|_| !self.all).map(|word| self.metric.length(word));
        let shorter = best.map_or(u32::MAX, |length| length.saturating_sub(1));
        shorter.max(near(self.metric).into()).min(self.longest.into()) as u8
    }

    fn is_over(&self) -> bool {
        self.deepening.is_over(self.deepest())
    }

    /// Goes on with one table, up to the depth `until` at most.
    fn deepen(&mut self, size: Size, until: u8, control: &Control) -> Result<(), Error> {
        if self.is_over() {
            return Ok(());
        }
        // A load that the time limit cut short would be begun again for each cube of a batch.
        let Some(bytes) = self.shelf.fetch(size, &control.without_deadline())? else {
            self.deepening.findings.stopped = true;
            return Ok(());
        };
        let layout = Layout::new(size);
        let table = PruningTable::new(&layout, bytes.bytes());
        while !self.deepening.is_over(self.deepest().min(until)) {
            let depth = self.deepening.findings.lower_bound;
            // These find only one solution, and would keep a card waiting.
            if depth > near(self.metric) && !self.all && self.deepening.engine.adapter().is_none() {
                self.attempt(depth, &table, control)?;
            }
            self.deepening.deepen(&table, self.deepest().min(depth), control)?;
        }
        Ok(())
    }

    /// Tries for a solution of the next length, at a small part of the cost of its depth.
    fn attempt(
        &mut self,
        depth: u8,
        table: &PruningTable<'_>,
        control: &Control,
    ) -> Result<(), Error> {
        let reads = self.deepening.last_reads(table, control)?;
        if self.metric == Metric::Htm {
            let (effort, options) = (reads / READS_A_NODE, &self.shelf.two_phase);
            self.offer(two_phase::attempt(&self.cube, depth, effort, options, control)?);
        }
        if !self.is_over() {
            self.offer(self.deepening.scout(table, reads, control));
        }
        Ok(())
    }
}
