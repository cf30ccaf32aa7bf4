//! `gambol knight`.

mod at;
mod board;
mod tour;

use clap::{Args, Subcommand, ValueEnum};
use gambol::knight;

use crate::console::{Console, Exit};

#[derive(Subcommand)]
pub enum Command {
    /// Find a knight's tour, or say why there is none
    #[command(after_help = tour::EXAMPLES)]
    Tour(tour::Arguments),

    /// Give the square at a step of a tour, or the step at a square, on a board of any size
    #[command(after_help = at::EXAMPLES)]
    At(at::Arguments),
}

pub fn run(command: Command, console: &Console) -> Exit {
    match command {
        Command::Tour(arguments) => tour::run(arguments, console),
        Command::At(arguments) => at::run(arguments, console),
    }
}

/// The flags that choose a tour of a board, which `tour` and `at` share.
#[derive(Args)]
struct Choice {
    /// The first square, such as e4 or 5,4 [default: a1, if a tour starts there]
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,

    /// The last square
    #[arg(long, value_name = "SQUARE")]
    end: Option<String>,

    /// End a leap from the start
    #[arg(long)]
    closed: bool,

    /// Choose another tour; the same number gives the same tour
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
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
