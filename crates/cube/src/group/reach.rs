//! Whether any word of some moves reaches a goal: a chain of stabilisers of the goal's features.
//!
//! A feature may have thousands of images, which makes Schreier's generators too many to try. But
//! the group's order is known from a plain [`Chain`]. So this one sifts elements that are drawn by
//! chance until its orbits multiply to that order, which proves that each is whole.

use std::collections::HashMap;

use gambol_base::random::seeded;
use rand::RngExt;

use super::chain::{CENTRES, Chain};
use super::look::Feature;
use super::mask::Mask;
use super::permutation::{Permutation, centre, first};
use crate::model::place::Place;

/// The elements that leave the features of all earlier links as they are.
struct Link {
    base: Feature,
    generators: Vec<Permutation>,
    /// For each image of the base, its place in `returns`.
    orbit: HashMap<Feature, usize>,
    /// Elements that bring those back.
    returns: Vec<Permutation>,
}

impl Link {
    fn new(base: Feature) -> Self {
        let returns = vec![Permutation::identity()];
        Self { base, generators: Vec::new(), orbit: [(base, 0)].into(), returns }
    }

    fn reduce(&self, element: &Permutation) -> Option<Permutation> {
        self.orbit.get(&self.base.after(element)).map(|&at| element.then(&self.returns[at]))
    }

    fn add(&mut self, generator: Permutation) {
        self.generators.push(generator);
        let mut at = 0;
        while let Some(there) = self.returns.get(at).map(Permutation::inverse) {
            for onward in self.generators.iter().map(|generator| there.then(generator)) {
                self.orbit.entry(self.base.after(&onward)).or_insert_with(|| {
                    self.returns.push(onward.inverse());
                    self.returns.len() - 1
                });
            }
            at += 1;
        }
    }
}

fn size(links: &[Link]) -> u128 {
    links.iter().map(|link| link.returns.len() as u128).product()
}

pub struct Reach {
    /// The centres, if they count, and then the rest of the goal.
    links: Vec<Link>,
    centres: usize,
}

impl Reach {
    pub fn new(generators: &[Permutation], mask: &Mask) -> Self {
        let chain = Chain::new(generators, &[]);
        let (sizes, centres) = (chain.sizes(), usize::from(mask.centres().is_some()));
        let order: u128 = sizes.iter().map(|&size| size as u128).product();
        let mut links: Vec<Link> =
            mask.centres().into_iter().chain(mask.features()).map(Link::new).collect();
        let goal = links.len();
        let rest = CENTRES.map(centre).into_iter().chain(Place::all().map(first));
        links.extend(rest.map(Feature::of).map(Link::new));
        let mut random = seeded(Some(0));
        while size(&links) < order {
            let factors = sizes.iter().enumerate().map(|(link, &size)| {
                chain.unrank(link..link + 1, random.random_range(0..size as u32) as usize)
            });
            let mut element = factors.fold(Permutation::identity(), |later, own| own.then(&later));
            for link in &mut links {
                if link.reduce(&element).is_none() {
                    link.add(element);
                }
                element = link.reduce(&element).expect("a generator's image is in the orbit");
            }
        }
        links.truncate(goal);
        Self { links, centres }
    }

    /// Whether some word takes this position to the goal.
    pub fn solves(&self, position: &Permutation) -> bool {
        self.links.iter().try_fold(*position, |rest, link| link.reduce(&rest)).is_some()
    }

    /// How many positions with their centres at home can be solved, as the goal tells them apart.
    pub fn positions(&self) -> u128 {
        size(&self.links[self.centres..])
    }
}
