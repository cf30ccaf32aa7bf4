//! `gambol cube`.

use clap::Subcommand;

use crate::console::{Console, Exit};

#[derive(Subcommand)]
pub enum Command {}

pub fn run(command: Command, _console: &Console) -> Exit {
    match command {}
}
