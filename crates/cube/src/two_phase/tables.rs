//! The sizes of tables on offer, and their place in the store.

use std::sync::Arc;

use gambol_base::store::{self, Spec, Table};
use gambol_base::{Control, Error, Stopped, memory, say};

use super::phase::{FIRST, SECOND};
use super::pruning::{PruningTable, Reach};
use super::regions;
use crate::outcome::{Options, TableNews, too_little_memory};

const MIB: usize = 1 << 20;
/// A bit of its own for every key of the first phase.
const WHOLE_RIM: usize = FIRST.keys() as usize / 8;

/// The reach of both phases' tables, which are kept in one file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    name: &'static str,
    first: Reach,
    second: Reach,
}

pub(super) const SMALL: Size = Size {
    name: "fast-small",
    first: Reach { radius: 6, ball_bytes: 2 * MIB, rim_bytes: 2 * MIB },
    second: Reach { radius: 7, ball_bytes: MIB, rim_bytes: MIB },
};
pub(super) const USUAL: Size = Size {
    name: "fast",
    first: Reach { radius: 7, ball_bytes: 16 * MIB, rim_bytes: WHOLE_RIM },
    second: Reach { radius: 8, ball_bytes: 6 * MIB, rim_bytes: 4 * MIB },
};
const LARGE: Size = Size {
    name: "fast-large",
    first: Reach { radius: 8, ball_bytes: 160 * MIB, rim_bytes: WHOLE_RIM },
    second: Reach { radius: 9, ball_bytes: 32 * MIB, rim_bytes: 32 * MIB },
};

impl Size {
    /// The largest that fits, or the usual one if the user has not said.
    pub(super) fn within(memory: Option<u64>) -> Result<Self, Error> {
        let Some(memory) = memory else { return Ok(USUAL) };
        let size = [LARGE, USUAL, SMALL].into_iter().find(|size| size.bytes() as u64 <= memory);
        size.ok_or_else(|| too_little_memory("fast", SMALL.bytes() as u64, memory))
    }

    fn sizes(&self) -> [usize; 2] {
        [PruningTable::bytes(&FIRST, self.first), PruningTable::bytes(&SECOND, self.second)]
    }

    fn bytes(&self) -> usize {
        regions::total(self.sizes())
    }

    pub(super) fn spec(&self) -> Spec {
        Spec {
            name: self.name.into(),
            version: 1,
            parameters: format!("radius {} and {}", self.first.radius, self.second.radius),
            bytes: self.bytes(),
        }
    }

    /// The tables, or `None` if the work is cancelled first.
    pub(super) fn load(
        &self,
        options: &Options,
        control: &Control,
    ) -> Result<Option<Arc<Table>>, Error> {
        store::of(control).table(&self.spec(), self.bytes(), control, |table, control| {
            let bytes = table.len() as u64;
            if self.name == LARGE.name {
                options.tell(TableNews::Building { bytes, seconds: 5 }, control);
            }
            control.progress(
                say!("cube-building-sized-table", name = self.name, size = memory::display(bytes)),
                None,
            );
            self.build(table, control)
        })
    }

    pub(super) fn build(&self, bytes: &mut [u8], control: &Control) -> Result<(), Stopped> {
        let [first, second] = regions::split_mut(bytes, self.sizes());
        let (first, second) = control.parallel(|| {
            rayon::join(
                || PruningTable::build(&FIRST, self.first, first, control),
                || PruningTable::build(&SECOND, self.second, second, control),
            )
        });
        first.and(second)
    }

    pub(super) fn tables<'a>(&self, table: &'a Table) -> [PruningTable<'a>; 2] {
        let [first, second] = regions::split(table.bytes(), self.sizes());
        [
            PruningTable::new(&FIRST, self.first, first),
            PruningTable::new(&SECOND, self.second, second),
        ]
    }
}
