//! rob-twophase as a peer.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::harness::Result;

pub struct Answers {
    /// The seconds that it reports for loading its tables, or for building them.
    pub setup: f64,
    /// And for all its searches.
    pub seconds: f64,
    /// In the metric that it was compiled for. It may leave a cube unsolved in the time.
    pub lengths: Vec<Option<f64>>,
}

/// Has it solve the cubes. It keeps its tables in `folder`, or else beside its binary.
pub fn solve(
    binary: &Path,
    folder: Option<&Path>,
    flags: &str,
    cubes: &[String],
) -> Result<Answers> {
    let binary = binary.canonicalize()?;
    let mut child = Command::new(&binary)
        .args(flags.split(' '))
        .current_dir(folder.or(binary.parent()).ok_or("the peer is in no folder")?)
        .env("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let mut lines = BufReader::new(output).lines();
    let mut next = || lines.next().unwrap_or(Err(io::ErrorKind::UnexpectedEof.into()));
    let mut answers = Answers { setup: 0.0, seconds: 0.0, lengths: Vec::new() };
    let asked = cubes.iter().try_for_each(|cube| -> Result {
        writeln!(input, "solve {cube}")?;
        loop {
            let line = next()?;
            if let Some(seconds) = line.strip_prefix("Done. ") {
                answers.setup = seconds.trim_end_matches('s').parse()?;
            } else if let Some(Ok(milliseconds)) = line.strip_suffix("ms").map(str::parse::<f64>) {
                answers.seconds += milliseconds / 1000.0;
                break;
            } else if line.contains("-error") {
                return Err(format!("rob-twophase cannot read {cube}").into());
            }
        }
        let solution = next()?;
        let length = solution.rsplit_once('(').and_then(|(_, end)| end.strip_suffix(')'));
        answers.lengths.push(length.map(str::parse).transpose()?);
        Ok(())
    });
    // It does not end with its input.
    child.kill()?;
    child.wait()?;
    asked.map(|()| answers)
}
