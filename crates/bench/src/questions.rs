//! Questions about knight's tours: maps, beginnings and checks.

use std::collections::HashSet;

use gambol::board::Square;
use gambol::knight::{self, TourRequest};
use gambol::{Control, Status};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::harness::{Bench, Result, figure, heading, measure, time};

const MAPS: u64 = 500;
const TOURS: u64 = 30;
/// Seconds after which a search counts as undecided.
const PATIENCE: f64 = 20.0;

pub fn run(bench: &Bench) -> Result {
    heading("Knight: maps, beginnings and checks");
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let cut = (0..MAPS).map(|seed| cut_short(seed, random)).collect::<Result<Vec<_>>>()?;
    searches("maps made by cutting a tour short", &cut)?;
    let holed: Vec<_> = (0..MAPS).map(|_| with_holes(random)).collect();
    searches("maps with random holes of both colours", &holed)?;
    let (real, changed) = beginnings(random)?;
    searches("beginnings of tours of 8x8", &real)?;
    searches("the same with the last leap changed", &changed)?;
    let tours = (0..100).map(|seed| squares("8", seed)).collect::<Result<HashSet<_>>>()?;
    figure("different tours of 8x8 from 100 seeds", tours.len());

    let codes = bench.scratch("codes");
    measure(&mut bench.gambol("knight tour 10000 --format moves"), Some(&codes))?;
    let mut check = bench.gambol("knight check --board 10000");
    check.arg(codes);
    let cost = measure(&mut check, None)?;
    figure("knight check, 10⁸ move codes", format!("{:.3} s, {:.0} MiB", cost.seconds, cost.mib));
    Ok(())
}

/// Prints the times of those with a tour, and of the others.
fn searches(what: &str, requests: &[TourRequest]) -> Result {
    let control = Control::new().with_threads(1);
    let mut times = Vec::new();
    for request in requests {
        let (reply, seconds) = time(|| knight::tour(request, &control));
        times.push((reply?.verdict.status, seconds * 1e3));
    }
    times.sort_by(|a, b| a.1.total_cmp(&b.1));
    figure(what, requests.len());
    for (status, name) in [
        (Status::Solved, "with a tour"),
        (Status::Impossible, "proven to have none"),
        (Status::GaveUp, "undecided"),
    ] {
        let times: Vec<f64> =
            times.iter().filter(|time| time.0 == status).map(|time| time.1).collect();
        if let Some(longest) = times.last() {
            let [median, high] =
                [50, 99].map(|percent| times[(times.len() * percent).div_ceil(100) - 1]);
            let spread = format!(
                "median {median:.2} ms, 99th percentile {high:.2} ms, longest {longest:.2} ms"
            );
            figure(&format!("  {} {name}", times.len()), spread);
        }
    }
    Ok(())
}

fn squares(board: &str, seed: u64) -> Result<Vec<Square>> {
    let mut request = TourRequest::new(board);
    request.seed = Some(seed);
    Ok(knight::tour(&request, &Control::new())?.path.ok_or("no tour")?.squares().collect())
}

fn sides(random: &mut ChaCha8Rng) -> [u32; 2] {
    [(); 2].map(|()| random.random_range(8..=30))
}

fn on_map([width, height]: [u32; 2], has: impl Fn(Square) -> bool) -> TourRequest {
    let cell = |file, rank| if has(Square::new(file, rank)) { '.' } else { '#' };
    let row = |rank| (0..width).map(|file| cell(file, rank)).chain(['\n']).collect::<String>();
    let mut request = TourRequest::default();
    (request.map, request.time) = (Some((0..height).rev().map(row).collect()), Some(PATIENCE));
    request
}

/// The squares of half of a tour or more. A beginning makes it a searched tour, which wanders over
/// the whole board, where a planned one would fill block after block.
fn cut_short(seed: u64, random: &mut ChaCha8Rng) -> Result<TourRequest> {
    let sides @ [width, height] = sides(random);
    let mut request = TourRequest::new(format!("{width}x{height}"));
    (request.path, request.seed) = (Some("a1 b3".into()), Some(seed));
    let tour = knight::tour(&request, &Control::new())?.path.ok_or("no tour")?;
    let kept = random.random_range(tour.steps() / 2..tour.steps());
    let kept: HashSet<Square> = tour.squares().take(kept as usize).collect();
    Ok(on_map(sides, |square| kept.contains(&square)))
}

/// Up to a fifth of the squares are holes, as many of each colour.
fn with_holes(random: &mut ChaCha8Rng) -> TourRequest {
    let sides @ [width, height] = sides(random);
    let mut all: Vec<Square> =
        (0..width * height).map(|at| Square::new(at % width, at / width)).collect();
    all.shuffle(random);
    let each = random.random_range(1..=all.len() / 10);
    let of_colour =
        |colour| all.iter().filter(move |at| (at.file + at.rank) % 2 == colour).take(each);
    let holes: HashSet<&Square> = of_colour(0).chain(of_colour(1)).collect();
    on_map(sides, |square| !holes.contains(&square))
}

/// Every beginning of some tours, and each with another last leap where there is one.
fn beginnings(random: &mut ChaCha8Rng) -> Result<(Vec<TourRequest>, Vec<TourRequest>)> {
    let begun = |path: &[Square]| {
        let mut request = TourRequest::new("8");
        let names: Vec<String> = path.iter().map(Square::to_string).collect();
        (request.path, request.time) = (Some(names.join(" ")), Some(PATIENCE));
        request
    };
    let (mut real, mut changed) = (Vec::new(), Vec::new());
    for seed in 0..TOURS {
        let tour = squares("8", seed)?;
        for length in 2..=tour.len() {
            let (path, rest) = tour.split_at(length);
            real.push(begun(path));
            let from = path[length - 2];
            let is_leap =
                |to: &&Square| from.file.abs_diff(to.file) * from.rank.abs_diff(to.rank) == 2;
            if let Some(&&other) = rest.iter().filter(is_leap).collect::<Vec<_>>().choose(random) {
                changed.push(begun(&[&path[..length - 1], &[other]].concat()));
            }
        }
    }
    Ok((real, changed))
}
