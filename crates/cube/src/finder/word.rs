//! What a list asks for, and what it is made of.

use std::fmt;

use crate::model::alg::Alg;
use crate::model::moves::Move;
use crate::model::place::Place;
use crate::model::turn::Face;
use crate::notation::spelling::Notation;

/// Which words [`list`](super::list) gives. By default one shortest, or with `Options::all` every one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// A turn of U before the word and one after it are free.
    pub auf: bool,
    /// The goal may be on any side, in that side's colours.
    pub neutral: bool,
    /// Every word up to this much longer than the shortest.
    pub extra: Option<u8>,
    /// Without `extra`: every word of each length, until there are at least this many or no more.
    pub best: Option<usize>,
}

/// A word of a list. It is printed with its free turns in brackets: `(U) R U R' (U2)`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// The free turn before it.
    pub before: Option<Move>,
    /// The moves that count.
    pub alg: Alg,
    /// The free turn after it.
    pub after: Option<Move>,
    /// With `neutral`, the rotations after it that would bring its goal to the usual side.
    pub side: Alg,
    /// Where any slot would do, the edge of the one that it solves.
    pub slot: Option<Place>,
    /// The face that stands for D, if that is another.
    pub(super) face: Option<Face>,
}

impl Word {
    /// All its moves, the free ones too.
    pub fn moves(&self) -> Alg {
        self.before.into_iter().chain(self.alg.iter().copied()).chain(self.after).collect()
    }

    /// The letter of the face that stands for D in its goal, as the cube is held at the start.
    pub fn face(&self) -> char {
        self.face.unwrap_or(Face::D).letter()
    }

    /// As it is printed, in either alphabet.
    pub fn spelled(&self, notation: Notation) -> String {
        let free = |turn: Move| format!("({})", Alg::from(vec![turn]).spelled(notation));
        let alg = (!self.alg.is_empty()).then(|| self.alg.spelled(notation));
        let parts = [self.before.map(free), alg, self.after.map(free)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl From<Alg> for Word {
    fn from(alg: Alg) -> Self {
        Self { alg, ..Self::default() }
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelled(Notation::Latin))
    }
}
