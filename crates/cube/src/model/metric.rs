//! Ways to count moves.

use std::fmt;

use gambol_base::{Error, Sentence, say};
use serde::Serialize;

use super::moves::{Layers, Move};
use super::turn::Turn;

/// A way to count the moves of an algorithm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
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
    /// As `Htm`, but opposite faces turn at once: `(U D2)` is one, and so is a slice.
    Axial,
    /// As `Axial`, but a step with a half turn in it is two: `(U D')` is one, and `(U D2)` two.
    AxialQtm,
}

impl Metric {
    /// What one move counts by itself. A rotation is nothing.
    pub fn cost(self, step: Move) -> u32 {
        let faces = match step.layers {
            Layers::Face(_) | Layers::Wide(_) => 1,
            Layers::Slice(_) => 2,
            Layers::Whole(_) => 0,
        };
        let steps = if matches!(self, Self::Htm | Self::Qtm) { faces } else { faces.min(1) };
        if self.counts_quarters() && step.quarters == 2 { 2 * steps } else { steps }
    }

    /// Whether opposite faces turn at once, so that a length is not the sum of its moves' costs.
    pub fn is_axial(self) -> bool {
        matches!(self, Self::Axial | Self::AxialQtm)
    }

    /// Whether a half turn counts double.
    pub fn counts_quarters(self) -> bool {
        matches!(self, Self::Qtm | Self::AxialQtm)
    }

    /// The error of a search that counts move by move, if this metric does not.
    #[doc(hidden)]
    pub fn refuse_axial(self) -> Result<(), Error> {
        if !self.is_axial() {
            return Ok(());
        }
        let reason = say!("cube-axial-only-fast", metric = self.to_string());
        Err(Error::invalid("bad_metric", reason)
            .help(say!("cube-axial-only-fast-help"))
            .field("metric"))
    }

    /// The moves that are made at once: one, or in an axial metric two neighbours that turn
    /// opposite faces.
    pub(crate) fn steps(self, mut moves: &[Move]) -> impl Iterator<Item = &[Move]> {
        std::iter::from_fn(move || {
            let is_pair = matches!(*moves, [one, other, ..] if self.is_axial()
                && one.is_face_turn()
                && other.layers == Layers::Face(one.layers.face().opposite()));
            moves.split_off(..=usize::from(is_pair))
        })
    }

    /// What some moves count, as they are written.
    pub(crate) fn total(self, moves: &[Move]) -> u32 {
        self.steps(moves).filter_map(|step| step.iter().map(|&it| self.cost(it)).max()).sum()
    }

    /// What some face turns count.
    pub(crate) fn length(self, turns: &[Turn]) -> u32 {
        if self.is_axial() {
            return self.total(&turns.iter().map(|&turn| turn.into()).collect::<Vec<_>>());
        }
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
            Self::Axial => say!("cube-axial-turns", n),
            Self::AxialQtm => say!("cube-axial-quarter-turns", n),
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

#[cfg(test)]
mod tests {
    use super::Metric;
    use crate::{Alg, Notation};

    #[test]
    fn opposite_faces_turn_at_once() {
        for (text, axial, quarters) in [
            ("(U D')", 1, 1),
            ("(D2 U)", 1, 2),
            ("(R2 L2) F2 (U D) B'", 4, 6),
            ("(U D) U", 2, 2),
            ("U U D2 x L y", 3, 4),
            ("U y D M2 Rw L", 5, 6),
            ("", 0, 0),
        ] {
            let alg: Alg = text.parse().unwrap();
            let lengths = ["axial", "Axial_QTM"].map(|name| alg.length(name.parse().unwrap()));
            assert_eq!(lengths, [axial, quarters], "{text}");
            let spelled = alg.spelled_in(Notation::Latin, Metric::Axial);
            assert_eq!(spelled, text.replace("U U D2", "U (U D2)"));
            assert_eq!(alg.spelled_in(Notation::Russian, Metric::Axial).parse(), Ok(alg.clone()));
            assert_eq!(alg.spelled_in(Notation::Latin, Metric::Qtm), alg.to_string());
        }
        assert_eq!(Metric::AxialQtm.to_string(), "axial-qtm");
    }
}
