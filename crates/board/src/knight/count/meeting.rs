//! Where the halves meet: a tour is a state of each whose degrees add up to two, and whose chains
//! make one loop.

use num_bigint::BigUint;

use super::chains::Chains;
use super::degrees::{Choice, Key, ends};
use super::effort::{Done, Effort};
use super::layer::{Layer, gather};
use super::loops::Loops;
use super::plan::Plan;
use super::tally::{Group, Tally, number};

/// The keys of one task.
const TASK: usize = 256;

pub(super) struct Meeting<'a, C> {
    pub(super) plan: &'a Plan,
    /// Each half's last stored layer, and the choices that take it here.
    pub(super) layers: [&'a Layer<C>; 2],
    pub(super) choices: &'a [Vec<Choice>; 2],
}

/// The states of both halves for one key, in the first half's slots.
#[derive(Default)]
pub(super) struct Pair<C> {
    tallies: [Tally<C>; 2],
    loops: Loops<C>,
    ends: u32,
}

impl<C: Chains> Meeting<'_, C> {
    /// Each key that is the least of its images, with their tours, if they have any.
    pub(super) fn tours(&self, effort: &Effort<'_>) -> Done<Vec<(Key, BigUint)>> {
        let sweep = &self.plan.sweeps[0];
        let keys = self.layers[0].keys_after(&sweep.steps[sweep.stored..], effort)?;
        let _held = effort.hold(keys.len() as u64 * (8 + 64 / self.plan.mirrors.len() as u64))?;
        let tasks = keys.len().div_ceil(TASK);
        let task = |pair: &mut Pair<C>, task: usize| {
            // Neighbouring keys take alike long, so in this order the time left can be told.
            let first = (task as u64 * u64::from(i32::MAX as u32) % tasks as u64) as usize * TASK;
            let tours = |&key: &Key| {
                let orbit = Some(self.plan.orbit(key)).filter(|&orbit| orbit > 0)?;
                let tours = self.load(key, pair).then(|| pair.tours())?;
                (tours != BigUint::ZERO).then(|| (key, tours * orbit))
            };
            Ok(keys[first..].iter().take(TASK).filter_map(tours).collect::<Vec<_>>())
        };
        Ok(effort.tasks(tasks, task)?.into_iter().flatten().collect())
    }

    /// Gathers the states for a key of the first half, unless one half has none.
    pub(super) fn load(&self, key: Key, pair: &mut Pair<C>) -> bool {
        let keys = [key, self.plan.partner.of(key)];
        let sources = |side: usize| -> Vec<_> {
            self.layers[side].sources(&self.choices[side], keys[side]).collect()
        };
        let second = sources(1);
        if second.is_empty() {
            return false;
        }
        for (side, sources) in [sources(0), second].iter().enumerate() {
            pair.tallies[side].clear(self.layers[side].limbs_after(&self.choices[side]));
            gather(sources, &mut pair.tallies[side]);
        }
        let theirs = ends(keys[1]);
        for chains in &mut pair.tallies[1].chains {
            *chains = chains.moved(theirs, &self.plan.back);
        }
        pair.ends = ends(key);
        true
    }
}

impl<C: Chains> Pair<C> {
    pub(super) fn groups(&self) -> [Group<'_, C>; 2] {
        self.tallies.each_ref().map(Tally::group)
    }

    fn tours(&mut self) -> BigUint {
        let [ours, theirs] = self.tallies.each_ref().map(Tally::group);
        if ours.limbs > 1 || theirs.limbs > 1 {
            return self.tours_of_each().into_iter().sum();
        }
        let partners = self.loops.partners(ours.chains, theirs, self.ends);
        let tours = |(&ways, partners)| u128::from(ways) * u128::from(partners);
        ours.ways.iter().zip(partners).map(tours).sum::<u128>().into()
    }

    /// The tours through each state of the first half.
    pub(super) fn tours_of_each(&mut self) -> Vec<BigUint> {
        let [ours, theirs] = self.tallies.each_ref().map(Tally::group);
        let mut sums = vec![BigUint::ZERO; ours.chains.len()];
        // Half a limb at a time leaves room for the sums.
        for digit in (0..2 * theirs.limbs).rev() {
            let half =
                |(_, ways): (C, &[u64])| u64::from((ways[digit / 2] >> (digit % 2 * 32)) as u32);
            let ways: Vec<u64> = theirs.iter().map(half).collect();
            let digits = Group { ways: &ways, limbs: 1, ..theirs };
            for (sum, more) in
                sums.iter_mut().zip(self.loops.partners(ours.chains, digits, self.ends))
            {
                *sum <<= 32_u8;
                *sum += more;
            }
        }
        sums.into_iter().zip(ours.iter()).map(|(sum, (_, ways))| sum * number(ways)).collect()
    }

    /// Whether each state of the second half makes one loop with these chains of the first.
    pub(super) fn partners_of(&mut self, chains: C) -> Vec<bool> {
        let ours = Group { chains: &[chains], ways: &[1], limbs: 1 };
        let partners = self.loops.partners(&self.tallies[1].chains, ours, self.ends);
        partners.into_iter().map(|ways| ways > 0).collect()
    }
}
