//! What a request for shortest words allows and wants: its moves, its goal and its list.

use std::str::FromStr;

use gambol_base::{Error, say};
use gambol_cube::finder::Listing;
use gambol_cube::notation::pieces;
use gambol_cube::{Mask, Metric, MoveSet, Terms};
use serde::Deserialize;

/// The most words that are held at once, for a reply or to be sorted.
pub(super) const MOST_WORDS: usize = 1_000_000;

/// The order of a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeSort"))]
#[non_exhaustive]
pub enum Sort {
    /// The shortest first.
    #[default]
    Length,
    /// The quickest for the hands first, by [`estimate`](gambol_cube::fingers::estimate).
    Fingers,
}

/// The fields that such requests have in common.
pub(super) struct Fields<'a> {
    pub moves: Option<&'a str>,
    pub metric: Option<&'a str>,
    pub terms: Terms<'a>,
    pub neutral: bool,
    pub auf: bool,
    pub all: bool,
    pub extra: Option<u8>,
    pub best: Option<u32>,
    pub sort: Option<Sort>,
}

/// Reads them from any request that has them. Requests are flat, and serde refuses unknown fields
/// only of a struct with no flattened part.
macro_rules! rules_of {
    ($request:expr) => {
        $crate::cube::rules::Rules::read(&$crate::cube::rules::Fields {
            moves: $request.moves.as_deref(),
            metric: $request.metric.as_deref(),
            terms: gambol_cube::Terms {
                goal: $request.goal.as_deref(),
                keep: $request.keep.as_deref(),
                orient: $request.orient.as_deref(),
                alike: $request.alike.as_deref(),
                ignore: $request.ignore.as_deref(),
            },
            neutral: $request.neutral,
            auf: $request.auf,
            all: $request.all,
            extra: $request.extra,
            best: $request.best,
            sort: $request.sort,
        })
    };
}
pub(super) use rules_of;

#[derive(Default)]
pub(super) struct Rules {
    pub moves: MoveSet,
    pub mask: Mask,
    /// What the finder must give, so that the best can be chosen.
    pub listing: Listing,
    /// Whether a list is wanted, and not just one word.
    pub is_list: bool,
    pub best: Option<usize>,
    pub sort: Sort,
}

impl Rules {
    pub(super) fn read(fields: &Fields) -> Result<Self, Error> {
        let metric: Metric = fields.metric.map(str::parse).transpose()?.unwrap_or_default();
        metric.refuse_axial()?;
        let moves = listed_moves(fields.moves)?.unwrap_or_else(|| MoveSet::new(metric));
        let best = best(fields.best)?;
        let mut listing = Listing::default();
        (listing.auf, listing.neutral, listing.best) = (fields.auf, fields.neutral, best);
        listing.extra = fields.extra.or((fields.all && best.is_some()).then_some(0));
        Ok(Self {
            moves: moves.counted_in(metric),
            mask: Mask::read(&fields.terms)?,
            is_list: fields.all
                || listing.extra.is_some()
                || best.is_some()
                || fields.sort.is_some(),
            listing,
            best,
            sort: fields.sort.unwrap_or_default(),
        })
    }

    /// Whether it may hold words that are longer than the shortest.
    pub(super) fn goes_deeper(&self) -> bool {
        self.listing.extra.map_or(self.best.is_some(), |extra| extra > 0)
    }
}

pub(super) fn best(asked: Option<u32>) -> Result<Option<usize>, Error> {
    let best = asked.map(|best| best as usize);
    if best.is_some_and(|best| !(1..=MOST_WORDS).contains(&best)) {
        let reason = say!("cube-best-count", most = gambol_base::grouped(MOST_WORDS as u64));
        return Err(Error::invalid("bad_count", reason).field("best"));
    }
    Ok(best)
}

/// A request's list of moves, unless it has none or says "any".
pub(super) fn listed_moves<T: FromStr<Err = Error>>(
    list: Option<&str>,
) -> Result<Option<T>, Error> {
    match list.map(str::parse).transpose() {
        Err(_) if list.is_some_and(pieces::is_any) => Ok(None),
        read => read,
    }
}
