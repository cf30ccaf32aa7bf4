//! The searches that suit a machine, and how they share the time.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use gambol_base::store::Spec;
use gambol_base::{Control, Error};

use super::grip;
use super::machine::Machine;
use super::podium::Podium;
use super::ways::Ways;
use crate::model::cube::Cube;
use crate::model::turn::{Face, Turn};
use crate::outcome::Options;
use crate::two_phase::{self, Mode};

/// In less time than this, choosing among short solutions beats the search in order of cost.
const WORTH_GRIPS: Duration = Duration::from_millis(30);
/// The part of the time that the choosing keeps, since only it finds long second phases.
const CHOOSING: f64 = 0.15;
/// Five faces take about two turns more than six. So a face that is this many times as dear as the
/// others is better left alone than turned once.
const DEAR: u32 = 3;

pub(super) struct Plan<'a> {
    machine: &'a Machine,
    /// Of the search for short solutions.
    pub mode: Mode,
    /// Where that spares a dear face, the mode of one more solution, for cubes that need the face.
    whole: Option<Mode>,
    /// Whether it takes the search in order of cost.
    grips: bool,
    options: Options,
}

impl<'a> Plan<'a> {
    /// For a search of so long, which is nothing without a deadline, or else of any length.
    pub(super) fn new(machine: &'a Machine, options: &Options, time: Option<Duration>) -> Self {
        let (metric, without) = (machine.metric(), machine.without);
        let mode = Mode::new(metric, without);
        let mut plan = Self { machine, mode, whole: None, grips: false, options: options.clone() };
        let Some(ways) = &machine.ways else { return plan };
        let least = grip::BYTES as u64 + two_phase::least_memory();
        plan.grips = without.is_none()
            && machine.moves_centres()
            && time.is_none_or(|time| time >= WORTH_GRIPS)
            && options.memory.is_none_or(|memory| memory >= least);
        if plan.grips {
            plan.options.memory = options.memory.map(|memory| memory - grip::BYTES as u64);
        }
        // A greatest length is in the metric, so then the search must count in that.
        if options.max_length.is_none() {
            let [quarter, half] = [1, 2].map(|quarters| usual_cost(ways, &ways.faces, quarters));
            let is_axial = metric.is_axial() && machine.turns_opposite_faces();
            plan.mode = Mode::nearest(quarter, half, is_axial, without);
            let dearest =
                Face::ALL.map(|face| (usual_cost(ways, &[face], 1), face)).into_iter().max();
            let spared = dearest.filter(|&(cost, _)| cost > DEAR.saturating_mul(quarter));
            if let (None, None, Some((_, face))) = (without, options.memory, spared) {
                (plan.whole, plan.mode) =
                    (Some(Mode::default()), Mode::nearest(quarter, half, is_axial, Some(face)));
            }
        }
        plan
    }

    fn modes(&self) -> impl Iterator<Item = Mode> {
        [self.mode].into_iter().chain(self.whole)
    }

    pub(super) fn tables(&self) -> Result<Vec<Spec>, Error> {
        let specs = self.modes().map(|mode| two_phase::tables_in(mode, self.options.memory));
        let mut specs = specs.collect::<Result<Vec<_>, _>>()?.concat();
        specs.extend(self.grips.then(grip::spec));
        Ok(specs)
    }

    pub(super) fn prepare(&self, control: &Control) -> Result<bool, Error> {
        for mode in self.modes() {
            if !two_phase::prepare_in(mode, &self.options, control)? {
                return Ok(false);
            }
        }
        Ok(!self.grips || grip::load(control)?.is_some())
    }

    /// Fills the podium, or gives a proven bound that is past the greatest length.
    pub(super) fn search(
        &self,
        cube: &Cube,
        podium: &Podium,
        control: &Control,
    ) -> Result<Option<u32>, Error> {
        let offer_shortest = |mode, best, max_length, control: &Control| {
            let options = Options { max_length, ..self.options.clone() };
            let outcome = two_phase::solve_in(cube, mode, best, &options, control)?;
            outcome.algs().iter().for_each(|alg| podium.offer(&alg.turns()));
            Ok::<_, Error>(outcome)
        };
        if let Some(whole) = self.whole {
            offer_shortest(whole, 1, None, &control.without_deadline())?;
        }
        let choosing =
            control.time_left().filter(|_| self.grips).map(|it| CHOOSING * it.as_secs_f64());
        let lower_bound = self.choose(cube, podium, &control.with_time(choosing)?)?;
        if self.grips
            && let Some(table) = grip::load(&control.without_deadline())?
        {
            grip::search(&table, &cube.cubies(), podium, grip::ALL_BANDS, control);
        }

        let (max_length, is_timed) = (self.options.max_length, control.time_left().is_some());
        let mut lower_bound = u32::from(lower_bound);
        if !is_timed && !podium.is_full() {
            offer_shortest(self.mode, podium.places, None, control)?;
        }
        if !is_timed && !podium.has_winner() {
            lower_bound =
                offer_shortest(self.mode, 1, max_length, control)?.lower_bound().unwrap_or(0);
        }
        // A proof for five faces says nothing of a machine that can turn the sixth at all.
        let holds = self.machine.without.is_none() || self.machine.spares_a_face();
        Ok((holds && max_length.is_some_and(|most| lower_bound > most.into()))
            .then_some(lower_bound))
    }

    /// Offers the short solutions that turn up, and gives a length that none is below.
    fn choose(&self, cube: &Cube, podium: &Podium, control: &Control) -> Result<u8, Error> {
        let shortest = AtomicU8::new(u8::MAX);
        // One turn more may well be cheaper. Those with two more are too many, and seldom are.
        let slack = self.mode.length(&[Turn::new(Face::U, 2)]);
        let judge = |turns: &[Turn]| {
            podium.offer(turns);
            let length = self.mode.length(turns);
            let shortest = shortest.fetch_min(length, Relaxed).min(length);
            let wanted = if podium.is_full() { shortest.saturating_add(slack) } else { u8::MAX };
            wanted.min(self.options.max_length.unwrap_or(u8::MAX))
        };
        Ok(two_phase::stream(&cube.cubies(), self.mode, &self.options, control, &judge)?
            .lower_bound)
    }
}

/// About what a turn of these faces adds to a solution, with the rotations before it.
fn usual_cost(ways: &Ways, faces: &[Face], quarters: u8) -> u32 {
    let mut costs = Vec::new();
    for &before in &ways.faces {
        for &face in faces.iter().filter(|face| face.axis() != before.axis()) {
            let turns = [Turn::new(before, 1), Turn::new(face, quarters)];
            let [first, both] = [1, 2].map(|count| ways.cost(&turns[..count], true).unwrap_or(0));
            costs.push(both.saturating_sub(first));
        }
    }
    costs.sort_unstable();
    costs[costs.len() / 2]
}
