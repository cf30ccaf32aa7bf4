//! Counts, lists and even draws of knight's tours, beside Knuth's DYNAHAM.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use clap::Args;

use crate::harness::{Bench, Cost, Result, figure, heading, measure, ratio};

/// The peer's board, and its published number of closed tours.
const SHARED: (&str, &str) = ("7x8 --closed", "34524432316");
/// Each with a published number that its reply must have.
const COUNTS: [(&str, &str); 4] = [
    ("8x8 --closed", "13267364410532"),
    ("7x7", "165575218320"),
    ("6x10 --closed", "239187240144"),
    ("6x6", "6637920"),
];
/// The open tours of 6x6, in both directions.
const LISTED: f64 = 6_637_920.0;

#[derive(Args, Default)]
pub struct Options {
    /// Knuth's DYNAHAM, built with a precision of 36 digits
    #[arg(long, value_name = "PATH", requires = "graph")]
    dynaham: Option<PathBuf>,

    /// Its input: the Stanford `GraphBase`'s `board(8,7,0,0,5,0,0)`, saved
    #[arg(long, value_name = "FILE", requires = "dynaham")]
    graph: Option<PathBuf>,
}

pub fn run(bench: &Bench, options: &Options) -> Result {
    heading("Knight: counts, lists and even draws");
    let count = |(board, tours), threads: u8| {
        checked(
            bench,
            &mut bench.gambol(&format!("knight count {board} --threads {threads}")),
            tours,
        )
    };
    for known @ (board, _) in COUNTS {
        print(&format!("count {board}, two threads"), count(known, 2)?);
    }
    let own = count(SHARED, 1)?;
    print(&format!("count {}, one thread", SHARED.0), own);
    if let (Some(binary), Some(graph)) = (&options.dynaham, &options.graph) {
        let mut command = Command::new(binary);
        // This gives huge pages to tables that come from malloc.
        command.arg(graph).stderr(Stdio::null()).env("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
        let peer = checked(bench, &mut command, SHARED.1)?;
        ratio("  its time", own.seconds, "DYNAHAM", peer.seconds);
        figure("  its memory", format!("DYNAHAM {:.0} MiB: {:.1}×", peer.mib, peer.mib / own.mib));
    }
    let listed = measure(&mut bench.gambol("knight list 6x6 --format moves"), None)?;
    figure(
        "list 6x6 as move codes",
        format!("{:.2} million a second", LISTED / listed.seconds / 1e6),
    );
    for tours in [1, 10_000] {
        let draw =
            format!("knight tour 8x8 --closed --uniform --count {tours} --seed 1 --threads 2");
        let cost = measure(&mut bench.gambol(&draw), None)?;
        print(&format!("draw {tours} of the closed tours of 8x8, two threads"), cost);
    }
    Ok(())
}

/// The cost of a process that must print this number.
fn checked(bench: &Bench, command: &mut Command, tours: &str) -> Result<Cost> {
    let path = bench.scratch("count");
    let cost = measure(command, Some(&path))?;
    let is_right = fs::read_to_string(path)?.split_whitespace().any(|word| word == tours);
    if is_right { Ok(cost) } else { Err(format!("{command:?} did not count {tours}").into()) }
}

fn print(what: &str, cost: Cost) {
    figure(what, format!("{:.3} s, {:.0} MiB", cost.seconds, cost.mib));
}
