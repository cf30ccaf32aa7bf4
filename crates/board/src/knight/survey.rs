//! Warnsdorff's rule from every start of a board.

use gambol_base::{Control, say, schedule};

use super::board::Board;
use super::problem::Problem;
use super::proof::Proof;
use super::rule::{Rule, Ties};
use super::solve::{objection, solve};
use crate::outcome::limit;
use crate::{Failure, Square};

/// How the rule fares on a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    /// The number of squares from which a tour starts.
    pub starts: u64,
    /// Those of them from which the rule gets stuck, rank after rank from a1.
    pub stuck: Vec<Square>,
}

impl Survey {
    /// The most cells of a board. The work grows with their square.
    pub const MAX_AREA: u64 = 250_000;
}

/// Follows the rule from each square, just as [`warnsdorff`](super::warnsdorff()) would.
pub fn survey(
    board: &Board,
    ties: Ties,
    seed: Option<u64>,
    control: &Control,
) -> Result<Survey, Failure<Proof>> {
    limit(board.size.area(), Survey::MAX_AREA)?;
    let starts: Vec<Square> = board.size.squares().filter(|&at| board.has(at)).collect();
    let fresh = Rule::new(board, ties);
    // Whether the rule gets stuck, if there is a tour.
    let outcome = |start: Square| {
        control.check()?;
        let problem = Problem { path: vec![start], ..Problem::any(board.clone(), false) };
        if objection(&problem).is_some() {
            return Ok(None);
        }
        let mut rule = fresh.clone();
        rule.visit(start);
        let leaps = rule.follow(usize::MAX, &mut fresh.chance(seed, start), drop);
        let is_stuck = leaps + 1 < starts.len();
        // On a rectangle, every start without an objection has a tour.
        match (is_stuck && !board.holes.is_empty()).then(|| solve(&problem, None, control)) {
            Some(Err(Failure::No(_))) => Ok(None),
            Some(Err(failure)) => Err(failure),
            _ => Ok(Some(is_stuck)),
        }
    };
    let parts = schedule::in_order(starts.len(), control, |queue| {
        let mut part = Survey::default();
        while let Some(task) = queue.take(1) {
            queue.report(say!("knight-surveying", size = board.size));
            let start = starts[task.start];
            if let Some(is_stuck) = outcome(start).inspect_err(|_| queue.end_at(0))? {
                part.starts += 1;
                part.stuck.extend(is_stuck.then_some(start));
            }
        }
        Ok::<_, Failure<Proof>>(part)
    });
    let mut whole = Survey::default();
    for part in parts {
        let part = part?;
        whole.starts += part.starts;
        whole.stuck.extend(part.stuck);
    }
    whole.stuck.sort_unstable_by_key(|&square| board.size.index(square));
    Ok(whole)
}
