//! A board of any shape, and the readers of squares and walks on it.

use std::collections::HashMap;

use gambol_base::{Error, say, text};

use super::leap::is_leap;
use super::listing::{Listing, Spelling};
use crate::{Cells, Map, Size, Square};

/// A rectangle, some of whose cells may be holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: Size,
    /// In the order of [`Size::index`]. It is empty on a board without holes.
    pub(super) holes: Vec<bool>,
}

impl Board {
    /// A plain rectangle, with sides from 1 to 10⁹.
    pub fn new(size: Size) -> Result<Self, Error> {
        Ok(Self::holed(size.checked()?, Vec::new()))
    }

    /// The squares of a map, which must have one.
    pub fn of_map(map: &Map) -> Result<Self, Error> {
        let holes: Vec<bool> = map.cells().iter().map(|&cell| cell == Map::BLOCKED).collect();
        if !holes.contains(&false) {
            let error = Error::invalid("empty_map", say!("knight-only-holes"));
            return Err(error.help(Cells::Squares.help()));
        }
        Ok(Self::holed(map.size(), holes))
    }

    pub(super) fn holed(size: Size, holes: Vec<bool>) -> Self {
        Self { size, holes: if holes.contains(&true) { holes } else { Vec::new() } }
    }

    /// The rectangle, holes included.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether this is on the board and no hole.
    #[inline]
    pub fn has(&self, square: Square) -> bool {
        self.size.contains(square)
            && (self.holes.is_empty() || !self.holes[self.size.index(square)])
    }

    /// The numbers of light and of dark squares.
    pub fn colours(&self) -> [u64; 2] {
        let area = self.size.area();
        let mut colours = [area / 2, area.div_ceil(2)];
        for (square, _) in self.size.squares().zip(&self.holes).filter(|&(_, &hole)| hole) {
            colours[usize::from(square.is_dark())] -= 1;
        }
        colours
    }

    /// The number of squares, without the holes.
    pub fn count(&self) -> u64 {
        self.size.area() - self.holes.iter().filter(|&&hole| hole).count() as u64
    }

    /// Every cell, file after file or rank after rank.
    pub(super) fn sweep(&self, by_files: bool) -> impl Iterator<Item = Square> + use<> {
        let Size { width, height } = self.size;
        let lines = if by_files { Size::new(height, width) } else { self.size };
        lines.squares().map(move |at| if by_files { at.transposed() } else { at })
    }

    /// Reads a square of the board.
    pub fn square(&self, source: &str) -> Result<Square, Error> {
        self.admit(Square::read(source, source)?, source, source)
    }

    /// Refuses what is no square of the board. `word` is its name, a slice of the user's `source`.
    pub(super) fn admit(&self, square: Square, source: &str, word: &str) -> Result<Square, Error> {
        if self.has(square) {
            return Ok(square);
        }
        if !self.size.contains(square) {
            return Err(self.size.off_board(source, word));
        }
        let (row, column) = (self.size.height - square.rank, square.file + 1);
        Err(Error::invalid("in_hole", say!("knight-in-hole", square))
            .help(say!("knight-in-hole-help", row, column))
            .at_part(source, text::trim(word)))
    }

    /// Reads the beginning of a tour from `start`. A `closed` one may name its start again.
    pub fn path(
        &self,
        source: &str,
        start: Option<Square>,
        closed: bool,
    ) -> Result<Vec<Square>, Error> {
        let mut path: Vec<Square> = Vec::new();
        let mut steps = HashMap::new();
        let mut listing = Listing::new(Spelling::default());
        let mut is_home = false;
        listing.read(source, source, |square, word| {
            self.admit(square, source, word)?;
            let error = match (path.last(), steps.insert(square, path.len() + 1), start) {
                (None, _, Some(start)) if start != square => {
                    let reason = say!("knight-path-other-start", square, start);
                    Error::invalid("bad_path", reason).help(say!("knight-path-other-start-help"))
                }
                (Some(&last), ..) if last != square && !is_leap(last, square) => {
                    Error::invalid("not_a_leap", say!("knight-path-no-leap", square, last))
                        .help(say!("knight-path-no-leap-help"))
                }
                (_, Some(1), _) if closed && path.len() as u64 == self.count() && !is_home => {
                    is_home = true;
                    return Ok(());
                }
                (_, Some(step), _) => {
                    Error::invalid("repeated_square", say!("knight-path-repeats", square, step))
                }
                _ => {
                    path.push(square);
                    return Ok(());
                }
            };
            Err(error.at_part(source, word))
        })?;
        listing.finish()?;
        Ok(if path.is_empty() { start.into_iter().collect() } else { path })
    }
}
