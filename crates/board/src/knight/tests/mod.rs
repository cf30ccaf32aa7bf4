//! Tours from the solvers, judged by the rules alone.

mod ends;
pub(super) mod every;
mod starts;
pub(super) mod twin;

use std::collections::HashSet;

use gambol_base::Control;
use gambol_base::random::Random;
use rand::RngExt;

use crate::knight::{Board, Problem, Tour, solve};
use crate::{Failure, Size, Square};
use twin::is_leap;

/// A tour of a plain board.
pub(super) fn between(size: Size, start: Option<Square>, end: Option<Square>) -> Problem {
    Problem::new(Board::new(size).unwrap(), Vec::from_iter(start), end, false).unwrap()
}

/// The tour, after a check that it is the one asked for; or `None` if there is a proof.
pub(super) fn judged(problem: &Problem, seed: Option<u64>) -> Option<Tour> {
    let tour = match solve(problem, seed, &Control::new()) {
        Err(Failure::No(_)) => return None,
        found => found.unwrap(),
    };
    let squares: Vec<Square> = tour.squares().collect();
    let is_closed = squares.len() > 2 && is_leap(squares[squares.len() - 1], squares[0]);
    assert_eq!(squares.len() as u64, problem.board.count(), "{problem:?}");
    assert_eq!(squares.iter().collect::<HashSet<_>>().len(), squares.len(), "{problem:?}");
    assert!(squares.iter().all(|&square| problem.board.has(square)), "{problem:?}");
    assert!(squares.windows(2).all(|pair| is_leap(pair[0], pair[1])), "{problem:?}");
    assert!(squares.starts_with(&problem.path) && squares.ends_with(problem.end.as_slice()));
    assert!(tour.is_closed() == is_closed && (is_closed || !problem.closed), "{problem:?}");
    Some(tour)
}

/// A square that is often near a corner, where plans have their special cases.
fn some_square(size: Size, random: &mut Random) -> Square {
    let [file, rank] = [size.width, size.height].map(|side| match random.random_range(0..3) {
        0 => random.random_range(0..side.min(9)),
        1 => side - 1 - random.random_range(0..side.min(9)),
        _ => random.random_range(0..side),
    });
    Square::new(file, rank)
}

#[test]
fn what_is_no_board_or_walk_makes_no_problem() {
    assert_eq!(Board::new(Size::new(0, 8)).unwrap_err().code(), "bad_board");
    let squares = |names: &str| names.split(' ').map(|name| name.parse().unwrap()).collect();
    for (path, end) in [("a1 b2", "c1"), ("a1 b3 a1", "c1"), ("c3 d5", "c1"), ("a1", "e1")] {
        let board = Board::new(Size::new(4, 4)).unwrap();
        assert_eq!(Problem::new(board, squares(path), end.parse().ok(), false), None);
    }
}
