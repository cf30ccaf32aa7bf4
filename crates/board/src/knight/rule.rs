//! Warnsdorff's rule, leap by leap: to the free square with the fewest onward leaps.

use std::str::FromStr;

use gambol_base::random::{self, Random};
use gambol_base::{Error, say, text};
use rand::RngExt;

use super::board::Board;
use super::leap::Leap;
use crate::{Size, Square};

/// The cells round the board, so that no leap needs a test for the edge.
const BORDER: usize = 2;
/// A cell at or above this is not free.
const FULL: u8 = 128;
/// A square that is visited, a hole or the border. It stays full when its neighbours are taken.
const TAKEN: u8 = FULL + 8;

/// How the rule chooses among squares with equally few onward leaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    /// The first of the move codes in this order.
    Order([u8; 8]),
    /// The farthest from the board's centre, and then the lowest code.
    Roth,
    /// The one whose free neighbours have the fewest onward leaps in all, and then the lowest code.
    Pohl,
    /// Each with the same chance.
    Chance,
}

impl Default for Ties {
    fn default() -> Self {
        Self::Order(Leap::ALL.map(Leap::code))
    }
}

impl FromStr for Ties {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self, Error> {
        let word: String = source.chars().map(text::fold).collect();
        let digits = word.chars().filter(|&c| c != ',' && !text::is_blank(c));
        let codes: Option<Vec<u8>> = digits.map(|c| Some(c.to_digit(8)? as u8)).collect();
        match (text::trim(&word), codes.and_then(|codes| <[u8; 8]>::try_from(codes).ok())) {
            ("roth", _) => Ok(Self::Roth),
            ("pohl", _) => Ok(Self::Pohl),
            ("chance", _) => Ok(Self::Chance),
            (_, Some(order)) if (0..8).all(|code| order.contains(&code)) => Ok(Self::Order(order)),
            _ => {
                Err(Error::invalid("bad_ties", say!("knight-bad-ties", ties = text::quote(source)))
                    .help(say!("knight-bad-ties-help"))
                    .at_part(source, source))
            }
        }
    }
}

/// A knight that follows the rule.
#[derive(Clone)]
pub(super) struct Rule {
    size: Size,
    /// The accessibility array: for each free square, the number of free squares a leap away.
    cells: Vec<u8>,
    width: usize,
    ties: Ties,
    /// The codes in the order of preference, and what each of those leaps adds to a cell's index.
    order: [u8; 8],
    strides: [isize; 8],
    at: usize,
}

impl Rule {
    pub(super) fn new(board: &Board, ties: Ties) -> Self {
        let size = board.size;
        let [width, height] = [size.width, size.height].map(|side| side as usize + 2 * BORDER);
        let order = if let Ties::Order(order) = ties { order } else { Leap::ALL.map(Leap::code) };
        let stride = |(files, ranks): (i32, i32)| ranks as isize * width as isize + files as isize;
        let strides = order.map(|code| stride(Leap::new(code).offset()));
        let cells = vec![TAKEN; width * height];
        let mut rule = Self { size, cells, width, ties, order, strides, at: 0 };
        for square in size.squares() {
            let leaps = Leap::ALL.iter().filter(|leap| size.contains(leap.from(square)));
            let index = rule.index(square);
            rule.cells[index] = leaps.count() as u8;
        }
        for (hole, _) in size.squares().zip(&board.holes).filter(|&(_, &is_hole)| is_hole) {
            rule.visit(hole);
        }
        rule
    }

    /// What decides ties by chance on the walk from `start`.
    pub(super) fn chance(&self, seed: Option<u64>, start: Square) -> Random {
        let mut chance = random::seeded(Some(seed.unwrap_or(0)));
        chance.set_stream(self.size.index(start) as u64);
        chance
    }

    fn index(&self, square: Square) -> usize {
        (square.rank as usize + BORDER) * self.width + square.file as usize + BORDER
    }

    /// Puts the knight on a free square.
    pub(super) fn visit(&mut self, square: Square) {
        self.at = self.index(square);
        take(&mut self.cells, self.at, &self.strides);
    }

    /// Whether the knight has a leap.
    pub(super) fn can_leap(&self) -> bool {
        self.strides.iter().any(|&stride| self.cells[self.at.wrapping_add_signed(stride)] < FULL)
    }

    /// Makes `most` leaps or as many as it can, gives `note` the code of each, and counts them.
    pub(super) fn follow(
        &mut self,
        most: usize,
        chance: &mut Random,
        note: impl FnMut(u8),
    ) -> usize {
        let (Size { width, height }, row, strides) = (self.size, self.width, self.strides);
        match self.ties {
            Ties::Order(_) => self.walk(most, note, |_, _, first, _| first),
            Ties::Chance => self.walk(most, note, |_, _, _, tied| {
                let skipped = chance.random_range(0..tied.count_ones());
                (0..skipped).fold(tied, |rest, _| rest & (rest - 1)).trailing_zeros() as usize
            }),
            Ties::Roth => self.walk(most, note, |_, at, _, tied| {
                // Twice the offsets from the centre, which are whole numbers.
                let from_centre = |place, side| 2 * (place - BORDER) as i64 + 1 - i64::from(side);
                let (x, y) = (from_centre(at % row, width), from_centre(at / row, height));
                least(tied, |leap| {
                    let (files, ranks) = Leap::new(leap as u8).offset();
                    -(x * i64::from(files) + y * i64::from(ranks))
                })
            }),
            Ties::Pohl => self.walk(most, note, |cells, at, _, tied| {
                least(tied, |leap| {
                    let landing = at.wrapping_add_signed(strides[leap]);
                    let beyond = strides.map(|stride| cells[landing.wrapping_add_signed(stride)]);
                    beyond.iter().map(|&it| if it < FULL { i64::from(it) } else { 0 }).sum()
                })
            }),
        }
    }

    /// `choose` gets the cells, the knight's own, the first of the best leaps and a bit for each.
    #[inline]
    fn walk(
        &mut self,
        most: usize,
        mut note: impl FnMut(u8),
        mut choose: impl FnMut(&[u8], usize, usize, u32) -> usize,
    ) -> usize {
        let (cells, strides, mut at, mut leaps) = (&mut self.cells[..], self.strides, self.at, 0);
        let mut onward = strides.map(|stride| cells[at.wrapping_add_signed(stride)]);
        while leaps < most {
            // With the leap in its low bits, the least number tells both, and takes no branch.
            let rated: [u32; 8] = std::array::from_fn(|it| u32::from(onward[it]) << 3 | it as u32);
            let pairs: [u32; 4] = std::array::from_fn(|it| rated[it].min(rated[it + 4]));
            let best = pairs[0].min(pairs[1]).min(pairs[2].min(pairs[3]));
            if best >> 3 >= FULL.into() {
                break;
            }
            let tied =
                (0..8).fold(0, |bits, it| bits | u32::from(rated[it] >> 3 == best >> 3) << it);
            let first = best as usize & 7;
            let leap =
                if tied.is_power_of_two() { first } else { choose(cells, at, first, tied) } & 7;
            note(self.order[leap]);
            at = at.wrapping_add_signed(strides[leap]);
            onward = take(cells, at, &strides);
            leaps += 1;
        }
        self.at = at;
        leaps
    }
}

/// Takes a cell, and gives the new numbers of those a leap away.
#[inline]
fn take(cells: &mut [u8], at: usize, strides: &[isize; 8]) -> [u8; 8] {
    cells[at] = TAKEN;
    std::array::from_fn(|leap| {
        let cell = &mut cells[at.wrapping_add_signed(strides[leap])];
        *cell = cell.wrapping_sub(1);
        *cell
    })
}

/// The first of the leaps whose bits are set that has the least cost.
#[inline]
fn least(mut tied: u32, cost: impl Fn(usize) -> i64) -> usize {
    let mut best = i64::MAX;
    while tied != 0 {
        best =
            best.min(cost(tied.trailing_zeros() as usize) * 8 + i64::from(tied.trailing_zeros()));
        tied &= tied - 1;
    }
    (best & 7) as usize
}
