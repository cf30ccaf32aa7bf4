//! Looks for a solution of one length where it is likeliest. A failure proves nothing.
//!
//! It scores every node of the level where the table begins to prune, from the cube and from its
//! inverse, and searches below the best steps of the best few in a hundred.

use gambol_base::random::seeded;
use gambol_base::schedule::{self, Queue};
use rand::seq::IteratorRandom;

use super::depth::{Depth, Found};
use super::expander::{Expander, Root};
use super::kernel::{self, Job, Kernel, Pair, Processor};
use super::odds::{Odds, Placings, placings};
use super::path::Word;
use super::prefixes::Prefixes;
use crate::group::bits::members;
use crate::group::canonical::FACE_SEQUENCES;
use crate::model::cubies::Cubies;
use crate::model::metric::Metric;
use crate::model::turn::Turn;

/// The nodes in a thousand that have been tried after each pass. The last pays only at a length
/// that most cubes have a solution of.
const SHARES: [usize; 3] = [7, 30, 100];
/// A step of a solution tends to join a pair, so a step must score this much more than its node must.
const GAIN: i8 = 8;
/// The walks whose scores show what the best are.
const WALKS: usize = 512;

/// The solutions of the first task that has any. No pass begins after `effort` reads.
pub(super) fn search(depth: &Depth<'_>, effort: u64, processor: Processor) -> Found {
    let (size, blind, mut found) = (depth.table.layout.size, depth.blind(), Found::default());
    // Such a depth is one task, with no prefix.
    if blind < size.frontier(4) {
        return found;
    }
    let (odds, cubes) = (Odds::of(size.metric), [*depth.cube, depth.cube.inverse()]);
    let prefixes = &depth.short_tasks();
    let (mut sample, mut before) = (sample(odds, &cubes, blind), i8::MAX);
    let usual = if size.metric == Metric::Qtm { 20 } else { 18 };
    for share in &SHARES[..SHARES.len() - usize::from(depth.length < usual)] {
        let rank = sample.len() * (1000 - share) / 1000;
        let above = *sample.select_nth_unstable(rank).1;
        found += processor.run(Pass { depth, odds, cubes, prefixes, above, before });
        if found.stopped || !found.solutions.is_empty() || found.work.reads > effort {
            break;
        }
        before = above;
    }
    found
}

/// Some scores of the nodes so many turns from the cubes.
fn sample(odds: &Odds, cubes: &[Cubies; 2], length: u8) -> Vec<i8> {
    let (mut random, mut sample) = (seeded(Some(0)), Vec::new());
    let starts = cubes.each_ref().map(placings);
    for walk in 0..WALKS {
        let (mut placings, mut last) = (starts[walk % 2], walk / 2 % Turn::COUNT);
        for _ in 2..length {
            last = members(odds.units_after(last)).choose(&mut random).unwrap_or(last);
            placings = odds.turn(&placings, last);
        }
        sample.extend(odds.scores(&placings, last).0.into_iter().filter(|&it| it > i8::MIN));
    }
    sample
}

/// The search below the steps that clear the bar `above`, less those that cleared the bar `before`.
struct Pass<'a> {
    depth: &'a Depth<'a>,
    odds: &'a Odds,
    /// The cube and its inverse. A task is a prefix on one of them.
    cubes: [Cubies; 2],
    prefixes: &'a Prefixes<'a>,
    above: i8,
    before: i8,
}

/// A cube on the way from a task's prefix to its nodes.
struct Stem {
    cubes: Pair,
    placings: Placings,
    /// The turns after the prefix.
    word: Word,
    last: usize,
    /// The length that is left before the last two turns.
    left: u8,
}

/// The nodes that are chosen in a task, and the turns from its prefix to each.
#[derive(Default)]
struct Chosen {
    roots: Vec<Root>,
    words: Vec<Word>,
}

impl Job for Pass<'_> {
    type Output = Found;

    fn run(self, kernel: impl Kernel) -> Found {
        // More tasks than a machine word can number would take years.
        let count = usize::try_from(2 * self.prefixes.count()).unwrap_or(0);
        let work = |queue: &mut Queue| self.work(kernel, queue);
        schedule::in_order(count, self.depth.control, work).into_iter().sum()
    }
}

impl Pass<'_> {
    /// Searches tasks until none is left.
    fn work(&self, kernel: impl Kernel, queue: &mut Queue) -> Found {
        let Depth { table, control, .. } = *self.depth;
        let (what, mut found) = (self.depth.what(), Found::default());
        let (mut expander, mut chosen) = (Expander::new(kernel, table), Chosen::default());
        while let Some(task) = queue.take(1).map(|taken| taken.start) {
            let Some((prefix, _)) = self.prefixes.get(task as u64 / 2) else { continue };
            queue.report(&what);
            kernel.enable(
                #[inline(always)]
                || self.choose(kernel, &self.cubes[task % 2], &prefix, &mut chosen),
            );
            let stop = || !queue.is_needed(task) || control.stopped();
            if stop() || expander.search(0, &chosen.roots, &stop).is_err() {
                found.stopped = queue.is_needed(task);
                break;
            }
            for (root, rest) in expander.solutions.drain(..) {
                let middle = chosen.words[root as usize].turns();
                let mut word: Vec<Turn> =
                    prefix.iter().copied().chain(middle).chain(rest).collect();
                if task % 2 == 1 {
                    word = word.iter().rev().map(|turn| turn.inverse()).collect();
                }
                found.solutions.push((task as u64, word));
                queue.end_at(task + 1);
            }
        }
        found.work = expander.reader.work;
        found
    }

    #[inline(always)]
    fn choose(&self, kernel: impl Kernel, cube: &Cubies, prefix: &[Turn], chosen: &mut Chosen) {
        let (odds, layout, cube) = (self.odds, self.depth.table.layout, cube.after(prefix));
        let mut stems = vec![Stem {
            cubes: kernel::pair(&cube),
            placings: placings(&cube),
            word: Word::default(),
            last: prefix[prefix.len() - 1].index(),
            left: self.depth.blind() - 2 - layout.size.metric.length(prefix) as u8,
        }];
        chosen.roots.clear();
        chosen.words.clear();
        while let Some(stem) = stems.pop() {
            if stem.left == 0 {
                self.choose_after(kernel, &stem, chosen);
                continue;
            }
            for turn in members(odds.units_after(stem.last)) {
                stems.push(Stem {
                    cubes: kernel.turn(&stem.cubes, &layout.motions.turns[turn]),
                    placings: odds.turn(&stem.placings, turn),
                    word: stem.word.and(turn),
                    last: turn,
                    left: stem.left - 1,
                });
            }
        }
    }

    /// Chooses among the nodes that are two turns from a stem, and among their steps.
    #[inline(always)]
    fn choose_after(&self, kernel: impl Kernel, stem: &Stem, chosen: &mut Chosen) {
        let (odds, left) = (self.odds, self.depth.table.layout.size.top() + 1);
        let scores = odds.scores(&stem.placings, stem.last).0;
        for (scores, words) in scores.as_chunks::<32>().0.iter().zip(odds.words.chunks(32)) {
            for at in members(kernel.above(scores, self.above)) {
                let (word @ [first, last], effect) = &words[at];
                let steps = odds.step_scores(&stem.placings, *word);
                let mut next = FACE_SEQUENCES.followers(*last) | odds.units_after(*last);
                next &= kernel.above(&steps, self.above.saturating_add(GAIN));
                if scores[at] > self.before {
                    next &= !kernel.above(&steps, self.before.saturating_add(GAIN));
                }
                if next != 0 {
                    chosen.roots.push((kernel.turn(&stem.cubes, effect), next, left));
                    chosen.words.push(stem.word.and(*first).and(*last));
                }
            }
        }
    }
}
