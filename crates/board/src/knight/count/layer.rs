//! The states between two steps, each with the number of ways to reach it.
//!
//! States are grouped by their degrees. The degrees after a step tell, for each choice of edges,
//! the one group that it came from. So a new group is gathered from a few old ones, in a table that
//! stays in the processor's cache, and no two need each other.

use super::chains::{Chains, mix};
use super::degrees::{Choice, Key, Step, successors};
use super::effort::{Done, Effort, Held};
use super::tally::{Group, Tally};

/// The keys of one task.
const PART: usize = 256;
/// About what a key takes: itself, its end, and its share of the index.
pub(super) const KEY_BYTES: u64 = 24;
/// And while those after it are found and sorted.
pub(super) const SORTING_BYTES: u64 = 64;

/// The groups of [`PART`] keys.
struct Part<C> {
    chains: Box<[C]>,
    ways: Box<[u64]>,
    /// The first row of each, and then the number of rows.
    starts: Box<[u32]>,
    _held: Held,
}

pub(super) struct Layer<C> {
    /// In order.
    keys: Vec<Key>,
    /// Open addressing: the place plus 1 of a key whose group is not empty, or 0.
    index: Vec<u32>,
    parts: Vec<Part<C>>,
    limbs: usize,
    /// The ways of all states together have no more bits than this.
    bits: usize,
    _held: Held,
}

impl<C: Chains> Layer<C> {
    /// One way to have done nothing.
    pub(super) fn first() -> Self {
        let (chains, ways, starts) = ([C::default()].into(), [1].into(), [0, 1].into());
        let part = Part { chains, ways, starts, _held: Held::default() };
        Self::indexed(vec![0], vec![part], 1, 1, Held::default())
    }

    fn indexed(keys: Vec<Key>, parts: Vec<Part<C>>, limbs: usize, bits: usize, held: Held) -> Self {
        let mut index = vec![0; (2 * keys.len() + 2).next_power_of_two()];
        let mut layer = Self { keys, index: Vec::new(), parts, limbs, bits, _held: held };
        for (place, key) in layer.filled() {
            let mut at = (mix(key) >> (64 - index.len().ilog2())) as usize;
            while index[at] != 0 {
                at = (at + 1) & (index.len() - 1);
            }
            index[at] = place as u32 + 1;
        }
        layer.index = index;
        layer
    }

    fn filled(&self) -> impl Iterator<Item = (usize, Key)> {
        self.keys
            .iter()
            .copied()
            .enumerate()
            .filter(|&(place, _)| !self.at(place).chains.is_empty())
    }

    pub(super) fn states(&self) -> usize {
        self.parts.iter().map(|part| part.chains.len()).sum()
    }

    #[inline]
    fn at(&self, place: usize) -> Group<'_, C> {
        let (Part { chains, ways, starts, .. }, limbs) = (&self.parts[place / PART], self.limbs);
        let (start, end) = (starts[place % PART] as usize, starts[place % PART + 1] as usize);
        Group { chains: &chains[start..end], ways: &ways[start * limbs..end * limbs], limbs }
    }

    #[inline]
    fn group(&self, key: Key) -> Option<Group<'_, C>> {
        let mut at = (mix(key) >> (64 - self.index.len().ilog2())) as usize;
        loop {
            let place = (self.index[at] as usize).checked_sub(1)?;
            if self.keys[place] == key {
                return Some(self.at(place));
            }
            at = (at + 1) & (self.index.len() - 1);
        }
    }

    /// The keys that these steps can lead to, in order.
    pub(super) fn keys_after(&self, steps: &[Step], effort: &Effort<'_>) -> Done<Vec<Key>> {
        let mut keys: Vec<(Key, ())> = self.filled().map(|(_, key)| (key, ())).collect();
        for step in steps {
            effort.control.check()?;
            let _held = effort.hold(keys.len() as u64 * SORTING_BYTES)?;
            keys = successors(&keys, step, |(), ()| {});
        }
        Ok(keys.into_iter().map(|(key, ())| key).collect())
    }

    /// The words that hold any sum of ways after one of `choices`.
    pub(super) fn limbs_after(&self, choices: &[Choice]) -> usize {
        (self.bits + choices.len().next_power_of_two().ilog2() as usize)
            .div_ceil(64)
            .max(self.limbs)
    }

    /// The choices that lead to `key`, each with the group that it leads from.
    #[inline]
    pub(super) fn sources<'a>(
        &'a self,
        choices: &'a [Choice],
        key: Key,
    ) -> impl Iterator<Item = (&'a Choice, Group<'a, C>)> {
        choices.iter().filter_map(move |choice| Some((choice, self.group(choice.before(key)?)?)))
    }

    pub(super) fn advance(&self, step: &Step, effort: &Effort<'_>) -> Done<Self> {
        let steps = std::slice::from_ref(step);
        let (keys, choices) = (self.keys_after(steps, effort)?, Choice::all(steps));
        let (held, limbs) =
            (effort.hold(keys.len() as u64 * KEY_BYTES)?, self.limbs_after(&choices));
        let part = |tally: &mut Tally<C>, task: usize| {
            tally.clear(limbs);
            let (mut starts, mut sources) = (vec![0], Vec::new());
            for &key in keys[task * PART..].iter().take(PART) {
                sources.clear();
                sources.extend(self.sources(&choices, key));
                gather(&sources, tally);
                starts.push(tally.chains.len() as u32);
            }
            let (chains, ways) = (&*tally.chains, &*tally.ways);
            let held = effort.hold((size_of_val(chains) + size_of_val(ways)) as u64)?;
            // What lies below a top limb is less than one more of it.
            let top: u128 =
                ways.iter().skip(limbs - 1).step_by(limbs).map(|&top| u128::from(top) + 1).sum();
            let (chains, ways, starts) = (chains.into(), ways.into(), starts.into());
            Ok((Part { chains, ways, starts, _held: held }, top))
        };
        let (parts, tops): (_, Vec<u128>) =
            effort.tasks(keys.len().div_ceil(PART), part)?.into_iter().unzip();
        let top = 128 - tops.iter().sum::<u128>().leading_zeros() as usize;
        Ok(Self::indexed(keys, parts, limbs, 64 * (limbs - 1) + top, held))
    }
}

/// Makes the group that these [`sources`](Layer::sources) lead to.
#[inline]
pub(super) fn gather<C: Chains>(sources: &[(&Choice, Group<'_, C>)], tally: &mut Tally<C>) {
    tally.begin(sources.iter().map(|(_, group)| group.chains.len()).sum());
    for (choice, group) in sources {
        tally.add(*group, &choice.links);
    }
}
