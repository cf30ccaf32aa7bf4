//! Warnsdorff's rule: leap to the free square with the fewest onward leaps.

use gambol_base::{Control, Error, Reservation, say};

use super::board::Board;
use super::problem::Problem;
use super::proof::Proof;
use super::rule::{Rule, Ties};
use super::solve::objection;
use super::tour::Tour;
use super::walk;
use crate::outcome::{limit, unless};
use crate::{Failure, Square};

/// The most squares, at two bytes each.
const MAX_AREA: u64 = 100_000_000;
/// The leaps between two looks at the clock.
const BATCH: usize = 1 << 18;

/// How Warnsdorff's rule ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Its walk is the tour that was asked for.
    Solved,
    /// The work was cancelled or ran out of time.
    Stopped,
    /// No leap was left before every square was visited.
    Stuck,
    /// It visited every square, but did not end on this one, or else a leap from its start.
    Missed(Option<Square>),
}

/// Follows Warnsdorff's rule as far as it leads. The seed decides ties that go to chance.
pub fn warnsdorff(
    problem: &Problem,
    ties: Ties,
    seed: Option<u64>,
    control: &Control,
) -> Result<(Tour, Ending), Failure<Proof>> {
    unless(objection(problem))?;
    let Problem { board, path, end, .. } = problem;
    limit(board.size.area(), MAX_AREA)?;
    let _room = Reservation::new(4 * board.size.area(), say!("knight-room-rule"))?;
    let astray = || Error::bug("Warnsdorff's rule has left the board");
    let [light, dark] = board.colours();
    let may_start = |&at: &Square| {
        board.has(at) && Some(at) != *end && (light == dark || at.is_dark() == (dark > light))
    };
    let path = match &**path {
        [] => &[board.size.squares().find(may_start).or(*end).ok_or_else(astray)?],
        path => path,
    };
    let (mut codes, stopped) = follow(board, path, ties, seed, control);
    codes.splice(0..0, walk::codes(path).ok_or_else(astray)?);
    let tour = Tour::walked(board, path[0], codes).ok_or_else(astray)?;
    let ending = match () {
        () if stopped => Ending::Stopped,
        () if !tour.is_complete() => Ending::Stuck,
        () if problem.is_solved_by(&tour) => Ending::Solved,
        () => Ending::Missed(end.filter(|&end| end != tour.end())),
    };
    Ok((tour, ending))
}

/// The leaps that the rule makes after `path`, and whether it was stopped while it still had one.
fn follow(
    board: &Board,
    path: &[Square],
    ties: Ties,
    seed: Option<u64>,
    control: &Control,
) -> (Vec<u8>, bool) {
    let (mut rule, mut codes) = (Rule::new(board, ties), Vec::new());
    let mut chance = rule.chance(seed, path[0]);
    for &square in path {
        rule.visit(square);
    }
    loop {
        rule.follow(BATCH, &mut chance, |code| codes.push(code));
        if !rule.can_leap() || control.stopped() {
            return (codes, rule.can_leap());
        }
        let done = codes.len() as f64 / board.size.area() as f64;
        control.progress(say!("knight-following"), Some(done));
    }
}
