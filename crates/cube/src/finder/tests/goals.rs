//! The named goals, against what cubers mean by them and against published figures.

use std::collections::HashSet;
use std::sync::LazyLock;

use gambol_base::random::seeded;
use rand::seq::IndexedRandom;

use super::{listed, named, random_word, rules, scratch};
use crate::finder::Listing;
use crate::group::permutation::Permutation;
use crate::group::reach::Reach;
use crate::model::orientation::Orientation;
use crate::model::place::Place;
use crate::model::stickers::Stickers;
use crate::model::turn::Face::{B, D, F, L, R, U};
use crate::{Alg, Cube, Goal, Group, Mask, Move, MoveSet, Outcome, Terms, Unreachable};

/// Whether a cube with its centres at home has a goal, told from its colours alone.
fn has(name: &str, cube: &Stickers) -> bool {
    static GROUPS: LazyLock<[Group; 2]> =
        LazyLock::new(|| ["U D R2 L2 F2 B2", "U2 D2 R2 L2 F2 B2"].map(|it| it.parse().unwrap()));
    let is_solved =
        |place: Place| place.stickers().iter().all(|&at| cube.colour(at) as usize == at / 9);
    let solved = |names: &str| names.split(' ').all(|name| is_solved(Place::parse(name).unwrap()));
    let on_top =
        |mut at: std::iter::StepBy<std::ops::Range<usize>>| at.all(|at| cube.colour(at) == U);
    let is_good = |edge: Place| {
        let [up, side] = [0, 1].map(|side| cube.colour(edge.stickers()[side]));
        !([L, R].contains(&up) || ([F, B].contains(&up) && [U, D].contains(&side)))
    };
    let pairs = ["DFR FR", "DFL FL", "DBL BL", "DBR BR"];
    let is_in = |group: &Group| group.contains(&Cube::new(&cube.cubies(), Orientation::HOME));
    match name {
        "cross" => solved("DF DB DL DR"),
        "xcross" => has("cross", cube) && pairs.into_iter().any(solved),
        "f2l" => has("cross", cube) && pairs.into_iter().all(solved),
        "oll" => has("f2l", cube) && on_top((0..9).step_by(1)),
        "coll" => has("oll", cube) && solved("UFR UFL UBL UBR"),
        "eo" => Place::all().filter(|it| !it.is_corner()).all(is_good),
        "eoline" => has("eo", cube) && solved("DF DB"),
        "eocross" => has("eo", cube) && has("cross", cube),
        "2x2x2" => solved("DBL DB DL BL"),
        "2x2x3" => has("2x2x2", cube) && solved("DFL DF FL"),
        "first-block" => solved("DL DFL FL DBL BL"),
        "cmll" => pairs.into_iter().all(solved) && solved("DL DR UFR UFL UBL UBR"),
        "dr" => is_in(&GROUPS[0]),
        "htr" => is_in(&GROUPS[1]),
        _ => unreachable!(),
    }
}

/// Moves that keep a goal, and between them reach much of it.
fn keeping(name: &str) -> Vec<&'static str> {
    let last_layer =
        ["U", "R U R' U R U2 R'", "F R U R' U' F'", "R U R' U' R' F R2 U' R' U' R U R' F'"];
    match name {
        "eo" => vec!["U", "R", "L", "D", "F2"],
        "dr" => vec!["U", "D", "R2", "F2", "L2"],
        "htr" => vec!["U2", "D2", "R2", "F2", "L2", "B2"],
        "oll" => vec!["U", last_layer[3]],
        "coll" | "cmll" => {
            vec!["R2 U R U R' U' R' U' R' U R'", "U2 R2 U R U R' U' R' U' R' U R' U2"]
        }
        "eoline" | "eocross" => vec!["U", "R U R'", "L' U L"],
        _ => [&last_layer[..], &["R U R'"][..usize::from(name != "f2l")]].concat(),
    }
}

#[test]
fn each_goal_is_what_its_colours_say_on_any_side() {
    let ((_folder, control), mut random) = (scratch(), seeded(Some(1)));
    let set = MoveSet::default();
    let turns =
        |cube: &Stickers| set.moves().iter().map(|&it| cube.after(&[it])).collect::<Vec<_>>();
    let seen_from =
        |cube: &Stickers, side: &Alg| Stickers::new(&cube.after(side).cubies(), Orientation::HOME);
    let sides: Vec<Alg> = Orientation::all().map(Alg::rotations).collect();
    for (name, round) in Mask::names().flat_map(|name| (0..8).map(move |round| (name, round))) {
        let steps = (0..30).map(|_| *keeping(name).choose(&mut random).unwrap());
        let there =
            Stickers::SOLVED.after(&steps.collect::<Vec<_>>().join(" ").parse::<Alg>().unwrap());
        assert!(has(name, &there), "{name}");
        let neutral = round % 2 == 1;
        let there = seen_from(
            &there,
            sides[..if neutral { 24 } else { 1 }]
                .choose(&mut random)
                .filter(|_| neutral)
                .unwrap_or(&Alg::default()),
        );
        let start = there.after(&random_word(&set, if round < 6 { 2 } else { 6 }, &mut random));
        let cube = Cube::new(&start.cubies(), Orientation::HOME);
        let listing = Listing { neutral, ..Listing::default() };
        let (words, _) = listed(Some(&cube), &set, &named(name), listing, &control);
        let end = seen_from(&start.after(&words[0].alg), &words[0].side);
        assert!(has(name, &end) && words[0].alg.len() <= 6, "{name}: {cube}");
        // Nothing shorter has it, as far as that is quickly tried.
        let nearer = [vec![start], turns(&start)];
        for cube in nearer.iter().take(words[0].alg.len()).flatten() {
            let anywhere = || sides.iter().any(|side| has(name, &seen_from(cube, side)));
            assert!(!if neutral { anywhere() } else { has(name, cube) }, "{name}: {cube}");
        }
    }
}

#[test]
fn the_goals_have_their_published_numbers_of_classes() {
    let turns: Vec<_> =
        MoveSet::default().moves().iter().copied().map(Permutation::of_move).collect();
    let all = 43_252_003_274_489_856_000;
    for (name, classes) in [
        ("cross", 190_080),
        ("f2l", all / 62_208),
        ("oll", all / 288),
        ("coll", all / 12),
        ("eo", 2048),
        ("eoline", 270_336),
        ("eocross", 24_330_240),
        ("2x2x2", 253_440),
        ("first-block", 5_322_240),
        ("dr", 2_217_093_120),
        ("htr", all / 663_552),
    ] {
        assert_eq!(Reach::new(&turns, &Mask::named(name).unwrap()).positions(), classes, "{name}");
    }
}

#[test]
fn the_cross_and_edge_orientation_have_their_published_distances() {
    let ((_folder, control), set) = (scratch(), MoveSet::default());
    for (name, counts) in [
        ("cross", &[1, 15, 158, 1394, 9809, 46_381, 97_254, 34_966, 102][..]),
        ("eo", &[1, 2, 25, 202, 620, 900, 285, 13]),
    ] {
        let (goal, home) = (named(name), named(name).mask.look());
        let (mut seen, mut layer) = (HashSet::from([home]), vec![(home, Cube::SOLVED)]);
        for (distance, &count) in counts.iter().enumerate() {
            assert_eq!(layer.len(), count, "{name}");
            for (_, cube) in layer.iter().step_by(1 + count / 200) {
                let (words, _) = listed(Some(cube), &set, &goal, Listing::default(), &control);
                assert_eq!(words[0].alg.len(), distance, "{name}: {cube}");
            }
            let turned = |&(look, cube): &(_, Cube), step: Move| {
                (crate::group::look::Look::after(&look, &Permutation::of_move(step)), cube * step)
            };
            let next =
                layer.iter().flat_map(|it| set.moves().iter().map(move |&step| turned(it, step)));
            layer = next.filter(|(look, _)| seen.insert(*look)).collect();
        }
        assert!(layer.is_empty());
    }
}

#[test]
fn short_words_for_goals_with_free_centres_slots_and_sides() {
    let (_folder, control) = scratch();
    let solved = |scramble: &str, moves, terms: Terms, neutral| {
        let (set, goal) =
            (rules((moves, "stm", "")).0, Goal::default().masked(Mask::read(&terms).unwrap()));
        let listing = Listing { neutral, ..Listing::default() };
        listed(Some(&scramble.parse().unwrap()), &set, &goal, listing, &control).0.remove(0)
    };
    let goal = |name| Terms { goal: Some(name), ..Terms::default() };
    let void = Terms { ignore: Some("centres"), ..Terms::default() };
    for (scramble, moves, terms, word) in [
        ("M", "R U", goal("cmll"), ""),
        ("R U2 R' U' R U' R' M'", "R U", goal("cmll"), "R U R' U R U2 R'"),
        ("R U2 R' U' R U' Rw'", "R U Rw", goal("cmll"), "R U R' U R U2 R'"),
        ("L", "R U L", goal("first-block"), "L'"),
        ("x2 F", "R U F", goal("first-block"), "F'"),
        ("M E M' E'", "R U", void, ""),
        ("M U", "U M", void, "U' M'"),
    ] {
        assert_eq!(solved(scramble, moves, terms, false).to_string(), word, "{scramble}");
    }
    let xcross = solved("R U R' L' U L R' U' R", "", goal("xcross"), false);
    assert_eq!((xcross.alg.len(), xcross.slot), (0, Place::parse("BL")));
    let pinned = Terms { keep: Some("FR DFR"), ..goal("xcross") };
    assert_eq!(solved("R U R'", "", pinned, false).to_string(), "R U' R'");
    assert_eq!(solved("R", "", goal("cross"), true).face(), 'L');
}

#[test]
fn a_goal_is_out_of_reach_just_if_no_position_of_the_group_has_it() {
    let ((_folder, control), mut random) = (scratch(), seeded(Some(2)));
    let (set, others) = (rules(("U R2", "htm", "")).0, rules(("U R2 F2", "htm", "")).0);
    let mut group = vec![Cube::SOLVED];
    let mut seen = HashSet::from([Cube::SOLVED]);
    while let Some(cube) = group.pop() {
        group.extend(set.moves().iter().map(|&it| cube * it).filter(|&it| seen.insert(it)));
    }
    let mut answers = HashSet::new();
    for name in ["oll", "coll", "htr", "f2l"] {
        for _ in 0..6 {
            let cube = Cube::from(random_word(&others, 5, &mut random));
            let (words, outcome) =
                listed(Some(&cube), &set, &named(name), Listing::default(), &control);
            let is_reached = seen.iter().any(|&it| has(name, &(cube * it).stickers()));
            assert_eq!(matches!(outcome, Outcome::Unreachable(_)), !is_reached, "{name}: {cube}");
            assert!(words.iter().all(|word| has(name, &cube.apply(&word.alg).stickers())));
            answers.insert(is_reached);
        }
    }
    assert_eq!(answers.len(), 2);
    let flipped =
        listed(Some(&"F".parse().unwrap()), &set, &named("eo"), Listing::default(), &control).1;
    assert!(matches!(flipped, Outcome::Unreachable(Unreachable::Untouched(_))));
}

#[test]
fn a_stopped_search_still_has_a_word_for_its_goal() {
    let (_folder, control) = scratch();
    control.cancel();
    for name in ["oll", "htr", "xcross"] {
        let listing = Listing { auf: true, ..Listing::default() };
        let (words, outcome) =
            listed(Some(&Cube::random(3)), &MoveSet::default(), &named(name), listing, &control);
        assert!(matches!(outcome, Outcome::Stopped { .. }));
        assert!(has(name, &Cube::random(3).apply(words[0].moves()).stickers()), "{name}");
    }
}

#[test]
fn terms_combine_as_they_read() {
    let read = |[goal, keep, orient, alike, ignore]: [&str; 5]| {
        let [goal, keep, orient, alike, ignore] =
            [goal, keep, orient, alike, ignore].map(|it| Some(it).filter(|it| !it.is_empty()));
        Mask::read(&Terms { goal, keep, orient, alike, ignore })
    };
    for (one, other) in [
        (["OLL", "", "", "", ""], ["", "", "U", "", ""]),
        (["oll", "", "", "", ""], ["f2l", "", "corners edges", "", ""]),
        (["EO-line", "", "", "", ""], ["", "DF DB", "edges", "", ""]),
        (["dr", "", "", "", ""], ["dr", "", "edges", "", ""]),
        (["dr", "", "", "", ""], ["", "", "", "(U, D)(E)", ""]),
        (["2×2×3", "", "", "", ""], ["2x2x2", "DFL DF FL", "", "", ""]),
        (["cross", "", "", "", ""], ["f2l", "", "", "", "corners E"]),
        (["cmll", "", "", "", "centres"], ["", "", "", "", "M UL UR centres"]),
        (["first block", "centres", "", "", ""], ["", "DL FL BL DFL DBL", "", "", ""]),
    ] {
        assert_eq!(read(one).unwrap(), read(other).unwrap(), "{one:?}");
    }
    for (terms, code, field) in [
        (["pll?", "", "", "", ""], "unknown_goal", "goal"),
        (["", "flips", "", "", ""], "unknown_piece", "keep"),
        (["", "", "centres", "", ""], "unknown_piece", "orient"),
        (["", "", "", "UF, UB", ""], "bad_group", "alike"),
        (["", "", "", "UF UB; UB UL", ""], "bad_group", "alike"),
    ] {
        let error = read(terms).unwrap_err();
        assert_eq!((error.code(), error.faulty_field()), (code, Some(field)));
    }
}
