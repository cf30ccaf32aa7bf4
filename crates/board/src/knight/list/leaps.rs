//! The leaps that a tour takes, leaves out or may still take, with all that follows from them.

use crate::knight::board::Board;
use crate::knight::leap::Leap;

/// A cell, in the order of `Size::index`.
pub(super) type Node = u32;

/// What is known of a square. Sets of its leaps have a bit for each code.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub(super) open: u8,
    pub(super) taken: u8,
    /// How many more leaps it must take.
    pub(super) needs: u8,
    /// While it needs any, the other end of its chain of leaps.
    far: Node,
}

/// The leaps so far are in no tour.
pub(super) struct Dead;

/// A state to come back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    changes: usize,
    left: u32,
}

pub(super) struct Leaps {
    cells: Vec<Cell>,
    /// What each code adds to a node.
    strides: [Node; 8],
    /// The leaps that the loop still lacks.
    left: u32,
    /// Each change, with the cell as it was.
    changes: Vec<(Node, Cell)>,
    /// Nodes from which something may follow.
    pending: Vec<Node>,
}

impl Leaps {
    /// A tour with `ends` is a loop in which those are joined already.
    pub(super) fn new(board: &Board, ends: Option<[Node; 2]>) -> Self {
        let cell = |(square, far)| {
            let open = Leap::ALL.iter().filter(|leap| board.has(Leap::from(**leap, square)));
            let open = open.map(|leap| 1 << leap.code()).sum();
            if board.has(square) { Cell { open, taken: 0, needs: 2, far } } else { Cell::default() }
        };
        let stride = |(files, ranks): (i32, i32)| (ranks * board.size.width as i32 + files) as Node;
        let mut leaps = Self {
            cells: board.size.squares().zip(0..).map(cell).collect(),
            strides: Leap::ALL.map(|leap| stride(leap.offset())),
            left: board.count() as u32 - u32::from(ends.is_some()),
            changes: Vec::new(),
            pending: (0..board.size.area() as Node).collect(),
        };
        if let Some([start, end]) = ends {
            (leaps.cells[start as usize].needs, leaps.cells[end as usize].needs) = (1, 1);
            leaps.join(start, end);
        }
        leaps
    }

    #[inline]
    pub(super) fn cell(&self, node: Node) -> Cell {
        self.cells[node as usize]
    }

    #[inline]
    pub(super) fn after(&self, node: Node, code: u8) -> Node {
        node.wrapping_add(self.strides[usize::from(code & 7)])
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { changes: self.changes.len(), left: self.left }
    }

    pub(super) fn undo(&mut self, mark: Mark) {
        for (node, cell) in self.changes.drain(mark.changes..).rev() {
            self.cells[node as usize] = cell;
        }
        self.pending.clear();
        self.left = mark.left;
    }

    #[inline]
    fn change(&mut self, node: Node) -> &mut Cell {
        let cell = &mut self.cells[node as usize];
        self.changes.push((node, *cell));
        cell
    }

    /// Makes the tour take a leap, or leave it out.
    pub(super) fn decide(&mut self, node: Node, code: u8, is_taken: bool) -> Result<(), Dead> {
        let Cell { open, taken, .. } = self.cell(node);
        if open >> code & 1 == 0 {
            return if (taken >> code & 1 == 1) == is_taken { Ok(()) } else { Err(Dead) };
        }
        if is_taken {
            return self.take(node, code);
        }
        self.leave(node, code);
        Ok(())
    }

    #[inline]
    fn leave(&mut self, node: Node, code: u8) {
        for (node, code) in [(node, code), (self.after(node, code), code ^ 4)] {
            let cell = self.change(node);
            cell.open ^= 1 << code;
            if cell.needs > 0 && is_tight(*cell) {
                self.pending.push(node);
            }
        }
    }

    #[inline]
    fn take(&mut self, node: Node, code: u8) -> Result<(), Dead> {
        let ends = [(node, code), (self.after(node, code), code ^ 4)];
        let [one, other] = ends.map(|(node, _)| self.cell(node));
        if one.needs == 0 || other.needs == 0 || (one.far == ends[1].0 && self.left > 1) {
            return Err(Dead);
        }
        for (node, code) in ends {
            let cell = self.change(node);
            (cell.open, cell.taken) = (cell.open ^ 1 << code, cell.taken | 1 << code);
            cell.needs -= 1;
            if cell.needs == 0 && cell.open != 0 {
                self.pending.push(node);
            }
        }
        self.left -= 1;
        self.join(one.far, other.far);
        Ok(())
    }

    /// Makes two nodes the ends of one chain, which no leap may close before the last.
    #[inline]
    fn join(&mut self, one: Node, other: Node) {
        self.change(one).far = other;
        self.change(other).far = one;
        let apart = other.wrapping_sub(one);
        let closing =
            (0..8).fold(0, |set, code| set | u8::from(self.strides[code] == apart) << code);
        let closing = closing & self.cell(one).open;
        if closing != 0 && self.left > 1 {
            self.leave(one, closing.trailing_zeros() as u8);
        }
    }

    /// Draws the consequences: a square with two leaps takes no more, and one with no leap to spare
    /// takes them all.
    pub(super) fn settle(&mut self) -> Result<(), Dead> {
        while let Some(node) = self.pending.pop() {
            loop {
                let cell @ Cell { open, needs, .. } = self.cell(node);
                let code = open.trailing_zeros() as u8;
                match (open, needs) {
                    (0, 0) => break,
                    (0, _) => return Err(Dead),
                    (_, 0) => self.leave(node, code),
                    _ if is_tight(cell) => self.take(node, code)?,
                    _ => break,
                }
            }
        }
        Ok(())
    }
}

/// Whether a square that needs leaps has none to spare.
#[inline]
fn is_tight(Cell { open, needs, .. }: Cell) -> bool {
    let fewer = |set: u8| set & set.wrapping_sub(1);
    (if needs == 2 { fewer(fewer(open)) } else { fewer(open) }) == 0
}
