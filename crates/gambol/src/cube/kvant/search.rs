//! The steps of the first three stages: shortest words for a few pieces at a time.
//!
//! A breadth-first search from the goal reaches every case, so it both solves them and proves the
//! worst.

use crate::cube::names::Place;
use crate::cube::pieces::Pieces;
use crate::cube::turn::{Face, Turn};

const MAX_DIALS: usize = 7;
const UNSEEN: u8 = u8::MAX;

/// What each dial shows. All show 0 at the goal.
type State = [u8; MAX_DIALS];

/// Something to watch on a cube, whose value after a turn depends only on its value before.
#[derive(Clone, Copy, Debug)]
pub(super) enum Feature {
    /// Where a piece is, and which way round.
    Piece(Place),
    /// Which places hold a flipped edge.
    Flips,
}

impl Feature {
    fn read(self, cube: &Pieces) -> usize {
        let held = Place::all().map(|place| (place, place.holds(cube))).enumerate();
        held.map(|(index, (place, (piece, orientation)))| match self {
            Self::Piece(own) if own == piece => 3 * index + usize::from(orientation),
            Self::Flips if is_flipped(place, cube) => 1 << index,
            _ => 0,
        })
        .sum()
    }
}

/// Whether the place holds an edge whose arrow opposes its own.
pub(super) fn is_flipped(place: Place, cube: &Pieces) -> bool {
    let (piece, orientation) = place.holds(cube);
    !place.is_corner() && (orientation + piece.marked_side() + place.marked_side()) % 2 == 1
}

/// The values that some turns can give a feature, numbered from the solved one.
struct Dial {
    feature: Feature,
    values: Vec<usize>,
    next: Vec<[u8; Turn::COUNT]>,
}

impl Dial {
    fn new(feature: Feature, turns: &[Turn]) -> Self {
        let (mut cubes, mut values) = (vec![Pieces::SOLVED], vec![feature.read(&Pieces::SOLVED)]);
        let mut next = Vec::new();
        while let Some(&cube) = cubes.get(next.len()) {
            let mut row = [0; Turn::COUNT];
            for &turn in turns {
                let turned = cube.turn(turn);
                let value = feature.read(&turned);
                let number = values.iter().position(|&known| known == value).unwrap_or_else(|| {
                    cubes.push(turned);
                    values.push(value);
                    values.len() - 1
                });
                row[turn.index()] = u8::try_from(number).expect("a dial has at most 256 values");
            }
            next.push(row);
        }
        Self { feature, values, next }
    }
}

/// The distance from its goal of every state of a step.
pub(super) struct Search {
    turns: Vec<Turn>,
    dials: Vec<Dial>,
    distances: Vec<u8>,
    /// The states in which the kept pieces are solved are the first so many.
    starts: usize,
}

impl Search {
    /// A step that turns only `faces` to solve `aims`, and brings the solved pieces `kept` back.
    pub(super) fn new(faces: &[Face], aims: &[Feature], kept: &[Feature]) -> Self {
        let turns: Vec<Turn> = Turn::all().filter(|turn| faces.contains(&turn.face())).collect();
        let dials: Vec<Dial> =
            kept.iter().chain(aims).map(|&feature| Dial::new(feature, &turns)).collect();
        let states = |dials: &[Dial]| dials.iter().map(|dial| dial.values.len()).product();
        let (distances, starts) = (vec![UNSEEN; states(&dials)], states(&dials[kept.len()..]));
        let mut search = Self { turns, dials, distances, starts };
        search.fill();
        search
    }

    fn fill(&mut self) {
        self.distances[0] = 0;
        let (mut layer, mut distance) = (vec![State::default()], 0);
        while !layer.is_empty() {
            distance += 1;
            for state in std::mem::take(&mut layer) {
                for &turn in &self.turns {
                    let (state, index) = self.turned(state, turn);
                    if self.distances[index] == UNSEEN {
                        self.distances[index] = distance;
                        layer.push(state);
                    }
                }
            }
        }
    }

    /// The next state, and its index in the table.
    fn turned(&self, mut state: State, turn: Turn) -> (State, usize) {
        for (dial, number) in self.dials.iter().zip(&mut state) {
            *number = dial.next[usize::from(*number)][turn.index()];
        }
        (state, self.index(state))
    }

    fn index(&self, state: State) -> usize {
        let digits = self.dials.iter().zip(state);
        digits.fold(0, |index, (dial, number)| index * dial.values.len() + usize::from(number))
    }

    /// A shortest word for the step, or `None` if the steps before it are not done.
    pub(super) fn solve(&self, cube: &Pieces) -> Option<Vec<Turn>> {
        let mut state = State::default();
        for (dial, number) in self.dials.iter().zip(&mut state) {
            let value = dial.feature.read(cube);
            *number = dial.values.iter().position(|&known| known == value)? as u8;
        }
        let distance = self.distances[self.index(state)];
        let closer = |left: u8| {
            let leads = |&&turn: &&Turn| self.distances[self.turned(state, turn).1] == left;
            let turn = *self.turns.iter().find(leads)?;
            state = self.turned(state, turn).0;
            Some(turn)
        };
        (0..distance).rev().map(closer).collect()
    }

    /// The length of the word for each case.
    pub(super) fn lengths(&self) -> Vec<u8> {
        self.distances[..self.starts].iter().copied().filter(|&length| length != UNSEEN).collect()
    }
}
