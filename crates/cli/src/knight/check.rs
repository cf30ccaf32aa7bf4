//! `gambol knight check`.

use std::path::PathBuf;

use clap::Args;
use gambol::board::Size;
use gambol::knight::{self, CheckReply, CheckRequest, Symmetry};
use gambol::{Status, say};

use super::flags::{Format, read_map};
use crate::console::{Console, Exit, answer};

pub const EXAMPLES: &str = "\
Examples:
  gambol knight check tour.csv
  gambol knight check squares.txt --board 8x8 --closed
  gambol knight tour 10000 --format moves | gambol knight check --board 10000 --start a1

A tour is a grid of step numbers (from 0 or 1), a list of squares, or move codes.
The exit code is 0 if it is right, and 1 if it is wrong. Of a right one it tells
any symmetry, and equal sums of rows and columns.";

#[derive(Args)]
pub struct Arguments {
    /// The tour [default: standard input]
    file: Option<PathBuf>,

    /// Columns and rows, such as 8x6 [default: the least board that holds the tour]
    #[arg(long)]
    board: Option<String>,

    /// A board with holes: . is a square and # a hole, or else 1 and 0
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,

    /// The tour must end a leap from its start
    #[arg(long)]
    closed: bool,

    /// How the tour is written [default: by its look]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// The first square [default for move codes: a1]
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,
}

answer!(CheckReply);

pub fn run(arguments: Arguments, console: &Console) -> Exit {
    let Arguments { file, board, map, closed, format, start } = arguments;
    let mut request = CheckRequest::default();
    (request.board, request.map) = (board, read_map(map, console)?);
    (request.closed, request.format, request.start) = (closed, format.map(Into::into), start);
    let input = console.open(file.as_deref())?;
    let reply = knight::check_reader(input, &request, &console.control)?;
    console.print(&reply, |out| match (reply.verdict.status, reply.start, reply.end) {
        (Status::Ok, Some(start), Some(end)) => {
            let kind = if reply.closed { "closed" } else { "open" };
            let size = Size::new(reply.width, reply.height);
            let board = match reply.holes {
                Some(holes) => {
                    say!("knight-part-of-board", squares = size.area() - u64::from(holes), size)
                }
                None => say!("knight-whole-board", size),
            };
            writeln!(
                out,
                "{}",
                say!("knight-right", tour = say!("knight-summary", kind, board, start, end))
            )?;
            let turn = |symmetry| say!("knight-turn", quarter = symmetry == Symmetry::Quarter);
            let patterns = [
                reply.symmetry.map(|symmetry| say!("knight-is-symmetric", turn = turn(symmetry))),
                reply.mirrored.map(|_| say!("knight-is-mirrored")),
                reply.row_sum.map(|sum| say!("knight-row-sum", sum)),
                reply.column_sum.map(|sum| say!("knight-column-sum", sum)),
            ];
            patterns.iter().flatten().try_for_each(|pattern| writeln!(out, "{pattern}"))
        }
        _ => console.write_verdict(&reply.verdict, out),
    })
}
