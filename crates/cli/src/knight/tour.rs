//! `gambol knight tour`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use gambol::board::Square;
use gambol::knight::{self, Tour, TourReply, TourRequest};
use gambol::say;

use super::board;
use super::flags::{Choice, Format, Place};
use crate::console::{self, Console, Exit, answer};
use crate::output::{self, Kind, Output};
use crate::picture::{self, Deadline};
use crate::progress::Progress;

pub const EXAMPLES: &str = "\
Examples:
  gambol knight tour 8x8 --start e4 --closed
  gambol knight tour 30x7 --start a1 --end ad1 --seed 7 --output tour.png
  gambol knight tour 1000x1000 --start 123,456 --closed --format moves
  gambol knight tour 8 --path \"a1 b3 c5\"
  gambol knight tour --map board.txt
  gambol knight tour 5 --start a3 --method warnsdorff

Move codes, with the knight at N:
  . 2 . 1 .
  3 . . . 0
  . . N . .
  4 . . . 7
  . 5 . 6 .";

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    place: Place,

    #[command(flatten)]
    choice: Choice,

    /// A beginning to complete, such as "a1 b3"
    #[arg(long, value_name = "SQUARES")]
    path: Option<String>,

    /// How to find the tour
    #[arg(long, value_enum, ignore_case = true, default_value = "auto")]
    method: Method,

    /// Give up a search or a drawing after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time: Option<f64>,

    /// How to write the tour [default: a drawn board on a terminal, and elsewhere grid]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// Write the tour to this file: text, or by its ending .json, .csv, .tsv, .svg or .png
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
    let Arguments { place, choice, path, method, time, format, output } = arguments;
    let mut request = TourRequest::default();
    (request.board, request.map) = place.read(console)?;
    (request.start, request.end, request.path) = (choice.start, choice.end, path);
    (request.closed, request.seed, request.time) = (choice.closed, choice.seed, time);
    request.method = Some(match method {
        Method::Auto => knight::Method::Auto,
        Method::Warnsdorff => knight::Method::Warnsdorff,
    });
    let mut kinds = vec![Kind::Text, Kind::Json, Kind::JsonLines, Kind::Svg, Kind::Png];
    if matches!(format, None | Some(Format::Grid)) {
        kinds.extend([Kind::Csv, Kind::Tsv]);
    }
    let output = console.output(output.as_deref(), &kinds)?;
    let deadline = Deadline::after(time);
    let reply = knight::tour(&request, &console.control)?;
    let Some(tour) = &reply.path else {
        return console.print(&reply, |out| match (format, &reply.verdict.reason) {
            (Some(_), Some(reason)) => console::write_no_answer(reply.verdict.status, reason, out),
            _ => console.write_verdict(&reply.verdict, out),
        });
    };
    let is_start_given = request.start.is_some() || request.path.is_some();
    if matches!(format, Some(Format::Moves)) && !is_start_given && tour.start() != Square::default()
    {
        console.tell(&format!("note: {}", say!("knight-moves-start", start = tour.start())));
    }
    match output {
        Some(file) => save(&reply, tour, format, &file, deadline, console),
        None => show(&reply, tour, format, console),
    }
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
        console.tell(&format!("gave up: {reason}"));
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
    if file.kind.is_picture() {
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

/// A writer that puts one mark in place of the spaces between a grid's cells.
struct Separated<'a> {
    out: &'a mut dyn Write,
    mark: u8,
    last: u8,
    is_apart: bool,
}

impl<'a> Separated<'a> {
    fn new(out: &'a mut dyn Write, mark: u8) -> Self {
        Self { out, mark, last: b'\n', is_apart: false }
    }
}

impl Write for Separated<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut cells = Vec::with_capacity(bytes.len());
        for &byte in bytes {
            if byte != b' ' {
                cells.extend((self.is_apart && self.last != b'\n').then_some(self.mark));
                cells.push(byte);
                self.last = byte;
            }
            self.is_apart = byte == b' ';
        }
        self.out.write_all(&cells).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// A writer that shows how much of a long tour has been written.
struct Counted<'a> {
    out: &'a mut dyn Write,
    bytes: u64,
    progress: &'a Progress,
}

impl Write for Counted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        let before = self.bytes;
        self.bytes += written as u64;
        if before >> 24 != self.bytes >> 24 {
            self.progress
                .advance(&say!("knight-writing", mebibytes = self.bytes >> 20).to_string(), None);
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
