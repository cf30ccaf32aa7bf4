//! `gambol cube scramble`.

use gambol::Status;
use gambol::cube::{self, Scramble, ScrambleRequest};
use serde::Serialize;

use super::flags::Letters;
use super::page::or_none;
use crate::console::{Console, Exit, json_line};

/// Scrambles made, and then printed, at a time for each thread.
const AT_ONCE: u32 = 256;

const EXAMPLES: &str = "\
Examples:
  gambol cube scramble
  gambol cube scramble --count 5 --seed 1982 --notation russian
  gambol cube scramble --set zbll --count 20
  gambol cube scramble --moves \"R U\"";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many to print, one a line
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    count: u32,

    /// The same seed gives the same scrambles [default: another each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Draw a case of f2l, oll, pll, coll, cmll, ell, zbll or 1lll; or corners, edges or fmc
    #[arg(long, conflicts_with = "moves")]
    set: Option<String>,

    /// Draw from the group of these moves, such as "R U", and use only them
    #[arg(long)]
    moves: Option<String>,

    #[command(flatten)]
    letters: Letters,
}

#[derive(Serialize)]
struct Line<'a> {
    status: Status,
    #[serde(flatten)]
    scramble: &'a Scramble,
    seed: u64,
}

pub fn run(args: &Args, console: &Console) -> Exit {
    let mut request = ScrambleRequest::new();
    (request.seed, request.notation) = (args.seed, args.letters.notation);
    (request.set, request.moves) = (args.set.clone(), args.moves.clone());
    let at_once = AT_ONCE * console.control.threads().min(64) as u32;
    while request.skip < args.count {
        request.count = Some(at_once.min(args.count - request.skip));
        let reply = cube::scramble(&request, &console.control)?;
        console.write(|out| {
            for scramble in reply.scrambles.iter().flatten() {
                if console.json {
                    json_line(&Line { status: Status::Ok, scramble, seed: reply.seed }, &mut *out)?;
                } else {
                    writeln!(out, "{}", or_none(&scramble.scramble))?;
                }
            }
            Ok(())
        })?;
        if let Some(reason) = &reply.verdict.reason {
            return Err(crate::output::interrupted(reason).into());
        }
        (request.seed, request.skip) = (Some(reply.seed), request.skip + at_once);
    }
    Ok(0)
}
