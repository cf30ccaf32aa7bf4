//! `cube method`, and the stages of `cube solve --method kvant`.

use gambol_base::{Control, Error, Verdict, say};
use gambol_cube::model::place::names;
use gambol_cube::{Cube, Notation, kvant};
use serde::{Deserialize, Serialize};

use super::search;

/// One stage of a solution by the Kvant method.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeStage"))]
#[non_exhaustive]
pub struct Stage {
    /// `column`, `orient-edges`, `place-edges`, `place-corners` or `twist-corners`.
    pub name: &'static str,
    /// Its heading, for people.
    pub title: &'static str,
    /// What it achieves, for people.
    pub goal: &'static str,
    /// The pieces that it is about, each called after the place where it belongs.
    pub pieces: Vec<String>,
    /// The moves of all its steps.
    pub moves: String,
    /// How many face turns they are.
    pub length: u32,
    /// Its steps. A stage that is already done has none.
    pub steps: Vec<Step>,
    /// The 54 stickers after it.
    pub facelets: String,
}

/// Moves that a person does with one aim.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeStep"))]
#[non_exhaustive]
pub struct Step {
    /// All its moves. With an operation: the set-up, `variant`, and the set-up undone, with turns of one face merged.
    pub moves: String,
    /// The pieces that it is for, each called after the place where it belongs.
    pub pieces: Vec<String>,
    /// The name of the operation that it takes from the table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operation: Option<String>,
    /// The moves that are done before the operation and undone after it. There may be none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<String>,
    /// The operation as it is done here: from another side, mirrored or inverted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    /// The set-up undone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undo: Option<String>,
}

/// A request for the Kvant method's stages and table.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeMethodRequest"))]
#[non_exhaustive]
pub struct MethodRequest {
    /// The letters of each operation's `moves`.
    pub notation: Notation,
    /// Search for the operations afresh, which takes minutes, instead of using the built-in table.
    pub regenerate: bool,
    /// With `regenerate`, the most memory for the search's tables, such as `2G`.
    pub memory: Option<String>,
    /// With `regenerate`, seconds after which to give up.
    pub time: Option<f64>,
}

impl MethodRequest {
    /// A request for the built-in table, in Latin letters.
    pub fn new() -> Self {
        Self::default()
    }
}

/// The Kvant method, with its worst case.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeMethodReply"))]
#[non_exhaustive]
pub struct MethodReply {
    /// `ok`, or `gave_up` with nothing else if the work was stopped.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// No cube takes the method more face turns than this: the sum of the stages' worst cases.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<u32>,
    /// The five stages.
    pub stages: Vec<StageSummary>,
    /// The table of operations.
    pub operations: Vec<Operation>,
}

/// What was found by solving every case of a stage.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeStageSummary"))]
#[non_exhaustive]
pub struct StageSummary {
    /// As in [`Stage::name`].
    pub name: &'static str,
    /// Its heading, for people.
    pub title: &'static str,
    /// What it achieves, for people.
    pub goal: &'static str,
    /// As in [`Stage::pieces`].
    pub pieces: Vec<String>,
    /// The cases that were solved, summed over its steps.
    pub cases: u32,
    /// The most face turns that it takes.
    pub worst: u32,
    /// The face turns that it takes on average.
    pub mean: f64,
}

/// A short word with a useful effect.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeOperation"))]
#[non_exhaustive]
pub struct Operation {
    /// `A1` and `A2` are the article's; `P1`, `P2`… place corners, and `T1`, `T2`… twist them.
    pub name: String,
    /// The word, in the request's letters.
    pub moves: String,
    /// The word in Russian letters.
    pub russian: String,
    /// Its effect.
    pub cycles: String,
    /// How many face turns it is.
    pub length: u32,
}

/// A stage's name, title and goal.
fn called(stage: kvant::Stage) -> [&'static str; 3] {
    let (name, title, goal) = match stage {
        kvant::Stage::Column => ("column", say!("kvant-column"), say!("kvant-column-goal")),
        kvant::Stage::OrientEdges => {
            ("orient-edges", say!("kvant-orient-edges"), say!("kvant-orient-edges-goal"))
        }
        kvant::Stage::PlaceEdges => {
            ("place-edges", say!("kvant-place-edges"), say!("kvant-place-edges-goal"))
        }
        kvant::Stage::PlaceCorners => {
            ("place-corners", say!("kvant-place-corners"), say!("kvant-place-corners-goal"))
        }
        kvant::Stage::TwistCorners => {
            ("twist-corners", say!("kvant-twist-corners"), say!("kvant-twist-corners-goal"))
        }
    };
    [name, title.fixed(), goal.fixed()]
}

/// A solution stage by stage. `cube` is what the person sees, to be shown after each.
pub(super) fn stages(steps: &[kvant::Step], mut cube: Cube, notation: Notation) -> Vec<Stage> {
    let step = |step: &kvant::Step| Step {
        moves: step.alg.spelled(notation),
        pieces: names(&step.pieces),
        operation: step.operation.as_ref().map(|(name, ..)| (*name).into()),
        setup: step.operation.as_ref().map(|(_, setup, _)| setup.spelled(notation)),
        variant: step.operation.as_ref().map(|(.., variant)| variant.spelled(notation)),
        undo: step.operation.as_ref().map(|(_, setup, _)| setup.inverse().spelled(notation)),
    };
    let stage = |stage| {
        let own = steps.iter().filter(|step| step.stage == stage);
        let alg = kvant::joined(own.clone());
        cube *= &alg;
        let [name, title, goal] = called(stage);
        Stage {
            name,
            title,
            goal,
            pieces: names(&stage.pieces()),
            moves: alg.spelled(notation),
            length: alg.len() as u32,
            steps: own.map(step).collect(),
            facelets: cube.facelets(),
        }
    };
    kvant::Stage::ALL.map(stage).into()
}

/// Describes the Kvant method, and proves its worst case by going through every case of each stage.
///
/// ```
/// use gambol::{Control, cube};
///
/// let reply = cube::method(&cube::MethodRequest::new(), &Control::new())?;
/// assert!(reply.bound.is_some_and(|turns| turns <= 65));
/// assert_eq!(reply.operations[0].russian, "П Т В2 Т'");
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn method(request: &MethodRequest, control: &Control) -> Result<MethodReply, Error> {
    let _speaking = control.speak();
    let control = &control.with_time(request.time)?;
    let table = if request.regenerate {
        kvant::regenerate(&search::options(request.memory.as_deref())?, control)?
    } else {
        Some(kvant::operations())
    };
    let Some(table) = table else {
        let verdict = control.gave_up(say!("kvant-stopped"));
        return Ok(MethodReply {
            verdict,
            bound: None,
            stages: Vec::new(),
            operations: Vec::new(),
        });
    };
    let summary = |kvant::Summary { stage, cases, worst, mean, .. }| {
        let ([name, title, goal], pieces) = (called(stage), names(&stage.pieces()));
        StageSummary { name, title, goal, pieces, cases, worst, mean: (mean * 10.0).round() / 10.0 }
    };
    let operation = |kvant::Operation { name, alg, .. }| Operation {
        name: name.into(),
        moves: alg.spelled(request.notation),
        russian: alg.spelled(Notation::Russian),
        cycles: Cube::from(&alg).cycles().to_string(),
        length: alg.len() as u32,
    };
    let stages: Vec<_> = kvant::summaries(&table)?.into_iter().map(summary).collect();
    Ok(MethodReply {
        verdict: Verdict::OK,
        bound: Some(stages.iter().map(|stage| stage.worst).sum()),
        stages,
        operations: table.into_iter().map(operation).collect(),
    })
}
