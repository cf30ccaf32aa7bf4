//! A short depth-first search, which fills the gaps between clues by Warnsdorff's rule.

use gambol_base::random::Random;
use rand::RngExt;

use super::task::{Node, Task};

pub(super) struct Dive<'a> {
    task: &'a Task<'a>,
    random: &'a mut Random,
    /// The leaps that may still be tried.
    leaps: u64,
    /// The places without a clue, in the order in which they are filled.
    order: Vec<usize>,
    tour: Vec<Option<Node>>,
    is_free: Vec<bool>,
    /// For each node, its neighbours that are free or still lack a leap.
    ways: Vec<u8>,
    /// The free nodes with fewer than two ways, on which the tour would have to end.
    dead_ends: usize,
}

impl<'a> Dive<'a> {
    pub(super) fn new(task: &'a Task, random: &'a mut Random, leaps: u64) -> Self {
        let count = task.graph.len();
        let places: Vec<usize> = (0..count).collect();
        let runs = places.chunk_by(|&a, &b| task.given[a].is_some() == task.given[b].is_some());
        let mut gaps: Vec<_> = runs.filter(|run| task.given[run[0]].is_none()).collect();
        // A gap that is short and has a clue at both ends has the least choice.
        gaps.sort_by_key(|gap| (gap[0] == 0 || gap[gap.len() - 1] == count - 1, gap.len()));
        let mut order = Vec::new();
        for gap in gaps {
            let from = order.len();
            order.extend(gap);
            if gap[0] == 0 || (gap[gap.len() - 1] < count - 1 && random.random()) {
                order[from..].reverse();
            }
        }
        let ways: Vec<u8> = task.graph.exits.iter().map(|exits| exits.len() as u8).collect();
        let dead_ends = ways.iter().filter(|&&ways| ways < 2).count();
        let (tour, is_free) = (vec![None; count], vec![true; count]);
        Self { task, random, leaps, order, tour, is_free, ways, dead_ends }
    }

    /// Adds other tours to those `found`. Tells whether they are as many as `wanted`, or all.
    pub(super) fn run(mut self, found: &mut Vec<Vec<Node>>, wanted: usize) -> bool {
        for (place, &node) in self.task.given.iter().enumerate() {
            match node {
                Some(node) if self.task.allowed[place][node] => self.set(place, node, true),
                Some(_) => return true,
                None => {}
            }
        }
        self.fill(0, found, wanted);
        found.len() == wanted || self.leaps > 0
    }

    /// Tells whether to go on.
    fn fill(&mut self, depth: usize, found: &mut Vec<Vec<Node>>, wanted: usize) -> bool {
        let Some(&place) = self.order.get(depth) else {
            let tour: Vec<Node> = self.tour.iter().flatten().copied().collect();
            if !found.contains(&tour) {
                found.push(tour);
            }
            return found.len() < wanted;
        };
        for (_, node) in self.choices(place) {
            self.leaps = self.leaps.saturating_sub(1);
            self.set(place, node, true);
            let is_open =
                |&end: &usize| self.tour[end].is_none() && self.task.beside(end).contains(&None);
            let open_ends = [0, self.tour.len() - 1].into_iter().filter(is_open).count();
            if self.leaps == 0
                || self.dead_ends <= open_ends && !self.fill(depth + 1, found, wanted)
            {
                return false;
            }
            self.set(place, node, false);
        }
        true
    }

    /// The nodes that a place can take, those with the fewest ways first.
    fn choices(&mut self, place: usize) -> Vec<(u32, Node)> {
        let exits = &self.task.graph.exits;
        let [before, after] = self.task.beside(place).map(|other| self.tour[other?]);
        let all;
        let near = if let Some(node) = before.or(after) {
            &exits[node]
        } else {
            all = (0..exits.len()).collect();
            &all
        };
        let fits = |&&node: &&Node| {
            self.is_free[node]
                && self.task.allowed[place][node]
                && after.is_none_or(|after| exits[after].contains(&node))
        };
        let rated = |&node: &Node| {
            (u32::from(self.ways[node]) << 8 | u32::from(self.random.random::<u8>()), node)
        };
        let mut choices: Vec<_> = near.iter().filter(fits).map(rated).collect();
        choices.sort_unstable();
        choices
    }

    /// Puts a node at a place, or takes it back.
    fn set(&mut self, place: usize, node: Node, is_put: bool) {
        if is_put {
            self.dead_ends -= usize::from(self.ways[node] < 2);
            (self.tour[place], self.is_free[node]) = (Some(node), false);
        }
        for near in self.task.beside(place).into_iter().flatten().chain([place]) {
            let mut beside = self.task.beside(near).into_iter().flatten();
            let Some(done) = self.tour[near].filter(|_| beside.all(|it| self.tour[it].is_some()))
            else {
                continue;
            };
            for &other in &self.task.graph.exits[done] {
                if is_put {
                    self.ways[other] -= 1;
                    self.dead_ends += usize::from(self.is_free[other] && self.ways[other] == 1);
                } else {
                    self.dead_ends -= usize::from(self.is_free[other] && self.ways[other] == 1);
                    self.ways[other] += 1;
                }
            }
        }
        if !is_put {
            self.dead_ends += usize::from(self.ways[node] < 2);
            (self.tour[place], self.is_free[node]) = (None, true);
        }
    }
}
