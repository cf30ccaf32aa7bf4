//! Every tour of a board, one after another.
//!
//! Closed tours are the [`loops`] through every square. Open ones are listed for each pair of ends
//! in turn, and [`solve`] tells which pairs have any.

mod leaps;
mod loops;
#[cfg(test)]
mod tests;

use gambol_base::{Control, Error};

use super::leap::Leap;
use super::problem::Problem;
use super::proof::Proof;
use super::solve::{objection, solve};
use super::symmetric::symmetric;
use super::symmetry::Symmetry;
use super::tour::Tour;
use crate::outcome::{limit, unless};
use crate::{Failure, Square};
use loops::Loops;

const MAX_AREA: u64 = 100_000;

type Listed<T> = Result<T, Failure<Proof>>;

/// The tours of a problem, always in the same order. An open tour comes in each direction that
/// fits, and a closed one once.
pub struct Tours {
    problem: Problem,
    /// The starts of open tours that are still to be tried, the next one last.
    starts: Vec<Square>,
    /// The same for the ends, each with the start at hand.
    pairs: Vec<[Square; 2]>,
    /// The search at hand, with the square from which its tours are read.
    loops: Option<(Loops, Square)>,
    /// A tour that is found, and not yet given.
    ready: Option<Tour>,
}

impl Tours {
    /// With a `symmetry`, the problem is a closed one.
    pub fn new(problem: &Problem, symmetry: Option<Symmetry>, control: &Control) -> Listed<Self> {
        let board = &problem.board;
        unless(objection(problem))?;
        limit(board.size.area(), MAX_AREA)?;
        let known = match symmetry {
            Some(symmetry) => symmetric(problem, symmetry, None, control)?,
            None => solve(problem, None, control)?,
        };
        let mut tours = Self {
            problem: problem.clone(),
            starts: Vec::new(),
            pairs: Vec::new(),
            loops: None,
            ready: None,
        };
        if board.count() == 1 {
            tours.ready = Some(known);
        } else if !problem.closed {
            tours.starts = tours.given_or_any(problem.start());
        } else {
            let first = problem.ends().next().unwrap_or(known.start());
            tours.loops = Some((Loops::new(problem, symmetry, &known), first));
        }
        Ok(tours)
    }

    /// The last square first.
    fn given_or_any(&self, given: Option<Square>) -> Vec<Square> {
        let board = &self.problem.board;
        let fits = |&square: &Square| board.has(square) && given.is_none_or(|it| it == square);
        let mut squares: Vec<Square> = board.size.squares().filter(fits).collect();
        squares.reverse();
        squares
    }

    /// Whether each tour is found once, and then given backwards too.
    fn is_reversible(&self) -> bool {
        !self.problem.closed && self.problem.ends().next().is_none()
    }

    /// The next tour, if there is one more.
    pub fn next(&mut self, control: &Control) -> Listed<Option<Tour>> {
        control.check()?;
        if let Some(tour) = self.ready.take() {
            return Ok(Some(tour));
        }
        loop {
            if let Some((loops, first)) = &mut self.loops {
                if loops.advance(control)? {
                    let first = *first;
                    let astray = || Error::bug("what was listed is not a tour that was asked for");
                    return Ok(Some(self.read(first).ok_or_else(astray)?));
                }
                self.loops = None;
            }
            control.check()?;
            if let Some(&[start, end]) = self.pairs.last() {
                let problem = self.between(start, Some(end));
                let known = any(&problem, control)?;
                self.loops = known.map(|known| (Loops::new(&problem, None, &known), start));
                self.pairs.pop();
            } else if let Some(&start) = self.starts.last() {
                if let Some(known) = any(&self.between(start, self.problem.end), control)? {
                    let size = self.problem.board.size;
                    let mut ends = self.given_or_any(self.problem.end);
                    ends.retain(|&end| {
                        !self.is_reversible() || size.index(end) > size.index(start)
                    });
                    ends.sort_by_key(|&end| end == known.end());
                    self.pairs = ends.into_iter().map(|end| [start, end]).collect();
                }
                self.starts.pop();
            } else {
                return Ok(None);
            }
        }
    }

    fn between(&self, start: Square, end: Option<Square>) -> Problem {
        let path =
            if self.problem.path.is_empty() { vec![start] } else { self.problem.path.clone() };
        Problem { path, end, ..self.problem.clone() }
    }

    /// Replays the tour that the search is at.
    fn read(&mut self, first: Square) -> Option<Tour> {
        let (Problem { board, path, end, closed }, (loops, _)) =
            (&self.problem, self.loops.as_ref()?);
        let bit = |to: &Square| Leap::between(first, *to).map(|leap| 1_u8 << leap.code());
        let barred = path.get(1).and_then(bit).map(|bit| !bit);
        let barred = barred.or_else(|| end.as_ref().filter(|_| *closed).and_then(bit));
        let leaps = board.count() as usize - 1;
        let codes = loops.codes(board.size.index(first) as u32, barred.unwrap_or(0), leaps);
        let backwards = |codes: &[u8]| codes.iter().rev().map(|code| code ^ 4).collect();
        // A loop with only its end given is read from there.
        let is_backwards = *closed && path.is_empty() && end.is_some();
        let reverse = (is_backwards || self.is_reversible()).then(|| backwards(&codes));
        let mut tour = Tour::walked(board, first, codes)?;
        match reverse.map(|codes| Tour::walked(board, tour.end(), codes)) {
            Some(reverse) if is_backwards => tour = reverse?,
            Some(reverse) => self.ready = Some(reverse?),
            None => {}
        }
        self.problem.is_solved_by(&tour).then_some(tour)
    }
}

fn any(problem: &Problem, control: &Control) -> Listed<Option<Tour>> {
    solve(problem, None, control).map(Some).or_else(|failure| failure.unless_no().map(|_| None))
}
