//! `cube find`: the time to build its tables, and whole runs of the command.

use std::fs;
use std::process::Command;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::harness::{Bench, Cost, Result, figure, heading, measure};

/// Effects and their least numbers of face turns.
const EFFECTS: [(&str, u64); 7] = [
    ("(1 6 7)", 9),
    ("[2 8- 7-]", 9),
    ("[2- 7-][8- 9-]", 12),
    ("(1-)(7+)", 12),
    ("(1-)(6+)", 13),
    ("[2-][7-]", 13),
    ("[7-][9-]", 14),
];

const T_PERMUTATION: &str = "(UR UL)(UFR UBR)";
const WITH_FLAGS: [(&str, [&str; 2]); 6] = [
    ("[2-][7-]", ["--metric", "qtm"]),
    (T_PERMUTATION, ["--metric", "stm"]),
    ("[7-][9-]", ["--moves", "R U F"]),
    ("(1-)(6+)", ["--moves", "R U D"]),
    ("[2-][7-]", ["--moves", "R U M"]),
    ("[7-][9-]", ["--ignore", "twists"]),
];

pub fn run(bench: &Bench) -> Result {
    heading("cube find, on two threads");
    let build =
        measure(&mut gambol(bench, "warm", "tables build --method optimal --memory 256M"), None)?;
    let files = fs::read_dir(bench.scratch("warm"))?;
    let bytes = files.map(|file| Ok(file?.metadata()?.len())).sum::<Result<u64>>()?;
    figure(
        "building the tables of face turns",
        format!("{:.2} s, {} MiB", build.seconds, bytes >> 20),
    );
    for (number, (effect, length)) in EFFECTS.into_iter().enumerate() {
        let (first, _) = find(bench, &format!("cold-{number}"), &[effect])?;
        let (warm, lengths) = find(bench, "warm", &[effect])?;
        if lengths != [length] {
            return Err(format!("{effect} came out as {lengths:?} face turns").into());
        }
        figure(&format!("{effect}, {length} face turns"), both(warm, first));
    }
    for (number, (effect, [flag, value])) in WITH_FLAGS.into_iter().enumerate() {
        let run = || find(bench, &format!("flags-{number}"), &[effect, flag, value]);
        let ((first, lengths), (again, _)) = (run()?, run()?);
        figure(&format!("{effect} {flag} {value}, length {}", lengths[0]), both(again, first));
    }
    bench.scales.iter().try_for_each(|scale| two_faces(bench, (50.0 * scale).ceil() as usize))
}

/// Random positions of the group of R and U, which never gets a stored table.
fn two_faces(bench: &Bench, count: usize) -> Result {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut scramble = || -> String {
        let turns = ["R", "U"].into_iter().cycle().take(200);
        turns
            .flat_map(|face| [face, *[" ", "2 ", "' "].choose(&mut random).unwrap_or(&" ")])
            .collect()
    };
    let positions: Vec<String> = (0..count).map(|_| scramble()).collect();
    let (mut worst, mut total, mut longest) = (0.0_f64, 0.0, 0);
    for position in &positions {
        let (cost, lengths) = find(bench, "two-faces", &[position, "--moves", "R U"])?;
        (worst, total, longest) =
            (worst.max(cost.seconds), total + cost.seconds, longest.max(lengths[0]));
    }
    let mean = total / count as f64;
    figure(
        &format!("{count} positions of <R,U>, a process and no table each"),
        format!("mean {mean:.3} s, worst {worst:.3} s, up to {longest} turns"),
    );
    let file = bench.scratch("two-faces.txt");
    fs::write(&file, positions.join("\n"))?;
    let (cost, _) =
        find(bench, "two-faces", &["--file", &file.to_string_lossy(), "--moves", "R U"])?;
    figure("the same as one batch", format!("{:.3} s", cost.seconds));
    Ok(())
}

fn both(warm: Cost, first: Cost) -> String {
    format!(
        "{:.3} s in {:.0} MiB; from an empty cache {:.3} s",
        warm.seconds, warm.mib, first.seconds
    )
}

fn gambol(bench: &Bench, cache: &str, arguments: &str) -> Command {
    let mut command = bench.gambol(arguments);
    command.args(["--threads", "2", "--json"]).env("GAMBOL_CACHE", bench.scratch(cache));
    command
}

/// The cost of a run, and the length of each of its answers.
fn find(bench: &Bench, cache: &str, arguments: &[&str]) -> Result<(Cost, Vec<u64>)> {
    let output = bench.scratch("found.json");
    let cost = measure(gambol(bench, cache, "cube find").args(arguments), Some(&output))?;
    let length = |line: &str| -> Result<u64> {
        Ok(serde_json::from_str::<Value>(line)?["length"].as_u64().ok_or(line)?)
    };
    Ok((cost, fs::read_to_string(output)?.lines().map(length).collect::<Result<_>>()?))
}
