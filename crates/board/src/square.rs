//! A square and its name.

use std::fmt;

use gambol_base::{Error, Sentence, say, text};
use serde::{Serialize, Serializer};

/// A square. It is written `e4` (files run a…z, aa…) or `5,4` (column, then rank, from 1).
///
/// ```
/// let square: gambol_board::Square = "28,4".parse()?;
/// assert_eq!((square.file, square.rank), (27, 3));
/// assert_eq!(square.to_string(), "ab4");
/// # Ok::<(), gambol_base::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "string"))]
pub struct Square {
    /// The column, from 0 at the left.
    pub file: u32,
    /// The row, from 0 at the bottom.
    pub rank: u32,
}

impl Square {
    /// The bytes of the longest name: seven letters and ten digits.
    const MAX_NAME: usize = 17;

    /// How a square is written.
    pub(crate) fn help() -> Sentence {
        say!("square-help")
    }

    /// The square in this column and row, both from 0 at the bottom left.
    pub const fn new(file: u32, rank: u32) -> Self {
        Self { file, rank }
    }

    /// Whether it has the colour of a1.
    pub const fn is_dark(self) -> bool {
        (self.file ^ self.rank) & 1 == 0
    }

    /// The square this many files to the right and ranks up. Past the left or bottom edge it wraps
    /// round, off every board.
    pub(crate) const fn moved(self, (files, ranks): (i32, i32)) -> Self {
        Self::new(self.file.wrapping_add_signed(files), self.rank.wrapping_add_signed(ranks))
    }

    /// With files and ranks exchanged.
    pub(crate) const fn transposed(self) -> Self {
        Self::new(self.rank, self.file)
    }

    /// Reads `word`, a slice of the user's `source`. A square too far for 32 bits is brought to
    /// that limit, which is off every board.
    #[doc(hidden)]
    pub fn read(source: &str, word: &str) -> Result<Self, Error> {
        let word = text::trim(word);
        let bad = || Error::invalid("bad_square", say!("square-bad", text = text::quote(word)));
        let square = coordinates(word).ok_or_else(bad).and_then(|(x, y)| Self::numbered(x, y));
        square.map_err(|error| error.help(Self::help()).at_part(source, word))
    }

    /// The square in this column and rank, both from 1.
    pub(crate) fn numbered(column: u64, rank: u64) -> Result<Self, Error> {
        if column == 0 || rank == 0 {
            let error = Error::invalid("off_board", say!("square-from-one"));
            return Err(error.help(Self::help()));
        }
        let from_one = |number: u64| u32::try_from(number - 1).unwrap_or(u32::MAX);
        Ok(Self::new(from_one(column), from_one(rank)))
    }

    /// Writes the name at the end of `buffer`, faster than `write!` for long paths.
    #[inline]
    fn name(self, buffer: &mut [u8; Self::MAX_NAME]) -> &[u8] {
        let mut at = buffer.len();
        let mut rank = u64::from(self.rank) + 1;
        while rank > 0 {
            at -= 1;
            buffer[at] = b'0' + (rank % 10) as u8;
            rank /= 10;
        }
        let mut file = u64::from(self.file) + 1;
        while file > 0 {
            at -= 1;
            buffer[at] = b'a' + ((file - 1) % 26) as u8;
            file = (file - 1) / 26;
        }
        &buffer[at..]
    }

    /// Appends the name to `out`.
    #[doc(hidden)]
    #[inline]
    pub fn push_name(self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.name(&mut [0; Self::MAX_NAME]));
    }

    fn with_name<T>(self, then: impl FnOnce(&str) -> T) -> T {
        then(str::from_utf8(self.name(&mut [0; Self::MAX_NAME])).expect("a name is ASCII"))
    }
}

/// The column and the rank, from 1.
fn coordinates(word: &str) -> Option<(u64, u64)> {
    let word = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(word);
    let letters = word.find(|c| !text::fold(c).is_ascii_lowercase())?;
    if letters == 0 {
        let (file, rank) = word.split_once(|c| matches!(text::fold(c), ',' | ';'))?;
        return text::whole_number(text::trim(file)).zip(text::whole_number(text::trim(rank)));
    }
    let file = word[..letters].chars().fold(0_u64, |file, letter| {
        file.saturating_mul(26).saturating_add(text::fold(letter) as u64 - u64::from(b'a') + 1)
    });
    Some((file, text::whole_number(&word[letters..])?))
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_name(|name| f.pad(name))
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_name(|name| serializer.serialize_str(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_as_people_type_them() {
        for source in ["e4", "E4", "е4", "Е4", "5,4", " 5, 4 ", "(5,4)", "5;4", "ｅ４"] {
            assert_eq!(source.parse(), Ok(Square::new(4, 3)), "{source}");
        }
        for source in ["", "e", "4", "4e", "e4e", "e-4", "5,4,3", "5.4", "ж4"] {
            assert_eq!(source.parse::<Square>().unwrap_err().code(), "bad_square", "{source}");
        }
        assert_eq!("a0".parse::<Square>().unwrap_err().code(), "off_board");
    }

    #[test]
    fn names_are_those_of_a_spreadsheet_and_read_back() {
        let names = [0, 25, 26, 701, 702, 16_383].map(|file| Square::new(file, 9).to_string());
        assert_eq!(names, ["a10", "z10", "aa10", "zz10", "aaa10", "xfd10"]);
        for file in (0..2000).chain([999_999_999]) {
            let square = Square::new(file, file);
            assert_eq!(square.to_string().parse(), Ok(square));
        }
        assert_eq!(Square::new(u32::MAX, u32::MAX).to_string().len(), Square::MAX_NAME);
    }
}
