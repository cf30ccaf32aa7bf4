//! From the end of a first phase to the start of a second, which needs the order of the pieces.

use gambol_base::store::{fetch_together, prefetch};

use super::filter;
use super::openings::Opening;
use super::path::Path;
use super::phase::{Coset, SECOND};
use super::pruning::Node;
use super::steps::{self, EFFECTS};
use super::tables::Tables;
use crate::group::bits::members;
use crate::model::packed::Packed;

/// In the place of a step, none.
const NONE: u8 = u8::MAX;

/// A first phase that has come to its goal: a node, one more step, and a choice of pre-move.
#[derive(Clone, Copy)]
struct Arrival {
    hash: u64,
    node: u16,
    last: u8,
    /// The foremost pre-move.
    twin: u8,
}

/// The arrivals from a batch of nodes.
#[derive(Default)]
pub(super) struct Handover {
    /// For each node, the cube to which it leads, without the foremost pre-move.
    cubes: Vec<Packed>,
    arrivals: Vec<Arrival>,
}

impl Handover {
    /// Takes the nodes to the first phase's goal, by one step that costs `left` or by none.
    /// Returns the number of arrivals.
    pub(super) fn gather(
        &mut self,
        tables: &Tables,
        openings: &[Opening],
        has_premoves: bool,
        nodes: &[Node],
        left: u8,
    ) -> usize {
        let (moves, effects) = (tables.moves, &*EFFECTS);
        // A path that ends with a step of the second phase was met without it.
        let endings = moves.costing(left) & !moves.phases[1];
        self.cubes.resize(nodes.len(), Packed::SOLVED);
        self.arrivals.clear();
        for ((node, kept), at) in nodes.iter().zip(&mut self.cubes).zip(0..) {
            let neighbour = tables.phases[0].coordinates.neighbours(node.coset);
            let arrives = |&step: &usize| neighbour(step) == Coset::default();
            let lasts: u64 = members(node.next & endings).filter(arrives).map(|it| 1 << it).sum();
            if left > 0 && lasts == 0 {
                continue;
            }
            let opening = &openings[usize::from(node.origin)];
            let path = node.path.backwards();
            let mut cube = opening
                .cube
                .then(&path.fold(Packed::SOLVED, |rest, step| effects[step].then(&rest)));
            let foremost = opening.path.last().filter(|_| has_premoves);
            if let Some(step) = foremost {
                cube = effects[usize::from(moves.inverses[step])].then(&cube);
            }
            *kept = cube;
            let mut arrive = |last: u8, cube: Packed| match foremost {
                None => {
                    let hash = filter::hash(&cube);
                    self.arrivals.push(Arrival { hash, node: at, last, twin: NONE });
                }
                Some(step) => {
                    for twin in members(moves.twins[step]) {
                        let hash = filter::hash(&effects[twin].then(&cube));
                        self.arrivals.push(Arrival { hash, node: at, last, twin: twin as u8 });
                    }
                }
            };
            if left == 0 {
                arrive(NONE, cube);
            }
            members(lasts).for_each(|last| arrive(last as u8, cube.then(&effects[last])));
        }
        self.arrivals.len()
    }

    /// The second phase's starts from the arrivals that may be within `left` of solved.
    pub(super) fn starts(&self, tables: &Tables, left: u8, starts: &mut Vec<Node>) {
        let (moves, filter) = (tables.moves, tables.filters.within(left));
        if let Some(filter) = filter {
            let words = self.arrivals.iter().map(|it| &filter[filter::word(filter, it.hash)]);
            words.clone().for_each(prefetch);
            fetch_together(words);
        }
        starts.clear();
        for (origin, arrival) in self.arrivals.iter().enumerate() {
            if filter.is_some_and(|filter| !filter::passes(filter, arrival.hash)) {
                continue;
            }
            let (mut cube, mut next) = (self.cubes[usize::from(arrival.node)], moves.phases[1]);
            if let Some(last) = step(arrival.last) {
                (cube, next) = (cube.then(&EFFECTS[last]), next & moves.apart[last]);
            }
            if let Some(twin) = step(arrival.twin) {
                cube = EFFECTS[twin].then(&cube);
            }
            let coset = SECOND.coset(&cube.cubies());
            starts.push(Node { path: Path::default(), coset, origin: origin as u16, next });
        }
    }

    /// The equivalent cube that is solved by way of a node in the second phase's ball, and the steps.
    pub(super) fn solution(
        &self,
        tables: &Tables,
        openings: &[Opening],
        nodes: &[Node],
        second: &Node,
    ) -> (u8, Vec<usize>) {
        let arrival = self.arrivals[usize::from(second.origin)];
        let first = &nodes[usize::from(arrival.node)];
        let opening = &openings[usize::from(first.origin)];
        let mut path = Vec::with_capacity(steps::COUNT);
        if arrival.twin == NONE {
            path.extend(opening.path.steps());
        }
        path.extend(first.path.steps().chain(step(arrival.last)).chain(second.path.steps()));
        path.extend(tables.phases[1].way_home(second.coset));
        if let Some(twin) = step(arrival.twin) {
            path.extend([twin].into_iter().chain(opening.path.backwards().skip(1)));
        }
        (opening.equivalent, path)
    }
}

fn step(number: u8) -> Option<usize> {
    (number != NONE).then_some(number.into())
}
