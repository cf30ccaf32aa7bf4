//! The table of operations: the effects that were chosen, and a shortest word for each.

use crate::cube::turn::Turn;
use crate::cube::word;
use crate::{Control, Error};

/// The output of `gambol cube method --regenerate --format moves`.
const WORDS: &str = include_str!("table.txt");

pub(super) const EFFECTS: [(&str, &str); 0] = [];

/// A row of the table.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) name: &'static str,
    pub(super) turns: Vec<Turn>,
}

fn turns(text: &str) -> Vec<Turn> {
    let moves = word::parse(text).expect("a word of face turns");
    moves.into_iter().flat_map(|step| step.split().0).collect()
}

pub(super) fn built_in() -> Vec<Entry> {
    let rows = WORDS.lines().filter_map(|line| line.split_once(' '));
    rows.map(|(name, word)| Entry { name, turns: turns(word) }).collect()
}

/// Finds a shortest word for each effect, unless the work is stopped.
pub(super) fn regenerate(_: Option<&str>, _: &Control) -> Result<Option<Vec<Entry>>, Error> {
    Err(Error::system("no_solver", "This solver is not wired in yet."))
}
