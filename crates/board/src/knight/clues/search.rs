//! The methods, by turns.

use gambol_base::{Control, Reservation, random, say};

use super::bits::{self, Bits};
use super::dive::Dive;
use super::sat::Sat;
use super::task::{Node, Task};
use crate::Failure;
use crate::knight::clauses::Outcome;
use crate::knight::proof::Proof;

/// The effort of the first turn: dives, the leaps of each for a square, choices among
/// words, and the solver's conflicts.
const DIVES: u64 = 4;
const LEAPS: u64 = 30;
const CHOICES: u64 = 50_000;
const CONFLICTS: u64 = 1000;
/// What the solver takes for each square of each step.
const SAT_BYTES: u64 = 1500;

impl Task<'_> {
    /// Adds other tours to those `found`, until they are as many as `wanted` or there is no other.
    /// Tells whether that was so within this many turns.
    pub(super) fn search(
        &self,
        found: &mut Vec<Vec<Node>>,
        wanted: usize,
        seed: u64,
        turns: u32,
        control: &Control,
    ) -> Result<bool, Failure<Proof>> {
        let (mut random, mut sat, mut room) =
            (random::seeded(Some(seed)), None, Reservation::default());
        let choices =
            self.allowed.iter().flatten().filter(|&&is_allowed| is_allowed).count() as u64;
        // The more squares each step may have, the more tours there are and the slower the solver is.
        let dives = DIVES.max(choices.pow(2) / (8 * self.graph.len() as u64).pow(2));
        let is_small = self.graph.len() <= bits::MAX_NODES;
        let mut bits =
            is_small.then(|| Bits::new(self, found.first().map_or(&[], Vec::as_slice), control));
        for turn in 0..turns {
            let effort = 1_u64 << turn.min(30);
            for _ in 0..dives * effort {
                control.check()?;
                let leaps = LEAPS * self.graph.len() as u64;
                if Dive::new(self, &mut random, leaps).run(found, wanted) {
                    return Ok(true);
                }
            }
            if bits.as_mut().is_some_and(|bits| bits.run(found, wanted, CHOICES * effort)) {
                return Ok(true);
            }
            control.check()?;
            room.grow_to(SAT_BYTES * choices, say!("knight-room-complete-search"))?;
            let sat = sat.get_or_insert_with(|| Sat::new(self, control));
            while found.len() < wanted {
                match sat.other_than(found, CONFLICTS * effort) {
                    Outcome::Found(tour) => found.push(tour),
                    Outcome::None => return Ok(true),
                    Outcome::Undecided => break,
                }
            }
            if found.len() == wanted {
                return Ok(true);
            }
            if turns == u32::MAX {
                control.progress(say!("knight-searching"), None);
            }
        }
        Ok(false)
    }
}
