//! The group that any moves or algorithms generate.

use gambol_base::{Control, Error, Reservation, Stopped, say};

use super::chain::Chain;
use super::cosets::Cosets;
use super::layers::Layers;
use super::permutation::{Permutation, first};
use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::metric::Metric;
use crate::model::place::Place;

const DEFAULT_MEMORY: u64 = 1 << 30;

/// All that some moves or algorithms make of a solved cube, with its centres.
///
/// ```
/// # use gambol_base::Control;
/// # use gambol_cube::{Cube, Group, Metric};
/// let group: Group = "R U".parse()?;
/// assert_eq!(group.order(), 73_483_200);
/// assert!(group.contains(&"(UF UR UB)".parse()?) && !group.contains(&"F".parse()?));
///
/// let depths = "R2 U2".parse::<Group>()?.depths(Metric::Htm, None, &Control::new())?;
/// assert_eq!(depths.counts, [1, 2, 2, 2, 2, 2, 1]);
/// # Ok::<(), gambol_base::Error>(())
/// ```
pub struct Group {
    generators: Vec<Alg>,
    chain: Chain,
}

/// How many positions lie at each distance from solved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Depths {
    /// From distance 0. Each is exact.
    pub counts: Vec<u64>,
    /// Why there are no more.
    pub extent: Extent,
}

/// How far the positions of a group were counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// To the last one.
    Whole,
    /// Until the next depth would not fit in the memory.
    Memory,
    /// Until the work was cancelled or out of time.
    Stopped,
}

impl Group {
    /// The group of these generators.
    pub fn new(generators: impl IntoIterator<Item = Alg>) -> Self {
        let generators: Vec<Alg> = generators.into_iter().collect();
        let effects: Vec<_> =
            generators.iter().map(|alg| Permutation::of_cube(&alg.into())).collect();
        Self {
            chain: Chain::new(&effects, &Place::all().map(first).collect::<Vec<_>>()),
            generators,
        }
    }

    /// What it was made from.
    pub fn generators(&self) -> &[Alg] {
        &self.generators
    }

    /// The number of its positions. Those that differ only in how they are held count apart.
    pub fn order(&self) -> u128 {
        self.chain.sizes().into_iter().map(|size| size as u128).product()
    }

    /// Whether some product of the generators has this effect, centres and all.
    pub fn contains(&self, cube: &Cube) -> bool {
        self.chain.solves(&Permutation::of_cube(cube))
    }

    /// Whether any of its positions has a centre away from home.
    pub fn moves_centres(&self) -> bool {
        self.order() != self.chain.positions()
    }

    /// Counts the positions at each distance, in at most `memory` bytes: 1 GiB by default.
    ///
    /// A generator of one move brings its powers, and the metric counts them. A longer one or its
    /// inverse is one step, and so is a rotation.
    pub fn depths(
        &self,
        metric: Metric,
        memory: Option<u64>,
        control: &Control,
    ) -> Result<Depths, Error> {
        let _speaking = control.speak();
        metric.refuse_axial()?;
        let (steps, order) = (self.steps(metric), self.order());
        let free = || gambol_base::memory::machine().available / 2;
        let memory = memory.unwrap_or_else(|| DEFAULT_MEMORY.min(free())).min(isize::MAX as u64);
        let mut counts = vec![1];
        let mut count = |next: &mut dyn FnMut() -> Result<Option<u64>, Stopped>| {
            let mut total = 1;
            while total < order {
                let what = say!("cube-counting-depth", depth = counts.len());
                control.progress(what, Some(total as f64 / order as f64));
                match next() {
                    Ok(Some(count)) => counts.push(count),
                    Ok(None) => return Extent::Memory,
                    Err(Stopped) => return Extent::Stopped,
                }
                total += u128::from(counts[counts.len() - 1]);
            }
            Extent::Whole
        };
        let whole = Cosets::bytes(&self.chain, &steps).filter(|&bytes| bytes <= memory);
        let _room = Reservation::new(whole.unwrap_or(memory), say!("cube-the-count"))
            .map_err(|error| error.field("memory"))?;
        let extent = control.parallel(|| {
            if whole.is_none() {
                let mut layers = Layers::new(&steps, memory);
                return count(&mut || layers.next(control));
            }
            match Cosets::new(&self.chain, &steps, control) {
                Ok(mut cosets) => count(&mut || cosets.next(control).map(Some)),
                Err(Stopped) => Extent::Stopped,
            }
        });
        Ok(Depths { counts, extent })
    }

    /// The different steps, each with its least cost. The inverse of each is among them.
    fn steps(&self, metric: Metric) -> Vec<(Cube, usize)> {
        let mut steps = Vec::new();
        for alg in &self.generators {
            let (effect, mut cost) = (Cube::from(alg), 1);
            if let [only] = alg[..] {
                cost = metric.cost(only).max(1) as usize;
                // In quarter turns, a half turn is no quicker than its two halves.
                steps.extend((metric != Metric::Qtm).then(|| (effect * effect, cost)));
            }
            steps.extend([(effect, cost), (effect.inverse(), cost)]);
        }
        steps.sort_unstable();
        steps.dedup_by_key(|step| step.0);
        steps.retain(|step| step.0 != Cube::SOLVED);
        steps
    }
}

impl std::fmt::Debug for Group {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Group").field(&self.generators).finish()
    }
}
