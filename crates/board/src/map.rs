//! A board with holes or walls, and with weights.

use gambol_base::rows::Grid;
use gambol_base::{Error, Reservation, Sentence, grouped, say, text};

use crate::size::Size;
use crate::square::Square;

/// What the numbers of a map mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    /// For the knight: 0 is a hole and 1 a square.
    Squares,
    /// For the die: a number is a weight.
    Weights,
}

/// A rectangle of squares, each with a weight or blocked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    size: Size,
    cells: Vec<u32>,
    /// How the text was read, where it could have meant another map.
    reading: Option<String>,
}

impl Map {
    /// The cell of a hole or a wall.
    pub(crate) const BLOCKED: u32 = u32::MAX;
    const MAX_WEIGHT: u64 = 1_000_000_000;
    pub(crate) const MAX_AREA: u64 = 25_000_000;

    /// Reads a map, top row first.
    pub fn parse(source: &str, meaning: Cells) -> Result<Self, Error> {
        let grid = Grid::new(source).or_drawn(|cell| meaning.is_one(cell));
        let Some(first) = grid.rows().next() else {
            return Err(Error::invalid("empty_map", say!("map-empty")).help(meaning.help()));
        };
        let (width, height) = (grid.count(first), grid.rows().count());
        if (width as u64).saturating_mul(height as u64) > Self::MAX_AREA {
            let reason = say!("map-too-large", width, height, most = grouped(Self::MAX_AREA));
            return Err(Error::invalid("map_too_large", reason));
        }
        let _room = Reservation::new(4 * (width * height) as u64, say!("map-itself"))?;
        let mut cells = vec![0; width * height];
        // For the knight, the first cell that is drawn and the first that is a number.
        let mut alphabets = [None; 2];
        for (row, places) in grid.rows().zip(cells.chunks_exact_mut(width).rev()) {
            let mut places = places.iter_mut();
            let count = grid.cells(row, |cell| {
                let value = meaning.read(cell).map_err(|error| {
                    let is_titled = text::is_title(row) && std::ptr::eq(row, first);
                    let help = if is_titled { say!("map-no-title") } else { meaning.help() };
                    error.help(help).at_part(source, cell)
                })?;
                if let Some(place) = places.next() {
                    *place = value;
                }
                if meaning == Cells::Squares {
                    alphabets[usize::from(!matches!(cell, "." | "#"))].get_or_insert(cell);
                }
                Ok(())
            })?;
            if count != width {
                return Err(grid.ragged(row, count, width));
            }
        }
        if let [Some(drawn), Some(number)] = alphabets {
            let reason =
                say!("map-mixed", drawn = text::quote(drawn), number = text::quote(number));
            let later = if drawn.as_ptr() < number.as_ptr() { number } else { drawn };
            return Err(Error::invalid("mixed_map", reason)
                .help(say!("map-mixed-help"))
                .at_part(source, later));
        }
        let is_drawing = meaning == Cells::Squares || !source.contains(char::is_numeric);
        if let Some(blanks) = grid.uneven(is_drawing) {
            return Err(Error::invalid("uneven_map", say!("map-uneven"))
                .help(say!("map-uneven-help"))
                .at_part(source, blanks));
        }
        let numbers = alphabets[1].map(|_| say!("map-read-as", width, height).into());
        let reading = text::sentences([grid.title().map(as_title), numbers]);
        Ok(Self { size: Size::new(width as u32, height as u32), cells, reading })
    }

    /// The part of the map that has this size, and its first square at `origin`.
    pub(crate) fn cropped(&self, origin: Square, size: Size) -> Self {
        let rows = self.cells[self.size.index(origin)..].chunks(self.size.width as usize);
        let cells = rows.take(size.height as usize).flat_map(|row| &row[..size.width as usize]);
        Self { size, cells: cells.copied().collect(), reading: None }
    }

    /// A sentence on how the text was read, where it could have meant another map.
    pub fn reading(&self) -> Option<&str> {
        self.reading.as_deref()
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The weights, or [`BLOCKED`](Self::BLOCKED), in the order of [`Size::index`].
    pub(crate) fn cells(&self) -> &[u32] {
        &self.cells
    }

    /// The weight of a square that is on the map and not blocked.
    #[inline]
    pub(crate) fn weight(&self, square: Square) -> Option<u32> {
        let cell = self.size.contains(square).then(|| self.cells[self.size.index(square)]);
        cell.filter(|&cell| cell != Self::BLOCKED)
    }
}

/// The sentence that a line was skipped.
pub(crate) fn as_title(line: &str) -> String {
    say!("map-title", text = text::quote(text::trim(line))).into()
}

impl Cells {
    /// Whether this is meant as one cell, rightly written or not, and not as a row of them.
    fn is_one(self, cell: &str) -> bool {
        cell.len() == 1
            || match self {
                Self::Squares => matches!(cell, "0.0" | "1.0"),
                Self::Weights => {
                    cell.parse::<f64>().is_ok() && !cell.starts_with('.') && !cell.ends_with('.')
                }
            }
    }

    fn read(self, cell: &str) -> Result<u32, Error> {
        let number = match cell.as_bytes() {
            b"#" => return Ok(Map::BLOCKED),
            b"." => return Ok(1),
            &[digit @ b'0'..=b'9'] => Some(u64::from(digit - b'0')),
            _ => text::cell_number(cell),
        };
        let (code, reason) = match (self, number) {
            (Self::Squares, Some(0)) => return Ok(Map::BLOCKED),
            (Self::Squares, Some(1)) => return Ok(1),
            (Self::Weights, Some(weight @ ..=Map::MAX_WEIGHT)) => return Ok(weight as u32),
            (Self::Weights, Some(_)) => {
                ("weight_too_large", say!("map-weight-too-large", most = grouped(Map::MAX_WEIGHT)))
            }
            _ if cell.is_empty() => ("bad_cell", say!("map-cell-empty")),
            _ => ("bad_cell", say!("map-cell-bad", text = text::quote(cell))),
        };
        Err(Error::invalid(code, reason))
    }

    pub(crate) fn help(self) -> Sentence {
        match self {
            Self::Squares => say!("map-squares-help"),
            Self::Weights => {
                say!("map-weights-help")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn maps_as_people_save_them() {
        let clean = (Size::new(3, 2), vec![0, 1, 9, 1, Map::BLOCKED, 2]);
        for source in [
            ".#2\n0.9\n",
            "\u{feff}.#2\r\n\r\n0.9",
            "My map\n\n  .#2\r  0.9\r",
            "### Map 1\n```text\n.#2\n0.9\n```\n",
            ". # 2\n0  .  9\n",
            "1\t#\t2\n0\t1\t9\t\n",
            "1, #, 2\n0, 1, 9\n,,\n",
            "\".#2\",\n\"0.9\",\n",
            "My map,,\na,b,c\n1,#,2\n0,1,9\n",
            "1.000e+00 # 2.000e+00\n0.000e+00 1.000e+00 9.000e+00\n",
            "1,\t#,\t2\n0,\t1,\t9\n",
            "\t.#2\n\t0.9\n",
            "sep=;\n;\"1\";\"#\";\"2\";\n;0;1.0;9;\n",
        ] {
            let map = Map::parse(source, Cells::Weights).map(|map| (map.size, map.cells));
            assert_eq!(map, Ok(clean.clone()), "{source:?}");
        }
    }

    #[test]
    fn a_separator_anywhere_sets_cells_apart() {
        for source in ["12,\n12,\n12,", "12\t\n12\n12", ";12\n;12\n;12", "\"12\"\n\"12\"\n\"12\""] {
            assert_eq!(Map::parse(source, Cells::Weights).unwrap().cells, [12; 3], "{source:?}");
        }
        assert_eq!(Map::parse("12\n12", Cells::Weights).unwrap().cells, [1, 2, 1, 2]);
    }

    #[test]
    fn the_knight_reads_zero_as_a_hole_and_says_so() {
        let map = Map::parse("Ring road\n01\n01", Cells::Squares).unwrap();
        assert_eq!(map.cells(), [Map::BLOCKED, 1, Map::BLOCKED, 1]);
        assert!(["Ring road", "0 as a hole"].iter().all(|it| map.reading().unwrap().contains(it)));
        assert_eq!(Map::parse("#.\n#.", Cells::Squares).unwrap().reading(), None);
    }

    #[test]
    fn a_drawing_that_could_mean_another_board_is_refused() {
        for (source, code, line, column) in [
            ("12", "bad_cell", 1, 2),
            ("...1\n0000\n0000\n.000", "mixed_map", 1, 4),
            ("....\n....\n....\n ....", "uneven_map", 4, 1),
            (". .   . .\n. .   . .", "uneven_map", 1, 4),
            ("  . . .\n. . .", "uneven_map", 1, 1),
        ] {
            let error = Map::parse(source, Cells::Squares).unwrap_err();
            let place = error.place().unwrap();
            assert_eq!((error.code(), place.line, place.column), (code, line, column), "{source}");
        }
        assert!(Map::parse("..#\n    ...\n    ...", Cells::Squares).is_ok());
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
            ("inf,1,1,1,inf,inf\n1,1,#,1,1,1", "bad_cell", 1, 1),
            ("inf,1,inf\n1,1,1,1", "bad_cell", 1, 1),
            ("Swamp\nwall wall wall\n1 1 1", "bad_cell", 2, 1),
            ("SxxEo\n.....", "bad_cell", 1, 1),
            ("\"1,000\",5\n\"2,000\",5", "bad_cell", 1, 2),
            ("1.5,\n2.5,", "bad_cell", 1, 1),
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
