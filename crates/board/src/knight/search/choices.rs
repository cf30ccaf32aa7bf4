//! Which edges the loop takes and which it drops, as far as that is decided.

use super::graph::{Edge, Graph, Node};
use crate::knight::proof::Snag;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Open,
    Taken,
    Dropped,
}

/// Why the choices lead to no tour, and a node where that shows.
pub(super) type Conflict = (Snag, Node);

/// At an end of a chain of taken edges: the other end, and the number of nodes.
#[derive(Clone, Copy)]
struct Chain {
    far: u32,
    nodes: u32,
}

#[derive(Clone)]
pub(super) struct Choices<'a> {
    graph: &'a Graph,
    marks: Vec<Mark>,
    /// For each node, its edges that are taken.
    taken: Vec<u8>,
    /// For each node, its edges that are not dropped.
    alive: Vec<u32>,
    chains: Vec<Chain>,
    /// The decided edges in order.
    trail: Vec<u32>,
    /// For each taken edge in order, the two chains that it joined.
    joined: Vec<[Chain; 2]>,
    /// How much of the trail [`follow`](Self::follow) has drawn the consequences of.
    followed: usize,
}

impl<'a> Choices<'a> {
    /// The choices that are forced from the outset.
    pub(super) fn new(graph: &'a Graph) -> Result<Self, Conflict> {
        let nodes = 0..graph.nodes();
        let mut choices = Self {
            graph,
            marks: vec![Mark::Open; graph.edges()],
            taken: vec![0; graph.nodes()],
            alive: nodes.clone().map(|node| graph.links(node).len() as u32).collect(),
            chains: nodes.clone().map(|node| Chain { far: node as u32, nodes: 1 }).collect(),
            trail: Vec::new(),
            joined: Vec::new(),
            followed: 0,
        };
        for edge in graph.gate_edges() {
            choices.decide(edge, true)?;
        }
        for node in nodes {
            choices.settle(node)?;
        }
        choices.follow()?;
        Ok(choices)
    }

    pub(super) fn mark(&self, edge: Edge) -> Mark {
        self.marks[edge]
    }

    pub(super) fn is_open(&self, edge: Edge) -> bool {
        self.marks[edge] == Mark::Open
    }

    /// The node's edges with this mark, each with its other end.
    pub(super) fn marked(&self, node: Node, mark: Mark) -> impl Iterator<Item = (Edge, Node)> {
        self.graph.links(node).filter(move |&(edge, _)| self.marks[edge] == mark)
    }

    /// How many more edges the node needs.
    pub(super) fn lacking(&self, node: Node) -> usize {
        2 - usize::from(self.taken[node])
    }

    /// How many edges are decided.
    pub(super) fn count(&self) -> usize {
        self.trail.len()
    }

    /// The edges that were decided after the first `count`.
    pub(super) fn since(&self, count: usize) -> impl Iterator<Item = Edge> {
        self.trail[count..].iter().map(|&edge| edge as Edge)
    }

    /// Takes or drops an open edge. After a snag, nothing has changed.
    pub(super) fn decide(&mut self, edge: Edge, take: bool) -> Result<(), Conflict> {
        let ends @ [a, b] = self.graph.ends(edge);
        if take {
            if let Some(full) = ends.into_iter().find(|&end| self.lacking(end) == 0) {
                return Err((Snag::Crowded, full));
            }
            let chains @ [from_a, from_b] = ends.map(|end| self.chains[end]);
            if from_a.far as Node == b && (from_a.nodes as usize) < self.graph.nodes() {
                return Err((Snag::ShortLoop, a.min(b)));
            }
            let nodes = from_a.nodes + from_b.nodes;
            self.chains[from_a.far as Node] = Chain { far: from_b.far, nodes };
            self.chains[from_b.far as Node] = Chain { far: from_a.far, nodes };
            self.joined.push(chains);
        }
        for end in ends {
            self.taken[end] += u8::from(take);
            self.alive[end] -= u32::from(!take);
        }
        self.marks[edge] = if take { Mark::Taken } else { Mark::Dropped };
        self.trail.push(edge as u32);
        Ok(())
    }

    /// Opens again every edge that was decided after the first `count`.
    pub(super) fn undo(&mut self, count: usize) {
        for edge in self.trail.drain(count..).rev() {
            let ends = self.graph.ends(edge as Edge);
            if std::mem::replace(&mut self.marks[edge as Edge], Mark::Open) == Mark::Taken {
                let chains = self.joined.pop().expect("each taken edge joined two chains");
                for (end, Chain { far, nodes }) in ends.into_iter().zip(chains) {
                    self.chains[far as Node] = Chain { far: end as u32, nodes };
                    self.taken[end] -= 1;
                }
            } else {
                for end in ends {
                    self.alive[end] += 1;
                }
            }
        }
        self.followed = self.followed.min(count);
    }

    /// Makes every choice that the latest ones force.
    pub(super) fn follow(&mut self) -> Result<(), Conflict> {
        let mut chain_ends = Vec::new();
        loop {
            while let Some(&edge) = self.trail.get(self.followed) {
                self.followed += 1;
                for end in self.graph.ends(edge as Edge) {
                    self.settle(end)?;
                    chain_ends.extend((self.lacking(end) == 1).then_some(end));
                }
            }
            // An edge between the two ends of a chain would close it too early.
            for end in chain_ends.drain(..) {
                let Chain { far, nodes } = self.chains[end];
                if self.lacking(end) == 1
                    && (nodes as usize) < self.graph.nodes()
                    && let Some(edge) = self.graph.between(end, far as Node)
                    && self.is_open(edge)
                {
                    self.decide(edge, false)?;
                }
            }
            if self.followed == self.trail.len() {
                return Ok(());
            }
        }
    }

    /// Decides the node's open edges if it needs all of them, or none.
    fn settle(&mut self, node: Node) -> Result<(), Conflict> {
        let take = match (self.alive[node], self.taken[node]) {
            (..2, _) => return Err((Snag::Starved, node)),
            (2, ..2) => true,
            (3.., 2) => false,
            _ => return Ok(()),
        };
        for (edge, _) in self.graph.links(node) {
            if self.is_open(edge) {
                self.decide(edge, take).map_err(|conflict| self.explain(conflict, edge))?;
            }
        }
        Ok(())
    }

    /// An edge to a gate is no leap, so it changes what it means that `edge` is a node's third.
    fn explain(&self, (snag, node): Conflict, edge: Edge) -> Conflict {
        if snag != Snag::Crowded || self.graph.square(node).is_none() {
            return (snag, node);
        }
        let taken = self.marked(node, Mark::Taken).map(|(_, other)| other);
        let others = taken.chain([self.graph.across(edge, node)]);
        match others.filter(|&other| self.graph.square(other).is_none()).collect::<Vec<_>>()[..] {
            [] => (snag, node),
            [_] => (Snag::CrowdedEnd, node),
            [gate, ..] => (snag, gate),
        }
    }
}
