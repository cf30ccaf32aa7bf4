//! Even draws from the group of any moves, and words for them in those moves.
//!
//! It is a chain of stabilisers whose links fix about three pieces each, with a short word for
//! every coset, as in Minkwitz's method. The words are far from the shortest, but no group is too
//! large for it.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap, HashSet};

use gambol_base::random::Random;
use gambol_base::{Control, Stopped};
use rand::seq::IndexedRandom;

use crate::group::chain::{CENTRES, Chain};
use crate::group::permutation::{Permutation, first};
use crate::group::{Group, MoveSet};
use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::place::Place;

/// The most cosets of a rung: those of three edges.
const COSETS: usize = 24 * 22 * 20;
/// How many of its shortest elements a rung's words are made of.
const STEPS: usize = 64;
/// How many beginnings of a word are carried from rung to rung.
const BEAM: usize = 40;
/// How many short words each of them may take on before a rung's own.
const DETOURS: usize = 200;

#[derive(Clone, Debug, Default)]
struct Element {
    cube: Cube,
    alg: Alg,
}

/// The elements that fix the pieces of all earlier rungs.
#[derive(Debug)]
struct Rung {
    /// The bits of a cube that tell what is in this rung's places.
    places: u128,
    /// One element of each coset, shortest first.
    cosets: Vec<Element>,
    by_pieces: HashMap<u128, usize>,
}

/// A group as a product of short words, one from each of a few lists.
#[derive(Debug)]
pub struct Ladder(Vec<Rung>);

/// A second way into a coset: its length, the step, and the cosets before and after that.
type Loop = (u16, u16, u16, u16);

impl Ladder {
    /// The most bytes that making one takes.
    pub const BYTES: u64 = 24 << 20;

    pub fn new(moves: &MoveSet, control: &Control) -> Result<Self, Stopped> {
        let single = |&step| Element { cube: Cube::from(step), alg: vec![step].into() };
        let mut steps: Vec<Element> = moves.moves().iter().map(single).collect();
        // The pieces that the fewest moves disturb go first, which leaves short words for the rest.
        let effects: Vec<_> = steps.iter().map(|it| Permutation::of_cube(&it.cube)).collect();
        let mut places: Vec<Place> = Place::all().collect();
        places.sort_by_cached_key(|&place| {
            let moving = effects.iter().filter(|it| it.image(first(place)) != first(place)).count();
            let near_top: usize = place.faces().iter().map(|&face| 32 >> face as usize).sum();
            (moving, near_top)
        });
        let sizes =
            Chain::new(&effects, &places.iter().map(|&it| first(it)).collect::<Vec<_>>()).sizes();
        let centres = (CENTRE_BITS, sizes[..CENTRES.len()].iter().product());
        let mut links = vec![centres];
        for (&place, &size) in places.iter().zip(&sizes[CENTRES.len()..]) {
            match links.last_mut().filter(|last| last.1 * size <= COSETS) {
                Some(last) => *last = (last.0 | bits_of(place), last.1 * size),
                None => links.push((bits_of(place), size)),
            }
        }
        let mut rungs = Vec::new();
        for (at, &(places, _)) in links.iter().enumerate() {
            let (rung, loops) = Rung::fill(places, &steps, control)?;
            let order = links[at + 1..].iter().map(|link| link.1 as u128).product();
            steps = rung.next_steps(&steps, loops, order);
            rungs.push(rung);
        }
        Ok(Self(rungs))
    }

    /// The number of the group's positions.
    pub fn order(&self) -> u128 {
        self.0.iter().map(|rung| rung.cosets.len() as u128).product()
    }

    /// One of them, each as likely as any other.
    pub fn draw(&self, random: &mut Random) -> Cube {
        let factors = self.0.iter().filter_map(|rung| rung.cosets.choose(random));
        factors.fold(Cube::SOLVED, |cube, factor| cube * factor.cube)
    }

    /// Moves that make a position of the group.
    pub fn word(&self, cube: &Cube) -> Alg {
        // The beginning of the word, and the position that the rest has to make.
        let mut beam = vec![(Alg::default(), *cube)];
        for (at, rung) in self.0.iter().enumerate() {
            let detours = &rung.cosets[..rung.cosets.len().min(DETOURS * BEAM / beam.len())];
            let mut ways = Vec::with_capacity(beam.len() * detours.len());
            for detour in detours {
                let undone = detour.cube.inverse();
                for (begun, left) in &beam {
                    let own = rung.coset_of(&(undone * *left));
                    let left = own.cube.inverse() * (undone * *left);
                    let ahead = self.0.get(at + 1).map_or(0, |next| next.coset_of(&left).alg.len());
                    let length = begun.len() + detour.alg.len() + own.alg.len();
                    ways.push((length + ahead, left, [begun, &detour.alg, &own.alg]));
                }
            }
            ways.sort_by_key(|way| way.0);
            let mut seen = HashSet::new();
            let best = ways.into_iter().filter(|way| seen.insert(way.1)).take(BEAM);
            beam = best.map(|(_, left, parts)| (joined(parts), left)).collect();
        }
        beam.swap_remove(0).0
    }
}

/// The bits of [`Cube::to_bits`] that hold the centres.
const CENTRE_BITS: u128 = (1 << 10) - 1;

/// Those that hold a place. The edges come first there.
fn bits_of(place: Place) -> u128 {
    31 << (5 * (21 - (place.index() + 12) % 20))
}

fn joined<const N: usize>(parts: [&Alg; N]) -> Alg {
    Alg::merged(parts.into_iter().flatten().copied())
}

impl Rung {
    fn coset_of(&self, cube: &Cube) -> &Element {
        &self.cosets[self.by_pieces[&(cube.to_bits() & self.places)]]
    }

    /// Reaches every coset by Dijkstra's search.
    fn fill(
        places: u128,
        steps: &[Element],
        control: &Control,
    ) -> Result<(Self, Vec<Loop>), Stopped> {
        let by_pieces = HashMap::from([(Cube::SOLVED.to_bits() & places, 0)]);
        let mut rung = Self { places, cosets: vec![Element::default()], by_pieces };
        // The steps are shortest first, so each coset need only offer its next one.
        let offer = |coset: &Element, from: u16, step: u16| {
            Some(Reverse((steps.get(usize::from(step))?.alg.len() + coset.alg.len(), from, step)))
        };
        let mut open: BinaryHeap<_> = offer(&rung.cosets[0], 0, 0).into_iter().collect();
        let mut loops = Vec::new();
        while let Some(Reverse((length, from, step))) = open.pop() {
            let (before, by) = (&rung.cosets[usize::from(from)], &steps[usize::from(step)]);
            open.extend(offer(before, from, step + 1));
            let cube = by.cube * before.cube;
            match rung.by_pieces.entry(cube.to_bits() & places) {
                Entry::Occupied(to) => {
                    let (to, known) = (*to.get() as u16, &rung.cosets[*to.get()]);
                    let length = (length + known.alg.len()) as u16;
                    loops.extend((known.cube != cube).then_some((length, step, from, to)));
                }
                Entry::Vacant(new) => {
                    control.check()?;
                    let reached = Element { cube, alg: joined([&by.alg, &before.alg]) };
                    open.extend(offer(&reached, *new.insert(rung.cosets.len()) as u16, 0));
                    rung.cosets.push(reached);
                }
            }
        }
        Ok((rung, loops))
    }

    /// Short generators of what fixes this rung's pieces too, a group of this order. By Schreier's
    /// lemma the loops are enough.
    fn next_steps(&self, steps: &[Element], mut loops: Vec<Loop>, order: u128) -> Vec<Element> {
        loops.sort_unstable();
        let mut seen = HashSet::new();
        let mut elements = loops.into_iter().filter_map(|(_, step, from, to)| {
            let [before, after] = [from, to].map(|at| &self.cosets[usize::from(at)]);
            let by = &steps[usize::from(step)];
            let cube = after.cube.inverse() * by.cube * before.cube;
            let alg = || joined([&after.alg.inverse(), &by.alg, &before.alg]);
            seen.insert(cube).then(|| Element { cube, alg: alg() })
        });
        // Moves cancel where the words meet, so the shortest loops are only near the front.
        let mut front: Vec<Element> = elements.by_ref().take(COSETS).collect();
        front.sort_by_key(|element| element.alg.len());
        let mut rest = front.split_off(STEPS.min(front.len())).into_iter().chain(elements);
        loop {
            let group = Group::new(front.iter().map(|element| element.alg.clone()));
            if group.order() == order {
                front.sort_by_key(|element| element.alg.len());
                return front;
            }
            front.push(rest.find(|it| !group.contains(&it.cube)).expect("a missing generator"));
        }
    }
}

#[cfg(test)]
mod tests {
    use gambol_base::random::seeded;

    use super::*;
    use crate::sets::tests::are_even;

    fn ladder(moves: &str) -> Ladder {
        Ladder::new(&moves.parse().unwrap(), &Control::new()).unwrap()
    }

    #[test]
    fn a_word_has_only_the_moves_of_its_group_and_makes_its_position() {
        for moves in ["R", "M U", "R U Rw M", "R U F D"] {
            let (ladder, set) = (ladder(moves), moves.parse::<MoveSet>().unwrap());
            assert_eq!(ladder.order(), moves.parse::<Group>().unwrap().order(), "{moves}");
            for seed in 0..5 {
                let cube = ladder.draw(&mut seeded(Some(seed)));
                let word = ladder.word(&cube);
                assert!(word.iter().all(|step| set.moves().contains(step)), "{word}");
                assert_eq!(Cube::from(&word), cube);
            }
        }
    }

    #[test]
    fn each_position_is_drawn_as_often_as_any_other() {
        for (moves, kinds) in [("R2 U2 F2", 2592), ("M E S", 768)] {
            let (ladder, mut random, mut counts) = (ladder(moves), seeded(Some(2)), HashMap::new());
            for _ in 0..30 * kinds {
                *counts.entry(ladder.draw(&mut random)).or_default() += 1;
            }
            assert!(are_even(&counts, kinds), "{moves}");
        }
    }
}
