//! The word of a three-cycle as a commutator.
//!
//! Moves about one axis commute, and no other relation is used. So a word is a row of *runs*, each
//! about another axis than the last, and two words cancel to the same if their runs are the same.

use std::fmt;

use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::moves::{Layers, Move};
use crate::model::orientation::Orientation;
use crate::model::turn::Face;
use crate::notation::spelling::Notation;

/// The most moves of a word that is taken apart.
const MAX_MOVES: usize = 40;

/// `[A, B]`, which is `A B A' B'`, or `[C: [A, B]]`, which does `C` first and undoes it last.
///
/// ```
/// # use gambol_cube::{Alg, Commutator};
/// let a_perm: Alg = "R' F R' B2 R F' R' B2 R2".parse()?;
/// assert_eq!(Commutator::of(&a_perm).unwrap().to_string(), "[R': [F, R' B2 R]]");
/// # Ok::<(), gambol_base::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Commutator {
    /// `C`, which may be empty.
    pub setup: Alg,
    /// `A`.
    pub first: Alg,
    /// `B`.
    pub second: Alg,
}

impl Commutator {
    /// The commutator that cancels to `alg`, if that cycles three pieces and does nothing else.
    /// Of those that are found, it has the fewest moves in `A` and `B`, and then in `C`.
    pub fn of(alg: &Alg) -> Option<Self> {
        let effect = Cube::from(alg);
        if alg.len() > MAX_MOVES || !is_three_cycle(&effect) {
            return None;
        }
        let word = Runs::of(alg);
        split(&word).filter(|found| {
            let expanded = found.expanded();
            Runs::of(&expanded) == word && Cube::from(expanded) == effect
        })
    }

    /// Its moves, with nothing cancelled.
    pub fn expanded(&self) -> Alg {
        let Self { setup, first, second } = self;
        setup.clone() + first + second + first.inverse() + second.inverse() + setup.inverse()
    }

    /// With its brackets, in these letters.
    pub fn spelled(&self, notation: Notation) -> String {
        let [setup, first, second] =
            [&self.setup, &self.first, &self.second].map(|alg| alg.spelled(notation));
        let bare = format!("[{first}, {second}]");
        if setup.is_empty() { bare } else { format!("[{setup}: {bare}]") }
    }
}

impl fmt::Display for Commutator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelled(Notation::Latin))
    }
}

fn is_three_cycle(effect: &Cube) -> bool {
    effect.orientation() == Orientation::HOME
        && matches!(&effect.cycles().0[..], [only] if only.steps.len() == 3)
}

/// Tries each beginning of the word as `C`, and each beginning of what is then left as `A`. That
/// leaves `B A' B'`, from which `B` follows.
fn split(word: &Runs) -> Option<Commutator> {
    let net =
        |axis| word.0.iter().filter(|run| run.axis == axis).fold(0, |sum, it| add(sum, it.turns));
    if (0..3).any(|axis| net(axis) != 0) {
        return None;
    }
    let mut best: Option<((u32, u32), [Runs; 3])> = None;
    let backwards = word.inverse();
    for setup in word.beginnings().chain(backwards.beginnings()) {
        let bare = setup.inverse().then(word).then(&setup);
        for first in bare.beginnings() {
            if best.as_ref().is_some_and(|best| first.moves() >= best.0.0) {
                continue;
            }
            let undone = first.inverse();
            let Some(second) = conjugator(&undone, &undone.clone().then(&bare)) else { continue };
            let size = (first.moves() + second.moves(), setup.moves());
            if best.as_ref().is_none_or(|best| size < best.0) {
                best = Some((size, [setup.clone(), first, second]));
            }
        }
    }
    let [setup, first, second] = best?.1.map(|runs| runs.alg());
    Some(Commutator { setup, first, second })
}

/// A short `B` such that `B from B'` is `to`.
fn conjugator(from: &Runs, to: &Runs) -> Option<Runs> {
    let ((inner, core), (outer, wanted)) = (from.peeled(), to.peeled());
    if core.len() != wanted.len() {
        return None;
    }
    let cuts = (0..core.len()).map(|at| core.split_at(at));
    let cuts = cuts.filter(|(head, tail)| tail.iter().chain(*head).eq(&wanted));
    let turns = cuts.flat_map(|(head, tail)| [Runs(head.to_vec()).inverse(), Runs(tail.to_vec())]);
    turns.map(|turn| outer.clone().then(&turn).then(&inner.inverse())).min_by_key(Runs::moves)
}

/// Moves about one axis: two bits of quarter turns for each of its [`layers`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    axis: usize,
    turns: u16,
}

/// The low bit of each layer's quarter turns.
const LOW: u16 = 0x555;

fn layers(axis: usize) -> [Layers; 6] {
    let (near, far) = (Face::ALL[axis], Face::ALL[axis].opposite());
    let [slice, whole] =
        [Layers::Slice(near), Layers::Whole(near)].map(|it| Move::new(it, 1).layers);
    [Layers::Face(near), Layers::Face(far), Layers::Wide(near), Layers::Wide(far), slice, whole]
}

fn add(one: u16, other: u16) -> u16 {
    one ^ other ^ (one & other & LOW) << 1
}

impl Run {
    fn inverse(self) -> Self {
        Self { turns: self.turns ^ (self.turns & LOW) << 1, ..self }
    }

    /// The ways to make a part of it: all of it, and then any other turns of the layers that it turns.
    fn parts(self) -> impl Iterator<Item = Self> {
        let used = ((self.turns | self.turns >> 1) & LOW) * 3;
        let fewer = move |&turns: &u16| Some((turns - 1) & used).filter(|&turns| turns != 0);
        let all = std::iter::successors(Some(used), fewer).map(move |turns| Self { turns, ..self });
        std::iter::once(self).chain(all.filter(move |&part| part != self))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Runs(Vec<Run>);

impl Runs {
    fn of(alg: &Alg) -> Self {
        let mut runs = Self::default();
        for step in alg {
            let at = layers(step.axis()).into_iter().take_while(|&it| it != step.layers).count();
            runs.push(Run { axis: step.axis(), turns: u16::from(step.quarters) << (2 * at) });
        }
        runs
    }

    fn alg(&self) -> Alg {
        let turns = self.0.iter().flat_map(|run| {
            (0..).zip(layers(run.axis)).map(|(at, it)| (it, (run.turns >> (2 * at) & 3) as u8))
        });
        turns.filter(|turn| turn.1 != 0).map(|(it, quarters)| Move::new(it, quarters)).collect()
    }

    fn moves(&self) -> u32 {
        self.0.iter().map(|run| ((run.turns | run.turns >> 1) & LOW).count_ones()).sum()
    }

    fn push(&mut self, mut run: Run) {
        if let Some(last) = self.0.pop_if(|last| last.axis == run.axis) {
            run.turns = add(last.turns, run.turns);
        }
        self.0.extend((run.turns != 0).then_some(run));
    }

    fn then(mut self, next: &Self) -> Self {
        next.0.iter().for_each(|&run| self.push(run));
        self
    }

    fn inverse(&self) -> Self {
        Self(self.0.iter().rev().map(|run| run.inverse()).collect())
    }

    /// Up to a little past its middle, each with any part of the next run.
    fn beginnings(&self) -> impl Iterator<Item = Self> {
        let cut = (0..self.0.len().min(self.0.len() / 2 + 2)).flat_map(move |at| {
            self.0[at].parts().map(move |part| Self([&self.0[..at], &[part]].concat()))
        });
        std::iter::once(Self::default()).chain(cut)
    }

    /// `P` and `K` such that this is `P K P'`, and `K` has one run or ends about another axis than
    /// it begins.
    fn peeled(&self) -> (Self, Vec<Run>) {
        let (mut peel, mut core) = (Self::default(), self.clone());
        while let [first, .., last] = core.0[..]
            && first.axis == last.axis
        {
            peel.push(core.0.remove(0));
            core.push(first);
        }
        (peel, core.0)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;

    fn of(text: &str) -> Option<String> {
        Commutator::of(&text.parse().unwrap()).map(|found| found.to_string())
    }

    #[test]
    fn known_commutators_are_written_as_cubers_write_them() {
        for known in ["[R U R', D]", "[U, R' D R]", "[M', U2]", "[M2 U: [M, U2]]"] {
            let word = known.parse::<Alg>().unwrap().simplified();
            assert_eq!(of(&word.to_string()).as_deref(), Some(known));
        }
    }

    #[test]
    fn other_words_are_none() {
        // A commutator that is no three-cycle, and a three-cycle that is no commutator.
        assert_eq!(of("R U R' U'"), None);
        assert_eq!(of("R U' R U R U R U' R' U' R2"), None);
        assert_eq!(of("()"), None);
    }

    #[test]
    fn random_commutators_are_found_again_after_cancelling() {
        let moves: Vec<Move> = Move::all().filter(|step| !step.is_rotation()).collect();
        let mut random = gambol_base::random::seeded(Some(3));
        let mut cycles = 0;
        while cycles < 300 {
            let [setup, around, inside, second] = [0..4, 0..3, 1..2, 1..2].map(|lengths| {
                let length = random.random_range(lengths);
                (0..length).map(|_| *moves.choose(&mut random).unwrap()).collect::<Alg>()
            });
            let first = around.clone() + inside + around.inverse();
            let made = Commutator { setup, first, second };
            let word = made.expanded().simplified();
            if is_three_cycle(&Cube::from(&word)) {
                let found = Commutator::of(&word).unwrap_or_else(|| panic!("{made}"));
                let read: Alg = found.to_string().parse().unwrap();
                assert_eq!((read + word.inverse()).simplified(), Alg::default(), "{made} {found}");
                let size = |it: &Commutator| it.first.len() + it.second.len();
                assert!(size(&found) <= size(&made), "{made} {found}");
                cycles += 1;
            }
        }
    }
}
