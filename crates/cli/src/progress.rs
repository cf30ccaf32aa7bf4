//! Standard error: notices always, and a line of progress on a terminal.

use std::fmt::Display;
use std::io::{IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gambol::{Event, say};
use indicatif::{ProgressBar, ProgressStyle};

/// Work shorter than this shows no progress, so that nothing flickers.
const PATIENCE: Duration = Duration::from_millis(250);
const STEPS: f64 = 1000.0;

pub struct Progress {
    /// When the work began, if standard error is a terminal.
    began: Option<Instant>,
    bar: Mutex<Option<ProgressBar>>,
}

impl Progress {
    pub fn new() -> Self {
        Self { began: std::io::stderr().is_terminal().then(Instant::now), bar: Mutex::new(None) }
    }

    fn bar(&self) -> MutexGuard<'_, Option<ProgressBar>> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn show(&self, event: Event<'_>) {
        match event {
            Event::Progress { what, fraction, .. } => self.advance(what, fraction),
            Event::Notice(sentence) => self.tell(&say!("cli-note", note = sentence).to_string()),
            _ => {}
        }
    }

    pub fn advance(&self, what: impl Display, fraction: Option<f64>) {
        let Some(began) = self.began.filter(|began| began.elapsed() >= PATIENCE) else { return };
        let mut bar = self.bar();
        let bar = bar.get_or_insert_with(|| {
            let bar = ProgressBar::new(STEPS as u64).with_elapsed(began.elapsed());
            bar.enable_steady_tick(Duration::from_millis(100));
            bar
        });
        let template = match fraction {
            Some(_) => "{spinner:.cyan} {elapsed:>3} {bar:20.cyan/dim} {percent:>3}% {wide_msg}",
            None => "{spinner:.cyan} {elapsed:>3} {wide_msg}",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is well formed"));
        bar.set_message(what.to_string());
        bar.set_position((fraction.unwrap_or(0.0) * STEPS) as u64);
    }

    /// Runs `write` with the line of progress out of its way.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        let bar = self.bar().clone();
        match bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn tell(&self, line: &str) {
        // With standard error closed there is nobody to tell.
        let _ = self.suspend(|| writeln!(anstream::stderr(), "{line}"));
    }

    pub fn clear(&self) {
        if let Some(bar) = self.bar().take() {
            bar.finish_and_clear();
        }
    }
}
