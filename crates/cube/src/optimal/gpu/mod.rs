//! Searches one depth on a graphics card, through wgpu. `docs/gpu.md` explains it.
//!
//! The card takes the sieve and the levels below it, for as long as the table tells distances. That
//! leaves about one node in a million, which the processor finishes. Two batches are in flight, so
//! that the card has work while the processor takes in one answer and makes the next batch.

mod card;
mod dispatch;
mod feed;
mod resident;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError, TryLockError};
use std::time::{Duration, Instant};

use gambol_base::{Control, Error};

use super::depth::{Depth, Found};
use super::kernel::{Kernel, Portable, Processor};
use super::pruning::PruningTable;
use super::size::Size;
use crate::group::canonical::FACE_SEQUENCES;
use crate::model::turn::Turn;
use card::Card;
use dispatch::{Dispatch, Harvest, Leaf};
use feed::Feed;
use resident::Resident;

/// The most nodes on a level, and the most leaves.
const QUEUE: usize = 1 << 19;
/// No lead has more nodes on a level, or more leaves.
const LEAD_NODES: usize = 1350;
/// Even a software adapter takes these in a moment, so a longer wait has another cause.
const FIRST_LEADS: usize = 1 << 14;
/// More would only be wasted after a solution.
const MOST_LEADS: usize = 1 << 22;
/// The length of the frontiers in face turns. The work on a frame must outlast its making.
const FRONTIER: u8 = 5;
/// A desktop waits for a dispatch, and so does Ctrl-C.
const LONGEST_DISPATCH: Duration = Duration::from_millis(10);
const REPORT_EVERY: Duration = Duration::from_millis(50);
/// The leaves that a batch brings back, until one has more.
const USUAL_LEAVES: usize = 1 << 10;

/// A card with its tables. The threads of a batch share it.
pub(super) struct Gpu {
    card: Card,
    frontier: u8,
    queue: usize,
    tables: Mutex<Vec<Arc<Resident>>>,
    /// The leads that it can take in one dispatch, as far as is known.
    pace: AtomicUsize,
}

impl Gpu {
    /// The process's card. After a fault it is opened anew.
    pub(super) fn shared() -> Result<Arc<Self>, Error> {
        static OPEN: Mutex<Option<Arc<Gpu>>> = Mutex::new(None);
        let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
        let gpu = match open.take().filter(|gpu| gpu.card.check().is_ok()) {
            Some(gpu) => gpu,
            None => Arc::new(Self::new(Card::open()?, FRONTIER, QUEUE)),
        };
        Ok(open.insert(gpu).clone())
    }

    fn new(card: Card, frontier: u8, queue: usize) -> Self {
        Self { card, frontier, queue, tables: Mutex::default(), pace: FIRST_LEADS.into() }
    }

    pub(super) fn name(&self) -> &str {
        &self.card.name
    }

    /// The table on the card, or `None` if `control` stops first. Starters stay there, and the
    /// latest larger table.
    fn resident(
        &self,
        table: &PruningTable<'_>,
        control: &Control,
    ) -> Result<Option<Arc<Resident>>, Error> {
        let size = table.layout.size;
        let mut tables = loop {
            match self.tables.try_lock() {
                Ok(tables) => break tables,
                Err(TryLockError::Poisoned(tables)) => break tables.into_inner(),
                Err(TryLockError::WouldBlock) if control.stopped() => return Ok(None),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            }
        };
        if let Some(resident) = tables.iter().find(|resident| resident.size == size) {
            return Ok(Some(resident.clone()));
        }
        let is_starter = |size: Size| size == Size::starter(size.metric);
        tables.retain(|resident| is_starter(size) || is_starter(resident.size));
        let resident =
            Resident::new(&self.card, table, size.frontier(self.frontier), self.queue, control)?
                .map(Arc::new);
        tables.extend(resident.clone());
        Ok(resident)
    }

    pub(super) fn search(&self, depth: &Depth<'_>, processor: Processor) -> Result<Found, Error> {
        let (card, control, mut found) = (&self.card, depth.control, Found::default());
        // An upload that the time limit cut short would be begun again for each cube of a batch.
        let Some(resident) = self.resident(depth.table, &control.without_deadline())? else {
            return Ok(Found { stopped: true, ..found });
        };
        let (mut feed, mut flying) = (Feed::new(depth, &resident, processor), VecDeque::new());
        let (mut most, mut room) = (MOST_LEADS, USUAL_LEAVES);
        let (mut landed, mut reported) = (Instant::now(), Instant::now());
        loop {
            while flying.len() < 2 {
                let runs = feed.take(self.pace.load(Relaxed).min(most));
                if runs.is_empty() {
                    break;
                }
                flying.push_back(Dispatch::start(card, &resident, runs, room));
            }
            let Some(dispatch) = flying.pop_front().filter(|it| feed.is_needed(&it.runs[0])) else {
                return Ok(found);
            };
            if control.stopped() {
                return Ok(Found { stopped: true, ..found });
            }
            let harvest = dispatch.finish(card, &resident)?;
            self.adapt(dispatch.leads(), landed.elapsed());
            match harvest {
                Harvest::Whole(leaves, work) => {
                    found.work += work;
                    found += finish(depth, &leaves, processor);
                    if found.stopped {
                        return Ok(found);
                    }
                    let solved = found.solutions.iter().filter(|_| !depth.all);
                    solved.for_each(|&(task, _)| feed.end_at(task + 1));
                }
                Harvest::Leafy(_) | Harvest::Overflowed => {
                    match harvest {
                        Harvest::Leafy(leaves) => room = self.queue.min(2 * leaves),
                        _ => most = (self.queue / LEAD_NODES).max(dispatch.leads() / 4),
                    }
                    flying.drain(..).rev().chain([dispatch]).for_each(|it| feed.put_back(it.runs));
                }
            }
            landed = Instant::now();
            if landed - reported >= REPORT_EVERY {
                control.progress(depth.what(), Some(feed.fraction()));
                reported = landed;
            }
        }
    }

    /// Sizes the next batches by how long the card took over this one.
    fn adapt(&self, leads: usize, took: Duration) {
        let pace = self.pace.load(Relaxed);
        if took > LONGEST_DISPATCH {
            self.pace.store(FIRST_LEADS.max(pace.min(leads) / 2), Relaxed);
        } else if took < LONGEST_DISPATCH / 4 {
            self.pace.store(pace.max(2 * leads), Relaxed);
        }
    }
}

/// Searches below the leaves, on the processor.
fn finish(depth: &Depth<'_>, leaves: &[Leaf], processor: Processor) -> Found {
    let turns = &depth.table.layout.motions.turns;
    let root = |Leaf { staged, word, left }: &Leaf| {
        let turn = |cubes, turn: &Turn| Portable.turn(&cubes, &turns[turn.index()]);
        (word.iter().fold(staged.frame.cubes, turn), FACE_SEQUENCES.after(word), *left)
    };
    let mut found = depth.search_below(&leaves.iter().map(root).collect::<Vec<_>>(), processor);
    for (number, rest) in &mut found.solutions {
        let Leaf { staged, word, .. } = &leaves[*number as usize];
        (*number, *rest) = (staged.task, staged.frame.solution(word.iter().chain(&*rest).copied()));
    }
    found
}
