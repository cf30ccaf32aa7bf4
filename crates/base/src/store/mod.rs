//! Tables on disk and in memory.
//!
//! A table is a cache. It is built once on a machine and loaded once in a process; a file that is
//! damaged or of another version is rebuilt, and without a folder to write to the work goes on
//! from memory.

mod file;
mod folder;
mod header;
mod hosted;
mod prefetch;
mod resident;
mod storage;
mod table;
#[cfg(test)]
mod tests;

pub use folder::{Folder, Stored};
pub use prefetch::{fetch_together, prefetch, prefetch_far};
pub use storage::{Storage, Unusable};
pub use table::{Spec, Table, roomy};

use crate::{Control, host};

/// Where this work keeps its tables.
pub fn of(control: &Control) -> Box<dyn Storage> {
    if let Some(host) = host::get() {
        Box::new(hosted::Hosted(host))
    } else if cfg!(target_family = "wasm") {
        Box::new(storage::Nowhere)
    } else {
        Box::new(Folder::of(control))
    }
}
