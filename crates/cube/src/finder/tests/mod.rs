mod exhaustive;
mod goals;
mod joins;
mod lists;
mod patterns;
mod tables;

use std::ops::ControlFlow;

use gambol_base::Control;
use gambol_base::random::Random;
use rand::seq::IndexedRandom;
use tempfile::TempDir;

use super::routes::{Request, Routes};
use super::shared::Finder;
use super::{Listing, Word};
use crate::model::cubies::Cubies;
use crate::{Alg, Cube, Goal, Mask, MoveSet, Options, Outcome};

/// Moves, metric and ignored pieces, with every kind of layer, cost, symmetry and goal.
pub(super) const VARIED: [(&str, &str, &str); 16] = [
    ("", "htm", ""),
    ("", "qtm", ""),
    ("", "stm", ""),
    ("R U", "htm", ""),
    ("R2 U", "qtm", ""),
    ("U M", "stm", ""),
    ("U M", "qtm", "corners"),
    ("R Rw M U", "htm", ""),
    ("R L Rw Lw M Uw", "stm", "UF"),
    ("M2 E2 S2 U", "stm", "flips"),
    ("U M", "stm", "UF UR UFL"),
    ("", "stm", "corners UF UR UB UL FR FL BL"),
    ("R U F", "htm", "twists UF UR"),
    ("", "htm", "edges"),
    ("R U D", "qtm", "UFR UBR UBL UFL flips"),
    ("", "htm", "corners UF UR UB UL FR FL BL BR"),
];

pub(super) fn rules((moves, metric, ignore): (&str, &str, &str)) -> (MoveSet, Mask) {
    let metric = metric.parse().unwrap();
    let set = if moves.is_empty() { MoveSet::new(metric) } else { moves.parse().unwrap() };
    (set.counted_in(metric), ignore.parse().unwrap())
}

fn scratch() -> (TempDir, Control) {
    let folder = tempfile::tempdir().unwrap();
    let control = Control::new().with_cache(folder.path());
    (folder, control)
}

pub(super) fn random_word(set: &MoveSet, length: usize, random: &mut Random) -> Alg {
    (0..length).map(|_| *set.moves().choose(random).unwrap()).collect()
}

/// Has the next searches build their largest tables.
fn climb(set: &MoveSet, mask: Mask, memory: u64, control: &Control) {
    for target in [None, Some(Cubies::SOLVED)] {
        let masks =
            &Routes::shared(set, &Request { mask, target, auf: false, neutral: false }).masks;
        for &mask in masks {
            Finder::shared(set, mask, memory, masks.len(), control).ladder().spend(1 << 40);
        }
    }
}

/// With too little memory for the optimal solver.
fn listed(
    start: Option<&Cube>,
    set: &MoveSet,
    goal: &Goal,
    listing: Listing,
    control: &Control,
) -> (Vec<Word>, Outcome) {
    let (options, mut words) =
        (Options { memory: Some(2 << 20), ..Options::default() }, Vec::new());
    let outcome = super::list(start, set, goal, &listing, &options, control, &mut |word| {
        words.push(word);
        ControlFlow::Continue(())
    });
    (words, outcome.unwrap())
}

fn named(name: &str) -> Goal {
    Goal::default().masked(Mask::named(name).unwrap())
}
