//! `cube find`: from an effect to its shortest words.

use gambol_base::{Control, Error, Status, Verdict, say};
use gambol_cube::notation::pattern::Pattern;
use gambol_cube::notation::position::Reading;
use gambol_cube::{Form, Metric, Notation};
use serde::{Deserialize, Serialize};

use super::listing::{Detail, Each, Lister, Remarks};
use super::rules::{Sort, rules_of};
use super::search::{self, Sought};
use super::unsolvable::{self, Subject};

/// An effect to find the shortest words for.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeFindRequest"))]
#[non_exhaustive]
pub struct FindRequest {
    /// What the words are to make of a solved cube, in any [`Form`]. A sticker that does not matter is `?`.
    pub position: String,
    /// The form of `position`, if it is not to be told from the text.
    pub form: Option<Form>,
    /// The order of the faces in a sticker string, if not `URFDLB`.
    pub face_order: Option<String>,
    /// Round brackets hold moves that are made on the inverse (NISS).
    pub niss: bool,
    /// The only moves allowed, such as `R U M2`. By default the faces, and in `stm` the slices too.
    pub moves: Option<String>,
    /// How moves are counted: `htm` (the default), `qtm` or `stm`.
    pub metric: Option<String>,
    /// Pieces that may end anywhere: names, numbers as in `(7 8)[1 2]`, `corners`, `edges`, `centres`, `twists` and `flips`.
    pub ignore: Option<String>,
    /// A goal by its name, such as `cross` or `oll`.
    pub goal: Option<String>,
    /// The only pieces that must be solved.
    pub keep: Option<String>,
    /// Pieces that need only be oriented, in any order among their places.
    pub orient: Option<String>,
    /// Groups of pieces that may stand for each other, such as `UF UB, UR UL`.
    pub alike: Option<String>,
    /// The goal may be on any side, and in any colour.
    pub neutral: bool,
    /// A turn of U before and after is free.
    pub auf: bool,
    /// List the words that are up to this much longer than the shortest too.
    pub extra: Option<u8>,
    /// List only the first so many. Without `extra`, the search deepens until it has them.
    pub best: Option<u32>,
    /// The order of the list.
    pub sort: Option<Sort>,
    /// Stickers and a `KPattern` say where the centres must go too, as typed moves do.
    pub centres: bool,
    /// List every shortest word.
    pub all: bool,
    /// The greatest length allowed, in the metric.
    pub max_length: Option<u8>,
    /// The most memory for tables, such as `2G`. It is `256M` by default.
    pub memory: Option<String>,
    /// The letters of the words.
    pub notation: Notation,
    /// Seconds after which to stop.
    pub time: Option<f64>,
}

impl FindRequest {
    /// A request for one word of the fewest face turns that produces `position`.
    pub fn new(position: impl Into<String>) -> Self {
        Self { position: position.into(), ..Self::default() }
    }
}

/// The shortest words with an effect, or why there are none.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeFindReply"))]
#[non_exhaustive]
pub struct FindReply {
    /// `solved`, `impossible` or `gave_up`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The position as it was given.
    pub input: String,
    /// What stood beside the position on its line, such as a number or a case's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// A sentence on how the position was read, where that may be unexpected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// How it was read.
    pub form: Form,
    /// Its 54 stickers, as the cube is held at the end of the input.
    pub facelets: String,
    /// The metric of the lengths.
    pub metric: Metric,
    /// One shortest word, or the list that was asked for. After `gave_up`, the best so far, if any.
    pub words: Vec<String>,
    /// The length of the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u32>,
    /// Whether it is proven that no word is shorter than the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal: Option<bool>,
    /// How many the list has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    /// More about each of its first thousand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub details: Option<Vec<Detail>>,
    /// More about the first.
    #[serde(flatten)]
    pub remarks: Remarks,
    /// When the length or time allowed did not suffice: no word is shorter than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<u32>,
    /// The pieces that make the effect impossible, where some are to blame.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pieces: Option<Vec<String>>,
}

/// Finds the shortest words that produce a position. They leave the centres where they were,
/// unless the position is typed moves that take them elsewhere, and the allowed moves can too.
///
/// ```
/// use gambol::{Control, cube};
///
/// let mut request = cube::FindRequest::new("(UF UB)(UR UL)");
/// request.moves = Some("U M2".into());
/// request.metric = Some("stm".into());
/// assert_eq!(cube::find(&request, &Control::new())?.length, Some(7));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn find(request: &FindRequest, control: &Control) -> Result<FindReply, Error> {
    answer(request, control, None)
}

/// [`find`], with each word of a list handed on as it is found. So the list has no limit, and the
/// reply holds only its first thousand.
pub fn find_each(request: &FindRequest, control: &Control, each: Each) -> Result<FindReply, Error> {
    answer(request, control, Some(each))
}

fn answer(
    request: &FindRequest,
    control: &Control,
    each: Option<Each>,
) -> Result<FindReply, Error> {
    let _speaking = control.speak();
    let control = &control.with_time(request.time)?;
    let rules = rules_of!(request)?;
    let mut options = search::options(request.memory.as_deref())?;
    (options.max_length, options.all) = (request.max_length, rules.is_list);
    let reading = Reading {
        form: request.form,
        face_order: request.face_order.as_deref(),
        niss: request.niss,
        notation: request.notation,
    };
    let pattern = Pattern::parse("position", &request.position, &reading)?;
    let labelled = |error: Error| error.labelled(pattern.position.label.clone());
    // Only a typed word says where its centres go, and only some moves could take them there.
    let has_centres =
        (pattern.position.alg.is_some() || request.centres) && rules.moves.moves_centres();
    let goal = pattern.goal(rules.mask, has_centres).map_err(labelled)?;
    let lister = Lister::new(&rules, request.notation, control, each);
    let (outcome, list) = rules.search(None, &goal, &options, lister, control).map_err(labelled)?;
    let sought =
        Sought { noun: "word", wanted: say!("cube-wanted-word"), max_length: request.max_length };
    let mut told = rules.tell(&outcome, &list, sought, control, |why| {
        let aim = |moves, apart| say!("cube-no-word-has-effect", moves, apart);
        let flaw = unsolvable::explain(&goal.target().without_rotations(), Subject::Target)
            .filter(|_| goal.mask().is_whole());
        flaw.unwrap_or_else(|| rules.flaw(why, &goal, aim))
    });
    let Pattern { position, mask, .. } = pattern;
    if told.verdict.status == Status::Impossible {
        told.verdict = told.verdict.given(position.guess(&request.position, &reading).as_deref());
    }
    let is_listed = list.count > 0;
    Ok(FindReply {
        verdict: told.verdict,
        input: request.position.clone(),
        facelets: mask.painted(&position.cube),
        label: position.label,
        note: position.note,
        form: position.form,
        metric: rules.moves.metric(),
        words: list.words,
        length: told.length,
        optimal: told.optimal,
        count: is_listed.then_some(list.count),
        details: is_listed.then_some(list.details),
        remarks: list.first.unwrap_or_default().1,
        lower_bound: told.lower_bound,
        pieces: told.pieces,
    })
}
