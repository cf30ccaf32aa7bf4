//! `knight tour`: reads the problem and hands it to a plan, a search or Warnsdorff's rule.

use serde::{Deserialize, Serialize};

use super::Tour;
use crate::{Control, Error, Verdict};

/// A way to find a tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "KnightMethod"))]
#[non_exhaustive]
pub enum Method {
    /// Finds a tour whenever there is one, and otherwise says why there is none.
    #[default]
    Auto,
    /// Warnsdorff's plain rule, with ties to the lowest code. It can get stuck.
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
    /// The text of a map, top row first: `.` or `1` is a square, and `#` or `0` a hole.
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
    /// The tour, or as far as Warnsdorff's rule came. It serialises as a list of squares.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<String>>"))]
    pub path: Option<Tour>,
}
