//! `gambol cube check`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use gambol::batch::Reader;
use gambol::cube::{CheckReply, CheckRequest, Checker, Form};
use gambol::{Control, say};

use super::flags::{Letters, named};
use super::page::{or_none, row};
use crate::batch;
use crate::console::{Console, Exit, answer, prefix, write_no_answer};

const EXAMPLES: &str = r#"Examples:
  gambol cube check "П²Ф² ~ (135)(264)[136][24][57]"
  gambol cube check '\Pi \sim (1^{+}2^{-}3^{+}4^{-})[1234]'
  gambol cube check --file operations.txt

In a list, "NAME = WORD ~ EFFECT" lets later lines use NAME."#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// "WORD ~ EFFECT", in quotes; without it, each line of standard input is one
    claim: Option<String>,

    /// Read a list of claims from a file
    #[arg(long, value_name = "FILE", conflicts_with = "claim")]
    file: Option<PathBuf>,

    /// The alphabet of the words [default: told from each]
    #[arg(long, value_parser = named::<Form>(&["russian", "moves"]))]
    form: Option<Form>,

    #[command(flatten)]
    letters: Letters,
}

answer!(CheckReply, noted);

/// The console has one thread, so the lines of a batch come in their order.
pub fn run(args: &Args, console: &Console) -> Exit {
    let mut request = CheckRequest::default();
    (request.form, request.notation) = (args.form, args.letters.notation);
    let mut checker = Checker::new(&request)?;
    let Some(claim) = &args.claim else {
        let (lines, checker) =
            (Reader::new(console.open(args.file.as_deref())?, None)?, Mutex::new(checker));
        let check = |line: &str, _: &Control| {
            checker.lock().unwrap_or_else(PoisonError::into_inner).check(line)
        };
        return batch::run(console, lines, None, check, write_line);
    };
    let reply = checker.check(claim)?;
    console.print(&reply, |out| {
        row(console, out, say!("cli-row-word"), or_none(&reply.moves))?;
        row(console, out, say!("cli-row-effect"), or_none(&reply.cycles))?;
        match reply.verdict.reason {
            None => writeln!(out, "{}", say!("cli-claim-holds")),
            Some(_) => console.write_verdict(&reply.verdict, out),
        }
    })
}

fn write_line(reply: &CheckReply, out: &mut dyn Write) -> io::Result<()> {
    let CheckReply { verdict, name, moves, cycles, .. } = reply;
    if let Some(reason) = &verdict.reason {
        return write_no_answer(verdict.status, &(prefix(name.as_deref()) + reason), out);
    }
    let name = name.as_ref().map(|name| format!("{name} = ")).unwrap_or_default();
    writeln!(out, "{name}{} ~ {}  // {}", or_none(moves), or_none(cycles), say!("cli-claim-holds"))
}
