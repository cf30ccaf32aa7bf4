//! The words of one length that take a position to a goal, as the pairs of halves that look alike
//! at the middle (Schroeppel and Shamir's way, which keeps neither side in memory).

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use gambol_base::schedule::{self, Queue};
use gambol_base::{Control, Sentence};

use super::filter::Filter;
use super::half::{Batch, Half, Name, Span, walk};
use super::letters::Letters;
use super::look::{View, hash};
use super::pivots::{self, Pivot};
use super::plan::Plan;
use super::words::Words;
use crate::finder::puzzle::Symmetries;
use crate::model::packed::Packed;
use crate::optimal::kernel::{Job, Kernel, Processor};

/// The spans between two readings of the clock.
const POLL: usize = 4096;

/// Why a join has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Failure {
    Stopped,
    /// Its words do not fit in the memory.
    Crowded,
}

pub(super) struct Join<'a> {
    pub(super) alphabet: &'a Letters,
    pub(super) view: &'a View,
    pub(super) start: Packed,
    /// They keep the problem. Of each word, at least one image under them is met.
    pub(super) symmetries: Symmetries,
    /// The key under which to keep a word that solves this position, if it is wanted.
    pub(super) key: &'a (dyn Fn(&Packed) -> Option<u32> + Sync),
    /// The most bytes for the words, and for the threads' filters.
    pub(super) room: u64,
    pub(super) scratch: u64,
    pub(super) processor: Processor,
    pub(super) control: &'a Control,
}

impl Join<'_> {
    /// Words too short to cut are all tried.
    pub(super) fn try_all(&self, length: usize) -> Words {
        let (forward, mut words, mut word) = (&self.alphabet.forward, Words::default(), Vec::new());
        let (language, from) = ((self.alphabet, forward), (Packed::SOLVED, 1));
        walk(language, &forward.followers[0], length, from, |letters, _| {
            self.try_word(letters, &mut word, &mut words);
        });
        Words::merged(vec![words])
    }

    fn try_word(&self, letters: &[u8], word: &mut Vec<u8>, words: &mut Words) {
        if let Some(undone) = self.alphabet.read(letters, word)
            && self.view.look(&undone) == self.view.look(&self.start)
        {
            words.met += 1;
            (self.key)(&undone).inspect(|&key| words.push(key, word));
        }
    }

    pub(super) fn run(
        &self,
        pivots: &[Pivot],
        plan: &Plan,
        what: &Sentence,
    ) -> Result<Words, Failure> {
        let (alphabet, pivots) = (self.alphabet, &pivots[..plan.pivots]);
        let ends = [(self.start, self.symmetries), (Packed::SOLVED, 1)];
        let halves = [0, 1].map(|side| {
            let direction = [&alphabet.forward, &alphabet.backward][side];
            Half::new((alphabet, direction), (self.view, pivots), ends[side], plan.lengths[side])
        });
        let (halves, kept) = (&halves, &AtomicU64::new(0));
        let share = (self.scratch / self.control.threads() as u64).max(1 << 16) as usize;
        let parts = schedule::in_order(pivots::buckets(pivots), self.control, |queue| {
            let mut worker = Worker { join: self, halves, kept, share, room: Room::default() };
            let end = worker.work(pivots, queue, (plan.price > 1e7).then_some(what));
            end.inspect_err(|_| queue.end_at(0)).map(|()| worker.room.words)
        });
        parts.into_iter().collect::<Result<_, _>>().map(Words::merged)
    }
}

/// What a thread keeps from bucket to bucket.
#[derive(Default)]
struct Room {
    spans: [Vec<Span>; 2],
    filters: [Filter; 2],
    batch: Batch,
    /// For each side, the halves that may meet one of the other.
    passed: [Vec<Item>; 2],
    letters: Vec<u8>,
    word: Vec<u8>,
    words: Words,
}

struct Worker<'a> {
    join: &'a Join<'a>,
    halves: &'a [Half<'a>; 2],
    /// The bytes of all threads' words.
    kept: &'a AtomicU64,
    share: usize,
    room: Room,
}

/// A half, with the hash of its look at the middle.
#[derive(Clone, Copy)]
struct Item {
    hash: u64,
    name: Name,
}

/// Marks some halves in a filter or, given a list, adds to it those that pass the filter.
struct Pass<'a> {
    half: &'a Half<'a>,
    spans: &'a [Span],
    batch: &'a mut Batch,
    filter: &'a mut Filter,
    passed: Option<&'a mut Vec<Item>>,
}

impl Job for Pass<'_> {
    type Output = ();

    fn run(self, kernel: impl Kernel) {
        let Self { half, spans, batch, filter, mut passed } = self;
        kernel.enable(
            #[inline(always)]
            move || {
                half.each(
                    kernel,
                    spans,
                    batch,
                    #[inline(always)]
                    |Batch { looks, names, tips, hashes }, count| {
                        let mut cells = filter.cells();
                        for (own, look) in hashes.iter_mut().zip(&looks[..count]) {
                            *own = hash(look);
                            cells.prefetch(*own);
                        }
                        let halves = hashes[..count].iter().zip(&*tips);
                        let Some(passed) = &mut passed else {
                            return halves.for_each(|(&hash, &tip)| cells.mark(hash, tip));
                        };
                        // A jump for each half that passes would be mispredicted.
                        let (mut places, mut kept) = ([0_u8; 256], 0_u8);
                        for (at, (&hash, &tip)) in (0..).zip(halves) {
                            places[usize::from(kept)] = at;
                            kept += u8::from(cells.may_meet(hash, tip));
                        }
                        let places = places[..kept.into()].iter().map(|&at| usize::from(at));
                        passed.extend(places.map(|at| Item { hash: hashes[at], name: names[at] }));
                    },
                );
            },
        );
    }
}

impl Worker<'_> {
    fn work(
        &mut self,
        pivots: &[Pivot],
        queue: &mut Queue<'_>,
        what: Option<&Sentence>,
    ) -> Result<(), Failure> {
        while let Some(taken) = queue.take(1) {
            let Some(origins) = pivots::origins(pivots, taken.start) else { continue };
            let counts =
                [0, 1].map(|side| self.halves[side].spans(&origins, &mut self.room.spans[side]));
            let small = usize::from(counts[1] < counts[0]);
            if counts[small] > 0 {
                self.bucket(small, counts[small])?;
            }
            what.inspect(|what| queue.report(what));
        }
        Ok(())
    }

    /// The larger side is sifted by the smaller, and the smaller by what is left of the larger.
    fn bucket(&mut self, small: usize, count: usize) -> Result<(), Failure> {
        let large = 1 - small;
        self.room.filters[small].cleared(count, self.share / 2);
        self.pass(small, &mut 0, false)?;
        let mut sifted = 0;
        while sifted < self.room.spans[large].len() {
            self.pass(large, &mut sifted, true)?;
            let Room { filters, passed, .. } = &mut self.room;
            if passed[large].is_empty() {
                continue;
            }
            let mut cells = filters[large].cleared(8 * passed[large].len(), self.share / 8);
            passed[large]
                .iter()
                .for_each(|it| cells.mark(it.hash, self.halves[large].tip(it.name)));
            let mut answered = 0;
            while answered < self.room.spans[small].len() {
                self.pass(small, &mut answered, true)?;
                self.pair(small)?;
            }
        }
        Ok(())
    }

    /// Goes on through the spans of a side. Sifting pauses once its list is full.
    fn pass(&mut self, side: usize, done: &mut usize, sifts: bool) -> Result<(), Failure> {
        let Room { spans, filters, batch, passed, .. } = &mut self.room;
        let (passed, most) = (&mut passed[side], self.share / 16 / size_of::<Item>());
        passed.clear();
        while *done < spans[side].len() && passed.len() < most {
            if self.join.control.stopped() {
                return Err(Failure::Stopped);
            }
            // Even if all of these pass, the list at most doubles.
            let mut halves = 0;
            let fits = |span: &&Span| {
                halves += span.outer.len();
                halves - span.outer.len() < most
            };
            let count = spans[side][*done..].iter().take(POLL).take_while(fits).count();
            self.join.processor.run(Pass {
                half: &self.halves[side],
                spans: &spans[side][*done..][..count],
                batch,
                filter: &mut filters[side ^ usize::from(sifts)],
                passed: sifts.then_some(&mut *passed),
            });
            *done += count;
        }
        Ok(())
    }

    /// Tries the pairs among the halves that have passed.
    fn pair(&mut self, small: usize) -> Result<(), Failure> {
        let Room { passed, letters, word, words, .. } = &mut self.room;
        let few = &mut passed[small];
        if few.is_empty() {
            return Ok(());
        }
        few.sort_unstable_by_key(|item| item.hash);
        let (few, mut tried) = (&passed[small], 0_u32);
        for one in &passed[1 - small] {
            let from = few.partition_point(|other| other.hash < one.hash);
            for other in few[from..].iter().take_while(|other| other.hash == one.hash) {
                let [first, second] =
                    if small == 1 { [one.name, other.name] } else { [other.name, one.name] };
                if self.halves[0].tip(first).faces >> self.halves[1].tip(second).class & 1 == 1 {
                    letters.clear();
                    for part in self.halves[0].letters(first) {
                        letters.extend_from_slice(part);
                    }
                    for part in self.halves[1].letters(second).iter().rev() {
                        letters.extend(part.iter().rev());
                    }
                    let before = words.bytes();
                    self.join.try_word(letters, word, words);
                    let more = words.bytes() - before;
                    if more > 0 && self.kept.fetch_add(more, Relaxed) > self.join.room {
                        return Err(Failure::Crowded);
                    }
                }
                tried = tried.wrapping_add(1);
                if tried % (1 << 14) == 0 && self.join.control.stopped() {
                    return Err(Failure::Stopped);
                }
            }
        }
        Ok(())
    }
}
