use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use gambol_base::{Control, random};
use num_bigint::BigUint;

use super::effort::{Effort, Room};
use super::graph::Graph;
use super::numbering::{Numbered, Numbering};
use super::plan::Plan;
use super::{Draws, count, run};
use crate::knight::tests::twin::{self, Twin};
use crate::knight::tests::{between, judged};
use crate::knight::{Board, Problem};
use crate::{Failure, Size, Square};

fn directed(problem: &Problem) -> BigUint {
    count(problem, None, &Control::new()).unwrap().directed
}

fn undirected(board: &str, closed: bool) -> String {
    let problem = Problem::any(Board::new(board.parse().unwrap()).unwrap(), closed);
    count(&problem, None, &Control::new()).unwrap().undirected.unwrap().to_string()
}

/// OEIS A001230, A070030, A175855 and A175881.
#[test]
fn closed_tours_have_their_published_counts() {
    for (board, tours) in [
        ("6x6", "9862"),
        ("3x10", "16"),
        ("12x3", "176"),
        ("3x14", "1536"),
        ("5x6", "8"),
        ("5x8", "44202"),
        ("5x10", "13311268"),
        ("6x7", "1067638"),
        ("8x6", "55488142"),
        ("7x8", "34524432316"),
        ("4x20", "0"),
        ("7x7", "0"),
    ] {
        assert_eq!(undirected(board, true), tours, "{board}");
    }
}

/// OEIS A165134, A169696, A079137 and A083386.
#[test]
fn open_tours_have_their_published_counts() {
    for (board, tours) in [
        ("1x1", "1"),
        ("3x4", "8"),
        ("3x5", "0"),
        ("3x7", "52"),
        ("3x8", "396"),
        ("4x5", "82"),
        ("4x6", "744"),
        ("5x5", "864"),
        ("5x6", "18784"),
        ("6x6", "3318960"),
    ] {
        assert_eq!(undirected(board, false), tours, "{board}");
    }
}

/// The tours from each start are counted with other states and other carries than all of them.
#[test]
fn counts_past_a_machine_word_add_up() {
    let size = Size::new(40, 3);
    let directed = |start| directed(&between(size, start, None));
    assert!(directed(None).bits() > 64);
    assert_eq!(directed(None), size.squares().map(Some).map(directed).sum());
}

#[test]
fn every_pair_of_ends_up_to_6x6_agrees_with_plain_search_and_with_the_tours() {
    for size in (1..=6).flat_map(|width| (1..=width).map(move |height| Size::new(width, height))) {
        let twin = Twin::new(&Board::new(size).unwrap());
        // The other starts are mirror images of these.
        let is_first = |at: &Square| {
            2 * at.file < size.width
                && 2 * at.rank < size.height
                && (size.width != size.height || at.rank <= at.file)
        };
        for start in size.squares().filter(is_first) {
            for (end, tours) in size.squares().zip(twin.ends(&[start])) {
                let asked = between(size, Some(start), Some(end));
                assert_eq!(directed(&asked), tours.into(), "{asked:?}");
                assert_eq!(judged(&asked, None).is_some(), tours > 0, "{asked:?}");
            }
        }
    }
}

#[test]
fn small_maps_agree_with_plain_search() {
    let mut random = random::seeded(Some(1));
    let mut with_tours = 0;
    for problem in (0..8000).map(|_| twin::some_problem(3, &mut random)) {
        let is_free_loop = problem.closed && problem.path.is_empty() && problem.end.is_none();
        let starts = if is_free_loop { problem.board.count() } else { 1 };
        let tours = Twin::new(&problem.board).count(&problem) / starts;
        assert_eq!(directed(&problem), tours.into(), "{problem:?}");
        with_tours += usize::from(tours > 0);
    }
    assert!(with_tours > 500);
}

#[test]
fn a_count_that_cannot_fit_is_refused() {
    let problem = between(Size::new(6, 6), None, None);
    let within = |bytes| count(&problem, Some(bytes), &Control::new());
    assert!(matches!(within(1 << 20), Err(Failure::Error(it)) if it.code() == "not_enough_memory"));
    assert_eq!(within(64 << 20).unwrap().directed, 6_637_920_u32.into());
}

/// Draws each tour `each` times on average, and gives how far chi-squared is from its mean, in
/// standard deviations.
fn unevenness(problem: &Problem, each: usize) -> f64 {
    let (control, tours) = (&Control::new(), usize::try_from(directed(problem)).unwrap());
    let mut draws = Draws::new(problem, Some(1), control).unwrap();
    let mut seen: HashMap<Vec<Square>, f64> = HashMap::new();
    for _ in 0..tours * each {
        let tour = draws.draw(control).unwrap().unwrap();
        assert!(problem.is_solved_by(&tour), "{problem:?}");
        *seen.entry(tour.squares().collect()).or_default() += 1.0;
    }
    assert_eq!(seen.len(), tours, "{problem:?}");
    let (mean, freedom) = (each as f64, tours as f64 - 1.0);
    let squares: f64 = seen.values().map(|times| (times - mean).powi(2) / mean).sum();
    (squares - freedom) / (2.0 * freedom.max(1.0)).sqrt()
}

#[test]
fn every_tour_is_drawn_with_equal_chance() {
    let closed = |board: &str| Problem::any(Board::new(board.parse().unwrap()).unwrap(), true);
    for problem in [
        between(Size::new(5, 5), Some(Square::new(0, 0)), None),
        between(Size::new(5, 4), None, None),
        between(Size::new(3, 7), None, None),
        closed("3x12"),
    ] {
        assert!(unevenness(&problem, 50).abs() < 3.5, "{problem:?}");
    }
}

#[test]
fn small_maps_give_every_tour_or_none() {
    let (mut random, control) = (random::seeded(Some(3)), &Control::new());
    for problem in (0..1500).map(|_| twin::some_problem(3, &mut random)) {
        match u32::try_from(directed(&problem)).unwrap() {
            0 => assert!(
                Draws::new(&problem, Some(1), control).unwrap().draw(control).unwrap().is_none()
            ),
            1..50 => assert!(unevenness(&problem, 20) < 8.0, "{problem:?}"),
            _ => {}
        }
    }
}

/// Hardly any cover of so long a board is a tour, and its tours pass a machine word.
#[test]
fn a_long_board_is_drawn_as_its_counts_say() {
    let (size, control) = (Size::new(3, 100), &Control::new());
    let begun = |path: &[Square]| Problem {
        closed: true,
        path: path.to_vec(),
        ..between(size, None, None)
    };
    let path = ["a1", "c2", "a3"].map(|name| name.parse().unwrap());
    let share =
        u32::try_from(directed(&begun(&path)) * 1000_u32 / directed(&begun(&path[..2]))).unwrap();
    let mut draws = Draws::new(&begun(&path[..2]), Some(1), control).unwrap();
    let third = |_: &u32| draws.draw(control).unwrap().unwrap().square_at(3) == Some(path[2]);
    let hits = (0..1000).filter(third).count() as u32;
    assert!((100..900).contains(&share) && hits.abs_diff(share) < 55, "{hits} for {share}");
}

fn plan(problem: &Problem) -> Arc<Plan> {
    Plan::new(Graph::new(problem)).unwrap().into()
}

#[test]
fn long_states_and_many_threads_give_the_same_count() {
    let (room, control) = (Room::default(), Control::new().with_threads(5));
    let plan = plan(&between(Size::new(6, 6), None, None));
    assert_eq!(run::<u128>(plan, &mut Effort::new(&room, &control)), Ok(3_318_960_u32.into()));
}

/// It keeps few layers, and makes the others again.
#[test]
fn the_numbers_stand_for_every_tour() {
    let (room, control) = (Room::default(), Control::new());
    let effort = &mut Effort::new(&room, &control);
    let plan = plan(&Problem { closed: true, ..between(Size::new(6, 6), None, None) });
    let numbered = Numbered::<u64>::new(plan.clone(), 0, effort).unwrap();
    assert_eq!(*numbered.total(), 9862_u32.into());
    let mut tours: HashSet<BTreeSet<_>> = HashSet::new();
    for edges in numbered.edges((0..9862_u32).map(Into::into).collect(), effort).unwrap() {
        assert!(plan.graph.one_loop(&edges).is_some_and(|nodes| nodes.len() == 36));
        for &(mirror, _) in &plan.mirrors {
            tours.insert(edges.iter().map(|&edge| plan.graph.edge_image(mirror, edge)).collect());
        }
    }
    assert_eq!(tours.len(), 9862);
}
