//! Runs the C++ twsearch on one thread in 256 MiB, and reads its words.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use gambol::cube::{Cube, Place};

use crate::harness::{Bench, Result};

/// The scratch folder of its tables.
pub const CACHE: &str = "twsearch";

/// The words of one position, each as its runs of moves about one axis, in one order.
pub type Words = BTreeSet<Vec<Vec<String>>>;

/// Free turns, which stand in brackets, are left out.
pub fn runs(word: &str) -> Vec<Vec<String>> {
    let axis = |step: &String| ["RLM", "UDE", "FBS"].iter().position(|it| it.contains(&step[..1]));
    let moves = word.split_whitespace().filter(|step| !step.starts_with('('));
    let mut moves: Vec<String> = moves.map(String::from).collect();
    let runs = moves.chunk_by_mut(|one, next| axis(one) == axis(next));
    runs.map(|run| {
        run.sort_unstable();
        run.to_vec()
    })
    .collect()
}

/// The cube in twsearch's format. The centres are in it only if a move turns them.
fn puzzle(moves: &str) -> Result<String> {
    let pieces = |is_corner| {
        let places = Place::all().filter(|place| place.is_corner() == is_corner);
        places.map(|place| place.stickers().to_vec()).collect::<Vec<_>>()
    };
    let more: Vec<&str> = moves.split(' ').filter(|&step| !"URFDLB".contains(step)).collect();
    let mut sets = vec![("EDGE", pieces(false)), ("CORNER", pieces(true))];
    sets.extend(
        (!more.is_empty()).then(|| ("CENTER", (0..6).map(|face| vec![9 * face + 4]).collect())),
    );
    let mut text = String::from("Name Cube\n");
    for (name, places) in &sets {
        writeln!(text, "Set {name} {} {}", places.len(), places[0].len())?;
    }
    let solved = Cube::SOLVED.facelets().into_bytes();
    for step in ["", "U", "R", "F", "D", "L", "B"].into_iter().chain(more) {
        let cube = if step.is_empty() {
            solved.clone()
        } else {
            step.parse::<Cube>()?.facelets().into_bytes()
        };
        writeln!(
            text,
            "{}",
            if step.is_empty() {
                "StartState".into()
            } else {
                format!("MoveTransformation {step}")
            }
        )?;
        for (name, places) in &sets {
            let (mut pieces, mut turns) = (String::new(), String::new());
            for place in places {
                let lies = |&(piece, turn): &(usize, usize)| {
                    let sides = place.iter().cycle().skip(turn);
                    places[piece].iter().zip(sides).all(|(&home, &at)| solved[home] == cube[at])
                };
                let mut ways = (0..places.len())
                    .flat_map(|piece| (0..place.len()).map(move |turn| (piece, turn)));
                let (piece, turn) = ways.find(lies).ok_or("a piece that no cube has")?;
                write!(pieces, "{piece} ")?;
                write!(turns, "{turn} ")?;
            }
            writeln!(text, "{name}\n{pieces}\n{turns}")?;
        }
        writeln!(text, "End")?;
    }
    Ok(text)
}

/// What it has done by the end of its last whole position.
#[derive(Default)]
pub struct Run {
    pub lists: Vec<Words>,
    pub seconds: f64,
    /// The part of those in which it filled its table.
    pub filling: f64,
}

/// Solves scrambles until they or the seconds are at an end.
pub fn solve(
    bench: &Bench,
    binary: &Path,
    moves: &str,
    flags: &str,
    scrambles: &[String],
    seconds: u64,
) -> Result<Run> {
    let [rules, input, cache] =
        ["cube.tws", "scrambles.txt", CACHE].map(|name| bench.scratch(name));
    fs::write(&rules, puzzle(moves)?)?;
    fs::write(&input, scrambles.join("\n") + "\n")?;
    fs::create_dir_all(&cache)?;
    let mut command = Command::new(binary);
    command.args(["-t", "1", "-M", "256", "--moves", &moves.replace(' ', ",")]);
    command.args(flags.split(' ')).arg("--cachedir").arg(cache).arg("-s").arg(rules);
    // This gives huge pages to a table that comes from malloc.
    command.env("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
    let (start, (sender, lines)) = (Instant::now(), mpsc::channel());
    let mut child = command.stdin(File::open(input)?).stdout(Stdio::piped()).spawn()?;
    let output = BufReader::new(child.stdout.take().ok_or("twsearch has no output")?);
    std::thread::spawn(move || {
        output.lines().map_while(std::io::Result::ok).try_for_each(|line| sender.send(line))
    });
    let (mut run, mut words, mut filling) = (Run::default(), Words::new(), 0.0);
    let left = || Duration::from_secs(seconds).saturating_sub(start.elapsed());
    while let Ok(line) = lines.recv_timeout(left()) {
        let fields: Vec<&str> = line.split(' ').collect();
        match fields[..] {
            ["", ..] => words.extend([runs(&line)]),
            ["Filling", .., "in", taken, "rate", _] => filling += taken.parse::<f64>()?,
            ["Found", _, "solution" | "solutions", ..] | ["No", "solution", ..] => {
                run.lists.push(std::mem::take(&mut words));
                (run.seconds, run.filling) = (start.elapsed().as_secs_f64(), filling);
            }
            _ => {}
        }
    }
    let is_cut_short = left().is_zero();
    child.kill()?;
    child.wait()?;
    if run.lists.is_empty() || (!is_cut_short && run.lists.len() != scrambles.len()) {
        return Err(
            format!("{command:?} answered {} of {}", run.lists.len(), scrambles.len()).into()
        );
    }
    Ok(run)
}
