//! A file of mazes: for each a name, six numbers and a grid; then `END`.
//!
//! As for the judge, it is the count of numbers that matters and not how they fall into lines.
//! Lines serve to place a fault, and to find the next maze after one.

use gambol_base::rows::{self, Cell, MARKS, is_filler, words};
use gambol_base::{Error, Sentence, grouped, say, text};

use super::layout::{Layout, MAX_AREA, STAR, ordinary_die};

const HEADER: usize = 6;
const MAX_NAME: usize = 200;

/// The mazes of a text, each with the line on which it begins.
#[derive(Clone)]
pub struct Mazes<'a> {
    source: &'a str,
    /// What is not read yet, from the start of its line.
    rest: &'a str,
    line: usize,
    count: usize,
}

fn is_star(word: &str) -> bool {
    let minus_one = || {
        let mut chars = word.chars();
        chars.next().map(text::fold) == Some('-') && text::whole_number(chars.as_str()) == Some(1)
    };
    matches!(word, "*" | "★" | "☆" | "✱") || minus_one()
}

/// Whether a word is meant as a number, even a wrong one.
fn is_numeric(word: &str) -> bool {
    let numeric = |c| matches!(text::fold(c), '0'..='9' | '-' | '+' | '.' | ',');
    is_star(word) || word.chars().all(numeric) && word.chars().any(char::is_numeric)
}

/// The judge's `END`, or the same in another case.
fn is_end(line: &str) -> bool {
    line.trim_matches(is_filler).chars().map(text::fold).eq("end".chars())
}

/// A name as it is written, without the empty cells that a spreadsheet has put after it. `header`
/// is the line below.
fn as_written(name: &str, header: &str) -> String {
    let padding =
        MARKS.into_iter().find(|&mark| header.trim_end().contains(mark) && name.contains(mark));
    let mut cells = padding
        .into_iter()
        .flat_map(|mark| rows::cells(name, mark))
        .filter(|cell| !cell.text.is_empty());
    let name = match (cells.next(), cells.next(), padding) {
        (Some(only), None, _) => only,
        (Some(_), _, Some(mark)) => {
            Cell::new(name.trim_matches(|c| c == mark || text::is_blank(c)))
        }
        _ => Cell::new(name),
    };
    text::shorten(&name.value(), MAX_NAME).replace(char::is_control, " ")
}

/// Whether a line belongs to the numbers of a maze, though one of its words may be mistyped.
fn is_numbers(line: &str) -> bool {
    let mut words = words(line);
    match words.next() {
        Some(first) if is_numeric(first) => !text::is_title(line),
        Some(first) => {
            first.chars().count() == 1 && words.take(2).filter(|w| is_numeric(w)).count() == 2
        }
        None => false,
    }
}

impl<'a> Mazes<'a> {
    /// A bad maze gives an error, and the rest go on.
    pub fn new(source: &'a str) -> Self {
        Self { source, rest: source, line: 1, count: 0 }
    }

    /// The next line that is neither empty nor a comment.
    fn peek(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let line = self.first_line();
            let is_comment = |first: &str| first.starts_with('#') && !self.at_an_odd_name();
            if words(line).next().is_some_and(|first| !is_comment(first)) {
                return Some(line);
            }
            self.pass(line);
        }
        None
    }

    fn first_line(&self) -> &'a str {
        &self.rest[..self.rest.find(['\n', '\r']).unwrap_or(self.rest.len())]
    }

    fn pass(&mut self, line: &str) {
        let rest = &self.rest[line.len()..];
        self.rest = rest.strip_prefix("\r\n").or_else(|| rest.get(1..)).unwrap_or(rest);
        self.line += usize::from(!rest.is_empty());
    }

    fn take_if(&mut self, test: impl FnOnce(&str) -> bool) -> Option<&'a str> {
        let line = self.peek().filter(|line| test(line))?;
        self.pass(line);
        Some(line)
    }

    /// Whether the first line is one word, and the next six numbers. That word is a name, though
    /// it be `7`, `1,2`, `#1` or `End`.
    fn at_an_odd_name(&self) -> bool {
        let line = self.first_line();
        let count = |line| words(line).take(HEADER + 1).count();
        let is_one_word = || {
            !line.trim_matches(is_filler).contains(text::is_blank)
                && (1..HEADER).contains(&count(line))
        };
        let mut below = text::lines(&self.rest[line.len()..]).filter(|line| count(line) > 0);
        is_one_word()
            && line.trim_matches(is_filler) != "END"
            && below.next().is_some_and(|line| is_numbers(line) && count(line) == HEADER)
    }

    fn at_a_name(&mut self) -> bool {
        self.peek().is_some() && self.at_an_odd_name()
    }

    /// Reads the name, if there is one. A maze's numbers may begin on its name's line.
    fn name(&mut self) -> Option<&'a str> {
        let mut name = None;
        while let Some(line) = self.peek() {
            if self.at_an_odd_name() && (name.is_none() || self.count == 1) {
                return self.take_if(|_| true);
            }
            if is_numbers(line) || is_end(line) {
                break;
            }
            let after_first = words(line).skip(1);
            if after_first.clone().take(HEADER).filter(|word| is_numeric(word)).count() == HEADER {
                let first = words(line).next()?;
                self.rest = &self.source[text::span(self.source, first).end..];
                return Some(first);
            }
            // Only above the first maze can such a line be a title.
            if name.is_some() && self.count > 1 {
                break;
            }
            self.pass(line);
            name = Some(line);
        }
        name
    }

    fn maze(&mut self, name: Option<&'a str>) -> Result<Layout, Error> {
        let (mut header, first_line) = (Vec::new(), self.peek().unwrap_or_default());
        while header.len() < HEADER
            && let Some(line) = self.peek().filter(|line| is_numbers(line))
        {
            header.extend(words(line).take(HEADER - header.len()));
            let rest = &self.source[text::span(self.source, header[header.len() - 1]).end..];
            self.rest = rest.strip_prefix('"').unwrap_or(rest);
        }
        let Ok(header) = <[&str; HEADER]>::try_from(&*header) else {
            let reason = say!("maze-no-header", count = header.len());
            let place = header.last().copied().or(name).unwrap_or(self.rest);
            return Err(self.fault("missing_header", reason, place).help(say!("maze-help")));
        };
        let name =
            name.map_or_else(|| format!("MAZE{}", self.count), |name| as_written(name, first_line));
        let mut layout = self.header(name, header)?;
        self.grid(&mut layout, header[HEADER - 1])?;
        Ok(layout)
    }

    fn header(&self, name: String, header: [&str; HEADER]) -> Result<Layout, Error> {
        let number = |at: usize, what: &str, most: u64| {
            let number =
                text::whole_number(header[at]).filter(|number| (1..=most).contains(number));
            number.map(|number| number as u32).ok_or_else(|| {
                let found = text::quote(header[at]);
                let reason = say!("maze-bad-header", what, most = grouped(most), found);
                self.fault("bad_header", reason, header[at]).help(say!("maze-help"))
            })
        };
        let rows = number(0, "rows", MAX_AREA)?;
        let columns = number(1, "columns", MAX_AREA)?;
        if u64::from(rows) * u64::from(columns) > MAX_AREA {
            let reason = say!("maze-too-large", most = grouped(MAX_AREA));
            return Err(self.fault("maze_too_large", reason, self.between(header[0], header[1])));
        }
        let home = [number(2, "row", rows.into())?, number(3, "column", columns.into())?];
        let (top, front) = (number(4, "top", 6)?, number(5, "front", 6)?);
        let Some(die) = ordinary_die(top, front) else {
            let reason = say!("maze-no-such-die", top, front);
            return Err(self
                .fault("impossible_die", reason, self.between(header[4], header[5]))
                .help(say!("maze-no-such-die-help")));
        };
        Ok(Layout::new(name, [rows, columns], home, die))
    }

    fn grid(&mut self, layout: &mut Layout, header_end: &'a str) -> Result<(), Error> {
        let (rows, columns) = (layout.rows as usize, layout.columns as usize);
        let mut places = layout.places();
        // The first line that is not one row; whether each is as long as a column; the last line.
        let (mut odd, mut transposed, mut last) = (None, rows != columns, header_end);
        let (mut count, mut lines) = (0, 0);
        while !(count >= rows * columns && self.at_a_name())
            && let Some(line) = self.take_if(is_numbers)
        {
            let before = count;
            for word in words(line) {
                count += 1;
                match places.next() {
                    Some(place) => layout.set(place, self.cell(word)?),
                    // The whole file may stand on one line.
                    None if is_end(word) => count -= 1,
                    None => {}
                }
            }
            (last, lines) = (line, lines + 1);
            transposed &= count - before == rows;
            if count - before != columns || lines > rows {
                odd.get_or_insert((line, count - before));
            }
        }
        let (reason, place) = match odd {
            _ if count == rows * columns && !(transposed && rows > 1 && columns > 1) => {
                return Ok(());
            }
            _ if count == rows * columns => (say!("maze-transposed", rows, columns), last),
            Some((line, cells)) if cells != columns => (say!("maze-ragged", cells, columns), line),
            Some((line, _)) => (say!("maze-extra-row", rows), line),
            None => (say!("maze-cut-short", lines, rows), last),
        };
        Err(self.fault("ragged_maze", reason, text::trim(place)).help(say!("maze-help")))
    }

    fn cell(&self, word: &str) -> Result<i8, Error> {
        match text::whole_number(word) {
            Some(number @ 0..=6) => Ok(number as i8),
            _ if is_star(word) => Ok(STAR),
            _ => Err(self
                .fault("bad_cell", say!("maze-bad-cell", text = text::quote(word)), word)
                .help(say!("maze-bad-cell-help"))),
        }
    }

    fn between(&self, first: &str, last: &str) -> &'a str {
        &self.source[text::span(self.source, first).start..text::span(self.source, last).end]
    }

    /// Points at `part`, which is at or before the place that is being read.
    fn fault(&self, code: &'static str, reason: Sentence, part: &str) -> Error {
        // Counting lines back from here, not on from the top, keeps a file of many faults linear.
        let (part, here) =
            (text::span(self.source, part), text::span(self.source, self.rest).start);
        let start = self.source[..part.start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let read = &self.source[start..here.max(start)];
        let passed = read.matches(['\n', '\r']).count() - read.matches("\r\n").count();
        Error::invalid(code, reason)
            .at(&self.source[start..], part.start - start..part.end - start)
            .from_line(self.line - passed)
    }

    /// The judge reads nothing after `END`, but a maze there was surely meant to be solved.
    fn after_the_end(&mut self) -> Option<Error> {
        let line = std::iter::from_fn(|| self.take_if(|_| true)).find(|line| is_numbers(line))?;
        let error = self.fault("after_end", say!("maze-after-end"), text::trim(line));
        self.rest = &self.rest[self.rest.len()..];
        Some(error.help(say!("maze-after-end-help")))
    }
}

impl Iterator for Mazes<'_> {
    type Item = Result<(usize, Layout), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.count += 1;
        if self.peek().is_none_or(is_end) && !self.at_a_name() {
            return self.after_the_end().map(Err);
        }
        let line = self.line;
        let name = self.name();
        let maze = self.maze(name);
        while maze.is_err() && !self.at_a_name() && self.take_if(is_numbers).is_some() {}
        Some(maze.map(|layout| (line, layout)))
    }
}
