//! What the shades and the numbers in the picture of a map or a heat map mean.

use gambol_base::say;
use gambol_board::roll::Pay;

use super::frame::{FAINT, INK, fitting};
use super::solve::SolveReply;
use crate::svg::{Element, blend};

/// The shades of weight or heat. A wall is one more.
pub(super) const SHADES: u64 = 10;
/// Pixels: a line of text, and the width of one shade in the scale.
const LINE: f64 = 22.0;
const SWATCH: f64 = 20.0;
/// A path's sum is written out if it takes so many lines at most, of about so many characters.
const SUM_LINES: usize = 8;
const SUM_WIDTH: usize = 64;

pub(super) fn colour(shade: u64) -> String {
    match shade {
        SHADES => "#3a3f47".to_owned(),
        _ => blend([247.0, 243.0, 234.0], [214.0, 178.0, 96.0], shade as f64 / SHADES as f64),
    }
}

pub(super) struct Legend {
    /// The values of the lightest and the darkest shade, unless all squares have one.
    scale: Option<(u64, u64)>,
    notes: Vec<String>,
    sum: Vec<String>,
}

impl Legend {
    /// `faces` are those that pay along the path. A picture that is not `legible` holds no numbers.
    pub(super) fn new(reply: &SolveReply, faces: &[u64], range: (u64, u64), legible: bool) -> Self {
        let mut weights = reply.floor.size().squares().map(|at| reply.floor.weight(at));
        let is_weighted = weights.clone().flatten().any(|weight| weight != 1);
        let scale = (range.0 < range.1).then_some(range);
        let pays_top = reply.posed.pay == Pay::Top;
        let notes = [
            match (&reply.heat, legible) {
                (Some(_), true) => Some(say!("roll-legend-heat")),
                (Some(_), false) => scale.map(|_| say!("roll-legend-heat-shade")),
                (None, _) => scale.map(|_| say!("roll-legend-weight-shade")),
            },
            weights.any(|weight| weight.is_none()).then(|| say!("roll-legend-walls")),
            (legible && !faces.is_empty()).then(|| say!("roll-legend-face", pays_top)),
            (legible && is_weighted).then(|| say!("roll-legend-weight")),
        ];
        let sum = legible.then(|| sum(reply, faces)).flatten().unwrap_or_default();
        Self { scale, notes: notes.into_iter().flatten().map(String::from).collect(), sum }
    }

    pub(super) fn height(&self) -> f64 {
        LINE * (usize::from(self.scale.is_some()) + self.notes.len() + self.sum.len() + 1) as f64
    }

    pub(super) fn draw(&self, page: &mut Element, width: f64, top: f64) {
        let mut y = top + LINE / 2.0;
        if let Some((least, most)) = self.scale {
            let half = SWATCH * SHADES as f64 / 2.0;
            for shade in 0..SHADES {
                let corner = (width / 2.0 - half + SWATCH * shade as f64, y - 7.0);
                page.rect(corner, (SWATCH, 14.0)).fill(&colour(shade));
            }
            for (value, side) in [(least.to_string(), -1.0), (most.to_string(), 1.0)] {
                let x = width / 2.0 + side * (half + 8.0 + 4.2 * value.len() as f64);
                page.label((x, y), 13.0).fill(INK).text(value);
            }
            y += LINE;
        }
        let notes = self.notes.iter().map(|line| (line, FAINT));
        for (line, ink) in notes.chain(self.sum.iter().map(|line| (line, INK))) {
            page.label((width / 2.0, y), fitting(line, width * 1.1, 13.0)).fill(ink).text(line);
            y += LINE;
        }
    }
}

/// The lines of `1 + 2×5 + 0 = 11`, with a term for each square of the path.
fn sum(reply: &SolveReply, faces: &[u64]) -> Option<Vec<String>> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for (index, (&at, face)) in reply.path.as_ref()?.iter().zip(faces).enumerate() {
        if index > 0 {
            line += " + ";
        }
        if line.len() > SUM_WIDTH {
            lines.push(std::mem::take(&mut line).trim_end().to_owned());
        }
        if lines.len() == SUM_LINES {
            return None;
        }
        let term = match reply.floor.weight(at)? {
            1 => face.to_string(),
            weight => format!("{face}×{weight}"),
        };
        line += &term;
    }
    lines.push(format!("{line} = {}", reply.cost?));
    Some(lines)
}
