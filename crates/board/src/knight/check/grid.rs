//! A tour as a grid of step numbers, as a spreadsheet or a program saves it.

use gambol_base::rows::{Columns, Grid};
use gambol_base::{Error, Reservation, Sentence, grouped, say, text};

use super::form::{Guess, is_heading, is_hole, is_row_of_holes};
use super::judge::{Fault, Judge, Judged};
use crate::knight::board::Board;
use crate::knight::leap::is_leap;
use crate::knight::leap::neighbours;
use crate::knight::listing;
use crate::{Failure, Map, Size, Square};

/// A cell that is empty or marks a hole, and one that marks a square that has no step.
const HOLE: u32 = u32::MAX;
const EMPTY: u32 = u32::MAX - 1;
/// About the most memory that reading takes for each byte of the text.
const BYTES_PER_BYTE: u64 = 6;

/// Leads the judge through the grid that `begins` at this byte of `source`.
pub(super) fn follow(
    source: &str,
    begins: usize,
    judge: &mut Judge,
    guesses: &mut Vec<Guess>,
) -> Judged {
    let _room = Reservation::new(BYTES_PER_BYTE * source.len() as u64, say!("knight-room-grid"))?;
    let (size, mut cells) = read(source, begins).map_err(|error| error.field("tour"))?;
    let has_guessed_holes =
        judge.board().is_none() && cells.contains(&HOLE) && !source.contains('#');
    match judge.board() {
        None => judge.learn(Board::holed(size, cells.iter().map(|&it| it == HOLE).collect()))?,
        Some(board) if board.size != size => return Err(Failure::No(Fault::WrongSize(size))),
        Some(board) => {
            let holes = cells.iter_mut().zip(&board.holes).filter(|&(_, &is_hole)| is_hole);
            holes.filter(|(cell, _)| **cell == 0).for_each(|(cell, _)| *cell = HOLE);
        }
    }
    // Where steps count from 1, a 0 is a square that has none.
    let zeros = cells.iter().filter(|&&cell| cell == 0).count();
    let first = u32::from(zeros != 1 || cells.contains(&(judge.squares() as u32)));
    let has_odd_holes = cells.contains(&HOLE) && judge.squares() == size.area();
    let told = |holds: bool, sentence: Sentence| holds.then(|| Guess::Told(sentence.into()));
    let made = [
        told(first == 0, say!("knight-read-from-zero")),
        (cells.contains(&EMPTY) || (first == 1 && zeros > 0)).then_some(Guess::NoStep),
        told(has_guessed_holes, say!("knight-read-blanks", size)),
        told(has_odd_holes, say!("knight-read-odd-holes")),
    ];
    guesses.extend(made.into_iter().flatten());
    walk(size, &cells, first, judge)
}

fn walk(size: Size, cells: &[u32], first: u32, judge: &mut Judge) -> Judged {
    let steps = || cells.iter().copied().filter(|cell| (first..EMPTY).contains(cell));
    let places = |number| size.squares().filter(move |&square| cells[size.index(square)] == number);
    let mut is_taken = vec![false; cells.len() + 1];
    let is_repeat = |&number: &u32| {
        is_taken.get_mut(number as usize).is_some_and(|taken| std::mem::replace(taken, true))
    };
    let repeated = steps().filter(is_repeat).min();
    for number in first..=steps().max().unwrap_or(0) {
        if repeated == Some(number)
            && let [one, other] = *places(number).take(2).collect::<Vec<_>>()
        {
            let fits = judge.ends().is_some_and(|(_, last)| is_leap(last, other));
            return Err(Failure::No(Fault::Twice([one, other], if fits { one } else { other })));
        }
        let near = |(_, last): (Square, Square)| {
            neighbours(size, last).find(|&next| cells[size.index(next)] == number)
        };
        let square = judge.ends().and_then(near).or_else(|| places(number).next());
        judge.visit(square.ok_or(Failure::No(Fault::Unnumbered))?)?;
    }
    Ok(())
}

/// The cells, in the order of [`Size::index`].
fn read(source: &str, begins: usize) -> Result<(Size, Vec<u32>), Error> {
    let plain = undecorated(source, begins);
    let grid = Grid::new(&plain);
    let in_order = read_rows(source, &plain, &grid, None);
    // Blanks are holes, unless they only shift the rows of a grid that is a walk without any.
    match grid.columns() {
        Some(columns) if !in_order.as_ref().is_ok_and(is_a_walk) => {
            read_rows(source, &plain, &grid, Some(columns))
        }
        _ => in_order,
    }
}

fn is_a_walk((size, cells): &(Size, Vec<u32>)) -> bool {
    let mut steps: Vec<(u32, Square)> =
        cells.iter().copied().zip(size.squares()).filter(|&(step, _)| step < EMPTY).collect();
    steps.sort_unstable();
    steps.windows(2).all(|pair| is_leap(pair[0].1, pair[1].1))
}

/// `grid` is of `plain`, which is `source` undecorated.
fn read_rows(
    source: &str,
    plain: &str,
    grid: &Grid,
    columns: Option<Columns>,
) -> Result<(Size, Vec<u32>), Error> {
    let in_source = |part: &str| &source[text::span(plain, part)];
    let (mut cells, mut rows) = (Vec::new(), Vec::new());
    for row in grid.rows() {
        let from = cells.len();
        let width = columns.map_or(0, |columns| columns.count);
        if (from + width) as u64 > Map::MAX_AREA {
            return Err(too_large());
        }
        grid.cells(row, |cell| {
            if cells.len() as u64 >= Map::MAX_AREA {
                return Err(too_large());
            }
            if let Some(columns) = columns {
                cells.resize(from + columns.of(row, cell), HOLE);
            }
            let cell = in_source(cell);
            cells.push(number(cell).map_err(|error| error.at_part(source, cell))?);
            Ok(())
        })?;
        cells.resize(cells.len().max(from + width), HOLE);
        rows.push((from as u32..cells.len() as u32, row));
    }
    let mut rows: Vec<(&[u32], &str)> = rows
        .into_iter()
        .map(|(range, row)| (&cells[range.start as usize..range.end as usize], row))
        .collect();
    drop_labels(&mut rows);
    let width = rows.iter().map(|(cells, _)| cells.len()).max().unwrap_or(0);
    if (width as u64).saturating_mul(rows.len() as u64) > Map::MAX_AREA {
        return Err(too_large());
    }
    // A spreadsheet writes the empty cells at the end of a row, which `Grid` leaves out.
    let is_ragged = |(cells, row): &&(&[u32], &str)| {
        cells.len() + row.chars().rev().take_while(|&c| matches!(c, ',' | ';' | '\t' | '"')).count()
            < width
    };
    if let Some((cells, row)) = rows.iter().find(is_ragged) {
        let reason = say!("knight-ragged-grid", cells = cells.len(), width);
        let error = Error::invalid("ragged_grid", reason).help(say!("knight-ragged-grid-help"));
        return Err(error.at_part(source, in_source(text::trim(row))));
    }
    if width == 0 {
        return Err(Error::invalid("empty_tour", say!("knight-empty-grid")));
    }
    let padded = |&(cells, _): &(&[u32], &str)| {
        cells.iter().copied().chain(std::iter::repeat(HOLE)).take(width).collect::<Vec<_>>()
    };
    Ok((Size::new(width as u32, rows.len() as u32), rows.iter().rev().flat_map(padded).collect()))
}

fn too_large() -> Error {
    let reason = say!("knight-grid-too-large", most = grouped(Map::MAX_AREA));
    Error::invalid("board_too_large", reason).help(say!("knight-grid-too-large-help"))
}

/// The text with blanks for its headings, frames and brackets, and each byte in its place.
fn undecorated(source: &str, begins: usize) -> String {
    let body = &source[begins..];
    // NumPy ends an array with its type.
    let body = body.rsplit_once(", dtype=").map_or(body, |(array, _)| array);
    let last = body.rsplit(['\n', '\r']).find(|line| !is_heading(line));
    let body = &body[..last.map_or(0, |line| text::span(body, line).end)];
    let is_list = body.contains(['[', '(', '{']);
    let mut plain = " ".repeat(begins);
    for line in body.split_inclusive(['\n', '\r']) {
        let is_rule = line.contains("--")
            && !line.contains(|c: char| c.is_alphanumeric() || c == '#')
            && !is_row_of_holes(line);
        for c in line.chars() {
            match c {
                ']' | ')' | '}' => plain.push('\n'),
                '\n' | '\r' | '"' => plain.push(c),
                ',' | ';' | '\t' if !is_list => plain.push(c),
                _ if is_rule || listing::is_separator(c) => {
                    plain.extend(std::iter::repeat_n(' ', c.len_utf8()));
                }
                _ => plain.push(c),
            }
        }
    }
    plain
}

fn number(cell: &str) -> Result<u32, Error> {
    match text::cell_number(cell.strip_suffix('.').unwrap_or(cell)) {
        Some(number) => Ok(number.min(u64::from(EMPTY) - 1) as u32),
        None if is_hole(cell) => Ok(HOLE),
        None if cell == "-1" || cell.chars().all(|c| c == '.') => Ok(EMPTY),
        None => {
            let reason = say!("knight-bad-cell", cell = text::quote(cell));
            Err(Error::invalid("bad_cell", reason).help(say!("knight-bad-cell-help")))
        }
    }
}

/// Removes the numbers of columns above and below the grid, and those of rows on its sides.
/// Steps that follow each other are never side by side, so no tour loses a line.
fn drop_labels(rows: &mut Vec<(&[u32], &str)>) {
    fn counts(cells: impl Iterator<Item = u32>) -> bool {
        let mut cells: Vec<u32> = cells.filter(|&cell| cell < EMPTY).collect();
        if cells.first() > cells.last() {
            cells.reverse();
        }
        cells.len() > 2
            && cells[0] <= 1
            && cells.iter().zip(cells[0]..).all(|(&cell, label)| cell == label)
    }
    // Without another 1, it is a wrong tour that has no labels.
    let ones = rows.iter().flat_map(|(cells, _)| *cells).filter(|&&cell| cell == 1).count();
    if ones < 2 || rows.len() < 3 {
        return;
    }
    for at in [rows.len() - 1, 0] {
        if counts(rows[at].0.iter().copied()) {
            rows.remove(at);
        }
    }
    if rows.iter().all(|(cells, _)| cells.len() > 2) {
        let left = usize::from(counts(rows.iter().map(|(cells, _)| cells[0])));
        let right = usize::from(counts(rows.iter().map(|(cells, _)| cells[cells.len() - 1])));
        for (cells, _) in &mut *rows {
            *cells = &cells[left..cells.len() - right];
        }
        // What set the labels apart from the grid.
        while left > 0 && rows.iter().all(|(cells, _)| cells.len() > 1 && cells[0] == HOLE) {
            for (cells, _) in &mut *rows {
                *cells = &cells[1..];
            }
        }
    }
}
