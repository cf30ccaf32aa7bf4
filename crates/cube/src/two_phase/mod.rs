//! Short solutions at once, by Kociemba's two-phase algorithm. Its pruning tables hold only the
//! cosets near each phase's goal. `docs/fast.md` explains it.

mod ball;
mod build;
mod coordinates;
mod filter;
mod halves;
mod handover;
mod mode;
mod openings;
mod pace;
mod path;
mod phase;
mod pruning;
mod regions;
mod rounds;
mod search;
mod shortlist;
mod steps;
mod sweep;
mod tables;
#[cfg(test)]
mod tests;

use gambol_base::store::{self, Spec};
use gambol_base::{Control, Error};

use crate::model::cube::Cube;
use crate::model::cubies::Cubies;
use crate::model::turn::Turn;
use crate::outcome::{Findings, Options, Outcome, Unreachable};
#[doc(hidden)]
pub use mode::Mode;
pub(crate) use pace::DIAMETER;
use rounds::{Until, Wish};
use shortlist::{Judge, in_order};
use tables::{Grade, Layout};

/// The nodes of a search that has neither a deadline nor a length to reach: a few milliseconds.
const EFFORT: u64 = 100_000;
const FITS: Until = Until::Fits { effort: None };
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
    solve_in(cube, Mode::default(), 1, options, control)
}

/// Up to `best` different solutions in a mode's turns, the shortest first. Lengths are the mode's.
///
/// Only the default mode has a greatest length by default. Without one or a deadline, and for more
/// than one solution, the answer is the best after a fixed effort.
#[doc(hidden)]
pub fn solve_in(
    cube: &Cube,
    mode: Mode,
    best: usize,
    options: &Options,
    control: &Control,
) -> Result<Outcome, Error> {
    let _speaking = control.speak();
    if !cube.is_solvable() {
        return Ok(Outcome::Unreachable(Unreachable::Unsolvable));
    }
    let (usual, best) = ((mode == Mode::default()).then_some(DIAMETER), best.max(1));
    let limit = options.max_length.or(usual);
    let max_length = limit.unwrap_or(u8::MAX);
    let known = options.known_turns(cube).filter(|known| mode.allows(known));
    // With a solution in hand that is short enough, no long search for one is needed.
    let is_in_hand = best == 1 && known.as_ref().is_some_and(|it| mode.length(it) <= max_length);
    let sought = if is_in_hand { usual.map(|usual| usual.max(max_length)) } else { limit };
    let until = if sought.is_some() && best == 1 { FITS } else { Until::Spent(EFFORT) };
    let wish = Wish { max_length: sought.unwrap_or(u8::MAX), best, until, judge: None };
    let mut findings = run(&cube.cubies(), mode, wish, options, control)?;

    let solutions = &mut findings.solutions;
    let is_new = |known: &Vec<Turn>| solutions.iter().all(|it| in_order(it) != in_order(known));
    solutions.extend(known.filter(is_new));
    solutions.sort_by_key(|turns| mode.length(turns));
    let fitting = solutions.partition_point(|turns| mode.length(turns) <= max_length);
    solutions.truncate(fitting.clamp(1, best));
    findings.outcome(cube, max_length, fitting > 0)
}

/// Shows `judge` the solutions that turn up until the deadline, or else during a fixed effort.
/// It may be called from any thread, and with a solution that it has seen.
pub(crate) fn stream(
    cube: &Cubies,
    mode: Mode,
    options: &Options,
    control: &Control,
    judge: &Judge,
) -> Result<Findings, Error> {
    let until = Until::Spent(EFFORT);
    let wish = Wish { max_length: u8::MAX, best: 1, until, judge: Some(judge) };
    run(cube, mode, wish, options, control)
}

/// The search of [`solve`], for a cube that is known to be solvable.
pub(crate) fn search(
    cube: &Cubies,
    max_length: u8,
    options: &Options,
    control: &Control,
) -> Result<Findings, Error> {
    let wish = Wish { max_length, best: 1, until: FITS, judge: None };
    run(cube, Mode::default(), wish, options, control)
}

/// A deadline counts from when the tables are ready, and takes the place of the wish's own end.
fn run(
    cube: &Cubies,
    mode: Mode,
    wish: Wish,
    options: &Options,
    control: &Control,
) -> Result<Findings, Error> {
    let layout = Layout::within(mode, options.memory)?;
    let Some(table) = layout.load(mode, options, &control.without_deadline())? else {
        return Ok(Findings { stopped: true, ..Findings::default() });
    };
    let until = if control.time_left().is_some() { Until::Deadline } else { wish.until };
    let tables = layout.tables(mode, &table);
    Ok(rounds::search(&tables, cube, Wish { until, ..wish }, &control.restarted()))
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
    let mode = Mode::default();
    let layout = Layout::within(mode, options.memory)?;
    let Some(table) = layout.load(mode, options, &control.without_deadline())? else {
        return Ok(None);
    };
    let until = Until::Fits { effort: Some(effort) };
    let wish = Wish { max_length, best: 1, until, judge: None };
    Ok(rounds::search(&layout.tables(mode, &table), cube, wish, control).solutions.pop())
}

/// A short solution for the reply of a search that was stopped, with the tables that are at hand or
/// else the smallest.
pub(crate) fn at_once(cube: &Cubies, control: &Control) -> Result<Findings, Error> {
    let usual = Layout::of(Mode::default(), Grade::Usual);
    let is_loaded = store::of(control).in_memory(&usual.spec).is_some();
    let options = Options { memory: (!is_loaded).then(least_memory), ..Options::default() };
    let control = control.afresh().with_time(Some(AT_ONCE))?;
    search(cube, DIAMETER, &options, &control)
}

pub(crate) fn least_memory() -> u64 {
    Layout::of(Mode::default(), Grade::Small).spec.bytes as u64
}

/// The tables that [`solve`] uses with this much memory.
#[doc(hidden)]
pub fn tables(memory: Option<u64>) -> Result<Vec<Spec>, Error> {
    tables_in(Mode::default(), memory)
}

/// The same for [`solve_in`].
#[doc(hidden)]
pub fn tables_in(mode: Mode, memory: Option<u64>) -> Result<Vec<Spec>, Error> {
    Ok(vec![Layout::within(mode, memory)?.spec.clone()])
}

/// Builds or loads the tables that [`solve`] uses. It returns `false` if `control` stops first.
pub fn prepare(options: &Options, control: &Control) -> Result<bool, Error> {
    prepare_in(Mode::default(), options, control)
}

/// The same for [`solve_in`].
#[doc(hidden)]
pub fn prepare_in(mode: Mode, options: &Options, control: &Control) -> Result<bool, Error> {
    let _speaking = control.speak();
    Ok(Layout::within(mode, options.memory)?.load(mode, options, control)?.is_some())
}
