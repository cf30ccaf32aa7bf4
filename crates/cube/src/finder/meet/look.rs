//! How a cube looks to a goal: a packed cube in which pieces that are alike have one number.

use std::array;

use crate::finder::puzzle::{SYMMETRIES, Symmetries, respecting};
use crate::group::bits::members;
use crate::group::permutation::{Permutation, STICKERS};
use crate::model::lane::PIECE;
use crate::model::packed::{CENTRES, Packed};
use crate::model::place::Place;

/// Where the corners begin in a packed cube.
pub(super) const CORNERS: usize = 16;
/// Marks a piece that looks the same however it is turned. A move changes these bits, but leaves
/// the highest set.
const ROUND: u8 = 0xc0;

/// For each sticker a label. At the goal each sticker lies where one of its label belongs.
pub(super) type Labels = [u8; STICKERS];

fn slot(place: Place) -> usize {
    match place {
        Place::Edge(at) => at.into(),
        Place::Corner(at) => CORNERS + usize::from(at),
    }
}

pub(super) fn packed(permutation: &Permutation) -> Packed {
    /// For each sticker its byte in a packed cube, and which side of that piece it is.
    static SIDES: std::sync::LazyLock<[(u8, u8); STICKERS]> = std::sync::LazyLock::new(|| {
        let mut sides = array::from_fn(|sticker| ((CENTRES + sticker / 9) as u8, 0));
        for place in Place::all() {
            for (side, &sticker) in (0..).zip(place.stickers()) {
                sides[sticker] = (slot(place) as u8, side);
            }
        }
        sides
    });
    let (mut cube, sides) = (Packed::SOLVED, &*SIDES);
    for (sticker, &(piece, _)) in sides.iter().enumerate().filter(|(_, own)| own.1 == 0) {
        let (place, side) = sides[permutation.at(sticker)];
        cube.0[usize::from(place)] = piece & PIECE | side << 4;
    }
    cube
}

/// A look after a move, with the orientations that do not show wiped out again.
#[inline(always)]
pub(super) fn settled(look: Packed) -> Packed {
    let mut bytes = look.0;
    for byte in &mut bytes {
        *byte = if (*byte as i8) < 0 { *byte & PIECE | ROUND } else { *byte };
    }
    Packed(bytes)
}

#[inline(always)]
pub(super) fn hash(look: &Packed) -> u64 {
    let fold = |one: u64, other: u64| {
        let product = u128::from(one) * u128::from(other);
        product as u64 ^ (product >> 64) as u64
    };
    let word = |at: usize| u64::from_le_bytes(look.0.as_chunks().0[at]);
    let (edges, more_edges, corners, centres) = (word(0), word(1), word(2), word(3));
    let most = fold(edges ^ 0x9e37_79b9_7f4a_7c15, corners ^ 0xd1b5_4a32_d192_ed03);
    fold(most ^ more_edges ^ centres.rotate_left(29), 0xa076_1d64_78bd_642f)
}

/// What a goal tells apart.
#[derive(Clone)]
pub(super) struct View {
    pub(super) labels: Labels,
    /// The look of the goal.
    pub(super) solved: Packed,
    /// Those that keep the moves and the goal.
    pub(super) symmetries: Symmetries,
}

impl View {
    pub(super) fn new(labels: Labels, among: Symmetries) -> Self {
        let (mut solved, mut classes) = (Packed::SOLVED, [Vec::new(), Vec::new()]);
        for place in Place::all() {
            let own: Vec<u8> = place.stickers().iter().map(|&sticker| labels[sticker]).collect();
            let from = |side: usize| ([&own[side..], &own[..side]].concat(), side as u8);
            let (least, side) = (0..own.len()).map(from).min().expect("a piece has stickers");
            let classes = &mut classes[usize::from(place.is_corner())];
            let class = classes.iter().take_while(|&known| *known != least).count() as u8;
            let is_round = own.iter().all(|&label| label == own[0]);
            solved.0[slot(place)] = class | if is_round { ROUND } else { side << 4 };
            classes.push(least);
        }
        for face in 0..6 {
            let differs = |other: &usize| labels[9 * other + 4] != labels[9 * face + 4];
            solved.0[CENTRES + face] = ROUND | (0..6).take_while(differs).count() as u8;
        }
        Self { labels, solved, symmetries: respecting(&labels, among) }
    }

    pub(super) fn look(&self, cube: &Packed) -> Packed {
        settled(self.solved.then(cube))
    }

    /// What the words that solve a position are kept under.
    pub(super) fn key(&self, position: &Packed) -> u32 {
        hash(&self.look(position)) as u32
    }

    /// The bytes of the pieces that are like no other, and whose orientation shows.
    pub(super) fn unique(&self) -> impl Iterator<Item = usize> {
        let (solved, slots) = (&self.solved.0, || (0..12).chain(CORNERS..CENTRES));
        let class = |slot: usize| (slot / CORNERS, solved[slot] & PIECE);
        slots().filter(move |&slot| {
            solved[slot] < ROUND
                && slots().filter(|&other| class(other) == class(slot)).count() == 1
        })
    }

    /// Those of its symmetries that keep the look of a position.
    pub(super) fn keeping(&self, position: &Permutation) -> Symmetries {
        let look = self.look(&packed(position));
        let keeps = |&it: &usize| self.look(&packed(&position.conjugate(&SYMMETRIES[it]))) == look;
        members(self.symmetries).filter(keeps).map(|symmetry| 1 << symmetry).sum()
    }
}
