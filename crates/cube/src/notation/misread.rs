//! An error of a reader, which sees the user's text only with its comments blanked out.

use std::ops::Range;

use gambol_base::{Error, Sentence, text};

/// An [`Error`] that has a span and still lacks the text to draw it under.
#[derive(Clone, Debug)]
pub struct Misread {
    error: Error,
    span: Option<Range<usize>>,
}

impl Misread {
    pub(crate) fn new(code: &'static str, reason: impl Into<Sentence>) -> Self {
        Self { error: Error::invalid(code, reason), span: None }
    }

    pub(crate) fn code(&self) -> &'static str {
        self.error.code()
    }

    pub(crate) fn at(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    /// Where its span ends.
    pub(crate) fn end(&self) -> Option<usize> {
        self.span.as_ref().map(|span| span.end)
    }

    /// The same fault, in a text that has `bytes` more before it.
    pub(crate) fn shifted(self, bytes: usize) -> Self {
        Self { span: self.span.map(|span| span.start + bytes..span.end + bytes), ..self }
    }

    /// The same fault, in a text of which `offsets` tells where each byte came from.
    pub(crate) fn traced(self, offsets: &[usize]) -> Self {
        Self { span: self.span.map(|span| offsets[span.start]..offsets[span.end]), ..self }
    }

    pub(crate) fn labelled(self, label: Option<String>) -> Self {
        Self { error: self.error.labelled(label), ..self }
    }

    pub(crate) fn help(self, help: impl Into<Sentence>) -> Self {
        Self { error: self.error.help(help), ..self }
    }

    pub(crate) fn pieces(self, pieces: Vec<String>) -> Self {
        Self { error: self.error.pieces(pieces), ..self }
    }

    pub(crate) fn suggestion(self, input: String) -> Self {
        Self { error: self.error.suggestion(input), ..self }
    }

    pub fn placed(self, source: &str) -> Error {
        match self.span {
            Some(span) => self.error.at(source, span),
            None => self.error,
        }
    }
}

pub fn quoted(symbol: char) -> String {
    text::quote(symbol.encode_utf8(&mut [0; 4]))
}

/// A clause as a sentence.
pub fn sentence(clause: impl Into<String>) -> String {
    let clause = clause.into();
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
