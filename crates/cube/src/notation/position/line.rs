//! A position among other things on its line: after a label, or as one cell of a row.

use gambol_base::rows::{self, Cell, MARKS};
use gambol_base::{Sentence, say, text};

use super::parsed::{Form, Position};
use super::prose::{core, could_be_a_name, is_a_title, looks_like_a_position};
use crate::notation::alg::{self, is_move};
use crate::notation::cursor::without_comments;
use crate::notation::misread::Misread;

const MAX_LABEL: usize = 200;

/// Reads a position with nothing beside it.
type Bare<'a> = &'a dyn Fn(&str) -> Result<Position, Misread>;

/// `is_stickers` tells whether the whole text is meant as stickers, rightly written or not.
pub(super) fn read(
    text: &str,
    is_stickers: impl Fn() -> bool,
    bare: Bare,
) -> Result<Position, Misread> {
    let line = text::trim(text);
    let whole = bare(text);
    let is_one_line = || !line.contains(['\n', '\r']);
    let fault = match whole {
        Ok(Position { form: Form::Moves | Form::Russian, .. }) if is_one_line() => {
            match numbered_name(line, bare) {
                Some(name) => maybe_a_name(text, name),
                None if line.contains(MARKS) => return name_among_moves(text).map_or(whole, Err),
                None => return whole,
            }
        }
        Err(fault)
            if is_one_line()
                && matches!(fault.code(), "sticker_count" | "unknown_move")
                && is_a_title(line) =>
        {
            Misread::new("no_position", say!("cube-no-position", text = text::quote(line)))
                .help(say!("cube-no-position-help"))
                .at(text::span(text, line))
        }
        Err(fault) if is_one_line() => fault,
        whole => return whole,
    };
    let part = |label: Option<String>, part: &str| match bare(part) {
        _ if part.is_empty() => {
            let end = text::span(text, line).end;
            Err(Misread::new("no_position", say!("cube-only-label")).at(end..end).labelled(label))
        }
        Ok(position) => Ok(Position { label, ..position }),
        Err(fault) => Err(fault.shifted(text::span(text, part).start).labelled(label)),
    };
    // A few of a mistyped cube's stickers may well spell moves.
    let is_sound = |position: &Position, part: &str| {
        position.form != Form::Moves || part.contains(text::is_blank) || !is_stickers()
    };
    let labelled = split_label(line).map(|(label, rest)| (part(label_of(label), rest), rest));
    let (fault, may_be_a_row) = match labelled {
        Some((Ok(position), rest)) if is_sound(&position, rest) => return Ok(position),
        Some((Err(own), rest)) if !is_stickers() => {
            (own, !rest.split(rows::is_filler).next().is_some_and(is_move))
        }
        _ => (fault, true),
    };
    let Some(cells) = mark_of(line).filter(|_| may_be_a_row).map(|mark| columns(line, mark)) else {
        return Err(fault);
    };
    let position = |cell: &Cell| bare(&cell.value()).ok().filter(|it| is_sound(it, cell.text));
    let is_mistyped = |cell: &Cell| looks_like_a_position(cell.text) && position(cell).is_none();
    match only_position(&cells, position) {
        Choice::This(at) if is_stickers() && position(&cells[at]).is_none() => Err(fault),
        Choice::This(at) if cells[at].text.contains("\"\"") => {
            bare(&cells[at].value()).map(|it| Position { label: label_beside(&cells, at), ..it })
        }
        Choice::This(at) => part(label_beside(&cells, at), cells[at].text),
        Choice::Several if !is_stickers() => match cells.iter().rposition(is_mistyped) {
            None => Err(several().at(text::span(text, line))),
            // Before a tab it is more likely a name with a move's letter in it, such as `R&D`.
            Some(0) if line.contains('\t') => Err(several().at(text::span(text, cells[0].text))),
            // The fault of the whole line says more.
            Some(_) => Err(fault),
        },
        _ => Err(fault),
    }
}

pub fn name_the_column() -> Sentence {
    say!("cube-name-the-column")
}

pub fn several() -> Misread {
    Misread::new("ambiguous_column", say!("cube-several-cells")).help(name_the_column())
}

pub enum Choice {
    /// This cell is the position, though it may be mistyped.
    This(usize),
    Several,
    None,
}

/// Finds the one cell that is meant as a position.
pub fn only_position(cells: &[Cell], read: impl Fn(&Cell) -> Option<Position>) -> Choice {
    let filled = || cells.iter().enumerate().filter(|(_, cell)| !cell.text.is_empty());
    let (mut names, mut others, mut are_moves) = (Vec::new(), Vec::new(), false);
    for (at, cell) in filled() {
        match read(cell).map(|position| matches!(position.form, Form::Moves | Form::Russian)) {
            Some(true) if could_be_a_name(cell.text) => names.push(at),
            None if !looks_like_a_position(cell.text) => {}
            is_word => {
                are_moves |= is_word != Some(false);
                others.push(at);
            }
        }
    }
    // Beside a name, a cell with any move among its words may be the mistyped algorithm.
    let has_moves = |(_, cell): (usize, &Cell)| {
        cell.text.contains(text::is_blank) && text::words(cell.text).any(is_move)
    };
    match (&names[..], &others[..]) {
        ([], &[only]) => Choice::This(only),
        (_, &[only]) if !are_moves => Choice::This(only),
        (&[only], []) if !filled().any(has_moves) => Choice::This(only),
        (_, []) => Choice::None,
        _ => Choice::Several,
    }
}

/// The fault of a line that reads whole as moves, if it could be a name and an algorithm too.
fn name_among_moves(text: &str) -> Option<Misread> {
    let bare = without_comments(text);
    let mark = mark_of(&bare)?;
    let cells: Vec<&str> =
        columns(&bare, mark).iter().map(|cell| cell.text).filter(|cell| !cell.is_empty()).collect();
    let is_several = |cell: &&str| alg::read(cell).is_ok_and(|moves| moves.len() > 1);
    // In a later cell, only what nobody would write for a move is taken for a name.
    let is_odd = |cell: &str| mark == '\t' && (!is_move(cell) || cell.ends_with(['1', '3']));
    let (at, name) = cells
        .iter()
        .enumerate()
        .find(|&(at, cell)| could_be_a_name(cell) && (at == 0 || is_odd(cell)))?;
    let is_a_row = cells.iter().enumerate().any(|(other, cell)| other != at && is_several(cell));
    is_a_row.then(|| maybe_a_name(&bare, name))
}

/// The name of a line such as `F2L #1: R U`, which reads whole as two moves and a comment.
fn numbered_name<'a>(line: &'a str, bare: Bare) -> Option<&'a str> {
    let (word, number) =
        line.split_once('#').filter(|(word, _)| could_be_a_name(word.trim_end()))?;
    let rest = number.trim_start_matches(char::is_numeric);
    let position =
        rest.trim_start().strip_prefix([':', '-', ',', ';']).or(rest.strip_prefix('\t'))?;
    let first = position.split(rows::is_filler).find(|word| !word.is_empty())?;
    let has_one = rest.len() < number.len() && (is_move(core(first)) || bare(position).is_ok());
    has_one.then(|| &line[..word.len() + 1 + number.len() - rest.len()])
}

/// `name` is a slice of `text`.
fn maybe_a_name(text: &str, name: &str) -> Misread {
    Misread::new("ambiguous_column", say!("cube-maybe-a-name", name = text::quote(name)))
        .help(name_the_column().and(say!("cube-maybe-a-name-help")))
        .at(text::span(text, name))
}

/// The mark that sets a row's cells apart, if it has several.
pub fn mark_of(line: &str) -> Option<char> {
    ['\t', ';', ','].into_iter().find(|&mark| line.contains(mark) && columns(line, mark).len() > 1)
}

/// The cells of a row. The comma of a commutator or a cycle parts none, quoted or not.
pub fn columns(line: &str, mark: char) -> Vec<Cell<'_>> {
    let opened = |cell: &Cell| {
        let count = |brackets: [char; 3]| cell.text.matches(brackets).count() as isize;
        if cell.is_quoted || mark != ',' {
            0
        } else {
            count(['[', '(', '{']) - count([']', ')', '}'])
        }
    };
    let (mut columns, mut depth, mut first) = (Vec::<Cell>::new(), 0, 0);
    for cell in rows::cells(line, mark) {
        if depth <= 0 {
            (first, depth) = (columns.len(), 0);
        }
        depth += opened(&cell);
        columns.push(cell);
        if depth <= 0 && first + 1 < columns.len() {
            let span = text::span(line, columns[first].text).start..text::span(line, cell.text).end;
            columns.truncate(first);
            columns.push(Cell::new(&line[span]));
        }
    }
    columns
}

pub fn label_of(text: &str) -> Option<String> {
    Some(text::shorten(&text::one_line(text), MAX_LABEL)).filter(|label| !label.is_empty())
}

/// The first of the other cells that holds anything.
pub fn label_beside(cells: &[Cell], position: usize) -> Option<String> {
    let mut others = cells.iter().enumerate().filter(|&(at, _)| at != position);
    others.find_map(|(_, cell)| label_of(&cell.value()))
}

/// A number with or without a timer's time, a name, or both; and the rest of the line.
pub(super) fn split_label(line: &str) -> Option<(&str, &str)> {
    let numbered = after_number(line);
    let rest = numbered.map_or(line, |(_, rest)| rest);
    let (end, rest) =
        after_name(rest).map(|(name, rest)| (text::span(line, name).end, rest)).or(numbered)?;
    Some((&line[..end], text::trim(rest)))
}

/// Where `1.`, `1)` or `1. 19.04` ends as a label, and what follows it.
fn after_number(line: &str) -> Option<(usize, &str)> {
    let digits =
        line.find(|c: char| !c.is_ascii_digit()).filter(|digits| (1..=7).contains(digits))?;
    let rest = line[digits..]
        .strip_prefix(['.', ')'])
        .filter(|rest| !rest.starts_with(char::is_numeric))?;
    let rest = text::trim(rest.strip_prefix(')').unwrap_or(rest));
    // A timer may end the line with the date.
    let dated = rest.rsplit_once(" @").filter(|(_, date)| {
        date.len() >= 10 && date.chars().all(|c| c.is_ascii_digit() || "-: ".contains(c))
    });
    let rest = dated.map_or(rest, |(rest, _)| rest);
    let (time, after) = rest.split_at(
        rest.find(|c: char| !(c.is_ascii_digit() || ":.+=()DNFS".contains(c)))
            .unwrap_or(rest.len()),
    );
    let is_time = time.contains("DN")
        || (time.trim_start_matches('(').starts_with(char::is_numeric)
            && time.contains(['.', ':']));
    if !is_time {
        return Some((digits, rest));
    }
    // A comment follows the time at once, and three spaces follow that. Brackets mark a trimmed time.
    let comment = ["]   ", "])   ", "] ", "]) "]
        .into_iter()
        .find_map(|end| Some(after.find(end)? + end.len()));
    let after = &after[comment.filter(|_| after.starts_with('[')).unwrap_or(0)..];
    Some((text::span(line, after).start, after))
}

/// The name before a colon or a dash, unless it may be moves that belong to the position.
fn after_name(line: &str) -> Option<(&str, &str)> {
    // Not that of a time, or of a link.
    let is_colon = |&(at, _): &(usize, &str)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        !(after.starts_with("//")
            || before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric))
    };
    let colon = line.match_indices(':').find(is_colon);
    let dashes =
        [" - ", " – ", " — "].into_iter().filter_map(|dash| line.match_indices(dash).next());
    let (at, mark) = colon.filter(|&(at, _)| !line[..at].contains('[')).or(dashes.min())?;
    let (name, rest) = (text::trim(&line[..at]), text::trim(&line[at + mark.len()..]));
    // Blindfold solvers write a conjugate without its outer brackets: `U: [R, D]`.
    let are_moves = match alg::read(name) {
        Ok(_) if !text::words(name).any(is_move) => false,
        Ok(_) => !could_be_a_name(name) || rest.starts_with('['),
        Err(_) => looks_like_a_position(name),
    };
    let is_in_a_position = name.starts_with('(')
        || name.contains(['[', '{'])
        || name.contains("//")
        || name.contains(MARKS);
    (!name.is_empty() && !are_moves && !is_in_a_position).then_some((name, rest))
}
