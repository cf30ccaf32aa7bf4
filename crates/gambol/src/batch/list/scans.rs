//! One scan's colours over several lines: a face, a row or a sample on each.

use std::collections::BTreeSet;

use gambol_cube::notation::position::Form;
use gambol_cube::notation::position::rgb::{self, Tally};

use super::faces::{self, Faces};
use super::options::{ListOptions, Ready};
use crate::batch::entry::{Entry, MAX_LINE};

/// The lines of colours that may yet add up to a scan.
#[derive(Default)]
pub(super) struct Scans {
    lines: Vec<(usize, String)>,
    bytes: usize,
    colours: usize,
    /// The brackets that they leave open.
    depth: isize,
    /// Of the last one that is sound.
    last: Tally,
}

impl Scans {
    /// Takes a line if it is a scan or a part of one, and else gives it back.
    pub(super) fn push(
        &mut self,
        (number, line): (usize, String),
        faces: &mut Faces,
        options: &ListOptions,
        ready: &mut Ready,
    ) -> Option<String> {
        if options.form.is_some_and(|form| form != Form::Rgb) {
            return Some(line);
        }
        let tally = Tally::of(&line);
        // A table of pandas is headed by the numbers of its columns.
        let is_headings = self.lines.is_empty() && line.trim_start_matches(',') == "0,1,2";
        let goes_on = |count| self.colours + count <= 54 && (count > 0 || self.depth > 0);
        // A mistyped row stays in its scan, whose error then shows it.
        let is_mistyped = self.last.is_vivid() && tally.is_a_slip_for(self.last);
        let meant = if is_mistyped { self.last } else { tally };
        if !meant.colours().is_some_and(goes_on) || self.bytes > MAX_LINE {
            self.pause(faces, options, ready);
        }
        // Cycles, such as `(1 6 7)`, are in brackets too.
        let is_cycles = tally.depth == 0 && line.contains(['(', '[']) && !tally.is_vivid();
        let begins = |count| {
            (count > 0 && count < 54 && (tally.depth > 0 || tally.is_marked()))
                || ([1, 3, 9, 12].contains(&count) && !is_cycles)
        };
        match meant.colours() {
            Some(count) if !self.lines.is_empty() || begins(count) => {
                self.colours += if is_headings { 0 } else { count };
                self.depth += tally.depth;
                self.bytes += line.len();
                self.last = meant;
                self.lines.push((number, line));
                if self.colours == 54 && self.depth <= 0 {
                    self.pause(faces, options, ready);
                }
            }
            _ if rgb::fits(&line) && (rgb::is_whole(&line) || !line.starts_with('[')) => {
                faces.pause(true, ready);
                ready.push_back(Entry::new(number, Ok(line)));
            }
            _ => return Some(line),
        }
        None
    }

    /// Gives up the lines: as one scan, whole or not, unless they are stickers written in digits.
    pub(super) fn pause(&mut self, faces: &mut Faces, options: &ListOptions, ready: &mut Ready) {
        let Self { lines, .. } = std::mem::take(self);
        let Some(&(first, _)) = lines.first() else { return };
        let mut last = first;
        let spaced = |(number, line): &(usize, String)| {
            "\n".repeat((number - std::mem::replace(&mut last, *number)).min(MAX_LINE / 54)) + line
        };
        let joined: String = lines.iter().map(spaced).collect();
        let digits: BTreeSet<char> = joined.chars().filter(char::is_ascii_digit).collect();
        let are_stickers =
            || digits.len() <= 7 && lines.iter().all(|(_, line)| faces::stickers(line).is_some());
        let is_whole = || rgb::is_whole(&joined) && Tally::of(&joined).is_vivid();
        if options.form.is_some() || (rgb::fits(&joined) && (is_whole() || !are_stickers())) {
            faces.pause(true, ready);
            return ready.push_back(Entry::new(first, Ok(joined)));
        }
        for (number, line) in lines {
            faces.push(number, line, options, ready);
        }
    }
}
