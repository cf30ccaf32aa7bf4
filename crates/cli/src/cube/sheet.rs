//! `gambol cube sheet`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gambol::cube::{self, Form, Remarks, SheetReply, SheetRequest};
use gambol::{Control, Error, Status, say};

use super::flags::{Letters, Rules, named};
use super::position::FORM_NAMES;
use super::words::Words;
use crate::console::{Console, Exit, json_line, prefix, write_no_answer};
use crate::output::{self, Kind, Output};
use crate::report;

const EXAMPLES: &str = "\
Examples:
  gambol cube sheet pll --moves \"R U F D\" --extra 1 --best 5 --sort fingers --output pll.html
  gambol cube sheet oll --moves \"R U F Rw\" --best 3 --output oll.csv
  gambol cube sheet ell --moves \"M U\" --metric stm --all
  gambol cube sheet --file mine.txt --goal f2l --moves \"R U\" --time 60 --output mine.html";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// f2l, oll, pll, coll, cmll, ell, zbll or 1lll; without it or --file, standard input is a list of cases
    #[arg(conflicts_with_all = ["file", "column", "form", "face_order", "niss"])]
    set: Option<String>,

    /// Use only these face, slice and wide turns, such as "R U M2" [default: the faces, and in stm the slices]
    #[arg(long)]
    moves: Option<String>,

    /// Count face turns (htm), quarter turns (qtm), or a slice as one (stm) [default: htm]
    #[arg(long)]
    metric: Option<String>,

    /// The greatest length allowed
    #[arg(long, value_name = "N")]
    max_length: Option<u8>,

    /// Seconds for the whole sheet, after which it has the finished cases
    #[arg(long, value_name = "SECONDS")]
    time: Option<f64>,

    /// The most memory for the search [default: 256M]
    #[arg(long, value_name = "SIZE")]
    memory: Option<String>,

    /// Write the sheet to this file, as .html, .csv, .jsonl or text
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    letters: Letters,

    #[command(flatten)]
    rules: Rules,

    /// Count the turns of U before and after, which a sheet has for free
    #[arg(long, conflicts_with = "auf", help_heading = "Goal")]
    no_auf: bool,

    /// Read the cases from this list of cubes, with their labels as names
    #[arg(long, value_name = "FILE", help_heading = "Own cases")]
    file: Option<PathBuf>,

    /// The column of a table that holds the positions, by its heading or from 1
    #[arg(long, help_heading = "Own cases")]
    column: Option<String>,

    /// How to read the positions [default: the first form that fits]
    #[arg(long, value_parser = named::<Form>(FORM_NAMES), help_heading = "Own cases")]
    form: Option<Form>,

    /// The order of the faces in a sticker string [default: URFDLB]
    #[arg(long, value_name = "FACES", help_heading = "Own cases")]
    face_order: Option<String>,

    /// Read moves in round brackets as made on the inverse
    #[arg(long, help_heading = "Own cases")]
    niss: bool,
}

impl Args {
    fn request(&self, console: &Console) -> Result<SheetRequest, Error> {
        let (mut request, rules) = (SheetRequest::default(), &self.rules);
        request.list =
            self.set.is_none().then(|| console.read(self.file.as_deref())).transpose()?;
        for (field, flag) in [
            (&mut request.set, &self.set),
            (&mut request.column, &self.column),
            (&mut request.face_order, &self.face_order),
            (&mut request.moves, &self.moves),
            (&mut request.metric, &self.metric),
            (&mut request.memory, &self.memory),
            (&mut request.goal, &rules.goal),
            (&mut request.keep, &rules.keep),
            (&mut request.orient, &rules.orient),
            (&mut request.alike, &rules.alike),
            (&mut request.ignore, &rules.ignore),
        ] {
            field.clone_from(flag);
        }
        (request.form, request.niss, request.notation) =
            (self.form, self.niss, self.letters.notation);
        (request.neutral, request.auf, request.all) =
            (rules.neutral, Some(!self.no_auf), rules.all);
        (request.extra, request.best, request.sort) = (rules.extra, rules.best, rules.sort);
        (request.max_length, request.time) = (self.max_length, self.time);
        Ok(request)
    }
}

pub fn run(args: &Args, console: &Console) -> Exit {
    let request = args.request(console)?;
    let file = args.output.as_deref().map(|path| open(path, console)).transpose()?.flatten();
    let reply = cube::sheet(&request, &console.control)?;
    let print = || console.write(|out| write_lines(&reply, console.json, out));
    if !console.json {
        tell_of_lines(&reply, console);
    }
    // A sheet with nothing on it does not take the place of an older one.
    match file.filter(|file| reply.finished > 0 || !file.path.is_file()) {
        Some(file) => {
            if let Err(error) = save(&reply, &file, console) {
                console.tell_note(say!("cli-sheet-rescued"));
                drop(print());
                return Err(error.into());
            }
            match (console.json, file.kind) {
                _ if output::is_standard_output(&file.path) => {}
                (true, Kind::Html | Kind::Csv) => drop(print()?),
                (true, _) => {}
                (false, _) => drop(console.write(|out| write_summary(&reply, &file, out))?),
            }
        }
        None => drop(print()?),
    }
    if let Some(reason) = &reply.verdict.reason {
        console.tell(&format!("{}: {reason}", report::status(reply.verdict.status)));
    }
    Ok(reply.cases.iter().map(|case| case.verdict.status.exit_code()).max().unwrap_or(0))
}

/// Refuses before the search whatever can be known to fail after it.
fn open(path: &Path, console: &Console) -> Result<Option<Output>, Error> {
    let mut kinds = vec![Kind::Html, Kind::Csv, Kind::JsonLines, Kind::Text];
    kinds.extend(console.json.then_some(Kind::Json));
    let kind = Kind::of(path, &kinds)?;
    console.spare_inputs(path)?;
    if kind == Kind::Text && output::is_standard_output(path) {
        return Ok(None);
    }
    output::probe(path)?;
    Ok(Some(Output { path: path.to_owned(), kind }))
}

/// Ctrl-C does not stop this, since the search would be lost.
fn save(reply: &SheetReply, file: &Output, console: &Console) -> Result<(), Error> {
    output::replace(&file.path, &console.control.afresh(), |out| match file.kind {
        Kind::Html => out.write_all(reply.to_html().as_bytes()),
        Kind::Csv => out.write_all(reply.to_csv().as_bytes()),
        _ => write_lines(reply, console.is_json(Some(file)), out),
    })
}

/// Writes whichever of a sheet's two documents the file's name asks for.
pub fn save_document(path: &Path, html: &str, csv: &str, control: &Control) -> Result<(), Error> {
    let text = if Kind::of(path, &[Kind::Html, Kind::Csv])? == Kind::Html { html } else { csv };
    output::replace(path, control, |out| out.write_all(text.as_bytes()))
}

fn tell_of_lines(reply: &SheetReply, console: &Console) {
    for case in &reply.cases {
        if let Some(error) = &case.error {
            console.tell(&report::draw(error, case.line));
        }
        if let Some((line, note)) = case.line.zip(case.note.as_ref()) {
            console.tell(&say!("cli-note-on-line", line, note).to_string());
        }
    }
}

fn write_summary(reply: &SheetReply, file: &Output, out: &mut dyn Write) -> io::Result<()> {
    let solved = reply.cases.iter().filter(|case| case.verdict.status == Status::Solved).count();
    let (cases, path) =
        (say!("sheet-cases", n = reply.cases.len()), file.path.display().to_string());
    writeln!(out, "{}", say!("cli-sheet-summary", cases, solved, path))
}

fn write_lines(reply: &SheetReply, is_json: bool, out: &mut dyn Write) -> io::Result<()> {
    for case in &reply.cases {
        if is_json {
            json_line(case, &mut *out)?;
            continue;
        }
        let (words, details, metric) = (&case.solutions, &case.details, reply.metric);
        let length = metric.counted(details.first().map_or(0, |first| first.length));
        let words = Words { texts: words, details, remarks: &Remarks::default(), metric };
        words.write_lines(Some(&case.name), &length, out)?;
        if let Some(reason) = &case.verdict.reason {
            write_no_answer(case.verdict.status, &(prefix(Some(&case.name)) + reason), out)?;
        }
    }
    Ok(())
}
