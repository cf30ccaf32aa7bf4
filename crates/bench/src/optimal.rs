//! Shortest solutions of the cube, beside its peers, an earlier release, and the machine's limit for
//! random reads. The peers' times are those they report for their searches.

pub mod cubes;
mod limit;
pub mod own;
mod peers;

use std::path::{Path, PathBuf};
use std::process::Command;

use gambol::Control;
use gambol::cube::{Method, SolveRequest};
use gambol::tables::{self, TableFile, TablesRequest};

use crate::harness::{Bench, Result, figure, heading, measure, ratio};
use cubes::{Cubes, Solved, beside, flags};
use peers::{Peer, Release};

/// The memory of each peer's table, rounded down.
const H48_MEMORY: &str = "228M";
const VCUBE_MEMORY: &str = "2480M";

#[derive(clap::Args)]
pub struct Options {
    /// Files of scrambles, one a line
    #[arg(long, required = true, value_delimiter = ',')]
    cubes: Vec<PathBuf>,

    /// How many cubes to take from each file; the last number serves for the other files
    #[arg(long, value_delimiter = ',', default_value = "25,5")]
    count: Vec<usize>,

    /// The amounts of memory to try. 228M runs beside H48, on the first file only, and 2480M
    /// beside vcube and nxopt
    #[arg(long, value_delimiter = ',', default_values = [H48_MEMORY, VCUBE_MEMORY])]
    memory: Vec<String>,

    /// Count face turns (htm) or quarter turns (qtm)
    #[arg(long, default_value = "htm")]
    metric: String,

    /// Only prove that no solution is as short as this
    #[arg(long, conflicts_with_all = ["vcube", "h48", "nxopt"])]
    max_length: Option<u8>,

    /// Another gambol binary, which takes turns with this one, cube by cube
    #[arg(long)]
    release: Option<PathBuf>,

    /// The folder for that binary's tables
    #[arg(long, requires = "release")]
    release_cache: Option<PathBuf>,

    /// nxopt31, built for quarter turns, in the folder that holds its table
    #[arg(long)]
    nxopt: Option<PathBuf>,

    /// The `vc-optimal` binary of vcube, in the folder that holds its `tables`
    #[arg(long)]
    vcube: Option<PathBuf>,

    /// nissy-core's tool `solve_file`, built for one thread, in the folder that holds its `tables`
    #[arg(long)]
    h48: Option<PathBuf>,

    /// Take gambol's tables from this folder, and do not time their build
    #[arg(long)]
    cache: Option<PathBuf>,

    /// Time the build of vcube's table too, which must not be there yet
    #[arg(long, requires = "vcube", conflicts_with = "cache")]
    vcube_build: bool,

    /// Leave out the run on two threads
    #[arg(long)]
    one_thread: bool,
}

pub fn run(bench: &Bench, options: &Options) -> Result {
    let files = Cubes::read_each(&options.cubes, &options.count)?;
    let cache = options.cache.clone().unwrap_or_else(|| bench.scratch("optimal-cache"));
    let control = &Control::new().with_cache(&cache).with_threads(1);
    for memory in &options.memory {
        heading(&format!("Shortest solutions in {}, with --memory {memory}", options.metric));
        let request = &mut request(memory, &options.metric);
        request.max_length = options.max_length;
        let large = |peer: &'_ Option<PathBuf>| peer.clone().filter(|_| memory == VCUBE_MEMORY);
        let (vcube, h48) =
            (large(&options.vcube), options.h48.clone().filter(|_| memory == H48_MEMORY));
        if options.cache.is_none() {
            build(bench, &cache, request, vcube.as_deref().filter(|_| options.vcube_build))?;
        }
        let bytes = load(bench, &cache, &files[0], request, control)?;
        let limit = limit::random_reads(bytes)?;
        let rates = format!("{:.1} M/s; {:.1} M/s one at a time", limit.ahead, limit.waiting);
        figure("the machine's limit for random reads in such a table", rates);
        let folder =
            options.release_cache.clone().unwrap_or_else(|| bench.scratch("release-cache"));
        let start =
            |binary: &PathBuf| Release::start(binary, &folder, request, &files[0].stickers[0]);
        let mut release = options.release.as_ref().map(start).transpose()?;
        for cubes in &files[..if memory == H48_MEMORY { 1 } else { files.len() }] {
            let [mut ours, mut two, mut theirs] = [(); 3].map(|()| Solved::default());
            let mut heard = own::Heard::default();
            // They take turns, since a shared machine's speed drifts from minute to minute.
            for cube in &cubes.stickers {
                ours += own::solve(cube, request, control, &mut heard)?;
                if !options.one_thread {
                    let control = control.clone().with_threads(2);
                    two += own::solve(cube, request, &control, &mut own::Heard::default())?;
                }
                if let Some(release) = &mut release {
                    theirs += release.solve(cube)?;
                }
            }
            own::report(cubes, "one thread", &ours, &heard, limit.ahead);
            if release.is_some() {
                beside("  one thread", &ours, "the release", &theirs)?;
            }
            if !options.one_thread {
                beside("  two threads on each cube", &two, "one", &ours)?;
            }
            let peers: [(_, _, Peer); 3] = [
                ("vcube", vcube.clone(), peers::vcube),
                ("H48 h3", h48.clone(), peers::h48),
                ("nxopt", large(&options.nxopt), peers::nxopt),
            ];
            for (name, binary, peer) in peers {
                if let Some(binary) = binary {
                    beside("  one thread", &ours, name, &peer(bench, &binary, cubes)?)?;
                }
            }
        }
    }
    Ok(())
}

pub fn request(memory: &str, metric: &str) -> SolveRequest {
    let mut request = SolveRequest::default();
    request.method = Some(Method::Optimal);
    (request.memory, request.metric) = (Some(memory.into()), Some(metric.into()));
    request
}

fn build_command(bench: &Bench, cache: &Path, request: &SolveRequest) -> Command {
    let mut command = bench.gambol(&format!("tables build {}", flags(request)));
    command.env("GAMBOL_CACHE", cache);
    command
}

fn build(bench: &Bench, cache: &Path, request: &SolveRequest, vcube: Option<&Path>) -> Result {
    let cost = measure(&mut build_command(bench, cache, request), None)?;
    let spent = format!("{:.1} s, {:.1} core-seconds", cost.seconds, cost.cpu_seconds);
    figure("tables built on every core", format!("{spent}, {:.0} MiB", cost.mib));
    if let Some(binary) = vcube {
        ratio("  the build", cost.seconds, "vcube", peers::vcube_build(binary)?);
    }
    Ok(())
}

/// Brings the tables into memory, reports how fast, and returns the size of the largest.
pub fn load(
    bench: &Bench,
    cache: &Path,
    cubes: &Cubes,
    request: &SolveRequest,
    control: &Control,
) -> Result<usize> {
    // Another process builds what is missing, since a table built here would stay in memory.
    measure(&mut build_command(bench, cache, request), None)?;
    // The starter's search ends short of this, and the two-phase search has begun.
    let mut near = request.clone();
    near.max_length = Some(if request.metric.as_deref() == Some("qtm") { 19 } else { 16 });
    let mut heard = own::Heard::default();
    own::solve(&cubes.stickers[0], &near, control, &mut heard)?;
    let mut wanted = TablesRequest::default();
    (wanted.memory, wanted.metric) = (near.memory, near.metric);
    let built = tables::build(&wanted, control)?;
    let largest: &TableFile =
        built.tables.iter().max_by_key(|table| table.bytes).ok_or("no tables")?;
    let seconds = heard.longest_load;
    let rate = largest.bytes as f64 / f64::from(1 << 30) / seconds;
    figure("tables", built.size());
    let what = format!("{} loaded and checked, one thread", largest.name);
    figure(&what, format!("{seconds:.2} s, {rate:.2} GiB/s"));
    Ok(largest.bytes as usize)
}
