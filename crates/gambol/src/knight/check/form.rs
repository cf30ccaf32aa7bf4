//! What the beginning of a text shows of how its tour is written.

use crate::board::{Size, Square};
use crate::knight::problem::Problem;
use crate::knight::{Format, listing};
use crate::{Error, text};

/// The rows or groups that decide. A fault in later ones is then shown in its place.
const SAMPLE: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    pub(super) format: Format,
    /// The byte where the tour begins, below any headings.
    pub(super) begins: usize,
    /// The board, if the text names it.
    pub(super) size: Option<Size>,
    /// Whether each column and rank follow the number of their step.
    pub(super) is_numbered: bool,
}

impl Form {
    pub(super) fn of(
        head: &str,
        format: Option<Format>,
        board: Option<&Problem>,
    ) -> Result<Self, Error> {
        if let Some(form) = Self::of_reply(head) {
            return Ok(form);
        }
        let first = text::lines(head).find(|line| !is_heading(line));
        let begins = first.map_or(head.len(), |line| text::span(head, line).start);
        let body = &head[begins..];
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
        Ok(Self { format, begins, size: None, is_numbered })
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
            is_numbered: false,
        })
    }
}

/// Whether a line holds nothing of a tour: a title, a rule, or the names of columns.
pub(super) fn is_heading(line: &str) -> bool {
    if !line.contains(|c| text::fold(c).is_ascii_digit()) {
        return line.contains(char::is_alphabetic)
            || !line.contains(['#', '.', char::REPLACEMENT_CHARACTER]);
    }
    let items = || listing::items(line).take(64);
    let is_word =
        |item: &str| item.chars().filter(|c| c.is_alphabetic()).count() >= 3 && !is_named(item);
    items().any(is_word)
        && 2 * items().filter(|item| is_named(item)).count() <= items().count()
        && text::is_title(line)
}

/// Whether this is a square with a letter for its file.
fn is_named(item: &str) -> bool {
    item.starts_with(char::is_alphabetic) && item.parse::<Square>().is_ok()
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
    let has_holes = listing::words(body).any(|word| matches!(word, "#" | "."));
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
    let error = Error::invalid("empty_tour", "There is no tour in the text.")
        .help("Give a grid of step numbers, squares such as a1 b3, or move codes from 0 to 7.")
        .field("tour");
    match text::lines(head).map(text::trim).find(|line| !line.is_empty()) {
        Some(line) => error.at_part(head, line),
        None => error,
    }
}
