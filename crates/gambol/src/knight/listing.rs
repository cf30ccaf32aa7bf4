//! Lists of squares as people and programs write them: `a1 b3`, `a1-b3`, `1. a1 2. b3`,
//! `["a1", "b3"]`, `1,1 2,3` or `[(1, 1), (2, 3)]`.

use crate::board::Square;
use crate::{Error, text};

/// What stands between the words of a tour, in any format.
pub(super) fn is_separator(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (text::is_blank(c)
            || matches!(c, ',' | ';' | '|' | '"' | '\'' | '(' | ')' | '[' | ']' | '{' | '}' | '>')
            || matches!(c, '→' | '⇒' | '‘'..='”' | '，' | '；' | '─'..='╿'))
}

/// The words of a text, each a slice of it.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// [`words`], where a dash joins two of them unless it is a minus sign.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_dash = |c| text::fold(c) == '-';
    words(text).flat_map(move |word| {
        let negative = word.strip_prefix(is_dash).and_then(text::whole_number).is_some();
        let parts = word.split(move |c| !negative && is_dash(c));
        parts.map(|part| part.trim_end_matches(['.', ':'])).filter(|part| !part.is_empty())
    })
}

/// Reads a list, which may come in several pieces.
pub(super) struct Listing {
    count: u64,
    /// Whether the number of its step comes before each square, and how many of those have come.
    is_numbered: bool,
    labels: u64,
    /// A number that waits for its rank, unless it turns out to be the number of a step.
    waiting: Option<u64>,
}

impl Listing {
    pub(super) fn new(is_numbered: bool) -> Self {
        Self { count: 0, is_numbered, labels: 0, waiting: None }
    }

    /// Gives `take` each square in `part`, a slice of the user's `source`, with its name there.
    pub(super) fn read(
        &mut self,
        source: &str,
        part: &str,
        mut take: impl FnMut(Square, &str) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut previous = None;
        for word in items(part) {
            let end = text::span(source, word).end;
            let since = previous.replace(word).unwrap_or(word);
            let both = || &source[text::span(source, since).start..end];
            let (square, name) = match (self.waiting.take(), text::whole_number(word)) {
                (None, Some(_)) if self.is_numbered && self.labels == self.count => {
                    self.labels += 1;
                    continue;
                }
                (None, Some(number)) => {
                    self.waiting = Some(number);
                    continue;
                }
                (Some(column), Some(rank)) => (
                    Square::numbered(column, rank)
                        .map_err(|error| error.at_part(source, both()))?,
                    both(),
                ),
                (Some(number), None) if !(self.count..=self.count + 1).contains(&number) => {
                    Square::read(source, word)?;
                    return Err(lonely(number).at_part(source, since));
                }
                (_, None) => (Square::read(source, word)?, word),
            };
            self.count += 1;
            take(square, name)?;
        }
        Ok(())
    }

    pub(super) fn finish(&self) -> Result<(), Error> {
        self.waiting.map_or(Ok(()), |number| Err(lonely(number)))
    }
}

fn lonely(number: u64) -> Error {
    Error::invalid("bad_square", format!("The number {number} is not a square by itself."))
        .help(Square::HELP)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(source: &str) -> Result<String, Error> {
        let (mut listing, mut names) = (Listing::new(false), Vec::new());
        listing.read(source, source, |square, _| {
            names.push(square.to_string());
            Ok(())
        })?;
        listing.finish().map(|()| names.join(" "))
    }

    #[test]
    fn lists_as_people_write_them() {
        for source in [
            "a1 b3 c5",
            "A1,B3,С5\r\n",
            "a1-b3–c5",
            "a1 -> b3 → c5.",
            "1. a1 2. b3 3. c5",
            "0: a1\n1: b3\n2: c5",
            "['a1', \"b3\", “c5”]",
            "1,1 2,3 c5",
            "[(1, 1), (2, 3), (3, 5)]",
            "1,1-2,3-3,5",
        ] {
            assert_eq!(read(source).as_deref(), Ok("a1 b3 c5"), "{source}");
        }
    }

    #[test]
    fn faults_are_shown_in_place() {
        for (source, code, text) in [
            ("a1 b c5", "bad_square", "b"),
            ("a1 7 c5", "bad_square", "7"),
            ("1,1 -2,3", "bad_square", "-2"),
            ("(0, 0), (1, 2)", "off_board", "0, 0"),
        ] {
            let error = read(source).unwrap_err();
            assert_eq!((error.code(), &*error.place().unwrap().text), (code, text), "{source}");
        }
        assert_eq!(read("1,1 2").unwrap_err().code(), "bad_square");
    }
}
