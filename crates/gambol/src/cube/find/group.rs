//! The group that some moves generate, as a chain of stabilisers (Schreier and Sims).
//!
//! It tells in microseconds whether any word reaches a goal.

use super::permutation::{Permutation, STICKERS, Set, centre, first};
use crate::cube::names::Place;
use crate::cube::turn::Face;

/// The centres that, once home, hold all six there.
pub(super) const CENTRES: [Face; 2] = [Face::U, Face::F];

/// The elements that fix the bases of all earlier links.
struct Link {
    /// One sticker or one whole piece, so that its lowest sticker tells its images apart.
    base: Set,
    generators: Vec<Permutation>,
    /// For each image of the base, an element that brings it back.
    returns: [Option<Permutation>; STICKERS],
}

impl Link {
    fn slot(&self, element: &Permutation) -> usize {
        element.image(self.base).trailing_zeros() as usize
    }

    /// The element, followed by one of this link that brings the base back.
    fn reduce(&self, element: &Permutation) -> Option<Permutation> {
        self.returns[self.slot(element)].as_ref().map(|back| element.then(back))
    }
}

pub(super) struct Group {
    /// The centres, the goal, and then every piece, which makes the last stabiliser trivial.
    links: Vec<Link>,
    goal: usize,
}

impl Group {
    /// `goal` lists the stickers and whole pieces that must come home, beside the centres.
    pub(super) fn new(generators: &[Permutation], goal: &[Set]) -> Self {
        let rest = Place::all().map(first).filter(|sticker| !goal.contains(sticker));
        let bases = CENTRES.map(centre).into_iter().chain(goal.iter().copied()).chain(rest);
        let link = |base: Set| {
            let mut returns = [None; STICKERS];
            returns[base.trailing_zeros() as usize] = Some(Permutation::identity());
            Link { base, generators: Vec::new(), returns }
        };
        let mut group = Self { links: bases.map(link).collect(), goal: CENTRES.len() + goal.len() };
        for generator in generators {
            group.add(0, generator);
        }
        group
    }

    fn add(&mut self, level: usize, generator: &Permutation) {
        if sifts(&self.links[level..], generator) {
            return;
        }
        let link = &mut self.links[level];
        link.generators.push(*generator);
        let mut open: Vec<Permutation> =
            link.returns.iter().flatten().map(|back| back.inverse().then(generator)).collect();
        while let Some(element) = open.pop() {
            let link = &mut self.links[level];
            if let Some(stabiliser) = link.reduce(&element) {
                self.add(level + 1, &stabiliser);
            } else {
                link.returns[link.slot(&element)] = Some(element.inverse());
                open.extend(link.generators.iter().map(|generator| element.then(generator)));
            }
        }
    }

    /// Whether some word takes this position to the goal.
    pub(super) fn solves(&self, position: &Permutation) -> bool {
        sifts(&self.links[..self.goal], position)
    }

    /// How many positions with their centres at home can be solved, as the goal tells them apart.
    pub(super) fn positions(&self) -> u128 {
        let links = &self.links[CENTRES.len()..self.goal];
        links.iter().map(|link| link.returns.iter().flatten().count() as u128).product()
    }
}

fn sifts(links: &[Link], element: &Permutation) -> bool {
    links.iter().try_fold(*element, |rest, link| link.reduce(&rest)).is_some()
}
