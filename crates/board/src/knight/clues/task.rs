//! Clues as the methods take them: for each step, the squares where it could be.

use crate::Square;
use crate::knight::board::Board;
use crate::knight::leap::neighbours;
use crate::knight::proof::Clue;
use crate::knight::tour::Tour;

/// A square's number among the squares of its board.
pub(super) type Node = usize;

pub(super) struct Graph<'a> {
    pub(super) board: &'a Board,
    squares: Vec<Square>,
    pub(super) exits: Vec<Vec<Node>>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let squares: Vec<Square> = board.size.squares().filter(|&at| board.has(at)).collect();
        let mut graph = Self { board, squares, exits: Vec::new() };
        let exits = |&from: &Square| {
            neighbours(board.size, from)
                .filter(|&to| board.has(to))
                .map(|to| graph.node(to))
                .collect()
        };
        graph.exits = graph.squares.iter().map(exits).collect();
        graph
    }

    pub(super) fn len(&self) -> usize {
        self.squares.len()
    }

    pub(super) fn node(&self, square: Square) -> Node {
        self.squares.partition_point(|at| (at.rank, at.file) < (square.rank, square.file))
    }

    pub(super) fn nodes(&self, tour: &Tour) -> Vec<Node> {
        tour.squares().map(|square| self.node(square)).collect()
    }

    pub(super) fn tour(&self, nodes: &[Node]) -> Option<Tour> {
        Tour::listed(self.board, &nodes.iter().map(|&node| self.squares[node]).collect::<Vec<_>>())
    }
}

/// A *place* is a step, from 0.
pub(super) struct Task<'a> {
    pub(super) graph: &'a Graph<'a>,
    closed: bool,
    /// The node that a clue gives each place.
    pub(super) given: Vec<Option<Node>>,
    /// For each place and node, whether the one could be at the other.
    pub(super) allowed: Vec<Vec<bool>>,
}

impl<'a> Task<'a> {
    /// No two clues may share a step or a square.
    pub(super) fn new(graph: &'a Graph, clues: &[Clue], closed: bool) -> Self {
        let (mut given, mut is_free) = (vec![None; graph.len()], vec![true; graph.len()]);
        for clue in clues {
            given[clue.step as usize - 1] = Some(graph.node(clue.square));
            is_free[graph.node(clue.square)] = false;
        }
        let [light, dark] = graph.board.colours();
        let allowed = |(place, given): (usize, &Option<Node>)| {
            let has_its_colour = |node: Node| {
                light == dark
                    || (graph.squares[node].is_dark() == (dark > light)) == (place % 2 == 0)
            };
            let fits = |node| given.map_or(is_free[node], |it| it == node) && has_its_colour(node);
            (0..graph.len()).map(fits).collect()
        };
        let allowed = given.iter().enumerate().map(allowed).collect();
        let mut task = Self { graph, closed, given, allowed };
        task.narrow();
        task
    }

    /// Rules out that this step is on this square.
    pub(super) fn forbid(&mut self, clue: Clue) {
        self.allowed[clue.step as usize - 1][self.graph.node(clue.square)] = false;
        self.narrow();
    }

    /// The places before and after this one.
    pub(super) fn beside(&self, place: usize) -> [Option<usize>; 2] {
        let last = self.graph.len() - 1;
        let before = place.checked_sub(1).or(self.closed.then_some(last));
        [before, if place < last { Some(place + 1) } else { self.closed.then_some(0) }]
    }

    /// Leaves each place the nodes that are a leap from one of the place before, and of the next.
    fn narrow(&mut self) {
        let count = self.graph.len();
        for side in [0, 1] {
            for turn in 0..count << u8::from(self.closed) {
                let place = if side == 0 { turn % count } else { count - 1 - turn % count };
                let Some(other) = self.beside(place)[side] else { continue };
                for (node, exits) in self.graph.exits.iter().enumerate() {
                    self.allowed[place][node] = self.allowed[place][node]
                        && exits.iter().any(|&exit| self.allowed[other][exit]);
                }
            }
        }
    }
}
