//! The cube's six colours and the light on each face, fitted to the samples by least squares.
//!
//! In logarithms, a sample is its colour, plus its face's cast and level, plus a slope across that
//! face, plus what all faces share at that place of the picture, such as a lens's dark corners.

use std::array::from_fn;
use std::cell::OnceCell;

use super::likeness::{Likeness, STRAY, Spread};
use super::sample::{Sample, Vector, dot};

/// A number for each sticker and each colour.
pub(super) type Table = [[f64; 6]; 54];
/// The colour of each sticker, called after the centre that has it.
pub(crate) type Labels = [u8; 54];

/// Where each kind of term begins: three for each colour, three and three for each face, and nine.
const CASTS: usize = 18;
const LEVELS: usize = 36;
const PLACES: usize = 54;
const TERMS: usize = 63;

/// How far a term is expected from zero. The colours may be any.
fn range(term: usize) -> f64 {
    match term {
        ..CASTS => 30.0,
        CASTS..LEVELS => 0.08,
        LEVELS..PLACES if term.is_multiple_of(3) => 0.6,
        LEVELS..PLACES => 0.2,
        _ => 0.1,
    }
}

/// The terms that brighten all three channels of a sticker, with their factors.
fn shading(sticker: usize) -> [(usize, f64); 4] {
    let (level, at) = (LEVELS + sticker / 9 * 3, sticker % 9);
    let (column, row) = ((at % 3) as f64 - 1.0, (at / 3) as f64 - 1.0);
    [(level, 1.0), (level + 1, column), (level + 2, row), (PLACES + at, 1.0)]
}

pub(super) fn certain(labels: &Labels) -> Table {
    labels.map(|label| from_fn(|colour| f64::from(colour == usize::from(label))))
}

#[derive(Clone)]
pub(super) struct Light<'a> {
    samples: &'a [Sample; 54],
    terms: [f64; TERMS],
    spread: Spread,
    /// What it costs that the terms must be just so, by Laplace's approximation. Without it, the
    /// fit that bends the light the most would win.
    exactness: f64,
    costs: OnceCell<Table>,
}

impl<'a> Light<'a> {
    /// Even light, in which each colour is the mean of the stickers that have a share in it.
    pub(super) fn even(samples: &'a [Sample; 54], shares: &Table, spread: (f64, f64)) -> Self {
        let mut terms = [0.0; TERMS];
        for (term, value) in terms[..CASTS].iter_mut().enumerate() {
            let share = |sticker: usize| shares[sticker][term / 3];
            *value = (0..54).map(|at| share(at) * samples[at].linear[term % 3].ln()).sum::<f64>()
                / (0..54).map(share).sum::<f64>();
        }
        Self { samples, terms, spread: Spread::new(spread), exactness: 0.0, costs: OnceCell::new() }
    }

    /// The same light, in which each centre has the colour that this other one had.
    pub(super) fn renamed(&self, from: [usize; 6]) -> Self {
        let term = |at: usize| if at < CASTS { 3 * from[at / 3] + at % 3 } else { at };
        Self { terms: from_fn(|at| self.terms[term(at)]), costs: OnceCell::new(), ..*self }
    }

    /// Compares a sticker with a colour.
    fn judge(&self) -> impl Fn(usize, usize) -> Likeness {
        let triple = |at: usize| -> Vector { from_fn(|c| self.terms[at + c].exp()) };
        let colours: [Vector; 6] = from_fn(|colour| triple(3 * colour));
        let casts: [Vector; 6] = from_fn(|face| triple(CASTS + 3 * face));
        // No sticker is brighter than white in any channel, and some sticker is nearly as bright.
        let white = from_fn(|c| colours.iter().fold(0.0, |most, colour| colour[c].max(most)));
        let lights: [Vector; 54] = from_fn(|sticker| {
            let level: f64 = shading(sticker).iter().map(|&(at, by)| by * self.terms[at]).sum();
            let level = level.exp();
            casts[sticker / 9].map(|channel| channel * level)
        });
        move |sticker, colour| {
            let lit = |surface: Vector| from_fn(|c| surface[c] * lights[sticker][c]);
            Likeness::of(&self.samples[sticker], lit(colours[colour]), lit(white), self.spread)
        }
    }

    pub(super) fn costs(&self) -> Table {
        *self.costs.get_or_init(|| {
            let judge = self.judge();
            from_fn(|sticker| from_fn(|colour| judge(sticker, colour).cost.min(STRAY)))
        })
    }

    /// The cost of all the samples with these colours, and of so uneven a light.
    pub(super) fn cost(&self, labels: &Labels) -> f64 {
        let judge = self.judge();
        let samples = (0..54).map(|at| judge(at, labels[at].into()).cost.min(STRAY));
        let terms = (CASTS..TERMS).map(|term| 0.5 * (self.terms[term] / range(term)).powi(2));
        samples.chain(terms).sum::<f64>() + self.exactness
    }

    /// Fits the spread too.
    pub(super) fn learn(&mut self, shares: &Table) {
        self.spread = self.refit(shares);
    }

    /// One step of Gauss and Newton towards the stickers' shares in the colours.
    /// Returns the spread that the samples had before it.
    pub(super) fn refit(&mut self, shares: &Table) -> Spread {
        let mut normal = vec![[0.0; TERMS]; TERMS];
        let mut pull: [f64; TERMS] = from_fn(|term| -self.terms[term] / range(term).powi(2));
        for (term, row) in normal.iter_mut().enumerate() {
            // A colour that no sample pins down, as a clipped white, stays where it is.
            row[term] = range(term).powi(-2) + 0.5;
        }
        let (judge, spread) = (self.judge(), self.spread);
        let (mut hues, mut levels) = ([0.0; 2], [0.0; 2]);
        for (sticker, colour) in (0..324).map(|at| (at / 6, at % 6)) {
            let part = shares[sticker][colour];
            if part < 0.03 {
                continue;
            }
            let likeness = judge(sticker, colour);
            let (hue, shade) = likeness.trust(spread);
            let shown = likeness.body.iter().filter(|&&channel| channel > 0.0).count() as f64;
            let dimensions = (shown - 1.0 - f64::from(likeness.glare.is_some())).max(0.0);
            hues[0] += part * hue * dot(likeness.rest, likeness.rest);
            hues[1] += part * hue * dimensions;
            levels[0] += part * shade * likeness.shade.powi(2);
            levels[1] += part * shade * shown.min(1.0);
            let weights = (part * hue / spread.hue.powi(2), part * shade / spread.shade.powi(2));
            let (firmness, force) = evidence(&self.samples[sticker], &likeness, weights);
            let mut touched = [(0, [0.0; 3]); 10];
            for c in 0..3 {
                let channel = from_fn(|other| f64::from(other == c));
                touched[c] = (3 * colour + c, channel);
                touched[3 + c] = (CASTS + sticker / 9 * 3 + c, channel);
            }
            touched[6..].copy_from_slice(&shading(sticker).map(|(term, by)| (term, [by; 3])));
            for (at, &(term, way)) in touched.iter().enumerate() {
                pull[term] += dot(way, force);
                let firm = firmness.map(|row| dot(row, way));
                for &(other, its_way) in &touched[..=at] {
                    normal[term.max(other)][term.min(other)] += dot(firm, its_way);
                }
            }
        }
        drop(judge);
        self.costs.take();
        solve(&mut normal, &mut pull);
        self.exactness = (0..TERMS).map(|term| normal[term][term]).product::<f64>().ln();
        for (term, step) in self.terms.iter_mut().zip(pull) {
            *term += step.clamp(-0.7, 0.7);
        }
        // The fit takes up a part of the variation, and no camera is as steady as a drawing.
        let widened = |[squares, count]: [f64; 2], by: f64, least: f64| {
            (by * squares / (count + 1e-9) + least * least).sqrt()
        };
        Spread::new((widened(hues, 1.3, 0.003), widened(levels, 1.5, 0.05)))
    }
}

/// What one sample says of the logarithms of its three channels: how firmly, and which way.
fn evidence(sample: &Sample, likeness: &Likeness, weights: (f64, f64)) -> ([Vector; 3], Vector) {
    let own = sample.perceived(likeness.body);
    let along = |vector: Vector, way: Vector| dot(vector, way) / (dot(way, way) + 1e-12);
    let without = |vector: Vector, way: Vector| -> Vector {
        let part = along(vector, way);
        from_fn(|axis| vector[axis] - part * way[axis])
    };
    let channels: [Vector; 3] = from_fn(|c| sample.metric.map(|row| row[c] * likeness.body[c]));
    let pale = likeness.glare.unwrap_or_default();
    // Under glare, only what glare could not have done is evidence.
    let (pure, whole) = (without(own, pale), dot(own, own) + 1e-12);
    let weights = (weights.0, weights.1 * (dot(pure, pure) / whole).sqrt());
    let shades = channels.map(|channel| along(channel, own));
    let hues = channels.map(|channel| without(without(channel, pale), pure));
    let firmness = from_fn(|a| {
        from_fn(|b| weights.0 * dot(hues[a], hues[b]) + weights.1 * shades[a] * shades[b])
    });
    let force = from_fn(|c| {
        weights.0 * dot(hues[c], likeness.rest) + weights.1 * shades[c] * likeness.shade
    });
    (firmness, force)
}

/// Cholesky's method, on the lower triangle. The answer takes the place of `right`.
fn solve(matrix: &mut [[f64; TERMS]], right: &mut [f64; TERMS]) {
    let product = |a: &[f64], b: &[f64]| {
        let (pairs, odd) = a.as_chunks::<2>();
        let both = pairs.iter().zip(b.as_chunks::<2>().0);
        let sums =
            both.fold([0.0; 2], |sums, (a, b)| [sums[0] + a[0] * b[0], sums[1] + a[1] * b[1]]);
        sums[0] + sums[1] + odd.first().map_or(0.0, |last| last * b[a.len() - 1])
    };
    for row in 0..TERMS {
        for column in 0..=row {
            let rest = matrix[row][column] - product(&matrix[row][..column], &matrix[column]);
            matrix[row][column] =
                if column < row { rest / matrix[column][column] } else { rest.max(1e-9).sqrt() };
        }
        right[row] = (right[row] - product(&matrix[row][..row], right)) / matrix[row][row];
    }
    for row in (0..TERMS).rev() {
        right[row] /= matrix[row][row];
        for column in 0..row {
            right[column] -= matrix[row][column] * right[row];
        }
    }
}
