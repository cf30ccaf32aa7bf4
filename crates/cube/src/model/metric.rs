//! Ways to count moves.

use std::fmt;

use gambol_base::{Sentence, say};
use serde::Serialize;

use super::moves::{Layers, Move};
use super::turn::Turn;

/// A way to count the moves of an algorithm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeMetric"))]
#[non_exhaustive]
pub enum Metric {
    /// A face or a wide turn by any angle is one, and a slice is two.
    #[default]
    Htm,
    /// As `Htm`, but a half turn counts double.
    Qtm,
    /// A face, a wide turn or a slice by any angle is one.
    Stm,
}

impl Metric {
    /// What one move counts. A rotation is nothing.
    pub fn cost(self, step: Move) -> u32 {
        let faces = match step.layers {
            Layers::Face(_) | Layers::Wide(_) => 1,
            Layers::Slice(_) => 2,
            Layers::Whole(_) => 0,
        };
        match self {
            Self::Qtm if step.quarters == 2 => 2 * faces,
            Self::Htm | Self::Qtm => faces,
            Self::Stm => faces.min(1),
        }
    }

    /// What some face turns count.
    pub(crate) fn length(self, turns: &[Turn]) -> u32 {
        turns.iter().map(|&turn| self.cost(turn.into())).sum()
    }

    /// A length in words, such as `1 face turn` or `12 quarter turns`.
    pub fn count(self, length: u32) -> String {
        self.counted(length).into()
    }

    /// The same, as a part of a message.
    #[doc(hidden)]
    pub fn counted(self, n: u32) -> Sentence {
        match self {
            Self::Htm => say!("cube-face-turns", n),
            Self::Qtm => say!("cube-quarter-turns", n),
            Self::Stm => say!("cube-slice-turns", n),
        }
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The length of an algorithm in four metrics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeLengths"))]
#[non_exhaustive]
pub struct Lengths {
    /// Turns of a face by any angle. A slice is two.
    pub htm: u32,
    /// Quarter turns of a face.
    pub qtm: u32,
    /// Turns of a face or a slice by any angle.
    pub stm: u32,
    /// Moves of any kind, rotations too.
    pub etm: u32,
}
