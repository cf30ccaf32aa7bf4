use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use gambol_base::random::{Random, seeded};
use gambol_base::store::Table;
use rand::RngExt;

use super::path::Path;
use super::phase::{FIRST, Phase, SECOND};
use super::pruning::{Node, PruningTable};
use super::tables::Tables;
use super::*;
use crate::group::bits::members;
use crate::group::canonical::{ALL_TURNS, FACE_SEQUENCES};
use crate::model::alg::Alg;
use crate::model::packed::Packed;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;

mod modes;

const SUPERFLIP: Cubies = Cubies { flips: [1; 12], ..Cubies::SOLVED };
/// Every turn of U and D, and the half turns of the other faces.
const SECOND_TURNS: u32 = 0b010_010_111_010_010_111;
const PHASES: [(Phase, u32); 2] = [(FIRST, ALL_TURNS), (SECOND, SECOND_TURNS)];

fn tables_of(mode: Mode, grade: Grade) -> Tables<'static> {
    static BUILT: [[OnceLock<Table>; 2]; Mode::KINDS] =
        [const { [const { OnceLock::new() }; 2] }; Mode::KINDS];
    let layout = Layout::of(mode, grade);
    let table = BUILT[mode.kind()][grade as usize].get_or_init(|| {
        let mut table = Table::zeroed(layout.spec.bytes).unwrap();
        layout.build(mode, table.bytes_mut(), &Control::new()).unwrap();
        table
    });
    layout.tables(mode, table)
}

fn tables(grade: Grade) -> Tables<'static> {
    tables_of(Mode::default(), grade)
}

fn first(max_length: u8) -> Wish<'static> {
    Wish { max_length, best: 1, until: FITS, judge: None }
}

/// Searches with the usual tables, and checks what every answer must satisfy.
fn search(cube: &Cubies, max_length: u8, control: &Control) -> Findings {
    let until = control.time_left().map_or(FITS, |_| Until::Deadline);
    let wish = Wish { until, ..first(max_length) };
    let found = checked(cube, rounds::search(&tables(Grade::Usual), cube, wish, control));
    assert!(found.solutions.iter().all(|turns| usize::from(found.lower_bound) <= turns.len()));
    found
}

fn checked(cube: &Cubies, outcome: Findings) -> Findings {
    for turns in &outcome.solutions {
        assert_eq!(cube.after(turns), Cubies::SOLVED);
        assert!(turns.windows(2).all(|pair| pair[0].face() != pair[1].face()), "{turns:?}");
    }
    outcome
}

fn length(outcome: &Findings) -> u8 {
    outcome.solutions[0].len() as u8
}

fn path(text: &str) -> Vec<Turn> {
    let turn = |name| Turn::all().find(|turn| turn.to_string() == name).unwrap();
    text.split_whitespace().map(turn).collect()
}

fn scrambled(turns: u32, length: usize, random: &mut Random) -> Cubies {
    let choices: Vec<Turn> = members(turns).map(Turn::from_index).collect();
    let mut path = Vec::new();
    while path.len() < length {
        path.push(choices[random.random_range(..choices.len())]);
        path = Alg::merged(path).turns();
    }
    Cubies::SOLVED.after(&path)
}

/// Breadth-first search on the plain model: a position and the distance for each thing `seen`.
fn within<K: Eq + std::hash::Hash>(
    from: Cubies,
    turns: u32,
    radius: u8,
    seen: impl Fn(&Cubies) -> K,
) -> HashMap<K, (Cubies, u8)> {
    let mut found = HashMap::from([(seen(&from), (from, 0))]);
    let mut layer = vec![from];
    for distance in 1..=radius {
        for pieces in std::mem::take(&mut layer) {
            for next in members(turns).map(|turn| pieces.turn(Turn::from_index(turn))) {
                found.entry(seen(&next)).or_insert_with(|| {
                    layer.push(next);
                    (next, distance)
                });
            }
        }
    }
    found
}

/// The steps that a table leaves to try, unless it rules out the goal within `left`.
fn worth_trying(phase: &Phase, table: &PruningTable, pieces: &Cubies, left: u8) -> Option<u64> {
    let (coset, next) = (phase.coset(pieces), table.coordinates.steps);
    let (node, mut kept) = (Node { path: Path::default(), coset, origin: 0, next }, Vec::new());
    table.sift(&[node], left, &mut Vec::new(), &mut kept);
    kept.pop().map(|node| node.next)
}

#[test]
fn the_balls_agree_with_the_plain_model_and_the_published_counts() {
    let counts: [&[usize]; 2] = [&[1, 4, 50, 592, 7156, 87_236], &[1, 10, 67, 456, 3079, 19_948]];
    for (((phase, turns), table), counts) in
        PHASES.iter().zip(tables(Grade::Usual).phases).zip(counts)
    {
        let near = within(Cubies::SOLVED, *turns, 5, |pieces| phase.coset(pieces));
        let layer = |distance| near.values().filter(|&&(_, its)| its == distance).count();
        assert_eq!((0..=5).map(layer).collect::<Vec<_>>(), counts);
        for &(pieces, distance) in near.values().filter(|&&(_, distance)| distance > 0) {
            assert_eq!(worth_trying(phase, &table, &pieces, distance - 1), None);
            let closer = members(*turns).filter(|&turn| {
                let next = phase.coset(&pieces.turn(Turn::from_index(turn)));
                near.get(&next).is_some_and(|&(_, its)| its < distance)
            });
            assert!(closer.eq(members(worth_trying(phase, &table, &pieces, distance).unwrap())));
        }
    }
}

#[test]
fn a_packed_cube_has_the_coset_of_its_cubies() {
    let random = &mut seeded(Some(7));
    for cube in (0..2000).map(|_| Cubies::random(random)) {
        assert_eq!(phase::first_coset(&Packed::new(&cube)), FIRST.coset(&cube));
    }
}

#[test]
fn no_detour_is_shorter_than_five_turns_or_three_axes() {
    let is_detour = |turns: &Vec<Turn>| {
        SECOND_TURNS >> turns[0].index() & 1 == 0
            && FIRST.coset(&Cubies::SOLVED.after(turns)) == [0; 3]
    };
    assert!(!(1..5).flat_map(|length| FACE_SEQUENCES.all(length)).any(|turns| is_detour(&turns)));
    assert!(is_detour(&path("R L' F2 R' L")));
}

#[test]
fn no_table_rules_out_a_state_that_is_near_enough() {
    let random = &mut seeded(Some(1));
    for grade in [Grade::Usual, Grade::Small] {
        for ((phase, turns), table) in PHASES.iter().zip(tables(grade).phases) {
            for length in (6..=10).cycle().take(5000) {
                let pieces = scrambled(*turns, length, random);
                assert!(worth_trying(phase, &table, &pieces, length as u8).is_some());
            }
        }
    }
}

#[test]
fn random_cubes_take_at_most_the_length_asked() {
    let random = &mut seeded(Some(2));
    for (max_length, count) in [(20, 300), (19, 10), (22, 50), (255, 50)] {
        for _ in 0..count {
            let outcome = search(&Cubies::random(random), max_length, &Control::new());
            assert!(length(&outcome) <= max_length && !outcome.stopped);
        }
    }
    for _ in 0..10 {
        let cube = Cubies::random(random);
        let outcome = rounds::search(&tables(Grade::Small), &cube, first(20), &Control::new());
        assert!(length(&checked(&cube, outcome)) <= 20);
    }
}

#[test]
fn near_cubes_get_the_length_of_a_search_from_both_ends() {
    let random = &mut seeded(Some(3));
    let near_solved = within(Cubies::SOLVED, ALL_TURNS, 4, |&pieces| pieces);
    let half_turns = 0b010_010_010_010_010_010;
    for turns in [ALL_TURNS, SECOND_TURNS, half_turns, 0b111_111] {
        for scramble in [0, 1, 2, 3, 5, 6, 7, 8, 8, 8] {
            let cube = scrambled(turns, scramble, random);
            let near_cube = within(cube, ALL_TURNS, scramble.saturating_sub(4) as u8, |&all| all);
            let through = |&(pieces, out)| Some(out + near_solved.get(&pieces)?.1);
            let distance: u8 = near_cube.values().filter_map(through).min().unwrap();
            let outcome = search(&cube, 20, &Control::new());
            assert_eq!((length(&outcome), outcome.lower_bound), (distance, distance));
            if let Some(less) = distance.checked_sub(1) {
                assert_eq!(search(&cube, less, &Control::new()).lower_bound, distance);
            }
        }
    }
}

#[test]
fn published_shortest_lengths_are_met_and_not_beaten() {
    let cases = [
        // The T permutation.
        (Cubies::SOLVED.after(&path("R U R' U' R' F R2 U' R' U' R U R' F'")), 11),
        // Two neighbouring edges flipped.
        (Cubies { flips: [1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], ..Cubies::SOLVED }, 13),
    ];
    for (cube, distance) in cases {
        assert_eq!(length(&search(&cube, distance, &Control::new())), distance);
        let refused = search(&cube, distance - 1, &Control::new());
        assert_eq!((refused.lower_bound, refused.stopped), (distance, false));
        let timed = search(&cube, 20, &Control::new().with_time(Some(1e6)).unwrap());
        assert_eq!((length(&timed), timed.lower_bound), (distance, distance));
    }
}

#[test]
fn symmetric_and_hard_cubes_take_20_turns_on_any_number_of_threads() {
    let four_spot = path("F2 B2 U D' R2 L2 U D'");
    let cubes =
        [SUPERFLIP, SUPERFLIP.after(&four_spot), SUPERFLIP.after(&path("U2 D2 R2 L2 F2 B2"))];
    for cube in cubes {
        let [one, many] =
            [1, 5].map(|threads| search(&cube, 20, &Control::new().with_threads(threads)));
        assert!(length(&one) <= 20);
        assert_eq!(one, many);
    }
}

#[test]
fn cubes_that_start_in_the_second_phase_are_solved() {
    let random = &mut seeded(Some(4));
    for axis in Symmetry::AXES.into_iter().cycle().take(12) {
        let cube = axis.conjugate(&scrambled(SECOND_TURNS, 60, random));
        assert!(length(&search(&cube, 20, &Control::new())) <= 20);
    }
}

#[test]
fn cubes_near_the_goal_take_little_effort_and_keep_their_proof() {
    let swapped = |corners: [usize; 2], edges: [usize; 2]| {
        let mut cube = Cubies::SOLVED;
        cube.corners.swap(corners[0], corners[1]);
        cube.edges.swap(edges[0], edges[1]);
        cube
    };
    // The N permutation is at the goal on every axis, and the T permutation on one.
    for cube in [swapped([0, 2], [0, 2]), swapped([0, 3], [0, 2])] {
        let wish = Wish { until: Until::Fits { effort: Some(30_000) }, ..first(20) };
        let found =
            checked(&cube, rounds::search(&tables(Grade::Usual), &cube, wish, &Control::new()));
        assert!(length(&found) <= 20 && found.lower_bound >= 9, "{found:?}");
    }
}

#[test]
fn a_symmetric_cube_keeps_one_opening_of_each_kind() {
    let count =
        |cube| openings::Equivalents::new(&cube, Mode::default()).openings(u8::MAX, 0).len();
    assert_eq!(count(Cubies::random(&mut seeded(Some(5)))), 6 * 243);
    let kinds: HashSet<_> = within(SUPERFLIP, ALL_TURNS, 2, |&pieces| pieces)
        .into_values()
        .filter(|&(_, distance)| distance == 2)
        .map(|(cube, _)| Symmetry::all().take(16).map(|symmetry| symmetry.conjugate(&cube)).min())
        .collect();
    assert_eq!(count(SUPERFLIP), kinds.len());
}

#[test]
fn a_stop_leaves_the_best_solution_so_far() {
    let cube = Cubies::random(&mut seeded(Some(6)));
    let late = search(&cube, 20, &Control::new().with_time(Some(0.0)).unwrap());
    assert!(late.stopped && late.solutions.len() == 1);
    let control = Control::new();
    control.cancel();
    assert!(search(&SUPERFLIP, 19, &control).stopped);
}

#[test]
fn memory_caps_the_tables() {
    let bytes =
        |memory| super::tables(memory).iter().flatten().map(|spec| spec.bytes as u64).sum::<u64>();
    assert!(bytes(None) < 60 << 20 && bytes(None) < bytes(Some(660 << 20)));
    for memory in [16, 32, 64, 256, 660].map(|mib| mib << 20) {
        assert!((1..=memory).contains(&bytes(Some(memory))));
    }
    let refusal = solve(
        &Cube::SOLVED,
        &Options { memory: Some(1 << 20), ..Options::default() },
        &Control::new(),
    )
    .unwrap_err();
    assert_eq!(refusal.code(), "not_enough_memory");
}
