//! How long an algorithm takes in the hands, by a model of their positions and regrips.
//!
//! ```
//! # use gambol_cube::{Alg, fingers};
//! let [front, back]: [Alg; 2] = ["R U R' U'".parse()?, "B L B' L'".parse()?];
//! assert!(fingers::estimate(&front) < fingers::estimate(&back));
//! # Ok::<(), gambol_base::Error>(())
//! ```

#[cfg(test)]
mod tests;
mod tricks;

use crate::model::moves::Move;
use tricks::{GRIPS, Grip, HOME, Hand, Limb, Trick};

/// To start with a hand away from home.
const START: u32 = 40;
/// To let go and take another grip.
const REGRIP: u32 = 200;
/// The same while the other hand makes a move.
const SOFT_REGRIP: u32 = 120;
/// For a finger to come back, when it makes two moves running.
const RELOAD: u32 = 60;
/// Saved when two fingers turn parallel layers together.
const OVERLAP: u32 = 60;
/// To turn a wrist while the other hand, which holds the cube, is away from home.
const UNSTEADY: u32 = 40;
/// To turn the whole cube by a quarter and by a half. Both hands come home.
const ROTATION: [u32; 2] = [300, 400];

/// The least time so far, by the grips of the right hand and the left.
type Times = [[u32; GRIPS]; GRIPS];
const NEVER: u32 = u32::MAX;

/// The milliseconds that these moves take the model's hands, which make `R` or `U` in 100.
///
/// It is the quickest of all the ways to share the moves among wrists and fingers, with regrips
/// between them. Two moves about one axis are made in the better order.
pub fn estimate(moves: &[Move]) -> u32 {
    let mut hands = Hands::at_start();
    for run in moves.chunk_by(|one, next| one.axis() == next.axis()) {
        hands = match *run {
            [one, other] => hands.after_run(run).or(&hands.after_run(&[other, one])),
            _ => hands.after_run(run),
        };
    }
    hands.least()
}

/// The least times so far, apart for each limb that may have made the last move.
#[derive(Clone, Copy)]
struct Hands {
    /// Only the first `count` are in use. Before the first move and after a rotation there is no limb.
    ways: [(Option<Limb>, Times); Limb::COUNT + 1],
    count: usize,
}

impl Hands {
    const NONE: Self = Self { ways: [(None, [[NEVER; GRIPS]; GRIPS]); Limb::COUNT + 1], count: 0 };

    fn at_start() -> Self {
        let away = |grip: Grip| if grip == HOME { 0 } else { START };
        let mut hands = Self::NONE;
        *hands.times(None) =
            std::array::from_fn(|right| std::array::from_fn(|left| away(right) + away(left)));
        hands
    }

    fn ways(&self) -> &[(Option<Limb>, Times)] {
        &self.ways[..self.count]
    }

    fn times(&mut self, limb: Option<Limb>) -> &mut Times {
        let at = self.ways().iter().position(|way| way.0 == limb).unwrap_or(self.count);
        self.count = self.count.max(at + 1);
        self.ways[at].0 = limb;
        &mut self.ways[at].1
    }

    fn least(&self) -> u32 {
        self.ways().iter().flat_map(|way| way.1.as_flattened()).copied().min().unwrap_or(NEVER)
    }

    fn or(mut self, other: &Self) -> Self {
        for (limb, times) in other.ways() {
            let own = self.times(*limb).as_flattened_mut();
            own.iter_mut().zip(times.as_flattened()).for_each(|(own, &it)| *own = it.min(*own));
        }
        self
    }

    /// After some moves about one axis.
    fn after_run(&self, run: &[Move]) -> Self {
        let first = self.after(run[0], false);
        run.windows(2).fold(first, |hands, it| hands.after(it[1], it[0].layers != it[1].layers))
    }

    fn after(&self, step: Move, is_parallel: bool) -> Self {
        let mut next = Self::NONE;
        if step.is_rotation() {
            let time = ROTATION[usize::from(step.quarters == 2)];
            next.times(None)[HOME][HOME] = self.least().saturating_add(time);
            return next;
        }
        for (last, times) in self.ways() {
            let ready = regripped(times, *last);
            for trick in tricks::of(step) {
                let (time, after) =
                    (trick.time_after(*last, is_parallel), next.times(Some(trick.limb)));
                for other in 0..GRIPS {
                    let (before, after) = match trick.limb.hand {
                        Hand::Right => (ready[trick.from][other], &mut after[trick.to][other]),
                        Hand::Left => (ready[other][trick.from], &mut after[other][trick.to]),
                    };
                    *after = before.saturating_add(time + trick.unsteadiness(other)).min(*after);
                }
            }
        }
        next
    }
}

impl Trick {
    fn time_after(&self, last: Option<Limb>, is_parallel: bool) -> u32 {
        match last.filter(|last| last.is_finger() && self.limb.is_finger()) {
            Some(last) if last == self.limb => self.time + RELOAD,
            Some(_) if is_parallel => self.time - OVERLAP,
            _ => self.time,
        }
    }

    fn unsteadiness(&self, other: Grip) -> u32 {
        if self.limb.is_finger() || other == HOME { 0 } else { UNSTEADY }
    }
}

fn regrip(hand: Hand, last: Option<Limb>) -> u32 {
    if last.is_some_and(|last| last.hand != hand) { SOFT_REGRIP } else { REGRIP }
}

/// The least times if either hand, or each in turn, may first take another grip.
fn regripped(times: &Times, last: Option<Limb>) -> Times {
    let [by_right, by_left] = [Hand::Right, Hand::Left].map(|hand| regrip(hand, last));
    let times = times.map(|row| {
        let moved = row.into_iter().fold(NEVER, u32::min).saturating_add(by_left);
        row.map(|time| time.min(moved))
    });
    let moved: [u32; GRIPS] = std::array::from_fn(|left| {
        times.iter().map(|row| row[left]).fold(NEVER, u32::min).saturating_add(by_right)
    });
    times.map(|row| std::array::from_fn(|left| row[left].min(moved[left])))
}
