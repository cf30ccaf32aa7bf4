//! All that searches under the same rules share, and the deepening from length to length.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::group::Group;
use super::ladder::Ladder;
use super::permutation::Permutation;
use super::puzzle::Puzzle;
use super::rules::Rules;
use super::runs::Runs;
use super::search::Round;
use super::{Ending, Found};
use crate::cube::moves::Move;
use crate::{Control, Error};

/// A process keeps the finders of this many rules, the latest used.
const KEPT: usize = 4;

pub(super) struct Finder {
    pub(super) puzzle: Puzzle,
    pub(super) group: Group,
    memory: u64,
    folder: PathBuf,
    /// Not needed to tell that a goal is impossible.
    search: OnceLock<(Runs, Ladder)>,
}

impl Finder {
    pub(super) fn shared(rules: &Rules, memory: u64, control: &Control) -> Arc<Self> {
        static FINDERS: Mutex<Vec<Arc<Finder>>> = Mutex::new(Vec::new());
        let mut finders = FINDERS.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = control.store().folder().to_owned();
        let suits = |it: &Arc<Self>| {
            it.puzzle.rules == *rules && it.memory == memory && it.folder == folder
        };
        let finder = if let Some(at) = finders.iter().position(suits) {
            finders.remove(at)
        } else {
            let puzzle = Puzzle::new(rules.clone());
            let group = Group::new(&puzzle.effects, &puzzle.goal);
            Arc::new(Self { puzzle, group, memory, folder, search: OnceLock::new() })
        };
        finders.insert(0, finder.clone());
        finders.truncate(KEPT);
        finder
    }

    pub(super) fn search(&self) -> &(Runs, Ladder) {
        self.search
            .get_or_init(|| (Runs::new(&self.puzzle), Ladder::new(&self.puzzle, self.memory)))
    }

    /// Tries each length up to `longest` on a position that the group solves.
    pub(super) fn deepen(
        &self,
        start: &Permutation,
        longest: u8,
        all: bool,
        control: &Control,
    ) -> Result<Found, Error> {
        let (puzzle, (runs, ladder)) = (&self.puzzle, self.search());
        // About two in three of the cheapest moves may follow any word.
        let cheap: u64 = puzzle.costs.iter().map(|&cost| u64::from(cost == 1)).sum();
        let (growth, mut expected) = ((2 * cheap / 3).max(2), 0);
        for length in 0..=longest {
            let ended = |words, ending| Ok(Found { words, lower_bound: length.into(), ending });
            let tables =
                if control.stopped() { None } else { ladder.tables(puzzle, expected, control)? };
            let Some(tables) = tables else { return ended(Vec::new(), Ending::Stopped) };
            let harvest =
                Round { puzzle, runs, tables: &tables, start, length, all, control }.run(expected);
            ladder.spend(harvest.look_ups);
            let spelled = |word: &Vec<u8>| -> Vec<Move> {
                word.iter().map(|&step| puzzle.rules.moves()[usize::from(step)]).collect()
            };
            let words: Vec<Vec<Move>> = harvest.words.iter().map(spelled).collect();
            if harvest.stopped && (all || words.is_empty()) {
                return ended(words, Ending::Stopped);
            }
            if !words.is_empty() {
                return ended(words, Ending::Done);
            }
            expected = harvest.look_ups.saturating_mul(growth);
        }
        Ok(Found { words: Vec::new(), lower_bound: u32::from(longest) + 1, ending: Ending::Done })
    }
}
