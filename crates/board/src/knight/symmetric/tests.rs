use std::collections::HashSet;

use gambol_base::{Control, random};
use rand::RngExt;

use super::{ROUNDS, find};
use crate::knight::leap::neighbours;
use crate::knight::tests::every;
use crate::knight::{Board, Problem, Symmetry, Tour};
use crate::{Failure, Size, Square};

const BOTH: [Symmetry; 2] = [Symmetry::Half, Symmetry::Quarter];

fn leaps(squares: &[Square]) -> HashSet<[Square; 2]> {
    let pairs = squares.iter().zip(squares.iter().cycle().skip(1));
    pairs.flat_map(|(&a, &b)| [[a, b], [b, a]]).collect()
}

fn is_kept(squares: &[Square], size: Size, symmetry: Symmetry) -> bool {
    let all = leaps(squares);
    all.iter().all(|leap| all.contains(&leap.map(|at| symmetry.turned(size, at))))
}

fn found(problem: &Problem, symmetry: Symmetry, seed: u64, rounds: u64) -> Option<Vec<Square>> {
    let tour = match find(problem, symmetry, Some(seed), rounds, &Control::new()) {
        Err(Failure::No(_)) => return None,
        tour => tour.unwrap(),
    };
    let squares: Vec<Square> = tour.squares().collect();
    assert!(tour.is_closed() && is_kept(&squares, problem.board.size, symmetry));
    Some(squares)
}

#[test]
fn small_maps_have_a_symmetric_tour_just_when_plain_search_finds_one() {
    let (mut random, mut kinds) = (random::seeded(Some(1)), [0; 3]);
    for round in 0..6000 {
        let (symmetry, width) = (BOTH[round % 2], random.random_range(3..=7));
        let size =
            Size::new(width, if round % 2 == 0 { random.random_range(3..=6) } else { width });
        let mut holes = vec![false; size.area() as usize];
        let left = random.random_range(8..=26);
        while holes.iter().filter(|&&hole| !hole).count() > left {
            let mut at = size.squares().nth(random.random_range(0..holes.len())).unwrap();
            for _ in 0..4 {
                holes[size.index(at)] = true;
                at = symmetry.turned(size, at);
            }
        }
        let board = Board::holed(size, holes);
        let Some(start) = size.squares().find(|&at| board.has(at)) else { continue };
        let all = every::tours(&board, start, true);
        let (path, end) = match all.get(random.random_range(0..=all.len())) {
            Some(tour) => (tour[..random.random_range(1..=tour.len())].to_vec(), tour.last()),
            None => (Vec::new(), None),
        };
        let end = end.copied().filter(|_| random.random());
        let exists = all.iter().any(|tour| {
            tour.starts_with(&path)
                && end.is_none_or(|end| tour.ends_with(&[end]))
                && is_kept(tour, size, symmetry)
        });
        let problem = Problem::new(board, path, end, true).unwrap();
        for rounds in [ROUNDS, 0] {
            assert_eq!(found(&problem, symmetry, 0, rounds).is_some(), exists, "{problem:?}");
        }
        for tour in all.iter().take(20) {
            let survives = Tour::listed(&problem.board, tour).unwrap().survives(symmetry);
            assert_eq!(survives, is_kept(tour, size, symmetry));
        }
        kinds[usize::from(!all.is_empty()) + usize::from(exists)] += 1;
    }
    assert!(kinds.iter().all(|&count| count >= 20), "{kinds:?}");
}

#[test]
fn beginnings_that_can_be_completed_lead_to_the_78_and_the_10_tours_of_6x6() {
    /// The tours that begin as `tour` does and leave it after `kept` squares or more, and itself.
    fn count(board: &Board, symmetry: Symmetry, tour: &[Square], kept: usize) -> usize {
        let others = (kept..tour.len()).flat_map(|length| {
            let exits = neighbours(board.size, tour[length - 1]);
            exits.filter(move |to| !tour[..=length].contains(to)).map(move |to| (length, to))
        });
        let completed = |(length, to)| {
            let problem =
                Problem::new(board.clone(), [&tour[..length], &[to]].concat(), None, true)?;
            Some(count(board, symmetry, &found(&problem, symmetry, 0, 4)?, length + 1))
        };
        1 + others.filter_map(completed).sum::<usize>()
    }
    let problem = Problem::any(Board::new(Size::new(6, 6)).unwrap(), true);
    let counts = BOTH.map(|symmetry| {
        count(&problem.board, symmetry, &found(&problem, symmetry, 0, ROUNDS).unwrap(), 2)
    });
    assert_eq!(counts, [78, 10]);
}

#[test]
fn a_rectangle_has_each_symmetry_that_its_colours_allow() {
    for size in (5..=22).flat_map(|width| (5..=width).map(move |height| Size::new(width, height))) {
        let problem = Problem::any(Board::new(size).unwrap(), true);
        let [half, quarter] = BOTH.map(|symmetry| found(&problem, symmetry, 0, ROUNDS).is_some());
        assert_eq!(quarter, size.width == size.height && size.width % 4 == 2, "{size}");
        assert_eq!(half, size.area() % 2 == 0 && size != Size::new(6, 5), "{size}");
    }
}
