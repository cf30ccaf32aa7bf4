//! The move tables that turn a phase's cosets and give their keys, derived from the plain model.

use bytemuck::{cast_slice, cast_slice_mut};
use gambol_base::store::prefetch;

use super::phase::{Coordinate, Coset, Phase};
use super::regions;
use super::steps::{self, Moves, Steps};
use crate::group::bits::members;
use crate::group::classes::SymmetryClasses;
use crate::group::move_table::MoveTable;
use crate::model::cubies::Cubies;
use crate::model::symmetry::Symmetry;

#[derive(Clone, Copy)]
pub(super) struct MoveTables<'a> {
    /// For each coordinate, a row of `width` values for each value: what each step makes of it.
    turned: [&'a [u16]; 3],
    /// For each value of the first coordinate, its class and the set of symmetries that carry it
    /// to the class's chosen value.
    classes: &'a [[u16; 2]],
    second_parts: &'a [[u16; Symmetry::UPRIGHT]],
    third_parts: &'a [[u32; Symmetry::UPRIGHT]],
    columns: [u8; steps::COUNT],
    width: usize,
    stride: u32,
    shift: u32,
    pub steps: Steps,
}

impl<'a> MoveTables<'a> {
    fn sizes(phase: &Phase, moves: &Moves) -> [usize; 6] {
        let [first, second, third] = phase.coordinates.each_ref().map(|each| each.values);
        let row = 2 * phase.steps(moves).count_ones() as usize;
        let parts = [second * 2 * Symmetry::UPRIGHT, third * 4 * Symmetry::UPRIGHT];
        [first * row, second * row, third * row, first * 4, parts[0], parts[1]]
    }

    pub(super) fn bytes(phase: &Phase, moves: &Moves) -> usize {
        regions::total(Self::sizes(phase, moves))
    }

    pub(super) fn new(phase: &Phase, moves: &Moves, bytes: &'a [u8]) -> Self {
        let [first, second, third, classes, second_parts, third_parts] =
            regions::split(bytes, Self::sizes(phase, moves));
        let mut columns = [0; steps::COUNT];
        members(phase.steps(moves)).zip(0..).for_each(|(step, column)| columns[step] = column);
        Self {
            turned: [first, second, third].map(cast_slice),
            classes: cast_slice(classes),
            second_parts: cast_slice(second_parts),
            third_parts: cast_slice(third_parts),
            columns,
            width: phase.steps(moves).count_ones() as usize,
            stride: phase.stride,
            shift: phase.shift,
            steps: phase.steps(moves),
        }
    }

    /// Fills zeroed bytes.
    pub(super) fn build(phase: &Phase, moves: &Moves, bytes: &mut [u8]) {
        let [first, second, third, classes, second_parts, third_parts] =
            regions::split_mut(bytes, Self::sizes(phase, moves));
        let [of_first, of_second, of_third] = &phase.coordinates;

        let examples = explore(of_first, phase.steps(moves), first);
        let mut found = SymmetryClasses::<[u16; 2]>::new(of_first.values, moves.symmetries.into());
        for (value, example) in examples.iter().enumerate() {
            let image = |by| (of_first.read)(&Symmetry::from_index(by).conjugate(example)).into();
            found.classify(value, image);
        }
        assert_eq!(found.count, phase.classes(moves));
        classes.copy_from_slice(cast_slice(&found.members));

        let examples = explore(of_second, phase.steps(moves), second);
        images(&examples, of_second.read, cast_slice_mut(second_parts));
        let examples = explore(of_third, phase.steps(moves), third);
        images(&examples, phase.third_part, cast_slice_mut(third_parts));
    }

    /// What each of the phase's steps makes of `coset`.
    #[inline(always)]
    pub(super) fn neighbours(&self, coset: Coset) -> impl Fn(usize) -> Coset {
        let row = |at: usize| &self.turned[at][coset[at] as usize * self.width..][..self.width];
        let (first, second, third) = (row(0), row(1), row(2));
        move |step| {
            let column = self.columns[step] as usize;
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

    /// The same for the children of each coset by its set of steps.
    #[inline]
    pub(super) fn expect_children(&self, parents: impl Iterator<Item = (Coset, Steps)> + Clone) {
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
        for (coset, steps) in parents {
            self.expect_keys(members(steps).map(self.neighbours(coset)));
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

    /// The one of them by which a coset is looked up.
    #[inline(always)]
    pub(super) fn symmetry(&self, coset: Coset) -> usize {
        self.classes[coset[0] as usize][1].trailing_zeros() as usize % Symmetry::UPRIGHT
    }

    #[inline(always)]
    pub(super) fn key(&self, coset: Coset) -> u64 {
        self.key_by(coset, self.symmetry(coset))
    }

    #[inline(always)]
    pub(super) fn key_by(&self, coset: Coset, symmetry: usize) -> u64 {
        u64::from(self.class(coset[0])) * u64::from(self.stride)
            + u64::from(self.offset(coset, symmetry))
    }

    /// The key's place among those of its class.
    #[inline(always)]
    pub(super) fn offset(&self, [_, second, third]: Coset, symmetry: usize) -> u32 {
        let symmetry = symmetry % Symmetry::UPRIGHT;
        let second = u32::from(self.second_parts[second as usize][symmetry]);
        second << self.shift ^ self.third_parts[third as usize][symmetry]
    }
}

/// Fills a coordinate's table of steps, and returns a position for each of its values.
fn explore(coordinate: &Coordinate, steps: Steps, table: &mut [u8]) -> Vec<Cubies> {
    let effects: Vec<Cubies> = members(steps).map(|it| steps::after(&Cubies::SOLVED, it)).collect();
    let after = |cube: &Cubies, at: usize| (coordinate.isolate)(cube.then(&effects[at]));
    let found = MoveTable::new(Cubies::SOLVED, effects.len(), after, coordinate.read);
    table.copy_from_slice(cast_slice(&found.next));
    found.examples
}

fn images<T>(examples: &[Cubies], read: fn(&Cubies) -> T, table: &mut [[T; Symmetry::UPRIGHT]]) {
    for (row, pieces) in table.iter_mut().zip(examples) {
        *row =
            std::array::from_fn(|symmetry| read(&Symmetry::from_index(symmetry).conjugate(pieces)));
    }
}
