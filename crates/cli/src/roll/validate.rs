//! `gambol roll validate`.

use gambol::say;
use std::io::Read;
use std::path::PathBuf;

use clap::Args;
use gambol::roll::{self, Pay, ValidateReply, ValidateRequest};

use crate::console::{Console, Exit, answer};

const EXAMPLES: &str = "\
A test is one line: two different squares and six faces from 0 to 1000, with single spaces between
them and a line feed at the end. The exit code is 0 if it is valid, and 1 if it is not.

Examples:
  gambol roll validate rollingdie/data/sample/1.in
  gambol roll new --board 12x5 | gambol roll validate - --board 12x5";

/// The bytes that are read. No valid test is nearly as long, so a first fault lies among them.
const ENOUGH: u64 = 1024;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The test; - is standard input
    file: PathBuf,

    /// The board: columns, then rows [default: 8x8]
    #[arg(long, value_name = "WxH")]
    board: Option<String>,

    /// Of no concern to a test, but a script may give the same flags to every command
    #[arg(long = "pay", hide = true)]
    _pay: Option<Pay>,
}

answer!(ValidateReply);

pub fn run(arguments: Arguments, console: &Console) -> Exit {
    let Arguments { file, board, .. } = arguments;
    // A solution gets a byte-order mark or UTF-16 as it is, and so does the judge of its test.
    let mut bytes = Vec::new();
    console.open_undecoded(&file)?.take(ENOUGH).read_to_end(&mut bytes)?;
    let mut request = ValidateRequest::new(String::from_utf8_lossy(&bytes));
    request.board = board;
    let reply = roll::validate(&request, &console.control)?;
    console.print(&reply, |out| match reply.verdict.reason {
        Some(_) => console.write_verdict(&reply.verdict, out),
        None => writeln!(out, "{}", say!("roll-cli-valid")),
    })
}
