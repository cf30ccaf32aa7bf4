//! Text as people save and type it.

use std::io;
use std::ops::Range;

use crate::{Language, Sentence, say};

/// The lines of a text, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_terminator('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// White space, and the invisible characters that come along when text is copied.
#[inline]
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}')
}

/// The text without blanks at its ends.
#[inline]
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// The words of a text, set apart by blanks. Each is a slice of it, as [`span`] needs.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// Where `part`, a slice of `text`, lies in it.
#[inline]
pub fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    debug_assert!(start <= text.len(), "`part` is a slice of `text`");
    start..start.saturating_add(part.len())
}

/// The lower-case ASCII character that `c` is or looks like; otherwise `c` itself.
#[inline]
pub fn fold(c: char) -> char {
    if c.is_ascii() {
        return c.to_ascii_lowercase();
    }
    match c {
        'А' | 'а' | 'Α' | 'α' => 'a',
        'В' | 'в' | 'Β' => 'b',
        'С' | 'с' => 'c',
        'Е' | 'е' | 'Ε' => 'e',
        'Н' | 'н' | 'Η' | 'һ' => 'h',
        'І' | 'і' | 'Ι' => 'i',
        'К' | 'к' | 'Κ' => 'k',
        'М' | 'м' | 'Μ' => 'm',
        'О' | 'о' | 'Ο' | 'ο' => 'o',
        'Р' | 'р' | 'Ρ' => 'p',
        'Т' | 'т' | 'Τ' => 't',
        'Х' | 'х' | 'Χ' | '×' | '✕' => 'x',
        'У' | 'у' | 'Υ' => 'y',
        '−' | '‐'..='—' => '-',
        // The full-width forms of East Asian keyboards.
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!').to_ascii_lowercase(),
        _ => c,
    }
}

/// A whole number from 0 up, or `None`. One too large for 64 bits gives `u64::MAX`, which is past
/// every limit. A spreadsheet's `7.0` is 7, but `7.000` may be seven thousand and is refused.
#[inline]
pub fn whole_number(word: &str) -> Option<u64> {
    let digits = word.strip_suffix(".0").or_else(|| word.strip_suffix(".00")).unwrap_or(word);
    let digits = digits.strip_prefix('+').unwrap_or(digits);
    if digits.is_empty() {
        return None;
    }
    digits.chars().try_fold(0_u64, |number, c| {
        Some(number.saturating_mul(10).saturating_add(fold(c).to_digit(10)?.into()))
    })
}

/// A [`whole_number`] in a cell, which programs and spreadsheets also write as `1.2e+01`.
pub fn cell_number(cell: &str) -> Option<u64> {
    whole_number(cell).or_else(|| {
        let number = cell.parse::<f64>().ok().filter(|_| cell.contains(['e', 'E']))?;
        (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
    })
}

fn is_cell_symbol(c: char) -> bool {
    c.is_ascii_digit() || matches!(c, '.' | '#')
}

/// Whether a line has the cells of a row, whatever words stand among them.
fn has_cells(line: &str) -> bool {
    let apart = |c| is_blank(c) || matches!(c, ',' | ';' | '"');
    let items = || line.split(apart).filter(|item| !item.is_empty());
    let are_cells = |item: &&str| item.chars().all(is_cell_symbol);
    items().next().filter(are_cells).is_some_and(|run| run.len() > 2)
        || 2 * items().filter(are_cells).count() > items().count()
}

/// Whether a line above the data is a heading: mostly letters, and too varied to be a row of
/// mistaken symbols. A row with a stray word is none, as skipping it would change the puzzle.
pub fn is_title(line: &str) -> bool {
    // Hashes before a word are Markdown's, and no walls.
    let heading = line.trim_start_matches('#').trim_start();
    let line = if heading.starts_with(char::is_alphabetic) { heading } else { line };
    let mut letters: Vec<char> = line.chars().filter(|c| c.is_alphabetic()).collect();
    let data = line.chars().filter(|&c| is_cell_symbol(c)).count();
    let mostly_letters = letters.len() > data;
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() >= 5);
    letters.sort_unstable();
    letters.dedup();
    letters.len() >= 3 && (mostly_letters || has_word) && !has_cells(line)
}

/// A name or label on one line, with no character that a terminal obeys.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| is_blank(c) || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Those of some sentences that there are, one after another.
pub fn sentences(all: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    all.into_iter().flatten().reduce(|some, next| some + " " + &next)
}

/// At most `most` characters of `text`, with an ellipsis if there were more.
pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// The user's text as a message quotes it: short, and with no character that a terminal obeys.
pub fn quote(text: &str) -> String {
    let (open, close) = Language::current().quotes();
    format!("{open}{}{close}", shorten(text, 24).replace(char::is_control, "␣"))
}

/// A number with its thousands apart: `1,000`.
pub fn thousands(number: impl Into<u128>) -> String {
    Language::current().thousands(number.into())
}

/// `UF`, `UF and UR`, or `UF, UR and UB`.
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            say!("list-and", most = most.join(", "), last).into()
        }
        _ => items.concat(),
    }
}

/// `UF`, `UF or UR`, or `UF, UR or UB`.
pub fn either(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            say!("list-or", most = most.join(", "), last).into()
        }
        _ => items.concat(),
    }
}

/// Why the system refused a file. Its own words are English, so common causes have messages.
pub fn cause(error: &io::Error) -> Sentence {
    let kind = match error.kind() {
        io::ErrorKind::NotFound => "missing",
        io::ErrorKind::PermissionDenied => "denied",
        io::ErrorKind::IsADirectory => "folder",
        io::ErrorKind::NotADirectory => "file",
        io::ErrorKind::StorageFull => "full",
        io::ErrorKind::ReadOnlyFilesystem => "readonly",
        io::ErrorKind::AddrInUse => "busy",
        _ => "other",
    };
    say!("system-cause", kind, error = error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_in_three_ways() {
        assert_eq!(lines("a\nb\r\n\rc\r").collect::<Vec<_>>(), ["a", "b", "", "c"]);
        assert_eq!(lines("").count(), 0);
    }

    #[test]
    fn whole_numbers() {
        let read = ["0", "+12", "7.0", "１２", "99999999999999999999999"].map(whole_number);
        assert_eq!(read, [Some(0), Some(12), Some(7), Some(12), Some(u64::MAX)]);
        for word in ["", "-1", "1.5", "7.000", ".0", "1e3", "1,000"] {
            assert_eq!(whole_number(word), None, "{word}");
        }
    }

    #[test]
    fn a_row_of_wrong_symbols_is_no_title() {
        assert!(is_title("My board") && is_title("Export 2024-01-31 10:00") && is_title("sep=;"));
        assert!(!is_title("..xx..") && !is_title("xxxxxxo") && !is_title("S..a..E."));
    }

    #[test]
    fn users_text_stays_text() {
        assert_eq!(quote("\u{1b}[2J"), "“␣[2J”");
        assert_eq!(thousands(1_002_003_u32), "1,002,003");
    }
}
