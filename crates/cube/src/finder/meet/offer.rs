//! A join that could be made, for a position or for its family: its price, and its making.

use std::sync::{Arc, OnceLock};

use gambol_base::memory::Reservation;
use gambol_base::{Control, Error, say};

use super::family::Family;
use super::join::{Failure, Join};
use super::letters::Letters;
use super::look::View;
use super::pivots::{self, Pivot};
use super::plan::{Plan, plan};
use super::query::Query;
use super::words::Page;
use crate::finder::puzzle::Symmetries;
use crate::model::metric::Metric;
use crate::model::packed::Packed;
use crate::optimal::kernel::Processor;

/// The halves that are made in the time of one look-up in a pruning table.
const HALVES_IN_A_LOOK_UP: f64 = 3.0;
/// Shorter words are all tried.
const CUT_FROM: u8 = 2;

pub(in crate::finder) struct Offer {
    family: Option<Arc<Family>>,
    length: u8,
    pub(super) symmetries: Symmetries,
    pub(super) plan: Option<Plan>,
}

impl Offer {
    pub(super) fn halves(&self) -> f64 {
        self.plan.map_or(0.0, |plan| plan.price)
    }

    /// In look-ups.
    pub(in crate::finder) fn price(&self) -> u64 {
        (self.halves() / HALVES_IN_A_LOOK_UP) as u64
    }
}

/// What never changes between the joins of one set of moves and one goal.
pub(super) struct Setting {
    pub(super) letters: Letters,
    pub(super) metric: Metric,
    pub(super) goal: View,
    pub(super) pivots: OnceLock<Vec<Pivot>>,
    /// Half is for a join's lists, a quarter for its filters, and a quarter for words.
    pub(super) memory: u64,
    pub(super) processor: Processor,
}

impl Setting {
    fn view<'a>(&'a self, family: Option<&'a Arc<Family>>) -> (&'a View, &'a [Pivot]) {
        let (view, pivots) = family.map_or((&self.goal, &self.pivots), |it| (&it.view, &it.pivots));
        (view, pivots.get_or_init(|| pivots::choose(&self.letters, view)))
    }

    /// It is `None` if the lists do not fit in the memory.
    pub(super) fn offer(
        &self,
        family: Option<&Arc<Family>>,
        query: &Query,
        length: u8,
    ) -> Option<Offer> {
        let (view, pivots) = self.view(family);
        let (family, symmetries) = (family.cloned(), view.keeping(&query.position));
        let plan =
            plan(&self.letters, pivots, symmetries.count_ones(), length.into(), self.memory / 2);
        (length < CUT_FROM || plan.is_some()).then_some(Offer { family, length, symmetries, plan })
    }

    /// Keeps the words whose keys are wanted, in at most `room` bytes.
    pub(super) fn join(
        &self,
        &Offer { ref family, length, symmetries, plan }: &Offer,
        query: &Query,
        is_wanted: &(dyn Fn(&u32) -> bool + Sync),
        room: u64,
        control: &Control,
    ) -> Result<Result<Arc<Page>, Failure>, Error> {
        let key = &|position: &Packed| Some(self.goal.key(position)).filter(is_wanted);
        let ((view, pivots), alphabet) = (self.view(family.as_ref()), &self.letters);
        let (start, processor, scratch) = (query.start, self.processor, self.memory / 4);
        let join =
            Join { alphabet, view, start, symmetries, key, room, scratch, processor, control };
        let words = if let Some(plan) = plan {
            // A small join cannot fill its share.
            let bytes = plan.bytes + (scratch + room).min(plan.price as u64);
            let _memory = Reservation::new(bytes, say!("cube-the-search"))?;
            let what = say!("cube-trying-words", length = self.metric.counted(length.into()));
            join.run(pivots, &plan, &what)
        } else {
            Ok(join.try_all(length.into()))
        };
        Ok(words.map(|words| Arc::new(Page { length, symmetries, words })))
    }
}
