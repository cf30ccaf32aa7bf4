//! Clues as people type and save them: a grid of steps, or a list of squares with their steps.

use gambol_base::{Error, grouped, say, text};

use super::rows::{is_heading, items, named, rows};
use crate::knight::board::Board;
use crate::knight::listing;
use crate::knight::proof::Clue;
use crate::{Size, Square};

/// The most cells of a board with clues.
pub(super) const MAX_AREA: u64 = 1024;
/// The most bytes of a text, which is far more than the largest board needs.
const MAX_BYTES: usize = 1 << 20;

/// A board and its clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The board that was given, or else the one that the text shows.
    pub board: Board,
    /// Each is a step and a square of the board.
    pub clues: Vec<Clue>,
    /// How the text was read, where it could have meant other clues.
    pub reading: Option<String>,
}

/// A clue's step and square, each with its slice of the text.
type Written<'a> = ((u64, &'a str), (Square, &'a str));

impl Sheet {
    /// Reads clues. A grid may add holes to a `board` that has none.
    pub fn read(source: &str, board: Option<Board>) -> Result<Self, Error> {
        if source.len() > MAX_BYTES {
            return Err(too_large());
        }
        let (board, written, reading) = if let Some((size, list)) = as_list(source) {
            let plain = || size.map(Board::new).transpose();
            let board = board.map_or_else(plain, |board| Ok(Some(board)))?.ok_or_else(|| {
                Error::invalid("bad_board", say!("knight-clues-no-board"))
                    .help(say!("knight-no-board-help"))
            })?;
            (board, pairs(source, list)?, None)
        } else {
            grid(source, board)?
        };
        if board.size.area() > MAX_AREA {
            return Err(too_large());
        }
        let steps = board.count();
        let clue = |((step, number), (square, name)): Written| {
            let square = board.admit(square, source, name)?;
            if (1..=steps).contains(&step) {
                return Ok(Clue { step: step as u32, square });
            }
            let reason = say!("knight-no-such-step", size = board.size, step = text::quote(number));
            let help = say!("knight-step-help", most = grouped(steps));
            Err(Error::invalid("no_such_step", reason).help(help).at_part(source, number))
        };
        let clues = written.into_iter().map(clue).collect::<Result<_, _>>()?;
        Ok(Self { board, clues, reading })
    }
}

fn too_large() -> Error {
    Error::invalid("board_too_large", say!("knight-clues-too-large", most = grouped(MAX_AREA)))
}

/// The part of a text that lists clues, if it is a list; and the size that `knight puzzle` gave it.
fn as_list(source: &str) -> Option<(Option<Size>, &str)> {
    if text::trim(source).starts_with('{') {
        let field = |name| listing::words(source.split_once(name)?.1).next();
        let sides = field("\"width\":").zip(field("\"height\":"));
        let size = sides.and_then(|(width, height)| format!("{width}x{height}").parse().ok());
        let list = source.split_once("\"clues\":").and_then(|(_, rest)| rest.split('}').next());
        return Some((size, list.unwrap_or(source)));
    }
    let first =
        text::lines(source).find(|line| !is_heading(line) && items(line).next().is_some())?;
    items(first)
        .any(|item| named(item).is_some())
        .then(|| (None, &source[text::span(source, first).start..]))
}

/// Squares and steps by turns, in either order: `a1 1`, `a1=1` or `1. a1`.
fn pairs<'a>(source: &str, list: &'a str) -> Result<Vec<Written<'a>>, Error> {
    let items: Vec<&str> = items(list).filter(|item| !item.starts_with("```")).collect();
    let pair = |pair: &[&'a str]| {
        let written = |name: &'a str, number: &'a str| {
            Some(((text::cell_number(number)?, number), (named(name)?, name)))
        };
        let (first, second) = (pair[0], pair[pair.len() - 1]);
        written(first, second).or_else(|| written(second, first)).ok_or_else(|| {
            let span = text::span(source, first).start..text::span(source, second).end;
            let reason = say!("knight-bad-clue", clue = text::quote(&source[span.clone()]));
            Error::invalid("bad_clue", reason).help(say!("knight-clues-help")).at(source, span)
        })
    };
    items.chunks(2).map(pair).collect()
}

fn grid(
    source: &str,
    given: Option<Board>,
) -> Result<(Board, Vec<Written<'_>>, Option<String>), Error> {
    let rows = rows(source)?;
    let shown = Size::new(rows.iter().map(Vec::len).max().unwrap_or(0) as u32, rows.len() as u32);
    let cells = || rows.iter().flatten();
    let has_blanks = cells().any(|cell| cell.is_empty());
    if shown.area() > MAX_AREA {
        return Err(too_large());
    }
    // A spreadsheet leaves out the empty rows and columns at the end, or adds some.
    let size = given.as_ref().map_or(shown, Board::size);
    let is_inside = |(row, cells): (usize, &Vec<&str>)| {
        let kept = if row < size.height as usize { size.width as usize } else { 0 };
        cells.iter().skip(kept).all(|cell| cell.is_empty())
    };
    if size != shown
        && !(has_blanks && size.area() <= MAX_AREA && rows.iter().enumerate().all(is_inside))
    {
        return Err(Error::invalid("wrong_size", say!("knight-wrong-size", grid = shown, size)));
    }
    let is_mark = |cell: &str, marks: &str| cell.chars().all(|c| marks.contains(text::fold(c)));
    let zeros = cells().filter(|cell| text::cell_number(cell) == Some(0)).count();
    let (mut holes, mut written) = (vec![false; size.area() as usize], Vec::new());
    for (cells, rank) in rows.iter().zip((0..size.height).rev()) {
        for (&cell, square) in cells.iter().zip((0..size.width).map(|file| Square::new(file, rank)))
        {
            match text::cell_number(cell) {
                // One 0 among other marks for an empty square is a step, counted from 0.
                Some(0) if zeros > 1 || !has_other_marks(&rows) => {}
                Some(step) => written.push(((step, cell), (square, cell))),
                None if cell == "-1" || is_mark(cell, ".-_?*·•…") => {}
                None if is_mark(cell, "#x") => holes[size.index(square)] = true,
                None => {
                    let reason = say!("knight-bad-cell", cell = text::quote(cell));
                    let error = Error::invalid("bad_cell", reason).help(say!("knight-clues-help"));
                    return Err(error.at_part(source, cell));
                }
            }
        }
    }
    let last = written.iter().map(|&((step, _), _)| step).max();
    let is_likely = size.width == size.height
        || last == Some(holes.iter().filter(|&&hole| !hole).count() as u64);
    if given.is_none() && has_empty_line(&rows, size) && !is_likely {
        let reason = say!("knight-clues-unclear-size", size);
        return Err(
            Error::invalid("bad_board", reason).help(say!("knight-clues-unclear-size-help"))
        );
    }
    let has_crosses = cells().any(|cell| !cell.is_empty() && is_mark(cell, "x"));
    let reading = text::sentences([
        (has_blanks && (given.is_none() || size != shown))
            .then(|| say!("knight-read-clues", size).into()),
        has_crosses.then(|| say!("knight-read-crosses").into()),
    ]);
    let board = match given.filter(|board| !board.holes.is_empty()) {
        Some(map) => match size.squares().find(|&at| holes[size.index(at)] && map.has(at)) {
            Some(square) => {
                return Err(Error::invalid("bad_cell", say!("knight-clues-other-hole", square)));
            }
            None => map,
        },
        None if holes.contains(&false) => Board::holed(size, holes),
        None => return Err(Error::invalid("empty_map", say!("knight-only-holes"))),
    };
    Ok((board, written, reading))
}

/// Whether a row or a column has only blanks, and so may be no part of the board.
fn has_empty_line(rows: &[Vec<&str>], size: Size) -> bool {
    let is_empty =
        |column: usize| rows.iter().all(|row| row.get(column).is_none_or(|cell| cell.is_empty()));
    rows.iter().any(|row| row.iter().all(|cell| cell.is_empty()))
        || (0..size.width as usize).any(is_empty)
}

/// Whether some cell is neither a number nor a hole.
fn has_other_marks(rows: &[Vec<&str>]) -> bool {
    rows.iter().flatten().any(|cell| text::cell_number(cell).is_none() && !cell.contains('#'))
}
