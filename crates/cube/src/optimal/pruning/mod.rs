//! Finds and reads a coset's entry in a pruning table. This is the search's inner loop.
//!
//! Safety: nothing here checks its indices. A [`Checked`] and an [`Entry`] are made only in this
//! module, from numbers that the move tables and the classes keep in range, and `PruningTable::new`
//! checks the table's length. They must be used with a table of the size that made them, which holds
//! since a search at one depth has one table, and frontiers are kept by the detail of their cosets.

mod carry;
#[cfg(feature = "gpu")]
mod export;
mod table;

pub(super) use carry::Carry;
pub(super) use table::{Checked, Entry, Layout, PruningTable};
