//! How far a few pieces are from solved, for every way in which they can stand.

use std::collections::HashMap;

use crate::cube::names::Place;
use crate::cube::pieces::Pieces;
use crate::cube::turn::{Face, Turn};

const MAX_DIALS: usize = 7;
const UNSEEN: u8 = u8::MAX;

/// What each dial shows. All show 0 on a solved cube.
pub(super) type State = [u16; MAX_DIALS];

/// Something to watch on a cube, whose value after a turn depends only on its value before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feature {
    /// Where a piece is, and which way round.
    Piece(Place),
    /// Which places hold a flipped edge.
    Flips,
}

/// The places that a feature takes up, a bit for each, and a piece's orientation.
type Value = (u32, u8);

impl Feature {
    fn read(self, cube: &Pieces) -> Value {
        let mut value = (0, 0);
        for (bit, place) in Place::all().enumerate() {
            let (piece, orientation) = place.holds(cube);
            match self {
                Self::Piece(own) if own == piece => return (1 << bit, orientation),
                Self::Flips if is_flipped(place, cube) => value.0 |= 1 << bit,
                _ => {}
            }
        }
        value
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
    values: Vec<Value>,
    next: Vec<[u16; Turn::COUNT]>,
}

impl Dial {
    fn new(feature: Feature, turns: &[Turn]) -> Self {
        let mut cubes = vec![Pieces::SOLVED];
        let mut numbers = HashMap::from([(feature.read(&Pieces::SOLVED), 0)]);
        let mut next = Vec::new();
        while let Some(&cube) = cubes.get(next.len()) {
            let mut row = [0; Turn::COUNT];
            for &turn in turns {
                let turned = cube.turn(turn);
                row[turn.index()] = *numbers.entry(feature.read(&turned)).or_insert_with(|| {
                    cubes.push(turned);
                    cubes.len() as u16 - 1
                });
            }
            next.push(row);
        }
        Self { feature, values: cubes.iter().map(|cube| feature.read(cube)).collect(), next }
    }
}

/// The fewest turns of some faces that solve some features, from a breadth-first search.
pub(super) struct Distances {
    pub(super) turns: Vec<Turn>,
    dials: Vec<Dial>,
    table: Vec<u8>,
}

impl Distances {
    pub(super) fn new(faces: &[Face], features: &[Feature]) -> Self {
        let turns: Vec<Turn> = Turn::all().filter(|turn| faces.contains(&turn.face())).collect();
        let dials: Vec<Dial> = features.iter().map(|&feature| Dial::new(feature, &turns)).collect();
        let mut table = vec![UNSEEN; dials.iter().map(|dial| dial.values.len()).product()];
        let known = Self { turns, dials, table: Vec::new() };
        let (mut layer, mut distance) = (vec![State::default()], 0);
        table[0] = 0;
        while !layer.is_empty() {
            distance += 1;
            for state in std::mem::take(&mut layer) {
                for &turn in &known.turns {
                    let state = known.turned(state, turn);
                    let entry = &mut table[known.index(state)];
                    if *entry == UNSEEN {
                        *entry = distance;
                        layer.push(state);
                    }
                }
            }
        }
        Self { table, ..known }
    }

    /// `None` if these turns cannot solve the features on this cube.
    pub(super) fn read(&self, cube: &Pieces) -> Option<State> {
        let mut state = State::default();
        for (dial, number) in self.dials.iter().zip(&mut state) {
            let value = dial.feature.read(cube);
            *number = dial.values.iter().position(|&known| known == value)? as u16;
        }
        (self.of(state) != UNSEEN).then_some(state)
    }

    pub(super) fn turned(&self, mut state: State, turn: Turn) -> State {
        for (dial, number) in self.dials.iter().zip(&mut state) {
            *number = dial.next[usize::from(*number)][turn.index()];
        }
        state
    }

    pub(super) fn of(&self, state: State) -> u8 {
        self.table[self.index(state)]
    }

    fn index(&self, state: State) -> usize {
        let digits = self.dials.iter().zip(state);
        digits.fold(0, |index, (dial, number)| index * dial.values.len() + usize::from(number))
    }

    /// Every state that can occur while the pieces of `solved` are solved.
    pub(super) fn states(&self, solved: &[&Self]) -> Vec<State> {
        let kept = || solved.iter().flat_map(|other| &other.dials);
        let taken = kept().fold(0, |places, dial| places | dial.values[0].0);
        let mut states = vec![State::default()];
        for (slot, dial) in self.dials.iter().enumerate() {
            if kept().any(|other| other.feature == dial.feature) {
                continue;
            }
            let free = (0..).zip(&dial.values).filter(|(_, (places, _))| places & taken == 0);
            let set = |number, mut state: State| {
                state[slot] = number;
                state
            };
            states = free
                .flat_map(|(number, _)| states.iter().map(move |&state| set(number, state)))
                .collect();
        }
        states.retain(|&state| self.of(state) != UNSEEN);
        states
    }
}
