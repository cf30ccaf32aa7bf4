//! The size of a board.

use std::fmt;
use std::str::FromStr;

use gambol_base::{Error, grouped, say, text};

use crate::square::Square;

/// A board's columns and rows. It is written `8x6`, columns first, or `8` for `8x8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Size {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Size {
    pub(crate) const MAX_SIDE: u32 = 1_000_000_000;
    pub(crate) const LARGEST: Self = Self::new(Self::MAX_SIDE, Self::MAX_SIDE);

    /// This many columns and rows.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// The number of squares.
    pub fn area(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    /// Refuses sides that the reader would: the fields are anyone's to set.
    pub(crate) fn checked(self) -> Result<Self, Error> {
        let is_valid = self.area() > 0 && self.width.max(self.height) <= Self::MAX_SIDE;
        if is_valid { Ok(self) } else { self.to_string().parse() }
    }

    /// Whether a square is on the board.
    pub fn contains(self, square: Square) -> bool {
        square.file < self.width && square.rank < self.height
    }

    /// The square's place in an array that runs a1, b1, … a2, b2, …
    pub(crate) fn index(self, square: Square) -> usize {
        square.rank as usize * self.width as usize + square.file as usize
    }

    /// The inverse of [`index`](Self::index).
    pub(crate) fn square_at(self, index: usize) -> Square {
        let width = self.width as usize;
        Square::new((index % width) as u32, (index / width) as u32)
    }

    /// Every square: a1, b1, … a2, b2, …
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.height)
            .flat_map(move |rank| (0..self.width).map(move |file| Square::new(file, rank)))
    }

    /// Reads a square of this board from `word`, a slice of the user's `source`.
    pub(crate) fn square_in(self, source: &str, word: &str) -> Result<Square, Error> {
        let square = Square::read(source, word)?;
        if self.contains(square) { Ok(square) } else { Err(self.off_board(source, word)) }
    }

    /// The error for `word`, a slice of the user's `source` that names a square off this board.
    pub(crate) fn off_board(self, source: &str, word: &str) -> Error {
        let word = text::trim(word);
        let last = Square::new(self.width - 1, self.height - 1);
        Error::invalid("off_board", say!("board-off", square = text::quote(word), size = self))
            .help(say!("board-off-help", last, width = self.width, height = self.height))
            .at_part(source, word)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self, Error> {
        let side = |word: &str| {
            let word = text::trim(word);
            let error = match text::whole_number(word) {
                Some(side) if (1..=Self::MAX_SIDE.into()).contains(&side) => return Ok(side as u32),
                Some(0) => Error::invalid("bad_board", say!("board-side-zero")),
                Some(_) => Error::invalid(
                    "board_too_large",
                    say!("board-side-too-long", most = grouped(Self::MAX_SIDE)),
                ),
                None => Error::invalid("bad_board", say!("board-bad", text = text::quote(source))),
            };
            Err(error.help(say!("board-help")).at_part(source, word))
        };
        let (width, height) =
            source.split_once(|c| matches!(text::fold(c), 'x' | '*')).unwrap_or((source, source));
        Ok(Self::new(side(width)?, side(height)?))
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self, Error> {
        Size::LARGEST.square_in(source, source)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_as_people_type_them() {
        for source in ["8x6", "8X6", "8×6", "8х6", " 8 x 6\r\n", "8*6"] {
            assert_eq!(source.parse(), Ok(Size::new(8, 6)), "{source}");
        }
        assert_eq!("8".parse(), Ok(Size::new(8, 8)));
    }

    #[test]
    fn sizes_that_are_refused() {
        let code = |source: &str| source.parse::<Size>().unwrap_err().code();
        for source in ["", "x", "8x", "0x5", "-1", "8x8x8", "8.5", "eight"] {
            assert_eq!(code(source), "bad_board", "{source}");
        }
        assert_eq!(code("1000000001x3"), "board_too_large");
        assert_eq!(code("3x99999999999999999999999"), "board_too_large");
    }

    #[test]
    fn squares_off_the_board() {
        for source in ["e9", "i1", "9,1", "zzzzzzzzzzzzzzzzzzzz1", "1,99999999999999999999"] {
            let error = Size::new(8, 8).square_in(source, source).unwrap_err();
            assert_eq!(error.code(), "off_board", "{source}");
        }
    }
}
