//! The ways to a goal.
//!
//! A finder's tables lead to one class, the solved cube's. But a goal may lie on any side, a cube is
//! solved however it is held, and turns of U may be free. Each choice of these is a *route*: the
//! same problem, restated so that it ends at home. None depends on the cube, so a batch plans once.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use super::alphabet::Alphabet;
use super::puzzle::{MAX_MOVES, SYMMETRIES};
use crate::group::look::Look;
use crate::group::permutation::Permutation;
use crate::group::{Mask, MoveSet};
use crate::model::alg::Alg;
use crate::model::cubies::Cubies;
use crate::model::moves::Move;
use crate::model::orientation::Orientation;
use crate::model::place::Place;

/// A process keeps the routes of this many requests, the latest used.
const KEPT: usize = 8;
/// The free turns, in the order in which they are preferred.
const TURNS: [Option<Move>; 4] =
    [None, Some(Move::U), Some(Move::U.inverse()), Some(Move::U.half())];

/// All that routes depend on, beside the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Request {
    pub(super) mask: Mask,
    /// Where a cube is to be taken. Without it, words are to produce the cube: those that solve it
    /// are undone, which keeps the tables the same for every effect.
    pub(super) target: Option<Cubies>,
    pub(super) auf: bool,
    pub(super) neutral: bool,
}

/// The goal on one side, with one choice of its slot.
pub(super) struct Aim {
    /// The rotation that brings it to the usual side, and its moves.
    pub(super) orientation: Orientation,
    pub(super) side: Alg,
    pub(super) slot: Option<Place>,
    /// It takes the usual side to this one.
    pub(super) turn: Permutation,
    pub(super) mask: Mask,
    /// The solved cube through that mask, and the positions in which a search's word may end.
    pub(super) home: Look,
    pub(super) ends: Vec<Look>,
}

/// What the moves are called after a symmetry that keeps them, and back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Naming {
    pub(super) symmetry: usize,
    pub(super) onward: [u8; MAX_MOVES],
    pub(super) back: [u8; MAX_MOVES],
}

impl Naming {
    pub(super) fn take_back(&self, word: &mut [u8]) {
        for step in word {
            *step = self.back[usize::from(*step)];
        }
    }
}

pub(super) struct Route {
    pub(super) aim: usize,
    /// The free turns of the word as it is listed.
    pub(super) free: [Option<Move>; 2],
    /// The search starts from the position between these two.
    pub(super) left: Permutation,
    pub(super) right: Permutation,
    /// It ends where the position looks solved through this.
    pub(super) mask: Mask,
    /// The first image of that mask under a symmetry, among `Routes::masks`. Its tables serve all.
    pub(super) shared: usize,
    pub(super) naming: Naming,
}

#[expect(clippy::struct_field_names, reason = "the rest is what the routes share")]
pub(super) struct Routes {
    pub(super) alphabet: Alphabet,
    pub(super) request: Request,
    pub(super) aims: Vec<Aim>,
    /// A word is listed with the first that it fits.
    pub(super) routes: Vec<Route>,
    pub(super) masks: Vec<Mask>,
    /// The ways in which the cube may be held at the end.
    pub(super) holdings: Vec<(Orientation, Permutation)>,
    /// What the free turns do.
    pub(super) turns: Vec<Permutation>,
}

fn effect(turn: Option<Move>) -> Permutation {
    turn.map_or(Permutation::identity(), Permutation::of_move)
}

fn namings(alphabet: &Alphabet) -> Vec<Naming> {
    let effects = &alphabet.effects;
    let naming = |symmetry: usize| {
        let mut naming = Naming { symmetry, onward: [0; MAX_MOVES], back: [0; MAX_MOVES] };
        for (step, effect) in effects.iter().enumerate() {
            let image = effect.conjugate(&SYMMETRIES[symmetry]);
            let image = effects.iter().position(|&own| own == image)?;
            (naming.onward[step], naming.back[image]) = (image as u8, step as u8);
        }
        Some(naming)
    };
    (0..SYMMETRIES.len()).filter_map(naming).collect()
}

impl Request {
    fn aims(&self) -> Vec<Aim> {
        let mut sides = vec![(Alg::default(), Orientation::HOME)];
        if self.neutral {
            sides = Orientation::all().map(|side| (Alg::rotations(side), side)).collect();
            sides.sort_by(|(one, _), (other, _)| (one.len(), one).cmp(&(other.len(), other)));
        }
        let (mut aims, mut seen) = (Vec::new(), HashSet::new());
        for (side, orientation) in sides {
            let turn = Permutation::of_rotation(orientation.inverse());
            for (mask, slot) in self.mask.choices() {
                let (mask, slot) = (mask.carried_by(&turn), slot.map(|it| turn.carries(it, 0).0));
                let home = mask.look();
                if self.target.is_none() || seen.insert((mask, home.after(&self.target(&turn)))) {
                    let (side, ends) = (side.clone(), Vec::new());
                    aims.push(Aim { orientation, side, slot, turn, mask, home, ends });
                }
            }
        }
        aims
    }

    /// Where the search's words end, on the side to which `turn` leads.
    pub(super) fn target(&self, turn: &Permutation) -> Permutation {
        Permutation::of_cubies(&self.target.unwrap_or(Cubies::SOLVED)).conjugate(turn)
    }

    fn holdings(&self, set: &MoveSet) -> Vec<(Orientation, Permutation)> {
        let ends: Vec<Orientation> = match self.target {
            Some(_) if self.mask.centres().is_none() => {
                let others = Orientation::all().filter(|&end| end != Orientation::HOME);
                [Orientation::HOME].into_iter().chain(others).collect()
            }
            Some(_) if !self.mask.frees_centres() => {
                set.orientations().into_iter().map(|(end, _)| end).collect()
            }
            // Blocks about a free slice stay where they are held.
            _ => vec![Orientation::HOME],
        };
        ends.into_iter().map(|end| (end, Permutation::of_rotation(end))).collect()
    }
}

impl Routes {
    pub(super) fn shared(set: &MoveSet, request: &Request) -> Arc<Self> {
        static ROUTES: Mutex<Vec<Arc<Routes>>> = Mutex::new(Vec::new());
        let mut kept = ROUTES.lock().unwrap_or_else(PoisonError::into_inner);
        let at = kept.iter().position(|it| it.request == *request && it.alphabet.set == *set);
        let routes = at.map_or_else(|| Arc::new(Self::new(set, request)), |at| kept.remove(at));
        kept.insert(0, routes.clone());
        kept.truncate(KEPT);
        routes
    }

    fn new(set: &MoveSet, request: &Request) -> Self {
        let (alphabet, mut aims, holdings) =
            (Alphabet::new(set), request.aims(), request.holdings(set));
        let (namings, turns) = (namings(&alphabet), &TURNS[..if request.auf { 4 } else { 1 }]);
        let (mut routes, mut masks, mut firsts) = (Vec::new(), Vec::new(), HashMap::new());
        let is_undone = request.target.is_none();
        // Where the word is undone, so are its free turns, and they change ends.
        let made =
            |turn: Option<Move>| effect(if is_undone { turn.map(Move::inverse) } else { turn });
        for (at, aim) in aims.iter_mut().enumerate() {
            for (&last, holding) in
                turns.iter().flat_map(|it| holdings.iter().map(move |held| (it, &held.1)))
            {
                let end = request.target(&aim.turn).then(holding).then(&made(last).inverse());
                if aim.ends.contains(&aim.home.after(&end)) {
                    continue;
                }
                aim.ends.push(aim.home.after(&end));
                let mask = aim.mask.carried_by(&end);
                let (shared, naming) = *firsts.entry(mask).or_insert_with(|| {
                    let image = |it: &Naming| (mask.carried_by(&SYMMETRIES[it.symmetry]), *it);
                    let (first, naming) =
                        namings.iter().map(image).min_by_key(|it| it.0).expect("the identity");
                    masks.extend(Some(first).filter(|first| !masks.contains(first)));
                    (masks.iter().take_while(|&&own| own != first).count(), naming)
                });
                routes.extend(turns.iter().map(|&first| Route {
                    aim: at,
                    free: if is_undone { [last, first] } else { [first, last] },
                    left: end.inverse(),
                    right: made(first),
                    mask,
                    shared,
                    naming,
                }));
            }
        }
        routes.sort_by_key(|route| route.free.map(|turn| TURNS.iter().position(|&it| it == turn)));
        let turns = turns.iter().copied().map(effect).collect();
        Self { alphabet, request: *request, aims, routes, masks, holdings, turns }
    }

    /// The cube that is to be solved for an aim. An effect moves to its side with it.
    pub(super) fn position(&self, cube: &Permutation, aim: &Aim) -> Permutation {
        if self.request.target.is_some() { *cube } else { cube.conjugate(&aim.turn) }
    }

    /// The position that a word of a route must make look solved.
    pub(super) fn start(&self, cube: &Permutation, route: &Route) -> Permutation {
        route.left.then(&self.position(cube, &self.aims[route.aim])).then(&route.right)
    }
}
