//! The method of V. Dubrovsky's article in Kvant, 1982, no. 7.

mod replies;

pub use replies::{MethodReply, MethodRequest, Operation, Stage, StageSummary, Step};

use super::moves::Notation;
use super::pieces::Pieces;
use super::stickers::Stickers;
use super::turn::Turn;
use crate::{Control, Error};

pub(crate) fn solve(
    _: &Pieces,
    _: &Stickers,
    _: Notation,
) -> Result<(Vec<Turn>, Vec<Stage>), Error> {
    Err(Error::system("no_solver", "This solver is not wired in yet."))
}

/// Describes the Kvant method.
pub fn method(_: &MethodRequest, _: &Control) -> Result<MethodReply, Error> {
    Err(Error::system("no_solver", "This solver is not wired in yet."))
}
