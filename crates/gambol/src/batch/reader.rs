//! The problems of a batch, each as soon as its text is whole.

use std::collections::VecDeque;
use std::io::{self, Read};

use gambol_base::{Control, Error, say};

use super::entry::{Entry, MAX_LINE, MAX_WHOLE, content};
use super::list::{List, ListOptions};

/// Cuts a stream of UTF-8 into problems.
pub struct Reader<R> {
    input: R,
    buffer: Vec<u8>,
    /// The start of a line that has not ended yet, and its length, which may be past the limit.
    partial: Vec<u8>,
    length: usize,
    after_cr: bool,
    number: usize,
    list: Option<List>,
    /// The problems that have been read and not taken.
    pub ready: VecDeque<Entry>,
    /// Whether there is no more to read.
    pub ended: bool,
}

impl Reader<io::Empty> {
    /// Problems that have been cut already.
    pub fn of(problems: Vec<String>) -> Self {
        let entries = problems.into_iter().zip(1..).map(|(text, line)| Entry::new(line, Ok(text)));
        Self { ready: entries.collect(), ended: true, ..Self::start(io::empty(), None) }
    }
}

impl<R: Read> Reader<R> {
    /// One problem a line or, with `cubes`, a list of cubes in any of its layouts.
    pub fn new(input: R, cubes: Option<ListOptions>) -> Result<Self, Error> {
        Ok(Self::start(input, cubes.map(List::new).transpose()?))
    }

    fn start(input: R, list: Option<List>) -> Self {
        Self {
            input,
            buffer: vec![0; 1 << 16],
            partial: Vec::new(),
            length: 0,
            after_cr: false,
            number: 0,
            list,
            ready: VecDeque::new(),
            ended: false,
        }
    }

    /// Reads once, which may wait, and makes ready the problems that this completes. A stream says
    /// by [`io::ErrorKind::Interrupted`] that its writer has paused, and may be waiting for answers.
    pub fn read(&mut self, control: &Control) -> Result<(), Error> {
        let mut buffer = std::mem::take(&mut self.buffer);
        let read = self.input.read(&mut buffer);
        match read {
            Ok(0) => self.ended = true,
            Ok(count) => self.take(&buffer[..count], control),
            Err(ref error) => self.ended = error.kind() != io::ErrorKind::Interrupted,
        }
        self.buffer = buffer;
        if self.ended && read.is_ok() {
            self.end_line(control);
        }
        if let Some(list) = self.list.as_mut().filter(|_| self.ended || read.is_err()) {
            list.pause(self.ended, control, &mut self.ready);
        }
        match read {
            Err(error) if self.ended => Err(Error::of_read(error, say!("batch-itself"))),
            _ => Ok(()),
        }
    }

    fn take(&mut self, bytes: &[u8], control: &Control) {
        for piece in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            let rest_of_crlf = self.after_cr && piece == b"\n";
            self.after_cr = piece.ends_with(b"\r");
            match piece {
                _ if rest_of_crlf => {}
                [text @ .., b'\n' | b'\r'] => {
                    self.extend(text);
                    self.end_line(control);
                }
                text => self.extend(text),
            }
        }
        // A stream with no line ends at all would otherwise be read for ever.
        self.ended = self.length > MAX_WHOLE;
    }

    fn extend(&mut self, bytes: &[u8]) {
        let is_whole = self.partial.len() == self.length;
        self.length += bytes.len();
        let is_json = || self.list.as_ref().is_some_and(|list| list.is_json(&self.partial));
        if is_whole && (self.length <= MAX_LINE || is_json()) {
            self.partial.extend_from_slice(bytes);
        }
    }

    fn end_line(&mut self, control: &Control) {
        self.number += 1;
        let (bytes, length) = (std::mem::take(&mut self.partial), std::mem::take(&mut self.length));
        let line = String::from_utf8(bytes).ok().filter(|line| line.len() == length);
        let line = line.ok_or_else(|| {
            Error::invalid("line_too_long", say!("batch-long-line"))
                .help(say!("batch-long-line-help"))
        });
        let is_skipped = |line: &String| content(line).chars().next().is_none_or(|c| c == '#');
        match &mut self.list {
            Some(list) => list.push(self.number, line, control, &mut self.ready),
            None if line.as_ref().is_ok_and(is_skipped) => {}
            None => self.ready.push_back(Entry::new(self.number, line)),
        }
    }
}
