//! What may follow a move or a bracket: primes, counts and exponents, as people and scans write them.

use gambol_base::{Sentence, grouped, say};

use super::letters::begins_with_layers;
use crate::notation::cursor::{Cursor, digit, is_minus, is_prime};
use crate::notation::misread::Misread;

/// The most moves in a word once its brackets are written out.
pub const MAX_MOVES: usize = 100_000;

pub fn too_long() -> Misread {
    Misread::new("too_many_moves", say!("cube-too-many-moves", limit = grouped(MAX_MOVES as u64)))
        .help(say!("cube-too-many-moves-help"))
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Power {
    pub(super) times: usize,
    pub(super) inverse: bool,
}

impl Power {
    /// Reads at most one count and one inverse, in either order: `2'`, `'2`, `^-2`, `⁻²`, `^{-}`, `*3`.
    pub(super) fn read(cursor: &mut Cursor) -> Result<Self, Misread> {
        let start = cursor.offset();
        let mut marks = Marks::default();
        while marks.read_one(cursor)? {}
        let span = start..cursor.offset();
        let fail = |reason: Sentence, help: Sentence| {
            Err(Misread::new("bad_power", reason).help(help).at(span.clone()))
        };
        match marks {
            Marks { inverses: 2.., .. } => {
                fail(say!("cube-two-primes"), say!("cube-two-primes-help"))
            }
            Marks { counts: 2.., .. } => {
                fail(say!("cube-two-counts"), say!("cube-two-counts-help"))
            }
            Marks { count, .. } if count > MAX_MOVES => Err(too_long().at(span)),
            Marks { count, counts, inverses } => {
                Ok(Self { times: if counts == 0 { 1 } else { count }, inverse: inverses == 1 })
            }
        }
    }

    /// The clockwise quarter turns, from 0 to 3, of a move to this power.
    pub(super) fn quarters(self) -> u8 {
        let forward = [0, 1, 2, 3][self.times % 4];
        if self.inverse { (4 - forward) % 4 } else { forward }
    }
}

#[derive(Default)]
struct Marks {
    inverses: usize,
    counts: usize,
    count: usize,
}

impl Marks {
    fn read_one(&mut self, cursor: &mut Cursor) -> Result<bool, Misread> {
        let Some(next) = cursor.peek() else { return Ok(false) };
        let before_digit = cursor.rest().chars().nth(1).is_some_and(|c| digit(c).is_some());
        if is_prime(next) || next == 'i' || next == '⁻' || (is_minus(next) && before_digit) {
            cursor.bump();
            self.inverses += 1;
        } else if "*×⁺".contains(next) && before_digit {
            cursor.bump();
        } else if next == '^' && !opens_moves(cursor.rest()) {
            self.exponent(cursor)?;
        } else {
            return Ok(self.number(cursor));
        }
        Ok(true)
    }

    fn exponent(&mut self, cursor: &mut Cursor) -> Result<(), Misread> {
        let start = cursor.offset();
        cursor.bump();
        let closer = [('{', '}'), ('(', ')')]
            .into_iter()
            .find(|&(opener, _)| cursor.eat(opener))
            .map(|pair| pair.1);
        let pad = |cursor: &mut Cursor| {
            cursor.take_while(|c| closer.is_some() && c.is_whitespace());
        };
        pad(cursor);
        let inverse = cursor.eat_if(|c| is_minus(c) || is_prime(c));
        let plus = !inverse && cursor.eat('+');
        self.inverses += usize::from(inverse);
        pad(cursor);
        let counted = self.number(cursor);
        pad(cursor);
        if (inverse || plus || counted) && closer.is_none_or(|closer| cursor.eat(closer)) {
            return Ok(());
        }
        Err(Misread::new("bad_power", say!("cube-bad-power"))
            .help(say!("cube-bad-power-help"))
            .at(start..cursor.offset()))
    }

    fn number(&mut self, cursor: &mut Cursor) -> bool {
        let raised = cursor.peek().is_some_and(|c| !c.is_ascii());
        let digits = cursor.take_while(|c| digit(c).is_some() && c.is_ascii() != raised);
        if digits.is_empty() {
            return false;
        }
        self.counts += 1;
        self.count = digits
            .chars()
            .filter_map(digit)
            .fold(0, |n: usize, d| n.saturating_mul(10).saturating_add(d));
        true
    }
}

/// Whether this is `^(` before moves on the inverse, and not before an exponent.
fn opens_moves(text: &str) -> bool {
    text.strip_prefix("^(").map(str::trim_start).is_some_and(|inside| {
        inside.starts_with(|c: char| c.is_alphabetic() || c == '[') || begins_with_layers(inside)
    })
}
