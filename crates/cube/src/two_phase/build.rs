//! Filling a pruning table, by a search from the goal in the order of cost.

use bytemuck::cast_slice_mut;
use gambol_base::store::{fetch_together, prefetch};
use gambol_base::{Control, Stopped};
use rayon::prelude::*;

use super::ball::{self, Bucket, Marks, Preimages, RimIndex};
use super::coordinates::MoveTables;
use super::phase::{Coset, Phase};
use super::pruning::{PruningTable, Reach};
use super::regions;
use super::steps::{self, Moves, Steps};
use crate::group::bits::members;
use crate::model::symmetry::Symmetry;

/// The cosets at one distance: for each value of the first coordinate, the other two. So a step
/// takes a whole group to one class: to one stretch of the rim, by the same symmetries.
type Layer = Vec<Vec<[u16; 2]>>;

/// How many cosets of a group are spread together, so that their buckets stay in the cache.
const TOGETHER: usize = 256;

/// Fills zeroed bytes.
pub(super) fn fill(
    phase: &Phase,
    moves: &Moves,
    reach: Reach,
    bytes: &mut [u8],
    control: &Control,
) -> Result<(), Stopped> {
    let [coordinates, preimages, ball, rim] =
        regions::split_mut(bytes, PruningTable::sizes(phase, moves, reach));
    MoveTables::build(phase, moves, coordinates);
    let coordinates = MoveTables::new(phase, moves, coordinates);
    for by in members(moves.symmetries) {
        cast_slice_mut::<_, Preimages>(preimages)[by] =
            ball::preimages(coordinates.steps, Symmetry::from_index(by));
    }
    let ball: &mut [Bucket] = cast_slice_mut(ball);
    let rim_index = RimIndex::new(rim.len(), phase.keys(moves));
    let ways_back = std::array::from_fn(|step| {
        std::array::from_fn(|by| {
            ball::marks(steps::image(steps::inverse(step), Symmetry::from_index(by)))
        })
    });

    let values = phase.coordinates[0].values;
    let mut order: Vec<u16> = (0..values as u16).collect();
    order.sort_by_key(|&first| coordinates.class(first));
    let mut layers: Vec<Layer> = vec![vec![Vec::new(); values]];
    layers[0][0].push([0, 0]);
    let goal = coordinates.key(Coset::default());
    ball::insert(ball, goal, 0, 0);
    rim[rim_index.of(goal).0] |= rim_index.of(goal).1;
    let mut builder =
        Builder { coordinates, ball, rim, rim_index, ways_back, arrivals: Vec::new() };
    for distance in 1..=reach.radius + moves.unit {
        let is_in_ball = distance <= reach.radius;
        let mut next_layer = vec![Vec::new(); values];
        for cost in moves.unit..=distance.min(steps::DEAREST) {
            let steps = moves.costing(cost) & coordinates.steps;
            let layer = &layers[usize::from(distance - cost)];
            if steps == 0 {
                continue;
            }
            if !is_in_ball && rim_index.is_whole() {
                mark_children(phase, &coordinates, layer, steps, builder.rim, control)?;
                continue;
            }
            for &first in &order {
                for group in layer[first as usize].chunks(TOGETHER) {
                    builder.spread(first, group, steps, is_in_ball);
                    builder.settle(distance, &mut next_layer);
                }
                if !layer[first as usize].is_empty() {
                    control.check()?;
                }
            }
        }
        layers.push(next_layer);
    }
    Ok(())
}

/// The steps of a build. They are not inlined, since a browser optimises a function only between
/// its calls.
struct Builder<'a> {
    coordinates: MoveTables<'a>,
    ball: &'a mut [Bucket],
    rim: &'a mut [u8],
    rim_index: RimIndex,
    /// The inverse of each step, as each symmetry sees it.
    ways_back: [[Marks; Symmetry::UPRIGHT]; steps::COUNT],
    /// For the ball: a key, its way back, whether the next layer keeps it, and its coset.
    arrivals: Vec<(u64, Marks, bool, Coset)>,
}

impl Builder<'_> {
    /// Marks the children of cosets that share a first coordinate.
    #[inline(never)]
    fn spread(&mut self, first: u16, group: &[[u16; 2]], steps: Steps, is_in_ball: bool) {
        let Self { coordinates, rim_index, .. } = *self;
        let group = group.iter().map(|&[second, third]| [first, second, third]);
        coordinates.expect_children(group.clone().map(|coset| (coset, steps)));
        for step in members(steps) {
            let target = coordinates.neighbours([first, 0, 0])(step)[0];
            for (nth, symmetry) in coordinates.symmetries(target).enumerate() {
                for coset in group.clone().map(|coset| coordinates.neighbours(coset)(step)) {
                    let key = coordinates.key_by(coset, symmetry);
                    let (byte, bit) = rim_index.of(key);
                    self.rim[byte] |= bit;
                    if is_in_ball {
                        prefetch(&self.ball[ball::home(self.ball, key)]);
                        // One image of a coset is enough for the next layer.
                        self.arrivals.push((key, self.ways_back[step][symmetry], nth == 0, coset));
                    }
                }
            }
        }
    }

    /// Puts them into the ball, and the new ones into the next layer.
    #[inline(never)]
    fn settle(&mut self, distance: u8, next_layer: &mut Layer) {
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
    layer: &Layer,
    steps: Steps,
    rim: &mut [u8],
    control: &Control,
) -> Result<(), Stopped> {
    let stretch = phase.stride as usize / 8;
    let mut ways_to = vec![Vec::new(); rim.len() / stretch];
    for first in 0..layer.len() as u16 {
        for step in members(steps) {
            let target = coordinates.neighbours([first, 0, 0])(step)[0];
            let ways = coordinates.symmetries(target).map(|symmetry| (first, step, symmetry));
            ways_to[coordinates.class(target) as usize].extend(ways);
        }
    }
    rim.par_chunks_mut(stretch).zip(ways_to).try_for_each(|(stretch, ways)| {
        for (first, step, symmetry) in ways {
            for &[second, third] in &layer[first as usize] {
                let coset = coordinates.neighbours([first, second, third])(step);
                let bit = coordinates.offset(coset, symmetry) as usize;
                stretch[bit / 8] |= 1 << (bit % 8);
            }
        }
        control.check()
    })
}
