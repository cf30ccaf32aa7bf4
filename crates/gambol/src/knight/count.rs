//! `knight count`: the exact number of tours.

use gambol_base::{Control, Error, Verdict};
use gambol_board::Failure;
use gambol_board::knight::{self, Board, TooWide};
use serde::{Deserialize, Serialize};

use super::problem::{self, too_many_cells};
use crate::board::Size;

/// A board whose tours are to be counted.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightCountRequest"))]
#[non_exhaustive]
pub struct CountRequest {
    /// Columns and rows, such as `6x8`. It may be empty if there is a `map`.
    pub board: String,
    /// The text of a map, top row first: `.` for a square and `#` for a hole.
    pub map: Option<String>,
    /// Count only the tours that start on this square.
    pub start: Option<String>,
    /// Count only the tours that end on this square.
    pub end: Option<String>,
    /// Count only closed tours.
    pub closed: bool,
    /// Seconds after which to give up.
    pub time: Option<f64>,
}

impl CountRequest {
    /// A request to count every tour of `board`.
    pub fn new(board: impl Into<String>) -> Self {
        Self { board: board.into(), ..Self::default() }
    }
}

/// How many tours there are. The numbers are decimal text, since they pass every machine word.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightCountReply"))]
#[non_exhaustive]
pub struct CountReply {
    /// `ok`, even if there is no tour, or `gave_up`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The board's columns.
    pub width: u32,
    /// The board's rows.
    pub height: u32,
    /// Whether only closed tours were counted.
    pub closed: bool,
    /// The tours, with each direction apart. A closed tour is not counted again for each square
    /// that it could start on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub directed: Option<String>,
    /// Where no square is fixed: the tours, with a tour and its reverse as one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undirected: Option<String>,
}

/// Counts tours exactly.
///
/// ```
/// use gambol::{Control, knight};
///
/// let reply = knight::count(&knight::CountRequest::new("5x5"), &Control::new())?;
/// assert_eq!(reply.directed.as_deref(), Some("1728"));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn count(request: &CountRequest, control: &Control) -> Result<CountReply, Error> {
    let _speaking = control.speak();
    let control = control.with_time(request.time)?;
    let (board, _) = problem::board(&request.board, request.map.as_deref())?;
    let (size @ Size { width, height, .. }, closed) = (board.size(), request.closed);
    let problem = problem::on(board, [&request.start, &request.end, &None], closed)?;
    let refused = |error| Err(with_advice(error, problem.board()));
    let (verdict, count) = match knight::count(&problem, &control) {
        Ok(count) => (Verdict::OK, Some(count)),
        Err(Failure::Stopped) => (control.gave_up("before the count was finished"), None),
        Err(Failure::No(TooWide)) => {
            let reason = format!("The {size} board is too wide for its tours to be counted.");
            return refused(Error::invalid("board_too_wide", reason));
        }
        Err(Failure::TooLarge(most)) => return refused(too_many_cells(size, most, "a count")),
        Err(Failure::Error(error)) => return refused(error),
    };
    let directed = count.as_ref().map(|count| count.directed.to_string());
    let undirected = count.and_then(|count| count.undirected).map(|tours| tours.to_string());
    Ok(CountReply { verdict, width, height, closed, directed, undirected })
}

fn with_advice(error: Error, board: &Board) -> Error {
    let most = TooWide::MAX_SIDE;
    let help = format!(
        "The shorter side may be {most} at most, or more on a map with many holes. \
         Up to 6 it takes seconds or minutes; {most} can take gigabytes."
    );
    error.help(help).field(if board.count() == board.size().area() { "board" } else { "map" })
}
