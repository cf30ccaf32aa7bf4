//! Knight's tours of plain rectangles, beside a tuned Warnsdorff's rule.

use std::io::Read;
use std::process::Stdio;

use gambol::{Control, knight};
use memmap2::MmapMut;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::harness::{Bench, Result, figure, heading, measure, ratio, time};

/// The side of the usual board.
const SIDE: f64 = 10_000.0;
/// A short run is repeated this many times, and the median counts.
const RUNS: usize = 5;
/// Files to the right and ranks up, by move code.
const LEAPS: [(i64, i64); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

pub fn run(bench: &Bench) -> Result {
    for &scale in &bench.scales {
        streaming(bench, ((SIDE * scale.sqrt()) as usize).max(6))?;
    }
    latency(bench)?;
    teaching()
}

fn teaching() -> Result {
    heading("Knight: the rule, symmetry and puzzles");
    let control = Control::new().with_threads(2);
    for ties in ["01234567", "roth", "pohl", "chance"] {
        let mut request = knight::SurveyRequest::new("5..76");
        request.ties = Some(ties.into());
        let (reply, seconds) = time(|| knight::survey(&request, &control));
        figure(
            &format!("survey 5..76, ties {ties}"),
            format!("{seconds:.2} s, {} stuck", reply?.stuck),
        );
    }
    for symmetry in [knight::Symmetry::Half, knight::Symmetry::Quarter] {
        let mut request = knight::TourRequest::new("1998");
        request.symmetry = Some(symmetry);
        let (reply, seconds) = time(|| knight::tour(&request, &control));
        reply?.path.ok_or("there is no symmetric tour")?;
        figure(&format!("a tour of 1998x1998, symmetry {symmetry:?}"), format!("{seconds:.2} s"));
    }
    let mut request = knight::PuzzleRequest::new("8x8");
    let mut seconds = Vec::new();
    for seed in 0..200 {
        request.seed = Some(seed);
        let (reply, taken) = time(|| knight::puzzle(&request, &Control::new()));
        reply?;
        seconds.push(taken);
    }
    seconds.sort_by(f64::total_cmp);
    let times = format!("{:.2} s in the median, {:.2} s at most", seconds[100], seconds[199]);
    figure("a puzzle of 8x8, from each of 200 seeds", times);
    Ok(())
}

fn streaming(bench: &Bench, side: usize) -> Result {
    heading(&format!("A knight's tour of {side}x{side} as move codes, on one thread"));
    let (visited, seconds) = time(|| warnsdorff(side));
    let (visited, area) = (visited? as f64, (side * side) as f64);
    let rate = visited / seconds / 1e6;
    figure(
        "tuned Warnsdorff",
        format!("{rate:.1} M squares/s, over {:.2}% of the board", 100.0 * visited / area),
    );
    // Where the rule gets stuck, it is credited with a whole tour at the same pace.
    let peer = seconds * area / visited;

    let arguments = format!("knight tour {side} --format moves --threads 1");
    let cost = measure(&mut bench.gambol(&arguments), None)?;
    let dropped = median(|| Ok(measure(&mut bench.gambol(&arguments), None)?.seconds))?;
    ratio("whole process, with the codes thrown away", dropped, "Warnsdorff", peer);
    let piped = median(|| through_a_pipe(bench, &arguments, side * side))?;
    ratio("whole process, with the codes read from a pipe", piped, "Warnsdorff", peer);
    figure("peak memory", format!("{:.1} MiB", cost.mib));
    Ok(())
}

fn through_a_pipe(bench: &Bench, arguments: &str, bytes: usize) -> Result<f64> {
    let (read, seconds) = time(|| -> Result<usize> {
        let mut child = bench.gambol(arguments).stdout(Stdio::piped()).spawn()?;
        let mut pipe = child.stdout.take().ok_or("there is no pipe")?;
        let (mut buffer, mut total) = (vec![0; 1 << 17], 0);
        while let read @ 1.. = pipe.read(&mut buffer)? {
            total += read;
        }
        child.wait()?;
        Ok(total)
    });
    if read? == bytes { Ok(seconds) } else { Err("the tour is not of the board's length".into()) }
}

fn median(mut run: impl FnMut() -> Result<f64>) -> Result<f64> {
    let mut seconds = (0..RUNS).map(|_| run()).collect::<Result<Vec<f64>>>()?;
    seconds.sort_by(f64::total_cmp);
    Ok(seconds[RUNS / 2])
}

/// Warnsdorff's rule from a1 at its best: a byte a square on huge pages, a padded border, no
/// branches, and ties to the square farthest from the centre (Roth). Its codes go to a buffer that
/// is used again and again. It gives the number of squares visited.
fn warnsdorff(side: usize) -> Result<usize> {
    const FULL: u8 = 128;
    const TAKEN: u8 = FULL + 16;
    let width = side + 4;
    let mut memory = MmapMut::map_anon(width * width)?;
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    let cells = &mut memory[..];
    let inside = 2..side as i64 + 2;
    let onward = |x: i64, y: i64| {
        let lands =
            |&&(dx, dy): &&(i64, i64)| inside.contains(&(x + dx)) && inside.contains(&(y + dy));
        if inside.contains(&x) && inside.contains(&y) {
            LEAPS.iter().filter(lands).count() as u8
        } else {
            TAKEN
        }
    };
    for (row, y) in cells.chunks_exact_mut(width).zip(0..) {
        row.fill(onward(4, y));
        for x in (0..4).chain(side..width) {
            row[x] = onward(x as i64, y);
        }
    }

    let strides = LEAPS.map(|(dx, dy)| (dy * width as i64 + dx) as isize);
    let mut codes = vec![0_u8; 1 << 16].into_boxed_slice();
    // Twice the way from the centre, which keeps it whole.
    let (mut x, mut y) = (1 - side as i64, 1 - side as i64);
    let mut at = 2 * width + 2;
    let mut visited = 1;
    loop {
        cells[at] = TAKEN;
        let key: [i64; 8] = std::array::from_fn(|code| {
            // SAFETY: `at` is a square of the board, and the border is as wide as a leap is long.
            let cell = unsafe { cells.get_unchecked_mut(at.wrapping_add_signed(strides[code])) };
            *cell -= 1;
            let (dx, dy) = LEAPS[code];
            let nearness = (1 << 32) - (x * dx + y * dy);
            (i64::from(*cell) << 40) + (nearness << 3) + code as i64
        });
        let best = (key[0].min(key[1]).min(key[2].min(key[3])))
            .min(key[4].min(key[5]).min(key[6].min(key[7])));
        if best >> 40 >= FULL.into() {
            std::hint::black_box(codes);
            return Ok(visited);
        }
        let code = best as usize & 7;
        codes[visited & 0xffff] = b'0' + code as u8;
        at = at.wrapping_add_signed(strides[code]);
        (x, y) = (x + 2 * LEAPS[code].0, y + 2 * LEAPS[code].1);
        visited += 1;
    }
}

fn latency(bench: &Bench) -> Result {
    heading("Knight: the time to an answer");
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let (mut slowest, mut longest) = (String::new(), 0.0);
    for (width, height) in
        (1..=100).flat_map(|width| (1..=width).map(move |height| (width, height)))
    {
        let start =
            format!("{},{}", random.random_range(1..=width), random.random_range(1..=height));
        let mut request = knight::TourRequest::new(format!("{width}x{height}"));
        (request.start, request.closed) = (Some(start.clone()), random.random());
        let (reply, seconds) = time(|| knight::tour(&request, &Control::new()));
        reply?;
        if seconds > longest {
            let closed = if request.closed { " --closed" } else { "" };
            (slowest, longest) =
                (format!("knight tour {width}x{height} --start {start}{closed}"), seconds);
        }
    }
    figure(
        "the slowest of all boards up to 100x100, in the library",
        format!("{:.1} ms", longest * 1e3),
    );
    for arguments in [
        &slowest,
        "knight tour 100x100 --start 37,58 --end 91,3 --json",
        "knight at 1000000000 --closed --step 123456789012345678",
        "knight at 999999999 --start 77777,333 --square 123456789,5",
        "knight at 3x1000000000 --start 2,500000001 --step 2000000000",
        "knight at 1000000000x4 --start 500000001,1 --square 7,2",
    ] {
        let seconds = median(|| Ok(measure(&mut bench.gambol(arguments), None)?.seconds))?;
        figure(arguments, format!("{:.1} ms", seconds * 1e3));
    }
    Ok(())
}
