//! `--output`: what its name promises, and files that are replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use gambol::{Control, Error, Sentence, say};
use same_file::Handle;

use crate::signals::Unfinished;

pub const BUFFER: usize = 1 << 16;
/// The code of the error by which Ctrl-C ends reading or writing.
pub const INTERRUPTED: &str = "interrupted";
/// Endings that promise a format which gambol never writes.
const FOREIGN: &str = "jpg jpeg jxl bmp webp avif heic tif tiff ico apng svgz ppm pdf eps ps xml \
    xlsx xls ods doc docx odt rtf tex yaml yml toml pgn npy parquet zip gz bz2 xz zst tar mp4 webm";

/// What a file's name says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Json,
    JsonLines,
    Csv,
    Tsv,
    Html,
    Svg,
    Png,
    Gif,
}

const ENDINGS: [(&str, Kind); 11] = [
    ("txt", Kind::Text),
    ("json", Kind::Json),
    ("jsonl", Kind::JsonLines),
    ("ndjson", Kind::JsonLines),
    ("csv", Kind::Csv),
    ("tsv", Kind::Tsv),
    ("html", Kind::Html),
    ("htm", Kind::Html),
    ("svg", Kind::Svg),
    ("png", Kind::Png),
    ("gif", Kind::Gif),
];

impl Kind {
    /// Refuses a name that promises another kind than those `offered`. Any ending that promises
    /// nothing, such as `.out`, is text.
    pub fn of(path: &Path, offered: &[Self]) -> Result<Self, Error> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let kind =
            ENDINGS.iter().find(|(own, _)| *own == ending).map_or(Self::Text, |&(_, kind)| kind);
        if offered.contains(&kind) && !FOREIGN.split(' ').any(|foreign| foreign == ending) {
            return Ok(kind);
        }
        let first_ending = |kind: &Self| {
            ENDINGS.iter().find(|(_, own)| own == kind).map(|(ending, _)| format!(".{ending}"))
        };
        let endings: Vec<String> = offered.iter().filter_map(first_ending).collect();
        let reason = say!("cli-bad-ending", path = path.display().to_string());
        Err(Error::invalid("bad_output", reason)
            .help(say!("cli-bad-ending-help", endings = endings.join(" ")))
            .field("output"))
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    pub fn is_json(self) -> bool {
        matches!(self, Self::Json | Self::JsonLines)
    }
}

/// A file that `--output` names.
pub struct Output {
    pub path: PathBuf,
    pub kind: Kind,
}

/// `path`, and each link that it leads through.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(std::path::absolute(path).ok(), next).take(40)
}

/// The number of the open stream that a name such as `/dev/stdout` or `/dev/fd/3` stands for.
fn descriptor(path: &Path) -> Option<u32> {
    links(path).find_map(|link| {
        let folder = fs::canonicalize(link.parent()?).ok()?;
        let lists_them = folder == Path::new("/dev/fd")
            || (folder.starts_with("/proc") && folder.ends_with("fd"));
        link.file_name()?.to_str()?.parse().ok().filter(|_| lists_them)
    })
}

/// What tells a plain file from all others, by whichever name.
pub fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

pub fn is_standard_output(path: &Path) -> bool {
    path == "-"
        || descriptor(path) == Some(1)
        || identity(path).is_some_and(|file| Handle::stdout().is_ok_and(|own| own == file))
}

/// Refuses a file that is marked read-only, though its folder would let it be replaced.
pub fn check_writable(path: &Path) -> Result<(), Error> {
    let Some(file) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else { return Ok(()) };
    if file.permissions().readonly() {
        return Err(cannot_write(path, io::Error::other(say!("cli-read-only").to_string())));
    }
    File::options().append(true).open(path).map(drop).map_err(|error| cannot_write(path, error))
}

/// Refuses a path that [`replace`] could not write, for work that is too long to do in vain.
pub fn probe(path: &Path) -> Result<(), Error> {
    check_writable(path)?;
    let attempt = || match fs::metadata(path) {
        Ok(file) if file.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(file) if !file.is_file() || descriptor(path).is_some() => Ok(()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        Err(error) if path.to_string_lossy().ends_with(std::path::is_separator) => Err(error),
        _ => {
            let target = links(path).last().ok_or(io::ErrorKind::InvalidFilename)?;
            tempfile::tempfile_in(target.parent().unwrap_or(&target)).map(drop)
        }
    };
    attempt().map_err(|error| cannot_write(path, error))
}

pub fn cannot_write(path: &Path, error: io::Error) -> Error {
    error.downcast().unwrap_or_else(|error| {
        Error::system(
            "cannot_write",
            say!(
                "cli-cannot-write",
                error = gambol::cause(&error),
                path = path.display().to_string()
            ),
        )
        .field("output")
    })
}

pub fn interrupted(reason: impl Into<Sentence>) -> io::Error {
    io::Error::other(Error::stopped(INTERRUPTED, reason))
}

/// Where standard output is a pipe, lets a long stream run further ahead of its reader, so that
/// the two seldom wait for each other. If the system refuses, the stream is only slower.
pub fn widen_pipe() {
    #[cfg(target_os = "linux")]
    // SAFETY: this request takes a number, and touches no memory.
    unsafe {
        libc::fcntl(libc::STDOUT_FILENO, libc::F_SETPIPE_SZ, 1 << 20);
    }
}

/// A writer that Ctrl-C stops. One made after Ctrl-C goes on, to write the best answer so far.
pub struct Interruptible<'a, W> {
    inner: W,
    control: Option<&'a Control>,
}

impl<'a, W> Interruptible<'a, W> {
    pub fn new(inner: W, control: &'a Control) -> Self {
        Self { inner, control: Some(control).filter(|control| !control.is_cancelled()) }
    }

    fn check(&self) -> io::Result<()> {
        if self.control.is_some_and(Control::is_cancelled) {
            return Err(interrupted(say!("cli-output-interrupted")));
        }
        Ok(())
    }
}

impl<W: Write> Write for Interruptible<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.check()?;
        self.inner.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.check()?;
        self.inner.flush()
    }
}

/// Gives `path` what `write` writes. If that fails or is interrupted, the file stays as it was.
pub fn replace(
    path: &Path,
    control: &Control,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(BUFFER, Interruptible::new(file, control));
        write(&mut out).and_then(|()| out.flush())
    };
    check_writable(path)?;
    let attempt = || {
        let existing = fs::metadata(path).ok();
        if descriptor(path).is_some() || existing.as_ref().is_some_and(|file| !file.is_file()) {
            // A device, a pipe or a stream that the shell has opened is only added to.
            return fill(&File::options().append(true).open(path)?);
        }
        // Through a link, it is the file that is replaced.
        let target = links(path).last().ok_or(io::ErrorKind::InvalidFilename)?;
        let mut unfinished = None;
        let temporary = tempfile::Builder::new().prefix(".gambol-").make_in(
            target.parent().unwrap_or(&target),
            |at| {
                drop(unfinished.take());
                unfinished = Some(Unfinished::new(at));
                File::create_new(at)
            },
        )?;
        if let Some(existing) = &existing {
            temporary.as_file().set_permissions(existing.permissions())?;
        }
        fill(temporary.as_file())?;
        if temporary.as_file().metadata()?.len() == 0 && existing.is_some_and(|file| file.len() > 0)
        {
            let reason = say!("cli-nothing-to-write", path = path.display().to_string());
            return Err(io::Error::other(Error::invalid("empty_input", reason).field("output")));
        }
        temporary.as_file().sync_all()?;
        temporary.persist(target).map(drop).map_err(|refusal| refusal.error)
    };
    attempt().map_err(|error| cannot_write(path, error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_whole_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("answer.txt");
        let control = Control::new();
        replace(&path, &control, |out| out.write_all(b"old")).unwrap();
        let full = replace(&path, &control, |out| {
            out.write_all(&vec![b'x'; 3 * BUFFER])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(full.unwrap_err().code(), "cannot_write");
        let stopped = replace(&path, &control, |out| {
            control.cancel();
            out.write_all(b"half")
        });
        assert_eq!(stopped.unwrap_err().code(), INTERRUPTED);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
