//! Which chains of one half make a single loop with which of the other.
//!
//! Trying every pair would take a million million tries on the chessboard. Instead, all of *ours*
//! that have a chain in common take it together: it becomes an edge of *theirs*, which then have
//! two ends fewer, and many of which become equal.

use std::sync::OnceLock;

use super::chains::Chains;
use super::tally::{Group, Tally};

/// The most ends whose pairings are kept in arrays, with room for every one.
const DENSE: usize = 12;

/// The number of ways to pair these ends.
pub(super) fn pairings(ends: u32) -> u64 {
    (1..u64::from(ends)).step_by(2).product()
}

/// Room to work in.
#[derive(Default)]
pub(super) struct Loops<C> {
    tallies: Vec<Tally<C>>,
    arrays: [Vec<u64>; 2],
}

impl<C: Chains> Loops<C> {
    /// For each of `ours`, the ways of `theirs` that make one loop with it. Those take one limb,
    /// and so does their sum.
    pub(super) fn partners(&mut self, ours: &[C], theirs: Group<'_, C>, ends: u32) -> Vec<u64> {
        if C::IS_BLIND {
            return vec![theirs.ways.iter().sum(); ours.len()];
        }
        let mut sums = vec![0; ours.len()];
        if ends != 0 {
            let mut ours: Vec<(C, usize)> = ours.iter().copied().zip(0..).collect();
            self.weigh(&mut ours, theirs, ends, &mut sums);
        }
        sums
    }

    fn weigh(
        &mut self,
        ours: &mut [(C, usize)],
        theirs: Group<'_, C>,
        ends: u32,
        sums: &mut [u64],
    ) {
        let (count, first) = (ends.count_ones(), ends.trailing_zeros());
        let pairs = ours.len() as u64 * theirs.chains.len() as u64;
        if count as usize <= DENSE && pairs > 4 && 2 * pairs > pairings(count) * u64::from(count) {
            return self.dense(ours, theirs, ends, sums);
        }
        if ours.len().min(theirs.chains.len()) <= 2 {
            for &mut (ours, at) in ours {
                let ways = |(&theirs, &ways)| {
                    if is_one_loop(ours, theirs, first, count) { ways } else { 0 }
                };
                sums[at] = theirs.chains.iter().zip(theirs.ways).map(ways).sum();
            }
            return;
        }
        ours.sort_unstable_by_key(|(chains, _)| chains.far(first));
        let mut tally = self.tallies.pop().unwrap_or_default();
        for ours in ours.chunk_by_mut(|one, other| one.0.far(first) == other.0.far(first)) {
            let last = ours[0].0.far(first);
            tally.clear(1);
            tally.begin(theirs.chains.len());
            tally.add(theirs, &[[first, last]]);
            self.weigh(ours, tally.group(), ends ^ 1 << first ^ 1 << last, sums);
        }
        self.tallies.push(tally);
    }

    /// The same for every pairing at once. The array has a row for each pairing of theirs that is
    /// left, and a column for each choice of our chains so far, until there is only one row.
    fn dense(&mut self, ours: &[(C, usize)], theirs: Group<'_, C>, ends: u32, sums: &mut [u64]) {
        let count = ends.count_ones() as usize;
        let [mut old, mut new] = self.arrays.each_mut();
        let size = pairings(count as u32) as usize;
        old.clear();
        old.resize(size, 0);
        new.resize(size, 0);
        for (&chains, &ways) in theirs.chains.iter().zip(theirs.ways) {
            old[rank(chains, ends)] = ways;
        }
        let mut columns = 1;
        for left in (4..=count).rev().step_by(2) {
            let take = [take::<2>, take::<4>, take::<6>, take::<8>, take::<10>][left / 2 - 2];
            take(old, new, columns);
            (old, new, columns) = (new, old, columns * (left - 1));
        }
        for &(chains, at) in ours {
            sums[at] = old[rank(chains, ends)];
        }
    }
}

#[inline]
fn is_one_loop<C: Chains>(ours: C, theirs: C, first: u32, ends: u32) -> bool {
    let (mut at, mut is_early) = (first, false);
    for _ in 1..ends / 2 {
        at = theirs.far(ours.far(at));
        is_early |= at == first;
    }
    !is_early
}

/// The place of a pairing among all those of its ends. Each digit, from the lowest, tells which of
/// the ends that are left is paired with the first of them.
#[inline]
fn rank<C: Chains>(chains: C, mut ends: u32) -> usize {
    let (mut rank, mut unit, mut left) = (0, 1, ends.count_ones());
    while left > 2 {
        let other = 1 << chains.far(ends.trailing_zeros());
        ends &= ends - 1;
        rank += unit * (ends & (other - 1)).count_ones();
        (ends, unit, left) = (ends ^ other, unit * (left - 1), left - 2);
    }
    rank as usize
}

/// Takes each chain from our first end in turn, which leaves `LEFT` ends.
fn take<const LEFT: usize>(old: &[u64], new: &mut [u64], columns: usize) {
    static SOURCES: [OnceLock<Vec<u16>>; DENSE / 2] = [const { OnceLock::new() }; DENSE / 2];
    let sources = SOURCES[LEFT / 2].get_or_init(|| sources(LEFT as u32 + 2)).as_chunks::<LEFT>().0;
    if columns == 1 {
        for (new, rows) in new.iter_mut().zip(sources) {
            *new = rows.iter().map(|&row| old[usize::from(row)]).sum();
        }
        return;
    }
    for (new, rows) in new.chunks_exact_mut(columns).zip(sources) {
        let rows: [&[u64]; LEFT] =
            std::array::from_fn(|at| &old[usize::from(rows[at]) * columns..][..columns]);
        for (column, new) in new.iter_mut().enumerate() {
            *new = rows.iter().fold(0, |sum, row| row[column].wrapping_add(sum));
        }
    }
}

/// For each pairing of two ends fewer, and each edge from the first end: the ranks of the
/// pairings that the edge makes into it, of which there are always `count - 2`.
fn sources(count: u32) -> Vec<u16> {
    let all = (1 << count) - 1;
    let mut pairings = vec![(0_u64, all)];
    for _ in 0..count / 2 {
        let longer = |(chains, left): (u64, u32)| {
            let first = left.trailing_zeros();
            let others = (first + 1..count).filter(move |other| left >> other & 1 == 1);
            others.map(move |other| (chains.toggled(first, other), left ^ 1 << first ^ 1 << other))
        };
        pairings = pairings.into_iter().flat_map(longer).collect();
    }
    let mut sources = Vec::new();
    for (chains, _) in pairings {
        let source = rank(chains, all) as u16;
        sources.extend((1..count).filter_map(|other| {
            let row = rank(chains.linked([0, other])?, all ^ 1 ^ 1 << other) as u32;
            Some((row * (count - 1) + other - 1, source))
        }));
    }
    sources.sort_unstable();
    sources.into_iter().map(|(_, source)| source).collect()
}
