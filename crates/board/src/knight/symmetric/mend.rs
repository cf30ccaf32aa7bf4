//! The heuristic: gives every node two links, and then joins the loops that they make.
//!
//! Every change follows a *trail* of links that are out of the cover and in it by turns, and swaps
//! them. A fold may have rings of odd length, so a trail can meet one of its own links again; such
//! a trail is followed only as far as that.

use std::collections::HashSet;

use gambol_base::random::Random;
use gambol_base::{Control, Stopped};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::fold::{Cover, Fold, Link, Node, codes};

/// The nodes that are mended between two looks at the clock.
const BATCH: usize = 256;
/// The most states that are searched for a trail that shakes a loop.
const NEARBY: usize = 2000;

/// Where a trail has come to.
#[derive(Clone, Copy)]
struct State {
    node: u32,
    /// Whether its next link is to be taken, and not given up.
    takes: bool,
    /// Whether it has had an odd number of odd links.
    is_odd: bool,
    /// The state before, and the code of the link from there.
    parent: u32,
    code: u8,
}

pub(super) struct Mender<'a> {
    fold: &'a Fold<'a>,
    cover: Cover,
    states: Vec<State>,
    /// For each node, a bit for each of its states that the latest search reached.
    seen: Vec<u8>,
}

impl<'a> Mender<'a> {
    pub(super) fn new(fold: &'a Fold) -> Self {
        Self { fold, cover: fold.locked.clone(), states: Vec::new(), seen: vec![0; fold.nodes()] }
    }

    pub(super) fn cover(&self) -> &Cover {
        &self.cover
    }

    /// Goes on for this many rounds, and tells whether the cover unfolds to a tour.
    pub(super) fn run(
        &mut self,
        rounds: u64,
        random: &mut Random,
        control: &Control,
    ) -> Result<bool, Stopped> {
        for _ in 0..rounds {
            if !self.mend(random, control)? {
                continue;
            }
            let strays = self.join();
            if strays.is_empty() && self.fold.stays_whole(&self.cover) {
                return Ok(true);
            }
            if strays.is_empty() {
                let node = random.random_range(0..self.fold.nodes());
                if let Some(code) = codes(self.spare(node)).choose(random) {
                    self.bring_in((node, code), true, random);
                }
            }
            for link in self.ways_out(&strays, random) {
                self.bring_in(link, false, random);
            }
        }
        Ok(false)
    }

    /// The node's links that could be taken and are not.
    fn spare(&self, node: Node) -> u8 {
        self.fold.open[node] & !self.cover[node]
    }

    /// The node's links that are taken and need not be.
    fn loose(&self, node: Node) -> u8 {
        self.fold.open[node] & self.cover[node]
    }

    fn swap(&mut self, links: &[Link]) {
        for &link in links {
            for (node, code) in [link, self.fold.across(link).0] {
                self.cover[node] ^= 1 << code;
            }
        }
    }

    /// Tries to give each node its two links, and tells whether all have them.
    fn mend(&mut self, random: &mut Random, control: &Control) -> Result<bool, Stopped> {
        for node in 0..self.fold.nodes() {
            if node % BATCH == 0 {
                control.check()?;
            }
            while self.cover[node].count_ones() < 2 {
                let is_short = |it: &Self, state: State| {
                    let other = state.node as Node;
                    it.cover[other].count_ones() + u32::from(other == node) < 2 && !state.takes
                };
                let Some(trail) = self.seek(node, true, usize::MAX, is_short, random) else {
                    return Ok(false);
                };
                let simple = self.simple(&trail);
                if simple < trail.len() {
                    // The lack moves along the trail, and is mended from there in the next round.
                    self.swap(&trail[..simple & !1]);
                    break;
                }
                self.swap(&trail);
            }
        }
        Ok(self.cover.iter().all(|bits| bits.count_ones() == 2))
    }

    /// How many links of a trail come before the first that it has had already.
    fn simple(&self, trail: &[Link]) -> usize {
        if trail.len() < 4 {
            return trail.len();
        }
        let mut had = HashSet::new();
        trail.iter().take_while(|&&link| had.insert(link.min(self.fold.across(link).0))).count()
    }

    /// A shortest trail to a goal, among the `most` nearest states.
    fn seek(
        &mut self,
        from: Node,
        takes: bool,
        most: usize,
        is_goal: impl Fn(&Self, State) -> bool,
        random: &mut Random,
    ) -> Option<Vec<Link>> {
        for state in self.states.drain(..) {
            self.seen[state.node as Node] = 0;
        }
        self.reach(State { node: from as u32, takes, is_odd: false, parent: 0, code: 0 });
        let mut next = 0;
        while let Some(&State { node, takes, is_odd, .. }) = self.states.get(next) {
            let (node, shift) = (node as Node, random.random_range(0..8_u8));
            let bits = if takes { self.spare(node) } else { self.loose(node) };
            for code in codes(bits.rotate_right(shift.into())).map(|code| (code + shift) & 7) {
                let ((other, _), odd) = self.fold.across((node, code));
                let (node, parent) = (other as u32, next as u32);
                let state = State { node, takes: !takes, is_odd: is_odd != odd, parent, code };
                if self.reach(state) && is_goal(self, state) {
                    return Some(self.trail());
                }
            }
            next += 1;
            if next > most {
                break;
            }
        }
        None
    }

    fn reach(&mut self, state: State) -> bool {
        let bit = 1 << (u8::from(state.takes) + 2 * u8::from(state.is_odd));
        let is_new = self.seen[state.node as Node] & bit == 0;
        if is_new {
            self.seen[state.node as Node] |= bit;
            self.states.push(state);
        }
        is_new
    }

    /// The links that lead to the latest state.
    fn trail(&self) -> Vec<Link> {
        let (mut at, mut trail) = (self.states.len() - 1, Vec::new());
        while at > 0 {
            let State { parent, code, .. } = self.states[at];
            at = parent as usize;
            trail.push((self.states[at].node as Node, code));
        }
        trail.reverse();
        trail
    }

    /// Takes a spare link into a whole cover, along a closed trail, if one is found. An odd trail
    /// goes round the centre, and so changes whether the cover stays whole as it is unfolded.
    fn bring_in(&mut self, link: Link, is_odd: bool, random: &mut Random) {
        let ((other, _), odd) = self.fold.across(link);
        let is_back = |_: &Self, state: State| {
            state.node as Node == link.0 && state.takes && (state.is_odd != odd) == is_odd
        };
        if self.spare(link.0) >> link.1 & 1 == 1
            && let Some(mut trail) =
                self.seek(other, false, if is_odd { usize::MAX } else { NEARBY }, is_back, random)
        {
            trail.push(link);
            if self.simple(&trail) == trail.len() {
                self.swap(&trail);
            }
        }
    }

    /// Joins two loops wherever a link of each can be exchanged for two links between them. Gives
    /// the nodes that are not on the longest loop then, each after the number of its own.
    fn join(&mut self) -> Vec<(u32, Node)> {
        let (count, labels) = self.fold.loops(&self.cover);
        let mut parents: Vec<u32> = (0..count as u32).collect();
        let root = |parents: &mut [u32], node: Node| {
            let mut at = labels[node] as usize;
            while parents[at] as usize != at {
                parents[at] = parents[parents[at] as usize];
                at = parents[at] as usize;
            }
            at as u32
        };
        for node in 0..self.fold.nodes() {
            for link in codes(self.spare(node)).map(|code| (node, code)) {
                let other = self.fold.across(link).0.0;
                let [own, theirs] = [node, other].map(|end| root(&mut parents, end));
                if own != theirs
                    && let Some([one, two, three]) = self.crossing(node, other)
                {
                    self.swap(&[link, one, two, three]);
                    parents[own as usize] = theirs;
                }
            }
        }
        let (mut lengths, mut nodes) = (vec![0; count], Vec::new());
        for node in 0..self.fold.nodes() {
            lengths[root(&mut parents, node) as usize] += 1;
        }
        let longest = (0..count as u32).max_by_key(|&set| lengths[set as usize]);
        let all = (0..self.fold.nodes()).map(|node| (root(&mut parents, node), node));
        nodes.extend(all.filter(|&(set, _)| Some(set) != longest));
        nodes.sort_unstable();
        nodes
    }

    /// A loose link at `a` and one at `b`, and a spare link between their other ends.
    fn crossing(&self, a: Node, b: Node) -> Option<[Link; 3]> {
        let links = |node, bits| {
            codes(bits).map(move |code| ((node, code), self.fold.across((node, code)).0.0))
        };
        links(a, self.loose(a)).find_map(|(at_a, beside_a)| {
            links(b, self.loose(b)).find_map(|(at_b, beside_b)| {
                let mut spare = links(beside_a, self.spare(beside_a));
                spare.find(|&(_, other)| other == beside_b).map(|(new, _)| [at_a, at_b, new])
            })
        })
    }

    /// For each loop of strays, a random spare link that leaves it.
    fn ways_out(&self, strays: &[(u32, Node)], random: &mut Random) -> Vec<Link> {
        let way_out = |nodes: &[(u32, Node)]| {
            let links =
                nodes.iter().flat_map(|&(_, at)| codes(self.spare(at)).map(move |it| (at, it)));
            let is_own = |other| nodes.binary_search(&(nodes[0].0, other)).is_ok();
            links.filter(|&link| !is_own(self.fold.across(link).0.0)).choose(random)
        };
        strays.chunk_by(|a, b| a.0 == b.0).filter_map(way_out).collect()
    }
}
