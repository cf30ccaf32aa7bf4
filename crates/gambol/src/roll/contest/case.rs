//! One test: its squares and its die, and its answer.

use gambol_base::{Control, Error, say};
use gambol_board::roll::{Die, Direction, Floor, Pathfinder, Pay, Problem, Route};

use super::rules::{Rules, last_square};
use crate::board::{Size, Square};
use crate::roll::shared::refusal;

/// The front, back, top, right, bottom and left faces.
pub(super) type Faces = [u32; 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Case {
    pub(super) start: Square,
    pub(super) end: Square,
    pub(super) faces: Faces,
}

impl Case {
    /// From two squares as a file and a rank, from 0.
    pub(super) fn new(start: (u32, u32), end: (u32, u32), faces: Faces) -> Self {
        Self { start: Square::new(start.0, start.1), end: Square::new(end.0, end.1), faces }
    }

    pub(super) fn problem(self, rules: Rules) -> Problem {
        let pay = if rules.pays_top { Pay::Top } else { Pay::Bottom };
        Problem { start: self.start, end: self.end, die: Die(self.faces), pay }
    }

    /// A case that was made for a paying bottom face, with the same costs under these rules. With
    /// every face and its opposite exchanged, a die shows on top what it had at the bottom.
    pub(super) fn under(self, rules: Rules) -> Self {
        let [front, back, top, right, bottom, left] = self.faces;
        let opposed = [back, front, bottom, left, top, right];
        if rules.pays_top { Self { faces: opposed, ..self } } else { self }
    }

    /// Its mirror image with files and ranks exchanged.
    pub(super) fn transposed(self) -> Self {
        let [front, back, top, right, bottom, left] = self.faces;
        let (start, end) = ((self.start.rank, self.start.file), (self.end.rank, self.end.file));
        Self::new(start, end, [left, right, top, back, bottom, front])
    }

    /// Its mirror image with the files, the ranks or both in reverse order.
    pub(super) fn mirrored(mut self, size: Size, files: bool, ranks: bool) -> Self {
        let last = last_square(size);
        if files {
            (self.start.file, self.end.file) =
                (last.file - self.start.file, last.file - self.end.file);
            self.faces.swap(3, 5);
        }
        if ranks {
            (self.start.rank, self.end.rank) =
                (last.rank - self.start.rank, last.rank - self.end.rank);
            self.faces.swap(0, 1);
        }
        self
    }
}

/// The faces after a roll between two neighbouring squares.
pub(super) fn rolled(faces: Faces, from: Square, to: Square) -> Faces {
    let step = |from: u32, to: u32| i64::from(to) - i64::from(from);
    let way = Direction::of(step(from.file, to.file), step(from.rank, to.rank));
    Die(faces).rolled(way.expect("the squares are neighbours")).0
}

/// Answers the cases of one version of the problem.
pub(super) struct Jury<'a> {
    pub(super) rules: Rules,
    finder: Pathfinder,
    control: &'a Control,
}

impl<'a> Jury<'a> {
    pub(super) fn new(rules: Rules, control: &'a Control) -> Result<Self, Error> {
        Ok(Self { rules, finder: Pathfinder::new(Floor::new(rules.size)?), control })
    }

    pub(super) fn answer(&self, case: Case) -> Result<Route, Error> {
        let found = self.finder.cheapest(&case.problem(self.rules), self.control);
        go_on(self.control)?;
        found.map_err(|failure| refusal(failure, "board"))
    }
}

/// Half a package is of no use, so a stop is an error, and there is no best so far.
pub(super) fn go_on(control: &Control) -> Result<(), Error> {
    control.check().map_err(|_| {
        let verdict = control.gave_up(say!("roll-package-before"));
        Error::stopped(verdict.code.unwrap_or_default(), verdict.reason.unwrap_or_default())
    })
}
