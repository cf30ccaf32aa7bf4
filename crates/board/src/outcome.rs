//! How a solver ends without an answer.

use gambol_base::{Error, Stopped};

/// Why a solver has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure<Why> {
    /// There is none, for a reason of the solver's own kind.
    No(Why),
    /// The work was cancelled or ran out of time.
    Stopped,
    /// The solver takes this many squares at most.
    TooLarge(u64),
    /// The text cannot be read, memory is short, or an answer failed its replay.
    Error(Error),
}

impl<Why> Failure<Why> {
    /// Why there is no answer, or else the same failure for a solver with reasons of another kind.
    pub fn unless_no<Other>(self) -> Result<Why, Failure<Other>> {
        match self {
            Self::No(why) => Ok(why),
            Self::Stopped => Err(Failure::Stopped),
            Self::TooLarge(most) => Err(Failure::TooLarge(most)),
            Self::Error(error) => Err(Failure::Error(error)),
        }
    }
}

impl<Why> From<Stopped> for Failure<Why> {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl<Why> From<Error> for Failure<Why> {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(crate) fn limit<Why>(area: u64, most: u64) -> Result<(), Failure<Why>> {
    if area <= most { Ok(()) } else { Err(Failure::TooLarge(most)) }
}

pub(crate) fn unless<Why>(objection: Option<Why>) -> Result<(), Failure<Why>> {
    objection.map_or(Ok(()), |why| Err(Failure::No(why)))
}
