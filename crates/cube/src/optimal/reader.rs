//! Reads many entries of a table at a time.
//!
//! A prefetch holds up the processor until its page is found, which for a large table takes as long
//! as a read. Only in a loop that does nothing else do many of those waits overlap. So the entries
//! are listed first, and asked for in bursts.

use std::ops::AddAssign;

use super::endings::FAR;
use super::kernel::Kernel;
use super::pruning::{Checked, Entry, PruningTable};

/// How many entries are asked for at a time, while those of the burst before are used.
const BURST: usize = 128;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Work {
    /// The leads and the children that were tried.
    pub nodes: u64,
    pub reads: u64,
}

impl AddAssign for Work {
    fn add_assign(&mut self, more: Self) {
        self.nodes += more.nodes;
        self.reads += more.reads;
    }
}

/// One of the entries that were read together, whose cosets are within the table's top.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hit(u32);

impl Hit {
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0 as usize / 4
    }

    #[inline(always)]
    pub(super) fn value(self) -> u8 {
        FAR - self.0 as u8 % 4
    }
}

#[derive(Debug, Default)]
pub(super) struct Reader {
    entries: Vec<Entry>,
    hits: Vec<Hit>,
    pub work: Work,
}

impl Reader {
    /// Room for the entries that are to be read next.
    #[inline(always)]
    pub(super) fn entries(&mut self, count: usize) -> &mut [Entry] {
        if self.entries.len() < count {
            self.entries.resize(count, Entry::default());
            self.hits.resize(count, Hit::default());
        }
        &mut self.entries[..count]
    }

    /// Those of some cosets that are not far, in their order.
    #[inline(never)]
    pub(super) fn read_cosets(
        &mut self,
        kernel: impl Kernel,
        table: &PruningTable<'_>,
        cosets: &[Checked],
    ) -> &[Hit] {
        let (entries, own) = (self.entries(cosets.len()), *table);
        entries.iter_mut().zip(cosets).for_each(|(entry, &coset)| *entry = own.entry(coset));
        self.read(kernel, table, cosets.len())
    }

    /// Those of the first `count` entries that are not far, in their order.
    #[inline(never)]
    pub(super) fn read(
        &mut self,
        kernel: impl Kernel,
        table: &PruningTable<'_>,
        count: usize,
    ) -> &[Hit] {
        self.work.reads += count as u64;
        let (entries, hits, table) = (&self.entries[..count], &mut self.hits[..count], *table);
        let end = kernel.enable(
            #[inline(always)]
            move || {
                let (mut bursts, mut end, mut at) = (entries.chunks(BURST), 0, 0);
                table.request(bursts.next().unwrap_or_default());
                for burst in entries.chunks(BURST) {
                    table.request(bursts.next().unwrap_or_default());
                    for &entry in burst {
                        let nearness = table.nearness(entry);
                        // A hit cannot be predicted, so it is counted and not branched on.
                        // SAFETY: there are fewer hits so far than entries.
                        unsafe { *hits.get_unchecked_mut(end) = Hit(at + nearness) };
                        (end, at) = (end + usize::from(nearness != 0), at + 4);
                    }
                }
                end
            },
        );
        &self.hits[..end]
    }
}
