//! `gambol roll package`.

use gambol::say;
use std::path::PathBuf;

use clap::Args;
use gambol::roll::{self, PackageReply, PackageRequest};

use super::flags::Rules;
use crate::console::{Console, Exit, answer};
use crate::signals;

const EXAMPLES: &str = "\
The package is in the Kattis format: statements in English and Russian, tests, validators, and
right and wrong solutions. It also has a checker for Polygon and ejudge. None of it needs gambol.
A side of the board may be 100 at most.

Examples:
  gambol roll package rollingdie --seed 1
  gambol roll package topdie --board 12x5 --pay top";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A new or empty folder; Kattis allows only a to z and digits in its name
    dir: PathBuf,

    /// The same seed gives the same files [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    rules: Rules,
}

answer!(PackageReply, noted);

pub fn run(arguments: Arguments, console: &Console) -> Exit {
    let Arguments { dir, seed, rules } = arguments;
    let mut request = PackageRequest::new(dir);
    (request.seed, request.board, request.pay) = (seed, rules.board, rules.pay);
    let reply = signals::postponing(|| roll::package(&request, &console.control))?;
    console.print(&reply, |out| {
        let solutions = |kind| reply.files.iter().filter(|path| path.starts_with(kind)).count();
        let (dir, seed, tests) = (request.dir.display().to_string(), reply.seed, reply.tests);
        let right = solutions("submissions/accepted/");
        let wrong = solutions("submissions/wrong_answer/");
        writeln!(out, "{}", say!("roll-cli-wrote", dir, seed, tests, right, wrong))
    })
}
