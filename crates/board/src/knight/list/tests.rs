use std::collections::{BTreeSet, HashSet};

use gambol_base::{Control, random};

use super::Tours;
use crate::knight::tests::twin::{self, Twin};
use crate::knight::{Board, Problem, Symmetry, count};
use crate::{Failure, Square};

fn plain(board: &str, closed: bool) -> Problem {
    Problem::any(Board::new(board.parse().unwrap()).unwrap(), closed)
}

/// At most `most` tours, which all differ.
fn listed(problem: &Problem, symmetry: Option<Symmetry>, most: usize) -> Vec<Vec<Square>> {
    let control = &Control::new();
    let mut tours = match Tours::new(problem, symmetry, control) {
        Err(Failure::No(_)) => return Vec::new(),
        tours => tours.unwrap(),
    };
    let tours = std::iter::from_fn(|| tours.next(control).unwrap()).take(most);
    let tours: Vec<Vec<Square>> = tours.map(|tour| tour.squares().collect()).collect();
    assert_eq!(tours.iter().collect::<HashSet<_>>().len(), tours.len(), "{problem:?}");
    tours
}

fn leaps(tour: &[Square], image: impl Fn(Square) -> Square) -> BTreeSet<[Square; 2]> {
    let pairs = tour.iter().zip(tour.iter().cycle().skip(1));
    pairs.map(|(&from, &to)| [image(from).min(image(to)), image(from).max(image(to))]).collect()
}

#[test]
fn lists_are_as_long_as_the_counts() {
    for (board, closed) in [
        ("1x1", false),
        ("5x5", false),
        ("6x5", false),
        ("3x10", false),
        ("7x4", false),
        ("6x6", true),
        ("3x16", true),
    ] {
        let problem = plain(board, closed);
        let count = count(&problem, None, &Control::new()).unwrap();
        let tours = if closed { count.undirected.unwrap() } else { count.directed };
        assert_eq!(tours, listed(&problem, None, usize::MAX).len().into(), "{board}");
    }
}

#[test]
fn small_maps_agree_with_plain_search() {
    let mut random = random::seeded(Some(2));
    let mut with_tours = 0;
    for problem in (0..3000).map(|_| twin::some_problem(3, &mut random)) {
        let repeats = match problem.path.len() + usize::from(problem.end.is_some()) {
            0 if problem.closed => 2 * problem.board.count(),
            1 if problem.closed => 2,
            _ => 1,
        };
        let tours = Twin::new(&problem.board).count(&problem) / repeats;
        assert_eq!(listed(&problem, None, usize::MAX).len() as u64, tours, "{problem:?}");
        with_tours += usize::from(tours > 0);
    }
    assert!(with_tours > 200);
}

/// On 5x6 and 3x10 the turn reverses a tour, or else does not; on 3x12 it can only reverse it.
#[test]
fn symmetric_tours_are_those_of_the_whole_list() {
    for (board, symmetry, tours) in [
        ("6x6", Symmetry::Half, Some(78)),
        ("6x6", Symmetry::Quarter, Some(10)),
        ("5x6", Symmetry::Half, None),
        ("3x10", Symmetry::Half, None),
        ("12x3", Symmetry::Half, None),
        ("5x8", Symmetry::Half, None),
    ] {
        let problem = plain(board, true);
        let turned = |square| symmetry.turned(problem.board.size, square);
        let all = |symmetry| listed(&problem, symmetry, usize::MAX).into_iter();
        let kept = all(None).filter(|tour| leaps(tour, turned) == leaps(tour, |it| it));
        let kept: BTreeSet<_> = kept.collect();
        assert_eq!(all(Some(symmetry)).collect::<BTreeSet<_>>(), kept, "{board}");
        assert!(tours.is_none_or(|tours| tours == kept.len()), "{board}");
    }
    for board in ["8x8", "6x8"] {
        assert_eq!(listed(&plain(board, true), Some(Symmetry::Quarter), 1).len(), 0);
    }
}

#[test]
fn large_boards_begin_at_once() {
    for (board, closed) in
        [("8x8", false), ("40x40", true), ("31x31", false), ("3x200", true), ("100x4", false)]
    {
        assert_eq!(listed(&plain(board, closed), None, 300).len(), 300);
    }
}
