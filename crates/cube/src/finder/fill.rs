//! Fills a pruning table by a breadth-first search from the goal.
//!
//! A move takes a whole row to one row. So each row gathers what is new to it from the bit sets of
//! its neighbours' frontiers: the work stays in the processor's caches, and no two threads write
//! to the same memory.

use std::collections::VecDeque;

use gambol_base::{Control, Stopped, say};
use rayon::prelude::*;

use super::layout::{FAR, Layout};
use super::puzzle::{Puzzle, undo};
use crate::group::bits::members;

/// A smaller table is done before more threads would have started.
const PARALLEL_FROM: usize = 1 << 16;

/// The entries at one distance.
struct Frontier {
    bits: Vec<u64>,
    /// How many each row has.
    counts: Vec<u32>,
}

/// The frontier of a neighbouring row, and how its columns match those of the row being filled.
struct Source<'a> {
    bits: &'a [u64],
    count: usize,
    step: usize,
    symmetry: usize,
}

struct Filling<'a> {
    puzzle: &'a Puzzle,
    layout: &'a Layout,
    /// The moves that are not just two cheaper ones.
    steps: Vec<usize>,
    /// By move, then by column.
    turned: Vec<Vec<u32>>,
    /// The latest first, as far back as a move costs.
    frontiers: VecDeque<Frontier>,
}

pub(super) fn fill(
    table: &mut [u8],
    puzzle: &Puzzle,
    layout: &Layout,
    control: &Control,
) -> Result<(), Stopped> {
    let threads = if table.len() < PARALLEL_FROM { 1 } else { control.threads() };
    control
        .clone()
        .with_threads(threads)
        .parallel(|| Filling::new(puzzle, layout).run(table, control))
}

impl<'a> Filling<'a> {
    fn new(puzzle: &'a Puzzle, layout: &'a Layout) -> Self {
        let moves = 0..puzzle.move_count();
        let doubles = |half: usize, step: usize| {
            2 * puzzle.costs[half] == puzzle.costs[step]
                && puzzle.effects[half].then(&puzzle.effects[half]) == puzzle.effects[step]
        };
        let turned = |step: usize| {
            layout.columns.next.chunks(moves.len()).map(|next| next[step].number() as u32).collect()
        };
        Self {
            puzzle,
            layout,
            steps: moves
                .clone()
                .filter(|&step| !moves.clone().any(|half| doubles(half, step)))
                .collect(),
            turned: moves.clone().map(turned).collect(),
            frontiers: VecDeque::new(),
        }
    }

    fn run(mut self, table: &mut [u8], control: &Control) -> Result<(), Stopped> {
        let (rows, words) = (self.layout.rows.size, self.layout.stride / 64);
        let empty = || Frontier { bits: vec![0; rows * words], counts: vec![0; rows] };
        let dearest = self.steps.iter().map(|&step| self.puzzle.costs[step]).max().unwrap_or(1);
        let row: Vec<u64> = (0..words)
            .map(|word| u64::MAX >> (64 * (word + 1)).saturating_sub(self.layout.columns.size))
            .collect();
        let (mut open, mut goal, mut done) = (row.repeat(rows), empty(), 1);
        (table[0], goal.bits[0], goal.counts[0]) = (FAR, 1, 1);
        open[0] &= !1;
        self.frontiers.push_front(goal);
        for distance in 1..FAR {
            let fraction = done as f64 / (rows * self.layout.columns.size) as f64;
            if table.len() >= PARALLEL_FROM {
                control.progress(say!("cube-building-for-moves"), Some(fraction));
            }
            let mut next = empty();
            let own = table.par_chunks_mut(32 * words).zip(open.par_chunks_mut(words));
            let new = next.bits.par_chunks_mut(words).zip(&mut next.counts);
            own.zip(new).enumerate().with_min_len(16).try_for_each(
                |(row, ((entries, open), (new, count)))| {
                    if row % 256 == 0 {
                        control.check()?;
                    }
                    if self.gather(row, open, new) {
                        *count = record(distance, entries, open, new);
                    }
                    Ok(())
                },
            )?;
            done += next.counts.iter().map(|&count| count as usize).sum::<usize>();
            self.frontiers.push_front(next);
            self.frontiers.truncate(dearest.into());
            if self.frontiers.iter().all(|frontier| frontier.counts.iter().all(|&count| count == 0))
            {
                break;
            }
        }
        Ok(())
    }

    fn sources(&self, row: usize) -> impl Iterator<Item = Source<'_>> {
        let words = self.layout.stride / 64;
        self.steps.iter().filter_map(move |&step| {
            let frontier = self.frontiers.get(usize::from(self.puzzle.costs[step]) - 1)?;
            let class = self.layout.rows.next[row * self.puzzle.move_count() + step];
            let count = frontier.counts[class.number()] as usize;
            let bits = &frontier.bits[class.number() * words..][..words];
            (count > 0).then_some(Source { bits, count, step, symmetry: class.symmetry() })
        })
    }

    /// Marks in `new` at least the open columns that a move takes to a frontier, unless there
    /// can be none.
    fn gather(&self, row: usize, open: &[u64], new: &mut [u64]) -> bool {
        let unknown: usize = open.iter().map(|word| word.count_ones() as usize).sum();
        if unknown == 0 {
            return false;
        }
        let arrivals: usize = self.sources(row).map(|source| source.count).sum();
        if arrivals == 0 {
            return false;
        }
        // Once the frontiers are dense, an open column finds one within a few tries.
        let tries = self.steps.len() * self.layout.columns.size.min(arrivals) / arrivals;
        let pull = unknown * (tries + 1) < arrivals;
        for source in self.sources(row) {
            if pull {
                let (turned, image) =
                    (&self.turned[source.step], &self.layout.column_images[source.symmetry]);
                for (word, (new, open)) in new.iter_mut().zip(open).enumerate() {
                    let reaches = |bit: usize| {
                        let there = image[turned[64 * word + bit] as usize] as usize;
                        (source.bits[there / 64] >> (there % 64) & 1) << bit
                    };
                    *new |= members(open & !*new).map(reaches).sum::<u64>();
                }
            } else {
                let turned = &self.turned[self.puzzle.inverses[source.step]];
                let image = &self.layout.column_images[undo(source.symmetry)];
                for (word, &bits) in source.bits.iter().enumerate() {
                    for bit in members(bits) {
                        let here = turned[image[64 * word + bit] as usize] as usize;
                        new[here / 64] |= 1 << (here % 64);
                    }
                }
            }
        }
        true
    }
}

/// Enters the columns of `new` that are still open, and counts them.
fn record(distance: u8, entries: &mut [u8], open: &mut [u64], new: &mut [u64]) -> u32 {
    let mut count = 0;
    for ((entries, open), new) in entries.chunks_mut(32).zip(open).zip(new) {
        *new &= *open;
        *open &= !*new;
        count += new.count_ones();
        for bit in members(*new) {
            entries[bit / 2] |= (FAR - distance) << (bit % 2 * 4);
        }
    }
    count
}
