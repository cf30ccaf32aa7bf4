//! What a tour passes through on its way out.

use std::io::{self, Write};

use gambol::say;

use crate::progress::Progress;

/// A writer that puts one mark in place of the spaces between a grid's cells.
pub struct Separated<'a> {
    out: &'a mut dyn Write,
    mark: u8,
    last: u8,
    is_apart: bool,
}

impl<'a> Separated<'a> {
    pub fn new(out: &'a mut dyn Write, mark: u8) -> Self {
        Self { out, mark, last: b'\n', is_apart: false }
    }
}

impl Write for Separated<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut cells = Vec::with_capacity(bytes.len());
        for &byte in bytes {
            if byte != b' ' {
                cells.extend((self.is_apart && self.last != b'\n').then_some(self.mark));
                cells.push(byte);
                self.last = byte;
            }
            self.is_apart = byte == b' ';
        }
        self.out.write_all(&cells).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// A writer that shows how much of a long tour has been written.
pub struct Counted<'a> {
    pub out: &'a mut dyn Write,
    pub bytes: u64,
    pub progress: &'a Progress,
}

impl Write for Counted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        let before = self.bytes;
        self.bytes += written as u64;
        if before >> 24 != self.bytes >> 24 {
            self.progress.advance(say!("knight-writing", mebibytes = self.bytes >> 20), None);
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
