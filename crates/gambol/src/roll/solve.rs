//! `roll solve`: the cheapest path.

use std::io;

use gambol_base::{Control, Error, Verdict, say};
use gambol_board::roll::{Floor, MAX_SURVEYED, NoPath, Pathfinder, Pay, Problem};
use gambol_board::{Failure, Map};
use serde::{Deserialize, Serialize};

use super::shared::{floor, limit, refusal};
use crate::board::Square;

/// A die to be rolled from one square to another.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "RollSolveRequest"))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SolveRequest {
    /// The start, the end, and the front, back, top, right, bottom and left faces, such as
    /// `e2 e3 0 8 1 2 1 1`. The front is toward rank 1.
    pub problem: String,
    /// The board, such as `10x6`. Without it or a map, it is the chessboard.
    pub board: Option<String>,
    /// The text of a map of walls and weights.
    pub map: Option<String>,
    /// The face that a square costs.
    pub pay: Pay,
    /// Whether to count the cheapest paths with the fewest rolls.
    pub count_paths: bool,
    /// Whether to find the least cost to every square.
    pub heat: bool,
    /// Whether the reply should hold the problem too, as a clean line.
    pub echo: bool,
    /// Seconds after which to give up.
    pub time: Option<f64>,
}

impl SolveRequest {
    /// This problem on the chessboard.
    pub fn new(problem: impl Into<String>) -> Self {
        Self { problem: problem.into(), ..Self::default() }
    }
}

/// The cheapest path, or why there is none.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "RollSolveReply"))]
#[non_exhaustive]
pub struct SolveReply {
    /// `solved`; `impossible` if walls part the two squares; or `gave_up`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The least cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<u64>,
    /// The fewest rolls at that cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rolls: Option<u64>,
    /// The squares, from the start to the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Vec<Square>>,
    /// With `count_paths`, the number of paths of that cost and that many rolls, in decimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<String>,
    /// With `heat`, the least cost from the start to each square, in rows from the top. A wall has
    /// none, nor has a square that is walled off or past the limit of cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heat: Option<Vec<Vec<Option<u64>>>>,
    /// With `echo`, the problem as a clean line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    #[serde(skip)]
    pub(super) floor: Floor,
    #[serde(skip)]
    pub(super) posed: Problem,
}

impl SolveReply {
    /// Writes the judge's line, such as `5 e2 d2 d1 e1 e2 e3`, or nothing if there is no path.
    pub fn write_line(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let (Some(cost), Some(path)) = (self.cost, &self.path) else { return Ok(()) };
        let mut line = Vec::with_capacity(20 + 3 * path.len());
        io::Write::write_fmt(&mut line, format_args!("{cost}"))?;
        for square in path {
            line.push(b' ');
            square.push_name(&mut line);
        }
        line.push(b'\n');
        out.write_all(&line)
    }
}

/// Finds the cheapest path, and of those one with the fewest rolls.
///
/// ```
/// use gambol::roll::{self, SolveRequest};
///
/// let mut request = SolveRequest::new("e2 e3 0 8 1 2 1 1");
/// request.count_paths = true;
/// let reply = roll::solve(&request, &gambol::Control::new())?;
/// assert_eq!((reply.cost, reply.rolls, reply.count.as_deref()), (Some(5), Some(5), Some("5")));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn solve(request: &SolveRequest, control: &Control) -> Result<SolveReply, Error> {
    let _speaking = control.speak();
    Solver::new(request)?.solve(&request.problem, control)
}

/// [`solve`] for many problems on one board, whose map is read once.
///
/// ```
/// use gambol::roll::{SolveRequest, Solver};
///
/// let mut request = SolveRequest::default();
/// request.map = Some("...\n.#.\n".into());
/// let (solver, control) = (Solver::new(&request)?, gambol::Control::new());
/// assert_eq!(solver.solve("a1 c1 1 1 1 1 1 1", &control)?.rolls, Some(4));
/// assert_eq!(solver.solve("a2 c2 1 1 1 1 1 1", &control)?.rolls, Some(2));
/// # Ok::<(), gambol::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    finder: Pathfinder,
    pay: Pay,
    count_paths: bool,
    heat: bool,
    echo: bool,
    time: Option<f64>,
}

impl Solver {
    /// Reads all of the request but its `problem`.
    pub fn new(request: &SolveRequest) -> Result<Self, Error> {
        let &SolveRequest { pay, count_paths, heat, echo, time, .. } = request;
        let floor = floor(request.board.as_deref(), request.map.as_deref())?;
        if count_paths {
            limit(floor.size(), MAX_SURVEYED, say!("roll-counted-board"), "count_paths")?;
        } else if heat {
            limit(floor.size(), MAX_SURVEYED, say!("roll-heat-map"), "heat")?;
        }
        // A bad time is one fault of the request, not one in each of its problems.
        Control::new().with_time(time)?;
        Ok(Self { finder: Pathfinder::new(floor), pay, count_paths, heat, echo, time })
    }

    /// Solves one problem, within the request's `time`.
    pub fn solve(&self, problem: &str, control: &Control) -> Result<SolveReply, Error> {
        let _speaking = control.speak();
        let floor = self.finder.floor();
        let problem = Problem::parse(problem, floor, self.pay).map_err(|e| e.field("problem"))?;
        // Threads that all clone one control contend for it, which a chessboard problem would feel.
        let timed = self.time.map(|_| control.with_time(self.time)).transpose()?;
        let control = timed.as_ref().unwrap_or(control);
        let mut reply = SolveReply {
            verdict: Verdict::SOLVED,
            cost: None,
            rolls: None,
            path: None,
            count: None,
            heat: None,
            problem: self.echo.then(|| problem.to_string()),
            floor: floor.clone(),
            posed: problem,
        };
        match self.finder.cheapest(&problem, control) {
            Ok(route) => {
                (reply.cost, reply.rolls) = (Some(route.cost), Some(route.rolls()));
                reply.path = Some(route.path);
            }
            Err(Failure::No(NoPath::WalledOff)) => {
                let reason = say!("roll-walled-off", start = problem.start, end = problem.end);
                let reading = floor.map().and_then(Map::reading);
                reply.verdict = Verdict::impossible("walled_off", reason).given(reading);
            }
            Err(Failure::Stopped) => {
                reply.verdict = control.gave_up(say!("roll-before-path"));
                return Ok(reply);
            }
            Err(failure) => return Err(refusal(failure, "problem")),
        }
        match self.survey(&mut reply, control) {
            Err(Failure::Stopped) => {
                reply.verdict = control.gave_up(say!("roll-before-survey"));
            }
            surveyed => surveyed.map_err(|failure| refusal(failure, "problem"))?,
        }
        Ok(reply)
    }

    fn survey(&self, reply: &mut SolveReply, control: &Control) -> Result<(), Failure<NoPath>> {
        if self.count_paths {
            reply.count = Some(self.finder.count(&reply.posed, control)?.to_string());
        }
        if self.heat {
            reply.heat = Some(self.finder.heat(&reply.posed, control)?);
        }
        Ok(())
    }
}
