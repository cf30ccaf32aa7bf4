//! `gambol knight at`.

use clap::Args;
use gambol::knight::{self, AtReply, AtRequest};
use gambol::say;

use super::flags::Choice;
use crate::console::{Console, Exit, answer};

pub const EXAMPLES: &str = "\
Examples:
  gambol knight at 8x8 --step 64
  gambol knight at 1000000000 --closed --step 500,000,000,000,000,000
  gambol knight at 1000000x3 --start c3 --square 123456,2

The tour is the one that `knight tour` gives for the same board and flags.";

#[derive(Args)]
pub struct Arguments {
    /// Columns and rows, such as 8x6 or 8; each up to 1000000000
    board: String,

    /// Give the square at this step, from 1
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    step: Option<String>,

    /// Give the step at this square
    #[arg(long)]
    square: Option<String>,

    #[command(flatten)]
    choice: Choice,
}

answer!(AtReply);

pub fn run(arguments: Arguments, console: &Console) -> Exit {
    let Arguments { board, step, square, choice: Choice { start, end, closed, seed } } = arguments;
    let mut request = AtRequest::new(board);
    (request.step, request.square) = (step, square);
    (request.start, request.end, request.closed, request.seed) = (start, end, closed, seed);
    let reply = knight::at(&request, &console.control)?;
    console.print(&reply, |out| match reply.step.as_ref().zip(reply.square) {
        Some((step, square)) => {
            let (column, rank) = (square.file + 1, square.rank + 1);
            writeln!(out, "{}", say!("knight-step-is-at", step, square, column, rank))
        }
        None => console.write_verdict(&reply.verdict, out),
    })
}
