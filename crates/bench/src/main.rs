//! Measures gambol beside its peers, in one run, and prints the ratios.

mod algebra;
mod algorithms;
mod calls;
mod colours;
mod counts;
mod crosses;
mod cube;
mod find;
mod fingers;
#[cfg(feature = "gpu")]
mod gpu;
mod grips;
mod harness;
mod knight;
mod optimal;
mod questions;
mod rob_twophase;
mod robots;
mod roll;
mod twsearch;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use harness::{Bench, Result};

/// Measures gambol beside its peers. Without a part, runs all that need no other program.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    part: Option<Part>,

    /// The gambol binary to measure [default: a release build, made now]
    #[arg(long, global = true)]
    gambol: Option<PathBuf>,

    /// Sizes to run, as multiples of the usual size
    #[arg(long, global = true, value_delimiter = ',', default_value = "1,10")]
    scale: Vec<f64>,
}

#[derive(Subcommand)]
enum Part {
    /// Short solutions of the cube, beside min2phase and rob-twophase
    Cube(cube::Options),
    /// Cubes from a camera's colours, beside rubiks-color-resolver
    Colours(colours::Options),
    /// Short solutions in a robot's moves, beside rob-twophase; without it, every last layer
    Robots(robots::Options),
    /// Robots that grip and flip, beside the default solution carried out
    Grips,
    /// The rolling die against the pathfinding crate, and dice mazes
    Roll,
    /// Knight's tours of rectangles, beside a tuned Warnsdorff's rule
    Knight,
    /// Knight's tours of maps and from beginnings, and checks
    Questions,
    /// Counts, lists and even draws of knight's tours, beside DYNAHAM
    Counts(counts::Options),
    /// Shortest words for effects, and for positions of the group of R and U
    Find,
    /// Shortest crosses and x-crosses in the best of six colours
    Crosses,
    /// Lists and sheets of algorithms, beside twsearch
    Algorithms(algorithms::Options),
    /// Where the usual algorithm of each PLL case ranks for the fingers
    Fingers(fingers::Options),
    /// Moves a second on a cube, and the depths of groups
    Algebra,
    /// Shortest solutions of the cube, beside vcube, H48, nxopt and another gambol
    Optimal(optimal::Options),
    /// Shortest solutions on a graphics card, beside the processor
    #[cfg(feature = "gpu")]
    Gpu(gpu::Options),
    /// What quick calls of the library cost, for the Python package's benchmark
    Calls,
}

fn main() -> Result {
    let cli = Cli::parse();
    let bench = Bench::new(cli.gambol, cli.scale)?;
    let Some(part) = cli.part else {
        // Each part that needs no other program.
        cube::run(&bench, &cube::Options::default())?;
        colours::run(&bench, &colours::Options::default())?;
        robots::run(&bench, &robots::Options::default())?;
        grips::run(&bench)?;
        roll::run(&bench)?;
        knight::run(&bench)?;
        questions::run(&bench)?;
        counts::run(&bench, &counts::Options::default())?;
        find::run(&bench)?;
        crosses::run(&bench)?;
        algebra::run(&bench)?;
        return Ok(());
    };
    match part {
        Part::Cube(options) => cube::run(&bench, &options),
        Part::Colours(options) => colours::run(&bench, &options),
        Part::Robots(options) => robots::run(&bench, &options),
        Part::Grips => grips::run(&bench),
        Part::Roll => roll::run(&bench),
        Part::Knight => knight::run(&bench),
        Part::Questions => questions::run(&bench),
        Part::Counts(options) => counts::run(&bench, &options),
        Part::Find => find::run(&bench),
        Part::Crosses => crosses::run(&bench),
        Part::Algorithms(options) => algorithms::run(&bench, &options),
        Part::Fingers(options) => fingers::run(&options),
        Part::Algebra => algebra::run(&bench),
        Part::Optimal(options) => optimal::run(&bench, &options),
        #[cfg(feature = "gpu")]
        Part::Gpu(options) => gpu::run(&bench, &options),
        Part::Calls => calls::run(),
    }
}
