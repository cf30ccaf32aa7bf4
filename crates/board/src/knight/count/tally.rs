//! Chains with their numbers of ways, and the adding up of those that are equal.

use num_bigint::BigUint;

use super::chains::Chains;

/// The states of one key. A state's ways take `limbs` words, the lowest first.
#[derive(Clone, Copy)]
pub(super) struct Group<'a, C> {
    pub(super) chains: &'a [C],
    pub(super) ways: &'a [u64],
    pub(super) limbs: usize,
}

impl<'a, C: Chains> Group<'a, C> {
    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = (C, &'a [u64])> {
        self.chains.iter().copied().zip(self.ways.chunks_exact(self.limbs))
    }
}

pub(super) fn number(limbs: &[u64]) -> BigUint {
    BigUint::new(limbs.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect())
}

/// Groups, one after another, of which the last is being added up.
#[derive(Default)]
pub(super) struct Tally<C> {
    pub(super) chains: Vec<C>,
    pub(super) ways: Vec<u64>,
    limbs: usize,
    /// Open addressing: a row plus 1. What is at most `first` is of an earlier group, and so vacant.
    index: Vec<u32>,
    first: usize,
    /// How much of the index has been used, and how far a hash is shifted for the last group.
    used: usize,
    shift: u32,
}

impl<C: Chains> Tally<C> {
    pub(super) fn clear(&mut self, limbs: usize) {
        self.chains.clear();
        self.ways.clear();
        self.index[..self.used].fill(0);
        (self.limbs, self.first, self.used) = (limbs, 0, 0);
    }

    /// Begins a group, to which at most `most` states will be added.
    #[inline]
    pub(super) fn begin(&mut self, most: usize) {
        let size = (3 * most + 2).next_power_of_two();
        if self.index.len() < size {
            self.index.resize(size, 0);
        }
        (self.first, self.used) = (self.chains.len(), self.used.max(size));
        self.shift = 64 - size.ilog2();
    }

    /// Adds each state of `group` as it is after `links`, unless they close a loop.
    #[inline]
    pub(super) fn add(&mut self, group: Group<'_, C>, links: &[[u32; 2]]) {
        let every = |chains: C| links.iter().try_fold(chains, |chains, &link| chains.linked(link));
        match *links {
            _ if self.limbs > 1 => self.add_long(group, every),
            [link] => self.add_short(group, |chains| chains.linked(link)),
            _ => self.add_short(group, every),
        }
    }

    #[inline(always)]
    fn add_short(&mut self, group: Group<'_, C>, change: impl Fn(C) -> Option<C>) {
        for (&chains, &ways) in group.chains.iter().zip(group.ways) {
            let Some(chains) = change(chains) else { continue };
            match self.row(chains) {
                Some(row) => self.ways[row] += ways,
                None => self.ways.push(ways),
            }
        }
    }

    fn add_long(&mut self, group: Group<'_, C>, change: impl Fn(C) -> Option<C>) {
        for (chains, ways) in group.iter() {
            let Some(chains) = change(chains) else { continue };
            let Some(row) = self.row(chains) else {
                self.ways.extend_from_slice(ways);
                self.ways.resize(self.chains.len() * self.limbs, 0);
                continue;
            };
            let (low, high) = self.ways[row * self.limbs..][..self.limbs].split_at_mut(ways.len());
            let mut carry = false;
            for (limb, &more) in low.iter_mut().zip(ways) {
                (*limb, carry) = limb.carrying_add(more, carry);
            }
            match high.first_mut() {
                Some(limb) => *limb += u64::from(carry),
                None => assert!(!carry, "the limbs hold every sum"),
            }
        }
    }

    /// The row that has these chains. If there is none, they get one, which waits for its ways.
    #[inline(always)]
    fn row(&mut self, chains: C) -> Option<usize> {
        let mut at = (chains.hash() >> self.shift) as usize;
        loop {
            let entry = self.index[at] as usize;
            if entry <= self.first {
                self.chains.push(chains);
                self.index[at] = self.chains.len() as u32;
                return None;
            }
            if self.chains[entry - 1] == chains {
                return Some(entry - 1);
            }
            at = (at + 1) & (u64::MAX >> self.shift) as usize;
        }
    }

    /// The last group.
    pub(super) fn group(&self) -> Group<'_, C> {
        let Self { first, limbs, .. } = *self;
        Group { chains: &self.chains[first..], ways: &self.ways[first * limbs..], limbs }
    }
}
