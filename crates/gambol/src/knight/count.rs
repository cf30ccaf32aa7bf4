//! `knight count`: the exact number of tours.

use gambol_base::{Control, Error, Verdict, memory, say};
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
    /// The most memory, such as `2G`. By default, all that is free.
    pub memory: Option<String>,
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
    let (Size { width, height, .. }, closed) = (board.size(), request.closed);
    let problem = problem::on(board, [&request.start, &request.end, &None], closed)?;
    let memory = request.memory.as_deref().map(memory::parse).transpose()?;
    let (verdict, count) = match knight::count(&problem, memory, &control) {
        Ok(count) => (Verdict::OK, Some(count)),
        Err(failure) => match refusal(failure, problem.board()) {
            Some(error) => return Err(error),
            None => (control.gave_up(say!("counting-stopped")), None),
        },
    };
    let directed = count.as_ref().map(|count| count.directed.to_string());
    let undirected = count.and_then(|count| count.undirected).map(|tours| tours.to_string());
    Ok(CountReply { verdict, width, height, closed, directed, undirected })
}

/// Why a board was not counted, unless the work was stopped.
pub(super) fn refusal(failure: Failure<TooWide>, board: &Board) -> Option<Error> {
    let size = board.size();
    let field = if board.count() == size.area() { "board" } else { "map" };
    let help = say!("counting-too-wide-help", most = TooWide::MAX_SIDE);
    Some(match failure {
        Failure::Stopped => return None,
        Failure::No(TooWide) => {
            let reason = say!("counting-too-wide", size);
            Error::invalid("board_too_wide", reason).help(help).field(field)
        }
        Failure::TooLarge(most) => too_many_cells(size, most, say!("counting-noun")).field(field),
        Failure::Error(error) if error.faulty_field().is_some() => {
            error.help(say!("counting-memory-help"))
        }
        Failure::Error(error) if error.code() == "not_enough_memory" => {
            error.help(help).field(field)
        }
        Failure::Error(error) => error,
    })
}
