//! Words and sets of turns, packed into integers.

use std::array;
use std::sync::LazyLock;

use crate::cube::symmetry::Symmetry;
use crate::cube::turn::Turn;

/// A set of turns, with one bit for each [`Turn::index`].
pub(super) type Turns = u32;

pub(super) const ALL_TURNS: Turns = (1 << Turn::COUNT) - 1;
/// Every turn of U and D, and the half turns of the other faces.
pub(super) const SECOND_PHASE_TURNS: Turns = 0b010_010_111_010_010_111;

/// The numbers of the bits that are set, from the lowest.
pub(super) fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The turns of the five faces that `turn` does not turn.
pub(super) const fn other_faces(turn: usize) -> Turns {
    ALL_TURNS & !(0b111 << (turn / 3 * 3))
}

/// The turns that may follow each turn. Opposite faces commute, so they come in one order only.
pub(super) const FOLLOWERS: [Turns; Turn::COUNT] = {
    let mut followers = [0; Turn::COUNT];
    let mut turn = 0;
    while turn < Turn::COUNT {
        followers[turn] = other_faces(turn) & other_faces(turn % (Turn::COUNT / 2));
        turn += 1;
    }
    followers
};

/// The turns that each turn may follow.
pub(super) const LEADERS: [Turns; Turn::COUNT] = {
    let mut leaders = [0; Turn::COUNT];
    let mut pair = 0;
    while pair < Turn::COUNT * Turn::COUNT {
        let (leader, turn) = (pair / Turn::COUNT, pair % Turn::COUNT);
        leaders[turn] |= (FOLLOWERS[leader] >> turn & 1) << leader;
        pair += 1;
    }
    leaders
};

/// For each symmetry that keeps the U-D axis, the turns that it carries to a given set.
pub(super) struct Preimages([[[Turns; 64]; 3]; 16]);

pub(super) static PREIMAGES: LazyLock<Preimages> = LazyLock::new(|| {
    Preimages(array::from_fn(|symmetry| {
        let back = Symmetry::from_index(symmetry).inverse();
        array::from_fn(|part| {
            array::from_fn(|six| {
                let turns = members((six as Turns) << (6 * part)).map(Turn::from_index);
                turns.map(|turn| 1 << back.turn(turn).index()).sum()
            })
        })
    }))
});

impl Preimages {
    #[inline]
    pub(super) fn of(&self, turns: Turns, symmetry: u8) -> Turns {
        let [low, middle, high] = &self.0[symmetry as usize % 16];
        let turns = turns as usize;
        low[turns % 64] | middle[(turns >> 6) % 64] | high[(turns >> 12) % 64]
    }
}

/// Up to [`Word::LONGEST`] turns of five bits each, the last one lowest. No turn is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Word(u128);

impl Word {
    pub(super) const LONGEST: u8 = 25;

    #[inline]
    pub(super) fn then(self, turn: usize) -> Self {
        Self(self.0 << 5 | (turn as u128 + 1))
    }

    #[inline]
    pub(super) fn len(self) -> u8 {
        (u128::BITS - self.0.leading_zeros()).div_ceil(5) as u8
    }

    /// `turn`, and then this word.
    #[inline]
    pub(super) fn behind(self, turn: usize) -> Self {
        Self((turn as u128 + 1) << (5 * self.len()) | self.0)
    }

    /// With `turn` in place of the first one.
    #[inline]
    pub(super) fn with_first(self, turn: usize) -> Self {
        Self(self.0 & ((1 << (5 * (self.len() - 1))) - 1)).behind(turn)
    }

    /// The indices of the turns, from the first.
    #[inline]
    pub(super) fn indices(self) -> impl Iterator<Item = usize> {
        let length = u32::from(self.len());
        let mut rest = self.0.unbounded_shl(u128::BITS - 5 * length);
        (0..length).map(move |_| {
            let first = (rest >> (u128::BITS - 5)) as usize;
            rest <<= 5;
            first - 1
        })
    }
}

/// The same effect, with no face turned twice within a run of turns about one axis.
pub(super) fn merged(turns: impl Iterator<Item = Turn>) -> Vec<Turn> {
    let mut word: Vec<Turn> = Vec::with_capacity(Word::LONGEST as usize);
    for turn in turns {
        let face = turn.face();
        let mut run = (0..word.len()).rev().take_while(|&at| word[at].face().axis() == face.axis());
        match run.find(|&at| word[at].face() == face) {
            None => word.push(turn),
            Some(at) if word[at] == turn.inverse() => drop(word.remove(at)),
            Some(at) => word[at] = Turn::new(face, (word[at].quarters() + turn.quarters()) % 4),
        }
    }
    word
}
