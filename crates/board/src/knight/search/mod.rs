//! A tour of any shape of board, from any beginning, or a proof that there is none.
//!
//! The work goes from cheap to dear: [`obstacles`] that a person can see; the leaps that are
//! forced ([`choices`], [`deduce`]); then by turns, with ever more effort, a heuristic that finds
//! nearly every tour ([`join`]) and a complete method ([`sat`]). Effort is counted and never
//! timed, so the same problem and seed always give the same tour.

mod choices;
mod cover;
mod deduce;
mod graph;
mod join;
mod obstacles;
mod rest;
mod sat;
#[cfg(test)]
mod tests;

use gambol_base::random::{self, Random};
use gambol_base::{Control, Reservation, say};

use super::problem::Problem;
use super::proof::{End, Proof, Snag};
use crate::outcome::{limit, unless};
use crate::{Failure, Square};
use choices::{Choices, Conflict};
use cover::Cover;
use graph::Graph;
pub(super) use obstacles::{among_squares, at_a_glance};
pub(super) use rest::Rest;
use sat::Sat;

/// The most cells of a board that is searched, and the most bytes that the heuristic takes for each.
const MAX_AREA: u64 = 4_000_000;
const CELL_BYTES: u64 = 250;
/// What the complete method takes beside those: for each node, and for its clauses.
const SAT_BYTES: (u64, u64) = (600, 4000);
/// The nodes that are covered between two looks at the clock.
const BATCH: usize = 256;

/// How much is tried before the other method has its turn. Both double with every turn.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    rounds: u64,
    conflicts: u64,
}

pub(super) const EFFORT: Effort = Effort { rounds: 64, conflicts: 200 };

type Found<T = Vec<Square>> = Result<T, Failure<Proof>>;

/// The squares of a tour. Without a beginning it starts at a1 if any tour does.
pub(super) fn find(
    problem: &Problem,
    seed: Option<u64>,
    effort: Effort,
    control: &Control,
) -> Found {
    unless(at_a_glance(problem))?;
    limit(problem.board.size.area(), MAX_AREA)?;
    let _room =
        Reservation::new(CELL_BYTES * problem.board.size.area(), say!("knight-room-search"))?;
    let attempt = |problem: &Problem| {
        let mut random = random::seeded(Some(seed.unwrap_or(0)));
        complete(&Rest::new(problem), effort, &mut random, control)
    };
    let corner = Square::default();
    // Any loop can be turned to start there.
    let any_loop = problem.closed && problem.end.is_none();
    let from_corner = (problem.path.is_empty() && problem.board.has(corner) && !any_loop)
        .then(|| Problem { path: vec![corner], ..problem.clone() })
        .filter(|from_corner| at_a_glance(from_corner).is_none());
    match from_corner.as_ref().map(attempt) {
        None | Some(Err(Failure::No(_))) => attempt(problem),
        Some(outcome) => outcome,
    }
}

/// The whole tour, with its beginning.
fn complete(rest: &Rest, effort: Effort, random: &mut Random, control: &Control) -> Found {
    unless(among_squares(rest))?;
    let Problem { path, end, .. } = rest.problem;
    let mut tour = path[..path.len().saturating_sub(1)].to_vec();
    if rest.count() == 1 {
        tour.extend(rest.squares());
        return Ok(tour);
    }
    let graph = Graph::new(rest, random);
    let cover = one_loop(&graph, effort, random, control).map_err(|failure| match failure {
        Failure::No(proof) => Failure::No(with_its_end(proof, rest.problem)),
        other => other,
    })?;
    let nodes: Vec<_> = cover.around(graph.first_gate().unwrap_or(0)).collect();
    let mut squares: Vec<Square> = nodes.iter().filter_map(|&node| graph.square(node)).collect();
    if rest.is_loop() {
        let lowest = squares.iter().copied().min_by_key(|square| (square.rank, square.file));
        let first = rest.head().or(*end).or(lowest);
        let at = squares.iter().position(|&square| Some(square) == first).unwrap_or(0);
        squares.rotate_left(at + usize::from(end.is_some()));
    } else if graph.square(nodes[1]).is_none() {
        // The loop set off towards the other gate, and so came to the last square first.
        squares.reverse();
    }
    tour.append(&mut squares);
    Ok(tour)
}

/// Tells the ends of a tour from the squares that only end what was left of it: the last of a
/// beginning has had a leap already, and the ends of a closed tour have one between them.
fn with_its_end(proof: Proof, problem: &Problem) -> Proof {
    let Proof::Forced(snag @ (Snag::CrowdedEnd | Snag::Starved), Some(at)) = proof else {
        return proof;
    };
    let end = match () {
        () if problem.closed || problem.path.iter().skip(1).any(|&passed| passed == at) => None,
        () if problem.start() == Some(at) => Some(End::First),
        () if problem.end == Some(at) => Some(End::Last),
        () => (snag == Snag::CrowdedEnd).then_some(End::Either),
    };
    match (snag, end) {
        (Snag::CrowdedEnd, Some(end)) => Proof::TwoAtEnd(at, end),
        (Snag::CrowdedEnd, None) => Proof::Forced(Snag::Crowded, Some(at)),
        (_, Some(end)) => Proof::NoneAtEnd(at, end),
        (_, None) => proof,
    }
}

/// A cover that is a single loop.
fn one_loop<'a>(
    graph: &'a Graph,
    mut effort: Effort,
    random: &mut Random,
    control: &'a Control,
) -> Found<Cover<'a>> {
    let forced = |(snag, node)| Failure::No(Proof::Forced(snag, graph.square(node)));
    let mut choices = Choices::new(graph).map_err(forced)?;
    let mut cover = Cover::new(graph);
    cover.obey(&choices, 0);
    while !cover.mend_some(&choices, BATCH).map_err(forced)? {
        control.check()?;
    }
    let (mut sat, mut room) = (None, Reservation::default());
    loop {
        while deduce::from_covers(graph, &mut choices, &mut cover).map_err(forced)? {
            control.check()?;
        }
        deduce::hangs_together(graph, &choices).map_err(forced)?;
        for _ in 0..effort.rounds {
            if join::round(graph, &mut choices, &mut cover, random) {
                return Ok(cover);
            }
            control.check()?;
        }
        control.progress(say!("knight-searching"), None);
        let nodes = graph.nodes() as u64;
        let bytes = SAT_BYTES.0 * nodes + SAT_BYTES.1 * nodes.min(sat::WITH_CLAUSES as u64);
        room.grow_to(bytes, say!("knight-room-complete-search"))?;
        let sat = sat.get_or_insert_with(|| Sat::new(graph, &choices, &cover, control));
        if let Some(cover) = sat.run(effort.conflicts).map_err(Failure::No)? {
            return Ok(cover);
        }
        control.check()?;
        learn(sat, &mut choices, &mut cover).map_err(|_| Failure::No(Proof::Exhausted(None)))?;
        effort.rounds = effort.rounds.saturating_mul(2);
        effort.conflicts = effort.conflicts.saturating_mul(2);
    }
}

/// Hands what the complete method has proven to the heuristic and the deductions.
fn learn(sat: &Sat, choices: &mut Choices, cover: &mut Cover) -> Result<(), Conflict> {
    let before = choices.count();
    for (edge, take) in sat.proven() {
        if choices.is_open(edge) {
            choices.decide(edge, take)?;
        }
    }
    choices.follow()?;
    cover.obey(choices, before);
    cover.mend(choices)
}
