//! `gambol knight tour`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use gambol::board::Square;
use gambol::knight::{self, Series, Tour, TourReply, TourRequest};
use gambol::{Status, say};

use super::flags::{Choice, Format, Place, Symmetry};
use super::writers::{Counted, Separated};
use super::{animation, board};
use crate::console::{self, Console, Exit, answer};
use crate::output::{self, Kind, Output};
use crate::picture::{self, Deadline};

const FLUSH_EVERY: Duration = Duration::from_millis(100);

pub const EXAMPLES: &str = "\
Examples:
  gambol knight tour 8x8 --start e4 --closed
  gambol knight tour 30x7 --start a1 --end ad1 --seed 7 --output tour.png
  gambol knight tour 1000x1000 --start 123,456 --closed --format moves
  gambol knight tour 8 --path \"a1 b3 c5\"
  gambol knight tour --map board.txt
  gambol knight tour 5 --start a3 --method warnsdorff
  gambol knight tour 10 --symmetry quarter --output tour.gif
  gambol knight tour 8 --closed --uniform --count 5 --format path
  gambol knight tour --clues puzzle.txt

Move codes, with the knight at N:
  . 2 . 1 .
  3 . . . 0
  . . N . .
  4 . . . 7
  . 5 . 6 .";

#[derive(Args)]
#[command(mut_arg("board", |board| board.required_unless_present("clues")))]
pub struct Arguments {
    #[command(flatten)]
    place: Place,

    #[command(flatten)]
    choice: Choice,

    /// A beginning to complete, such as "a1 b3"
    #[arg(long, value_name = "SQUARES")]
    path: Option<String>,

    /// Steps that are given: a grid with . for an empty square, or a list such as a1=1 e4=12
    #[arg(long, value_name = "FILE")]
    clues: Option<PathBuf>,

    /// A closed tour that this turn of the board leaves unchanged
    #[arg(long, value_enum, ignore_case = true, value_name = "TURN")]
    symmetry: Option<Symmetry>,

    /// Draw every tour with equal chance, on a board whose tours can be counted
    #[arg(long)]
    uniform: bool,

    /// Give this many tours
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,

    /// How to find the tour [default: auto]
    #[arg(long, value_enum, ignore_case = true)]
    method: Option<Method>,

    /// Follow Warnsdorff's rule, with ties to roth, pohl, chance, or an order of the codes such as 01234567
    #[arg(long, value_name = "RULE")]
    ties: Option<String>,

    /// Give up a search or a drawing after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time: Option<f64>,

    /// How to write the tour [default: a drawn board on a terminal, and elsewhere grid]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// Write the tour to this file: text, or by its ending .json, .csv, .tsv, .svg, .png or .gif
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Method {
    /// Finds a tour whenever there is one
    Auto,
    /// The plain rule of the fewest onward leaps, which can get stuck
    Warnsdorff,
}

answer!(TourReply);

pub fn run(arguments: Arguments, console: &Console) -> Exit {
    let Arguments {
        place,
        choice,
        path,
        clues,
        symmetry,
        uniform,
        count,
        method,
        ties,
        time,
        format,
        output,
    } = arguments;
    let mut request = TourRequest::default();
    (request.board, request.map) = place.read(console)?;
    (request.start, request.end, request.path) = (choice.start, choice.end, path);
    (request.closed, request.seed, request.time) = (choice.closed, choice.seed, time);
    request.clues = clues.map(|file| console.read(Some(&file))).transpose()?;
    (request.symmetry, request.uniform, request.ties) = (symmetry.map(Into::into), uniform, ties);
    request.method = method.map(|method| match method {
        Method::Auto => knight::Method::Auto,
        Method::Warnsdorff => knight::Method::Warnsdorff,
    });
    if count > 1 {
        request.count = Some(count);
        let kinds = [Kind::Text, Kind::JsonLines, Kind::Json];
        let file = console.output(output.as_deref(), &kinds[..if console.json { 3 } else { 2 }])?;
        return several(&request, format, file.as_ref(), console);
    }
    let mut kinds = vec![Kind::Text, Kind::Json, Kind::JsonLines, Kind::Svg, Kind::Png, Kind::Gif];
    if matches!(format, None | Some(Format::Grid)) {
        kinds.extend([Kind::Csv, Kind::Tsv]);
    }
    let output = console.output(output.as_deref(), &kinds)?;
    let deadline = Deadline::after(time);
    let reply = knight::tour(&request, &console.control)?;
    let Some(tour) = &reply.path else {
        return console.print(&reply, |out| write_none(&reply, format, console, out));
    };
    let is_start_given = request.start.is_some() || request.path.is_some();
    if matches!(format, Some(Format::Moves)) && !is_start_given && tour.start() != Square::default()
    {
        console.tell_note(say!("knight-moves-start", start = tour.start()));
    }
    let exit = match output {
        Some(file) => save(&reply, tour, format, &file, deadline, console),
        None => show(&reply, tour, format, console),
    };
    if let Some(unique) = reply.unique.filter(|_| !console.json && exit.is_ok()) {
        console.tell_note(say!("knight-unique", unique));
    }
    exit
}

fn write_none(
    reply: &TourReply,
    format: Option<Format>,
    console: &Console,
    out: &mut dyn Write,
) -> io::Result<()> {
    match (format, &reply.verdict.reason) {
        (Some(_), Some(reason)) => console::write_no_answer(reply.verdict.status, reason, out),
        _ => console.write_verdict(&reply.verdict, out),
    }
}

/// Writes tours as they come: a line each, or grids with an empty line between them.
fn several(
    request: &TourRequest,
    format: Option<Format>,
    file: Option<&Output>,
    console: &Console,
) -> Exit {
    let mut series = Series::new(request)?;
    let mut reply = series.next(&console.control)?;
    if reply.path.is_none() {
        return console.print(&reply, |out| write_none(&reply, format, console, out));
    }
    let (mut worst, mut count, mut flushed) = (Status::Solved, 0, Instant::now());
    let mut is_start_unsaid =
        matches!(format, Some(Format::Moves)) && request.start.is_none() && request.path.is_none();
    let write = |out: &mut dyn Write| loop {
        match (&reply.path, format) {
            _ if console.is_json(file) => console::json_line(&reply, &mut *out)?,
            (Some(tour), None | Some(Format::Grid)) => {
                out.write_all(if count > 0 { b"\n" } else { b"" })?;
                stream(tour, format, console, out)?;
                write_none(&reply, format, console, out)?;
            }
            (Some(tour), _) if reply.verdict.status.is_success() => {
                if is_start_unsaid && tour.start() != Square::default() {
                    console.tell_note(say!("knight-moves-no-start"));
                    is_start_unsaid = false;
                }
                stream(tour, format, console, out)?;
            }
            _ => write_none(&reply, format, console, out)?,
        }
        (worst, count) = (worst.max(reply.verdict.status), count + 1);
        if Some(count) == request.count || reply.path.is_none() {
            return Ok(());
        }
        if flushed.elapsed() > FLUSH_EVERY {
            console.progress.suspend(|| out.flush())?;
            let done = request.count.map(|all| f64::from(count) / f64::from(all));
            console.progress.advance(say!("knight-tours-so-far", count), done);
            flushed = Instant::now();
        }
        reply = series.next(&console.control).map_err(io::Error::other)?;
    };
    match file {
        Some(file) => output::replace(&file.path, &console.control, write)?,
        None => drop(console.write(write)?),
    }
    if let Some(file) = file.filter(|_| !console.json) {
        let file = file.path.display().to_string();
        console.write(|out| writeln!(out, "{}", say!("knight-several-saved", file, count)))?;
    }
    Ok(worst.exit_code())
}

fn show(reply: &TourReply, tour: &Tour, format: Option<Format>, console: &Console) -> Exit {
    let is_terminal = io::stdout().is_terminal();
    let exit = console.print(reply, |out| {
        match format {
            None if is_terminal || console.colour => board::draw(tour, console, out)?,
            _ if is_terminal => tour.write(format.map(Into::into).unwrap_or_default(), out)?,
            _ => {
                output::widen_pipe();
                stream(tour, format, console, out)?;
            }
        }
        if format.is_none() { console.write_verdict(&reply.verdict, out) } else { Ok(()) }
    });
    // A program that asked for a format reads nothing else.
    if let (false, Some(_), Some(reason)) = (console.json, format, &reply.verdict.reason) {
        console.tell_gave_up(reason);
    }
    exit
}

fn save(
    reply: &TourReply,
    tour: &Tour,
    format: Option<Format>,
    file: &Output,
    deadline: Deadline,
    console: &Console,
) -> Exit {
    if file.kind == Kind::Gif {
        animation::save(&file.path, tour, &console.control, deadline.to_draw(&reply.verdict))?;
    } else if file.kind.is_picture() {
        picture::save(
            &file.path,
            &tour.svg()?,
            &console.control,
            deadline.to_draw(&reply.verdict),
        )?;
    } else {
        let exit = console.print_to(Some(file), reply, |out| match file.kind {
            Kind::Csv => stream(tour, format, console, &mut Separated::new(out, b',')),
            Kind::Tsv => stream(tour, format, console, &mut Separated::new(out, b'\t')),
            _ => stream(tour, format, console, out),
        })?;
        if console.json {
            return Ok(exit);
        }
    }
    console.print(reply, |out| {
        let file = file.path.display().to_string();
        writeln!(out, "{}", say!("knight-saved", what = board::summary(tour), file))?;
        console.write_verdict(&reply.verdict, out)
    })
}

fn stream(
    tour: &Tour,
    format: Option<Format>,
    console: &Console,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut out = Counted { out, bytes: 0, progress: &console.progress };
    tour.write(format.map(Into::into).unwrap_or_default(), &mut out)
}
