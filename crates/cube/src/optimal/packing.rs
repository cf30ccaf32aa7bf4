//! Packs the pruning values of two or three cosets into the room of one.
//!
//! The cosets that differ only in the last detail of the middle layer are the *parts* of a cell. In
//! most cells all of them are beyond the table's top, so a block of 64 cells has a bit for each,
//! and a code for each of the few that are nearer. A code may understate values but never
//! overstates one, so the table's bounds stay true.

use std::array;
use std::sync::LazyLock;

use crate::group::bits::members;

pub(super) const CELLS: usize = 64;
/// Four blocks fill a cache line. Near cells come in clusters, so the blocks take its cells in turn.
pub(super) const LINE_CELLS: usize = 4 * CELLS;
/// For each block, the cells that have a code, and then the codes. Both are little-endian.
pub(super) type Line = [u8; LINE_CELLS / 4];

/// How far each part is below the greatest value. These are the commonest cases, and an earlier
/// code understates less than a later one.
const CODES: [[u8; 3]; 8] =
    [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [0, 1, 1], [1, 1, 1], [2, 2, 2], [3, 3, 3]];

/// The same with a byte for a code, and two bits of it for a part.
pub(super) const CODE_BYTES: u64 = {
    let (mut bytes, mut code) = ([0; 8], 0);
    while code < 8 {
        bytes[code] = CODES[code][0] | CODES[code][1] << 2 | CODES[code][2] << 4;
        code += 1;
    }
    u64::from_le_bytes(bytes)
};

/// A block has room for so many codes. Where more cells need one, they share.
pub(super) const SLOTS: usize = 21;

/// Where the code of a block's n-th near cell begins.
const SHIFTS: [u8; CELLS] = {
    let (mut shifts, mut rank) = ([0; CELLS], 0);
    while rank < CELLS {
        shifts[rank] = (rank % SLOTS * 3) as u8;
        rank += 1;
    }
    shifts
};

/// At least the nearness that was packed.
#[inline(always)]
pub(super) fn nearness(line: &Line, cell: usize, part: usize) -> u32 {
    let (block, cell) = (cell % 4, cell / 4);
    let [near, codes] = array::from_fn(|at| u64::from_le_bytes(line.as_chunks().0[2 * block + at]));
    let rank = (near & ((1 << cell) - 1)).count_ones() as usize;
    let code = codes >> SHIFTS[rank % CELLS] & 7;
    (CODE_BYTES >> (8 * code + 2 * part as u64) & (3 * (near >> cell & 1))) as u32
}

/// By a cell's nearnesses, two bits each, the same as that many ones, three bits each. So the
/// greater of two is their union.
static NEEDS: LazyLock<[u16; 64]> =
    LazyLock::new(|| array::from_fn(|cell| ones([0, 2, 4].map(|at| cell as u8 >> at & 3))));

/// The first code that covers each need.
static COVERS: LazyLock<[u8; 512]> = LazyLock::new(|| {
    array::from_fn(|need| {
        let covers = |&code| need as u16 & !ones(code) == 0;
        CODES.iter().position(covers).expect("the last covers all") as u8
    })
});

fn ones(nearness: [u8; 3]) -> u16 {
    nearness.iter().rev().fold(0, |ones, nearness| ones << 3 | ((1 << nearness) - 1))
}

/// Packs cells of a byte each, in which two bits are the nearness of a part.
pub(super) fn pack(cells: &[u8], lines: &mut [u8]) {
    let (needs, covers) = (&*NEEDS, &*COVERS);
    let lines: &mut [Line] = lines.as_chunks_mut().0;
    for (cells, line) in cells.as_chunks::<LINE_CELLS>().0.iter().zip(lines) {
        let mut nears = [0_u64; 4];
        for (eight, at) in cells.as_chunks().0.iter().zip((0..).step_by(2)) {
            let any = (u64::from_le_bytes(*eight) + 0x7f7f_7f7f_7f7f_7f7f) >> 7;
            for (block, near) in nears.iter_mut().enumerate() {
                let two = any >> (8 * block) & 0x1_0000_0001;
                *near |= ((two | two >> 31) & 3) << at;
            }
        }
        for (block, (bytes, near)) in line.as_chunks_mut().0.iter_mut().zip(nears).enumerate() {
            let mut slots = [0; SLOTS];
            for (cell, shift) in members(near).zip(SHIFTS) {
                slots[usize::from(shift / 3)] |= needs[usize::from(cells[4 * cell + block] % 64)];
            }
            let code = |need: u16| u64::from(covers[usize::from(need % 512)]);
            let codes = slots.iter().rev().fold(0, |codes, &need| codes << 3 | code(need));
            *bytes = (u128::from(codes) << 64 | u128::from(near)).to_le_bytes();
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::optimal::coordinate::FLIPS;

    /// For each of some cells, its parts' values before and after packing.
    fn packed(parts: usize, mut cell: impl FnMut(usize) -> [u8; 3]) -> Vec<[Vec<u8>; 2]> {
        let cells: Vec<[u8; 3]> = (0..FLIPS).map(&mut cell).collect();
        let byte =
            |cell: &[u8; 3]| cell[..parts].iter().rev().fold(0, |byte, it| byte << 2 | (3 - it));
        let mut lines = vec![0; FLIPS / 4];
        pack(&cells.iter().map(byte).collect::<Vec<_>>(), &mut lines);
        let read = |at: usize, part| {
            3 - nearness(&lines.as_chunks().0[at / LINE_CELLS], at % LINE_CELLS, part) as u8
        };
        let both =
            |at: usize| [cells[at][..parts].to_vec(), (0..parts).map(|p| read(at, p)).collect()];
        (0..FLIPS).map(both).collect()
    }

    #[test]
    fn no_height_is_overstated_and_far_cells_stay_far() {
        let mut random = gambol_base::random::seeded(Some(1));
        for (parts, share) in [(2, 0.1), (3, 0.05), (3, 0.2), (3, 0.6), (3, 1.0)] {
            let mut draw = || if random.random_bool(share) { random.random_range(0..3) } else { 3 };
            for [before, after] in packed(parts, |_| [draw(), draw(), draw()]) {
                assert!(after.iter().zip(&before).all(|(after, before)| after <= before));
                assert!(before.iter().any(|&value| value < 3) || after == before);
            }
        }
    }

    #[test]
    fn the_common_cases_are_exact_while_a_block_has_room() {
        let cell = |at: usize| match at / 4 % CELLS % 3 {
            1 => CODES[at / 3 % 8].map(|nearness| 3 - nearness),
            _ => [3; 3],
        };
        assert!(packed(3, cell).iter().all(|[before, after]| before == after));
    }
}
