//! Puts first the parts of a depth that are likeliest to hold a solution.
//!
//! Twists and flips mix slowly. So a cube that is 13 or 14 turns from solved, which is beyond what
//! the table can prove, still has near cosets several times as often as a random one. A prefix and
//! one turn more is scored by the six cosets of each of its children.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gambol_base::Control;

use super::endings::FAR;
use super::kernel::{self, Job, Kernel};
use super::prefixes::Prefixes;
use super::pruning::PruningTable;
use super::reader::Reader;
use crate::group::canonical::{FACE_SEQUENCES, Turns, turns_in};
use crate::model::cubies::Cubies;

/// By a coset's pruning value, about how much likelier it makes a solution than a far one does.
const ODDS: [u32; FAR as usize] = [7, 4, 2];
/// A task takes some setting up, so the turns after a prefix stay together within each of these
/// percentiles.
const GRADES: [usize; 5] = [4, 12, 28, 55, 100];

pub(super) struct Ranking<'a> {
    pub cube: &'a Cubies,
    pub prefixes: &'a Prefixes<'a>,
    pub table: &'a PruningTable<'a>,
    pub control: &'a Control,
}

impl Job for Ranking<'_> {
    /// The numbers of prefixes, each with some of the turns that may follow it. After a stop some
    /// are missing.
    type Output = Vec<(u64, Turns)>;

    fn run(self, kernel: impl Kernel) -> Self::Output {
        let Self { cube, prefixes, table, control } = self;
        let turns = &table.layout.motions.turns;
        let (mut reader, mut cosets, mut odds) = (Reader::default(), Vec::new(), Vec::new());
        let mut scores = Vec::new();
        for number in (0..prefixes.count()).take_while(|_| !control.stopped()) {
            let Some((prefix, next)) = prefixes.get(number) else { continue };
            let cubes = kernel::pair(&cube.after(&prefix));
            cosets.clear();
            kernel.enable(
                #[inline(always)]
                || {
                    for first in turns_in(next) {
                        let cubes = kernel.turn(&cubes, &turns[first.index()]);
                        for second in turns_in(FACE_SEQUENCES.followers(first.index())) {
                            for child in kernel.turn(&cubes, &turns[second.index()]) {
                                cosets.extend(table.cosets(kernel, &child));
                            }
                        }
                    }
                },
            );
            odds.clear();
            odds.resize(cosets.len() / 6, 1);
            for hit in reader.read_cosets(kernel, table, &cosets) {
                odds[hit.index() / 6] *= ODDS[usize::from(hit.value())];
            }
            let mut odds = odds.iter();
            for turn in turns_in(next) {
                let children = FACE_SEQUENCES.followers(turn.index()).count_ones();
                let score = 60 * odds.by_ref().take(children as usize).sum::<u32>() / children;
                scores.push((Reverse(score), turn, number));
            }
        }
        scores.sort_unstable();
        let (mut tasks, mut graded) = (Vec::new(), 0);
        for end in GRADES.map(|percentile| scores.len() * percentile / 100) {
            let mut places = BTreeMap::new();
            for &(_, turn, number) in &scores[graded..end] {
                let place = *places.entry(number).or_insert(tasks.len());
                tasks.resize(tasks.len().max(place + 1), (number, 0));
                tasks[place].1 |= 1 << turn.index();
            }
            graded = end;
        }
        tasks
    }
}
