//! Why no moves solve a cube of real pieces.
//!
//! Every turn keeps three sums: the corners' twists, the edges' flips, and the number of swaps modulo two.

use serde::Serialize;

use super::cycles::{self, Cycle};
use super::names::{Place, listed, names};
use super::pieces::Pieces;

/// Why a cube of real pieces cannot be solved.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeFlaw"))]
#[non_exhaustive]
pub struct Flaw {
    /// The first that holds of `twisted_corner`, `flipped_edge` and `swapped_pieces`.
    pub code: &'static str,
    /// A sentence for people, on all of them.
    pub reason: String,
    /// The places of the suspects. On a scrambled cube any piece of their kind may be to blame.
    pub pieces: Vec<String>,
}

const LEAD: &str = "No moves solve this cube";

impl Flaw {
    /// The same flaw, told of a position that was to be reached.
    pub(crate) fn of_target(self) -> Self {
        Self { reason: self.reason.replacen(LEAD, "No moves reach the target", 1), ..self }
    }
}

/// What is wrong with the cube, or nothing if it can be solved.
pub(crate) fn explain(pieces: &Pieces) -> Option<Flaw> {
    if pieces.is_solvable() {
        return None;
    }
    let cycles = cycles::of(pieces);
    let broken = [twist(&cycles), flip(&cycles), swap(&cycles)];
    let broken: Vec<Broken> = broken.into_iter().flatten().collect();
    let clauses: Vec<&str> = broken.iter().map(|sum| sum.clause.as_str()).collect();
    let suspects =
        Place::all().filter(|place| broken.iter().any(|sum| sum.suspects.contains(place)));
    Some(Flaw {
        code: broken.first()?.code,
        reason: format!("{LEAD}: {}.", clauses.join("; also ")),
        pieces: suspects.map(Place::name).collect(),
    })
}

struct Broken {
    code: &'static str,
    clause: String,
    suspects: Vec<Place>,
}

/// The sum of the turns of all corners or all edges, unless it is zero, and the places that add to it.
fn left_over(cycles: &[Cycle], sides: u8) -> Option<(u8, Vec<Place>)> {
    let turned =
        || cycles.iter().filter(|cycle| cycle.first().sides() == sides && cycle.net_turn() != 0);
    let sum = turned().map(Cycle::net_turn).sum::<u8>() % sides;
    (sum != 0).then(|| (sum, turned().flat_map(Cycle::places).collect()))
}

fn twist(cycles: &[Cycle]) -> Option<Broken> {
    let (sum, suspects) = left_over(cycles, 3)?;
    let (way, back) =
        if sum == 1 { ("clockwise", "anticlockwise") } else { ("anticlockwise", "clockwise") };
    let first = suspects[0].name();
    let clause = match suspects.len() {
        1 => format!("the corner at {first} is twisted {way}, so twist it back by hand"),
        _ => format!(
            "one corner is twisted {way}, so twist any corner, say the one at {first}, {back} by hand"
        ),
    };
    Some(Broken { code: "twisted_corner", clause, suspects })
}

fn flip(cycles: &[Cycle]) -> Option<Broken> {
    let (_, suspects) = left_over(cycles, 2)?;
    let first = suspects[0].name();
    let clause = match suspects.len() {
        1 => format!("the edge at {first} is flipped, so take it out and flip it back"),
        _ => format!(
            "one edge is flipped, so take out any edge, say the one at {first}, and flip it"
        ),
    };
    Some(Broken { code: "flipped_edge", clause, suspects })
}

fn swap(cycles: &[Cycle]) -> Option<Broken> {
    // A cycle of an even number of pieces is an odd number of swaps.
    let odd = || cycles.iter().filter(|cycle| cycle.steps.len() % 2 == 0);
    if odd().count() % 2 == 0 {
        return None;
    }
    let suspects: Vec<Place> = odd().flat_map(Cycle::places).collect();
    let (kind, two) = (suspects[0].kind(), listed(&names(&suspects[..2])));
    let clause = match suspects.len() {
        2 => format!("the {kind}s at {two} are swapped, so take them out and swap them back"),
        _ => format!(
            "two pieces are swapped, so take out any two {kind}s, say those at {two}, and swap them"
        ),
    };
    Some(Broken { code: "swapped_pieces", clause, suspects })
}
