//! The rows and columns of a pruning table, and how moves lead from entry to entry.

use std::array;

use gambol_base::{Control, Stopped};

use super::plan::Plan;
use super::puzzle::{MAX_MOVES, Puzzle, SYMMETRIES, compose};
use super::sym_coordinate::SymCoordinate;
use crate::group::bits::members;
use crate::group::permutation::Permutation;
use crate::model::symmetry::Symmetry;

/// An entry is four bits: this, less the distance. So zero stands for all that is farther too.
pub(super) const FAR: u8 = 15;

/// A position as a table sees it: its image under `frame` has this row and column.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spot {
    row: u32,
    column: u32,
    frame: u8,
}

impl Spot {
    pub(super) fn has_entry_of(self, other: Self) -> bool {
        (self.row, self.column) == (other.row, other.column)
    }
}

pub(super) struct Layout {
    pub(super) rows: SymCoordinate,
    pub(super) columns: SymCoordinate,
    /// For each symmetry that reduces the rows, the image of each column.
    pub(super) column_images: [Vec<u32>; Symmetry::COUNT],
    /// The entries of a row, with its padding.
    pub(super) stride: usize,
    moves: usize,
    move_images: [[u8; MAX_MOVES]; Symmetry::COUNT],
}

impl Layout {
    pub(super) fn new(puzzle: &Puzzle, plan: &Plan, control: &Control) -> Result<Self, Stopped> {
        let rows = SymCoordinate::new(puzzle, &plan.rows, plan.symmetries, control)?;
        let columns = SymCoordinate::new(puzzle, &plan.columns, 1, control)?;
        let mut column_images = array::from_fn(|_| Vec::new());
        for symmetry in members(plan.symmetries) {
            column_images[symmetry] = columns.images(puzzle, symmetry);
        }
        Ok(Self {
            stride: columns.size.next_multiple_of(64),
            rows,
            columns,
            column_images,
            moves: puzzle.move_count(),
            move_images: puzzle.images,
        })
    }

    pub(super) fn spot(&self, position: &Permutation, conjugation: usize) -> Spot {
        let image = position.conjugate(&SYMMETRIES[conjugation]);
        let (row, column) = (self.rows.class(&image), self.columns.class(&image));
        Spot {
            row: row.number() as u32,
            column: self.column_images[row.symmetry()][column.number()],
            frame: compose(conjugation, row.symmetry()) as u8,
        }
    }

    /// The row and column after a move, and the symmetry that was applied on top of the frame.
    #[inline(always)]
    fn neighbour(&self, spot: Spot, step: u8) -> (usize, u32, usize) {
        let step = usize::from(self.move_images[usize::from(spot.frame)][usize::from(step)]);
        let row = self.rows.next[spot.row as usize * self.moves + step];
        let column = self.columns.next[spot.column as usize * self.moves + step];
        (row.number(), self.column_images[row.symmetry()][column.number()], row.symmetry())
    }

    pub(super) fn after(&self, spot: Spot, step: u8) -> Spot {
        let (row, column, symmetry) = self.neighbour(spot, step);
        Spot { row: row as u32, column, frame: compose(spot.frame.into(), symmetry) as u8 }
    }

    #[inline(always)]
    pub(super) fn entry_after(&self, spot: Spot, step: u8) -> usize {
        let (row, column, _) = self.neighbour(spot, step);
        row * self.stride + column as usize
    }

    pub(super) fn entry(&self, spot: Spot) -> usize {
        spot.row as usize * self.stride + spot.column as usize
    }
}
