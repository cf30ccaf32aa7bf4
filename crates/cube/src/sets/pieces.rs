//! Groups in which some corners and some edges are free, and all else is at home.

use std::collections::{BTreeMap, HashSet};

use gambol_base::random::Random;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::model::cube::Cube;
use crate::model::cubies::{Cubies, is_odd};
use crate::model::orientation::Orientation;

/// The ways in which a corner and an edge can sit in a place.
const SIDES: [u8; 2] = [3, 2];
/// What a look has for a piece that does not count.
const ANY: u8 = u8::MAX;

/// The pieces of one kind that trade places in any way.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    places: &'static [u8],
    /// Whether they are twisted or flipped too.
    is_turned: bool,
}

/// For each place of one kind, the piece in it and how that is turned.
type Row = [(u8, u8); 12];

/// What a goal sees of the corners and of the edges.
pub type Look = [Row; 2];

fn home() -> Row {
    std::array::from_fn(|place| (place as u8, 0))
}

fn parity(row: &Row) -> bool {
    is_odd(&row.map(|(piece, _)| piece))
}

fn cube([corners, edges]: [Row; 2]) -> Cube {
    let cubies = Cubies {
        corners: std::array::from_fn(|at| corners[at].0),
        twists: std::array::from_fn(|at| corners[at].1),
        edges: edges.map(|edge| edge.0),
        flips: edges.map(|edge| edge.1),
    };
    Cube::new(&cubies, Orientation::HOME)
}

impl Part {
    pub const FIXED: Self = Self::moved(&[]);

    pub const fn moved(places: &'static [u8]) -> Self {
        Self { places, is_turned: false }
    }

    pub const fn free(places: &'static [u8]) -> Self {
        Self { places, is_turned: true }
    }

    /// Every arrangement, from the solved one on.
    fn rows(self, sides: u8) -> Vec<Row> {
        let mut rows = vec![home()];
        for (at, &place) in self.places.iter().enumerate() {
            let swapped = |row: Row| {
                self.places[at..].iter().map(move |&other| {
                    let mut row = row;
                    row.swap(place.into(), other.into());
                    row
                })
            };
            rows = rows.into_iter().flat_map(swapped).collect();
        }
        for &place in self.turnable() {
            let turned = |row| (0..sides).map(move |by| self.turned(row, place, by, sides));
            rows = rows.into_iter().flat_map(turned).collect();
        }
        rows
    }

    fn draw(self, sides: u8, random: &mut Random) -> Row {
        let (mut row, mut pieces) = (home(), self.places.to_vec());
        pieces.shuffle(random);
        for (&place, piece) in self.places.iter().zip(pieces) {
            row[usize::from(place)].0 = piece;
        }
        let turned = |row, &place| self.turned(row, place, random.random_range(0..sides), sides);
        self.turnable().iter().fold(row, turned)
    }

    /// The places whose pieces turn at will. The last one makes up for them.
    fn turnable(self) -> &'static [u8] {
        if self.is_turned { &self.places[..self.places.len() - 1] } else { &[] }
    }

    fn turned(self, mut row: Row, place: u8, by: u8, sides: u8) -> Row {
        for (place, by) in [(place, by), (self.places[self.places.len() - 1], sides - by)] {
            row[usize::from(place)].1 = (row[usize::from(place)].1 + by) % sides;
        }
        row
    }

    /// What is left of an arrangement when this part's freedom does not count.
    fn look(self, row: Row) -> Row {
        row.map(|(piece, turn)| match self.places.contains(&piece) {
            true if self.is_turned => (ANY, 0),
            true => (ANY, turn),
            false => (piece, turn),
        })
    }
}

/// The solvable positions of a part of the corners and a part of the edges.
#[derive(Clone, Copy, Debug)]
pub struct Subgroup(pub [Part; 2]);

impl Subgroup {
    /// What tells a position's coset of this group.
    pub fn look(&self, cube: &Cube) -> Look {
        let (cubies, [mut corners, mut edges]) = (cube.cubies(), [home(); 2]);
        (0..8).for_each(|at| corners[at] = (cubies.corners[at], cubies.twists[at]));
        (0..12).for_each(|at| edges[at] = (cubies.edges[at], cubies.flips[at]));
        [self.0[0].look(corners), self.0[1].look(edges)]
    }

    /// One position for each coset of a subgroup, with what does not count as near home as may be.
    pub fn by_look(&self, solved: &Self) -> BTreeMap<Look, Cube> {
        let [corners, edges] = [0, 1].map(|kind| {
            let (mut rows, mut seen) = (self.0[kind].rows(SIDES[kind]), HashSet::new());
            rows.retain(|row| seen.insert((solved.0[kind].look(*row), parity(row))));
            rows.into_iter().map(|row| (row, parity(&row))).collect::<Vec<_>>()
        });
        let mut positions = BTreeMap::new();
        for &(corners, is_odd) in &corners {
            for &(edges, _) in edges.iter().filter(|edges| edges.1 == is_odd) {
                let look = [solved.0[0].look(corners), solved.0[1].look(edges)];
                positions.entry(look).or_insert_with(|| cube([corners, edges]));
            }
        }
        positions
    }

    /// One of its positions, each as likely as any other.
    pub fn draw(&self, random: &mut Random) -> Cube {
        loop {
            let rows = [0, 1].map(|kind| self.0[kind].draw(SIDES[kind], random));
            if parity(&rows[0]) == parity(&rows[1]) {
                return cube(rows);
            }
        }
    }
}
