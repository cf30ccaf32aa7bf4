//! A problem as a graph, in which its tours are the loops through every node.
//!
//! An open tour is closed through one more node, the *hub*, which is joined to every square that
//! may be an end. Given ends and a beginning are edges that are *forced*.

use std::collections::BTreeSet;

use crate::Square;
use crate::knight::leap::neighbours;
use crate::knight::problem::Problem;
use crate::knight::tour::Tour;

/// A cell in the order of `Size::index`, or the hub, which comes after them.
pub(super) type Node = usize;
/// The lesser node is first.
pub(super) type Edge = [Node; 2];

pub(super) fn edge(one: Node, other: Node) -> Edge {
    [one.min(other), one.max(other)]
}

/// A symmetry of every rectangle: whether it reverses the files, and whether the ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mirror(pub(super) bool, pub(super) bool);

impl Mirror {
    pub(super) const ALL: [Self; 4] =
        [Self(false, false), Self(true, false), Self(false, true), Self(true, true)];
}

pub(super) struct Graph {
    pub(super) problem: Problem,
    forced: BTreeSet<Edge>,
    /// Whether an end that is not given may be light, and whether it may be dark.
    free_end: [bool; 2],
}

impl Graph {
    pub(super) fn new(problem: &Problem) -> Self {
        let size = problem.board.size;
        let (node, hub) = (|square| size.index(square), size.area() as Node);
        let mut forced: BTreeSet<Edge> =
            problem.path.windows(2).map(|pair| edge(node(pair[0]), node(pair[1]))).collect();
        let given: Vec<Square> = problem.ends().collect();
        match *given {
            [start, end] if problem.closed => forced.extend([edge(node(start), node(end))]),
            _ if problem.closed => {}
            _ => forced.extend(given.iter().map(|&end| [node(end), hub])),
        }
        let [light, dark] = problem.board.colours();
        let free_end = [false, true].map(|colour| match *given {
            _ if problem.closed => false,
            [] => light == dark || colour == (dark > light),
            [end] => (colour == end.is_dark()) != (light == dark),
            _ => false,
        });
        Self { problem: problem.clone(), forced, free_end }
    }

    /// It has no edge if the tours are closed.
    pub(super) fn hub(&self) -> Node {
        self.problem.board.size.area() as Node
    }

    pub(super) fn square(&self, node: Node) -> Square {
        let width = self.problem.board.size.width as usize;
        Square::new((node % width) as u32, (node / width) as u32)
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Node> {
        (0..self.hub()).filter(|&node| self.problem.board.has(self.square(node)))
    }

    /// The squares that are a leap from a square.
    pub(super) fn leaps(&self, node: Node) -> impl Iterator<Item = Node> {
        let board = &self.problem.board;
        let squares = neighbours(board.size, self.square(node));
        squares.filter(|&to| board.has(to)).map(|to| board.size.index(to))
    }

    /// Those, and then the hub if the square may be an end.
    pub(super) fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        let may_end = self.free_end[usize::from(self.square(node).is_dark())]
            || self.is_forced([node, self.hub()]);
        self.leaps(node).chain(may_end.then_some(self.hub()))
    }

    pub(super) fn is_forced(&self, edge: Edge) -> bool {
        self.forced.contains(&edge)
    }

    pub(super) fn image(&self, Mirror(files, ranks): Mirror, node: Node) -> Node {
        if node == self.hub() {
            return node;
        }
        let (size, Square { file, rank }) = (self.problem.board.size, self.square(node));
        let reversed = |is, at: u32, side: u32| if is { side - 1 - at } else { at };
        size.index(Square::new(
            reversed(files, file, size.width),
            reversed(ranks, rank, size.height),
        ))
    }

    pub(super) fn edge_image(&self, mirror: Mirror, [one, other]: Edge) -> Edge {
        edge(self.image(mirror, one), self.image(mirror, other))
    }

    /// Whether the images of the tours are the tours.
    pub(super) fn is_kept_by(&self, mirror: Mirror) -> bool {
        let board = &self.problem.board;
        self.squares().all(|node| board.has(self.square(self.image(mirror, node))))
            && self.forced.iter().all(|&edge| self.is_forced(self.edge_image(mirror, edge)))
    }

    /// The nodes of the loop that `edges` make, in turn, unless they make several. An open tour's
    /// begin with the hub, and a closed one's with its start or else its end.
    pub(super) fn one_loop(&self, edges: &[Edge]) -> Option<Vec<Node>> {
        let size = self.problem.board.size;
        // A node's two neighbours, of which one gives the other.
        let mut both = vec![0; self.hub() + 1];
        for &[one, other] in edges {
            both[one] ^= other;
            both[other] ^= one;
        }
        let first = if self.problem.closed {
            self.problem.ends().next().map(|end| size.index(end)).or(self.squares().next())?
        } else {
            self.hub()
        };
        let [one, other] = *edges.iter().find(|edge| edge.contains(&first))?;
        let (mut nodes, mut next) = (vec![first], one ^ other ^ first);
        while next != first && nodes.len() < edges.len() {
            let after = both[next] ^ nodes[nodes.len() - 1];
            nodes.push(std::mem::replace(&mut next, after));
        }
        (nodes.len() == edges.len()).then_some(nodes)
    }

    /// The tour along [`one_loop`](Self::one_loop), replayed. `backwards` chooses its direction
    /// where the problem does not.
    pub(super) fn tour(&self, nodes: &[Node], backwards: bool) -> Option<Tour> {
        let Problem { board, path, end, closed } = &self.problem;
        [backwards, !backwards].into_iter().find_map(|backwards| {
            let mut squares: Vec<Square> = nodes[1..].iter().map(|&it| self.square(it)).collect();
            if backwards {
                squares.reverse();
            }
            if *closed {
                let is_last = path.is_empty() && end.is_some();
                squares.insert(if is_last { squares.len() } else { 0 }, self.square(nodes[0]));
            }
            Tour::listed(board, &squares).filter(|tour| self.problem.is_solved_by(tour))
        })
    }
}
