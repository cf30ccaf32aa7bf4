//! The flags that the cube's commands share, beside those of a position.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gambol::cube::{Notation, Sort};
use serde::de::DeserializeOwned;

/// The flag that every cube command takes.
#[derive(clap::Args)]
pub struct Letters {
    /// The letters of the moves that are printed; input is read in either
    #[arg(long, default_value = "latin", value_parser = named::<Notation>(&["latin", "russian"]))]
    pub notation: Notation,
}

/// What shortest words must reach, and which of them are listed.
#[derive(clap::Args)]
pub struct Rules {
    /// Reach only this: cross, xcross, f2l, oll, coll, eo, eoline, eocross, 2x2x2, 2x2x3, first-block, cmll, dr, htr
    #[arg(long, value_name = "NAME", help_heading = "Goal")]
    pub goal: Option<String>,

    /// Only these must be solved: piece names, corners, edges
    #[arg(long, value_name = "PIECES", help_heading = "Goal")]
    pub keep: Option<String>,

    /// These need only be oriented, in any order among their places
    #[arg(long, value_name = "PIECES", help_heading = "Goal")]
    pub orient: Option<String>,

    /// The pieces of a group may stand for each other: "UF UB, UR UL"
    #[arg(long, value_name = "GROUPS", help_heading = "Goal")]
    pub alike: Option<String>,

    /// Let these end anywhere: piece names, corners, edges, centres, twists, flips
    #[arg(long, value_name = "PIECES", help_heading = "Goal")]
    pub ignore: Option<String>,

    /// Reach the goal on any side and in any colour
    #[arg(long, help_heading = "Goal")]
    pub neutral: bool,

    /// A turn of U before and after is free, and is written in brackets
    #[arg(long, help_heading = "Goal")]
    pub auf: bool,

    /// List every shortest word
    #[arg(long, help_heading = "List")]
    pub all: bool,

    /// List the words that are up to N longer than the shortest too
    #[arg(long, value_name = "N", help_heading = "List")]
    pub extra: Option<u8>,

    /// List only the first N; without --extra, search until there are N
    #[arg(long, value_name = "N", help_heading = "List")]
    pub best: Option<u32>,

    /// List the shortest first, or the quickest for the hands [default: length]
    #[arg(long, help_heading = "List", value_parser = named::<Sort>(&["length", "fingers"]))]
    pub sort: Option<Sort>,
}

impl Rules {
    /// Whether the list may be long in coming, or long itself.
    pub fn streams(&self) -> bool {
        self.extra.is_some() || self.best.is_some() || self.sort.is_some()
    }
}

/// Copies [`Rules`] into any request that has their fields.
macro_rules! fill {
    ($rules:expr, $request:expr) => {
        $request.goal.clone_from(&$rules.goal);
        $request.keep.clone_from(&$rules.keep);
        $request.orient.clone_from(&$rules.orient);
        $request.alike.clone_from(&$rules.alike);
        $request.ignore.clone_from(&$rules.ignore);
        ($request.neutral, $request.auf, $request.all) = ($rules.neutral, $rules.auf, $rules.all);
        ($request.extra, $request.best, $request.sort) = ($rules.extra, $rules.best, $rules.sort);
    };
}
pub(super) use fill;

/// Reads one of the library's choices by the name that it has in JSON.
pub fn named<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| serde_json::from_value(name.into()))
}
