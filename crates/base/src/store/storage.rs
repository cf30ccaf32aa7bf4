//! Getting a table: from memory, from where it is kept between runs, or by building it.

use std::any::Any;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::resident::{Claim, drop_unused, loaded};
use super::table::{Spec, Table};
use crate::{Control, Error, Reservation, Stopped, say, text};

/// How often a wait for another builder looks for a stop.
pub(super) const POLL: Duration = Duration::from_millis(2);

/// Why a kept table cannot be used.
#[derive(Debug)]
pub enum Unusable {
    /// There is none.
    Missing,
    /// It is of another format, version or parameters.
    Foreign,
    /// What is wrong with it, to follow "because".
    Damaged(String),
    /// The work was stopped before it was read.
    Stopped,
}

/// A place that keeps tables between runs.
pub trait Storage {
    /// The table's address, which also tells it from those of other places.
    fn path(&self, spec: &Spec) -> PathBuf;

    /// Whether any table of this name is there.
    fn has_name(&self, spec: &Spec) -> bool;

    /// Whether the table is there, as far as can be told without reading it.
    fn has(&self, spec: &Spec) -> bool;

    /// Reads the table, and checks it.
    fn load(&self, spec: &Spec, table: &mut Table, control: &Control) -> Result<(), Unusable>;

    /// Waits for the right to build the table, which lasts until the value is dropped.
    fn lock(&self, spec: &Spec, control: &Control) -> Result<io::Result<Box<dyn Any>>, Stopped>;

    /// Keeps the table, whole or not at all. The caller holds its lock.
    fn save(&self, spec: &Spec, table: &Table, control: &Control) -> io::Result<()>;

    /// Keeps the `chosen` tables within `cap` bytes, and out of memory once nothing uses them.
    /// Those that this process is using stay, and then the latest used.
    fn trim(&self, chosen: fn(&str) -> bool, cap: u64) -> Result<(), Error>;
}

/// Keeps nothing, where there are no files and no host.
pub(super) struct Nowhere;

impl Storage for Nowhere {
    fn path(&self, spec: &Spec) -> PathBuf {
        PathBuf::from(&spec.name)
    }

    fn has_name(&self, _: &Spec) -> bool {
        false
    }

    fn has(&self, _: &Spec) -> bool {
        false
    }

    fn load(&self, _: &Spec, _: &mut Table, _: &Control) -> Result<(), Unusable> {
        Err(Unusable::Missing)
    }

    fn lock(&self, _: &Spec, _: &Control) -> Result<io::Result<Box<dyn Any>>, Stopped> {
        Ok(Ok(Box::new(())))
    }

    fn save(&self, _: &Spec, _: &Table, _: &Control) -> io::Result<()> {
        Ok(())
    }

    fn trim(&self, chosen: fn(&str) -> bool, _: u64) -> Result<(), Error> {
        drop_unused(chosen);
        Ok(())
    }
}

impl dyn Storage {
    /// The table, if this process has it already.
    pub fn in_memory(&self, spec: &Spec) -> Option<Arc<Table>> {
        loaded().get(&self.path(spec))?.clone()
    }

    /// The table: from memory, from here, or made by `build`, which gets zeroed bytes and a
    /// control with all of a batch's threads, and may take `scratch` bytes more. It is `None` if
    /// `control` stops first.
    pub fn table(
        &self,
        spec: &Spec,
        scratch: usize,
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
        let _room = make_room(spec, if self.has(spec) { 0 } else { scratch })?;
        claim.1 = self.load_or_build(spec, &control.unshared(), build)?.map(Arc::new);
        Ok(claim.1.clone())
    }

    pub(super) fn load_or_build(
        &self,
        spec: &Spec,
        control: &Control,
        build: impl FnOnce(&mut [u8], &Control) -> Result<(), Stopped>,
    ) -> Result<Option<Table>, Error> {
        let path = &self.path(spec).display().to_string();
        let load = || {
            let mut table = Table::zeroed(spec.bytes)?;
            Ok(self.load(spec, &mut table, control).map(|()| table))
        };
        if let Ok(table) = load()? {
            return Ok(Some(table));
        }
        let Ok(lock) = self.lock(spec, control) else { return Ok(None) };
        // Another process may have written the table while this one waited for the lock.
        match load()? {
            Ok(table) => return Ok(Some(table)),
            Err(Unusable::Stopped) => return Ok(None),
            Err(Unusable::Damaged(why)) => control.notice(say!("store-damaged", path, why)),
            Err(Unusable::Foreign) => control.notice(say!("store-foreign", path)),
            Err(Unusable::Missing) => {}
        }
        let mut table = Table::zeroed(spec.bytes)?;
        if build(table.bytes_mut(), control).is_err() {
            return Ok(None);
        }
        if let Err(error) = lock.and_then(|_held| self.save(spec, &table, control)) {
            control.notice(say!("store-unwritten", path, error = text::cause(&error)));
        }
        Ok(Some(table))
    }
}

/// Reserves the memory of a table and of `scratch` bytes beside it, if need be by dropping the
/// tables that nothing is using.
fn make_room(spec: &Spec, scratch: usize) -> Result<Reservation, Error> {
    let bytes = spec.bytes as u64 + scratch as u64;
    let reserve = || Reservation::new(bytes, say!("store-table", name = &spec.name));
    reserve().or_else(|_| {
        drop_unused(|_| true);
        reserve().map_err(|error| error.help(say!("memory-less-help")).field("memory"))
    })
}
