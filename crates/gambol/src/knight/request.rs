//! `knight tour`: its request and its reply.

use gambol_base::{Control, Error, Verdict, grouped, say};
use gambol_board::Failure;
use gambol_board::knight::{self, Ending};
use serde::{Deserialize, Serialize};

use super::problem::{self, too_large};
use super::proof;
use super::tour::Tour;
use crate::board::{Size, Square};

/// A way to find a tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "KnightMethod"))]
#[non_exhaustive]
pub enum Method {
    /// Finds a tour whenever there is one, and otherwise says why there is none.
    #[default]
    Auto,
    /// Warnsdorff's plain rule, with ties to the lowest code or, with a seed, to chance. It can
    /// get stuck.
    Warnsdorff,
}

/// A tour to find.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightTourRequest"))]
#[non_exhaustive]
pub struct TourRequest {
    /// The board, such as `8x6` or `8`. With `map` it may be empty.
    pub board: String,
    /// The text of a map, top row first: `.` is a square and `#` a hole, or else `1` and `0`.
    pub map: Option<String>,
    /// The first square. By default a1 if a tour starts there, and else another.
    pub start: Option<String>,
    /// The last square.
    pub end: Option<String>,
    /// A beginning to be completed, such as `a1 b3`.
    pub path: Option<String>,
    /// The last square must be a leap from the first.
    pub closed: bool,
    /// By default `auto`.
    pub method: Option<Method>,
    /// Chooses among the tours. The same seed gives the same tour.
    #[cfg_attr(feature = "ts", ts(type = "number", optional))]
    pub seed: Option<u64>,
    /// Seconds after which to give up.
    pub time: Option<f64>,
}

impl TourRequest {
    /// A request for any tour of `board`.
    pub fn new(board: impl Into<String>) -> Self {
        Self { board: board.into(), ..Self::default() }
    }
}

/// A tour, or why there is none.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightTourReply"))]
#[non_exhaustive]
pub struct TourReply {
    /// `solved`, `impossible` or `gave_up`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The board's columns.
    pub width: u32,
    /// The board's rows.
    pub height: u32,
    /// Whether `path` is a tour whose last square is a leap from its first.
    pub closed: bool,
    /// The squares that a proof is about, 10,000 at most.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub squares: Option<Vec<Square>>,
    /// The tour, or as far as Warnsdorff's rule came. It serialises as a list of squares.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<String>>"))]
    pub path: Option<Tour>,
}

/// Finds a knight's tour, or proves that there is none.
///
/// A plain rectangle of up to 10¹⁰ squares takes milliseconds, whatever its ends. With holes or a
/// beginning it takes a search.
///
/// ```
/// use gambol::{Control, Status, knight};
///
/// let mut request = knight::TourRequest::new("8x8");
/// request.start = Some("e4".into());
/// request.closed = true;
/// let tour = knight::tour(&request, &Control::new())?.path.unwrap();
/// assert!(tour.is_closed() && tour.squares().count() == 64);
///
/// request.board = "7x7".into();
/// assert_eq!(knight::tour(&request, &Control::new())?.verdict.status, Status::Impossible);
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn tour(request: &TourRequest, control: &Control) -> Result<TourReply, Error> {
    let _speaking = control.speak();
    let control = &control.with_time(request.time)?;
    let (board, reading) = problem::board(&request.board, request.map.as_deref())?;
    let size @ Size { width, height, .. } = board.size();
    let problem =
        problem::on(board, [&request.start, &request.end, &request.path], request.closed)?;
    let found = match request.method.unwrap_or_default() {
        Method::Auto if size.area() > knight::Tour::MAX_WHOLE => {
            let error = too_large(size, knight::Tour::MAX_WHOLE, say!("knight-limit-whole-tour"))
                .help(say!("knight-limit-whole-tour-help"));
            Err(knight::objection(&problem).map_or(error.into(), Failure::No))
        }
        Method::Auto => {
            knight::solve(&problem, request.seed, control).map(|tour| (tour, Ending::Solved))
        }
        Method::Warnsdorff => match knight::warnsdorff(&problem, request.seed, control) {
            Err(Failure::TooLarge(most)) => {
                return Err(
                    too_large(size, most, say!("knight-rule")).help(say!("knight-limit-rule-help"))
                );
            }
            found => found,
        },
    };
    let squares = match &found {
        Err(Failure::No(proof)) => Some(proof::squares(proof)).filter(|all| !all.is_empty()),
        _ => None,
    };
    let (verdict, path) = match found {
        Ok((tour, ending)) => (verdict(&tour, ending, control), Some(Tour(tour))),
        Err(failure) => (proof::verdict(failure, problem.board(), control)?, None),
    };
    let closed = path.as_ref().is_some_and(Tour::is_closed);
    Ok(TourReply {
        verdict: verdict.given(reading.as_deref()),
        width,
        height,
        closed,
        squares,
        path,
    })
}

fn verdict(tour: &knight::Tour, ending: Ending, control: &Control) -> Verdict {
    let after = || {
        let [visited, squares] = [tour.steps(), tour.board().count()].map(grouped);
        say!("knight-after-squares", visited, squares)
    };
    let end = tour.end();
    let (code, reason) = match ending {
        Ending::Solved => return Verdict::SOLVED,
        Ending::Stopped => return control.gave_up(after()),
        Ending::Stuck => ("stuck", say!("knight-rule-stuck", end, after = after())),
        Ending::Missed(Some(wanted)) => ("wrong_end", say!("knight-rule-other-end", end, wanted)),
        Ending::Missed(None) => {
            ("wrong_end", say!("knight-rule-not-closed", end, start = tour.start()))
        }
    };
    Verdict::gave_up(code, reason)
}
