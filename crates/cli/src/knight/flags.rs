//! The flags that the knight's commands share.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use gambol::{Error, knight};

use crate::console::Console;

/// A rectangle or a map, which `tour` and `count` share.
#[derive(Args)]
pub struct Place {
    /// Columns and rows, such as 8x6, or 8 for 8x8
    #[arg(required_unless_present = "map")]
    pub board: Option<String>,

    /// A board with holes, in place of BOARD: . is a square and # a hole, or else 1 and 0
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,
}

impl Place {
    /// A request's `board` and `map`.
    pub fn read(self, console: &Console) -> Result<(String, Option<String>), Error> {
        Ok((self.board.unwrap_or_default(), read_map(self.map, console)?))
    }
}

pub fn read_map(file: Option<PathBuf>, console: &Console) -> Result<Option<String>, Error> {
    file.map(|file| console.read(Some(&file))).transpose()
}

/// The flags that choose a tour of a board, which `tour` and `at` share.
#[derive(Args)]
pub struct Choice {
    /// The first square, such as e4 or 5,4 [default: a1, if a tour starts there]
    #[arg(long, value_name = "SQUARE")]
    pub start: Option<String>,

    /// The last square
    #[arg(long, value_name = "SQUARE")]
    pub end: Option<String>,

    /// End a leap from the start
    #[arg(long)]
    pub closed: bool,

    /// Choose another tour; the same number gives the same tour
    #[arg(long, value_name = "NUMBER")]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// The step numbers, top row first
    Grid,
    /// One line of squares
    Path,
    /// One line of move codes, 0 to 7
    Moves,
}

impl From<Format> for knight::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Grid => Self::Grid,
            Format::Path => Self::Path,
            Format::Moves => Self::Moves,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Symmetry {
    /// A half turn
    Half,
    /// A quarter turn
    Quarter,
}

impl From<Symmetry> for knight::Symmetry {
    fn from(symmetry: Symmetry) -> Self {
        match symmetry {
            Symmetry::Half => Self::Half,
            Symmetry::Quarter => Self::Quarter,
        }
    }
}
