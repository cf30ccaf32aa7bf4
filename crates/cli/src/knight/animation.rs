//! A tour as an animated GIF.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::time::Instant;

use gambol::knight::Tour;
use gambol::{Control, Error, say};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::output;
use crate::picture::{self, Renderer};

/// The longest side in pixels, and the most frames. A longer tour makes several leaps in each.
const MAX_PIXELS: f32 = 1200.0;
const MAX_FRAMES: u64 = 150;
/// Hundredths of a second: all the leaps, the slowest frame, and the rest before it begins again.
const WHOLE: u64 = 2000;
const SLOWEST: u64 = 40;
const REST: u16 = 300;
/// The place in each palette of a pixel that stays as it was.
const CLEAR: u8 = 255;

/// Writes the file whole or not at all.
pub fn save(
    path: &Path,
    tour: &Tour,
    control: &Control,
    deadline: Option<Instant>,
) -> Result<(), Error> {
    let (renderer, was_cancelled) = (Renderer::new(), control.is_cancelled());
    let stride = tour.steps().div_ceil(MAX_FRAMES);
    let frames: Vec<u64> =
        (1..tour.steps()).step_by(stride as usize).chain([tour.steps()]).collect();
    let draw = |steps: u64| {
        picture::stop(control, was_cancelled, deadline)?;
        control.progress(say!("knight-animating"), Some(steps as f64 / tour.steps() as f64));
        renderer.draw(&tour.svg_after(steps)?, MAX_PIXELS)
    };
    let first = draw(1)?;
    let (width, height) = (first.width() as u16, first.height() as u16);
    output::replace(path, control, |out| {
        let mut film = Encoder::new(out, width, height, &[]).map_err(plain)?;
        film.set_repeat(Repeat::Infinite).map_err(plain)?;
        let mut shown = vec![0; first.data().len()];
        for &steps in &frames {
            let pixels = draw(steps).map_err(io::Error::other)?.take();
            let mut frame = change(&shown, &pixels, width.into());
            let delay = (WHOLE / frames.len() as u64).min(SLOWEST) as u16;
            frame.delay = if steps == tour.steps() { REST } else { delay };
            film.write_frame(&frame).map_err(plain)?;
            shown = pixels;
        }
        film.into_inner().map(drop).map_err(plain)
    })
}

fn plain(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// The frame that turns one picture into the next: the least box round the pixels that differ,
/// with the others clear.
fn change(before: &[u8], after: &[u8], width: usize) -> Frame<'static> {
    let [before, after] = [before, after].map(|pixels| pixels.as_chunks::<4>().0);
    let rows = before.chunks(width).zip(after.chunks(width)).enumerate();
    let mut changed = Vec::new();
    for (y, (old, new)) in rows.filter(|(_, (old, new))| old != new) {
        changed.extend((0..width).filter(|&x| old[x] != new[x]).map(|x| [x, y]));
    }
    let span = |axis: usize| {
        let places = || changed.iter().map(|at| at[axis]);
        let first = places().min().unwrap_or(0);
        (first, places().max().unwrap_or(0) + 1 - first)
    };
    let ((left, across), (top, down)) = (span(0), span(1));
    let colours: Vec<[u8; 4]> = changed.iter().map(|&[x, y]| after[y * width + x]).collect();
    let (palette, indices) = palette(&colours);
    let mut pixels = vec![CLEAR; across * down];
    for (&[x, y], index) in changed.iter().zip(indices) {
        pixels[(y - top) * across + x - left] = index;
    }
    let frame =
        Frame::from_palette_pixels(across as u16, down as u16, pixels, palette, Some(CLEAR));
    Frame { left: left as u16, top: top as u16, dispose: DisposalMethod::Keep, ..frame }
}

/// A palette, and each pixel's place in it. The commonest colours are kept as they are, so that the
/// board does not flicker; the others, at the edges of lines and letters, get the nearest of those.
fn palette(pixels: &[[u8; 4]]) -> (Vec<u8>, Vec<u8>) {
    let mut counts = BTreeMap::new();
    for run in pixels.chunk_by(PartialEq::eq) {
        *counts.entry(run[0]).or_insert(0) += run.len();
    }
    let mut kept: Vec<[u8; 4]> = counts.keys().copied().collect();
    kept.sort_by_key(|colour| Reverse(counts[colour]));
    kept.truncate(CLEAR.into());
    let nearest = |colour: &[u8; 4]| {
        let apart = |other: [u8; 4]| {
            (0..3).map(|at| u32::from(colour[at].abs_diff(other[at])).pow(2)).sum::<u32>()
        };
        (*colour, (0..kept.len()).min_by_key(|&index| apart(kept[index])).unwrap_or(0) as u8)
    };
    let places: BTreeMap<[u8; 4], u8> = counts.keys().map(nearest).collect();
    let runs = pixels
        .chunk_by(PartialEq::eq)
        .flat_map(|run| std::iter::repeat_n(places[&run[0]], run.len()));
    kept.resize(256, [0; 4]);
    (kept.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect(), runs.collect())
}
