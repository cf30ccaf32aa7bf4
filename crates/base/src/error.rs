//! Bad input and faults of the machine.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use serde::{Serialize, Serializer};

use crate::verdict::Status;
use crate::{Sentence, say, text};

/// Why a command could not be carried out: its input is `invalid`, or there was an `error`.
///
/// It serialises to the object that the command line prints with `--json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "Fault"))]
pub struct Error(#[cfg_attr(feature = "ts", ts(inline))] Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
struct Details {
    status: Status,
    code: &'static str,
    #[cfg_attr(feature = "ts", ts(as = "String"))]
    reason: Said,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(as = "Option<String>"))]
    help: Option<Said>,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestion: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
}

/// A sentence and, once it is asked for, its text. Readers try forms and drop most errors unread.
#[derive(Clone)]
struct Said(Sentence, OnceLock<String>);

impl Said {
    fn new(sentence: Sentence) -> Self {
        Self(sentence, OnceLock::new())
    }

    fn text(&self) -> &str {
        self.1.get_or_init(|| self.0.to_string())
    }
}

impl PartialEq for Said {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Said {}

impl fmt::Debug for Said {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl Serialize for Said {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text())
    }
}

/// Where in the user's text an [`Error`] lies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character of that line, from 1.
    pub column: usize,
    /// The text of the line before the fault, shortened if it is long.
    pub before: String,
    /// The faulty text, shortened if it is long. It is empty where something is missing.
    pub text: String,
    /// The text of the line after the fault, shortened if it is long.
    pub after: String,
}

/// Characters of a line that are kept on each side of a fault, and of the fault itself.
const CONTEXT: usize = 70;

impl Place {
    fn new(source: &str, span: Range<usize>) -> Self {
        let start = source.floor_char_boundary(span.start);
        let end = source.ceil_char_boundary(span.end.max(start));
        let head = &source[..start];
        let line_start = head.rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let line_end = source[start..].find(['\n', '\r']).map_or(source.len(), |at| start + at);
        let end = end.min(line_end);
        let before = &source[line_start..start];
        let column = before.chars().count() + 1;
        Self {
            line: text::lines(&source[..line_start]).count() + 1,
            column,
            before: match before.char_indices().nth_back(CONTEXT) {
                Some((cut, _)) => format!("…{}", &before[cut..]),
                None => before.to_owned(),
            },
            text: text::shorten(&source[start..end], CONTEXT),
            after: text::shorten(&source[end..line_end], CONTEXT),
        }
    }
}

impl Error {
    fn new(status: Status, code: &'static str, reason: Sentence) -> Self {
        Self(Box::new(Details {
            status,
            code,
            reason: Said::new(reason),
            help: None,
            field: None,
            place: None,
            pieces: None,
            suggestion: None,
            label: None,
        }))
    }

    /// Input that is malformed or past a limit. `reason` is a sentence.
    pub fn invalid(code: &'static str, reason: impl Into<Sentence>) -> Self {
        Self::new(Status::Invalid, code, reason.into())
    }

    /// A fault of the machine, such as a file that cannot be written. `reason` is a sentence.
    pub fn system(code: &'static str, reason: impl Into<Sentence>) -> Self {
        Self::new(Status::Error, code, reason.into())
    }

    /// Reading, writing or drawing that was cut short. `reason` is a sentence.
    pub fn stopped(code: &'static str, reason: impl Into<Sentence>) -> Self {
        Self::new(Status::GaveUp, code, reason.into())
    }

    /// The error inside a failed read, or else that `what` cannot be read.
    pub fn of_read(error: std::io::Error, what: impl Into<Sentence>) -> Self {
        error.downcast().unwrap_or_else(|error| {
            Self::system("cannot_read", say!("cannot-read", what, error = text::cause(&error)))
        })
    }

    /// An answer that failed its replay.
    #[doc(hidden)]
    pub fn bug(what: impl fmt::Display) -> Self {
        Self::system("failed_check", say!("failed-check", what = what.to_string()))
            .help(say!("failed-check-help"))
    }

    /// Adds a sentence on how to mend the input.
    #[must_use]
    pub fn help(mut self, help: impl Into<Sentence>) -> Self {
        self.0.help.get_or_insert_with(|| Said::new(help.into()));
        self
    }

    /// Names the field of the request that is at fault.
    #[must_use]
    pub fn field(mut self, field: &'static str) -> Self {
        self.0.field = Some(field);
        self
    }

    /// Points at the bytes `span` of the user's text.
    #[must_use]
    #[doc(hidden)]
    pub fn at(mut self, source: &str, span: Range<usize>) -> Self {
        self.0.place = Some(Place::new(source, span));
        self
    }

    /// Points at `part`, which is a slice of `source`.
    #[must_use]
    #[doc(hidden)]
    pub fn at_part(self, source: &str, part: &str) -> Self {
        self.at(source, text::span(source, part))
    }

    /// Says that the text pointed at began on this line of a longer one.
    #[must_use]
    pub fn from_line(mut self, line: usize) -> Self {
        if let Some(place) = &mut self.0.place {
            place.line += line.saturating_sub(1);
        }
        self
    }

    /// Says that the text pointed at began after this many characters of its first line.
    #[must_use]
    #[doc(hidden)]
    pub fn after_column(mut self, column: usize) -> Self {
        if let Some(place) = self.0.place.as_mut().filter(|place| place.line == 1) {
            place.column += column;
        }
        self
    }

    /// Names the pieces of a cube that are at fault.
    #[must_use]
    #[doc(hidden)]
    pub fn pieces(mut self, pieces: Vec<String>) -> Self {
        self.0.pieces = Some(pieces);
        self
    }

    /// Offers the input that was probably meant.
    #[must_use]
    #[doc(hidden)]
    pub fn suggestion(mut self, input: String) -> Self {
        self.0.suggestion = Some(input);
        self
    }

    /// Gives the label of the problem, if it has one.
    #[must_use]
    #[doc(hidden)]
    pub fn labelled(mut self, label: Option<String>) -> Self {
        self.0.label = label.or(self.0.label.take());
        self
    }

    /// [`Status::Invalid`], [`Status::Error`], or [`Status::GaveUp`] after a stop.
    pub fn status(&self) -> Status {
        self.0.status
    }

    /// A stable word for programs, such as `off_board`.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// What is wrong, in a sentence.
    pub fn reason(&self) -> &str {
        self.0.reason.text()
    }

    /// How to mend it.
    pub fn advice(&self) -> Option<&str> {
        self.0.help.as_ref().map(Said::text)
    }

    /// The field of the request that is at fault.
    pub fn faulty_field(&self) -> Option<&'static str> {
        self.0.field
    }

    /// Where in the input it is.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The label of the problem, if it has one.
    pub fn label(&self) -> Option<&str> {
        self.0.label.as_deref()
    }

    /// The input that was probably meant.
    pub fn suggested(&self) -> Option<&str> {
        self.0.suggestion.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.reason())?;
        self.advice().map_or(Ok(()), |help| write!(f, " {help}"))
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_counts_lines_of_every_kind_and_characters() {
        let source = "one\r\ntwo\r\rП В x y\nlast";
        let at = source.find('x').unwrap();
        let place = Place::new(source, at..at + 1);
        assert_eq!((place.line, place.column), (4, 5));
        assert_eq!([place.before, place.text, place.after], ["П В ", "x", " y"]);
    }

    #[test]
    fn a_place_stays_short_and_inside_the_text() {
        let source = "я".repeat(10_000);
        let place = Place::new(&source, 9_001..usize::MAX);
        assert_eq!(place.column, 4_501);
        assert!(place.before.chars().count() + place.text.chars().count() < 3 * CONTEXT);
        assert_eq!(Place::new("ab", 9..9).column, 3);
    }
}
