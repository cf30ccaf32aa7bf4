//! One sample, and how far it is from a colour as the eye would judge.

use std::array::from_fn;

/// Red, green and blue from 0 to 255, as a camera gives them.
pub type Rgb = [f64; 3];
pub(super) type Vector = [f64; 3];

/// Björn Ottosson's Oklab: linear sRGB to cones, and their cube roots to lightness and two hues.
const CONES: [Vector; 3] = [
    [0.412_221, 0.536_333, 0.051_446],
    [0.211_903, 0.680_700, 0.107_397],
    [0.088_302, 0.281_719, 0.629_979],
];
const OPPONENTS: [Vector; 3] = [
    [0.210_454, 0.793_618, -0.004_072],
    [1.977_998, -2.428_592, 0.450_594],
    [0.025_904, 0.782_772, -0.808_676],
];

/// Added to each channel, so that black has a logarithm and its noise no hue.
const BLACK: f64 = 0.002;
/// From here up, a channel says only that there was at least so much light.
const CLIPPED: f64 = 250.0;

pub(super) fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// In proportion to the light.
    pub(super) linear: Vector,
    pub(super) clipped: [bool; 3],
    /// Takes a small difference of linear light from this sample into Oklab.
    pub(super) metric: [Vector; 3],
    /// Its place in Oklab, with the level of the light mostly taken out.
    tint: Vector,
}

impl Sample {
    pub(super) fn new(rgb: Rgb) -> Self {
        let linear = rgb.map(|level| BLACK + (level / 255.0).powf(2.2));
        let roots = CONES.map(|cone| dot(cone, linear).cbrt());
        let [lightness, red, yellow] = OPPONENTS.map(|row| dot(row, roots));
        let tint = [0.15 * lightness.ln(), red / lightness, yellow / lightness];
        // Bright colours vary more than dark ones, though not in full proportion.
        let scale = 3.0 * (0.3 + lightness);
        let slope = |row: Vector, channel: usize| {
            dot(row, from_fn(|cone| CONES[cone][channel] / (scale * roots[cone].powi(2))))
        };
        let metric = OPPONENTS.map(|row| from_fn(|channel| slope(row, channel)));
        Self { linear, clipped: rgb.map(|level| level >= CLIPPED), metric, tint }
    }

    pub(super) fn perceived(&self, light: Vector) -> Vector {
        self.metric.map(|row| dot(row, light))
    }
}

/// How unlike two samples are in hue and saturation, and a little in lightness.
pub(super) fn difference(a: &Sample, b: &Sample) -> f64 {
    let apart = from_fn(|axis| a.tint[axis] - b.tint[axis]);
    dot(apart, apart).sqrt()
}
