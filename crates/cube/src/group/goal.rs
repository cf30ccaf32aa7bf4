//! What a search must reach.

use super::permutation::{Permutation, whole};
use crate::model::cube::Cube;
use crate::model::cubies::Cubies;
use crate::model::place::Place;

/// How much of a piece a mask keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kept {
    Nothing,
    /// Its place, however it is turned there.
    Place,
    #[default]
    All,
}

/// Which pieces count, and whose orientation counts. By default all do.
///
/// It is read from a list of what to ignore, such as `"twists UF UR"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask([Kept; 20]);

impl Mask {
    /// Lets these pieces end anywhere.
    #[must_use]
    pub fn ignoring(self, pieces: impl IntoIterator<Item = Place>) -> Self {
        self.keeping_at_most(pieces, Kept::Nothing)
    }

    /// Lets these pieces end twisted or flipped.
    #[must_use]
    pub fn turned_any_way(self, pieces: impl IntoIterator<Item = Place>) -> Self {
        self.keeping_at_most(pieces, Kept::Place)
    }

    /// Whether it ignores nothing.
    pub fn is_whole(&self) -> bool {
        *self == Self::default()
    }

    fn keeping_at_most(mut self, pieces: impl IntoIterator<Item = Place>, most: Kept) -> Self {
        for piece in pieces {
            self.0[piece.index()] = self.kept(piece).min(most);
        }
        self
    }

    pub(crate) fn kept(&self, piece: Place) -> Kept {
        self.0[piece.index()]
    }

    /// The same mask, with each piece called after its place in `target`.
    pub(crate) fn renamed(&self, target: &Cubies) -> Self {
        let mut renamed = *self;
        for place in Place::all() {
            renamed.0[place.index()] = self.kept(place.holds(target).0);
        }
        renamed
    }

    /// The same mask, with each piece called after the place where a rotation takes it.
    pub(crate) fn carried_by(&self, rotation: &Permutation) -> Self {
        let mut carried = *self;
        for piece in Place::all() {
            let place = Place::all().find(|&place| whole(place) == rotation.image(whole(piece)));
            carried.0[place.expect("a rotation carries a place to a place").index()] =
                self.kept(piece);
        }
        carried
    }

    /// A solvable cube that differs from this one only in what is ignored, if there is any.
    pub(crate) fn mended(&self, cube: &Cubies) -> Option<Cubies> {
        let mut mended = *cube;
        // The places of a kind, counted within it, that hold pieces of which at most so much counts.
        let loose = |is_corner: bool, most: Kept| {
            let places = Place::all().filter(move |place| {
                place.is_corner() == is_corner && self.kept(place.holds(cube).0) <= most
            });
            places.map(|(Place::Corner(at) | Place::Edge(at))| usize::from(at))
        };
        if let Some(at) = loose(true, Kept::Place).next() {
            mended.twists[at] = (cube.twists[at] + 2 * cube.twists.iter().sum::<u8>()) % 3;
        }
        if let Some(at) = loose(false, Kept::Place).next() {
            mended.flips[at] ^= cube.flips.iter().sum::<u8>() % 2;
        }
        if !mended.is_solvable() {
            match [true, false].map(|kind| loose(kind, Kept::Nothing).collect::<Vec<_>>()) {
                [corners, _] if corners.len() > 1 => mended.corners.swap(corners[0], corners[1]),
                [_, edges] if edges.len() > 1 => mended.edges.swap(edges[0], edges[1]),
                _ => {}
            }
        }
        mended.is_solvable().then_some(mended)
    }

    /// Whether two positions differ only in what is ignored.
    pub(crate) fn agree(&self, one: &Cubies, other: &Cubies) -> bool {
        Place::all().all(|place| match self.kept(place.holds(one).0) {
            Kept::Nothing => true,
            Kept::Place => place.holds(one).0 == place.holds(other).0,
            Kept::All => place.holds(one) == place.holds(other),
        })
    }
}

/// A position to reach, and how much of it counts. The default is the whole solved cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    pub(crate) target: Cube,
    pub(crate) mask: Mask,
}

impl Goal {
    /// All of this position.
    pub fn new(target: Cube) -> Self {
        Self { target, mask: Mask::default() }
    }

    /// Only as much of it as a mask keeps.
    #[must_use]
    pub fn masked(self, mask: Mask) -> Self {
        Self { mask, ..self }
    }
}
