//! `roll maze new`: a maze with one shortest solution.

use gambol_base::{Control, Error, Verdict, grouped, say};
use gambol_board::Failure;
use gambol_board::roll::maze::{self, Layout, Solution};
use serde::{Deserialize, Serialize};

use super::sheet;
use super::solve::Maze;
use crate::board::Size;
use crate::roll::shared::seed;

/// What kind of maze to make.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "MazeNewRequest"))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NewRequest {
    /// Columns and rows, such as `6x5`.
    pub board: String,
    /// The same seed gives the same maze.
    pub seed: Option<u64>,
    /// The fewest rolls that the solution may have. Without it, about the maze's perimeter.
    pub min_rolls: Option<u64>,
    /// Seconds to search, in place of a fixed amount of work.
    pub time: Option<f64>,
}

impl NewRequest {
    /// A maze of this size.
    pub fn new(board: impl Into<String>) -> Self {
        Self { board: board.into(), ..Self::default() }
    }
}

/// A maze and its one shortest solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "MazeNewReply"))]
#[non_exhaustive]
pub struct NewReply {
    /// `ok`, or `gave_up` if this, the best maze found, has too few rolls.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The maze's name.
    pub name: String,
    /// The seed that makes this maze again.
    pub seed: u64,
    /// The rolls of the solution.
    pub rolls: u64,
    /// The `[row, column]` of each square of the solution, from home to home.
    pub path: Vec<[u32; 2]>,
    /// The maze as data.
    pub maze: Maze,
    /// The maze file.
    pub text: String,
    #[serde(skip)]
    layout: Layout,
}

impl NewReply {
    /// The maze as a sheet to print. It is an error if the maze is too large to draw.
    pub fn svg(&self) -> Result<String, Error> {
        sheet::puzzle(&self.layout)
    }

    /// The sheet of its solution.
    pub fn solution_svg(&self) -> Result<String, Error> {
        sheet::solution(&self.layout, &self.path)
    }
}

/// Makes a maze whose shortest solution is unique.
///
/// ```
/// use gambol::roll::maze::{self, NewRequest, SolveRequest};
///
/// let (mut request, control) = (NewRequest::new("5x5"), gambol::Control::new());
/// (request.seed, request.min_rolls) = (Some(1), Some(30));
/// let made = maze::new(&request, &control)?;
/// let solved = maze::solve(&SolveRequest::new(made.text), &control)?;
/// assert!(solved.rolls >= Some(30) && solved.unique == Some(true));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn new(request: &NewRequest, control: &Control) -> Result<NewReply, Error> {
    let _speaking = control.speak();
    let control = control.with_time(request.time)?;
    let size: Size = request.board.parse().map_err(|error: Error| error.field("board"))?;
    let (wanted, seed) =
        (request.min_rolls.unwrap_or_else(|| usual_rolls(size)), seed(request.seed));
    let (layout, Solution { path, .. }) =
        maze::new(size, wanted, seed, &control).map_err(refusal)?;
    let rolls = path.len() as u64 - 1;
    let verdict = if rolls >= wanted {
        Verdict::OK
    } else if control.stopped() {
        control.gave_up(say!("maze-before-made", rolls = wanted, best = rolls))
    } else {
        let reason = say!("maze-none-so-long", rolls = wanted, best = rolls);
        Verdict::gave_up("too_few_rolls", reason)
    };
    let (name, maze, text) = (layout.name().into(), Maze::of(&layout), layout.to_string());
    Ok(NewReply { verdict, name, seed, rolls, path, maze, text, layout })
}

fn refusal(failure: Failure<maze::NoRoom>) -> Error {
    let error = match failure {
        Failure::Error(error) => return error,
        Failure::TooLarge(most) => {
            let reason = say!("maze-new-too-large", most = grouped(most));
            Error::invalid("board_too_large", reason).help(say!("roll-smaller-board"))
        }
        // A stop still gives a maze.
        _ => Error::invalid("board_too_small", say!("maze-one-square"))
            .help(say!("maze-one-square-help")),
    };
    error.field("board")
}

/// A length that is soon reached on any board.
fn usual_rolls(size: Size) -> u64 {
    let perimeter = 2 * u64::from(size.width + size.height);
    match size.width.min(size.height) {
        1 => 2,
        2 => size.area().min(12),
        _ => perimeter.min(size.area() * 2 / 3).min(size.area() / 3 + 24),
    }
}
