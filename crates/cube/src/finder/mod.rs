//! The shortest algorithms for a goal, with any moves, in any metric, and with any pieces ignored.
//!
//! The moves and the mask make a puzzle, whose chain of stabilisers tells at once whether an
//! algorithm exists. If one does, the search deepens until it meets the goal (IDA*). Its pruning
//! tables are not fixed: they are planned for the puzzle out of small coordinates, and grow with the
//! work. The six faces with nothing ignored are left to the [`optimal`] solver, whose tables
//! are made for them.

mod approach;
mod coordinate;
mod fallback;
mod fill;
mod ladder;
mod layout;
mod plan;
mod pruning;
mod puzzle;
mod search;
mod shared;
mod sym_coordinate;
#[cfg(test)]
mod tests;

use gambol_base::{Control, Error, say};

use crate::group::goal::Kept;
use crate::group::permutation::whole;
use crate::group::{Goal, Mask, MoveSet};
use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::cubies::Cubies;
use crate::model::orientation::Orientation;
use crate::model::place::Place;
use crate::model::stickers::Stickers;
use crate::optimal;
use crate::outcome::{Device, Options, Outcome, Unreachable};
use approach::{Approaches, Centres};
use shared::Finder;

/// A build takes as much again, and a browser may be on a phone.
const DEFAULT_MEMORY: u64 = if cfg!(target_family = "wasm") { 96 << 20 } else { 256 << 20 };

/// The shortest algorithms that take a cube to a goal, however it is held then. The mask names the
/// pieces by the sides on which their centres lie at the start.
///
/// ```
/// # use gambol_base::Control;
/// # use gambol_cube::{Goal, MoveSet, Options, finder};
/// let (cube, corners) = ("R U R' U R U2 R'".parse()?, Goal::default().masked("edges".parse()?));
/// let moves: MoveSet = "R U".parse()?;
/// let outcome = finder::solve(&cube, &moves, &corners, &Options::default(), &Control::new())?;
/// assert_eq!(outcome.solution().map(|alg| alg.len()), Some(7));
/// # Ok::<(), gambol_base::Error>(())
/// ```
pub fn solve(
    cube: &Cube,
    moves: &MoveSet,
    goal: &Goal,
    options: &Options,
    control: &Control,
) -> Result<Outcome, Error> {
    let _speaking = control.speak();
    let (start, held) = (cube.cubies(), Cube::of_rotation(cube.orientation()));
    let target = (goal.target.without_rotations() * held).cubies();
    let (relative, mask) = (target.inverse().then(&start), goal.mask.renamed(&target));
    let outcome = shortest(&relative, Centres::Anywhere, moves, mask, options, control)?;
    let start = Stickers::new(&start, Orientation::HOME);
    replayed(outcome, |alg| {
        goal.mask.agree(&target, &start.after(alg).held(Orientation::HOME).cubies())
    })
}

/// The shortest algorithms that take a solved cube to a goal, with its centres where they lie there.
///
/// ```
/// # use gambol_base::Control;
/// # use gambol_cube::{Goal, Metric, MoveSet, Options, finder};
/// let goal = Goal::new("(UF UB)(UR UL)".parse()?);
/// let moves = "M2 U".parse::<MoveSet>()?.counted_in(Metric::Stm);
/// let outcome = finder::find(&moves, &goal, &Options::default(), &Control::new())?;
/// assert_eq!(outcome.solution(), Some(&"M2 U' M2 U2 M2 U' M2".parse()?));
/// # Ok::<(), gambol_base::Error>(())
/// ```
pub fn find(
    moves: &MoveSet,
    goal: &Goal,
    options: &Options,
    control: &Control,
) -> Result<Outcome, Error> {
    let _speaking = control.speak();
    let (target, held) = (goal.target.without_rotations().cubies(), goal.target.orientation());
    let outcome = shortest(&target, Centres::HomeFrom(held), moves, goal.mask, options, control)?;
    replayed(outcome, |alg| {
        let end = Stickers::SOLVED.after(alg);
        end.orientation() == held && goal.mask.agree(&target, &end.held(Orientation::HOME).cubies())
    })
}

/// The shortest solutions of a cube. Where its centres must end at home they are undone, so that
/// they produce it: that keeps the goal, and so the tables, the same for every effect.
fn shortest(
    cube: &Cubies,
    centres: Centres,
    moves: &MoveSet,
    mask: Mask,
    options: &Options,
    control: &Control,
) -> Result<Outcome, Error> {
    // Entries are half a byte, and their numbers must fit a machine word.
    let memory = options.memory.unwrap_or(DEFAULT_MEMORY).min(usize::MAX as u64 / 4);
    let (options, metric) = (&Options { memory: Some(memory), ..options.clone() }, moves.metric());
    let is_plain = moves.is_plain() && mask.is_whole();
    if options.device != Device::Cpu && !is_plain {
        let reason = say!("cube-gpu-rules");
        return Err(Error::invalid("wrong_device", reason)
            .help(say!("cube-gpu-rules-help"))
            .field("device"));
    }
    let mut approaches = Approaches::new(cube, centres, moves, mask, memory, control);
    if !approaches.is_reached() {
        return Ok(Outcome::Unreachable(obstacle(&approaches.finder, cube, centres)));
    }
    let mut outcome = if is_plain
        && (options.device != Device::Cpu || optimal::tables(metric, options).is_ok())
    {
        optimal::solve(&Cube::new(cube, Orientation::HOME), metric, options, control)?
    } else {
        match approaches.deepen(options.max_length.unwrap_or(u8::MAX), options.all, control)? {
            Outcome::Stopped { algs, lower_bound } if algs.is_empty() => {
                let any = fallback::solution(cube, centres, moves, mask, options, control)?;
                let algs = Vec::from_iter(any);
                if !options.all && algs.iter().any(|alg| alg.length(metric) <= lower_bound) {
                    Outcome::Solved { algs, lower_bound }
                } else {
                    Outcome::Stopped { algs, lower_bound }
                }
            }
            outcome => outcome,
        }
    };
    if let Outcome::Solved { algs, .. } | Outcome::Stopped { algs, .. } = &mut outcome {
        let meant = |alg: Alg| if centres == Centres::Anywhere { alg } else { alg.inverse() };
        *algs = approaches.finder.puzzle.tidy(algs.drain(..).map(meant).collect());
    }
    Ok(outcome)
}

/// Why the moves cannot solve a cube that is outside their group.
fn obstacle(finder: &Finder, cube: &Cubies, centres: Centres) -> Unreachable {
    let (puzzle, mask) = (&finder.puzzle, finder.puzzle.mask);
    if mask.is_whole() && !cube.is_solvable() {
        return Unreachable::Unsolvable;
    }
    if centres != Centres::HomeFrom(Orientation::HOME)
        && (puzzle.set.moves_centres() || centres != Centres::Anywhere)
    {
        return Unreachable::OutsideGroup { positions: None };
    }
    let is_stuck = |&place: &Place| {
        let (piece, orientation) = place.holds(cube);
        let is_wrong = piece != place || (orientation != 0 && mask.kept(place) == Kept::All);
        is_wrong
            && mask.kept(place).max(mask.kept(piece)) != Kept::Nothing
            && !puzzle.moves(whole(place))
    };
    match Place::all().filter(is_stuck).collect::<Vec<_>>() {
        stuck if stuck.is_empty() => {
            Unreachable::OutsideGroup { positions: Some(finder.chain.positions()) }
        }
        stuck => Unreachable::Untouched(stuck),
    }
}

/// `does_it` checks an algorithm on the stickers.
fn replayed(outcome: Outcome, does_it: impl Fn(&Alg) -> bool) -> Result<Outcome, Error> {
    match outcome.algs().iter().find(|alg| !does_it(alg)) {
        Some(alg) => Err(Error::bug(format_args!("{alg} has another effect"))),
        None => Ok(outcome),
    }
}
