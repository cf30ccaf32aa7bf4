//! A stream of text, in chunks that split no word.

use std::io::Read;

use gambol_base::{Error, say, text};

/// The bytes of a chunk, which stay in the processor's cache.
const CHUNK: usize = 1 << 18;
/// The most bytes of a text that is read whole.
const MAX_WHOLE: usize = 256 << 20;

pub(super) struct Chunks<'a> {
    stream: &'a mut dyn Read,
    text: String,
    /// What was read beyond `text`.
    ahead: Vec<u8>,
    /// The whole lines before `text`, and the characters after them.
    lines: usize,
    columns: usize,
}

impl<'a> Chunks<'a> {
    pub(super) fn new(stream: &'a mut dyn Read) -> Self {
        Self { stream, text: String::new(), ahead: Vec::new(), lines: 0, columns: 0 }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Whether the stream ends with this chunk.
    pub(super) fn is_last(&self) -> bool {
        self.text.len() + self.ahead.len() < CHUNK
    }

    /// Moves on to the next chunk, and tells whether there is one.
    pub(super) fn advance(&mut self) -> Result<bool, Error> {
        self.pass();
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        bytes.clear();
        bytes.reserve(CHUNK);
        bytes.append(&mut self.ahead);
        let room = (CHUNK - bytes.len()) as u64;
        let read = self.stream.take(room).read_to_end(&mut bytes);
        read.map_err(|error| Error::of_read(error, say!("knight-the-tour")))?;
        if bytes.len() == CHUNK {
            self.ahead = bytes.split_off(cut(&bytes));
        }
        self.text = String::from_utf8(bytes)
            .map_err(|_| Error::invalid("bad_encoding", say!("knight-not-utf8")).field("tour"))?;
        Ok(!self.text.is_empty())
    }

    /// Counts the lines and columns of the chunk that is done with.
    fn pass(&mut self) {
        let last = self.text.rfind('\n').max(self.text.rfind('\r'));
        let (lines, rest) = self.text.split_at(last.map_or(0, |at| at + 1));
        self.lines += text::lines(lines).count();
        self.columns = rest.chars().count() + if last.is_some() { 0 } else { self.columns };
    }

    /// Moves an error's place from this chunk to the whole stream.
    pub(super) fn locate(&self, error: Error) -> Error {
        error.after_column(self.columns).from_line(self.lines + 1)
    }

    /// This chunk and all that follow.
    pub(super) fn whole(mut self) -> Result<String, Error> {
        let mut whole = std::mem::take(&mut self.text);
        while self.advance()? {
            if whole.len() + self.text.len() > MAX_WHOLE {
                let reason = say!("knight-grid-too-long", mebibytes = MAX_WHOLE >> 20);
                let help = say!("knight-grid-too-large-help");
                return Err(Error::invalid("file_too_large", reason).help(help).field("tour"));
            }
            whole.push_str(&self.text);
        }
        Ok(whole)
    }
}

/// Where to end a chunk: before a gap near its end, or else before its last character.
fn cut(bytes: &[u8]) -> usize {
    let near_end = || (bytes.len() - 256..bytes.len()).rev();
    let is_gap = |at: usize| matches!(bytes[at], b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' | b'-');
    // The first of a run of gaps, so that CR and LF stay together.
    let gap = near_end().find(|&at| is_gap(at) && !is_gap(at - 1));
    let begins_name =
        |&at: &usize| bytes[at].is_ascii_alphabetic() && bytes[at - 1].is_ascii_digit();
    let gap = gap.or_else(|| near_end().find(begins_name));
    let begins_character = |&at: &usize| bytes[at] & 0xc0 != 0x80 && bytes[at] != b'\n';
    let wide = || near_end().find(|&at| bytes[at] >= 0xe0);
    gap.or_else(wide).or_else(|| near_end().find(begins_character)).unwrap_or(bytes.len())
}
