//! A board with holes or walls, and with weights.

use super::{Grid, Size, Square};
use crate::{Error, text};

/// What the numbers of a map mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cells {
    /// For the knight: 0 is a hole and 1 a square.
    Squares,
    /// For the die: a number is a weight.
    Weights,
}

/// A rectangle of squares, each with a weight or blocked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    size: Size,
    cells: Vec<u32>,
}

impl Map {
    /// The cell of a hole or a wall.
    pub(crate) const BLOCKED: u32 = u32::MAX;
    pub(crate) const MAX_WEIGHT: u32 = 1_000_000_000;
    pub(crate) const MAX_AREA: u64 = 25_000_000;

    /// `cells` are in the order of [`Size::index`].
    pub(crate) fn new(size: Size, cells: Vec<u32>) -> Self {
        assert_eq!(size.area(), cells.len() as u64);
        Self { size, cells }
    }

    /// Reads a map, top row first.
    pub(crate) fn parse(source: &str, meaning: Cells) -> Result<Self, Error> {
        Self::read(source, meaning).map_err(|error| error.field("map"))
    }

    fn read(source: &str, meaning: Cells) -> Result<Self, Error> {
        let grid = Grid::new(source);
        let Some(first) = grid.rows().next() else {
            return Err(Error::invalid("empty_map", "The map has no rows.").help(meaning.help()));
        };
        let (width, height) = (grid.cells(first, |_| Ok(()))?, grid.rows().count());
        if (width as u64).saturating_mul(height as u64) > Self::MAX_AREA {
            let most = text::thousands(Self::MAX_AREA);
            let reason = format!("The map is {width}x{height}; it may have {most} cells at most.");
            return Err(Error::invalid("map_too_large", reason));
        }
        let mut cells = vec![0; width * height];
        for (row, places) in grid.rows().zip(cells.chunks_exact_mut(width).rev()) {
            let mut places = places.iter_mut();
            let count = grid.cells(row, |cell| {
                let value = meaning.read(cell).map_err(|error| error.at_part(source, cell))?;
                if let Some(place) = places.next() {
                    *place = value;
                }
                Ok(())
            })?;
            if count != width {
                return Err(grid.ragged(row, count, width));
            }
        }
        Ok(Self::new(Size::new(width as u32, height as u32), cells))
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The weights, or [`BLOCKED`](Self::BLOCKED), in the order of [`Size::index`].
    pub(crate) fn cells(&self) -> &[u32] {
        &self.cells
    }

    /// The weight of a square that is on the map and not blocked.
    pub(crate) fn weight(&self, square: Square) -> Option<u32> {
        let cell = self.size.contains(square).then(|| self.cells[self.size.index(square)]);
        cell.filter(|&cell| cell != Self::BLOCKED)
    }
}

impl Cells {
    fn read(self, cell: &str) -> Result<u32, Error> {
        let number = match cell.as_bytes() {
            b"#" => return Ok(Map::BLOCKED),
            b"." => return Ok(1),
            &[digit @ b'0'..=b'9'] => Some(u64::from(digit - b'0')),
            _ => text::whole_number(cell),
        };
        let error = match (self, number) {
            (Self::Squares, Some(0)) => return Ok(Map::BLOCKED),
            (Self::Squares, Some(1)) => return Ok(1),
            (Self::Weights, Some(weight)) if weight <= Map::MAX_WEIGHT.into() => {
                return Ok(weight as u32);
            }
            (Self::Weights, Some(_)) => {
                Error::invalid("weight_too_large", "A weight may be 1,000,000,000 at most.")
            }
            _ if cell.is_empty() => Error::invalid("bad_cell", "This cell of the map is empty."),
            _ => {
                Error::invalid("bad_cell", format!("{} is not a cell of a map.", text::quote(cell)))
            }
        };
        Err(error.help(self.help()))
    }

    fn help(self) -> &'static str {
        match self {
            Self::Squares => "Write . or 1 for a square, and # or 0 for a hole.",
            Self::Weights => {
                "Write a whole number for a weight, . for a weight of 1, and # for a wall."
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn maps_as_people_save_them() {
        let clean = Map::new(Size::new(3, 2), vec![0, 1, 9, 1, Map::BLOCKED, 2]);
        for source in [
            ".#2\n0.9\n",
            "\u{feff}.#2\r\n\r\n0.9",
            "My map\n\n  .#2\r  0.9\r",
            "### Map 1\n```text\n.#2\n0.9\n```\n",
            ". # 2\n0  .  9\n",
            "1\t#\t2\n0\t1\t9\t\n",
            "1, #, 2\n0, 1, 9\n,,\n",
            "sep=;\n;\"1\";\"#\";\"2\";\n;0;1.0;9;\n",
        ] {
            assert_eq!(Map::parse(source, Cells::Weights), Ok(clean.clone()), "{source:?}");
        }
    }

    #[test]
    fn the_knight_reads_zero_as_a_hole() {
        let map = Map::parse("01\n#.", Cells::Squares).unwrap();
        assert_eq!(map.cells(), [Map::BLOCKED, 1, Map::BLOCKED, 1]);
        assert_eq!(Map::parse("12", Cells::Squares).unwrap_err().code(), "bad_cell");
    }

    #[test]
    fn faults_are_shown_in_place() {
        for (source, code, line, column) in [
            ("...\n..\n", "ragged_map", 2, 1),
            ("..\n...\n", "ragged_map", 2, 1),
            (".x.\n...\n", "bad_cell", 1, 2),
            ("1,2,3\n1,,3\n", "bad_cell", 2, 3),
            ("1;2\n1,5;3\n", "bad_cell", 2, 1),
            ("about 1,2,3\n1,2,3\n", "bad_cell", 1, 1),
            ("1,2,heavy\n1,2,3\n", "bad_cell", 1, 5),
            ("#.. start here\n...\n", "bad_cell", 1, 1),
            ("1 -2\n", "bad_cell", 1, 3),
            ("1 1000000001\n", "weight_too_large", 1, 3),
        ] {
            let error = Map::parse(source, Cells::Weights).unwrap_err();
            let place = error.place().unwrap();
            assert_eq!(
                (error.code(), place.line, place.column),
                (code, line, column),
                "{source:?}"
            );
        }
        assert_eq!(Map::parse("\n", Cells::Weights).unwrap_err().code(), "empty_map");
    }

    #[test]
    fn a_huge_map_is_refused_before_it_is_allocated() {
        let source = ".".repeat(100_000) + &"\n.".repeat(100_000);
        assert_eq!(Map::parse(&source, Cells::Weights).unwrap_err().code(), "map_too_large");
    }
}
