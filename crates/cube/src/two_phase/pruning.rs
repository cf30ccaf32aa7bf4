//! One phase's pruning table, and the step of the search that reads them.
//!
//! A step takes many nodes at once. It first asks for the cache lines of all their children, and
//! only then reads them, so that the waits for memory overlap.

use bytemuck::{cast_slice, cast_slice_mut};
use gambol_base::store::{fetch_together, prefetch};
use gambol_base::{Control, Stopped};
use rayon::prelude::*;

use super::ball::{self, Bucket, RimIndex};
use super::coordinates::MoveTables;
use super::path::{PREIMAGES, Path};
use super::phase::{Coset, Phase};
use super::regions;
use crate::group::bits::members;
use crate::group::canonical::{FACE_SEQUENCES, Turns};
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;

/// How far a phase's tables see, and the room that this takes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    /// The ball holds the cosets within this many turns of the goal.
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
    /// Which of the six equivalent cubes the path starts from.
    pub equivalent: u8,
    /// The turns that are worth trying next.
    pub next: Turns,
}

/// A child whose cache line has been asked for.
#[derive(Clone, Copy, Default)]
pub(super) struct Probe {
    key: u32,
    parent: u32,
    coset: Coset,
    turn: u8,
    symmetry: u8,
}

pub(super) struct PruningTable<'a> {
    coordinates: MoveTables<'a>,
    ball: &'a [Bucket],
    rim: &'a [u8],
    rim_index: RimIndex,
    pub radius: u8,
}

impl<'a> PruningTable<'a> {
    fn sizes(phase: &Phase, reach: Reach) -> [usize; 3] {
        [MoveTables::bytes(phase), reach.ball_bytes, reach.rim_bytes]
    }

    pub(super) fn bytes(phase: &Phase, reach: Reach) -> usize {
        regions::total(Self::sizes(phase, reach))
    }

    pub(super) fn new(phase: &Phase, reach: Reach, bytes: &'a [u8]) -> Self {
        let [coordinates, ball, rim] = regions::split(bytes, Self::sizes(phase, reach));
        Self {
            coordinates: MoveTables::new(phase, coordinates),
            ball: cast_slice(ball),
            rim,
            rim_index: RimIndex::new(rim.len(), phase.keys()),
            radius: reach.radius,
        }
    }

    /// Fills zeroed bytes, by a breadth-first search from the goal.
    pub(super) fn build(
        phase: &Phase,
        reach: Reach,
        bytes: &mut [u8],
        control: &Control,
    ) -> Result<(), Stopped> {
        let [coordinates, ball, rim] = regions::split_mut(bytes, Self::sizes(phase, reach));
        MoveTables::build(phase, coordinates);
        let coordinates = MoveTables::new(phase, coordinates);
        let ball: &mut [Bucket] = cast_slice_mut(ball);
        let rim_index = RimIndex::new(rim.len(), phase.keys());
        let ways_back: [[Turns; 16]; Turn::COUNT] = std::array::from_fn(|turn| {
            let back = Turn::from_index(turn).inverse();
            std::array::from_fn(|symmetry| 1 << Symmetry::from_index(symmetry).turn(back).index())
        });

        // A layer is grouped by the first coordinate, so that a turn takes a whole group to one
        // class: to one stretch of the rim, by the same symmetries.
        let values = phase.coordinates[0].values;
        let mut order: Vec<u16> = (0..values as u16).collect();
        order.sort_by_key(|&first| coordinates.class(first));
        let mut layer = vec![Vec::new(); values];
        layer[0].push([0, 0]);
        ball::insert(ball, coordinates.key(Coset::default()).0, 0, 0);
        let mut builder =
            Builder { coordinates, ball, rim, rim_index, ways_back, arrivals: Vec::new() };
        for distance in 1..=reach.radius + 1 {
            if distance > reach.radius && rim_index.is_whole() {
                return mark_children(phase, &coordinates, &layer, builder.rim, control);
            }
            let mut next_layer = vec![Vec::new(); values];
            for &first in order.iter().filter(|&&first| !layer[first as usize].is_empty()) {
                control.check()?;
                let is_in_ball = distance <= reach.radius;
                builder.spread(first, &layer[first as usize], is_in_ball);
                builder.settle(distance, &mut next_layer);
            }
            layer = next_layer;
        }
        Ok(())
    }

    /// The nodes that may be within `left` turns of the goal, in their order.
    pub(super) fn sift(&self, nodes: &[Node], left: u8, probes: &mut Vec<Probe>) -> Vec<Node> {
        self.coordinates.expect_keys(nodes.iter().map(|node| node.coset));
        let probes = room(probes, nodes.len());
        for ((probe, node), parent) in probes.iter_mut().zip(nodes).zip(0..) {
            *probe = self.probe(node.coset, left, parent, 0);
        }
        self.read(probes, left, |probe| nodes[probe.parent as usize])
    }

    /// The children that may be within `left` turns of the goal, in their order.
    pub(super) fn children(&self, nodes: &[Node], left: u8, probes: &mut Vec<Probe>) -> Vec<Node> {
        self.coordinates.expect_children(nodes.iter().map(|node| (node.coset, node.next)));
        let probes = room(probes, nodes.len() * Turn::COUNT);
        let mut count = 0;
        for (node, parent) in nodes.iter().zip(0..) {
            let neighbour = self.coordinates.neighbours(node.coset);
            for turn in members(node.next) {
                probes[count] = self.probe(neighbour(turn), left, parent, turn as u8);
                count += 1;
            }
        }
        let sequences = &*FACE_SEQUENCES;
        self.read(&probes[..count], left, |probe| {
            let (parent, turn) = (&nodes[probe.parent as usize], probe.turn as usize);
            Node {
                path: parent.path.then(turn),
                coset: probe.coset,
                equivalent: parent.equivalent,
                next: sequences.followers(turn) & self.coordinates.turns,
            }
        })
    }

    #[inline(always)]
    fn probe(&self, coset: Coset, left: u8, parent: u32, turn: u8) -> Probe {
        let (key, symmetry) = self.coordinates.key(coset);
        if left <= self.radius {
            prefetch(&self.ball[ball::home(self.ball, key)]);
        } else if left == self.radius + 1 {
            prefetch(&self.rim[self.rim_index.of(key).0]);
        }
        Probe { key, parent, coset, turn, symmetry }
    }

    #[inline(always)]
    fn read(&self, probes: &[Probe], left: u8, node: impl Fn(&Probe) -> Node) -> Vec<Node> {
        let mut kept = Vec::with_capacity(probes.len());
        if left <= self.radius {
            fetch_together(probes.iter().map(|it| &self.ball[ball::home(self.ball, it.key)][0][0]));
            let preimages = &*PREIMAGES;
            for probe in probes {
                let entry = ball::find(self.ball, probe.key);
                if entry.distance() <= left {
                    let mut node = node(probe);
                    if entry.distance() == left {
                        node.next &= preimages.of(entry.closer(), probe.symmetry);
                    }
                    kept.push(node);
                }
            }
        } else {
            if left == self.radius + 1 {
                fetch_together(probes.iter().map(|it| &self.rim[self.rim_index.of(it.key).0]));
            }
            let near = |probe: &&Probe| {
                let (byte, bit) = self.rim_index.of(probe.key);
                left > self.radius + 1 || self.rim[byte] & bit != 0
            };
            kept.extend(probes.iter().filter(near).map(node));
        }
        kept
    }

    /// Extends the path of a node in the ball by a shortest way to the goal.
    pub(super) fn walk_home(&self, node: &Node) -> Path {
        let (mut path, mut coset) = (node.path, node.coset);
        loop {
            let (key, symmetry) = self.coordinates.key(coset);
            let closer = PREIMAGES.of(ball::find(self.ball, key).closer(), symmetry);
            let Some(turn) = members(closer).next() else { return path };
            (path, coset) = (path.then(turn), self.coordinates.neighbours(coset)(turn));
        }
    }
}

/// The steps of a build. They are not inlined, since a browser optimises a function only between
/// its calls.
struct Builder<'a> {
    coordinates: MoveTables<'a>,
    ball: &'a mut [Bucket],
    rim: &'a mut [u8],
    rim_index: RimIndex,
    /// The inverse of each turn, as each symmetry sees it.
    ways_back: [[Turns; 16]; Turn::COUNT],
    /// For the ball: a key, its way back, whether the next layer keeps it, and its coset.
    arrivals: Vec<(u32, Turns, bool, Coset)>,
}

impl Builder<'_> {
    /// Marks the children of the cosets that share a first coordinate.
    #[inline(never)]
    fn spread(&mut self, first: u16, group: &[[u16; 2]], is_in_ball: bool) {
        let Self { coordinates, rim_index, .. } = *self;
        let group = group.iter().map(|&[second, third]| [first, second, third]);
        coordinates.expect_children(group.clone().map(|coset| (coset, coordinates.turns)));
        for turn in members(coordinates.turns) {
            let target = coordinates.neighbours([first, 0, 0])(turn)[0];
            for (nth, symmetry) in coordinates.symmetries(target).enumerate() {
                for coset in group.clone().map(|coset| coordinates.neighbours(coset)(turn)) {
                    let key = coordinates.key_by(coset, symmetry);
                    let (byte, bit) = rim_index.of(key);
                    self.rim[byte] |= bit;
                    if is_in_ball {
                        prefetch(&self.ball[ball::home(self.ball, key)]);
                        // One image of a coset is enough for the next layer.
                        self.arrivals.push((key, self.ways_back[turn][symmetry], nth == 0, coset));
                    }
                }
            }
        }
    }

    /// Puts them into the ball, and the new ones into the next layer.
    #[inline(never)]
    fn settle(&mut self, distance: u8, next_layer: &mut [Vec<[u16; 2]>]) {
        fetch_together(
            self.arrivals.iter().map(|it| &self.ball[ball::home(self.ball, it.0)][0][0]),
        );
        for (key, back, kept, [first, second, third]) in self.arrivals.drain(..) {
            if ball::insert(self.ball, key, distance, back) && kept {
                next_layer[first as usize].push([second, third]);
            }
        }
    }
}

/// Marks the children of a layer in a whole rim, in which each class has a stretch of its own.
/// The stretches are filled one by one, so that each stays in the cache of one thread.
fn mark_children(
    phase: &Phase,
    coordinates: &MoveTables<'_>,
    layer: &[Vec<[u16; 2]>],
    rim: &mut [u8],
    control: &Control,
) -> Result<(), Stopped> {
    let mut steps_to = vec![Vec::new(); phase.classes as usize];
    for first in 0..layer.len() as u16 {
        for turn in members(phase.turns) {
            let target = coordinates.neighbours([first, 0, 0])(turn)[0];
            let steps = coordinates.symmetries(target).map(|symmetry| (first, turn, symmetry));
            steps_to[coordinates.class(target) as usize].extend(steps);
        }
    }
    let stride = phase.stride as usize;
    let stretches = rim.par_chunks_mut(stride / 8).zip(steps_to).enumerate();
    stretches.try_for_each(|(class, (stretch, steps))| {
        for (first, turn, symmetry) in steps {
            for &[second, third] in &layer[first as usize] {
                let coset = coordinates.neighbours([first, second, third])(turn);
                let bit = coordinates.key_by(coset, symmetry) as usize - class * stride;
                stretch[bit / 8] |= 1 << (bit % 8);
            }
        }
        control.check()
    })
}

fn room(probes: &mut Vec<Probe>, count: usize) -> &mut [Probe] {
    if probes.len() < count {
        probes.resize(count, Probe::default());
    }
    &mut probes[..count]
}
