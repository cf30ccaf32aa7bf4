//! Chooses the tables that tell the most about a puzzle in a given number of bytes.
//!
//! A table has a row for each class of one coordinate and a column for each value of another.
//! The search's work falls in proportion to the positions that a table tells apart, so that is
//! what a plan makes large.

use std::sync::Arc;

use super::coordinate::{self, Coordinate, Known};
use super::puzzle::{Puzzle, Symmetries, compose, undo};
use crate::group::bits::members;

/// The most look-ups for one position. A fourth seldom rules out what three have let through.
pub(super) const MAX_LOOK_UPS: usize = 3;
/// Limits that keep the numbering of a coordinate quick, and its moves in the processor's caches.
const MAX_KEYS: f64 = (1 << 22) as f64;
const MAX_COLUMNS: f64 = 160_000.0;

/// A table to be.
#[derive(Clone)]
pub(super) struct Plan {
    pub(super) rows: Vec<Arc<Coordinate>>,
    pub(super) columns: Vec<Arc<Coordinate>>,
    /// Those by which the rows are reduced.
    pub(super) symmetries: Symmetries,
    /// The symmetries under which a position is looked up, each to learn something else.
    pub(super) conjugations: Vec<usize>,
    /// An estimate from above, with the coordinates.
    pub(super) bytes: u64,
}

/// Coordinates that could be the rows or the columns of a table.
struct Side {
    coordinates: Vec<Arc<Coordinate>>,
    known: Known,
    symmetries: Symmetries,
    /// At most this many combinations of values occur, out of `keys`.
    size: f64,
    keys: f64,
}

/// For each coordinate, the factor by which it multiplies the values of those before it.
fn factors<'a>(
    coordinates: impl Iterator<Item = &'a Arc<Coordinate>>,
) -> impl Iterator<Item = (&'a Coordinate, f64)> {
    coordinates.scan(0, |places, coordinate| {
        let factor = coordinate.size_beside(*places);
        *places |= coordinate.known.places;
        Some((&**coordinate, factor))
    })
}

pub(super) struct Planner {
    sides: Vec<Side>,
    moves: f64,
}

impl Planner {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let mut sides: Vec<Side> = Vec::new();
        for line in coordinate::lines(puzzle) {
            for coordinates in (0..=line.len()).map(|count| &line[..count]) {
                let keys = coordinates.iter().map(|coordinate| coordinate.size() as f64).product();
                let same = |side: &Side| {
                    side.coordinates
                        .iter()
                        .map(|it| it.feature)
                        .eq(coordinates.iter().map(|it| it.feature))
                };
                if keys <= MAX_KEYS && !sides.iter().any(same) {
                    sides.push(Side {
                        coordinates: coordinates.to_vec(),
                        known: coordinates
                            .iter()
                            .fold(Known::default(), |all, it| all.and(it.known)),
                        symmetries: coordinate::symmetries(puzzle, coordinates),
                        size: factors(coordinates.iter()).map(|(_, factor)| factor).product(),
                        keys,
                    });
                }
            }
        }
        Self { sides, moves: puzzle.move_count() as f64 }
    }

    /// Tables of at most `budget` bytes in all.
    pub(super) fn plans(&self, puzzle: &Puzzle, mut budget: u64) -> Vec<Plan> {
        let (mut plans, mut seen, mut wanted) = (Vec::new(), Known::default(), MAX_LOOK_UPS);
        while wanted > 0 {
            let best = self.ranked(budget, seen).into_iter().find_map(|(rows, columns)| {
                let conjugations = conjugations(puzzle, rows, columns, seen, wanted);
                let bytes = self.bytes(rows, columns);
                // Each look-up gets an equal share of the budget.
                (bytes <= budget / wanted as u64 * conjugations.len() as u64).then_some((
                    rows,
                    columns,
                    conjugations,
                    bytes,
                ))
            });
            let Some((rows, columns, conjugations, bytes)) = best else { break };
            let known = rows.known.and(columns.known);
            seen = conjugations
                .iter()
                .fold(seen, |seen, &conjugation| seen.and(known.image(undo(conjugation))));
            (budget, wanted) = (budget - bytes, wanted - conjugations.len());
            plans.push(Plan {
                rows: rows.coordinates.clone(),
                columns: columns.coordinates.clone(),
                symmetries: rows.symmetries & columns.symmetries,
                conjugations,
                bytes,
            });
        }
        plans
    }

    /// The tables that fit and tell something new, the most telling first.
    fn ranked(&self, budget: u64, seen: Known) -> Vec<(&Side, &Side)> {
        let mut ranked = Vec::new();
        for rows in &self.sides {
            for columns in self.sides.iter().filter(|columns| columns.size <= MAX_COLUMNS) {
                let apart = columns.known.beyond(rows.known) == columns.known.count();
                let is_new = rows.known.and(columns.known).beyond(seen) > 0;
                let bytes = self.bytes(rows, columns);
                if apart && is_new && bytes <= budget {
                    // What another table tells already counts by its square root.
                    let worth = |(coordinate, factor): (&Coordinate, f64)| {
                        let new = f64::from(coordinate.known.beyond(seen))
                            / f64::from(coordinate.known.count());
                        factor.sqrt() + new * (factor - factor.sqrt())
                    };
                    let coordinates = rows.coordinates.iter().chain(&columns.coordinates);
                    let worth: f64 = factors(coordinates).map(worth).product();
                    ranked.push((std::cmp::Reverse(worth.round() as u64), bytes, rows, columns));
                }
            }
        }
        ranked.sort_by_key(|&(worth, bytes, ..)| (worth, bytes));
        ranked.into_iter().map(|(.., rows, columns)| (rows, columns)).collect()
    }

    fn bytes(&self, rows: &Side, columns: &Side) -> u64 {
        let symmetries = f64::from((rows.symmetries & columns.symmetries).count_ones());
        // Values that are symmetric themselves make smaller classes, and so more of them.
        let classes = rows.size.min(rows.size / symmetries + 2.0 * rows.size.sqrt());
        let entries = classes * (columns.size / 64.0).ceil() * 64.0;
        let numbers = rows.keys
            + columns.keys
            + (classes + columns.size) * self.moves
            + columns.size * symmetries;
        (entries / 2.0 + 4.0 * numbers) as u64
    }
}

/// Up to `wanted` symmetries under which a table tells different things, the newest first.
fn conjugations(
    puzzle: &Puzzle,
    rows: &Side,
    columns: &Side,
    mut seen: Known,
    wanted: usize,
) -> Vec<usize> {
    let same =
        coordinate::symmetries(puzzle, &[&rows.coordinates[..], &columns.coordinates].concat());
    let shown = |conjugation: usize| rows.known.and(columns.known).image(undo(conjugation));
    let (mut conjugations, mut open) = (Vec::new(), puzzle.symmetries);
    while conjugations.len() < wanted
        && let Some(conjugation) =
            members(open).min_by_key(|&conjugation| u32::MAX - shown(conjugation).beyond(seen))
    {
        conjugations.push(conjugation);
        seen = seen.and(shown(conjugation));
        open = members(same)
            .fold(open, |open, symmetry| open & !(1 << compose(conjugation, symmetry)));
    }
    conjugations
}
