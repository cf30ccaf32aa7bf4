//! Proofs that there is no tour.

use super::symmetry::Symmetry;
use crate::Square;

/// Why there is no tour. Pairs of ends are the start and then the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The rectangle is this many squares across: 1 or 2.
    TooNarrow(u32),
    /// No leap reaches the centre of 3x3.
    LoneCentre,
    /// The rectangle is 3x5, 3x6 or 4x4.
    TooSmall,
    /// A rectangle with a side of 4 has no closed tour.
    SideOfFour,
    /// 3x8 has no closed tour.
    TooShortToClose,
    /// A closed tour needs 4 squares.
    TooFewToClose,
    /// This end is on an inner line of four: a file if `true`, and else a rank.
    InnerLine(Square, bool),
    /// No tour of 3x7 or 3x8 ends here.
    BarredEnd(Square),
    /// The beginning visits the end too early, at this step.
    EarlyEnd(Square, usize),
    /// The ends of a closed tour are no leap apart.
    EndsApart([Square; 2]),
    /// The colours differ too much in number: for a closed tour if `true`, and else for any.
    Lopsided(bool),
    /// The colours are equal in number, but the ends have the same.
    EndsAlike([Square; 2]),
    /// This end has the rarer colour.
    RareEnd(Square),
    /// No square is left that is a leap from this start.
    NoWayBack(Square),
    /// The knight has no leap from the end of the beginning, and these are not visited.
    Stuck(Square, Vec<Square>),
    /// No leaps lead from the one square to the others.
    CutOff(Square, Vec<Square>),
    /// These have one leap each, so a tour would have to end on them, and it cannot.
    DeadEnds(Vec<Square>, Unfit),
    /// The only leaps of this square are to the two ends.
    BetweenEnds(Square, [Square; 2]),
    /// Two squares of two leaps each both need this end: the start if `true`.
    Rivals([Square; 2], Square, bool),
    /// The leaps that are forced fail at this square, or else at the ends of the tour.
    Forced(Snag, Option<Square>),
    /// Two leaps are forced at this end, which has one.
    TwoAtEnd(Square, End),
    /// The leaps that are forced leave none for this end.
    NoneAtEnd(Square, End),
    /// A complete search has tried everything, or every way between these ends.
    Exhausted(Option<[Square; 2]>),
    /// This turn leaves no closed tour unchanged.
    Asymmetric(Symmetry, Asymmetry),
    /// No tour has all of these clues.
    Clues(Clash, Vec<Clue>),
}

/// A step, from 1, and the square where it must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clue {
    /// The step.
    pub step: u32,
    /// Its square.
    pub square: Square,
}

/// How clues contradict each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Two have the same square.
    OneSquare,
    /// Two have the same step.
    OneStep,
    /// One has the wrong colour, on a board where the first step's is known.
    Colour,
    /// The colours of two do not fit the number of leaps between them.
    Colours,
    /// Two are too far apart.
    TooFar {
        /// The fewest leaps from the one to the other.
        needs: u32,
        /// The leaps between their steps.
        has: u32,
    },
    /// A complete search has ruled them out.
    Together,
}

/// Why a turn leaves no closed tour unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asymmetry {
    /// A quarter turn needs equal sides.
    Oblong,
    /// It takes this square to this hole.
    Unmatched([Square; 2]),
    /// It leaves this square in place, and no other.
    Centre(Square),
    /// It changes colours, and would move the knight on by this even number of leaps.
    Colours(u64),
    /// A complete search has tried everything.
    Exhausted,
}

/// An end of a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The start that was given.
    First,
    /// The end that was given.
    Last,
    /// A square that has to be one or the other.
    Either,
}

/// Why a tour cannot end on some dead ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    /// It is closed, and so has no end.
    Loop,
    /// It must end here.
    EndIs(Square),
    /// Only so many of its ends are free.
    TooMany(usize),
    /// It must end a leap from this start.
    FarFrom(Square),
    /// Its ends have the other colour.
    Colour,
}

/// How the leaps that are forced fail at a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snag {
    /// It needs a third leap.
    Crowded,
    /// It ends what is left of the tour, and needs a second leap.
    CrowdedEnd,
    /// It has fewer than two leaps left.
    Starved,
    /// It is on a loop that misses other squares.
    ShortLoop,
    /// It is one of a set of squares that have too few neighbours between them.
    Outnumbered,
    /// It cannot be reached from the first square.
    Apart,
    /// It is the only link between two parts.
    Bottleneck,
}
