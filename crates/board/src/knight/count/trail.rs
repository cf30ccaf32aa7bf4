//! Both halves swept to the meeting, with those of their layers that are kept.

use std::sync::Arc;

use num_bigint::BigUint;

use super::chains::Chains;
use super::degrees::{Choice, Key};
use super::effort::{Done, Effort};
use super::forecast::{self, Guess};
use super::layer::Layer;
use super::meeting::Meeting;
use super::plan::Plan;

/// Once a large layer has shown how good the guesses are, the rest will come to this much or more.
const DOUBT: f64 = 0.8;

pub(super) struct Trail<C> {
    pub(super) plan: Arc<Plan>,
    /// For each half, the layer after each number of steps. The first and the last are kept.
    pub(super) layers: [Vec<Option<Arc<Layer<C>>>>; 2],
    /// For each half, the choices at the meeting.
    choices: [Vec<Choice>; 2],
}

impl<C: Chains> Trail<C> {
    /// It comes with [`Meeting::tours`]. For drawing, every layer is kept if they take at most
    /// `kept_bytes`, and otherwise enough of them to make the others again.
    pub(super) fn new(
        plan: Arc<Plan>,
        kept_bytes: Option<u64>,
        effort: &mut Effort<'_>,
    ) -> Done<(Self, Vec<(Key, BigUint)>)> {
        let guesses = forecast::layers::<C>(&plan, effort)?;
        let made = || guesses[0][1..].iter().chain(&guesses[1][plan.shared + 1..]);
        let bytes: u64 = made().map(|guess| guess.bytes::<C>(1.0)).sum();
        let stride = match kept_bytes {
            None => usize::MAX,
            Some(most) if bytes <= most => 1,
            Some(_) => guesses[0].len().isqrt(),
        };
        let is_kept = |side: usize, done: usize| {
            done.is_multiple_of(stride) || done == plan.shared || done == plan.sweeps[side].stored
        };
        let choices = plan.sweeps.each_ref().map(|it| Choice::all(&it.steps[it.stored..]));
        let at_meeting = |side: usize| {
            guesses[side][plan.sweeps[side].stored].work() * (choices[side].len() as f64).powf(0.6)
        };
        let meeting = (at_meeting(0) + at_meeting(1)) / plan.mirrors.len() as f64;
        let work = made().map(|guess| guess.work()).sum::<f64>() + meeting + 1.0;
        let peak = |scale| peak::<C>(&guesses, plan.shared, is_kept, scale);
        let most = made().map(|guess| guess.states).fold(0.0, f64::max);
        effort.room.expect(peak(forecast::LEAST))?;
        effort.restart();

        let mut layers = [vec![Some(Arc::new(Layer::first()))], Vec::new()];
        for (side, sweep) in plan.sweeps.iter().enumerate() {
            if side == 1 {
                layers[1] = layers[0][..=plan.shared].to_vec();
            }
            let layers = &mut layers[side];
            for done in layers.len() - 1..sweep.stored {
                let (guess, old) = (guesses[side][done + 1], last(layers));
                effort.begin(guess.work() / work);
                let new = old.advance(&sweep.steps[done], effort)?;
                if 2.0 * guess.states > most && done.is_multiple_of(sweep.stored.div_ceil(100)) {
                    effort.room.expect(peak(DOUBT * new.states() as f64 / guess.states))?;
                }
                layers.push(Some(Arc::new(new)));
                if !is_kept(side, done) {
                    layers[done] = None;
                }
            }
        }
        effort.begin(meeting / work);
        let trail = Self { plan, layers, choices };
        let tours = trail.meeting().tours(effort)?;
        Ok((trail, tours))
    }

    pub(super) fn meeting(&self) -> Meeting<'_, C> {
        let layers = self.layers.each_ref().map(|layers| &**last(layers));
        Meeting { plan: &self.plan, layers, choices: &self.choices }
    }
}

fn last<C>(layers: &[Option<Arc<Layer<C>>>]) -> &Arc<Layer<C>> {
    layers.last().and_then(Option::as_ref).expect("the last layer is kept")
}

/// The most bytes in use at once, if the layers have `scale` times the states that were guessed.
fn peak<C>(
    guesses: &[Vec<Guess>; 2],
    shared: usize,
    is_kept: impl Fn(usize, usize) -> bool,
    scale: f64,
) -> u64 {
    let (mut kept, mut passing, mut most) = (0, 0, 0);
    for (side, first) in [(0, 1), (1, shared + 1)] {
        for (done, guess) in guesses[side].iter().enumerate().skip(first) {
            let bytes = guess.bytes::<C>(scale);
            most = most.max(kept + passing + bytes);
            (kept, passing) = if is_kept(side, done) { (kept + bytes, 0) } else { (kept, bytes) };
        }
    }
    most
}
