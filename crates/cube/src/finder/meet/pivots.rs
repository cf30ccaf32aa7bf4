//! The few pieces by whose places at the middle of a word the halves are dealt into buckets.

use super::letters::Letters;
use super::look::{CORNERS, View};
use crate::model::lane::PIECE;
use crate::model::packed::Packed;

pub(super) const MAX_PIVOTS: usize = 4;
const NOWHERE: u8 = u8::MAX;

/// A piece like no other. Where it lies is a byte as in a packed cube, with a place for the piece.
#[derive(Clone)]
pub(super) struct Pivot {
    /// Where its kind begins in a packed cube, and its class there.
    lane: usize,
    class: u8,
    /// All the ways in which it can lie, and the number of each.
    pub(super) orbit: Vec<u8>,
    numbers: [u8; 64],
}

/// For one pivot and one way to lie: the byte of an effect that tells where the piece came from,
/// and what each value of that byte adds to the number of a bucket.
pub(super) struct Origin {
    slot: usize,
    adds: [u32; 64],
}

fn circle(lane: usize) -> u8 {
    if lane == CORNERS { 0x30 } else { 0x20 }
}

/// Where a piece lay before an effect that left it so, given the effect's byte for that place.
fn before(lane: usize, lies: u8, byte: u8) -> u8 {
    let turned = ((lies & !PIECE) + 2 * circle(lane) - (byte & !PIECE)) % circle(lane);
    byte & PIECE | turned
}

/// The pieces that fill buckets most evenly: those that many moves turn, and not the same moves.
pub(super) fn choose(alphabet: &Letters, view: &View) -> Vec<Pivot> {
    let (letters, solved) = (&alphabet.forward.letters, &view.solved.0);
    let movers = |slot: usize| {
        (0..letters.len()).filter(move |&at| letters[at].effect.0[slot] != Packed::SOLVED.0[slot])
    };
    let mut open: Vec<usize> = view.unique().filter(|&it| movers(it).count() > 0).collect();
    let (mut pivots, mut worth) = (Vec::new(), vec![64_u32; letters.len()]);
    while pivots.len() < MAX_PIVOTS
        && let Some(&slot) =
            open.iter().max_by_key(|&&it| movers(it).map(|at| worth[at]).sum::<u32>())
    {
        open.retain(|&other| other != slot);
        movers(slot).for_each(|at| worth[at] /= 2);
        let (lane, home) = (slot / CORNERS * CORNERS, slot as u8 & PIECE | solved[slot] & !PIECE);
        let (mut orbit, mut numbers, mut next) = (vec![home], [NOWHERE; 64], 0);
        while let Some(&lies) = orbit.get(next) {
            numbers[usize::from(lies)] = next as u8;
            for letter in letters {
                let from = before(lane, lies, letter.effect.0[lane + usize::from(lies & PIECE)]);
                orbit.extend((!orbit.contains(&from)).then_some(from));
            }
            next += 1;
        }
        pivots.push(Pivot { lane, class: solved[slot] & PIECE, orbit, numbers });
    }
    pivots
}

pub(super) fn buckets(pivots: &[Pivot]) -> usize {
    pivots.iter().map(|pivot| pivot.orbit.len()).product()
}

/// The bucket of a look, unless no moves can bring its pivots home.
pub(super) fn bucket(pivots: &[Pivot], look: &Packed) -> Option<usize> {
    pivots.iter().rev().try_fold(0, |bucket, pivot| {
        let pieces = &look.0[pivot.lane..];
        let place = pieces.iter().position(|&byte| byte & 0xcf == pivot.class)?;
        let number = pivot.numbers[place | usize::from(pieces[place] & !PIECE)];
        (number != NOWHERE).then(|| bucket * pivot.orbit.len() + usize::from(number))
    })
}

/// How to tell from which bucket an effect leads into this one. It is `None` if two pivots would
/// share a place.
pub(super) fn origins(pivots: &[Pivot], mut bucket: usize) -> Option<Vec<Origin>> {
    let (mut origins, mut scale) = (Vec::<Origin>::new(), 1);
    for Pivot { lane, orbit, numbers, .. } in pivots {
        let lies = orbit[bucket % orbit.len()];
        let slot = lane + usize::from(lies & PIECE);
        origins.iter().all(|other| other.slot != slot).then_some(())?;
        let adds = |byte| scale * u32::from(numbers[usize::from(before(*lane, lies, byte as u8))]);
        origins.push(Origin { slot, adds: std::array::from_fn(adds) });
        (bucket, scale) = (bucket / orbit.len(), scale * orbit.len() as u32);
    }
    Some(origins)
}

#[inline(always)]
pub(super) fn origin(origins: &[Origin], effect: &Packed) -> usize {
    origins.iter().map(|it| it.adds[usize::from(effect.0[it.slot % 32] & 63)]).sum::<u32>() as usize
}
