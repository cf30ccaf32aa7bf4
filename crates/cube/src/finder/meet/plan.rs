//! Where to cut the words of one length, and what the join of their halves will cost.

use super::half::STRING_BYTES;
use super::letters::{Direction, Letters};
use super::pivots::{self, Pivot};

/// The halves of the smaller side in a bucket, so that its filter stays in a core's own cache.
const IN_A_BUCKET: f64 = 40_000.0;
/// Longer lists do not stay in that cache either.
const CACHED_STRINGS: f64 = 30_000.0;
/// A join of more halves is dealt into buckets for the threads' sake.
const SHARED_FROM: f64 = 1e6;
/// In the time of one half: a string of a list, a look at an inner string for one bucket, and all else.
const STRING: f64 = 20.0;
const SPAN: f64 = 3.0;
const SETUP: f64 = 1500.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    /// Of the first half and of the second: the lengths of the outer and the inner strings.
    pub(super) lengths: [[usize; 2]; 2],
    pub(super) pivots: usize,
    /// In the time of one half.
    pub(super) price: f64,
    pub(super) bytes: u64,
}

/// The plan for words of at least two letters, if its lists fit.
pub(super) fn plan(
    alphabet: &Letters,
    pivots: &[Pivot],
    symmetries: u32,
    length: usize,
    bytes: u64,
) -> Option<Plan> {
    let sides = [(&alphabet.forward, f64::from(symmetries)), (&alphabet.backward, 1.0)];
    // Symmetry is used on whole runs of moves, so it takes a few letters to tell.
    let count = |(direction, share): (&Direction, f64), length: usize| {
        direction.count(length) / share.min(direction.count(length.saturating_sub(1)).sqrt())
    };
    let halves = |first: usize| [count(sides[0], first), count(sides[1], length - first)];
    // The smaller side is made twice.
    let work = |first: usize| {
        let [one, other] = halves(first);
        one + other + 1.5 * one.min(other)
    };
    let first = ((length / 2).max(1)..length)
        .take(8)
        .min_by(|&one, &other| work(one).total_cmp(&work(other)))?;
    let smaller = halves(first)[0].min(halves(first)[1]);
    let most = (bytes as f64 / 2.0 / (STRING_BYTES + length as f64 / 2.0)).min(1e9);
    let with = |taken: usize| {
        let buckets = pivots::buckets(&pivots[..taken]) as f64;
        let (mut lengths, mut price, mut bytes) = ([[0; 2]; 2], SETUP + work(first), 0.0);
        for (at, length) in [first, length - first].into_iter().enumerate() {
            let side @ (direction, _) = sides[at];
            let strings =
                |outer: usize| [count(side, outer), direction.count(length - outer) * 1.5];
            let cost = |outer: usize| {
                let [outer, inner] = strings(outer);
                let far = count(side, length) * 0.3 * (outer / CACHED_STRINGS).ln().max(0.0);
                STRING * (outer + inner) + SPAN * inner * buckets + far
            };
            // The first half's outer strings must be long enough for the symmetries.
            let least = if at == 0 && symmetries > 1 { (length / 2).min(3) } else { 0 };
            let fitting =
                (least..length).filter(|&outer| strings(outer).iter().sum::<f64>() <= most);
            let outer = fitting.min_by(|&one, &other| cost(one).total_cmp(&cost(other)))?;
            lengths[at] = [outer, length - outer];
            let groups = buckets * direction.followers.len() as f64;
            price += cost(outer) + groups;
            bytes +=
                strings(outer).iter().sum::<f64>() * (STRING_BYTES + length as f64) + 4.0 * groups;
        }
        // A filter outside the cache is slower by about its logarithm.
        price += work(first) * (smaller / buckets / IN_A_BUCKET).ln().max(0.0);
        Some(Plan { lengths, pivots: taken, price, bytes: bytes as u64 })
    };
    let least = usize::from(work(first) >= SHARED_FROM).min(pivots.len());
    let most = if work(first) < IN_A_BUCKET { 0 } else { pivots.len() };
    let plans = (least..=most).filter_map(with).filter(|plan| plan.bytes <= bytes);
    plans.min_by(|one, other| one.price.total_cmp(&other.price))
}
