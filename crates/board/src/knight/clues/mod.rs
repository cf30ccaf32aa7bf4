//! Tours of which some steps are given: the *clues*.
//!
//! What a person can see comes first ([`conflict`]). Then each step gets the squares that it could
//! reach from the clues on both sides ([`task`]), and methods take turns with ever more effort
//! ([`search`]). Short depth-first searches ([`dive`]) soon find tours where the clues are few. A
//! search over words decides most tasks of small boards ([`bits`]), and a SAT solver the rest
//! ([`sat`]). Effort is counted and never timed.

mod bits;
mod conflict;
mod dive;
mod puzzle;
mod read;
mod rows;
mod sat;
mod search;
mod task;
#[cfg(test)]
mod tests;

use gambol_base::{Control, Error};

use super::problem::Problem;
use super::proof::{Clue, Proof};
use super::solve::solve;
use super::tour::Tour;
use crate::Failure;
use crate::outcome::{limit, unless};
pub use puzzle::{Puzzle, puzzle};
use read::MAX_AREA;
pub use read::Sheet;
use task::{Graph, Task};

/// A tour that fits some clues.
#[derive(Clone, Debug)]
pub struct Completion {
    /// The tour.
    pub tour: Tour,
    /// Whether no other fits them, unless the work was stopped before that was known.
    pub unique: Option<bool>,
}

/// Finds a tour that fits the problem and the clues, which must be steps and squares of its board.
pub fn complete(
    problem: &Problem,
    clues: &[Clue],
    seed: Option<u64>,
    control: &Control,
) -> Result<Completion, Failure<Proof>> {
    let Problem { board, path, end, closed } = problem;
    limit(board.size.area(), MAX_AREA)?;
    let steps = board.count() as u32;
    let given = path.iter().zip(1..).chain(end.iter().zip([steps]));
    let given = given.map(|(&square, step)| Clue { step, square });
    let mut clues: Vec<Clue> = given.chain(clues.iter().copied()).collect();
    clues.sort_unstable();
    clues.dedup();
    let graph = Graph::new(board);
    unless(conflict::at_a_glance(&graph, &clues, *closed))?;
    // Where the beginning and the end alone have no tour, the plain search has the better reason.
    let begun = clues.iter().zip(1..).take_while(|&(clue, step)| clue.step == step);
    let path = begun.map(|(clue, _)| clue.square).collect();
    let end = clues.last().filter(|clue| clue.step == steps).map(|clue| clue.square);
    let plain = solve(&Problem { path, end, ..problem.clone() }, seed, control)?;
    let fits = |tour: &Tour| {
        problem.is_solved_by(tour)
            && clues.iter().all(|clue| tour.square_at(clue.step.into()) == Some(clue.square))
    };
    let mut found = Vec::from_iter(fits(&plain).then(|| graph.nodes(&plain)));
    let task = Task::new(&graph, &clues, *closed);
    let unique = match task.search(&mut found, 2, seed.unwrap_or(0), u32::MAX, control) {
        Err(Failure::Stopped) if !found.is_empty() => None,
        Err(failure) => return Err(failure),
        Ok(_) if found.is_empty() => {
            return Err(Failure::No(conflict::among(&graph, clues, *closed, control)));
        }
        Ok(_) => Some(found.len() == 1),
    };
    let tours = found.iter().map(|nodes| graph.tour(nodes).filter(fits));
    let tour = tours.collect::<Option<Vec<_>>>().and_then(|tours| tours.into_iter().next());
    let tour = tour.ok_or_else(|| Error::bug("the knight's walk does not fit the clues"))?;
    Ok(Completion { tour, unique })
}
