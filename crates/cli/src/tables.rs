//! `gambol tables`.

use std::io::{self, Write};

use anstyle::Style;
use clap::Subcommand;
use gambol::cube::Method;
use gambol::say;
use gambol::tables::{self, TablesReply, TablesRequest};

use crate::console::{self, Console, Exit};
use crate::cube::flags::named;

const FOLDER: &str = "Tables are kept in GAMBOL_CACHE, or else in the platform's cache folder.";

fn help(examples: &str) -> String {
    format!("{FOLDER}\n\nExamples:\n{examples}")
}

#[derive(Subcommand)]
pub enum Command {
    /// List the tables that are on disk
    #[command(after_help = help("  gambol tables list\n  gambol tables list --json"))]
    List(Args),
    /// Build the tables that solving needs, so that no solve has to wait for them
    #[command(after_help = help(
        "  gambol tables build --method fast\n  gambol tables build --method optimal --memory 8G"
    ))]
    Build(Args),
    /// Read the tables and check them against their checksums
    #[command(after_help = help("  gambol tables verify\n  gambol tables verify --method fast"))]
    Verify(Args),
    /// Remove tables; they are built again when they are needed
    #[command(after_help = help("  gambol tables clean\n  gambol tables clean --method optimal"))]
    Clean(Args),
}

#[derive(clap::Args)]
pub struct Args {
    /// Only this method's tables [default: every method's]
    #[arg(long, value_parser = named::<Method>(&["fast", "optimal", "kvant"]))]
    method: Option<Method>,

    /// Only the tables that `cube solve` uses with this --memory, such as 2G
    #[arg(long, value_name = "SIZE")]
    memory: Option<String>,

    /// Only the tables for this metric: htm, qtm, axial or axial-qtm [default for build: htm]
    #[arg(long)]
    metric: Option<String>,

    /// Only the fast method's tables for a machine with these moves, such as "U R F D L"
    #[arg(long)]
    moves: Option<String>,

    /// Only the fast method's tables for a machine with these costs, as `cube solve` takes them
    #[arg(long)]
    costs: Option<String>,
}

pub fn run(command: &Command, console: &Console) -> Exit {
    let (Command::List(args) | Command::Build(args) | Command::Verify(args) | Command::Clean(args)) =
        command;
    let mut request = TablesRequest::default();
    request.method = args.method;
    request.memory.clone_from(&args.memory);
    request.metric.clone_from(&args.metric);
    request.moves.clone_from(&args.moves);
    request.costs.clone_from(&args.costs);
    let (reply, done) = match command {
        Command::List(_) => (tables::list(&request, &console.control)?, "list"),
        Command::Build(_) => (tables::build(&request, &console.control)?, "build"),
        Command::Verify(_) => (tables::verify(&request, &console.control)?, "verify"),
        Command::Clean(_) => (tables::clean(&request, &console.control)?, "clean"),
    };
    console.write(|out| {
        if console.json {
            reply.tables.iter().try_for_each(|table| console::json_line(table, &mut *out))
        } else {
            write_page(console, &reply, done, out)
        }
    })?;
    Ok(reply.verdict.status.exit_code())
}

fn write_page(
    console: &Console,
    reply: &TablesReply,
    done: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (bold, dim) = (console.paint(Style::new().bold()), console.paint(Style::new().dimmed()));
    let width = reply.tables.iter().map(|table| table.name.len()).max().unwrap_or(0);
    for table in &reply.tables {
        let (name, size, path) = (&table.name, table.size(), &table.path);
        writeln!(out, "{bold}{name:<width$}{bold:#} {size:>9}  {dim}{path}{dim:#}")?;
        console.write_verdict(&table.verdict, out)?;
    }
    let (size, folder) = (reply.size(), &reply.folder);
    match reply.tables.len() {
        _ if !reply.verdict.status.is_success() => Ok(()),
        0 => writeln!(out, "{}", say!("cli-no-tables", folder)),

        n => writeln!(out, "{}", say!("cli-tables", n, size, done, folder)),
    }
}
