//! The `gambol` command as a function, for its binary and for the Python package.

mod allocator;
mod batch;
mod console;
mod cube;
#[doc(hidden)]
pub mod files;
mod input;
mod knight;
mod language;
mod output;
mod picture;
mod progress;
mod report;
mod roll;
mod signals;
mod studio;
mod tables;

use std::ffi::OsString;
use std::io::Write;

use clap::{CommandFactory, Parser, Subcommand};
use gambol::{Encoding, Error, Language, Status, say};

pub use allocator::Allocator;
use console::{Console, Failure};

const EXAMPLES: &str = "\
Examples:
  gambol cube solve \"R U R' U' F2 D L' B\"
  gambol knight tour 8x8 --start e4 --closed
  gambol roll solve e2 e3 0 8 1 2 1 1
  gambol studio

Exit codes:
  0 solved   1 impossible or wrong   2 invalid input   3 gave up   4 error";

/// Solves Rubik's cube, the knight's tour and the rolling die
#[derive(Parser)]
#[command(name = "gambol", bin_name = "gambol", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Print one JSON object a line
    #[arg(long, global = true, help_heading = "Every command")]
    json: bool,

    /// Threads to use [default: every core]
    #[arg(long, global = true, value_name = "N", help_heading = "Every command")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// The encoding of the files that are read, such as windows-1251 [default: UTF-8]
    #[arg(long, global = true, value_name = "LABEL", help_heading = "Every command")]
    encoding: Option<Encoding>,

    /// The language of sentences, such as ru; codes and JSON fields do not change [default: en]
    #[arg(long, global = true, value_name = "TAG", help_heading = "Every command")]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Rubik's cube: solve, scramble, show, find operations
    #[command(subcommand)]
    Cube(cube::Command),

    /// The knight's tour: build, look up, count, check
    #[command(subcommand)]
    Knight(knight::Command),

    /// The rolling die: cheapest paths, a checker, dice mazes
    #[command(subcommand)]
    Roll(roll::Command),

    /// The cube solvers' tables: list, build, verify, clean
    #[command(subcommand)]
    Tables(tables::Command),

    /// See, play and solve all three puzzles in the browser
    Studio(studio::Command),

    /// Print the script that completes gambol's commands in a shell
    #[command(after_help = "Example:\n  source <(gambol completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },

    /// Print the manual page
    #[command(after_help = "Example:\n  gambol man | man -l -")]
    Man,
}

/// Runs the command line, whose first argument is the program's name, and returns its exit code.
///
/// It takes over Ctrl-C and other signals, so it is for a process that does nothing else.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    language::choose(&arguments);
    let cli = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(error) => {
            let code = refuse(&error, &arguments);
            return roll::exit_code_of_bad_arguments(&arguments)
                .filter(|_| code != 0)
                .unwrap_or(code);
        }
    };
    // A claim may use the names of those before it, so they are checked one after another.
    let is_check = matches!(cli.command, Command::Cube(cube::Command::Check(_)));
    let console = Console::new(
        cli.json,
        if is_check { Some(1) } else { cli.threads },
        cli.encoding.unwrap_or_default(),
    );
    console.finish(match cli.command {
        Command::Cube(command) => cube::run(command, &console),
        Command::Knight(command) => knight::run(command, &console),
        Command::Roll(command) => roll::run(command, &console),
        Command::Tables(command) => tables::run(&command, &console),
        Command::Studio(command) => studio::run(&command, &console),
        Command::Completions { shell } => console.write(|out| {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gambol", &mut script);
            out.write_all(&script)
        }),
        Command::Man => console.write(manual),
    })
}

/// Answers `--help`, `--version` and arguments that do not fit.
fn refuse(error: &clap::Error, arguments: &[OsString]) -> u8 {
    let json = arguments.iter().any(|argument| argument == "--json");
    let tell =
        |error| Console::new(json, None, Encoding::default()).finish(Err(Failure::Fault(error)));
    if let Some(complaint) = language::complaint(error) {
        return tell(complaint);
    }
    if error.use_stderr() && json {
        let message = error.to_string();
        let first = message.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        let reason = first.split_whitespace().collect::<Vec<_>>().join(" ");
        let error = Error::invalid("bad_arguments", say!("arguments-unfit", reason));
        return tell(error);
    }
    // With its stream closed there is nobody to tell.
    let _ = error.print();
    if error.use_stderr() { Status::Invalid } else { Status::Ok }.exit_code()
}

/// One page for the whole program, with a section for each command.
fn manual(out: &mut dyn Write) -> std::io::Result<()> {
    fn sections(command: &clap::Command, out: &mut dyn Write) -> std::io::Result<()> {
        for command in command.get_subcommands() {
            if !command.has_subcommands() {
                let name = command.get_bin_name().unwrap_or_default().to_uppercase();
                let help = command.clone().term_width(72).render_long_help().to_string();
                let mut page = clap_mangen::roff::Roff::new();
                page.control("SH", [name.as_str()]).control("nf", []);
                page.text([clap_mangen::roff::roman(help)]).control("fi", []);
                page.to_writer(out)?;
            }
            sections(command, out)?;
        }
        Ok(())
    }
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    page.render_extra_section(out)?;
    sections(&command, out)
}
