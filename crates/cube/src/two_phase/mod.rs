//! Short solutions at once, by Kociemba's two-phase algorithm. Its pruning tables hold only the
//! cosets near each phase's goal. `docs/fast.md` explains it.

mod ball;
mod coordinates;
mod handover;
mod openings;
mod path;
mod phase;
mod pruning;
mod regions;
mod rounds;
mod search;
mod tables;
#[cfg(test)]
mod tests;

use gambol_base::store::{self, Spec};
use gambol_base::{Control, Error};

use crate::model::cube::Cube;
use crate::model::cubies::Cubies;
use crate::model::metric::Metric;
use crate::model::turn::Turn;
use crate::outcome::{Findings, Options, Outcome, Unreachable};
pub(crate) use rounds::DIAMETER;
use tables::{SMALL, Size, USUAL};

/// The seconds that a reply may take after a stop.
const AT_ONCE: f64 = 0.05;

/// A solution in face turns, of at most 20 unless the options say otherwise.
///
/// It is a shortest one if the cube is within 8 turns. With a deadline, which counts from when the
/// tables are ready, it is shortened until the time is up.
///
/// ```
/// # use gambol_base::Control;
/// # use gambol_cube::{Cube, Options, two_phase};
/// let cube = Cube::random(1982);
/// let outcome = two_phase::solve(&cube, &Options::default(), &Control::new())?;
/// assert!(outcome.solution().is_some_and(|alg| alg.len() <= 20 && cube.apply(alg).is_solved()));
/// # Ok::<(), gambol_base::Error>(())
/// ```
pub fn solve(cube: &Cube, options: &Options, control: &Control) -> Result<Outcome, Error> {
    let _speaking = control.speak();
    if !cube.is_solvable() {
        return Ok(Outcome::Unreachable(Unreachable::Unsolvable));
    }
    let (max_length, known) = (options.max_length.unwrap_or(DIAMETER), options.known_turns(cube));
    // With a solution in hand that is short enough, no long search for one is needed.
    let is_in_hand = known.as_ref().is_some_and(|turns| turns.len() <= max_length.into());
    let sought = if is_in_hand { max_length.max(DIAMETER) } else { max_length };
    let mut findings = search(&cube.cubies(), sought, options, control)?;
    if let Some(known) = known.filter(|it| (it.len() as u32) < findings.length(Metric::Htm)) {
        findings.solutions = vec![known];
    }
    let fits = findings.length(Metric::Htm) <= max_length.into();
    findings.outcome(cube, max_length, fits)
}

/// The same for a cube that is known to be solvable.
pub(crate) fn search(
    cube: &Cubies,
    max_length: u8,
    options: &Options,
    control: &Control,
) -> Result<Findings, Error> {
    let size = Size::within(options.memory)?;
    let Some(table) = size.load(options, &control.without_deadline())? else {
        return Ok(Findings { stopped: true, ..Findings::default() });
    };
    Ok(rounds::search(&size.tables(&table), cube, max_length, None, &control.restarted()))
}

/// The best solution that turns up while about `effort` nodes are expanded in search of one within
/// `max_length`. It does not depend on the threads.
pub(crate) fn attempt(
    cube: &Cubies,
    max_length: u8,
    effort: u64,
    options: &Options,
    control: &Control,
) -> Result<Option<Vec<Turn>>, Error> {
    let size = Size::within(options.memory)?;
    let Some(table) = size.load(options, &control.without_deadline())? else { return Ok(None) };
    Ok(rounds::search(&size.tables(&table), cube, max_length, Some(effort), control)
        .solutions
        .pop())
}

/// A short solution for the reply of a search that was stopped, with the tables that are at hand or
/// else the smallest.
pub(crate) fn at_once(cube: &Cubies, control: &Control) -> Result<Findings, Error> {
    let is_loaded = store::of(control).in_memory(&USUAL.spec()).is_some();
    let options = Options { memory: (!is_loaded).then(least_memory), ..Options::default() };
    let control = control.afresh().with_time(Some(AT_ONCE))?;
    search(cube, DIAMETER, &options, &control)
}

pub(crate) fn least_memory() -> u64 {
    SMALL.spec().bytes as u64
}

/// The tables that [`solve`] uses with this much memory.
#[doc(hidden)]
pub fn tables(memory: Option<u64>) -> Result<Vec<Spec>, Error> {
    Ok(vec![Size::within(memory)?.spec()])
}

/// Builds or loads the tables that [`solve`] uses. It returns `false` if `control` stops first.
pub fn prepare(options: &Options, control: &Control) -> Result<bool, Error> {
    let _speaking = control.speak();
    Ok(Size::within(options.memory)?.load(options, control)?.is_some())
}
