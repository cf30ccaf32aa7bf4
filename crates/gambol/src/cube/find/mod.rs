//! The shortest words for a goal, with any moves, in any metric, and with any pieces ignored.
//!
//! [`Rules`] make a [`puzzle`], whose [`group`] tells at once whether a word exists. If one does,
//! the [`search`] deepens until it finds it. Its tables of [`distances`] are not fixed: they are
//! [`plan`]ned for the puzzle out of small [`feature`]s, and grow along a [`ladder`] with the work.
//! Plain face turns are left to the [`optimal`] solver, whose table is made for them.

mod coordinate;
mod distances;
mod feature;
mod fill;
mod finder;
mod found;
mod group;
mod ladder;
mod permutation;
mod plan;
mod puzzle;
mod request;
mod rules;
mod runs;
mod search;
#[cfg(test)]
mod tests;

use super::holding::Holding;
use super::moves::{Move, Notation, spell, undo};
use super::optimal;
use super::pieces::Pieces;
use super::stickers::Stickers;
use crate::{Control, Error};
use finder::Finder;
use permutation::Permutation;

pub(crate) use found::{Ending, Found};
pub use request::{FindReply, FindRequest, find};
pub use rules::Metric;
pub(crate) use rules::Rules;

const DEFAULT_MEMORY: u64 = 256 << 20;

/// How far a search may go.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits {
    pub(crate) max_length: Option<u8>,
    /// Every shortest word is wanted, not just one.
    pub(crate) all: bool,
    pub(crate) memory: Option<u64>,
}

/// The shortest words that take `start` to `target`, replayed.
pub(crate) fn solving(
    start: &Pieces,
    target: &Pieces,
    rules: &Rules,
    limits: &Limits,
    control: &Control,
) -> Result<Found, Error> {
    let cube = target.inverse().then(start);
    let found = shortest(&cube, &rules.renamed(target), limits, control, <[Move]>::to_vec)?;
    found.words.iter().try_for_each(|word| replay(start, word, target, rules))?;
    Ok(found)
}

/// The shortest words that take a solved cube to `effect`, replayed.
pub(crate) fn producing(
    effect: &Pieces,
    rules: &Rules,
    limits: &Limits,
    control: &Control,
) -> Result<Found, Error> {
    // Undoing the solutions keeps the goal, and so the tables, the same for every effect.
    let mut found = shortest(effect, rules, limits, control, undo)?;
    found.words.iter().try_for_each(|word| replay(&Pieces::SOLVED, word, effect, rules))?;
    if let Ending::Impossible(flaw) = found.ending {
        found.ending = Ending::Impossible(flaw.of_target());
    }
    Ok(found)
}

/// The shortest solutions of a cube, each as `rewrite` makes it.
fn shortest(
    cube: &Pieces,
    rules: &Rules,
    limits: &Limits,
    control: &Control,
    rewrite: fn(&[Move]) -> Vec<Move>,
) -> Result<Found, Error> {
    let memory = limits.memory.unwrap_or(DEFAULT_MEMORY);
    let finder = Finder::shared(rules, memory, control);
    let start = Permutation::of_pieces(cube);
    if !finder.group.solves(&start) {
        return Ok(Found::impossible(&finder, cube));
    }
    let longest = limits.max_length.unwrap_or(u8::MAX);
    let found = if rules.are_plain() && optimal::tables(Some(memory)).is_ok() {
        let outcome = optimal::solve(cube, limits.max_length, limits.all, Some(memory), control)?;
        Found::of_outcome(outcome, longest, limits.all)
    } else {
        finder.deepen(&start, longest, limits.all, control)?
    };
    let words = finder.puzzle.tidy(found.words.iter().map(|word| rewrite(word)).collect());
    Ok(Found { words, ..found })
}

/// Checks a word on the plain model.
fn replay(start: &Pieces, word: &[Move], target: &Pieces, rules: &Rules) -> Result<(), Error> {
    let end = Stickers::new(start, Holding::HOME).after(word);
    if end.holding() == Holding::HOME && rules.agree(target, &end.pieces()) {
        return Ok(());
    }
    Err(Error::bug(format_args!("{} has another effect", spell(word, Notation::Latin))))
}
