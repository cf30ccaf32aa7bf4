//! The sizes of table, and the choice among them.

use super::ball;
use super::classes::{self, CLASSES};
use super::view::{Detail, FLIPS};
use crate::Error;
use crate::store::{Spec, memory};

/// What every table's name begins with.
pub(crate) const PREFIX: &str = "optimal-";

/// The shape of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub name: &'static str,
    pub detail: Detail,
    /// How many classes of a family share a row, at most.
    pub merged: usize,
    /// How many bits of the flip are dropped.
    pub dropped: u32,
    /// An entry tells apart: this distance or less, one more, two more, and anything further.
    pub floor: u8,
    /// About how long one core takes to build it.
    pub seconds: u32,
}

const fn size(name: &'static str, detail: Detail, merged: usize, floor: u8, seconds: u32) -> Size {
    Size { name, detail, merged, dropped: 0, floor, seconds }
}

/// The table for positions close to solved, which is ready in a moment.
pub(super) const STARTER: Size = Size { dropped: 3, ..size("7m", Detail::Places, 70, 6, 1) };

const SIZES: [Size; 8] = [
    STARTER,
    size("44m", Detail::Places, 70, 7, 4),
    size("220m", Detail::Places, 12, 7, 4),
    size("620m", Detail::Places, 4, 8, 40),
    size("1200m", Detail::Places, 2, 8, 40),
    size("2400m", Detail::Places, 1, 8, 45),
    size("7200m", Detail::Partners, 1, 8, 80),
    size("14400m", Detail::Diagonals, 1, 9, 900),
];

/// Without `--memory`, tables take at most this share of the machine, and at most `DEFAULT_MOST`.
const DEFAULT_SHARE: u64 = 3;
const DEFAULT_MOST: u64 = 5 << 29;

impl Size {
    /// The largest size that fits in `memory` beside the starter.
    pub(super) fn within(memory: Option<u64>) -> Result<Self, Error> {
        let least = STARTER.bytes() as u64;
        let memory = memory
            .unwrap_or_else(|| (memory::machine().total / DEFAULT_SHARE).clamp(least, DEFAULT_MOST));
        if memory < least {
            let (least, memory) = (memory::display(least), memory::display(memory));
            let reason = format!("The optimal method needs {least} for tables, not {memory}.");
            return Err(Error::invalid("not_enough_memory", reason)
                .help("Give --memory more, with a unit: 256M, 2.5G.")
                .field("memory"));
        }
        let fits = |size: &Self| size.bytes() as u64 + least <= memory;
        Ok(SIZES.into_iter().rfind(fits).unwrap_or(STARTER))
    }

    /// The greatest distance that an entry tells exactly.
    pub(super) fn top(self) -> u8 {
        self.floor + 2
    }

    /// For each family its first row, and then the number of rows.
    pub(super) fn first_rows(self) -> Vec<usize> {
        let mut rows = vec![0];
        for (family, ends) in CLASSES.starts.windows(2).enumerate() {
            rows.push(rows[family] + (ends[1] - ends[0]).div_ceil(self.merged));
        }
        debug_assert!(rows[rows.len() - 1] <= classes::COUNT);
        rows
    }

    pub(super) fn row_entries(self) -> usize {
        (self.detail.slices() * FLIPS) >> self.dropped
    }

    /// The ball, and then the rows with four entries to a byte.
    pub(super) fn bytes(self) -> usize {
        ball::BYTES + self.first_rows().pop().unwrap_or(0) * (self.row_entries() / 4)
    }

    pub(super) fn spec(self) -> Spec {
        let Self { name, detail, merged, dropped, floor, .. } = self;
        Spec {
            name: format!("{PREFIX}{name}"),
            version: 1,
            parameters: format!(
                "slices={} merged={merged} dropped={dropped} floor={floor} ball={}",
                detail.slices(),
                ball::RADIUS
            ),
            bytes: self.bytes(),
        }
    }
}
