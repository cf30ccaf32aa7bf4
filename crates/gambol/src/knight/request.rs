//! `knight tour`: its request and its reply.

use gambol_base::Verdict;
use gambol_board::knight::Symmetry;
use serde::{Deserialize, Serialize};

use super::tour::Tour;
use crate::board::Square;

/// A way to find a tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "KnightMethod"))]
#[non_exhaustive]
pub enum Method {
    /// Finds a tour whenever there is one, and otherwise says why there is none.
    #[default]
    Auto,
    /// Warnsdorff's plain rule, which can get stuck.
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
    /// The tour is closed, and this turn of the board leaves it unchanged.
    pub symmetry: Option<Symmetry>,
    /// Some steps that are given: a grid with `.` for an empty square, or a list such as
    /// `a1=1 e4=12`, or the same in JSON. With a grid, `board` may be empty.
    pub clues: Option<String>,
    /// Every tour is drawn with equal chance. Without a seed, it is another each time.
    #[cfg_attr(feature = "ts", ts(as = "Option<bool>", optional))]
    pub uniform: bool,
    /// Asks for this many tours, in `paths`.
    pub count: Option<u32>,
    /// How Warnsdorff's rule, which this implies, breaks ties: `roth`, `pohl`, `chance`, or an
    /// order of the move codes. By default `01234567` or, with a seed, `chance`.
    pub ties: Option<String>,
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
    /// With clues, whether no other tour fits them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unique: Option<bool>,
    /// With `count`, every tour that was found, the first too.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<Vec<String>>>"))]
    pub paths: Option<Vec<Tour>>,
    /// The squares that a proof is about, 10,000 at most.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub squares: Option<Vec<Square>>,
    /// The tour, or as far as Warnsdorff's rule came. It serialises as a list of squares.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<String>>"))]
    pub path: Option<Tour>,
}
