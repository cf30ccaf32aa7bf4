//! `gambol roll solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use gambol::batch::Reader;
use gambol::roll::{SolveReply, SolveRequest, Solver};
use gambol::{Error, say};

use super::flags::{MapFile, Rules, kinds};
use crate::batch;
use crate::console::{self, Console, Exit, answer};
use crate::output::Kind;
use crate::picture::{self, Deadline};

const EXAMPLES: &str = "\
A path costs the sum of the numbers at the die's bottom, on its first and last squares too. The \
answer is that cost and the path. Of equally cheap paths it is one with the fewest rolls.

Examples:
  gambol roll solve e2 e3 0 8 1 2 1 1
  gambol roll solve --file rollcube.in --output rollcube.out
  gambol roll solve c2 h8 0 10 0 1 10 0 --output detour.png
  gambol roll solve 1,1 100,100 1 6 2 3 5 4 --board 100 --count-paths
  gambol roll solve a1 j10 1 6 2 3 5 4 --map swamp.txt --pay top";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The start, the end, and the front, back, top, right, bottom and left faces. The front is
    /// toward rank 1 [default: one problem a line from standard input]
    #[arg(allow_negative_numbers = true)]
    problem: Vec<String>,

    /// Solve the problems of a file, one a line
    #[arg(long, value_name = "F", conflicts_with = "problem")]
    file: Option<PathBuf>,

    /// Write the answers to a file, or draw the path if its name ends in .svg or .png
    #[arg(long, value_name = "F")]
    output: Option<PathBuf>,

    #[command(flatten)]
    rules: Rules,

    #[command(flatten)]
    map: MapFile,

    /// Count the cheapest paths with the fewest rolls, on a line after the answer
    #[arg(long)]
    count_paths: bool,

    /// Find the least cost to every square, for a picture or for --json
    #[arg(long)]
    heat: bool,

    /// Give up on a problem after this long
    #[arg(long, value_name = "SECONDS")]
    time: Option<f64>,
}

answer!(SolveReply);

pub fn run(arguments: Arguments, console: &Console) -> Exit {
    let (file, output) = (arguments.file.as_deref(), arguments.output.as_deref());
    let kinds = kinds(arguments.problem.is_empty(), console);
    let kind = output.map(|path| Kind::of(path, &kinds)).transpose()?.unwrap_or(Kind::Text);
    if arguments.heat && kind == Kind::Text && !console.json {
        return Err(Error::invalid("bad_arguments", say!("roll-cli-no-room-for-heat"))
            .help(say!("roll-cli-no-room-for-heat-help"))
            .into());
    }
    let solver = {
        // The map's text is freed before the search takes its memory.
        let mut request = SolveRequest::default();
        (request.board, request.pay) = (arguments.rules.board, arguments.rules.pay);
        (request.count_paths, request.heat) = (arguments.count_paths, arguments.heat);
        (request.map, request.time) = (arguments.map.read(console)?, arguments.time);
        Solver::new(&request)?
    };
    let problem = match &arguments.problem[..] {
        [] if kind.is_picture() => console.read(file)?,
        [] => {
            let problems = Reader::new(console.open(file)?, None)?;
            let output = console.output(output, &kinds)?;
            return batch::run(
                console,
                problems,
                output.as_ref(),
                |line, c| solver.solve(line, c),
                write,
            );
        }
        words => words.join(" "),
    };
    let (output, deadline) = (console.output(output, &kinds)?, Deadline::after(arguments.time));
    let reply = solver.solve(&problem, &console.control);
    let reply = reply.map_err(|error| {
        if arguments.problem.is_empty() { of_the_only_problem(error) } else { error }
    })?;
    match output {
        Some(file) if kind.is_picture() => {
            picture::save(
                &file.path,
                &reply.svg()?,
                &console.control,
                deadline.to_draw(&reply.verdict),
            )?;
            console.print(&reply, |out| write(&reply, out))
        }
        _ => console.print_to(output.as_ref(), &reply, |out| write(&reply, out)),
    }
}

fn of_the_only_problem(error: Error) -> Error {
    match error.code() {
        "too_many_faces" => Error::invalid("several_problems", say!("roll-cli-one-problem"))
            .help(say!("roll-cli-one-problem-help")),
        _ => error,
    }
}

fn write(reply: &SolveReply, out: &mut dyn Write) -> io::Result<()> {
    reply.write_line(out)?;
    match (&reply.verdict.reason, &reply.count) {
        (Some(reason), _) => console::write_no_answer(reply.verdict.status, reason, out),
        (None, Some(count)) => writeln!(out, "{count}"),
        (None, None) => Ok(()),
    }
}
