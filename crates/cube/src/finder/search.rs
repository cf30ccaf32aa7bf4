//! The deepening from length to length, until a list is whole.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use gambol_base::{Control, Error, say};

use super::fallback;
use super::level::Level;
use super::padding::{self, Padding};
use super::problem::Problem;
use super::root::Root;
use super::shared::Finder;
use super::walker::{Found, HELD};
use super::word::{Listing, Word};
use crate::group::permutation::Permutation;
use crate::group::{Goal, MoveSet};
use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::orientation::Orientation;
use crate::optimal;
use crate::outcome::{Device, Options, Outcome, Unreachable};

/// A build takes as much again, and a browser may be on a phone.
const DEFAULT_MEMORY: u64 = if cfg!(target_family = "wasm") { 96 << 20 } else { 256 << 20 };

pub(super) type Each<'a> = &'a mut dyn FnMut(Word) -> ControlFlow<()>;

pub(super) struct Search {
    problem: Problem,
    /// Of the routes that some word can take.
    pub(super) roots: Vec<Root>,
    obstacle: Option<Unreachable>,
    listing: Listing,
    options: Options,
    /// Whether the optimal solver's tables suit it.
    pub(super) is_plain: bool,
    /// The next to be tried.
    length: u8,
    /// The first word and its length, and how many there have been.
    first: Option<(Alg, u8)>,
    count: usize,
}

impl Search {
    pub(super) fn new(
        start: Option<&Cube>,
        moves: &MoveSet,
        goal: &Goal,
        listing: &Listing,
        options: &Options,
        control: &Control,
    ) -> Result<Self, Error> {
        moves.metric().refuse_axial()?;
        // Entries are half a byte, and their numbers must fit a machine word.
        let memory = options.memory.unwrap_or(DEFAULT_MEMORY).min(usize::MAX as u64 / 4);
        let all = options.all || listing.extra.is_some() || listing.best.is_some();
        let options = Options { memory: Some(memory), all, ..options.clone() };
        let is_plain = moves.is_plain() && goal.mask.has_every_piece();
        if options.device != Device::Cpu && !is_plain {
            return Err(Error::invalid("wrong_device", say!("cube-gpu-rules"))
                .help(say!("cube-gpu-rules-help"))
                .field("device"));
        }
        let is_plain = is_plain
            && (options.device != Device::Cpu || optimal::tables(moves.metric(), &options).is_ok());
        let problem = Problem::new(start, moves, goal, listing)?;
        let routes = &problem.routes;
        let finder = |&mask| Finder::shared(moves, mask, memory, routes.masks.len(), control);
        let finders: Vec<Arc<Finder>> = routes.masks.iter().map(finder).collect();
        let (mut roots, mut seen) = (Vec::new(), std::collections::HashSet::new());
        for (at, route) in routes.routes.iter().enumerate() {
            let start = problem.start(route);
            let root = Root::new(at, routes, &start, &finders[route.shared]);
            // A symmetric case has the same words after several turns of U, or on several sides.
            let is_new = !(listing.auf || problem.is_undone())
                || seen.insert((route.mask, route.mask.look().after(&start)));
            if is_new && root.finder.reach.solves(&root.start) {
                roots.push(root);
            }
        }
        let obstacle = roots.is_empty().then(|| problem.obstacle(&finders[0]));
        let listing = *listing;
        Ok(Self {
            problem,
            roots,
            obstacle,
            listing,
            options,
            is_plain,
            length: 0,
            first: None,
            count: 0,
        })
    }

    /// Lists the words of the next length. It gives the outcome once there is one.
    pub(super) fn step(&mut self, control: &Control, each: Each) -> Result<Option<Outcome>, Error> {
        if let Some(why) = self.obstacle.take() {
            return Ok(Some(Outcome::Unreachable(why)));
        }
        let is_shortest = self.listing.extra.unwrap_or(0) == 0
            && (self.listing.extra.is_some() || self.listing.best.is_none());
        let is_ready = self.roots.iter().all(|root| root.is_ready(self.length));
        if self.is_plain && !is_ready && is_shortest && self.problem.routes.routes.len() == 1 {
            return self.solve_plainly(control, each).map(Some);
        }
        match self.has_room(control) {
            Ok(true) => {}
            has_room => return Ok(Some(self.outcome(has_room.is_err()))),
        }
        let flow = self.list(control, each)?;
        let shortest = self.first.as_ref().map(|&(_, length)| length);
        let is_whole = shortest.is_some_and(|shortest| match self.listing {
            // Any longer word would begin at the goal.
            _ if shortest == 0 || usize::from(self.length) >= padding::MAX_MOVES => true,
            Listing { extra: Some(extra), .. } => self.length - shortest >= extra,
            Listing { best, .. } => self.count >= best.unwrap_or(0),
        });
        let is_last = self.length == self.options.max_length.unwrap_or(u8::MAX);
        Ok(match flow {
            Continue(true) if shortest.is_none() => Some(self.fall_back(control, each)?),
            Continue(true) => Some(self.outcome(true)),
            Continue(false) if is_last && shortest.is_none() => {
                Some(Outcome::TooFar { lower_bound: u32::from(self.length) + 1 })
            }
            Continue(false) if !is_whole && !is_last => {
                self.length += 1;
                None
            }
            _ => Some(self.outcome(false)),
        })
    }

    fn outcome(&mut self, is_stopped: bool) -> Outcome {
        let (alg, length) = self.first.take().unzip();
        let (algs, lower_bound) = (Vec::from_iter(alg), length.unwrap_or(self.length).into());
        if is_stopped {
            Outcome::Stopped { algs, lower_bound }
        } else {
            Outcome::Solved { algs, lower_bound }
        }
    }

    /// Whether there may be more words. In a small group they come to an end.
    fn has_room(&self, control: &Control) -> Result<bool, gambol_base::Stopped> {
        let Problem { routes, cube, .. } = &self.problem;
        for route in self.roots.iter().map(|root| &routes.routes[root.route]) {
            if self.first.is_none()
                || (Padding { routes, cube }).has_room(route, self.length, control)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Gives `each` the words of this length, and breaks if it does or one is enough. Otherwise it
    /// tells whether it was stopped.
    fn list(&mut self, control: &Control, each: Each) -> Result<ControlFlow<(), bool>, Error> {
        let Self { problem, roots, options, is_plain, length, first, count, .. } = self;
        let (problem, alphabet) = (&*problem, &problem.routes.alphabet);
        let (is_longer, mut fault) = (first.is_some(), None);
        let mut give = |Found { word, route }| match problem.word(route, alphabet.alg(&word)) {
            Ok(word) => {
                first.get_or_insert_with(|| (word.alg.clone(), *length));
                *count += 1;
                each(word)?;
                if options.all { Continue(()) } else { Break(()) }
            }
            Err(error) => {
                fault = Some(error);
                Break(())
            }
        };
        // Words that are undone are out of order, so they wait to be sorted, unless they are too many.
        let mut waiting = problem.is_undone().then(Vec::new);
        let mut sink = |mut found: Found| {
            if problem.is_undone() {
                found.word = alphabet.inverse(&found.word);
            }
            let Some(words) = &mut waiting else { return give(found) };
            words.push(found);
            if words.len() < HELD && options.all {
                return Continue(());
            }
            waiting.take().into_iter().flatten().try_for_each(&mut give)
        };
        let level = Level { problem, options, length: *length, is_longer, control };
        let joined = if *is_plain {
            level.by_pages(roots, &mut sink)
        } else {
            level.by_joins(roots, &mut sink)?
        };
        let mut flow = match joined {
            Some(flow) => flow,
            None if *is_plain => level.by_optimal(roots, &mut sink)?,
            None => level.by_tables(roots, &mut sink)?,
        };
        let mut words = waiting.unwrap_or_default();
        words.sort_unstable();
        if words.into_iter().try_for_each(give).is_break() {
            flow = Break(());
        }
        fault.map_or(Ok(flow), Err)
    }

    /// The optimal solver's own search, which brings the bound from above too.
    fn solve_plainly(&mut self, control: &Control, each: Each) -> Result<Outcome, Error> {
        let (problem, alphabet) = (&self.problem, &self.problem.routes.alphabet);
        let cube = plain(&problem.start(&problem.routes.routes[0]));
        let mut outcome = optimal::solve(&cube, alphabet.set.metric(), &self.options, control)?;
        if let Outcome::Solved { algs, .. } | Outcome::Stopped { algs, .. } = &mut outcome {
            let mut words: Vec<_> = algs.drain(..).map(|alg| self.meant(&alg)).collect();
            words.sort_unstable();
            words.dedup();
            algs.extend(words.first().map(|word| alphabet.alg(word)));
            for word in words {
                if each(problem.word(0, alphabet.alg(&word))?).is_break() {
                    break;
                }
            }
        }
        Ok(outcome)
    }

    /// The word to list for one that solves a root.
    fn meant(&self, alg: &Alg) -> Vec<u8> {
        let alphabet = &self.problem.routes.alphabet;
        let word: Vec<u8> = alg.iter().map(|&step| alphabet.number(step)).collect();
        if self.problem.is_undone() { alphabet.inverse(&word) } else { alphabet.tidy(word) }
    }

    /// The outcome of a search that was stopped before it had a word.
    fn fall_back(&mut self, control: &Control, each: Each) -> Result<Outcome, Error> {
        let (problem, lower_bound) = (&self.problem, self.length.into());
        let (alphabet, mut algs) = (&problem.routes.alphabet, Vec::new());
        for at in self.roots.iter().map(|root| root.route) {
            let route = &problem.routes.routes[at];
            let start = problem.start(route);
            let any =
                fallback::solution(&start, &alphabet.set, route.mask, &self.options, control)?;
            if let Some(alg) = any {
                algs.push(alphabet.alg(&self.meant(&alg)));
                let _ = each(problem.word(at, algs[0].clone())?);
                break;
            }
        }
        let is_shortest = algs.iter().any(|alg| alg.length(alphabet.set.metric()) <= lower_bound);
        Ok(if is_shortest && !self.options.all {
            Outcome::Solved { algs, lower_bound }
        } else {
            Outcome::Stopped { algs, lower_bound }
        })
    }
}

fn plain(position: &Permutation) -> Cube {
    Cube::new(&position.cubies(), Orientation::HOME)
}
