//! What a kernel does, and the one that needs no wide vectors.

use std::array;

use crate::model::cubies::Cubies;
use crate::model::packed::Packed;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;

/// A cube and its inverse.
pub type Pair = [Packed; 2];

pub fn pair(cubies: &Cubies) -> Pair {
    [Packed::new(cubies), Packed::new(&cubies.inverse())]
}

/// The bits of a packed cube that a coset is made of, each as a set of places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planes {
    pub flipped: u16,
    /// Where FR and BL are, and where FL and BR are.
    pub diagonals: [u16; 2],
    /// Where the corners of the D face are.
    pub down: u8,
    /// The corners with one twist, and those with two.
    pub twisted: [u8; 2],
}

impl Planes {
    #[inline]
    pub fn of(cube: &Packed) -> Self {
        // The product gathers one bit of each byte in the top byte.
        let gather = |word: u64, bit: u32| {
            ((word >> bit & 0x0101_0101_0101_0101_u64).wrapping_mul(0x0102_0408_1020_4080) >> 56)
                as u16
        };
        let [low, high, corners, _] = cube.words();
        Self::new(|bit| gather(low, bit) | gather(high, bit) << 8, |bit| gather(corners, bit))
    }

    /// `edges` and `corners` give the places whose byte has a certain bit.
    #[inline(always)]
    pub(super) fn new(edges: impl Fn(u32) -> u16, corners: impl Fn(u32) -> u16) -> Self {
        let (slice, odd) = (edges(3) & 0xfff, edges(0));
        Self {
            flipped: edges(4),
            diagonals: [slice & !odd, slice & odd],
            down: corners(2) as u8,
            twisted: [corners(4) as u8, corners(5) as u8],
        }
    }
}

/// The rotation that stands an axis upright, where U-D is.
pub fn upright(axis: usize) -> Symmetry {
    Symmetry::AXES[(3 - axis) % 3]
}

/// The turns and rotations, packed.
#[derive(Debug)]
pub struct Motions {
    pub turns: [Pair; Turn::COUNT],
    /// For each axis the rotation that stands it upright, and its inverse.
    pub(super) rotations: [Pair; 3],
    /// By axis and turn: the rotation's inverse, and then the turn's.
    undone: [[Packed; Turn::COUNT]; 3],
    /// The rotations by lanes: `[rotation or inverse][edges or corners][axis]`.
    #[cfg(target_arch = "x86_64")]
    pub(super) lanes: [[[[u8; 16]; 4]; 2]; 2],
}

impl Motions {
    pub fn new() -> Self {
        let rotations: [Pair; 3] = array::from_fn(|axis| pair(&upright(axis).rotation()));
        let turns = array::from_fn(|turn| pair(Cubies::of_turn(Turn::from_index(turn))));
        Self {
            undone: rotations.map(|[_, back]| turns.map(|[_, undone]| back.then(&undone))),
            turns,
            rotations,
            #[cfg(target_arch = "x86_64")]
            lanes: [0, 1].map(|side| {
                [0, 1].map(|kind| {
                    [0, 1, 2, 0].map(|axis| rotations[axis][side].0.as_chunks().0[kind])
                })
            }),
        }
    }

    /// Half of the rotation that stands an axis upright, for [`Self::undo`].
    #[inline(always)]
    pub fn onto(&self, kernel: impl Kernel, inverse: Packed, axis: usize) -> Packed {
        kernel.then(inverse, self.rotations[axis][0])
    }

    /// The inverse of a cube after a turn, with the axis upright.
    #[inline(always)]
    pub fn undo(&self, kernel: impl Kernel, turn: usize, onto: Packed, axis: usize) -> Packed {
        kernel.then(self.undone[axis][turn], onto)
    }
}

/// A set of instructions. Holding a value is the proof that the processor has them.
pub trait Kernel: Copy + Send + Sync {
    /// Runs `work` with the instructions enabled in all that is inlined into it.
    fn enable<T>(self, work: impl FnOnce() -> T) -> T;

    /// The effect of `first` followed by that of `next`.
    fn then(self, first: Packed, next: Packed) -> Packed;

    /// The cube after a turn, and its inverse.
    #[inline(always)]
    fn turn(self, cube: &Pair, turn: &Pair) -> Pair {
        [self.then(cube[0], turn[0]), self.then(turn[1], cube[1])]
    }

    /// The set of the places whose number is above a bound.
    #[inline(always)]
    fn above(self, numbers: &[i8; 32], bound: i8) -> u32 {
        numbers.iter().rev().fold(0, |set, &number| set << 1 | u32::from(number > bound))
    }

    /// The planes of the cube as it stands.
    fn upright_planes(self, cube: Packed) -> Planes;

    /// The planes of the cube with each axis upright.
    fn planes(self, cube: &Packed, motions: &Motions) -> [Planes; 3];
}

/// For any processor.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn then(self, first: Packed, next: Packed) -> Packed {
        first.then(&next)
    }

    #[inline(always)]
    fn upright_planes(self, cube: Packed) -> Planes {
        Planes::of(&cube)
    }

    #[inline(always)]
    fn planes(self, cube: &Packed, motions: &Motions) -> [Planes; 3] {
        let rotated = |[there, back]: &Pair| Planes::of(&back.then(cube).then(there));
        [Planes::of(cube), rotated(&motions.rotations[1]), rotated(&motions.rotations[2])]
    }
}
