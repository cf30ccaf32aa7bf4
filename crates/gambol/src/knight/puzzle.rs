//! `knight puzzle`: some steps of a tour, from which the others follow.

use gambol_base::{Control, Error, Verdict, random, say};
use gambol_board::Failure;
use gambol_board::knight;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::problem::{self, too_many_cells};
use super::proof;
use super::sheet::Clues;
use super::tour::Tour;
use crate::board::Size;

/// A puzzle to make.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightPuzzleRequest"))]
#[non_exhaustive]
pub struct PuzzleRequest {
    /// The board, such as `8x6` or `8`. With `map` it may be empty.
    pub board: String,
    /// The text of a map, top row first: `.` is a square and `#` a hole, or else `1` and `0`.
    pub map: Option<String>,
    /// The same seed gives the same puzzle. Without one, one is drawn.
    #[cfg_attr(feature = "ts", ts(type = "number", optional))]
    pub seed: Option<u64>,
    /// Seconds after which to give up.
    pub time: Option<f64>,
}

impl PuzzleRequest {
    /// A request for a puzzle on `board`, another each time.
    pub fn new(board: impl Into<String>) -> Self {
        Self { board: board.into(), ..Self::default() }
    }
}

/// A puzzle and its answer, or why the board has no tour.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightPuzzleReply"))]
#[non_exhaustive]
pub struct PuzzleReply {
    /// `ok`, `impossible` or `gave_up`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The board's columns.
    pub width: u32,
    /// The board's rows.
    pub height: u32,
    /// The seed that gives the same again.
    #[cfg_attr(feature = "ts", ts(as = "f64"))]
    pub seed: u64,
    /// The steps that are given. They serialise as an object from squares to steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(type = "Record<string, number>", optional))]
    pub clues: Option<Clues>,
    /// The only tour that fits them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<String>>"))]
    pub path: Option<Tour>,
}

/// Makes a puzzle with one answer, which would have more without any one of its clues.
///
/// ```
/// use gambol::{Control, knight};
///
/// let puzzle = knight::puzzle(&knight::PuzzleRequest::new("6x6"), &Control::new())?;
/// let mut request = knight::TourRequest::default();
/// request.clues = puzzle.clues.map(|clues| clues.to_string());
/// assert_eq!(knight::tour(&request, &Control::new())?.unique, Some(true));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn puzzle(request: &PuzzleRequest, control: &Control) -> Result<PuzzleReply, Error> {
    let _speaking = control.speak();
    let control = &control.with_time(request.time)?;
    let (board, reading) = problem::board(&request.board, request.map.as_deref())?;
    let size @ Size { width, height, .. } = board.size();
    let seed = request.seed.unwrap_or_else(|| random::seeded(None).random_range(0..1_000_000_000));
    let (verdict, found) = match knight::puzzle(&board, seed, control) {
        Ok(knight::Puzzle { clues, tour }) => {
            (Verdict::OK, Some((Clues { board, clues }, Tour(tour))))
        }
        Err(Failure::Stopped) => (control.gave_up(say!("knight-before-puzzle")), None),
        Err(Failure::TooLarge(most)) => {
            return Err(too_many_cells(size, most, say!("knight-limit-puzzle")).field("board"));
        }
        Err(failure) => (proof::verdict(failure, &board, control)?, None),
    };
    let (clues, path) = found.unzip();
    Ok(PuzzleReply { verdict: verdict.given(reading.as_deref()), width, height, seed, clues, path })
}
