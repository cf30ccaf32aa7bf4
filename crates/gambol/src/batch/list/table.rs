//! A list with headings, or with a column that the user has named.

use gambol_base::rows::{self, Cell};
use gambol_base::{Error, say, text};
use gambol_cube::notation::position::line::{self, Choice, columns, label_of, mark_of};

use super::options::{ListOptions, Ready};
use crate::batch::entry::{Entry, MAX_LINE};

/// The headings of a column of positions, and of a column of labels, the likeliest first.
const POSITIONS: [&str; 5] = ["scramble", "alg", "algorithm", "move", "position"];
const LABELS: [&str; 7] = ["label", "name", "case", "id", "no.", "no", "#"];

#[derive(Default)]
pub(super) struct Table {
    /// Whether the user has named the column.
    is_asked: bool,
    column: Option<usize>,
    label: Option<usize>,
    /// The row of headings, and the number of its cells.
    headings: Option<(String, usize)>,
    mark: Option<char>,
    /// The lines of a row whose quoted cell has not ended yet.
    open: Vec<(usize, String)>,
    open_bytes: usize,
}

fn is_called(cell: &Cell, name: &str) -> bool {
    let heading = text::one_line(&cell.value()).to_lowercase();
    [&*heading, heading.trim_end_matches([':', 's'])].contains(&name)
}

fn headed(cells: &[Cell], names: &[&str]) -> Option<usize> {
    names.iter().find_map(|name| cells.iter().position(|cell| is_called(cell, name)))
}

fn split(line: &str, mark: Option<char>) -> Vec<Cell<'_>> {
    mark.map_or_else(|| vec![Cell::new(line)], |mark| columns(line, mark))
}

/// The column that a row of headings gives the positions.
fn named_column(cells: &[Cell], options: &ListOptions) -> Option<usize> {
    match options.column.as_deref().filter(|name| text::whole_number(text::trim(name)).is_none()) {
        Some(name) => headed(cells, &[&text::one_line(name).to_lowercase()]),
        None => headed(cells, &POSITIONS),
    }
}

pub(super) fn names_a_column(line: &str, options: &ListOptions) -> bool {
    named_column(&split(line, mark_of(line)), options).is_some()
}

impl Table {
    pub(super) fn new(asked: Option<&str>) -> Result<Self, Error> {
        let number = asked.and_then(|name| text::whole_number(text::trim(name)));
        if number == Some(0) || asked.is_some_and(|name| text::trim(name).is_empty()) {
            let reason = say!("batch-bad-column");
            return Err(Error::invalid("bad_column", reason).field("column"));
        }
        let column = number.map(|number| usize::try_from(number - 1).unwrap_or(usize::MAX - 1));
        Ok(Self { is_asked: asked.is_some(), column, ..Self::default() })
    }

    /// Whether the list is known to be a table.
    pub(super) fn is_known(&self) -> bool {
        self.is_asked || self.headings.is_some()
    }

    /// Whether it is known which column holds the positions, or that one is named.
    pub(super) fn has_a_column(&self) -> bool {
        self.is_asked || self.column.is_some()
    }

    pub(super) fn is_in_quotes(&self) -> bool {
        !self.open.is_empty()
    }

    /// Learns from a line if it is the row of headings, and tells whether it was.
    pub(super) fn take_headings(
        &mut self,
        line: &str,
        has_begun: bool,
        options: &ListOptions,
    ) -> bool {
        if self.headings.as_ref().is_some_and(|(own, _)| own == line) {
            return true;
        }
        let awaits_its_name = self.is_asked && self.column.is_none();
        if has_begun && !awaits_its_name {
            return false;
        }
        let mark = mark_of(line);
        let cells = split(line, mark);
        let named = named_column(&cells, options);
        let filled = || cells.iter().map(|cell| cell.text).filter(|cell| !cell.is_empty());
        let is_name =
            |cell: &str| cell.starts_with(char::is_alphabetic) && !options.could_be_a_cube(cell);
        // A row of data may have a cell such as `alg`, but it has a position too.
        let has_cube = || filled().any(|cell| cell.len() > 5 && options.could_be_a_cube(cell));
        let is_headings = match named {
            Some(_) => !has_cube(),
            None => {
                !awaits_its_name
                    && self.headings.is_none()
                    && filled().count() > 1
                    && filled().all(is_name)
            }
        };
        if is_headings {
            if !self.is_asked || awaits_its_name {
                self.column = named;
            }
            self.label = headed(&cells, &LABELS);
            (self.headings, self.mark) = (Some((line.to_owned(), cells.len())), mark);
        }
        is_headings
    }

    pub(super) fn push(
        &mut self,
        number: usize,
        line: String,
        options: &ListOptions,
        ready: &mut Ready,
    ) {
        if self.headings.is_none() {
            self.mark = self.mark.or_else(|| mark_of(&line));
        }
        let mark = self.mark.unwrap_or(',');
        let goes_on = if self.is_in_quotes() {
            rows::ends_in_quotes(&format!("\"{line}"), mark)
        } else {
            rows::ends_in_quotes(&line, mark)
        };
        self.open_bytes += line.len() + 1;
        self.open.push((number, line));
        if goes_on && self.open_bytes <= MAX_LINE {
            return;
        }
        let lines: Vec<&str> = self.open.iter().map(|(_, line)| &**line).collect();
        let row = lines.join("\n");
        let has_its_width = |(_, width): &(String, usize)| split(&row, self.mark).len() == *width;
        if lines.len() > 1 && (goes_on || !self.headings.as_ref().is_none_or(has_its_width)) {
            return self.end(options, ready);
        }
        ready.push_back(self.row(self.open[0].0, &row, options));
        self.open.clear();
        self.open_bytes = 0;
    }

    /// A quote that is never closed was no quote: each of the lines after it is a row.
    pub(super) fn end(&mut self, options: &ListOptions, ready: &mut Ready) {
        self.open_bytes = 0;
        for (number, line) in std::mem::take(&mut self.open) {
            if !line.chars().all(rows::is_filler) {
                ready.push_back(self.row(number, &line, options));
            }
        }
    }

    fn row(&mut self, number: usize, row: &str, options: &ListOptions) -> Entry {
        let cells = split(row, self.mark);
        let at = match self.position_among(&cells, options) {
            Ok(at) => at,
            Err(error) => return Entry::new(number, Err(error.at_part(row, text::trim(row)))),
        };
        let headed = self.label.filter(|&label| label != at).and_then(|label| cells.get(label));
        let label =
            headed.map_or_else(|| line::label_beside(&cells, at), |cell| label_of(&cell.value()));
        let Some(cell) = cells.get(at).filter(|cell| !cell.text.is_empty()) else {
            let reason = say!("batch-empty-cell", column = at + 1);
            let error = Error::invalid("no_position", reason).at_part(row, text::trim(row));
            return Entry { label, ..Entry::new(number, Err(error)) };
        };
        let before = &row[..text::span(row, cell.text).start];
        let indent = if before.contains('\n') { 0 } else { before.chars().count() };
        Entry { line: number, indent, label, problem: Ok(cell.value().into_owned()) }
    }

    fn position_among(&mut self, cells: &[Cell], options: &ListOptions) -> Result<usize, Error> {
        let filled =
            cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1);
        if let Some(&(_, width)) = self.headings.as_ref().filter(|(_, width)| filled > *width) {
            let reason = say!("batch-ragged", filled, width);
            return Err(Error::invalid("ragged_table", reason).help(say!("batch-ragged-help")));
        }
        match (self.column, &options.column) {
            (Some(column), _) => return Ok(column),
            (None, Some(name)) => {
                let reason = say!("batch-no-heading", name = text::quote(name));
                return Err(Error::invalid("bad_column", reason).help(say!("batch-bad-column")));
            }
            (None, None) => {}
        }
        match line::only_position(cells, |cell| options.read(&cell.value())) {
            Choice::This(at) if cells.len() == 1 => Ok(at),
            Choice::This(at) => Ok(*self.column.insert(at)),
            Choice::Several => Err(line::several().placed("")),
            Choice::None => {
                Err(Error::invalid("no_position", say!("batch-no-cell"))
                    .help(line::name_the_column()))
            }
        }
    }
}
