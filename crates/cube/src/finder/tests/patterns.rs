//! Stickers with question marks, as goals and as cubes to solve.

use gambol_base::Error;
use gambol_base::random::seeded;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{listed, named, scratch};
use crate::finder::{Listing, solve};
use crate::model::place::Place;
use crate::notation::pattern::Pattern;
use crate::notation::position::Reading;
use crate::{Alg, Cube, Goal, Mask, MoveSet, Options};

fn read(text: &str) -> Result<Pattern, Error> {
    Pattern::parse("position", text, &Reading::default())
}

fn fits(pattern: &str, cube: &Cube) -> bool {
    pattern.chars().zip(cube.facelets().chars()).all(|(own, shown)| own == '?' || own == shown)
}

#[test]
fn the_named_goals_read_back_where_colours_can_say_them() {
    let others = Mask::names().filter(|name| !named(name).is_a_pattern());
    assert_eq!(others.collect::<Vec<_>>(), ["xcross", "eo", "eoline", "eocross", "dr", "htr"]);
    assert_eq!(named("oll").pattern(), "UUUUUUUUU???RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB");
    assert_eq!(named("cmll").pattern(), "U?U???U?UR?RRRRRRRF?FF?FF?FD?DD?DD?DL?LLLLLLLB?BB?BB?B");
}

#[test]
fn every_layout_gives_the_same_class() {
    let net = "    UUU\n    UUU\n    UUU\n??? ??? ??? ???\nLLL FFF RRR BBB\nLLL FFF RRR BBB\n    DDD\n    DDD\n    DDD";
    for (text, label) in [
        (net, None),
        ("yyyyyyyyy ???oooooo ???gggggg wwwwwwwww ???rrrrrr ???bbbbbb", None),
        ("000000000/???111111/???222222/333333333/???444444/???555555 // OLL", None),
        ("D: DDDDDDDDD U: uuuu?uuuu R: ???RRRRRR F: ???FFFFFF L: ???LLLLLL B: ???BBBBBB", None),
        ("Top: UUUUUUUUU???RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB", Some("Top")),
        ("7,UUUUUUUUU???RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB", Some("7")),
    ] {
        let Pattern { position, mask } = read(text).unwrap();
        assert_eq!((position.cube, mask), (Cube::SOLVED, named("oll").mask), "{text}");
        assert_eq!(position.label.as_deref(), label);
    }
    for whole in ["R U // why?", "Which one?: R U", "https://alpha.twizzle.net/edit/?alg=R+U"] {
        let Pattern { position, mask } = read(whole).unwrap();
        assert_eq!((position.cube, mask), ("R U".parse().unwrap(), Mask::default()), "{whole}");
    }
}

#[test]
fn what_is_no_class_is_refused() {
    for (text, code) in [
        ("?U??U???? ????R???? ????F???? ????D???? ????L???? ????B????", "ambiguous_pattern"),
        ("UUUUUUUUU ?U??R???? ????F???? ????D???? ????L???? ????B????", "bad_pattern"),
        ("UUUUUUUUU ???UR???? ????F???? ????D???? ????L???? ????B????", "bad_pattern"),
        ("????U???? ????U???? ????F???? ????D???? ????L???? ????B????", "bad_pattern"),
        ("1111?1111 ????2???? ????3???? ????4???? ????5???? ????6????", "bad_pattern"),
        ("UUUUUUUUU ???RRRRRR ???FFFFFF DDDDDDDDD ???LLLLLL ???BBBBB", "sticker_count"),
    ] {
        assert_eq!(read(text).unwrap_err().code(), code, "{text}");
    }
}

/// A class has just the cubes that show the pattern.
#[test]
fn a_pattern_that_is_read_means_its_stickers_and_no_more() {
    let (mut random, mut classes) = (seeded(Some(1)), 0);
    let places: Vec<Place> = Place::all().collect();
    for seed in 0..300 {
        let cube = Cube::random(seed);
        let mut letters: Vec<char> = cube.facelets().chars().collect();
        let mut hidden = ['U', 'R', 'F', 'D', 'L', 'B'];
        hidden.shuffle(&mut random);
        let (hidden, slips) = (&hidden[..random.random_range(1..6)], random.random_range(0..3));
        for at in (0..54).filter(|at| at % 9 != 4) {
            if hidden.contains(&letters[at]) || random.random_ratio(slips, 30) {
                letters[at] = '?';
            }
        }
        let text: String = letters.iter().collect();
        let Ok(Pattern { position, mask }) = read(&text) else {
            assert_eq!(read(&text).unwrap_err().code(), "ambiguous_pattern", "{text}");
            continue;
        };
        assert!(fits(&text, &position.cube) && position.cube.is_solvable(), "{text}");
        let pairs = places.iter().flat_map(|&one| places.iter().map(move |&other| (one, other)));
        for (one, other) in pairs.filter(|(one, other)| one.sides() == other.sides()) {
            let mut pieces = cube.cubies();
            let held = [one, other].map(|place| place.holds(&pieces).0);
            one.put(&mut pieces, held[1], random.random_range(0..one.sides()));
            other.put(&mut pieces, held[0], random.random_range(0..one.sides()));
            let near = Cube::new(&pieces, cube.orientation());
            assert_eq!(mask.same(&position.cube, &near), fits(&text, &near), "{text}");
        }
        classes += 1;
    }
    assert!(classes > 100, "{classes}");
}

#[test]
fn patterns_are_cubes_to_solve_targets_and_effects() {
    let ((_folder, control), set) = (scratch(), MoveSet::default());
    let first = |start: Option<&Pattern>, goal: Result<Goal, Error>| -> Alg {
        let start = start.map(|it| &it.position.cube);
        listed(start, &set, &goal.unwrap(), Listing::default(), &control).0.remove(0).alg
    };
    let (oll, whole) = (named("oll").mask, Mask::default());
    let case: Cube = "F R U R' U' F'".parse().unwrap();
    let start = read(&oll.painted(&case)).unwrap();
    assert!(
        case.apply(first(Some(&start), start.goal_to(None, whole)))
            .facelets()
            .starts_with("UUUUUUUUU")
    );
    assert!(first(Some(&start), start.goal_to(None, named("f2l").mask)).is_empty());
    let goal = start.goal_to(None, named("coll").mask).unwrap();
    let refusal = solve(&start.position.cube, &set, &goal, &Options::default(), &control);
    assert_eq!(refusal.unwrap_err().code(), "incomplete_position");

    // The colours of a target say which side it is, however the cube is held.
    let (cross, held) = (read(&named("cross").pattern()).unwrap(), read("F x2 y").unwrap());
    assert_eq!(first(Some(&held), held.goal_to(Some(&cross), whole)).len(), 1);
    let held = read("U x").unwrap();
    assert!(first(Some(&held), held.goal_to(Some(&cross), whole)).is_empty());

    let effect = oll.painted(&"R U2 F".parse().unwrap());
    let word = first(None, read(&effect).unwrap().goal(whole, false));
    assert!(word.len() == 3 && fits(&effect, &word.into()));
    let goal = read(&effect).unwrap().goal("corners".parse().unwrap(), false).unwrap();
    assert_eq!(goal.mask, oll.ignoring(Place::all().filter(|it| it.is_corner())));
}
