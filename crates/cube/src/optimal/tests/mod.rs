//! The tables against a breadth-first search of the model, and the search against brute force.

mod search;
mod tables;

use std::sync::LazyLock;

use gambol_base::Control;
use gambol_base::random::Random;
use rand::seq::IteratorRandom;
use tempfile::TempDir;

use super::build;
use super::deepening::Deepening;
use super::engine::Engine;
use super::kernel::Processor;
use super::pruning::{Layout, PruningTable};
use super::shelf::Shelf;
use super::size::Size;
use crate::group::canonical::{FACE_SEQUENCES, turns_in};
use crate::model::cubies::Cubies;
use crate::model::turn::Turn;
use crate::outcome::Findings;
use crate::{Cube, Metric, Options};

pub(super) const METRICS: [Metric; 2] = [Metric::Htm, Metric::Qtm];

static CACHE: LazyLock<TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

pub(super) fn control() -> Control {
    Control::new().with_cache(CACHE.path()).with_threads(1)
}

/// A table with its layout.
pub(super) struct Built(Layout, Vec<u8>);

impl Built {
    pub(super) fn new(size: Size, listed: u8) -> Self {
        let mut bytes = vec![0; size.bytes()];
        build::build_from_lists(size, listed, &mut bytes, &control()).unwrap();
        Self(Layout::new(size), bytes)
    }

    pub(super) fn starter(metric: Metric) -> Self {
        let (options, size) = (Options::default(), Size::starter(metric));
        let table = Shelf::new(metric, &options).unwrap().fetch(size, &control()).unwrap().unwrap();
        Self(Layout::new(size), table.bytes().to_vec())
    }

    pub(super) fn table(&self) -> PruningTable<'_> {
        PruningTable::new(&self.0, &self.1)
    }

    /// What the deepening alone finds.
    pub(super) fn search(
        &self,
        cube: &Cubies,
        all: bool,
        engine: Engine,
        control: &Control,
    ) -> Findings {
        let mut search = Deepening::new(cube, self.0.size.metric, all, engine);
        search.deepen(&self.table(), u8::MAX, control).unwrap();
        search.findings
    }

    pub(super) fn all(&self, cube: &Cubies) -> Findings {
        self.search(cube, true, Engine::Cpu(Processor::best()), &control())
    }
}

pub(super) fn cube(text: &str) -> Cubies {
    text.parse::<Cube>().unwrap().cubies()
}

/// A canonical sequence of a length.
fn random_word(metric: Metric, length: u8, random: &mut Random) -> Vec<Turn> {
    let mut word = Vec::new();
    while let left @ 1.. = u32::from(length) - metric.length(&word) {
        let next = turns_in(FACE_SEQUENCES.after(&word));
        word.push(next.filter(|&turn| metric.length(&[turn]) <= left).choose(random).unwrap());
    }
    word
}

pub(super) fn scrambled(metric: Metric, length: u8, random: &mut Random) -> Cubies {
    Cubies::SOLVED.after(&random_word(metric, length, random))
}
