//! What every solver is told, and what it answers.

use gambol_base::{Control, Error, memory, say};
use serde::Deserialize;

use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::metric::Metric;
use crate::model::orientation::Orientation;
use crate::model::place::Place;
use crate::model::stickers::Stickers;
use crate::model::turn::Turn;

/// How far a search may go. Its time and threads are those of its `Control`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The greatest length allowed.
    pub max_length: Option<u8>,
    /// Whether every shortest solution is wanted, and not just one.
    pub all: bool,
    /// The most bytes for tables.
    pub memory: Option<u64>,
    /// A solution that is known already, such as the scramble undone. A search of face turns
    /// answers with it where it finds nothing as short. One that solves nothing is passed over.
    pub known: Option<Alg>,
    /// Where the optimal solver searches.
    pub device: Device,
    /// Called before a wait that the user should be told of.
    pub on_tables: Option<fn(TableNews, &Control)>,
}

/// Where the long depths of a search for a shortest solution run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeDevice"))]
#[non_exhaustive]
pub enum Device {
    /// On the processor's cores.
    #[default]
    Cpu,
    /// On a graphics card. It needs the cargo feature `gpu`.
    Gpu,
}

/// What a solver is about to do with its tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableNews {
    /// It builds a large one, which later searches will only load.
    Building {
        /// The table's size.
        bytes: u64,
        /// About how long that takes.
        seconds: u32,
    },
    /// It has no time to build the large one, and searches with a slower one.
    Smaller,
}

/// How a search ended. Every algorithm in it has been replayed on plain stickers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It found what was asked.
    Solved {
        /// One solution or, if all were asked for, every shortest one.
        algs: Vec<Alg>,
        /// It is proven that none is shorter than this. Solutions of this length are optimal.
        lower_bound: u32,
    },
    /// It is proven that the greatest length allowed is too short.
    TooFar {
        /// No solution is shorter than this.
        lower_bound: u32,
    },
    /// It is proven that no solution of any length exists.
    Unreachable(Unreachable),
    /// It was cancelled, or ran out of time.
    Stopped {
        /// The best that is known, if anything. It may be longer than was allowed.
        algs: Vec<Alg>,
        /// It is proven that none is shorter than this.
        lower_bound: u32,
    },
}

/// Why no solution of any length exists.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unreachable {
    /// A corner is twisted, an edge is flipped or two pieces are swapped, which no move mends.
    Unsolvable,
    /// These pieces would have to change, and none of the moves touches them.
    Untouched(Vec<Place>),
    /// The moves do not generate it.
    OutsideGroup {
        /// How many positions they reach with the centres at home, as the goal tells them apart.
        /// It is `None` where the centres were to end elsewhere, or anywhere.
        positions: Option<u128>,
    },
}

impl Outcome {
    /// The solutions, or after a stop the best that are known.
    pub fn algs(&self) -> &[Alg] {
        match self {
            Self::Solved { algs, .. } | Self::Stopped { algs, .. } => algs,
            Self::TooFar { .. } | Self::Unreachable(_) => &[],
        }
    }

    /// It is proven that no solution is shorter than this, unless there is none at all.
    pub fn lower_bound(&self) -> Option<u32> {
        match *self {
            Self::Solved { lower_bound, .. }
            | Self::TooFar { lower_bound }
            | Self::Stopped { lower_bound, .. } => Some(lower_bound),
            Self::Unreachable(_) => None,
        }
    }

    /// The first solution, if the search found what was asked.
    pub fn solution(&self) -> Option<&Alg> {
        self.algs().first().filter(|_| matches!(self, Self::Solved { .. }))
    }
}

impl Options {
    pub(crate) fn tell(&self, news: TableNews, control: &Control) {
        self.on_tables.inspect(|tell| tell(news, control));
    }

    /// The solution that is known, in face turns for the cube as it is held.
    pub(crate) fn known_turns(&self, cube: &Cube) -> Option<Vec<Turn>> {
        let known = self.known.as_ref().filter(|&known| cube.apply(known).is_solved())?;
        Some(Alg::merged(known.turns()).turns())
    }
}

/// What a search of face turns has found and proved so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Findings {
    /// The best solutions known, all of one length.
    pub solutions: Vec<Vec<Turn>>,
    /// It is proven that no solution is shorter than this.
    pub lower_bound: u8,
    /// The search ended on its deadline or was cancelled.
    pub stopped: bool,
}

impl Findings {
    pub(crate) fn length(&self, metric: Metric) -> u32 {
        self.solutions.first().map_or(u32::MAX, |turns| metric.length(turns))
    }

    /// The outcome of a search within `max_length`, which `is_done` if it has all that was asked.
    pub(crate) fn outcome(
        self,
        cube: &Cube,
        max_length: u8,
        is_done: bool,
    ) -> Result<Outcome, Error> {
        let lower_bound = self.lower_bound.into();
        if self.lower_bound > max_length {
            return Ok(Outcome::TooFar { lower_bound });
        }
        let algs: Vec<Alg> = self.solutions.into_iter().map(Alg::from_iter).collect();
        algs.iter().try_for_each(|alg| replay(cube, alg))?;
        Ok(if is_done {
            Outcome::Solved { algs, lower_bound }
        } else {
            Outcome::Stopped { algs, lower_bound }
        })
    }
}

/// Checks a solution in face turns on the stickers, which share no tables with the solvers.
pub(crate) fn replay(cube: &Cube, alg: &Alg) -> Result<(), Error> {
    if Stickers::new(&cube.cubies(), Orientation::HOME).after(alg) == Stickers::SOLVED {
        return Ok(());
    }
    Err(Error::bug(format_args!("{alg} does not solve the cube")))
}

/// The error where `memory` is less than the `least` that a method's tables take.
pub(crate) fn too_little_memory(method: &str, least: u64, memory: u64) -> Error {
    let (least, memory) = (memory::display(least), memory::display(memory));
    Error::invalid("not_enough_memory", say!("cube-too-little-memory", method, least, memory))
        .help(say!("cube-too-little-memory-help"))
        .field("memory")
}
