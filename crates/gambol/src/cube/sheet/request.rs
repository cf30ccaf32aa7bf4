//! What a sheet is asked for.

use gambol_base::{Error, say};
use gambol_cube::{Form, Notation, Set, Terms};
use serde::Deserialize;

use crate::cube::cases::read_set;
use crate::cube::rules::{Fields, Rules, Sort};

/// A case of the user's own.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeOwnCase"))]
#[non_exhaustive]
pub struct OwnCase {
    /// The cube to solve, in any [`Form`].
    pub position: String,
    /// By default its label, or else its number.
    pub name: Option<String>,
}

impl OwnCase {
    /// A position with a name.
    pub fn new(name: impl Into<String>, position: impl Into<String>) -> Self {
        Self { position: position.into(), name: Some(name.into()) }
    }
}

/// The cases of a sheet, and the words that are wanted. It has one of `set`, `list` and `cases`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeSheetRequest"))]
#[non_exhaustive]
pub struct SheetRequest {
    /// `f2l`, `oll`, `pll`, `coll`, `cmll`, `ell`, `zbll` or `1lll`.
    pub set: Option<String>,
    /// The text of a list of cubes, in any layout that a batch may have.
    pub list: Option<String>,
    /// The column of that list's positions, by its heading or from 1.
    pub column: Option<String>,
    /// Cases that are given one by one.
    pub cases: Option<Vec<OwnCase>>,
    /// The form of the positions, if it is not to be told from their text.
    pub form: Option<Form>,
    /// The order of the faces in a sticker string, if not `URFDLB`.
    pub face_order: Option<String>,
    /// Round brackets hold moves that are made on the inverse (NISS).
    pub niss: bool,
    /// The only moves allowed, such as `R U M2`. By default the faces, and in `stm` the slices too.
    pub moves: Option<String>,
    /// How moves are counted: `htm` (the default), `qtm` or `stm`.
    pub metric: Option<String>,
    /// A goal by its name. Without this, `keep` and `orient`, it is the set's own.
    pub goal: Option<String>,
    /// The only pieces that must be solved.
    pub keep: Option<String>,
    /// Pieces that need only be oriented, in any order among their places.
    pub orient: Option<String>,
    /// Groups of pieces that may stand for each other, such as `UF UB, UR UL`.
    pub alike: Option<String>,
    /// Pieces that may end anywhere: names, `corners`, `edges`, `centres`, `twists` and `flips`.
    pub ignore: Option<String>,
    /// The goal may be on any side, and in any colour.
    pub neutral: bool,
    /// A turn of U before and after is free, unless this is `false`.
    pub auf: Option<bool>,
    /// List every shortest word, and not just one.
    pub all: bool,
    /// List the words that are up to this much longer than the shortest too.
    pub extra: Option<u8>,
    /// List only the first so many. Without `extra`, the search deepens until it has them.
    pub best: Option<u32>,
    /// The order of each list.
    pub sort: Option<Sort>,
    /// The greatest length allowed, in the metric.
    pub max_length: Option<u8>,
    /// The most memory for the search, such as `2G`. It is `256M` by default.
    pub memory: Option<String>,
    /// The letters of the moves.
    pub notation: Notation,
    /// Seconds for the whole sheet.
    pub time: Option<f64>,
    /// The reply has the sheet as `html` and as `csv` too.
    pub documents: bool,
}

impl SheetRequest {
    /// A request for one word of the fewest face turns for each case of a set.
    pub fn new(set: impl Into<String>) -> Self {
        Self { set: Some(set.into()), ..Self::default() }
    }

    pub(super) fn set(&self) -> Result<Option<Set>, Error> {
        let sources = [self.set.is_some(), self.list.is_some(), self.cases.is_some()];
        if sources.into_iter().filter(|&is_given| is_given).count() > 1 {
            return Err(Error::invalid("several_sources", say!("sheet-one-source")).field("set"));
        }
        self.set.as_deref().map(|name| read_set(name, &[])).transpose()
    }

    /// With the name of the goal, if it has one.
    pub(super) fn rules(&self, set: Option<Set>) -> Result<(Rules, Option<&str>), Error> {
        let implied =
            set.and_then(Set::goal).filter(|_| self.keep.is_none() && self.orient.is_none());
        let goal = self.goal.as_deref().or(implied);
        let rules = Rules::read(&Fields {
            moves: self.moves.as_deref(),
            metric: self.metric.as_deref(),
            terms: Terms {
                goal,
                keep: self.keep.as_deref(),
                orient: self.orient.as_deref(),
                alike: self.alike.as_deref(),
                ignore: self.ignore.as_deref(),
            },
            neutral: self.neutral,
            auf: self.auf.unwrap_or(true),
            all: self.all,
            extra: self.extra,
            best: self.best,
            sort: self.sort,
        })?;
        Ok((rules, goal))
    }
}
