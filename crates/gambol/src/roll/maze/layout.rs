//! A maze and its rule.

use std::fmt;

use serde::Serialize;

use crate::roll::die::{Die, Direction, Orientation, Side, State};

pub(super) const STAR: i8 = -1;
pub(super) const WALL: i8 = 0;
/// The most cells of a maze.
pub(super) const MAX_AREA: u64 = 4_000_000;

/// A row and a column, from 1 at the top left.
pub(super) type Cell = [u32; 2];

/// The ordinary die with this top and front, if there is one.
pub(super) fn ordinary_die(top: u32, front: u32) -> Option<Die> {
    // With 1 on top and 2 in front, 3 is on the right.
    const ORDINARY: Die = Die([2, 5, 1, 3, 6, 4]);
    let sides = [Side::Front, Side::Back, Side::Top, Side::Right, Side::Bottom, Side::Left];
    Orientation::all()
        .map(|orientation| Die(sides.map(|side| ORDINARY.0[orientation.origin(side)])))
        .find(|die| (die.on(Side::Top), die.on(Side::Front)) == (top, front))
}

/// A maze as data, for a program that shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Maze {
    /// The rows, from the top. A cell is a number from 1 to 6, 0 for a wall or −1 for a star.
    pub grid: Vec<Vec<i8>>,
    /// The die's row, from 1 at the top.
    pub row: u32,
    /// The die's column, from 1.
    pub column: u32,
    /// The number on the die's top.
    pub top: u32,
    /// The number on the side of the die that faces the last row.
    pub front: u32,
}

/// A maze as the searches use it. It displays as its part of a maze file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) name: String,
    pub(super) rows: u32,
    pub(super) columns: u32,
    /// By [`index`](Self::index). Walls stand above, below and before each row.
    pub(super) cells: Vec<i8>,
    pub(super) home: Cell,
    pub(super) die: Die,
}

/// Whether a die with this top may roll onto a cell with this number.
pub(super) fn admits(number: i8, top: u32) -> bool {
    number == STAR || number == top as i8
}

impl Layout {
    /// A maze of nothing but walls.
    pub(super) fn new(name: String, [rows, columns]: Cell, home: Cell, die: Die) -> Self {
        let cells = vec![WALL; (rows as usize + 2) * (columns as usize + 1)];
        Self { name, rows, columns, cells, home, die }
    }

    fn stride(&self) -> usize {
        self.columns as usize + 1
    }

    pub(super) fn area(&self) -> u64 {
        u64::from(self.rows) * u64::from(self.columns)
    }

    pub(super) fn contains(&self, [row, column]: Cell) -> bool {
        (1..=self.rows).contains(&row) && (1..=self.columns).contains(&column)
    }

    pub(super) fn index(&self, [row, column]: Cell) -> usize {
        row as usize * self.stride() + column as usize
    }

    pub(super) fn cell_at(&self, index: usize) -> Cell {
        [(index / self.stride()) as u32, (index % self.stride()) as u32]
    }

    /// Every cell, row by row.
    pub(super) fn places(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (1..=self.rows).flat_map(move |row| (1..=columns).map(move |column| [row, column]))
    }

    pub(super) fn set(&mut self, cell: Cell, number: i8) {
        let index = self.index(cell);
        self.cells[index] = number;
    }

    /// The index one roll away from that of a cell.
    pub(super) fn beside(&self, index: usize, direction: Direction) -> usize {
        let (right, up) = direction.step();
        index.wrapping_add_signed(right as isize - up as isize * self.stride() as isize)
    }

    pub(super) fn first_state(&self) -> State {
        State::new(self.index(self.home), Orientation::FIRST)
    }

    fn grid(&self) -> impl Iterator<Item = &[i8]> {
        self.cells.chunks(self.stride()).skip(1).take(self.rows as usize).map(|row| &row[1..])
    }

    pub(super) fn maze(&self) -> Maze {
        Maze {
            grid: self.grid().map(<[i8]>::to_vec).collect(),
            row: self.home[0],
            column: self.home[1],
            top: self.die.on(Side::Top),
            front: self.die.on(Side::Front),
        }
    }

    /// A file that holds this maze alone.
    pub(super) fn file(&self) -> String {
        format!("{self}END\n")
    }

    /// Rolls the plain model along a walk from home. Gives its last state, or its first fault.
    pub(super) fn replay(&self, walk: &[Cell]) -> Result<State, String> {
        let name = |[row, column]: Cell| format!("({row},{column})");
        if walk.first() != Some(&self.home) {
            return Err(format!("the path does not start at {}", name(self.home)));
        }
        let (mut die, mut state) = (self.die, self.first_state());
        for (roll, pair) in (1..).zip(walk.windows(2)) {
            let (from, to) = (pair[0], pair[1]);
            let Some(direction) = direction(from, to).filter(|_| self.contains(to)) else {
                return Err(format!("roll {roll} cannot go from {} to {}", name(from), name(to)));
            };
            let top = die.on(Side::Top);
            if !admits(self.cells[self.index(to)], top) {
                return Err(format!("roll {roll} goes onto {} with {top} on top", name(to)));
            }
            die = die.rolled(direction);
            state = State::new(self.index(to), state.orientation().rolled(direction));
        }
        Ok(state)
    }

    /// The fault, if any, of a path that should be a round trip.
    pub(super) fn check(&self, path: &[Cell]) -> Result<(), String> {
        self.replay(path)?;
        if path.len() < 2 || path.last() != Some(&self.home) {
            return Err("the path does not come home".into());
        }
        Ok(())
    }
}

pub(super) fn direction(from: Cell, to: Cell) -> Option<Direction> {
    let change = |axis: usize| i64::from(to[axis]) - i64::from(from[axis]);
    Direction::of(change(1), -change(0))
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, rows, columns, home: [row, column], die, .. } = self;
        let (top, front) = (die.on(Side::Top), die.on(Side::Front));
        writeln!(f, "{name}\n{rows} {columns} {row} {column} {top} {front}")?;
        for row in self.grid() {
            writeln!(f, "{}", row.iter().map(i8::to_string).collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}
