//! Files and standard input, as text.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use gambol::batch::MAX_WHOLE;
use gambol::{Control, Encoding, Error, Reservation, say};
use same_file::Handle;

use crate::output;

/// A file or standard input, in UTF-8. A read that fails has an [`Error`] inside.
pub type Input = Box<dyn Read + Send>;

/// Opens the files that a command reads, and remembers them so that none is overwritten.
pub struct Inputs {
    encoding: Encoding,
    opened: Mutex<Vec<Handle>>,
}

fn name_of(path: Option<&Path>) -> String {
    path.map_or_else(|| say!("cli-standard-input").into(), |path| path.display().to_string())
}

fn standard_input() -> io::Result<File> {
    if io::stdin().is_terminal() {
        eprintln!("{}", say!("cli-keyboard"));
    }
    // Rust's own buffer would hide what has come from the wait for more.
    #[cfg(unix)]
    let own = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let own = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    own.map(File::from)
}

impl Inputs {
    /// For files in this encoding.
    pub fn new(encoding: Encoding) -> Self {
        Self { encoding, opened: Mutex::default() }
    }

    /// Opens `path`; `None` and `-` are standard input.
    pub fn open(&self, path: Option<&Path>, control: &Control) -> Result<Input, Error> {
        let (stream, name) = self.stream(path, control)?;
        Ok(Box::new(Named { text: self.encoding.decode(stream), name }))
    }

    /// The same, with its bytes as they are.
    pub fn open_undecoded(&self, path: &Path, control: &Control) -> Result<Input, Error> {
        let (text, name) = self.stream(Some(path), control)?;
        Ok(Box::new(Named { text, name }))
    }

    fn stream(&self, path: Option<&Path>, control: &Control) -> Result<(Stream, String), Error> {
        let path = path.filter(|&path| path != "-");
        let name = name_of(path);
        let file = path
            .map_or_else(standard_input, File::open)
            .map_err(|error| Error::of_read(error, &name))?;
        let is_file = file.metadata().is_ok_and(|file| file.is_file());
        if is_file && let Ok(handle) = file.try_clone().and_then(Handle::from_file) {
            self.opened.lock().unwrap_or_else(PoisonError::into_inner).push(handle);
        }
        Ok((Stream { file, is_file, has_paused: true, control: control.clone() }, name))
    }

    /// All of a file's text; `None` and `-` are standard input.
    pub fn read(&self, path: Option<&Path>, control: &Control) -> Result<String, Error> {
        let (input, name) = (self.open(path, control)?, name_of(path.filter(|&path| path != "-")));
        let known = path.and_then(|path| path.metadata().ok()).map_or(0, |file| file.len());
        if known <= MAX_WHOLE as u64 {
            let _room = Reservation::new(known, &name)?;
            let mut text = String::with_capacity(known as usize);
            let mut input = input.take(MAX_WHOLE as u64 + 1);
            let read = input.read_to_string(&mut text);
            if input.limit() > 0 {
                return read.map(|_| text).map_err(|error| Error::of_read(error, &name));
            }
        }
        let reason = say!("cli-input-too-large", most = MAX_WHOLE >> 20, name);
        Err(Error::invalid("file_too_large", reason))
    }

    /// Whether this file has been opened for reading.
    pub(crate) fn include(&self, file: &Handle) -> bool {
        self.opened.lock().unwrap_or_else(PoisonError::into_inner).contains(file)
    }
}

/// A reader whose faults name its file.
struct Named<R> {
    text: R,
    name: String,
}

impl<R: Read> Read for Named<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.text.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => error,
            _ => io::Error::other(Error::of_read(error, &self.name)),
        })
    }
}

/// A stream that may keep its reader waiting. Each short wait in vain is `Interrupted`, which
/// readers try again. So a batch learns that the writer has paused, and Ctrl-C ends the wait.
struct Stream {
    file: File,
    is_file: bool,
    has_paused: bool,
    control: Control,
}

impl Stream {
    #[cfg(unix)]
    fn is_ready(&self) -> bool {
        const MILLISECONDS: libc::c_int = 50;
        let fd = std::os::fd::AsRawFd::as_raw_fd(&self.file);
        let mut wish = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
        // SAFETY: the call writes only to `wish`.
        unsafe { libc::poll(&raw mut wish, 1, MILLISECONDS) > 0 }
    }

    /// Where the system cannot tell, every read is followed by a pause.
    #[cfg(not(unix))]
    fn is_ready(&self) -> bool {
        self.has_paused
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.is_file {
            if self.control.is_cancelled() {
                return Err(output::interrupted(say!("cli-input-interrupted")));
            }
            self.has_paused = !self.is_ready();
            if self.has_paused {
                return Err(io::ErrorKind::Interrupted.into());
            }
        }
        self.file.read(buffer)
    }
}
