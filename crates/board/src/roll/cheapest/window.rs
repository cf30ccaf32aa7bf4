//! A search of a large floor that looks only near its two squares.
//!
//! It searches a *window* round them, and doubles that until it is proven that nothing outside is
//! better. On a map, the proof is that the search never came to the window's rim. On a plain board
//! it always may, since some dice roll on for nothing. But there every square is alike, so the
//! world outside can be folded into the rim: each real path has its image in the folded window, at
//! the same cost, and the best there is a bound from below.

use std::ops::ControlFlow::{Break, Continue};

use gambol_base::{Control, Reservation, Stopped, say};

use super::dijkstra::{Dijkstra, FOLD};
use super::route::{NoPath, Outcome, Route, distance};
use super::search::{first_state, last_states, search};
use crate::Failure;
use crate::outcome::limit;
use crate::roll::die::Direction;
use crate::roll::floor::Floor;
use crate::roll::problem::Problem;
use crate::{Size, Square};

/// The most squares that are searched at once. A state's number has room for a few more.
const MAX_AREA: u64 = 100_000_000;
/// A search's cell, with an allowance for its queue.
const CELL_BYTES: u64 = 9;
/// The first margin round the two squares.
const MARGIN: u32 = FOLD + 8;

struct Window {
    origin: Square,
    size: Size,
    /// The sides beyond which the floor goes on.
    open: Vec<Direction>,
}

impl Window {
    fn round(problem: &Problem, margin: u32, whole: Size) -> Self {
        let span = |one: u32, other: u32, side: u32| {
            let first = one.min(other).saturating_sub(margin);
            (first, one.max(other).saturating_add(margin).min(side - 1))
        };
        let (left, right) = span(problem.start.file, problem.end.file, whole.width);
        let (bottom, top) = span(problem.start.rank, problem.end.rank, whole.height);
        let sides = [
            (Direction::Left, left > 0),
            (Direction::Down, bottom > 0),
            (Direction::Right, right + 1 < whole.width),
            (Direction::Up, top + 1 < whole.height),
        ];
        Self {
            origin: Square::new(left, bottom),
            size: Size::new(right - left + 1, top - bottom + 1),
            open: sides.into_iter().filter(|&(_, is_open)| is_open).map(|(side, _)| side).collect(),
        }
    }

    fn is_on_the_rim(&self, Square { file, rank }: Square) -> bool {
        self.open.iter().any(|side| match side {
            Direction::Left => file == 0,
            Direction::Down => rank == 0,
            Direction::Right => file + 1 == self.size.width,
            Direction::Up => rank + 1 == self.size.height,
        })
    }

    /// The outcome on the whole floor, if the window proves it.
    fn search(
        &self,
        whole: &Floor,
        problem: &Problem,
        control: &Control,
    ) -> Result<Option<Outcome>, Stopped> {
        let Square { file: left, rank: bottom } = self.origin;
        let [start, end] =
            [problem.start, problem.end].map(|at| Square::new(at.file - left, at.rank - bottom));
        let (floor, problem) =
            (whole.cropped(self.origin, self.size), Problem { start, end, ..*problem });
        let mut outcome = search(&floor, &problem, control)?;
        let start = first_state(&floor, &problem);
        let mut proof = Dijkstra::new(&floor, &problem, last_states(&floor, &problem));
        if floor.map.is_none() {
            proof.fold(self.size, &self.open);
        }
        let escapes =
            |square| floor.map.is_some() && self.is_on_the_rim(self.size.square_at(square));
        let met = proof.run(control, |label| match label.state() {
            state if state == start => Break(Some((label.cost(), label.rolls().into()))),
            state if escapes(state.square()) => Break(None),
            _ => Continue(()),
        })?;
        let is_proven = match &mut outcome {
            Ok(route) => {
                for at in &mut route.path {
                    *at = Square::new(at.file + left, at.rank + bottom);
                }
                met == Some(Some((route.cost, route.rolls())))
            }
            Err(NoPath::WalledOff) => met.is_none() && !proof.passed_the_limit,
            Err(NoPath::TooDear) => met.is_none(),
        };
        Ok(is_proven.then_some(outcome))
    }
}

/// Takes any problem, in memory that follows the distance between its squares.
pub(super) fn cheapest(
    floor: &Floor,
    problem: &Problem,
    control: &Control,
) -> Result<Route, Failure<NoPath>> {
    // On a map the search spreads about as far beyond the end as the start lies before it.
    let mut margin = MARGIN + floor.map.as_ref().map_or(0, |_| distance(problem) as u32 * 3 / 2);
    loop {
        let window = Window::round(problem, margin, floor.size);
        // A window is searched twice, and may be searched in vain.
        let is_whole = floor.size.area() <= MAX_AREA && floor.size.area() / 8 <= window.size.area();
        let area = if is_whole { floor.size } else { window.size }.area();
        limit(area, MAX_AREA)?;
        let weights = if is_whole || floor.map.is_none() { 0 } else { 4 };
        let _room = Reservation::new((CELL_BYTES + weights) * area, say!("roll-the-search"))?;
        if is_whole {
            return search(floor, problem, control)?.map_err(Failure::No);
        }
        if let Some(outcome) = window.search(floor, problem, control)? {
            return outcome.map_err(Failure::No);
        }
        margin = margin.saturating_mul(2);
    }
}
