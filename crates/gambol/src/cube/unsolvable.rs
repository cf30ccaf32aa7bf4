//! Why no moves solve a cube of real pieces.
//!
//! Every turn keeps three sums: the corners' twists, the edges' flips, and the number of swaps modulo two.

use gambol_base::text::listed;
use gambol_base::{Sentence, say};
use gambol_cube::model::cycles::Cycle;
use gambol_cube::model::place::names;
use gambol_cube::notation::misread::sentence;
use gambol_cube::notation::position::Position;
use gambol_cube::{Cube, Form, Place};
use serde::Serialize;

/// Why a cube of real pieces cannot be solved.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeFlaw"))]
#[non_exhaustive]
pub struct Flaw {
    /// The first that holds of `twisted_corner`, `flipped_edge` and `swapped_pieces`.
    pub code: &'static str,
    /// A sentence for people, on all of them.
    pub reason: String,
    /// The places of the suspects: on a scrambled cube, every piece of the kind that is at fault.
    pub pieces: Vec<String>,
}

/// What a flaw is told of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    Cube,
    /// A cube whose stickers someone has entered.
    Stickers,
    /// A position that was to be reached.
    Target,
}

/// What is wrong with a cube as it was entered.
pub(crate) fn of_position(position: &Position) -> Option<Flaw> {
    explain(
        &position.cube,
        if matches!(position.form, Form::Stickers | Form::Rgb) {
            Subject::Stickers
        } else {
            Subject::Cube
        },
    )
}

/// What is wrong with the cube, or nothing if it can be solved.
pub(crate) fn explain(cube: &Cube, subject: Subject) -> Option<Flaw> {
    if cube.is_solvable() {
        return None;
    }
    let cycles = cube.cycles().0;
    let broken: Vec<Broken> =
        [twist(&cycles), flip(&cycles), swap(&cycles)].into_iter().flatten().collect();
    // Any piece can make up a sum, so one is to blame only where all the others are solved.
    let is_plain = broken.iter().all(|sum| sum.plain.is_some())
        && cycles
            .iter()
            .flat_map(Cycle::places)
            .all(|place| broken.iter().any(|sum| sum.blames(place, true)));
    let told = broken
        .iter()
        .map(|sum| sum.plain.as_ref().filter(|_| is_plain).map_or(&sum.vague, |(_, told)| told));
    let also = |first, second| say!("cube-flaw-also", first, second);
    let faults = told.clone().map(|told| told.fault.clone()).reduce(also)?;
    let faults = if is_plain { faults } else { say!("cube-flaw-doubt", faults) };
    let remedies = told.map(|told| told.remedy.clone()).reduce(also)?;
    let reason = match subject {
        Subject::Cube => say!("cube-flaw", faults).and(sentence(remedies)),
        Subject::Stickers => say!("cube-flaw", faults).and(say!("cube-flaw-stickers", remedies)),
        Subject::Target => say!("cube-flaw-target", faults).and(sentence(remedies)),
    };
    let suspects =
        Place::all().filter(|&place| broken.iter().any(|sum| sum.blames(place, is_plain)));
    Some(Flaw {
        code: broken.first()?.code,
        reason: reason.into(),
        pieces: suspects.map(Place::name).collect(),
    })
}

struct Told {
    fault: Sentence,
    remedy: Sentence,
}

fn told(fault: Sentence, remedy: Sentence) -> Told {
    Told { fault, remedy }
}

/// One of the three sums.
struct Broken {
    code: &'static str,
    /// The number of stickers of the pieces that add to it, if they are of one kind.
    sides: Option<u8>,
    vague: Told,
    /// The pieces that alone upset it, if there are as few as can.
    plain: Option<(Vec<Place>, Told)>,
}

impl Broken {
    fn blames(&self, place: Place, is_plain: bool) -> bool {
        match &self.plain {
            Some((places, _)) if is_plain => places.contains(&place),
            _ => self.sides.is_none_or(|sides| sides == place.sides()),
        }
    }
}

/// The places of the only cycle, if it has `length` of them.
fn only<'a>(mut cycles: impl Iterator<Item = &'a Cycle>, length: usize) -> Option<Vec<Place>> {
    let first = cycles.next().filter(|cycle| cycle.steps.len() == length)?;
    cycles.next().is_none().then(|| first.places().collect())
}

/// The sum of the turns of all corners or all edges, unless it is zero, and the one piece that is turned.
fn left_over(cycles: &[Cycle], sides: u8) -> Option<(u8, Option<Vec<Place>>)> {
    let turned =
        || cycles.iter().filter(|cycle| cycle.first().sides() == sides && cycle.net_turn() != 0);
    let sum = turned().map(Cycle::net_turn).sum::<u8>() % sides;
    (sum != 0).then(|| (sum, only(turned(), 1)))
}

fn twist(cycles: &[Cycle]) -> Option<Broken> {
    let (sum, piece) = left_over(cycles, 3)?;
    let clockwise = sum == 1;
    let plain = piece.map(|piece| {
        let fault = say!("cube-flaw-twisted", place = piece[0].name(), clockwise);
        (piece, told(fault, say!("cube-flaw-twisted-remedy")))
    });
    let vague = told(say!("cube-flaw-twist", clockwise), say!("cube-flaw-twist-remedy", clockwise));
    Some(Broken { code: "twisted_corner", sides: Some(3), vague, plain })
}

fn flip(cycles: &[Cycle]) -> Option<Broken> {
    let plain = left_over(cycles, 2)?.1.map(|piece| {
        let fault = say!("cube-flaw-flipped", place = piece[0].name());
        (piece, told(fault, say!("cube-flaw-flipped-remedy")))
    });
    let vague = told(say!("cube-flaw-flip"), say!("cube-flaw-flip-remedy"));
    Some(Broken { code: "flipped_edge", sides: Some(2), vague, plain })
}

fn swap(cycles: &[Cycle]) -> Option<Broken> {
    // A cycle of an even number of pieces is an odd number of swaps.
    let odd = || cycles.iter().filter(|cycle| cycle.steps.len() % 2 == 0);
    if odd().count() % 2 == 0 {
        return None;
    }
    let plain = only(odd(), 2).map(|pair| {
        let fault =
            say!("cube-flaw-swapped", kind = pair[0].kind(), places = listed(&names(&pair)));
        (pair, told(fault, say!("cube-flaw-swapped-remedy")))
    });
    let vague = told(say!("cube-flaw-swap"), say!("cube-flaw-swap-remedy"));
    Some(Broken { code: "swapped_pieces", sides: None, vague, plain })
}
