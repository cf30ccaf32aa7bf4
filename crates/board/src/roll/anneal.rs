//! Problems whose cheapest path is long, by simulated annealing.

use gambol_base::random::{self, Random};
use gambol_base::{Control, say};
use rand::RngExt;

use super::cheapest::{NoPath, Pathfinder, Route};
use super::die::Die;
use super::floor::Floor;
use super::problem::{Pay, Problem};
use crate::{Failure, Square};

/// The olympiad's limit on a face.
pub const HIGHEST_FACE: u32 = 1000;
/// The problems that are tried without a time limit, times the squares of the board: a few seconds.
const EFFORT: u64 = 1 << 24;
/// How many times more are tried on a board that has the fast path.
const SPEEDUP: u64 = 8;
/// The steps after which annealing starts afresh.
const RUN: u64 = 1000;
/// The chance, in percent, of giving up each further roll in a step.
const WARMTH: u32 = 60;

/// How much worse a step of annealing may make things: each further unit has `percent` chance.
/// Whole numbers keep a seed's result the same on every platform, which `exp` would not.
pub(super) fn slack(random: &mut Random, percent: u32) -> i64 {
    (0..i64::MAX).take_while(|_| random.random_ratio(percent, 100)).count() as i64
}

/// Makes a series of random problems with faces from 0 to 1000.
#[derive(Debug)]
pub struct Setter {
    finder: Pathfinder,
    /// On a map, the indices of the squares that may be a start or an end, in order.
    room: Option<Vec<usize>>,
    pay: Pay,
    tries: u64,
    random: Random,
}

impl Setter {
    /// If `is_tireless`, it searches until it is stopped, and else for a fixed number of tries.
    /// There is none for a floor that is all walls.
    pub fn new(floor: Floor, pay: Pay, seed: u64, is_tireless: bool) -> Option<Self> {
        let (size, room) = (floor.size, floor.map().map(|_| floor.largest_room()));
        if room.as_ref().is_some_and(Vec::is_empty) {
            return None;
        }
        let finder = Pathfinder::new(floor);
        let tries = EFFORT / size.area().max(64) * if finder.small.is_some() { SPEEDUP } else { 1 };
        let tries = if is_tireless { u64::MAX } else { tries };
        Some(Self { finder, room, pay, tries, random: random::seeded(Some(seed)) })
    }

    /// The next problem and its answer: one of `min_rolls` or more, or else the longest found.
    pub fn pose(
        &mut self,
        min_rolls: u64,
        control: &Control,
    ) -> Result<(Problem, Route), Failure<NoPath>> {
        let mut problem = self.random_problem();
        // There must be a problem to give, so the first is solved whatever the clock says.
        let mut best = (problem, self.finder.find(&problem, &Control::new())?);
        let mut rolls = best.1.rolls() as i64;
        for step in 1..self.tries {
            if best.1.rolls() >= min_rolls || control.stopped() {
                break;
            }
            if step % (16 * RUN) == 0 {
                control.progress(say!("roll-longest-so-far", rolls = best.1.rolls()), None);
            }
            let afresh = step % RUN == 0;
            let other = if afresh { self.random_problem() } else { self.changed(problem) };
            let Ok(route) = self.finder.find(&other, control) else { break };
            if afresh || route.rolls() as i64 + slack(&mut self.random, WARMTH) >= rolls {
                (problem, rolls) = (other, route.rolls() as i64);
            }
            if route.rolls() > best.1.rolls() {
                best = (other, route);
            }
        }
        best.1.replay(self.finder.floor(), &best.0)?;
        Ok(best)
    }

    fn random_problem(&mut self) -> Problem {
        let size = self.finder.floor().size;
        let area = self.room.as_ref().map_or(size.area() as usize, Vec::len);
        let square = |at| size.square_at(self.room.as_ref().map_or(at, |room| room[at]));
        let start = self.random.random_range(0..area);
        let end = (start + self.random.random_range(1..area.max(2))) % area;
        Problem {
            start: square(start),
            end: square(end),
            die: Die(std::array::from_fn(|_| self.random.random_range(0..=HIGHEST_FACE))),
            pay: self.pay,
        }
    }

    /// Long detours need faces of very different sizes, and room, so the changes lean to those.
    fn changed(&mut self, mut problem: Problem) -> Problem {
        let (random, size) = (&mut self.random, self.finder.floor().size);
        loop {
            let (face, other) = (random.random_range(0..6), random.random_range(0..6));
            let mut coordinate = |side: u32| {
                let reach = side.div_ceil(4);
                random.random_range(0..side + 2 * reach).saturating_sub(reach).min(side - 1)
            };
            let square = Square::new(coordinate(size.width), coordinate(size.height));
            let index = size.index(square);
            let is_free = self.room.as_ref().is_none_or(|room| room.binary_search(&index).is_ok());
            match random.random_range(0..6) {
                0 if is_free && square != problem.end => problem.start = square,
                1 if is_free && square != problem.start => problem.end = square,
                2 => problem.die.0.swap(face, other),
                _ => {
                    let highest = HIGHEST_FACE >> random.random_range(0..12);
                    problem.die.0[face] = random.random_range(0..=highest);
                }
            }
            if random.random() {
                return problem;
            }
        }
    }
}
