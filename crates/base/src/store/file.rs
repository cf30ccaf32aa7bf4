//! A table on disk: a header of one page, then the bytes.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use rayon::prelude::*;

use super::header::{self, CHUNK, HEADER, Header, MAGIC};
use super::storage::Unusable;
use super::table::{Spec, Table};
use crate::{Control, say, text};

/// The ending of a file that is still being written.
pub(super) const PARTIAL: &str = "table-partial";

impl From<io::Error> for Unusable {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            io::ErrorKind::UnexpectedEof => Self::Damaged(say!("store-cut-short").into()),
            _ => Self::Damaged(say!("store-unreadable", error = text::cause(&error)).into()),
        }
    }
}

/// Whether a file begins as a table does, whatever its version and state.
pub(super) fn is_ours(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == MAGIC.as_bytes()
}

/// A file whose header has been read, and whose length agrees with it.
pub(super) struct Opened<'a> {
    path: &'a Path,
    header: Header,
}

impl<'a> Opened<'a> {
    pub(super) fn new(path: &'a Path) -> Result<Self, Unusable> {
        let mut file = File::open(path)?;
        let mut page = [0; HEADER];
        file.read_exact(&mut page)?;
        Ok(Self { path, header: Header::read(&page, file.metadata()?.len())? })
    }

    /// Fails unless this is the table that `spec` describes.
    pub(super) fn of(self, spec: &Spec) -> Result<Self, Unusable> {
        self.header.expect(spec).map(|()| self)
    }

    /// Reads the bytes into `table` and checks them there, so that what is checked is what is used.
    pub(super) fn load(&self, table: &mut Table, control: &Control) -> Result<(), Unusable> {
        let chunks = table.bytes_mut().par_chunks_mut(CHUNK).enumerate();
        let hashes = control.parallel(|| {
            chunks.map(|(at, chunk)| self.read(at, chunk, control)).collect::<Result<Vec<_>, _>>()
        });
        self.header.compare(&hashes?)
    }

    /// Checks the bytes without keeping them.
    pub(super) fn verify(&self, control: &Control) -> Result<(), Unusable> {
        let bytes = self.header.bytes;
        let chunks = (0..bytes.div_ceil(CHUNK)).into_par_iter().map_init(
            || vec![0; CHUNK],
            |buffer, at| self.read(at, &mut buffer[..CHUNK.min(bytes - at * CHUNK)], control),
        );
        self.header.compare(&control.parallel(|| chunks.collect::<Result<Vec<_>, _>>())?)
    }

    fn read(&self, at: usize, chunk: &mut [u8], control: &Control) -> Result<u64, Unusable> {
        control.check().map_err(|_| Unusable::Stopped)?;
        // Each chunk has a handle of its own, since handles that share a file share its position.
        let mut file = File::open(self.path)?;
        file.seek(SeekFrom::Start((HEADER + at * CHUNK) as u64))?;
        file.read_exact(chunk)?;
        Ok(header::hash(chunk))
    }
}

/// Writes a table whole or not at all. The caller holds the table's lock, so the one name for a
/// partial file is enough, and what a killed process leaves there is overwritten.
pub(super) fn save(path: &Path, spec: &Spec, table: &Table, control: &Control) -> io::Result<()> {
    let partial = path.with_extension(PARTIAL);
    let write = || {
        let mut file = File::create(&partial)?;
        file.write_all(&header::of(spec, table))?;
        for chunk in table.bytes().chunks(CHUNK) {
            if control.is_cancelled() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            file.write_all(chunk)?;
        }
        file.sync_all()?;
        fs::rename(&partial, path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&partial)))
}
