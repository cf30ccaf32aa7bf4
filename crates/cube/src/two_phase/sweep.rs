//! What the rounds ask of the threads that search.

use std::sync::atomic::AtomicBool;

use gambol_base::Control;

use super::openings::Equivalents;
use super::shortlist::Shortlist;
use super::tables::Tables;

/// What to do on finding a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// Look on for a shorter one.
    Shortest,
    /// Stop. Of several tasks the earliest wins, so the threads do not decide the answer.
    First,
    /// Keep it, and end this sweep only.
    Any,
}

#[derive(Clone, Copy)]
pub(super) struct Sweep {
    /// The cost outside the second phase: that of the pre-moves and the first phase.
    pub outer: u8,
    pub premoves: u8,
    /// The equivalent cubes that take part, a bit for each.
    pub cubes: u8,
    /// The greatest cost of the second phase.
    pub longest_second: u8,
    pub aim: Aim,
    /// Whether the sweep goes on past the deadline, for as long as there is no solution at all.
    pub insists: bool,
}

/// What the threads that work on one cube share.
pub(super) struct TwoPhase<'a> {
    pub tables: &'a Tables<'a>,
    pub equivalents: Equivalents,
    pub shortlist: Shortlist<'a>,
    pub control: &'a Control,
    /// Whether a task goes on past its effort for as long as the shortlist has free places.
    pub persists: bool,
    pub stopped: AtomicBool,
}

/// A part of a sweep, and its place among the parts.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub sweep: Sweep,
    pub number: usize,
    /// It breaks off once it has expanded more nodes than this.
    pub effort: u64,
    pub is_needed: &'a dyn Fn() -> bool,
}
