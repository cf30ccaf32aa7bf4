//! Solutions for a machine, by its own moves and what they cost.

use gambol_base::{Control, Error, Verdict, say};
pub use gambol_cube::robot::{Machine, prepare, solve};
use gambol_cube::{Alg, Metric, Notation, Outcome};

use super::unsolvable::Flaw;

/// Whether a request asks for what only the fast method does: costs, rotations or an axial metric.
pub(crate) fn implies_fast(moves: Option<&str>, metric: Option<&str>, costs: Option<&str>) -> bool {
    costs.is_some()
        || metric.is_some_and(|name| name.parse().is_ok_and(Metric::is_axial))
        || moves.is_some_and(Machine::rotates)
}

/// The machine of a request. By default it turns six faces, and counts face turns.
pub(crate) fn machine(
    moves: Option<&str>,
    metric: Option<&str>,
    costs: Option<&str>,
) -> Result<Machine, Error> {
    Machine::read(moves, metric.map(str::parse).transpose()?.unwrap_or_default(), costs)
}

/// The fields of a reply that follow from how a machine's search ended.
pub(super) struct Driven {
    pub verdict: Verdict,
    /// The cheapest first.
    pub solutions: Vec<String>,
    pub lengths: Vec<u32>,
    /// For a machine with costs or rotations.
    pub costs: Option<Vec<u32>>,
    pub optimal: Option<bool>,
    /// Where that is all that was proven.
    pub lower_bound: Option<u32>,
    pub pieces: Option<Vec<String>>,
}

/// `max_length` is the request's own. `flaw` tells why no moves at all solve the cube.
pub(super) fn tell(
    machine: &Machine,
    outcome: &Outcome,
    max_length: Option<u8>,
    notation: Notation,
    control: &Control,
    flaw: impl FnOnce() -> Flaw,
) -> Driven {
    let (metric, algs, bound) =
        (machine.metric(), outcome.algs(), outcome.lower_bound().unwrap_or(0));
    let most = max_length.or(machine.max_length()).map(|most| metric.counted(most.into()));
    let mut pieces = None;
    let verdict = match (outcome, most) {
        (Outcome::Solved { .. }, _) => Verdict::SOLVED,
        (Outcome::TooFar { .. }, most) => {
            let most = most.unwrap_or_else(|| metric.counted(bound - 1));
            Verdict::impossible("too_short", say!("cube-too-short", noun = "solution", most))
        }
        (Outcome::Unreachable(_), _) => {
            let flaw = flaw();
            pieces = Some(flaw.pieces).filter(|pieces| !pieces.is_empty());
            Verdict::impossible(flaw.code, flaw.reason)
        }
        (_, Some(most)) if !control.stopped() => {
            Verdict::gave_up("too_long", say!("cube-robot-too-long", most))
        }
        (_, Some(most)) if bound > 0 => {
            let wanted = say!("cube-robot-wanted", most);
            control.gave_up(say!("cube-before-found", wanted, least = metric.counted(bound)))
        }
        (_, Some(most)) if !algs.is_empty() => {
            control.gave_up(say!("cube-robot-before-found", most))
        }
        _ => control.gave_up(say!("cube-before-search")),
    };
    let lengths: Vec<u32> = algs.iter().map(|alg| alg.length(metric)).collect();
    let cost = |alg: &Alg| machine.cost(alg);
    Driven {
        verdict,
        solutions: algs.iter().map(|alg| alg.spelled_in(notation, metric)).collect(),
        optimal: lengths.first().map(|&length| length <= bound),
        lengths,
        costs: algs.iter().map(cost).collect::<Option<_>>().filter(|_| machine.has_costs()),
        lower_bound: matches!(outcome, Outcome::TooFar { .. } | Outcome::Stopped { .. })
            .then_some(bound),
        pieces,
    }
}
