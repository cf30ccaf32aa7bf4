//! What every command shares: its control, its two streams and its exit code.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use gambol::{Control, Encoding, Error, Sentence, Status, Verdict, say};
use serde::Serialize;

use crate::input::{Input, Inputs};
use crate::output::{self, Interruptible, Kind, Output};
use crate::progress::Progress;
use crate::{allocator, report, signals};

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

    /// A sentence on how the problem was read.
    fn note(&self) -> Option<&str> {
        None
    }

    /// Takes the label that a table gives its problem.
    fn relabel(&mut self, _label: String) {}
}

/// Makes a reply an [`Answer`] by its fields. One that is `labelled` has a `label` and a `note`.
macro_rules! answer {
    ($reply:ty, labelled) => {
        crate::console::answer!($reply, noted, fn relabel(&mut self, label: String) {
            self.label = Some(label);
        });
    };
    ($reply:ty, noted $(, $method:item)?) => {
        crate::console::answer!($reply, {
            fn note(&self) -> Option<&str> {
                self.note.as_deref()
            }

            $($method)?
        });
    };
    ($reply:ty $(, { $($method:item)* })?) => {
        impl crate::console::Answer for $reply {
            fn verdict(&self) -> &gambol::Verdict {
                &self.verdict
            }

            $($($method)*)?
        }
    };
}
pub(crate) use answer;

/// A reply's note, unless its reason has it.
pub fn note(reply: &impl Answer) -> Option<&str> {
    reply.note().filter(|_| reply.verdict().status != Status::Impossible)
}

pub struct Console {
    pub json: bool,
    /// Whether standard output takes colours.
    pub colour: bool,
    pub control: Control,
    pub progress: Arc<Progress>,
    inputs: Inputs,
}

impl Console {
    pub fn new(json: bool, threads: Option<u16>, encoding: Encoding) -> Self {
        let progress = Arc::new(Progress::new());
        let listener = progress.clone();
        let mut control = Control::new().with_listener(move |event| listener.show(event));
        if let Some(threads) = threads {
            control = control.with_threads(threads.into());
        }
        signals::watch(&control);
        allocator::AS_JSON.store(json, Relaxed);
        let colour = AutoStream::auto(io::stdout()).current_choice() != ColorChoice::Never;
        Self { json, colour, control, progress, inputs: Inputs::new(encoding) }
    }

    /// Opens a file; `None` and `-` are standard input.
    pub fn open(&self, path: Option<&Path>) -> Result<Input, Error> {
        self.inputs.open(path, &self.control)
    }

    /// The same, with its bytes as they are.
    pub fn open_undecoded(&self, path: &Path) -> Result<Input, Error> {
        self.inputs.open_undecoded(path, &self.control)
    }

    /// All of a file's text; `None` and `-` are standard input.
    pub fn read(&self, path: Option<&Path>) -> Result<String, Error> {
        self.inputs.read(path, &self.control)
    }

    /// The file of `--output`, unless it is standard output. It comes after the inputs are opened,
    /// so as to refuse them, and before the work, so that none is done in vain.
    pub fn output(&self, path: Option<&Path>, offered: &[Kind]) -> Result<Option<Output>, Error> {
        let Some(path) = path else { return Ok(None) };
        let suits = |kind: &Kind| !(self.json && matches!(kind, Kind::Csv | Kind::Tsv));
        let kind = Kind::of(path, &offered.iter().copied().filter(suits).collect::<Vec<_>>())?;
        self.spare_inputs(path)?;
        if kind == Kind::Text && output::is_standard_output(path) {
            return Ok(None);
        }
        output::check_writable(path)?;
        Ok(Some(Output { path: path.to_owned(), kind }))
    }

    pub fn spare_inputs(&self, path: &Path) -> Result<(), Error> {
        if output::identity(path).is_some_and(|file| self.inputs.include(&file)) {
            let reason = say!("cli-output-is-input", path = path.display().to_string());
            return Err(Error::invalid("output_is_input", reason)
                .help(say!("cli-output-is-input-help"))
                .field("output"));
        }
        Ok(())
    }

    /// Whether answers go to this file, or to standard output, as JSON.
    pub fn is_json(&self, file: Option<&Output>) -> bool {
        self.json || file.is_some_and(|file| file.kind.is_json())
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
        file: Option<&Output>,
        reply: &impl Answer,
        human: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Exit {
        let write = |out: &mut dyn Write| {
            if self.is_json(file) { json_line(reply, out) } else { human(out) }
        };
        match file {
            Some(file) => output::replace(&file.path, &self.control, write)?,
            None => drop(self.write(write)?),
        }
        if let Some(note) = note(reply).filter(|_| !self.json) {
            self.tell_note(note);
        }
        Ok(reply.verdict().status.exit_code())
    }

    /// Writes `impossible: the reason` for people, or nothing after a success.
    pub fn write_verdict(&self, verdict: &Verdict, out: &mut dyn Write) -> io::Result<()> {
        let Some(reason) = &verdict.reason else { return Ok(()) };
        let colour =
            if verdict.status == Status::GaveUp { AnsiColor::Yellow } else { AnsiColor::Red };
        let style = self.paint(colour.on_default().bold());
        writeln!(out, "{style}{}:{style:#} {reason}", report::status(verdict.status))
    }

    /// Writes a line to standard error.
    pub fn tell(&self, line: &str) {
        self.progress.tell(line);
    }

    /// Writes `note: …` to standard error.
    pub fn tell_note(&self, note: impl Into<Sentence>) {
        self.tell(&say!("cli-note", note).to_string());
    }

    /// Writes `gave up: …` to standard error.
    pub fn tell_gave_up(&self, reason: &str) {
        self.tell(&format!("{}: {reason}", report::status(Status::GaveUp)));
    }

    /// Reports how the command ended, and gives the exit code.
    pub fn finish(&self, exit: Exit) -> u8 {
        self.progress.clear();
        let error = match exit {
            Ok(code) => return code,
            Err(Failure::Fault(error)) => error,
            Err(Failure::Stream(error)) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Err(Failure::Stream(error)) => Error::system(
                "cannot_write",
                say!("cli-cannot-write-output", error = gambol::cause(&error)),
            ),
        };
        let is_told = self.json && json_line(&error, &mut io::stdout()).is_ok();
        if error.status() == Status::GaveUp {
            self.tell_gave_up(error.reason());
        } else if !is_told {
            self.tell(&report::draw(&error, None));
        }
        error.status().exit_code()
    }
}

pub fn json_line(value: &impl Serialize, mut out: impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut out, value)?;
    out.write_all(b"\n")
}

/// What begins the line of a problem that has a label.
pub fn prefix(label: Option<&str>) -> String {
    label.map(|label| format!("{label}: ")).unwrap_or_default()
}

/// Writes `! status: reason`, which holds the place of an answer in output of one line a problem.
pub fn write_no_answer(status: Status, reason: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "! {status}: {reason}")
}
