//! Several tables in one run of bytes, each starting on a cache line.

const LINE: usize = 64;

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
