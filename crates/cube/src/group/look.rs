//! What is left of a position when some stickers cannot be told apart.

use std::array;

use super::bits::members;
use super::permutation::{Permutation, STICKERS, Set};
use crate::model::place::Place;
use crate::model::turn::Face;

/// The 14 ways in which four corners lie in a plane, if their coordinates count modulo two: the
/// faces, the diagonal cuts and the two tetrads. Half turns take each to another, and of the
/// permutations that keep the tetrads no others do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Planes([u8; 14]);

impl Planes {
    pub fn solved() -> Self {
        let point = |corner: u8| -> usize {
            let far = Place::Corner(corner).faces().iter().filter(|&&face| face >= Face::D);
            far.map(|face| 1 << face.axis()).sum()
        };
        Self::sorted(array::from_fn(|plane| {
            let (normal, side) = (plane / 2 + 1, plane as u32 % 2);
            let within = (0..8).filter(|&corner| (point(corner) & normal).count_ones() % 2 == side);
            within.map(|corner| 1 << corner).sum()
        }))
    }

    fn sorted(mut planes: [u8; 14]) -> Self {
        planes.sort_unstable();
        Self(planes)
    }

    pub fn after(self, effect: &Permutation) -> Self {
        let images: [usize; 8] =
            array::from_fn(|corner| effect.carries(Place::Corner(corner as u8), 0).0.index());
        Self::sorted(self.0.map(|plane| members(plane).map(|corner| 1 << images[corner]).sum()))
    }
}

/// One thing that a position can be asked to leave as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    /// The second set is empty, except that it takes two centres to tell how the six lie.
    Stickers([Set; 2]),
    Planes(Planes),
}

impl Feature {
    pub fn of(set: Set) -> Self {
        Self::Stickers([set, 0])
    }

    pub fn after(self, effect: &Permutation) -> Self {
        match self {
            Self::Stickers(sets) => Self::Stickers(sets.map(|set| effect.image(set))),
            Self::Planes(planes) => Self::Planes(planes.after(effect)),
        }
    }

    pub fn sets(self) -> [Set; 2] {
        match self {
            Self::Stickers(sets) => sets,
            Self::Planes(_) => [0; 2],
        }
    }
}

/// A position as a mask sees it. Two look the same just if they are of one class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    /// Of the sticker that lies in each place.
    pub labels: [u8; STICKERS],
    pub planes: Option<Planes>,
}

impl Look {
    pub fn after(&self, effect: &Permutation) -> Self {
        let mut labels = [0; STICKERS];
        for (sticker, &label) in self.labels.iter().enumerate() {
            labels[effect.at(sticker)] = label;
        }
        Self { labels, planes: self.planes.map(|planes| planes.after(effect)) }
    }

    /// Whether a set has all the stickers of a label or none, so that it is at home in the whole class.
    pub fn keeps(&self, set: Set) -> bool {
        let inside = members(set).fold(0_u128, |all, sticker| all | 1 << self.labels[sticker]);
        (0..STICKERS).all(|at| (inside >> self.labels[at] & 1 == 1) == (set >> at & 1 == 1))
    }
}
