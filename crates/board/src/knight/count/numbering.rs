//! From a number below the count to the edges of its tour, back through the layers.

use std::sync::Arc;

use num_bigint::BigUint;

use super::chains::Chains;
use super::degrees::{Choice, Key, ends};
use super::effort::{Done, Effort};
use super::graph::Edge;
use super::layer::Layer;
use super::meeting::Pair;
use super::plan::Plan;
use super::tally::number;
use super::trail::Trail;

/// The tours or covers of a problem, but for mirror images.
pub(super) trait Numbering: Send + Sync {
    /// Each has as many numbers as it stands for images.
    fn total(&self) -> &BigUint;

    /// The edges that each of `numbers` stands for.
    fn edges(&self, numbers: Vec<BigUint>, effort: &Effort<'_>) -> Done<Vec<Vec<Edge>>>;
}

pub(super) struct Numbered<C> {
    trail: Trail<C>,
    /// The keys at the meeting, each with its first number.
    keys: Vec<(Key, BigUint)>,
    total: BigUint,
}

/// A state, and one of the ways to reach it.
struct Way<C> {
    key: Key,
    chains: C,
    number: BigUint,
}

impl<C: Chains> Numbered<C> {
    pub(super) fn new(plan: Arc<Plan>, kept_bytes: u64, effort: &mut Effort<'_>) -> Done<Self> {
        let (trail, mut keys) = Trail::new(plan, Some(kept_bytes), effort)?;
        let mut total = BigUint::ZERO;
        for (_, tours) in &mut keys {
            let next = &total + &*tours;
            *tours = std::mem::replace(&mut total, next);
        }
        Ok(Self { trail, keys, total })
    }

    /// The way of each half to the meeting.
    fn at_meeting(&self, at: &BigUint, pair: &mut Pair<C>) -> [Way<C>; 2] {
        let plan = &self.trail.plan;
        let (key, first) = &self.keys[self.keys.partition_point(|(_, first)| first <= at) - 1];
        let mut at = (at - first) / plan.orbit(*key);
        self.trail.meeting().load(*key, pair);
        let ours = pick(&mut at, pair.tours_of_each().into_iter().enumerate());
        let chains = pair.groups()[0].chains[ours];
        let fits = pair.partners_of(chains);
        let [group, theirs] = pair.groups();
        let ways = number(&group.ways[ours * group.limbs..][..group.limbs]);
        let (ours, mut at) = (Way { key: *key, chains, number: &at % &ways }, at / ways);
        let theirs = theirs.iter().zip(fits).filter(|&(_, fits)| fits);
        let chains = pick(&mut at, theirs.map(|((chains, ways), _)| (chains, number(ways))));
        let chains = chains.moved(ends(*key), &plan.forth);
        [ours, Way { key: plan.partner.of(*key), chains, number: at }]
    }
}

impl<C: Chains> Numbering for Numbered<C> {
    fn total(&self) -> &BigUint {
        &self.total
    }

    fn edges(&self, numbers: Vec<BigUint>, effort: &Effort<'_>) -> Done<Vec<Vec<Edge>>> {
        let mut pair = Pair::default();
        let mut ways = Vec::new();
        for number in &numbers {
            effort.control.check()?;
            ways.push(self.at_meeting(number, &mut pair));
        }
        let mut drawn = vec![Vec::new(); numbers.len()];
        for (side, sweep) in self.trail.plan.sweeps.iter().enumerate() {
            let kept = &self.trail.layers[side];
            // The layers from the last kept one to the one at hand.
            let mut layers: Vec<Arc<Layer<C>>> = Vec::new();
            for done in (0..=sweep.stored).rev() {
                effort.control.check()?;
                if layers.is_empty() {
                    let from = kept[..=done].iter().rposition(Option::is_some).unwrap_or(0);
                    layers.extend(kept[from].clone());
                    for (at, step) in sweep.steps[from..done].iter().enumerate() {
                        layers.push(Arc::new(layers[at].advance(step, effort)?));
                    }
                }
                let layer = layers.pop().expect("the first layer is kept");
                let steps = done..if done == sweep.stored { sweep.steps.len() } else { done + 1 };
                let (choices, edges) =
                    (Choice::all(&sweep.steps[steps.clone()]), sweep.edges[steps].concat());
                for (ways, drawn) in ways.iter_mut().zip(&mut drawn) {
                    let taken = ways[side].back(&layer, &choices);
                    drawn.extend(
                        (0..edges.len()).filter(|at| taken >> at & 1 == 1).map(|at| edges[at]),
                    );
                }
            }
        }
        Ok(drawn)
    }
}

impl<C: Chains> Way<C> {
    /// Goes back to the state of `layer` that it came through, and gives the links that it took.
    fn back(&mut self, layer: &Layer<C>, choices: &[Choice]) -> u32 {
        let Self { key, chains: after, .. } = *self;
        let sources = layer.sources(choices, key).flat_map(|(choice, group)| {
            let leads = move |&(chains, _): &(C, _)| {
                choice.links.iter().try_fold(chains, |it, &link| it.linked(link)) == Some(after)
            };
            group.iter().filter(leads).map(move |(chains, ways)| ((choice, chains), number(ways)))
        });
        let (choice, chains) = pick(&mut self.number, sources);
        (self.key, self.chains) = (choice.before(key).expect("it is a source"), chains);
        choice.taken
    }
}

/// The item among whose numbers `at` falls, which becomes its place among them.
fn pick<T>(at: &mut BigUint, items: impl Iterator<Item = (T, BigUint)>) -> T {
    for (item, numbers) in items {
        if *at < numbers {
            return item;
        }
        *at -= numbers;
    }
    unreachable!("a state's ways are those of its sources")
}
