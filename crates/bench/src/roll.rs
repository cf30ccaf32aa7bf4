//! The rolling die against Dijkstra's search from the `pathfinding` crate, and new mazes.
//!
//! gambol is timed as a whole process that reads a file and writes its answers. The peer is timed
//! on its search alone, with states of 32 bits and a table of rolls, and does not look for the
//! fewest rolls. Every cost is compared.

use std::fmt::Write;
use std::fs;

use pathfinding::prelude::dijkstra;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::harness::{Bench, Cost, Result, figure, heading, measure, ratio, time};

const PROBLEMS: f64 = 100_000.0;
const MAP_SQUARES: f64 = 1_000_000.0;
const MAZES: u64 = 10;
/// The dice for the map: the olympiad's range, which the peer rolls too, then an ordinary one, one
/// with free faces, and one with the largest.
const DICE: [[u32; 6]; 4] = [
    [412, 87, 930, 655, 238, 771],
    [2, 5, 1, 3, 6, 4],
    [0, 8, 1, 2, 0, 1],
    [412_000_003, 87_000_019, 930_000_007, 655_000_001, 238_000_011, 1_000_000_000],
];

pub fn run(bench: &Bench) -> Result {
    for &scale in &bench.scales {
        heading(&format!("The rolling die, one thread, at {scale}× the usual size"));
        chessboard(bench, (PROBLEMS * scale) as usize)?;
        map(bench, ((MAP_SQUARES * scale).sqrt() as u32).max(4))?;
    }
    heading("Dice mazes");
    mazes(bench)
}

struct Problem {
    start: u32,
    end: u32,
    /// Front, back, top, right, bottom, left.
    faces: [u32; 6],
}

struct Peer {
    side: u32,
    /// By rows from the bottom; 0 is a wall.
    weights: Vec<u8>,
    /// For each orientation, the face at the bottom and the orientation after each roll.
    bottom: Vec<usize>,
    rolled: Vec<[u32; 4]>,
}

impl Peer {
    fn new(side: u32, weights: Vec<u8>) -> Self {
        let (mut dice, mut rolled) = (vec![[0, 1, 2, 3, 4, 5]], Vec::new());
        while let Some(&[front, back, top, right, bottom, left]) = dice.get(rolled.len()) {
            let up_down_right_left = [
                [bottom, top, front, right, back, left],
                [top, bottom, back, right, front, left],
                [front, back, left, top, right, bottom],
                [front, back, right, bottom, left, top],
            ];
            rolled.push(up_down_right_left.map(|die| {
                if !dice.contains(&die) {
                    dice.push(die);
                }
                dice.iter().take_while(|&&known| known != die).count() as u32
            }));
        }
        Self { side, weights, bottom: dice.iter().map(|die| die[4]).collect(), rolled }
    }

    /// A state is a square times 32, plus an orientation.
    fn cost(&self, problem: &Problem) -> Option<u64> {
        let side = self.side;
        let price = |state: u32| {
            let face = problem.faces[self.bottom[state as usize % 32]];
            u64::from(face) * u64::from(self.weights[state as usize / 32])
        };
        let onward = |&state: &u32| {
            let (square, rolled) = (state / 32, self.rolled[state as usize % 32]);
            let (file, rank) = (square % side, square / side);
            let squares = [
                (rank + 1 < side).then(|| square + side),
                (rank > 0).then(|| square - side),
                (file + 1 < side).then(|| square + 1),
                (file > 0).then(|| square - 1),
            ];
            squares.into_iter().zip(rolled).filter_map(|(square, orientation)| {
                let next = square.filter(|&at| self.weights[at as usize] != 0)? * 32 + orientation;
                Some((next, price(next)))
            })
        };
        let start = problem.start * 32;
        dijkstra(&start, onward, |state| state / 32 == problem.end).map(|(_, c)| c + price(start))
    }

    /// Runs gambol on these problems, and gives the least cost of each.
    fn gambol(
        &self,
        bench: &Bench,
        problems: &[Problem],
        map: Option<&str>,
    ) -> Result<(Cost, Vec<Option<u64>>)> {
        let name = |square: u32| match self.side {
            8 => format!("{}{}", char::from(b'a' + (square % 8) as u8), square / 8 + 1),
            side => format!("{},{}", square % side + 1, square / side + 1),
        };
        let mut text = String::new();
        for Problem { start, end, faces } in problems {
            let faces = faces.map(|face| face.to_string()).join(" ");
            writeln!(text, "{} {} {faces}", name(*start), name(*end))?;
        }
        let (input, output) = (bench.scratch("roll.in"), bench.scratch("roll.out"));
        fs::write(&input, text)?;
        let mut command = bench.gambol("roll solve --threads 1 --file");
        command.arg(input);
        if let Some(name) = map {
            command.arg("--map").arg(bench.scratch(name));
        }
        let cost = measure(&mut command, Some(&output))?;
        let first_word = |line: &str| line.split(' ').next()?.parse().ok();
        Ok((cost, fs::read_to_string(output)?.lines().map(first_word).collect()))
    }

    /// Prints the ratio, and gives what gambol's run cost.
    fn race(&self, bench: &Bench, what: &str, all: &[Problem], map: Option<&str>) -> Result<Cost> {
        let (cost, ours) = self.gambol(bench, all, map)?;
        let (theirs, seconds) = time(|| all.iter().map(|one| self.cost(one)).collect::<Vec<_>>());
        if ours != theirs || ours.contains(&None) {
            return Err(format!("{what}: the costs differ, or a problem has no path").into());
        }
        ratio(what, cost.seconds, "pathfinding", seconds);
        Ok(cost)
    }
}

fn chessboard(bench: &Bench, count: usize) -> Result {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let problem = |_| Problem {
        start: random.random_range(0..64),
        end: random.random_range(0..64),
        faces: [0; 6].map(|_| random.random_range(0..=1000)),
    };
    let problems: Vec<Problem> = (0..count).map(problem).collect();
    let what = format!("{count} chessboard problems");
    Peer::new(8, vec![1; 64]).race(bench, &what, &problems, None).map(drop)
}

/// From corner to corner, with weights from 1 to 9 and a fifth of the squares walls.
fn map(bench: &Bench, side: u32) -> Result {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let weight = |square: u32| {
        // The corners are kept open, so that neither end is shut in.
        let from_a1 = square % side + square / side;
        let corner = from_a1.min(2 * (side - 1) - from_a1) < 4;
        if random.random_ratio(1, 5) && !corner { 0 } else { random.random_range(1..=9) }
    };
    let peer = Peer::new(side, (0..side * side).map(weight).collect());
    let rows = peer.weights.chunks(side as usize).rev();
    let row = |row: &[u8]| {
        row.iter().map(|&weight| b"#123456789"[weight as usize]).chain(*b"\n").collect::<Vec<_>>()
    };
    fs::write(bench.scratch("map.txt"), rows.flat_map(row).collect::<Vec<_>>())?;

    let [first, others @ ..] =
        DICE.map(|faces| [Problem { start: 0, end: side * side - 1, faces }]);
    // These come first, while this process, whose memory a child is charged for, is still small.
    for problem in others {
        let (Cost { seconds, mib, .. }, _) = peer.gambol(bench, &problem, Some("map.txt"))?;
        let highest = problem[0].faces.iter().max().unwrap_or(&0);
        let what = format!("a {side}x{side} map, faces up to {highest}");
        figure(&what, format!("{seconds:.3} s, {mib:.1} MiB"));
    }
    let what = format!("a {side}x{side} map, faces up to 1000");
    let cost = peer.race(bench, &what, &first, Some("map.txt"))?;
    figure("  peak memory", format!("{:.1} MiB", cost.mib));
    Ok(())
}

fn mazes(bench: &Bench) -> Result {
    let made = |seed| {
        let arguments = format!("roll maze new 6x6 --min-rolls 80 --threads 1 --seed {seed}");
        measure(&mut bench.gambol(&arguments), None).map(|cost| cost.seconds)
    };
    let mut seconds = (1..=MAZES).map(made).collect::<Result<Vec<_>>>()?;
    seconds.sort_by(f64::total_cmp);
    let (median, worst) = (seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
    let what = format!("a new 6x6 maze of 80 rolls, {MAZES} seeds");
    figure(&what, format!("median {median:.3} s, worst {worst:.3} s"));

    // All stars, and home is a wall: every state is reached before the answer is known.
    let grid = ("-1 ".repeat(1000) + "\n").repeat(1000).replacen("-1", "0", 1);
    fs::write(bench.scratch("maze.txt"), format!("OPEN\n1000 1000 1 1 1 2\n{grid}END\n"))?;
    let cost = measure(bench.gambol("roll maze solve").arg(bench.scratch("maze.txt")), None)?;
    let what = "a 1000x1000 maze, all 12 million states";
    figure(what, format!("{:.3} s, {:.1} MiB", cost.seconds, cost.mib));
    Ok(())
}
