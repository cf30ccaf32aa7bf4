//! One phase's pruning table, and the step of the search that reads it.
//!
//! A step takes many nodes at once. It first asks for the cache lines of all their children, and
//! only then reads them, so that the waits for memory overlap.

use bytemuck::cast_slice;
use gambol_base::store::{fetch_together, prefetch};

use super::ball::{self, Bucket, Entry, Preimages, RimIndex};
use super::coordinates::MoveTables;
use super::path::Path;
use super::phase::{Coset, Phase};
use super::regions;
use super::steps::{Moves, Steps};
use crate::group::bits::members;
use crate::model::symmetry::Symmetry;

/// The most nodes that take a step together.
pub(super) const BATCH: usize = 256;

/// How far a phase's tables see, and the room that this takes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    /// The ball holds the cosets within this cost of the goal.
    pub radius: u8,
    /// About twice the room of the ball's entries, so that few buckets are full.
    pub ball_bytes: usize,
    pub rim_bytes: usize,
}

/// A path, and the coset to which it leads.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub path: Path,
    pub coset: Coset,
    /// Which of the phase's starts the path leads from.
    pub origin: u16,
    /// The steps that are worth trying next.
    pub next: Steps,
}

/// A child that is about to be looked up.
#[derive(Clone, Copy, Default)]
pub(super) struct Probe {
    /// In the ball a bucket and a tag, and then the entry. In the rim a byte and a mask.
    place: u32,
    value: u32,
    coset: Coset,
    parent: u8,
    step: u8,
}

/// What tells whether a coset is near enough.
#[derive(Clone, Copy)]
enum Sight {
    Ball,
    Rim,
    Blind,
}

pub(super) struct PruningTable<'a> {
    pub coordinates: MoveTables<'a>,
    moves: &'a Moves,
    preimages: &'a [Preimages],
    ball: &'a [Bucket],
    rim: &'a [u8],
    rim_index: RimIndex,
    pub radius: u8,
    /// The rim marks the cosets within this cost.
    pub horizon: u8,
    /// With less than this left, a path that is at the goal already cannot arrive there again.
    detour: u8,
}

impl<'a> PruningTable<'a> {
    pub(super) fn sizes(phase: &Phase, moves: &Moves, reach: Reach) -> [usize; 4] {
        let preimages = Symmetry::UPRIGHT * size_of::<Preimages>();
        [MoveTables::bytes(phase, moves), preimages, reach.ball_bytes, reach.rim_bytes]
    }

    pub(super) fn new(phase: &Phase, moves: &'a Moves, reach: Reach, bytes: &'a [u8]) -> Self {
        let [coordinates, preimages, ball, rim] =
            regions::split(bytes, Self::sizes(phase, moves, reach));
        Self {
            coordinates: MoveTables::new(phase, moves, coordinates),
            moves,
            preimages: cast_slice(preimages),
            ball: cast_slice(ball),
            rim,
            rim_index: RimIndex::new(rim.len(), phase.keys(moves)),
            radius: reach.radius,
            horizon: reach.radius + moves.unit,
            detour: if phase.index == 0 { moves.detour } else { 0 },
        }
    }

    /// Keeps the nodes that may be within `left` of the goal, in their order.
    pub(super) fn sift(
        &self,
        nodes: &[Node],
        left: u8,
        probes: &mut Vec<Probe>,
        kept: &mut Vec<Node>,
    ) {
        for nodes in nodes.chunks(BATCH) {
            self.coordinates.expect_keys(nodes.iter().map(|node| node.coset));
            let (probes, sight) = (room(probes, nodes.len()), self.sight(left));
            for (parent, (probe, node)) in probes.iter_mut().zip(nodes).enumerate() {
                *probe = self.probe(sight, node.coset, parent, 0);
            }
            self.read(probes, left, kept, |probe| nodes[usize::from(probe.parent)]);
        }
    }

    /// Keeps the children by `steps` that may be within `left` of the goal, in their order. The
    /// nodes are one [`BATCH`] at most.
    pub(super) fn children(
        &self,
        nodes: &[Node],
        steps: Steps,
        left: u8,
        probes: &mut Vec<Probe>,
        kept: &mut Vec<Node>,
    ) {
        self.coordinates.expect_children(nodes.iter().map(|node| (node.coset, node.next & steps)));
        let probes = room(probes, nodes.len() * steps.count_ones() as usize);
        // Each arm is a loop of its own, with no choice left in it.
        let count = match self.sight(left) {
            Sight::Ball => self.probe_children(Sight::Ball, nodes, steps, probes),
            Sight::Rim => self.probe_children(Sight::Rim, nodes, steps, probes),
            Sight::Blind => self.probe_children(Sight::Blind, nodes, steps, probes),
        };
        self.read(&mut probes[..count], left, kept, |probe| {
            let (parent, step) = (&nodes[usize::from(probe.parent)], usize::from(probe.step));
            Node {
                path: parent.path.then(step),
                coset: probe.coset,
                origin: parent.origin,
                next: self.moves.followers[step] & self.coordinates.steps,
            }
        });
    }

    fn sight(&self, left: u8) -> Sight {
        match left {
            _ if left <= self.radius => Sight::Ball,
            _ if left <= self.horizon => Sight::Rim,
            _ => Sight::Blind,
        }
    }

    #[inline(always)]
    fn probe_children(
        &self,
        sight: Sight,
        nodes: &[Node],
        steps: Steps,
        probes: &mut [Probe],
    ) -> usize {
        let mut count = 0;
        for (parent, node) in nodes.iter().enumerate() {
            let neighbour = self.coordinates.neighbours(node.coset);
            for step in members(node.next & steps) {
                probes[count] = self.probe(sight, neighbour(step), parent, step);
                count += 1;
            }
        }
        count
    }

    /// It asks for its cache line at once, so that the memory works while the next keys are made.
    #[inline(always)]
    fn probe(&self, sight: Sight, coset: Coset, parent: usize, step: usize) -> Probe {
        let (place, value) = match sight {
            Sight::Ball => {
                let key = self.coordinates.key(coset);
                let home = ball::home(self.ball, key);
                prefetch(&self.ball[home]);
                (home, ball::tag(key))
            }
            Sight::Rim => {
                let (byte, bit) = self.rim_index.of(self.coordinates.key(coset));
                prefetch(&self.rim[byte]);
                (byte, bit.into())
            }
            Sight::Blind => (0, 0),
        };
        Probe { place: place as u32, value, coset, parent: parent as u8, step: step as u8 }
    }

    #[inline(always)]
    fn read(
        &self,
        probes: &mut [Probe],
        left: u8,
        kept: &mut Vec<Node>,
        node: impl Fn(&Probe) -> Node,
    ) {
        match self.sight(left) {
            Sight::Ball => {
                fetch_together(probes.iter().map(|it| &self.ball[it.place as usize][0][0]));
                let least = u8::from((1..self.detour).contains(&left));
                let near = retain(probes, |probe| {
                    let entry = ball::find(self.ball, probe.place as usize, probe.value);
                    probe.value = entry.0;
                    entry.distance().wrapping_sub(least) <= left - least
                });
                kept.extend(near.iter().map(|probe| {
                    let (entry, node) = (Entry(probe.value), node(probe));
                    let slack = if entry.distance() == left { 0 } else { Steps::MAX };
                    Node { next: node.next & (slack | self.closer(entry, probe.coset)), ..node }
                }));
            }
            Sight::Rim => {
                fetch_together(probes.iter().map(|it| &self.rim[it.place as usize]));
                let near = retain(probes, |it| self.rim[it.place as usize] & it.value as u8 != 0);
                kept.extend(near.iter().map(node));
            }
            Sight::Blind => kept.extend(probes.iter().map(node)),
        }
    }

    #[inline(always)]
    fn closer(&self, entry: Entry, coset: Coset) -> Steps {
        entry.closer(&self.preimages[self.coordinates.symmetry(coset)])
    }

    /// A shortest way to the goal from a coset in the ball.
    pub(super) fn way_home(&self, mut coset: Coset) -> impl Iterator<Item = usize> {
        let entry = |coset| {
            let key = self.coordinates.key(coset);
            ball::find(self.ball, ball::home(self.ball, key), ball::tag(key))
        };
        std::iter::from_fn(move || {
            let (here, neighbour) = (entry(coset), self.coordinates.neighbours(coset));
            let step = members(self.closer(here, coset)).find(|&step| {
                here.distance().checked_sub(self.moves.costs[step])
                    == Some(entry(neighbour(step)).distance())
            })?;
            coset = neighbour(step);
            Some(step)
        })
    }
}

/// Moves the probes that pass to the front, without a branch that could be foreseen wrongly.
#[inline(always)]
fn retain(probes: &mut [Probe], passes: impl Fn(&mut Probe) -> bool) -> &[Probe] {
    let mut count = 0;
    for at in 0..probes.len() {
        let mut probe = probes[at];
        let is_kept = passes(&mut probe);
        probes[count] = probe;
        count += usize::from(is_kept);
    }
    &probes[..count]
}

fn room(probes: &mut Vec<Probe>, count: usize) -> &mut [Probe] {
    if probes.len() < count {
        probes.resize(count, Probe::default());
    }
    &mut probes[..count]
}
