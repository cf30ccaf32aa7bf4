//! The moves that a search may make, and what they cost.

use std::fmt;

use crate::model::alg::Alg;
use crate::model::metric::Metric;
use crate::model::moves::{Layers, Move};
use crate::model::orientation::Orientation;
use crate::model::turn::{Face, Turn};

/// The moves that a solution may use, and the metric that counts them.
///
/// ```
/// # use gambol_cube::{Metric, MoveSet};
/// let moves = "U M2".parse::<MoveSet>()?.counted_in(Metric::Stm);
/// assert_eq!((moves.to_string().as_str(), moves.moves().len()), ("⟨M2, U⟩", 4));
/// # Ok::<(), gambol_base::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveSet {
    /// Each with its inverse; those about one axis, and those of one layer, stand together.
    moves: Vec<Move>,
    metric: Metric,
}

impl MoveSet {
    /// Every face, and every slice where the metric counts it as one.
    pub fn new(metric: Metric) -> Self {
        let is_given = |step: &Move| match step.layers {
            Layers::Slice(_) => metric == Metric::Stm,
            _ => step.is_face_turn(),
        };
        Self::generated_by(&Move::all().filter(is_given).collect::<Vec<_>>(), metric)
    }

    /// All that these moves give by repetition: a quarter turn brings three, and a half turn
    /// itself. Rotations, which cost nothing, are left out.
    pub fn generated_by(given: &[Move], metric: Metric) -> Self {
        let about = |near: Face| {
            let far = near.opposite();
            let slice = Move::new(Layers::Slice(near), 1).layers;
            [Layers::Face(near), Layers::Face(far), Layers::Wide(near), Layers::Wide(far), slice]
        };
        let layers = [Face::R, Face::U, Face::F].into_iter().flat_map(about);
        let turns = layers.flat_map(|layers| [1, 3, 2].map(|quarters| Move::new(layers, quarters)));
        let allowed = |&turn: &Move| given.iter().any(|&own| Self::generates(own, turn));
        Self { moves: turns.filter(allowed).collect(), metric }
    }

    /// Whether one move gives another by repetition.
    pub(crate) fn generates(given: Move, other: Move) -> bool {
        given.layers == other.layers && (given.quarters != 2 || given == other)
    }

    /// The same moves in another metric.
    #[must_use]
    pub fn counted_in(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Every move, in the order in which searches try them.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How they are counted.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// Whether these are the 18 face turns, counted as face turns or as quarter turns.
    pub fn is_plain(&self) -> bool {
        matches!(self.metric, Metric::Htm | Metric::Qtm)
            && self.has_every_face()
            && !self.moves_centres()
    }

    pub(crate) fn has_every_face(&self) -> bool {
        self.moves.iter().filter(|step| step.is_face_turn()).count() == Turn::COUNT
    }

    /// Whether there are slices or wide turns among them.
    pub fn moves_centres(&self) -> bool {
        !self.moves.iter().all(|step| step.is_face_turn())
    }

    /// The ways in which the moves can leave a cube held, from home on, each with moves that do.
    pub(crate) fn orientations(&self) -> Vec<(Orientation, Alg)> {
        let generators = self.generators();
        let (mut reached, mut next) = (vec![(Orientation::HOME, Alg::default())], 0);
        while let Some((from, alg)) = reached.get(next).cloned() {
            for &step in &generators {
                let to = from.then(step.split().1);
                if reached.iter().all(|&(known, _)| known != to) {
                    reached.push((to, alg.iter().copied().chain([step]).collect()));
                }
            }
            next += 1;
        }
        reached
    }

    /// The least turn of each layer, which is how people name a set of moves.
    pub(crate) fn generators(&self) -> Vec<Move> {
        self.moves.chunk_by(|one, other| one.layers == other.layers).map(|turns| turns[0]).collect()
    }
}

impl Default for MoveSet {
    /// The 18 face turns, at one each.
    fn default() -> Self {
        Self::new(Metric::Htm)
    }
}

impl fmt::Display for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.generators().iter().map(Move::to_string).collect();
        write!(f, "⟨{}⟩", names.join(", "))
    }
}
