//! A folder that gets all of its files or none.
//!
//! They are written into a hidden folder on the same disk, and then moved. A new folder appears by
//! one rename. An empty one is filled and not replaced, since it may be a shell's working folder, a
//! link or a mount, and has its own permissions.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use gambol_base::{Control, Error, random, say, text};
use rand::RngExt;

use super::case::go_on;
use super::files::PackageFile;

pub(super) struct Folder<'a> {
    /// As the user wrote it.
    path: &'a Path,
    /// The part of the path that exists, and the rest.
    base: PathBuf,
    missing: PathBuf,
}

impl<'a> Folder<'a> {
    /// Refuses a path where there is something other than an empty folder.
    pub(super) fn new(path: &'a Path) -> Result<Self, Error> {
        if path.as_os_str().is_empty() {
            return Err(Error::invalid("no_folder", say!("roll-package-no-folder")).field("dir"));
        }
        let split = || {
            let whole = std::path::absolute(path)?;
            let base = whole.ancestors().find(|base| base.symlink_metadata().is_ok());
            let base = base.ok_or(io::ErrorKind::NotFound)?;
            let missing = whole.strip_prefix(base).map_err(io::Error::other)?;
            // There is no way up from a folder that does not exist.
            if missing.components().any(|part| part == Component::ParentDir) {
                return Err(io::ErrorKind::NotFound.into());
            }
            let folder = Self { path, base: fs::canonicalize(base)?, missing: missing.into() };
            folder.check_vacant(0).map(|()| folder)
        };
        split().map_err(|error| cannot_write(path, error))
    }

    pub(super) fn name(&self) -> String {
        let name = self.missing.file_name().or(self.base.file_name());
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    /// An existing folder may hold this many entries, which are gambol's `own`.
    fn check_vacant(&self, own: usize) -> io::Result<()> {
        let path = self.path.display().to_string();
        let (code, reason) = if !self.missing.as_os_str().is_empty() {
            return Ok(());
        } else if !self.base.is_dir() {
            ("not_a_folder", say!("roll-package-not-a-folder", path))
        } else if fs::read_dir(&self.base)?.nth(own).is_some() {
            ("folder_not_empty", say!("roll-package-not-empty", path))
        } else {
            return Ok(());
        };
        let error = Error::invalid(code, reason).help(say!("roll-package-folder-help"));
        Err(io::Error::other(error.field("dir")))
    }

    pub(super) fn fill(&self, files: &[PackageFile], control: &Control) -> Result<(), Error> {
        let stage = self.base.join(format!(".gambol-{:x}", random::seeded(None).random::<u64>()));
        fs::create_dir(&stage).map_err(|error| cannot_write(self.path, error))?;
        let filled = write_all(&stage.join(&self.missing), files, control)
            .and_then(|()| self.check_vacant(1))
            .and_then(|()| move_entries(&stage, &self.base));
        let cleared = fs::remove_dir_all(&stage);
        filled.and(cleared).map_err(|error| cannot_write(self.path, error))
    }
}

fn write_all(root: &Path, files: &[PackageFile], control: &Control) -> io::Result<()> {
    files.iter().try_for_each(|PackageFile { path, text }| {
        let path = root.join(path);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        let mut file = File::create_new(path)?;
        file.write_all(text.as_bytes())?;
        // Some disks tell only now that they are full.
        file.sync_all()?;
        go_on(control).map_err(io::Error::other)
    })
}

/// If one entry cannot be moved, those before it are moved back.
fn move_entries(from: &Path, to: &Path) -> io::Result<()> {
    let names = fs::read_dir(from)?.map(|entry| Ok(entry?.file_name()));
    let names = names.collect::<io::Result<Vec<_>>>()?;
    for (moved, name) in names.iter().enumerate() {
        if let Err(error) = fs::rename(from.join(name), to.join(name)) {
            names[..moved]
                .iter()
                .try_for_each(|name| fs::rename(to.join(name), from.join(name)))?;
            return Err(error);
        }
    }
    Ok(())
}

fn cannot_write(path: &Path, error: io::Error) -> Error {
    error.downcast().unwrap_or_else(|error| {
        let path = path.display().to_string();
        let reason = say!("roll-package-cannot-write", path, error = text::cause(&error));
        Error::system("cannot_write", reason).field("dir")
    })
}
