//! Problems solved on every core and answered in order.
//!
//! Workers take one problem at a time, so a slow one holds up no other. The calling thread delivers
//! all the answers that are ready in one go, so quick problems cost no system call each.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gambol_base::{Control, Error, Language, say};

use super::entry::Entry;
use super::reader::Reader;

/// Workers wait when they are this many answers, or bytes of answers, ahead of the delivery.
const MAX_AHEAD: (usize, usize) = (1 << 16, 64 << 20);
/// The rest after a delivery, in which more answers gather.
const REST: Duration = Duration::from_micros(500);

/// An answer, and the bytes that it holds until it is delivered.
type Answered<A> = (A, usize);

/// `answer` gives a problem's answer and the bytes that it holds. `deliver` gets the answers in
/// order, some at a time, and whether more are being worked on.
///
/// If a delivery fails, `control` is cancelled. A batch that is cancelled or cannot be read to its
/// end fails with an [`Error`] inside, after the answers that it has.
pub fn run<A: Send>(
    problems: Reader<impl Read + Send>,
    control: &Control,
    answer: &(dyn Fn(Entry, &Control) -> Answered<A> + Sync),
    deliver: &mut dyn FnMut(Vec<A>, bool) -> io::Result<()>,
) -> io::Result<()> {
    let known = if problems.ended { problems.ready.len() } else { usize::MAX };
    let batch = Batch {
        control,
        open: Arc::new(problems.ready.len().into()),
        source: Mutex::new(Source { problems, taken: 0, fault: None }),
        answers: Mutex::new(Answers {
            queue: VecDeque::new(),
            delivered: 0,
            bytes: 0,
            workers: 0,
            is_awaited: false,
        }),
        answered: Condvar::new(),
    };
    let shared = control.clone().shared_among(batch.open.clone());
    let answer_one = || {
        batch.take().map(|(index, entry)| batch.hand_in(index, answer(entry, &shared))).is_some()
    };
    let _speaking = control.speak();
    let language = Language::current();
    let work = || {
        let _speaking = language.speak();
        let _shift = Shift(&batch);
        while answer_one() {}
    };
    std::thread::scope(|scope| {
        let mut answers = lock(&batch.answers);
        let started = (0..control.threads().min(known))
            .map_while(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok());
        let workers = started.count();
        answers.workers = workers.max(1);
        drop(answers);
        loop {
            // Where the system gives no threads, this one does their work between deliveries.
            if workers == 0 && !answer_one() {
                drop(Shift(&batch));
            }
            let (ready, is_last) = batch.ready();
            deliver(ready, batch.open.load(Relaxed) > 0).inspect_err(|_| control.cancel())?;
            if is_last {
                return io::Result::Ok(());
            }
            drop(
                batch.answered.wait_timeout_while(lock(&batch.answers), REST, |it| it.workers > 0),
            );
        }
    })?;
    let Source { problems, fault, .. } = &mut *lock(&batch.source);
    let cut_short = (!problems.ended || !problems.ready.is_empty())
        .then(|| Error::stopped("interrupted", say!("batch-interrupted")));
    fault.take().or(cut_short).map_or(Ok(()), |error| Err(io::Error::other(error)))
}

struct Source<R> {
    problems: Reader<R>,
    taken: usize,
    fault: Option<Error>,
}

struct Answers<A> {
    /// From the first that is not delivered; `None` is still being solved.
    queue: VecDeque<Option<Answered<A>>>,
    delivered: usize,
    bytes: usize,
    workers: usize,
    /// Waking the calling thread is a system call, so it is done only when that waits.
    is_awaited: bool,
}

struct Batch<'a, R, A> {
    control: &'a Control,
    source: Mutex<Source<R>>,
    answers: Mutex<Answers<A>>,
    answered: Condvar,
    /// The problems that have been read and not yet solved.
    open: Arc<AtomicUsize>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Tells the calling thread that a worker has ended, even by a panic.
struct Shift<'a, R, A>(&'a Batch<'a, R, A>);

impl<R, A> Drop for Shift<'_, R, A> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.control.cancel();
        }
        lock(&self.0.answers).workers -= 1;
        self.0.answered.notify_one();
    }
}

impl<R: Read, A> Batch<'_, R, A> {
    fn take(&self) -> Option<(usize, Entry)> {
        let mut source = lock(&self.source);
        while !self.control.is_cancelled() {
            if let Some(entry) = source.problems.ready.pop_front() {
                source.taken += 1;
                return Some((source.taken - 1, entry));
            }
            if source.problems.ended {
                break;
            }
            source.fault = source.problems.read(self.control).err();
            self.open.fetch_add(source.problems.ready.len(), Relaxed);
        }
        None
    }

    fn hand_in(&self, index: usize, answered: Answered<A>) {
        self.open.fetch_sub(1, Relaxed);
        let mut answers = lock(&self.answers);
        let place = index - answers.delivered;
        if answers.queue.len() <= place {
            answers.queue.resize_with(place + 1, || None);
        }
        answers.bytes += answered.1;
        answers.queue[place] = Some(answered);
        if place == 0 && answers.is_awaited {
            self.answered.notify_one();
        }
        while (answers.queue.len() > MAX_AHEAD.0 || answers.bytes > MAX_AHEAD.1)
            && !self.control.is_cancelled()
        {
            drop(answers);
            std::thread::sleep(REST);
            answers = lock(&self.answers);
        }
    }

    /// Waits for the next answers, and says whether the workers have ended.
    fn ready(&self) -> (Vec<A>, bool) {
        let mut answers = lock(&self.answers);
        answers.is_awaited = true;
        let idle =
            |it: &mut Answers<A>| it.workers > 0 && !matches!(it.queue.front(), Some(Some(_)));
        answers = self.answered.wait_while(answers, idle).unwrap_or_else(PoisonError::into_inner);
        let Answers { queue, delivered, bytes, workers, is_awaited } = &mut *answers;
        let count = queue.iter().take_while(|answer| answer.is_some()).count();
        let mut ready = Vec::with_capacity(count);
        for (answer, held) in queue.drain(..count).flatten() {
            ready.push(answer);
            *bytes -= held;
        }
        (*delivered, *is_awaited) = (*delivered + count, false);
        (ready, *workers == 0)
    }
}
