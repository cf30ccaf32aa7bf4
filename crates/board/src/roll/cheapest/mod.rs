//! The cheapest path, and of those the one with the fewest rolls.
//!
//! Both searches run from the end back to the start, so that the path can be read forwards.

mod bellman_ford;
mod count;
mod dijkstra;
mod queue;
mod route;
mod search;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod twin;
mod window;

use gambol_base::{Control, Reservation, say};
use num_bigint::BigUint;

use super::floor::Floor;
use super::problem::Problem;
use crate::Failure;
use crate::outcome::{limit, unless};
use bellman_ford::BellmanFord;
pub use route::{MAX_COST, NoPath, Route};

/// The most squares of a floor on which paths are counted, or of a heat map.
pub const MAX_SURVEYED: u64 = 10_000_000;
/// The bytes that each of them takes.
const SURVEY_BYTES: u64 = 60;

/// Finds the cheapest paths on one floor.
#[derive(Clone, Debug)]
pub struct Pathfinder {
    floor: Floor,
    pub(super) small: Option<BellmanFord>,
}

impl Pathfinder {
    /// Prepares for any number of problems.
    pub fn new(floor: Floor) -> Self {
        Self { small: BellmanFord::new(&floor), floor }
    }

    /// The floor.
    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    /// The cheapest path, replayed. Its limit is on the squares round the start and the end.
    pub fn cheapest(&self, problem: &Problem, control: &Control) -> Result<Route, Failure<NoPath>> {
        self.admit(problem)?;
        let route = self.find(problem, control)?;
        route.replay(&self.floor, problem)?;
        Ok(route)
    }

    /// The number of cheapest paths with the fewest rolls.
    pub fn count(&self, problem: &Problem, control: &Control) -> Result<BigUint, Failure<NoPath>> {
        let _room = self.room_to_survey(problem)?;
        Ok(count::count(&self.floor, problem, control)?)
    }

    /// The least cost from the start to each square that has one, in rows from the top.
    pub fn heat(
        &self,
        problem: &Problem,
        control: &Control,
    ) -> Result<Vec<Vec<Option<u64>>>, Failure<NoPath>> {
        let _room = self.room_to_survey(problem)?;
        Ok(search::heat(&self.floor, problem, control)?)
    }

    /// For a problem whose squares are on the floor.
    pub(super) fn find(
        &self,
        problem: &Problem,
        control: &Control,
    ) -> Result<Route, Failure<NoPath>> {
        let quick = self.small.as_ref().and_then(|small| small.cheapest(problem));
        quick.map_or_else(|| window::cheapest(&self.floor, problem, control), Ok)
    }

    fn admit(&self, problem: &Problem) -> Result<(), Failure<NoPath>> {
        let both = self.floor.weight(problem.start).and(self.floor.weight(problem.end));
        unless(both.is_none().then_some(NoPath::WalledOff))
    }

    fn room_to_survey(&self, problem: &Problem) -> Result<Reservation, Failure<NoPath>> {
        self.admit(problem)?;
        limit(self.floor.size.area(), MAX_SURVEYED)?;
        Ok(Reservation::new(SURVEY_BYTES * self.floor.size.area(), say!("roll-the-survey"))?)
    }
}
