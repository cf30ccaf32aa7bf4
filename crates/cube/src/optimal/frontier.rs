//! The words that take the search from a prefix to where the table begins to prune.
//!
//! There a solution can go on with a turn of the upright axis only if the coset of the inverse is
//! within the table's top. The inverse of a cube and a word is the word undone and then the cube's
//! inverse. So the coset of each word undone is listed once for all cubes, and is then only
//! carried along by the one inverse: no node of that level, by far the largest, is ever made.

use std::sync::OnceLock;

use super::path::{self, Word, cost};
use super::pruning::{Checked, PruningTable};
use crate::group::canonical::{FACE_SEQUENCES, Turns, turns_in};
use crate::model::metric::Metric;
use crate::model::turn::Turn;

/// A word, and the turns of the upright axis that take it past the frontier's length.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    pub word: Word,
    pub turns: Turns,
    /// The frontier's length, or one less where the next turn must be a half turn.
    pub length: u8,
}

/// The leads that begin with one turn, in alphabetical order.
#[derive(Debug, Default)]
pub(super) struct Sector {
    pub leads: Vec<Lead>,
    /// That of each word undone.
    pub cosets: Vec<Checked>,
}

/// The leads of one length, by their first turn.
#[derive(Debug, Default)]
pub(super) struct Frontier(pub [Sector; Turn::COUNT]);

impl Frontier {
    pub(super) fn of(table: &PruningTable<'_>, length: u8) -> &'static Self {
        type ByLength = [OnceLock<Frontier>; Word::LONGEST + 1];
        static ALL: [[ByLength; 3]; 2] =
            [const { [const { [const { OnceLock::new() }; _] }; 3] }; 2];
        let size = table.layout.size;
        ALL[usize::from(size.metric == Metric::Qtm)][size.detail.index()][usize::from(length)]
            .get_or_init(|| {
                let mut frontier = Self::default();
                frontier.grow(table, &mut Vec::new(), 0, length);
                frontier
            })
    }

    fn grow(&mut self, table: &PruningTable<'_>, word: &mut Vec<Turn>, length: u8, most: u8) {
        let mut past = 0;
        for turn in turns_in(FACE_SEQUENCES.after(word)) {
            let longer = length + cost(table.layout.size.metric, turn);
            if longer > most {
                past |= 1 << turn.index();
            } else {
                word.push(turn);
                self.grow(table, word, longer, most);
                word.pop();
            }
        }
        let mut add = |first: Turn, turns: Turns| {
            if turns != 0 {
                let undo = |coset, turn: &Turn| table.turn(coset, 0, turn.inverse().index());
                let sector = &mut self.0[first.index()];
                sector.leads.push(Lead { word: Word::new(word), turns, length });
                sector.cosets.push(word.iter().rev().fold(table.solved(), undo));
            }
        };
        let turns = past & path::turns_of(1);
        match word.first() {
            Some(&first) => add(first, turns),
            None => turns_in(turns).for_each(|turn| add(turn, 1 << turn.index())),
        }
    }
}
