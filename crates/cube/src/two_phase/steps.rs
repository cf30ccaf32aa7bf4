//! The steps of a search: a face's turn, or turns of two opposite faces at once. Each mode allows
//! some of them, at costs of its own.

use std::array;
use std::sync::{LazyLock, OnceLock};

use super::mode::Mode;
use crate::group::bits::members;
use crate::group::canonical::FACE_SEQUENCES;
use crate::model::cubies::Cubies;
use crate::model::packed::Packed;
use crate::model::symmetry::Symmetry;
use crate::model::turn::{Face, Turn};

/// The face turns in their order, and then nine pairs for each axis.
pub(super) const COUNT: usize = Turn::COUNT + 27;
/// The face that the tables for five faces never turn.
pub(super) const LEFT_OUT: Face = Face::B;
/// No step costs more.
pub(super) const DEAREST: u8 = 3;

/// A set of steps, with a bit for each.
pub(super) type Steps = u64;

/// A step's axis, and the clockwise quarters of that axis's first face and of its second.
pub(super) const fn parts(step: usize) -> (usize, [usize; 2]) {
    match step {
        0..9 => (step / 3, [step % 3 + 1, 0]),
        9..18 => (step / 3 - 3, [0, step % 3 + 1]),
        _ => (step / 9 - 2, [step / 3 % 3 + 1, step % 3 + 1]),
    }
}

pub(super) fn turns(step: usize) -> impl Iterator<Item = Turn> + Clone {
    let (axis, quarters) = parts(step);
    let turned = (0..2).filter(move |&side| quarters[side] > 0);
    turned.map(move |side| Turn::new(Face::ALL[axis + 3 * side], quarters[side] as u8))
}

/// The step that makes one turn, or two of opposite faces.
fn of_turns(mut turns: impl Iterator<Item = Turn>) -> usize {
    let first = turns.next().expect("a step turns a face").index();
    let Some(second) = turns.next().map(Turn::index) else { return first };
    let (low, high) = (first.min(second), first.max(second));
    Turn::COUNT + 3 * low + high % 3
}

pub(super) fn image(step: usize, by: Symmetry) -> usize {
    of_turns(turns(step).map(|turn| by.turn(turn)))
}

pub(super) fn inverse(step: usize) -> usize {
    of_turns(turns(step).map(Turn::inverse))
}

pub(super) fn after(cube: &Cubies, step: usize) -> Cubies {
    turns(step).fold(*cube, |cube, turn| cube.turn(turn))
}

pub(super) fn those(wanted: impl Fn(usize) -> bool) -> Steps {
    (0..COUNT).filter(|&step| wanted(step)).map(|step| 1 << step).sum()
}

/// By step. The spare room saves checks of bounds.
pub(super) static EFFECTS: LazyLock<[Packed; 64]> =
    LazyLock::new(|| array::from_fn(|step| Packed::new(&after(&Cubies::SOLVED, step % COUNT))));

/// The steps of a mode, as its tables see them.
pub(super) struct Moves {
    /// Those of the first phase, which has all, and of the second.
    pub phases: [Steps; 2],
    pub costs: [u8; COUNT],
    pub inverses: [u8; COUNT],
    pub by_cost: [Steps; DEAREST as usize + 1],
    /// The cost of a quarter turn, which is the least.
    pub unit: u8,
    /// No way out of the first phase's goal and back to it costs less than `R L' F2 R' L` would
    /// in quarter turns alone.
    pub detour: u8,
    /// What may come after each step in a canonical sequence, and what before it.
    pub followers: [Steps; COUNT],
    pub leaders: [Steps; COUNT],
    /// What may stand beside each step in either order without merging with it.
    pub apart: [Steps; COUNT],
    /// For each step outside the second phase, those of its cost that differ from it by half
    /// turns, itself included. As first pre-moves, they all give one coset.
    pub twins: [Steps; COUNT],
    /// For each cost from 0, the pre-moves that may be put in front while that much is to be spent
    /// on them: the first of some twins that spends it all, or any step that leaves enough for one.
    premoves: [Steps; 2 * DEAREST as usize],
    /// Those of the symmetries that keep the U-D axis which also keep the steps, a bit for each.
    pub symmetries: u16,
}

impl Moves {
    pub(super) fn of(mode: Mode) -> &'static Self {
        static KINDS: [OnceLock<Box<Moves>>; Mode::KINDS] =
            [const { OnceLock::new() }; Mode::KINDS];
        KINDS[mode.kind()].get_or_init(|| Box::new(Self::new(mode)))
    }

    fn new(mode: Mode) -> Self {
        let is_turned = |face| mode.without.is_none() || face != LEFT_OUT;
        let all = those(|step| {
            (mode.axial || step < Turn::COUNT) && turns(step).all(|turn| is_turned(turn.face()))
        });
        let odd = |step| (parts(step).0, parts(step).1.map(|quarters| quarters % 2));
        let second = all & those(|step| matches!(odd(step), (0, _) | (_, [0, 0])));
        let weights = mode.weights.by_quarters();
        let costs: [u8; COUNT] =
            array::from_fn(|step| weights[parts(step).1[0]].max(weights[parts(step).1[1]]));
        let beside = |of_turn: &dyn Fn(usize) -> u32| {
            array::from_fn(|step| match step {
                _ if mode.axial => all & those(|other| parts(other).0 != parts(step).0),
                0..Turn::COUNT => all & Steps::from(of_turn(step)),
                _ => 0,
            })
        };
        let twins = array::from_fn(|step| {
            all & !second & those(|other| (odd(other), costs[other]) == (odd(step), costs[step]))
        });
        let keeps = |&by: &usize| {
            mode.without.is_none() || Symmetry::from_index(by).face(LEFT_OUT) == LEFT_OUT
        };
        Self {
            phases: [all, second],
            costs,
            inverses: array::from_fn(|step| inverse(step) as u8),
            by_cost: array::from_fn(|cost| all & those(|step| usize::from(costs[step]) == cost)),
            unit: weights[1],
            detour: weights[1] * if mode.axial { 3 } else { 5 },
            followers: beside(&|turn| FACE_SEQUENCES.followers(turn)),
            leaders: beside(&|turn| FACE_SEQUENCES.leaders(turn)),
            apart: beside(&|turn| !(0b111 << (turn / 3 * 3))),
            twins,
            premoves: array::from_fn(|left| {
                all & those(|step| match left.checked_sub(costs[step].into()) {
                    Some(0) => members(twins[step]).next() == Some(step),
                    rest => rest >= Some(weights[1].into()),
                })
            }),
            symmetries: (0..Symmetry::UPRIGHT).filter(keeps).map(|by| 1 << by).sum(),
        }
    }

    /// The steps that cost exactly so much.
    #[inline(always)]
    pub(super) fn costing(&self, cost: u8) -> Steps {
        self.by_cost.get(usize::from(cost)).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub(super) fn premoves(&self, left: u8) -> Steps {
        self.premoves[usize::from(left).min(self.premoves.len() - 1)]
    }

    /// For each cost from 0, the number of a phase's canonical sequences that cost at most so much.
    pub(super) fn sequences(&self, phase: usize) -> impl Iterator<Item = u64> {
        // By cost, then by last step.
        let mut ending: Vec<[u64; COUNT]> = Vec::new();
        let mut total = 1_u64;
        let allowed = self.phases[phase];
        (0_usize..).map(move |cost| {
            let mut row = [0; COUNT];
            for step in members(allowed) {
                row[step] = match cost.checked_sub(self.costs[step].into()) {
                    None => 0,
                    Some(0) => 1,
                    Some(rest) => members(self.leaders[step]).map(|last| ending[rest][last]).sum(),
                };
            }
            total += row.iter().sum::<u64>();
            ending.push(row);
            total
        })
    }
}
