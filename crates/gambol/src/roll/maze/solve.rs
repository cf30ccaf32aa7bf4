//! `roll maze solve`: the shortest round trip, and the shortest way to finish a walk.

use std::io;

use gambol_base::{Control, Error, Status, Verdict, say};
use gambol_board::Failure;
use gambol_board::roll::Side;
use gambol_board::roll::maze::{self, Fault, Layout, Mazes};
use serde::{Deserialize, Serialize};

use super::sheet;

/// The judge's answer has this many squares to a line.
const PER_LINE: usize = 9;

/// A maze as data, for a program that shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Maze {
    /// The rows, from the top. A cell is a number from 1 to 6, 0 for a wall or −1 for a star.
    pub grid: Vec<Vec<i8>>,
    /// The die's row, from 1 at the top.
    pub row: u32,
    /// The die's column, from 1.
    pub column: u32,
    /// The number on the die's top.
    pub top: u32,
    /// The number on the side of the die that faces the last row.
    pub front: u32,
}

impl Maze {
    pub(super) fn of(layout: &Layout) -> Self {
        let (grid, ([row, column], die)) = (layout.grid().map(Vec::from).collect(), layout.start());
        Self { grid, row, column, top: die.on(Side::Top), front: die.on(Side::Front) }
    }
}

/// A maze to be solved.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "MazeSolveRequest"))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SolveRequest {
    /// The text of a maze file.
    pub maze: String,
    /// For a hint: the walk so far, as `[row, column]` from home on. The reply's path begins with
    /// it and then takes the shortest way home.
    pub path: Option<Vec<[u32; 2]>>,
    /// Whether the reply should hold the maze too, as data and as clean text.
    pub echo: bool,
    /// Seconds after which to give up, for each maze.
    pub time: Option<f64>,
}

impl SolveRequest {
    /// The maze file with this text.
    pub fn new(maze: impl Into<String>) -> Self {
        Self { maze: maze.into(), ..Self::default() }
    }
}

/// The shortest round trip, or why there is none.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "MazeSolveReply"))]
#[non_exhaustive]
pub struct SolveReply {
    /// The line of the file on which the maze begins.
    pub line: usize,
    /// `solved`, `impossible` or `gave_up`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The maze's name.
    pub name: String,
    /// The rolls of the whole path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rolls: Option<u64>,
    /// The `[row, column]` of each square, from home to home.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Vec<[u32; 2]>>,
    /// Whether no other way is as short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unique: Option<bool>,
    /// With `echo`, the maze as data.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub maze: Option<Maze>,
    /// With `echo`, a file of this maze alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip)]
    layout: Layout,
}

impl SolveReply {
    /// Writes the name and the answer as the judge has them; after `gave_up`, only the name.
    pub fn write_answer(&self, out: &mut dyn io::Write) -> io::Result<()> {
        writeln!(out, "{}", self.name)?;
        if self.verdict.status == Status::Impossible {
            writeln!(out, "  No Solution Possible")?;
        }
        let path = self.path.as_deref().unwrap_or_default();
        for (at, [row, column]) in path.iter().enumerate() {
            let indent = if at % PER_LINE == 0 { "  " } else { "" };
            let end = match at + 1 {
                count if count == path.len() => "\n",
                count if count % PER_LINE == 0 => ",\n",
                _ => ",",
            };
            write!(out, "{indent}({row},{column}){end}")?;
        }
        Ok(())
    }

    /// The maze as a sheet to print. It is an error if the maze is too large to draw.
    pub fn svg(&self) -> Result<String, Error> {
        sheet::puzzle(&self.layout)
    }

    /// The sheet of its solution.
    pub fn solution_svg(&self) -> Result<String, Error> {
        sheet::solution(&self.layout, self.path.as_deref().unwrap_or_default())
    }
}

/// Solves a file of one maze.
///
/// ```
/// use gambol::roll::maze::{self, SolveRequest};
///
/// let request = SolveRequest::new("TINY\n2 2 1 1 1 2\n1 1\n-1 4\nEND\n");
/// let reply = maze::solve(&request, &gambol::Control::new())?;
/// assert_eq!(reply.path.unwrap(), [[1, 1], [1, 2], [2, 2], [2, 1], [1, 1]]);
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn solve(request: &SolveRequest, control: &Control) -> Result<SolveReply, Error> {
    let _speaking = control.speak();
    let mut mazes = mazes(request);
    let maze = mazes.next().ok_or_else(no_maze)??;
    if let Some((line, _)) = mazes.next().transpose()? {
        let reason = say!("maze-second", line);
        return Err(Error::invalid("several_mazes", reason).field("maze"));
    }
    answer(maze, request, control)
}

/// Solves each maze of a file in turn. A bad maze gives an error, and the rest go on.
///
/// ```
/// use gambol::roll::maze::{self, SolveRequest};
///
/// let request = SolveRequest::new("A\n1 2 1 1 1 2\n-1 -1\nB\n1 2 1 1 1 2\n-1 0\nEND\n");
/// let control = gambol::Control::new();
/// let rolls: Vec<_> = maze::solve_all(&request, &control).flatten().map(|r| r.rolls).collect();
/// assert_eq!(rolls, [Some(2), None]);
/// ```
pub fn solve_all<'a>(
    request: &'a SolveRequest,
    control: &'a Control,
) -> impl Iterator<Item = Result<SolveReply, Error>> + use<'a> {
    let _speaking = control.speak();
    // A file of `END` alone is the judge's way to hold no mazes, but an empty one is a mistake.
    let empty = gambol_base::text::trim(&request.maze).is_empty().then(|| Err(no_maze()));
    let mut mazes = empty.into_iter().chain(mazes(request));
    std::iter::from_fn(move || {
        let _speaking = control.speak();
        Some(mazes.next()?.and_then(|maze| answer(maze, request, control)))
    })
}

pub(super) fn mazes(
    request: &SolveRequest,
) -> impl Iterator<Item = Result<(usize, Layout), Error>> {
    Mazes::new(&request.maze).map(|maze| maze.map_err(|error| error.field("maze")))
}

pub(super) fn no_maze() -> Error {
    Error::invalid("no_maze", say!("maze-none")).field("maze")
}

fn answer(
    (line, layout): (usize, Layout),
    request: &SolveRequest,
    control: &Control,
) -> Result<SolveReply, Error> {
    let control = control.with_time(request.time)?;
    let walk = request.path.as_deref().unwrap_or_default();
    let (verdict, solution) = match maze::solve(&layout, walk, &control) {
        Ok(solution) => (Verdict::SOLVED, Some(solution)),
        Err(Failure::No(fault)) => (verdict(fault, &layout, walk.len() > 1)?, None),
        Err(Failure::Error(error)) => return Err(error),
        Err(_) => (control.gave_up(say!("maze-before-solved")), None),
    };
    let (path, unique) = solution.map(|solution| (solution.path, solution.unique)).unzip();
    Ok(SolveReply {
        line,
        verdict,
        name: layout.name().into(),
        rolls: path.as_ref().map(|path| path.len() as u64 - 1),
        path,
        unique,
        maze: request.echo.then(|| Maze::of(&layout)),
        text: request.echo.then(|| layout.to_string()),
        layout,
    })
}

fn verdict(fault: Fault, layout: &Layout, has_walked: bool) -> Result<Verdict, Error> {
    let name = |[row, column]: [u32; 2]| format!("({row},{column})");
    let fault = match fault {
        Fault::NoWayHome if has_walked => {
            return Ok(Verdict::impossible("dead_end", say!("maze-dead-end")));
        }
        Fault::NoWayHome => {
            return Ok(Verdict::impossible("no_way_home", say!("maze-no-way-home")));
        }
        Fault::WrongStart => say!("maze-wrong-start", home = name(layout.start().0)),
        Fault::Jump(roll, from, to) => {
            say!("maze-jump", roll, from = name(from), to = name(to))
        }
        Fault::Barred(roll, to, top) => {
            say!("maze-barred", roll, to = name(to), top)
        }
    };
    Err(Error::invalid("bad_path", say!("maze-bad-walk", fault)).field("path"))
}
