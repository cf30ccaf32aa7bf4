//! Lists, against trying every word on stickers that are painted by hand.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use gambol_base::random::seeded;

use super::exhaustive::class;
use super::{listed, named, random_word, rules, scratch};
use crate::finder::{Listing, Word, list};
use crate::model::orientation::Orientation;
use crate::model::stickers::sources;
use crate::notation::pattern::Pattern;
use crate::notation::position::Reading;
use crate::{Alg, Cube, Goal, Mask, Move, MoveSet, Options, Outcome};

type Paint = [u8; 54];

const WHOLE: &str = "UUUUUUUUU RRRRRRRRR FFFFFFFFF DDDDDDDDD LLLLLLLLL BBBBBBBBB";
const OLL: &str = "UUUUUUUUU ???RRRRRR ???FFFFFF DDDDDDDDD ???LLLLLL ???BBBBBB";
const CROSS: &str = "????U???? ????R??R? ????F??F? ?D?DDD?D? ????L??L? ????B??B?";
const DAISY: &str = "????U???? ????R???? ????F???? ?D?DDD?D? ????L???? ????B????";
const PAIR: &str = "????U???? ????R?R?? ????F???F ??D?D???? ????L???? ????B????";

fn after(paint: &Paint, moves: &[Move]) -> Paint {
    moves.iter().fold(*paint, |paint, &step| sources(step).map(|from| paint[usize::from(from)]))
}

/// Every word up to a length with no layer twice running, by length.
fn words(set: &MoveSet, longest: u32) -> Vec<Alg> {
    let (mut words, mut at) = (vec![Alg::default()], 0);
    while let Some(word) = words.get(at).cloned() {
        let steps =
            set.moves().iter().filter(|it| word.last().is_none_or(|last| last.layers != it.layers));
        words.extend(
            steps.map(|step| word.clone() + step).filter(|it| it.length(set.metric()) <= longest),
        );
        at += 1;
    }
    words.sort_by_key(|word| word.length(set.metric()));
    words
}

fn orders(word: &[Move]) -> Vec<Vec<Move>> {
    let (mut orders, mut done) = (vec![word.to_vec()], 0);
    while let Some(order) = orders.get(done).cloned() {
        for at in 1..order.len() {
            let mut swapped = order.clone();
            swapped.swap(at - 1, at);
            if Cube::SOLVED.apply(&swapped) == Cube::SOLVED.apply(&order)
                && !orders.contains(&swapped)
            {
                orders.push(swapped);
            }
        }
        done += 1;
    }
    orders
}

/// Whether a word leads from one of `starts` to one of `ends`, and never pads.
fn leads(word: &[Move], starts: &[Paint], ends: &[Paint]) -> bool {
    let is_direct = |start: &Paint, order: &Vec<Move>| {
        let path: Vec<Paint> = (0..=order.len()).map(|at| after(start, &order[..at])).collect();
        path.iter().collect::<HashSet<_>>().len() == path.len()
            && !path[1..].iter().any(|it| starts.contains(it))
            && !path[..order.len()].iter().any(|it| ends.contains(it))
    };
    let mut fitting = starts.iter().filter(|start| ends.contains(&after(start, word)));
    fitting.any(|start| orders(word).iter().all(|order| is_direct(start, order)))
}

#[test]
fn longer_words_and_free_turns_are_those_that_trying_every_word_gives() {
    let ((_folder, control), mut random) = (scratch(), seeded(Some(1)));
    let mut longer = 0;
    for (moves, metric, pattern, length, extra) in [
        ("R U", "htm", OLL, 5, 3),
        ("R U F", "htm", PAIR, 3, 2),
        ("R U D", "qtm", DAISY, 3, 2),
        ("", "htm", CROSS, 2, 2),
        ("R2 U2 F2", "htm", WHOLE, 5, 6),
        ("R2 U D", "htm", PAIR, 3, 3),
        ("M2 E2 S2 U", "stm", OLL, 3, 4),
        ("M U", "stm", DAISY, 3, 4),
    ] {
        let set = rules((moves, metric, "")).0;
        let mask = Pattern::parse("to", pattern, &Reading::default()).unwrap().mask;
        let home: Paint = pattern.replace(' ', "").into_bytes().try_into().unwrap();
        let all = words(&set, length + extra);
        for round in 0..8 {
            let (auf, is_solve) = (round % 2 == 1, round % 4 < 2);
            let free: Vec<Alg> = ["", "U", "U2", "U'"][..if auf { 4 } else { 1 }]
                .iter()
                .map(|it| it.parse().unwrap())
                .collect();
            let word = std::iter::repeat_with(|| random_word(&set, length as usize, &mut random))
                .map(|word| Alg::from(word[..word.len() - usize::from(metric == "qtm")].to_vec()))
                .find(|it| {
                    it.length(set.metric()) <= length
                        && Cube::from(it).orientation() == Orientation::HOME
                })
                .unwrap();
            let (from, to) =
                if is_solve { (after(&home, &word), home) } else { (home, after(&home, &word)) };
            let holdings = Orientation::all().filter(|&it| is_solve || it == Orientation::HOME);
            let held: Vec<Paint> = holdings.map(|it| after(&to, &Alg::rotations(it))).collect();
            let ends: Vec<Paint> =
                held.iter().flat_map(|end| free.iter().map(|it| after(end, it))).collect();
            let starts: Vec<Paint> = free.iter().map(|it| after(&from, it)).collect();
            let mut expected = all.iter().filter(|word| leads(word, &starts, &ends)).peekable();
            let shortest = expected.peek().unwrap().length(set.metric());
            let expected = expected.take_while(|it| it.length(set.metric()) <= shortest + extra);
            let expected: BTreeSet<String> = expected.filter_map(|word| class(word)).collect();

            let (cube, listing) = (
                Cube::from(&word),
                Listing { auf, extra: Some(extra as u8), ..Listing::default() },
            );
            let goal = if is_solve { Goal::default() } else { Goal::new(cube) }.masked(mask);
            let (found, outcome) =
                listed(is_solve.then_some(&cube), &set, &goal, listing, &control);
            let classes: BTreeSet<String> =
                found.iter().map(|it| class(&it.alg).unwrap()).collect();
            let context = format!("{word} in {set}, round {round}");
            assert_eq!((&classes, found.len()), (&expected, expected.len()), "{context}");
            assert_eq!(outcome.lower_bound(), Some(shortest), "{context}");
            assert!(found.is_sorted_by_key(|it| it.alg.length(set.metric())), "{context}");
            assert!(found.iter().all(|it| held.contains(&after(&from, &it.moves()))), "{context}");
            longer += found.iter().filter(|it| it.alg.length(set.metric()) > shortest).count();
        }
    }
    assert!(longer > 100, "{longer}");
}

#[test]
fn a_long_list_is_the_same_with_any_threads_and_can_be_broken_off() {
    let (_folder, control) = scratch();
    let (cube, set) = (Cube::random(5), MoveSet::default());
    let listing = Listing { neutral: true, extra: Some(2), ..Listing::default() };
    let [one, more] = [1, 3].map(|it| {
        listed(Some(&cube), &set, &named("cross"), listing, &control.clone().with_threads(it)).0
    });
    assert!(one == more && one.len() > 200, "{}", one.len());
    assert_eq!(one.iter().map(|it| &it.alg).collect::<HashSet<_>>().len(), one.len());
    assert_eq!(one.iter().map(Word::face).collect::<HashSet<_>>().len(), 6);
    let (listing, mut first) = (Listing { extra: Some(200), ..listing }, Vec::new());
    let outcome = list(
        Some(&cube),
        &set,
        &named("cross"),
        &listing,
        &Options::default(),
        &control,
        &mut |word| {
            first.push(word);
            if first.len() < 100 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    assert!(matches!(outcome, Ok(Outcome::Solved { .. })) && first == one[..100]);
}

#[test]
fn words_for_one_edge_are_its_walks_that_never_cross_themselves() {
    /// The walks of at most `left` turns from the last of `path` to `home`.
    fn walks(path: &[Paint], home: &Paint, last: Option<Move>, left: u8) -> usize {
        let here = &path[path.len() - 1];
        if here == home || left == 0 {
            return usize::from(here == home);
        }
        let turns =
            Move::all().take(18).filter(|it| last.is_none_or(|last| last.layers != it.layers));
        let steps = turns.map(|turn| (turn, after(here, &[turn])));
        let new = steps.filter(|(_, paint)| !path.contains(paint));
        new.map(|(turn, paint)| walks(&[path, &[paint]].concat(), home, Some(turn), left - 1)).sum()
    }
    let (_folder, control) = scratch();
    let pattern = "????U???? ????R???? ????F??F? ?D??D???? ????L???? ????B????";
    let home: Paint = pattern.replace(' ', "").into_bytes().try_into().unwrap();
    let mask = Pattern::parse("to", pattern, &Reading::default()).unwrap().mask;
    let goal = Goal::default().masked(mask);
    // There are 10¹² words of this length, so padding must be cut where it begins.
    let listing = Listing { extra: Some(10), ..Listing::default() };
    let (found, _) =
        listed(Some(&Cube::from(Move::F)), &MoveSet::default(), &goal, listing, &control);
    assert_eq!(found.len(), walks(&[after(&home, &[Move::F])], &home, None, 11));
    assert!(found.len() > 1000);
}

#[test]
fn the_best_words_end_with_their_length_or_with_the_group() {
    let (_folder, control) = scratch();
    for (scramble, moves, best, words) in [
        ("R2 U2", "R2 U2", 9, &["U2 R2", "R2 U2 R2 U2 R2 U2 R2 U2 R2 U2"][..]),
        ("R L2", "R L", 9, &["R' L2"]),
        ("M2", "M2 E2 S2", 9, &["M2"]),
        ("", "", 9, &[""]),
        ("(UF UB)(UR UL)", "M2 U", 1, &["M2 U M2 U2 M2 U M2", "M2 U' M2 U2 M2 U' M2"]),
    ] {
        let (set, listing) =
            (rules((moves, "stm", "")).0, Listing { best: Some(best), ..Listing::default() });
        let (found, outcome) =
            listed(Some(&scramble.parse().unwrap()), &set, &Goal::default(), listing, &control);
        assert_eq!(found.iter().map(Word::to_string).collect::<Vec<_>>(), words);
        assert!(matches!(outcome, Outcome::Solved { .. }));
    }
    // Every way to this goal leads through the start.
    let (set, listing) =
        (rules(("R U F", "htm", "")).0, Listing { best: Some(9), ..Listing::default() });
    let (found, _) = listed(Some(&Cube::from(Move::F)), &set, &named("eo"), listing, &control);
    assert_eq!(found.iter().map(Word::to_string).collect::<Vec<_>>(), ["F", "F'"]);
}

#[test]
fn a_words_rotations_bring_its_goal_to_the_usual_side_however_it_leaves_the_cube_held() {
    let ((_folder, control), set) = (scratch(), rules(("U Rw M Dw", "stm", "")).0);
    let (cube, listing) =
        (Cube::random(1), Listing { neutral: true, extra: Some(1), ..Listing::default() });
    let (words, _) = listed(Some(&cube), &set, &named("cross"), listing, &control);
    assert!(words.iter().any(|word| Cube::from(&word.alg).orientation() != Orientation::HOME));
    for word in words {
        let end = cube.apply(&word.alg).apply(&word.side).facelets().into_bytes();
        assert!([28, 30, 32, 34, 16, 25, 43, 52].iter().all(|&at| end[at] == end[at / 9 * 9 + 4]));
        assert_eq!(char::from(end[31]), word.face());
    }
}

#[test]
fn the_optimal_solver_lists_what_the_finders_tables_do() {
    let (_folder, control) = scratch();
    for (scramble, metric, auf, extra) in [
        ("U R U R' U R U2 R' U", "htm", true, 2),
        ("R", "htm", false, 8),
        ("R2 L2 U2 D2", "htm", true, 4),
        ("F R U R' U' F' U", "qtm", true, 4),
    ] {
        let (cube, set) = (scramble.parse().unwrap(), rules(("", metric, "")).0);
        let (listing, mut own) =
            (Listing { auf, extra: Some(extra), ..Listing::default() }, Vec::new());
        list(
            Some(&cube),
            &set,
            &Goal::default(),
            &listing,
            &Options::default(),
            &control,
            &mut |word| {
                own.push(word);
                ControlFlow::Continue(())
            },
        )
        .unwrap();
        assert!(
            own.len() > 1 && own.iter().all(|word| cube.apply(word.moves()).is_solved()),
            "{scramble}"
        );
        assert_eq!(
            own,
            listed(Some(&cube), &set, &Goal::default(), listing, &control).0,
            "{scramble}"
        );
    }
}

#[test]
fn an_effect_is_found_on_the_side_that_the_moves_reach() {
    let (_folder, control) = scratch();
    let goal = Goal::new("L F L' F L F2 L'".parse().unwrap()).masked(Mask::default());
    let listing = Listing { neutral: true, ..Listing::default() };
    let word = listed(None, &"R U".parse().unwrap(), &goal, listing, &control).0.remove(0);
    let effect = Cube::from(word.side.inverse() + &word.alg + &word.side);
    assert_eq!((effect, word.alg.len()), (goal.target, 7));
}
