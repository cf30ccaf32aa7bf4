//! `cube group`: the order of the group of some moves, what it holds, and how deep it is.

use gambol_base::{Control, Error, Verdict, memory, say, text};
use gambol_cube::model::orientation::Orientation;
use gambol_cube::notation::position::{Position, Reading};
use gambol_cube::{Cube, Extent, Form, Group, Metric, MoveSet, Notation};
use serde::{Deserialize, Serialize};

use super::rules;

/// A group to describe.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeGroupRequest"))]
#[non_exhaustive]
pub struct GroupRequest {
    /// Its generators: moves such as `R U`, and words in brackets or between commas. By default the
    /// faces, and in `stm` the slices too.
    pub moves: Option<String>,
    /// A position that it may hold, in any [`Form`].
    pub contains: Option<String>,
    /// The form of `contains`, if it is not to be told from the text.
    pub form: Option<Form>,
    /// The order of the faces in a sticker string, if not `URFDLB`.
    pub face_order: Option<String>,
    /// Count the positions at each distance from solved.
    pub depths: bool,
    /// How moves are counted: `htm` (the default), `qtm` or `stm`.
    pub metric: Option<String>,
    /// The most memory for the count, such as `4G`. It is `1G` by default.
    pub memory: Option<String>,
    /// Seconds after which to stop the count.
    pub time: Option<f64>,
    /// The letters of the generators.
    pub notation: Notation,
}

impl GroupRequest {
    /// A request for the order of the group of `moves`.
    pub fn new(moves: impl Into<String>) -> Self {
        Self { moves: Some(moves.into()), ..Self::default() }
    }
}

/// What is known of a group. Counts are decimal, since JSON's numbers cannot hold them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeGroupReply"))]
#[non_exhaustive]
pub struct GroupReply {
    /// `ok`, or `gave_up` with the first depths if their count was stopped.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// A sentence on how the position was read, or on why the depths end early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The generators as they were read.
    pub generators: Vec<String>,
    /// The number of its positions, with their centres.
    pub order: String,
    /// Whether it holds the position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contains: Option<bool>,
    /// The metric of the depths.
    pub metric: Metric,
    /// The number of positions at each distance, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depths: Option<Vec<String>>,
    /// Whether those are all of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
}

/// Describes the group that some moves or words generate.
///
/// ```
/// use gambol::{Control, cube};
///
/// let mut request = cube::GroupRequest::new("R U");
/// request.contains = Some("[2-][7-]".into());
/// let reply = cube::group(&request, &Control::new())?;
/// assert_eq!((reply.order.as_str(), reply.contains), ("73483200", Some(false)));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn group(request: &GroupRequest, control: &Control) -> Result<GroupReply, Error> {
    let _speaking = control.speak();
    let control = &control.with_time(request.time)?;
    let metric: Metric = request.metric.as_deref().map(str::parse).transpose()?.unwrap_or_default();
    let memory = request.memory.as_deref().map(memory::parse).transpose()?;
    let group: Group = match rules::listed_moves(request.moves.as_deref())? {
        Some(group) => group,
        None => MoveSet::new(metric).to_string().parse()?,
    };
    let (form, face_order) = (request.form, request.face_order.as_deref());
    let reading = Reading { form, face_order, niss: false, notation: request.notation };
    let (mut contains, mut note) = (None, None);
    if let Some(text) = &request.contains {
        let position = Position::parse_field("contains", text, &reading)?;
        contains = Some(holds(&group, &position));
        note = if contains == Some(true) { position.note } else { position.guess(text, &reading) };
    }
    let depths = request.depths.then(|| group.depths(metric, memory, control)).transpose()?;
    let ended = |extent| depths.as_ref().filter(|it| it.extent == extent).map(|it| it.counts.len());
    let limited = ended(Extent::Memory).map(|depth| say!("cube-depth-memory", depth).into());
    Ok(GroupReply {
        verdict: ended(Extent::Stopped)
            .map_or(Verdict::OK, |depth| control.gave_up(say!("cube-before-depth", depth))),
        note: text::sentences([note, limited]),
        generators: group.generators().iter().map(|alg| alg.spelled(request.notation)).collect(),
        order: group.order().to_string(),
        contains,
        metric,
        complete: depths.as_ref().map(|depths| depths.extent == Extent::Whole),
        depths: depths.map(|depths| depths.counts.iter().map(u64::to_string).collect()),
    })
}

/// Where the group keeps the centres at home, a position is taken relative to its own. Else they
/// lie as its text says, and anywhere if it says nothing of them.
fn holds(group: &Group, position: &Position) -> bool {
    if group.moves_centres() && position.shows_its_centres() {
        return group.contains(&position.cube);
    }
    Orientation::all().any(|held| group.contains(&Cube::new(&position.cube.cubies(), held)))
}
