//! A board folded by a turn: a square and its images are one node.
//!
//! A turn moves a symmetric tour along itself, or else reverses it.
//!
//! - In the first case the tour folds to a loop through every node. Such a loop unfolds to one
//!   tour, and not to several loops, if it has an odd number of *odd* links: those that lead to
//!   an image which is an odd number of turns away.
//! - Only a half turn can reverse a tour, and it then keeps two leaps, which pass through the
//!   board's centre. The tour folds to a path from one of those to the other.

use crate::Square;
use crate::knight::board::Board;
use crate::knight::leap::Leap;
use crate::knight::problem::Problem;
use crate::knight::symmetry::Symmetry;

pub(super) type Node = usize;
/// A node, and the code of a leap from its first square.
pub(super) type Link = (Node, u8);
/// For each node, a bit for each of its links that is taken.
pub(super) type Cover = Vec<u8>;

const NONE: u32 = u32::MAX;

pub(super) struct Fold<'a> {
    board: &'a Board,
    symmetry: Symmetry,
    /// Each node's first square.
    squares: Vec<Square>,
    /// For each cell, four times its node, plus the turns that take the node's first square to it.
    places: Vec<u32>,
    /// The links that a cover may take, and those that it must.
    pub(super) open: Cover,
    pub(super) locked: Cover,
    /// Whether the turn reverses the tour.
    pub(super) is_path: bool,
}

/// The codes whose bits are set.
pub(super) fn codes(mut bits: u8) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let code = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(code)
    })
}

/// Whether the colours let the turn move a tour along itself: by a number of leaps that changes
/// colour just if the turn does.
pub(super) fn may_advance(board: &Board, symmetry: Symmetry) -> bool {
    let leaps = board.count() / u64::from(symmetry.order());
    leaps.is_multiple_of(2) == symmetry.turned(board.size, Square::default()).is_dark()
}

/// An end of each of the two leaps that a half turn reverses, with its leap, if the board has both.
pub(super) fn central_leaps(board: &Board, symmetry: Symmetry) -> Option<[(Square, Leap); 2]> {
    let size = board.size;
    let through_centre = |leap: &Leap| {
        let (files, ranks) = leap.offset();
        let near = |side: u32, offset: i32| (side - 1).wrapping_add_signed(-offset) / 2;
        let from = Square::new(near(size.width, files), near(size.height, ranks));
        (board.has(from) && leap.from(from) == symmetry.turned(size, from)).then_some((from, *leap))
    };
    let leaps = Leap::ALL[..4].iter().filter(|_| symmetry == Symmetry::Half);
    leaps.filter_map(through_centre).collect::<Vec<_>>().try_into().ok()
}

impl<'a> Fold<'a> {
    /// A fold for each way in which the turn may keep a tour with the problem's own leaps.
    pub(super) fn all(problem: &'a Problem, symmetry: Symmetry) -> Vec<Self> {
        let board = &problem.board;
        let walk = problem.end.iter().chain(&problem.path).copied().collect::<Vec<_>>();
        let given = walk.windows(2).filter_map(|it| Some((it[0], Leap::between(it[0], it[1])?)));
        let advancing = may_advance(board, symmetry).then(Vec::new);
        let reversing = central_leaps(board, symmetry).map(Vec::from);
        let with_leaps = |central: Vec<(Square, Leap)>| {
            let mut fold = Self::new(board, symmetry, !central.is_empty());
            for (from, leap) in central.into_iter().chain(given.clone()) {
                let link = fold.link(from, leap);
                let back = fold.across(link).0;
                if back.0 == link.0 && !fold.is_path {
                    return None;
                }
                for (node, code) in [link, back] {
                    fold.locked[node] |= 1 << code;
                    fold.open[node] &= !(1 << code);
                }
            }
            fold.locked.iter().all(|bits| bits.count_ones() <= 2).then_some(fold)
        };
        advancing.into_iter().chain(reversing).filter_map(with_leaps).collect()
    }

    fn new(board: &'a Board, symmetry: Symmetry, is_path: bool) -> Self {
        let size = board.size;
        let (mut squares, mut places) = (Vec::new(), vec![NONE; size.area() as usize]);
        for first in board.sweep(size.width > size.height).filter(|&at| board.has(at)) {
            if places[size.index(first)] == NONE {
                let mut image = first;
                for turns in 0..symmetry.order() {
                    places[size.index(image)] = 4 * squares.len() as u32 + turns;
                    image = symmetry.turned(size, image);
                }
                squares.push(first);
            }
        }
        let exits = |(node, &from): (Node, &Square)| {
            let leads_on = |leap: &&Leap| {
                board.has(leap.from(from))
                    && places[size.index(leap.from(from))] as Node / 4 != node
            };
            Leap::ALL.iter().filter(leads_on).map(|leap| 1 << leap.code()).sum()
        };
        let (open, locked) =
            (squares.iter().enumerate().map(exits).collect(), vec![0; squares.len()]);
        Self { board, symmetry, squares, places, open, locked, is_path }
    }

    pub(super) fn nodes(&self) -> usize {
        self.squares.len()
    }

    /// A square's node, and what its turns add to the code of a leap.
    fn place(&self, square: Square) -> (Node, u8) {
        let place = self.places[self.board.size.index(square)];
        (place as Node / 4, (place % 4 * (8 / self.symmetry.order())) as u8)
    }

    fn link(&self, from: Square, leap: Leap) -> Link {
        let (node, turned) = self.place(from);
        (node, leap.code().wrapping_sub(turned) & 7)
    }

    /// The same link from its other end, and whether it is odd.
    pub(super) fn across(&self, (node, code): Link) -> (Link, bool) {
        let leap = Leap::new(code);
        let to = leap.from(self.squares[node]);
        (self.link(to, leap.reversed()), self.places[self.board.size.index(to)] % 2 == 1)
    }

    /// The number of a whole cover's loops, a path among them, and each node's own.
    pub(super) fn loops(&self, cover: &Cover) -> (usize, Vec<u32>) {
        let (mut count, mut labels, mut pending) = (0, vec![NONE; self.nodes()], Vec::new());
        for first in 0..self.nodes() {
            if labels[first] == NONE {
                pending.push(first);
                while let Some(node) = pending.pop() {
                    labels[node] = count;
                    let others = codes(cover[node]).map(|code| self.across((node, code)).0.0);
                    pending.extend(others.filter(|&other| labels[other] == NONE));
                }
                count += 1;
            }
        }
        (count as usize, labels)
    }

    /// Whether a cover of one loop would unfold to one loop.
    pub(super) fn stays_whole(&self, cover: &Cover) -> bool {
        let links = (0..self.nodes()).flat_map(|node| codes(cover[node]).map(move |it| (node, it)));
        // Each link is met from both ends.
        self.is_path || links.filter(|&link| self.across(link).1).count() % 4 == 2
    }

    /// The squares of the loop that a whole cover makes through the first one.
    pub(super) fn unfolded(&self, cover: &Cover) -> Vec<Square> {
        let first = self.squares[0];
        let next = |&(square, previous): &(Square, Square)| {
            let (node, turned) = self.place(square);
            let mut exits = codes(cover[node]).map(|code| Leap::new(code + turned).from(square));
            exits.find(|&to| to != previous).filter(|&to| to != first).map(|to| (to, square))
        };
        std::iter::successors(Some((first, first)), next).map(|(square, _)| square).collect()
    }
}
