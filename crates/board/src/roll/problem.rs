//! A problem: two squares and six faces, as the olympiad's input file has them.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use gambol_base::rows::is_filler;
use gambol_base::{Error, Sentence, grouped, say, text};
use serde::Deserialize;

use super::die::{Die, Side};
use super::floor::Floor;
use crate::Square;

const MAX_FACE: u64 = 1_000_000_000;

/// The face whose number a square costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pay {
    /// The face that touches the board, as in the olympiad's problem.
    #[default]
    Bottom,
    /// The face that is seen from above.
    Top,
}

impl Pay {
    pub(super) fn side(self) -> Side {
        match self {
            Self::Bottom => Side::Bottom,
            Self::Top => Side::Top,
        }
    }
}

impl FromStr for Pay {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self, Error> {
        match &*source.to_ascii_lowercase() {
            "bottom" => Ok(Self::Bottom),
            "top" => Ok(Self::Top),
            _ => Err(Error::invalid("bad_pay", say!("roll-bad-pay")).field("pay")),
        }
    }
}

/// A die to be rolled from one square to another. It displays as the line that it is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Where the die is set down.
    pub start: Square,
    /// Where it must arrive, in any orientation.
    pub end: Square,
    /// The die as it is set down.
    pub die: Die,
    /// The face that a square costs.
    pub pay: Pay,
}

impl Problem {
    /// Reads `e2 e3 0 8 1 2 1 1`. Both squares must be on the floor, and neither a wall.
    pub fn parse(source: &str, floor: &Floor, pay: Pay) -> Result<Self, Error> {
        let mut words = Words { source, at: 0 };
        let start = words.square(floor, "start")?;
        let end = words.square(floor, "end")?;
        Ok(Self { start, end, die: words.die()?, pay })
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.start, self.end)?;
        self.die.0.iter().try_for_each(|face| write!(f, " {face}"))
    }
}

/// Where the words of a text lie. A comment runs from `#` to the end of its line.
struct Words<'a> {
    source: &'a str,
    at: usize,
}

impl Iterator for Words<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        let mut rest = self.source[self.at..].trim_start_matches(is_filler);
        while rest.starts_with('#') {
            rest = rest[rest.find(['\n', '\r'])?..].trim_start_matches(is_filler);
        }
        let start = self.source.len() - rest.len();
        self.at = start + rest.find(|c| c == '#' || is_filler(c)).unwrap_or(rest.len());
        (start < self.at).then_some(start..self.at)
    }
}

impl Words<'_> {
    fn missing(&self, code: &'static str, reason: Sentence) -> Error {
        let end = self.source.trim_end_matches(is_filler).len();
        Error::invalid(code, reason).help(say!("roll-problem-help")).at(self.source, end..end)
    }

    fn square(&mut self, floor: &Floor, which: &str) -> Result<Square, Error> {
        let source = self.source;
        let Some(mut span) = self.next() else {
            return Err(self.missing("missing_square", say!("roll-square-missing", which)));
        };
        // In `5,4` the comma joins two words into one square.
        if !source[span.start..].starts_with(char::is_alphabetic)
            && source[span.end..].starts_with([',', ';'])
            && let Some(rank) = self.next()
        {
            span.end = rank.end;
        }
        let square = floor.size.square_in(source, &source[span.clone()])?;
        if floor.weight(square).is_none() {
            return Err(Error::invalid("on_wall", say!("roll-on-wall", which, square))
                .help(say!("roll-on-wall-help"))
                .at(source, span));
        }
        Ok(square)
    }

    fn die(&mut self) -> Result<Die, Error> {
        let source = self.source;
        let (mut faces, mut count) = ([0; 6], 0);
        let mut before: Option<Range<usize>> = None;
        // Two numbers with only a comma between them, and whether any are set apart otherwise.
        let (mut joined, mut spaced) = (None, false);
        for span in self.by_ref() {
            match before.replace(span.clone()) {
                Some(before) if &source[before.end..span.start] == "," => {
                    joined.get_or_insert(before.start..span.end);
                }
                Some(_) => spaced = true,
                None => {}
            }
            if let Some(pair) = joined.clone().filter(|_| spaced) {
                let reason = say!("roll-one-or-two", text = text::quote(&source[pair.clone()]));
                return Err(Error::invalid("bad_face", reason)
                    .help(say!("roll-one-or-two-help"))
                    .at(source, pair));
            }
            let Some(face) = faces.get_mut(count) else {
                let reason = say!("roll-too-many-faces");
                return Err(Error::invalid("too_many_faces", reason)
                    .help(say!("roll-problem-help"))
                    .at(source, span));
            };
            *face = read_face(&source[span.clone()]).map_err(|error| error.at(source, span))?;
            count += 1;
        }
        if count < faces.len() {
            let reason = say!("roll-too-few-faces", count);
            return Err(self.missing("missing_faces", reason));
        }
        Ok(Die(faces))
    }
}

fn read_face(word: &str) -> Result<u32, Error> {
    let error = match text::whole_number(word) {
        Some(face @ ..=MAX_FACE) => return Ok(face as u32),
        Some(_) => {
            Error::invalid("face_too_large", say!("roll-face-too-large", text = text::quote(word)))
        }
        None => Error::invalid("bad_face", say!("roll-face-bad", text = text::quote(word))),
    };
    Err(error.help(say!("roll-face-help", most = grouped(MAX_FACE))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(source: &str) -> Result<Problem, Error> {
        Problem::parse(source, &Floor::new("8".parse()?)?, Pay::Bottom)
    }

    #[test]
    fn problems_as_people_type_them() {
        for source in [
            "\u{feff}е2 Е3 0 8 1 2 1 1\r\n",
            "e2\te3\u{a0}0  8 1 2 1 1 # the example",
            "# the example\ne2 e3 # squares\n0 8 1 2 1 1\n",
            "5,2 5,3 0 8 1 2 1 1",
            "(5, 2) (5, 3) 0, 8, 1, 2, 1, 1",
            "e2,e3,0,8,1,2,1,1,",
            "5,2,5,3,0,8,1,2,1,1",
            "\"5,2\";\"5,3\";0;8.0;1;2;1;1",
            "e2 e3 0,8,1,2,1,1",
        ] {
            assert_eq!(parse(source).unwrap().to_string(), "e2 e3 0 8 1 2 1 1", "{source}");
        }
    }

    #[test]
    fn faults_are_shown_in_place() {
        for (source, code, column) in [
            ("", "missing_square", 1),
            ("e2 ", "missing_square", 3),
            ("e2 e9 0 8 1 2 1 1", "off_board", 4),
            ("e2 0 8 1 2 1 1", "bad_square", 4),
            ("e2 e3 0 8 1 2 1", "missing_faces", 16),
            ("e2 e3 0 8 1 2 1 1 1", "too_many_faces", 19),
            ("e2 e3 0 8 1 2 1 -1", "bad_face", 17),
            ("e2 e3 0 8 1 2 1 1.5", "bad_face", 17),
            ("e2 e3 0 8 1 2 1,5", "bad_face", 15),
            ("e2,e3,\"1,000\",8,1,2,1", "bad_face", 8),
            ("e2 e3 0 8 1 2 1 1000000001", "face_too_large", 17),
        ] {
            let error = parse(source).unwrap_err();
            assert_eq!((error.code(), error.place().unwrap().column), (code, column), "{source}");
        }
    }
}
