//! `gambol cube group`.

use gambol::cube::{self, Form, GroupReply, GroupRequest};
use gambol::say;

use super::flags::{Letters, named};
use super::page::row;
use super::position::FORM_NAMES;
use crate::console::{Console, Exit, answer};

const EXAMPLES: &str = "\
Examples:
  gambol cube group --moves \"R U\" --depths
  gambol cube group --moves \"R U\" --contains \"(UF UR UB)\"
  gambol cube group --moves \"R U R' U', F2\"
  gambol cube group --depths --metric qtm";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Moves, and words in brackets or between commas [default: the faces, and in stm the slices]
    #[arg(long)]
    moves: Option<String>,

    /// Tell whether the group holds this position
    #[arg(long, value_name = "POSITION")]
    contains: Option<String>,

    /// How to read that position [default: the first of these that fits]
    #[arg(long, requires = "contains", value_parser = named::<Form>(FORM_NAMES))]
    form: Option<Form>,

    /// The order of the faces in its stickers [default: URFDLB]
    #[arg(long, value_name = "FACES", requires = "contains")]
    face_order: Option<String>,

    /// Count the positions at each distance from solved
    #[arg(long)]
    depths: bool,

    /// Count face turns (htm), quarter turns (qtm), or a slice as one (stm) [default: htm]
    #[arg(long)]
    metric: Option<String>,

    /// The most memory for the count [default: 1G]
    #[arg(long, value_name = "SIZE")]
    memory: Option<String>,

    /// Seconds after which to stop the count
    #[arg(long, value_name = "SECONDS")]
    time: Option<f64>,

    #[command(flatten)]
    letters: Letters,
}

answer!(GroupReply, noted);

pub fn run(args: &Args, console: &Console) -> Exit {
    let mut request = GroupRequest::default();
    request.moves.clone_from(&args.moves);
    request.contains.clone_from(&args.contains);
    request.face_order.clone_from(&args.face_order);
    request.metric.clone_from(&args.metric);
    request.memory.clone_from(&args.memory);
    (request.form, request.notation) = (args.form, args.letters.notation);
    (request.depths, request.time) = (args.depths, args.time);
    let reply = cube::group(&request, &console.control)?;
    console.print(&reply, |out| {
        row(
            console,
            out,
            say!("cli-row-group"),
            format_args!("⟨{}⟩", reply.generators.join(", ")),
        )?;
        row(console, out, say!("cli-row-order"), &reply.order)?;
        if let Some(contains) = reply.contains {
            row(
                console,
                out,
                say!("cli-row-contains"),
                if contains { say!("cli-yes") } else { say!("cli-no") },
            )?;
        }
        let depths = reply.depths.as_deref().unwrap_or_default();
        let width = depths.iter().map(String::len).max().unwrap_or(0);
        for (depth, count) in depths.iter().enumerate() {
            row(
                console,
                out,
                format!("{depth:>3} {}", reply.metric),
                format_args!("{count:>width$}"),
            )?;
        }
        console.write_verdict(&reply.verdict, out)
    })
}
