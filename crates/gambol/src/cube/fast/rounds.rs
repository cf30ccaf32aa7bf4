//! The order of the sweeps, when they end, and what they prove.
//!
//! Round `n` sweeps the first phases of `n` turns. Every turn belongs to the second phase of some
//! axis, so by its end every solution of up to `n + 1` turns has been met on one of the sides.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::guide::{Guide, Node};
use super::search::{Aim, Search, Sweep, Task, Worker};
use super::sides::{OPENING, Sides};
use super::word::Word;
use crate::Control;
use crate::cube::outcome::Outcome;
use crate::cube::pieces::Pieces;

/// No position needs more face turns than this.
pub(crate) const DIAMETER: u8 = 20;
/// The rounds up to this one are always finished, which proves solutions of up to 8 turns.
const PROVING: u8 = 7;
/// So are those up to this one, unless the round before had more than [`CROWD`] arrivals.
const POLISHING: u8 = 9;
/// A cube that starts near the first phase's goal has very many ways to it.
const CROWD: usize = 200;
/// From this round on a sweep takes milliseconds, and is worth sharing among threads.
const SHARED: u8 = 12;
/// The openings in one task of a shared sweep.
const OPENINGS_A_TASK: usize = 8;

/// A long second phase costs more than it is likely to give, so it waits for a later round.
fn longest_second(round: u8) -> u8 {
    (round + 2).max(11)
}

/// Searches until there is a solution within `max_length` (with a deadline: until it is proven
/// shortest), or a proof that there is none, or `last_round` is over.
pub(super) fn search(
    guides: &[Guide<'_>; 2],
    cube: &Pieces,
    max_length: u8,
    last_round: u8,
    control: &Control,
) -> Outcome {
    let timed = control.deadline().is_some();
    let max_length = max_length.min(Word::LONGEST);
    // A solution that is too long is still something to show after a stop.
    let tolerated = if timed { Word::LONGEST } else { max_length.max(DIAMETER) };
    let search = Search {
        guides,
        sides: Sides::new(cube),
        control,
        bound: (tolerated + 1).into(),
        best: Mutex::new(None),
        winner: AtomicUsize::new(usize::MAX),
        stopped: AtomicBool::new(false),
    };
    let mut worker = Worker::new(&search);
    let roots = search.sides.roots();
    let mut openings = None;
    let mut lower_bound = 0;
    for round in 0..=last_round {
        let crowded = std::mem::take(&mut worker.arrivals) > CROWD;
        let thorough = timed || round <= PROVING || (round <= POLISHING && !crowded);
        if !thorough {
            if search.best_length().is_some_and(|length| length <= max_length) {
                break;
            }
            search.bound.fetch_min(max_length + 1, Relaxed);
        }
        let sweep = Sweep {
            first: round,
            longest_second: longest_second(round),
            aim: if thorough { Aim::Shortest } else { Aim::First },
            insists: round < SHARED,
        };
        if catch_up(&mut worker, &search, sweep, &roots).is_break() {
            break;
        }
        let flow = if round < SHARED {
            worker.run(Task { sweep, number: 0 }, &roots, 0)
        } else {
            share(&search, sweep, openings.get_or_insert_with(|| search.sides.openings()))
        };
        if flow.is_break() {
            break;
        }
        let bound = search.bound.load(Relaxed);
        lower_bound = bound.min(round + 2);
        if lower_bound == bound || lower_bound > max_length {
            break;
        }
    }
    let best = search.best.lock().unwrap_or_else(PoisonError::into_inner).take();
    let stopped = search.stopped.load(Relaxed);
    Outcome { solutions: best.into_iter().collect(), lower_bound, stopped }
}

/// Repeats the earlier sweeps whose second phases were cut shorter than this round allows.
fn catch_up(worker: &mut Worker, search: &Search, sweep: Sweep, roots: &[Node]) -> ControlFlow<()> {
    let before = longest_second(sweep.first.saturating_sub(1));
    for first in 0..sweep.first {
        if sweep.longest_second > before && first + before + 1 < search.bound.load(Relaxed) {
            worker.run(Task { sweep: Sweep { first, ..sweep }, number: 0 }, roots, 0)?;
        }
    }
    Continue(())
}

/// A sweep on all threads, which take its tasks in order.
fn share(search: &Search, sweep: Sweep, openings: &[Node]) -> ControlFlow<()> {
    let tasks: Vec<&[Node]> = openings.chunks(OPENINGS_A_TASK).collect();
    let what = format!("Searching, with {} turns in the first phase", sweep.first);
    let taken = AtomicUsize::new(0);
    let work = || {
        let mut worker = Worker::new(search);
        loop {
            let number = taken.fetch_add(1, Relaxed);
            let Some(nodes) = tasks.get(number) else { break };
            if sweep.first > SHARED + 1 {
                search.control.progress(&what, Some(number as f64 / tasks.len() as f64));
            }
            if worker.run(Task { sweep, number }, nodes, OPENING).is_break() {
                break;
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..search.control.threads().min(tasks.len()) {
            // If the system refuses a thread, the others do its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    let over = search.stopped.load(Relaxed) || search.winner.load(Relaxed) != usize::MAX;
    if over { Break(()) } else { Continue(()) }
}
