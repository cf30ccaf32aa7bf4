//! The cheapest way for a machine to carry out face turns: a shortest path over the 24 ways to
//! hold the cube.
//!
//! Turns about one axis commute, so they are taken together, as a *block*. A search finds once how
//! the machine makes each block, and a solution is then a chain of these.

use std::array;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::LazyLock;

use crate::model::alg::Alg;
use crate::model::moves::{Layers, Move};
use crate::model::orientation::Orientation;
use crate::model::turn::{Face, Turn};

const HOLDS: usize = 24;
/// A block is the quarters of U, R or F, plus four times those of the opposite face.
const BLOCKS: usize = 16;

/// A cost, and in the low bits the number of moves, which decides between equal costs.
type Price = u64;
const MOVE_BITS: u32 = 16;
const ENDLESS: Price = Price::MAX / 4;
const AT_HOME: [Price; HOLDS] = {
    let mut prices = [ENDLESS; HOLDS];
    prices[0] = 0;
    prices
};

/// The orientations by number. Home is 0.
struct Holds {
    all: Vec<Orientation>,
    then: [[u8; HOLDS]; HOLDS],
    /// The side on which each centre lies.
    sides: [Orientation; HOLDS],
}

static HOLDS_BY_NUMBER: LazyLock<Holds> = LazyLock::new(|| {
    let mut all: Vec<_> = Orientation::all().collect();
    all.sort_by_key(|&held| held != Orientation::HOME);
    let number = |held| all.iter().position(|&it| it == held).expect("there are 24") as u8;
    let then = array::from_fn(|first| array::from_fn(|next| number(all[first].then(all[next]))));
    Holds { then, sides: array::from_fn(|held| all[held].inverse()), all }
});

/// Moves that the machine makes at once, or that amount to a rotation.
struct Step {
    moves: Vec<Move>,
    price: Price,
    /// What it does to the faces, called after their sides, before it rotates the cube.
    turns: Vec<Turn>,
    rotation: usize,
}

impl Step {
    fn new(moves: Vec<Move>, price: Price) -> Self {
        let rotated = moves.iter().fold(Orientation::HOME, |held, step| held.then(step.split().1));
        let rotation = HOLDS_BY_NUMBER.all.iter().position(|&it| it == rotated).unwrap_or(0);
        let turns = Alg::merged(Alg::from(moves.clone()).turns()).turns();
        Self { moves, price, turns, rotation }
    }
}

/// One way to make a block from home.
#[derive(Clone, Debug)]
struct Way {
    end: usize,
    price: Price,
    moves: Vec<Move>,
}

/// For each axis and block, the cheapest way to each hold, unless it ends in a rotation: that is
/// left to the next block.
#[derive(Clone, Debug)]
pub(super) struct Ways {
    blocks: [[Vec<Way>; BLOCKS]; 3],
    /// The faces that it can turn by a quarter, and then hold the cube as before.
    pub faces: Vec<Face>,
    /// Nothing for the holds to which it can rotate the cube, and endless for the others.
    any_hold: [Price; HOLDS],
}

/// The cheapest ways from home to each block about one axis and each hold.
struct Paths<'a> {
    prices: [Price; BLOCKS * HOLDS],
    last: [Option<(usize, &'a Step)>; BLOCKS * HOLDS],
}

fn added(block: usize, turn: Turn) -> usize {
    let quarters = usize::from(turn.quarters());
    if turn.face() < Face::D {
        block / 4 * 4 + (block + quarters) % 4
    } else {
        (block + 4 * quarters) % 16
    }
}

impl<'a> Paths<'a> {
    /// Dijkstra's algorithm.
    fn new(steps: &'a [Step], axis: usize) -> Self {
        let holds = &*HOLDS_BY_NUMBER;
        let mut paths = Self { prices: [ENDLESS; _], last: [None; _] };
        paths.prices[0] = 0;
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((price, from))) = open.pop() {
            if price > paths.prices[from] {
                continue;
            }
            let (block, held) = (from / HOLDS, from % HOLDS);
            for step in steps {
                let mut turns = step.turns.iter().map(|&turn| holds.all[held].turn_at(turn));
                let add =
                    |block, turn: Turn| (turn.face().axis() == axis).then(|| added(block, turn));
                let Some(block) = turns.try_fold(block, add) else { continue };
                let to = block * HOLDS + usize::from(holds.then[held][step.rotation]);
                if price + step.price < paths.prices[to] {
                    (paths.prices[to], paths.last[to]) = (price + step.price, Some((from, step)));
                    open.push(Reverse((price + step.price, to)));
                }
            }
        }
        paths
    }

    /// Those that end with a step that turns a face.
    fn ways(&self, block: usize) -> Vec<Way> {
        let way = |end: usize| {
            let at = block * HOLDS + end;
            let last = self.last[at].filter(|(_, step)| !step.turns.is_empty())?;
            let steps: Vec<_> = std::iter::successors(Some(last), |it| self.last[it.0]).collect();
            let moves = steps.iter().rev().flat_map(|(_, step)| &step.moves).copied().collect();
            Some(Way { end, price: self.prices[at], moves })
        };
        (0..HOLDS).filter_map(way).collect()
    }
}

impl Ways {
    /// With `is_axial`, opposite faces turn at once, at the cost of the dearer turn.
    pub(super) fn new(costs: &[(Move, u32)], is_axial: bool) -> Self {
        let step = |moves: Vec<Move>, cost| {
            let price = Price::from(cost) << MOVE_BITS | moves.len() as Price;
            Step::new(moves, price)
        };
        let mut steps: Vec<_> = costs.iter().map(|&(it, cost)| step(vec![it], cost)).collect();
        for &(near, cost) in costs.iter().filter(|_| is_axial) {
            let Layers::Face(face @ (Face::U | Face::R | Face::F)) = near.layers else { continue };
            let far = costs.iter().filter(|(far, _)| far.layers == Layers::Face(face.opposite()));
            steps.extend(far.map(|&(far, own): &(Move, u32)| step(vec![near, far], own.max(cost))));
        }
        if costs.iter().any(|(it, _)| !it.is_face_turn() && !it.is_rotation()) {
            // `Rw L'` is a rotation, which a block about another axis may need.
            let ways = (0..3).flat_map(|axis| Paths::new(&steps, axis).ways(0));
            let rotations: Vec<_> = ways.map(|way| Step::new(way.moves, way.price)).collect();
            steps.extend(rotations);
        }
        let paths: Vec<_> = (0..3).map(|axis| Paths::new(&steps, axis)).collect();
        let is_free = |&face: &Face| {
            paths[face.axis()].prices[added(0, Turn::new(face, 1)) * HOLDS] < ENDLESS
        };
        Self {
            blocks: array::from_fn(|axis| array::from_fn(|block| paths[axis].ways(block))),
            faces: Face::ALL.into_iter().filter(is_free).collect(),
            any_hold: array::from_fn(
                |held| if paths[0].prices[held] < ENDLESS { 0 } else { ENDLESS },
            ),
        }
    }

    /// Calls `visit` with each way to make a block from each hold that is reached.
    #[inline]
    fn each_way<'a>(
        &'a self,
        turns: &[Turn],
        from: &[Price; HOLDS],
        mut visit: impl FnMut(usize, &'a Way, usize, Price),
    ) {
        let holds = &*HOLDS_BY_NUMBER;
        for (held, &price) in from.iter().enumerate().filter(|&(_, &price)| price < ENDLESS) {
            let sides = turns.iter().map(|&turn| holds.sides[held].turn_at(turn));
            let axis = holds.sides[held].centre_at(turns[0].face()).axis();
            for way in &self.blocks[axis][sides.fold(0, added)] {
                visit(held, way, holds.then[held][way.end].into(), price + way.price);
            }
        }
    }

    /// The least price of ending in each hold, one block later.
    fn after(&self, from: [Price; HOLDS], turns: &[Turn]) -> [Price; HOLDS] {
        let mut prices = [ENDLESS; HOLDS];
        self.each_way(turns, &from, |_, _, end, price| prices[end] = prices[end].min(price));
        prices
    }

    /// The least cost of these turns, of which none cancel, if the machine can make them. The cube
    /// is held at home, or with `is_held_freely` in the best way that it can reach.
    pub(super) fn cost(&self, turns: &[Turn], is_held_freely: bool) -> Option<u32> {
        let start = if is_held_freely { self.any_hold } else { AT_HOME };
        let end = blocks(turns).fold(start, |prices, block| self.after(prices, block));
        end.into_iter().filter(|&price| price < ENDLESS).min().map(|it| (it >> MOVE_BITS) as u32)
    }

    /// The moves that have that cost from home.
    pub(super) fn carry_out(&self, turns: &[Turn]) -> Option<Alg> {
        let mut prices = AT_HOME;
        let mut choices = Vec::new();
        for block in blocks(turns) {
            let (from, mut chosen) =
                (std::mem::replace(&mut prices, [ENDLESS; HOLDS]), [None; HOLDS]);
            self.each_way(block, &from, |held, way, end, price| {
                if price < prices[end] {
                    (prices[end], chosen[end]) = (price, Some((held, way)));
                }
            });
            choices.push(chosen);
        }
        let mut held = (0..HOLDS).min_by_key(|&held| prices[held])?;
        let mut moves = Vec::new();
        for chosen in choices.iter().rev() {
            let (before, way) = chosen[held]?;
            moves.extend(way.moves.iter().rev());
            held = before;
        }
        Some(moves.into_iter().rev().collect::<Vec<Move>>().into())
    }
}

fn blocks(turns: &[Turn]) -> impl Iterator<Item = &[Turn]> {
    turns.chunk_by(|one, other| one.face().axis() == other.face().axis())
}
