//! The move tables that turn a phase's cosets and give their keys, derived from the plain model.

use bytemuck::{cast_slice, cast_slice_mut};
use gambol_base::store::prefetch;

use super::phase::{Coordinate, Coset, Phase};
use super::regions;
use crate::group::bits::members;
use crate::group::canonical::{Turns, turns_in};
use crate::group::classes::SymmetryClasses;
use crate::group::move_table::MoveTable;
use crate::model::cubies::Cubies;
use crate::model::symmetry::Symmetry;
use crate::model::turn::Turn;

#[derive(Clone, Copy)]
pub(super) struct MoveTables<'a> {
    /// For each coordinate, a row of `width` values for each value: what each turn makes of it.
    turned: [&'a [u16]; 3],
    /// For each value of the first coordinate, its class and the set of symmetries that carry it
    /// to the class's chosen value.
    classes: &'a [[u16; 2]],
    second_parts: &'a [[u16; Symmetry::UPRIGHT]],
    third_parts: &'a [[u32; Symmetry::UPRIGHT]],
    columns: [u8; Turn::COUNT],
    width: usize,
    stride: u32,
    shift: u32,
    pub turns: Turns,
}

impl<'a> MoveTables<'a> {
    fn sizes(phase: &Phase) -> [usize; 6] {
        let [first, second, third] = phase.coordinates.each_ref().map(|each| each.values);
        let row = 2 * phase.turns.count_ones() as usize;
        let parts = [second * 2 * Symmetry::UPRIGHT, third * 4 * Symmetry::UPRIGHT];
        [first * row, second * row, third * row, first * 4, parts[0], parts[1]]
    }

    pub(super) fn bytes(phase: &Phase) -> usize {
        regions::total(Self::sizes(phase))
    }

    pub(super) fn new(phase: &Phase, bytes: &'a [u8]) -> Self {
        let [first, second, third, classes, second_parts, third_parts] =
            regions::split(bytes, Self::sizes(phase));
        let mut columns = [0; Turn::COUNT];
        members(phase.turns).zip(0..).for_each(|(turn, column)| columns[turn] = column);
        Self {
            turned: [first, second, third].map(cast_slice),
            classes: cast_slice(classes),
            second_parts: cast_slice(second_parts),
            third_parts: cast_slice(third_parts),
            columns,
            width: phase.turns.count_ones() as usize,
            stride: phase.stride,
            shift: phase.shift,
            turns: phase.turns,
        }
    }

    /// Fills zeroed bytes.
    pub(super) fn build(phase: &Phase, bytes: &mut [u8]) {
        let [first, second, third, classes, second_parts, third_parts] =
            regions::split_mut(bytes, Self::sizes(phase));
        let [of_first, of_second, of_third] = &phase.coordinates;

        let examples = explore(of_first, phase.turns, first);
        let image = |value: usize, by: Symmetry| (of_first.read)(&by.conjugate(&examples[value]));
        let found = SymmetryClasses::upright(of_first.values, image);
        debug_assert_eq!(found.count, phase.classes as usize);
        classes.copy_from_slice(cast_slice(&found.members));

        let examples = explore(of_second, phase.turns, second);
        images(&examples, of_second.read, cast_slice_mut(second_parts));
        let examples = explore(of_third, phase.turns, third);
        images(&examples, phase.third_part, cast_slice_mut(third_parts));
    }

    /// What each of the phase's turns makes of `coset`.
    #[inline(always)]
    pub(super) fn neighbours(&self, coset: Coset) -> impl Fn(usize) -> Coset {
        let row = |at: usize| &self.turned[at][coset[at] as usize * self.width..][..self.width];
        let (first, second, third) = (row(0), row(1), row(2));
        move |turn| {
            let column = self.columns[turn] as usize;
            [first[column], second[column], third[column]]
        }
    }

    /// The first phase's tables stay in the processor's cache, and WebAssembly has no prefetch.
    fn is_worth_prefetching(&self) -> bool {
        size_of_val(self.second_parts) >= 1 << 18 && !cfg!(target_family = "wasm")
    }

    /// Asks for the cache lines from which the keys of these cosets are made.
    #[inline(always)]
    pub(super) fn expect_keys(&self, cosets: impl Iterator<Item = Coset>) {
        if !self.is_worth_prefetching() {
            return;
        }
        for [first, second, _] in cosets {
            prefetch(&self.classes[first as usize]);
            prefetch(&self.second_parts[second as usize]);
        }
    }

    /// The same for the children of each coset by its set of turns.
    #[inline]
    pub(super) fn expect_children(&self, parents: impl Iterator<Item = (Coset, Turns)> + Clone) {
        if !self.is_worth_prefetching() {
            return;
        }
        for (coset, _) in parents.clone() {
            for (table, value) in self.turned.iter().zip(coset).take(2) {
                let row = &table[value as usize * self.width..][..self.width];
                prefetch(&row[0]);
                prefetch(&row[self.width - 1]);
            }
        }
        for (coset, turns) in parents {
            self.expect_keys(members(turns).map(self.neighbours(coset)));
        }
    }

    /// The class of a value of the first coordinate.
    #[inline(always)]
    pub(super) fn class(&self, first: u16) -> u16 {
        self.classes[first as usize][0]
    }

    /// The symmetries that carry that value to its class's chosen one. There are several if it is
    /// symmetric itself, and then the tables hold a coset under each of the keys that they give.
    #[inline(always)]
    pub(super) fn symmetries(&self, first: u16) -> impl Iterator<Item = usize> + use<> {
        members(self.classes[first as usize][1])
    }

    /// The key under which a coset is looked up, and the symmetry that leads to it.
    #[inline(always)]
    pub(super) fn key(&self, coset: Coset) -> (u32, u8) {
        let symmetry =
            self.classes[coset[0] as usize][1].trailing_zeros() as usize % Symmetry::UPRIGHT;
        (self.key_by(coset, symmetry), symmetry as u8)
    }

    #[inline(always)]
    pub(super) fn key_by(&self, [first, second, third]: Coset, symmetry: usize) -> u32 {
        let (class, symmetry) = (u32::from(self.class(first)), symmetry % Symmetry::UPRIGHT);
        let second = u32::from(self.second_parts[second as usize][symmetry]);
        class * self.stride + (second << self.shift ^ self.third_parts[third as usize][symmetry])
    }
}

/// Fills a coordinate's table of turns, and returns a position for each of its values.
fn explore(coordinate: &Coordinate, turns: Turns, table: &mut [u8]) -> Vec<Cubies> {
    let turns: Vec<Turn> = turns_in(turns).collect();
    let after = |cube: &Cubies, at: usize| (coordinate.isolate)(cube.turn(turns[at]));
    let found = MoveTable::new(Cubies::SOLVED, turns.len(), after, coordinate.read);
    table.copy_from_slice(cast_slice(&found.next));
    found.examples
}

fn images<T>(examples: &[Cubies], read: fn(&Cubies) -> T, table: &mut [[T; Symmetry::UPRIGHT]]) {
    for (row, pieces) in table.iter_mut().zip(examples) {
        *row =
            std::array::from_fn(|symmetry| read(&Symmetry::from_index(symmetry).conjugate(pieces)));
    }
}
