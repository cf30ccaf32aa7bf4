//! The shortest way home, by breadth-first search, and whether it is the only one.

use gambol_base::{Control, Error, Reservation, Stopped, say};

use super::layout::{Cell, Fault, Layout, admits};
use crate::Failure;
use crate::roll::die::{Direction, Orientation, SLOTS, Side, State};

// A state's mark is 0 until it is reached. Its lowest two bits are the direction of that roll.
const REACHED: u8 = 4;
/// More than one shortest way leads here.
const MANY: u8 = 8;
const EXPANDED: u8 = 16;

/// The states between two looks at the clock.
const STINT: usize = 1 << 16;

/// A shortest round trip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The row and column of each square, from home to home.
    pub path: Vec<Cell>,
    /// Whether no other way is as short.
    pub unique: bool,
}

/// The shortest round trip that begins with `walk`, which may be empty. It is replayed.
pub fn solve(
    layout: &Layout,
    walk: &[Cell],
    control: &Control,
) -> Result<Solution, Failure<Fault>> {
    let mut path = if walk.is_empty() { vec![layout.home] } else { walk.to_vec() };
    let from = layout.replay(&path).map_err(Failure::No)?;
    if layout.is_round_trip(&path) {
        return Ok(Solution { path, unique: true });
    }
    // A byte for each state, and four for each that is reached, in a vector that doubles.
    let _room = Reservation::new(9 * (layout.cells.len() * SLOTS) as u64, say!("maze-itself"))?;
    let mut explorer = Explorer::new(layout);
    let trip = explorer.trip(layout, from, control)?.ok_or(Failure::No(Fault::NoWayHome))?;
    path.extend(&explorer.path(layout, trip)[1..]);
    if !layout.is_round_trip(&path) {
        return Err(Error::bug("the way through the maze breaks its rules").into());
    }
    Ok(Solution { path, unique: trip.unique })
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Trip {
    pub(super) rolls: u64,
    /// Whether no other way is as short.
    pub(super) unique: bool,
    /// The state from which the die rolls home.
    last: State,
}

/// The memory of a search, which serves again for mazes of the same size.
pub(super) struct Explorer {
    marks: Vec<u8>,
    /// The states that the last search reached, nearest first.
    pub(super) reached: Vec<State>,
    /// The number on top in each orientation.
    tops: [u32; 32],
}

impl Explorer {
    /// For this maze, whatever its cells become.
    pub(super) fn new(layout: &Layout) -> Self {
        Self {
            marks: vec![0; layout.cells.len() * SLOTS],
            reached: Vec::new(),
            tops: Orientation::showing(layout.die, Side::Top),
        }
    }

    /// The shortest way home from a state, of one roll or more.
    pub(super) fn trip(
        &mut self,
        layout: &Layout,
        from: State,
        control: &Control,
    ) -> Result<Option<Trip>, Stopped> {
        for state in self.reached.drain(..) {
            self.marks[state.index()] = 0;
        }
        let home = layout.index(layout.home);
        let mut trip: Option<Trip> = None;
        self.marks[from.index()] = REACHED;
        self.reached.push(from);
        let (mut next, mut rolls, mut layer_end) = (0, 1, 1);
        while let Some(&state) = self.reached.get(next) {
            if next == layer_end {
                if trip.is_some() {
                    break;
                }
                (rolls, layer_end) = (rolls + 1, self.reached.len());
            }
            next += 1;
            if next % STINT == 0 {
                control.check()?;
            }
            let many = self.marks[state.index()] & MANY;
            self.marks[state.index()] |= EXPANDED;
            let top = self.tops[state.orientation().index()];
            for direction in Direction::ALL {
                let square = layout.beside(state.square(), direction);
                if !admits(layout.cells[square], top) {
                    continue;
                }
                if square == home {
                    let unique = many == 0 && trip.is_none();
                    trip.get_or_insert(Trip { rolls, unique, last: state }).unique = unique;
                    continue;
                }
                let onward = State::new(square, state.orientation().rolled(direction));
                let mark = &mut self.marks[onward.index()];
                if *mark == 0 {
                    *mark = REACHED | many | direction as u8;
                    self.reached.push(onward);
                } else if *mark & EXPANDED == 0 {
                    // It has the other colour and is still waiting, so it is in the next layer.
                    *mark |= MANY;
                }
            }
        }
        Ok(trip)
    }

    /// The cells of the trip that the last search found, from its first state to home.
    fn path(&self, layout: &Layout, trip: Trip) -> Vec<Cell> {
        let mut path = vec![layout.home];
        let mut state = trip.last;
        for _ in 0..trip.rolls {
            path.push(layout.cell_at(state.square()));
            let back = Direction::ALL[usize::from(self.marks[state.index()] & 3)].opposite();
            state =
                State::new(layout.beside(state.square(), back), state.orientation().rolled(back));
        }
        path.reverse();
        path
    }
}
