//! Solutions for a machine, by its own moves and what they cost. `docs/robots.md` explains it.

mod costs;
mod grip;
mod machine;
mod plan;
mod podium;
#[cfg(test)]
mod tests;
mod ways;

use gambol_base::store::Spec;
use gambol_base::{Control, Error, say, text};

use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::orientation::Orientation;
use crate::model::stickers::Stickers;
use crate::outcome::{Options, Outcome, Unreachable};
use crate::two_phase;
pub use machine::Machine;
use plan::Plan;
use podium::Podium;

/// The most solutions that may be asked for.
const MAX_BEST: usize = 1000;

/// Up to `best` different solutions in a machine's moves, the cheapest first.
///
/// They are improved until the deadline, which counts from when the tables are ready, and there is
/// one however near that is. Without a deadline they are the best after a small fixed effort. They
/// begin with the cube as it is held, and may leave it held another way.
///
/// ```
/// # use gambol_base::Control;
/// # use gambol_cube::{Cube, Metric, Options, robot};
/// let machine = robot::Machine::read(Some("D x y"), Metric::Htm, None)?;
/// let outcome = robot::solve(&"D F".parse()?, &machine, 1, &Options::default(), &Control::new())?;
/// assert_eq!(outcome.solution().unwrap().to_string(), "x' D' x D'");
/// # Ok::<(), gambol_base::Error>(())
/// ```
pub fn solve(
    cube: &Cube,
    machine: &Machine,
    best: usize,
    options: &Options,
    control: &Control,
) -> Result<Outcome, Error> {
    let _speaking = control.speak();
    if !(1..=MAX_BEST).contains(&best) {
        let reason = say!("cube-robot-best", most = text::thousands(MAX_BEST as u64));
        return Err(Error::invalid("bad_count", reason).field("best"));
    }
    let time = control.restarted().time_left().unwrap_or_default();
    let plan = Plan::new(machine, options, Some(time));
    let Some(ways) = &machine.ways else {
        return two_phase::solve_in(cube, plan.mode, best, options, control);
    };
    if !cube.is_solvable() {
        return Ok(Outcome::Unreachable(Unreachable::Unsolvable));
    }
    if cube.is_solved() {
        return Ok(Outcome::Solved { algs: vec![Alg::default()], lower_bound: 0 });
    }
    let podium = Podium::new(machine, ways, best, options.max_length);
    options.known_turns(cube).inspect(|known| podium.offer(known));
    if plan.prepare(&control.without_deadline())?
        && let Some(lower_bound) = plan.search(cube, &podium, &control.restarted())?
    {
        return Ok(Outcome::TooFar { lower_bound });
    }
    let algs = podium.solutions();
    algs.iter().try_for_each(|alg| replay(cube, machine, alg))?;
    Ok(if podium.has_winner() {
        Outcome::Solved { algs, lower_bound: 0 }
    } else {
        Outcome::Stopped { algs, lower_bound: 0 }
    })
}

/// The tables that [`solve`] uses, if it has time for all of them.
#[doc(hidden)]
pub fn tables(machine: &Machine, options: &Options) -> Result<Vec<Spec>, Error> {
    Plan::new(machine, options, None).tables()
}

/// Builds or loads those tables. It returns `false` if `control` stops first.
pub fn prepare(machine: &Machine, options: &Options, control: &Control) -> Result<bool, Error> {
    let _speaking = control.speak();
    Plan::new(machine, options, None).prepare(control)
}

/// Checks a solution on the stickers, which share no tables with the solvers.
fn replay(cube: &Cube, machine: &Machine, alg: &Alg) -> Result<(), Error> {
    let end = Stickers::new(&cube.cubies(), Orientation::HOME).after(alg);
    if end.held(Orientation::HOME) == Stickers::SOLVED && machine.cost(alg).is_some() {
        return Ok(());
    }
    Err(Error::bug(format_args!("{alg} does not solve the cube with the machine's moves")))
}
