//! Several tables in one run of bytes, each starting on a cache line.

use gambol_base::store::{fetch_together, prefetch};

const LINE: usize = 64;

/// Asks for the cache lines of some entries, in a loop so tight that the waits overlap.
#[inline(always)]
pub(super) fn ask_for<'a, T: Copy + 'a>(entries: impl Iterator<Item = &'a T> + Clone) {
    if !cfg!(target_family = "wasm") {
        entries.clone().for_each(prefetch);
    }
    fetch_together(entries);
}

pub(super) fn total<const N: usize>(sizes: [usize; N]) -> usize {
    sizes.into_iter().map(|size| size.next_multiple_of(LINE)).sum()
}

pub(super) fn split<const N: usize>(mut bytes: &[u8], sizes: [usize; N]) -> [&[u8]; N] {
    sizes.map(|size| {
        let region = bytes.split_off(..size.next_multiple_of(LINE));
        &region.expect("the bytes hold the total")[..size]
    })
}

pub(super) fn split_mut<const N: usize>(mut bytes: &mut [u8], sizes: [usize; N]) -> [&mut [u8]; N] {
    sizes.map(|size| {
        let region = bytes.split_off_mut(..size.next_multiple_of(LINE));
        &mut region.expect("the bytes hold the total")[..size]
    })
}
