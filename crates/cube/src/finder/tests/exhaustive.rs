//! The finder against searches that try everything on the plain model.

use std::collections::{BTreeSet, HashSet};

use gambol_base::random::seeded;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{VARIED, climb, random_word, rules, scratch};
use crate::finder::shared::Finder;
use crate::finder::{find, solve};
use crate::group::permutation::Permutation;
use crate::model::cubies::Cubies;
use crate::model::orientation::Orientation;
use crate::model::place::Place;
use crate::model::stickers::Stickers;
use crate::{Alg, Cube, Goal, Mask, Move, MoveSet, Options, Outcome, Unreachable};

fn cube_of(stickers: &Stickers) -> Cube {
    Cube::new(&stickers.cubies(), stickers.orientation())
}

fn goal(stickers: &Stickers, mask: Mask) -> Goal {
    Goal::new(cube_of(stickers)).masked(mask)
}

/// Whether two cubes, as they stand, show the same stickers wherever the first has one that matters.
fn look_alike(mask: Mask, wanted: &Stickers, cube: &Stickers) -> bool {
    let colours = |cube: &Stickers, place: Place| {
        place.stickers().iter().map(|&at| cube.colour(at)).collect::<Vec<_>>()
    };
    (4..54).step_by(9).all(|centre| wanted.colour(centre) == cube.colour(centre))
        && Place::all().all(|place| {
            let (own, shown) = (colours(wanted, place), colours(cube, place));
            let piece = Place::between(&own).unwrap();
            match mask.mark(piece) {
                None => !mask.counts(piece) || own.iter().all(|colour| shown.contains(colour)),
                Some(_) => own == shown,
            }
        })
}

/// A cube in each of the 24 ways to hold it.
fn turned_about(cube: &Stickers) -> Vec<Stickers> {
    Orientation::all().map(|orientation| cube.after(&Alg::rotations(orientation))).collect()
}

/// Every word with what it makes of a solved cube, for as many lengths as stay few.
pub(super) fn every_word(set: &MoveSet) -> Vec<(Alg, Stickers)> {
    let mut by_length = vec![vec![(Alg::default(), Stickers::SOLVED)]];
    while by_length.iter().map(Vec::len).sum::<usize>() * set.moves().len() < 100_000 {
        let mut longer = Vec::new();
        for &step in set.moves() {
            let cost = set.metric().cost(step) as usize;
            let shorter = by_length.len().checked_sub(cost).map_or(&[][..], |at| &by_length[at]);
            for (word, cube) in shorter {
                if word.last().is_none_or(|last| last.layers != step.layers) {
                    longer.push((word.clone() + step, cube.after(&[step])));
                }
            }
        }
        by_length.push(longer);
    }
    by_length.into_iter().flatten().collect()
}

/// The first spelling that swaps of commuting neighbours give, unless they bring two turns of one
/// layer together.
pub(super) fn class(word: &[Move]) -> Option<String> {
    let mut orders = vec![word.to_vec()];
    let mut seen = HashSet::from([word.to_vec()]);
    while let Some(order) = orders.pop() {
        for (at, pair) in order.windows(2).enumerate() {
            if pair[0].layers == pair[1].layers {
                return None;
            }
            let mut swapped = order.clone();
            swapped.swap(at, at + 1);
            // A scrambled cube shows more of a move than a solved one, whose faces are plain.
            let probe = Stickers::new(&Cubies::random(&mut seeded(Some(1))), Orientation::HOME);
            if probe.after(&swapped) == probe.after(&order) && seen.insert(swapped.clone()) {
                orders.push(swapped);
            }
        }
    }
    seen.iter().map(|order| Alg::from(order.clone()).to_string()).min()
}

fn shortest_classes<'a>(
    set: &MoveSet,
    mut words: impl Iterator<Item = &'a Alg>,
) -> BTreeSet<String> {
    let first = words.next().unwrap();
    let as_short = |word: &&Alg| word.length(set.metric()) == first.length(set.metric());
    [first].into_iter().chain(words.take_while(as_short)).filter_map(|word| class(word)).collect()
}

#[test]
fn all_the_shortest_words_are_those_that_trying_every_word_gives() {
    let ((_folder, control), mut random) = (scratch(), seeded(Some(4)));
    let limits = Options { all: true, memory: Some(400 << 10), ..Options::default() };
    for given in VARIED {
        let (set, mask) = rules(given);
        let words = every_word(&set);
        for round in 0..12 {
            if round == 6 {
                climb(&set, mask, 400 << 10, &control);
            }
            let (word, effect) = words.choose(&mut random).unwrap();
            let at_home = |cube: &Stickers| Stickers::new(&cube.cubies(), Orientation::HOME);
            let (start, targets, found) = if round % 2 == 0 {
                (
                    Stickers::SOLVED,
                    vec![*effect],
                    find(&set, &goal(effect, mask), &limits, &control),
                )
            } else {
                let target = if round % 4 == 1 {
                    Stickers::SOLVED
                } else {
                    at_home(&words.choose(&mut random).unwrap().1)
                };
                // The word solves this, and leaves it held in one way or another.
                let start = target.after(&word.inverse());
                let (start, target) = (at_home(&start), at_home(&target.held(start.orientation())));
                (
                    start,
                    turned_about(&target),
                    solve(&cube_of(&start), &set, &goal(&target, mask), &limits, &control),
                )
            };
            let (found, length) = (found.unwrap(), word.length(set.metric()));
            let short = words.iter().take_while(|(own, _)| own.length(set.metric()) <= length);
            let reach = short.filter(|(own, _)| {
                let end = start.after(own);
                targets.iter().any(|target| look_alike(mask, target, &end))
            });
            let expected = shortest_classes(&set, reach.map(|(word, _)| word));
            let classes: BTreeSet<String> =
                found.algs().iter().map(|it| class(it).unwrap()).collect();
            assert_eq!((&classes, found.algs().len()), (&expected, expected.len()), "{given:?}");
            let length = found.algs()[0].length(set.metric());
            assert!(matches!(found, Outcome::Solved { lower_bound, .. } if lower_bound == length));
        }
    }
}

#[test]
fn lengths_and_membership_agree_with_a_breadth_first_search_of_whole_groups() {
    let ((_folder, control), mut random) = (scratch(), seeded(Some(5)));
    for moves in ["R2 U", "U M", "R2 U2 F2", "M E S", "Rw2 U2 D2"] {
        let (set, mask) = rules((moves, "stm", ""));
        let key = |cube: &Stickers| std::array::from_fn::<_, 54, _>(|at| cube.colour(at) as u8);
        let (mut seen, mut layer) =
            (HashSet::from([key(&Stickers::SOLVED)]), vec![Stickers::SOLVED]);
        let (mut members, mut distance) = (Vec::new(), 0);
        while !layer.is_empty() {
            for effect in layer.sample(&mut random, 3) {
                let found = find(&set, &goal(effect, mask), &Options::default(), &control).unwrap();
                assert_eq!(
                    found.solution().map(|alg| alg.length(set.metric())),
                    Some(distance),
                    "{moves}"
                );
            }
            let home = layer.iter().filter(|cube| cube.orientation() == Orientation::HOME);
            let home: Vec<Cubies> = home.map(Stickers::cubies).collect();
            members.extend(home);
            let next =
                layer.iter().flat_map(|cube| set.moves().iter().map(|&it| cube.after(&[it])));
            layer = next.filter(|cube| seen.insert(key(cube))).collect();
            distance += 1;
        }
        let finder = Finder::shared(&set, mask, 0, 1, &control);
        assert_eq!(finder.reach.positions(), members.len() as u128, "{moves}");
        // The corners of one member with the edges of another are near misses.
        for _ in 0..300 {
            let [one, other] = [(); 2].map(|()| members.choose(&mut random).unwrap());
            let mixed = Cubies { edges: other.edges, flips: other.flips, ..*one };
            let is_member = seen.contains(&key(&Stickers::new(&mixed, Orientation::HOME)));
            assert_eq!(
                finder.reach.solves(&Permutation::of_cube(&Cube::new(&mixed, Orientation::HOME))),
                is_member,
                "{moves}"
            );
        }
    }
}

#[test]
fn the_groups_have_their_published_sizes() {
    let (_folder, control) = scratch();
    for (moves, ignore, size) in [
        ("", "", 43_252_003_274_489_856_000),
        ("R L F B D", "", 43_252_003_274_489_856_000),
        ("R U", "", 73_483_200),
        ("R U F", "", 170_659_735_142_400),
        ("U D R2 L2 F2 B2", "", 19_508_428_800),
        ("U2 D2 R2 L2 F2 B2", "", 663_552),
        ("", "edges", 88_179_840),
        ("", "edges twists", 40_320),
        ("R U", "edges twists", 120),
        ("F R", "corners", 5040),
    ] {
        let (set, mask) = rules((moves, "htm", ignore));
        let finder = Finder::shared(&set, mask, 0, 1, &control);
        assert_eq!(finder.reach.positions(), size, "{moves}, ignoring {ignore}");
    }
}

#[test]
fn random_positions_are_outside_small_groups() {
    let ((_folder, control), mut random) = (scratch(), seeded(Some(6)));
    for moves in ["R U", "R U F", "U M", "U D R2 L2 F2 B2"] {
        let (cube, (set, mask)) = (Cubies::random(&mut random), rules((moves, "htm", "")));
        let found = find(
            &set,
            &Goal::new(Cube::new(&cube, Orientation::HOME)).masked(mask),
            &Options::default(),
            &control,
        )
        .unwrap();
        assert!(matches!(found, Outcome::Unreachable(why) if why != Unreachable::Unsolvable));
    }
}

#[test]
fn a_scramble_is_solved_with_its_own_moves_in_no_more_than_it_has() {
    let ((_folder, control), mut random) = (scratch(), seeded(Some(11)));
    let layers = ["U", "R", "F", "D", "L", "B", "M", "E", "S", "Uw", "Rw", "Fw", "Dw", "Lw", "Bw"];
    let limits = Options { memory: Some(4 << 20), ..Options::default() };
    let is_plain = |cube: &Stickers| (0..54).all(|at| cube.colour(at) == cube.colour(at / 9 * 9));
    for _ in 0..40 {
        let count = random.random_range(1..=4);
        let moves = layers.sample(&mut random, count).copied().collect::<Vec<_>>().join(" ");
        let (set, mask) = rules((&moves, "stm", ""));
        for _ in 0..25 {
            let scramble = random_word(&set, random.random_range(1..=10), &mut random);
            let cube = Stickers::SOLVED.after(&scramble);
            let found =
                solve(&cube_of(&cube), &set, &Goal::default().masked(mask), &limits, &control)
                    .unwrap();
            let context = format!("{scramble} in {moves}");
            let solution = found.algs().first().expect(&context);
            assert!(
                solution.len() <= scramble.len() && is_plain(&cube.after(solution)),
                "{context}"
            );
            assert!(solution.iter().all(|step| set.moves().contains(step)), "{context}");
        }
    }
}
