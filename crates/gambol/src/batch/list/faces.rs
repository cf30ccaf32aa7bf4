//! One cube's stickers over several lines, which are not to be solved as so many scrambles.

use std::collections::VecDeque;

use gambol_base::{Error, say, text};
use gambol_cube::notation::position::{Form, NET_ROWS};

use super::options::{ListOptions, Ready};
use crate::batch::entry::Entry;

/// A net's top face stands at least this far in, as no scramble does.
const INDENT: &str = "      ";

struct Row {
    number: usize,
    line: String,
    stickers: usize,
}

/// The lines of bare letters that may yet add up to a cube.
#[derive(Default)]
pub(super) struct Faces(VecDeque<Row>);

/// How many stickers a line has, if it could be some rows of a cube.
pub(super) fn stickers(line: &str) -> Option<usize> {
    let line = line
        .split_once(':')
        .filter(|(face, _)| text::trim(face).len() == 1)
        .map_or(line, |(_, rest)| rest);
    let symbols = || line.chars().filter(|&c| !(text::is_blank(c) || ",;|".contains(c)));
    let is_bare = symbols().all(char::is_alphabetic) || symbols().all(|c| c.is_ascii_digit());
    is_bare.then(|| symbols().count()).filter(|count| [3, 9, 12].contains(count))
}

impl Faces {
    pub(super) fn push(
        &mut self,
        number: usize,
        line: String,
        options: &ListOptions,
        ready: &mut Ready,
    ) {
        let may_be_stickers = options.form.is_none_or(|form| form == Form::Stickers);
        let Some(stickers) = stickers(&line).filter(|_| may_be_stickers) else {
            self.pause(true, ready);
            return ready.push_back(Entry::new(number, Ok(line)));
        };
        self.0.push_back(Row { number, line, stickers });
        while self.total() >= 54 {
            let joined = self.joined();
            let is_cube = || options.read(&joined).is_some_and(|cube| cube.form == Form::Stickers);
            if self.shape().eq(NET_ROWS) || (self.total() == 54 && is_cube()) {
                ready.push_back(Entry::new(self.0[0].number, Ok(joined)));
                self.0.clear();
            } else {
                ready.extend(self.0.pop_front().map(|row| Entry::new(row.number, Ok(row.line))));
            }
        }
    }

    /// Gives up the rows: as lines of their own, unless they are surely the beginning of a net.
    pub(super) fn pause(&mut self, has_ended: bool, ready: &mut Ready) {
        let is_indented = self.0.front().is_some_and(|row| row.line.starts_with(INDENT));
        let begins_a_net = self.shape().zip(NET_ROWS).all(|(own, nets)| own == nets);
        if begins_a_net && is_indented && !has_ended {
            return;
        }
        if begins_a_net && self.0.len() > 3 {
            let error = Error::invalid("sticker_count", say!("batch-broken-net"))
                .help(say!("batch-broken-net-help"));
            ready.extend(self.0.drain(..).map(|row| Entry::new(row.number, Err(error.clone()))));
        }
        ready.extend(self.0.drain(..).map(|row| Entry::new(row.number, Ok(row.line))));
    }

    fn shape(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|row| row.stickers)
    }

    fn total(&self) -> usize {
        self.shape().sum()
    }

    /// The rows, each on its own line of the batch.
    fn joined(&self) -> String {
        let mut last = self.0[0].number;
        let spaced = |row: &Row| {
            "\n".repeat(row.number - std::mem::replace(&mut last, row.number)) + &row.line
        };
        self.0.iter().map(spaced).collect()
    }
}
