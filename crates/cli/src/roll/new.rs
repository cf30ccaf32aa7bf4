//! `gambol roll new`.

use gambol::say;
use std::io::Write;

use clap::Args;
use gambol::roll::{self, NewRequest};

use super::flags::{MapFile, Rules};
use crate::console::{self, Console, Exit};
use crate::output::{self, BUFFER};

const EXAMPLES: &str = "\
Faces are from 0 to 1000, as in the olympiad. On the chessboard, paths of up to 39 rolls are found.

Examples:
  gambol roll new --seed 1 --count 10
  gambol roll new --seed 1 --min-rolls 39 | gambol roll solve
  gambol roll new --board 20x12 --min-rolls 60 --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The same seed gives the same problems
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// How many problems to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=100_000_000))]
    count: u32,

    /// Search for problems in which every cheapest path has at least this many rolls
    #[arg(long, value_name = "N")]
    min_rolls: Option<u64>,

    #[command(flatten)]
    rules: Rules,

    #[command(flatten)]
    map: MapFile,

    /// Search this long for each problem [default: a fixed number of tries, some seconds]
    #[arg(long, value_name = "SECONDS")]
    time: Option<f64>,
}

pub fn run(arguments: Arguments, console: &Console) -> Exit {
    // Only plain problems on the chessboard come fast enough to be worth gathering.
    let slow = arguments.min_rolls.is_some()
        || arguments.rules.board.is_some()
        || arguments.map.map.is_some();
    let mut request = NewRequest::default();
    request.map = arguments.map.read(console)?;
    (request.board, request.pay) = (arguments.rules.board, arguments.rules.pay);
    (request.seed, request.min_rolls) = (arguments.seed, arguments.min_rolls);
    request.time = arguments.time;
    let (mut worst, mut text) = (0, Vec::new());
    let series = roll::new_series(&request, &console.control)?;
    for (left, reply) in (0..arguments.count).rev().zip(series) {
        let reply = reply?;
        worst = worst.max(reply.verdict.status.exit_code());
        if console.json {
            console::json_line(&reply, &mut text)?;
        } else {
            writeln!(text, "{}", reply.problem)?;
        }
        let interrupted = console.control.is_cancelled();
        if slow || interrupted || left == 0 || text.len() >= BUFFER {
            console.write(|out| out.write_all(&std::mem::take(&mut text)))?;
        }
        match reply.verdict.reason {
            Some(reason) if !console.json => console.tell_gave_up(&reason),
            None if interrupted && left > 0 => {
                let reason = say!("roll-cli-interrupted");
                return Err(output::interrupted(reason).into());
            }
            _ => {}
        }
        if interrupted {
            break;
        }
    }
    Ok(worst)
}
