//! Six problems that are as good as the one given: the cube and its inverse, on each axis.
//!
//! Turns done before a cube is scrambled can as well be done last. So a word may begin with
//! pre-moves, which act on the solved cube, and which end the solution.

use std::array;
use std::collections::HashSet;

use super::coordinates::SYMMETRIES;
use super::guide::Node;
use super::phase::FIRST;
use super::word::{ALL_TURNS, FOLLOWERS, LEADERS, Turns, Word, members, merged, other_faces};
use crate::cube::pieces::Pieces;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::Turn;

/// R, F, L and B. A pre-move that belongs to the second phase can be left to it, so the first one
/// is a quarter turn of these faces. Both of a face's give one state, and are told apart later.
const FIRST_PREMOVES: Turns = 0b001_001_000_001_001_000;

/// The beginning of a word, with the whole cube to which it leads.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    word: Word,
    cube: Pieces,
    side: u8,
    /// The turns by which the word may grow.
    next: Turns,
}

impl Opening {
    /// The openings with one more turn at the end.
    pub(super) fn followed(self) -> impl Iterator<Item = Self> {
        members(self.next).map(move |turn| Self {
            word: self.word.then(turn),
            cube: self.cube.turn(Turn::from_index(turn)),
            next: FOLLOWERS[turn],
            ..self
        })
    }

    /// The openings with one more pre-move in front, on the way to `premoves` of them.
    pub(super) fn preceded(self, premoves: u8) -> impl Iterator<Item = Self> {
        let first = self.word.len() + 1 == premoves;
        members(if first { self.next & FIRST_PREMOVES } else { self.next }).map(move |turn| Self {
            word: self.word.behind(turn),
            cube: Pieces::of_turn(Turn::from_index(turn)).then(&self.cube),
            next: if first { ALL_TURNS } else { LEADERS[turn] },
            ..self
        })
    }

    /// Adds the first phase's starts that have all of their `premoves`, and end as this one does.
    pub(super) fn complete(self, premoves: u8, nodes: &mut Vec<Node>) {
        if self.word.len() < premoves {
            self.preceded(premoves).for_each(|longer| longer.complete(premoves, nodes));
        } else {
            let Self { word, cube, side, next } = self;
            nodes.push(Node { word, state: FIRST.state(&cube), side, next });
        }
    }

    pub(super) fn len(&self) -> u8 {
        self.word.len()
    }
}

pub(super) struct Sides {
    /// The cube on three axes, then its inverse on three.
    pub cubes: [Pieces; 6],
}

impl Sides {
    pub(super) fn new(cube: &Pieces) -> Self {
        let both = [*cube, cube.inverse()];
        Self { cubes: array::from_fn(|side| Symmetry::AXES[side % 3].pieces(&both[side / 3])) }
    }

    /// Whether a symmetry other than the first carries the cube to itself, or any to its inverse.
    pub(super) fn are_symmetric(&self) -> bool {
        let (cube, inverse) = (self.cubes[0], self.cubes[3]);
        let mut images = Symmetry::all().skip(1).map(|symmetry| symmetry.pieces(&cube));
        cube == inverse || images.any(|image| image == cube || image == inverse)
    }

    /// The empty word on each side.
    pub(super) fn roots(&self) -> [Opening; 6] {
        array::from_fn(|side| Opening {
            word: Word::default(),
            cube: self.cubes[side],
            side: side as u8,
            next: ALL_TURNS,
        })
    }

    /// Openings of up to two turns, which share out the words with so many pre-moves. Those that
    /// repeat another under a symmetry of the cube are left out.
    pub(super) fn openings(&self, premoves: u8) -> Vec<Opening> {
        let roots = self.roots().into_iter();
        let mut openings: Vec<Opening> = match premoves {
            0 => roots.flat_map(Opening::followed).flat_map(Opening::followed).collect(),
            1 => roots.flat_map(|root| root.preceded(premoves)).collect(),
            _ => {
                let preceded = |opening: Opening| opening.preceded(premoves);
                roots.flat_map(preceded).flat_map(preceded).collect()
            }
        };
        // The sides alternate, since any of them may be the easy one.
        openings.sort_by_key(|opening| opening.word);

        if self.are_symmetric() {
            let images = |cube| Symmetry::all().take(SYMMETRIES).map(move |by| by.pieces(&cube));
            let mut seen = HashSet::new();
            openings.retain(|opening| seen.insert(images(opening.cube).min()));
            // A symmetry may exchange opposite faces, and with them their order.
            for opening in openings.iter_mut().filter(|opening| opening.next != ALL_TURNS) {
                let mut turns = opening.word.indices();
                let newest = if premoves == 0 { turns.last() } else { turns.next() };
                opening.next = newest.map_or(ALL_TURNS, other_faces);
            }
        }
        openings
    }
}

/// The solution of the cube itself that a word for one of its sides stands for.
pub(super) fn solution(side: u8, word: Word, premoves: u8) -> Vec<Turn> {
    let back = Symmetry::AXES[side as usize % 3].inverse();
    let turns = word.indices().skip(premoves.into()).chain(word.indices().take(premoves.into()));
    let turns = merged(turns.map(|turn| back.turn(Turn::from_index(turn))));
    if side < 3 { turns } else { turns.into_iter().rev().map(Turn::inverse).collect() }
}
