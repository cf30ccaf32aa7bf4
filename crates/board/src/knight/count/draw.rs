//! Tours drawn with equal chance.
//!
//! A count numbers the tours, and a number is followed back through the layers to its tour. The
//! covers of a board by loops are counted in far fewer states, and on most boards one in some tens
//! is a tour. So those are drawn, and the others thrown away, unless tours prove too rare.

use std::sync::Arc;

use gambol_base::random::{self, Random};
use gambol_base::{Control, Error, memory};
use num_bigint::BigUint;
use rand::RngExt;

use super::chains::Chains;
use super::effort::{Done, Effort, Room};
use super::graph::Edge;
use super::numbering::{Numbered, Numbering};
use super::plan::Plan;
use super::{Start, TooWide};
use crate::Failure;
use crate::knight::problem::Problem;
use crate::knight::tour::Tour;

/// The draws of the first batch. Each later one has twice as many, up to `EDGES` edges in all.
const BATCH: usize = 32;
const EDGES: usize = 1 << 18;
/// Covers are given up once this many edges were drawn for each tour among them.
const PATIENCE: usize = 1 << 17;
/// Beyond this, most layers are made again for each batch.
const KEPT_BYTES: u64 = 2 << 30;

/// A source of tours, each drawn from all those of a problem with equal chance. The same seed gives
/// the same tours.
pub struct Draws {
    source: Source,
    random: Random,
    /// Drawn, and not yet given.
    ready: Vec<Tour>,
}

enum Source {
    Listed(Vec<Tour>),
    Counted(Counted),
}

struct Counted {
    plan: Arc<Plan>,
    room: Room,
    numbering: Box<dyn Numbering>,
    batch: usize,
    /// While covers are drawn: how many edges were, and how many tours they gave.
    covers: Option<(usize, usize)>,
}

impl Draws {
    /// It takes the boards that [`count`](super::count) does.
    pub fn new(
        problem: &Problem,
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Self, Failure<TooWide>> {
        let source = match Start::new(problem, control)? {
            Start::Listed(tours) => Source::Listed(tours),
            Start::Planned(plan) => {
                let room = Room::new(None);
                let numbering = numbered::<()>(&plan, &room, control)?;
                Source::Counted(Counted {
                    plan,
                    room,
                    numbering,
                    batch: BATCH,
                    covers: Some((0, 0)),
                })
            }
        };
        Ok(Self { source, random: random::seeded(seed), ready: Vec::new() })
    }

    /// One more tour, unless the problem has none. Either direction is as likely, where both fit.
    pub fn draw(&mut self, control: &Control) -> Result<Option<Tour>, Failure<TooWide>> {
        control.check()?;
        while self.ready.is_empty() {
            match &mut self.source {
                Source::Listed(tours) => {
                    let at = self.random.random_range(0..tours.len().max(1));
                    return Ok(tours.get(at).cloned());
                }
                Source::Counted(counted) if *counted.numbering.total() == BigUint::ZERO => {
                    return Ok(None);
                }
                Source::Counted(counted) => {
                    self.ready = counted.batch(&mut self.random, control)?;
                }
            }
        }
        Ok(self.ready.pop())
    }
}

impl Counted {
    fn batch(&mut self, random: &mut Random, control: &Control) -> Done<Vec<Tour>> {
        let (graph, mirrors) = (&self.plan.graph, &self.plan.mirrors);
        if self.covers.is_some_and(|(edges, tours)| edges > PATIENCE * (tours + 1)) {
            let is_narrow = self.plan.slots() <= u64::SLOTS;
            let numbered = if is_narrow { numbered::<u64> } else { numbered::<u128> };
            (self.numbering, self.covers) = (numbered(&self.plan, &self.room, control)?, None);
            self.batch = BATCH;
            return Ok(Vec::new());
        }
        let numbers = (0..self.batch).map(|_| below(self.numbering.total(), random)).collect();
        let drawn = self.numbering.edges(numbers, &Effort::new(&self.room, control))?;
        let astray = || Error::bug("what was drawn is not the tour that was asked for");
        let mut tours = Vec::new();
        for edges in &drawn {
            // Only the least of the keys that are images of each other is numbered.
            let (mirror, _) = mirrors[random.random_range(0..mirrors.len())];
            let edges: Vec<Edge> = edges.iter().map(|&it| graph.edge_image(mirror, it)).collect();
            match graph.one_loop(&edges) {
                Some(nodes) => tours.push(graph.tour(&nodes, random.random()).ok_or_else(astray)?),
                None if self.covers.is_some() => {}
                None => return Err(astray().into()),
            }
        }
        let edges = drawn.iter().map(Vec::len).sum::<usize>();
        self.covers = self.covers.map(|(before, found)| (before + edges, found + tours.len()));
        self.batch <<= u8::from(2 * edges <= EDGES);
        Ok(tours)
    }
}

fn numbered<C: Chains>(
    plan: &Arc<Plan>,
    room: &Room,
    control: &Control,
) -> Done<Box<dyn Numbering>> {
    let kept_bytes = KEPT_BYTES.min(memory::machine().total / 4);
    Ok(Box::new(Numbered::<C>::new(plan.clone(), kept_bytes, &mut Effort::new(room, control))?))
}

/// Any number less than `end`, with equal chance.
fn below(end: &BigUint, random: &mut Random) -> BigUint {
    let digits = end.bits().div_ceil(32);
    loop {
        let number = BigUint::new((0..digits).map(|_| random.random()).collect());
        let number = number >> (32 * digits - end.bits());
        if number < *end {
            return number;
        }
    }
}
