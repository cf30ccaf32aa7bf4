//! Reads a word of moves in either alphabet: brackets, repeats, commutators and conjugates.

mod letters;
mod power;
#[cfg(test)]
mod tests;

use super::cursor::{Cursor, without_comments};
use super::misread::Misread;
use super::moves::{Move, Notation, undo};
use crate::Error;
use crate::text::thousands;
use power::Power;

pub(crate) use letters::alphabet_of;

/// The most moves in a word once its brackets are written out.
pub(crate) const MAX_MOVES: usize = 100_000;
/// The most brackets that may be open at once.
pub(crate) const MAX_NESTING: usize = 64;

/// The moves of a word in whichever alphabet it uses, with brackets written out and nothing cancelled.
pub(crate) fn parse(text: &str) -> Result<Vec<Move>, Error> {
    read(text).map_err(|misread| misread.placed(text))
}

/// As [`parse`], for a text that is part of another.
pub(crate) fn read(text: &str) -> Result<Vec<Move>, Misread> {
    let text = without_comments(text);
    read_in(&text, alphabet_of(&text))
}

pub(crate) fn too_long() -> Misread {
    let limit = thousands(MAX_MOVES as u64);
    Misread::new("too_many_moves", format!("Written out, this passes the limit of {limit} moves."))
        .help("No word needs more than 1,260 repeats to come back to its start.")
}

/// As [`read`], for a text without comments in a known alphabet.
pub(crate) fn read_in(text: &str, alphabet: Notation) -> Result<Vec<Move>, Misread> {
    let text = without_solver_note(text);
    let mut reader = Reader { cursor: Cursor::new(text), alphabet, moves: Vec::new(), depth: 0 };
    reader.sequence(false)?;
    let cursor = &reader.cursor;
    match cursor.peek() {
        None => Ok(reader.moves),
        Some(':') => Err(Reader::stray_colon(cursor)),
        Some(closer) => {
            Err(cursor
                .error_here("unmatched_bracket", format!("This “{closer}” closes no bracket.")))
        }
    }
}

/// Solvers end a line with its length, as in `R U2 (2f)` or `(20f*)`.
fn without_solver_note(text: &str) -> &str {
    let note = text.trim_end().strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let is_length = |note: &str| {
        let number = note.trim_end_matches('*').strip_suffix(['f', 'q']);
        number.is_some_and(|number| number.parse::<u8>().is_ok())
    };
    match note {
        Some((word, note)) if is_length(note) && !word.trim().is_empty() => word,
        _ => text,
    }
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    alphabet: Notation,
    moves: Vec<Move>,
    depth: usize,
}

impl Reader<'_> {
    /// Reads up to a closing bracket, a colon or the end. In square brackets a comma stops it too.
    fn sequence(&mut self, square: bool) -> Result<(), Misread> {
        loop {
            self.cursor
                .take_while(|c| c.is_whitespace() || ".;·⋅•*".contains(c) || (c == ',' && !square));
            let (start, first) = (self.cursor.offset(), self.moves.len());
            match self.cursor.peek() {
                None | Some(')' | ']' | '}' | ':' | ',') => return Ok(()),
                Some(opener @ ('(' | '[' | '{')) => {
                    self.group(opener)?;
                    self.refuse_x_as_times()?;
                    let power = Power::read(&mut self.cursor)?;
                    self.repeat(first, power, start)?;
                }
                Some(_) => {
                    let layers = letters::read(&mut self.cursor, self.alphabet)?;
                    let quarters = Power::read(&mut self.cursor)?.quarters();
                    if quarters != 0 {
                        self.make_room(1, start)?;
                        self.moves.push(Move::new(layers, quarters));
                    }
                }
            }
        }
    }

    fn group(&mut self, opener: char) -> Result<(), Misread> {
        let start = self.cursor.offset();
        self.cursor.bump();
        self.deeper(start)?;
        let closer = match opener {
            '[' => ']',
            '{' => '}',
            _ => ')',
        };
        if opener == '[' {
            self.square(start)?;
        } else {
            self.sequence(false)?;
        }
        self.depth -= 1;
        match self.cursor.peek() {
            Some(found) if found == closer => {
                self.cursor.bump();
                Ok(())
            }
            Some(':') => Err(Self::stray_colon(&self.cursor)),
            Some(',') => Err(self
                .cursor
                .error_here("bad_commutator", "A commutator has only two parts.")
                .help("Write it as [R, U] or [R U, F].")),
            Some(found) => Err(self
                .cursor
                .error_here("unmatched_bracket", format!("“{opener}” is closed by “{found}”."))
                .help(format!("Write “{closer}”."))),
            None => Err(Misread::new("open_bracket", format!("This “{opener}” is never closed."))
                .help(format!("Add “{closer}”."))
                .at(start..start + 1)),
        }
    }

    /// The inside of `[A]`, `[A, B]`, `[A: B]`, or the shorthand `[A: B, C]` for `[A: [B, C]]`.
    fn square(&mut self, start: usize) -> Result<(), Misread> {
        let first = self.moves.len();
        self.sequence(true)?;
        let second = self.moves.len();
        let end = if self.cursor.eat(':') {
            self.deeper(start)?;
            self.square(start)?;
            self.depth -= 1;
            second
        } else if self.cursor.eat(',') {
            self.sequence(true)?;
            self.moves.len()
        } else {
            return Ok(());
        };
        self.make_room(end - first, start)?;
        for part in [first..second, second..end] {
            let undone = undo(&self.moves[part]);
            self.moves.extend(undone);
        }
        Ok(())
    }

    /// Raises the moves from `first` on to a power.
    fn repeat(&mut self, first: usize, power: Power, start: usize) -> Result<(), Misread> {
        if power.inverse {
            self.moves[first..].reverse();
            self.moves[first..].iter_mut().for_each(|step| *step = step.inverse());
        }
        let more = (self.moves.len() - first).saturating_mul(power.times - 1);
        self.make_room(more, start)?;
        for index in first..first + more {
            self.moves.push(self.moves[index]);
        }
        Ok(())
    }

    /// Cubers write `(R U)x2` for a repeat, and programs read it as a rotation.
    fn refuse_x_as_times(&self) -> Result<(), Misread> {
        let mut ahead = self.cursor.clone();
        if ahead.eat_if(|c| "xXх".contains(c)) && ahead.peek().is_some_and(|c| c.is_ascii_digit())
        {
            ahead.take_while(|c| c.is_ascii_digit());
            let reason = "An x right after a bracket may be a repeat or a rotation.";
            return Err(Misread::new("ambiguous_move", reason)
                .help("Write (R U)2 to repeat, or (R U) x2 to rotate.")
                .at(self.cursor.offset()..ahead.offset()));
        }
        Ok(())
    }

    fn make_room(&self, more: usize, start: usize) -> Result<(), Misread> {
        if more > MAX_MOVES - self.moves.len() {
            return Err(too_long().at(start..self.cursor.offset()));
        }
        Ok(())
    }

    fn deeper(&mut self, start: usize) -> Result<(), Misread> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            let reason = format!("Brackets may be nested at most {MAX_NESTING} deep.");
            return Err(Misread::new("too_deep", reason).at(start..start + 1));
        }
        Ok(())
    }

    fn stray_colon(cursor: &Cursor) -> Misread {
        cursor
            .error_here("bad_conjugate", "This colon is in no conjugate.")
            .help("A colon follows the set-up moves in square brackets: [F: R U].")
    }
}
