//! How well a sample passes for a colour: in more or less light, under glare, or not at all.
//!
//! A cost is minus the logarithm of a likelihood. The tails are Student's, since shadows and
//! smudges are far more common than a normal law allows.

use std::array::from_fn;
use std::f64::consts::TAU;

use super::sample::{Sample, Vector, dot};

/// The cost of a sample that shows something else: a finger, a logo, a gap.
pub(super) const STRAY: f64 = 6.0;
/// The cost of there being glare on a sticker, and of each factor e in its strength.
const GLARE: (f64, f64) = (1.5, 1.2);
/// The degrees of freedom of the tails.
const FREEDOM: f64 = 5.0;

/// How much the samples of one colour vary, beyond what the light explains.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    /// In Oklab.
    pub(super) hue: f64,
    /// In the logarithm of the light.
    pub(super) shade: f64,
    /// What an exact match costs in one dimension of each.
    peaks: (f64, f64),
}

impl Spread {
    pub(super) fn new((hue, shade): (f64, f64)) -> Self {
        let peak = |width: f64| (width * TAU.sqrt()).ln();
        Self { hue, shade, peaks: (peak(hue), peak(shade)) }
    }
}

/// The best account of a sample as one colour.
#[derive(Clone, Copy)]
pub(super) struct Likeness {
    pub(super) cost: f64,
    /// The sticker's own light, in the channels that are not clipped.
    pub(super) body: Vector,
    /// The way in which glare moves the sample, if there is any.
    pub(super) glare: Option<Vector>,
    /// The logarithm of how much brighter it is than expected.
    pub(super) shade: f64,
    /// What is left, in Oklab.
    pub(super) rest: Vector,
}

impl Likeness {
    /// `colour` is expected at this sticker, and `lamp` is white there.
    pub(super) fn of(sample: &Sample, colour: Vector, lamp: Vector, spread: Spread) -> Self {
        let matt = Self::fitted(sample, colour, None, spread);
        // Glare pales a colour, and so what is left must lean towards white.
        if dot(matt.rest, sample.perceived(lamp)) <= 0.0 && !sample.clipped.contains(&true) {
            return matt;
        }
        let glossy = Self::fitted(sample, colour, Some(lamp), spread);
        if glossy.cost < matt.cost { glossy } else { matt }
    }

    #[inline(always)]
    fn fitted(sample: &Sample, colour: Vector, lamp: Option<Vector>, spread: Spread) -> Self {
        let white = lamp.unwrap_or_default();
        let stiffness = (spread.hue / spread.shade).powi(2);
        let (mut glare, mut counts) = (0.0, sample.clipped.map(|is_clipped| !is_clipped));
        let only = |counts: [bool; 3], light: Vector| from_fn(|c| f64::from(counts[c]) * light[c]);
        let gain = loop {
            let [seen, own, pale] =
                [sample.linear, colour, white].map(|light| sample.perceived(only(counts, light)));
            // Least squares for the two amounts, with the gain drawn towards 1.
            let (firm, cross) = (dot(own, own) + stiffness, dot(own, pale));
            let pull = dot(own, seen) + stiffness;
            if counts.contains(&true) {
                let determinant = firm * (dot(pale, pale) + 1e-9) - cross * cross;
                glare = ((firm * dot(pale, seen) - cross * pull) / determinant).max(0.0);
            }
            let gain = ((pull - cross * glare) / firm).max(0.01);
            // A clipped channel counts once the fit falls short of it. Dropping one again could cycle.
            let reached = |c: usize| (gain * colour[c] + glare * white[c]) / sample.linear[c];
            let short = (0..3).filter(|&c| !counts[c] && reached(c) < 1.0);
            match short.min_by(|&a, &b| reached(a).total_cmp(&reached(b))) {
                Some(channel) => counts[channel] = true,
                None => break gain,
            }
        };
        let rest = from_fn(|c| sample.linear[c] - gain * colour[c] - glare * white[c]);
        let (rest, shade) = (sample.perceived(only(counts, rest)), gain.ln());
        let tail = |square: f64, dimensions: f64| {
            0.5 * (FREEDOM + dimensions) * (1.0 + square / FREEDOM).ln()
        };
        let off = dot(rest, rest) / spread.hue.powi(2);
        // Glare explains one of the two dimensions of hue, whatever its value.
        let hue = match lamp {
            Some(_) => tail(off, 1.0) + spread.peaks.0 + GLARE.0 + GLARE.1 * (0.2 + glare).ln(),
            None => tail(off, 2.0) + 2.0 * spread.peaks.0,
        };
        Self {
            cost: hue + tail((shade / spread.shade).powi(2), 1.0) + spread.peaks.1,
            body: only(counts, colour.map(|channel| gain * channel)),
            glare: lamp.map(|lamp| sample.perceived(only(counts, lamp))),
            shade,
            rest,
        }
    }

    /// How far its hue and its shade are to be believed, from 0 to about 1.
    pub(super) fn trust(&self, spread: Spread) -> (f64, f64) {
        let weight = |square: f64, dimensions: f64| (FREEDOM + dimensions) / (FREEDOM + square);
        let is_real = 1.0 / (1.0 + (self.cost - STRAY).exp());
        (
            is_real * weight(dot(self.rest, self.rest) / spread.hue.powi(2), 2.0),
            is_real * weight((self.shade / spread.shade).powi(2), 1.0),
        )
    }
}
