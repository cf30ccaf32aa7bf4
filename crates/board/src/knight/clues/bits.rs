//! A complete search for small boards, where the squares that a step may have are one word.
//!
//! After each choice, every step keeps the squares that are a leap from some square of each step
//! beside it, and a square that only one step may have is that step's. The next choice is the step
//! of a square that few may have, and that has often been left without one.

use gambol_base::Control;

use super::task::{Node, Task};

/// A bit for each node, or for each place.
type Set = u128;

/// The most nodes.
pub(super) const MAX_NODES: usize = Set::BITS as usize;

/// The choices between two looks at the clock.
const BATCH: u64 = 1024;

pub(super) struct Bits<'a> {
    task: &'a Task<'a>,
    /// For each byte of a set of nodes and each value of it, the nodes that are a leap away.
    exits: Vec<[Set; 256]>,
    all: Set,
    /// For each node, 1 more than the times that it was left without a place.
    weights: Vec<u32>,
    /// The places of a tour near which the search begins.
    guide: Vec<usize>,
    /// The choices that may still be tried.
    pub(super) effort: u64,
    control: &'a Control,
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// Whether a set has one member or none.
fn is_settled(set: Set) -> bool {
    set & set.wrapping_sub(1) == 0
}

impl<'a> Bits<'a> {
    /// `guide` is a tour, or empty.
    pub(super) fn new(task: &'a Task, guide: &[Node], control: &'a Control) -> Self {
        let count = task.graph.len();
        let mut exits = vec![[0; 256]; count.div_ceil(8)];
        for (node, near) in task.graph.exits.iter().enumerate() {
            let near = near.iter().fold(0, |set: Set, exit| set | 1 << exit);
            let (table, bit) = (&mut exits[node / 8], 1 << (node % 8));
            for lower in 0..bit {
                table[bit | lower] = table[lower] | near;
            }
        }
        let mut places = vec![0; count];
        for (place, &node) in guide.iter().enumerate() {
            places[node] = place;
        }
        let all = Set::MAX >> (MAX_NODES - count);
        Self { task, exits, all, weights: vec![1; count], guide: places, effort: 0, control }
    }

    /// Adds other tours to those `found`. Tells whether they are as many as `wanted`, or all.
    pub(super) fn run(&mut self, found: &mut Vec<Vec<Node>>, wanted: usize, effort: u64) -> bool {
        let set =
            |nodes: &Vec<bool>| nodes.iter().rev().fold(0, |set, &it| set << 1 | Set::from(it));
        self.effort = effort;
        let nodes = self.task.allowed.iter().map(set).collect();
        self.search(nodes, self.all, self.all, found, wanted) || found.len() == wanted
    }

    /// `nodes` has a set for each place. Those of the `open` places are not yet kept from the others,
    /// and those of the `changed` ones are new. Tells whether everything was tried.
    fn search(
        &mut self,
        mut nodes: Vec<Set>,
        mut open: Set,
        mut changed: Set,
        found: &mut Vec<Vec<Node>>,
        wanted: usize,
    ) -> bool {
        while self.effort > 0 && !(self.effort.is_multiple_of(BATCH) && self.control.stopped()) {
            self.effort -= 1;
            if !self.narrow(&mut nodes, &mut open, changed) {
                return true;
            }
            let Some((place, node)) = self.choice(&nodes, open) else {
                let tour = nodes.iter().map(|set| set.trailing_zeros() as Node).collect();
                if !found.contains(&tour) {
                    found.push(tour);
                }
                return found.len() < wanted;
            };
            let mut chosen = nodes.clone();
            (chosen[place], changed) = (1 << node, 1 << place);
            if !self.search(chosen, open, changed, found, wanted) {
                return false;
            }
            nodes[place] &= !(1 << node);
        }
        false
    }

    /// Draws every consequence, and tells whether they agree.
    fn narrow(&mut self, nodes: &mut [Set], open: &mut Set, mut changed: Set) -> bool {
        while changed != 0 {
            let mut taken = 0;
            while let Some(place) = members(changed).next() {
                let (own, bit) = (nodes[place], 1 << place);
                changed ^= bit;
                if own == 0 || is_settled(own) && *open & bit != 0 {
                    if own & !taken == 0 {
                        return false;
                    }
                    (*open, taken) = (*open ^ bit, taken | own);
                }
                let tables = self.exits.iter().zip(own.to_le_bytes());
                let near = tables.fold(0, |near, (table, byte)| near | table[usize::from(byte)]);
                for other in self.task.beside(place).into_iter().flatten() {
                    changed |= Set::from(nodes[other] & !near != 0) << other;
                    nodes[other] &= near;
                }
            }
            if taken != 0 {
                for place in members(*open) {
                    changed |= Set::from(nodes[place] & taken != 0) << place;
                    nodes[place] &= !taken;
                }
            }
            if changed == 0 {
                match self.place_the_lonely(nodes, *open) {
                    Ok(placed) => changed = placed,
                    Err(node) => {
                        self.weights[node] += 1;
                        return false;
                    }
                }
            }
        }
        true
    }

    /// Gives each node that only one place may have to that place. Tells which places those are,
    /// or else a node that is left without one.
    fn place_the_lonely(&self, nodes: &mut [Set], open: Set) -> Result<Set, Node> {
        let (once, twice) =
            nodes.iter().fold((0, 0), |(once, twice), set| (once | set, twice | once & set));
        let mut placed = members(self.all & !once).next().map_or(Ok(0), Err)?;
        for place in members(open) {
            let own = nodes[place] & !twice;
            if !is_settled(own) {
                return Err(own.trailing_zeros() as Node);
            }
            if own != 0 {
                (nodes[place], placed) = (own, placed | 1 << place);
            }
        }
        Ok(placed)
    }

    /// A place to try for a node, unless all are placed.
    fn choice(&self, nodes: &[Set], open: Set) -> Option<(usize, Node)> {
        // The binary digits of each node's number of places.
        let (mut digits, mut free) = ([0; 7], 0);
        for place in members(open) {
            let mut carry = nodes[place];
            free |= carry;
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        let urgency = |&node: &Node| {
            let places =
                digits.iter().rev().fold(0, |sum, digit| 2 * sum + (digit >> node & 1) as u32);
            (u64::from(self.weights[node]) << 16) / u64::from(places.max(1).pow(2))
        };
        let few = free & !(digits[4] | digits[5] | digits[6]);
        let node = members(if few == 0 { free } else { few }).max_by_key(urgency)?;
        let places = members(open).filter(|&place| nodes[place] >> node & 1 == 1);
        let place = places.min_by_key(|&it| (it != self.guide[node], nodes[it].count_ones()))?;
        Some((place, node))
    }
}
