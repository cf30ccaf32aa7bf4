//! Amounts of memory: as people write them, and as the machine has them.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::{Error, text};

/// The machine's memory in bytes, within the limits of the container that this process is in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Machine {
    /// It does not change from run to run, so defaults are chosen by it.
    pub total: u64,
    pub available: u64,
}

pub(crate) fn machine() -> Machine {
    // On a system that does not tell, defaults are modest and nothing is refused.
    let Ok(mut system) = System::new() else {
        return Machine { total: 2 << 30, available: u64::MAX };
    };
    system.refresh_memory();
    let host = Machine { total: system.total_memory(), available: system.available_memory() };
    let container = sysinfo::get_current_pid().ok().and_then(|pid| {
        let this = ProcessesToUpdate::Some(&[pid]);
        system.refresh_processes_specifics(this, false, ProcessRefreshKind::nothing());
        system.process(pid)?.cgroup_limits()
    });
    // A container's own figure for free memory counts cached files as used.
    container.map_or(host, |limits| Machine {
        total: host.total.min(limits.total_memory),
        available: host.available.min(limits.total_memory.saturating_sub(limits.rss)),
    })
}

/// Reads a request's `memory`: `256M`, `2.5 GiB`, `8gb`, or bytes. Units are powers of 1,024.
pub(crate) fn parse(source: &str) -> Result<u64, Error> {
    let folded: String = text::trim(source).chars().map(text::fold).collect();
    let (number, unit) = folded.split_at(folded.find(char::is_alphabetic).unwrap_or(folded.len()));
    let power = ["", "k", "m", "g", "t"].iter().position(|prefix| {
        unit.strip_prefix(prefix).is_some_and(|rest| ["", "b", "i", "ib"].contains(&rest))
    });
    match (text::trim(number).parse::<f64>(), power) {
        (Ok(number), Some(power)) if number >= 0.0 => {
            Ok((number * 1024_f64.powi(power as i32)) as u64)
        }
        _ => Err(Error::invalid(
            "bad_memory",
            format!("{} is not an amount of memory.", text::quote(source)),
        )
        .help("Write a number and a unit, such as 256M or 2.5G.")
        .at_part(source, source)
        .field("memory")),
    }
}

/// An amount for people: `228 MiB`, `2.4 GiB`.
pub(crate) fn display(bytes: u64) -> String {
    match bytes {
        0..0x400 => format!("{bytes} bytes"),
        0x400..0x10_0000 => format!("{} KiB", bytes.div_ceil(1 << 10)),
        0x10_0000..0x4000_0000 => format!("{} MiB", bytes.div_ceil(1 << 20)),
        _ => format!("{:.1} GiB", bytes as f64 / f64::from(1 << 30)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
