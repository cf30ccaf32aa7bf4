//! The ways to a goal, and the deepening from length to length.
//!
//! A finder's tables lead to one position, with the centres at home. But a cube is solved however
//! it is held. So each orientation that the moves can end in is an *approach* of its own: the same
//! problem, restated so that it ends at home.

use std::sync::Arc;

use gambol_base::{Control, Error};

use super::search::Round;
use super::shared::Finder;
use crate::group::permutation::Permutation;
use crate::group::{Mask, MoveSet};
use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::cubies::Cubies;
use crate::model::moves::Move;
use crate::model::orientation::Orientation;
use crate::outcome::Outcome;

/// Where the centres of a cube lie, and where they must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Centres {
    /// They lie at home, and may end anywhere.
    Anywhere,
    /// They lie so, and must end at home.
    HomeFrom(Orientation),
}

struct Approach {
    finder: Arc<Finder>,
    start: Permutation,
    /// What each of the finder's moves is called on the cube as it is held.
    moves: Vec<Move>,
    /// A guess at the look-ups of its next round.
    expected: u64,
}

pub(super) struct Approaches {
    /// That of the mask as it was given.
    pub(super) finder: Arc<Finder>,
    /// Those that some word solves. One that leaves the centres at home comes first.
    approaches: Vec<Approach>,
}

/// The moves as they are called after a rotation, if they are the same moves.
fn renamed(set: &MoveSet, rotation: &Permutation) -> Option<Vec<Move>> {
    let called = |&step: &Move| {
        let image = Permutation::of_move(step).conjugate(rotation);
        set.moves().iter().copied().find(|&own| Permutation::of_move(own) == image)
    };
    set.moves().iter().map(called).collect()
}

impl Approaches {
    /// `cube` is relative to its centres.
    pub(super) fn new(
        cube: &Cubies,
        centres: Centres,
        set: &MoveSet,
        mask: Mask,
        memory: u64,
        control: &Control,
    ) -> Self {
        let (cube, own) =
            (Permutation::of_cube(&Cube::new(cube, Orientation::HOME)), || set.moves().to_vec());
        let restated = |end: Orientation| {
            let rotation = Permutation::of_cube(&Cube::of_rotation(end));
            // Turning the cube beforehand keeps the mask, and so shares its tables. Where that
            // would change the moves, the stickers are called after the places where they will end.
            match renamed(set, &rotation) {
                Some(moves) => (mask, cube.then(&rotation.inverse()), moves),
                None => (mask.carried_by(&rotation), rotation.inverse().then(&cube), own()),
            }
        };
        let problems: Vec<_> = match centres {
            Centres::Anywhere => {
                set.orientations().into_iter().map(|(end, _)| restated(end)).collect()
            }
            Centres::HomeFrom(start) => {
                vec![(mask, cube.then(&Permutation::of_cube(&Cube::of_rotation(start))), own())]
            }
        };
        let is_first = |&(at, (own, ..)): &(usize, &(Mask, _, _))| {
            problems[..at].iter().all(|(other, ..)| other != own)
        };
        let shares = problems.iter().enumerate().filter(is_first).count();
        let finder = |mask| Finder::shared(set, mask, memory, shares, control);
        let approaches = problems.into_iter().map(|(mask, start, moves)| Approach {
            finder: finder(mask),
            start,
            moves,
            expected: 0,
        });
        Self {
            approaches: approaches.filter(|it| it.finder.chain.solves(&it.start)).collect(),
            finder: finder(mask),
        }
    }

    pub(super) fn is_reached(&self) -> bool {
        !self.approaches.is_empty()
    }

    /// Tries each length up to `longest`, by every approach.
    pub(super) fn deepen(
        &mut self,
        longest: u8,
        all: bool,
        control: &Control,
    ) -> Result<Outcome, Error> {
        for length in 0..=longest {
            let (mut algs, lower_bound) = (Vec::<Alg>::new(), length.into());
            for at in 0..self.approaches.len() {
                let Approach { finder, start, moves, expected } = &self.approaches[at];
                let (puzzle, (sequences, ladder)) = (&finder.puzzle, finder.search());
                let sharing =
                    self.approaches[at..].iter().filter(|it| Arc::ptr_eq(&it.finder, finder));
                let ahead = sharing.map(|it| it.expected).fold(0, u64::saturating_add);
                let tables =
                    if control.stopped() { None } else { ladder.tables(puzzle, ahead, control)? };
                let Some(tables) = tables else {
                    return Ok(Outcome::Stopped { algs, lower_bound });
                };
                let harvest =
                    Round { puzzle, sequences, tables: &tables, start, length, all, control }
                        .run(*expected);
                ladder.spend(harvest.look_ups);
                let spelled =
                    |word: &Vec<u8>| word.iter().map(|&step| moves[usize::from(step)]).collect();
                algs.extend(harvest.words.iter().map(spelled));
                if !all && !algs.is_empty() {
                    break;
                }
                if harvest.stopped {
                    return Ok(Outcome::Stopped { algs, lower_bound });
                }
                // About two in three of the cheapest moves may follow any word.
                let cheap: u64 = puzzle.costs.iter().map(|&cost| u64::from(cost == 1)).sum();
                self.approaches[at].expected =
                    harvest.look_ups.saturating_mul((2 * cheap / 3).max(2));
            }
            if !algs.is_empty() {
                return Ok(Outcome::Solved { algs, lower_bound });
            }
        }
        Ok(Outcome::TooFar { lower_bound: u32::from(longest) + 1 })
    }
}
