//! The key of a cube's coset of ⟨U, D, R2, L2, F2, B2⟩, read straight from its packed bytes.
//! Cosets that a symmetry about the U-D axis carries to each other share a key.

use std::array;

use bytemuck::{cast_slice, cast_slice_mut};

use crate::group::bits::members;
use crate::model::cubies::Cubies;
use crate::model::packed::Packed;
use crate::model::symmetry::Symmetry;

const SYMMETRIES: usize = Symmetry::UPRIGHT;
/// Two bits for each of seven corners, and a bit for each of eleven edges.
const TWISTS: usize = 1 << 14;
const EDGES: usize = 1 << 11;
/// The keys of one class of twists: the middle layer's places, and the flips.
const STRIDE: u32 = 495 << 11;
/// Every key is less than this.
pub(super) const KEYS: usize = 168 * STRIDE as usize;

#[derive(Clone, Copy)]
pub(super) struct Keys<'a> {
    /// The class, and the set of symmetries that lead to its chosen twists.
    twists: &'a [[u16; 2]],
    flips: &'a [[u16; SYMMETRIES]],
    middles: &'a [[u32; SYMMETRIES]],
}

/// The corners' twists, the edges' flips, and the places of the middle layer's edges.
#[inline(always)]
fn read(cube: &Packed) -> [usize; 3] {
    let [low, high, corners, _] = cube.words();
    // A product gathers the lowest bits of eight bytes, or the lowest nibbles of four words.
    let bits = |word: u64| (word & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let edges = |bit: u32| (bits(low >> bit) | bits(high >> bit) << 8) as usize % EDGES;
    let twists = corners >> 4 & 0x0303_0303_0303_0303;
    let nibbles = (twists | twists >> 6) & 0x000f_000f_000f_000f;
    [(nibbles.wrapping_mul(0x0001_0010_0100_1000) >> 48) as usize % TWISTS, edges(4), edges(3)]
}

impl<'a> Keys<'a> {
    pub(super) const BYTES: usize = 4 * TWISTS + (2 + 4) * SYMMETRIES * EDGES;

    pub(super) fn new(bytes: &'a [u8]) -> Self {
        let (twists, rest) = bytes.split_at(4 * TWISTS);
        let (flips, middles) = rest.split_at(2 * SYMMETRIES * EDGES);
        Self { twists: cast_slice(twists), flips: cast_slice(flips), middles: cast_slice(middles) }
    }

    /// Fills zeroed bytes.
    pub(super) fn build(bytes: &mut [u8]) {
        let (twists, rest) = bytes.split_at_mut(4 * TWISTS);
        let (flips, middles) = rest.split_at_mut(2 * SYMMETRIES * EDGES);
        // The first image is the cube itself.
        let images = |cube: Cubies| -> [[usize; 3]; SYMMETRIES] {
            array::from_fn(|by| read(&Packed::new(&Symmetry::from_index(by).conjugate(&cube))))
        };

        let mut chosen = Vec::new();
        for number in 0..3_usize.pow(7) {
            let mut twisted: [u8; 8] =
                array::from_fn(|at| (number / 3_usize.pow(at as u32) % 3) as u8);
            twisted[7] = (3 - twisted.iter().sum::<u8>() % 3) % 3;
            let images = images(Cubies { twists: twisted, ..Cubies::SOLVED }).map(|it| it[0]);
            // The numbers rise, so the least of a class comes first.
            let least = images.into_iter().fold(usize::MAX, usize::min);
            chosen.extend((least == images[0]).then_some(least));
            let class = chosen.partition_point(|&other| other < least) as u16;
            let leading = (0..SYMMETRIES).filter(|&by| images[by] == least).map(|by| 1 << by).sum();
            cast_slice_mut::<_, [u16; 2]>(twists)[images[0]] = [class, leading];
        }

        let layers: Vec<usize> = (0..EDGES).filter(|it| matches!(it.count_ones(), 3 | 4)).collect();
        for bits in 0..EDGES {
            let mut marked: [u8; 12] = array::from_fn(|at| (bits >> at & 1) as u8);
            marked[11] = bits.count_ones() as u8 % 2;
            cast_slice_mut::<_, [u16; SYMMETRIES]>(flips)[bits] =
                images(Cubies { flips: marked, ..Cubies::SOLVED }).map(|it| it[1] as u16);
            if layers.binary_search(&bits).is_ok() {
                let mut pieces = [0..8, 8..12];
                let edges = marked.map(|kind| pieces[usize::from(kind)].next().unwrap_or_default());
                // A quarter rotation about U-D flips the edges that are in the wrong kind of layer.
                let part = |[_, flips, layer]: [usize; 3]| {
                    (layers.partition_point(|&other| other < layer) << 11 | flips) as u32
                };
                cast_slice_mut::<_, [u32; SYMMETRIES]>(middles)[bits] =
                    images(Cubies { edges, ..Cubies::SOLVED }).map(part);
            }
        }
    }

    /// A cube's key, and the symmetry that leads to it.
    #[inline(always)]
    pub(super) fn of(&self, cube: &Packed) -> (u32, u8) {
        let parts = read(cube);
        let symmetry = self.twists[parts[0]][1].trailing_zeros() as usize % SYMMETRIES;
        (self.by(parts, symmetry), symmetry as u8)
    }

    /// Every key that an image of the cube may have. There are several if its twists are symmetric.
    pub(super) fn all(&self, cube: &Packed) -> impl Iterator<Item = u32> {
        let parts = read(cube);
        members(self.twists[parts[0]][1]).map(move |symmetry| self.by(parts, symmetry))
    }

    #[inline(always)]
    fn by(&self, [twists, flips, middle]: [usize; 3], symmetry: usize) -> u32 {
        let edges = u32::from(self.flips[flips][symmetry]) ^ self.middles[middle][symmetry];
        u32::from(self.twists[twists][0]) * STRIDE + edges
    }
}

/// A key for a cube of that subgroup itself. Others may have it too.
#[inline(always)]
pub(super) fn digest(cube: &Packed) -> u32 {
    let [low, high, corners, _] = cube.words();
    let mixed = |word: u64, factor: u64| (word ^ word >> 28).wrapping_mul(factor);
    let sum = mixed(low, 0x9e37_79b9_7f4a_7c15)
        ^ mixed(high, 0xbf58_476d_1ce4_e5b9)
        ^ mixed(corners, 0x94d0_49bb_1331_11eb);
    (sum >> 35) as u32
}
