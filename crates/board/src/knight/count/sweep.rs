//! The steps of a half, and what each needs to know of the board.
//!
//! A step gives one square its edges to later nodes, or decides one edge of the middle. The
//! *frontier* is the later nodes that an earlier square can reach, and each holds a *slot* while it
//! is there. Steps name only slots, so those of two halves that are mirror images are equal.

use super::degrees::{Colours, Link, Needy, Outlook, Step, unit};
use super::graph::{Edge, Graph, Node, edge};
use super::split::Half;

/// How many of the middle's edges a half leaves to the meeting, whose states are never stored.
const AT_MEETING: usize = 6;

pub(super) struct Sweep {
    pub(super) steps: Vec<Step>,
    /// For each step, the edges that its links stand for.
    pub(super) edges: Vec<Vec<Edge>>,
    /// The steps before the meeting.
    pub(super) stored: usize,
    /// The node in each slot that was ever used, at the end.
    pub(super) holders: Vec<Option<Node>>,
    /// A rough measure of the work, in which a slot makes four times as many states.
    pub(super) cost: u64,
}

impl Sweep {
    pub(super) fn new(graph: &Graph, half: &Half, middle: &[Node]) -> Self {
        let mut frontier = Frontier::new(graph, half);
        let (mut steps, mut edges, mut cost) = (Vec::new(), Vec::new(), 0_u64);
        for &square in &half.squares {
            let own = frontier.finish(square);
            let mut later: Vec<Node> =
                graph.neighbours(square).filter(|&node| !frontier.is_done[node]).collect();
            later.sort_unstable_by_key(|&node| half.places[node]);
            let link = |&node: &Node| Link {
                slots: [own, frontier.slot(node)],
                is_forced: graph.is_forced(edge(square, node)),
            };
            let links = later.iter().map(link).collect();
            steps.push(Step { own: Some(own), links, outlook: frontier.outlook() });
            edges.push(later.iter().map(|&node| edge(square, node)).collect());
            let slots = frontier.holders.iter().flatten().count();
            cost = cost.saturating_add(4_u64.saturating_pow(slots as u32));
        }
        for &node in middle {
            frontier.slot(node);
        }
        for &shared in &half.share {
            let mut slots = shared.map(|node| frontier.slot(node));
            slots.sort_unstable();
            frontier.decided.push(shared);
            let links = vec![Link { slots, is_forced: graph.is_forced(shared) }];
            steps.push(Step { own: None, links, outlook: frontier.outlook() });
            edges.push(vec![shared]);
        }
        let stored = steps.len() - half.share.len().min(AT_MEETING);
        Self { steps, edges, stored, holders: frontier.holders, cost }
    }

    /// The slot of a node of the middle.
    pub(super) fn slot(&self, node: Node) -> usize {
        self.holders.iter().position(|&it| it == Some(node)).expect("the middle has its slots")
    }
}

struct Frontier<'a> {
    graph: &'a Graph,
    holders: Vec<Option<Node>>,
    is_done: Vec<bool>,
    /// The middle's edges that have had their steps.
    decided: Vec<Edge>,
    /// Whether the half's first square is dark.
    colour: bool,
    /// How many more squares of that colour than of the other have not had their steps.
    surplus: i32,
}

impl<'a> Frontier<'a> {
    fn new(graph: &'a Graph, half: &Half) -> Self {
        let colour = half.squares.first().is_some_and(|&first| graph.square(first).is_dark());
        let colours = graph.problem.board.colours().map(|squares| squares as i32);
        Self {
            graph,
            holders: Vec::from_iter((!graph.problem.closed).then_some(Some(graph.hub()))),
            is_done: vec![false; graph.hub() + 1],
            decided: Vec::new(),
            colour,
            surplus: colours[usize::from(colour)] - colours[usize::from(!colour)],
        }
    }

    fn find(&self, holder: Option<Node>) -> Option<u32> {
        self.holders.iter().position(|&it| it == holder).map(|slot| slot as u32)
    }

    /// A node that has no slot gets the first free one.
    fn slot(&mut self, node: Node) -> u32 {
        let slot = self.find(Some(node)).or_else(|| self.find(None)).unwrap_or_else(|| {
            self.holders.push(None);
            self.holders.len() as u32 - 1
        });
        self.holders[slot as usize] = Some(node);
        slot
    }

    /// Frees the square's slot, which a node that enters with the same step may take.
    fn finish(&mut self, square: Node) -> u32 {
        let slot = self.slot(square);
        (self.holders[slot as usize], self.is_done[square]) = (None, true);
        self.surplus -= if self.graph.square(square).is_dark() == self.colour { 1 } else { -1 };
        slot
    }

    fn outlook(&self) -> Outlook {
        let (graph, hub) = (self.graph, self.graph.hub());
        let mut outlook = Outlook::default();
        let mut colours = Colours { surplus: self.surplus, slots: [0; 2] };
        let is_open =
            |one, other: Node| !self.is_done[other] && !self.decided.contains(&edge(one, other));
        for (slot, &holder) in (0..).zip(&self.holders) {
            let Some(node) = holder else { continue };
            if node == hub {
                let ends = graph.problem.ends().map(|end| graph.problem.board.size.index(end));
                ends.filter(|&end| is_open(hub, end)).for_each(|_| outlook.owed.add(slot));
                continue;
            }
            colours.slots[usize::from(graph.square(node).is_dark() != self.colour)] |= unit(slot);
            let mut needy = Needy { slot, near: 0, beyond: 0, may_end: false };
            for other in graph.neighbours(node).filter(|&other| is_open(node, other)) {
                if graph.is_forced(edge(node, other)) {
                    outlook.owed.add(slot);
                }
                match self.find(Some(other)) {
                    _ if other == hub => needy.may_end = true,
                    Some(slot) => needy.near |= unit(slot),
                    None => needy.beyond += 1,
                }
            }
            outlook.needy.extend((needy.beyond < 2).then_some(needy));
        }
        outlook.colours = (!graph.problem.closed).then_some(colours);
        outlook
    }
}
