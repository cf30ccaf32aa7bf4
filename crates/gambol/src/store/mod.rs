//! Tables on disk and in memory.
//!
//! A table is a cache. It is built once on a machine and loaded once in a process; a file that is
//! damaged or of another version is rebuilt, and without a folder to write to the work goes on
//! from memory.

mod file;
pub(crate) mod memory;
mod prefetch;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use etcetera::BaseStrategy;

use crate::control::Stopped;
use crate::{Control, Error};
use file::Opened;
pub(crate) use file::Unusable;
pub(crate) use prefetch::{prefetch, prefetch_far};
pub(crate) use table::{Spec, Table, roomy};

const TABLE: &str = "table";
const PARTIAL: &str = "table-partial";
const LOCK: &str = "table-lock";
/// How often a wait for another builder looks for a stop.
const POLL: Duration = Duration::from_millis(2);
/// Asking the system how much memory is free is not worth its time for less than this.
const LARGE: usize = 128 << 20;

static DEFAULT_FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    if let Some(folder) = std::env::var_os("GAMBOL_CACHE").filter(|folder| !folder.is_empty()) {
        return folder.into();
    }
    let native = etcetera::base_strategy::choose_native_strategy();
    native.map_or_else(|_| ".cache".into(), |folders| folders.cache_dir()).join("gambol")
});

/// The tables of this process by their paths. `None` is one that a thread is loading or building.
type Loaded = BTreeMap<PathBuf, Option<Arc<Table>>>;

fn loaded() -> MutexGuard<'static, Loaded> {
    static LOADED: Mutex<Loaded> = Mutex::new(BTreeMap::new());
    LOADED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Lets a table's memory go, once the searches that use it have ended.
fn forget(path: &Path) {
    loaded().retain(|other, held| other != path || held.is_none());
}

/// A thread's claim to make a table. However that ends, the claim is given up.
struct Claim(PathBuf, Option<Arc<Table>>);

impl Drop for Claim {
    fn drop(&mut self) {
        match self.1.take() {
            Some(table) => loaded().insert(self.0.clone(), Some(table)),
            None => loaded().remove(&self.0),
        };
    }
}

/// A table's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stored {
    pub name: String,
    /// The table's size, without the header.
    pub bytes: u64,
    pub path: PathBuf,
}

/// A folder of tables.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: PathBuf,
}

impl Store {
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder: folder.unwrap_or_else(|| DEFAULT_FOLDER.clone()) }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn path(&self, spec: &Spec) -> PathBuf {
        self.folder.join(format!("{}.{TABLE}", spec.name))
    }

    /// The table, if this process has it already.
    pub(crate) fn in_memory(&self, spec: &Spec) -> Option<Arc<Table>> {
        loaded().get(&self.path(spec))?.clone()
    }

    /// Whether there is a file with this table's header and length.
    pub(crate) fn on_disk(&self, spec: &Spec) -> bool {
        Opened::new(&self.path(spec)).and_then(|file| file.of(spec)).is_ok()
    }

    /// The table: from memory, from its file, or made by `build`, which gets zeroed bytes and a
    /// control with all of a batch's threads. It is `None` if `control` stops first.
    pub(crate) fn table(
        &self,
        spec: &Spec,
        control: &Control,
        build: impl FnOnce(&mut [u8], &Control) -> Result<(), Stopped>,
    ) -> Result<Option<Arc<Table>>, Error> {
        let path = self.path(spec);
        let mut claim = loop {
            let mut loaded = loaded();
            match loaded.get(&path) {
                Some(Some(table)) => return Ok(Some(table.clone())),
                Some(None) if control.stopped() => return Ok(None),
                Some(None) => drop(loaded),
                None => {
                    loaded.insert(path.clone(), None);
                    break Claim(path, None);
                }
            }
            std::thread::sleep(POLL);
        };
        make_room(spec, 0)?;
        claim.1 = self.load_or_build(spec, &control.unshared(), build)?.map(Arc::new);
        Ok(claim.1.clone())
    }

    fn load_or_build(
        &self,
        spec: &Spec,
        control: &Control,
        build: impl FnOnce(&mut [u8], &Control) -> Result<(), Stopped>,
    ) -> Result<Option<Table>, Error> {
        let path = self.path(spec);
        let load = || {
            let mut table = Table::zeroed(spec.bytes)?;
            let read = Opened::new(&path).and_then(|file| {
                control.progress(&format!("Loading the table {}", spec.name), None);
                file.of(spec)?.load(&mut table, control)
            });
            Ok(read.map(|()| table))
        };
        if let Ok(table) = load()? {
            return Ok(Some(table));
        }
        let Ok(lock) = self.lock(spec, control) else { return Ok(None) };
        // Another process may have written the table while this one waited for the lock.
        match load()? {
            Ok(table) => return Ok(Some(table)),
            Err(Unusable::Stopped) => return Ok(None),
            Err(Unusable::Damaged(why)) => {
                control.notice(&format!("Rebuilding the damaged table {}: {why}.", path.display()));
            }
            Err(Unusable::Foreign) => control.notice(&format!(
                "Rebuilding the table {}: it is not of this version of gambol.",
                path.display()
            )),
            Err(Unusable::Missing) => {}
        }
        let mut table = Table::zeroed(spec.bytes)?;
        if build(table.bytes_mut(), control).is_err() {
            return Ok(None);
        }
        if let Err(error) = lock.and_then(|_held| file::save(&path, spec, &table, control)) {
            control.notice(&format!(
                "Working from memory: the table {} cannot be written ({error}). GAMBOL_CACHE can name another folder.",
                path.display()
            ));
        }
        Ok(Some(table))
    }

    /// Waits for the right to build a table. The system takes it back from a process that dies.
    fn lock(&self, spec: &Spec, control: &Control) -> Result<io::Result<File>, Stopped> {
        let created = fs::create_dir_all(&self.folder)
            .and_then(|()| File::create(self.path(spec).with_extension(LOCK)));
        let Ok(file) = &created else { return Ok(created) };
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(created),
                Err(TryLockError::Error(error)) => return Ok(Err(error)),
                Err(TryLockError::WouldBlock) => control.check()?,
            }
            control.progress(
                &format!("Waiting for another process to build the table {}", spec.name),
                None,
            );
            std::thread::sleep(10 * POLL);
        }
    }

    /// Makes sure that [`table`](Self::table) will write the table's file if that is not sound,
    /// and fails at once where it could not.
    pub(crate) fn renew(&self, spec: &Spec) -> Result<(), Error> {
        let path = self.path(spec);
        fs::create_dir_all(&self.folder)
            .and_then(|()| File::create(path.with_extension(LOCK)))
            .map_err(|error| fault("write to", &self.folder, &error))
            .map_err(|error| error.help("GAMBOL_CACHE can name another folder."))?;
        forget(&path);
        Ok(())
    }

    /// The tables' files, by name.
    pub(crate) fn list(&self) -> Result<Vec<Stored>, Error> {
        let describe = |path: PathBuf| {
            let bytes = fs::metadata(&path).ok()?.len().saturating_sub(file::HEADER as u64);
            Some(Stored { name: path.file_stem()?.to_string_lossy().into_owned(), bytes, path })
        };
        Ok(self.files(TABLE)?.into_iter().filter_map(describe).collect())
    }

    /// Removes the tables with a name that is `chosen`, and what killed builds of them left. Other
    /// files in the folder, and builds that are running, are left alone.
    pub(crate) fn clean(&self, chosen: impl Fn(&str) -> bool) -> Result<Vec<Stored>, Error> {
        let remove = |path: &Path| match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(fault("remove", path, &error))
            }
            _ => Ok(()),
        };
        for lock in self.files(LOCK)? {
            let is_chosen = lock.file_stem().is_some_and(|name| chosen(&name.to_string_lossy()));
            if let Some(_held) =
                File::open(&lock).ok().filter(|file| is_chosen && file.try_lock().is_ok())
            {
                remove(&lock.with_extension(PARTIAL))?;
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

impl Stored {
    /// Reads the whole file and checks it against its header.
    pub(crate) fn verify(&self, control: &Control) -> Result<(), Unusable> {
        Opened::new(&self.path)?.verify(control)
    }
}

fn fault(action: &str, path: &Path, error: &io::Error) -> Error {
    Error::system("table_store", format!("Cannot {action} {}: {error}.", path.display()))
}

/// Refuses a table that the machine cannot hold with `scratch` bytes beside it, after dropping
/// those that nothing is using.
pub(crate) fn make_room(spec: &Spec, scratch: usize) -> Result<(), Error> {
    let needed = (spec.bytes + scratch) as u64;
    if spec.bytes < LARGE || needed <= memory::machine().available {
        return Ok(());
    }
    loaded().retain(|_, table| table.as_ref().is_none_or(|table| Arc::strong_count(table) > 1));
    let available = memory::machine().available;
    if needed <= available {
        return Ok(());
    }
    let (needed, available) = (memory::display(needed), memory::display(available));
    let reason =
        format!("The table {} needs {needed} of memory, and only {available} is free.", spec.name);
    Err(Error::invalid("not_enough_memory", reason)
        .help("Ask for less with --memory.")
        .field("memory"))
}
