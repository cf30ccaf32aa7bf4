//! Solutions for a machine, by its own moves and what they cost. `docs/robots.md` explains it.

mod costs;
mod grip;
mod machine;
mod podium;
#[cfg(test)]
mod tests;
mod ways;

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use gambol_base::store::Spec;
use gambol_base::{Control, Error, say, text};

use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::orientation::Orientation;
use crate::model::stickers::Stickers;
use crate::model::turn::Turn;
use crate::outcome::{Options, Outcome, Unreachable};
use crate::two_phase::{self, Mode};
pub use machine::Machine;
use podium::Podium;
use ways::Ways;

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
    let plan = Plan::new(machine, options);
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
        && let Some(lower_bound) = plan.search(cube, machine, &podium, &control.restarted())?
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

/// The tables that [`solve`] uses.
#[doc(hidden)]
pub fn tables(machine: &Machine, options: &Options) -> Result<Vec<Spec>, Error> {
    let plan = Plan::new(machine, options);
    let mut specs = two_phase::tables_in(plan.mode, plan.options.memory)?;
    specs.extend(plan.grips.then(grip::spec));
    Ok(specs)
}

/// Builds or loads the tables that [`solve`] uses. It returns `false` if `control` stops first.
pub fn prepare(machine: &Machine, options: &Options, control: &Control) -> Result<bool, Error> {
    let _speaking = control.speak();
    Plan::new(machine, options).prepare(control)
}

/// The searches that suit a machine.
struct Plan {
    /// Whether it takes the search in order of cost.
    grips: bool,
    /// Of the search for short solutions.
    mode: Mode,
    options: Options,
}

impl Plan {
    fn new(machine: &Machine, options: &Options) -> Self {
        let (metric, without) = (machine.metric(), machine.without);
        let mut options = options.clone();
        let Some(ways) = &machine.ways else {
            return Self { grips: false, mode: Mode::new(metric, without), options };
        };
        let least = grip::BYTES as u64 + two_phase::least_memory();
        let grips = without.is_none()
            && machine.moves_centres()
            && options.memory.is_none_or(|memory| memory >= least);
        if grips {
            // The other search only gives the first solution, which larger tables would not improve.
            options.memory =
                options.memory.map(|it| (it - grip::BYTES as u64).min(grip::BYTES as u64));
        }
        let mode = if options.max_length.is_some() {
            Mode::new(metric, without)
        } else if grips {
            Mode::default()
        } else {
            Mode::nearest(usual_cost(ways, 1), usual_cost(ways, 2), metric.is_axial(), without)
        };
        Self { grips, mode, options }
    }

    fn prepare(&self, control: &Control) -> Result<bool, Error> {
        Ok(two_phase::prepare_in(self.mode, &self.options, control)?
            && (!self.grips || grip::load(control)?.is_some()))
    }

    /// Fills the podium, or gives a proven bound that is past the greatest length.
    fn search(
        &self,
        cube: &Cube,
        machine: &Machine,
        podium: &Podium,
        control: &Control,
    ) -> Result<Option<u32>, Error> {
        let offer_short = |best, max_length, control: &Control| {
            let options = Options { max_length, ..self.options.clone() };
            let outcome = two_phase::solve_in(cube, self.mode, best, &options, control)?;
            outcome.algs().iter().for_each(|alg| podium.offer(&alg.turns()));
            Ok::<_, Error>(outcome)
        };
        let max_length = self.options.max_length;
        if self.grips || max_length.is_some() {
            offer_short(1, None, &control.without_deadline())?;
        }
        if max_length.is_some() && !podium.has_winner() {
            // A proof for five faces says nothing of a machine that can turn the sixth at all.
            if let Outcome::TooFar { lower_bound } = offer_short(1, max_length, control)? {
                return Ok(
                    (machine.without.is_none() || machine.spares_a_face()).then_some(lower_bound)
                );
            }
            if control.stopped() {
                return Ok(None);
            }
        }
        if self.grips {
            grip::load(&control.without_deadline())?
                .inspect(|table| grip::search(table, &cube.cubies(), podium, control));
            return Ok(None);
        }
        let shortest = AtomicU8::new(u8::MAX);
        let slack = self.mode.length(&[Turn::from_index(1)]);
        let judge = |turns: &[Turn]| {
            podium.offer(turns);
            let length = self.mode.length(turns);
            let shortest = shortest.fetch_min(length, Relaxed).min(length);
            if podium.is_full() { shortest.saturating_add(slack) } else { u8::MAX }
        };
        two_phase::stream(&cube.cubies(), self.mode, &self.options, control, &judge)?;
        if !podium.is_full() && control.time_left().is_none() {
            offer_short(podium.places, None, control)?;
        }
        Ok(None)
    }
}

/// About what a turn by so many quarters adds to a solution, with the rotations before it.
fn usual_cost(ways: &Ways, quarters: u8) -> u32 {
    let mut costs = Vec::new();
    for &before in &ways.faces {
        for &face in ways.faces.iter().filter(|face| face.axis() != before.axis()) {
            let turns = [Turn::new(before, 1), Turn::new(face, quarters)];
            let [first, both] = [1, 2].map(|count| ways.cost(&turns[..count], true).unwrap_or(0));
            costs.push(both.saturating_sub(first));
        }
    }
    costs.sort_unstable();
    costs[costs.len() / 2]
}

/// Checks a solution on the stickers, which share no tables with the solvers.
fn replay(cube: &Cube, machine: &Machine, alg: &Alg) -> Result<(), Error> {
    let end = Stickers::new(&cube.cubies(), Orientation::HOME).after(alg);
    if end.held(Orientation::HOME) == Stickers::SOLVED && machine.cost(alg).is_some() {
        return Ok(());
    }
    Err(Error::bug(format_args!("{alg} does not solve the cube with the machine's moves")))
}
