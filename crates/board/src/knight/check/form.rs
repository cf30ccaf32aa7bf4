//! What the beginning of a text shows of how its tour is written.

use gambol_base::{Error, say, text};

use crate::knight::board::Board;
use crate::knight::format::Format;
use crate::knight::listing::{self, Spelling};
use crate::map::as_title;
use crate::{Size, Square};

/// The rows or groups that decide. A fault in later ones is then shown in its place.
const SAMPLE: usize = 3;

/// A choice that the reader of a tour made between meanings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    /// This sentence tells it.
    Told(String),
    /// A cell of 0, -1 or a dot is a square with no step.
    NoStep,
    /// Digits are move codes: from a1 if `true`, and else from the start that was given.
    Codes(bool),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Form {
    pub(super) format: Format,
    /// The byte where the tour begins, below any headings.
    pub(super) begins: usize,
    /// The board, if the text names it.
    pub(super) size: Option<Size>,
    pub(super) spelling: Spelling,
    /// How the text was read, where it could have meant another tour.
    pub(super) reading: Option<String>,
}

impl Form {
    /// `is_whole` tells whether `head` is all of the text.
    pub(super) fn of(
        head: &str,
        is_whole: bool,
        format: Option<Format>,
        board: Option<&Board>,
    ) -> Result<Self, Error> {
        if let Some(form) = Self::of_reply(head) {
            return Ok(form);
        }
        let first = text::lines(head).map(after_its_name).find(|line| !is_heading(line));
        let begins = first.map_or(head.len(), |line| text::span(head, line).start);
        let title = text::lines(&head[..begins])
            .find(|line| line.contains(char::is_numeric) && is_heading(line));
        let (size, body) = under_its_size(&head[begins..]);
        let is_single = board.map(|board| board.count() == 1);
        let is_numbered = is_numbered(body);
        let format = match format {
            // A tour of one square has no move codes.
            None | Some(Format::Moves)
                if text::trim(head).is_empty() && is_single == Some(true) =>
            {
                Format::Moves
            }
            _ if first.is_none() => return Err(nothing(head)),
            Some(format) => format,
            None if is_numbered => Format::Path,
            None if matches!(text::trim(body), "0" | "1") && is_single != Some(false) => {
                Format::Grid
            }
            None => guess(body),
        };
        let (spelling, read) = match format {
            Format::Path => {
                spelling(body, is_numbered, is_whole, board.map(|board| board.size).or(size))
            }
            _ => Default::default(),
        };
        let begins = text::span(head, body).start;
        Ok(Self {
            format,
            begins,
            size,
            spelling,
            reading: text::sentences([title.map(as_title), read]),
        })
    }

    /// The JSON of `knight tour`, whose last field is its path.
    fn of_reply(head: &str) -> Option<Self> {
        let (fields, path) = text::trim(head).strip_prefix('{')?.split_once("\"path\":")?;
        let field = |name| listing::words(fields.split_once(name)?.1).next();
        let sides = field("\"width\":").zip(field("\"height\":"));
        let size = sides.and_then(|(width, height)| format!("{width}x{height}").parse().ok());
        Some(Self {
            format: Format::Path,
            begins: text::span(head, path).start,
            size,
            ..Self::default()
        })
    }
}

/// The line after the name that a program gives it: `board = [[…`, `array([[…`, `Path: a1 b3`.
fn after_its_name(line: &str) -> &str {
    let is_name = |name: &str| {
        let name = name.split('[').next().unwrap_or(name);
        name.contains(char::is_alphabetic) && !name.contains(char::is_numeric)
    };
    let named = line.split_once(['=', ':']).filter(|(name, rest)| {
        is_name(name)
            && (rest.contains(['[', '(', '{']) || listing::items(rest).next().is_some_and(is_named))
    });
    let line = named.map_or(line, |(_, rest)| rest);
    line.split_once("array(")
        .filter(|(name, _)| !name.contains(char::is_numeric))
        .map_or(line, |(_, rest)| rest)
}

/// The board that a first line such as `6 5` gives, and the text below it. Of a grid the line may
/// give rows or columns first; a list of pairs has none, since its first pair looks the same.
fn under_its_size(body: &str) -> (Option<Size>, &str) {
    let line = text::lines(body).next().unwrap_or_default();
    let rest = &body[line.len()..];
    let sides: Vec<&str> = listing::words(line)
        .flat_map(|word| word.split(|c| text::fold(c) == 'x'))
        .filter(|side| !side.is_empty())
        .take(3)
        .collect();
    let Ok(size) = sides.join("x").parse::<Size>() else { return (None, body) };
    let mut below = rows(rest).filter(|row| !is_heading(row));
    let first = below.next().map_or(Vec::new(), |row| listing::words(row).collect());
    if first.first().is_some_and(|word| listing::items(word).next().is_some_and(is_named))
        && !line.contains([',', '('])
        && size.area() > 1
    {
        return (Some(size), rest);
    }
    let height = below.count() + 1;
    let fits = |width: u32, rows: u32| width as usize >= first.len() && rows as usize == height;
    let is_grid =
        first.len() > 2 && (fits(size.width, size.height) || fits(size.height, size.width));
    (None, if is_grid { rest } else { body })
}

/// How a list of squares is spelled, and the sentence that says so where that is a guess.
fn spelling(
    body: &str,
    is_numbered: bool,
    is_whole: bool,
    board: Option<Size>,
) -> (Spelling, Option<String>) {
    let mut spelling = Spelling { is_numbered, ..Spelling::default() };
    let names = || {
        listing::items(body)
            .flat_map(listing::unglued)
            .filter(|item| text::whole_number(item).is_none())
    };
    if let Some(first) = names().next() {
        // A whole tour visits file a, so it cannot be that all its files have a letter before them.
        spelling.has_letters = is_whole
            && names().all(|name| listing::after_the_piece(name, true).is_some())
            && first.parse().is_ok_and(|square| board.is_none_or(|board| !board.contains(square)));
        let is_long = |name: &&str| {
            let name = listing::after_the_piece(name, spelling.has_letters).unwrap_or(name);
            name.parse::<Square>().is_ok_and(|square| square.file >= 26)
        };
        let is_narrow = board.is_none_or(|board| board.width <= 26);
        let long = names().take(1000).find(is_long).filter(|_| is_narrow).map(text::quote);
        return (spelling, long.map(|name| say!("knight-read-long-file", name).into()));
    }
    let numbers: Vec<u64> = listing::items(body).filter_map(text::whole_number).collect();
    let skip = usize::from(is_numbered);
    let pairs = || numbers.chunks_exact(skip + 2).map(|row| [row[skip], row[skip + 1]]);
    spelling.from_zero = pairs().flatten().any(|number| number == 0);
    let fit = |width: u32, height: u32| {
        let within =
            |number: u64, side: u32| number < u64::from(side) + u64::from(!spelling.from_zero);
        pairs().all(|[first, second]| within(first, width) && within(second, height))
    };
    let turned =
        board.filter(|board| !fit(board.width, board.height) && fit(board.height, board.width));
    spelling.rows_first = turned.map(|board| board.height);
    let from = u8::from(!spelling.from_zero);
    (spelling, Some(say!("knight-read-pairs", rows = turned.is_some(), from).into()))
}

/// Whether a line holds nothing of a tour: a title, a rule, or the names of columns.
pub(super) fn is_heading(line: &str) -> bool {
    if !line.contains(|c| text::fold(c).is_ascii_digit()) {
        return !is_row_of_holes(line)
            && (line.contains(char::is_alphabetic) || !line.contains(['#', '.']));
    }
    let items = || listing::items(line).take(64);
    let is_word =
        |item: &str| item.chars().filter(|c| c.is_alphabetic()).count() >= 3 && !is_named(item);
    items().any(is_word)
        && 2 * items().filter(|item| is_named(item)).count() <= items().count()
        && text::is_title(line)
}

/// Whether this is how a grid writes a square that is not there.
pub(super) fn is_hole(cell: &str) -> bool {
    cell.chars().all(|c| matches!(text::fold(c), '#' | '-' | '_' | '*' | 'x'))
}

/// A rule's dashes are longer, or are joined by the frame.
pub(super) fn is_row_of_holes(line: &str) -> bool {
    let cells = || line.split(gambol_base::rows::is_filler).filter(|cell| !cell.is_empty());
    cells().nth(2).is_some() && cells().all(|cell| is_hole(cell) && cell.chars().count() < 3)
}

/// Whether this is a square with a letter for its file.
fn is_named(item: &str) -> bool {
    let name =
        listing::unglued(item).find(|name| text::whole_number(name).is_none()).unwrap_or(item);
    let name = listing::after_the_piece(name, false).unwrap_or(name);
    name.starts_with(char::is_alphabetic) && name.parse::<Square>().is_ok()
}

fn has_items(group: &&str) -> bool {
    listing::items(group).next().is_some()
}

/// Lines, and lists in brackets.
fn rows(body: &str) -> impl Iterator<Item = &str> + Clone {
    text::lines(body).flat_map(|line| line.split([']', ')', '}'])).filter(has_items)
}

/// Whether the rows are a step, a column and a rank. No grid has successive steps one above the
/// other, and none of this width has ranks beside them.
fn is_numbered(body: &str) -> bool {
    let rows: Vec<Vec<_>> = rows(body)
        .take(4)
        .map(|row| listing::items(row).take(4).map(text::whole_number).collect())
        .collect();
    let fits = |first: u64| {
        (rows.iter().zip(first..))
            .all(|(row, step)| matches!(**row, [Some(number), Some(_), Some(_)] if number == step))
    };
    let is_leap = |pair: &[Vec<Option<u64>>]| {
        let apart = |at: usize| pair[0][at].unwrap_or(0).abs_diff(pair[1][at].unwrap_or(0));
        apart(1).saturating_mul(apart(2)) == 2
    };
    rows.len() == 4 && (fits(0) || fits(1)) && rows.windows(2).any(is_leap)
}

fn guess(body: &str) -> Format {
    fn are_pairs<'a>(groups: impl Iterator<Item = &'a str>) -> bool {
        let sizes: Vec<_> =
            groups.take(SAMPLE).map(|group| listing::items(group).take(3).count()).collect();
        sizes.len() > 1 && sizes.iter().all(|&size| size == 2)
    }
    let is_plain = |c| listing::is_separator(c) || text::fold(c).is_digit(8);
    let is_wide = |row: &&str| listing::words(row).nth(1).is_some();
    let has_holes = listing::words(body).any(|word| matches!(word, "#" | "." | "_" | "__"));
    if listing::items(body).take(SAMPLE).any(is_named) {
        Format::Path
    } else if has_holes {
        Format::Grid
    } else if are_pairs(rows(body))
        || are_pairs(body.split(|c| text::is_blank(c) || matches!(c, '-' | ';')).filter(has_items))
    {
        Format::Path
    } else if rows(body).filter(is_wide).nth(1).is_some() && !body.chars().all(is_plain) {
        // A grid of eight steps has an 8 or a 9, and no list of codes has.
        Format::Grid
    } else {
        Format::Moves
    }
}

fn nothing(head: &str) -> Error {
    let error = Error::invalid("empty_tour", say!("knight-empty-tour"))
        .help(say!("knight-empty-tour-help"))
        .field("tour");
    match text::lines(head).map(text::trim).find(|line| !line.is_empty()) {
        Some(line) => error.at_part(head, line),
        None => error,
    }
}
