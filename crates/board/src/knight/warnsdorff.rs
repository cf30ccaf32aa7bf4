//! Warnsdorff's rule: leap to the free square with the fewest onward leaps.

use gambol_base::{Control, Error, Reservation, random, say};
use rand::seq::SliceRandom;

use super::board::Board;
use super::leap::Leap;
use super::problem::Problem;
use super::proof::Proof;
use super::solve::objection;
use super::tour::Tour;
use super::walk;
use crate::outcome::{limit, unless};
use crate::{Failure, Square};

/// The most squares, at two bytes each.
const MAX_AREA: u64 = 100_000_000;
/// The cells round the board, so that no leap needs a test for the edge.
const BORDER: usize = 2;
/// A cell at or above this is not free.
const FULL: u8 = 128;
/// A square that is visited, a hole or the border. It stays full when its neighbours are taken.
const TAKEN: u8 = FULL + 8;
/// The leaps between two looks at the clock.
const BATCH: usize = 1 << 18;

/// For each free square, the number of free squares that are a leap away.
struct Accessibility {
    cells: Vec<u8>,
    width: usize,
    /// What each leap adds to a cell's index.
    strides: [isize; 8],
}

impl Accessibility {
    fn new(board: &Board) -> Self {
        let size = board.size;
        let [width, height] = [size.width, size.height].map(|side| side as usize + 2 * BORDER);
        let stride = |(files, ranks): (i32, i32)| ranks as isize * width as isize + files as isize;
        let strides = Leap::ALL.map(|leap| stride(leap.offset()));
        let mut array = Self { cells: vec![TAKEN; width * height], width, strides };
        for square in size.squares() {
            let leaps = Leap::ALL.iter().filter(|leap| size.contains(leap.from(square)));
            let index = array.index(square);
            array.cells[index] = leaps.count() as u8;
        }
        for (hole, _) in size.squares().zip(&board.holes).filter(|&(_, &is_hole)| is_hole) {
            array.take(array.index(hole));
        }
        array
    }

    fn index(&self, square: Square) -> usize {
        (square.rank as usize + BORDER) * self.width + square.file as usize + BORDER
    }

    fn landing(&self, index: usize, leap: Leap) -> usize {
        index.wrapping_add_signed(self.strides[leap.code() as usize])
    }

    fn take(&mut self, index: usize) {
        self.cells[index] = TAKEN;
        for leap in Leap::ALL {
            let landing = self.landing(index, leap);
            self.cells[landing] -= 1;
        }
    }
}

/// How Warnsdorff's rule ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Its walk is the tour that was asked for.
    Solved,
    /// The work was cancelled or ran out of time.
    Stopped,
    /// No leap was left before every square was visited.
    Stuck,
    /// It visited every square, but did not end on this one, or else a leap from its start.
    Missed(Option<Square>),
}

/// Follows Warnsdorff's rule as far as it leads. Ties go to the lowest code or, with a seed, to chance.
pub fn warnsdorff(
    problem: &Problem,
    seed: Option<u64>,
    control: &Control,
) -> Result<(Tour, Ending), Failure<Proof>> {
    unless(objection(problem))?;
    let Problem { board, path, end, .. } = problem;
    limit(board.size.area(), MAX_AREA)?;
    let _room = Reservation::new(4 * board.size.area(), say!("knight-room-rule"))?;
    let astray = || Error::bug("Warnsdorff's rule has left the board");
    let [light, dark] = board.colours();
    let may_start = |&at: &Square| {
        board.has(at) && Some(at) != *end && (light == dark || at.is_dark() == (dark > light))
    };
    let path = match &**path {
        [] => &[board.size.squares().find(may_start).or(*end).ok_or_else(astray)?],
        path => path,
    };
    let (mut codes, stopped) = follow(board, path, seed, control);
    codes.splice(0..0, walk::codes(path).ok_or_else(astray)?);
    let tour = Tour::walked(board, path[0], codes).ok_or_else(astray)?;
    let ending = match () {
        () if stopped => Ending::Stopped,
        () if !tour.is_complete() => Ending::Stuck,
        () if problem.is_solved_by(&tour) => Ending::Solved,
        () => Ending::Missed(end.filter(|&end| end != tour.end())),
    };
    Ok((tour, ending))
}

/// The leaps that the rule makes after `path`, and whether it was stopped while it still had one.
fn follow(board: &Board, path: &[Square], seed: Option<u64>, control: &Control) -> (Vec<u8>, bool) {
    let (mut array, area) = (Accessibility::new(board), board.size.area());
    let mut at = 0;
    for &square in path {
        at = array.index(square);
        array.take(at);
    }
    let mut chance = seed.map(|seed| random::seeded(Some(seed)));
    let (mut order, mut codes) = (Leap::ALL, Vec::new());
    loop {
        if let Some(chance) = &mut chance {
            order.shuffle(chance);
        }
        let rated = order.map(|leap| (array.cells[array.landing(at, leap)], leap));
        let Some((..FULL, leap)) = rated.into_iter().min_by_key(|&(onward, _)| onward) else {
            return (codes, false);
        };
        if codes.len() % BATCH == BATCH - 1 {
            if control.stopped() {
                return (codes, true);
            }
            control.progress(say!("knight-following"), Some(codes.len() as f64 / area as f64));
        }
        codes.push(leap.code());
        at = array.landing(at, leap);
        array.take(at);
    }
}
