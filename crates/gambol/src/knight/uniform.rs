//! Tours drawn with equal chance, or the reason why there is none.

use gambol_base::{Control, Error};
use gambol_board::Failure;
use gambol_board::knight::{self, Board, Problem, Proof, TooWide};

use super::count::refusal;

/// A source of a problem's tours. The same seed gives the same ones.
pub(super) struct Draws {
    draws: knight::Draws,
    board: Board,
}

impl Draws {
    pub(super) fn new(
        problem: &Problem,
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Self, Failure<Proof>> {
        let board = problem.board().clone();
        // A count tells only that there is no tour, and this tells why.
        knight::solve(problem, None, control)?;
        match knight::Draws::new(problem, seed, control) {
            Ok(draws) => Ok(Self { draws, board }),
            Err(failure) => Err(explained(failure, &board)),
        }
    }

    pub(super) fn draw(&mut self, control: &Control) -> Result<knight::Tour, Failure<Proof>> {
        let tour = self.draws.draw(control).map_err(|failure| explained(failure, &self.board))?;
        Ok(tour.ok_or_else(|| Error::bug("a board with a tour was counted as having none"))?)
    }
}

fn explained(failure: Failure<TooWide>, board: &Board) -> Failure<Proof> {
    refusal(failure, board).map_or(Failure::Stopped, Failure::Error)
}
