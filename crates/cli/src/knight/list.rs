//! `gambol knight list`.

use std::time::{Duration, Instant};

use clap::Args;
use gambol::Status;
use gambol::knight::{self, ListRequest, TourReply};

use super::flags::{Format, Place, Symmetry};
use crate::console::{self, Console, Exit};
use crate::output;

pub const EXAMPLES: &str = "\
Examples:
  gambol knight list 5x5 --start a1
  gambol knight list 6x6 --format moves
  gambol knight list 6x6 --symmetry quarter --format grid
  gambol knight list 8x8 --closed --limit 100 --json

An open tour is listed in both directions, and a closed one once.";

/// Tours are held back to be written together, until they take this long or fill a buffer.
const PAUSE: Duration = Duration::from_millis(20);

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    place: Place,

    /// List the tours that start on this square
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,

    /// List the tours that end on this square
    #[arg(long, value_name = "SQUARE")]
    end: Option<String>,

    /// List the tours that end a leap from their start
    #[arg(long)]
    closed: bool,

    /// List the closed tours that this turn of the board leaves unchanged
    #[arg(long, value_enum, ignore_case = true, value_name = "TURN")]
    symmetry: Option<Symmetry>,

    /// Stop after this many tours
    #[arg(long, value_name = "N")]
    limit: Option<u64>,

    /// How to write each tour [default: path]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// Give up after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time: Option<f64>,
}

pub fn run(arguments: Arguments, console: &Console) -> Exit {
    let Arguments { place, start, end, closed, symmetry, limit, format, time } = arguments;
    let mut request = ListRequest::default();
    (request.board, request.map) = place.read(console)?;
    (request.start, request.end, request.closed) = (start, end, closed);
    (request.limit, request.time) = (limit, time);
    request.symmetry = symmetry.map(Into::into);
    output::widen_pipe();
    // Only whole tours are written, so Ctrl-C leaves no half of one.
    let (mut text, mut written, mut last) = (Vec::new(), None, None);
    for reply in knight::list_series(&request, &console.control)? {
        let Ok(reply @ TourReply { path: Some(tour), .. }) = &reply else {
            last = Some(reply);
            break;
        };
        if console.json {
            console::json_line(reply, &mut text)?;
        } else {
            text.extend(
                (matches!(format, Some(Format::Grid)) && written.is_some()).then_some(b'\n'),
            );
            tour.write(format.unwrap_or(Format::Path).into(), &mut text)?;
        }
        if text.len() >= output::BUFFER || written.is_none_or(|at: Instant| at.elapsed() > PAUSE) {
            console.write(|out| out.write_all(&text))?;
            text.clear();
            written = Some(Instant::now());
        }
    }
    console.write(|out| out.write_all(&text))?;
    let Some(reply) = last.transpose()? else { return Ok(0) };
    let (status, reason) = (reply.verdict.status, reply.verdict.reason.as_deref().unwrap_or(""));
    console.print(&reply, |out| match format {
        // What reads the list reads nothing else.
        _ if status == Status::GaveUp => {
            console.tell_gave_up(reason);
            Ok(())
        }
        Some(_) => console::write_no_answer(status, reason, out),
        None => console.write_verdict(&reply.verdict, out),
    })
}
