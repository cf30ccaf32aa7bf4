//! `gambol cube show`.

use std::io::{self, Write};
use std::path::PathBuf;

use gambol::cube::{self, ShowReply, ShowRequest};
use gambol::{Control, Error, say};

use super::flags::Letters;
use super::net;
use super::page::{read_as, repair, row};
use super::position::{FORMS, Source};
use crate::console::{Console, Exit, answer};
use crate::output::Kind;
use crate::{batch, picture};

const EXAMPLES: &str = "\
Examples:
  gambol cube show \"[R, U]\"
  gambol cube show \"ПТВ²Т⁻¹\" --notation russian
  gambol cube show \"(1 6 7)[2-][7-]\" --output effect.png
  gambol cube show \"\" --numbers --output numbers.svg";

#[derive(clap::Args)]
#[command(after_help = format!("{FORMS}\n\n{EXAMPLES}"))]
pub struct Args {
    /// Draw the net and the cycles as a picture, .svg or .png
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write the pieces' numbers on the picture's net, and list them in JSON
    #[arg(long)]
    numbers: bool,

    /// Draw only the net, with only these pieces in colour, such as "UF UFR"
    #[arg(long, value_name = "PIECES", requires = "output")]
    highlight: Option<String>,

    #[command(flatten)]
    letters: Letters,

    #[command(flatten)]
    source: Source,
}

answer!(ShowReply, labelled);

impl Args {
    fn show(&self, position: &str, control: &Control) -> Result<ShowReply, Error> {
        let mut request = ShowRequest::new(position);
        request.form = self.source.form;
        request.face_order.clone_from(&self.source.face_order);
        request.niss = self.source.niss;
        request.notation = self.letters.notation;
        request.numbers = self.numbers;
        request.highlight.clone_from(&self.highlight);
        cube::show(&request, control)
    }
}

pub fn run(args: &Args, console: &Console) -> Exit {
    let Some(position) = args.source.single(console)? else {
        if args.output.is_some() {
            let error = Error::invalid("bad_output", say!("cli-picture-of-batch"));
            return Err(error.help(say!("cli-picture-of-batch-help")).field("output").into());
        }
        let page = |reply: &ShowReply, out: &mut dyn Write| {
            write_page(console, reply, out).and_then(|()| writeln!(out))
        };
        return batch::run(
            console,
            args.source.list(console)?,
            None,
            |text, control| args.show(text, control),
            page,
        );
    };
    let output = console.output(args.output.as_deref(), &[Kind::Svg, Kind::Png])?;
    let reply = args.show(&position, &console.control)?;
    if let Some(file) = output {
        picture::save(&file.path, &reply.svg(), &console.control, None)?;
    }
    console.print(&reply, |out| write_page(console, &reply, out))
}

fn write_page(console: &Console, reply: &ShowReply, out: &mut dyn Write) -> io::Result<()> {
    net::write(console, out, &reply.facelets, reply.colours.as_deref())?;
    read_as(console, out, reply.form, reply.label.as_deref())?;
    let lengths = reply
        .lengths
        .map(|l| format!("{} HTM, {} QTM, {} STM, {} ETM", l.htm, l.qtm, l.stm, l.etm));
    let doubtful = reply
        .doubtful
        .as_ref()
        .map(|stickers| stickers.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
    let rows = [
        (say!("cli-row-moves"), reply.moves.as_ref()),
        (say!("cli-row-lengths"), lengths.as_ref()),
        (say!("cli-row-cycles"), Some(&reply.cycles)),
        (say!("cli-row-by-name"), Some(&reply.named_cycles)),
        (say!("cli-row-order"), Some(&reply.order.to_string())),
        (say!("cli-row-inverse"), Some(&reply.inverse)),
        (say!("cli-row-stickers"), Some(&reply.facelets)),
        (say!("cli-row-doubtful"), doubtful.as_ref()),
        (say!("cli-row-reid"), Some(&reply.reid)),
        (say!("cli-row-link"), reply.link.as_ref()),
        (say!("cli-row-flaw"), reply.flaw.as_ref().map(|flaw| &flaw.reason)),
    ];
    for (label, value) in rows {
        if let Some(value) = value {
            row(
                console,
                out,
                label,
                if value.is_empty() { say!("cli-none").fixed() } else { value },
            )?;
        }
    }
    repair(console, out, reply.help.as_deref(), reply.suggestion.as_deref())
}
