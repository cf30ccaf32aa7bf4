//! Dijkstra's search over states, in six bytes a square.
//!
//! The price of a roll depends only on the state that it leads to. So the first neighbour to be
//! settled gives a state its final cost: each state is queued once, and no cost is stored.

use std::ops::ControlFlow;

use super::MAX_COST;
use super::queue::{Label, Queue};
use crate::Control;
use crate::board::Map;
use crate::control::Stopped;
use crate::roll::die::{Direction, Orientation, SLOTS, State};
use crate::roll::floor::Floor;
use crate::roll::problem::Problem;

/// A square with every orientation reached, which is how a wall is marked too.
const FULL: u16 = (1 << SLOTS) - 1;
/// The states between two looks at the clock.
const STINT: u64 = 1 << 16;
const MAX_BUCKETS: u64 = 4000;

pub(super) struct Search<'a> {
    /// Empty on a plain board.
    weights: &'a [u32],
    /// The paying face in each orientation.
    faces: [u32; 32],
    /// What each direction adds to a square's index.
    steps: [isize; 4],
    /// For each square, a bit for each slot that is reached. Above them is a bit for each direction
    /// that would cross the left or right edge.
    reached: Vec<u16>,
    /// For each square, the direction of each slot's parent, in two bits.
    parents: Vec<u32>,
    queue: Queue,
    passed_the_limit: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        floor: &'a Floor,
        problem: &Problem,
        sources: impl IntoIterator<Item = State>,
    ) -> Self {
        let (width, area) = (floor.size.width as usize, floor.size.area() as usize);
        let weights = floor.map.as_deref().map_or(&[][..], Map::cells);
        let mut reached = vec![0; area];
        for (square, &weight) in reached.iter_mut().zip(weights) {
            *square = if weight == Map::BLOCKED { FULL } else { 0 };
        }
        for row in reached.chunks_exact_mut(width) {
            row[0] |= 1 << (SLOTS + Direction::Left as usize);
            row[width - 1] |= 1 << (SLOTS + Direction::Right as usize);
        }
        let highest = problem.die.0.into_iter().max().unwrap_or(0);
        let dearest = u64::from(highest) * u64::from(floor.heaviest);
        let mut search = Self {
            weights,
            faces: Orientation::showing(problem.die, problem.pay.side()),
            steps: Direction::ALL.map(|direction| {
                let (right, up) = direction.step();
                right as isize + up as isize * width as isize
            }),
            reached,
            parents: vec![0; area],
            queue: Queue::new(
                dearest,
                floor.size.area().isqrt().saturating_mul(4).min(MAX_BUCKETS),
            ),
            passed_the_limit: false,
        };
        for state in sources {
            search.reach(state, 0, 0);
        }
        search
    }

    /// Shows `settle` the states in the order of their labels, until it breaks or none are left
    /// within the limit of cost.
    pub(super) fn run<T>(
        &mut self,
        control: &Control,
        mut settle: impl FnMut(Label) -> ControlFlow<T>,
    ) -> Result<Option<T>, Stopped> {
        let mut settled = 0;
        while let Some(label) = self.queue.pop() {
            if label.cost() > MAX_COST {
                self.passed_the_limit = true;
                break;
            }
            if let ControlFlow::Break(result) = settle(label) {
                return Ok(Some(result));
            }
            self.expand(label);
            settled += 1;
            if settled % STINT == 0 {
                control.check()?;
                let share = settled as f64 / (self.reached.len() * SLOTS) as f64;
                control.progress("rolling the die", Some(share));
            }
        }
        Ok(None)
    }

    #[inline]
    fn expand(&mut self, label: Label) {
        let state = label.state();
        // Which neighbours are new cannot be predicted, so all four are tested without a branch.
        let mut closed = self.reached[state.square()] >> SLOTS;
        for direction in Direction::ALL {
            let square = state.square().wrapping_add_signed(self.steps[direction as usize]);
            let reached = self.reached.get(square).copied().unwrap_or(FULL);
            let slot = state.orientation().rolled(direction).slot();
            closed |= (reached >> slot & 1) << direction as usize;
        }
        let mut open = !closed & 0b1111;
        while open != 0 {
            let direction = Direction::ALL[open.trailing_zeros() as usize % 4];
            open &= open - 1;
            let next = self.rolled(state, direction);
            self.parents[next.square()] |=
                (direction.opposite() as u32) << (2 * next.orientation().slot());
            self.reach(next, label.cost(), label.rolls() + 1);
        }
    }

    #[inline]
    fn reach(&mut self, state: State, cost_before: u64, rolls: u32) {
        self.reached[state.square()] |= 1 << state.orientation().slot();
        let weight = self.weights.get(state.square()).copied().unwrap_or(1);
        let price = u64::from(weight) * u64::from(self.faces[state.orientation().index()]);
        self.queue.push(Label::new(cost_before + price, rolls, state));
    }

    #[inline]
    fn rolled(&self, state: State, direction: Direction) -> State {
        let square = state.square().wrapping_add_signed(self.steps[direction as usize]);
        State::new(square, state.orientation().rolled(direction))
    }

    /// The state one roll away, unless that is off the board.
    pub(super) fn neighbour(&self, state: State, direction: Direction) -> Option<State> {
        let square = state.square().wrapping_add_signed(self.steps[direction as usize]);
        let crosses_a_side = self.reached[state.square()] >> (SLOTS + direction as usize) & 1 == 1;
        (square < self.reached.len() && !crosses_a_side).then(|| self.rolled(state, direction))
    }

    /// The state from which this one was reached. For a source the answer means nothing.
    pub(super) fn parent(&self, state: State) -> Option<State> {
        let way = self.parents[state.square()] >> (2 * state.orientation().slot()) & 3;
        self.neighbour(state, Direction::ALL[way as usize])
    }

    /// Whether the search ended because all that is left costs too much.
    pub(super) fn passed_the_limit(&self) -> bool {
        self.passed_the_limit
    }
}
