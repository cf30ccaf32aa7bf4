//! Shortest solutions on a graphics card, beside the processor and the card's limit for random reads.

mod limit;

use std::path::PathBuf;

use gambol::Control;
use gambol::cube::{Device, SolveRequest, optimal};

use crate::harness::{Bench, Result, figure, heading};
use crate::optimal::cubes::{Cubes, Solved, beside};
use crate::optimal::{load, own, request};

#[derive(clap::Args)]
pub struct Options {
    /// Files of scrambles or stickers, one a line
    #[arg(long, required = true, value_delimiter = ',')]
    cubes: Vec<PathBuf>,

    /// How many cubes to take from each file; the last number serves for the other files
    #[arg(long, value_delimiter = ',', default_value = "25,5")]
    count: Vec<usize>,

    #[arg(long, default_value = "2480M")]
    memory: String,

    /// Count face turns (htm) or quarter turns (qtm)
    #[arg(long, default_value = "htm")]
    metric: String,

    /// Take gambol's tables from this folder
    #[arg(long)]
    cache: Option<PathBuf>,

    /// Leave out the run on one core
    #[arg(long)]
    all_cores: bool,
}

pub fn run(bench: &Bench, options: &Options) -> Result {
    let files = Cubes::read_each(&options.cubes, &options.count)?;
    let cache = options.cache.clone().unwrap_or_else(|| bench.scratch("optimal-cache"));
    let control = &Control::new().with_cache(&cache);
    let adapter = optimal::adapter(Device::Gpu)?.unwrap_or_default();
    heading(&format!("Shortest solutions in {} on {adapter}", options.metric));
    let on_cpu = request(&options.memory, &options.metric);
    let mut on_card = on_cpu.clone();
    on_card.device = Some(Device::Gpu);
    let limit = limit::random_reads(load(bench, &cache, &files[0], &on_cpu, control)?)?;
    figure("the card's limit for random reads in such a table", format!("{limit:.0} M/s"));
    let first = own::solve(&files[0].stickers[0], &on_card, control, &mut own::Heard::default())?;
    figure("the first cube, with the table's upload", format!("{:.2} s", first.seconds));
    for cubes in &files {
        let (ours, heard) = solve_all(cubes, &on_card, control)?;
        own::report(cubes, "the card", &ours, &heard, limit);
        for threads in [control.threads()].into_iter().chain((!options.all_cores).then_some(1)) {
            let theirs = solve_all(cubes, &on_cpu, &control.clone().with_threads(threads))?.0;
            beside("  the card", &ours, &format!("threads: {threads},"), &theirs)?;
        }
    }
    Ok(())
}

fn solve_all(
    cubes: &Cubes,
    request: &SolveRequest,
    control: &Control,
) -> Result<(Solved, own::Heard)> {
    let (mut solved, mut heard) = (Solved::default(), own::Heard::default());
    for cube in &cubes.stickers {
        solved += own::solve(cube, request, control, &mut heard)?;
    }
    Ok((solved, heard))
}
