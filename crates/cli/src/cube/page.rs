//! The lines of the cube's answers, for people.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;
use gambol::cube::Form;
use gambol::{Sentence, say};

use crate::console::{Console, prefix};

/// A labelled line for people.
pub fn row(
    console: &Console,
    out: &mut dyn Write,
    label: impl Display,
    value: impl Display,
) -> io::Result<()> {
    let dim = console.paint(Style::new().dimmed());
    writeln!(out, "{dim}{label:<9}{dim:#} {value}")
}

pub fn read_as(
    console: &Console,
    out: &mut dyn Write,
    form: Form,
    label: Option<&str>,
) -> io::Result<()> {
    label.map_or(Ok(()), |label| row(console, out, say!("cli-row-label"), label))?;
    row(console, out, say!("cli-row-read-as"), form)
}

/// A list skips blank lines, so brackets stand for no moves or no cycles.
pub fn or_none(text: &str) -> &str {
    if text.is_empty() { "()" } else { text }
}

/// An answer in a batch, for people. It can be read back: the rest is a label and a comment.
pub fn write_word(
    label: Option<&str>,
    word: &str,
    comment: impl Display,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{}{}  // {comment}", prefix(label), or_none(word))
}

/// Why an unsolvable cube may only be mistyped.
pub fn repair(
    console: &Console,
    out: &mut dyn Write,
    help: Option<&str>,
    suggestion: Option<&str>,
) -> io::Result<()> {
    let Some((help, suggestion)) = help.zip(suggestion) else { return Ok(()) };
    row(console, out, say!("cli-help"), help)?;
    row(console, out, say!("cli-row-perhaps"), suggestion)
}

/// What follows the reason why a search of a batch has no answer.
pub fn best_so_far(best: Option<&String>) -> String {
    best.map(|best| format!(" {}", say!("cli-best-so-far", best))).unwrap_or_default()
}

/// A word on a page, where there is room to say that it is empty.
pub fn or_no_moves(word: &str) -> Sentence {
    if word.is_empty() { say!("cli-no-moves") } else { word.into() }
}

/// A length, and whether it is proven to be the least.
pub fn proven(length: Sentence, optimal: Option<bool>) -> Sentence {
    if optimal == Some(true) { say!("cli-fewest", length) } else { length }
}
