//! A judgement on anyone's tour.
//!
//! The text comes in [`chunks`], and the first shows its [`form`]. Squares and move codes go
//! straight to the [`judge`], which keeps a bit a square. A [`grid`] is read whole, since its
//! steps come in no order.

mod chunks;
mod form;
mod grid;
mod judge;
mod visited;

use std::io::Read;

use gambol_base::{Control, Error, say, text};

use super::board::Board;
use super::format::Format;
use super::listing::{self, Listing};
use crate::{Failure, Square};
use chunks::Chunks;
use form::Form;
pub use form::Guess;
use judge::Judged;
pub use judge::{Fault, Judge};

/// A tour's text, as it was read and judged.
pub struct Judgement {
    /// `Ok` if it is a tour, and as was asked.
    pub outcome: Result<(), Failure<Fault>>,
    /// What is known of the steps before any fault.
    pub judge: Judge,
    /// How it was written.
    pub format: Format,
    /// Where it could have meant another tour.
    pub guesses: Vec<Guess>,
}

/// Judges a tour in a stream of UTF-8. Without a `format` its look decides, and without a `board`
/// it is on the least that holds it. The reading stops soon after a wrong step.
pub fn check(
    stream: &mut dyn Read,
    format: Option<Format>,
    board: Option<Board>,
    start: Option<Square>,
    closed: bool,
    control: &Control,
) -> Result<Judgement, Error> {
    let mut chunks = Chunks::new(stream);
    chunks.advance()?;
    let form = Form::of(chunks.text(), chunks.is_last(), format, board.as_ref())?;
    let (mut judge, mut guesses) = (Judge::new(start, closed), Vec::new());
    let board = board.or(form.size.map(|size| Board::holed(size, Vec::new())));
    let outcome = board.map_or(Ok(()), |board| judge.learn(board)).and_then(|()| {
        match form.format {
            Format::Grid => grid::follow(&chunks.whole()?, form.begins, &mut judge, &mut guesses)?,
            Format::Path => squares(chunks, &form, &mut judge, control)?,
            Format::Moves => {
                guesses.push(Guess::Codes(start.is_none()));
                codes(chunks, &form, &mut judge, control)?;
            }
        }
        judge.finish()
    });
    guesses.extend(form.reading.map(Guess::Told));
    Ok(Judgement { outcome, judge, format: form.format, guesses })
}

/// Gives `take` each chunk, with the part of it that holds the tour.
fn stream(
    mut chunks: Chunks,
    mut begins: usize,
    judge: &mut Judge,
    control: &Control,
    mut take: impl FnMut(&str, &str, &mut Judge) -> Judged,
) -> Judged {
    for count in 1_u64.. {
        let source = chunks.text();
        take(source, &source[std::mem::take(&mut begins)..], judge).map_err(|it| match it {
            Failure::Error(error) => chunks.locate(error).into(),
            other => other,
        })?;
        if !chunks.advance()? {
            break;
        }
        control.check()?;
        if count.is_multiple_of(32) {
            let share = judge.board().map(|board| judge.step() as f64 / board.size.area() as f64);
            control.progress(say!("knight-checking"), share);
        }
    }
    Ok(())
}

// In both readers a chunk is read before it is judged, so that a text in some other notation is
// refused, and not called a wrong tour.

fn squares(chunks: Chunks, form: &Form, judge: &mut Judge, control: &Control) -> Judged {
    let (mut listing, mut squares) = (Listing::new(form.spelling), Vec::new());
    stream(chunks, form.begins, judge, control, |source, part, judge| {
        let read = listing.read(source, part, |square, _| {
            squares.push(square);
            Ok(())
        });
        read.map_err(|error| error.field("tour"))?;
        squares.drain(..).try_for_each(|square| judge.visit(square))
    })?;
    Ok(listing.finish().map_err(|error| error.field("tour"))?)
}

fn codes(chunks: Chunks, form: &Form, judge: &mut Judge, control: &Control) -> Judged {
    judge.begin_somewhere()?;
    stream(chunks, form.begins, judge, control, |source, part, judge| {
        // Without an early exit this is vector code.
        if part.bytes().fold(0, |odd, byte| odd | (byte ^ b'0')) < 8 {
            return judge.leap(part.as_bytes());
        }
        let mut digits = Vec::with_capacity(part.len());
        for (at, c) in part.char_indices().filter(|&(_, c)| !listing::is_separator(c)) {
            let written = &part[at..at + c.len_utf8()];
            digits.push(text::fold(c).to_digit(8).ok_or_else(|| no_code(source, written))? as u8);
        }
        judge.leap(&digits)
    })
}

fn no_code(source: &str, written: &str) -> Error {
    Error::invalid("bad_code", say!("knight-bad-code", code = text::quote(written)))
        .help(say!("knight-bad-code-help"))
        .at_part(source, written)
        .field("tour")
}
