//! Clues that only one tour fits, none of which is needless.

use gambol_base::random::{self, Random};
use gambol_base::{Control, Error, say};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::bits::{self, Bits};
use super::task::{Graph, Task};
use crate::knight::board::Board;
use crate::knight::problem::Problem;
use crate::knight::proof::{Clue, Proof};
use crate::knight::solve::solve;
use crate::knight::tour::Tour;
use crate::outcome::limit;
use crate::{Failure, Square};

/// The most cells of a puzzle's board.
const MAX_AREA: u64 = 100;
const _: () = assert!(MAX_AREA <= bits::MAX_NODES as u64);
/// The choices that the searches of one attempt may make, on a board of up to 64 squares.
const EFFORT: u64 = 40_000;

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
/// A few tours take a hundred times the usual effort. Those are left for another, with a little
/// more allowed each time, so that no seed is slow.
pub fn puzzle(board: &Board, seed: u64, control: &Control) -> Result<Puzzle, Failure<Proof>> {
    limit(board.size.area(), MAX_AREA)?;
    let (graph, random) = (Graph::new(board), &mut random::seeded(Some(seed)));
    let mut effort = EFFORT << (board.count().saturating_sub(64) / 7);
    loop {
        let tour = some_tour(board, random, control)?;
        if let Some(clues) = clues(&graph, &tour, effort, random, control)? {
            return Ok(Puzzle { clues, tour });
        }
        effort += effort / 16;
    }
}

/// Every step of the tour is a clue at first. Each in turn is then left out, unless another tour
/// fits the rest. A clue that is needed stays so as others go, so one pass is enough.
fn clues(
    graph: &Graph,
    tour: &Tour,
    mut effort: u64,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Vec<Clue>>, Failure<Proof>> {
    let guide = graph.nodes(tour);
    let mut clues: Vec<Clue> =
        tour.squares().zip(1..).map(|(square, step)| Clue { step, square }).collect();
    let mut untried = clues.clone();
    untried.shuffle(random);
    while !untried.is_empty() {
        control.progress(say!("knight-choosing-clues"), None);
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
        let (mut task, mut rivals) = (Task::new(graph, &others, false), Vec::new());
        task.forbid(clue);
        let mut bits = Bits::new(&task, &guide, control);
        let is_decided = bits.run(&mut rivals, 1, effort);
        control.check()?;
        if !is_decided {
            return Ok(None);
        }
        effort = bits.effort;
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
    Ok(Some(clues))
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
