//! The search for a maze with a long and unique solution: simulated annealing on its cells.

use gambol_base::random::{self, Random};
use gambol_base::{Control, Error, Stopped, say};
use rand::RngExt;

use super::explore::{Explorer, Solution, Trip, solve};
use super::layout::{Cell, Layout, STAR, WALL};
use super::ring;
use crate::outcome::{limit, unless};
use crate::roll::anneal::slack;
use crate::roll::die::{Direction, State};
use crate::{Failure, Size};

/// The most cells of a new maze.
const MAX_AREA: u64 = 1_000_000;
/// The states that are explored without a time limit, in all: a few seconds.
const EFFORT: u64 = 600_000_000;
/// What a step costs beside its search, in states.
const STEP_COST: u64 = 10;
/// The steps for each wanted roll that add false trails before any maze is taken, and the most
/// states that they may explore.
const MIXING: (u64, u64) = (100, EFFORT / 20);
/// The chance, in percent, of giving up each further roll in a step: at a run's start and its end.
const HOT: u64 = 80;
const COLD: u64 = 60;
/// The steps of a run.
const RUN: u64 = 200_000;
/// What a second shortest solution costs, in rolls.
const TIE: i64 = 3;
/// The chances, in percent, that a changed cell is a star, and that a step changes one more.
const STARS: u32 = 25;
const MORE: u32 = 50;

/// The die needs two squares to roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// A maze with one shortest solution: of `wanted` rolls or more, or else the longest that was found.
/// It searches until the deadline if there is one, and else for a fixed amount of work.
pub fn new(
    size: Size,
    wanted: u64,
    seed: u64,
    control: &Control,
) -> Result<(Layout, Solution), Failure<NoRoom>> {
    unless((size.area() < 2).then_some(NoRoom))?;
    limit(size.area(), MAX_AREA)?;
    let effort = if control.time_left().is_some() { u64::MAX } else { EFFORT };
    let (size, random) = ([size.height, size.width], random::seeded(Some(seed)));
    let mut layout = Annealer { size, wanted, random, control, spent: 0, effort, best: None }.run();
    layout.name = format!("MAZE{seed}");
    match solve(&layout, &[], &Control::new()) {
        Ok(solution) if solution.unique => Ok((layout, solution)),
        Err(Failure::Error(error)) => Err(error.into()),
        _ => Err(Error::bug("the maze has no unique solution").into()),
    }
}

struct Annealer<'a> {
    size: Cell,
    wanted: u64,
    random: Random,
    control: &'a Control,
    /// States explored so far, and the most.
    spent: u64,
    effort: u64,
    /// The maze with the longest unique solution, up to the wanted length.
    best: Option<(Layout, u64)>,
}

impl Annealer<'_> {
    fn run(mut self) -> Layout {
        loop {
            let ended = self.cool().is_err() || self.spent >= self.effort;
            if let Some((layout, _)) =
                self.best.take_if(|(_, rolls)| ended || *rolls >= self.wanted)
            {
                return layout;
            }
        }
    }

    /// Higher is better. Going past the wanted length earns nothing, so that it sets the difficulty.
    fn score(&self, trip: Trip) -> i64 {
        let over = trip.rolls.saturating_sub(self.wanted) / 2;
        (trip.rolls.min(self.wanted) as i64) - over as i64 - if trip.unique { 0 } else { TIE }
    }

    /// One run of annealing, from a new ring.
    fn cool(&mut self) -> Result<(), Stopped> {
        let mut layout = ring::maze(self.size, self.wanted, &mut self.random);
        let (mut explorer, start) = (Explorer::new(&layout), layout.first_state());
        // There must be a maze to give, so this search does not stop.
        let trip = explorer.trip(&layout, start, &Control::new())?;
        self.spent += u64::from(layout.rows * layout.columns);
        let least = self.wanted.min(if self.size.iter().all(|&side| side > 2) { 8 } else { 2 });
        let Some(mut trip) = trip.filter(|trip| trip.unique && trip.rolls >= least) else {
            return Ok(());
        };
        self.keep(&layout, trip, false);
        let mut near = explorer.reached.clone();
        let mut undo = Vec::new();
        for step in 0.. {
            let mixed = step >= MIXING.0.saturating_mul(trip.rolls) || self.spent >= MIXING.1;
            if mixed && trip.unique && trip.rolls >= self.wanted {
                self.keep(&layout, trip, true);
                break;
            }
            if step >= RUN && mixed || self.spent >= self.effort {
                break;
            }
            if step % 64 == 0 {
                self.control.check()?;
            }
            if step % (1 << 14) == 0
                && let Some((_, rolls)) = &self.best
            {
                self.control.progress(say!("roll-longest-so-far", rolls = *rolls), None);
            }
            self.change(&mut layout, &near, &mut undo);
            let other = explorer.trip(&layout, start, self.control)?;
            self.spent += explorer.reached.len() as u64 + STEP_COST;
            let warmth = HOT - (HOT - COLD) * step.min(RUN) / RUN;
            let least = self.score(trip) - slack(&mut self.random, warmth as u32);
            if let Some(other) = other.filter(|&other| self.score(other) >= least) {
                trip = other;
                near.clone_from(&explorer.reached);
                self.keep(&layout, trip, false);
                undo.clear();
            }
            for (index, number) in undo.drain(..).rev() {
                layout.cells[index] = number;
            }
        }
        Ok(())
    }

    fn keep(&mut self, layout: &Layout, trip: Trip, last: bool) {
        let rolls = trip.rolls.min(self.wanted);
        if trip.unique && (last || self.best.as_ref().is_none_or(|(_, best)| rolls > *best)) {
            self.best = Some((layout.clone(), rolls));
        }
    }

    /// Changes a cell or a few beside the states that the die can reach; no others matter.
    fn change(&mut self, layout: &mut Layout, near: &[State], undo: &mut Vec<(usize, i8)>) {
        let random = &mut self.random;
        while undo.is_empty() || random.random_ratio(MORE, 100) {
            let state = near[random.random_range(0..near.len())];
            let index = layout.beside(state.square(), Direction::ALL[random.random_range(0..4)]);
            let number =
                if random.random_ratio(STARS, 100) { STAR } else { random.random_range(1..=6) };
            // The only walls are those around the maze.
            if ![WALL, number].contains(&layout.cells[index]) {
                undo.push((index, std::mem::replace(&mut layout.cells[index], number)));
            }
        }
    }
}
