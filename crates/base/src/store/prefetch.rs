//! Asking for memory before it is needed.

/// Starts to bring an entry's cache line in, and does not wait for it. It changes no result, so
/// on other processors than these it does nothing.
#[inline(always)]
pub fn prefetch<T>(entry: &T) {
    let address = std::ptr::from_ref(entry);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither faults nor writes.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every 64-bit Arm processor has this instruction, which neither faults nor writes.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}

/// The same for an entry that is far away and read once. On x86-64 it goes only to the second-level
/// cache, which on Intel's processors can wait for more lines at a time than the first.
#[inline(always)]
pub fn prefetch_far<T>(entry: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: as in `prefetch`.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T2, _mm_prefetch};
        _mm_prefetch(std::ptr::from_ref(entry).cast(), _MM_HINT_T2);
    }
    #[cfg(not(target_arch = "x86_64"))]
    prefetch(entry);
}

/// WebAssembly cannot prefetch. There this reads the entries in a loop so tight that the processor
/// waits for many of them at once; elsewhere it does nothing, since [`prefetch`] has asked for them.
#[inline(always)]
pub fn fetch_together<'a, T: Copy + 'a>(entries: impl Iterator<Item = &'a T>) {
    if cfg!(target_family = "wasm") {
        for entry in entries {
            // SAFETY: a reference is valid to read.
            unsafe { std::ptr::from_ref(entry).read_volatile() };
        }
    }
}
