//! What each round of a mode takes on. It follows from how fast the mode's sequences multiply.

use std::ops::RangeInclusive;

use super::path::Path;
use super::steps::Moves;

/// No position needs more face turns than this.
pub(crate) const DIAMETER: u8 = 20;
/// The cosets of the first phase.
const COSETS: u64 = 2187 * 2048 * 495;
/// So many sequences of the second phase solve a few in a hundred of its positions.
const PROMISING: u64 = 1_000_000_000;

/// The figures in brackets are those of six faces in face turns.
pub(super) struct Pace {
    /// The cost of a quarter turn (1).
    pub unit: u8,
    /// The rounds up to this one are always finished (7), which proves the shortest solutions.
    pub proving: u8,
    /// The round in which a random cube first comes to the first phase's goal (9).
    pub arriving: u8,
    /// From this round on a sweep takes milliseconds, and is worth sharing among threads (12).
    pub shared: u8,
    /// No path outgrows its room until this round, which no search lives to see.
    pub last: u8,
    /// The cost of the second phase in the early rounds (11).
    second: u8,
    /// The greatest length that is worth keeping where a shorter one was asked for (20).
    pub tolerated: u8,
}

impl Pace {
    pub(super) fn new(moves: &Moves) -> Self {
        let reaching =
            |phase, count| moves.sequences(phase).take_while(|&n| n < count).count() as u8;
        let (arriving, second) = (reaching(0, COSETS), reaching(1, PROMISING));
        Self {
            unit: moves.unit,
            proving: arriving - 2 * moves.unit,
            arriving,
            shared: reaching(0, 2000 * COSETS),
            last: Path::LONGEST * moves.unit,
            second,
            tolerated: arriving + second,
        }
    }

    /// A long second phase costs more than it is likely to give, so it waits for a later round.
    pub(super) fn longest_second(&self, round: u8) -> u8 {
        self.second + round.saturating_sub(self.arriving)
    }

    /// The second phases of a round. A total of `round + 1` is what its proof needs.
    pub(super) fn allow(
        &self,
        round: u8,
        is_improving: bool,
        is_heavy: bool,
        is_solved: bool,
    ) -> Allowance {
        let (second, total) = (self.longest_second(round), round + 1);
        if is_heavy && round <= self.arriving && (is_improving || !is_solved) {
            // More first phases would fare as these have, so the few short ones are followed further.
            Allowance { second: second - self.unit, total: round + second }
        } else if is_improving && is_solved {
            // Solutions that the next round would beat are not worth a long search.
            Allowance { second: second - 2 * self.unit, total }
        } else {
            Allowance { second, total }
        }
    }

    /// The costs of pre-moves to try. They give more paths of a cost, and cheaper paths are likelier
    /// to succeed. But each start takes a whole cube, so it must leave a long first phase.
    pub(super) fn premoves(&self, round: u8) -> RangeInclusive<u8> {
        let most = (round + self.unit).saturating_sub(self.arriving).max(2 * self.unit);
        self.unit..=if round < self.arriving { 0 } else { most }
    }
}

/// What a second phase may cost in a round: so much, or what the first leaves of a total.
#[derive(Clone, Copy, Default)]
pub(super) struct Allowance {
    pub second: u8,
    pub total: u8,
}

impl Allowance {
    pub(super) fn after(self, outer: u8) -> u8 {
        self.second.max(self.total - outer)
    }
}
