//! A grid of clues, cut into cells. Unlike a whole tour's, its rows may be empty.

use gambol_base::rows::{self, MARKS};
use gambol_base::{Error, say, text};

use crate::Square;
use crate::knight::listing;

/// The words and numbers of a text.
pub(super) fn items(part: &str) -> impl Iterator<Item = &str> + Clone {
    let pieces = listing::items(part).flat_map(|item| item.split([':', '=']));
    pieces.filter(|piece| !piece.is_empty())
}

/// The square that a word names with a letter for its file.
pub(super) fn named(item: &str) -> Option<Square> {
    item.parse().ok().filter(|_| item.starts_with(char::is_alphabetic))
}

/// Whether a line has words, and so is a title or the names of columns. A row with a stray word is
/// none, since to skip it would change the puzzle.
pub(super) fn is_heading(line: &str) -> bool {
    let is_word = |item: &str| item.chars().filter(|c| c.is_alphabetic()).count() >= 3;
    let first = line.split(MARKS).next().unwrap_or(line);
    let begins_as_a_clue =
        items(first).next().is_some_and(|item| named(item).is_some() && !is_word(item));
    first.contains(char::is_alphabetic)
        && !begins_as_a_clue
        && items(line).any(is_word)
        && text::is_title(line)
        || line.trim_start().starts_with("```")
}

/// The cells of each row, without titles, frames and labels.
pub(super) fn rows(source: &str) -> Result<Vec<Vec<&str>>, Error> {
    let is_nested = source.contains('[');
    let lines =
        text::lines(source).flat_map(|line| line.split_inclusive(|c| is_nested && c == ']'));
    let is_rule = |line: &str| line.contains("---") && line.chars().all(|c| "-+=|: ".contains(c));
    let is_frame = |line: &str| {
        line.chars()
            .all(|c| listing::is_separator(c) && !MARKS.contains(&c) && !matches!(c, '|' | '│'))
    };
    let lines: Vec<&str> = lines.filter(|line| !is_rule(line) && !is_frame(line)).collect();
    let first =
        lines.iter().position(|line| !is_heading(line) && !line.chars().all(rows::is_filler));
    let first = first.ok_or_else(|| {
        Error::invalid("empty_clues", say!("knight-no-clues")).help(say!("knight-clues-help"))
    })?;
    let below_title =
        lines[..first].iter().rposition(|line| is_heading(line)).map_or(0, |at| at + 1);
    let lines: Vec<&str> =
        lines[below_title..].iter().copied().filter(|line| !line.starts_with("```")).collect();
    let parts_all = |&mark: &char| lines.iter().all(|line| line.contains(mark));
    let is_one_cell = |cell: &&str| text::words(cell).nth(1).is_none();
    let by = |mark| -> Vec<Vec<&str>> {
        let cells = |&line| match mark {
            '|' | '│' => str::split(str::trim_matches(text::trim(line), mark), mark)
                .map(text::trim)
                .collect(),
            _ => rows::cells(line, mark).map(|cell| cell.text).collect(),
        };
        lines.iter().map(cells).collect()
    };
    let marks = MARKS.into_iter().chain(['|', '│']).filter(|_| !is_nested).filter(parts_all);
    let table = marks.map(by).find(|rows| rows.iter().flatten().all(is_one_cell));
    let is_table = table.is_some();
    let mut rows =
        table.unwrap_or_else(|| lines.iter().map(|line| listing::words(line).collect()).collect());
    if rows
        .iter()
        .flatten()
        .any(|cell| cell.chars().all(|c| ".-_?*·•0".contains(c)) && !cell.is_empty())
    {
        // Where a mark stands for an empty square, what is blank is no part of the board.
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        let blank = |row: &Vec<&str>| row.iter().take_while(|cell| cell.is_empty()).count();
        let margin = rows.iter().map(blank).min().unwrap_or(0);
        let used =
            |row: &Vec<&str>| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1);
        let width = rows.iter().map(used).max().unwrap_or(0);
        for row in &mut rows {
            row.truncate(width);
            row.drain(..margin);
        }
    }
    rows.retain(|row| !row.is_empty());
    drop_labels(&mut rows);
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let has_blanks = is_table && rows.iter().flatten().any(|cell| cell.is_empty());
    if let Some(row) = rows.iter().find(|row| row.len() < width && !has_blanks) {
        let span = text::span(source, row[0]).start..text::span(source, row[row.len() - 1]).end;
        let error =
            Error::invalid("ragged_grid", say!("knight-ragged-grid", cells = row.len(), width));
        return Err(error.help(say!("knight-clues-help")).at(source, span));
    }
    if width == 0 {
        return Err(
            Error::invalid("empty_clues", say!("knight-no-clues")).help(say!("knight-clues-help"))
        );
    }
    Ok(rows)
}

/// Removes the names of the columns above and below a grid, and of the rows on its sides. Steps
/// that follow each other are never side by side, so no clues that have a tour are lost.
fn drop_labels(rows: &mut Vec<Vec<&str>>) {
    fn counts<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
        let number = |cell: &str| {
            let file = || named(&format!("{cell}1")).filter(|_| !cell.contains(char::is_numeric));
            text::whole_number(cell).or_else(|| Some(u64::from(file()?.file) + 1))
        };
        let Some(mut labels) = cells.map(number).collect::<Option<Vec<u64>>>() else {
            return false;
        };
        if labels.first() > labels.last() {
            labels.reverse();
        }
        labels.len() > 2 && labels[0] <= 1 && labels.iter().zip(labels[0]..).all(|(&a, b)| a == b)
    }
    let is_labels = |row: &Vec<&str>| counts(row.iter().copied().filter(|cell| !cell.is_empty()));
    rows.pop_if(|row| is_labels(row));
    if rows.first().is_some_and(is_labels) {
        rows.remove(0);
    }
    if rows.iter().all(|row| row.len() > 2) {
        let left = usize::from(counts(rows.iter().map(|row| row[0])));
        let right = usize::from(counts(rows.iter().map(|row| row[row.len() - 1])));
        for row in rows {
            row.truncate(row.len() - right);
            row.drain(..left);
        }
    }
}
