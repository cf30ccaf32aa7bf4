//! How fast one core can read at random in a large table, with nothing else to do.

use memmap2::MmapMut;

use crate::harness::{Result, time};

const READS: usize = 4_000_000;
/// The numbers of reads in flight that are tried.
const AHEAD: [usize; 4] = [16, 32, 64, 128];

/// Millions of reads a second.
pub struct Limit {
    /// With the best number of reads asked for ahead of their use.
    pub ahead: f64,
    /// When each address depends on the last read.
    pub waiting: f64,
}

pub fn random_reads(bytes: usize) -> Result<Limit> {
    let mut table = MmapMut::map_anon(bytes)?;
    #[cfg(target_os = "linux")]
    let _ = table.advise(memmap2::Advice::HugePage);
    table.fill(1);
    let rate = |reads: usize, seconds: f64| reads as f64 / seconds / 1e6;
    let ahead = AHEAD.into_iter().flat_map(|ahead| {
        [time(|| read_ahead::<true>(&table, ahead)), time(|| read_ahead::<false>(&table, ahead))]
    });
    let ahead = ahead.map(|(_, seconds)| rate(READS, seconds)).fold(0.0, f64::max);
    let chase = |state, _| next(state) + u64::from(table[place(state, bytes)]);
    let waiting = rate(READS / 8, time(|| (0..READS / 8).fold(1, chase)).1);
    Ok(Limit { ahead, waiting })
}

/// Knuth's linear congruential generator, less its top bit so that a byte can be added.
fn next(state: u64) -> u64 {
    state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407) << 1 >> 1
}

fn place(state: u64, bytes: usize) -> usize {
    ((u128::from(state) * bytes as u128) >> 63) as usize
}

/// `NEAR` asks for lines to the first-level cache, and otherwise to the second.
fn read_ahead<const NEAR: bool>(table: &[u8], ahead: usize) -> u64 {
    let (mut asked, mut state, mut sum) = ([0; 256], ahead as u64, 0);
    for read in 0..READS {
        state = next(state);
        asked[(read + ahead) % 256] = place(state, table.len());
        // Other processors run ahead by themselves, as far as they can.
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch neither faults nor writes.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T2, _mm_prefetch};
            let line = table.as_ptr().wrapping_add(place(state, table.len())).cast();
            if NEAR { _mm_prefetch(line, _MM_HINT_T0) } else { _mm_prefetch(line, _MM_HINT_T2) }
        }
        sum += u64::from(table[asked[read % 256]]);
    }
    sum
}
