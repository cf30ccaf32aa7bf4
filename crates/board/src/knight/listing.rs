//! Lists of squares as people and programs write them: `a1 b3`, `a1-b3`, `a1b3`, `1. Na1 2. Nb3`,
//! `["a1", "b3"]`, `1,1 2,3` or `[(0, 0), (1, 2)]`.

use gambol_base::{Error, say, text};

use crate::Square;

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

/// The names that an item runs together, as in `a1c2` and `1.a1`.
pub(super) fn unglued(item: &str) -> impl Iterator<Item = &str> {
    let mut rest = item;
    std::iter::from_fn(move || {
        let digits = rest.find(char::is_numeric).unwrap_or(rest.len());
        let end = rest[digits..].find(|c| is_figurine(c) || char::is_alphabetic(c));
        let name;
        (name, rest) = rest.split_at(end.map_or(rest.len(), |end| digits + end));
        (!name.is_empty()).then(|| name.trim_end_matches(['.', ':']))
    })
}

fn is_figurine(c: char) -> bool {
    matches!(c, '♘' | '♞')
}

/// The name after the knight's letter, as English, Russian, German and French books have it. A
/// file may have those letters too, but not as a capital before a small letter, unless `in_any_case`.
#[inline]
pub(super) fn after_the_piece(name: &str, in_any_case: bool) -> Option<&str> {
    if name.as_bytes().first().is_some_and(|first| !in_any_case && first.is_ascii_lowercase()) {
        return None;
    }
    let piece = name.chars().next()?;
    let rest = name.strip_prefix("Kt").unwrap_or(&name[piece.len_utf8()..]);
    let file = rest.chars().next().filter(|file| file.is_alphabetic())?;
    let is_letter = matches!(text::fold(piece), 'n' | 'k' | 's' | 'c')
        && (in_any_case || (piece.is_uppercase() && file.is_lowercase()));
    (is_letter || is_figurine(piece)).then_some(rest)
}

/// How a list writes its squares, where one square does not show it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spelling {
    /// The number of its step comes before each column and rank.
    pub(super) is_numbered: bool,
    /// Each name follows the knight's letter, in whichever case.
    pub(super) has_letters: bool,
    /// Pairs of numbers count from 0.
    pub(super) from_zero: bool,
    /// Pairs are a row from the top and a column, on a board of this height.
    pub(super) rows_first: Option<u32>,
}

impl Spelling {
    fn pair(self, first: u64, second: u64) -> Result<Square, Error> {
        let [first, second] = [first, second].map(|it| it.saturating_add(self.from_zero.into()));
        match self.rows_first {
            Some(height) => Square::numbered(second, (u64::from(height) + 1).saturating_sub(first)),
            None => Square::numbered(first, second),
        }
    }
}

/// Reads a list, which may come in several pieces.
pub(super) struct Listing {
    count: u64,
    spelling: Spelling,
    /// How many numbers of steps have come.
    labels: u64,
    /// A number that waits for its rank, unless it turns out to be the number of a step.
    waiting: Option<u64>,
}

impl Listing {
    pub(super) fn new(spelling: Spelling) -> Self {
        Self { count: 0, spelling, labels: 0, waiting: None }
    }

    /// Gives `take` each square in `part`, a slice of the user's `source`, with its name there.
    pub(super) fn read(
        &mut self,
        source: &str,
        part: &str,
        mut take: impl FnMut(Square, &str) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut previous = None;
        for item in items(part) {
            let Err(error) = self.word(source, item, &mut previous, &mut take) else { continue };
            // Names that are run together are rare, so only what is no square is cut up.
            if error.code() != "bad_square" || unglued(item).nth(1).is_none() {
                return Err(error);
            }
            unglued(item).try_for_each(|word| self.word(source, word, &mut previous, &mut take))?;
        }
        Ok(())
    }

    #[inline]
    fn word<'a>(
        &mut self,
        source: &str,
        word: &'a str,
        previous: &mut Option<&'a str>,
        take: &mut impl FnMut(Square, &str) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let since = previous.replace(word).unwrap_or(word);
        let both = || &source[text::span(source, since).start..text::span(source, word).end];
        let named = || {
            Square::read(source, after_the_piece(word, self.spelling.has_letters).unwrap_or(word))
        };
        let (square, name) = match (self.waiting.take(), text::whole_number(word)) {
            (None, Some(_)) if self.spelling.is_numbered && self.labels == self.count => {
                self.labels += 1;
                return Ok(());
            }
            (None, Some(number)) => {
                self.waiting = Some(number);
                return Ok(());
            }
            (Some(first), Some(second)) => (
                self.spelling.pair(first, second).map_err(|error| error.at_part(source, both()))?,
                both(),
            ),
            (Some(number), None) if !(self.count..=self.count + 1).contains(&number) => {
                named()?;
                return Err(lonely(number).at_part(source, since));
            }
            (_, None) => (named()?, word),
        };
        self.count += 1;
        take(square, name)
    }

    pub(super) fn finish(&self) -> Result<(), Error> {
        self.waiting.map_or(Ok(()), |number| Err(lonely(number)))
    }
}

fn lonely(number: u64) -> Error {
    Error::invalid("bad_square", say!("knight-lonely-number", number)).help(Square::help())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(source: &str) -> Result<String, Error> {
        let (mut listing, mut names) = (Listing::new(Spelling::default()), Vec::new());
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
            "a1b3c5",
            "1.Na1 2.Nb3 3.Nc5",
            "Кa1-b3-♘c5",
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
