//! How large the layers will be, told beforehand from their degrees alone.
//!
//! The ways to reach a key are spread over the pairings of its ends. If they fell at random, a
//! known share of the pairings would get one.

use gambol_base::say;

use super::TooWide;
use super::chains::Chains;
use super::degrees::{Key, Step, ends, successors};
use super::effort::{Done, Effort};
use super::layer::{KEY_BYTES, SORTING_BYTES};
use super::loops::pairings;
use super::plan::Plan;
use crate::outcome::unless;

/// The ways do not fall at random, so the states may come to as little as this share of a guess.
pub(super) const LEAST: f64 = 0.4;
/// A map with a longer frontier than the widest rectangle's may still have few keys in a layer.
const TRIAL_KEYS: usize = 2_000_000;
/// After so many steps and keys the board is taken to go on as it has for the last `PERIOD` steps.
const ENOUGH: (usize, usize) = (48, 2_000_000);
const PERIOD: usize = 16;

/// A layer to come.
#[derive(Clone, Copy, Default)]
pub(super) struct Guess {
    keys: f64,
    pub(super) states: f64,
    /// Of all its ways together.
    bits: f64,
}

impl Guess {
    fn limbs(self) -> f64 {
        (self.bits / 64.0).floor() + 1.0
    }

    /// With `scale` times the states.
    pub(super) fn bytes<C>(self, scale: f64) -> u64 {
        let state = size_of::<C>() as f64 + 8.0 * self.limbs();
        (self.keys * KEY_BYTES as f64 + scale * self.states * state) as u64
    }

    /// In the time that a state of one limb takes.
    pub(super) fn work(self) -> f64 {
        6.0 * self.keys + self.states * (0.6 + 0.1 * self.limbs())
    }
}

/// For each half, its stored layers from the first. It ends as soon as two cannot fit.
pub(super) fn layers<C: Chains>(plan: &Plan, effort: &Effort<'_>) -> Done<[Vec<Guess>; 2]> {
    let is_on_trial = plan.slots() > TooWide::MAX_SLOTS;
    let [first, second] = plan.sweeps.each_ref().map(|sweep| &sweep.steps[..sweep.stored]);
    let start = Guess { keys: 1.0, states: 1.0, bits: 0.0 };
    let mut ahead = Ahead { keys: vec![(0, 1.0)], guesses: vec![start], seen: 0, is_on_trial };
    ahead.follow::<C>(&first[..plan.shared], effort)?;
    let mut other = ahead.clone();
    ahead.follow::<C>(&first[plan.shared..], effort)?;
    other.follow::<C>(&second[plan.shared..], effort)?;
    Ok([ahead.guesses, other.guesses])
}

#[derive(Clone)]
struct Ahead {
    /// Each with its share of the layer's ways.
    keys: Vec<(Key, f64)>,
    guesses: Vec<Guess>,
    /// The keys of all layers so far.
    seen: usize,
    is_on_trial: bool,
}

impl Ahead {
    fn follow<C: Chains>(&mut self, steps: &[Step], effort: &Effort<'_>) -> Done<()> {
        for step in steps {
            effort.control.check()?;
            let (done, last) = (self.guesses.len(), self.guesses[self.guesses.len() - 1]);
            let guess = if done > ENOUGH.0 && self.seen > ENOUGH.1 && !self.is_on_trial {
                let [before, like] = [1, 0].map(|back| self.guesses[done - PERIOD - back]);
                Guess { bits: last.bits + like.bits - before.bits, ..like }
            } else {
                self.step::<C>(step, last.bits, effort)?
            };
            // The user's limit waits for the whole forecast, so that a refusal tells what is needed.
            effort.room.reserve(last.bytes::<C>(LEAST) + guess.bytes::<C>(LEAST))?;
            self.guesses.push(guess);
        }
        Ok(())
    }

    fn step<C: Chains>(&mut self, step: &Step, bits: f64, effort: &Effort<'_>) -> Done<Guess> {
        if self.keys.len() > 10_000 {
            effort.control.progress(say!("counting-forecast"), None);
        }
        unless((self.is_on_trial && self.keys.len() > TRIAL_KEYS).then_some(TooWide))?;
        let _held = effort.hold(2 * SORTING_BYTES * self.keys.len() as u64)?;
        self.keys = successors(&self.keys, step, |ways, more| *ways += more);
        self.seen += self.keys.len();
        let growth = self.keys.iter().map(|&(_, ways)| ways).sum::<f64>().max(f64::MIN_POSITIVE);
        let (keys, bits) = (self.keys.len() as f64, (bits + growth.log2()).max(0.0));
        let (all, mut states) = (bits.min(500.0).exp2(), 0.0);
        let room: [f64; 26] = std::array::from_fn(|ends| pairings(ends as u32) as f64);
        for (key, ways) in &mut self.keys {
            *ways /= growth;
            let (room, ways) = (room[ends(*key).count_ones() as usize], *ways * all);
            states += room * ways / (room + ways);
        }
        Ok(Guess { keys, states: if C::IS_BLIND { keys } else { states }, bits })
    }
}
