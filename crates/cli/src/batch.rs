//! A batch's answers, as they are printed.

use std::io::{self, Write};

use gambol::batch::{self, Entry, Reader};
use gambol::{Control, Error, say};
use serde::Serialize;

use crate::console::{self, Answer, Console, Exit};
use crate::input::Input;
use crate::output::{self, Output};
use crate::report;

/// Answers each of `problems` with `solve`, into `output` (standard output without one). Unless
/// that takes JSON, `human` writes a reply, and a bad line is drawn on standard error and leaves
/// `! invalid: reason` in its place.
pub fn run<R: Answer>(
    console: &Console,
    problems: Reader<Input>,
    output: Option<&Output>,
    solve: impl Fn(&str, &Control) -> Result<R, Error> + Sync,
    human: impl Fn(&R, &mut dyn Write) -> io::Result<()> + Sync,
) -> Exit {
    let json = console.is_json(output);
    print(console, problems, output, &|entry, control| {
        let reply =
            entry.problem.as_ref().map_err(Error::clone).and_then(|text| solve(text, control));
        let mut reply = reply.map_err(|error| entry.locate(error));
        if let (Ok(reply), Some(label)) = (&mut reply, entry.label) {
            reply.relabel(label);
        }
        let answered = Answered::new(entry.line, reply, json, &human);
        let bytes = answered.text.len();
        (answered, bytes)
    })
}

/// Writes the answers as they come, and gives the highest exit code.
fn print(
    console: &Console,
    problems: Reader<Input>,
    output: Option<&Output>,
    answer: &(dyn Fn(Entry, &Control) -> (Answered, usize) + Sync),
) -> Exit {
    let (mut worst, mut count, mut text) = (0, 0, Vec::new());
    let write = |out: &mut dyn Write| {
        let mut flush = |text: &mut Vec<u8>| {
            console.progress.suspend(|| out.write_all(text).and_then(|()| out.flush()))?;
            text.clear();
            io::Result::Ok(())
        };
        batch::run(problems, &console.control, answer, &mut |answers, is_busy| {
            count += answers.len();
            for answer in answers {
                worst = worst.max(answer.exit_code);
                if let Some(drawn) = answer.drawn {
                    flush(&mut text)?;
                    console.tell(&drawn);
                }
                text.extend_from_slice(&answer.text);
            }
            flush(&mut text)?;
            if is_busy {
                console.progress.advance(say!("cli-answered", count), None);
            } else {
                console.progress.clear();
            }
            Ok(())
        })
    };
    match output {
        Some(file) => output::replace(&file.path, &console.control, write)?,
        None => write(&mut io::stdout())?,
    }
    Ok(worst)
}

/// A problem's answer, as it will be printed.
struct Answered {
    text: Vec<u8>,
    /// For standard error.
    drawn: Option<String>,
    exit_code: u8,
}

impl Answered {
    fn new<R: Answer>(
        line: usize,
        reply: Result<R, Error>,
        json: bool,
        human: impl Fn(&R, &mut dyn Write) -> io::Result<()>,
    ) -> Self {
        #[derive(Serialize)]
        struct Numbered<T> {
            line: usize,
            #[serde(flatten)]
            reply: T,
        }
        let mut text = Vec::with_capacity(128);
        match &reply {
            Ok(reply) if json => console::json_line(&Numbered { line, reply }, &mut text),
            Err(reply) if json => console::json_line(&Numbered { line, reply }, &mut text),
            Ok(reply) => human(reply, &mut text),
            Err(error) => console::write_no_answer(
                error.status(),
                &(console::prefix(error.label()) + error.reason()),
                &mut text,
            ),
        }
        .expect("writing to memory succeeds");
        let status = reply.as_ref().map_or_else(Error::status, |reply| reply.verdict().status);
        let drawn = match reply {
            _ if json => None,
            Ok(reply) => {
                console::note(&reply).map(|note| say!("cli-note-on-line", line, note).into())
            }
            Err(error) => Some(report::draw(&error, Some(line))),
        };
        Self { text, drawn, exit_code: status.exit_code() }
    }
}
