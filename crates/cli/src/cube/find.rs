//! `gambol cube find`.

use std::io::{self, Write};

use anstyle::Style;
use gambol::cube::{self, FindReply, FindRequest};
use gambol::{Control, Error, say};

use super::flags::Letters;
use super::net;
use super::page::{best_so_far, or_no_moves, proven, read_as, row, write_word};
use super::position::{FORMS, Source};
use crate::batch;
use crate::console::{Console, Exit, answer, prefix, write_no_answer};

const EXAMPLES: &str = "\
Examples:
  gambol cube find \"(1 6 7)\"
  gambol cube find \"[2-][7-]\" --all --notation russian
  gambol cube find \"(UF UR UL)\" --moves \"R U\"
  gambol cube find \"(UF UB)(UR UL)\" --moves \"U M\" --metric stm --all
  gambol cube find \"(UFR UBR)\" --ignore \"twists UF UR UB UL\"";

#[derive(clap::Args)]
#[command(after_help = format!("{FORMS}\n\n{EXAMPLES}"))]
pub struct Args {
    /// Use only these face, slice and wide turns, such as "R U M2" [default: the faces, and in stm the slices]
    #[arg(long)]
    moves: Option<String>,

    /// Count face turns (htm), quarter turns (qtm), or a slice as one (stm) [default: htm]
    #[arg(long)]
    metric: Option<String>,

    /// Let these end anywhere: piece names, corners, edges, twists, flips
    #[arg(long, value_name = "PIECES")]
    ignore: Option<String>,

    /// Take the centres where stickers or a KPattern have them, as for typed moves
    #[arg(long)]
    #[expect(clippy::doc_markdown, reason = "this is the help")]
    centres: bool,

    /// List every shortest word
    #[arg(long)]
    all: bool,

    /// The greatest length allowed
    #[arg(long, value_name = "N")]
    max_length: Option<u8>,

    /// Seconds for each position
    #[arg(long, value_name = "SECONDS")]
    time: Option<f64>,

    /// The most memory for tables [default: 256M]
    #[arg(long, value_name = "SIZE")]
    memory: Option<String>,

    #[command(flatten)]
    letters: Letters,

    #[command(flatten)]
    source: Source,
}

answer!(FindReply, labelled);

impl Args {
    fn find(&self, position: &str, control: &Control) -> Result<FindReply, Error> {
        let mut request = FindRequest::new(position);
        request.moves.clone_from(&self.moves);
        request.metric.clone_from(&self.metric);
        request.ignore.clone_from(&self.ignore);
        request.memory.clone_from(&self.memory);
        request.face_order.clone_from(&self.source.face_order);
        (request.niss, request.centres) = (self.source.niss, self.centres);
        (request.form, request.notation) = (self.source.form, self.letters.notation);
        (request.all, request.max_length, request.time) = (self.all, self.max_length, self.time);
        cube::find(&request, control)
    }
}

pub fn run(args: &Args, console: &Console) -> Exit {
    let Some(position) = args.source.single(console)? else {
        let find = |text: &str, control: &Control| args.find(text, control);
        return batch::run(console, args.source.list(console)?, None, find, write_lines);
    };
    let reply = args.find(&position, &console.control)?;
    console.print(&reply, |out| write_page(console, &reply, args.all, out))
}

/// A position of a batch, for people.
fn write_lines(reply: &FindReply, out: &mut dyn Write) -> io::Result<()> {
    if let Some(reason) = &reply.verdict.reason {
        return write_no_answer(
            reply.verdict.status,
            &(prefix(reply.label.as_deref()) + reason + &best_so_far(reply.words.first())),
            out,
        );
    }
    let length = reply.metric.counted(reply.length.unwrap_or_default());
    for (number, word) in (1_usize..).zip(&reply.words) {
        let comment = match reply.words.len() {
            1 => length.clone(),
            count => say!("cli-word-of", length = &length, number, count),
        };
        write_word(reply.label.as_deref(), word, comment, out)?;
    }
    Ok(())
}

fn write_page(
    console: &Console,
    reply: &FindReply,
    all: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    net::write(console, out, &reply.facelets, None)?;
    read_as(console, out, reply.form, reply.label.as_deref())?;
    let (bold, solved) = (console.paint(Style::new().bold()), reply.verdict.status.is_success());
    let mut label = String::from(match reply.words.len() {
        _ if !solved => say!("cli-row-so-far"),
        1 => say!("cli-row-word"),
        _ => say!("cli-row-words"),
    });
    for word in &reply.words {
        let word = or_no_moves(word);
        row(console, out, std::mem::take(&mut label), format_args!("{bold}{word}{bold:#}"))?;
    }
    if let Some(length) = reply.length {
        row(
            console,
            out,
            say!("cli-row-length"),
            proven(reply.metric.counted(length), reply.optimal),
        )?;
    }
    if all && solved {
        row(console, out, say!("cli-row-in-all"), say!("cli-words", n = reply.words.len()))?;
    }
    console.write_verdict(&reply.verdict, out)
}
