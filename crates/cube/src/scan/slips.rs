//! The slips of scanning: one face twice, or a face with the wrong side up.

use std::array::from_fn;

use super::account::{Account, pairs};
use super::light::{Labels, Table};
use super::pieces::{Assembly, floor};
use super::sample::{Sample, difference};

/// The sticker of a face that clockwise quarter turns bring to this place.
fn source(at: usize, quarters: usize) -> usize {
    (0..quarters).fold(at, |at, _| 3 * (2 - at % 3) + at / 3)
}

/// One face that may have been scanned as two, the second time after so many quarter turns.
#[derive(Clone, Copy)]
pub(super) struct Repeat {
    pub(super) faces: [usize; 2],
    quarters: usize,
}

impl Repeat {
    /// The samples that would be of one sticker.
    fn twins(self) -> [[usize; 2]; 9] {
        from_fn(|at| [9 * self.faces[0] + at, 9 * self.faces[1] + source(at, self.quarters)])
    }

    /// How many pairs of different colours a cube gives to those twins.
    pub(super) fn disagreements(self, cube: &Labels) -> usize {
        let twins = self.twins().map(|twins| twins.map(|at| usize::from(cube[at])));
        pairs().filter(|&[a, b]| twins.contains(&[a, b]) || twins.contains(&[b, a])).count()
    }
}

/// Two faces that are far more alike than any others, however one of them is turned.
pub(super) fn repeated(samples: &[Sample; 54]) -> Option<Repeat> {
    let apart = |repeat: Repeat| -> f64 {
        repeat.twins().iter().map(|&[a, b]| difference(&samples[a], &samples[b])).sum()
    };
    let nearest = |faces| {
        let turns = (0..4).map(|quarters| Repeat { faces, quarters });
        turns.map(|it| (it, apart(it))).min_by(|a, b| a.1.total_cmp(&b.1))
    };
    let mut pairs: Vec<_> = pairs().filter_map(nearest).collect();
    pairs.sort_by(|a, b| a.1.total_cmp(&b.1));
    (pairs[0].1 < 0.3 * pairs[7].1 && pairs[0].1 < 0.6 * pairs[1].1).then_some(pairs[0].0)
}

/// A face, its quarter turns and the solvable cube that they make, if that is cheaper `by` so much.
pub(super) fn turned(best: &Account, seeming: &Account, by: f64) -> Option<(usize, usize, Labels)> {
    let light = if best.cost < seeming.cost { &best.light } else { &seeming.light };
    let costs = light.costs();
    let moved = |face: usize, quarters: usize, at: usize| {
        if at / 9 == face { 9 * face + source(at % 9, quarters) } else { at }
    };
    let table = |(face, quarters)| -> Table { from_fn(|at| costs[moved(face, quarters, at)]) };
    let slips = (0..18).map(|slip| (slip / 3, slip % 3 + 1)).map(|it| (floor(&table(it)), it));
    let (least, (face, quarters)) = slips.min_by(|a, b| a.0.total_cmp(&b.0))?;
    if least > floor(&costs) + by {
        return None;
    }
    let cube = Assembly::new(&table((face, quarters)), 0.0).sound();
    let cost = Account::new(from_fn(|at| cube[moved(face, 4 - quarters, at)]), light).cost;
    (cost + by < best.cost && cost < seeming.cost + by).then_some((face, quarters, cube))
}
