//! Coordinates: small things to know about a position, such as where one edge is or how the corners
//! are twisted. Each is a feature of the solved cube, and its value is where that has gone.

use std::array;
use std::collections::HashMap;
use std::sync::Arc;

use super::puzzle::{Puzzle, SYMMETRIES, Symmetries, centres, respecting};
use crate::group::look::Feature;
use crate::group::move_table::MoveTable;
use crate::group::permutation::{Permutation, STICKERS, Set, first, whole};
use crate::model::place::Place;
use crate::model::symmetry::Symmetry;

/// The pieces, by their stickers, of which something is known.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Known {
    pub(super) places: Set,
    pub(super) turns: Set,
}

impl Known {
    pub(super) fn and(self, other: Self) -> Self {
        Self { places: self.places | other.places, turns: self.turns | other.turns }
    }

    pub(super) fn count(self) -> u32 {
        self.places.count_ones() + self.turns.count_ones()
    }

    /// How much of this is not in `other`.
    pub(super) fn beyond(self, other: Self) -> u32 {
        self.and(other).count() - other.count()
    }

    pub(super) fn image(self, symmetry: usize) -> Self {
        let image = |set| SYMMETRIES[symmetry].image(set);
        Self { places: image(self.places), turns: image(self.turns) }
    }
}

pub(super) struct Coordinate {
    pub(super) feature: Feature,
    pub(super) known: Known,
    /// For a single piece, the stickers of the places where it can go.
    reach: Option<Set>,
    /// The value at home is 0.
    values: HashMap<Feature, u16>,
    /// By value, then by move.
    pub(super) next: Vec<u16>,
}

impl Coordinate {
    fn new(puzzle: &Puzzle, feature: Feature, known: Known) -> Self {
        let after = |from: &Feature, step: usize| from.after(&puzzle.effects[step]);
        let (table, values) = MoveTable::numbering(feature, puzzle.move_count(), after, |&it| it);
        Self { feature, known, reach: None, values, next: table.next }
    }

    /// Where a piece is and, if `turned`, how it is turned.
    fn piece(puzzle: &Puzzle, piece: Place, turned: bool) -> Arc<Self> {
        let set = if turned { first(piece) } else { whole(piece) };
        let known = Known { places: whole(piece), turns: if turned { whole(piece) } else { 0 } };
        let coordinate = Self::new(puzzle, Feature::of(set), known);
        let touched = coordinate.values.keys().fold(0, |all, value| all | value.sets()[0]);
        let reach = Place::all().map(whole).filter(|place| place & touched != 0).sum();
        Arc::new(Self { reach: Some(reach), ..coordinate })
    }

    pub(super) fn size(&self) -> usize {
        self.values.len()
    }

    /// At most this many values remain once the places of some other pieces are known.
    pub(super) fn size_beside(&self, places: Set) -> f64 {
        let free =
            |reach: Set| f64::from((reach & !places).count_ones()) / f64::from(reach.count_ones());
        self.size() as f64 * self.reach.map_or(1.0, free)
    }

    /// Its value in a position that the moves can solve.
    pub(super) fn value(&self, position: &Permutation) -> u16 {
        self.values[&self.feature.after(position)]
    }
}

/// The symmetries of the puzzle after which these coordinates, taken together, tell the same.
pub(super) fn symmetries(puzzle: &Puzzle, coordinates: &[Arc<Coordinate>]) -> Symmetries {
    let marks = |sticker: usize| -> u64 {
        let holds = |coordinate: &Arc<Coordinate>| coordinate.feature.sets()[0] >> sticker & 1;
        coordinates.iter().fold(0, |marks, coordinate| marks << 1 | holds(coordinate))
    };
    let has_centres = coordinates.iter().any(|coordinate| coordinate.feature.sets()[1] != 0);
    let mut labels: [[u64; 4]; STICKERS] =
        array::from_fn(|it| [0, if has_centres { it as u64 } else { marks(it) }, 0, 0]);
    // A mark on one sticker also tells where the others of its piece are.
    for stickers in Place::all().map(Place::stickers) {
        for (side, &sticker) in stickers.iter().enumerate() {
            let around = |steps: usize| marks(stickers[(side + steps) % stickers.len()]);
            labels[sticker] = [stickers.len() as u64, around(0), around(1), around(2)];
        }
    }
    respecting(&labels, puzzle.symmetries)
}

/// The places and orientations of more edges than this, in any order, have too many values to number.
const MAX_ALIKE: usize = 6;

type Line = Vec<Arc<Coordinate>>;

/// The coordinates of one kind of piece.
struct Kind<'a> {
    puzzle: &'a Puzzle,
    /// Those that the moves touch, and those like them.
    pieces: Vec<Place>,
}

fn coordinate(
    puzzle: &Puzzle,
    feature: Feature,
    places: Set,
    turns: Set,
) -> Option<Arc<Coordinate>> {
    Some(Arc::new(Coordinate::new(puzzle, feature, Known { places, turns })))
        .filter(|it| it.size() > 1)
}

fn stickers(pieces: impl Iterator<Item = Place>) -> Set {
    pieces.map(whole).sum()
}

impl<'a> Kind<'a> {
    fn new(puzzle: &'a Puzzle, pieces: &[Place]) -> Self {
        let mask = &puzzle.mask;
        let moves = |&it: &Place| {
            puzzle.moves(if mask.counts(it) { stickers(mask.kin(it)) } else { whole(it) })
        };
        Self { puzzle, pieces: pieces.iter().copied().filter(moves).collect() }
    }

    /// One for each piece that must end in its own place.
    fn singles(&self, turned: bool) -> Line {
        let mask = &self.puzzle.mask;
        let single = |&it| Coordinate::piece(self.puzzle, it, turned && mask.mark(it).is_some());
        self.pieces.iter().filter(|&&it| mask.places(it)).map(single).collect()
    }

    /// Which places the pieces that must end within `home` fill, in any order.
    fn gathered(&self, home: Set) -> Option<Arc<Coordinate>> {
        let mask = &self.puzzle.mask;
        let is_within = |&it: &Place| mask.counts(it) && stickers(mask.kin(it)) & !home == 0;
        let set = stickers(self.pieces.iter().copied().filter(is_within));
        coordinate(self.puzzle, Feature::of(set), set, 0)
    }

    /// How all the pieces are turned, as measured along each axis.
    fn orientations(&self, axes: [&Permutation; 3]) -> [Option<Arc<Coordinate>>; 3] {
        let (Puzzle { mask, home, .. }, pieces) = (self.puzzle, self.pieces.iter().copied());
        if pieces.clone().any(|piece| mask.mark(piece).is_none()) {
            return Default::default();
        }
        let (all, usual) = (stickers(pieces.clone()), Place::all().map(first).sum());
        let measured = axes.map(|axis| {
            // Pieces that are alike have a measure of their own.
            let marks = Some(axis.image(usual) & all).filter(|&marks| home.keeps(marks));
            coordinate(
                self.puzzle,
                Feature::of(marks.unwrap_or(mask.marks(pieces.clone()))),
                0,
                all,
            )
        });
        // A measure with more values than another only mixes in something of the places.
        let size = |measure: &Option<Arc<Coordinate>>| measure.as_ref().map_or(1, |it| it.size());
        let least = measured.iter().min_by_key(|measure| size(measure)).cloned().flatten();
        measured.map(|measure| if size(&measure) > size(&least) { least.clone() } else { measure })
    }

    /// One for each group of pieces that are alike: where they are and, if `turned`, how.
    fn groups(&self, turned: bool) -> Line {
        let mask = &self.puzzle.mask;
        let group = |leader: Place| {
            let (places, marks) = (stickers(mask.kin(leader)), mask.marks(mask.kin(leader)));
            if turned && marks != 0 && (leader.is_corner() || mask.kin(leader).count() <= MAX_ALIKE)
            {
                return coordinate(self.puzzle, Feature::of(marks), places, places);
            }
            coordinate(self.puzzle, Feature::of(places), places, 0)
        };
        let mut leaders: Vec<Place> =
            mask.leaders().filter(|it| !mask.places(*it) && self.pieces.contains(it)).collect();
        leaders.sort_by_key(|&leader| mask.kin(leader).count());
        // The last group lies where the others do not.
        if !turned && self.pieces.iter().all(|&piece| mask.counts(piece)) {
            leaders.pop_if(|_| !self.pieces.iter().any(|&piece| mask.places(piece)));
        }
        leaders.into_iter().filter_map(group).collect()
    }
}

/// Lists of coordinates, any beginning of which makes a good coordinate.
///
/// They tell only of what the goal asks for, so that each is at home when the goal is reached.
pub(super) fn lines(puzzle: &Puzzle) -> Vec<Line> {
    // A layer of corners and a slice of edges come first, since they keep the most symmetry.
    let corners = Kind::new(puzzle, &[0, 1, 2, 3, 4, 5, 6, 7].map(Place::Corner));
    let edges = Kind::new(puzzle, &[8, 9, 10, 11, 1, 3, 5, 7, 0, 2, 4, 6].map(Place::Edge));
    let axes = Symmetry::AXES.map(|axis| &SYMMETRIES[axis.index()]);
    let centres = puzzle.mask.centres().and_then(|it| coordinate(puzzle, it, centres(), 0));
    let planes = puzzle.mask.planes.map(Feature::Planes);
    let planes =
        planes.and_then(|it| coordinate(puzzle, it, stickers((0..8).map(Place::Corner)), 0));
    let (twists, flips) = (corners.orientations(axes), edges.orientations(axes));
    let mut lines = Vec::new();
    for ((axis, twist), flip) in axes.into_iter().zip(twists.clone()).zip(flips.clone()) {
        let slice = edges.gathered(axis.image(stickers((8..12).map(Place::Edge))));
        let layer = corners.gathered(axis.image(stickers((0..4).map(Place::Corner))));
        lines.push(slice.into_iter().chain(flip).chain(centres.clone()).collect());
        lines.push(twist.into_iter().chain(layer).collect());
    }
    for (kind, [orientation, ..], planes) in [(&corners, twists, planes), (&edges, flips, None)] {
        let (placed, turned) = (kind.singles(false), kind.singles(true));
        let backwards = |line: &[Arc<Coordinate>]| line.iter().rev().cloned().collect::<Line>();
        let (orientation, planes) = (Line::from_iter(orientation), Line::from_iter(planes));
        lines.push([orientation.clone(), backwards(&placed)].concat());
        if let Some(centres) = &centres {
            lines.push([std::slice::from_ref(centres), &placed].concat());
        }
        let groups = [kind.groups(false), planes].concat();
        if !groups.is_empty() {
            lines.push([&groups[..], &orientation, &placed].concat());
            lines.push([&orientation[..], &groups].concat());
            lines.push([kind.groups(true), turned.clone()].concat());
        }
        lines.extend([backwards(&placed), placed, backwards(&turned), turned]);
    }
    lines
}
