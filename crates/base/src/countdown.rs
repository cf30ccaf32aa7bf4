//! Progress that tells the time left.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use web_time::Instant;

use crate::{Control, Sentence, say};

/// Reports in a second, at most.
const RATE: f64 = 10.0;
/// The pace is not judged before so many seconds, and such a share of the work.
const SAMPLE: (f64, f64) = (1.0, 0.005);

/// The pace of some work since it began. Threads may share it.
#[derive(Debug)]
pub struct Countdown {
    began: Instant,
    reports: AtomicU64,
}

impl Countdown {
    /// The work begins now.
    pub fn start() -> Self {
        Self { began: Instant::now(), reports: 0.into() }
    }

    /// Tells the listener, now and then, that `fraction` of the work is done, and how long the
    /// rest will take at this pace.
    pub fn report(&self, what: Sentence, fraction: f64, control: &Control) {
        let seconds = self.began.elapsed().as_secs_f64();
        let due = (seconds * RATE) as u64 + 1;
        if self.reports.fetch_max(due, Relaxed) < due {
            control.progress(with_time_left(what, seconds, fraction), Some(fraction));
        }
    }
}

fn with_time_left(what: Sentence, seconds: f64, fraction: f64) -> Sentence {
    if seconds < SAMPLE.0 || fraction < SAMPLE.1 {
        return what;
    }
    let (n, unit) = match (seconds * (1.0 - fraction) / fraction).ceil().max(1.0) as u64 {
        left @ ..100 => (left, "second"),
        left @ ..6000 => ((left + 30) / 60, "minute"),
        left => ((left + 1800) / 3600, "hour"),
    };
    say!("counting-time-left", what, n, unit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_the_pace() {
        let told =
            |seconds, done| with_time_left(say!("counting-progress"), seconds, done).to_string();
        assert_eq!(told(0.5, 0.25), "Counting tours");
        assert_eq!(told(10.0, 0.25), "Counting tours: about 30 s left");
        assert_eq!(told(60.0, 0.25), "Counting tours: about 3 min left");
        assert_eq!(told(100.0, 0.01), "Counting tours: about 3 h left");
    }
}
