//! The exact number of tours, by dynamic programming from two sides.
//!
//! The board is [`split`] in two halves, whose squares get their edges one after another
//! ([`sweep`]). Choices that look alike from the squares still to come, with the same [`degrees`]
//! and [`chains`], are one state of a [`layer`], so no tour is ever listed. The halves' last states
//! are paired at the [`meeting`]. The work grows steeply with the board's shorter side.

mod chains;
mod degrees;
mod draw;
mod effort;
mod forecast;
mod graph;
mod layer;
mod loops;
mod meeting;
mod numbering;
mod plan;
mod split;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;
mod trail;

use std::sync::Arc;

use gambol_base::Control;
use num_bigint::BigUint;

use super::problem::Problem;
use super::search;
use super::solve::{objection, solve};
use super::tour::Tour;
use crate::outcome::{limit, unless};
use crate::{Failure, Square};
use chains::Chains;
pub use draw::Draws;
use effort::{Done, Effort, Room};
use graph::Graph;
use plan::Plan;
use trail::Trail;

const MAX_AREA: u64 = 100_000;

/// How many tours there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// With each direction apart. A closed tour is not counted again for each square that it could
    /// start on.
    pub directed: BigUint,
    /// Where no square is fixed: with a tour and its reverse as one.
    pub undirected: Option<BigUint>,
}

/// The frontier of a count would have too many states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooWide;

impl TooWide {
    /// The longest that a rectangle's shorter side may be.
    pub const MAX_SIDE: u32 = 8;
    /// What that takes, with the hub.
    const MAX_SLOTS: usize = 2 * Self::MAX_SIDE as usize + 1;
}

/// Counts tours exactly, in at most `memory` bytes.
pub fn count(
    problem: &Problem,
    memory: Option<u64>,
    control: &Control,
) -> Result<Count, Failure<TooWide>> {
    let fixed = problem.path.len() + usize::from(problem.end.is_some());
    let has_two_ways =
        if problem.closed { fixed < 2 } else { fixed == 0 && problem.board.count() > 1 };
    let tours = match Start::new(problem, control)? {
        Start::Listed(tours) => (tours.len() >> u8::from(has_two_ways)).into(),
        Start::Planned(plan) => {
            let run = if plan.slots() <= u64::SLOTS { run::<u64> } else { run::<u128> };
            run(plan, &mut Effort::new(&Room::new(memory), control))?
        }
    };
    let directed = &tours << u8::from(has_two_ways);
    Ok(Count { directed, undirected: (fixed == 0).then_some(tours) })
}

/// The tours without regard to direction.
fn run<C: Chains>(plan: Arc<Plan>, effort: &mut Effort<'_>) -> Done<BigUint> {
    Ok(Trail::<C>::new(plan, None, effort)?.1.into_iter().map(|(_, tours)| tours).sum())
}

/// What is known of a problem before any state is made.
enum Start {
    /// Every tour, in each direction that fits.
    Listed(Vec<Tour>),
    Planned(Arc<Plan>),
}

impl Start {
    fn new(problem: &Problem, control: &Control) -> Done<Self> {
        let board = &problem.board;
        if objection(problem).is_some() {
            return Ok(Self::Listed(Vec::new()));
        }
        limit(board.size.area(), MAX_AREA)?;
        if search::among_squares(&search::Rest::new(problem)).is_some() {
            return Ok(Self::Listed(Vec::new()));
        }
        if board.count() < 4 {
            return Ok(Self::Listed(of_few_squares(problem, control)?));
        }
        let is_wide = board.size.width.min(board.size.height) > TooWide::MAX_SIDE;
        unless((is_wide && board.holes.is_empty()).then_some(TooWide))?;
        Plan::new(Graph::new(problem))
            .map(|plan| Self::Planned(plan.into()))
            .ok_or(Failure::No(TooWide))
    }
}

/// Three squares may not have two halves. They have one tour at most, and its reverse.
fn of_few_squares(problem: &Problem, control: &Control) -> Done<Vec<Tour>> {
    let tour = match solve(problem, None, control) {
        Ok(tour) => tour,
        Err(failure) => return failure.unless_no().map(|_| Vec::new()),
    };
    let mut squares: Vec<Square> = tour.squares().collect();
    squares.reverse();
    let reverse = Tour::listed(&problem.board, &squares);
    let reverse = reverse.filter(|reverse| squares.len() > 1 && problem.is_solved_by(reverse));
    Ok([tour].into_iter().chain(reverse).collect())
}
