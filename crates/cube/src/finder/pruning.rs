//! A pruning table: how far a position is from the goal at least.

use std::hash::Hasher;
use std::sync::Arc;

use gambol_base::store::{self, Spec, Table};
use gambol_base::{Control, Error, memory, say};
use twox_hash::XxHash3_64;

use super::fill::fill;
use super::layout::{FAR, Layout, Spot};
use super::plan::Plan;
use super::puzzle::Puzzle;
use crate::model::alg::Alg;

/// Smaller tables are built so quickly that they are not worth a file.
const STORED_FROM: u64 = 6 << 20;
const VERSION: u32 = 1;
const PREFIX: &str = "find-";
/// Every puzzle has tables of its own, so together they are kept within this many bytes.
const DEFAULT_CAP: u64 = 1 << 30;

pub(super) struct PruningTable {
    pub(super) layout: Layout,
    pub(super) conjugations: Vec<usize>,
    table: Arc<Table>,
}

impl PruningTable {
    /// Loads or builds the table. It is `None` if `control` stops first.
    pub(super) fn new(
        puzzle: &Puzzle,
        plan: &Plan,
        control: &Control,
    ) -> Result<Option<Self>, Error> {
        let Ok(layout) = Layout::new(puzzle, plan, control) else { return Ok(None) };
        let bytes = layout.rows.size * layout.stride / 2;
        let spec = spec(puzzle, plan, bytes);
        let build = |table: &mut [u8], control: &Control| fill(table, puzzle, &layout, control);
        let table = if let Some(spec) = &spec {
            let (store, cap) = (store::of(control), cap()?);
            // The frontiers of a build take a quarter of the table each.
            let table = store.table(spec, bytes, control, build)?;
            // A folder that cannot be trimmed cannot be written either.
            let _ = store.trim(|name| name.starts_with(PREFIX), cap);
            table
        } else {
            let mut table = Table::zeroed(bytes)?;
            build(table.bytes_mut(), &control.unshared()).ok().map(|()| Arc::new(table))
        };
        Ok(table.map(|table| Self { layout, conjugations: plan.conjugations.clone(), table }))
    }

    /// Whether an earlier run has left the table in the store.
    pub(super) fn is_stored(puzzle: &Puzzle, plan: &Plan, control: &Control) -> bool {
        spec(puzzle, plan, 0).is_some_and(|spec| store::of(control).has_name(&spec))
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.table.bytes()
    }

    /// The distance in an entry, from the byte that holds it.
    #[inline(always)]
    pub(super) fn read(byte: u8, entry: usize) -> u8 {
        FAR - (byte >> (entry % 2 * 4) & 15)
    }

    pub(super) fn at(&self, spot: Spot) -> u8 {
        let entry = self.layout.entry(spot);
        Self::read(self.bytes()[entry / 2], entry)
    }
}

fn cap() -> Result<u64, Error> {
    let Ok(cap) = std::env::var("GAMBOL_CACHE_LIMIT") else { return Ok(DEFAULT_CAP) };
    memory::parse(&cap).map_err(|error| {
        let reason = say!("cube-cache-limit", reason = error.reason());
        Error::system("table_store", reason).help(say!("cube-cache-limit-help"))
    })
}

/// The name digests all that decides the bytes, so puzzles that plan the same table share its file.
fn spec(puzzle: &Puzzle, plan: &Plan, bytes: usize) -> Option<Spec> {
    (plan.bytes >= STORED_FROM).then(|| {
        let moves = Alg::from(puzzle.set.generators()).to_string();
        let sets = [&plan.rows, &plan.columns]
            .map(|side| side.iter().map(|it| it.feature).collect::<Vec<_>>());
        let mut digest = XxHash3_64::new();
        digest.write(format!("{moves} {sets:?} {}", plan.symmetries).as_bytes());
        let name = format!("{PREFIX}{}-{:016x}", puzzle.set.metric(), digest.finish());
        Spec { name, version: VERSION, parameters: moves, bytes }
    })
}
