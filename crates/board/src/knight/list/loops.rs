//! Every tour that is closed, or has two given ends, by backtracking over leaps.

use std::cmp::Reverse;

use gambol_base::{Control, Stopped};

use super::leaps::{Dead, Leaps, Mark, Node};
use crate::Square;
use crate::knight::leap::Leap;
use crate::knight::problem::Problem;
use crate::knight::symmetry::Symmetry;
use crate::knight::tour::Tour;

/// The choices between two looks at the clock.
const BATCH: u32 = 1 << 12;

/// A leap that was taken, and is still to be left out.
struct Choice {
    before: Mark,
    /// Where its square is in the order.
    place: usize,
    code: u8,
}

pub(super) struct Loops {
    leaps: Leaps,
    /// The squares towards a1, so that those which are left are always close together.
    order: Vec<Node>,
    /// The leaps of a known tour. They are tried first, so the search begins where tours are, and
    /// changes ever more of that one.
    guide: Vec<u8>,
    /// Under a symmetry: each node's image, and what a turn adds to a code.
    turn: Option<(Vec<Node>, u8)>,
    choices: Vec<Choice>,
    /// Where to go on in the order, or `None` to go back.
    place: Option<usize>,
    steps: u32,
}

impl Loops {
    /// An open `problem` has both of its ends.
    pub(super) fn new(problem: &Problem, symmetry: Option<Symmetry>, guide: &Tour) -> Self {
        let (board, size) = (&problem.board, problem.board.size);
        let node = |square| size.index(square) as Node;
        let ends = problem.start().zip(problem.end).map(<[Square; 2]>::from);
        let mut order: Vec<Square> = size.squares().filter(|&square| board.has(square)).collect();
        order.sort_by_key(|at| Reverse((at.file.max(at.rank), at.file.min(at.rank))));
        let turn = |it: Symmetry| {
            (size.squares().map(|at| node(it.turned(size, at))).collect(), 8 / it.order() as u8)
        };
        let mut loops = Self {
            leaps: Leaps::new(board, ends.filter(|_| !problem.closed).map(|it| it.map(node))),
            order: order.into_iter().map(node).collect(),
            guide: vec![0; size.area() as usize],
            turn: symmetry.map(turn),
            choices: Vec::new(),
            place: None,
            steps: 0,
        };
        let leap = |pair: &[Square]| Some((node(pair[0]), Leap::between(pair[0], pair[1])?.code()));
        let mut known: Vec<Square> = guide.squares().collect();
        known.extend(known.first().copied().filter(|_| problem.closed));
        for (from, code) in known.windows(2).filter_map(leap) {
            loops.guide[from as usize] |= 1 << code;
            loops.guide[loops.leaps.after(from, code) as usize] |= 1 << (code ^ 4);
        }
        let closing = ends.iter().filter(|_| problem.closed).map(|ends| &ends[..]);
        let mut given = problem.path.windows(2).chain(closing).filter_map(leap);
        let begun = loops
            .leaps
            .settle()
            .and_then(|()| given.try_for_each(|(from, code)| loops.decide(from, code, true)));
        loops.place = begun.ok().map(|()| 0);
        loops
    }

    /// Decides a leap and its images alike.
    #[inline]
    fn decide(&mut self, from: Node, code: u8, is_taken: bool) -> Result<(), Dead> {
        self.leaps.decide(from, code, is_taken)?;
        if let Some((images, more)) = &self.turn {
            let mut image = from;
            for turned in (*more..8).step_by(usize::from(*more)) {
                image = images[image as usize];
                self.leaps.decide(image, (code + turned) & 7, is_taken)?;
            }
        }
        self.leaps.settle()
    }

    /// Goes on to the next tour, if there is one.
    pub(super) fn advance(&mut self, control: &Control) -> Result<bool, Stopped> {
        loop {
            self.steps = self.steps.wrapping_add(1);
            if self.steps.is_multiple_of(BATCH) {
                control.check()?;
            }
            let (place, code, is_taken) = if let Some(from) = self.place.take() {
                let needs = |&node: &Node| self.leaps.cell(node).needs > 0;
                let Some(further) = self.order[from..].iter().position(needs) else {
                    return Ok(true);
                };
                let (place, node) = (from + further, self.order[from + further]);
                let open = self.leaps.cell(node).open;
                let known = open & self.guide[node as usize];
                let code = (if known == 0 { open } else { known }).trailing_zeros() as u8;
                self.choices.push(Choice { before: self.leaps.mark(), place, code });
                (place, code, true)
            } else {
                let Some(Choice { before, place, code }) = self.choices.pop() else {
                    return Ok(false);
                };
                self.leaps.undo(before);
                (place, code, false)
            };
            self.place = self.decide(self.order[place], code, is_taken).ok().map(|()| place);
        }
    }

    /// The codes of `count` leaps along the tour from a node, of which the first is not `barred`.
    pub(super) fn codes(&self, mut node: Node, mut barred: u8, count: usize) -> Vec<u8> {
        let leap = |_| {
            let code = (self.leaps.cell(node).taken & !barred).trailing_zeros() as u8;
            (node, barred) = (self.leaps.after(node, code), 1 << (code ^ 4));
            code
        };
        (0..count).map(leap).collect()
    }
}
