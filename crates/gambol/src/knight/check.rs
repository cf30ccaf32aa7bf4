//! `knight check`: a judgement on anyone's tour.

use std::io::Read;

use gambol_base::{Control, Error, Verdict, grouped, say, text};
use gambol_board::Failure;
use gambol_board::knight::{self, Fault, Format, Guess, Judge, Judgement, Symmetry};
use serde::{Deserialize, Serialize};

use super::problem::{self, too_large};
use crate::board::Square;

/// A tour to judge.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightCheckRequest"))]
#[non_exhaustive]
pub struct CheckRequest {
    /// A grid of step numbers, a list of squares, or move codes.
    pub tour: String,
    /// Columns and rows, such as `8x6`. By default the least board that holds the tour.
    pub board: Option<String>,
    /// The text of a map, top row first: `.` is a square and `#` a hole, or else `1` and `0`.
    pub map: Option<String>,
    /// The last square must be a leap from the first.
    pub closed: bool,
    /// How the tour is written. By default its look decides.
    pub format: Option<Format>,
    /// The first square. Move codes start at a1 without it.
    pub start: Option<String>,
}

impl CheckRequest {
    /// A request to judge the text `tour`.
    pub fn new(tour: impl Into<String>) -> Self {
        Self { tour: tour.into(), ..Self::default() }
    }
}

/// A judgement on a tour.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightCheckReply"))]
#[non_exhaustive]
pub struct CheckReply {
    /// `ok`, `wrong`, or `gave_up` if the work was cancelled.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The board's columns. Where no board is known, those that the right steps reach.
    pub width: u32,
    /// The board's rows, likewise.
    pub height: u32,
    /// How many of the board's cells are holes, if any are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holes: Option<u32>,
    /// How the tour was read.
    pub format: Format,
    /// Whether it is a tour whose last square is a leap from its first.
    pub closed: bool,
    /// The least turn of the board that leaves the tour's line unchanged. This and the next three
    /// are looked for in a right tour of up to four million cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symmetry: Option<Symmetry>,
    /// `true` if the line is its own mirror image.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mirrored: Option<bool>,
    /// The sum of the steps in each row, if all have the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(type = "number", optional))]
    pub row_sum: Option<u64>,
    /// The same for columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(type = "number", optional))]
    pub column_sum: Option<u64>,
    /// The first square, unless that is wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Square>,
    /// The last square that is right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<Square>,
    /// The first wrong step, from 1, in decimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<String>,
    /// The square of that step, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<Square>,
}

/// Judges a tour, and names its first wrong step.
///
/// ```
/// use gambol::{Control, Status, knight};
///
/// let grid = knight::CheckRequest::new("1 4 7 10\n12 9 2 5\n3 6 11 8");
/// assert_eq!(knight::check(&grid, &Control::new())?.verdict.status, Status::Ok);
///
/// let squares = knight::CheckRequest::new("a1 b3 c4");
/// assert_eq!(knight::check(&squares, &Control::new())?.step.as_deref(), Some("3"));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn check(request: &CheckRequest, control: &Control) -> Result<CheckReply, Error> {
    let _speaking = control.speak();
    check_reader(request.tour.as_bytes(), request, control)
}

/// [`check`], with the tour read from a stream of UTF-8 in place of the request's `tour`.
/// [`decode`](crate::decode) makes such a stream of a file.
///
/// Squares and move codes take a bit for each square of the board, and the reading stops soon
/// after a wrong step.
///
/// ```
/// use gambol::{Control, Status, knight};
///
/// let tour = knight::tour(&knight::TourRequest::new("300"), &Control::new())?.path.unwrap();
/// let mut codes = Vec::new();
/// tour.write(knight::Format::Moves, &mut codes)?;
///
/// let mut request = knight::CheckRequest::default();
/// request.board = Some("300".into());
/// let reply = knight::check_reader(&codes[..], &request, &Control::new())?;
/// assert_eq!((reply.verdict.status, reply.end), (Status::Ok, Some(tour.end())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_reader(
    mut tour: impl Read,
    request: &CheckRequest,
    control: &Control,
) -> Result<CheckReply, Error> {
    let _speaking = control.speak();
    let (board, map) = (request.board.as_deref().unwrap_or(""), request.map.as_deref());
    let is_known = map.is_some() || !text::trim(board).is_empty();
    let (board, reading) = is_known.then(|| problem::board(board, map)).transpose()?.unzip();
    let read = |start: &str| board.as_ref().map_or_else(|| start.parse(), |it| it.square(start));
    let start = request.start.as_deref().map(read).transpose().map_err(|e| e.field("start"))?;
    let Judgement { outcome, judge, format, guesses } =
        knight::check(&mut tour, request.format, board, start, request.closed, control)?;
    let (verdict, step, square) = match outcome {
        Ok(()) => (Verdict::OK, None, None),
        Err(Failure::No(fault)) => {
            let (verdict, step, square) = wrong(fault, &judge);
            let readings = guesses.into_iter().map(sentence).map(Some).chain(reading);
            (verdict.given(text::sentences(readings).as_deref()), step, square)
        }
        Err(Failure::Stopped) => (control.gave_up(say!("knight-before-read")), None, None),
        Err(Failure::TooLarge(most)) if judge.board().is_some() => {
            return Err(too_large(judge.size(), most, say!("knight-limit-whole-tour")));
        }
        Err(Failure::TooLarge(_)) => {
            let reason = say!("knight-needs-board");
            return Err(Error::invalid("board_too_large", reason)
                .help(say!("knight-needs-board-help"))
                .field("board"));
        }
        Err(Failure::Error(error)) => return Err(error),
    };
    let (size, (start, end)) = (judge.size(), judge.ends().unzip());
    let whole = verdict.status.is_success().then(|| judge.walk()).flatten();
    let [row_sum, column_sum] = whole.as_ref().map_or([None; 2], knight::Tour::equal_sums);
    Ok(CheckReply {
        symmetry: whole.as_ref().and_then(knight::Tour::symmetry),
        mirrored: whole.filter(knight::Tour::is_mirrored).map(|_| true),
        row_sum,
        column_sum,
        closed: verdict.status.is_success() && judge.is_closed(),
        verdict,
        width: size.width,
        height: size.height,
        holes: Some((size.area() - judge.squares()) as u32).filter(|&holes| holes > 0),
        format,
        start,
        end,
        step: step.map(|step| step.to_string()),
        square,
    })
}

/// The verdict, and the step and the square that it is about.
fn wrong(fault: Fault, judge: &Judge) -> (Verdict, Option<u64>, Option<Square>) {
    let (size, step, (start, end)) = (judge.size(), judge.step(), judge.ends().unwrap_or_default());
    let due = grouped(step);
    let (code, square, reason) = match fault {
        Fault::TooLong(at) => ("too_long", Some(at), say!("knight-wrong-too-long", step = due, at)),
        Fault::OffBoard(at) => {
            ("off_board", Some(at), say!("knight-wrong-off-board", step = due, at, size))
        }
        Fault::OffEveryBoard => {
            ("off_board", None, say!("knight-wrong-off-every-board", step = due))
        }
        Fault::LeapsOff(code, from) => {
            ("off_board", None, say!("knight-wrong-leaps-off", step = due, code, from))
        }
        Fault::InHole(at) => ("in_hole", Some(at), say!("knight-wrong-in-hole", step = due, at)),
        Fault::WrongStart(at, start) => {
            ("wrong_start", Some(at), say!("knight-wrong-start", step = due, at, start))
        }
        Fault::NotALeap(at) => {
            ("not_a_leap", Some(at), say!("knight-wrong-no-leap", step = due, at, end))
        }
        Fault::Repeated(at) => {
            ("repeated_square", Some(at), say!("knight-wrong-repeated", step = due, at))
        }
        Fault::Twice([one, other], stray) => {
            ("repeated_step", Some(stray), say!("knight-wrong-twice", step = due, one, other))
        }
        Fault::Empty => ("missing_step", None, say!("knight-wrong-missing", step = due)),
        Fault::Unnumbered => ("missing_step", None, say!("knight-wrong-unnumbered", step = due)),
        Fault::Unvisited(free) => {
            let [steps, squares] = [step - 1, judge.squares()].map(grouped);
            let reason =
                say!("knight-wrong-unvisited", step = due, end, steps, squares, size, free);
            ("missing_step", None, reason)
        }
        Fault::NotClosed => {
            let reason = say!("knight-wrong-not-closed", end, start);
            return (Verdict::wrong("not_closed", reason), Some(step - 1), Some(end));
        }
        Fault::WrongSize(grid) => {
            return (
                Verdict::wrong("wrong_size", say!("knight-wrong-size", grid, size)),
                None,
                None,
            );
        }
    };
    (Verdict::wrong(code, reason), Some(step), square)
}

fn sentence(guess: Guess) -> String {
    match guess {
        Guess::Told(sentence) => sentence,
        Guess::NoStep => say!("knight-read-no-step").into(),
        Guess::Codes(corner) => say!("knight-read-codes", corner).into(),
    }
}
