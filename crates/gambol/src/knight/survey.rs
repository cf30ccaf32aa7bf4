//! `knight survey`: how often Warnsdorff's rule gets stuck.

use gambol_base::{Control, Error, Verdict, say, text};
use gambol_board::Failure;
use gambol_board::knight::{self, Board, Survey};
use serde::{Deserialize, Serialize};

use super::problem::{self, too_many_cells};
use super::proof;
use crate::board::{Size, Square};

/// Boards on which to try the rule from every start.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightSurveyRequest"))]
#[non_exhaustive]
pub struct SurveyRequest {
    /// The sides of square boards, such as `5..76`, or one board. With `map` it may be empty.
    pub board: String,
    /// The text of a map, top row first: `.` is a square and `#` a hole, or else `1` and `0`.
    pub map: Option<String>,
    /// `roth`, `pohl`, `chance`, or an order of the move codes. By default `01234567` or, with a
    /// seed, `chance`.
    pub ties: Option<String>,
    /// Decides ties by chance, as it does for a tour.
    #[cfg_attr(feature = "ts", ts(type = "number", optional))]
    pub seed: Option<u64>,
    /// Seconds after which to give up.
    pub time: Option<f64>,
}

impl SurveyRequest {
    /// A request to survey `board`, such as `5..76`.
    pub fn new(board: impl Into<String>) -> Self {
        Self { board: board.into(), ..Self::default() }
    }
}

/// How the rule fares on one board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightSurveyed"))]
#[non_exhaustive]
pub struct Surveyed {
    /// The side of a square board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<u32>,
    /// The board's columns.
    pub width: u32,
    /// The board's rows.
    pub height: u32,
    /// The number of squares from which a tour starts.
    pub starts: u32,
    /// The number of those from which the rule gets stuck.
    pub stuck: u32,
    /// Those squares, unless a range of sides was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub squares: Option<Vec<Square>>,
}

/// How the rule fares on each board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "KnightSurveyReply"))]
#[non_exhaustive]
pub struct SurveyReply {
    /// `ok`, or `gave_up` with the boards that were finished.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The starts that have a tour, on all of the boards.
    pub starts: u32,
    /// The number of those from which the rule gets stuck.
    pub stuck: u32,
    /// Each board, from the smallest.
    pub boards: Vec<Surveyed>,
}

/// Follows Warnsdorff's rule from every start that has a tour.
///
/// ```
/// use gambol::{Control, knight};
///
/// let reply = knight::survey(&knight::SurveyRequest::new("8x8"), &Control::new())?;
/// assert!(reply.boards[0].squares.iter().flatten().any(|start| start.to_string() == "c5"));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn survey(request: &SurveyRequest, control: &Control) -> Result<SurveyReply, Error> {
    let _speaking = control.speak();
    let control = &control.with_time(request.time)?;
    let ties = request.ties.as_deref().map(problem::ties).transpose()?;
    let ties = ties.or(request.seed.map(|_| knight::Ties::Chance)).unwrap_or_default();
    let range = sides(&request.board).filter(|_| request.map.is_none());
    let is_range = range.is_some();
    let boards = match range {
        Some(sides) => squares(&request.board, sides).map_err(|error| error.field("board"))?,
        None => vec![problem::board(&request.board, request.map.as_deref())?.0],
    };
    let mut reply = SurveyReply { verdict: Verdict::OK, starts: 0, stuck: 0, boards: Vec::new() };
    for board in &boards {
        let size @ Size { width, height, .. } = board.size();
        let Survey { starts, stuck } = match knight::survey(board, ties, request.seed, control) {
            Ok(survey) => survey,
            Err(Failure::TooLarge(_)) => return Err(too_large(size)),
            Err(Failure::Stopped) => {
                reply.verdict = control.gave_up(say!("knight-before-survey", size));
                break;
            }
            Err(failure) => {
                reply.verdict = proof::verdict(failure, board, control)?;
                break;
            }
        };
        let squares = stuck;
        let (starts, stuck) = (starts as u32, squares.len() as u32);
        (reply.starts, reply.stuck) = (reply.starts + starts, reply.stuck + stuck);
        let squares = (!is_range).then_some(squares);
        reply.boards.push(Surveyed {
            side: (width == height).then_some(width),
            width,
            height,
            starts,
            stuck,
            squares,
        });
    }
    Ok(reply)
}

fn too_large(size: Size) -> Error {
    too_many_cells(size, Survey::MAX_AREA, say!("knight-limit-survey")).field("board")
}

/// The two ends of `5..76`, `5-76` or `5…76`.
fn sides(source: &str) -> Option<[&str; 2]> {
    let is_between = |c| matches!(text::fold(c), '.' | '…' | '-');
    let (first, rest) = source.split_once(is_between)?;
    let last = rest.trim_start_matches(|c| is_between(c) || c == '=');
    // `8.0` is a spreadsheet's 8.
    (source.len() - first.len() - last.len() > 1 || !source.contains('.')).then_some([first, last])
}

/// The square boards from one side to another.
fn squares(source: &str, ends: [&str; 2]) -> Result<Vec<Board>, Error> {
    let side = |end: &str| end.parse::<Size>().ok().filter(|size| size.width == size.height);
    match ends.map(side) {
        [Some(_), Some(last)] if last.area() > Survey::MAX_AREA => Err(too_large(last)),
        [Some(first), Some(last)] if first.width <= last.width => {
            (first.width..=last.width).map(|side| Board::new(Size::new(side, side))).collect()
        }
        _ => {
            Err(Error::invalid("bad_board", say!("knight-bad-sides", sides = text::quote(source)))
                .help(say!("knight-bad-sides-help"))
                .at_part(source, source))
        }
    }
}
