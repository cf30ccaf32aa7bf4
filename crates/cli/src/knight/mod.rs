//! `gambol knight`.

pub mod animation;
mod at;
mod board;
mod check;
mod count;
mod flags;
mod list;
mod puzzle;
mod survey;
mod tour;
mod writers;

use clap::Subcommand;

use crate::console::{Console, Exit};

#[derive(Subcommand)]
pub enum Command {
    /// Find a knight's tour, or say why there is none
    #[command(after_help = tour::EXAMPLES)]
    Tour(tour::Arguments),

    /// Give the square at a step of a tour, or the step at a square, on a board of any size
    #[command(after_help = at::EXAMPLES)]
    At(at::Arguments),

    /// Count the tours of a board exactly
    #[command(after_help = count::EXAMPLES)]
    Count(count::Arguments),

    /// List every tour of a board
    #[command(after_help = list::EXAMPLES)]
    List(list::Arguments),

    /// Judge a tour, and name its first wrong step
    #[command(after_help = check::EXAMPLES)]
    Check(check::Arguments),

    /// Make a puzzle: some steps of a tour, from which the others follow
    #[command(after_help = puzzle::EXAMPLES)]
    Puzzle(puzzle::Arguments),

    /// Show how often Warnsdorff's rule gets stuck, from every start of some boards
    #[command(after_help = survey::EXAMPLES)]
    Survey(survey::Arguments),
}

pub fn run(command: Command, console: &Console) -> Exit {
    match command {
        Command::Tour(arguments) => tour::run(arguments, console),
        Command::At(arguments) => at::run(arguments, console),
        Command::Count(arguments) => count::run(arguments, console),
        Command::List(arguments) => list::run(arguments, console),
        Command::Puzzle(arguments) => puzzle::run(arguments, console),
        Command::Survey(arguments) => survey::run(arguments, console),
        Command::Check(arguments) => check::run(arguments, console),
    }
}
