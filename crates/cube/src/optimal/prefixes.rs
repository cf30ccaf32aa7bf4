//! Cuts the search at one depth into tasks, by the first turns of the solution.
//!
//! A prefix ends with the turn that takes it to a given length. In quarter turns that may be a half
//! turn, which takes it one past. Prefixes are numbered in alphabetical order.

use super::path::{self, cost};
use crate::group::canonical::{ALL_TURNS, FACE_SEQUENCES, Turns, turns_in};
use crate::model::cubies::Cubies;
use crate::model::metric::Metric;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;

/// The symmetries that take the cube to itself, and so solutions to solutions.
pub(super) fn symmetries(cube: &Cubies) -> Vec<Symmetry> {
    Symmetry::all().filter(|symmetry| symmetry.conjugate(cube) == *cube).collect()
}

/// The prefixes of one length.
pub(super) struct Prefixes<'a> {
    metric: Metric,
    /// By the length that is still wanted and by the next turn, the ways to go on.
    ways: Vec<[u64; Turn::COUNT]>,
    symmetries: &'a [Symmetry],
    /// If they are taken in another order: their alphabetical numbers, each with some of its followers.
    order: Option<Vec<(u64, Turns)>>,
}

impl<'a> Prefixes<'a> {
    pub(super) fn new(metric: Metric, length: u8, symmetries: &'a [Symmetry]) -> Self {
        let mut prefixes = Self { metric, ways: vec![[0; Turn::COUNT]], symmetries, order: None };
        for wanted in 1..=length {
            prefixes.ways.push(std::array::from_fn(|turn| {
                let rest = wanted.saturating_sub(cost(metric, Turn::from_index(turn)));
                prefixes.ways(rest, FACE_SEQUENCES.followers(turn))
            }));
        }
        prefixes
    }

    fn ways(&self, wanted: u8, next: Turns) -> u64 {
        let ways = &self.ways[usize::from(wanted)];
        if wanted == 0 { 1 } else { turns_in(next).map(|turn| ways[turn.index()]).sum() }
    }

    fn length(&self) -> u8 {
        self.ways.len() as u8 - 1
    }

    pub(super) fn count(&self) -> u64 {
        let ordered = self.order.as_ref().map(|order| order.len() as u64);
        ordered.unwrap_or_else(|| self.ways(self.length(), ALL_TURNS))
    }

    pub(super) fn in_order(self, order: Vec<(u64, Turns)>) -> Self {
        Self { order: Some(order), ..self }
    }

    /// The prefix with this number and the turns that follow it, unless a symmetry of the cube makes
    /// an earlier one of it. The alphabetically first image of a solution never begins with such a one.
    pub(super) fn get(&self, number: u64) -> Option<(Vec<Turn>, Turns)> {
        let (mut number, next) =
            self.order.as_ref().map_or((number, ALL_TURNS), |order| order[number as usize]);
        let (mut prefix, mut wanted) = (Vec::new(), self.length());
        while wanted > 0 {
            let ways = &self.ways[usize::from(wanted)];
            let turn = turns_in(FACE_SEQUENCES.after(&prefix)).find(|turn| {
                number.checked_sub(ways[turn.index()]).map(|rest| number = rest).is_none()
            })?;
            prefix.push(turn);
            wanted = wanted.saturating_sub(cost(self.metric, turn));
        }
        let is_first = |&symmetry: &Symmetry| prefix <= path::image(&prefix, symmetry);
        let next = next & FACE_SEQUENCES.after(&prefix);
        self.symmetries[1..].iter().all(is_first).then_some((prefix, next))
    }
}
