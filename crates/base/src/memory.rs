//! Amounts of memory: as people write them, as the machine has them, and as work reserves them.

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::error::Error;
use crate::{host, say, text};

/// Asking the system how much memory is free is not worth its time for less than this.
const SMALL: u64 = 8 << 20;
/// What is left free for all that is too small to be reserved.
const SLACK: u64 = 16 << 20;

/// The machine's memory in bytes, within the limits of this process and of its container.
#[derive(Clone, Copy, Debug)]
pub struct Machine {
    /// It does not change from run to run, so defaults are chosen by it.
    pub total: u64,
    /// What is free now.
    pub available: u64,
}

impl Machine {
    fn within(self, limit: u64, used: u64) -> Self {
        Self {
            total: self.total.min(limit),
            available: self.available.min(limit.saturating_sub(used)),
        }
    }
}

/// Asks the system.
pub fn machine() -> Machine {
    if let Some(host) = host::get() {
        return host.memory();
    }
    // On a system that does not tell, defaults are modest and nothing is refused.
    let Ok(mut system) = System::new() else {
        return Machine { total: 2 << 30, available: u64::MAX };
    };
    system.refresh_memory();
    let host = Machine { total: system.total_memory(), available: system.available_memory() };
    let process = sysinfo::get_current_pid().ok().and_then(|pid| {
        let this = ProcessesToUpdate::Some(&[pid]);
        system.refresh_processes_specifics(
            this,
            false,
            ProcessRefreshKind::nothing().with_memory(),
        );
        system.process(pid)
    });
    let Some(process) = process else { return host };
    let host = host.within(address_space(), process.virtual_memory());
    // A container's own figure for free memory counts cached files as used.
    process.cgroup_limits().map_or(host, |limits| host.within(limits.total_memory, limits.rss))
}

/// The most bytes that this process may map, as `ulimit -v` and `ulimit -d` set it.
fn address_space() -> u64 {
    let most = isize::MAX as u64;
    #[cfg(target_os = "linux")]
    let most = [libc::RLIMIT_AS, libc::RLIMIT_DATA].into_iter().fold(most, |most, resource| {
        let mut limit = libc::rlimit64 { rlim_cur: u64::MAX, rlim_max: u64::MAX };
        // SAFETY: the call only writes to `limit`.
        unsafe { libc::getrlimit64(resource, &raw mut limit) };
        most.min(limit.rlim_cur)
    });
    most
}

/// What is reserved, out of what was free before any of it was.
struct Ledger {
    reserved: u64,
    budget: u64,
}

impl Ledger {
    /// Reserves `more`, or gives the most that could be. `free` may or may not count what the
    /// other reservations will take, since pages are counted only once they are touched.
    fn take(&mut self, more: u64, free: u64) -> Result<(), u64> {
        if self.reserved == 0 {
            self.budget = free;
        }
        let room = free.min(self.budget.saturating_sub(self.reserved));
        if more > room {
            return Err(room);
        }
        self.reserved += more;
        Ok(())
    }
}

fn ledger() -> MutexGuard<'static, Ledger> {
    static LEDGER: Mutex<Ledger> = Mutex::new(Ledger { reserved: 0, budget: 0 });
    LEDGER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Memory that is set aside for some work until this is dropped. So work that the machine cannot
/// hold is refused before it allocates, even if several begin together.
#[derive(Debug, Default)]
#[must_use]
pub struct Reservation(u64);

impl Reservation {
    /// Fails with `not_enough_memory`. `what` begins its sentence: "The search".
    pub fn new(bytes: u64, what: impl fmt::Display) -> Result<Self, Error> {
        let mut reservation = Self::default();
        reservation.grow_to(bytes, what)?;
        Ok(reservation)
    }

    /// Makes it `bytes` in all, or fails as [`new`](Self::new) does.
    pub fn grow_to(&mut self, bytes: u64, what: impl fmt::Display) -> Result<(), Error> {
        if bytes < self.0 + SMALL {
            return Ok(());
        }
        let taken = ledger().take(bytes - self.0, machine().available.saturating_sub(SLACK));
        taken.map(|()| self.0 = bytes).map_err(|room| {
            let (needed, free) = (display(bytes), display(self.0 + room));
            let reason = say!("memory-lacking", what = what.to_string(), needed, free);
            let error = Error::invalid("not_enough_memory", reason);
            match host::get().map(|host| display(host.memory().total)) {
                Some(total) => error.help(say!("memory-browser-help", total)),
                None => error,
            }
        })
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        if self.0 > 0 {
            ledger().reserved -= self.0;
        }
    }
}

/// Reads a request's `memory`: `256M`, `2.5 GiB`, `8gb`, or bytes. Units are powers of 1,024.
pub fn parse(source: &str) -> Result<u64, Error> {
    let folded: String = text::trim(source).chars().map(text::fold).collect();
    let (number, unit) = folded.split_at(folded.find(char::is_alphabetic).unwrap_or(folded.len()));
    let power = ["", "k", "m", "g", "t"].iter().position(|prefix| {
        unit.strip_prefix(prefix).is_some_and(|rest| ["", "b", "i", "ib"].contains(&rest))
    });
    match (text::trim(number).parse::<f64>(), power) {
        (Ok(number), Some(power)) if number >= 0.0 => {
            Ok((number * 1024_f64.powi(power as i32)) as u64)
        }
        _ => Err(Error::invalid("bad_memory", say!("memory-bad", text = text::quote(source)))
            .help(say!("memory-bad-help"))
            .at_part(source, source)
            .field("memory")),
    }
}

/// An amount for people: `228 MiB`, `2.4 GiB`.
pub fn display(bytes: u64) -> String {
    let amount = match bytes {
        0..0x400 => say!("memory-bytes", n = bytes),
        0x400..0x10_0000 => say!("memory-kib", n = bytes.div_ceil(1 << 10)),
        0x10_0000..0x4000_0000 => say!("memory-mib", n = bytes.div_ceil(1 << 20)),
        _ => {
            let tenths = (10.0 * bytes as f64 / f64::from(1 << 30)).round_ties_even() as u64;
            say!("memory-gib", whole = tenths / 10, tenths = tenths % 10)
        }
    };
    amount.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_begins_together_shares_what_was_free() {
        let mut ledger = Ledger { reserved: 0, budget: 0 };
        assert_eq!(ledger.take(60, 100), Ok(()));
        // Before the first has touched its pages, and after.
        assert_eq!([ledger.take(60, 100), ledger.take(60, 40)], [Err(40), Err(40)]);
        assert_eq!(ledger.take(40, 40), Ok(()));
        assert_eq!(Reservation::new(1 << 60, "It").unwrap_err().code(), "not_enough_memory");
    }

    #[test]
    fn amounts_as_people_write_them() {
        for source in ["1.5G", "1.5 GiB", "1536m", "1536MB", "1536Mi", "1610612736"] {
            assert_eq!(parse(source), Ok(3 << 29), "{source}");
        }
        for source in ["", "G", "-1G", "2X", "1,5G", "nan", "1e9"] {
            assert_eq!(parse(source).unwrap_err().code(), "bad_memory", "{source}");
        }
        assert_eq!([display(3 << 29), display(228 << 20)], ["1.5 GiB", "228 MiB"]);
    }
}
