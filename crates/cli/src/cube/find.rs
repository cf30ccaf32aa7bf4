//! `gambol cube find`.

use std::io::{self, Write};

use gambol::cube::{self, FindReply, FindRequest};
use gambol::{Control, say};

use super::flags::{Letters, Rules, fill};
use super::list::{self, Listed};
use super::net;
use super::page::{best_so_far, proven, read_as, row};
use super::position::{FORMS, Source};
use super::words::Words;
use crate::batch;
use crate::console::{Console, Exit, answer, prefix, write_no_answer};

const EXAMPLES: &str = "\
Examples:
  gambol cube find \"(1 6 7)\"
  gambol cube find \"[2-][7-]\" --all --notation russian
  gambol cube find \"(UF UR UL)\" --moves \"R U\"
  gambol cube find \"(UF UB)(UR UL)\" --moves \"U M\" --metric stm --all
  gambol cube find \"(UFR UBR)\" --ignore \"twists UF UR UB UL\"
  gambol cube find \"(UF UR UL)\" --moves \"R U\" --auf --extra 2 --sort fingers";

#[derive(clap::Args)]
#[command(after_help = format!("{FORMS}\n\n{EXAMPLES}"))]
pub struct Args {
    /// Use only these face, slice and wide turns, such as "R U M2" [default: the faces, and in stm the slices]
    #[arg(long)]
    moves: Option<String>,

    /// Count face turns (htm), quarter turns (qtm), or a slice as one (stm) [default: htm]
    #[arg(long)]
    metric: Option<String>,

    /// Take the centres where stickers or a KPattern have them, as for typed moves
    #[arg(long)]
    #[expect(clippy::doc_markdown, reason = "this is the help")]
    centres: bool,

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
    rules: Rules,

    #[command(flatten)]
    source: Source,
}

answer!(FindReply, labelled);

impl Listed for FindReply {
    const FIELD: &str = "words";
}

impl Args {
    fn request(&self, position: &str) -> FindRequest {
        let mut request = FindRequest::new(position);
        request.moves.clone_from(&self.moves);
        request.metric.clone_from(&self.metric);
        fill!(self.rules, request);
        request.memory.clone_from(&self.memory);
        request.face_order.clone_from(&self.source.face_order);
        (request.niss, request.centres) = (self.source.niss, self.centres);
        (request.form, request.notation) = (self.source.form, self.letters.notation);
        (request.max_length, request.time) = (self.max_length, self.time);
        request
    }
}

pub fn run(args: &Args, console: &Console) -> Exit {
    let Some(position) = args.source.single(console)? else {
        let find = |text: &str, control: &Control| cube::find(&args.request(text), control);
        return batch::run(console, args.source.list(console)?, None, find, write_lines);
    };
    let (request, control) = (args.request(&position), &console.control);
    if args.rules.streams() {
        let page = |reply: &FindReply, out: &mut dyn Write| write_page(console, reply, out);
        return list::stream(
            console,
            args.metric.as_deref(),
            |each| cube::find_each(&request, control, each),
            page,
        );
    }
    let reply = cube::find(&request, control)?;
    console.print(&reply, |out| write_page(console, &reply, out))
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
    words(reply).write_lines(reply.label.as_deref(), &length, out)
}

fn words(reply: &FindReply) -> Words<'_> {
    let details = reply.details.as_deref().unwrap_or_default();
    Words { texts: &reply.words, details, remarks: &reply.remarks, metric: reply.metric }
}

fn write_page(console: &Console, reply: &FindReply, out: &mut dyn Write) -> io::Result<()> {
    net::write(console, out, &reply.facelets, None)?;
    read_as(console, out, reply.form, reply.label.as_deref())?;
    let solved = reply.verdict.status.is_success();
    let label = match reply.words.len() {
        _ if !solved => say!("cli-row-so-far"),
        1 => say!("cli-row-word"),
        _ => say!("cli-row-words"),
    };
    words(reply).write_rows(console, std::iter::once(label), out)?;
    if let Some(length) = reply.length {
        row(
            console,
            out,
            say!("cli-row-length"),
            proven(reply.metric.counted(length), reply.optimal),
        )?;
    }
    if reply.count.is_some() && solved {
        row(console, out, say!("cli-row-in-all"), say!("cli-words", n = reply.words.len()))?;
    }
    console.write_verdict(&reply.verdict, out)
}
