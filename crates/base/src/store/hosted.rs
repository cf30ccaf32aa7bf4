//! Tables that a browser keeps, as the files that they would be on disk.

use std::any::Any;
use std::io;
use std::path::PathBuf;

use super::header::{self, CHUNK, HEADER, Header};
use super::resident::drop_unused;
use super::storage::{Storage, Unusable};
use super::table::{Spec, Table};
use crate::host::Host;
use crate::{Control, Error, Stopped, say};

pub(super) struct Hosted(pub &'static dyn Host);

impl Hosted {
    fn read(&self, spec: &Spec, from: usize, bytes: &mut [u8]) -> Result<(), Unusable> {
        let is_read = self.0.read(&spec.name, from, bytes);
        is_read.then_some(()).ok_or_else(|| Unusable::Damaged(say!("store-cut-short").into()))
    }

    fn header(&self, spec: &Spec) -> Result<Header, Unusable> {
        let (length, mut page) = (self.0.size(&spec.name).ok_or(Unusable::Missing)?, [0; HEADER]);
        self.read(spec, 0, &mut page)?;
        let header = Header::read(&page, length)?;
        header.expect(spec).map(|()| header)
    }
}

/// A build that the host has been told of.
struct Building(&'static dyn Host);

impl Drop for Building {
    fn drop(&mut self) {
        self.0.building(false);
    }
}

impl Storage for Hosted {
    fn path(&self, spec: &Spec) -> PathBuf {
        PathBuf::from(&spec.name)
    }

    fn has_name(&self, spec: &Spec) -> bool {
        self.0.size(&spec.name).is_some()
    }

    fn has(&self, spec: &Spec) -> bool {
        self.header(spec).is_ok()
    }

    fn load(&self, spec: &Spec, table: &mut Table, control: &Control) -> Result<(), Unusable> {
        let header = self.header(spec)?;
        control.progress(say!("store-loading", name = &spec.name), None);
        let read = |(at, chunk): (usize, &mut [u8])| {
            control.check().map_err(|_| Unusable::Stopped)?;
            self.read(spec, HEADER + at * CHUNK, chunk).map(|()| header::hash(chunk))
        };
        let hashes = table.bytes_mut().chunks_mut(CHUNK).enumerate().map(read);
        header.compare(&hashes.collect::<Result<Vec<_>, _>>()?)
    }

    /// Two tabs may both build a table, since neither can wait for the other.
    fn lock(&self, _: &Spec, _: &Control) -> Result<io::Result<Box<dyn Any>>, Stopped> {
        self.0.building(true);
        Ok(Ok(Box::new(Building(self.0))))
    }

    fn save(&self, spec: &Spec, table: &Table, _: &Control) -> io::Result<()> {
        self.0.write(&spec.name, &header::of(spec, table), table.bytes());
        Ok(())
    }

    /// The host has a cap of its own.
    fn trim(&self, chosen: fn(&str) -> bool, _: u64) -> Result<(), Error> {
        drop_unused(chosen);
        Ok(())
    }
}
