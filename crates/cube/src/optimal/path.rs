//! Sequences of face turns as the search holds them, and sets of turns by their axes.

use crate::group::canonical::Turns;
use crate::model::alg::Alg;
use crate::model::metric::Metric;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;

/// The turns that count two.
pub(super) fn doubles(metric: Metric) -> Turns {
    if metric == Metric::Qtm { 0o222_222 } else { 0 }
}

pub(super) fn cost(metric: Metric, turn: Turn) -> u8 {
    1 + (doubles(metric) >> turn.index() & 1) as u8
}

/// The turns of a set of axes.
#[inline(always)]
pub(super) fn turns_of(axes: u8) -> Turns {
    let axes = u32::from(axes);
    (axes & 1 | (axes & 2) << 2 | (axes & 4) << 4) * 0o7007
}

/// The axes of a set of turns.
#[inline(always)]
pub(super) fn axes_of(turns: Turns) -> u8 {
    let has = |axis: u8| u8::from(turns & turns_of(axis) != 0) * axis;
    has(1) | has(2) | has(4)
}

/// The image of a word, as a canonical sequence. Where the search's two ends meet, a half turn may
/// have been two quarter turns.
pub(super) fn image(word: &[Turn], symmetry: Symmetry) -> Vec<Turn> {
    let mut image = Alg::merged(word.iter().map(|&turn| symmetry.turn(turn))).turns();
    for run in image.chunk_by_mut(|a, b| a.face().axis() == b.face().axis()) {
        run.sort_unstable();
    }
    image
}

/// A few turns, five bits each from the lowest: a turn's index and one. Zeros follow them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word(pub u32);

impl Word {
    pub(super) const LONGEST: usize = 6;

    pub(super) fn new(turns: &[Turn]) -> Self {
        Self(turns.iter().rev().fold(0, |word, turn| word << 5 | (turn.index() as u32 + 1)))
    }

    /// The word with one turn more.
    #[inline(always)]
    pub(super) fn and(self, turn: usize) -> Self {
        Self(self.0 | (turn as u32 + 1) << (u32::BITS - self.0.leading_zeros()).next_multiple_of(5))
    }

    #[inline(always)]
    pub(super) fn indices(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let first = (rest & 31).checked_sub(1)?;
            rest >>= 5;
            Some(first as usize)
        })
    }

    pub(super) fn turns(self) -> impl Iterator<Item = Turn> {
        self.indices().map(Turn::from_index)
    }
}

/// The turns that the search has made at either end of a word, six bits each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Path([u64; 2]);

impl Path {
    /// Adds a turn of the cube, or of its inverse.
    #[inline(always)]
    pub(super) fn and(self, turn: usize, inverted: bool) -> Self {
        let [high, low] = self.0;
        Self([high << 6 | low >> 58, low << 6 | u64::from(inverted) << 5 | (turn as u64 + 1)])
    }

    /// The solution, once the cube is solved. A turn of the inverse is undone at its end.
    pub(super) fn word(self) -> Vec<Turn> {
        let mut steps = u128::from(self.0[0]) << 64 | u128::from(self.0[1]);
        let mut word = Vec::new();
        while steps != 0 {
            let turn = Turn::from_index((steps & 31) as usize - 1);
            if steps & 32 == 0 {
                word.insert(0, turn);
            } else {
                word.push(turn.inverse());
            }
            steps >>= 6;
        }
        word
    }
}
