//! `gambol knight puzzle`.

use std::path::PathBuf;

use clap::Args;
use gambol::knight::{self, Format, PuzzleReply, PuzzleRequest};
use gambol::{Error, say};

use super::flags::Place;
use crate::console::{Console, Exit, answer};
use crate::output::{self, Kind, Output};
use crate::picture;

pub const EXAMPLES: &str = "\
Examples:
  gambol knight puzzle 6x6
  gambol knight puzzle 8x8 --seed 7 --output sheet.png --solution answer.png
  gambol knight puzzle --map board.txt | gambol knight tour --clues -

Just one tour fits the clues, and without any one of them more would.";

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    place: Place,

    /// The same number gives the same puzzle [default: another each time]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,

    /// Give up after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time: Option<f64>,

    /// Write the puzzle to this file: text, .json, or a sheet to print as .svg or .png
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write its solution to this file: text, .svg or .png
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
}

answer!(PuzzleReply);

pub fn run(arguments: Arguments, console: &Console) -> Exit {
    let Arguments { place, seed, time, output, solution } = arguments;
    let mut request = PuzzleRequest::default();
    (request.board, request.map) = place.read(console)?;
    (request.seed, request.time) = (seed, time);
    let kinds = [Kind::Text, Kind::Svg, Kind::Png, Kind::Json, Kind::JsonLines];
    let sheet = console.output(output.as_deref(), &kinds)?;
    let answer =
        console.output(solution.as_deref(), &kinds[..3]).map_err(|it| it.field("solution"))?;
    if sheet.as_ref().zip(answer.as_ref()).is_some_and(|(one, other)| is_one_file(one, other)) {
        return Err(Error::invalid("bad_output", say!("knight-one-file")).field("solution").into());
    }
    let reply = knight::puzzle(&request, &console.control)?;
    let Some((clues, tour)) = reply.clues.as_ref().zip(reply.path.as_ref()) else {
        return console.print(&reply, |out| console.write_verdict(&reply.verdict, out));
    };
    match &answer {
        Some(file) if file.kind.is_picture() => {
            picture::save(&file.path, &tour.svg()?, &console.control, None)?;
        }
        Some(file) => {
            output::replace(&file.path, &console.control, |out| tour.write(Format::Grid, out))?;
        }
        None => {}
    }
    match &sheet {
        Some(file) if file.kind.is_picture() => {
            picture::save(&file.path, &clues.svg(), &console.control, None)?;
        }
        Some(file) => drop(console.print_to(Some(file), &reply, |out| write!(out, "{clues}"))?),
        None => {}
    }
    if sheet.is_none() && seed.is_none() && !console.json {
        console.tell_note(say!("knight-puzzle-seed", seed = reply.seed));
    }
    console.print(&reply, |out| {
        match &sheet {
            Some(file) => writeln!(
                out,
                "{}",
                say!(
                    "knight-puzzle-saved",
                    clues = clues.steps().len(),
                    seed = reply.seed,
                    file = file.path.display().to_string()
                )
            )?,
            None => write!(out, "{clues}")?,
        }
        if solution.is_some() && answer.is_none() {
            writeln!(out)?;
            tour.write(Format::Grid, out)?;
        }
        Ok(())
    })
}

/// Whether two names lead to one file, which need not exist yet.
fn is_one_file(one: &Output, other: &Output) -> bool {
    let place = |file: &Output| {
        let path = std::path::absolute(&file.path).ok()?;
        path.canonicalize()
            .ok()
            .or_else(|| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
    };
    place(one).is_some_and(|own| Some(own) == place(other))
}
