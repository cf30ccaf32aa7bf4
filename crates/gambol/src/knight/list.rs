//! `knight list`: every tour, one after another.

use gambol_base::{Control, Error, Verdict, grouped, say};
use gambol_board::Failure;
use gambol_board::knight::{self, Board, Proof, Symmetry};
use serde::{Deserialize, Serialize};

use super::problem::{self, too_many_cells};
use super::proof;
use super::request::TourReply;
use super::tour::Tour;
use crate::board::Size;

/// The most squares of all the tours in one reply.
const MAX_SQUARES: u64 = 4_000_000;

/// A board whose tours are to be listed.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightListRequest"))]
#[non_exhaustive]
pub struct ListRequest {
    /// Columns and rows, such as `6x8`. It may be empty if there is a `map`.
    pub board: String,
    /// The text of a map, top row first: `.` for a square and `#` for a hole.
    pub map: Option<String>,
    /// List only the tours that start on this square.
    pub start: Option<String>,
    /// List only the tours that end on this square.
    pub end: Option<String>,
    /// List only closed tours, each once, whatever its start and direction.
    pub closed: bool,
    /// List only the closed tours that this turn leaves unchanged.
    pub symmetry: Option<Symmetry>,
    /// The most tours to list, from 1.
    #[cfg_attr(feature = "ts", ts(type = "number", optional))]
    pub limit: Option<u64>,
    /// Seconds after which to give up.
    pub time: Option<f64>,
}

impl ListRequest {
    /// A request for every tour of `board`.
    pub fn new(board: impl Into<String>) -> Self {
        Self { board: board.into(), ..Self::default() }
    }
}

/// The tours of a board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "KnightListReply"))]
#[non_exhaustive]
pub struct ListReply {
    /// `solved`, `impossible`, or `gave_up` with the tours so far.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The board's columns.
    pub width: u32,
    /// The board's rows.
    pub height: u32,
    /// The tours. Each serialises as a list of squares.
    #[cfg_attr(feature = "ts", ts(as = "Vec<Vec<String>>"))]
    pub paths: Vec<Tour>,
}

/// Lists tours in one reply, which holds 4,000,000 squares at most. [`list_series`] has no limit.
pub fn list(request: &ListRequest, control: &Control) -> Result<ListReply, Error> {
    let _speaking = control.speak();
    let tours = list_series(request, control)?;
    let (Size { width, height, .. }, squares) = (tours.board.size(), tours.board.count());
    let mut list = ListReply { verdict: Verdict::SOLVED, width, height, paths: Vec::new() };
    for reply in tours {
        let reply = reply?;
        list.verdict = reply.verdict;
        list.paths.extend(reply.path);
        if list.paths.len() as u64 * squares > MAX_SQUARES {
            let reason = say!("listing-too-long", most = grouped(MAX_SQUARES / squares));
            let error = Error::invalid("result_too_large", reason).field("limit");
            return Err(error.help(say!("listing-too-long-help")));
        }
    }
    Ok(list)
}

/// Every tour, found as it is asked for, always in the same order. If there is none, or the work
/// is stopped, a last reply without a `path` says so.
///
/// ```
/// use gambol::{Control, knight};
///
/// let mut request = knight::ListRequest::new("6x6");
/// request.symmetry = Some(knight::Symmetry::Quarter);
/// assert_eq!(knight::list_series(&request, &Control::new())?.count(), 10);
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn list_series(request: &ListRequest, control: &Control) -> Result<Tours, Error> {
    let _speaking = control.speak();
    let control = control.with_time(request.time)?;
    let (board, reading) = problem::board(&request.board, request.map.as_deref())?;
    let (symmetry, limit) = (request.symmetry, request.limit.unwrap_or(u64::MAX));
    let closed = request.closed || symmetry.is_some();
    let problem = problem::on(board.clone(), [&request.start, &request.end, &None], closed)?;
    if limit == 0 {
        return Err(Error::invalid("bad_limit", say!("listing-bad-limit")).field("limit"));
    }
    let search = match knight::Tours::new(&problem, symmetry, &control) {
        Err(Failure::TooLarge(most)) => {
            return Err(too_many_cells(board.size(), most, say!("listing-noun")).field("board"));
        }
        search => search,
    };
    Ok(Tours { search, board, reading, control, given: 0, limit })
}

/// The replies of [`list_series`].
pub struct Tours {
    search: Result<knight::Tours, Failure<Proof>>,
    board: Board,
    reading: Option<String>,
    control: Control,
    given: u64,
    limit: u64,
}

impl Tours {
    /// Goes on under another cancellation, with the time that is left.
    #[doc(hidden)]
    pub fn resume(&mut self, control: &Control) -> Result<(), Error> {
        self.control =
            control.with_time(self.control.time_left().map(|left| left.as_secs_f64()))?;
        Ok(())
    }

    /// Why no more tours come.
    fn verdict(&self, failure: Failure<Proof>) -> Result<Verdict, Error> {
        let _speaking = self.control.speak();
        if failure == Failure::Stopped && self.given > 0 {
            return Ok(self.control.gave_up(say!("listing-stopped", n = grouped(self.given))));
        }
        Ok(proof::verdict(failure, &self.board, &self.control)?.given(self.reading.as_deref()))
    }
}

impl Iterator for Tours {
    type Item = Result<TourReply, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.given == self.limit {
            return None;
        }
        let found = match &mut self.search {
            Ok(tours) => tours.next(&self.control),
            Err(failure) => Err(failure.clone()),
        };
        let Size { width, height, .. } = self.board.size();
        let reply = |verdict, path: Option<Tour>| {
            let closed = path.as_ref().is_some_and(Tour::is_closed);
            TourReply {
                verdict,
                width,
                height,
                closed,
                unique: None,
                paths: None,
                squares: None,
                path,
            }
        };
        if let Ok(Some(tour)) = found {
            self.given += 1;
            return Some(Ok(reply(Verdict::SOLVED, Some(Tour(tour)))));
        }
        self.limit = self.given;
        Some(self.verdict(found.err()?).map(|verdict| reply(verdict, None)))
    }
}
