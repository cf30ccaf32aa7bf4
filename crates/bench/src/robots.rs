//! The fast method in a robot's moves, beside rob-twophase, and its slowest cubes.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use gambol::Control;
use gambol::cube::{self, Alg, Cube, two_phase};

use crate::harness::{Bench, Cost, Result, figure, heading, measure, ratio, time};
use crate::rob_twophase;

/// The cubes at the usual size, each of which gets 10 ms.
const CUBES: f64 = 300.0;
/// rob-twophase's names for the metrics, and gambol's.
const METRICS: [(&str, &str); 4] =
    [("ht", "htm"), ("qt", "qtm"), ("axht", "axial"), ("axqt", "axial-qtm")];

#[derive(clap::Args, Default)]
pub struct Options {
    /// A `twophase` binary of rob-twophase, alone in a folder with its tables; one for each mode
    #[arg(long, requires = "cubes")]
    rob_twophase: Vec<PathBuf>,

    /// A file with the stickers of a cube on each line, such as its `bench.cubes`
    #[arg(long)]
    cubes: Option<PathBuf>,

    /// Have rob-twophase build its tables afresh, which takes minutes, and compare the times
    #[arg(long)]
    build: bool,
}

/// Without a peer, it times the last layers.
pub fn run(bench: &Bench, options: &Options) -> Result {
    heading("Robots");
    let Some(cubes) = &options.cubes else { return last_layers(bench) };
    let count = (CUBES * bench.scales[0]).ceil() as usize;
    let cubes: Vec<_> = fs::read_to_string(cubes)?.lines().take(count).map(String::from).collect();
    options.rob_twophase.iter().try_for_each(|peer| beside(bench, peer, &cubes, options.build))
}

fn beside(bench: &Bench, peer: &Path, cubes: &[String], build: bool) -> Result {
    let (fresh, peer) = (tempfile::tempdir()?, peer.canonicalize()?);
    let folder = peer.parent().filter(|_| !build).unwrap_or(fresh.path());
    let theirs = rob_twophase::solve(&peer, Some(folder), "-t 1 -m 10", cubes)?;
    let (mode, their_mib) = Mode::of_table_in(folder)?;

    let cache = tempfile::tempdir()?;
    let solve = |flags, cubes| mode.solve(bench, cache.path(), flags, cubes);
    let cold = solve("--threads 2", &cubes[..1])?.0;
    let (warm, ours) = solve("--threads 1 --time 0.01", cubes)?;
    // The cubes that it leaves unsolved do not count against it.
    let solved: Vec<f64> = theirs.lengths.iter().flatten().copied().collect();
    let their_mean = solved.iter().sum::<f64>() / solved.len() as f64;
    figure(
        &format!(
            "{}, {} faces: mean of {} cubes in 10 ms",
            mode.metric,
            mode.faces.len(),
            cubes.len()
        ),
        format!("{ours:.2}, rob-twophase {their_mean:.2}: {:.2} shorter", their_mean - ours),
    );
    if solved.len() < cubes.len() {
        figure("  cubes that rob-twophase left unsolved", cubes.len() - solved.len());
    }
    ratio(
        "  the whole process, and the peer's searches alone",
        warm.seconds,
        "rob-twophase",
        theirs.seconds,
    );
    figure(
        "  peak memory, and the peer's tables",
        format!("{:.0} MiB, {their_mib:.0} MiB", warm.mib),
    );
    figure(
        "  first answer from an empty cache, two threads",
        format!("{:.2} s, {:.0} MiB", cold.seconds, cold.mib),
    );
    if build {
        let cache = tempfile::tempdir()?;
        let alone = mode.solve(bench, cache.path(), "--threads 1", &cubes[..1])?.0;
        ratio("  tables built, one thread", alone.seconds, "rob-twophase", theirs.setup);
    }
    Ok(())
}

struct Mode {
    metric: &'static str,
    faces: &'static [&'static str],
}

impl Mode {
    /// The mode that rob-twophase was compiled for, by its table's name, and that table's MiB.
    fn of_table_in(folder: &Path) -> Result<(Self, f64)> {
        let faces = &["U", "R", "F", "D", "L", "B"];
        let mut found = Vec::new();
        for (theirs, metric) in METRICS {
            for (ending, faces) in [("", &faces[..]), ("-f5", &faces[..5])] {
                if let Ok(file) =
                    fs::metadata(folder.join(format!("twophase-{theirs}{ending}.tbl")))
                {
                    found.push((Self { metric, faces }, file.len() as f64 / f64::from(1 << 20)));
                }
            }
        }
        let only = found.pop().filter(|_| found.is_empty());
        Ok(only.ok_or("the peer's folder must hold the table of one mode")?)
    }

    /// The cost of one process that solves all the cubes, and the mean length of its solutions.
    fn solve(
        &self,
        bench: &Bench,
        cache: &Path,
        flags: &str,
        cubes: &[String],
    ) -> Result<(Cost, f64)> {
        let (input, output) = (bench.scratch("robot-cubes"), bench.scratch("robot-replies"));
        fs::write(&input, cubes.join("\n"))?;
        let mut command = bench.gambol(&format!("cube solve --method fast --json {flags}"));
        command.args(["--metric", self.metric, "--moves", &self.faces.join(" "), "--file"]);
        let cost = measure(command.arg(input).env("GAMBOL_CACHE", cache), Some(&output))?;
        let (text, mut total) = (fs::read_to_string(output)?, 0);
        let mut replies = text.lines();
        for cube in cubes {
            let reply: serde_json::Value =
                serde_json::from_str(replies.next().unwrap_or_default())?;
            total += self.replay(cube, reply["solution"].as_str().ok_or("a cube is unsolved")?)?;
        }
        Ok((cost, f64::from(total) / cubes.len() as f64))
    }

    /// Checks a solution, and counts it from its text.
    fn replay(&self, cube: &str, solution: &str) -> Result<u32> {
        let plain = solution.replace(['(', ')'], "");
        let turns: Vec<&str> = plain.split_whitespace().collect();
        let is_allowed = turns.iter().all(|turn| self.faces.contains(&&turn[..1]));
        if !is_allowed || !cube.parse::<Cube>()?.apply(plain.parse::<Alg>()?).is_solved() {
            return Err(format!("{solution} is no solution of {cube}").into());
        }
        let together = |a: &&str, b: &&str| {
            let faces = [&a[..1], &b[..1]].concat();
            self.metric.starts_with("axial")
                && ["UD", "DU", "RL", "LR", "FB", "BF"].contains(&&*faces)
        };
        let is_double = |turn: &&str| self.metric.ends_with("qtm") && turn.ends_with('2');
        Ok(turns.chunk_by(together).map(|step| 1 + u32::from(step.iter().any(is_double))).sum())
    }
}

/// The default solve of every position of the last layer, on one thread.
fn last_layers(bench: &Bench) -> Result {
    let words = ["U", "R U R' U R U2 R'", "F R U R' U' F'", "R U R' U' R' F R2 U' R' U' R U R' F'"];
    let words =
        words.map(str::parse::<Alg>).into_iter().collect::<std::result::Result<Vec<_>, _>>()?;
    let (mut cubes, mut seen, mut at) = (vec![Cube::SOLVED], HashSet::from([Cube::SOLVED]), 0);
    while let Some(&cube) = cubes.get(at) {
        cubes.extend(words.iter().map(|word| cube.apply(word)).filter(|&next| seen.insert(next)));
        at += 1;
    }
    let control = Control::new().with_threads(1).with_cache(bench.scratch("robot-cache"));
    let options = cube::Options::default();
    two_phase::prepare(&options, &control)?;
    let mut times = Vec::new();
    for cube in cubes {
        let (outcome, seconds) = time(|| two_phase::solve(&cube, &options, &control));
        outcome?.solution().ok_or("a last layer is unsolved")?;
        times.push((1000.0 * seconds, cube));
    }
    let mean = times.iter().map(|(ms, _)| ms).sum::<f64>() / times.len() as f64;
    let (worst, cube) = times.iter().max_by(|a, b| a.0.total_cmp(&b.0)).ok_or("no cubes")?;
    figure(&format!("{} last layers, one thread: mean", times.len()), format!("{mean:.2} ms"));
    figure("  the slowest", format!("{worst:.2} ms, {}", cube.cycles()));
    figure("  of 10 ms or more", times.iter().filter(|(ms, _)| *ms >= 10.0).count());
    Ok(())
}
