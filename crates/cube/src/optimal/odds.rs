//! How likely a cube is to be near solved, without a read of the table.
//!
//! Only one face parts a corner from an edge beside it. So a cube that is 11 turns from solved still
//! has about three of those 24 pairs joined, where a random one has one. The odds of a pair's
//! placing are how much more often it is met after 11 turns than at random, and a cube's score is
//! the sum of their logarithms.

use std::array;
use std::sync::LazyLock;

use super::kernel::{self, Pair};
use super::path;
use crate::group::bits::members;
use crate::group::canonical::{ALL_TURNS, FACE_SEQUENCES, Turns};
use crate::model::cubies::{CORNERS, Cubies, EDGES};
use crate::model::metric::Metric;
use crate::model::turn::Turn;

/// The stickers of the corners, and as many of the edges.
const STICKERS: usize = 24;
/// Where a pair's corner and edge may be, by one sticker of each. All pairs share these.
const PLACINGS: usize = STICKERS * STICKERS;
/// The distance that the odds are for. Others give nearly the same order.
const DISTANCE: usize = 11;
/// The points for odds of e to one. Few cubes then have more than a byte holds.
const POINTS: f64 = 14.0;
/// Room for the words of two turns.
const WORDS: usize = 256;

/// The placing of each pair of a cube.
pub(super) type Placings = [u16; STICKERS];

/// A number for each word of two turns.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(super) struct Scores(pub [i8; WORDS]);

pub(super) struct Odds {
    metric: Metric,
    /// The words of two turns, each with its effect.
    pub words: Vec<([usize; 2], Pair)>,
    /// By turn, what it makes of each placing.
    turned: [Vec<u16>; Turn::COUNT],
    /// By placing, its points after each word.
    points: Vec<Scores>,
    /// By placing, its points after each turn. The last places are spare.
    step_points: Vec<[i8; 32]>,
    /// By the turn before, the most that each word may score: the least if it cannot follow.
    ceilings: [Scores; Turn::COUNT],
}

impl Odds {
    pub(super) fn of(metric: Metric) -> &'static Self {
        static FACE_TURNS: LazyLock<Odds> = LazyLock::new(|| Odds::new(Metric::Htm));
        static QUARTER_TURNS: LazyLock<Odds> = LazyLock::new(|| Odds::new(Metric::Qtm));
        if metric == Metric::Qtm { &QUARTER_TURNS } else { &FACE_TURNS }
    }

    fn new(metric: Metric) -> Self {
        let turned = array::from_fn(|turn| {
            let [corners, edges] = places(Cubies::of_turn(Turn::from_index(turn)));
            corners.into_iter().flat_map(|corner| edges.map(|edge| placing(corner, edge))).collect()
        });
        let firsts = members(ALL_TURNS & !path::doubles(metric));
        let words: Vec<[usize; 2]> = firsts
            .flat_map(|first| members(units_after(metric, first)).map(move |next| [first, next]))
            .collect();
        let for_each_word = |score: &dyn Fn([usize; 2]) -> i8| {
            Scores(array::from_fn(|at| words.get(at).map_or(i8::MIN, |&word| score(word))))
        };
        let points = points(metric, &turned);
        let after = |placing: usize, turn: usize| usize::from(turned[turn][placing]);
        let with_effect = |&word: &[usize; 2]| {
            (word, kernel::pair(&Cubies::SOLVED.after(&word.map(Turn::from_index))))
        };
        Self {
            metric,
            words: words.iter().map(with_effect).collect(),
            points: (0..PLACINGS)
                .map(|placing| for_each_word(&|word| points[word.into_iter().fold(placing, after)]))
                .collect(),
            step_points: (0..PLACINGS)
                .map(|placing| array::from_fn(|turn| points[after(placing, turn % Turn::COUNT)]))
                .collect(),
            ceilings: array::from_fn(|last| {
                let follows = |first| units_after(metric, last) >> first & 1 == 1;
                for_each_word(&|[first, _]| if follows(first) { i8::MAX } else { i8::MIN })
            }),
            turned,
        }
    }

    /// The turns that count one and may follow a turn.
    pub(super) fn units_after(&self, last: usize) -> Turns {
        units_after(self.metric, last)
    }

    #[inline(always)]
    pub(super) fn turn(&self, placings: &Placings, turn: usize) -> Placings {
        let (turned, mut placings) = (&self.turned[turn][..PLACINGS], *placings);
        for placing in &mut placings {
            *placing = turned[usize::from(*placing)];
        }
        placings
    }

    /// The score of a cube after each word that may follow its last turn.
    #[inline(always)]
    pub(super) fn scores(&self, placings: &Placings, last: usize) -> Scores {
        let mut scores = [0_i8; WORDS];
        for &placing in placings {
            let points = &self.points[usize::from(placing)].0;
            for at in 0..WORDS {
                scores[at] = scores[at].saturating_add(points[at]);
            }
        }
        for (score, &ceiling) in scores.iter_mut().zip(&self.ceilings[last].0) {
            *score = ceiling.min(*score);
        }
        Scores(scores)
    }

    /// The score of a cube after a word and then each turn.
    #[inline(always)]
    pub(super) fn step_scores(&self, placings: &Placings, word: [usize; 2]) -> [i8; 32] {
        let [first, second] =
            [&self.turned[word[0]][..PLACINGS], &self.turned[word[1]][..PLACINGS]];
        let mut scores = [0_i8; 32];
        for &placing in placings {
            let points =
                &self.step_points[usize::from(second[usize::from(first[usize::from(placing)])])];
            for at in 0..32 {
                scores[at] = scores[at].saturating_add(points[at]);
            }
        }
        scores
    }
}

/// In quarter turns a half turn is two clockwise ones, so that a word can be cut at any length.
fn units_after(metric: Metric, last: usize) -> Turns {
    let again = metric == Metric::Qtm && Turn::from_index(last).quarters() == 1;
    FACE_SEQUENCES.followers(last) & !path::doubles(metric) | Turns::from(again) << last
}

pub(super) fn placings(cube: &Cubies) -> Placings {
    let [corners, edges] = places(cube);
    array::from_fn(|sticker| placing(corners[sticker], edges[partner(sticker)]))
}

fn placing(corner: usize, edge: usize) -> u16 {
    (corner * STICKERS + edge) as u16
}

/// A sticker of the edge that lies between a corner's other two faces.
fn partner(sticker: usize) -> usize {
    let [own, other] = [1, 2].map(|step| CORNERS[sticker / 3][(sticker + step) % 3]);
    let mut stickers = EDGES.into_iter().flat_map(|[one, two]| [[one, two], [two, one]]);
    stickers.position(|faces| faces == [own, other]).expect("two faces of a corner share an edge")
}

/// Where each sticker of the corners is, and each of the edges.
fn places(cube: &Cubies) -> [[usize; STICKERS]; 2] {
    [(&cube.corners[..], &cube.twists[..]), (&cube.edges[..], &cube.flips[..])].map(
        |(pieces, turned)| {
            let (sides, mut places) = (STICKERS / pieces.len(), [0; STICKERS]);
            for (place, (&piece, &turned)) in pieces.iter().zip(turned).enumerate() {
                for side in 0..sides {
                    places[usize::from(piece) * sides + side] =
                        place * sides + (side + usize::from(turned)) % sides;
                }
            }
            places
        },
    )
}

/// The points of each placing, from a count of the words that lead to it.
fn points(metric: Metric, turned: &[Vec<u16>; Turn::COUNT]) -> Vec<i8> {
    // By the last turn, and by placing.
    let mut words = vec![vec![0.0; PLACINGS]; Turn::COUNT];
    for first in members(ALL_TURNS & !path::doubles(metric)) {
        for placing in placings(Cubies::of_turn(Turn::from_index(first))) {
            words[first][usize::from(placing)] += 1.0;
        }
    }
    for _ in 1..DISTANCE {
        let mut longer = vec![vec![0.0; PLACINGS]; Turn::COUNT];
        for (last, counts) in words.iter().enumerate() {
            for next in members(units_after(metric, last)) {
                for (&placing, count) in turned[next].iter().zip(counts) {
                    longer[next][usize::from(placing)] += count;
                }
            }
        }
        words = longer;
    }
    let counts: Vec<f64> =
        (0..PLACINGS).map(|placing| words.iter().map(|it| it[placing]).sum()).collect();
    let mean = counts.iter().sum::<f64>() / PLACINGS as f64;
    counts.iter().map(|count| (POINTS * (count / mean).ln()).round() as i8).collect()
}

#[cfg(test)]
mod tests {
    use gambol_base::random::seeded;

    use super::*;
    use crate::optimal::tests::{METRICS, scrambled};

    #[test]
    fn a_turn_parts_four_pairs() {
        let joined = placings(&Cubies::SOLVED);
        for turn in Turn::all() {
            let kept = placings(Cubies::of_turn(turn)).into_iter().filter(|it| joined.contains(it));
            assert_eq!(kept.count(), 20);
        }
    }

    #[test]
    fn placings_follow_the_cube() {
        let cube = Cubies::random(&mut seeded(Some(1)));
        for turn in Turn::all() {
            let turned = Odds::of(Metric::Htm).turn(&placings(&cube), turn.index());
            assert_eq!(turned, placings(&cube.turn(turn)));
        }
    }

    #[test]
    fn a_third_of_near_cubes_score_as_the_best_random_ones() {
        let mut random = seeded(Some(2));
        for metric in METRICS {
            let (odds, last) = (Odds::of(metric), Turn::COUNT - 1);
            let at = odds.ceilings[last].0.iter().position(|&most| most > 0).unwrap();
            let back = odds.words[at].1[1].cubies();
            let score = |cube: Cubies| odds.scores(&placings(&cube.then(&back)), last).0[at];
            let mut far: Vec<i8> = (0..2000).map(|_| score(Cubies::random(&mut random))).collect();
            let best = *far.select_nth_unstable(1940).1;
            let near = (0..300).filter(|_| score(scrambled(metric, 11, &mut random)) > best);
            assert!(near.count() > 100);
        }
    }
}
