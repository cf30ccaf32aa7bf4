//! A tour as text, streamed a piece at a time.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::tour::Tour;
use crate::Square;

/// The move codes of one write, which stay in the processor's cache.
const CODES: usize = 1 << 17;
/// The squares of one write in the other formats.
const SQUARES: usize = 1 << 13;

/// A way to write a tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "KnightFormat"))]
#[non_exhaustive]
pub enum Format {
    /// The step numbers, top row first. A hole is `#`, and a square that is not visited is `.`.
    #[default]
    Grid,
    /// One line of squares.
    Path,
    /// One line of move codes from 0 to 7, with nothing between them.
    Moves,
}

impl Tour {
    /// Writes the tour, ending in a newline. It needs no more memory for a larger board.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Grid => grid(self, out),
            Format::Path => path(self, out),
            Format::Moves => moves(self, out),
        }
    }
}

fn moves(tour: &Tour, out: &mut dyn Write) -> io::Result<()> {
    let mut text = vec![0; tour.steps().min(CODES as u64) as usize];
    for step in (1..tour.steps()).step_by(CODES) {
        let count = tour.fill_moves(step, &mut text);
        for code in &mut text {
            *code |= b'0';
        }
        out.write_all(&text[..count])?;
    }
    out.write_all(b"\n")
}

fn path(tour: &Tour, out: &mut dyn Write) -> io::Result<()> {
    let room = tour.steps().min(SQUARES as u64) as usize;
    let (mut squares, mut text) = (vec![[0; 2]; room], Vec::with_capacity(4 * room));
    for step in (1..=tour.steps()).step_by(SQUARES) {
        let count = tour.fill_squares(step, &mut squares);
        text.clear();
        for &[file, rank] in &squares[..count] {
            text.push(b' ');
            Square::new(file, rank).push_name(&mut text);
        }
        out.write_all(&text[usize::from(step == 1)..])?;
    }
    out.write_all(b"\n")
}

fn grid(tour: &Tour, out: &mut dyn Write) -> io::Result<()> {
    let size = tour.board().size;
    let cell = tour.steps().ilog10() as usize + 2;
    let (mut steps, mut text) = (vec![0; SQUARES.min(size.width as usize)], Vec::new());
    for rank in (0..size.height).rev() {
        for first in (0..size.width).step_by(SQUARES) {
            let steps = &mut steps[..SQUARES.min((size.width - first) as usize)];
            tour.fill_steps(Square::new(first, rank), steps);
            text.clear();
            text.resize(steps.len() * cell, b' ');
            for ((text, &step), file) in text.chunks_exact_mut(cell).zip(&*steps).zip(first..) {
                match step {
                    0 if !tour.board().has(Square::new(file, rank)) => text[cell - 1] = b'#',
                    0 => text[cell - 1] = b'.',
                    _ => align_right(step, text),
                }
            }
            out.write_all(&text[usize::from(first == 0)..])?;
        }
        out.write_all(b"\n")?;
    }
    Ok(())
}

fn align_right(mut number: u64, text: &mut [u8]) {
    for digit in text.iter_mut().rev() {
        if number == 0 {
            break;
        }
        *digit = b'0' + (number % 10) as u8;
        number /= 10;
    }
}
