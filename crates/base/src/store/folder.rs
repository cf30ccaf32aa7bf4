//! A folder of tables: which there are, who may build one, and which go.

use std::any::Any;
use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::file::{self, Opened, PARTIAL};
use super::header::HEADER;
use super::resident::{drop_unused, forget, loaded, name_of};
use super::storage::{POLL, Storage, Unusable};
use super::table::{Spec, Table};
use crate::{Control, Error, Stopped, say, text};

const TABLE: &str = "table";
const LOCK: &str = "table-lock";

static DEFAULT_FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    if let Some(folder) = std::env::var_os("GAMBOL_CACHE").filter(|folder| !folder.is_empty()) {
        return folder.into();
    }
    let native = etcetera::base_strategy::choose_native_strategy();
    native.map_or_else(|_| ".cache".into(), |folders| folders.cache_dir()).join("gambol")
});

/// A table's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    /// The table's name.
    pub name: String,
    /// The table's size, without the header.
    pub bytes: u64,
    /// Where it is.
    pub path: PathBuf,
}

impl Stored {
    /// Reads the whole file and checks it against its header.
    pub fn verify(&self, control: &Control) -> Result<(), Unusable> {
        Opened::new(&self.path)?.verify(control)
    }
}

/// Tables as files.
#[derive(Clone, Debug)]
pub struct Folder {
    folder: PathBuf,
}

impl Storage for Folder {
    fn path(&self, spec: &Spec) -> PathBuf {
        self.folder.join(format!("{}.{TABLE}", spec.name))
    }

    fn has_name(&self, spec: &Spec) -> bool {
        self.path(spec).exists()
    }

    fn has(&self, spec: &Spec) -> bool {
        Opened::new(&self.path(spec)).and_then(|file| file.of(spec)).is_ok()
    }

    fn load(&self, spec: &Spec, table: &mut Table, control: &Control) -> Result<(), Unusable> {
        let path = self.path(spec);
        let file = Opened::new(&path)?;
        control.progress(say!("store-loading", name = &spec.name), None);
        file.of(spec)?.load(table, control)?;
        // The time of its last use decides which table goes first. It may be read-only.
        let file = File::options().append(true).open(&path);
        let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        Ok(())
    }

    /// The system takes the right back from a process that dies.
    fn lock(&self, spec: &Spec, control: &Control) -> Result<io::Result<Box<dyn Any>>, Stopped> {
        let file = match self.lock_file(spec) {
            Ok(file) => file,
            Err(error) => return Ok(Err(error)),
        };
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Ok(Box::new(file))),
                Err(TryLockError::Error(error)) => return Ok(Err(error)),
                Err(TryLockError::WouldBlock) => control.check()?,
            }
            control.progress(say!("store-waiting", name = &spec.name), None);
            std::thread::sleep(10 * POLL);
        }
    }

    fn save(&self, spec: &Spec, table: &Table, control: &Control) -> io::Result<()> {
        file::save(&self.path(spec), spec, table, control)
    }

    fn trim(&self, chosen: fn(&str) -> bool, cap: u64) -> Result<(), Error> {
        drop_unused(chosen);
        let is_used = |table: &Stored| loaded().contains_key(&table.path);
        let last_use = |table: &Stored| fs::metadata(&table.path).and_then(|it| it.modified()).ok();
        let mut tables = self.list()?;
        tables.retain(|table| chosen(&table.name));
        tables.sort_by_cached_key(|table| Reverse((is_used(table), last_use(table))));
        let mut total = 0;
        tables.retain(|table| {
            total += table.bytes;
            total > cap && !is_used(table)
        });
        self.clean(|name| tables.iter().any(|table| table.name == name)).map(drop)
    }
}

impl Folder {
    /// The folder that `control` names, or else `GAMBOL_CACHE`, or else the platform's.
    pub fn of(control: &Control) -> Self {
        Self { folder: control.cache().unwrap_or_else(|| &DEFAULT_FOLDER).to_owned() }
    }

    /// Where it is.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Makes sure that the table's file will be written when it is next asked for, if it is not
    /// sound, and fails at once where it could not be.
    pub fn renew(&self, spec: &Spec) -> Result<(), Error> {
        self.lock_file(spec).map_err(|error| {
            fault("write", &self.folder, &error).help(say!("store-folder-help"))
        })?;
        forget(&self.path(spec));
        Ok(())
    }

    fn lock_file(&self, spec: &Spec) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        File::create(self.path(spec).with_extension(LOCK))
    }

    /// The files that begin as gambol's tables do, by name. Any other is the user's.
    pub fn list(&self) -> Result<Vec<Stored>, Error> {
        let describe = |path: PathBuf| {
            let bytes = fs::metadata(&path).ok()?.len().saturating_sub(HEADER as u64);
            file::is_ours(&path).then(|| Stored { name: name_of(&path), bytes, path })
        };
        Ok(self.files(TABLE)?.into_iter().filter_map(describe).collect())
    }

    /// Removes the tables with a name that is `chosen`, and what killed builds of them left. Other
    /// files in the folder, and builds that are running, are left alone.
    pub fn clean(&self, chosen: impl Fn(&str) -> bool) -> Result<Vec<Stored>, Error> {
        let is_empty = |path: &Path| fs::metadata(path).is_ok_and(|file| file.len() == 0);
        for lock in self.files(LOCK)? {
            if chosen(&name_of(&lock))
                && is_empty(&lock)
                && let Some(_held) = File::open(&lock).ok().filter(|file| file.try_lock().is_ok())
            {
                let partial = lock.with_extension(PARTIAL);
                if is_empty(&partial) || file::is_ours(&partial) {
                    remove(&partial)?;
                }
                remove(&lock)?;
            }
        }
        let mut tables = self.list()?;
        tables.retain(|table| chosen(&table.name));
        for table in &tables {
            remove(&table.path)?;
            forget(&table.path);
        }
        Ok(tables)
    }

    fn files(&self, extension: &str) -> Result<Vec<PathBuf>, Error> {
        let entries = fs::read_dir(&self.folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut paths: Vec<PathBuf> = match entries {
            Ok(entries) => entries.iter().map(fs::DirEntry::path).collect(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(error) => return Err(fault("read", &self.folder, &error)),
        };
        paths.retain(|path| path.extension().is_some_and(|ending| ending == extension));
        paths.sort();
        Ok(paths)
    }
}

fn fault(action: &str, path: &Path, error: &io::Error) -> Error {
    let (path, error) = (path.display().to_string(), text::cause(error));
    Error::system("table_store", say!("store-cannot", action, path, error))
}

fn remove(path: &Path) -> Result<(), Error> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(fault("remove", path, &error)),
        _ => Ok(()),
    }
}
