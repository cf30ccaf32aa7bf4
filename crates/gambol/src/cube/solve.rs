//! `cube solve`: reads the problem, hands it to a solver, and tells the outcome.

use gambol_base::{Control, Error, Status, Verdict, say, text};
use gambol_cube::notation::position::{Position, Reading};
use gambol_cube::{
    Alg, Cube, Device, Form, Goal, Metric, Notation, Options, Outcome, Unreachable, finder, kvant,
    optimal, two_phase,
};
use serde::{Deserialize, Serialize};

use super::method::{self, Stage};
use super::search::{self, Rules, Sought};
use super::unsolvable::{self, Flaw, Subject};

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
    /// The cube, in any [`Form`]. An empty text is a solved cube.
    pub position: String,
    /// The form of `position`, if it is not to be told from the text.
    pub form: Option<Form>,
    /// The order of the faces in sticker strings, if not `URFDLB`.
    pub face_order: Option<String>,
    /// Round brackets hold moves that are made on the inverse (NISS).
    pub niss: bool,
    /// The position to reach, if not the solved cube.
    pub to: Option<String>,
    /// By default `fast`, or `optimal` with `all`, `moves`, `metric`, `ignore` or a GPU.
    pub method: Option<Method>,
    /// The most moves allowed. For `fast` it is 20 by default.
    pub max_length: Option<u8>,
    /// The most memory for tables, such as `2G`.
    pub memory: Option<String>,
    /// List every shortest solution.
    pub all: bool,
    /// The only moves allowed, such as `R U M2`.
    pub moves: Option<String>,
    /// How moves are counted: `htm`, `qtm` or `stm`.
    pub metric: Option<String>,
    /// Pieces that may end anywhere: names, `corners`, `edges`, `twists` and `flips`.
    pub ignore: Option<String>,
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
    fn method(&self) -> Result<Method, Error> {
        let for_shortest = [
            ("moves", self.moves.is_some()),
            ("metric", self.metric.is_some()),
            ("ignore", self.ignore.is_some()),
            ("all", self.all),
            ("device", self.device == Some(Device::Gpu)),
        ];
        match (self.method, for_shortest.into_iter().find(|&(_, given)| given)) {
            (None | Some(Method::Optimal), Some(_)) => Ok(Method::Optimal),
            (method, None) => Ok(method.unwrap_or(Method::Fast)),
            (Some(_), Some((flag, _))) => {
                Err(Error::invalid("wrong_method", say!("cube-wrong-method", option = flag))
                    .help(say!("cube-wrong-method-help"))
                    .field(flag))
            }
        }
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
    /// With `all`, every shortest solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<String>>,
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
    let _speaking = control.speak();
    let control = &control.with_time(request.time)?;
    let method = request.method()?;
    let mut options = search::options(request.memory.as_deref())?;
    let rules = Rules::read(
        request.moves.as_deref(),
        request.metric.as_deref(),
        request.ignore.as_deref(),
    )?;
    let reading = Reading {
        form: request.form,
        face_order: request.face_order.as_deref(),
        niss: request.niss,
        notation: request.notation,
    };
    let problem = Problem::read(request, &reading)?;
    (options.max_length, options.all, options.known) =
        (request.max_length, request.all, problem.typed());
    options.device = request.device.unwrap_or_default();
    let labelled = |error: Error| error.labelled(problem.start.label.clone());
    let (outcome, stages) =
        problem.solve(method, &rules, &options, request.notation, control).map_err(labelled)?;
    let device = optimal::adapter(options.device).map_err(labelled)?;
    let wanted = match method {
        Method::Optimal => say!("cube-wanted-shortest-solution"),
        _ => say!("cube-wanted-solution", n = request.max_length.unwrap_or(20)),
    };
    let sought = Sought { noun: "solution", wanted, max_length: request.max_length };
    let mut told = rules.tell(&outcome, sought, request.notation, control, |why| {
        let aim = |moves, apart| say!("cube-no-word-solves", moves, apart);
        problem.flaw().filter(|_| rules.mask.is_whole()).unwrap_or_else(|| rules.flaw(why, aim))
    });
    if let (Method::Kvant, Outcome::Stopped { .. }, Some(limit)) =
        (method, &outcome, request.max_length)
    {
        told.verdict = Verdict::gave_up("too_long", say!("cube-method-too-long", limit));
    }
    let Problem { start, to, .. } = problem;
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
    let repair = start.repair.filter(|_| outcome == Outcome::Unreachable(Unreachable::Unsolvable));
    let (help, suggestion) = repair.map(|repair| (repair.advice.into(), repair.stickers)).unzip();
    Ok(SolveReply {
        verdict: told.verdict,
        input: request.position.clone(),
        label: start.label,
        note: text::sentences([start.note, to.and_then(|to| to.note)]),
        form: start.form,
        facelets: start.cube.facelets(),
        colours: start.colours.map(|colours| colours.to_string()),
        method,
        device,
        solution: told.algs.first().cloned(),
        length: told.length,
        metric: rules.moves.metric(),
        optimal: told.optimal,
        lower_bound: told.lower_bound,
        solutions: Some(told.algs).filter(|algs| request.all && !algs.is_empty()),
        stages,
        pieces: told.pieces,
        help,
        suggestion,
    })
}

/// A position, and the one that it is to become.
struct Problem {
    start: Position,
    to: Option<Position>,
    /// Held as the start is.
    target: Cube,
}

impl Problem {
    fn read(request: &SolveRequest, reading: &Reading) -> Result<Self, Error> {
        let start = Position::parse(&request.position, reading)?;
        let read =
            |to: &String| Position::parse_field("to", to, &Reading { form: None, ..*reading });
        let to = request.to.as_ref().map(read).transpose()?;
        let solved = Cube::of_rotation(start.cube.orientation());
        Ok(Self { target: to.as_ref().map_or(solved, |to| to.held_like(&start)), start, to })
    }

    /// The solution that the typed moves give by themselves: the start's undone, then the target's.
    fn typed(&self) -> Option<Alg> {
        let undone = self.start.alg.as_ref()?.faces_only().inverse();
        let onward = self
            .to
            .as_ref()
            .map_or(Some(Alg::default()), |to| to.alg.as_ref().map(Alg::faces_only))?;
        Some((undone + onward).for_cube_held(self.start.cube.orientation()))
    }

    /// The cube whose solutions take the start to the target.
    fn relative(&self) -> Cube {
        self.target.inverse() * self.start.cube
    }

    fn solve(
        &self,
        method: Method,
        rules: &Rules,
        options: &Options,
        notation: Notation,
        control: &Control,
    ) -> Result<(Outcome, Option<Vec<Stage>>), Error> {
        let metric = rules.moves.metric();
        // The finder counts quarter turns too, and does with any memory.
        let is_cramped = metric == Metric::Qtm && optimal::tables(metric, options).is_err();
        if !(rules.moves.is_plain() && rules.mask.is_whole()) || is_cramped {
            let goal = Goal::new(self.target).masked(rules.mask);
            return Ok((
                finder::solve(&self.start.cube, &rules.moves, &goal, options, control)?,
                None,
            ));
        }
        let (outcome, stages) = match method {
            Method::Fast => (two_phase::solve(&self.relative(), options, control)?, None),
            Method::Optimal => (optimal::solve(&self.relative(), metric, options, control)?, None),
            Method::Kvant => {
                let Some(steps) = kvant::solve(&self.relative())? else {
                    return Ok((Outcome::Unreachable(Unreachable::Unsolvable), None));
                };
                let algs = vec![kvant::joined(&steps)];
                let outcome = if options.max_length.is_none_or(|most| algs[0].len() <= most.into())
                {
                    Outcome::Solved { algs, lower_bound: 0 }
                } else {
                    Outcome::Stopped { algs, lower_bound: 0 }
                };
                (outcome, Some(method::stages(&steps, self.start.cube, notation)))
            }
        };
        // The solver has replayed them, but on a cube that was made of these two.
        let misses = |alg: &&Alg| self.start.cube.stickers().after(alg) != self.target.stickers();
        match outcome.algs().iter().filter(|_| self.to.is_some()).find(misses) {
            Some(alg) => Err(Error::bug(format_args!("{alg} does not reach the target"))),
            None => Ok((outcome, stages)),
        }
    }

    /// Why no moves at all lead there. It blames the start if that is at fault itself.
    fn flaw(&self) -> Option<Flaw> {
        let relative = unsolvable::explain(&self.relative(), Subject::Target)?;
        Some(
            match (
                unsolvable::of_position(&self.start),
                unsolvable::explain(&self.target, Subject::Target),
            ) {
                (Some(own), None) => own,
                (None, Some(targets)) => targets,
                _ => relative,
            },
        )
    }
}
