//! The knight's tour: a walk of leaps that visits every square of a board once.
//!
//! A *leap* is the knight's move, and has a *code* from 0 to 7. A *step* is a place in a tour,
//! from 1. A tour is *closed* if its last square is a leap from its first.

mod at;
mod check;
mod count;
mod list;
mod picture;
mod plot;
mod problem;
mod proof;
mod puzzle;
mod request;
mod series;
mod sheet;
mod survey;
#[cfg(test)]
mod tests;
mod tour;
mod uniform;

pub use at::{AtReply, AtRequest, at};
pub use check::{CheckReply, CheckRequest, check, check_reader};
pub use count::{CountReply, CountRequest, count};
pub use gambol_board::knight::{Format, Squares, Symmetry};
pub use list::{ListReply, ListRequest, Tours, list, list_series};
#[doc(hidden)]
pub use plot::{PlotRequest, plot};
pub use puzzle::{PuzzleReply, PuzzleRequest, puzzle};
pub use request::{Method, TourReply, TourRequest};
pub use series::{Series, tour};
pub use sheet::Clues;
#[doc(hidden)]
pub use sheet::{SheetReply, SheetRequest, read_sheet, sheet};
pub use survey::{SurveyReply, SurveyRequest, Surveyed, survey};
pub use tour::Tour;
