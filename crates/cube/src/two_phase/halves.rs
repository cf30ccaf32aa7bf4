//! A proof that a cube has no short solution, from the two halves of one. It serves the cubes that
//! start at the first phase's goal on every axis, where the pruning tables rule out next to nothing.

use super::steps::{EFFECTS, Moves, Steps};
use crate::group::bits::members;
use crate::model::packed::Packed;

/// Whether it is certain that every solution costs more than `cost`.
pub(super) fn is_beyond(moves: &Moves, cube: &Packed, cost: u8) -> bool {
    // The halves overlap, since a dear step may straddle the middle. So a solution that costs a
    // little more forgoes the proof too.
    let dearest = members(moves.phases[0]).map(|step| moves.costs[step]).max().unwrap_or(1);
    let near = (cost + dearest - 1) / 2;
    let far = cost + dearest - 1 - near;
    let count = moves.sequences(0).nth(near.into()).unwrap_or(0) as usize;
    // Fingerprints of the positions near solved. A false match only forgoes the proof.
    let mut seen = vec![0; (2 * count).next_power_of_two()];
    any_within(moves, &Packed::SOLVED, near, moves.phases[0], &mut |position| {
        let (slot, print) = place(&seen, position);
        seen[slot] = print;
        false
    });
    !any_within(moves, cube, far, moves.phases[0], &mut |position| {
        seen[place(&seen, position).0] != 0
    })
}

/// The slot that holds a position's fingerprint or is free for it, and that fingerprint.
fn place(seen: &[u32], position: &Packed) -> (usize, u32) {
    let mix = |hash: u64, word: u64| (hash ^ hash >> 32 ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let hash = mix(position.words()[..3].iter().copied().fold(0, mix), 0);
    let (mut slot, print) = ((hash >> 40) as usize & (seen.len() - 1), (hash >> 8) as u32 | 1);
    while seen[slot] != 0 && seen[slot] != print {
        slot = (slot + 1) & (seen.len() - 1);
    }
    (slot, print)
}

fn any_within(
    moves: &Moves,
    from: &Packed,
    left: u8,
    next: Steps,
    is_it: &mut impl FnMut(&Packed) -> bool,
) -> bool {
    is_it(from)
        || (left >= moves.unit
            && members(next).filter(|&step| moves.costs[step] <= left).any(|step| {
                let (child, left) = (from.then(&EFFECTS[step]), left - moves.costs[step]);
                any_within(moves, &child, left, moves.followers[step], is_it)
            }))
}
