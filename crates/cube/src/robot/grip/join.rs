//! From the two ends of a solution to its middle, which the tables have.
//!
//! Many take each step together, and ask for their cache lines before the first is read.

use std::array;
use std::sync::LazyLock;

use gambol_base::Control;
use gambol_base::store::{fetch_together, prefetch};

use super::super::podium::Podium;
use super::keys::digest;
use super::tables::{EFFECTS, NO_TURN, Tables};
use super::views::View;
use super::words::{LONGEST, Scattered, Word};
use crate::group::bits::members;
use crate::group::canonical::{ALL_TURNS, FACE_SEQUENCES};
use crate::model::alg::Alg;
use crate::model::packed::Packed;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;

/// So many ends are joined together, and so many second phases looked up.
const BATCH: usize = 512;

/// For each symmetry and each slot of a tail, the effect that undoes its turn.
static UNDOING: LazyLock<Vec<[Packed; 32]>> = LazyLock::new(|| {
    let effect = |symmetry: usize, slot: usize| match slot {
        1..=Turn::COUNT => EFFECTS[undone(Turn::from_index(slot - 1), symmetry as u8).index()],
        _ => Packed::SOLVED,
    };
    (0..Symmetry::UPRIGHT).map(|symmetry| array::from_fn(|slot| effect(symmetry, slot))).collect()
});

fn undone(turn: Turn, symmetry: u8) -> Turn {
    Symmetry::from_index(symmetry.into()).inverse().turn(turn).inverse()
}

/// The first turns of a solution and its last ones, from the very last.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    /// The last turns, then the scramble, then the first turns.
    pub cube: Packed,
    pub front: Word,
    pub back: Word,
}

/// Ends with one more turn in front, from which a tail may lead into the subgroup.
#[derive(Clone, Copy)]
struct Near {
    ends: u16,
    bridge: u8,
    symmetry: u8,
    key: Scattered,
}

/// A cube of the subgroup, which a run may solve.
#[derive(Clone, Copy)]
struct Arrival {
    near: Near,
    tail: Word,
    /// Whether the turns before and after the run go the other way.
    reversed: [bool; 2],
    key: Scattered,
}

/// One thread's work on one view.
pub(super) struct Join<'a> {
    tables: Tables<'a>,
    pub view: &'a View,
    podium: &'a Podium<'a>,
    control: &'a Control,
    ends: Vec<(Ends, u32)>,
    near: Vec<Near>,
    arrivals: Vec<Arrival>,
}

impl<'a> Join<'a> {
    pub(super) fn new(
        tables: Tables<'a>,
        view: &'a View,
        podium: &'a Podium<'a>,
        control: &'a Control,
    ) -> Self {
        Self {
            tables,
            view,
            podium,
            control,
            ends: Vec::new(),
            near: Vec::new(),
            arrivals: Vec::new(),
        }
    }

    /// It gives `None` if the search is over, as do the others.
    #[inline(always)]
    pub(super) fn push(&mut self, ends: Ends) -> Option<()> {
        let key = self.tables.keys.of(&ends.cube).0;
        prefetch(&self.tables.rim[key as usize / 8]);
        self.ends.push((ends, key));
        if self.ends.len() == BATCH { self.flush() } else { Some(()) }
    }

    pub(super) fn flush(&mut self) -> Option<()> {
        self.bridge();
        let (Tables { tails, runs, .. }, effects, undoing) = (self.tables, &*EFFECTS, &*UNDOING);
        fetch_together(self.near.iter().map(|it| tails.bucket(it.key)));
        self.near.retain(|it| tails.may_have(it.key));
        for at in 0..self.near.len() {
            let near = self.near[at];
            let Ends { cube, front, back } = self.ends[usize::from(near.ends)].0;
            let cube = cube.then(&effects[usize::from(near.bridge)]);
            let undoing = &undoing[usize::from(near.symmetry)];
            // A shorter tail was met after a shorter front.
            let is_new = |tail: &Word| tail.len() == LONGEST || front.len() == 0;
            for tail in tails.words(near.key).filter(is_new) {
                let before = (0..LONGEST).fold(cube, |cube, at| cube.then(&undoing[tail.slot(at)]));
                let last = &undoing[tail.slot(tail.len().saturating_sub(1))];
                let mut arrive = |cube: Packed, reversed| {
                    let key = Scattered::new(digest(&cube));
                    prefetch(runs.bucket(key));
                    self.arrivals.push(Arrival { near, tail, reversed, key });
                };
                for (cube, front) in [(before, false), (before.then(last).then(last), true)] {
                    arrive(cube, [front, false]);
                    if let Some(clockwise) = back.last() {
                        arrive(effects[clockwise + 1].then(&cube), [front, true]);
                    }
                }
            }
            if self.arrivals.len() >= BATCH {
                self.finish()?;
            }
        }
        self.finish()?;
        self.ends.clear();
        Some(())
    }

    /// Finds the ends that are in the rim, and takes each one turn further.
    fn bridge(&mut self) {
        let (Tables { keys, rim, tails, .. }, effects) = (self.tables, &*EFFECTS);
        let sequences = &*FACE_SEQUENCES;
        self.near.clear();
        fetch_together(self.ends.iter().map(|&(_, key)| &rim[key as usize / 8]));
        for ((Ends { cube, front, .. }, key), ends) in self.ends.iter().zip(0..) {
            if rim[*key as usize / 8] & 1 << (key % 8) == 0 {
                continue;
            }
            // Without a front the bridge may be left out too.
            let next =
                front.last().map_or(ALL_TURNS | 1 << NO_TURN, |last| sequences.followers(last));
            for turn in members(next) {
                let (key, symmetry) = keys.of(&cube.then(&effects[turn]));
                let key = Scattered::new(key);
                prefetch(tails.bucket(key));
                self.near.push(Near { ends, bridge: turn as u8, symmetry, key });
            }
        }
    }

    /// Offers the solutions that the arrivals have.
    fn finish(&mut self) -> Option<()> {
        let runs = self.tables.runs;
        fetch_together(self.arrivals.iter().map(|it| runs.bucket(it.key)));
        self.arrivals.retain(|it| runs.may_have(it.key));
        for arrival in &self.arrivals {
            for run in runs.words(arrival.key) {
                let turns = self.turns(arrival, run);
                let end =
                    turns.iter().fold(self.view.cube, |it, turn| it.then(&EFFECTS[turn.index()]));
                if end == Packed::SOLVED {
                    self.podium.offer(&self.view.solution(&Alg::merged(turns).turns()));
                    self.control.check().ok()?;
                }
            }
        }
        self.arrivals.clear();
        self.control.check().ok()
    }

    fn turns(&self, &Arrival { near, tail, reversed, .. }: &Arrival, run: Word) -> Vec<Turn> {
        let Ends { front, back, .. } = self.ends[usize::from(near.ends)].0;
        let mut turns = Vec::with_capacity(32);
        turns.extend(front.turns().chain(Turn::all().nth(near.bridge.into())));
        let (mut tail, mut back) =
            (tail.turns().map(|turn| undone(turn, near.symmetry)), back.turns().rev());
        let [before, after] = [(tail.next(), reversed[0]), (back.next(), reversed[1])]
            .map(|(turn, is_reversed)| if is_reversed { turn.map(Turn::inverse) } else { turn });
        turns.extend(tail.rev().chain(before));
        turns.extend(run.turns().rev().map(Turn::inverse));
        turns.extend(after.into_iter().chain(back));
        turns
    }
}
