//! Counts the memory in use, which the size of a module's memory does not tell, since it never shrinks.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Says that a trap which follows is for lack of memory.
    fn exhausted();
}

static IN_USE: AtomicUsize = AtomicUsize::new(0);

pub fn in_use() -> u64 {
    IN_USE.load(Relaxed) as u64
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[inline]
fn counted(memory: *mut u8, before: usize, after: usize) -> *mut u8 {
    if memory.is_null() {
        exhausted();
    } else {
        IN_USE.fetch_add(after.wrapping_sub(before), Relaxed);
    }
    memory
}

// SAFETY: every request goes to the system's allocator unchanged, and nothing unwinds or allocates.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that the system's allocator asks for.
        counted(unsafe { System.alloc(layout) }, 0, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        counted(unsafe { System.alloc_zeroed(layout) }, 0, layout.size())
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        counted(unsafe { System.realloc(memory, layout, size) }, layout.size(), size)
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}
