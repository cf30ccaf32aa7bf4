//! A sheet, as it is answered.

use gambol_base::{Error, Place, Status, Verdict};
use gambol_cube::Metric;
use serde::Serialize;

use crate::cube::listing::Detail;
use crate::cube::rules::Sort;

/// One case of a sheet, with its words or why it has none.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeSheetCase"))]
#[non_exhaustive]
pub struct SheetCase {
    /// `solved`, `impossible`, `gave_up` or, for a position that cannot be read, `invalid`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// Its name in its set, or else its label, or else its number.
    pub name: String,
    /// In a list, the line where it begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// What stood beside it there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// A sentence on how it was read, where that may be unexpected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Its 54 stickers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facelets: Option<String>,
    /// The same with `?` for each that the goal does not look at, as its picture shows them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<String>,
    /// Moves that make it of a solved cube.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scramble: Option<String>,
    /// The length of its shortest words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u32>,
    /// Its words, with their free turns of U in brackets.
    pub solutions: Vec<String>,
    /// More about each of the first thousand.
    pub details: Vec<Detail>,
    /// If it cannot be read, how to mend it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    /// If it cannot be read, where the fault is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// The whole of that fault.
    #[serde(skip)]
    pub error: Option<Error>,
}

/// Words for many cases.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeSheetReply"))]
#[non_exhaustive]
pub struct SheetReply {
    /// `solved` if every case was finished, even one that has no word. Else the sheet is partial.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The set's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<String>,
    /// The goal's name, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<String>,
    /// The moves that were allowed, such as `⟨R, U⟩`.
    pub moves: String,
    /// The metric of the lengths.
    pub metric: Metric,
    /// How many cases were finished.
    pub finished: usize,
    /// Every case, finished or not, in the order of its set or its list.
    pub cases: Vec<SheetCase>,
    /// With `documents`, the page that [`to_html`](Self::to_html) makes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub html: Option<String>,
    /// With `documents`, the table that [`to_csv`](Self::to_csv) makes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub csv: Option<String>,
    #[serde(skip)]
    pub(super) sort: Option<Sort>,
    #[serde(skip)]
    pub(super) extra: Option<u8>,
}

impl SheetCase {
    pub(super) fn named(name: String) -> Self {
        Self {
            verdict: Verdict::SOLVED,
            name,
            line: None,
            label: None,
            note: None,
            facelets: None,
            pattern: None,
            scramble: None,
            length: None,
            solutions: Vec::new(),
            details: Vec::new(),
            help: None,
            place: None,
            error: None,
        }
    }
}

impl SheetReply {
    /// The cases that the search ended before.
    pub(super) fn is_unfinished(&self, case: &SheetCase) -> bool {
        self.verdict.status != Status::Solved
            && case.verdict.code == self.verdict.code
            && case.error.is_none()
    }
}
