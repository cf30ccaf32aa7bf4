//! The method of V. Dubrovsky's article in Kvant, 1982, no. 7.
//!
//! The column, the edges' orientation and the operations A1 and A2 are the article's. The later
//! stages and the rest of the table are gambol's.

mod column;
mod corners;
mod distances;
mod replies;
mod search;
mod steps;
mod table;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use replies::{MethodReply, MethodRequest, Operation, Stage, StageSummary, Step};

use super::cycles;
use super::moves::{Notation, spell};
use super::names::names;
use super::pieces::Pieces;
use super::stickers::Stickers;
use super::turn::Turn;
use crate::{Control, Error, Verdict};
use steps::{Book, STAGES};
use table::Entry;

static BOOK: LazyLock<Book> = LazyLock::new(|| Book::new(&table::built_in()));

/// Solves a solvable cube. `stickers` is what the person sees, to be shown after each stage.
pub(crate) fn solve(
    cube: &Pieces,
    stickers: &Stickers,
    notation: Notation,
) -> Result<(Vec<Turn>, Vec<Stage>), Error> {
    let (mut cube, mut solution, mut stages) = (*cube, Vec::new(), Vec::new());
    for (name, _, aims) in STAGES {
        let aims = if aims == column::FROM_BELOW { column::aims(&cube) } else { aims };
        let (first, mut steps) = (solution.len(), Vec::new());
        for &aim in aims {
            let pieces = aim.pieces(&cube);
            if pieces.is_empty() {
                continue;
            }
            let (turns, recipe) = BOOK.solve(aim, &cube).ok_or_else(|| incomplete(name))?;
            steps.push(Step {
                moves: spell(&turns, notation),
                pieces: names(&pieces),
                operation: recipe.map(|recipe| recipe.operation.into()),
                setup: recipe.map(|recipe| spell(&recipe.setup, notation)),
                variant: recipe.map(|recipe| spell(&recipe.variant, notation)),
            });
            cube = cube.after(&turns);
            solution.extend(turns);
        }
        stages.push(Stage {
            name,
            moves: spell(&solution[first..], notation),
            length: (solution.len() - first) as u32,
            steps,
            facelets: stickers.after(&solution).to_string(),
        });
    }
    Ok((solution, stages))
}

fn incomplete(stage: &str) -> Error {
    Error::bug(format_args!("the stage {stage} lacks a case"))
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
    let control = &control.with_time(request.time)?;
    if !request.regenerate {
        return describe(&BOOK, &table::built_in(), request.notation);
    }
    match table::regenerate(&table::EFFECTS, request.memory.as_deref(), control)? {
        Some(table) => describe(&Book::new(&table), &table, request.notation),
        None => Ok(MethodReply {
            verdict: control.gave_up("before every operation was found"),
            bound: None,
            stages: Vec::new(),
            operations: Vec::new(),
        }),
    }
}

fn describe(book: &Book, table: &[Entry], notation: Notation) -> Result<MethodReply, Error> {
    let mut stages = Vec::new();
    for (name, goal, aims) in STAGES {
        let (mut cases, mut worsts, mut mean) = (0, Vec::new(), 0.0);
        for &aim in aims {
            let lengths: Vec<usize> = book.lengths(aim).into_iter().map(usize::from).collect();
            if lengths.len() != aim.cases() {
                return Err(incomplete(name));
            }
            cases += lengths.len() as u32;
            mean += lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
            worsts.extend(lengths.into_iter().max());
        }
        let worst = match worsts[..] {
            [block, cap] if aims == column::FROM_BELOW => column::worst(block, cap),
            _ => worsts.iter().sum(),
        };
        let (worst, mean) = (worst as u32, (mean * 10.0).round() / 10.0);
        stages.push(StageSummary { name, goal, cases, worst, mean });
    }
    let operation = |entry: &Entry| Operation {
        name: entry.name.into(),
        moves: spell(&entry.turns, notation),
        russian: spell(&entry.turns, Notation::Russian),
        cycles: cycles::numbered(&Pieces::SOLVED.after(&entry.turns)),
        length: entry.turns.len() as u32,
    };
    Ok(MethodReply {
        verdict: Verdict::OK,
        bound: Some(stages.iter().map(|stage| stage.worst).sum()),
        stages,
        operations: table.iter().map(operation).collect(),
    })
}
