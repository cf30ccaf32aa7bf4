//! Short solutions of random cubes, beside the `min2phase` crate and rob-twophase.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::harness::{Bench, Cost, Result, figure, heading, measure, ratio, time};
use crate::rob_twophase;

/// The cubes at the usual size, and those that each get 10 ms.
const CUBES: f64 = 2000.0;
const TIMED_CUBES: f64 = 300.0;
const LARGE: &str = "--memory 660M";
/// An ordinary cube, far from solved.
const FIRST: &str = "DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD";

/// Positions that need all 20 turns.
const HARD: [(&str, &str); 3] = [
    ("superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"),
    (
        "superflip with four spots",
        "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2 F2 B2 U D' R2 L2 U D'",
    ),
    ("the hardest cube of cube20.org", "F U' F2 D' B U R' F' L D' R' U' L U B' D2 R' F U2 D2"),
];

#[derive(clap::Args, Default)]
pub struct Options {
    /// The `twophase` binary of rob-twophase, in the folder that holds its tables
    #[arg(long)]
    rob_twophase: Option<PathBuf>,

    /// Leave out the `min2phase` crate, which takes most of the time
    #[arg(long)]
    no_min2phase: bool,
}

pub fn run(bench: &Bench, options: &Options) -> Result {
    heading("Short solutions of the cube");
    let first = solve(bench, "--threads 1", &[FIRST.to_owned()])?.0;
    let cold = format!("{:.3} s, {:.0} MiB", first.seconds, first.mib);
    figure("the first cube, from an empty cache, one thread", cold);
    figure("one cube, tables cached", seconds(solve(bench, "", &["R".to_owned()])?.0));
    for (name, moves) in HARD {
        figure(
            &format!("{name}, one thread"),
            seconds(solve(bench, "--threads 1", &[moves.into()])?.0),
        );
    }
    for &scale in &bench.scales {
        let cubes = random_cubes(bench, (CUBES * scale).ceil() as usize)?;
        let what = format!("{} random cubes within 20 turns", cubes.len());
        let (one, length) = solve(bench, "--threads 1", &cubes)?;
        figure(
            &format!("{what}, one thread"),
            format!("{}, mean length {length:.2}", seconds(one)),
        );
        let two = solve(bench, "--threads 2", &cubes)?.0;
        ratio("  two threads", two.seconds, "one", one.seconds);
        if !options.no_min2phase {
            ratio("  whole process, one thread", one.seconds, "min2phase", min2phase(&cubes)?);
        }
        if let Some(peer) = &options.rob_twophase {
            beside_rob_twophase(bench, peer, &cubes, (TIMED_CUBES * scale).ceil() as usize)?;
        }
    }
    Ok(())
}

fn seconds(cost: Cost) -> String {
    format!("{:.3} s", cost.seconds)
}

/// gambol's time includes loading its tables. The peer's is that of its searches alone.
fn beside_rob_twophase(bench: &Bench, peer: &Path, cubes: &[String], timed: usize) -> Result {
    let flags = format!("--threads 1 {LARGE}");
    let solved = [String::from("R R'")];
    figure("  large tables, built if missing", seconds(solve(bench, &flags, &solved)?.0));
    figure("  large tables, loaded", seconds(solve(bench, &flags, &solved)?.0));
    let (ours, _) = solve(bench, &flags, cubes)?;
    let (theirs, _) = rob_twophase(peer, "-l 20 -m 1000000", cubes)?;
    let what = format!("  large tables ({:.0} MiB in all), one thread", ours.mib);
    ratio(&what, ours.seconds, "rob-twophase", theirs);
    let cubes = &cubes[..timed];
    let (_, ours) = solve(bench, &format!("{flags} --time 0.01"), cubes)?;
    let (_, theirs) = rob_twophase(peer, "-m 10", cubes)?;
    let what = format!("  mean length of {timed} cubes in 10 ms each");
    figure(&what, format!("{ours:.3}, rob-twophase {theirs:.3}"));
    Ok(())
}

/// Runs gambol with a cache of the benchmark's own, and returns its cost and JSON lines.
fn replies(bench: &Bench, command: &mut Command) -> Result<(Cost, Vec<serde_json::Value>)> {
    let output = bench.scratch("cube-replies");
    command.arg("--json").env("GAMBOL_CACHE", bench.scratch("cube-cache"));
    let cost = measure(command, Some(&output))?;
    let text = fs::read_to_string(output)?;
    Ok((cost, text.lines().map(serde_json::from_str).collect::<serde_json::Result<_>>()?))
}

fn random_cubes(bench: &Bench, count: usize) -> Result<Vec<String>> {
    let command = &mut bench.gambol(&format!("cube scramble --seed 1 --count {count}"));
    let stickers = |reply: &serde_json::Value| reply["facelets"].as_str().map(String::from);
    let cubes: Option<_> = replies(bench, command)?.1.iter().map(stickers).collect();
    Ok(cubes.ok_or("a scramble has no stickers")?)
}

/// The cost of one process that solves all the cubes, and the mean length of its solutions.
fn solve(bench: &Bench, flags: &str, cubes: &[String]) -> Result<(Cost, f64)> {
    let input = bench.scratch("cubes");
    fs::write(&input, cubes.join("\n"))?;
    let command = &mut bench.gambol(&format!("cube solve {flags} --file"));
    let (cost, replies) = replies(bench, command.arg(input))?;
    let lengths = replies.iter().filter_map(|reply| reply["length"].as_f64());
    let lengths: Vec<f64> = lengths.filter(|&length| length <= 20.0).collect();
    if lengths.len() != cubes.len() {
        return Err("gambol left a cube without a solution of 20 turns".into());
    }
    Ok((cost, lengths.iter().sum::<f64>() / cubes.len() as f64))
}

/// The crate's seconds for the cubes, once it has built its tables.
fn min2phase(cubes: &[String]) -> Result<f64> {
    min2phase::solve(&cubes[0], 25);
    let solves = |cube| !min2phase::solve(cube, 20).starts_with("Error");
    let (all, seconds) = time(|| cubes.iter().all(solves));
    if all { Ok(seconds) } else { Err("min2phase left a cube unsolved".into()) }
}

/// The seconds that it reports for its searches, and the mean length of its solutions.
fn rob_twophase(binary: &Path, flags: &str, cubes: &[String]) -> Result<(f64, f64)> {
    let answers = rob_twophase::solve(binary, None, flags, cubes)?;
    // A cube that it leaves unsolved in the time counts as 20 turns, which is in its favour.
    let turns: f64 = answers.lengths.iter().map(|length| length.unwrap_or(20.0)).sum();
    Ok((answers.seconds, turns / cubes.len() as f64))
}
