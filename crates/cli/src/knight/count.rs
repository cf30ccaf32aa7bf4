//! `gambol knight count`.

use std::io::{self, Write};

use clap::Args;
use gambol::knight::{self, CountReply, CountRequest};
use gambol::say;

use super::flags::Place;
use crate::console::{Console, Exit, answer};

pub const EXAMPLES: &str = "\
Examples:
  gambol knight count 6x6
  gambol knight count 8x8 --closed --memory 1G
  gambol knight count 7x6 --start c5 --end c2
  gambol knight count --map board.txt --start a3

The work grows steeply with the shorter side, which may be 8 at most, and gently with the longer.";

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    place: Place,

    /// Count the tours that start on this square
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,

    /// Count the tours that end on this square
    #[arg(long, value_name = "SQUARE")]
    end: Option<String>,

    /// Count the tours that end a leap from their start
    #[arg(long)]
    closed: bool,

    /// The most memory for the count, such as 2G [default: all that is free]
    #[arg(long, value_name = "SIZE")]
    memory: Option<String>,

    /// Give up after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time: Option<f64>,
}

answer!(CountReply);

pub fn run(arguments: Arguments, console: &Console) -> Exit {
    let Arguments { place, start, end, closed, memory, time } = arguments;
    let mut request = CountRequest::default();
    (request.board, request.map) = place.read(console)?;
    (request.start, request.end, request.closed, request.time) = (start, end, closed, time);
    request.memory = memory;
    let reply = knight::count(&request, &console.control)?;
    console.print(&reply, |out| {
        describe(&reply, out)?;
        console.write_verdict(&reply.verdict, out)
    })
}

fn describe(reply: &CountReply, out: &mut dyn Write) -> io::Result<()> {
    let (Some(n), closed) = (reply.directed.as_deref(), reply.closed) else { return Ok(()) };
    let sentence = match reply.undirected.as_deref().filter(|&undirected| undirected != n) {
        Some(undirected) => say!("counting-both-ways", n, closed, undirected),
        None => {
            say!("counting-tours", n, closed, form = if n == "1" { "single" } else { "several" })
        }
    };
    writeln!(out, "{sentence}")
}
