//! `gambol knight survey`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use gambol::knight::{self, SurveyReply, SurveyRequest, Surveyed};
use gambol::{Status, say};
use serde::Serialize;

use super::flags::read_map;
use crate::console::{Console, Exit, json_line};
use crate::output::{self, Kind};
use crate::picture;

/// The characters of the longest bar.
const BAR: f64 = 40.0;

pub const EXAMPLES: &str = "\
Examples:
  gambol knight survey 5..76
  gambol knight survey 5..76 --ties roth --output plot.png
  gambol knight survey 8x6 --ties 76543210

Only the starts that have a tour are counted. For one board, those that get stuck are named.";

#[derive(Args)]
pub struct Arguments {
    /// The sides of square boards, such as 5..76, or one board, such as 8x6
    #[arg(required_unless_present = "map")]
    board: Option<String>,

    /// A board with holes, in place of BOARD: . is a square and # a hole, or else 1 and 0
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,

    /// How ties are broken: roth, pohl, chance, or an order of the move codes [default: 01234567]
    #[arg(long, value_name = "RULE")]
    ties: Option<String>,

    /// Break ties by chance, as `knight tour` does with this seed
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,

    /// Give up after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time: Option<f64>,

    /// Write the table to this file, as text, .jsonl, .csv or .tsv; or a plot, as .svg or .png
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: Arguments, console: &Console) -> Exit {
    let Arguments { board, map, ties, seed, time, output } = arguments;
    let mut request = SurveyRequest::new(board.unwrap_or_default());
    (request.map, request.ties, request.seed, request.time) =
        (read_map(map, console)?, ties, seed, time);
    let mut kinds = vec![Kind::Text, Kind::JsonLines, Kind::Csv, Kind::Tsv, Kind::Svg, Kind::Png];
    kinds.extend(console.json.then_some(Kind::Json));
    let file = console.output(output.as_deref(), &kinds)?;
    let reply = knight::survey(&request, &console.control)?;
    let write = |is_json, out: &mut dyn Write| {
        if is_json {
            return lines(&reply, out);
        }
        table(&reply, out)?;
        console.write_verdict(&reply.verdict, out)
    };
    let file = file.filter(|_| !reply.boards.is_empty());
    match &file {
        Some(file) if file.kind.is_picture() => {
            picture::save(&file.path, &reply.svg(), &console.control, None)?;
        }
        Some(file) => output::replace(&file.path, &console.control, |out| match file.kind {
            Kind::Csv => separated(&reply, ",", out),
            Kind::Tsv => separated(&reply, "\t", out),
            Kind::Text if !console.json => table(&reply, out),
            _ => lines(&reply, out),
        })?,
        None => {}
    }
    match file {
        Some(file) if !file.kind.is_picture() && console.json => {}
        Some(file) if !file.kind.is_picture() => drop(console.write(|out| {
            writeln!(out, "{}", reply.summary())?;
            console.write_verdict(&reply.verdict, out)
        })?),
        _ => drop(console.write(|out| write(console.json, out))?),
    }
    Ok(reply.verdict.status.exit_code())
}

/// A line for each board, and one more if the survey is unfinished.
fn lines(reply: &SurveyReply, out: &mut dyn Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<'a> {
        status: Status,
        #[serde(flatten)]
        board: &'a Surveyed,
    }
    for board in &reply.boards {
        json_line(&Line { status: Status::Ok, board }, &mut *out)?;
    }
    if reply.verdict.status.is_success() { Ok(()) } else { json_line(&reply.verdict, out) }
}

fn separated(reply: &SurveyReply, mark: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "side{mark}starts{mark}stuck")?;
    let mut boards = reply.boards.iter();
    boards.try_for_each(|it| writeln!(out, "{}{mark}{}{mark}{}", it.name(), it.starts, it.stuck))
}

fn table(reply: &SurveyReply, out: &mut dyn Write) -> io::Result<()> {
    if let [Surveyed { squares: Some(squares), .. }] = &*reply.boards {
        let names: Vec<String> = squares.iter().map(ToString::to_string).collect();
        writeln!(out, "{}", reply.summary())?;
        return if names.is_empty() { Ok(()) } else { writeln!(out, "{}", names.join(" ")) };
    }
    if reply.boards.is_empty() {
        return Ok(());
    }
    let [side, starts, stuck, share] = [
        say!("knight-column-side"),
        say!("knight-column-starts"),
        say!("knight-column-stuck"),
        say!("knight-column-share"),
    ];
    writeln!(out, "{side:>7} {starts:>8} {stuck:>8} {share:>6}")?;
    let highest = reply.boards.iter().map(Surveyed::percentage).fold(1.0, f64::max);
    for board @ Surveyed { starts, stuck, .. } in &reply.boards {
        let (side, share) = (board.name(), board.percentage());
        let bar = "█".repeat((share / highest * BAR).round() as usize);
        writeln!(
            out,
            "{}",
            format!("{side:>7} {starts:>8} {stuck:>8} {share:>5.0}% {bar}").trim_end()
        )?;
    }
    writeln!(out, "{}", reply.summary())
}
