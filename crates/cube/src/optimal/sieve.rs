//! Searches the frames of tasks, on one thread.
//!
//! It sifts the frontier by one read a lead, and then the survivors' steps by their other two
//! inverse cosets. Those of neighbouring leads, and of one lead's steps, mostly share cache lines.
//! The few steps that are left get their normal cosets read, and go to the expander.

use gambol_base::Stopped;

use super::children::{Children, Parent};
use super::endings::PruningValues;
use super::expander::{Expander, Node};
use super::frame::Frame;
use super::frontier::{Frontier, Lead};
use super::kernel::Kernel;
use super::path::{self, Path, Word};
use super::pruning::{Carry, Checked, PruningTable};
use super::reader::Work;
use crate::group::bits::members;
use crate::group::canonical::{ALL_TURNS, FACE_SEQUENCES};
use crate::model::packed::Packed;
use crate::model::turn::Turn;

/// The leads that are sifted together. What they leave fits the processor's cache.
const BATCH: usize = 2560;

/// A lead and a turn of the upright axis, with the pruning values of the inverse that are read so far.
#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
struct Step {
    lead: u16,
    /// The lead's place among the survivors.
    survivor: u16,
    turn: u8,
    left: u8,
    values: PruningValues,
}

pub(super) struct Sieve<'a, K> {
    kernel: K,
    table: PruningTable<'a>,
    expander: Expander<'a, K>,
    carry: Carry,
    /// The inverse cube of each survivor.
    inverses: Vec<Packed>,
    steps: Vec<Step>,
    /// The coset of each step that is read next.
    cosets: Vec<Checked>,
    /// For each step that is left, its lead as a parent with that one turn.
    parents: Vec<Parent>,
    children: Children,
}

impl<'a, K: Kernel> Sieve<'a, K> {
    pub(super) fn new(kernel: K, table: &PruningTable<'a>) -> Self {
        Self {
            kernel,
            table: *table,
            expander: Expander::new(kernel, table),
            carry: Carry::default(),
            inverses: Vec::new(),
            steps: Vec::new(),
            cosets: Vec::new(),
            parents: Vec::new(),
            children: Children::default(),
        }
    }

    pub(super) fn work(&self) -> Work {
        self.expander.reader.work
    }

    /// Adds the solutions of a frame. After `stop` they are incomplete, and the sieve must not be
    /// used again.
    pub(super) fn search(
        &mut self,
        frame: &Frame,
        solutions: &mut Vec<Vec<Turn>>,
        stop: &dyn Fn() -> bool,
    ) -> Result<(), Stopped> {
        let frontier = Frontier::of(&self.table, frame.frontier);
        self.carry.set(self.kernel, &self.table, &frame.cubes[1]);
        let sectors = members(frame.turns).map(|turn| &frontier.0[turn]);
        let mut batches =
            sectors.flat_map(|it| it.leads.chunks(BATCH).zip(it.cosets.chunks(BATCH)));
        let ended = batches.try_for_each(|(leads, cosets)| {
            self.kernel.enable(
                #[inline(always)]
                || {
                    let count = self.sift_leads(frame, leads, cosets);
                    let count = self.sift_steps(count);
                    self.read_normals(frame, leads, count);
                },
            );
            self.expander.expand(false, stop)
        });
        let ended = ended.and_then(|()| self.expander.expand(true, stop));
        let whole = |(word, rest)| frame.solution(Word(word).turns().chain(rest));
        solutions.extend(self.expander.solutions.drain(..).map(whole));
        ended
    }

    /// Reads each lead's inverse coset, lists the survivors' steps with their cosets on the second
    /// axis, and returns how many there are.
    #[inline(always)]
    fn sift_leads(&mut self, frame: &Frame, leads: &[Lead], cosets: &[Checked]) -> usize {
        let (kernel, table, reader) = (self.kernel, self.table, &mut self.expander.reader);
        let (motions, endings) = (&table.layout.motions, &table.layout.endings);
        let doubles = path::doubles(table.layout.size.metric);
        self.carry.entries(&table, cosets, reader.entries(cosets.len()));
        let survivors = reader.read(kernel, &table, cosets.len());
        if self.inverses.len() < survivors.len() {
            self.inverses.resize(survivors.len(), Packed::SOLVED);
            self.steps.resize(6 * survivors.len(), Step::default());
            self.cosets.resize(6 * survivors.len(), Checked::default());
        }
        for (survivor, inverse) in survivors.iter().zip(&mut self.inverses) {
            let mut cube = frame.cubes[1];
            for turn in leads[survivor.index()].word.indices() {
                cube = kernel.then(motions.turns[turn][1], cube);
            }
            *inverse = cube;
        }
        let (steps, mut count) = (&mut self.steps[..], 0);
        let cosets = &mut self.cosets[..steps.len()];
        for ((hit, &inverse), survivor) in survivors.iter().zip(&self.inverses).zip(0..) {
            let (lead, values) = (leads[hit.index()], hit.value());
            let (left, onto) = (frame.left - lead.length, motions.onto(kernel, inverse, 1));
            for turn in members(lead.turns & endings.turns(left, values)) {
                let left = left - 1 - (doubles >> turn & 1) as u8;
                steps[count] =
                    Step { lead: hit.index() as u16, survivor, turn: turn as u8, left, values };
                cosets[count] = table.coset(kernel, motions.undo(kernel, turn, onto, 1));
                count += 1;
            }
        }
        reader.work.nodes += (leads.len() + count) as u64;
        count
    }

    /// Reads the steps' other two inverse cosets, and returns how many may go on with some turn.
    #[inline(always)]
    fn sift_steps(&mut self, count: usize) -> usize {
        let (kernel, table, reader) = (self.kernel, self.table, &mut self.expander.reader);
        let (motions, endings) = (&table.layout.motions, &table.layout.endings);
        let (steps, cosets) = (&mut self.steps[..count], &mut self.cosets[..count]);
        let hits = reader.read_cosets(kernel, &table, cosets);
        for (at, hit) in hits.iter().enumerate() {
            let step = steps[hit.index()];
            steps[at] = Step { values: step.values | hit.value() << 2, ..step };
            let onto = motions.onto(kernel, self.inverses[usize::from(step.survivor)], 2);
            cosets[at] = table.coset(kernel, motions.undo(kernel, step.turn.into(), onto, 2));
        }
        let (count, sequences, mut kept) = (hits.len(), &*FACE_SEQUENCES, 0);
        for hit in reader.read_cosets(kernel, &table, &cosets[..count]) {
            let mut step = steps[hit.index()];
            step.values |= hit.value() << 4;
            steps[kept] = step;
            let next =
                sequences.followers(step.turn.into()) & endings.turns(step.left, step.values);
            kept += usize::from(next != 0);
        }
        kept
    }

    /// Reads the steps' normal cosets, and gives the expander those that are left.
    #[inline(always)]
    fn read_normals(&mut self, frame: &Frame, leads: &[Lead], count: usize) {
        let (kernel, table) = (self.kernel, self.table);
        let turns = &table.layout.motions.turns;
        self.parents.clear();
        for step in &self.steps[..count] {
            let (lead, mut cube) = (leads[usize::from(step.lead)], frame.cubes[0]);
            for turn in lead.word.indices() {
                cube = kernel.then(cube, turns[turn][0]);
            }
            self.parents.push(Parent {
                cosets: table.cosets(kernel, &cube),
                turns: 1 << step.turn,
                endings: 7,
                values: 0,
                left: frame.left - lead.length,
            });
        }
        for &child in self.children.of(kernel, &table, &mut self.expander.reader, &self.parents) {
            let step = self.steps[child.parent as usize];
            let (word, mut cubes) = (leads[usize::from(step.lead)].word, frame.cubes);
            for turn in word.indices() {
                cubes = kernel.turn(&cubes, &turns[turn]);
            }
            let parent = Node {
                cubes,
                path: Path::default(),
                turns: [1 << child.turn, ALL_TURNS],
                values: [0, step.values],
                inverted: false,
                root: word.0,
            };
            self.expander.adopt(&parent, child);
        }
    }
}
