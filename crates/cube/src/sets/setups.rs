//! Scrambles for cases, put together from short algorithms. They need no table and no search, for
//! which nearly solved positions are the slowest.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::LazyLock;

use super::pieces::Subgroup;
use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::cubies::Cubies;
use crate::model::moves::Move;
use crate::model::orientation::Orientation;
use crate::model::turn::Face;

/// Short algorithms that keep the first two layers.
const SEEDS: [&str; 22] = [
    "F R U R' U' F'",
    "R U R' U R U2 R'",
    "R U' L' U R' U' L",
    "R U R' U' R' F R F'",
    "L F R' F' L' F R F'",
    "R' F R B' R' F' R B",
    "R' U' R' F R F' U R",
    "L F R' F R F2 L'",
    "R U2 R2 U' R2 U' R2 U2 R",
    "R U2 R2 F R F' R U2 R'",
    "R' U' F U R U' R' F' R",
    "R' F R U R' U' F' U R",
    "R2 D' R U2 R' D R U2 R",
    "R' F R' B2 R F' R' B2 R2",
    "F2 U L R' F2 L' R U F2",
    "R' U L' U2 R U' R' U2 R L",
    "F R U R' U' R U R' U' F'",
    "R B' R2 F R2 B R2 F' R",
    "R' F R U R' F' R F U' F'",
    "R U R' U R U' B U' B' R'",
    "R U R' U' L R' F R F' L'",
    "R U2 R2 F R F' U2 R' F R F'",
];

/// How many short algorithms are tried as a third, for the few positions that two do not make.
const THIRDS: usize = 16;

/// Algorithms with their effects, and the place of each effect.
type Pool = (Vec<(Cube, Alg)>, HashMap<Cube, usize>);

/// The seeds undone, mirrored, from each side and with each turn of U after them: shortest first.
static POOL: LazyLock<Pool> = LazyLock::new(|| {
    let seeds = SEEDS.iter().map(|seed| seed.parse().expect("moves")).chain([Alg::default()]);
    let turns = [vec![], vec![Move::U], vec![Move::U.inverse()], vec![Move::U.half()]];
    let mut algs: Vec<Alg> = seeds
        .flat_map(|alg: Alg| [alg.inverse(), alg])
        .flat_map(|alg| [alg.mirrored(), alg])
        .flat_map(|alg| {
            [1, 2, 3, 4].map(|by| alg.for_cube_held(Orientation::rotation(Face::U, by)))
        })
        .flat_map(|alg| turns.each_ref().map(|turn| alg.clone() + turn))
        .collect();
    algs.sort_by_key(|alg| alg.len());
    let mut seen = HashSet::new();
    let effects = algs.into_iter().map(|alg| (Cube::from(&alg), alg));
    let pool: Vec<_> = effects.filter(|(effect, _)| seen.insert(*effect)).collect();
    let places = pool.iter().zip(0..).map(|(entry, at)| (entry.0, at)).collect();
    (pool, places)
});

/// Face turns that make this position, if it is solvable and differs from solved in the top layer alone.
pub fn of_last_layer(cube: &Cube) -> Option<Alg> {
    let (cubies, home) = (cube.cubies(), Cubies::SOLVED);
    let is_last_layer = cube.orientation() == Orientation::HOME
        && (cubies.corners[4..] == home.corners[4..] && cubies.twists[4..] == home.twists[4..])
        && (cubies.edges[4..] == home.edges[4..] && cubies.flips[4..] == home.flips[4..]);
    if !is_last_layer || !cube.is_solvable() {
        return None;
    }
    let of_three = |(effect, last): &(Cube, Alg)| {
        Some((of_two(&(*cube * *effect))? + last.inverse()).simplified())
    };
    let of_three = || POOL.0.iter().filter_map(of_three).take(THIRDS).min_by_key(|alg| alg.len());
    of_two(cube).or_else(of_three)
}

/// The shortest product of two of the pool.
fn of_two(cube: &Cube) -> Option<Alg> {
    let (pool, places) = &*POOL;
    let products = pool.iter().filter_map(|(effect, last)| {
        let first = &pool[*places.get(&(*cube * *effect))?].1;
        Some((first.clone() + last.inverse()).simplified())
    });
    products.min_by_key(|alg| alg.len())
}

/// A position that a goal cannot tell from this case, and its scramble. Only where the last pair is
/// out of its slot is that another position.
pub(super) fn of_case(case: Cube, solved: &Subgroup) -> (Cube, Alg) {
    if let Some(scramble) = of_last_layer(&case) {
        return (case, scramble);
    }
    let triggers = ["U", "R U R'", "F' U F"].map(|it| it.parse::<Alg>().expect("moves"));
    let powers = |it: &Alg| [it.clone(), it.inverse(), (it.clone() + it).simplified()];
    let steps: Vec<Alg> = triggers.iter().flat_map(powers).collect();
    let (mut open, mut seen) = (VecDeque::from([Alg::default()]), HashSet::new());
    loop {
        let scramble = open.pop_front().expect("these moves take the pair anywhere");
        let cube = Cube::from(&scramble);
        if solved.look(&cube) == solved.look(&case) {
            return (cube, scramble);
        }
        if seen.insert(solved.look(&cube)) {
            open.extend(steps.iter().map(|step| (scramble.clone() + step).simplified()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seeds_keep_the_first_two_layers() {
        for seed in SEEDS {
            let cycles = seed.parse::<Cube>().unwrap().cycles();
            assert!(cycles.places().flatten().all(|it| it.name().starts_with('U')), "{seed}");
        }
        assert_eq!(of_last_layer(&Move::R.into()), None);
        assert_eq!(of_last_layer(&"(UFR+)".parse().unwrap()), None);
    }
}
