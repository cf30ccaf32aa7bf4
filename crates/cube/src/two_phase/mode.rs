//! What a machine can turn, and what that costs.

use super::steps::{self, Moves};
use crate::model::metric::Metric;
use crate::model::symmetry::Symmetry;
use crate::model::turn::{Face, Turn};

/// The faces that may be turned, and how their turns are counted. Each mode has tables of its own,
/// which serve whichever face is left out. The default is six faces in face turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    pub(super) weights: Weights,
    /// Whether opposite faces turn at once, for the cost of the dearer turn.
    pub(super) axial: bool,
    pub(super) without: Option<Face>,
}

/// What a quarter turn costs beside a half turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Weights {
    #[default]
    Equal,
    TwoToThree,
    OneToTwo,
}

impl Weights {
    pub(super) const ALL: [Self; 3] = [Self::Equal, Self::TwoToThree, Self::OneToTwo];

    /// The cost of none, one, two and three clockwise quarters.
    pub(super) const fn by_quarters(self) -> [u8; 4] {
        match self {
            Self::Equal => [0, 1, 1, 1],
            Self::TwoToThree => [0, 2, 3, 2],
            Self::OneToTwo => [0, 1, 2, 1],
        }
    }
}

impl Mode {
    /// The number of modes that differ in their tables.
    pub(super) const KINDS: usize = 12;

    /// Face turns in a metric, of all faces but the one named.
    pub fn new(metric: Metric, without: Option<Face>) -> Self {
        let in_quarters = matches!(metric, Metric::Qtm | Metric::AxialQtm);
        let weights = if in_quarters { Weights::OneToTwo } else { Weights::Equal };
        Self { weights, axial: matches!(metric, Metric::Axial | Metric::AxialQtm), without }
    }

    /// The mode whose costs are nearest to those of a machine's quarter and half turns.
    pub fn nearest(quarter: u32, half: u32, axial: bool, without: Option<Face>) -> Self {
        let (quarter, half) = (u64::from(quarter), u64::from(half));
        let nearest = usize::from(4 * half > 5 * quarter) + usize::from(4 * half > 7 * quarter);
        Self { weights: Weights::ALL[nearest], axial, without }
    }

    /// One mode of each kind.
    #[cfg(test)]
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::KINDS).map(|kind| Self {
            weights: Weights::ALL[kind % 3],
            axial: kind / 3 % 2 == 1,
            without: (kind >= 6).then_some(Face::B),
        })
    }

    pub(super) fn kind(self) -> usize {
        self.weights as usize
            + 3 * usize::from(self.axial)
            + 6 * usize::from(self.without.is_some())
    }

    /// What tells its tables' names from those of other modes, such as `-axial-qtm-five`.
    pub fn suffix(self) -> String {
        let axial = if self.axial { "-axial" } else { "" };
        let five = if self.without.is_some() { "-five" } else { "" };
        [axial, ["", "-2to3", "-qtm"][self.weights as usize], five].concat()
    }

    pub(super) fn moves(self) -> &'static Moves {
        Moves::of(self)
    }

    pub(super) fn allows(self, turns: &[Turn]) -> bool {
        turns.iter().all(|turn| Some(turn.face()) != self.without)
    }

    /// What some turns cost, in the mode's own units. Turns that could be merged count in full.
    pub fn length(self, turns: &[Turn]) -> u8 {
        let costs = self.weights.by_quarters();
        let (mut length, mut alone) = (0_u8, None::<(Face, u8)>);
        for turn in turns {
            let cost = costs[usize::from(turn.quarters())];
            let partner = alone.filter(|&(face, _)| self.axial && face == turn.face().opposite());
            length = length.saturating_add(cost.saturating_sub(partner.map_or(0, |it| it.1)));
            alone = partner.is_none().then_some((turn.face(), cost));
        }
        length
    }

    /// Whether every solution of a cube is odd or every one even, as the corners' permutation is.
    pub(super) fn keeps_parity(self) -> bool {
        self.weights == Weights::OneToTwo && !self.axial
    }

    /// For each axis on which the cube is searched, a symmetry that brings it to U-D, and the face
    /// that is left out to where the tables have it. That face's own axis is passed over, since its
    /// second phase would have too few turns.
    pub(super) fn frames(self) -> Vec<Symmetry> {
        let Some(without) = self.without else { return Symmetry::AXES.into() };
        let frame = |face: Face| {
            Symmetry::all()
                .find(|by| by.face(face) == Face::U && by.face(without) == steps::LEFT_OUT)
        };
        [Face::U, Face::R, Face::F].into_iter().filter_map(frame).collect()
    }
}
