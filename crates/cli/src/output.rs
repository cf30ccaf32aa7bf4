//! Files that are replaced whole or not at all, and pictures.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use gambol::{Control, Error};
use resvg::{tiny_skia, usvg};

pub const BUFFER: usize = 1 << 16;
/// The code of the error by which Ctrl-C ends reading or writing.
pub const INTERRUPTED: &str = "interrupted";
/// The longest side of a PNG, in pixels.
const MAX_PIXELS: f32 = 8192.0;

pub fn interrupted(reason: &str) -> io::Error {
    io::Error::other(Error::system(INTERRUPTED, reason))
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
            return Err(interrupted(
                "The work was interrupted before all of the output was written.",
            ));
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
    let attempt = || {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            // A device or a pipe has nothing to lose, and must not be renamed over.
            return fill(&File::options().write(true).open(path)?);
        }
        // Through a link, it is the file that is replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let temporary = tempfile::Builder::new()
            .prefix(".gambol-")
            .make_in(folder, |at| File::create_new(at))?;
        if let Some(existing) = existing {
            temporary.as_file().set_permissions(existing.permissions())?;
        }
        fill(temporary.as_file())?;
        temporary.as_file().sync_all()?;
        temporary.persist(target).map(drop).map_err(|refusal| refusal.error)
    };
    attempt().map_err(|error| {
        error.downcast().unwrap_or_else(|error| {
            Error::system("cannot_write", format!("Cannot write {}: {error}.", path.display()))
                .field("output")
        })
    })
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(extension))
}

/// Whether `--output` asks for a picture.
pub fn is_picture(path: &Path) -> bool {
    has_extension(path, "svg") || has_extension(path, "png")
}

/// Writes a picture as SVG or PNG, by the ending of `path`.
pub fn picture(path: &Path, control: &Control, svg: &str) -> Result<(), Error> {
    if has_extension(path, "svg") {
        replace(path, control, |out| out.write_all(svg.as_bytes()))
    } else if has_extension(path, "png") {
        replace(path, control, |out| out.write_all(&png(svg)?))
    } else {
        let reason = format!("{} is not the name of a picture.", path.display());
        Err(Error::invalid("bad_output", reason).help("End it in .svg or .png.").field("output"))
    }
}

fn png(svg: &str) -> io::Result<Vec<u8>> {
    // The font is built in, so that a picture is the same on a machine with no fonts.
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    fonts.load_font_data(dejavu::sans::bold().to_vec());
    fonts.set_sans_serif_family("DejaVu Sans");
    fonts.set_serif_family("DejaVu Sans");
    let font = usvg::FontdbResolver::new(|| fonts);
    let resolvers = usvg::Resolvers { font: &font, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(io::Error::other)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    // Twice the nominal size is sharp on dense screens and on paper.
    let scale = (MAX_PIXELS / width.max(height)).min(2.0);
    let mut pixels =
        tiny_skia::Pixmap::new((width * scale).ceil() as u32, (height * scale).ceil() as u32)
            .ok_or_else(|| io::Error::other("the picture is empty"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(io::Error::other)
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

    #[test]
    fn a_png_shows_its_text_without_the_systems_fonts() {
        let draw = |text: &str| {
            let head = r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">"#;
            png(&format!(r#"{head}<text y="15" font-family="sans-serif">{text}</text></svg>"#))
                .unwrap()
        };
        assert_ne!(draw("П1"), draw(" "));
    }
}
