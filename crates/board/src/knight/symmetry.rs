//! The turns of a board that can leave a closed tour unchanged.

use serde::{Deserialize, Serialize};

use super::board::Board;
use crate::{Size, Square};

/// A turn about the board's centre that leaves a closed tour unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "KnightSymmetry"))]
#[non_exhaustive]
pub enum Symmetry {
    /// A half turn.
    Half,
    /// A quarter turn, and so a half turn too.
    Quarter,
}

impl Symmetry {
    /// How many of these turns make a whole one.
    pub const fn order(self) -> u32 {
        match self {
            Self::Half => 2,
            Self::Quarter => 4,
        }
    }

    /// Where the turn takes a square, anticlockwise. A quarter turn needs equal sides.
    pub const fn turned(self, size: Size, square: Square) -> Square {
        let (file, rank) = (size.width - 1 - square.file, size.height - 1 - square.rank);
        match self {
            Self::Half => Square::new(file, rank),
            Self::Quarter => Square::new(rank, square.file),
        }
    }

    /// Whether the turn leaves the board unchanged, holes and all.
    pub fn keeps(self, board: &Board) -> bool {
        let size = board.size;
        let stays = |at| board.has(at) == board.has(self.turned(size, at));
        (self == Self::Half || size.width == size.height)
            && (board.holes.is_empty() || size.squares().all(stays))
    }
}
