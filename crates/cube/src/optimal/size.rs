//! The sizes of table.

use gambol_base::store::Spec;

use super::ball;
use super::classes::{self, CLASSES};
use super::coordinate::{Detail, FLIPS};
use crate::model::metric::Metric;

/// The shape of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub name: &'static str,
    /// Face turns or quarter turns.
    pub metric: Metric,
    pub detail: Detail,
    /// How many cosets are packed into the room of one. A packed table drops no flips.
    pub parts: usize,
    /// How many classes of a family share a row, at most.
    pub merged: usize,
    /// How many bits of the flip are dropped.
    pub dropped: u32,
    /// The base depth. An entry tells apart: this distance or less, one more, two more, and anything further.
    pub base: u8,
    /// About how long one core takes to build it.
    pub seconds: u32,
}

const fn size(name: &'static str, detail: Detail, merged: usize, base: u8, seconds: u32) -> Size {
    Size { name, metric: Metric::Htm, detail, parts: 1, merged, dropped: 0, base, seconds }
}

/// The table for positions close to solved, which is ready in a moment.
pub(super) const STARTER: Size = Size { dropped: 3, ..size("7m", Detail::Places, 70, 6, 1) };

/// Packing pays where at most a third of the cells are within the top.
static SIZES: [Size; 8] = [
    STARTER,
    size("44m", Detail::Places, 70, 7, 4),
    Size { parts: 3, ..size("190m", Detail::Partners, 14, 7, 10) },
    size("620m", Detail::Places, 4, 8, 40),
    size("1200m", Detail::Places, 2, 8, 40),
    Size { parts: 3, ..size("2400m", Detail::Partners, 1, 8, 90) },
    Size { parts: 2, ..size("7200m", Detail::Diagonals, 1, 8, 180) },
    size("14400m", Detail::Diagonals, 1, 9, 900),
];

/// The starter searches this depth sooner than a large table is built, and the one before it sooner
/// than one is loaded. Up to here the answer is the alphabetically first, whichever table was at hand.
pub(super) fn near(metric: Metric) -> u8 {
    if metric == Metric::Qtm { 18 } else { 15 }
}

impl Size {
    /// The same shape for a metric. About as many cosets are within n face turns as within n + 1
    /// quarter turns, or somewhat more.
    fn counting(self, metric: Metric) -> Self {
        Self { metric, base: self.base + u8::from(metric == Metric::Qtm), ..self }
    }

    pub(super) fn starter(metric: Metric) -> Self {
        STARTER.counting(metric)
    }

    /// The starter, and the sizes of at most `room` bytes whose entries have numbers up to `most`.
    /// A number that wrapped would read another entry, and so prove what is false.
    pub(super) fn fitting(metric: Metric, room: u64, most: u64) -> Vec<Self> {
        let fits = |size: &&Self| {
            ball::BYTES as u64 + size.cells() / 4 <= room && 4 * size.cells() <= most
        };
        let sizes = &SIZES[..=SIZES[1..].iter().take_while(fits).count()];
        sizes.iter().map(|size| size.counting(metric)).collect()
    }

    /// The length of a frontier that is about as large as one of so many face turns.
    pub(super) fn frontier(self, turns: u8) -> u8 {
        turns + u8::from(self.metric == Metric::Qtm)
    }

    /// The greatest distance that an entry tells exactly.
    pub(super) fn top(self) -> u8 {
        self.base + 2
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

    /// For each slice, four times its first cell in a row in which no flips are dropped, and its part.
    pub(super) fn places(self) -> Vec<u32> {
        let place = |slice: usize| (4 * (slice / self.parts * FLIPS) + slice % self.parts) as u32;
        (0..self.detail.slices()).map(place).collect()
    }

    pub(super) fn row_cells(self) -> usize {
        (self.detail.slices() / self.parts * FLIPS) >> self.dropped
    }

    fn cells(self) -> u64 {
        self.first_rows().pop().unwrap_or(0) as u64 * self.row_cells() as u64
    }

    /// The ball, and then the rows with four cells to a byte.
    pub(super) fn bytes(self) -> usize {
        ball::BYTES + (self.cells() / 4) as usize
    }

    pub(super) fn spec(self) -> Spec {
        let Self { name, metric, detail, parts, merged, dropped, base, .. } = self;
        Spec {
            name: format!("optimal-{}{name}", if metric == Metric::Qtm { "qtm-" } else { "" }),
            version: 3,
            parameters: format!(
                "slices={} parts={parts} merged={merged} dropped={dropped} floor={base} ball={}",
                detail.slices(),
                ball::radius(metric)
            ),
            bytes: self.bytes(),
        }
    }
}
