//! Permutations of the 54 stickers in a fixed frame, in which slices and wide turns move the centres.

use std::array;
use std::sync::LazyLock;

use super::bits::members;
use crate::model::cube::Cube;
use crate::model::cubies::Cubies;
use crate::model::geometry::{dot, normal, spot, sticker_at};
use crate::model::moves::Move;
use crate::model::orientation::Orientation;
use crate::model::place::Place;
use crate::model::stickers;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Face;

pub const STICKERS: usize = 54;

/// Some stickers, one bit for each.
pub type Set = u64;

pub fn centre(face: Face) -> Set {
    1 << (9 * face as usize + 4)
}

/// All the stickers of a piece, which tell where it is.
pub fn whole(piece: Place) -> Set {
    piece.stickers().iter().map(|sticker| 1 << sticker).sum()
}

/// One sticker of a piece, which tells where it is and how it is turned.
pub fn first(piece: Place) -> Set {
    1 << piece.stickers()[0]
}

/// Where each sticker goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Permutation([u8; STICKERS]);

impl Permutation {
    pub fn identity() -> Self {
        Self(array::from_fn(|sticker| sticker as u8))
    }

    pub fn of_move(step: Move) -> Self {
        Self(*stickers::sources(step.inverse()))
    }

    pub fn of_cube(cube: &Cube) -> Self {
        let (stickers, mut permutation) = (cube.stickers(), Self::identity());
        for centre in (4..STICKERS).step_by(9) {
            permutation.0[9 * stickers.colour(centre) as usize + 4] = centre as u8;
        }
        let painting = std::array::from_fn(|sticker| Some(stickers.colour(sticker)));
        for place in Place::all() {
            let (piece, orientation) =
                stickers::piece_painted(&painting, place).expect("a real piece");
            let arrivals = place.stickers().iter().cycle().skip(orientation.into());
            for (&from, &to) in piece.stickers().iter().zip(arrivals) {
                permutation.0[from] = to as u8;
            }
        }
        permutation
    }

    /// A position with its centres at home.
    pub fn of_cubies(cubies: &Cubies) -> Self {
        let mut permutation = Self::identity();
        for place in Place::all() {
            let ((piece, orientation), arrivals) = (place.holds(cubies), place.stickers());
            for (side, &from) in piece.stickers().iter().enumerate() {
                permutation.0[from] =
                    arrivals[(side + usize::from(orientation)) % arrivals.len()] as u8;
            }
        }
        permutation
    }

    pub fn of_rotation(orientation: Orientation) -> Self {
        static ROTATIONS: LazyLock<Vec<(Orientation, Permutation)>> = LazyLock::new(|| {
            Orientation::all()
                .map(|it| (it, Permutation::of_cube(&Cube::of_rotation(it))))
                .collect()
        });
        ROTATIONS.iter().find(|&&(own, _)| own == orientation).expect("one of the 24").1
    }

    /// Where the pieces lie in the fixed frame, wherever the centres do.
    pub fn cubies(&self) -> Cubies {
        let mut cubies = Cubies::SOLVED;
        for piece in Place::all() {
            let (place, side) = self.carries(piece, 0);
            place.put(&mut cubies, piece, side);
        }
        cubies
    }

    /// The place, and the side of it, to which a side of a piece goes.
    pub fn carries(&self, piece: Place, side: u8) -> (Place, u8) {
        static OWNERS: LazyLock<[(Place, u8); STICKERS]> = LazyLock::new(|| {
            let mut owners = [(Place::Corner(0), 0); STICKERS];
            for place in Place::all() {
                (0..).zip(place.stickers()).for_each(|(side, &at)| owners[at] = (place, side));
            }
            owners
        });
        OWNERS[self.at(piece.stickers()[usize::from(side)])]
    }

    pub fn of_symmetry(symmetry: Symmetry) -> Self {
        let back = [Face::R, Face::U, Face::F].map(|face| normal(symmetry.inverse().face(face)));
        Self(array::from_fn(|sticker| {
            let (piece, face) = spot(sticker);
            sticker_at(back.map(|axis| dot(axis, piece)), symmetry.face(face)) as u8
        }))
    }

    pub fn at(&self, sticker: usize) -> usize {
        self.0[sticker].into()
    }

    pub fn image(&self, set: Set) -> Set {
        members(set).map(|sticker| 1 << self.0[sticker]).sum()
    }

    pub fn then(&self, next: &Self) -> Self {
        Self(self.0.map(|sticker| next.0[usize::from(sticker)]))
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = [0; STICKERS];
        for (from, to) in (0..).zip(self.0) {
            inverse[usize::from(to)] = from;
        }
        Self(inverse)
    }

    /// The same permutation, done to the image of the cube under a symmetry.
    pub fn conjugate(&self, symmetry: &Self) -> Self {
        symmetry.inverse().then(self).then(symmetry)
    }
}
