//! Tells a longer word that is worth listing from a shorter one with padding.
//!
//! A word is padded if, in any order of its commuting moves, it comes to the goal before its end,
//! comes back to a class where it has been, or turns one layer twice running. The turns that are
//! free count as made, so a word that begins or ends with one is padded too.

use gambol_base::{Control, Stopped};

use super::routes::{Route, Routes};
use crate::group::look::Look;
use crate::group::permutation::Permutation;

/// A word's moves are the bits of a number.
pub(super) const MAX_MOVES: usize = 64;

pub(super) struct Padding<'a> {
    pub(super) routes: &'a Routes,
    pub(super) cube: &'a Permutation,
}

impl Padding<'_> {
    /// Each set of moves that can be made first, from none to all, with its effect. It is `None`
    /// if two turns of one layer can be brought together.
    fn beginnings(&self, word: &[u8]) -> Option<Vec<(u64, Permutation)>> {
        let alphabet = &self.routes.alphabet;
        let mut needs: Vec<u64> = Vec::with_capacity(word.len());
        for (at, &step) in word.iter().enumerate() {
            let mut own = 0;
            for earlier in (0..at).rev() {
                let is_twin = alphabet.step(word[earlier]).layers == alphabet.step(step).layers;
                if is_twin && own >> earlier & 1 == 0 {
                    return None;
                }
                if !alphabet.commute(word[earlier], step) {
                    own |= needs[earlier] | 1 << earlier;
                }
            }
            needs.push(own);
        }
        let mut beginnings = vec![(0_u64, Permutation::identity())];
        for (at, (&step, needs)) in word.iter().zip(needs).enumerate() {
            for earlier in 0..beginnings.len() {
                let (made, effect) = &beginnings[earlier];
                if needs & !made == 0 {
                    let longer =
                        (made | 1 << at, effect.then(&alphabet.effects[usize::from(step)]));
                    beginnings.push(longer);
                }
            }
        }
        Some(beginnings)
    }

    /// Unless the word `is_whole`, it must not end at the goal either.
    pub(super) fn is_padded(&self, route: &Route, word: &[u8], is_whole: bool) -> bool {
        let Some(beginnings) = self.beginnings(word) else { return true };
        let routes = self.routes;
        let early = &beginnings[..beginnings.len() - usize::from(is_whole)];
        let arrives = routes.aims.iter().any(|aim| {
            let start = aim.home.after(&routes.position(self.cube, aim).then(&route.right));
            early.iter().any(|(_, effect)| aim.ends.contains(&start.after(effect)))
        });
        let aim = &routes.aims[route.aim];
        let given = aim.home.after(&routes.position(self.cube, aim));
        let (start, starts) = (given.after(&route.right), routes.turns.iter());
        let looks: Vec<Look> = beginnings.iter().map(|(_, effect)| start.after(effect)).collect();
        let returns = |(at, look): (usize, &Look)| {
            let is_before = |earlier: usize| beginnings[earlier].0 & !beginnings[at].0 == 0;
            (0..at).any(|earlier| looks[earlier] == *look && is_before(earlier))
        };
        arrives
            || starts.map(|turn| given.after(turn)).any(|start| looks[1..].contains(&start))
            || looks.iter().enumerate().any(returns)
    }

    /// Whether a word of this length or more could be without padding. In a large group the first
    /// tries show that it could. In a small one the ways run out, from the start or back from the goal.
    pub(super) fn has_room(
        &self,
        route: &Route,
        length: u8,
        control: &Control,
    ) -> Result<bool, Stopped> {
        let (routes, aim) = (self.routes, &self.routes.aims[route.aim]);
        let given = aim.home.after(&routes.position(self.cube, aim));
        let starts: Vec<Look> = routes.turns.iter().map(|turn| given.after(turn)).collect();
        let leads_on = |end: &Look, word: &[u8]| {
            let mut path = vec![*end];
            word.iter().all(|&step| {
                let look = path[path.len() - 1].after(&routes.alphabet.effects[usize::from(step)]);
                let is_new = ![&path, &starts, &aim.ends].iter().any(|seen| seen.contains(&look));
                path.push(look);
                is_new
            })
        };
        let leads_back = |word: &[u8]| aim.ends.iter().any(|end| leads_on(end, word));
        Ok(self.goes_to(length, &leads_back, control)?
            && self.goes_to(length, &|word| !self.is_padded(route, word, false), control)?)
    }

    /// Whether some word of this length or more has only beginnings that `may_go_on`.
    fn goes_to(
        &self,
        length: u8,
        may_go_on: &dyn Fn(&[u8]) -> bool,
        control: &Control,
    ) -> Result<bool, Stopped> {
        let mut open = vec![(Vec::new(), 0, 0_u8)];
        while let Some((word, run, cost)) = open.pop() {
            control.check()?;
            if may_go_on(&word) {
                for next in self.routes.alphabet.sequences.after(run) {
                    if cost + next.cost >= length {
                        return Ok(true);
                    }
                    open.push(([&word[..], &[next.step]].concat(), next.run, cost + next.cost));
                }
            }
        }
        Ok(false)
    }
}
