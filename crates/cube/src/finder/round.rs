//! One round of iterative deepening: the words of exactly one length, in the order of their moves.
//!
//! Threads share it as beginnings of words. They work in waves, after each of which the words are
//! handed on; so a list of any length holds little memory, and is the same with any threads.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use gambol_base::schedule::{self, Queue};
use gambol_base::{Control, say};

use super::alphabet::Alphabet;
use super::root::Root;
use super::walker::{Ending, Found, HELD, Task, Test, Walk, Walker};
use crate::model::moves::Move;

/// Threads share a round as at least this many beginnings of words.
const TASKS: usize = 1000;
/// A round of fewer look-ups is over before another thread would have started.
const PARALLEL_FROM: u64 = 50_000;
/// After so many look-ups of a thread, progress is shown and words that wait are handed on.
const A_WHILE: u64 = 500_000;
/// But it first ends this many tasks, so that little time is lost at the end of a wave.
const TASKS_A_WAVE: usize = 4;

pub(super) struct Round<'a> {
    pub(super) alphabet: &'a Alphabet,
    pub(super) roots: &'a [&'a Root],
    pub(super) length: u8,
    /// Whether more than the first word is wanted.
    pub(super) all: bool,
    /// Whether a first turn of U is free, and so no part of a word.
    pub(super) auf: bool,
    /// Whether a word of a route is worth listing.
    pub(super) keeps: Test<'a>,
    /// Whether all words that go on from one are padded, if any can be.
    pub(super) pads: Option<Test<'a>>,
    pub(super) control: &'a Control,
}

impl Round<'_> {
    /// Gives `each` the words, and breaks if it does. Otherwise it tells whether it was stopped.
    pub(super) fn run(
        &self,
        each: &mut dyn FnMut(Found) -> ControlFlow<()>,
    ) -> ControlFlow<(), bool> {
        let expected = self.roots.iter().map(|root| root.expected).fold(0, u64::saturating_add);
        let small = if self.control.threads() == 1 { A_WHILE } else { PARALLEL_FROM };
        let mut tasks = vec![Task { left: self.length, ..Task::default() }];
        let wanted = if expected < small { 1 + usize::from(self.auf) } else { TASKS };
        while tasks.len() < wanted && tasks.iter().any(|task| task.left > 0) {
            tasks = tasks.iter().flat_map(|task| self.split(task)).collect();
        }
        let mut done = 0;
        while done < tasks.len() {
            let mut walks = self.wave(&tasks, done);
            walks.sort_unstable_by_key(|walk| walk.task);
            let is_stopped = walks.iter().any(|walk| walk.ending == Ending::Stopped);
            for Walk { task, mut words, ending } in walks {
                if ending == Ending::Full && !is_stopped {
                    let longer = self.split(&tasks[task]);
                    tasks.splice(task..=task, longer);
                    break;
                }
                words.sort_unstable();
                words.dedup_by(|later, first| later.word == first.word);
                words.into_iter().try_for_each(&mut *each)?;
                done += 1;
            }
            if is_stopped {
                return ControlFlow::Continue(true);
            }
        }
        ControlFlow::Continue(false)
    }

    fn split(&self, task: &Task) -> Vec<Task> {
        if task.left == 0 {
            return vec![task.clone()];
        }
        let is_free = |step| {
            self.auf && task.word.is_empty() && self.alphabet.step(step).layers == Move::U.layers
        };
        let followers = self.alphabet.sequences.after(task.run).iter();
        let affordable = followers.filter(|next| next.cost <= task.left && !is_free(next.step));
        let longer = affordable.map(|next| Task {
            word: [&task.word[..], &[next.step]].concat(),
            run: next.run,
            left: task.left - next.cost,
        });
        longer.collect()
    }

    /// Searches tasks from `first` on, without a gap, until enough words wait.
    fn wave(&self, tasks: &[Task], first: usize) -> Vec<Walk> {
        let (skipped, held) = (AtomicUsize::new(first), AtomicUsize::new(0));
        let work = |queue: &mut Queue| {
            // The calling thread comes first, and no other starts until it has taken tasks.
            let skip = skipped.swap(0, Relaxed);
            if skip > 0 {
                queue.take(skip);
            }
            let sequences = &self.alphabet.sequences;
            let mut walker = Walker::new(sequences, self.all, self.keeps, self.pads, self.control);
            let (mut walks, mut what) = (Vec::<Walk>::new(), None);
            while let Some(at) = queue.take(1).map(|taken| taken.start) {
                let walk = walker.walk(self.roots, &tasks[at], at, queue);
                let (ending, found) = (walk.ending, walk.words.len());
                walks.push(walk);
                if ending == Ending::Full || (found > 0 && !self.all) {
                    queue.end_at(at + 1);
                }
                let waiting = held.fetch_add(found, Relaxed) + found;
                let is_long = walker.look_ups >= A_WHILE;
                if is_long {
                    let length = || self.alphabet.set.metric().counted(self.length.into());
                    queue.report(
                        what.get_or_insert_with(|| say!("cube-trying-words", length = length())),
                    );
                }
                let is_due = waiting > 0 && is_long && walks.len() >= TASKS_A_WAVE;
                if ending != Ending::Done || waiting >= HELD || is_due {
                    break;
                }
            }
            walks
        };
        schedule::in_order(tasks.len(), self.control, work).into_iter().flatten().collect()
    }
}
