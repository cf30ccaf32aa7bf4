//! Bytes to text.

use std::io::{self, BufRead, BufReader, Read};
use std::str::FromStr;

use encoding_rs::{Decoder, DecoderResult};
use gambol_base::{Error, say, text};

const BUFFER: usize = 1 << 16;

/// The encoding of a file, by a label of the WHATWG's such as `windows-1251`. The default is UTF-8.
/// A byte-order mark overrides it.
///
/// ```
/// let encoding: gambol::Encoding = "windows-1251".parse()?;
/// assert_eq!(std::io::read_to_string(encoding.decode(&b"\xcf \xc2"[..]))?, "П В");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(
            || {
                Error::invalid(
                    "unknown_encoding",
                    say!("encoding-unknown", label = text::quote(label)),
                )
                .help(say!("encoding-unknown-help"))
                .field("encoding")
            },
        )
    }
}

impl Encoding {
    /// The bytes as UTF-8. Where they do not decode, the read fails, with an [`Error`] inside.
    pub fn decode<R: Read>(self, bytes: R) -> impl Read + use<R> {
        let bytes = BufReader::with_capacity(BUFFER, bytes);
        let decoded = Decoded { bytes, decoder: self.0.new_decoder(), taken: 0, ended: None };
        BufReader::with_capacity(BUFFER, decoded)
    }
}

/// [`Encoding::decode`] for UTF-8, or UTF-16 with a byte-order mark.
///
/// ```
/// let utf16: &[u8] = b"\xff\xfeR\0 \0U\0";
/// assert_eq!(std::io::read_to_string(gambol::decode(utf16))?, "R U");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn decode<R: Read>(bytes: R) -> impl Read {
    Encoding::default().decode(bytes)
}

/// The decoder as a reader. That of `encoding_rs_io` replaces bad bytes, and waits for three
/// before it gives any, while a robot may have sent two and be waiting for its answer.
struct Decoded<R> {
    bytes: BufReader<R>,
    decoder: Decoder,
    taken: usize,
    ended: Option<Result<(), Error>>,
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.ended.is_none() {
            let bytes = self.bytes.fill_buf()?;
            let is_last = bytes.is_empty();
            let (result, read, written) =
                self.decoder.decode_to_utf8_without_replacement(bytes, out, is_last);
            self.bytes.consume(read);
            self.taken += read;
            if let DecoderResult::Malformed(length, after) = result {
                let at = (self.taken + 1).saturating_sub(usize::from(length + after));
                self.ended = Some(Err(undecodable(self.decoder.encoding().name(), at)));
            } else if is_last {
                self.ended = Some(Ok(()));
            }
            if written > 0 {
                return Ok(written);
            }
        }
        self.ended.clone().transpose().map(|_| 0).map_err(io::Error::other)
    }
}

fn undecodable(name: &str, byte: usize) -> Error {
    let byte = text::thousands(byte as u64);
    Error::invalid("bad_encoding", say!("encoding-wrong", name, byte))
        .help(say!("encoding-wrong-help"))
        .field("encoding")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_that_do_not_decode_end_the_text_with_an_error() {
        for bytes in [&b"R\n\xcf\n"[..], b"R\n\xd0", b"\xff\xfeR\0\n\0\0\xd8R\0"] {
            let mut text = String::new();
            let error = decode(bytes).read_to_string(&mut text).unwrap_err();
            let error: Error = error.downcast().unwrap();
            assert_eq!((&*text, error.code()), ("R\n", "bad_encoding"));
            assert!(error.advice().unwrap().contains("name its encoding"));
        }
        assert_eq!("klingon".parse::<Encoding>().unwrap_err().code(), "unknown_encoding");
    }
}
