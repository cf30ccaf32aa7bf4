//! A closed tour that a turn of the board leaves unchanged, or a proof that there is none.
//!
//! The board is [folded](fold), so that a square and its images are one node. A heuristic that
//! finds nearly every tour ([`mend`]) and a complete method ([`sat`]) then take turns on it, with
//! effort that is counted and never timed.

mod fold;
mod mend;
mod sat;
#[cfg(test)]
mod tests;

use gambol_base::{Control, Error, Reservation, random, say};

use super::clauses::Outcome;
use super::problem::Problem;
use super::proof::{Asymmetry, Proof};
use super::solve::{objection, solve};
use super::symmetry::Symmetry;
use super::tour::Tour;
use crate::outcome::{limit, unless};
use crate::{Failure, Square};
use fold::Fold;
use mend::Mender;
use sat::Sat;

/// The most cells of a board, and the most bytes that the heuristic takes for each.
const MAX_AREA: u64 = 4_000_000;
const CELL_BYTES: u64 = 64;
/// What the complete method takes for each node.
const SAT_BYTES: u64 = 12_000;
/// The heuristic's rounds in its first turn.
const ROUNDS: u64 = 64;
/// The complete method waits for its turn until there have been this many rounds for each node.
const PATIENCE: f64 = 0.25;

/// Finds a closed tour that the turn leaves unchanged, whenever there is one. The same seed gives
/// the same tour.
pub fn symmetric(
    problem: &Problem,
    symmetry: Symmetry,
    seed: Option<u64>,
    control: &Control,
) -> Result<Tour, Failure<Proof>> {
    find(problem, symmetry, seed, ROUNDS, control)
}

fn find(
    problem: &Problem,
    symmetry: Symmetry,
    seed: Option<u64>,
    rounds: u64,
    control: &Control,
) -> Result<Tour, Failure<Proof>> {
    let problem = &Problem::new(problem.board.clone(), problem.path.clone(), problem.end, true)
        .ok_or_else(|| Error::bug("the path is no walk"))?;
    let board = &problem.board;
    unless(objection(problem))?;
    unless(obstacle(problem, symmetry).map(|why| Proof::Asymmetric(symmetry, why)))?;
    limit(board.size.area(), MAX_AREA)?;
    let _room = Reservation::new(CELL_BYTES * board.size.area(), say!("knight-room-search"))?;
    let tour = if board.count() == 4 {
        // Four squares have one loop at most, which every turn of theirs must keep.
        Some(solve(problem, seed, control)?)
    } else {
        let squares = search(problem, symmetry, seed, rounds, control)?;
        Tour::listed(board, &oriented(squares, problem))
    };
    let astray = || Error::bug("the knight's walk is not the symmetric tour that was asked for");
    let is_right = |tour: &Tour| problem.is_solved_by(tour) && tour.survives(symmetry);
    Ok(tour.filter(is_right).ok_or_else(astray)?)
}

/// What a person can see to rule out the symmetry, on a board whose colours are equal in number.
fn obstacle(problem: &Problem, symmetry: Symmetry) -> Option<Asymmetry> {
    let (board, size) = (&problem.board, problem.board.size);
    if symmetry == Symmetry::Quarter && size.width != size.height {
        return Some(Asymmetry::Oblong);
    }
    if !symmetry.keeps(board) {
        let pairs = size.squares().map(|at| [at, symmetry.turned(size, at)]);
        let mut odd = pairs.filter(|&[at, image]| board.has(at) && !board.has(image));
        return odd.next().map(Asymmetry::Unmatched);
    }
    let centre = Square::new(size.width / 2, size.height / 2);
    if symmetry.turned(size, centre) == centre && board.has(centre) {
        return Some(Asymmetry::Centre(centre));
    }
    (!fold::may_advance(board, symmetry) && fold::central_leaps(board, symmetry).is_none())
        .then(|| Asymmetry::Colours(board.count() / u64::from(symmetry.order())))
}

/// The squares of a loop, from any of them and in either direction.
fn search(
    problem: &Problem,
    symmetry: Symmetry,
    seed: Option<u64>,
    mut rounds: u64,
    control: &Control,
) -> Result<Vec<Square>, Failure<Proof>> {
    let random = &mut random::seeded(Some(seed.unwrap_or(0)));
    let folds = Fold::all(problem, symmetry);
    let mut attempts: Vec<_> = folds.iter().map(|fold| (fold, Mender::new(fold), None)).collect();
    let (mut room, mut conflicts, mut is_first) = (Reservation::default(), 200, true);
    while !attempts.is_empty() {
        for (fold, mender, _) in &mut attempts {
            if mender.run(rounds, random, control)? {
                return Ok(fold.unfolded(mender.cover()));
            }
        }
        if std::mem::take(&mut is_first) {
            // Where no tour is closed at all, the plain search has the better reason.
            solve(problem, seed, control)?;
        }
        control.progress(say!("knight-searching"), None);
        let nodes = attempts[0].0.nodes();
        if rounds == 0 || rounds as f64 >= PATIENCE * nodes as f64 {
            let bytes = SAT_BYTES * (nodes * attempts.len()) as u64;
            room.grow_to(bytes, say!("knight-room-complete-search"))?;
            for at in (0..attempts.len()).rev() {
                let (fold, _, sat) = &mut attempts[at];
                match sat.get_or_insert_with(|| Sat::new(fold, control)).run(conflicts) {
                    Outcome::Found(cover) => return Ok(fold.unfolded(&cover)),
                    Outcome::None => drop(attempts.remove(at)),
                    Outcome::Undecided => control.check()?,
                }
            }
            conflicts = conflicts.saturating_mul(2);
        }
        rounds = rounds.saturating_mul(2);
    }
    Err(Failure::No(Proof::Asymmetric(symmetry, Asymmetry::Exhausted)))
}

/// The loop, from the square and in the direction that the problem asks for.
fn oriented(mut squares: Vec<Square>, problem: &Problem) -> Vec<Square> {
    let Problem { path, end, .. } = problem;
    let anchor = problem
        .start()
        .or(*end)
        .or_else(|| problem.board.size.squares().find(|&square| problem.board.has(square)));
    let place = squares.iter().position(|&square| Some(square) == anchor).unwrap_or(0);
    squares.rotate_left(place);
    if path.is_empty() && end.is_some() {
        squares.reverse();
    } else if path.get(1).is_some_and(|&second| second != squares[1]) || *end == Some(squares[1]) {
        squares[1..].reverse();
    }
    squares
}
