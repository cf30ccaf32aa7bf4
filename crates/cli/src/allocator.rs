//! The last guard on memory. Large work reserves its memory and is refused beforehand; whatever
//! else the system refuses ends the program with the same code, and not with an abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gambol::{Error, Status, say};

use crate::{report, signals};

/// Whether errors are to be JSON.
pub(crate) static AS_JSON: AtomicBool = AtomicBool::new(false);

/// The refusal as JSON and as text, in a language other than English.
static TRANSLATED: OnceLock<(String, String)> = OnceLock::new();

/// Writes the refusal in the chosen language, which cannot be done once memory is refused.
pub(crate) fn prepare_refusal() {
    let error = Error::invalid("not_enough_memory", say!("cli-memory-refused"));
    let text = format!("{}: {error}\n", report::status(error.status()));
    TRANSLATED.get_or_init(|| (serde_json::to_string(&error).unwrap_or_default() + "\n", text));
}

/// The system's allocator, which reports `not_enough_memory` where that fails.
pub struct Allocator;

#[cold]
fn refuse() -> ! {
    const JSON: &str = "{\"status\":\"invalid\",\"code\":\"not_enough_memory\",\
        \"reason\":\"The system has refused more memory.\"}\n";
    const TEXT: &str = "invalid: The system has refused more memory.\n";
    let (json, text) = TRANSLATED.get().map_or((JSON, TEXT), |(json, text)| (json, text));
    let (stream, message) = if AS_JSON.load(Relaxed) { (1, json) } else { (2, text) };
    // Rust's streams may be locked, or may allocate.
    #[cfg(unix)]
    // SAFETY: the pointer and the length are those of one string.
    unsafe {
        libc::write(stream, message.as_ptr().cast(), message.len())
    };
    #[cfg(not(unix))]
    let _ = (stream, std::io::Write::write_all(&mut std::io::stderr(), message.as_bytes()));
    signals::end_at_once(Status::Invalid)
}

#[inline]
fn granted(memory: *mut u8) -> *mut u8 {
    if memory.is_null() { refuse() } else { memory }
}

// SAFETY: every request goes to the system's allocator unchanged, and nothing unwinds.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that the system's allocator asks for.
        granted(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.realloc(memory, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}
