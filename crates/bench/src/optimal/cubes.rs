//! The cubes that are solved, and what a solver did with them.

use std::fs;
use std::ops::AddAssign;
use std::path::{Path, PathBuf};

use gambol::Control;
use gambol::cube::{self, ShowRequest, SolveRequest};

use crate::harness::{Result, ratio};

/// The first cubes of a file.
pub struct Cubes {
    pub name: String,
    /// In the letters that every peer reads.
    pub scrambles: Vec<String>,
    /// gambol gets these, so that no scramble helps it.
    pub stickers: Vec<String>,
}

#[derive(Default)]
pub struct Solved {
    pub seconds: f64,
    /// For a search that was to find nothing, the lower bounds.
    pub lengths: Vec<u32>,
}

impl AddAssign for Solved {
    fn add_assign(&mut self, more: Self) {
        self.seconds += more.seconds;
        self.lengths.extend(more.lengths);
    }
}

impl Cubes {
    /// The last count serves for the other files.
    pub fn read_each(paths: &[PathBuf], counts: &[usize]) -> Result<Vec<Self>> {
        let counts = counts.iter().chain(counts.last().into_iter().cycle());
        paths.iter().zip(counts).map(|(path, &count)| Self::read(path, count)).collect()
    }

    fn read(path: &Path, count: usize) -> Result<Self> {
        let text =
            fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let lines = text.lines().filter(|line| !line.trim().is_empty()).take(count);
        let scrambles: Vec<String> =
            lines.map(|line| line.replace('1', "").replace('3', "'")).collect();
        if scrambles.is_empty() {
            return Err(format!("no cubes were taken from {}", path.display()).into());
        }
        let stickers = scrambles.iter().map(|scramble| {
            let mut request = ShowRequest::new(scramble);
            request.brief = true;
            Ok(cube::show(&request, &Control::new())?.facelets)
        });
        let stickers = stickers.collect::<Result<_>>()?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, scrambles, stickers })
    }
}

/// The flags that choose a request's tables.
pub fn flags(request: &SolveRequest) -> String {
    let [memory, metric] =
        [&request.memory, &request.metric].map(|it| it.as_deref().unwrap_or_default());
    format!("--method optimal --memory {memory} --metric {metric}")
}

/// Prints a ratio, which counts only if both found the same lengths.
pub fn beside(what: &str, ours: &Solved, name: &str, theirs: &Solved) -> Result {
    if ours.lengths != theirs.lengths {
        return Err(
            format!("lengths differ: {:?}, {name} {:?}", ours.lengths, theirs.lengths).into()
        );
    }
    ratio(what, ours.seconds, name, theirs.seconds);
    Ok(())
}
