//! What stands in for the operating system in a browser.

use std::sync::OnceLock;

use crate::memory::Machine;

/// The program that runs the library where there are no files, and no figures for memory.
pub trait Host: Sync {
    /// The memory that work may take.
    fn memory(&self) -> Machine;

    /// The length of the file with this name, if one is kept.
    fn size(&self, name: &str) -> Option<u64>;

    /// Fills `bytes` from a file, and tells whether it could.
    fn read(&self, name: &str, from: usize, bytes: &mut [u8]) -> bool;

    /// Keeps a file of these two parts, whole or not at all.
    fn write(&self, name: &str, header: &[u8], bytes: &[u8]);

    /// Hears when the build of a table begins, and when it has ended.
    fn building(&self, is_building: bool);
}

static HOST: OnceLock<&'static dyn Host> = OnceLock::new();

/// Names the host. Only the first call counts.
pub fn set(host: &'static dyn Host) {
    HOST.get_or_init(|| host);
}

/// The host, if there is one.
pub fn get() -> Option<&'static dyn Host> {
    HOST.get().copied()
}
