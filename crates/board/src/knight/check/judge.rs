//! The rules of a tour, applied step by step.

use std::collections::HashMap;

use gambol_base::{Error, say};

use super::visited::Visited;
use crate::knight::board::Board;
use crate::knight::leap::{Leap, is_leap};
use crate::knight::tour::Tour;
use crate::outcome::unless;
use crate::{Failure, Size, Square};

/// What is wrong with a walk, at the [step](Judge::step) that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is on this square, though the tour is over.
    TooLong(Square),
    /// It is on this square, off the board.
    OffBoard(Square),
    /// It is off every board.
    OffEveryBoard,
    /// This move code leads off the board from this square.
    LeapsOff(u8, Square),
    /// It is in this hole.
    InHole(Square),
    /// It is on the one square, and the tour must start on the other.
    WrongStart(Square, Square),
    /// It is on this square, which is no leap from the last.
    NotALeap(Square),
    /// It is on this square again.
    Repeated(Square),
    /// There is no step at all.
    Empty,
    /// The walk has ended, and this square is not visited.
    Unvisited(Square),
    /// The tour is whole, but not closed.
    NotClosed,
    /// A grid has this size, which is not the board's.
    WrongSize(Size),
    /// A grid has the step on both of these squares, and the one that follows is out of place.
    Twice([Square; 2], Square),
    /// A grid has the step on no square.
    Unnumbered,
}

/// The most steps of a walk that is kept whole.
const KEPT: u64 = 4_000_000;

pub(super) type Judged = Result<(), Failure<Fault>>;

/// What is known of a walk that is followed step by step, in a bit for each square.
pub struct Judge {
    board: Option<Board>,
    wanted_start: Option<Square>,
    must_close: bool,
    visited: Visited,
    /// The right steps so far, and the first and last of them.
    steps: u64,
    ends: Option<(Square, Square)>,
    /// The least board that holds them, if no board is known.
    reach: Size,
    /// Whether the start has come again, as some write the end of a closed tour.
    is_home: bool,
    /// The right leaps, unless they are too many.
    codes: Vec<u8>,
}

impl Judge {
    /// For a tour that starts there, and is closed.
    pub(super) fn new(wanted_start: Option<Square>, must_close: bool) -> Self {
        let (board, visited, reach) = (None, Visited::Tiles(HashMap::new()), Size::new(1, 1));
        Self {
            board,
            wanted_start,
            must_close,
            visited,
            steps: 0,
            ends: None,
            reach,
            is_home: false,
            codes: Vec::new(),
        }
    }

    /// Gives the board, before the first step.
    pub(super) fn learn(&mut self, board: Board) -> Judged {
        self.visited = Visited::new(self.board.insert(board))?;
        Ok(())
    }

    /// The board, if it was given or the text shows it.
    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    /// The board's size, or else as far as the right steps reach.
    pub fn size(&self) -> Size {
        self.board.as_ref().map_or(self.reach, |board| board.size)
    }

    /// The squares that are to be visited.
    pub fn squares(&self) -> u64 {
        self.board.as_ref().map_or(self.reach.area(), Board::count)
    }

    /// The first and the last of the right steps.
    pub fn ends(&self) -> Option<(Square, Square)> {
        self.ends
    }

    /// The step that is due, from 1.
    pub fn step(&self) -> u64 {
        self.steps + u64::from(self.is_home) + 1
    }

    /// Whether the last of the right steps is a leap from the first.
    pub fn is_closed(&self) -> bool {
        self.steps > 2 && self.ends.is_some_and(|(start, end)| is_leap(end, start))
    }

    /// The right steps, on a board of up to four million cells.
    pub fn walk(&self) -> Option<Tour> {
        let ((start, _), size) = self.ends.zip(Some(self.size()).filter(|it| it.area() <= KEPT))?;
        let board = self.board.clone().unwrap_or(Board::holed(size, Vec::new()));
        Tour::walked(&board, start, self.codes.clone())
    }

    /// Takes the first step, for a text that names no square.
    pub(super) fn begin_somewhere(&mut self) -> Judged {
        let start = self.wanted_start.unwrap_or_default();
        if self.board.as_ref().is_some_and(|board| !board.has(start)) {
            let reason = say!("knight-no-start", start);
            return Err(Error::invalid("no_start", reason)
                .help(say!("knight-no-start-help"))
                .field("start")
                .into());
        }
        self.visit(start)
    }

    /// Takes the next step.
    pub(super) fn visit(&mut self, square: Square) -> Judged {
        unless(match (&self.board, self.ends, self.wanted_start) {
            _ if self.is_home => Some(Fault::TooLong(square)),
            (Some(board), ..) if !board.size.contains(square) => Some(Fault::OffBoard(square)),
            (Some(board), ..) if !board.has(square) => Some(Fault::InHole(square)),
            (_, None, Some(start)) if start != square => Some(Fault::WrongStart(square, start)),
            (_, Some((_, last)), _) if last != square && !is_leap(last, square) => {
                Some(Fault::NotALeap(square))
            }
            _ => (!Size::LARGEST.contains(square)).then_some(Fault::OffEveryBoard),
        })?;
        let start = self.ends.map_or(square, |(start, _)| start);
        if self.visited.insert(square)? {
            if self.steps < KEPT {
                let leap = self.ends.and_then(|(_, last)| Leap::between(last, square));
                self.codes.extend(leap.map(Leap::code));
            }
            (self.steps, self.ends) = (self.steps + 1, Some((start, square)));
            self.reach.width = self.reach.width.max(square.file + 1);
            self.reach.height = self.reach.height.max(square.rank + 1);
            return Ok(());
        }
        self.is_home = square == start && self.steps == self.squares() && self.is_closed();
        unless((!self.is_home).then_some(Fault::Repeated(square)))
    }

    /// Takes a step for each move code, after the first step. Higher bits are ignored.
    pub(super) fn leap(&mut self, mut codes: &[u8]) -> Judged {
        while let Some((start, last)) = &mut self.ends {
            let done = if self.is_home { 0 } else { self.visited.run(last, codes) };
            self.steps += done as u64;
            if self.steps <= KEPT {
                self.codes.extend(codes[..done].iter().map(|code| code & 7));
            }
            let Some((&code, rest)) = codes[done..].split_first() else { break };
            let (leap, from) = (Leap::new(code), if self.is_home { *start } else { *last });
            if !self.board.as_ref().map_or(Size::LARGEST, Board::size).contains(leap.from(from)) {
                return Err(Failure::No(Fault::LeapsOff(leap.code(), from)));
            }
            self.visit(leap.from(from))?;
            codes = rest;
        }
        Ok(())
    }

    /// Judges the walk once it has ended.
    pub(super) fn finish(&self) -> Judged {
        unless(self.ends.is_none().then_some(Fault::Empty))?;
        unless(self.visited.first_free(self.size()).map(Fault::Unvisited))?;
        unless((self.must_close && !self.is_closed()).then_some(Fault::NotClosed))
    }
}
