//! Files and standard input, as text.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use gambol::{Control, Error};

use crate::output::{self, BUFFER};

/// The most bytes of a file that is read whole.
pub const MAX_WHOLE: usize = 256 << 20;

/// A file or standard input, in UTF-8.
pub struct Input {
    name: String,
    reader: Box<dyn Read + Send>,
}

impl Input {
    /// Opens `path`; `None` and `-` are standard input.
    pub fn open(path: Option<&Path>, control: &Control) -> Result<Self, Error> {
        let Some(path) = path.filter(|&path| path != "-") else {
            if io::stdin().is_terminal() {
                eprintln!(
                    "Reading from the keyboard. Ctrl-D ends the input; --help shows examples."
                );
            }
            return Ok(Self::new("standard input".into(), Pipe::new(io::stdin(), control)));
        };
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) if path.is_file() => Ok(Self::new(name, file)),
            Ok(file) => Ok(Self::new(name, Pipe::new(file, control))),
            Err(error) => Err(unreadable(&name, error)),
        }
    }

    fn new(name: String, bytes: impl Read + Send + 'static) -> Self {
        Self { name, reader: Box::new(gambol::decode(bytes)) }
    }

    /// The error for a read that failed.
    pub fn fault(&self, error: io::Error) -> Error {
        unreadable(&self.name, error)
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }
}

fn unreadable(name: &str, error: io::Error) -> Error {
    error.downcast().unwrap_or_else(|error| {
        Error::system("cannot_read", format!("Cannot read {name}: {error}."))
    })
}

/// All of a file's text; `None` and `-` are standard input.
pub fn read(path: Option<&Path>, control: &Control) -> Result<String, Error> {
    let mut input = Input::open(path, control)?;
    let mut bytes = Vec::new();
    let known = path.and_then(|path| path.metadata().ok()).map_or(0, |file| file.len());
    if known <= MAX_WHOLE as u64 {
        bytes.reserve_exact(known as usize);
        let read = input.by_ref().take(MAX_WHOLE as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| input.fault(error))?;
        if bytes.len() <= MAX_WHOLE {
            return Ok(text(bytes));
        }
    }
    let reason = format!("There is more than {} MiB in {}.", MAX_WHOLE >> 20, input.name);
    Err(Error::invalid("file_too_large", reason))
}

/// Bytes that are not UTF-8 become U+FFFD, which the parsers point at and explain.
pub fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
}

/// A stream that may keep its reader waiting. A thread does the waiting, so that Ctrl-C ends it.
struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    control: Control,
}

impl Pipe {
    fn new(mut stream: impl Read + Send + 'static, control: &Control) -> Self {
        let (sender, chunks) = mpsc::sync_channel(2);
        std::thread::spawn(move || {
            let mut buffer = vec![0; BUFFER];
            for count in 0_u64.. {
                let chunk = match stream.read(&mut buffer).map(|read| &buffer[..read]) {
                    Ok([]) => return,
                    // The decoder waits for three bytes, and a robot may be waiting for its answer.
                    Ok(&[only, b'\n']) if count == 0 => Ok(vec![only, b' ', b'\n']),
                    Ok(bytes) => Ok(bytes.to_vec()),
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    Err(error) => Err(error),
                };
                if sender.send(chunk).is_err() {
                    return;
                }
            }
        });
        Self { chunks, chunk: Cursor::default(), control: control.clone() }
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.position() == self.chunk.get_ref().len() as u64 {
            if self.control.is_cancelled() {
                return Err(output::interrupted(
                    "The work was interrupted before the input ended.",
                ));
            }
            match self.chunks.recv_timeout(Duration::from_millis(50)) {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}
