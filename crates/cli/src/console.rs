//! What every command shares: its control, its two streams and its exit code.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use gambol::{Control, Error, Status, Verdict};
use serde::Serialize;

use crate::output::{self, Interruptible};
use crate::progress::Progress;
use crate::report;

/// A command's exit code, or why it ended early.
pub type Exit = Result<u8, Failure>;

/// Why a command ended early.
#[derive(Debug)]
pub enum Failure {
    Fault(Error),
    /// Standard output cannot be written.
    Stream(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Fault(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        error.downcast().map_or_else(Self::Stream, Self::Fault)
    }
}

/// A reply of the library.
pub trait Answer: Serialize {
    fn verdict(&self) -> &Verdict;
}

pub struct Console {
    pub json: bool,
    /// Whether standard output takes colours.
    pub colour: bool,
    pub control: Control,
    pub progress: Arc<Progress>,
}

impl Console {
    pub fn new(json: bool, threads: Option<u16>) -> Self {
        let progress = Arc::new(Progress::new());
        let listener = progress.clone();
        let mut control = Control::new().with_listener(move |event| listener.show(event));
        if let Some(threads) = threads {
            control = control.with_threads(threads.into());
        }
        let interrupted = control.clone();
        // Where no handler can be set, Ctrl-C ends the program at once, which loses no file either.
        let _ = ctrlc::set_handler(move || {
            if interrupted.is_cancelled() {
                std::process::exit(Status::GaveUp.exit_code().into());
            }
            interrupted.cancel();
        });
        let colour = AutoStream::auto(io::stdout()).current_choice() != ColorChoice::Never;
        Self { json, colour, control, progress }
    }

    /// `style` where standard output takes colours, and no style elsewhere.
    pub fn paint(&self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }

    /// Lends buffered standard output, whose writes fail once Ctrl-C interrupts them.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Exit {
        self.progress.clear();
        let stream = Interruptible::new(io::stdout().lock(), &self.control);
        let mut out = BufWriter::with_capacity(output::BUFFER, stream);
        write(&mut out)?;
        out.flush()?;
        Ok(0)
    }

    /// Prints a reply: as a line of JSON, or as `human` writes it.
    pub fn print(
        &self,
        reply: &impl Answer,
        human: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Exit {
        self.print_to(None, reply, human)
    }

    /// [`print`](Self::print), but into `file` if there is one.
    pub fn print_to(
        &self,
        file: Option<&Path>,
        reply: &impl Answer,
        human: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Exit {
        let write =
            |out: &mut dyn Write| if self.json { json_line(reply, out) } else { human(out) };
        match file {
            Some(file) => output::replace(file, &self.control, write)?,
            None => drop(self.write(write)?),
        }
        Ok(reply.verdict().status.exit_code())
    }

    /// Writes `impossible: the reason` for people, or nothing after a success.
    pub fn write_verdict(&self, verdict: &Verdict, out: &mut dyn Write) -> io::Result<()> {
        let Some(reason) = &verdict.reason else { return Ok(()) };
        let colour =
            if verdict.status == Status::GaveUp { AnsiColor::Yellow } else { AnsiColor::Red };
        let style = self.paint(colour.on_default().bold());
        writeln!(out, "{style}{}:{style:#} {reason}", verdict.status.to_string().replace('_', " "))
    }

    /// Writes a line to standard error.
    pub fn tell(&self, line: &str) {
        self.progress.tell(line);
    }

    /// Reports how the command ended, and gives the exit code.
    pub fn finish(&self, exit: Exit) -> u8 {
        self.progress.clear();
        let error = match exit {
            Ok(code) => return code,
            Err(Failure::Fault(error)) => error,
            Err(Failure::Stream(error)) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Err(Failure::Stream(error)) => {
                Error::system("cannot_write", format!("Cannot write the output: {error}."))
            }
        };
        if error.code() == output::INTERRUPTED {
            if self.json {
                let line = serde_json::json!({"status": Status::GaveUp, "code": error.code(), "reason": error.reason()});
                let _ = json_line(&line, &mut io::stdout());
            }
            self.tell(&format!("gave up: {}", error.reason()));
            return Status::GaveUp.exit_code();
        }
        if !self.json || json_line(&error, &mut io::stdout()).is_err() {
            self.tell(&report::draw(&error, None));
        }
        error.status().exit_code()
    }
}

pub fn json_line(value: &impl Serialize, mut out: impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut out, value)?;
    out.write_all(b"\n")
}

/// Writes `! status: reason`, which holds the place of an answer in output of one line a problem.
pub fn write_no_answer(status: Status, reason: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "! {status}: {reason}")
}
