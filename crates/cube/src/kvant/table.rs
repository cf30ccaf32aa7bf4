//! The table of operations: the effects that were chosen, and a shortest word for each.

use gambol_base::{Control, Error, say};

use crate::finder;
use crate::group::{Goal, MoveSet};
use crate::model::alg::Alg;
use crate::outcome::{Options, Outcome};

/// The output of `gambol cube method --regenerate --memory 3G --format moves`.
const WORDS: &str = include_str!("table.txt");

/// After the article's two, a small set that places the corners in 12 turns and twists them in 18.
/// It does so even if no set-up merges with its operation, so any shortest words will serve.
pub(super) const EFFECTS: [(&str, &str); 33] = [
    ("A1", "(1-)(2+ 6+ 3+ 4+)[1 8 2 7 3 4]"),
    ("A2", "(1+ 2- 3-)(4+ 6+ 5-)[1- 8- 3- 2- 7 6 5]"),
    ("P1", "(1 2- 3+)"),
    ("P2", "(1 2)(4 5)"),
    ("P3", "(1 3)(2 4)"),
    ("P4", "(1+ 2-)(3 5)"),
    ("P5", "(1 2 5 4- 3+)"),
    ("P6", "(1+ 2+ 3 4 5+)"),
    ("P7", "(1+ 2- 5- 3+ 7)"),
    ("P8", "(1 2 4 3)(5 6)"),
    ("P9", "(1 2 5 3)(4 6)"),
    ("P10", "(1 2 5)(3 6 4)"),
    ("P11", "(1 3 5)(2 6 4)"),
    ("P12", "(1 4)(2 3 5 6)"),
    ("P13", "(1+ 2 4-)(3+ 6- 5)"),
    ("P14", "(1+ 5-)(2+ 4-)"),
    ("P15", "(2 5)(3 6)"),
    ("P16", "(1 2- 4 5- 3-)"),
    ("P17", "(1 2 5 4+)(3+ 6+)"),
    ("P18", "(1 2+ 3+ 5-)(4 6-)"),
    ("P19", "(1 2+ 3-)(4+ 5+ 6+)"),
    ("P20", "(1 2+ 4+ 5-)(3 6-)"),
    ("P21", "(1 3)(2 4 6- 5+)"),
    ("P22", "(1 4+)(2+ 3+ 6+ 5-)"),
    ("P23", "(1+ 2- 3- 4-)(5 6-)"),
    ("P24", "(1+ 2- 6- 4-)(3- 5)"),
    ("T1", "(2+)(5-)"),
    ("T2", "(1+)(2+)(5+)"),
    ("T3", "(1+)(3+)(4-)(5-)"),
    ("T4", "(1+)(2+)(3-)(4+)(5+)"),
    ("T5", "(1+)(2+)(3+)(4+)(5+)(6+)"),
    ("T6", "(1+)(2+)(3-)(4+)(5-)(6-)"),
    ("T7", "(1+)(2-)(3+)(4-)(5+)(6-)"),
];

/// A row of the table: a short word with a useful effect.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Operation {
    /// `A1` and `A2` are the article's; `P1`, `P2`… place corners, and `T1`, `T2`… twist them.
    pub name: &'static str,
    /// Its moves.
    pub alg: Alg,
}

pub(super) fn built_in() -> Vec<Operation> {
    let rows = WORDS.lines().filter_map(|line| line.split_once(' '));
    rows.map(|(name, text)| Operation { name, alg: text.parse().expect("a word") }).collect()
}

/// Finds a shortest word for each effect, unless the work is stopped.
pub(super) fn regenerate(
    effects: &[(&'static str, &str)],
    options: &Options,
    control: &Control,
) -> Result<Option<Vec<Operation>>, Error> {
    let mut table = Vec::new();
    for &(name, cycles) in effects {
        control.progress(
            say!("cube-finding-operation", name),
            Some(table.len() as f64 / effects.len() as f64),
        );
        match finder::find(&MoveSet::default(), &Goal::new(cycles.parse()?), options, control)? {
            Outcome::Stopped { .. } => return Ok(None),
            Outcome::Solved { mut algs, .. } => table.push(Operation { name, alg: algs.remove(0) }),
            _ => return Err(Error::bug(format_args!("no word has the effect {cycles}"))),
        }
    }
    Ok(Some(table))
}
