//! Times gambol's searches in this process, so that its tables are in memory and its counts are heard.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use gambol::cube::{self, SolveRequest};
use gambol::{Control, Event};

use super::cubes::{Cubes, Solved};
use crate::harness::{Result, figure, time};

/// What gambol told of its work.
#[derive(Default)]
pub struct Heard {
    nodes: u64,
    reads: u64,
    /// When the load that is under way began.
    loading: Option<Instant>,
    pub longest_load: f64,
}

/// Solves one cube as a request says.
pub fn solve(
    cube: &str,
    request: &SolveRequest,
    control: &Control,
    heard: &mut Heard,
) -> Result<Solved> {
    let shared = Arc::new(Mutex::new(std::mem::take(heard)));
    let record = shared.clone();
    let control = control.clone().with_listener(move |event| {
        record.lock().expect("the listener does not panic").note(event);
    });
    let mut request = request.clone();
    cube.clone_into(&mut request.position);
    let (reply, seconds) = time(|| cube::solve(&request, &control));
    *heard = std::mem::take(&mut *shared.lock().expect("the listener does not panic"));
    let reply = reply?;
    Ok(Solved { seconds, lengths: reply.length.or(reply.lower_bound).into_iter().collect() })
}

impl Heard {
    fn note(&mut self, event: Event<'_>) {
        if let Some(began) = self.loading.take() {
            self.longest_load = self.longest_load.max(began.elapsed().as_secs_f64());
        }
        match event {
            Event::Searched { nodes, reads, .. } => {
                self.nodes += nodes;
                self.reads += reads;
            }
            Event::Progress { what, .. } if what.starts_with("Loading") => {
                self.loading = Some(Instant::now());
            }
            _ => {}
        }
    }
}

/// `limit` is in millions of reads a second.
pub fn report(cubes: &Cubes, on: &str, solved: &Solved, heard: &Heard, limit: f64) {
    let count = cubes.stickers.len() as f64;
    let length = f64::from(solved.lengths.iter().sum::<u32>()) / count;
    let each = format!("{:.4} s each, mean length {length:.2}", solved.seconds / count);
    figure(&format!("{count} cubes of {}, {on}", cubes.name), each);
    let [nodes, reads] = [heard.nodes, heard.reads].map(|total| total as f64 / 1e6);
    let work =
        |total: f64| format!("{:.1} M a cube, {:.1} M/s", total / count, total / solved.seconds);
    figure("  nodes", work(nodes));
    let share = 100.0 * reads / solved.seconds / limit;
    figure("  table reads", format!("{}, {share:.0}% of the limit", work(reads)));
}
