//! Six problems that are as good as the one given: the cube and its inverse, on each axis.

use std::array;
use std::collections::HashSet;
use std::sync::LazyLock;

use super::coordinates::SYMMETRIES;
use super::guide::Node;
use super::phase::{FIRST, State, order};
use super::word::{ALL_TURNS, FOLLOWERS, SECOND_PHASE_TURNS, Word, members, merged, other_faces};
use crate::cube::pieces::Pieces;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::Turn;

/// The turns with which [`Sides::openings`] begin.
pub(super) const OPENING: u8 = 2;

/// The piece in each place: 8 corners, then 12 edges. The spare room saves checks of bounds.
#[derive(Clone, Copy)]
struct Places([u8; 32]);

/// For each turn, the eight places that it changes, and the place from which each is filled.
type Changes = [[(u8, u8); 8]; Turn::COUNT];

static CHANGES: LazyLock<Changes> = LazyLock::new(|| {
    array::from_fn(|turn| {
        let Pieces { corners, edges, .. } = *Pieces::of_turn(Turn::from_index(turn));
        let sources = corners.into_iter().chain(edges.map(|edge| edge + 8));
        let mut changes = (0..).zip(sources).filter(|(to, from)| to != from);
        array::from_fn(|_| changes.next().expect("a turn moves eight pieces"))
    })
});

impl Places {
    fn new(pieces: &Pieces) -> Self {
        let mut places = [0; 32];
        places[..8].copy_from_slice(&pieces.corners);
        places[8..20].copy_from_slice(&pieces.edges);
        Self(places)
    }

    #[inline(always)]
    fn turn(&mut self, changes: &[(u8, u8); 8]) {
        let moved = changes.map(|(_, from)| self.0[from as usize % 32]);
        for (&(to, _), piece) in changes.iter().zip(moved) {
            self.0[to as usize % 32] = piece;
        }
    }

    #[inline(always)]
    fn second_state(&self) -> State {
        [order(&self.0[..8]), order(&self.0[8..16]), order(&self.0[16..20])]
    }
}

pub(super) struct Sides {
    /// The cube on three axes, then its inverse on three.
    cubes: [Pieces; 6],
}

impl Sides {
    pub(super) fn new(cube: &Pieces) -> Self {
        let both = [*cube, cube.inverse()];
        Self { cubes: array::from_fn(|side| Symmetry::AXES[side % 3].pieces(&both[side / 3])) }
    }

    /// The empty word on each side.
    pub(super) fn roots(&self) -> [Node; 6] {
        array::from_fn(|side| Node {
            word: Word::default(),
            state: FIRST.state(&self.cubes[side]),
            side: side as u8,
            next: ALL_TURNS,
        })
    }

    /// The words of [`OPENING`] turns on each side, but for those that repeat another under a
    /// symmetry of the cube.
    pub(super) fn openings(&self) -> Vec<Node> {
        let images =
            |cube: Pieces| Symmetry::all().take(SYMMETRIES).map(move |by| by.pieces(&cube));
        let distinct: HashSet<_> = self.cubes.into_iter().flat_map(images).collect();
        let symmetric = distinct.len() < self.cubes.len() * SYMMETRIES;
        let mut seen = HashSet::new();
        let mut openings = Vec::new();
        // The sides take turns, since any of them may be the easy one.
        for (first, side) in
            members(ALL_TURNS).flat_map(|turn| (0..6).map(move |side| (turn, side)))
        {
            for second in members(FOLLOWERS[first]) {
                let cube = self.cubes[side as usize].after(&[first, second].map(Turn::from_index));
                if symmetric && !seen.insert(images(cube).min()) {
                    continue;
                }
                // A symmetry may exchange opposite faces, and with them their order.
                let next = if symmetric { other_faces(second) } else { FOLLOWERS[second] };
                let word = Word::default().then(first).then(second);
                openings.push(Node { word, state: FIRST.state(&cube), side, next });
            }
        }
        openings
    }

    /// The second phase's starts from nodes that are `left` turns, 0 or 1, from the first's goal.
    pub(super) fn hand_over(&self, nodes: &[Node], left: u8) -> Vec<Node> {
        let changes = &*CHANGES;
        let mut starts = Vec::with_capacity(2 * nodes.len());
        for node in nodes {
            // A word that ends with a turn of the second phase was met without it.
            let last_turns = node.next & !SECOND_PHASE_TURNS;
            if left == 1 && (last_turns == 0 || node.state == State::default()) {
                continue;
            }
            let mut places = Places::new(&self.cubes[node.side as usize]);
            node.word.indices().for_each(|turn| places.turn(&changes[turn]));
            if left == 0 {
                starts.push(Node {
                    state: places.second_state(),
                    next: SECOND_PHASE_TURNS,
                    ..*node
                });
                continue;
            }
            for turn in members(last_turns) {
                let mut places = places;
                places.turn(&changes[turn]);
                starts.push(Node {
                    word: node.word.then(turn),
                    state: places.second_state(),
                    side: node.side,
                    next: other_faces(turn) & SECOND_PHASE_TURNS,
                });
            }
        }
        starts
    }
}

/// The solution of the cube itself that a solution of one of its sides stands for.
pub(super) fn solution(side: u8, word: Word) -> Vec<Turn> {
    let back = Symmetry::AXES[side as usize % 3].inverse();
    let turns = merged(word.indices().map(|turn| back.turn(Turn::from_index(turn))));
    if side < 3 { turns } else { turns.into_iter().rev().map(Turn::inverse).collect() }
}
