//! What the benchmarks share: running a process against the clock, and printing a figure.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::TempDir;

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub struct Bench {
    binary: PathBuf,
    scratch: TempDir,
    /// The sizes to run, as multiples of the usual size.
    pub scales: Vec<f64>,
}

impl Bench {
    pub fn new(binary: Option<PathBuf>, scales: Vec<f64>) -> Result<Self> {
        let binary = binary.map_or_else(build, |binary| Ok(binary.canonicalize()?))?;
        Ok(Self { binary, scratch: tempfile::tempdir()?, scales })
    }

    /// The command `gambol`, with these arguments set apart by spaces.
    pub fn gambol(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.binary);
        command.args(arguments.split_whitespace());
        command
    }

    /// A path in a folder that is removed at the end.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }
}

fn build() -> Result<PathBuf> {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--release", "--package", "gambol-cli", "--message-format", "json"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stderr(Stdio::inherit())
        .output()?;
    let messages =
        serde_json::Deserializer::from_slice(&built.stdout).into_iter::<serde_json::Value>();
    let binary =
        messages.flatten().find_map(|message| message["executable"].as_str().map(PathBuf::from));
    Ok(binary.ok_or("gambol did not build")?)
}

/// What a whole process cost.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub seconds: f64,
    /// User and system time of all its threads.
    pub cpu_seconds: f64,
    /// Peak resident memory. Linux counts it from this process's own at the start of the child.
    pub mib: f64,
}

/// Runs a process to its end, with its output in the file `output` or thrown away.
/// An exit code above 1 (`impossible`) is an error.
pub fn measure(command: &mut Command, output: Option<&Path>) -> Result<Cost> {
    command.stdout(match output {
        Some(path) => std::fs::File::create(path)?.into(),
        None => Stdio::null(),
    });
    // A child inherits the peak of its parent, so that is set back to what the parent holds now.
    let _ = std::fs::write("/proc/self/clear_refs", "5");
    let start = Instant::now();
    let (code, cpu_seconds, mib) = wait(command.spawn()?)?;
    let seconds = start.elapsed().as_secs_f64();
    match code {
        Some(0 | 1) => Ok(Cost { seconds, cpu_seconds, mib }),
        _ => Err(format!("{command:?} ended with {code:?}").into()),
    }
}

#[cfg(unix)]
#[expect(clippy::needless_pass_by_value, reason = "the child is reaped here")]
fn wait(child: std::process::Child) -> Result<(Option<i32>, f64, f64)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, for which zero is a value.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live locals, and nothing else waits for this child.
    if unsafe { libc::wait4(child.id() as libc::pid_t, &raw mut status, 0, &raw mut usage) } < 0 {
        return Err(std::io::Error::last_os_error().into());
    }
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    let per_mib = if cfg!(target_os = "macos") { 1 << 20 } else { 1 << 10 };
    let code = libc::WIFEXITED(status).then(|| libc::WEXITSTATUS(status));
    Ok((
        code,
        seconds(usage.ru_utime) + seconds(usage.ru_stime),
        usage.ru_maxrss as f64 / f64::from(per_mib),
    ))
}

#[cfg(not(unix))]
fn wait(mut child: std::process::Child) -> Result<(Option<i32>, f64, f64)> {
    Ok((child.wait()?.code(), f64::NAN, f64::NAN))
}

/// The result of `work`, and the seconds that it took.
pub fn time<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64())
}

pub fn heading(title: &str) {
    println!("\n## {title}");
}

/// Prints a figure that has no peer.
pub fn figure(what: &str, value: impl std::fmt::Display) {
    println!("{what:<58} {value}");
}

/// Prints the seconds of gambol and of a peer for one job, and how many times faster gambol is.
pub fn ratio(what: &str, gambol: f64, peer_name: &str, peer: f64) {
    figure(what, format!("{gambol:.3} s, {peer_name} {peer:.3} s: {:.2}×", peer / gambol));
}
