//! The problems of a batch: one a line, as soon as each line is whole.

use std::collections::VecDeque;
use std::io::Read;

use gambol::Error;

use crate::input::{self, Input, MAX_WHOLE};
use crate::output::BUFFER;

/// The most bytes of a line.
const MAX_LINE: usize = 1 << 20;

/// A line of a batch that is neither blank nor a comment.
pub struct Line {
    /// From 1, counting the lines that are skipped.
    pub number: usize,
    /// Its text, or why that cannot be read.
    pub problem: Result<String, Error>,
}

pub struct Lines {
    input: Input,
    buffer: Vec<u8>,
    /// The start of a line that has not ended yet, and its length, which may be past the limit.
    partial: Vec<u8>,
    length: usize,
    after_cr: bool,
    number: usize,
    pub ready: VecDeque<Line>,
    pub ended: bool,
}

impl Lines {
    pub fn new(input: Input) -> Self {
        Self {
            input,
            buffer: vec![0; BUFFER],
            partial: Vec::new(),
            length: 0,
            after_cr: false,
            number: 0,
            ready: VecDeque::new(),
            ended: false,
        }
    }

    /// Reads once, which may wait, and makes ready the lines that this completes.
    pub fn read(&mut self) -> Result<(), Error> {
        let mut buffer = std::mem::take(&mut self.buffer);
        self.ended = true;
        let count = self.input.read(&mut buffer).map_err(|error| self.input.fault(error))?;
        for piece in buffer[..count].split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            let rest_of_crlf = self.after_cr && piece == b"\n";
            self.after_cr = piece.ends_with(b"\r");
            match piece {
                _ if rest_of_crlf => {}
                [text @ .., b'\n' | b'\r'] => {
                    self.extend(text);
                    self.end_line();
                }
                text => self.extend(text),
            }
        }
        // A stream with no line ends at all would otherwise be read for ever.
        self.ended = count == 0 || self.length > MAX_WHOLE;
        if self.ended {
            self.end_line();
        }
        self.buffer = buffer;
        Ok(())
    }

    fn extend(&mut self, bytes: &[u8]) {
        self.length += bytes.len();
        if self.length <= MAX_LINE {
            self.partial.extend_from_slice(bytes);
        }
    }

    fn end_line(&mut self) {
        self.number += 1;
        let line = input::text(std::mem::take(&mut self.partial));
        // A spreadsheet saves an empty row as its separators.
        let content = line.trim_start_matches(|c: char| {
            c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | ',' | ';')
        });
        let problem = if std::mem::take(&mut self.length) > MAX_LINE {
            Err(Error::invalid("line_too_long", "The line is longer than 1 MiB.")
                .help("Put one problem on a line."))
        } else if content.is_empty() || content.starts_with('#') {
            return;
        } else {
            Ok(line)
        };
        self.ready.push_back(Line { number: self.number, problem });
    }
}
