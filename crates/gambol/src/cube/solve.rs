//! `cube solve`: reads the problem, hands it to a solver, and tells the outcome.

use gambol_base::{Control, Error, Status, Verdict, say, text};
use gambol_cube::notation::position::Reading;
use gambol_cube::{Device, Form, Metric, Notation};
use serde::{Deserialize, Serialize};

use super::listing::{Detail, Each, Remarks};
use super::method::Stage;
use super::problem::{Answer, Problem};
use super::rules::{self, Sort, rules_of};
use super::{robot, search};

/// A way to solve the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeMethod"))]
#[non_exhaustive]
pub enum Method {
    /// A short solution at once, by a two-phase search.
    Fast,
    /// A shortest solution, proven to be so.
    Optimal,
    /// The five stages of the Kvant article, which a person can follow.
    Kvant,
}

/// A cube to solve.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeSolveRequest"))]
#[non_exhaustive]
pub struct SolveRequest {
    /// The cube, in any [`Form`]. An empty text is a solved cube, and `?` a sticker that does not matter.
    pub position: String,
    /// The form of `position`, if it is not to be told from the text.
    pub form: Option<Form>,
    /// The order of the faces in sticker strings, if not `URFDLB`.
    pub face_order: Option<String>,
    /// Round brackets hold moves that are made on the inverse (NISS).
    pub niss: bool,
    /// The position to reach, if not the solved cube.
    pub to: Option<String>,
    /// By default `fast`. A goal, a list, `moves`, `metric` or a GPU imply `optimal`, unless there
    /// are costs, rotations or an axial metric.
    pub method: Option<Method>,
    /// The most moves allowed. For `fast` with six faces in `htm` it is 20 by default.
    pub max_length: Option<u8>,
    /// The most memory for tables, such as `2G`.
    pub memory: Option<String>,
    /// List every shortest solution.
    pub all: bool,
    /// The only moves allowed, such as `R U M2`.
    pub moves: Option<String>,
    /// How moves are counted: `htm`, `qtm`, `stm`, `axial` or `axial-qtm`.
    pub metric: Option<String>,
    /// Pieces that may end anywhere: names, `corners`, `edges`, `centres`, `twists` and `flips`.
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
    /// What each move costs a machine, such as `D=900 D2=1400 x=1200`.
    pub costs: Option<String>,
    /// Where `optimal` searches. A GPU takes the six faces, with nothing ignored.
    pub device: Option<Device>,
    /// The letters of the solution.
    pub notation: Notation,
    /// Seconds after which to stop. `fast` uses them all to shorten its solution.
    pub time: Option<f64>,
}

impl SolveRequest {
    /// A request to solve `position` in at most 20 face turns.
    pub fn new(position: impl Into<String>) -> Self {
        Self { position: position.into(), ..Self::default() }
    }

    /// The method, once it is sure that the other fields suit it.
    fn method(&self, is_partial: bool) -> Result<Method, Error> {
        let given = |fields: &[(&'static str, bool)]| fields.iter().find(|it| it.1).map(|it| it.0);
        let for_optimal = given(&[
            ("ignore", self.ignore.is_some()),
            ("goal", self.goal.is_some()),
            ("keep", self.keep.is_some()),
            ("orient", self.orient.is_some()),
            ("alike", self.alike.is_some()),
            ("position", is_partial),
            ("neutral", self.neutral),
            ("auf", self.auf),
            ("all", self.all),
            ("extra", self.extra.is_some()),
            ("sort", self.sort.is_some()),
            ("device", self.device == Some(Device::Gpu)),
        ]);
        let for_either = given(&[
            ("moves", self.moves.is_some()),
            ("metric", self.metric.is_some()),
            ("best", self.best.is_some()),
        ]);
        let is_for_fast = robot::implies_fast(
            self.moves.as_deref(),
            self.metric.as_deref(),
            self.costs.as_deref(),
        );
        let implied = if is_for_fast || for_optimal.or(for_either).is_none() {
            Method::Fast
        } else {
            Method::Optimal
        };
        let method = self.method.unwrap_or(implied);
        let (option, needs) = match (method, for_optimal, for_either) {
            (Method::Optimal | Method::Kvant, ..) if self.costs.is_some() => ("costs", "fast"),
            (Method::Fast | Method::Kvant, Some(option), _) => (option, "optimal"),
            (Method::Kvant, _, Some(option)) => (option, "either"),
            _ => return Ok(method),
        };
        let needs_help = if self.method.is_none() { "both" } else { needs };
        Err(Error::invalid("wrong_method", say!("cube-wrong-method", option, needs))
            .help(say!("cube-wrong-method-help", needs = needs_help))
            .field(option))
    }

    /// Whether it asks the fast method for more than one solution in face turns.
    fn is_for_a_machine(&self) -> bool {
        self.moves.is_some() || self.metric.is_some() || self.costs.is_some() || self.best.is_some()
    }

    /// Whether a cube takes about a millisecond, after a second at most for its table.
    pub(crate) fn is_brief(&self) -> bool {
        let is_partial =
            self.position.contains('?') || self.to.as_ref().is_some_and(|to| to.contains('?'));
        self.method(is_partial).is_ok_and(|method| method != Method::Optimal)
            && !self.is_for_a_machine()
            && self.max_length.is_none_or(|length| length >= 20)
            && self.memory.is_none()
            && self.time.is_none()
    }
}

/// A solution, or why there is none.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeSolveReply"))]
#[non_exhaustive]
pub struct SolveReply {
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
    /// For stickers, the symbols that were given for the centres of URFDLB.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colours: Option<String>,
    /// For a scan, the stickers from 1 that another legal cube fits nearly as well.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubtful: Option<Vec<u8>>,
    /// The method that was used.
    pub method: Method,
    /// With a GPU, the adapter's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
    /// Moves that solve the cube held so; slices and wide turns may leave it held another way. After `gave_up`, the best so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// Its length in the request's metric.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u32>,
    /// That metric.
    pub metric: Metric,
    /// Whether it is proven that no solution is shorter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal: Option<bool>,
    /// Without a solution in the length or time allowed: none is shorter than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<u32>,
    /// The list, if one was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<String>>,
    /// How many the list has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    /// More about each of its first thousand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub details: Option<Vec<Detail>>,
    /// More about the first.
    #[serde(flatten)]
    pub remarks: Remarks,
    /// With costs, what the solution costs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<u32>,
    /// With `kvant`, the solution stage by stage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stages: Option<Vec<Stage>>,
    /// The places of the pieces that make the cube unsolvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pieces: Option<Vec<String>>,
    /// A slip in entering the stickers that would explain an unsolvable cube.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    /// The stickers without that slip.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestion: Option<String>,
}

/// Solves a cube.
///
/// ```
/// use gambol::{Control, cube};
///
/// let reply = cube::solve(&cube::SolveRequest::new("R U2 F'"), &Control::new())?;
/// assert_eq!(reply.solution.as_deref(), Some("F U2 R'"));
/// assert_eq!(reply.optimal, Some(true));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn solve(request: &SolveRequest, control: &Control) -> Result<SolveReply, Error> {
    answer(request, control, None)
}

/// [`solve`], with each solution of the optimal method's list handed on as it is found. So the list
/// has no limit, and the reply holds only its first thousand.
pub fn solve_each(
    request: &SolveRequest,
    control: &Control,
    each: Each,
) -> Result<SolveReply, Error> {
    answer(request, control, Some(each))
}

fn answer(
    request: &SolveRequest,
    control: &Control,
    each: Option<Each>,
) -> Result<SolveReply, Error> {
    let _speaking = control.speak();
    let control = &control.with_time(request.time)?;
    let notation = request.notation;
    // A fault of the options is told before any of the position, since it would meet every position.
    request.method(false)?;
    let mut options = search::options(request.memory.as_deref())?;
    (options.max_length, options.device) = (request.max_length, request.device.unwrap_or_default());
    let face_order = request.face_order.as_deref();
    let reading = Reading { form: request.form, face_order, niss: request.niss, notation };
    let problem = Problem::read(&request.position, request.to.as_deref(), &reading)?;
    let labelled = |error: Error| error.labelled(problem.start.position.label.clone());
    let method = request.method(problem.is_partial()).map_err(labelled)?;
    options.known = problem.typed();
    let answer = match method {
        Method::Optimal => problem.shortest(&rules_of!(request)?, options, notation, control, each),
        Method::Kvant => problem.by_stages(&options, notation, control),
        Method::Fast if request.is_for_a_machine() => {
            let machine = robot::machine(
                request.moves.as_deref(),
                request.metric.as_deref(),
                request.costs.as_deref(),
            )?;
            problem.for_machine(&machine, rules::best(request.best)?, &options, notation, control)
        }
        Method::Fast => problem.at_once(&options, notation, control),
    };
    let Answer { mut told, list, metric, device, stages, cost, is_unsolvable } =
        answer.map_err(labelled)?;
    let (start, mask, to) =
        (problem.start.position, problem.start.mask, problem.to.map(|to| to.position));
    if told.verdict.status == Status::Impossible {
        let target = to.as_ref().zip(request.to.as_ref());
        let target =
            target.and_then(|(to, text)| to.guess(text, &Reading { form: None, ..reading }));
        let guesses = [
            start.guess(&request.position, &reading),
            target.map(|it| say!("cube-of-target", reading = it).into()),
        ];
        told.verdict = told.verdict.given(text::sentences(guesses).as_deref());
    }
    let repair = start.repair.filter(|_| is_unsolvable);
    let (help, suggestion) = repair.map(|repair| (repair.advice.into(), repair.stickers)).unzip();
    let is_listed = list.count > 0;
    Ok(SolveReply {
        verdict: told.verdict,
        input: request.position.clone(),
        label: start.label,
        note: text::sentences([start.note, to.and_then(|to| to.note)]),
        form: start.form,
        facelets: if mask.is_whole() { start.cube.facelets() } else { mask.painted(&start.cube) },
        colours: start.colours.map(|colours| colours.to_string()),
        doubtful: start.doubtful,
        method,
        device,
        solution: list.words.first().cloned(),
        length: told.length,
        metric,
        optimal: told.optimal,
        lower_bound: told.lower_bound,
        solutions: is_listed.then_some(list.words),
        count: is_listed.then_some(list.count),
        details: is_listed.then_some(list.details),
        remarks: list.first.unwrap_or_default().1,
        cost,
        stages,
        pieces: told.pieces,
        help,
        suggestion,
    })
}
