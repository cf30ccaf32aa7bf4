//! What each phase sees of a cube: its coset of the phase's goal, as three coordinates that are
//! all zero there.

use super::steps::{Moves, Steps};
use crate::model::cubies::Cubies;
use crate::model::packed::Packed;

/// The values of a phase's three coordinates.
pub(super) type Coset = [u16; 3];

/// A number that tells part of a position, and whose value after a turn depends on it alone.
pub(super) struct Coordinate {
    pub values: usize,
    pub read: fn(&Cubies) -> u16,
    /// Solves whatever else would change the coordinate's part of a key under a symmetry.
    pub isolate: fn(Cubies) -> Cubies,
}

/// A goal.
///
/// Cosets that a symmetry carries to each other are equally far from the goal, and share a key:
/// `class * stride + (second << shift ^ third_part)`, of an image whose first coordinate is the
/// chosen one of its class.
pub(super) struct Phase {
    /// 0 for the first, 1 for the second.
    pub index: usize,
    pub coordinates: [Coordinate; 3],
    /// The classes of the first coordinate under the 16 symmetries that keep the U-D axis, and
    /// under the 4 that keep a side face as well.
    classes: [u32; 2],
    pub stride: u32,
    pub shift: u32,
    pub third_part: fn(&Cubies) -> u32,
}

/// No corner twisted, no edge flipped, and the four edges of the middle layer in that layer.
pub(super) const FIRST: Phase = Phase {
    index: 0,
    coordinates: [
        Coordinate { values: 2187, read: twists, isolate: |pieces| pieces },
        Coordinate {
            values: 2048,
            read: flips,
            isolate: |pieces| Cubies { flips: pieces.flips, ..Cubies::SOLVED },
        },
        Coordinate {
            values: 495,
            read: middle_places,
            isolate: |pieces| Cubies { edges: pieces.edges, ..Cubies::SOLVED },
        },
    ],
    classes: [168, 594],
    stride: 495 << 11,
    shift: 0,
    // A quarter rotation about U-D flips the edges that are in the wrong kind of layer.
    third_part: |pieces| u32::from(middle_places(pieces)) << 11 | u32::from(flips(pieces)),
};

/// From the first phase's goal to the solved cube, with the turns that keep that goal.
pub(super) const SECOND: Phase = Phase {
    index: 1,
    coordinates: [
        Coordinate { values: 40_320, read: |pieces| order(&pieces.corners), isolate: |all| all },
        Coordinate { values: 40_320, read: |pieces| order(&pieces.edges[..8]), isolate: |all| all },
        Coordinate { values: 24, read: |pieces| order(&pieces.edges[8..]), isolate: |all| all },
    ],
    classes: [2768, 10_368],
    stride: 40_320 << 4,
    shift: 4,
    // The other two coordinates fix the parity of the third.
    third_part: |pieces| u32::from(order(&pieces.edges[8..]) / 2),
};

impl Phase {
    #[inline]
    pub(super) fn coset(&self, pieces: &Cubies) -> Coset {
        self.coordinates.each_ref().map(|coordinate| (coordinate.read)(pieces))
    }

    pub(super) fn steps(&self, moves: &Moves) -> Steps {
        moves.phases[self.index]
    }

    pub(super) fn classes(&self, moves: &Moves) -> usize {
        self.classes[usize::from(moves.symmetries != u16::MAX)] as usize
    }

    /// Every key is less than this.
    pub(super) fn keys(&self, moves: &Moves) -> u64 {
        self.classes(moves) as u64 * u64::from(self.stride)
    }
}

fn twists(pieces: &Cubies) -> u16 {
    pieces.twists[..7].iter().fold(0, |number, &twist| 3 * number + u16::from(twist))
}

fn flips(pieces: &Cubies) -> u16 {
    pieces.flips[..11].iter().fold(0, |number, &flip| 2 * number + u16::from(flip))
}

/// For each set of four edges' places, with the first place highest, its rank among such sets.
static FOURS: [u16; 1 << 12] = {
    let (mut ranks, mut set, mut rank) = ([0; 1 << 12], 0_usize, 0);
    while set < ranks.len() {
        if set.count_ones() == 4 {
            ranks[set] = rank;
            rank += 1;
        }
        set += 1;
    }
    ranks
};

/// Which four places hold the middle layer's edges.
fn middle_places(pieces: &Cubies) -> u16 {
    FOURS[pieces.edges.iter().fold(0, |set, &edge| 2 * set + usize::from(edge >= 8))]
}

/// The first phase's coset, read from eight bytes at a time.
#[inline(always)]
pub(super) fn first_coset(cube: &Packed) -> Coset {
    let [edges, middle, corners, _] = cube.words();
    let of_bytes =
        |word: u64| (word & 0x0101_0101_0101_0101).wrapping_mul(0x8040_2010_0804_0201) >> 56;
    let of_edges = |bit: u32| of_bytes(edges >> bit) << 4 | of_bytes(middle >> bit) >> 4;
    // Neighbouring digits are joined, then pairs of them, then fours.
    let digits = (corners >> 4 & 0x0303_0303_0303_0303) << 8;
    let pairs = (3 * digits + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (9 * pairs + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    let twists = 81 * fours + (fours >> 32);
    [twists as u16, (of_edges(4) >> 1) as u16, FOURS[of_edges(3) as usize]]
}

/// The lexicographic rank of an order of up to 8 pieces, numbered from a multiple of 8.
#[inline]
fn order(pieces: &[u8]) -> u16 {
    // Nibble `p` counts the pieces below `p` that are still to come.
    let mut smaller: u32 = 0x7654_3210;
    let mut rank = 0;
    for (at, piece) in pieces[..pieces.len() - 1].iter().enumerate() {
        let nibble = 4 * (piece % 8);
        rank = rank * (pieces.len() - at) as u32 + (smaller >> nibble & 7);
        smaller -= 0x1111_1110 << nibble;
    }
    rank as u16
}
