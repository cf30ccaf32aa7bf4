//! Machines against brute force, and their solutions on plain stickers.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, BinaryHeap, HashMap};

use gambol_base::Control;

use super::podium::Podium;
use super::{Machine, grip, solve};
use crate::model::turn::Turn;
use crate::{Alg, Cube, Metric, Move, Options, Outcome, Unreachable};

const EXAMPLE: &str = "D=900 D2=1400 x=1200 y=700";

/// A machine's moves, metric and costs, and then all of its steps with their costs, written out.
type Sample = (&'static str, Metric, Option<&'static str>, &'static str);

const MACHINES: [Sample; 10] = [
    (
        "D x y",
        Metric::Htm,
        Some(EXAMPLE),
        "D D':900, D2:1400, x x':1200, x2:2400, y y':700, y2:1400",
    ),
    ("D x y", Metric::Htm, None, "D D' D2 x x' x2 y y' y2:1"),
    ("D x y", Metric::Qtm, Some("x'=never"), "D D' x y y':1, D2 x2 y2:2"),
    (
        "D F x y",
        Metric::Htm,
        Some("D=5 D'=16 D2=11 F=7 x=3 y=0"),
        "D:5, D':16, D2:11, F F':7, F2:14, x x':3, x2:6, y y' y2:0",
    ),
    (
        "Uw x y",
        Metric::Htm,
        Some("Uw=3 x=4 x'=never x2=never y=2"),
        "Uw Uw':3, Uw2:6, x y2:4, y y':2",
    ),
    (
        "R L x y2 z",
        Metric::Axial,
        Some("R=4 L=5 L2=6 x=9 y2=2 z=3"),
        "R R':4, R2:8, L L':5, L2 z2:6, x x':9, x2:18, y2:2, z z':3",
    ),
    ("D F y", Metric::Htm, None, "D D' D2 F F' F2 y y' y2:1"),
    ("Rw L U", Metric::Htm, None, "Rw Rw' Rw2 L L' L2 U U' U2:1"),
    ("U R F D L B2", Metric::Htm, None, "U U' U2 R R' R2 F F' F2 D D' D2 L L' L2 B2:1"),
    (
        "U R F D L B",
        Metric::Htm,
        Some("U=2 R=2 F=2 D=2 L=2 B=3 U2=3 R2=3 F2=3 D2=3 L2=3 B2=3"),
        "U U' R R' F F' D D' L L':2, U2 R2 F2 D2 L2 B B' B2:3",
    ),
];

fn machine(moves: &str, costs: Option<&str>) -> Machine {
    Machine::read(Some(moves), Metric::Htm, costs).unwrap()
}

/// The steps by their spellings. In an axial metric those of R and L are also made together.
fn steps(&(_, metric, _, listed): &Sample) -> HashMap<String, u32> {
    let mut steps = HashMap::new();
    for (names, cost) in listed.split(',').map(|item| item.split_once(':').unwrap()) {
        steps.extend(names.split_whitespace().map(|name| (name.to_owned(), cost.parse().unwrap())));
    }
    let singles: HashMap<String, u32> = steps.clone();
    let of = |face| singles.iter().filter(move |it| metric.is_axial() && it.0.starts_with(face));
    for (right, left) in of('R').flat_map(|right| of('L').map(move |left| (right, left))) {
        steps.insert(format!("({}_{})", right.0, left.0), *right.1.max(left.1));
    }
    steps
}

/// It panics on a move that the machine lacks.
fn added_up(sample: &Sample, steps: &HashMap<String, u32>, alg: &Alg) -> u32 {
    let mut text = alg.spelled_in(crate::Notation::Latin, sample.1);
    for pair in steps.keys().filter(|step| step.contains('_')) {
        text = text.replace(&pair.replace('_', " "), pair);
    }
    text.split_whitespace().map(|step| steps[step]).sum()
}

fn shows_whole_faces(cube: &Cube, alg: &Alg) -> bool {
    let stickers = cube.stickers().after(alg);
    (0..54).all(|at| stickers.colour(at) == stickers.colour(at / 9 * 9 + 4))
}

#[test]
fn no_moves_are_cheaper_than_those_carried_out() {
    let longer = |algs: &[Alg]| -> Vec<Alg> {
        algs.iter().flat_map(|alg| Turn::all().map(|turn| alg.clone() + Move::from(turn))).collect()
    };
    let two = longer(&longer(&[Alg::default()]));
    let algs = [longer(&two), two].concat();
    for sample in &MACHINES {
        let (machine, steps) =
            (Machine::read(Some(sample.0), sample.1, sample.2).unwrap(), steps(sample));
        let effect = |text: &str| Cube::from(&text.replace('_', " ").parse::<Alg>().unwrap());
        let effects: Vec<_> = steps.iter().map(|(text, &cost)| (effect(text), cost)).collect();

        // Every sequence of steps, the cheapest first, on whole cubes.
        let (mut seen, mut least) = (HashMap::new(), HashMap::new());
        let (mut open, mut reached) = (BinaryHeap::from([Reverse((0, Cube::SOLVED.to_bits()))]), 0);
        while seen.len() < 30_000 {
            let Reverse((cost, bits)) = open.pop().unwrap();
            if let Entry::Vacant(entry) = seen.entry(bits) {
                let cube = Cube::from_bits(bits);
                reached = *entry.insert(cost);
                least.entry(cube.without_rotations()).or_insert(cost);
                open.extend(
                    effects.iter().map(|&(it, own)| Reverse((cost + own, (cube * it).to_bits()))),
                );
            }
        }
        let mut matched = 0;
        for alg in &algs {
            let least = least.get(&Cube::from(alg)).copied();
            let Some(moves) = machine.carry_out(alg) else {
                assert_eq!((machine.without.is_some(), least), (true, None), "{}: {alg}", sample.0);
                continue;
            };
            let cost = added_up(sample, &steps, &moves);
            assert_eq!(Cube::from(&moves).without_rotations(), Cube::from(alg));
            assert_eq!(machine.cost(&moves), Some(cost));
            assert!(
                least.map_or(cost >= reached, |it| it == cost),
                "{}: {alg} as {moves}, {least:?}",
                sample.0
            );
            matched += usize::from(least.is_some());
        }
        assert!(matched > 1000, "{}: {matched}", sample.0);
    }
}

#[test]
fn solutions_have_the_machines_moves_and_rise_in_cost() {
    let special =
        ["(UR UL)(UFR UBL)", "R2 U F2 D' x", "M2 E2 S2 y"].map(|it| it.parse::<Cube>().unwrap());
    for (sample, seed) in MACHINES.iter().zip(0..) {
        let (machine, steps) =
            (Machine::read(Some(sample.0), sample.1, sample.2).unwrap(), steps(sample));
        let options = Options { memory: Some(20 << 20), ..Options::default() };
        for cube in [Cube::random(seed), special[seed as usize % 3].without_rotations()] {
            let on = |threads| {
                let control = Control::new().with_threads(threads);
                solve(&cube, &machine, 4, &options, &control).unwrap()
            };
            let outcome = on(1);
            assert!(outcome.solution().is_some() && outcome == on(3), "{}", sample.0);
            let hurried = Control::new().with_time(Some(0.0)).unwrap();
            let hurried = solve(&cube, &machine, 1, &options, &hurried).unwrap();
            for alg in outcome.algs().iter().chain([hurried.solution().unwrap()]) {
                assert!(shows_whole_faces(&cube, alg), "{}: {alg}", sample.0);
                assert_eq!(machine.cost(alg), Some(added_up(sample, &steps, alg)));
            }
            assert!(outcome.algs().is_sorted_by_key(|alg| added_up(sample, &steps, alg)));
            assert_eq!(outcome.algs().iter().collect::<BTreeSet<_>>().len(), 4, "{}", sample.0);
        }
    }
}

#[test]
fn the_search_in_order_of_cost_finds_cheap_solutions() {
    let table = grip::load(&Control::new()).unwrap().unwrap();
    let found = |machine: &Machine, cube: &Cube, bands, threads| {
        let podium = Podium::new(machine, machine.ways.as_ref().unwrap(), 3, None);
        grip::search(&table, &cube.cubies(), &podium, bands, &Control::new().with_threads(threads));
        podium.solutions()
    };
    let (flipper, steps) = (machine("D x y", Some(EXAMPLE)), steps(&MACHINES[0]));
    let cost = |alg: &Alg| added_up(&MACHINES[0], &steps, alg);
    let (mut plain, mut steered) = (0, 0);
    for cube in (0..6).map(Cube::random) {
        let short = crate::two_phase::solve(&cube, &Options::default(), &Control::new()).unwrap();
        let cheap = found(&flipper, &cube, 19, 2);
        assert!(cheap.iter().all(|alg| shows_whole_faces(&cube, alg)));
        plain += cost(&flipper.carry_out(short.solution().unwrap()).unwrap());
        steered += cost(&cheap[0]);
    }
    assert!(100 * steered < 92 * plain, "{steered} and {plain}");

    // The first band has every solution of up to nine turns, but for those that crowds leave out.
    for text in ["R", "U D2", "R2 U F2 D'", "F R' U2 L D B'", "R U F' D2 L B U' R' F"] {
        let (alg, cube): (Alg, Cube) = (text.parse().unwrap(), text.parse().unwrap());
        let cheap = found(&flipper, &cube, 1, 1);
        assert!(shows_whole_faces(&cube, &cheap[0]), "{text}");
        assert!(cost(&cheap[0]) <= cost(&flipper.carry_out(&alg.inverse()).unwrap()), "{text}");
    }
}

#[test]
fn a_dear_face_is_spared_unless_that_costs_more() {
    let machine =
        machine("U R F D L B", Some("U=1 R=1 F=1 D=1 L=1 B=10 U2=1 R2=1 F2=1 D2=1 L2=1 B2=10"));
    let cost = |cube: Cube| {
        let outcome = solve(&cube, &machine, 1, &Options::default(), &Control::new()).unwrap();
        machine.cost(outcome.solution().unwrap()).unwrap()
    };
    assert!((0..3).map(Cube::random).all(|cube| cost(cube) < 27));
    assert_eq!(cost("B".parse().unwrap()), 10);
}

#[test]
fn limits_and_flaws_are_told() {
    let ask = |machine: &Machine, cube: &str, max_length| {
        let options = Options { max_length, memory: Some(20 << 20), ..Options::default() };
        solve(&cube.parse().unwrap(), machine, 1, &options, &Control::new()).unwrap()
    };
    let flipper = machine("D x y", None);
    assert_eq!(ask(&flipper, "(UF UR)", None), Outcome::Unreachable(Unreachable::Unsolvable));
    assert_eq!(ask(&flipper, "", None).solution(), Some(&Alg::default()));
    assert!(matches!(ask(&flipper, "R U F", Some(2)), Outcome::TooFar { .. }));
    assert_eq!(ask(&flipper, "R U F", Some(3)).solution().unwrap().length(Metric::Htm), 3);
    // Neither has a proof: one needs two moves for a half turn, and one has B2 beside five faces.
    let stiff = machine("D x y", Some("D2=never"));
    assert!(matches!(ask(&stiff, "D2", Some(1)), Outcome::Stopped { .. }));
    let lame = ask(&machine("U R F D L B2", None), "R B2", Some(2));
    assert!(!matches!(lame, Outcome::TooFar { .. }));
}

#[test]
fn too_few_moves_are_refused_with_a_true_reason() {
    let reason = |moves, costs| {
        let error = Machine::read(Some(moves), Metric::Htm, costs).unwrap_err();
        assert_eq!(error.code(), "too_few_moves");
        error.reason().to_owned()
    };
    assert!(reason("R U", None).contains("at most 73,483,200 of"));
    for moves in ["D x", "D y", "x y z", "U R F D", "D2 x y", "U D R L F2 B2", "R F y"] {
        assert!(reason(moves, None).contains("cannot solve every cube"), "{moves}");
    }
    assert!(reason("D x y", Some("y=never")).contains("cannot solve every cube"));
    // These generate the whole group.
    for moves in ["U R F D L2 B2", "Uw x"] {
        assert!(reason(moves, None).contains("cannot plan"), "{moves}");
    }
}

#[test]
fn costs_are_read_as_people_write_them() {
    let all = |machine: &Machine| Move::all().map(|it| machine.cost(&[it])).collect::<Vec<_>>();
    let clean = all(&machine("D x y", Some(EXAMPLE)));
    for text in [
        "D = 900, D2 = 1400; x: 1200\ny:700",
        r#"{"D": 900, "D2": 1400.0, "x": 1200, "y": 700}"#,
        "D’=900ms D2=1400 ms x=1200 y=700 y=700 F=5",
        "Н=900 Н2=1400 Оп=1200 Ов=700",
    ] {
        assert_eq!(all(&machine("D x y", Some(text))), clean, "{text}");
    }
    assert_eq!(all(&Machine::read(None, Metric::Htm, Some(EXAMPLE)).unwrap()), clean);
    for (text, cause) in [
        ("", "empty"),
        ("D", "D has no cost"),
        ("D=", "D has no cost"),
        ("D 900", "D has no cost"),
        ("D=0.9", "“0.9” is no cost"),
        ("D=-1", "“-1” is no cost"),
        ("D=1000001", "from 0 to 1,000,000"),
        ("D=1,200", "“200”"),
        ("Q=1", "“Q”"),
        ("=1", "“=”"),
        ("D=1 D=2", "two different"),
        ("D=1 x'=never", "no number for y and x"),
        ("D2=1 x=1 y=1", "no number for D."),
    ] {
        let error = Machine::read(Some("D x y"), Metric::Htm, Some(text)).unwrap_err();
        assert!(error.code() == "bad_costs" && error.reason().contains(cause), "{text}: {error}");
    }
    let error = Machine::read(None, Metric::Htm, Some("B=5")).unwrap_err();
    assert!(error.reason().contains("U, R, F, D and L"), "{error}");
}
