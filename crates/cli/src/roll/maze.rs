//! `gambol roll maze`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::{Args, Subcommand};
use gambol::roll::maze::{self, NewReply, NewRequest, SolveReply, SolveRequest};
use gambol::{Error, Status, say};

use super::flags::kinds;
use crate::console::{self, Console, Exit, answer};
use crate::picture::{self, Deadline};
use crate::{output, report};

const SOLVE_EXAMPLES: &str = "\
The die may roll onto a square that shows the number on its top, or onto a star (-1); 0 is a wall. \
It must leave its square and come back. A maze file, as in problem 810 of the UVa judge:

  TINY           the name
  2 3 1 1 1 2    rows, columns, the die's row and column, its top and its front
  1 1 0          the grid, top row first
  -1 4 0
  END            after the last maze

Examples:
  gambol roll maze solve mazes.txt
  gambol roll maze solve one.txt --output one.png
  gambol roll maze new 6x6 | gambol roll maze solve";

const NEW_EXAMPLES: &str = "\
Examples:
  gambol roll maze new 5x5
  gambol roll maze new 6x6 --min-rolls 80 --seed 1 --output maze.svg
  gambol roll maze new 8x8 --min-rolls 200 --time 60 > hard.txt";

#[derive(Subcommand)]
pub enum Command {
    /// Find the shortest round trip of each maze in a file
    #[command(after_help = SOLVE_EXAMPLES)]
    Solve(SolveArguments),

    /// Make a maze whose shortest solution is unique
    #[command(after_help = NEW_EXAMPLES)]
    New(NewArguments),
}

#[derive(Args)]
pub struct SolveArguments {
    /// A file of mazes [default: standard input]
    file: Option<PathBuf>,

    /// Write the answers to a file. F.svg or F.png draws the maze, and F-solution.svg or .png its
    /// solution
    #[arg(long, value_name = "F")]
    output: Option<PathBuf>,

    /// Give up on a maze after this long
    #[arg(long, value_name = "SECONDS")]
    time: Option<f64>,
}

#[derive(Args)]
pub struct NewArguments {
    /// Columns, then rows: 6x5, or 6 for 6x6
    board: String,

    /// The same seed gives the same maze
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// The fewest rolls of the solution [default: about the maze's perimeter]
    #[arg(long, value_name = "N")]
    min_rolls: Option<u64>,

    /// Write the maze to a file. F.svg or F.png draws a sheet to print, and F-solution.svg or .png
    /// its solution
    #[arg(long, value_name = "F")]
    output: Option<PathBuf>,

    /// Search this long at most [default: a fixed amount of work, some seconds]
    #[arg(long, value_name = "SECONDS")]
    time: Option<f64>,
}

answer!(SolveReply);
answer!(NewReply);

pub fn run(command: Command, console: &Console) -> Exit {
    match command {
        Command::Solve(arguments) => solve(&arguments, console),
        Command::New(arguments) => new(arguments, console),
    }
}

fn solve(arguments: &SolveArguments, console: &Console) -> Exit {
    let mut request = SolveRequest::new(console.read(arguments.file.as_deref())?);
    request.time = arguments.time;
    let output = console.output(arguments.output.as_deref(), &kinds(true, console))?;
    let (mut worst, json) = (0, console.is_json(output.as_ref()));
    let all =
        |out: &mut dyn Write| solve_all(&request, json, console, out).map(|code| worst = code);
    match output {
        Some(file) if file.kind.is_picture() => {
            let deadline = Deadline::after(arguments.time);
            let reply = maze::solve(&request, &console.control)?;
            draw(
                &file.path,
                &reply.svg()?,
                &reply.solution_svg()?,
                deadline.to_draw(&reply.verdict),
                console,
            )?;
            return console.print(&reply, |out| write(&reply, out));
        }
        Some(file) => output::replace(&file.path, &console.control, all)?,
        None => drop(console.write(all)?),
    }
    Ok(worst)
}

/// Answers every maze, and returns the highest exit code.
fn solve_all(
    request: &SolveRequest,
    json: bool,
    console: &Console,
    out: &mut dyn Write,
) -> io::Result<u8> {
    let mut worst = 0;
    for reply in maze::solve_all(request, &console.control) {
        let status = reply.as_ref().map_or_else(Error::status, |reply| reply.verdict.status);
        worst = worst.max(status.exit_code());
        match reply {
            Ok(reply) if json => console::json_line(&reply, &mut *out)?,
            Ok(reply) => write(&reply, out)?,
            Err(error) if json => console::json_line(&error, &mut *out)?,
            Err(error) => {
                out.flush()?;
                console.tell(&report::draw(&error, None));
            }
        }
    }
    Ok(worst)
}

fn write(reply: &SolveReply, out: &mut dyn Write) -> io::Result<()> {
    reply.write_answer(out)?;
    match (reply.verdict.status, &reply.verdict.reason) {
        (Status::GaveUp, Some(reason)) => console::write_no_answer(Status::GaveUp, reason, out),
        _ => Ok(()),
    }
}

fn new(arguments: NewArguments, console: &Console) -> Exit {
    let mut request = NewRequest::new(arguments.board);
    (request.seed, request.min_rolls) = (arguments.seed, arguments.min_rolls);
    request.time = arguments.time;
    let output = console.output(arguments.output.as_deref(), &kinds(false, console))?;
    let reply = maze::new(&request, &console.control)?;
    let file = output.as_ref().filter(|file| !file.kind.is_picture());
    // The maze is printed first: it may have taken long to find, and a picture can fail.
    let code = console.print_to(file, &reply, |out| out.write_all(reply.text.as_bytes()))?;
    if let Some(file) = output.filter(|file| file.kind.is_picture()) {
        draw(&file.path, &reply.svg()?, &reply.solution_svg()?, None, console)?;
    }
    if let Some(reason) = reply.verdict.reason.as_ref().filter(|_| !console.json) {
        console.tell_gave_up(reason);
    }
    Ok(code)
}

/// Writes the sheet to `path`, and its solution beside it.
fn draw(
    path: &Path,
    sheet: &str,
    solution: &str,
    deadline: Option<Instant>,
    console: &Console,
) -> Result<(), Error> {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push("-solution.");
    name.push(path.extension().unwrap_or_default());
    let beside = path.with_file_name(name);
    console.spare_inputs(&beside)?;
    output::check_writable(&beside)?;
    picture::save(path, sheet, &console.control, deadline)?;
    picture::save(&beside, solution, &console.control, deadline)?;
    if !console.json {
        let (path, beside) = (path.display().to_string(), beside.display().to_string());
        console.tell(&say!("roll-cli-maze-drawn", path, beside).to_string());
    }
    Ok(())
}
