//! Cancellation, deadline, threads, progress and the tables' folder, handed to every solver.

use std::fmt;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use web_time::Instant;

use crate::error::Error;
use crate::verdict::Verdict;
use crate::{Language, Speaking, say};

/// The most threads that a command starts.
const MAX_THREADS: usize = 1024;
/// The longest time limit, in seconds: a year.
const MAX_TIME: f64 = 365.0 * 86_400.0;

static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));

/// What a running command tells its listener.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// How far the work has come.
    #[non_exhaustive]
    Progress {
        /// What is being done, for people.
        what: &'a str,
        /// How much of it is done, from 0 to 1, where that is known.
        fraction: Option<f64>,
    },
    /// A sentence that the user should see even without a progress bar.
    Notice(&'a str),
    /// A list has grown. Of a long one, only the first thousand answers and some later ones are told.
    #[non_exhaustive]
    Found {
        /// The new answer, as the reply will have it.
        answer: &'a str,
        /// How many there are now.
        count: usize,
    },
    /// The work that the optimal cube solver did in one search of a depth, for measurements.
    #[non_exhaustive]
    Searched {
        /// The length of the solutions that it looked for.
        depth: u8,
        /// The positions that it tried.
        nodes: u64,
        /// The entries of its table that it read.
        reads: u64,
    },
}

type Listener = dyn Fn(Event<'_>) + Send + Sync;

/// The caller's hold on a running command. Clones share one cancellation.
///
/// ```
/// # use gambol_base as gambol;
/// let control = gambol::Control::new().with_threads(1);
/// let handle = control.clone();
/// handle.cancel();
/// assert!(control.is_cancelled());
/// ```
#[derive(Clone, Default)]
pub struct Control {
    cancelled: Arc<AtomicBool>,
    is_called_off: Option<fn() -> bool>,
    clock: Option<(Instant, Duration)>,
    threads: Option<usize>,
    problems: Option<Arc<AtomicUsize>>,
    listener: Option<Arc<Listener>>,
    cache: Option<Arc<PathBuf>>,
    language: Option<Language>,
}

impl Control {
    /// Every core, no listener, and tables in `GAMBOL_CACHE` or the platform's cache folder.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this many threads, from 1 to 1,024.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = Some(threads.clamp(1, MAX_THREADS));
        self
    }

    /// Keeps tables in this folder.
    #[must_use]
    pub fn with_cache(mut self, folder: impl Into<PathBuf>) -> Self {
        self.cache = Some(Arc::new(folder.into()));
        self
    }

    /// Gives reasons, advice and progress in this language.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Self {
        self.language = Some(language);
        self
    }

    /// Calls `listener`, from any thread, with progress and notices.
    #[must_use]
    pub fn with_listener(mut self, listener: impl Fn(Event<'_>) + Send + Sync + 'static) -> Self {
        self.listener = Some(Arc::new(listener));
        self
    }

    /// Shares the threads among the problems of a batch. The caller keeps `problems` at the
    /// number that are running or waiting, so that the last ones get the idle threads.
    #[must_use]
    pub fn shared_among(mut self, problems: Arc<AtomicUsize>) -> Self {
        self.problems = Some(problems);
        self
    }

    /// Asks the work to stop. It soon replies `gave_up`, with the best that it has.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        if self.is_called_off.is_some_and(|ask| ask()) {
            self.cancel();
        }
        self.cancelled.load(Relaxed)
    }

    /// The threads that one problem may use now. In a batch the number grows towards the end.
    pub fn threads(&self) -> usize {
        let problems = self.problems.as_ref().map_or(1, |count| count.load(Relaxed));
        (self.threads.unwrap_or(*CORES) / problems.max(1)).max(1)
    }

    /// Gives the work this many seconds from now, if any are named.
    pub fn with_time(&self, seconds: Option<f64>) -> Result<Self, Error> {
        match seconds {
            None => Ok(self.clone()),
            Some(seconds) if (0.0..=MAX_TIME).contains(&seconds) => Ok(Self {
                clock: Some((Instant::now(), Duration::from_secs_f64(seconds))),
                ..self.clone()
            }),
            Some(seconds) => {
                Err(Error::invalid("bad_time", say!("time-bad", seconds = format!("{seconds:?}")))
                    .help(say!("time-bad-help"))
                    .field("time"))
            }
        }
    }
}

/// What the solvers ask of it.
#[doc(hidden)]
impl Control {
    /// Has this thread speak the caller's language. Every command begins with it.
    pub fn speak(&self) -> Speaking {
        self.language.unwrap_or_else(Language::current).speak()
    }

    /// Where no other thread can cancel the work, it asks this, as often as it looks for a stop.
    #[must_use]
    pub fn cancelled_when(self, is_called_off: fn() -> bool) -> Self {
        Self { is_called_off: Some(is_called_off), ..self }
    }

    /// For set-up that the time limit should not cut short.
    #[must_use]
    pub fn without_deadline(&self) -> Self {
        Self { clock: None, ..self.clone() }
    }

    /// For a last short step after a stop, which no cancellation reaches.
    #[must_use]
    pub fn afresh(&self) -> Self {
        Self { cancelled: Arc::default(), is_called_off: None, clock: None, ..self.clone() }
    }

    /// The same time limit, counted from now.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self { clock: self.clock.map(|(_, limit)| (Instant::now(), limit)), ..self.clone() }
    }

    /// For work that a whole batch waits for, and which so gets all of its threads.
    #[must_use]
    pub fn unshared(&self) -> Self {
        Self { problems: None, ..self.clone() }
    }

    /// The time until the deadline, if there is one. This reads the clock.
    pub fn time_left(&self) -> Option<Duration> {
        self.clock.map(|(start, limit)| limit.saturating_sub(start.elapsed()))
    }

    /// Whether the work is cancelled or out of time. With a deadline this reads the clock.
    pub fn stopped(&self) -> bool {
        self.is_cancelled() || self.clock.is_some_and(|(start, limit)| start.elapsed() >= limit)
    }

    /// [`stopped`](Self::stopped), for `?`.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.stopped() { Err(Stopped) } else { Ok(()) }
    }

    /// The verdict on stopped work. `when` ends the sentence: "before a tour was found".
    pub fn gave_up(&self, when: impl fmt::Display) -> Verdict {
        let when = when.to_string();
        if self.is_cancelled() {
            Verdict::gave_up("interrupted", say!("gave-up-interrupted", when))
        } else {
            Verdict::gave_up("out_of_time", say!("gave-up-out-of-time", when))
        }
    }

    /// Reports progress. Call it at most some hundred times a second.
    pub fn progress(&self, what: impl fmt::Display, fraction: Option<f64>) {
        if let Some(listener) = &self.listener {
            listener(Event::Progress { what: &what.to_string(), fraction });
        }
    }

    pub fn notice(&self, sentence: impl fmt::Display) {
        self.tell(Event::Notice(&sentence.to_string()));
    }

    pub fn found(&self, answer: &str, count: usize) {
        if count <= 1000 || count.is_multiple_of(1000) {
            self.tell(Event::Found { answer, count });
        }
    }

    pub fn searched(&self, depth: u8, nodes: u64, reads: u64) {
        self.tell(Event::Searched { depth, nodes, reads });
    }

    fn tell(&self, event: Event<'_>) {
        if let Some(listener) = &self.listener {
            listener(event);
        }
    }

    /// Runs `work` with rayon limited to [`threads`](Self::threads). It starts those threads,
    /// so it suits work of milliseconds or more.
    pub fn parallel<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads);
        let language = Language::current();
        let speaking = pool(self.threads()).start_handler(move |_| language.speak_for_good());
        if let Ok(pool) = speaking.build() {
            return pool.install(work);
        }
        // Where the system gives no threads, this one becomes a pool, which it then stays.
        std::mem::forget(pool(1).use_current_thread().build());
        work()
    }

    /// The folder for tables, if one was named.
    pub fn cache(&self) -> Option<&Path> {
        self.cache.as_deref().map(PathBuf::as_path)
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("cancelled", &self.is_cancelled())
            .field("threads", &self.threads())
            .finish_non_exhaustive()
    }
}

/// The work was cancelled or ran out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_that_are_no_times_are_refused() {
        for seconds in [-1.0, f64::NAN, f64::INFINITY, 1e300] {
            assert_eq!(Control::new().with_time(Some(seconds)).unwrap_err().code(), "bad_time");
        }
        let spent = Control::new().with_time(Some(0.0)).unwrap();
        assert!(spent.stopped() && !spent.without_deadline().stopped());
    }

    #[test]
    fn the_last_problem_of_a_batch_gets_every_thread() {
        let problems = Arc::new(AtomicUsize::new(100));
        let control = Control::new().with_threads(8).shared_among(problems.clone());
        assert_eq!((control.threads(), control.unshared().threads()), (1, 8));
        problems.store(1, Relaxed);
        assert_eq!(control.threads(), 8);
    }
}
