//! The words of a reply, for people: each with what there is to say of it.

use std::io::{self, Write};

use anstyle::Style;
use gambol::cube::{Detail, Metric, Remarks};
use gambol::{Sentence, say};

use super::page::{or_no_moves, row, write_word};
use crate::console::Console;

pub struct Words<'a> {
    pub texts: &'a [String],
    /// Of a list's first words.
    pub details: &'a [Detail],
    /// Of a word that is no list.
    pub remarks: &'a Remarks,
    pub metric: Metric,
}

impl Words<'_> {
    /// A line for each, as in a batch. `length` is that of the first.
    pub fn write_lines(
        &self,
        label: Option<&str>,
        length: &Sentence,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let count = self.texts.len();
        for (index, word) in self.texts.iter().enumerate() {
            let mut parts = match self.details.get(index) {
                Some(detail) if index > 0 => described(self.metric.counted(detail.length), detail),
                Some(detail) => described(length.clone(), detail),
                None if index == 0 => remarked(vec![length.clone()], self.remarks),
                None => Vec::new(),
            };
            parts.extend((count > 1).then(|| say!("cli-word-of", number = index + 1, count)));
            write_word(label, word, joined(&parts), out)?;
        }
        Ok(())
    }

    /// A row for each, on a page that gives the first one's length. Rows past the labels have none.
    pub fn write_rows(
        &self,
        console: &Console,
        mut labels: impl Iterator<Item = Sentence>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (bold, dim) =
            (console.paint(Style::new().bold()), console.paint(Style::new().dimmed()));
        for (index, word) in self.texts.iter().enumerate() {
            let parts = match self.details.get(index) {
                // A machine's solutions differ in length and cost.
                Some(detail) if detail.fingers.is_none() => {
                    described(self.metric.counted(detail.length), detail)
                }
                Some(detail) => remarked(Vec::new(), &detail.remarks),
                None if index == 0 => remarked(Vec::new(), self.remarks),
                None => Vec::new(),
            };
            let comment = if parts.is_empty() {
                String::new()
            } else {
                format!("  {dim}// {}{dim:#}", joined(&parts))
            };
            let word = or_no_moves(word);
            row(
                console,
                out,
                labels.next().map(String::from).unwrap_or_default(),
                format_args!("{bold}{word}{bold:#}{comment}"),
            )?;
        }
        Ok(())
    }
}

/// A word of a list whose end is not yet known.
pub fn write_listed(
    word: &str,
    detail: &Detail,
    metric: Metric,
    out: &mut dyn Write,
) -> io::Result<()> {
    write_word(None, word, joined(&described(metric.counted(detail.length), detail)), out)
}

fn described(length: Sentence, detail: &Detail) -> Vec<Sentence> {
    let time = detail.fingers.map(|time| say!("cli-fingers", seconds = format!("{time:.2}")));
    let cost = detail.cost.map(|cost| say!("cli-cost", cost = cost.to_string()));
    remarked([Some(length), time, cost].into_iter().flatten().collect(), &detail.remarks)
}

fn remarked(mut parts: Vec<Sentence>, remarks: &Remarks) -> Vec<Sentence> {
    parts.extend(remarks.side.as_ref().map(|side| say!("cli-on-side", side)));
    parts.extend(remarks.slot.as_ref().map(|slot| say!("cli-with-pair", slot)));
    parts.extend(remarks.commutator.as_ref().map(Sentence::from));
    parts
}

fn joined(parts: &[Sentence]) -> String {
    parts.iter().map(Sentence::to_string).collect::<Vec<_>>().join(", ")
}
