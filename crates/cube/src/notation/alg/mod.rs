//! Reads an algorithm in either alphabet: brackets, repeats, commutators and conjugates.

mod letters;
mod notes;
mod power;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::str::FromStr;

use gambol_base::{Error, say, text};

use super::cursor::{Cursor, without_comments};
use super::misread::Misread;
use super::spelling::Notation;
use crate::model::alg::{Alg, undo};
use crate::model::moves::Move;
use power::Power;

pub(crate) use letters::{alphabet_of, begins_with_layers};
pub(crate) use power::{MAX_MOVES, too_long};

/// The most brackets that may be open at once.
const MAX_NESTING: usize = 64;

/// What round brackets mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// They group, and `x3` after one repeats it.
    #[default]
    Typed,
    /// They hold moves that are made on the inverse, as in solving for the fewest moves.
    Niss,
    /// They group, and `x` after one is a rotation, as on the sites that links lead to.
    Linked,
}

/// Where names stand in a text, by their offsets: the bytes of each, and its moves.
pub(crate) type Named<'a> = BTreeMap<usize, (usize, &'a Alg)>;

impl FromStr for Alg {
    type Err = Error;

    /// Reads moves in whichever alphabet they use, with brackets written out and nothing cancelled.
    fn from_str(text: &str) -> Result<Self, Error> {
        read(text).map_err(|misread| misread.placed(text).field("moves"))
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self, Error> {
        let [only] = source.parse::<Alg>()?[..] else {
            let reason = say!("cube-not-one-move", text = text::quote(source));
            return Err(Error::invalid("unknown_move", reason)
                .at_part(source, source)
                .field("moves"));
        };
        Ok(only)
    }
}

/// As [`Alg::from_str`], for a text that is part of another.
pub(crate) fn read(text: &str) -> Result<Alg, Misread> {
    read_as(text, Dialect::Typed)
}

pub(crate) fn read_as(text: &str, dialect: Dialect) -> Result<Alg, Misread> {
    let text = without_comments(text);
    read_in(&text, alphabet_of(&text), dialect, &Named::new())
}

/// Whether a text is one move and no more.
pub fn is_move(text: &str) -> bool {
    read(text).is_ok_and(|moves| moves.len() == 1)
}

/// As [`read`], for a text without comments in a known alphabet.
pub(crate) fn read_in(
    text: &str,
    alphabet: Notation,
    dialect: Dialect,
    named: &Named,
) -> Result<Alg, Misread> {
    let (cursor, moves, on_inverse) = (Cursor::new(text), Vec::new(), Vec::new());
    let mut reader = Reader { cursor, alphabet, dialect, named, moves, on_inverse, depth: 0 };
    reader.sequence(false)?;
    let cursor = &reader.cursor;
    match cursor.peek() {
        None => {
            reader.moves.extend(undo(&reader.on_inverse));
            Ok(reader.moves.into())
        }
        Some(':') => Err(Reader::stray_colon(cursor)),
        Some(closer) => {
            Err(cursor.error_here("unmatched_bracket", say!("cube-stray-bracket", closer)))
        }
    }
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    alphabet: Notation,
    dialect: Dialect,
    named: &'a Named<'a>,
    moves: Vec<Move>,
    /// The moves that were made on the inverse. Undone, they end the word.
    on_inverse: Vec<Move>,
    depth: usize,
}

impl Reader<'_> {
    /// Reads up to a closing bracket, a colon or the end. In square brackets a comma stops it too.
    fn sequence(&mut self, square: bool) -> Result<(), Misread> {
        loop {
            self.cursor
                .take_while(|c| c.is_whitespace() || ".;·⋅•*".contains(c) || (c == ',' && !square));
            let (start, first) = (self.cursor.offset(), self.moves.len());
            let may_count = first + self.on_inverse.len() > 0 && self.dialect != Dialect::Linked;
            match self.cursor.peek() {
                None | Some(')' | ']' | '}' | ':' | ',') => return Ok(()),
                Some('(') if may_count && notes::skip_count(&mut self.cursor, is_move) => {}
                Some('@') if notes::skip_timestamp(&mut self.cursor) => {}
                Some('^') if self.cursor.rest().starts_with("^(") => {
                    self.cursor.bump();
                    self.inverse_group(start)?;
                }
                Some('(') if self.dialect == Dialect::Niss => self.inverse_group(start)?,
                Some(opener @ ('(' | '[' | '{')) => self.repeated_group(opener, start)?,
                Some(_) if let Some(&(bytes, alg)) = self.named.get(&start) => {
                    self.cursor.skip(bytes);
                    self.make_room(alg.len(), start)?;
                    self.moves.extend(alg);
                    let power = Power::read(&mut self.cursor)?;
                    self.repeat(first, power, start)?;
                }
                Some(_) => {
                    let (layers, is_reversed) = letters::read(&mut self.cursor, self.alphabet)?;
                    let quarters = Power::read(&mut self.cursor)?.quarters();
                    if quarters != 0 {
                        self.make_room(1, start)?;
                        let step = Move::new(layers, quarters);
                        self.moves.push(if is_reversed { step.inverse() } else { step });
                    }
                }
            }
        }
    }

    fn repeated_group(&mut self, opener: char, start: usize) -> Result<(), Misread> {
        let first = self.moves.len();
        self.group(opener)?;
        if self.dialect != Dialect::Linked {
            self.pass_x_as_times()?;
        }
        let power = Power::read(&mut self.cursor)?;
        self.repeat(first, power, start)
    }

    fn inverse_group(&mut self, start: usize) -> Result<(), Misread> {
        if self.depth > 0 {
            let reason = say!("cube-nested-niss");
            return Err(Misread::new("bad_niss", reason).at(start..self.cursor.offset() + 1));
        }
        let first = self.moves.len();
        self.repeated_group('(', start)?;
        self.on_inverse.extend(self.moves.drain(first..));
        Ok(())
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
                .error_here("bad_commutator", say!("cube-commutator-parts"))
                .help(say!("cube-commutator-help"))),
            Some(found) => Err(self
                .cursor
                .error_here("unmatched_bracket", say!("cube-wrong-bracket", opener, found))
                .help(say!("cube-write-bracket", closer))),
            None => Err(Misread::new("open_bracket", say!("cube-open-bracket", opener))
                .help(say!("cube-add-bracket", closer))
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
            let undone: Vec<Move> = undo(&self.moves[part]).collect();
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
        let Some(again) = power.times.checked_sub(1) else {
            self.moves.truncate(first);
            return Ok(());
        };
        let more = (self.moves.len() - first).saturating_mul(again);
        self.make_room(more, start)?;
        for index in first..first + more {
            self.moves.push(self.moves[index]);
        }
        Ok(())
    }

    /// Cubers write `(R U)x3` for a repeat, and programs read it as a rotation. Nobody writes that
    /// rotation so, but `x2` is both.
    fn pass_x_as_times(&mut self) -> Result<(), Misread> {
        let mut ahead = self.cursor.clone();
        let is_spaced = !ahead.take_while(|c| c == ' ').is_empty();
        let at_x = ahead.offset();
        if !ahead.eat_if(|c| "xXхХ".contains(c)) {
            return Ok(());
        }
        let after_x = ahead.clone();
        let digits = ahead.take_while(|c| c.is_ascii_digit());
        match (is_spaced, matches!(digits, "0" | "1" | "2")) {
            _ if digits.is_empty() => {}
            (true, true) => {}
            (false, false) => self.cursor = after_x,
            _ => {
                let reason = say!("cube-repeat-or-rotation");

                return Err(Misread::new("ambiguous_move", reason)
                    .help(say!("cube-repeat-or-rotation-help", spaced = is_spaced))
                    .at(at_x..ahead.offset()));
            }
        }
        Ok(())
    }

    fn make_room(&self, more: usize, start: usize) -> Result<(), Misread> {
        if more > MAX_MOVES - self.moves.len() - self.on_inverse.len() {
            return Err(too_long().at(start..self.cursor.offset()));
        }
        Ok(())
    }

    fn deeper(&mut self, start: usize) -> Result<(), Misread> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            let reason = say!("cube-too-deep", max_nesting = MAX_NESTING);
            return Err(Misread::new("too_deep", reason).at(start..start + 1));
        }
        Ok(())
    }

    fn stray_colon(cursor: &Cursor) -> Misread {
        cursor
            .error_here("bad_conjugate", say!("cube-stray-colon"))
            .help(say!("cube-stray-colon-help"))
    }
}
