//! A set's moves by number, and which spelling of a word is the one to list.

use crate::group::MoveSet;
use crate::group::canonical::CanonicalSequences;
use crate::group::permutation::Permutation;
use crate::model::alg::Alg;
use crate::model::moves::Move;

pub(super) struct Alphabet {
    pub(super) set: MoveSet,
    pub(super) effects: Vec<Permutation>,
    pub(super) sequences: CanonicalSequences,
    /// For each move, a bit for each that commutes with it. Beside those about its axis, half turns
    /// of slices do.
    commuting: Vec<u64>,
}

impl Alphabet {
    pub(super) fn new(set: &MoveSet) -> Self {
        let effects: Vec<_> = set.moves().iter().copied().map(Permutation::of_move).collect();
        let commuting = |one: &Permutation| {
            let each = effects.iter().map(|other| u64::from(one.then(other) == other.then(one)));
            each.rfold(0, |bits, bit| bits << 1 | bit)
        };
        Self {
            commuting: effects.iter().map(commuting).collect(),
            sequences: CanonicalSequences::new(set),
            set: set.clone(),
            effects,
        }
    }

    pub(super) fn step(&self, number: u8) -> Move {
        self.set.moves()[usize::from(number)]
    }

    pub(super) fn number(&self, step: Move) -> u8 {
        self.set.moves().iter().take_while(|&&own| own != step).count() as u8
    }

    pub(super) fn alg(&self, word: &[u8]) -> Alg {
        word.iter().map(|&number| self.step(number)).collect()
    }

    pub(super) fn commute(&self, one: u8, other: u8) -> bool {
        self.commuting[usize::from(one)] >> other & 1 == 1
    }

    /// Whether no order that its commuting moves allow comes before it.
    pub(super) fn is_tidy(&self, word: &[u8]) -> bool {
        word.iter().enumerate().all(|(at, &step)| {
            let mut passed = word[..at].iter().rev().take_while(|&&it| self.commute(it, step));
            passed.all(|&earlier| earlier <= step)
        })
    }

    /// The first of the orders that its commuting moves allow.
    pub(super) fn tidy(&self, mut word: Vec<u8>) -> Vec<u8> {
        for front in 0..word.len() {
            let free = |&at: &usize| word[front..at].iter().all(|&it| self.commute(it, word[at]));
            let least = (front..word.len()).filter(free).min_by_key(|&at| word[at]);
            word[front..=least.unwrap_or(front)].rotate_right(1);
        }
        word
    }

    pub(super) fn inverse(&self, word: &[u8]) -> Vec<u8> {
        self.tidy(word.iter().rev().map(|&it| self.number(self.step(it).inverse())).collect())
    }
}
