//! Runs other solvers on one thread, and reads their lengths and times.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use gambol::cube::SolveRequest;

use super::cubes::{Cubes, Solved, flags};
use crate::harness::{Bench, Result, measure, time};

/// Has the binary at a path solve some cubes.
pub type Peer = fn(&Bench, &Path, &Cubes) -> Result<Solved>;

/// vcube's table of 2.4 GiB.
const VCUBE_TABLE: [&str; 2] = ["-c", "112"];

/// A peer, run from its own folder, where its tables are.
fn command(binary: &Path) -> Result<Command> {
    let binary = binary.canonicalize().map_err(|error| format!("{}: {error}", binary.display()))?;
    let mut command = Command::new(&binary);
    command.current_dir(binary.parent().ok_or("the peer is in no folder")?).stderr(Stdio::null());
    // This gives huge pages to a table that comes from malloc.
    command.env("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
    Ok(command)
}

fn output(bench: &Bench, command: &mut Command) -> Result<String> {
    let path = bench.scratch("peer-output");
    measure(command, Some(&path))?;
    Ok(fs::read_to_string(path)?)
}

fn input(bench: &Bench, scrambles: &[String]) -> Result<std::path::PathBuf> {
    let path = bench.scratch("peer-input");
    fs::write(&path, scrambles.join("\n") + "\n")?;
    Ok(path)
}

/// It prints a line for each cube: its number, the seconds, the length and the solution.
pub fn vcube(bench: &Bench, binary: &Path, cubes: &Cubes) -> Result<Solved> {
    let mut command = command(binary)?;
    command.args(VCUBE_TABLE).args(["-w", "1"]).stdin(File::open(input(bench, &cubes.scrambles)?)?);
    let mut solved = Solved::default();
    for line in output(bench, &mut command)?.lines() {
        let [_, seconds, length, ..] = line.split(' ').collect::<Vec<_>>()[..] else {
            return Err(format!("vcube printed {line:?}").into());
        };
        solved.seconds += seconds.parse::<f64>()?;
        solved.lengths.push(length.parse()?);
    }
    Ok(solved)
}

/// The seconds that it takes to build its table on every core.
pub fn vcube_build(binary: &Path) -> Result<f64> {
    let tables = binary.with_file_name("tables");
    if fs::read_dir(&tables).is_ok_and(|mut files| files.next().is_some()) {
        return Err(format!("--vcube-build needs {} to be empty", tables.display()).into());
    }
    fs::create_dir_all(tables)?;
    Ok(measure(command(binary)?.args(VCUBE_TABLE).arg("-n"), None)?.seconds)
}

/// It prints each solution under the line `Solutions:`, and the time of all the searches last.
pub fn h48(bench: &Bench, binary: &Path, cubes: &Cubes) -> Result<Solved> {
    let mut command = command(binary)?;
    let text = output(bench, command.arg("h48h3").arg(input(bench, &cubes.scrambles)?))?;
    let solutions = text.split("Solutions:\n").skip(1).filter_map(|rest| rest.lines().next());
    let lengths = solutions.map(|solution| solution.split_whitespace().count() as u32).collect();
    let (_, total) = text.rsplit_once("Total time: ").ok_or("H48 printed no time")?;
    Ok(Solved { seconds: total.split('s').next().unwrap_or_default().parse()?, lengths })
}

/// It prints a line for each cube: `Solved N in LENGTH probes N evals N time SECONDS`.
pub fn nxopt(bench: &Bench, binary: &Path, cubes: &Cubes) -> Result<Solved> {
    // It wants a digit after every face.
    let marked =
        |turn: &str| if turn.len() == 1 { format!("{turn}1") } else { turn.replace('\'', "3") };
    let marked = |line: &String| line.split_whitespace().map(marked).collect::<Vec<_>>().join(" ");
    let scrambles: Vec<String> = cubes.scrambles.iter().map(marked).collect();
    let mut command = command(binary)?;
    command.args(["-t", "1", "-"]).stdin(File::open(input(bench, &scrambles)?)?);
    let mut solved = Solved::default();
    for line in output(bench, &mut command)?.lines() {
        if let ["Solved", _, _, length, .., seconds] = line.split(' ').collect::<Vec<_>>()[..] {
            solved += Solved { seconds: seconds.parse()?, lengths: vec![length.parse()?] };
        }
    }
    Ok(solved)
}

/// A gambol binary that has its tables in memory, and answers a pipe line by line.
pub struct Release(Child, BufReader<ChildStdout>);

impl Release {
    /// Its search of `first`, which must be a far cube, loads the tables.
    pub fn start(binary: &Path, cache: &Path, request: &SolveRequest, first: &str) -> Result<Self> {
        let mut command = Command::new(binary);
        command.args(["cube", "solve", "--json", "--threads", "1"]).env("GAMBOL_CACHE", cache);
        command.args(flags(request).split(' '));
        command.args(request.max_length.map(|length| format!("--max-length={length}")));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(child.stdout.take().ok_or("no pipe")?);
        let mut release = Self(child, answers);
        release.solve(first)?;
        Ok(release)
    }

    pub fn solve(&mut self, stickers: &str) -> Result<Solved> {
        let (questions, mut line) = (self.0.stdin.as_mut().ok_or("no pipe")?, String::new());
        let (read, seconds) = time(|| {
            questions.write_all(format!("{stickers}\n").as_bytes())?;
            self.1.read_line(&mut line)
        });
        read?;
        let reply: serde_json::Value = serde_json::from_str(&line)?;
        let length = reply["length"].as_u64().or(reply["lower_bound"].as_u64());
        Ok(Solved { seconds, lengths: vec![length.ok_or(line)? as u32] })
    }
}

impl Drop for Release {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.0.wait();
    }
}
