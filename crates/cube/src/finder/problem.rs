//! One cube and the routes to its goal: which words do it, and why none may.

use std::sync::Arc;

use gambol_base::{Error, say};

use super::routes::{Request, Route, Routes};
use super::shared::Finder;
use super::word::{Listing, Word};
use crate::group::permutation::{Permutation, whole};
use crate::group::{Goal, Mask, MoveSet};
use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::cubies::Cubies;
use crate::model::orientation::Orientation;
use crate::model::place::Place;
use crate::model::turn::Face;
use crate::outcome::Unreachable;

/// So many pieces at home make a block, which no scramble leaves by chance.
const BLOCK: usize = 5;

pub(super) struct Problem {
    pub(super) routes: Arc<Routes>,
    /// The cube to solve, with its centres at home unless they are free; or the effect to produce.
    pub(super) cube: Permutation,
    is_solvable: bool,
}

/// A cube with its pieces called after the centres beside them. But free centres may lie turned
/// between blocks that are built: then after the blocks. It takes two blocks to show that, or one
/// if the cube's own colours say that the centres are turned so.
fn named(cube: &Cube, mask: &Mask) -> Permutation {
    let position = Permutation::of_cubies(&cube.cubies());
    let home = mask.look();
    let built = |position: &Permutation| {
        let is_home = |&it: &Place| mask.places(it) && position.carries(it, 0) == (it, 0);
        Place::all().filter(is_home).count()
    };
    let others = Orientation::all().filter_map(|colours| {
        let rotation = Permutation::of_rotation(colours);
        let centres = |at: usize| home.labels[rotation.at(at)] == home.labels[at];
        let (renamed, blocks) =
            (rotation.then(&position), 2 - usize::from(colours == cube.orientation()));
        ((4..54).step_by(9).all(centres) && built(&renamed) >= blocks * BLOCK).then_some(renamed)
    });
    others.chain([position]).max_by_key(built).unwrap_or(position)
}

impl Problem {
    pub(super) fn new(
        start: Option<&Cube>,
        moves: &MoveSet,
        goal: &Goal,
        listing: &Listing,
    ) -> Result<Self, Error> {
        let (target, cube, is_solvable) = if let Some(start) = start {
            let held = Cube::of_rotation(start.orientation());
            let (own, target) = (start.cubies(), (goal.target.without_rotations() * held).cubies());
            let may_rename =
                goal.mask.frees_centres() && goal.known.is_whole() && target == Cubies::SOLVED;
            let cube =
                if may_rename { named(start, &goal.mask) } else { Permutation::of_cubies(&own) };
            (Some(target), cube, target.inverse().then(&own).is_solvable())
        } else {
            (None, Permutation::of_cube(&goal.target), goal.target.is_solvable())
        };
        let request =
            Request { mask: goal.mask, target, auf: listing.auf, neutral: listing.neutral };
        let routes = Routes::shared(moves, &request);
        if !goal.known.is_whole() && !routes.aims.iter().all(|aim| goal.known.tells(&aim.mask)) {
            return Err(Error::invalid("incomplete_position", say!("cube-goal-unknown"))
                .help(say!("cube-goal-unknown-help"))
                .field("position"));
        }
        Ok(Self { routes, cube, is_solvable })
    }

    /// Whether the words that the search finds are to be undone.
    pub(super) fn is_undone(&self) -> bool {
        self.routes.request.target.is_none()
    }

    pub(super) fn start(&self, route: &Route) -> Permutation {
        self.routes.start(&self.cube, route)
    }

    /// A word as it is listed, once it has been replayed on the stickers of the cube as it was given.
    pub(super) fn word(&self, route: usize, alg: Alg) -> Result<Word, Error> {
        let Routes { routes, aims, holdings, request, .. } = &*self.routes;
        let (aim, [before, after]) = (&aims[routes[route].aim], routes[route].free);
        let face = Some(aim.orientation.centre_at(Face::D)).filter(|&face| face != Face::D);
        let mut word = Word { before, alg, after, side: aim.side.clone(), slot: aim.slot, face };
        let position = self.routes.position(&self.cube, aim);
        let (start, target) = if self.is_undone() {
            (Permutation::identity(), position)
        } else {
            (position, request.target(&aim.turn))
        };
        let end = word.moves().iter().fold(start, |cube, &it| cube.then(&Permutation::of_move(it)));
        let (end, target) = (aim.home.after(&end), aim.home.after(&target));
        let Some(&(held, _)) = holdings.iter().find(|held| target.after(&held.1) == end) else {
            return Err(Error::bug(format_args!("{word} has another effect")));
        };
        if request.neutral && held != Orientation::HOME {
            word.side = Alg::rotations(held.inverse().then(aim.orientation));
        }
        Ok(word)
    }

    /// Why the moves cannot take any route. `finder` is that of the first.
    pub(super) fn obstacle(&self, finder: &Finder) -> Unreachable {
        let Routes { alphabet, request, routes, aims, holdings, .. } = &*self.routes;
        if request.mask.is_whole() && !self.is_solvable {
            return Unreachable::Unsolvable;
        }
        let has_centres_at_home = (4..54).step_by(9).all(|at| self.cube.at(at) == at);
        if holdings.len() > 1 || (self.is_undone() && !has_centres_at_home) {
            return Unreachable::OutsideGroup { positions: None };
        }
        let mut stuck: Vec<Place> = Place::all().collect();
        stuck.retain(|&it| alphabet.effects.iter().all(|step| step.image(whole(it)) == whole(it)));
        for route in routes {
            let (home, look) = (route.mask.look(), route.mask.look().after(&self.start(route)));
            stuck.retain(|it| it.stickers().iter().any(|&at| look.labels[at] != home.labels[at]));
        }
        if !stuck.is_empty() {
            return Unreachable::Untouched(stuck);
        }
        let is_counted = aims.len() == 1 && !request.mask.frees_centres();
        Unreachable::OutsideGroup { positions: is_counted.then(|| finder.reach.positions()) }
    }
}
