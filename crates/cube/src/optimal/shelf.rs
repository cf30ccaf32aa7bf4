//! The tables that a search may use: which fit its memory, which are at hand, and getting them.

use std::sync::{Arc, LazyLock};

use gambol_base::store::{self, Spec, Table};
use gambol_base::{Control, Error, memory, say};

use super::build;
use super::size::Size;
use crate::model::metric::Metric;
use crate::outcome::{Options, TableNews, too_little_memory};
use crate::two_phase;

/// Without `--memory`, tables take at most this share of the machine, and at most `DEFAULT_MOST`.
const DEFAULT_SHARE: u64 = 3;
const DEFAULT_MOST: u64 = 5 << 29;

/// The two-phase search gets what the large table leaves, up to this. More would gain little.
const TWO_PHASE_MOST: u64 = 64 << 20;

pub(super) struct Shelf<'a> {
    /// From the starter up.
    sizes: Vec<Size>,
    /// For the two-phase search.
    pub two_phase: Options,
    options: &'a Options,
}

impl<'a> Shelf<'a> {
    pub(super) fn new(metric: Metric, options: &'a Options) -> Result<Self, Error> {
        static MACHINE: LazyLock<u64> = LazyLock::new(|| memory::machine().total);
        if !matches!(metric, Metric::Htm | Metric::Qtm) {
            let reason = say!("cube-optimal-metric", metric = metric.to_string());
            return Err(Error::invalid("wrong_metric", reason).field("metric"));
        }
        let least = Size::starter(metric).bytes() as u64 + two_phase::least_memory();
        let memory =
            options.memory.unwrap_or_else(|| (*MACHINE / DEFAULT_SHARE).clamp(least, DEFAULT_MOST));
        let room =
            memory.checked_sub(least).ok_or_else(|| too_little_memory("optimal", least, memory))?;
        let sizes = Size::fitting(metric, room, usize::MAX as u64);
        let large = sizes[1..].last().map_or(0, |size| size.bytes() as u64);
        let memory = Some(TWO_PHASE_MOST.min(room - large + two_phase::least_memory()));
        Ok(Self { sizes, two_phase: Options { memory, ..Options::default() }, options })
    }

    pub(super) fn starter(&self) -> Size {
        self.sizes[0]
    }

    pub(super) fn largest(&self) -> Size {
        self.sizes[self.sizes.len() - 1]
    }

    pub(super) fn specs(&self) -> Result<Vec<Spec>, Error> {
        let mut specs = vec![self.starter().spec(), self.largest().spec()];
        specs.dedup();
        specs.extend(two_phase::tables(self.two_phase.memory)?);
        Ok(specs)
    }

    /// The largest size that is built already, or can be in half of the time that is left.
    pub(super) fn in_time(&self, control: &Control) -> Size {
        let Some(left) = control.time_left() else { return self.largest() };
        let can_build = left.as_secs_f64() / 2.0 * control.unshared().threads() as f64;
        let is_in_time =
            |size: &Size| f64::from(size.seconds) <= can_build || is_built(*size, control);
        let size = self.sizes.iter().copied().rfind(is_in_time).unwrap_or(self.starter());
        if size != self.largest() {
            self.options.tell(TableNews::Smaller, control);
        }
        size
    }

    /// The table, or `None` if `control` stops first.
    pub(super) fn fetch(&self, size: Size, control: &Control) -> Result<Option<Arc<Table>>, Error> {
        store::of(control).table(&size.spec(), build::scratch(size), control, |table, control| {
            if size != self.starter() {
                let seconds = size.seconds.div_ceil(control.threads() as u32).max(2);
                let bytes = table.len() as u64;
                self.options.tell(TableNews::Building { bytes, seconds }, control);
            }
            build::build(size, table, control)
        })
    }
}

pub(super) fn is_loaded(size: Size, control: &Control) -> bool {
    store::of(control).in_memory(&size.spec()).is_some()
}

pub(super) fn is_built(size: Size, control: &Control) -> bool {
    is_loaded(size, control) || store::of(control).has(&size.spec())
}
