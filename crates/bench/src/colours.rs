//! Cubes from a camera's colours, beside rubiks-color-resolver.

mod camera;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Args;
use gambol::Control;
use gambol::cube::{self, Cube, ShowRequest};

use crate::harness::{Bench, Result, figure, heading, measure, time};
use camera::{SCENES, Scene};

/// The reader's constants were chosen on the seeds below this one.
const FIRST_SEED: u64 = 3_000_000;
const SCANS: u64 = 4000;
/// Of each kind that is no solvable cube, in each scene.
const FAULTY: u64 = 400;

/// The peer in one process, without its page of debugging, and in its own order of faces.
const RESOLVE: &str = "
import json, sys, time
from rubikscolorresolver.solver import RubiksColorSolverGeneric
for line in sys.stdin:
    rgb = json.loads(line)
    faces = [9 * 'URFDLB'.index(face) for face in 'ULFRBD']
    scan = {at + 1: tuple(rgb[faces[at // 9] + at % 9]) for at in range(54)}
    start = time.perf_counter()
    try:
        cube = RubiksColorSolverGeneric(3)
        cube.write_debug_file = False
        cube.enter_scan_data(scan)
        cube.crunch_colors()
        answer = ''.join(cube.cube_for_kociemba_strict())
    except Exception:
        answer = '-'
    print(answer, time.perf_counter() - start)
";

#[derive(Args, Default)]
pub struct Options {
    /// A Python in which rubiks-color-resolver is installed
    #[arg(long, value_name = "PATH")]
    resolver: Option<PathBuf>,
}

/// A cube's stickers, and their samples as JSON.
struct Scan(String, String);

/// Gives the stickers that are scanned, from a solvable cube and its number.
type Spoil<'a> = &'a dyn Fn(Cube, usize) -> String;

fn scans(scene: &Scene, count: u64, spoil: Spoil) -> Vec<Scan> {
    let scan = |index: u64| {
        let facelets = spoil(Cube::random(FIRST_SEED + index), index as usize);
        let samples = camera::scan(&facelets, scene, FIRST_SEED + index);
        Scan(facelets, format!("{samples:?}"))
    };
    (0..count).map(scan).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Right,
    /// Right, with doubtful stickers.
    Unsure,
    /// Another solvable cube, with doubtful stickers.
    Warned,
    /// Another solvable cube, with none.
    Silent,
    Impossible,
    Invalid,
}

fn answer(Scan(facelets, samples): &Scan) -> Answer {
    let mut request = ShowRequest::new(samples);
    request.brief = true;
    let Ok(reply) = cube::show(&request, &Control::new()) else { return Answer::Invalid };
    match (reply.facelets == *facelets, reply.doubtful.unwrap_or_default().is_empty()) {
        _ if !reply.solvable => Answer::Impossible,
        (true, true) => Answer::Right,
        (true, false) => Answer::Unsure,
        (false, false) => Answer::Warned,
        (false, true) => Answer::Silent,
    }
}

fn counted(answers: &[Answer]) -> [usize; 6] {
    std::array::from_fn(|kind| answers.iter().filter(|&&it| it as usize == kind).count())
}

/// The peer's wrong cubes, and its seconds.
fn resolved(bench: &Bench, python: &Path, scans: &[Scan]) -> Result<(usize, f64)> {
    let (input, output) = (bench.scratch("scans"), bench.scratch("resolved"));
    fs::write(&input, scans.iter().flat_map(|scan| [&scan.1, "\n"]).collect::<String>())?;
    measure(Command::new(python).args(["-c", RESOLVE]).stdin(File::open(input)?), Some(&output))?;
    let output = fs::read_to_string(output)?;
    let answers: Vec<_> = output.lines().filter_map(|line| line.split_once(' ')).collect();
    if answers.len() != scans.len() {
        return Err("rubiks-color-resolver did not answer every scan".into());
    }
    let wrong = answers.iter().zip(scans).filter(|(answer, scan)| answer.0 != scan.0).count();
    Ok((wrong, answers.iter().filter_map(|answer| answer.1.parse::<f64>().ok()).sum()))
}

/// The stickers, with one face showing what `source` gives for each of its nine places.
fn with_face(cube: Cube, face: usize, source: impl Fn(usize) -> usize) -> String {
    let stickers = cube.facelets().into_bytes();
    (0..54)
        .map(|at| char::from(stickers[if at / 9 == face { source(at % 9) } else { at }]))
        .collect()
}

pub fn run(bench: &Bench, options: &Options) -> Result {
    heading(&format!("Cube: a camera's colours, {SCANS} scans of each scene"));
    let each = |seconds: f64| 1e3 * seconds / SCANS as f64;
    for scene in &SCENES {
        let scans = scans(scene, SCANS, &|cube, _| cube.facelets());
        let (answers, seconds) = time(|| scans.iter().map(answer).collect::<Vec<_>>());
        let [_, unsure, warned, silent, impossible, invalid] = counted(&answers);
        let (errors, ms) = (warned + silent + impossible + invalid, each(seconds));
        figure(scene.name, format!("{errors} errors, {ms:.1} ms a cube"));
        figure(
            "  wrong in silence, with doubts; impossible; invalid",
            format!("{silent}, {warned}; {impossible}; {invalid}"),
        );
        figure("  right, with doubts", unsure);
        if let Some(python) = options.resolver.as_ref().filter(|_| scene.is_usual) {
            let (wrong, seconds) = resolved(bench, python, &scans)?;
            figure(
                "  rubiks-color-resolver",
                format!("{wrong} errors, {:.1} ms a cube", each(seconds)),
            );
        }
    }

    heading("Cube: scans of no solvable cube, in all the scenes");
    let flaws: [Cube; 3] = ["(1+)".parse()?, "[1-]".parse()?, "[1 2]".parse()?];
    let turned = |at: usize, by| (0..by).fold(at, |at, _| 3 * (2 - at % 3) + at / 3);
    let kinds: [(&str, Spoil); 3] = [
        ("a piece twisted or flipped, or two swapped", &|cube, n| (flaws[n % 3] * cube).facelets()),
        ("a face turned", &|cube, n| {
            with_face(cube, n % 6, |at| n % 6 * 9 + turned(at, 1 + n / 6 % 3))
        }),
        ("a face twice", &|cube, n| with_face(cube, n % 6, |at| (n + 1 + n / 6 % 5) % 6 * 9 + at)),
    ];
    for (name, spoil) in kinds {
        let scans = SCENES.iter().flat_map(|scene| scans(scene, FAULTY, spoil));
        let [right, unsure, warned, silent, impossible, invalid] =
            counted(&scans.map(|scan| answer(&scan)).collect::<Vec<_>>());
        let (silent, warned) = (silent + right, warned + unsure);
        figure(
            name,
            format!(
                "{impossible} impossible, {invalid} invalid, {warned} with doubts, {silent} in silence"
            ),
        );
    }
    Ok(())
}
