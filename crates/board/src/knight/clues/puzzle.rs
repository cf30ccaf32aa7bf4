//! Clues that only one tour fits, none of which is needless.

use gambol_base::random::{self, Random};
use gambol_base::{Control, Error, say};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::task::{Graph, Task};
use crate::knight::board::Board;
use crate::knight::problem::Problem;
use crate::knight::proof::{Clue, Proof};
use crate::knight::solve::solve;
use crate::knight::tour::Tour;
use crate::outcome::limit;
use crate::{Failure, Square};

/// The most cells of a puzzle's board.
const MAX_AREA: u64 = 400;

/// Some steps of a tour, which no other tour has, and each of which is needed for that.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// In the order of their steps.
    pub clues: Vec<Clue>,
    /// The answer.
    pub tour: Tour,
}

/// Makes a puzzle. The same seed gives the same one.
///
/// Every step of a tour is a clue at first. Each in turn is then left out, unless another tour fits
/// the rest. A clue that is needed stays so as others go, so one pass is enough.
pub fn puzzle(board: &Board, seed: u64, control: &Control) -> Result<Puzzle, Failure<Proof>> {
    limit(board.size.area(), MAX_AREA)?;
    let (graph, random) = (Graph::new(board), &mut random::seeded(Some(seed)));
    let tour = some_tour(board, random, control)?;
    let mut clues: Vec<Clue> =
        tour.squares().zip(1..).map(|(square, step)| Clue { step, square }).collect();
    let (mut untried, steps) = (clues.clone(), clues.len() as u32);
    untried.shuffle(random);
    while !untried.is_empty() {
        let done = 1.0 - untried.len() as f64 / f64::from(steps);
        control.progress(say!("knight-choosing-clues"), Some(done));
        // Short gaps keep the proofs short, for people too. An end that is not given is the hardest.
        let gap = |&at: &usize| {
            let place = clues.partition_point(|clue| *clue < untried[at]);
            let around = place.checked_sub(1).zip(clues.get(place + 1));
            around.map_or(u32::MAX - untried[at].step, |(before, after)| {
                after.step - clues[before].step
            })
        };
        let next = (0..untried.len()).min_by_key(gap).unwrap_or(0);
        let clue = untried.remove(next);
        let others: Vec<Clue> = clues.iter().copied().filter(|&other| other != clue).collect();
        let (mut task, mut rivals) = (Task::new(&graph, &others, false), Vec::new());
        task.forbid(clue);
        task.search(&mut rivals, 1, 0, u32::MAX, control)?;
        let Some(rival) = rivals.first() else {
            clues = others;
            continue;
        };
        let has = |rival: &Tour, it: &Clue| rival.square_at(it.step.into()) == Some(it.square);
        let is_rival = |rival: Tour| {
            rival.is_complete() && clues.iter().all(|it| has(&rival, it) == (*it != clue))
        };
        if !graph.tour(rival).is_some_and(is_rival) {
            return Err(Error::bug("the tour that shows a clue to be needed does not").into());
        }
    }
    Ok(Puzzle { clues, tour })
}

/// A tour from a random start.
fn some_tour(
    board: &Board,
    random: &mut Random,
    control: &Control,
) -> Result<Tour, Failure<Proof>> {
    let any = Problem::any(board.clone(), false);
    let fallback = solve(&any, Some(random.random()), control)?;
    let mut starts: Vec<Square> = fallback.squares().collect();
    starts.shuffle(random);
    for start in starts {
        match solve(&Problem { path: vec![start], ..any.clone() }, Some(random.random()), control) {
            Err(Failure::No(_)) => {}
            found => return found,
        }
    }
    Ok(fallback)
}
