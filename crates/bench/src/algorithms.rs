//! Lists and sheets of algorithms, as whole processes in 256 MiB, beside twsearch.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use gambol::cube::Alg;
use serde_json::Value;

use crate::harness::{Bench, Cost, Result, figure, heading, measure, ratio};
use crate::twsearch::{self, Words, runs};

const TURNS: [&str; 4] = ["", "U", "U2", "U'"];
const FOUR_FACES: &str = "R U F D";
/// A job that twsearch is left to finish.
const A_DAY: u64 = 86_400;

#[derive(Args)]
pub struct Options {
    job: Job,

    /// The C++ twsearch, whose words must be the same as gambol's
    #[arg(long)]
    twsearch: Option<PathBuf>,

    /// The time that twsearch gets for five faces, and for slices
    #[arg(long, default_value_t = 300)]
    seconds: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Job {
    /// Every shortest word in R U F D for the PLL cases, each with its four last turns of U
    FourFaces,
    /// The same in R U F D L
    FiveFaces,
    /// The same in R U M Rw, by slice turns, with the centres at home; and for the ELL cases
    Slices,
    /// The PLL sheet in R U F D with --extra 1
    Sheet,
    /// The ZBLL sheet in R U D, and the whole last layer in face turns
    Sets,
}

pub fn run(bench: &Bench, options: &Options) -> Result {
    let peer = options.twsearch.as_deref();
    match options.job {
        Job::FourFaces => shortest(bench, peer, "pll", FOUR_FACES, A_DAY),
        Job::FiveFaces => shortest(bench, peer, "pll", "R U F D L", options.seconds),
        Job::Slices => ["pll", "ell"]
            .into_iter()
            .try_for_each(|set| shortest(bench, peer, set, "R U M Rw", options.seconds)),
        Job::Sheet => sheet(bench, peer),
        Job::Sets => sets(bench),
    }
}

/// A run's cost, and its lines of JSON.
fn gambol(bench: &Bench, command: &str, more: &[&str]) -> Result<(Cost, Vec<Value>)> {
    let (mut command, output) = (bench.gambol(command), bench.scratch("words.json"));
    command.args(more).arg("--json").env("GAMBOL_CACHE", bench.scratch("tables"));
    let cost = measure(&mut command, Some(&output))?;
    let lines = fs::read_to_string(output)?;
    Ok((cost, lines.lines().map(serde_json::from_str).collect::<serde_json::Result<_>>()?))
}

fn words(reply: &Value) -> Result<Words> {
    if reply["status"] == "impossible" {
        return Ok(Words::new());
    }
    let words = reply["solutions"].as_array().or(reply["words"].as_array());
    let words = words.ok_or_else(|| format!("no words in {reply}"))?;
    Ok(words.iter().filter_map(Value::as_str).map(runs).collect())
}

fn length(words: &Words) -> usize {
    words.iter().map(|word| word.concat().len()).min().unwrap_or(0)
}

fn summary(lists: &[Words]) -> String {
    let (words, longest) =
        (lists.iter().map(Words::len).sum::<usize>(), lists.iter().map(length).max());
    format!("{} cases of up to {} turns, {words} words", lists.len(), longest.unwrap_or(0))
}

fn agree(ours: &[Words], theirs: &[Words]) -> Result {
    match ours.iter().zip(theirs).position(|(ours, theirs)| ours != theirs) {
        None if ours.len() == theirs.len() => {
            figure("the same words as twsearch's", summary(ours));
            Ok(())
        }
        case => Err(format!("the words differ from twsearch's, first in case {case:?}").into()),
    }
}

/// A case with each turn of U that its solution may have to end with.
fn last_turns(case: &Value) -> [String; 4] {
    TURNS.map(|turn| format!("{turn} {}", case["scramble"].as_str().unwrap_or("?")))
}

fn positions(bench: &Bench, set: &str) -> Result<Vec<String>> {
    Ok(gambol(bench, "cube cases", &[set])?.1.iter().flat_map(last_turns).collect())
}

/// Every shortest word of each position, as one batch of separate problems.
fn batch(bench: &Bench, moves: &str, positions: &[String]) -> Result<(Cost, Vec<Words>)> {
    let (file, mut lines) = (bench.scratch("cases.txt"), positions.to_vec());
    let mut command = "cube solve --all --threads 1 --memory 256M";
    if moves.contains('M') {
        // A solve may end with the cube held in any way, but twsearch has one goal.
        command = "cube find --all --threads 1 --memory 256M --metric stm";
        for line in &mut lines {
            *line = line.parse::<Alg>()?.inverse().to_string();
        }
    }
    fs::write(&file, lines.join("\n"))?;
    let (cost, replies) =
        gambol(bench, command, &["--moves", moves, "--file", &file.to_string_lossy()])?;
    Ok((cost, replies.iter().map(words).collect::<Result<_>>()?))
}

fn alone(what: &str, cost: Cost, lists: &[Words]) {
    figure(what, format!("{:.2} s in {:.0} MiB: {}", cost.seconds, cost.mib, summary(lists)));
}

fn shortest(bench: &Bench, peer: Option<&Path>, set: &str, moves: &str, seconds: u64) -> Result {
    heading(&format!("every shortest word of the {set} positions in {moves}, on one thread"));
    let mut positions = positions(bench, set)?;
    if moves.contains('M') {
        // These moves permute no corners of the last layer, and twsearch would search for ever.
        let (_, lists) = batch(bench, moves, &positions)?;
        let reached = positions.into_iter().zip(lists).filter(|(_, words)| !words.is_empty());
        positions = reached.map(|(position, _)| position).collect();
    }
    let flags = "--alloptimal --writeprunetables always";
    let solve = |peer, positions: &[String], seconds| {
        twsearch::solve(bench, peer, moves, flags, positions, seconds)
    };
    // Another job may have left tables.
    for cache in ["tables", twsearch::CACHE] {
        let _ = fs::remove_dir_all(bench.scratch(cache));
    }
    let first = peer.map(|peer| solve(peer, &positions, seconds)).transpose()?;
    positions.truncate(first.as_ref().map_or(usize::MAX, |run| run.lists.len()));
    let ((cold, lists), (warm, _)) =
        (batch(bench, moves, &positions)?, batch(bench, moves, &positions)?);
    alone("gambol", warm, &lists);
    let Some((peer, first)) = peer.zip(first) else { return Ok(()) };
    agree(&lists, &first.lists)?;
    ratio("from an empty cache", cold.seconds, "twsearch", first.seconds);
    let again = solve(peer, &positions, A_DAY)?;
    ratio("with the tables of that run", warm.seconds, "twsearch", again.seconds);
    Ok(())
}

fn sheet(bench: &Bench, peer: Option<&Path>) -> Result {
    heading("the PLL sheet in R U F D with --extra 1, on one thread");
    let command = "cube sheet pll --extra 1 --threads 1 --memory 256M";
    let (cost, cases) = gambol(bench, command, &["--moves", FOUR_FACES])?;
    let lists: Vec<Words> = cases.iter().map(words).collect::<Result<_>>()?;
    alone("gambol, from an empty cache", cost, &lists);
    let Some(peer) = peer else { return Ok(()) };
    // twsearch is told how deep each case must be searched, and takes all of one depth in a process.
    let mut by_depth = BTreeMap::<usize, Vec<(usize, String)>>::new();
    for (at, case) in cases.iter().enumerate() {
        let turned = |turn| last_turns(case).map(|scramble| (at, format!("{scramble} {turn}")));
        by_depth
            .entry(length(&lists[at]) + 1)
            .or_default()
            .extend(TURNS.into_iter().flat_map(turned));
    }
    let (mut theirs, mut seconds) = (vec![Words::new(); cases.len()], 0.0);
    let is_free =
        |run: Option<&Vec<String>>| run.into_iter().flatten().any(|it| it.starts_with('U'));
    for (depth, positions) in by_depth.into_iter().rev() {
        let (cases, scrambles): (Vec<_>, Vec<_>) = positions.into_iter().unzip();
        let flags = format!("-c 1000000000 --maxdepth {depth} --writeprunetables always");
        let run = twsearch::solve(bench, peer, FOUR_FACES, &flags, &scrambles, A_DAY)?;
        seconds += run.seconds - run.filling;
        for (case, words) in cases.into_iter().zip(run.lists) {
            theirs[case]
                .extend(words.into_iter().filter(|it| !is_free(it.first()) && !is_free(it.last())));
        }
    }
    agree(&lists, &theirs)?;
    ratio("beside its 336 positions, without filling its table", cost.seconds, "twsearch", seconds);
    Ok(())
}

fn sets(bench: &Bench) -> Result {
    heading("sheets with every shortest word, from an empty cache");
    for (set, moves) in [("zbll", "R U D"), ("1lll", "R U F D L B")] {
        for threads in [1, 2] {
            let command = format!("cube sheet {set} --all --threads {threads}");
            let (cost, cases) = gambol(bench, &command, &["--moves", moves])?;
            let lists: Vec<Words> = cases.iter().map(words).collect::<Result<_>>()?;
            alone(&format!("{set} in {moves}, with --threads {threads}"), cost, &lists);
        }
    }
    Ok(())
}
