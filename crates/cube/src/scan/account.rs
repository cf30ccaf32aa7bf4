//! Colours for all the stickers, with the light that suits them.

use super::light::{Labels, Light, Table, certain};
use super::likeness::STRAY;

#[derive(Clone)]
pub(super) struct Account<'a> {
    pub(super) labels: Labels,
    pub(super) light: Light<'a>,
    /// Minus the logarithm of its likelihood.
    pub(super) cost: f64,
}

impl<'a> Account<'a> {
    pub(super) fn new(labels: Labels, light: &Light<'a>) -> Self {
        let (mut light, shares) = (light.clone(), certain(&labels));
        for _ in 0..2 {
            light.refit(&shares);
        }
        Self { labels, cost: light.cost(&labels), light }
    }

    pub(super) fn looks(&self) -> Looks {
        Looks { labels: self.labels.map(usize::from), costs: self.light.costs() }
    }
}

/// Each pair of six things, such as colours or faces.
pub(super) fn pairs() -> impl Iterator<Item = [usize; 2]> {
    (0..6).flat_map(|a| (a + 1..6).map(move |b| [a, b]))
}

/// What each sticker of an account would cost in each colour.
pub(super) struct Looks {
    labels: [usize; 54],
    pub(super) costs: Table,
}

impl Looks {
    /// The stickers that look like no colour, or like another than their own by this much.
    pub(super) fn unlike(&self, by: f64) -> Vec<usize> {
        let is_unlike = |&at: &usize| {
            let own = self.costs[at][self.labels[at]];
            own >= STRAY || self.costs[at].iter().any(|&other| other + by < own)
        };
        (0..54).filter(is_unlike).collect()
    }

    /// The pairs of colours, the most alike first, with the mean cost of taking one for the other.
    pub(super) fn pairs(&self) -> Vec<([usize; 2], f64)> {
        let mistaken = |own: usize, other: usize| {
            let stickers = (0..54).filter(|&at| self.labels[at] == own);
            stickers.map(|at| self.costs[at][other] - self.costs[at][own]).sum::<f64>()
        };
        let mut pairs: Vec<_> =
            pairs().map(|[a, b]| ([a, b], (mistaken(a, b) + mistaken(b, a)) / 18.0)).collect();
        pairs.sort_by(|a, b| a.1.total_cmp(&b.1));
        pairs
    }

    /// Whether one of two centres passes for the other, within this cost.
    pub(super) fn have_one_centre(&self, [a, b]: [usize; 2], within: f64) -> bool {
        let passes = |own: usize, other: usize| {
            self.costs[9 * own + 4][other] < self.costs[9 * own + 4][own] + within
        };
        passes(a, b) || passes(b, a)
    }
}
