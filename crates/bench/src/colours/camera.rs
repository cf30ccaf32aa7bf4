//! Synthetic scans: spectra of pigments and lamps, through a lens, a sensor and its processing.
//!
//! Nothing here is shared with the reader of scans, which knows no spectra and no tone curve.

use std::array::from_fn;
use std::f64::consts::TAU;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// From 400 to 700 nm.
type Spectrum = [f64; 31];
type Rgb = [f64; 3];

/// How bad each trouble may get, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Scene {
    pub name: &'static str,
    cast: f64,
    uneven: f64,
    glare: f64,
    noise: f64,
    /// Whether the cube has the usual six colours, as rubiks-color-resolver assumes.
    pub is_usual: bool,
}

const GOOD: Scene =
    Scene { name: "good light", cast: 0.2, uneven: 0.2, glare: 0.0, noise: 0.2, is_usual: true };

pub const SCENES: [Scene; 7] = [
    GOOD,
    Scene { name: "colour casts", cast: 1.0, ..GOOD },
    Scene { name: "uneven light", uneven: 1.0, ..GOOD },
    Scene { name: "glare", glare: 1.0, ..GOOD },
    Scene { name: "noise", noise: 1.0, ..GOOD },
    Scene { name: "all four", cast: 1.0, uneven: 1.0, glare: 1.0, noise: 1.0, is_usual: true },
    Scene {
        name: "other colours",
        cast: 0.5,
        uneven: 0.5,
        glare: 0.5,
        noise: 0.5,
        is_usual: false,
    },
];

fn spectrum(at: impl Fn(f64) -> f64) -> Spectrum {
    from_fn(|band| at(400.0 + 10.0 * band as f64))
}

fn bell(x: f64, middle: f64, width: f64) -> f64 {
    (-0.5 * ((x - middle) / width).powi(2)).exp()
}

/// What the sensor's three filters pass of a lamp's light on a surface.
fn sensed(lamp: &Spectrum, surface: &Spectrum) -> Rgb {
    [(605.0, 32.0), (535.0, 38.0), (460.0, 30.0)].map(|(middle, width)| {
        let filter = spectrum(|nm| bell(nm, middle, width) + 0.02);
        (0..31).map(|band| filter[band] * lamp[band] * surface[band]).sum::<f64>()
            / filter.iter().sum::<f64>()
    })
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn within(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.random::<f64>()
    }

    fn chance(&mut self, of: f64) -> bool {
        self.within(0.0, 1.0) < of
    }

    fn normal(&mut self) -> f64 {
        (-2.0 * self.within(1e-12, 1.0).ln()).sqrt() * self.within(0.0, TAU).cos()
    }

    /// A pigment that reflects the waves above an edge.
    fn warm(&mut self, edge: (f64, f64), top: (f64, f64)) -> Spectrum {
        let (edge, top) = (self.within(edge.0, edge.1), self.within(top.0, top.1));
        let floor = self.within(0.03, 0.06);
        spectrum(|nm| floor + top / (1.0 + ((edge - nm) / 10.0).exp()))
    }

    /// A pigment that reflects one band.
    fn cool(&mut self, middle: (f64, f64), top: (f64, f64)) -> Spectrum {
        let (middle, top) = (self.within(middle.0, middle.1), self.within(top.0, top.1));
        let (floor, width) = (self.within(0.03, 0.06), self.within(26.0, 38.0));
        spectrum(|nm| floor + top * bell(nm, middle, width))
    }

    /// The pigments of URFDLB, from dull stickers to bright plastic.
    fn pigments(&mut self, is_usual: bool) -> [Spectrum; 6] {
        let mut all = [
            [self.within(0.75, 0.9); 31],
            self.warm((598.0, 615.0), (0.5, 0.8)),
            self.cool((515.0, 535.0), (0.3, 0.7)),
            self.warm((495.0, 520.0), (0.7, 0.85)),
            self.warm((568.0, 588.0), (0.75, 0.95)),
            self.cool((450.0, 475.0), (0.3, 0.6)),
        ];
        if !is_usual {
            let (red, blue) = (all[1], all[5]);
            match self.0.random_range(0..5) {
                // Black for white, purple for orange, pink for red, pastels, and the Japanese scheme.
                0 => all[0] = [0.04; 31],
                1 => all[4] = from_fn(|band| 0.35 * red[band] + 0.6 * blue[band]),
                2 => all[1] = from_fn(|band| 0.15 + 0.8 * red[band] + 0.4 * blue[band]),
                3 => all = all.map(|pigment| pigment.map(|part| 0.2 + 0.75 * part)),
                _ => all.swap(3, 5),
            }
        }
        all
    }

    /// A hot body or a white LED, as far from daylight as `cast` allows.
    fn lamp(&mut self, cast: f64) -> Spectrum {
        let mired = 180.0 + cast * self.within(-60.0, 190.0);
        let lamp = if self.chance(0.5) {
            spectrum(|nm| nm.powi(-5) / (14.388 * mired / nm).exp_m1())
        } else {
            let (pump, phosphor) = ((180.0 / mired).powi(2) * 1.6, 535.0 + 0.17 * mired);
            spectrum(|nm| pump * bell(nm, 450.0, 12.0) + bell(nm, phosphor, 58.0))
        };
        let green = sensed(&lamp, &[1.0; 31])[1];
        lamp.map(|power| power / green)
    }

    /// Stickers are glossy: a spot of the lamp's own colour lies on some of them.
    fn glare(&mut self, most: f64) -> [f64; 9] {
        let (x, y) = (self.within(-1.5, 1.5), self.within(-1.5, 1.5));
        let (width, peak) = (self.within(0.3, 0.8), most * self.within(-2.5, 0.7).exp());
        let peak = if self.chance(0.5) { peak } else { 0.0 };
        from_fn(|at| peak * bell(place(at).0, x, width) * bell(place(at).1, y, width))
    }

    /// A lamp that is nearer to one side, and at times the shadow of a hand or a gripper.
    fn shading(&mut self, uneven: f64) -> [f64; 9] {
        let (level, slope) = (0.4 * uneven * self.normal(), uneven * self.within(0.0, 0.45));
        let (angle, side, edge) =
            (self.within(0.0, TAU), self.within(0.0, TAU), self.within(0.0, 1.2));
        let shadow = if self.chance(0.3) { uneven * self.within(0.3, 0.85) } else { 0.0 };
        from_fn(|at| {
            let along = |angle: f64| place(at).0 * angle.cos() + place(at).1 * angle.sin();
            let covered = (0.5 + 2.0 * (along(side) - edge)).clamp(0.0, 1.0);
            (level + slope * along(angle)).exp() * (1.0 - shadow * covered)
        })
    }
}

/// A sticker's column and row, from the centre.
fn place(at: usize) -> (f64, f64) {
    ((at % 3) as f64 - 1.0, (at / 3) as f64 - 1.0)
}

/// The samples of 54 stickers, given by the letters of their faces.
pub fn scan(facelets: &str, scene: &Scene, seed: u64) -> [[u8; 3]; 54] {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed));
    let pigments = dice.pigments(scene.is_usual);
    let colours: Vec<usize> = facelets.chars().filter_map(|it| "URFDLB".find(it)).collect();
    let (key, fill) = (dice.lamp(scene.cast), dice.lamp(scene.cast));
    let (white, ambient) = (sensed(&key, &[1.0; 31]), dice.within(0.1, 0.4));
    // The camera undoes only a part of the cast, and may chase each picture's mean colour and level.
    let balance = 1.0 - scene.cast * dice.within(0.0, 0.8);
    let chases_colour = if dice.chance(0.5) { scene.cast * dice.within(0.0, 0.3) } else { 0.0 };
    let chases_level = if dice.chance(0.5) { dice.within(0.3, 0.8) } else { 0.0 };
    let exposure = 0.65 * (dice.within(-0.9, 0.7) * (0.4 + 0.6 * scene.uneven)).exp();
    let (vignette, flare) = (scene.uneven * dice.within(0.0, 0.2), dice.within(0.0, 0.02));
    let (saturation, contrast) = (dice.within(1.0, 1.6), dice.within(0.0, 0.4));
    let grain = scene.noise * dice.within(0.3, 1.0);
    // One scan in five is a colour sensor's, whose numbers are linear.
    let gamma = if dice.chance(0.2) { 1.0 } else { 2.2 };
    let mut samples = [[0; 3]; 54];
    for (face, samples) in samples.chunks_mut(9).enumerate() {
        let (shading, glare) = (dice.shading(scene.uneven), dice.glare(scene.glare));
        let raw: [Rgb; 9] = from_fn(|at| {
            let lamp =
                from_fn(|band| (1.0 - ambient) * shading[at] * key[band] + ambient * fill[band]);
            let wear = 1.0 + 0.03 * dice.normal();
            let body = sensed(&lamp, &pigments[colours[9 * face + at]]);
            let lens = 1.0 - vignette * (place(at).0.powi(2) + place(at).1.powi(2));
            from_fn(|c| lens * (wear * body[c] + glare[at] * white[c]) / white[c].powf(balance))
        });
        // The cube fills half of the picture, and the rest is grey.
        let average: Rgb = from_fn(|c| 0.5 * mean(&raw.map(|it| it[c])) + 0.15);
        let level = exposure * (0.33 / mean(&average)).powf(chases_level);
        for (sample, raw) in samples.iter_mut().zip(raw) {
            let signal: Rgb = from_fn(|c| {
                let light = level * (raw[c] + flare * average[c]);
                let noise = grain * (0.05 * light.sqrt() + 0.004) * dice.normal();
                (light + noise) * (mean(&average) / average[c]).powf(chases_colour)
            });
            let grey = mean(&signal);
            *sample = signal.map(|own| {
                let tone = (grey + saturation * (own - grey)).clamp(0.0, 1.0).powf(1.0 / gamma);
                let curved = tone + contrast * (tone * tone * (3.0 - 2.0 * tone) - tone);
                (255.0 * curved).round() as u8
            });
        }
    }
    samples
}
