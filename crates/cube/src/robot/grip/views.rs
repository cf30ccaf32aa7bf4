//! The cube and its inverse on each axis, and about what each turn adds to a solution's cost.

use std::array;

use super::super::ways::Ways;
use crate::group::bits::members;
use crate::group::canonical::{ALL_TURNS, FACE_SEQUENCES};
use crate::model::cubies::Cubies;
use crate::model::packed::Packed;
use crate::model::symmetry::Symmetry;
use crate::model::turn::{Face, Turn};

/// The weight of a middling turn. A weight is a cost in such units.
pub(super) const USUAL: u32 = 32;
/// A turn weighs something even if it is free, and is tried some time however dear it is.
const LIGHTEST: u32 = USUAL / 4;
const HEAVIEST: u32 = 8 * USUAL;

/// A context is the faces of the last two turns, with this for none.
const NONE: usize = 6;
const CONTEXTS: usize = 7 * 7;
pub(super) const EMPTY: u8 = CONTEXTS as u8 - 1;

/// A turn by which one end of a solution may grow inwards.
#[derive(Clone, Copy)]
pub(super) struct Growth {
    pub turn: u8,
    pub context: u8,
    pub weight: u32,
}

/// For each context, lightest first.
pub(super) type Growths = [Vec<Growth>; CONTEXTS];

pub(super) struct View {
    pub cube: Packed,
    /// Of its solutions' first turns, and of their last ones.
    pub front: Growths,
    pub back: Growths,
    to_cube: Symmetry,
    is_inverse: bool,
}

impl View {
    /// The solution of the cube itself for which one of this view stands.
    pub(super) fn solution(&self, turns: &[Turn]) -> Vec<Turn> {
        let turns = turns.iter().map(|&turn| self.to_cube.turn(turn));
        if self.is_inverse { turns.rev().map(Turn::inverse).collect() } else { turns.collect() }
    }
}

/// What each turn adds to the cost in each context.
struct Increments([[u32; Turn::COUNT]; CONTEXTS]);

impl Increments {
    /// From the solution's start, where the cube is held at home, or else back from its end.
    fn new(ways: &Ways, is_from_start: bool) -> Self {
        Self(array::from_fn(|context| {
            let faces = [context / 7, context % 7].into_iter().filter(|&face| face != NONE);
            let before: Vec<Turn> = faces.map(|face| Turn::new(Face::ALL[face], 1)).collect();
            let cost = |last: Option<Turn>| {
                let mut turns: Vec<Turn> = before.iter().copied().chain(last).collect();
                if !is_from_start {
                    turns.reverse();
                }
                ways.cost(&turns, !is_from_start || before.len() == 2).unwrap_or_default()
            };
            let so_far = cost(None);
            array::from_fn(|turn| cost(Some(Turn::from_index(turn))).saturating_sub(so_far))
        }))
    }

    fn middling(&self, context: usize, turns: impl Iterator<Item = usize>) -> u32 {
        let mut costs: Vec<u32> = turns.map(|turn| self.0[context][turn]).collect();
        costs.sort_unstable();
        costs[costs.len() / 2]
    }
}

/// The six views, and the cost of a middling turn.
pub(super) fn views(cube: &Cubies, ways: &Ways) -> ([View; 6], u32) {
    let (from_start, mut from_end) = (Increments::new(ways, true), Increments::new(ways, false));
    let after_two = 7 * Face::R as usize + Face::U as usize;
    let usual = from_start.middling(after_two, 3..Turn::COUNT).max(1);
    // The last turn too must be brought to its motor.
    let unpaid = usual.saturating_sub(from_end.middling(EMPTY.into(), 0..Turn::COUNT));
    from_end.0[usize::from(EMPTY)].iter_mut().for_each(|cost| *cost += unpaid);

    let view = |number: usize| {
        let (axis, is_inverse) = (Symmetry::AXES[number % 3], number >= 3);
        let to_cube = axis.inverse();
        let growths = |increments: &Increments| {
            array::from_fn(|context| {
                let real = |face| Face::ALL.get(face).map_or(NONE, |&it| to_cube.face(it) as usize);
                let (earlier, last) = (context / 7, context % 7);
                let costs = &increments.0[7 * real(earlier) + real(last)];
                let growth = |turn: usize| {
                    let real = to_cube.turn(Turn::from_index(turn));
                    let cost = costs[if is_inverse { real.inverse() } else { real }.index()];
                    let weight =
                        (2 * u64::from(cost) * u64::from(USUAL) / u64::from(usual)).div_ceil(2);
                    let weight = weight.clamp(LIGHTEST.into(), HEAVIEST.into()) as u32;
                    Growth { turn: turn as u8, context: (7 * last + turn / 3) as u8, weight }
                };
                let next =
                    if last == NONE { ALL_TURNS } else { FACE_SEQUENCES.followers(3 * last) };
                let mut growths: Vec<Growth> = members(next).map(growth).collect();
                growths.sort_by_key(|growth| growth.weight);
                growths
            })
        };
        let (cube, front, back) = if is_inverse {
            (cube.inverse(), &from_end, &from_start)
        } else {
            (*cube, &from_start, &from_end)
        };
        let cube = Packed::new(&axis.conjugate(&cube));
        View { cube, front: growths(front), back: growths(back), to_cube, is_inverse }
    };
    (array::from_fn(view), usual)
}
