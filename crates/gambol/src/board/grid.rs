//! Rows of cells in a text, as people type them and spreadsheets save them. It knows nothing of
//! what the cells mean.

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
pub(crate) struct Grid<'a> {
    source: &'a str,
    body: &'a str,
    separator: Separator,
    /// The empty columns on the left.
    margin: usize,
}

fn is_filler(c: char) -> bool {
    text::is_blank(c) || matches!(c, ',' | ';' | '"')
}

/// Whether a line is empty, or is the fence of a block of Markdown.
fn has_no_cells(line: &str) -> bool {
    line.chars().all(is_filler) || line.starts_with("```")
}

fn unquote(cell: &str) -> &str {
    text::trim(text::trim(cell).trim_matches('"'))
}

impl<'a> Grid<'a> {
    pub(crate) fn new(source: &'a str) -> Self {
        let first = text::lines(source).find(|line| !has_no_cells(line) && !text::is_title(line));
        let body = &source[first.map_or(source.len(), |line| text::span(source, line).start)..];
        let mut grid = Self { source, body, separator: Separator::Nothing, margin: 0 };
        let inside =
            |test: &dyn Fn(&str) -> bool| grid.rows().any(|row| test(row.trim_matches(is_filler)));
        // One mark serves the whole text, so that the comma of `1,5;2` is seen as part of a cell.
        if let Some(mark) =
            [';', ',', '\t'].into_iter().find(|&mark| inside(&|row| row.contains(mark)))
        {
            let empty =
                |row: &str| row.split(mark).take_while(|cell| unquote(cell).is_empty()).count();
            grid.margin = grid.rows().map(empty).min().unwrap_or(0);
            grid.separator = Separator::Mark(mark);
        } else if inside(&|row| row.contains(text::is_blank)) {
            grid.separator = Separator::Blanks;
        }
        grid
    }

    /// The lines that hold cells, from the top.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        text::lines(self.body).filter(|line| !has_no_cells(line))
    }

    /// Gives each cell of a row to `take`, and returns how many there were.
    pub(crate) fn cells(
        &self,
        row: &'a str,
        mut take: impl FnMut(&'a str) -> Result<(), Error>,
    ) -> Result<usize, Error> {
        let count = |count, cell| take(cell).map(|()| count + 1);
        match self.separator {
            Separator::Nothing => {
                row.trim_matches(is_filler).split_inclusive(|_| true).try_fold(0, count)
            }
            Separator::Blanks => {
                text::words(row.trim_matches(is_filler)).map(unquote).try_fold(0, count)
            }
            Separator::Mark(mark) => row
                .trim_end_matches(is_filler)
                .split(mark)
                .skip(self.margin)
                .map(unquote)
                .try_fold(0, count),
        }
    }

    /// The error for a row that is not as long as the first.
    pub(crate) fn ragged(&self, row: &str, cells: usize, width: usize) -> Error {
        let plural = if cells == 1 { "" } else { "s" };
        Error::invalid(
            "ragged_map",
            format!("This row has {cells} cell{plural}, but the first has {width}."),
        )
        .help("Give every row the same number of cells, with # for a hole or a wall.")
        .at_part(self.source, text::trim(row))
    }
}
