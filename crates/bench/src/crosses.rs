//! Shortest crosses and x-crosses in the best of six colours, over a batch of scrambles.

use std::fs;

use gambol::cube::{Alg, Cube, Move};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::harness::{Bench, Result, figure, heading, measure};

/// Each goal, with the scrambles of a batch of the usual size.
const GOALS: [(&str, f64); 2] = [("cross", 20_000.0), ("xcross", 2000.0)];
/// The moves of a scramble, as many as a timer's at most.
const LENGTH: usize = 25;

pub fn run(bench: &Bench) -> Result {
    heading("cube solve --neutral, whole processes on two threads, from an empty cache");
    for (goal, usual) in GOALS {
        for scale in &bench.scales {
            batch(bench, goal, (usual * scale).ceil() as usize)?;
        }
    }
    Ok(())
}

fn scrambles(count: usize) -> Vec<Alg> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let turns: Vec<Move> = Move::all().take(18).collect();
    let mut scramble = || {
        let long: Alg =
            (0..3 * LENGTH).filter_map(|_| turns.choose(&mut random).copied()).collect();
        long.simplified().iter().copied().take(LENGTH).collect()
    };
    (0..count).map(|_| scramble()).collect()
}

fn batch(bench: &Bench, goal: &str, count: usize) -> Result {
    let (input, output) = (bench.scratch("scrambles.txt"), bench.scratch("crosses.json"));
    let scrambles = scrambles(count);
    fs::write(&input, scrambles.iter().map(Alg::to_string).collect::<Vec<_>>().join("\n"))?;
    let mut command =
        bench.gambol(&format!("cube solve --goal {goal} --neutral --threads 2 --json"));
    command
        .arg("--file")
        .arg(&input)
        .env("GAMBOL_CACHE", bench.scratch(&format!("{goal}-{count}")));
    let cost = measure(&mut command, Some(&output))?;
    let (replies, mut moves) = (fs::read_to_string(output)?, 0);
    if replies.lines().count() != count {
        return Err(format!("{count} scrambles did not get as many replies").into());
    }
    for (scramble, line) in scrambles.iter().zip(replies.lines()) {
        let reply: Value = serde_json::from_str(line)?;
        let word = |field: &str| -> Result<Alg> { Ok(reply[field].as_str().ok_or(line)?.parse()?) };
        let (solution, rotation) = (word("solution")?, word("rotation")?);
        moves += solution.len();
        if !has(goal, &Cube::from(scramble).apply(solution).apply(rotation)) {
            return Err(format!("no {goal} in {line}").into());
        }
    }
    let (rate, mean) = (count as f64 / cost.seconds, moves as f64 / count as f64);
    figure(
        &format!("{goal}, {count} scrambles"),
        format!("{rate:.0} a second, {mean:.2} face turns, {:.0} MiB", cost.mib),
    );
    Ok(())
}

/// Whether the stickers of the cross on D, and perhaps of a pair, have their centres' colours.
fn has(goal: &str, cube: &Cube) -> bool {
    let stickers = cube.facelets().into_bytes();
    let fit = |places: &[usize]| places.iter().all(|&at| stickers[at] == stickers[at / 9 * 9 + 4]);
    let pairs =
        [[29, 26, 15, 23, 12], [27, 24, 44, 21, 41], [33, 53, 42, 50, 39], [35, 51, 17, 48, 14]];
    fit(&[28, 30, 32, 34, 16, 25, 43, 52])
        && (goal == "cross" || pairs.iter().any(|pair| fit(pair)))
}
