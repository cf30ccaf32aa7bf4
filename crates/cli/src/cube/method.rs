//! `gambol cube method`.

use std::io::{self, Write};

use anstyle::Style;
use gambol::cube::{self, MethodReply, MethodRequest};
use gambol::say;

use super::flags::Letters;
use crate::console::{Console, Exit, answer};

const EXAMPLES: &str = "\
Examples:
  gambol cube method
  gambol cube method --format moves --notation russian
  gambol cube solve \"R U2 D' B D' F L2\" --method kvant";

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One line for each operation: its name and its moves
    Moves,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print only the table
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    letters: Letters,

    /// Search for the operations afresh, which takes minutes
    #[arg(long)]
    regenerate: bool,

    /// The most memory for that search's tables, such as 2G
    #[arg(long, value_name = "SIZE", requires = "regenerate")]
    memory: Option<String>,

    /// Seconds after which to give up
    #[arg(long, value_name = "SECONDS")]
    time: Option<f64>,
}

answer!(MethodReply);

pub fn run(args: &Args, console: &Console) -> Exit {
    let mut request = MethodRequest::new();
    request.notation = args.letters.notation;
    request.regenerate = args.regenerate;
    request.memory.clone_from(&args.memory);
    request.time = args.time;
    let reply = cube::method(&request, &console.control)?;
    console.print(&reply, |out| match (reply.bound, args.format) {
        (None, _) => console.write_verdict(&reply.verdict, out),
        (Some(_), Some(Format::Moves)) => reply
            .operations
            .iter()
            .try_for_each(|operation| writeln!(out, "{} {}", operation.name, operation.moves)),
        (Some(bound), None) => write_page(console, &reply, bound, out),
    })
}

fn write_page(
    console: &Console,
    reply: &MethodReply,
    bound: u32,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (bold, dim) = (console.paint(Style::new().bold()), console.paint(Style::new().dimmed()));
    let width = reply.stages.iter().map(|stage| stage.title.chars().count()).max().unwrap_or(0);
    writeln!(
        out,
        "{dim}   {:<width$} {:>7} {:>6} {:>6}  {}{dim:#}",
        say!("cli-column-stage"),
        say!("cli-column-cases"),
        say!("cli-column-worst"),
        say!("cli-column-mean"),
        say!("cli-column-goal")
    )?;
    for (number, stage) in (1..).zip(&reply.stages) {
        writeln!(
            out,
            "{number}. {:<width$} {:>7} {:>6} {:>6.1}  {}",
            stage.title, stage.cases, stage.worst, stage.mean, stage.goal
        )?;
    }
    let bound = format!("{bold}{}{bold:#}", say!("cli-method-bound", n = bound));
    writeln!(out, "\n{}\n", say!("cli-method-proven", bound))?;
    writeln!(out, "{dim}{}{dim:#}", say!("cli-method-table"))?;
    for operation in &reply.operations {
        writeln!(
            out,
            "{bold}{:<4}{bold:#} {:>5}  {}",
            operation.name, operation.length, operation.moves
        )?;
        if operation.russian != operation.moves {
            writeln!(out, "{:12}{}", "", operation.russian)?;
        }
        writeln!(out, "{:12}{dim}{}{dim:#}", "", operation.cycles)?;
    }
    Ok(())
}
