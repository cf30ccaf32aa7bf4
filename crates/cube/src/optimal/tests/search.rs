use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use gambol_base::random::seeded;
use gambol_base::{Control, Event, store};

use super::{Built, METRICS, control, cube, scrambled};
use crate::group::canonical::FACE_SEQUENCES;
use crate::model::cubies::Cubies;
use crate::model::orientation::Orientation;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;
use crate::optimal::deepening::Deepening;
use crate::optimal::engine::Engine;
use crate::optimal::kernel::Processor;
use crate::optimal::path;
use crate::optimal::size::Size;
use crate::{Alg, Cube, Goal, Metric, MoveSet, Options, Outcome, finder, optimal};

fn smallest() -> Options {
    Options { memory: Some(20 << 20), ..Options::default() }
}

fn solve(cube: &Cubies, metric: Metric, options: &Options, control: &Control) -> Outcome {
    optimal::solve(&Cube::new(cube, Orientation::HOME), metric, options, control).unwrap()
}

/// A control that notes the depths that are searched.
fn watched(control: Control) -> (Control, Arc<Mutex<Vec<u8>>>) {
    let depths = Arc::new(Mutex::new(Vec::new()));
    let record = depths.clone();
    let listener = move |event: Event<'_>| {
        if let Event::Searched { depth, .. } = event {
            record.lock().unwrap().push(depth);
        }
    };
    (control.with_listener(listener), depths)
}

/// Every shortest solution of up to 8 turns, by meeting in the middle.
fn brute_force(cube: &Cubies, metric: Metric) -> Vec<Vec<Turn>> {
    let mut solutions = BTreeSet::new();
    for turns in 0..=8 {
        if solutions.first().is_some_and(|&(length, _)| length < turns.into()) {
            break;
        }
        let mut ends: HashMap<Cubies, Vec<Vec<Turn>>> = HashMap::new();
        for end in FACE_SEQUENCES.all(turns / 2) {
            ends.entry(Cubies::SOLVED.after(&end).inverse()).or_default().push(end);
        }
        for start in FACE_SEQUENCES.all(turns - turns / 2) {
            for end in ends.get(&cube.after(&start)).into_iter().flatten() {
                if end.first().is_none_or(|it| FACE_SEQUENCES.after(&start) >> it.index() & 1 == 1)
                {
                    let word = [&start[..], end].concat();
                    solutions.insert((metric.length(&word), word));
                }
            }
        }
    }
    let least = solutions.first().unwrap().0;
    assert!(least <= 8, "one of more turns could be as short");
    solutions.into_iter().filter(|&(length, _)| length == least).map(|(_, word)| word).collect()
}

#[test]
fn all_solutions_are_those_of_brute_force() {
    let symmetric = ["U D", "M E M' E'", "U2 D2 R L", "U2 D2 F2 B2", "U D' M' E", "(R L U D)2"];
    let longer = ["M2 E2 S2", "(R2 U2)3", "R2 L2 U D' F2 B2 U D'"];
    for (metric, more) in METRICS.into_iter().zip([&longer[..], &[]]) {
        // With so low a base, short solutions are cut into tasks as long ones are with a real table.
        let low = Built::new(Size { base: 0, ..Size::starter(metric) }, 1);
        let (starter, mut random) = (Built::starter(metric), seeded(Some(4)));
        let mut cubes: Vec<_> = symmetric.iter().chain(more).map(|text| cube(text)).collect();
        cubes.extend((0..=8).chain([7, 8]).map(|length| scrambled(metric, length, &mut random)));
        for cube in &cubes {
            let expected = brute_force(cube, metric);
            assert_eq!(starter.all(cube).solutions, expected);
            for all in [true, false] {
                let found = low.search(
                    cube,
                    all,
                    Engine::Cpu(Processor::best()),
                    &control().with_threads(3),
                );
                assert_eq!(found.solutions, expected[..if all { expected.len() } else { 1 }]);
            }
        }
    }
}

#[test]
fn quarter_turns_agree_with_the_finder() {
    let (moves, mut random) = (MoveSet::new(Metric::Qtm), seeded(Some(8)));
    // A table with this base has prefixes from 13 quarter turns on.
    let low = Built::new(Size { base: 4, ..Size::starter(Metric::Qtm) }, 4);
    // With too little memory for the optimal solver's tables, the finder makes its own.
    let options = Options { all: true, memory: Some(8 << 20), ..Options::default() };
    let symmetric = ["M2 E2 S2", "(R2 U2)3", "R2 L2 U D' F2 B2 U D'", "(1 6 7)"].map(cube);
    let cubes = [9, 10, 11, 12, 13].map(|length| scrambled(Metric::Qtm, length, &mut random));
    for cube in symmetric.iter().chain(&cubes) {
        let start = Cube::new(cube, Orientation::HOME);
        let theirs = finder::solve(&start, &moves, &Goal::default(), &options, &control()).unwrap();
        let plain = |alg: &Alg| path::image(&alg.turns(), Symmetry::AXES[0]);
        let mut theirs: Vec<_> = theirs.algs().iter().map(plain).collect();
        theirs.sort_unstable();
        assert_eq!(low.all(cube).solutions, theirs);
        assert_eq!(Built::starter(Metric::Qtm).all(cube).solutions, theirs);
    }
}

#[test]
fn every_kernel_and_number_of_threads_gives_the_same_answer() {
    let mut random = seeded(Some(5));
    for (metric, lengths) in METRICS.into_iter().zip([[9, 11, 12, 13, 14], [11, 13, 14, 15, 16]]) {
        let starter = Built::starter(metric);
        for length in lengths {
            let cube = scrambled(metric, length, &mut random);
            let outcomes = Processor::all().zip([1, 2, 5]).map(|((_, processor), threads)| {
                starter.search(
                    &cube,
                    true,
                    Engine::Cpu(processor),
                    &control().with_threads(threads),
                )
            });
            let outcomes: Vec<_> = outcomes.collect();
            assert!(outcomes.iter().all(|findings| *findings == outcomes[0]));
            assert!(outcomes[0].lower_bound <= length);
            assert!(outcomes[0].solutions.iter().all(|word| cube.after(word) == Cubies::SOLVED));
            // The inverse is another search altogether, with the same solutions backwards.
            assert_eq!(starter.all(&cube.inverse()).solutions.len(), outcomes[0].solutions.len());
        }
    }
}

#[test]
fn known_lengths() {
    for (cycles, length) in [
        ("(1 6 7)", 9),
        ("[2 8- 7-]", 9),
        ("[2- 7-][8- 9-]", 12),
        ("(1-)(7+)", 12),
        ("(1-)(6+)", 13),
        ("[2-][7-]", 13),
        ("[7-][9-]", 14),
    ] {
        let outcome = solve(&cube(cycles), Metric::Htm, &smallest(), &control());
        assert_eq!(
            (outcome.solution().unwrap().len() as u32, outcome.lower_bound()),
            (length, Some(length))
        );
    }
    let within = |metric, most| {
        solve(
            &cube("(1 6 7)"),
            metric,
            &Options { max_length: Some(most), ..smallest() },
            &control(),
        )
    };
    assert_eq!(within(Metric::Htm, 8), Outcome::TooFar { lower_bound: 9 });
    // An even permutation takes an even number of quarter turns.
    assert_eq!(within(Metric::Qtm, 8), Outcome::TooFar { lower_bound: 10 });
}

#[test]
fn the_search_ends_where_the_bounds_meet() {
    // Its last eight turns are of the second phase, so the two-phase search soon has it.
    let scramble: Alg = "U R2 D' F2 L2 U' B2 D R F' L D2 B U' R' F".parse().unwrap();
    let cube = Cube::from(&scramble).cubies();
    let outcomes = [1, 3].map(|threads| {
        let (control, depths) = watched(control().with_threads(threads));
        let outcome = solve(&cube, Metric::Htm, &smallest(), &control);
        assert_eq!(depths.lock().unwrap().last(), Some(&15));
        outcome
    });
    assert_eq!(outcomes[0], outcomes[1]);
    assert_eq!((outcomes[0].solution().unwrap().len(), outcomes[0].lower_bound()), (16, Some(16)));

    let scramble: Alg = "R U F' D L' B U' R' D' F L U B' R D L' F U' B'".parse().unwrap();
    let options = Options { known: Some(scramble.inverse()), ..smallest() };
    let (control, depths) = watched(control().with_threads(2));
    let outcome = solve(&Cube::from(&scramble).cubies(), Metric::Qtm, &options, &control);
    assert_eq!(outcome, Outcome::Solved { algs: vec![scramble.inverse()], lower_bound: 19 });
    assert_eq!(depths.lock().unwrap().last(), Some(&17));
}

#[test]
fn the_scout_finds_most_solutions_and_only_shortest_ones() {
    let mut random = seeded(Some(9));
    for (metric, length) in METRICS.into_iter().zip([13, 15]) {
        let (starter, mut found) = (Built::starter(metric), 0);
        for _ in 0..12 {
            let cube = scrambled(metric, length, &mut random);
            let (table, all) = (starter.table(), starter.all(&cube));
            let scouted = Processor::all().zip([1, 2, 5]).map(|((_, processor), threads)| {
                let mut search = Deepening::new(&cube, metric, false, Engine::Cpu(processor));
                search.findings.lower_bound = all.lower_bound;
                search.scout(&table, u32::MAX.into(), &control().with_threads(threads))
            });
            let scouted: Vec<_> = scouted.collect();
            assert!(scouted.iter().all(|word| *word == scouted[0]));
            assert!(scouted[0].iter().all(|word| all.solutions.contains(word)));
            found += scouted[0].iter().len();
        }
        assert!(found >= 8, "{found} in {metric}");
    }
}

#[test]
fn a_near_position_does_not_wait_for_a_large_table() {
    let options = Options { memory: Some(8 << 30), ..Options::default() };
    assert_eq!(solve(&cube("[7-][9-]"), Metric::Htm, &options, &control()).lower_bound(), Some(14));
    assert!(solve(&cube("(1 6 7)"), Metric::Qtm, &options, &control()).solution().is_some());
    let tables = store::Folder::of(&control()).list().unwrap();
    assert!(tables.iter().all(|table| table.bytes < 16 << 20));
}

#[test]
fn a_stop_gives_the_best_known_and_the_proven_bound() {
    let cube = Cubies::random(&mut seeded(Some(6)));
    for metric in METRICS {
        let (control, told) = (control(), Arc::new(Mutex::new(Vec::new())));
        let (handle, record) = (control.clone(), told.clone());
        let control = control.with_listener(move |event| match event {
            Event::Searched { depth: 12.., .. } => handle.cancel(),
            Event::Progress { what, .. } => record.lock().unwrap().push(what.to_owned()),
            _ => {}
        });
        let Outcome::Stopped { algs, lower_bound } = solve(&cube, metric, &smallest(), &control)
        else {
            panic!("it was not stopped");
        };
        assert!((13..=15).contains(&lower_bound) && algs[0].len() <= 20);
        assert_eq!(cube.after(&algs[0].turns()), Cubies::SOLVED);
        let trying = |what: &String| what.contains("trying 12") || what.contains("trying 13");
        assert!(told.lock().unwrap().iter().any(trying));
    }
}
