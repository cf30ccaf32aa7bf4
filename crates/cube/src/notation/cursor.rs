//! A place in the user's text, shared by the readers of the notations.

use std::borrow::Cow;

use gambol_base::{Sentence, text};

use super::misread::Misread;

#[derive(Clone, Debug)]
pub struct Cursor<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn bump(&mut self) -> Option<char> {
        let next = self.peek()?;
        self.offset += next.len_utf8();
        Some(next)
    }

    pub fn skip(&mut self, bytes: usize) {
        self.offset += bytes;
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        self.eat_if(|c| c == wanted)
    }

    pub fn eat_if(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.peek().is_some_and(wanted) && self.bump().is_some()
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|c| !wanted(c)).unwrap_or(rest.len());
        self.offset += length;
        &rest[..length]
    }

    /// Bad input at the next character.
    pub fn error_here(&self, code: &'static str, reason: impl Into<Sentence>) -> Misread {
        Misread::new(code, reason)
            .at(self.offset..self.offset + self.peek().map_or(0, char::len_utf8))
    }
}

pub const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

pub fn digit(c: char) -> Option<usize> {
    c.to_digit(10)
        .map(|d| d as usize)
        .or_else(|| RAISED_DIGITS.iter().position(|&raised| raised == c))
}

pub fn is_prime(c: char) -> bool {
    "'’‘′‵`´ʼʹʻ＇".contains(c)
}

pub fn is_minus(c: char) -> bool {
    "-−–—‐‑⁻".contains(c)
}

/// The text with spaces in place of its comments, of characters that cannot be seen, and of double quotes round it all.
///
/// Every other character keeps its offset, so spans still point into the user's own text.
pub fn without_comments(text: &str) -> Cow<'_, str> {
    let is_unseen = |c: char| text::is_blank(c) && !c.is_whitespace();
    let is_quote = |c| matches!(c, '"' | '“' | '”' | '«' | '»');
    if !text.contains(|c| "/#`".contains(c) || is_unseen(c) || is_quote(c)) {
        return Cow::Borrowed(text);
    }
    let mut kept = String::with_capacity(text.len());
    let mut rest = text;
    let mut may_close = true;
    // Text that is copied from Markdown stands between two fences.
    let is_fenced =
        text::lines(text).filter(|line| text::trim(line).starts_with("```")).count() == 2;
    while let Some(next) = rest.chars().next() {
        let mut blank = if is_unseen(next) { next.len_utf8() } else { 0 };
        if next == '#' || rest.starts_with("//") || (is_fenced && rest.starts_with("```")) {
            blank = rest.find(['\n', '\r']).unwrap_or(rest.len());
        } else if may_close && rest.starts_with("/*") {
            blank = rest[2..].find("*/").map_or(0, |end| end + 4);
            may_close = blank > 0;
        }
        if blank == 0 {
            kept.push(next);
        }
        kept.extend(std::iter::repeat_n(' ', blank));
        rest = &rest[if blank == 0 { next.len_utf8() } else { blank }..];
    }
    let inside = kept.trim().strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
    if inside.is_some_and(|inside| !inside.contains(is_quote)) {
        kept = kept
            .chars()
            .map(|c| if is_quote(c) { " ".repeat(c.len_utf8()) } else { c.into() })
            .collect();
    }
    Cow::Owned(kept)
}
