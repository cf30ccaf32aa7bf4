//! The two sweeps of a count, and how their states are compared where they meet.

use super::chains::Chains;
use super::degrees::{Key, degree, unit};
use super::graph::{Graph, Mirror};
use super::split::Split;
use super::sweep::Sweep;

/// The middle's degrees in other slots, or what they lack of two.
pub(super) struct Renaming {
    /// Each slot with its new one.
    slots: Vec<[u32; 2]>,
    is_lack: bool,
}

impl Renaming {
    pub(super) fn of(&self, key: Key) -> Key {
        let (kept, all) = self.slots.iter().fold((0, 0), |(kept, all), &[from, to]| {
            (kept | u64::from(degree(key, from)) << (2 * to), all | unit(to))
        });
        if self.is_lack { 2 * all - kept } else { kept }
    }
}

pub(super) struct Plan {
    pub(super) graph: Graph,
    pub(super) sweeps: [Sweep; 2],
    /// How many steps the sweeps have in common, whose layers are made once.
    pub(super) shared: usize,
    /// From the first half's key to the one that the second must have.
    pub(super) partner: Renaming,
    /// For each slot of the first half, that of the second; and the other way.
    pub(super) forth: Vec<u32>,
    pub(super) back: Vec<u32>,
    /// The symmetries, each with what it does to the first half's key. Keys that are images of each
    /// other have equally many tours.
    pub(super) mirrors: Vec<(Mirror, Renaming)>,
}

impl Plan {
    /// The better of the splits along the board's sides, unless each needs too many slots.
    pub(super) fn new(graph: Graph) -> Option<Self> {
        let swept = [false, true].into_iter().filter_map(|by_files| {
            let split = Split::new(&graph, by_files)?;
            let sweeps =
                split.halves.each_ref().map(|half| Sweep::new(&graph, half, &split.middle));
            sweeps.iter().all(|sweep| sweep.holders.len() <= u128::SLOTS).then_some((split, sweeps))
        });
        let (split, sweeps) =
            swept.min_by_key(|(_, [first, second])| first.cost.saturating_add(second.cost))?;
        let [first, second] = &sweeps;
        let steps = first.steps[..first.stored].iter().zip(&second.steps[..second.stored]);
        let shared = steps.take_while(|(one, other)| one == other).count();
        let renaming = |to: &Sweep, mirror, is_lack| {
            let slots =
                |&node| [first.slot(node), to.slot(graph.image(mirror, node))].map(|it| it as u32);
            Renaming { slots: split.middle.iter().map(slots).collect(), is_lack }
        };
        let partner = renaming(second, Mirror::ALL[0], true);
        let [forth, back] = [(first, second), (second, first)].map(|(from, to)| {
            from.holders.iter().map(|it| it.map_or(0, |node| to.slot(node) as u32)).collect()
        });
        let mirror = |it| Some((it, renaming(first, it, split.exchanges(&graph, it)?)));
        let mirrors = Mirror::ALL.into_iter().filter_map(mirror).collect();
        Some(Self { graph, sweeps, shared, partner, forth, back, mirrors })
    }

    pub(super) fn slots(&self) -> usize {
        self.sweeps[0].holders.len().max(self.sweeps[1].holders.len())
    }

    /// The number of a key's images, or 0 unless it is the least of them.
    pub(super) fn orbit(&self, key: Key) -> usize {
        let mut same = 1;
        for (_, renaming) in &self.mirrors[1..] {
            match renaming.of(key) {
                image if image < key => return 0,
                image => same += usize::from(image == key),
            }
        }
        self.mirrors.len() / same
    }
}
