//! Where the model of the hands puts the usual algorithm of each PLL case.

use std::hint::black_box;
use std::ops::ControlFlow;

use gambol::Control;
use gambol::cube::finder::{self, Listing, Word};
use gambol::cube::{self, Alg, Cube, Goal, Metric, MoveSet, Outcome, fingers};

use crate::harness::{Result, figure, heading, time};

const USUAL: &str = include_str!("../../cube/src/sets/usual.txt");
const ESTIMATES: usize = 200_000;

#[derive(clap::Args)]
pub struct Options {
    /// The cases to rank [default: all 21]
    cases: Vec<String>,

    /// The most seconds for one case's list
    #[arg(long, default_value_t = 60.0)]
    seconds: f64,
}

pub fn run(options: &Options) -> Result {
    heading("The usual algorithm among the words of its own moves and no greater length");
    for (name, alg) in USUAL.lines().filter_map(|line| line.split_once(": ")) {
        let is_asked = options.cases.is_empty() || options.cases.iter().any(|case| case == name);
        if is_asked && !name.starts_with("OLL") {
            figure(name, rank(&alg.parse()?, options.seconds)?);
        }
    }
    heading("fingers::estimate, on one thread");
    let t_perm: Alg = "R U R' U' R' F R2 U' R' U' R U R' F'".parse()?;
    let each = || (0..ESTIMATES).for_each(|_| _ = black_box(fingers::estimate(black_box(&t_perm))));
    figure("14 moves", format!("{:.1} µs", time(each).1 * 1e6 / ESTIMATES as f64));
    Ok(())
}

/// An algorithm that begins with a rotation competes with the words for a cube that is held so.
fn rank(usual: &Alg, seconds: f64) -> Result<String> {
    let held: Alg = usual.iter().copied().take_while(|step| step.is_rotation()).collect();
    let estimate = |alg: &Alg| fingers::estimate(&(held.inverse() + alg).without_rotations());
    let usual = usual.without_rotations();
    let moves = MoveSet::generated_by(&usual, Metric::Stm);
    let (length, own) = (usual.length(Metric::Stm), estimate(&usual));
    let (mut listing, mut options) = (Listing::default(), cube::Options::default());
    (listing.auf, listing.extra, options.max_length) =
        (true, Some(length as u8), Some(length as u8));

    let (mut words, mut quicker, mut is_listed, mut reached) = (0_u64, 0_u64, false, 0);
    let mut best = (own, usual.clone());
    let mut count = |Word { alg, .. }: Word| {
        let time = estimate(&alg);
        (words, quicker, reached) = (words + 1, quicker + u64::from(time < own), alg.len());
        is_listed |= (alg.inverse() + &usual).simplified().is_empty();
        if time < best.0 {
            best = (time, alg);
        }
        ControlFlow::Continue(())
    };
    let (case, control) = (Cube::from(usual.inverse()), Control::new().with_time(Some(seconds))?);
    let outcome = finder::list(
        Some(&case),
        &moves,
        &Goal::default(),
        &listing,
        &options,
        &control,
        &mut count,
    )?;
    let place = match outcome {
        Outcome::Solved { .. } if is_listed => format!("rank {} of {words}", quicker + 1),
        Outcome::Solved { .. } => return Err(format!("{usual} is not in its own list").into()),
        _ => format!(
            "no rank: stopped with {words} words of up to {reached} moves, {quicker} quicker"
        ),
    };
    let shown = (held.inverse() + &best.1).without_rotations();
    Ok(format!(
        "{moves}, {length} moves, {own} ms: {place}; the best is {} at {} ms",
        held.clone() + shown,
        best.0
    ))
}
