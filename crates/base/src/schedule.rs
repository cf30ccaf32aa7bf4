//! Tasks that threads take in order, so that the first task with an answer wins whoever runs it.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use crate::{Control, Language};

const REPORT_EVERY: Duration = Duration::from_millis(50);

/// What the threads share.
struct Tasks<'a> {
    count: usize,
    next: AtomicUsize,
    /// No task from this one on is needed.
    end: AtomicUsize,
    control: &'a Control,
}

/// One thread's hold on the tasks.
pub struct Queue<'a> {
    tasks: &'a Tasks<'a>,
    /// Only the calling thread starts others, given the number of tasks left, and reports progress.
    recruit: Option<&'a mut dyn FnMut(usize)>,
    reported: Option<Instant>,
}

impl Queue<'_> {
    /// The next tasks, `most` of them at most, if any is still needed.
    pub fn take(&mut self, most: usize) -> Option<Range<usize>> {
        let first = self.tasks.next.fetch_add(most, Relaxed);
        if !self.is_needed(first) {
            return None;
        }
        let end = self.tasks.count.min(first + most);
        if let Some(recruit) = &mut self.recruit {
            recruit(self.tasks.count - end);
        }
        Some(first..end)
    }

    /// Whether a task can still decide the answer.
    #[inline]
    pub fn is_needed(&self, task: usize) -> bool {
        task < self.tasks.end.load(Relaxed)
    }

    /// Says that this task and all later ones are not needed. Earlier ones still run to their ends.
    pub fn end_at(&self, task: usize) {
        self.tasks.end.fetch_min(task, Relaxed);
    }

    /// Tells the listener, now and then, how many of the tasks have been taken.
    pub fn report(&mut self, what: impl std::fmt::Display) {
        if self.recruit.is_some() && self.reported.is_none_or(|at| at.elapsed() >= REPORT_EVERY) {
            let Tasks { count, next, control, .. } = self.tasks;
            let taken = next.load(Relaxed).min(*count).saturating_sub(1);
            control.progress(what, Some(taken as f64 / *count as f64));
            self.reported = Some(Instant::now());
        }
    }
}

/// Runs `work` on this thread and on as many more as `control` allows, each with a queue of the
/// same `count` tasks, and gives what each returned. Towards the end of a batch, the threads that
/// other problems leave are taken on.
///
/// # Panics
///
/// If `work` does.
pub fn in_order<T: Send>(
    count: usize,
    control: &Control,
    work: impl Fn(&mut Queue<'_>) -> T + Sync,
) -> Vec<T> {
    let tasks = &Tasks { count, next: 0.into(), end: count.into(), control };
    let language = Language::current();
    let help = || {
        let _speaking = language.speak();
        work(&mut Queue { tasks, recruit: None, reported: None })
    };
    std::thread::scope(|scope| {
        let mut helpers = Vec::new();
        let mut recruit = |left: usize| {
            while helpers.len() < left.min(control.threads() - 1) {
                // If the system refuses a thread, the others do its share.
                helpers.push(std::thread::Builder::new().spawn_scoped(scope, help));
            }
        };
        let own = work(&mut Queue { tasks, recruit: Some(&mut recruit), reported: None });
        let joined = helpers.into_iter().flatten().map(|it| it.join().expect("a thread panicked"));
        [own].into_iter().chain(joined).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_task_before_the_first_answer_is_run_once() {
        for threads in [1, 2, 7] {
            let ran = in_order(10_000, &Control::new().with_threads(threads), |queue| {
                let mut ran = Vec::new();
                while let Some(tasks) = queue.take(3) {
                    ran.extend(tasks.clone());
                    tasks.filter(|task| task % 1000 == 777).for_each(|task| queue.end_at(task));
                }
                ran
            });
            assert_eq!(ran.len(), threads);
            let mut ran = ran.concat();
            ran.sort_unstable();
            assert!(ran.len() < 10_000 && ran.iter().copied().take(778).eq(0..778));
        }
    }
}
