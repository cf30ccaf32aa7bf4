//! The method of V. Dubrovsky's article in Kvant, 1982, no. 7.
//!
//! The column, the edges' orientation and the operations A1 and A2 are the article's. The later
//! stages and the rest of the table are gambol's.

mod book;
mod column;
mod corners;
mod pruning;
mod search;
mod steps;
mod table;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use gambol_base::{Control, Error};

use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::place::Place;
use crate::model::turn::Face;
use crate::outcome::{Options, replay};
use book::Book;
use corners::Job;
use steps::Aim;
pub use table::Operation;

static BOOK: LazyLock<Book> = LazyLock::new(|| Book::new(&table::built_in()));

/// A stage of the method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Solves every piece outside F and R.
    Column,
    /// Leaves no edge flipped.
    OrientEdges,
    /// Solves the edges, by turns of F and R.
    PlaceEdges,
    /// Brings the corners to their places.
    PlaceCorners,
    /// Solves the cube.
    TwistCorners,
}

impl Stage {
    /// The five, in order.
    pub const ALL: [Self; 5] =
        [Self::Column, Self::OrientEdges, Self::PlaceEdges, Self::PlaceCorners, Self::TwistCorners];

    /// The pieces that it puts right, on a cube that needs all of it.
    pub fn pieces(self) -> Vec<Place> {
        let is_free =
            |place: &Place| place.faces().iter().any(|face| matches!(face, Face::F | Face::R));
        let is_own = |place: &Place| match self {
            Self::Column => !is_free(place),
            Self::OrientEdges | Self::PlaceEdges => is_free(place) && !place.is_corner(),
            Self::PlaceCorners | Self::TwistCorners => is_free(place) && place.is_corner(),
        };
        Place::all().filter(is_own).collect()
    }

    fn aims(self) -> &'static [Aim] {
        match self {
            Self::Column => &column::FROM_BELOW,
            Self::OrientEdges => &[Aim::Flips],
            Self::PlaceEdges => &[Aim::Edges],
            Self::PlaceCorners => &[Aim::Corners(Job::Place)],
            Self::TwistCorners => &[Aim::Corners(Job::Twist)],
        }
    }

    fn incomplete(self) -> Error {
        Error::bug(format_args!("the stage {self:?} lacks a case"))
    }
}

/// Moves that a person does with one aim.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The stage that it belongs to.
    pub stage: Stage,
    /// All its moves.
    pub alg: Alg,
    /// The pieces that it is for.
    pub pieces: Vec<Place>,
    /// In the last two stages: the name of an operation, the moves that set it up and are undone
    /// after it, and the operation as it is done here: from another side, mirrored or inverted.
    pub operation: Option<(&'static str, Alg, Alg)>,
}

/// The moves of some steps, one after another.
pub fn joined<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Alg {
    steps.into_iter().fold(Alg::default(), |all, step| all + &step.alg)
}

/// The steps that solve a cube, replayed, or `None` if no moves do. It needs no stored table.
///
/// ```
/// # use gambol_cube::{Cube, kvant};
/// let cube = Cube::random(1982);
/// let steps = kvant::solve(&cube)?.expect("face turns made it");
/// assert!(steps.iter().fold(cube, |cube, step| cube * &step.alg).is_solved());
/// # Ok::<(), gambol_base::Error>(())
/// ```
pub fn solve(cube: &Cube) -> Result<Option<Vec<Step>>, Error> {
    let (mut cubies, mut steps) = (cube.cubies(), Vec::new());
    if !cubies.is_solvable() {
        return Ok(None);
    }
    for stage in Stage::ALL {
        for &aim in if stage == Stage::Column { column::aims(&cubies) } else { stage.aims() } {
            let pieces = aim.pieces(&cubies);
            if pieces.is_empty() {
                continue;
            }
            let (turns, recipe) = BOOK.solve(aim, &cubies).ok_or_else(|| stage.incomplete())?;
            let alg = |turns: &[_]| turns.iter().copied().collect();
            let operation = recipe.map(|it| (it.operation, alg(&it.setup), alg(&it.variant)));
            steps.push(Step { stage, alg: alg(&turns), pieces, operation });
            cubies = cubies.after(&turns);
        }
    }
    replay(cube, &joined(&steps))?;
    Ok(Some(steps))
}

/// The table of operations.
pub fn operations() -> Vec<Operation> {
    table::built_in()
}

/// The same effects with words that are searched for afresh, which takes minutes. It is `None` if
/// `control` stops first.
pub fn regenerate(options: &Options, control: &Control) -> Result<Option<Vec<Operation>>, Error> {
    let _speaking = control.speak();
    table::regenerate(&table::EFFECTS, options, control)
}

/// What was found by solving every case of a stage.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The stage.
    pub stage: Stage,
    /// The cases that were solved, summed over its steps.
    pub cases: u32,
    /// The most face turns that it takes.
    pub worst: u32,
    /// The face turns that it takes on average.
    pub mean: f64,
}

/// Proves the worst case of each stage with a table of operations, by going through every case.
pub fn summaries(operations: &[Operation]) -> Result<Vec<Summary>, Error> {
    let book = Book::new(operations);
    let summary = |stage: Stage| {
        let (mut cases, mut worsts, mut mean) = (0, Vec::new(), 0.0);
        for &aim in stage.aims() {
            let lengths: Vec<usize> = book.lengths(aim).into_iter().map(usize::from).collect();
            if lengths.len() != aim.cases() {
                return Err(stage.incomplete());
            }
            cases += lengths.len() as u32;
            mean += lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
            worsts.extend(lengths.into_iter().max());
        }
        let worst =
            if stage == Stage::Column { column::worst(worsts[0], worsts[1]) } else { worsts[0] };
        Ok(Summary { stage, cases, worst: worst as u32, mean })
    };
    Stage::ALL.into_iter().map(summary).collect()
}
