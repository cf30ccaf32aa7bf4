//! The automaton that spells each run of moves about one axis in one order, and only at its
//! least cost.
//!
//! Unlike face turns, slices and wide turns can stand in for each other (`R M'` is `Rw`), so
//! which move may follow depends on the whole run and on the metric.

use super::puzzle::Puzzle;
use crate::cube::moves::{Layers, Move};

/// A move that may come next, and the run that it leads to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Follower {
    pub(super) step: u8,
    pub(super) cost: u8,
    pub(super) run: u16,
}

/// Moves about one axis, each of other layers, in the order of their numbers.
#[derive(Clone, Copy, Default)]
struct Run {
    last: Option<Move>,
    /// The quarters by which the three layers have turned.
    turned: [u8; 3],
    cost: u8,
}

impl Run {
    fn axis(self) -> Option<usize> {
        self.last.map(|last| last.layers.face().axis())
    }

    fn then(self, step: Move, cost: u8) -> Self {
        let face = step.layers.face();
        let mut layers = match step.layers {
            Layers::Face(_) => [1, 0, 0],
            Layers::Wide(_) => [1, 1, 0],
            Layers::Slice(_) => [0, 1, 0],
            Layers::Whole(_) => [1, 1, 1],
        };
        let mut quarters = step.quarters;
        if face > face.opposite() {
            layers.reverse();
            quarters = 4 - quarters;
        }
        let turned = std::array::from_fn(|at| (self.turned[at] + layers[at] * quarters) % 4);
        Self { last: Some(step), turned, cost: self.cost + cost }
    }
}

/// For each run, what may follow it, in the order of the moves. Run 0 is the empty one.
pub(super) struct Runs(Vec<Vec<Follower>>);

impl Runs {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let moves = puzzle.rules.moves();
        let (mut runs, mut followers) = (vec![Run::default()], Vec::<Vec<Follower>>::new());
        while let Some(&run) = runs.get(followers.len()) {
            let later = moves
                .iter()
                .rposition(|step| run.last.is_some_and(|last| last.layers == step.layers));
            let mut next = Vec::new();
            for (index, (&step, &cost)) in moves.iter().zip(&puzzle.costs).enumerate() {
                if run.axis().is_some_and(|axis| axis != step.layers.face().axis()) {
                    next.push(followers[0][index]);
                } else if later.is_none_or(|later| index > later) {
                    next.push(Follower { step: index as u8, cost, run: runs.len() as u16 });
                    runs.push(run.then(step, cost));
                }
            }
            followers.push(next);
        }
        let effect = |run: &Run| {
            let turned =
                run.turned.iter().fold(0, |sum, &quarters| 4 * sum + usize::from(quarters));
            if turned == 0 { 0 } else { 3 * turned + run.axis().unwrap_or(0) }
        };
        let mut least = [u8::MAX; 3 * 64];
        for run in &runs {
            least[effect(run)] = least[effect(run)].min(run.cost);
        }
        for next in &mut followers {
            next.retain(|follower| {
                let run = &runs[usize::from(follower.run)];
                run.cost == least[effect(run)]
            });
        }
        Self(followers)
    }

    pub(super) fn after(&self, run: u16) -> &[Follower] {
        &self.0[usize::from(run)]
    }
}
