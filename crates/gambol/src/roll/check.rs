//! `roll check`: the judge of other programs' answers.

use gambol_base::rows::is_filler;
use gambol_base::{Control, Error, Sentence, Verdict, say, text};
use gambol_board::roll::{Fault, Floor, Judge, NoPath, Pathfinder, Pay, Problem};
use gambol_board::{Failure, Map};
use serde::{Deserialize, Serialize};

use super::shared::{floor, refusal};
use crate::board::Square;

const UNREADABLE: &str = "unreadable_output";

/// A contestant's answers to be judged.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "RollCheckRequest"))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CheckRequest {
    /// The text of the test: one problem, or one a line.
    pub input: String,
    /// The contestant's text: for each problem a cost and a path, or `impossible`.
    pub output: String,
    /// The jury's text, in the same form, though its paths may be left out. It is checked too,
    /// unless it is empty.
    pub answer: Option<String>,
    /// The board, such as `10x6`. Without it or a map, it is the chessboard.
    pub board: Option<String>,
    /// The text of a map of walls and weights.
    pub map: Option<String>,
    /// The face that a square costs.
    pub pay: Pay,
    /// Seconds after which to give up.
    pub time: Option<f64>,
}

impl CheckRequest {
    /// This test and this contestant's text, on the chessboard.
    pub fn new(input: impl Into<String>, output: impl Into<String>) -> Self {
        Self { input: input.into(), output: output.into(), ..Self::default() }
    }
}

/// The judgement.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "RollCheckReply"))]
#[non_exhaustive]
pub struct CheckReply {
    /// `ok`; `wrong`, with the first fault; or `gave_up`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The number of problems in the test.
    pub problems: usize,
    /// The least cost of the last problem that was judged, if it has a path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<u64>,
}

/// Judges an answer. Any cheapest path is right, whatever its length.
///
/// An `output` that is not answers at all is an [`Error`] with the code `unreadable_output`. Every
/// other error is a fault of the test or of the jury's answer.
///
/// ```
/// use gambol::roll::{self, CheckRequest};
///
/// let request = CheckRequest::new("e2 e3 0 8 1 2 1 1", "9 e2 e3");
/// let reply = roll::check(&request, &gambol::Control::new())?;
/// assert_eq!((reply.verdict.code, reply.cost), (Some("not_cheapest"), Some(5)));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn check(request: &CheckRequest, control: &Control) -> Result<CheckReply, Error> {
    let _speaking = control.speak();
    let control = control.with_time(request.time)?;
    let finder = Pathfinder::new(floor(request.board.as_deref(), request.map.as_deref())?);
    let floor = finder.floor();
    let problems = problems(&request.input, floor, request.pay).map_err(|e| e.field("input"))?;
    let reply = |verdict, cost| Ok(CheckReply { verdict, problems: problems.len(), cost });
    let mut costs = Vec::with_capacity(problems.len());
    for problem in &problems {
        let found = control.check().map_err(Failure::from);
        costs.push(match found.and_then(|()| finder.cheapest(problem, &control)) {
            Ok(route) => (problem, Some(route.cost)),
            Err(Failure::No(NoPath::WalledOff)) => (problem, None),
            Err(Failure::Stopped) => {
                return reply(control.gave_up(say!("roll-check-before")), None);
            }
            Err(failure) => return Err(refusal(failure, "input")),
        });
    }
    let judge = |source, author| Answers { source, rest: source, author }.judge(floor, &costs);
    if let Some(answer) = request.answer.as_deref().filter(|text| !text::trim(text).is_empty()) {
        let fault = |author| match judge(answer, author) {
            Err(error) if error.code() == UNREADABLE => Ok(Some(error.reason().to_owned())),
            judged => judged.map(|(verdict, _)| verdict.reason),
        };
        if let Some(fault) =
            fault(Author::Jury)?.filter(|_| fault(Author::JuryWithCounts) != Ok(None))
        {
            let reason = say!("roll-check-jury", fault);
            return Err(Error::invalid("wrong_jury_answer", reason).field("answer"));
        }
    }
    let (verdict, cost) = judge(&request.output, Author::Contestant)?;
    reply(verdict.given(floor.map().and_then(Map::reading)), cost)
}

/// The code of a wrong answer, and the reason.
type Wrong = (&'static str, Sentence);

fn wrong(fault: Fault, floor: &Floor, &Problem { start, end, .. }: &Problem) -> Wrong {
    match fault {
        Fault::WrongStart(at) => ("wrong_start", say!("roll-check-wrong-start", at, start)),
        Fault::OffBoard(roll, from) => {
            ("off_board", say!("roll-check-leaves", roll, from, size = floor.size()))
        }
        Fault::Jump(roll, from, to) if from == to => ("jump", say!("roll-check-stays", roll, from)),
        Fault::Jump(roll, from, to) => ("jump", say!("roll-check-jump", roll, from, to)),
        Fault::Wall(roll, at) => ("wall", say!("roll-check-wall", roll, at)),
        Fault::WrongEnd(at) => ("wrong_end", say!("roll-check-wrong-end", at, end)),
        Fault::WrongSum(claimed, cost) => {
            ("wrong_sum", say!("roll-check-wrong-sum", claimed, cost = cost.to_string()))
        }
    }
}

/// One problem a line; or one in all, laid out in any way.
fn problems(input: &str, floor: &Floor, pay: Pay) -> Result<Vec<Problem>, Error> {
    let mut lines = text::lines(input).zip(1..).filter(|(line, _)| {
        line.trim_start_matches(is_filler).chars().next().is_some_and(|first| first != '#')
    });
    let by_line = lines.clone().map(|(line, number)| {
        Problem::parse(line, floor, pay).map_err(|error| error.from_line(number))
    });
    match (lines.next(), by_line.collect::<Result<Vec<_>, _>>()) {
        (None, _) => Err(Error::invalid("no_problem", say!("roll-check-no-problem"))),
        (_, Ok(problems)) => Ok(problems),
        (_, Err(error)) => Problem::parse(input, floor, pay).map(|one| vec![one]).or(Err(error)),
    }
}

/// A text of answers, read word by word as testlib reads: line breaks are blanks like any other.
struct Answers<'a> {
    source: &'a str,
    rest: &'a str,
    author: Author,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Author {
    Contestant,
    /// It may leave its paths out.
    Jury,
    /// The number of paths follows each of its own, as `roll solve --count-paths` writes it.
    JuryWithCounts,
}

impl<'a> Answers<'a> {
    /// Takes each problem with its least cost. Gives the verdict, and the last such cost.
    fn judge(
        mut self,
        floor: &Floor,
        solved: &[(&Problem, Option<u64>)],
    ) -> Result<(Verdict, Option<u64>), Error> {
        for (index, (problem, least)) in solved.iter().enumerate() {
            if let Some((code, why)) = self.judge_one(floor, problem, *least)? {
                let why = if solved.len() > 1 {
                    say!("roll-check-problem", why, number = index + 1)
                } else {
                    why
                };
                return Ok((Verdict::wrong(code, why), *least));
            }
        }
        match self.peek() {
            Some(_) => Err(self.unreadable(say!("roll-wants-text-end"))),
            None => Ok((Verdict::OK, solved.last().and_then(|&(_, least)| least))),
        }
    }

    fn judge_one(
        &mut self,
        floor: &Floor,
        problem: &Problem,
        least: Option<u64>,
    ) -> Result<Option<Wrong>, Error> {
        let Some(claimed) = self.claim()? else {
            let reason = |least: u64| say!("roll-check-path-exists", least);
            return Ok(least.map(|least| ("path_exists", reason(least))));
        };
        if !self.at_a_square() {
            if self.author != Author::Jury {
                return Err(self.unreadable(say!("roll-wants-square")));
            }
            let reason = match least {
                Some(least) => say!("roll-check-least", least, claimed),
                None => say!("roll-check-no-path", claimed),
            };
            return Ok((least != Some(claimed as u64)).then_some(("wrong_sum", reason)));
        }
        let mut judge = Judge::new(floor, problem);
        while let Some(word) = self.peek().filter(|_| self.at_a_square()) {
            let square = match Square::read(word, word) {
                Ok(square) => square,
                Err(error) if error.code() == "off_board" => {
                    return Ok(Some((
                        "off_board",
                        say!("roll-check-off-board", text = text::quote(word)),
                    )));
                }
                Err(_) => return Err(self.unreadable(say!("roll-wants-square"))),
            };
            self.pass(word);
            if let Err(fault) = judge.visit(square) {
                return Ok(Some(wrong(fault, floor, problem)));
            }
        }
        if let Some(count) = self.peek().filter(|word| self.is_count(word)) {
            self.pass(count);
        }
        if let Err(fault) = judge.finish(claimed) {
            return Ok(Some(wrong(fault, floor, problem)));
        }
        match least.map(|least| least as i64) {
            Some(least) if claimed == least => Ok(None),
            Some(least) if claimed > least => {
                let reason = say!("roll-check-not-cheapest", claimed, least);
                Ok(Some(("not_cheapest", reason)))
            }
            _ => Err(Error::bug(format!("a path of cost {claimed} beats the one that was found"))),
        }
    }

    /// The cost that begins an answer, or `None` for an answer that there is no path.
    fn claim(&mut self) -> Result<Option<i64>, Error> {
        let word = self.peek().unwrap_or_default();
        if let Some(cost) = integer(word) {
            self.pass(word);
            return Ok((cost != -1 || self.at_a_square()).then_some(cost));
        }
        // `roll solve` prints `! impossible:` and a reason.
        let line = text::lines(self.rest.trim_start_matches(text::is_blank)).next();
        match line.filter(|line| line.starts_with("! impossible:")) {
            Some(line) => self.pass(line),
            None if word.eq_ignore_ascii_case("impossible") => self.pass(word),
            None => return Err(self.unreadable(say!("roll-wants-number"))),
        }
        Ok(None)
    }

    fn peek(&self) -> Option<&'a str> {
        text::words(self.rest).next()
    }

    fn pass(&mut self, part: &str) {
        self.rest = &self.source[text::span(self.source, part).end..];
    }

    /// Whether a word follows that does not begin the next answer.
    fn at_a_square(&self) -> bool {
        self.peek().is_some_and(|word| {
            integer(word).is_none()
                && !self.is_count(word)
                && word != "!"
                && !word.eq_ignore_ascii_case("impossible")
        })
    }

    fn is_count(&self, word: &str) -> bool {
        self.author == Author::JuryWithCounts && word.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn unreadable(&self, expected: Sentence) -> Error {
        let end = self.source.trim_end_matches(text::is_blank).len();
        let (found, span) = match self.peek() {
            Some(word) => {
                (say!("roll-found", text = text::quote(word)), text::span(self.source, word))
            }
            None => (say!("roll-found-text-end"), end..end),
        };
        Error::invalid(UNREADABLE, say!("roll-expected", expected, found))
            .help(say!("roll-check-help"))
            .field("output")
            .at(self.source, span)
    }
}

/// As strict as testlib: no plus sign, no leading zero, and within 64 bits.
fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    (word == "0" || digits.starts_with(|c| matches!(c, '1'..='9'))).then(|| word.parse().ok())?
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLE: &str = "e2 e3 0 8 1 2 1 1\n";

    fn code(request: &CheckRequest) -> &'static str {
        match check(request, &Control::new()) {
            Ok(reply) => reply.verdict.code.unwrap_or("ok"),
            Err(error) => error.code(),
        }
    }

    #[test]
    fn every_kind_of_answer() {
        for (output, expected) in [
            ("5 e2 d2 d1 e1 e2 e3\n", "ok"),
            ("5 e2 e1 f1 f2 f3 e3", "ok"),
            ("\u{feff}5\r\nЕ2 D2 d1\n\te1 5,2 e3\r\n\r\n", "ok"),
            ("5 d2 d1 e1 e2 e3", "wrong_start"),
            ("5 e2 d2 d1 e1 e2", "wrong_end"),
            ("5 e2 d1 e1 e2 e3", "jump"),
            ("5 e2 e2 e3", "jump"),
            ("5 e2 e1 e0 e1 e2 e3", "off_board"),
            ("5 e2 f2 g2 h2 i2 e3", "off_board"),
            ("4 e2 d2 d1 e1 e2 e3", "wrong_sum"),
            ("5 e2 e3", "wrong_sum"),
            ("-1 e2 e3", "wrong_sum"),
            ("9 e2 e3", "not_cheapest"),
            ("impossible", "path_exists"),
            ("-1", "path_exists"),
            ("", UNREADABLE),
            ("5", UNREADABLE),
            ("e2 d2 d1 e1 e2 e3", UNREADABLE),
            ("5.0 e2 d2 d1 e1 e2 e3", UNREADABLE),
            ("05 e2 d2 d1 e1 e2 e3", UNREADABLE),
            ("18446744073709551621 e2 d2 d1 e1 e2 e3", UNREADABLE),
            ("5 e2 d2 dee1 e1 e2 e3?", "off_board"),
            ("5 e2 d2 ?? e1 e2 e3", UNREADABLE),
            ("5 e2 d2 d1 e1 e2 e3 done", UNREADABLE),
            ("5 e2 d2 d1 e1 e2 e3 5", UNREADABLE),
        ] {
            assert_eq!(code(&CheckRequest::new(EXAMPLE, output)), expected, "{output}");
        }
    }

    #[test]
    fn a_cheapest_path_may_be_of_any_length() {
        let output = format!("0 {}a1 a2", "a1 b1 ".repeat(10_000));
        assert_eq!(code(&CheckRequest::new("a1 a2\n0 0 0\n0 0 0", output)), "ok");
    }

    #[test]
    fn the_jury_is_checked_before_the_contestant() {
        for (answer, expected) in [
            ("5 e2 e1 d1 d2 d3 e3", "not_cheapest"),
            ("5\n", "not_cheapest"),
            ("5 e2 e1 d1 d2 d3 e3\n27217014869199032015600\n", "not_cheapest"),
            ("9 e2 e3\n1\n", "wrong_jury_answer"),
            ("\n", "not_cheapest"),
            ("4", "wrong_jury_answer"),
            ("9 e2 e3", "wrong_jury_answer"),
            ("five", "wrong_jury_answer"),
        ] {
            let mut request = CheckRequest::new(EXAMPLE, "9 e2 e3");
            request.answer = Some(answer.into());
            assert_eq!(code(&request), expected, "{answer}");
        }
        assert_eq!(code(&CheckRequest::new("e2 e3 1", "junk")), "missing_faces");
        assert_eq!(code(&CheckRequest::new("\n", "")), "no_problem");
    }

    #[test]
    fn several_problems_on_a_map() {
        let judge = |output: &str| {
            let mut request = CheckRequest::new("a1 d1 1 1 1 1 1 1\na1 b1 1 1 2 1 1 3", output);
            (request.map, request.pay) = (Some("12#1".into()), Pay::Top);
            check(&request, &Control::new()).map(|reply| reply.verdict.reason)
        };
        for none in ["impossible", "-1", "! impossible: Walls part a1 from d1."] {
            assert_eq!(judge(&format!("{none}\n8 a1 b1\n")), Ok(None));
        }
        let reason = "Problem 1: Roll 2 goes onto the wall at c1.";
        assert_eq!(judge("4 a1 b1 c1 d1 8 a1 b1"), Ok(Some(reason.into())));
        assert_eq!(judge("impossible").unwrap_err().code(), UNREADABLE);
    }
}
