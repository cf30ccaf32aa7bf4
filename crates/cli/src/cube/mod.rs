//! `gambol cube`.

mod cases;
mod check;
mod find;
pub mod flags;
mod group;
mod list;
mod method;
mod net;
mod page;
mod position;
mod rewrite;
mod scramble;
pub mod sheet;
mod show;
mod solve;
mod words;

use clap::Subcommand;

use crate::console::{Console, Exit};

#[derive(Subcommand)]
pub enum Command {
    /// Solve a cube: at once, in the fewest moves, or by a method for people
    Solve(Box<solve::Args>),
    /// Describe a position: its net, cycles, order, lengths, inverse and link
    Show(show::Args),
    /// Find the shortest words with an effect, with any moves and in any metric
    Find(Box<find::Args>),
    /// List the cases of a set, such as PLL or ZBLL
    Cases(cases::Args),
    /// Find words for every case of a set or of your own list, as a sheet to learn from
    Sheet(Box<sheet::Args>),
    /// Print moves that lead to a uniformly random position, or to a case for training
    Scramble(scramble::Args),
    /// Print the Kvant method's stages, proven worst case and table of operations
    Method(method::Args),
    /// Check that a word has an effect, as the Kvant article writes it: "WORD ~ EFFECT"
    Check(check::Args),
    /// Print the order of the group of some moves, what it holds, and its depths
    Group(group::Args),
    /// Simplify, invert or mirror an algorithm, or remove its rotations
    Rewrite(rewrite::Args),
}

pub fn run(command: Command, console: &Console) -> Exit {
    match command {
        Command::Solve(args) => solve::run(&args, console),
        Command::Show(args) => show::run(&args, console),
        Command::Find(args) => find::run(&args, console),
        Command::Cases(args) => cases::run(&args, console),
        Command::Sheet(args) => sheet::run(&args, console),
        Command::Scramble(args) => scramble::run(&args, console),
        Command::Method(args) => method::run(&args, console),
        Command::Check(args) => check::run(&args, console),
        Command::Group(args) => group::run(&args, console),
        Command::Rewrite(args) => rewrite::run(&args, console),
    }
}
