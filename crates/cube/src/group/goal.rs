//! What a search must reach, and cubes as a mask shows them.

use super::mask::{Mask, SLOTS};
use super::permutation::{Permutation, STICKERS};
use crate::model::cube::Cube;
use crate::model::cubies::Cubies;
use crate::model::place::Place;
use crate::model::turn::Face;

impl Mask {
    /// Whether two cubes, as they are held, differ only in what does not count.
    pub fn same(&self, one: &Cube, other: &Cube) -> bool {
        let [one, other] = [one, other].map(Permutation::of_cube);
        let looks = self.choices().into_iter().map(|(mask, _)| mask.look());
        looks.into_iter().all(|look| look.after(&one) == look.after(&other))
    }

    /// A cube's 54 stickers, with `?` for those that do not count. Pieces that are alike show the
    /// colour that they share, or else the one by which they are oriented.
    pub fn painted(&self, cube: &Cube) -> String {
        let slot = SLOTS.get(self.slots.trailing_zeros() as usize);
        let mask = self.keeping(slot.into_iter().flatten().copied());
        let (labels, effect) = (mask.look().labels, Permutation::of_cube(cube));
        let is_plain =
            |at: &usize| (0..STICKERS).all(|it| labels[it] != labels[*at] || it / 9 == at / 9);
        let mut shown: Vec<usize> = (4..STICKERS).step_by(9).filter(is_plain).collect();
        for piece in Place::all().filter(|&piece| mask.counts(piece)) {
            let stickers = piece.stickers().iter().copied();
            if mask.places(piece) {
                shown.extend(stickers);
            } else if let Some(mark) = mask.mark(piece) {
                let shared = stickers.into_iter().find(is_plain);
                shown.push(shared.unwrap_or(piece.stickers()[usize::from(mark)]));
            }
        }
        let mut letters = ['?'; STICKERS];
        for sticker in shown {
            letters[effect.at(sticker)] = Face::ALL[sticker / 9].letter();
        }
        letters.iter().collect()
    }

    /// A solvable cube that differs from this one only in what does not count, if there is any.
    pub(crate) fn mended(&self, cube: &Cubies) -> Option<Cubies> {
        let mut mended = *cube;
        let piece_at = |place: Place| place.holds(cube).0;
        for (sides, turned) in [(3, &cube.twists[..]), (2, &cube.flips)] {
            let is_loose = |&at: &Place| at.sides() == sides && self.mark(piece_at(at)).is_none();
            if let Some(place) = Place::all().find(is_loose) {
                let (piece, own) = place.holds(cube);
                place.put(&mut mended, piece, own + (sides - 1) * turned.iter().sum::<u8>());
            }
        }
        let twin = |place: Place| {
            let is_like = |other: Place| self.kin(piece_at(place)).any(|it| it == piece_at(other));
            Place::all().find(|&other| other != place && is_like(other)).map(|other| [place, other])
        };
        let mut free = Place::all().filter(|place| self.planes.is_none() || !place.is_corner());
        if let Some(places) = free.find_map(twin).filter(|_| !mended.is_solvable()) {
            let held = places.map(|place| place.holds(&mended));
            let mark = |piece| self.mark(piece).unwrap_or(0);
            for (at, place) in places.into_iter().enumerate() {
                let ((old, turned), (new, _)) = (held[at], held[1 - at]);
                place.put(&mut mended, new, turned + place.sides() + mark(old) - mark(new));
            }
        }
        mended.is_solvable().then_some(mended)
    }
}

/// A position to reach, and how much of it counts. The default is the whole solved cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    pub(crate) target: Cube,
    pub(crate) mask: Mask,
    /// How much is known of the cube that is to reach it.
    pub(crate) known: Mask,
}

impl Goal {
    /// All of this position.
    pub fn new(target: Cube) -> Self {
        Self { target, ..Self::default() }
    }

    /// Only as much of it as a mask keeps.
    #[must_use]
    pub fn masked(self, mask: Mask) -> Self {
        Self { mask, ..self }
    }

    /// One of its positions.
    pub fn target(&self) -> Cube {
        self.target
    }

    /// How much of that counts.
    pub fn mask(&self) -> Mask {
        self.mask
    }

    /// Its 54 stickers, as they are [`painted`](Mask::painted).
    pub fn pattern(&self) -> String {
        self.mask.painted(&self.target)
    }
}
