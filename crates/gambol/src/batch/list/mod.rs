//! A list of cubes as people keep it: a line for each, a table, a timer's export, or JSON.
//!
//! A robot waits for the answer to each line, so a line is held back only while it may be a part
//! of something longer. No line that could be a cube is ever dropped.

mod faces;
mod json;
mod options;
mod scans;
mod table;
#[cfg(test)]
mod tests;

use gambol_base::rows::MARKS;
use gambol_base::{Control, Error, say, text};
use gambol_cube::notation::position::rgb::{self, Tally};

use crate::batch::entry::{Entry, content};
use faces::Faces;
use json::Json;
pub use options::ListOptions;
use options::Ready;
use scans::Scans;
use table::Table;

/// How csTimer's summary begins its lines, in English and in Russian, and Excel's word on its separator.
const HEADINGS: [&str; 20] = [
    "generated ",
    "solves/total:",
    "single",
    "mean of ",
    "avg of ",
    "best:",
    "current:",
    "worst:",
    "average:",
    "mean:",
    "time list:",
    "сгенер",
    "сборок/всего:",
    "один",
    "средний",
    "срд of ",
    "лучшее:",
    "текущее:",
    "худшее:",
    "sep=",
];

pub(crate) struct List {
    options: ListOptions,
    /// Whether a line that could be a cube has come.
    has_begun: bool,
    table: Table,
    faces: Faces,
    scans: Scans,
    json: Option<Json>,
    /// The first and last lines of the headings that have not been told of yet.
    skipped: Option<(usize, usize)>,
}

impl List {
    pub(crate) fn new(options: ListOptions) -> Result<Self, Error> {
        let table = Table::new(options.column.as_deref())?;
        Ok(Self {
            options,
            has_begun: false,
            table,
            faces: Faces::default(),
            scans: Scans::default(),
            json: None,
            skipped: None,
        })
    }

    /// Whether a line that begins so belongs to a text of JSON, which may be one long line.
    pub(crate) fn is_json(&self, start: &[u8]) -> bool {
        self.json.is_some() || (!self.has_begun && !self.table.is_known() && json::begins(start))
    }

    pub(crate) fn push(
        &mut self,
        number: usize,
        line: Result<String, Error>,
        control: &Control,
        ready: &mut Ready,
    ) {
        let line = match line {
            Ok(line) => line,
            Err(error) => {
                self.pause(true, control, ready);
                return ready.push_back(Entry::new(number, Err(error)));
            }
        };
        // The fence of a block of Markdown counts as a blank line.
        let line =
            if line.starts_with("```") && !line.contains(' ') { String::new() } else { line };
        // A scan that is whole need not wait for the pause that ends other JSON.
        let is_json =
            self.is_json(line.as_bytes()) && (self.json.is_some() || !rgb::is_whole(&line));
        if is_json || (!self.table.is_known() && json::lists_scans(&line)) {
            self.scans.pause(&mut self.faces, &self.options, ready);
            self.faces.pause(true, ready);
            let json = self.json.get_or_insert_with(|| Json::new(number));
            if !json.push(&line) || !is_json {
                self.pause(true, control, ready);
            }
        } else if self.table.is_in_quotes() {
            self.table.push(number, line, &self.options, ready);
        } else if self.is_comment(&line) {
        } else if self.is_timers(&line)
            || self.heads_a_scan(&line)
            || self.table.take_headings(&line, self.has_begun, &self.options)
        {
            self.skipped = Some((self.skipped.map_or(number, |(first, _)| first), number));
        } else {
            self.tell_of_headings(control);
            self.has_begun = self.has_begun || self.options.could_be_a_cube(&line);
            let line = if self.table.has_a_column() {
                Some(line)
            } else {
                self.scans.push((number, line), &mut self.faces, &self.options, ready)
            };
            match line {
                None => self.has_begun = true,
                Some(line) if self.table.is_known() => {
                    self.table.push(number, line, &self.options, ready);
                }
                Some(line) => self.faces.push(number, line, &self.options, ready),
            }
        }
    }

    /// Gives up the lines that are held back, since their writer has paused or `has_ended`.
    pub(crate) fn pause(&mut self, has_ended: bool, control: &Control, ready: &mut Ready) {
        self.tell_of_headings(control);
        self.scans.pause(&mut self.faces, &self.options, ready);
        self.faces.pause(has_ended, ready);
        if has_ended {
            self.table.end(&self.options, ready);
        }
        self.json.take_if(|json| json.finish(has_ended, ready));
    }

    fn is_comment(&self, line: &str) -> bool {
        let Some(rest) = content(line).strip_prefix('#') else {
            return line.chars().all(gambol_base::rows::is_filler)
                && (self.table.is_known() || !line.contains('"'));
        };
        let is_colour = rest.bytes().take_while(u8::is_ascii_alphanumeric).count() == 6
            && rest.bytes().take(6).all(|byte| byte.is_ascii_hexdigit());
        // A table's first column may be headed `#`, and hold `#1`.
        let is_heading = !self.has_begun
            && rest.starts_with(MARKS)
            && table::names_a_column(rest, &self.options);
        let is_row = self.table.is_known() && rest.starts_with(char::is_numeric);
        !(is_colour || is_heading || is_row || rgb::fits(line))
    }

    fn heads_a_scan(&self, line: &str) -> bool {
        // With spaces, `r g b` is a row of stickers.
        !self.table.has_a_column() && line.contains(MARKS) && Tally::of(line).is_a_heading()
    }

    fn is_timers(&self, line: &str) -> bool {
        let line = text::trim(line).trim_start_matches('"');
        let start: String = line.chars().take(16).flat_map(char::to_lowercase).collect();
        let begins_with = |heading: &&str| {
            let is_a_word = matches!(*heading, "single" | "один");
            start
                .strip_prefix(heading)
                .is_some_and(|rest| !is_a_word || rest.chars().next().is_none_or(|c| c == ':'))
        };
        let after_colon = || line.split_once(':').map_or(line, |(_, rest)| rest);
        HEADINGS.iter().any(begins_with)
            && !self.options.could_be_a_cube(line)
            && !after_colon()
                .split(gambol_base::rows::is_filler)
                .any(gambol_cube::notation::alg::is_move)
    }

    fn tell_of_headings(&mut self, control: &Control) {
        match self.skipped.take() {
            Some((first, last)) if first == last => {
                control.notice(say!("batch-heading", first));
            }
            Some((first, last)) => {
                control.notice(say!("batch-headings", first, last));
            }
            None => {}
        }
    }
}
