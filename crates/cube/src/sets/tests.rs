use std::collections::HashMap;

use gambol_base::random::seeded;

use super::*;
use crate::model::stickers::Stickers;

/// The stickers that a set's goal looks at, by rules that share nothing with the enumeration.
fn seen(set: Set, cube: &Cube) -> Vec<u8> {
    let mut stickers = cube.facelets().into_bytes();
    for place in crate::Place::all() {
        let colours: Vec<u8> = place.stickers().iter().map(|&at| stickers[at]).collect();
        let is_top = colours.contains(&b'U');
        let is_in_m = !place.is_corner() && !colours.contains(&b'R') && !colours.contains(&b'L');
        for &at in place.stickers() {
            let is_hidden = match set {
                Set::F2l => is_top,
                Set::Oll => is_top && stickers[at] != b'U',
                Set::Coll => is_top && !place.is_corner() && stickers[at] != b'U',
                Set::Cmll => is_in_m || is_top && !place.is_corner(),
                _ => false,
            };
            if is_hidden {
                stickers[at] = b'?';
            }
        }
    }
    stickers
}

fn class(set: Set, cube: Cube) -> Vec<u8> {
    with_turns_of_u(cube).map(|it| seen(set, &it)).min().unwrap()
}

#[test]
fn the_sets_have_their_published_sizes_and_no_case_twice() {
    for (set, size) in Set::ALL.into_iter().zip([41, 57, 21, 42, 42, 29, 493, 3915]) {
        let cases = set.cases();
        let names: HashSet<_> = cases.iter().map(|case| &case.name).collect();
        let cubes = cases.iter().map(|case| case.cube).chain([Cube::SOLVED]);
        let classes: HashSet<_> = cubes.map(|cube| class(set, cube)).collect();
        assert_eq!((cases.len(), names.len(), classes.len()), (size, size, size + 1), "{set}");
        for case in &cases {
            assert_eq!(Stickers::SOLVED.after(&case.scramble), case.cube.stickers(), "{case:?}");
            assert!(case.scramble.len() <= 24, "{case:?}");
        }
    }
}

#[test]
fn the_usual_algorithms_solve_the_cases_of_their_names_as_they_are_shown() {
    let cases: HashMap<_, _> = [Set::Pll, Set::Oll]
        .into_iter()
        .flat_map(|set| set.named().into_iter().map(move |(name, cube)| (name, (set, cube))))
        .collect();
    let usual: Vec<_> =
        include_str!("usual.txt").lines().filter_map(|it| it.split_once(": ")).collect();
    assert_eq!(usual.len(), cases.len());
    for (name, alg) in usual {
        let (set, cube) = cases[name];
        let solved = cube.apply(alg.parse::<Alg>().unwrap());
        assert!(
            turns_of_u().iter().any(|&u| seen(set, &(solved * u)) == seen(set, &Cube::SOLVED)),
            "{name}"
        );
    }
}

#[test]
fn the_families_have_their_published_sizes() {
    let sizes = |set: Set| {
        let named = set.named();
        let family = |name: &str| name.rsplit_once(' ').map_or("PLL", |it| it.0).to_owned();
        let families: Vec<String> = named.iter().map(|case| family(&case.0)).collect();
        let sizes = families.chunk_by(|a, b| a == b).map(|it| format!("{} {}", it[0], it.len()));
        sizes.collect::<Vec<_>>().join(", ")
    };
    assert_eq!(sizes(Set::Zbll), "PLL 21, T 72, U 72, L 72, H 40, Pi 72, S 72, AS 72");
    assert_eq!(sizes(Set::Cmll), "O 2, T 6, U 6, L 6, H 4, Pi 6, S 6, AS 6");
    assert_eq!(sizes(Set::F2l), "Free 24, Edge in 6, Corner in 6, Both in 5");
    assert_eq!(sizes(Set::Ell), "PLL 4, ELL 25");
}

#[test]
fn a_zbll_begins_with_the_name_of_its_coll() {
    let coll: HashMap<_, _> = Set::Coll.named().into_iter().collect();
    for (name, cube) in Set::Zbll.named() {
        if let Some((corners, _)) = name.split_once('.') {
            assert_eq!(seen(Set::Coll, &cube), seen(Set::Coll, &coll[corners]), "{name}");
        }
    }
}

/// Users keep notes by these names.
#[test]
fn the_numbers_of_our_own_never_change() {
    let all = Set::ALL.into_iter().flat_map(Set::named);
    let text: String = all.flat_map(|(name, cube)| [name, cube.facelets()]).collect();
    assert_eq!(twox_hash::XxHash3_64::oneshot(text.as_bytes()), 8_672_128_741_509_387_094);
}

/// Whether counts are as near to equal as chance has them, within four standard deviations.
pub(super) fn are_even<K>(counts: &HashMap<K, u32>, kinds: usize) -> bool {
    let (mean, freedom) =
        (f64::from(counts.values().sum::<u32>()) / kinds as f64, kinds as f64 - 1.0);
    let squares: f64 = counts.values().map(|&count| (f64::from(count) - mean).powi(2) / mean).sum();
    counts.len() == kinds && (squares - freedom).abs() < 4.0 * (2.0 * freedom).sqrt()
}

#[test]
fn each_case_is_drawn_as_often_as_any_other_and_under_its_own_name() {
    let mut random = seeded(Some(15));
    for set in [Set::F2l, Set::Oll, Set::Pll, Set::Coll, Set::Cmll, Set::Ell] {
        let (urn, mut counts) = (Urn::new(set), HashMap::new());
        let names: HashMap<_, _> = urn.cases.iter().map(|it| (class(set, it.1), &it.0)).collect();
        for _ in 0..30 * names.len() {
            let (name, cube) = urn.draw(&mut random);
            assert!(cube.is_solvable() && names[&class(set, cube)] == name);
            *counts.entry(name).or_default() += 1;
        }
        assert!(are_even(&counts, names.len()), "{set}: {counts:?}");
    }
}

#[test]
fn each_position_of_a_case_is_drawn_as_often_as_any_other() {
    let (mut urn, mut random, mut counts) = (Urn::new(Set::Oll), seeded(Some(4)), HashMap::new());
    urn.cases.retain(|case| case.0 == "OLL 27");
    for _ in 0..30_000 {
        *counts.entry(urn.draw(&mut random).1).or_default() += 1;
    }
    assert!(are_even(&counts, 4 * 288));
}

#[test]
fn one_kind_of_piece_is_drawn_evenly() {
    for (is_corners, places) in [(true, 8), (false, 12)] {
        let (mut random, mut counts) = (seeded(Some(9)), HashMap::new());
        for _ in 0..20_000 {
            let cube = draw_one_kind(is_corners, &mut random);
            let (cycles, it) = (cube.cycles(), cube.cubies());
            assert!(cube.is_solvable());
            assert!(cycles.places().flatten().all(|place| place.is_corner() == is_corners));
            let (pieces, turns) = if is_corners {
                (&it.corners[..], &it.twists[..])
            } else {
                (&it.edges[..], &it.flips[..])
            };
            *counts.entry((pieces[0], pieces[places - 1], turns[places - 1])).or_default() += 1;
        }
        assert!(are_even(&counts, 24 * (places - 1)));
    }
}
