//! The board in two halves, and the order of each half's squares.
//!
//! No leap joins the halves: between them lies the *middle*. A half decides every edge of its own
//! squares, and a share of the edges within the middle. On a symmetric board the halves are mirror
//! images, shares and all, as far as that can be.

use super::graph::{Edge, Graph, Mirror, Node};

/// An order with more squares than this in its frontier is not pursued.
const HOPELESS: usize = 40;

#[derive(Default)]
pub(super) struct Half {
    /// In the order of their steps.
    pub(super) squares: Vec<Node>,
    /// Its share of the middle's edges.
    pub(super) share: Vec<Edge>,
    /// Each node's place in a sweep of the whole board from this side.
    pub(super) places: Vec<usize>,
}

pub(super) struct Split {
    pub(super) halves: [Half; 2],
    /// With the hub, if the tours are open.
    pub(super) middle: Vec<Node>,
}

impl Split {
    /// Each half is swept from its own side, file after file or rank after rank.
    pub(super) fn new(graph: &Graph, by_files: bool) -> Option<Self> {
        let orders = [order(graph, by_files, false)?, order(graph, by_files, true)?];
        let mut halves = orders.each_ref().map(|order| {
            let mut places = vec![usize::MAX; graph.hub() + 1];
            order.iter().enumerate().for_each(|(place, &node)| places[node] = place);
            Half { places, ..Half::default() }
        });
        let mut owners = vec![None; graph.hub()];
        // The halves take turns, each with its next square that does not touch the other.
        let mut orders = orders.map(Vec::into_iter);
        while orders.iter().any(|order| order.len() > 0) {
            for (side, half) in halves.iter_mut().enumerate() {
                let is_apart = |&node: &Node| {
                    graph.leaps(node).chain([node]).all(|near| owners[near] != Some(1 - side))
                };
                if let Some(node) = orders[side].find(is_apart) {
                    owners[node] = Some(side);
                    half.squares.push(node);
                }
            }
        }
        let mut middle: Vec<Node> = graph.squares().filter(|&at| owners[at].is_none()).collect();
        let is_within =
            |&[one, other]: &Edge| one < other && owners.get(other).is_none_or(Option::is_none);
        let edges = middle.iter().flat_map(|&one| graph.neighbours(one).map(move |to| [one, to]));
        deal(graph, by_files, edges.filter(is_within).collect(), &mut halves);
        middle.extend((!graph.problem.closed).then_some(graph.hub()));
        Some(Self { halves, middle })
    }

    /// If a mirror keeps the tours, and takes each half to a half: whether that is the other one.
    pub(super) fn exchanges(&self, graph: &Graph, mirror: Mirror) -> Option<bool> {
        let parts = |half: &Half, mirror| {
            let mut squares: Vec<_> =
                half.squares.iter().map(|&at| graph.image(mirror, at)).collect();
            let mut share: Vec<_> =
                half.share.iter().map(|&it| graph.edge_image(mirror, it)).collect();
            squares.sort_unstable();
            share.sort_unstable();
            (squares, share)
        };
        let [[first, second], images] =
            [Mirror::ALL[0], mirror].map(|it| self.halves.each_ref().map(|half| parts(half, it)));
        let is = |one, other| images.each_ref() == [one, other] && graph.is_kept_by(mirror);
        if is(&first, &second) { Some(false) } else { is(&second, &first).then_some(true) }
    }
}

/// The squares line after line. Within a line, the next is the one that brings the fewest others
/// into the frontier, which so stays within twice the line's length.
fn order(graph: &Graph, by_files: bool, backwards: bool) -> Option<Vec<Node>> {
    let board = &graph.problem.board;
    let cells: Vec<_> = board.sweep(by_files).collect();
    let length = if by_files { board.size.height } else { board.size.width };
    let mut lines: Vec<_> = cells.chunks(length as usize).collect();
    if backwards {
        lines.reverse();
    }
    let (mut order, mut is_seen, mut seen) = (Vec::new(), vec![false; cells.len()], 0);
    for line in lines {
        let squares = line.iter().filter(|&&square| board.has(square));
        let mut line: Vec<Node> = squares.map(|&square| board.size.index(square)).collect();
        let around = |node| graph.leaps(node).chain([node]);
        while let Some(next) =
            (0..line.len()).min_by_key(|&at| around(line[at]).filter(|&it| !is_seen[it]).count())
        {
            order.push(line[next]);
            for node in around(line.remove(next)) {
                seen += usize::from(!std::mem::replace(&mut is_seen[node], true));
            }
            if seen - order.len() > HOPELESS {
                return None;
            }
        }
    }
    Some(order)
}

/// Shares out the middle's edges: a half gets an edge with its image across the sweep, and the
/// other half gets their images along it.
fn deal(graph: &Graph, by_files: bool, mut edges: Vec<Edge>, halves: &mut [Half; 2]) {
    let (across, along) = (Mirror(!by_files, by_files), Mirror(by_files, !by_files));
    while let Some(&edge) = edges.first() {
        let side = usize::from(halves[1].share.len() < halves[0].share.len());
        let [same, .., turn] = Mirror::ALL;
        for (mirror, side) in [(same, side), (along, 1 - side), (across, side), (turn, 1 - side)] {
            let image = graph.edge_image(mirror, edge);
            if let Some(at) = edges.iter().position(|&edge| edge == image) {
                halves[side].share.push(edges.remove(at));
            }
        }
    }
    for Half { share, places, .. } in halves {
        // An edge that is its own image is in one share only, and comes after those they have alike.
        share.sort_by_key(|&edge @ [one, other]| {
            let (one, other) = (places[one], places[other]);
            (graph.edge_image(along, edge) == edge, one.max(other), one.min(other))
        });
    }
}
