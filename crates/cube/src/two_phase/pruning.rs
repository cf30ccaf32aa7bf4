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

/// A child whose cache line has been asked for.
#[derive(Clone, Copy, Default)]
pub(super) struct Probe {
    key: u64,
    coset: Coset,
    parent: u8,
    step: u8,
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
            let probes = room(probes, nodes.len());
            for (parent, (probe, node)) in probes.iter_mut().zip(nodes).enumerate() {
                *probe = self.probe(node.coset, left, parent, 0);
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
        let mut count = 0;
        for (parent, node) in nodes.iter().enumerate() {
            let neighbour = self.coordinates.neighbours(node.coset);
            for step in members(node.next & steps) {
                probes[count] = self.probe(neighbour(step), left, parent, step);
                count += 1;
            }
        }
        self.read(&probes[..count], left, kept, |probe| {
            let (parent, step) = (&nodes[usize::from(probe.parent)], usize::from(probe.step));
            Node {
                path: parent.path.then(step),
                coset: probe.coset,
                origin: parent.origin,
                next: self.moves.followers[step] & self.coordinates.steps,
            }
        });
    }

    #[inline(always)]
    fn probe(&self, coset: Coset, left: u8, parent: usize, step: usize) -> Probe {
        let key = self.coordinates.key(coset);
        if left <= self.radius {
            prefetch(&self.ball[ball::home(self.ball, key)]);
        } else if left <= self.horizon {
            prefetch(&self.rim[self.rim_index.of(key).0]);
        }
        Probe { key, coset, parent: parent as u8, step: step as u8 }
    }

    #[inline(always)]
    fn read(
        &self,
        probes: &[Probe],
        left: u8,
        kept: &mut Vec<Node>,
        node: impl Fn(&Probe) -> Node,
    ) {
        if left <= self.radius {
            fetch_together(probes.iter().map(|it| &self.ball[ball::home(self.ball, it.key)][0][0]));
            for probe in probes {
                let entry = ball::find(self.ball, probe.key);
                if entry.distance() <= left {
                    let mut node = node(probe);
                    if entry.distance() == left {
                        node.next &= self.closer(entry, probe.coset);
                    }
                    kept.push(node);
                }
            }
        } else if left <= self.horizon {
            fetch_together(probes.iter().map(|it| &self.rim[self.rim_index.of(it.key).0]));
            let near = |probe: &&Probe| {
                let (byte, bit) = self.rim_index.of(probe.key);
                self.rim[byte] & bit != 0
            };
            kept.extend(probes.iter().filter(near).map(node));
        } else {
            kept.extend(probes.iter().map(node));
        }
    }

    #[inline(always)]
    fn closer(&self, entry: Entry, coset: Coset) -> Steps {
        entry.closer(&self.preimages[self.coordinates.symmetry(coset)])
    }

    /// A shortest way to the goal from a coset in the ball.
    pub(super) fn way_home(&self, mut coset: Coset) -> impl Iterator<Item = usize> {
        let entry = |coset| ball::find(self.ball, self.coordinates.key(coset));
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

fn room(probes: &mut Vec<Probe>, count: usize) -> &mut [Probe] {
    if probes.len() < count {
        probes.resize(count, Probe::default());
    }
    &mut probes[..count]
}
