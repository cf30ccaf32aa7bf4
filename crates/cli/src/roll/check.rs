//! `gambol roll check`: a checker in the manner of testlib, or of Kattis.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use gambol::roll::{self, CheckReply, CheckRequest};
use gambol::{Error, Status, say};

use super::flags::{MapFile, Rules};
use crate::console::{self, Console};
use crate::output;

const USAGE: &str = "\
gambol roll check [OPTIONS] INPUT OUTPUT [ANSWER [REPORT [-appes]]]
       gambol roll check --protocol kattis [OPTIONS] INPUT ANSWER FEEDBACK_DIR < OUTPUT";

const EXAMPLES: &str = "\
Any cheapest path is right, whatever its length. The verdict goes to standard error.

Exit codes:
  testlib   0 right    1 wrong    2 OUTPUT is unreadable    3 any other fault
  kattis    42 right   43 wrong or unreadable               3 any other fault

Examples:
  gambol roll check rollcube.in rollcube.out
  gambol roll check 01.in contestant.out 01.ans --pay top
  gambol roll check --protocol kattis 01.in 01.ans feedback/ < contestant.out";

const UNREADABLE: &str = "unreadable_output";

#[derive(Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES)]
pub struct Arguments {
    /// The test: one problem, or one a line
    input: PathBuf,

    /// The contestant's answers (for Kattis, the jury's)
    output: PathBuf,

    /// The jury's answers, which are checked too (for Kattis, the feedback folder)
    answer: Option<PathBuf>,

    /// A file for the verdict's message
    report: Option<PathBuf>,

    /// Write the report as XML
    #[arg(value_name = "-appes", value_parser = ["-appes", "-APPES"])]
    #[arg(allow_hyphen_values = true, hide_possible_values = true)]
    appes: Option<String>,

    /// Whose arguments and exit codes to use
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    protocol: Protocol,

    #[command(flatten)]
    rules: Rules,

    #[command(flatten)]
    map: MapFile,

    /// Fail if solving the test takes longer than this
    #[arg(long, value_name = "SECONDS")]
    time: Option<f64>,

    /// Passed by some testlib judges, and of no concern here
    #[arg(long = "testset", hide = true)]
    _testset: Option<String>,

    /// Likewise
    #[arg(long = "group", hide = true)]
    _group: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Protocol {
    #[default]
    Testlib,
    Kattis,
}

/// The verdicts of testlib, with their exit codes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Accepted = 0,
    WrongAnswer = 1,
    PresentationError = 2,
    Fail = 3,
}

impl Outcome {
    /// Its name on standard error, and in an XML report.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("ok", "accepted"),
            Self::WrongAnswer => ("wrong answer", "wrong-answer"),
            Self::PresentationError => ("wrong output format", "presentation-error"),
            Self::Fail => ("FAIL", "fail"),
        }
    }

    fn exit_code(self, protocol: Protocol) -> u8 {
        match (protocol, self) {
            (Protocol::Testlib, _) | (_, Self::Fail) => self as u8,
            (Protocol::Kattis, Self::Accepted) => 42,
            (Protocol::Kattis, _) => 43,
        }
    }
}

/// The exit code if these arguments, which do not fit, were meant for the checker. The usual 2
/// would blame the contestant for a mistake in the judge's set-up.
pub fn exit_code_of_bad_arguments(arguments: &[OsString]) -> Option<u8> {
    let mut words = arguments.iter().skip(1).skip_while(|&word| word != "roll").skip(1);
    let command = words.find(|&word| {
        ["solve", "new", "check", "package", "validate", "maze"].iter().any(|c| word == c)
    });
    (command? == "check").then_some(Outcome::Fail as u8)
}

/// What the arguments mean in the chosen protocol.
struct Files<'a> {
    /// `None` is standard input.
    output: Option<&'a Path>,
    answer: Option<&'a Path>,
    report: Option<PathBuf>,
}

impl<'a> Files<'a> {
    fn of(arguments: &'a Arguments) -> Result<Self, Error> {
        let Arguments { output: second, answer: third, report, .. } = arguments;
        match (arguments.protocol, third, report) {
            (Protocol::Testlib, ..) => {
                Ok(Self { output: Some(second), answer: third.as_deref(), report: report.clone() })
            }
            (Protocol::Kattis, Some(feedback), None) => Ok(Self {
                output: None,
                answer: Some(second),
                report: Some(feedback.join("judgemessage.txt")),
            }),
            (Protocol::Kattis, ..) => Err(Error::invalid("bad_arguments", say!("roll-cli-kattis"))),
        }
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> u8 {
    let judged = Files::of(arguments).and_then(|files| {
        let judged = judge(arguments, &files, console);
        if let Some(path) = &files.report {
            console.spare_inputs(path)?;
            // In place, as testlib does: a judge's sandbox may allow this one file and no other.
            let written = std::fs::write(path, report(&judged, arguments.appes.is_some()));
            written.map_err(|error| output::cannot_write(path, error))?;
        }
        judged
    });
    let (outcome, message) = describe(&judged);
    console.progress.clear();
    if console.json {
        // The exit code is the verdict, whether or not anybody reads this.
        let _ = match &judged {
            Ok(reply) => console::json_line(reply, io::stdout()),
            Err(error) => console::json_line(error, io::stdout()),
        };
    }
    console.tell(&format!("{} {message}", outcome.names().0));
    outcome.exit_code(arguments.protocol)
}

fn judge(arguments: &Arguments, files: &Files<'_>, console: &Console) -> Result<CheckReply, Error> {
    let control = &console.control;
    let mut request = CheckRequest::new(console.read(Some(&arguments.input))?, "");
    (request.board, request.pay) = (arguments.rules.board.clone(), arguments.rules.pay);
    (request.map, request.time) = (arguments.map.read(console)?, arguments.time);
    request.answer = files.answer.map(|path| console.read(Some(path))).transpose()?;
    let unread = console.read(files.output).map(|text| request.output = text).err();
    // Even without an output the test is checked, because a fault of the jury comes first.
    match (roll::check(&request, control), unread) {
        (Err(error), Some(cause)) if error.code() == UNREADABLE && !control.is_cancelled() => {
            Err(Error::invalid(UNREADABLE, cause.reason()).field("output"))
        }
        (judged, _) => judged,
    }
}

fn describe(judged: &Result<CheckReply, Error>) -> (Outcome, String) {
    match judged {
        Ok(reply) => match (&reply.verdict.reason, reply.problems, reply.cost) {
            (Some(why), ..) if reply.verdict.status == Status::Wrong => {
                (Outcome::WrongAnswer, why.clone())
            }
            (Some(why), ..) => (Outcome::Fail, why.clone()),
            (None, 1, Some(cost)) => (Outcome::Accepted, say!("roll-cli-cheapest", cost).into()),
            (None, 1, None) => (Outcome::Accepted, say!("roll-cli-no-path").into()),
            (None, all, _) => (Outcome::Accepted, say!("roll-cli-all-right", all).into()),
        },
        Err(error) => {
            let contestants = error.code() == UNREADABLE;
            let outcome = if contestants { Outcome::PresentationError } else { Outcome::Fail };
            let reason = error.reason().trim_end_matches('.');
            let placed = error.place().zip(error.faulty_field()).map(|(place, file)| {
                say!("roll-cli-placed", reason, line = place.line, column = place.column, file)
                    .into()
            });
            (outcome, placed.unwrap_or_else(|| format!("{reason}.")))
        }
    }
}

fn report(judged: &Result<CheckReply, Error>, xml: bool) -> String {
    let (outcome, message) = describe(judged);
    if !xml {
        return message + "\n";
    }
    // Plain ASCII, since judges expect the encoding that testlib declares.
    let safe = |c: char| match c {
        '&' | '<' | '>' | '"' | '\u{80}'..='\u{fffd}' => format!("&#{};", u32::from(c)),
        ' '..='~' => c.to_string(),
        _ => ".".to_owned(),
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{}\">{}</result>\n",
        outcome.names().1,
        message.chars().map(safe).collect::<String>()
    )
}
