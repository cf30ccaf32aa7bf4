//! The number of cheapest paths with the fewest rolls.

use std::ops::ControlFlow;

use gambol_base::{Control, Stopped, say};
use num_bigint::BigUint;

use super::dijkstra::Dijkstra;
use super::search::{first_state, last_states};
use crate::roll::die::{Direction, SLOTS, State};
use crate::roll::floor::Floor;
use crate::roll::problem::Problem;

/// The search from the end ranks the states, giving one rank to those of equal cost and rolls. The
/// best paths are then those that always roll to a neighbour of the lowest rank, so large numbers
/// are added only along them.
pub(super) fn count(
    floor: &Floor,
    problem: &Problem,
    control: &Control,
) -> Result<BigUint, Stopped> {
    let start = first_state(floor, problem);
    // From 1; a state that was not settled has 0.
    let mut ranks = vec![0_u32; floor.size.area() as usize * SLOTS];
    let (mut rank, mut last) = (0, None);
    let mut search = Dijkstra::new(floor, problem, last_states(floor, problem));
    let rolls = search.run(control, |label| {
        let worth = Some((label.cost(), label.rolls()));
        rank += u32::from(worth != last);
        last = worth;
        ranks[label.state().index()] = rank;
        if label.state() == start {
            ControlFlow::Break(label.rolls())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    let Some(rolls) = rolls else { return Ok(BigUint::ZERO) };

    let mut layer = vec![(start, BigUint::from(1_u8))];
    let mut steps: Vec<(State, usize)> = Vec::new();
    for roll in 0..rolls {
        control.check()?;
        if roll % 64 == 63 {
            control.progress(say!("roll-counting"), Some(f64::from(roll) / f64::from(rolls)));
        }
        steps.clear();
        for (from, &(state, _)) in layer.iter().enumerate() {
            let settled = Direction::ALL
                .into_iter()
                .filter_map(|direction| search.neighbour(state, direction))
                .filter(|next| ranks[next.index()] != 0);
            let lowest = settled.clone().map(|next| ranks[next.index()]).min();
            let best = settled.filter(|next| Some(ranks[next.index()]) == lowest);
            steps.extend(best.map(|next| (next, from)));
        }
        steps.sort_unstable();
        let gather = |steps: &[(State, usize)]| {
            (steps[0].0, steps.iter().map(|&(_, from)| &layer[from].1).sum())
        };
        layer = steps.chunk_by(|one, other| one.0 == other.0).map(gather).collect();
    }
    Ok(layer.into_iter().map(|(_, paths)| paths).sum())
}
