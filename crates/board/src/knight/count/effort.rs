//! The threads, memory and time that a count may take, and how far it has come.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gambol_base::{Control, Countdown, Error, Reservation, memory, say, schedule};

use super::TooWide;
use crate::Failure;

pub(super) type Done<T> = Result<T, Failure<TooWide>>;

#[derive(Default)]
struct Ledger {
    used: u64,
    reservation: Reservation,
}

/// The memory of a count.
#[derive(Clone, Default)]
pub(super) struct Room {
    ledger: Arc<Mutex<Ledger>>,
    /// What the user allows.
    limit: Option<u64>,
}

impl Room {
    pub(super) fn new(limit: Option<u64>) -> Self {
        Self { limit, ..Self::default() }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Refuses work that is sure to take this much in all. Otherwise it is set aside.
    pub(super) fn expect(&self, bytes: u64) -> Result<(), Error> {
        if let Some(limit) = self.limit.filter(|&limit| bytes > limit) {
            let [needed, limit] = [bytes, limit].map(memory::display);
            let reason = say!("counting-needs-memory", needed, limit);
            return Err(Error::invalid("not_enough_memory", reason).field("memory"));
        }
        self.reserve(bytes)
    }

    /// The same, with regard only to the machine.
    pub(super) fn reserve(&self, bytes: u64) -> Result<(), Error> {
        self.ledger().reservation.grow_to(bytes, say!("counting-part"))
    }
}

/// Memory that is in use until this is dropped.
#[derive(Default)]
pub(super) struct Held(Option<(Room, u64)>);

impl Drop for Held {
    fn drop(&mut self) {
        if let Some((room, bytes)) = &self.0 {
            room.ledger().used -= bytes;
        }
    }
}

pub(super) struct Effort<'a> {
    pub(super) control: &'a Control,
    pub(super) room: &'a Room,
    countdown: Countdown,
    /// The share of the work that is done before the stage at hand, and after it.
    stage: [f64; 2],
}

impl<'a> Effort<'a> {
    pub(super) fn new(room: &'a Room, control: &'a Control) -> Self {
        Self { control, room, countdown: Countdown::start(), stage: [0.0; 2] }
    }

    pub(super) fn hold(&self, bytes: u64) -> Result<Held, Error> {
        let used = {
            let mut ledger = self.room.ledger();
            ledger.used += bytes;
            ledger.used
        };
        let held = Held(Some((self.room.clone(), bytes)));
        self.room.expect(used).map(|()| held)
    }

    /// Tells the time left by the pace from now on.
    pub(super) fn restart(&mut self) {
        self.countdown = Countdown::start();
    }

    /// Begins a stage that is this share of the work.
    pub(super) fn begin(&mut self, share: f64) {
        self.stage = [self.stage[1], self.stage[1] + share];
    }

    /// What `count` tasks give, in their order. Each thread has a `Scratch` of its own.
    pub(super) fn tasks<Scratch: Default, T: Send>(
        &self,
        count: usize,
        task: impl Fn(&mut Scratch, usize) -> Done<T> + Sync,
    ) -> Done<Vec<T>> {
        let threads = schedule::in_order(count, self.control, |queue| {
            let (mut scratch, mut results) = (Scratch::default(), Vec::new());
            while let Some(at) = queue.take(1).map(|tasks| tasks.start) {
                let [from, to] = self.stage;
                let fraction = from + (to - from) * at as f64 / count as f64;
                self.countdown.report(say!("counting-progress"), fraction, self.control);
                let result = self
                    .control
                    .check()
                    .map_err(Failure::from)
                    .and_then(|()| task(&mut scratch, at));
                results.push((at, result.inspect_err(|_| queue.end_at(0))?));
            }
            Ok(results)
        });
        let mut results: Vec<_> =
            threads.into_iter().collect::<Done<Vec<_>>>()?.into_iter().flatten().collect();
        results.sort_unstable_by_key(|&(at, _)| at);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}
