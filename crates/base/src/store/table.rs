//! A table in memory.

use crate::{Error, memory, say, text};

const HUGE_PAGE: usize = if cfg!(target_family = "wasm") { 64 } else { 2 << 20 };

#[cfg(not(target_family = "wasm"))]
type Pages = memmap2::MmapMut;
#[cfg(target_family = "wasm")]
type Pages = Vec<u8>;

#[cfg(not(target_family = "wasm"))]
fn pages(len: usize) -> std::io::Result<Pages> {
    Pages::map_anon(len)
}

#[cfg(target_family = "wasm")]
fn pages(len: usize) -> std::io::Result<Pages> {
    bytemuck::allocation::try_zeroed_vec(len).map_err(|()| std::io::ErrorKind::OutOfMemory.into())
}

/// What a table is. A file is used only if it agrees in all of this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spec {
    /// The file's name without its ending: lower-case letters, digits and hyphens.
    pub name: String,
    /// Raised whenever the bytes of the table come to mean something else.
    pub version: u32,
    /// Whatever else decides the bytes, in at most 200 characters.
    pub parameters: String,
    /// Its size.
    pub bytes: usize,
}

/// Bytes that start on a page, in huge pages where the system gives them.
///
/// The memory is anonymous: a mapped file gets no huge pages, and faults if the file is cut.
#[derive(Debug)]
pub struct Table {
    map: Pages,
    start: usize,
    len: usize,
}

impl Table {
    /// Also for the scratch space of a build.
    pub fn zeroed(len: usize) -> Result<Self, Error> {
        // Huge pages cover only aligned ranges. The slack is never touched, so it costs nothing.
        let map = pages(len.next_multiple_of(HUGE_PAGE) + HUGE_PAGE).map_err(|error| {
            let amount = memory::display(len as u64);
            let reason = say!("memory-refused", amount, error = text::cause(&error));
            Error::invalid("not_enough_memory", reason).help(say!("memory-less-help"))
        })?;
        // Without huge pages the table is only slower.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        let start = map.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        Ok(Self { map, start, len })
    }

    /// Its contents.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.map[self.start..][..self.len]
    }

    /// Its contents, to fill in.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.map[self.start..][..self.len]
    }
}

/// An empty vector with room for `len` values. The huge pages that fit in it are asked for, which
/// costs a short one nothing.
pub fn roomy<T>(len: usize) -> Vec<T> {
    let values = Vec::<T>::with_capacity(len);
    #[cfg(target_os = "linux")]
    {
        let skipped = values.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        let bytes = (len * size_of::<T>()).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        if bytes > 0 {
            let start = values.as_ptr().wrapping_byte_add(skipped).cast_mut();
            // SAFETY: the range lies within the vector's room, and the advice changes no byte.
            unsafe { libc::madvise(start.cast(), bytes, libc::MADV_HUGEPAGE) };
        }
    }
    values
}
