//! A whole text as a rectangle of cells.

use crate::say;

use super::cells::{Cell, MARKS, cells, is_filler};
use crate::{Error, text};

/// What sets the cells of a row apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Separator {
    /// Every character is a cell.
    Nothing,
    Blanks,
    Mark(char),
}

/// The rows of a text, without a title above them or empty rows and columns around them.
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a> {
    source: &'a str,
    body: &'a str,
    separator: Separator,
    /// The empty columns on the left.
    margin: usize,
}

/// Whether a line is empty, the fence of a block of Markdown, or Excel's word on its separator.
fn has_no_cells(line: &str) -> bool {
    line.chars().all(is_filler)
        || line.starts_with("```")
        || line.trim_matches(is_filler).eq_ignore_ascii_case("sep=")
}

impl<'a> Grid<'a> {
    /// Finds the rows, and what sets their cells apart.
    pub fn new(source: &'a str) -> Self {
        let lines = || text::lines(source).filter(|line| !has_no_cells(line));
        let from = |line: Option<&str>| {
            &source[line.map_or(source.len(), |line| text::span(source, line).start)..]
        };
        let below = Self::of(source, from(lines().find(|line| !text::is_title(line))));
        let width = below.rows().next().map_or(0, |row| below.count(row));
        let mut above = lines().take_while(|line| text::is_title(line));
        // To skip a row with words in it would change the puzzle.
        let row = above.find(|line| below.could_be_a_row(line, width));
        row.map_or(below, |row| Self { body: from(Some(row)), ..below })
    }

    fn of(source: &'a str, body: &'a str) -> Self {
        let mut grid = Self { source, body, separator: Separator::Nothing, margin: 0 };
        let has = |inside: bool, mark: char| {
            grid.rows().filter(|row| row.contains(mark)).any(|row| {
                let filled = cells(row, mark).filter(|cell| !cell.text.is_empty());
                if inside { filled.count() > 1 } else { cells(row, mark).nth(1).is_some() }
            })
        };
        let has_blanks =
            || grid.rows().any(|row| row.trim_matches(is_filler).contains(text::is_blank));
        // One mark serves the whole text, so that the comma of `1,5;2` is seen as part of a cell.
        let mut mark = MARKS.into_iter().find(|&mark| has(true, mark));
        if mark.is_none() && has_blanks() {
            grid.separator = Separator::Blanks;
            return grid;
        }
        // A column of one cell shows its separator only at the ends of its rows, or by its quotes.
        // A tab before a row may be mere indentation.
        let is_marked =
            |row: &str| row.trim_start_matches('\t').contains(MARKS) || row.contains('"');
        if mark.is_none() && grid.rows().any(is_marked) {
            mark = Some(MARKS.into_iter().find(|&mark| has(false, mark)).unwrap_or(','));
        }
        if let Some(mark) = mark {
            let empty = |row| cells(row, mark).take_while(|cell| cell.text.is_empty()).count();
            grid.margin = grid.rows().map(empty).min().unwrap_or(0);
            grid.separator = Separator::Mark(mark);
        }
        grid
    }

    /// Whether a line that looks like a title has the shape of the rows below it.
    fn could_be_a_row(&self, line: &'a str, width: usize) -> bool {
        let is_data = |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || "#.".contains(c));
        let filled: Vec<&str> = match self.separator {
            Separator::Nothing => {
                let line = text::trim(line);
                let is_word = line.chars().skip(1).all(char::is_lowercase)
                    && line.starts_with(char::is_uppercase);
                return self.count(line) == width && !is_word && !line.contains(text::is_blank);
            }
            Separator::Blanks => text::words(line).collect(),
            Separator::Mark(mark) => {
                cells(line, mark).map(|cell| cell.text).filter(|cell| !cell.is_empty()).collect()
            }
        };
        let is_file = |(cell, file): (&&str, char)| cell.chars().map(text::fold).eq([file]);
        let names_the_files = filled.len() <= 26 && filled.iter().zip('a'..).all(is_file);
        let has_data = self.separator != Separator::Blanks && filled.iter().any(|it| is_data(it));
        (filled.len() == width || has_data) && !names_the_files
    }

    /// Reads a single column as rows of characters, unless each of its cells `is_one` as it is:
    /// a spreadsheet keeps a drawn map so.
    #[must_use]
    pub fn or_drawn(self, is_one: impl Fn(&str) -> bool) -> Self {
        let whole = || self.rows().map(|row| row.trim_matches(is_filler));
        let is_drawn = matches!(self.separator, Separator::Mark(_))
            && whole().all(|row| !row.contains(is_filler))
            && !whole().all(is_one);
        if is_drawn { Self { separator: Separator::Nothing, margin: 0, ..self } } else { self }
    }

    /// The lines that hold cells, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        text::lines(self.body).filter(|line| !has_no_cells(line))
    }

    /// The first line that was taken for a title, if one was.
    pub fn title(&self) -> Option<&'a str> {
        let above = &self.source[..text::span(self.source, self.body).start];
        text::lines(above).find(|line| !has_no_cells(line))
    }

    /// The columns in which blanks align the cells, if they do and leave some of them empty.
    pub fn columns(&self) -> Option<Columns> {
        let cells = || self.rows().flat_map(|row| text::words(row).map(move |cell| (row, cell)));
        let aligned = |at_end: bool| {
            let edge = |(row, cell): (&str, &str)| Columns::edge(row, cell, at_end);
            let first = edge(cells().next()?);
            let (mut least, mut most, mut pitch, mut widest, mut filled) = (first, first, 0, 0, 0);
            for (row, cell) in cells() {
                let at = edge((row, cell));
                (least, most, widest) = (least.min(at), most.max(at), widest.max(cell.len()));
                (pitch, filled) = (common_divisor(pitch, at.abs_diff(first)), filled + 1);
                if pitch != 0 && pitch <= widest {
                    return None;
                }
            }
            let count = (most - least).checked_div(pitch)? + 1;
            (filled < count * self.rows().count()).then_some(Columns {
                count,
                least,
                pitch,
                at_end,
            })
        };
        (self.separator == Separator::Blanks && self.body.is_ascii() && !self.body.contains('"'))
            .then(|| aligned(true).or_else(|| aligned(false)))?
    }

    /// The number of cells in a row.
    pub fn count(&self, row: &'a str) -> usize {
        self.cells(row, |_| Ok(())).unwrap_or(0)
    }

    /// Gives each cell of a row to `take`, and returns how many there were. The empty cells at its
    /// end are left out.
    #[inline]
    pub fn cells(
        &self,
        row: &'a str,
        mut take: impl FnMut(&'a str) -> Result<(), Error>,
    ) -> Result<usize, Error> {
        let count = |count, cell| take(cell).map(|()| count + 1);
        match self.separator {
            Separator::Nothing => {
                row.trim_matches(is_filler).split_inclusive(|_| true).try_fold(0, count)
            }
            Separator::Blanks => text::words(row.trim_matches(is_filler))
                .map(|word| word.trim_matches('"'))
                .try_fold(0, count),
            Separator::Mark(mark) => {
                let end = row.trim_end_matches(is_filler).len();
                let filled = |cell: &Cell| text::span(row, cell.text).start < end;
                let cells = cells(row, mark).take_while(filled).skip(self.margin);
                cells.map(|cell| cell.text).try_fold(0, count)
            }
        }
    }

    /// The first blanks that set a cell of one character out of its column, if any do. In a drawing
    /// they could be holes. Only the indentation counts unless `between_cells`.
    pub fn uneven(&self, between_cells: bool) -> Option<&'a str> {
        let indent = |row: &'a str| &row[..row.len() - row.trim_start_matches([' ', '\t']).len()];
        let is_single = |row| text::words(row).all(|cell| cell.chars().nth(1).is_none());
        match self.separator {
            Separator::Nothing => {}
            Separator::Blanks if between_cells && self.rows().all(is_single) => {}
            _ => return None,
        }
        // The first row of a string in a program often stands apart, straight after its quotes.
        let widths = || self.rows().map(|row| indent(row).len());
        let is_apart = widths().next() == Some(0) && widths().nth(2).is_some_and(|it| it >= 4);
        let indents = || self.rows().skip(usize::from(is_apart)).map(indent);
        let gaps = || {
            let gaps = self.rows().flat_map(|row| text::trim(row).split(|c| !text::is_blank(c)));
            gaps.filter(|gap| !gap.is_empty())
        };
        let spaced = self.separator == Separator::Blanks;
        wider_than_the_least(indents).or_else(|| spaced.then(|| wider_than_the_least(gaps))?)
    }

    /// The error for a row that is not as long as the first.
    pub fn ragged(&self, row: &str, cells: usize, width: usize) -> Error {
        Error::invalid("ragged_map", say!("rows-ragged", cells, width))
            .help(say!("rows-ragged-help"))
            .at_part(self.source, text::trim(row))
    }
}

fn wider_than_the_least<'a, I: Iterator<Item = &'a str>>(all: impl Fn() -> I) -> Option<&'a str> {
    let least = all().map(|blanks| blanks.chars().count()).min()?;
    all().find(|blanks| blanks.chars().count() > least)
}

fn common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { common_divisor(other, one % other) }
}

/// Evenly spaced columns of text.
#[derive(Clone, Copy, Debug)]
pub struct Columns {
    /// How many there are.
    pub count: usize,
    least: usize,
    pitch: usize,
    /// Whether cells are aligned by their ends, as numbers are, or by their starts.
    at_end: bool,
}

impl Columns {
    fn edge(row: &str, cell: &str, at_end: bool) -> usize {
        text::span(row, cell).start + if at_end { cell.len() } else { 0 }
    }

    /// The column of a cell, from 0.
    pub fn of(self, row: &str, cell: &str) -> usize {
        Self::edge(row, cell, self.at_end).saturating_sub(self.least) / self.pitch
    }
}
