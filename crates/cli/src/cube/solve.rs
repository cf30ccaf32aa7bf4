//! `gambol cube solve`.

use std::io::{self, Write};

use anstyle::Style;
use gambol::cube::{self, Device, Method, Metric, SolveReply, SolveRequest, Stage};
use gambol::{Sentence, say};

use super::flags::{Letters, Rules, fill, named};
use super::list::{self, Listed};
use super::net;
use super::page::{best_so_far, proven, read_as, repair, row};
use super::position::{FORMS, Source};
use super::words::Words;
use crate::batch;
use crate::console::{Console, Exit, answer, prefix, write_no_answer};

const EXAMPLES: &str = "\
Examples:
  gambol cube solve \"R U R' U' F2 D L' B\"
  gambol cube solve wwowwgwwgrrwbrrwrrggyggwgggyyryyyyyyboooooooobrrbbbbbb
  gambol cube solve \"(1 6 7)\" --method optimal --all
  gambol cube solve \"R U2 D' B D' F L2\" --method kvant --notation russian
  gambol cube solve \"\" --to \"M2 E2 S2\"
  gambol cube solve \"R U2 D' B D' F L2\" --goal cross --neutral
  gambol cube solve \"R U2 D' B D' F L2\" --moves \"D x y\" --costs \"D=900 x=1200 y=700\"
  gambol cube scramble --count 100 | gambol cube solve --format moves";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// One line for each cube: its solution, or `! status: reason`
    Moves,
}

#[derive(clap::Args)]
#[command(after_help = format!("{FORMS}\n\n{EXAMPLES}"))]
pub struct Args {
    /// A short solution at once, a shortest one, or stages for a person [default: fast]
    #[arg(long, value_parser = named::<Method>(&["fast", "optimal", "kvant"]))]
    method: Option<Method>,

    /// The most moves allowed [default: 20 for fast, with six faces in htm]
    #[arg(long, value_name = "N")]
    max_length: Option<u8>,

    /// Seconds for each cube; fast uses them all to shorten its solution
    #[arg(long, value_name = "SECONDS")]
    time: Option<f64>,

    /// The most memory for tables, such as 2G
    #[arg(long, value_name = "SIZE")]
    memory: Option<String>,

    /// Seek a shortest solution on the processor, or on a graphics card [default: cpu]
    #[arg(long, value_parser = named::<Device>(&["cpu", "gpu"]))]
    device: Option<Device>,

    /// Reach this position instead of the solved cube
    #[arg(long, value_name = "POSITION")]
    to: Option<String>,

    /// Print for a robot
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    letters: Letters,

    /// Use only these moves, such as "R U M2", or for a robot "D x y"
    #[arg(long, help_heading = "Moves")]
    moves: Option<String>,

    /// Count face turns (htm), quarter turns (qtm), a slice as one (stm), or opposite faces at once (axial, axial-qtm)
    #[arg(long, help_heading = "Moves")]
    metric: Option<String>,

    /// What each move costs a robot, such as "D=900 D2=1400 x=1200 y=700"
    #[arg(long, help_heading = "Moves")]
    costs: Option<String>,

    #[command(flatten)]
    rules: Rules,

    #[command(flatten)]
    source: Source,
}

answer!(SolveReply, labelled);

impl Listed for SolveReply {
    const FIELD: &str = "solutions";
}

impl Args {
    fn request(&self, position: &str) -> SolveRequest {
        let mut request = SolveRequest::new(position);
        request.form = self.source.form;
        request.face_order.clone_from(&self.source.face_order);
        request.niss = self.source.niss;
        request.to.clone_from(&self.to);
        request.method = self.method;
        request.max_length = self.max_length;
        request.memory.clone_from(&self.memory);
        request.moves.clone_from(&self.moves);
        request.metric.clone_from(&self.metric);
        request.costs.clone_from(&self.costs);
        fill!(self.rules, request);
        request.device = self.device;
        request.notation = self.letters.notation;
        request.time = self.time;
        request
    }
}

pub fn run(args: &Args, console: &Console) -> Exit {
    let for_robot = args.format.is_some();
    let Some(position) = args.source.single(console)? else {
        let line = if for_robot { write_moves } else { write_line };
        return batch::run(
            console,
            args.source.list(console)?,
            None,
            |text, control| cube::solve(&args.request(text), control),
            line,
        );
    };
    let (request, control) = (args.request(&position), &console.control);
    if args.rules.streams() && !for_robot {
        let page = |reply: &SolveReply, out: &mut dyn Write| write_page(console, reply, out);
        return list::stream(
            console,
            args.metric.as_deref(),
            |each| cube::solve_each(&request, control, each),
            page,
        );
    }
    let reply = cube::solve(&request, control);
    if let (Err(error), true) = (&reply, for_robot && !console.json) {
        console.write(|out| write_no_answer(error.status(), error.reason(), out))?;
    }
    let reply = reply?;
    console.print(&reply, |out| {
        if for_robot { write_moves(&reply, out) } else { write_page(console, &reply, out) }
    })
}

fn write_moves(reply: &SolveReply, out: &mut dyn Write) -> io::Result<()> {
    match &reply.verdict.reason {
        Some(reason) => write_no_answer(reply.verdict.status, reason, out),
        None => writeln!(out, "{}", reply.solution.as_deref().unwrap_or_default()),
    }
}

/// A cube of a batch, for people.
fn write_line(reply: &SolveReply, out: &mut dyn Write) -> io::Result<()> {
    if let Some(reason) = &reply.verdict.reason {
        let best = best_so_far(reply.solution.as_ref());
        return write_no_answer(
            reply.verdict.status,
            &format!("{}{reason}{best}", prefix(reply.label.as_deref())),
            out,
        );
    }
    let length = match reply.cost.filter(|_| reply.details.is_none()) {
        Some(cost) => {
            format!("{}, {}", length(reply), say!("cli-cost", cost = cost.to_string())).into()
        }
        None => length(reply),
    };
    words(reply).write_lines(reply.label.as_deref(), &length, out)
}

fn words(reply: &SolveReply) -> Words<'_> {
    let words = reply.solutions.as_deref().unwrap_or(reply.solution.as_slice());
    let details = reply.details.as_deref().unwrap_or_default();
    Words { texts: words, details, remarks: &reply.remarks, metric: reply.metric }
}

fn length(reply: &SolveReply) -> Sentence {
    let moves = match (reply.metric, reply.length.unwrap_or_default()) {
        // A machine's rotations are moves too, but no turns.
        (Metric::Htm, n) if reply.cost.is_none() => say!("count-moves", n),
        (metric, length) => metric.counted(length),
    };
    proven(moves, reply.optimal)
}

fn write_page(console: &Console, reply: &SolveReply, out: &mut dyn Write) -> io::Result<()> {
    net::write(console, out, &reply.facelets, reply.colours.as_deref())?;
    for (number, stage) in (1..).zip(reply.stages.iter().flatten()) {
        write_stage(console, number, stage, out)?;
        if !stage.steps.is_empty() {
            net::write(console, out, &stage.facelets, reply.colours.as_deref())?;
        }
    }
    read_as(console, out, reply.form, reply.label.as_deref())?;
    let label = if reply.verdict.status.is_success() {
        say!("cli-row-solution")
    } else {
        say!("cli-row-so-far")
    };
    words(reply).write_rows(console, std::iter::repeat(label), out)?;
    if reply.length.is_some() {
        row(console, out, say!("cli-row-length"), length(reply))?;
    }
    if let Some(cost) = reply.cost {
        row(console, out, say!("cli-row-cost"), cost)?;
    }
    if let Some(device) = &reply.device {
        row(console, out, say!("cli-row-device"), device)?;
    }
    console.write_verdict(&reply.verdict, out)?;
    repair(console, out, reply.help.as_deref(), reply.suggestion.as_deref())
}

fn write_stage(
    console: &Console,
    number: u8,
    stage: &Stage,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (bold, dim) = (console.paint(Style::new().bold()), console.paint(Style::new().dimmed()));
    let length = if stage.steps.is_empty() {
        say!("cli-stage-done")
    } else {
        say!("count-moves", n = stage.length)
    };
    writeln!(out, "{bold}{number}. {}{bold:#}: {length}", stage.title)?;
    for step in &stage.steps {
        writeln!(out, "   {dim}{}:{dim:#} {}", step.pieces.join(" "), step.moves)?;
        if let (Some(operation), Some(variant)) = (&step.operation, &step.variant) {
            let recipe = match step.setup.as_ref().filter(|setup| !setup.is_empty()) {
                Some(setup) => say!("cli-operation-set-up", operation, variant, setup),
                None => say!("cli-operation", operation, variant),
            };
            writeln!(out, "   {dim}{recipe}{dim:#}")?;
        }
    }
    writeln!(out)
}
