//! Says what is wrong with stickers that no cube shows.

use super::colours::Colours;
use super::layout::Cell;
use super::plainly::{self, Palette};
use super::repair::Repair;
use gambol_base::text::listed;
use gambol_base::{Sentence, say};

use crate::model::place::{Place, names};
use crate::model::stickers::{Painting, piece_painted};
use crate::model::turn::Face;
use crate::notation::alg;
use crate::notation::misread::{Misread, sentence};

/// A sentence describes this many faulty pieces and only names the rest.
const DESCRIBED: usize = 3;

/// The places whose stickers make no piece, or a piece that is also elsewhere.
pub(super) struct Faults {
    pub(super) places: Vec<Place>,
    code: &'static str,
    clauses: Vec<Sentence>,
}

impl Faults {
    /// `shown` spells what the user put at a place.
    pub(super) fn of(painting: &Painting, shown: impl Fn(Place) -> String) -> Self {
        let found: Vec<(Place, Option<Place>)> = Place::all()
            .map(|place| (place, piece_painted(painting, place).map(|(piece, _)| piece)))
            .collect();
        let (mut places, mut unknown, mut repeated) = (Vec::new(), Vec::new(), Vec::new());
        for &(place, piece) in &found {
            let twins: Vec<Place> =
                found.iter().filter(|other| other.1 == piece).map(|other| other.0).collect();
            if piece.is_none() {
                let colours: Option<Vec<Face>> =
                    place.stickers().iter().map(|&sticker| painting[sticker]).collect();
                let mirrored = colours.is_some_and(|colours| Place::between(&colours).is_some());
                let (piece, shown) = (plainly::piece(place), shown(place));
                unknown.push(if mirrored {
                    say!("cube-fault-mirrored", piece, shown)
                } else {
                    say!("cube-fault-unknown", piece, shown)
                });
            } else if twins.len() == 1 {
                continue;
            } else if twins[0] == place {
                let pieces: Vec<String> =
                    twins.iter().map(|&twin| plainly::piece(twin).into()).collect();
                repeated.push(say!(
                    "cube-fault-repeated",
                    pieces = listed(&pieces),
                    shown = shown(place)
                ));
            }
            places.push(place);
        }
        let code = if unknown.is_empty() { "repeated_piece" } else { "unknown_piece" };
        Self { places, code, clauses: [unknown, repeated].concat() }
    }

    fn clause(&self) -> Sentence {
        let joined = |clauses: &[Sentence]| {
            clauses.iter().map(Sentence::to_string).collect::<Vec<_>>().join("; ")
        };
        if self.clauses.len() <= DESCRIBED {
            return joined(&self.clauses).into();
        }
        say!(
            "cube-fault-more",
            faults = joined(&self.clauses[..DESCRIBED - 1]),
            places = listed(&names(&self.places))
        )
    }

    pub(super) fn error(&self) -> Misread {
        Misread::new(self.code, sentence(self.clause())).pieces(names(&self.places))
    }
}

/// Why 54 symbols, in the order URFDLB, are no cube.
pub(super) fn of_symbols(symbols: &[char; 54], cells: &[Cell; 54]) -> Misread {
    let Some(colours) = Colours::of(symbols) else { return same_centres(symbols, cells) };
    let (painting, palette) = (colours.paint(symbols), Palette::of(symbols));
    let shown = |place: Place| {
        let name = place.name();
        let sides = name
            .chars()
            .filter_map(|letter| place.faces().iter().position(|face| face.letter() == letter));
        sides
            .map(|side| symbols[place.stickers()[side]])
            .map(|it| palette.name(it).map_or_else(|| it.escape_debug().to_string(), String::from))
            .collect::<Vec<_>>()
            .join("-")
    };
    let faults = Faults::of(&painting, shown);
    let stray = painting.iter().position(Option::is_none);
    let span = cells[stray.unwrap_or(faults.places[0].stickers()[0])].span();
    let count = |colour: char| symbols.iter().filter(|&&symbol| symbol == colour).count();
    let uneven = colours.0.into_iter().filter(|&colour| count(colour) != 9);
    let uneven: Vec<String> = uneven
        .map(|colour| {
            say!("cube-colour-has", colour = palette.colour(colour), n = count(colour)).into()
        })
        .collect();
    let (code, reason) = match stray {
        Some(sticker) => (
            "unknown_colour",
            say!(
                "cube-unknown-colour",
                colour = palette.colour(symbols[sticker]),
                faults = faults.clause()
            ),
        ),
        None if uneven.is_empty() => return faults.error().at(span),
        None => (
            "colour_count",
            say!("cube-colour-count", counts = listed(&uneven), faults = faults.clause()),
        ),
    };
    Misread::new(code, reason).pieces(names(&faults.places)).at(span)
}

fn same_centres(symbols: &[char; 54], cells: &[Cell; 54]) -> Misread {
    let centre = |face: Face| 9 * face as usize + 4;
    let alike = |face| {
        Face::ALL.into_iter().filter(move |&other| symbols[centre(other)] == symbols[centre(face)])
    };
    let twins: Vec<Face> = Face::ALL
        .map(|face| alike(face).collect::<Vec<_>>())
        .into_iter()
        .find(|twins| twins.len() > 1)
        .unwrap_or_default();
    let faces: Vec<String> = twins.iter().map(|face| face.letter().into()).collect();
    let cell = cells[centre(twins[1])];
    let sides: Vec<String> = twins.iter().map(|face| plainly::side(face.letter()).into()).collect();
    let reason = say!(
        "cube-same-centres",
        sides = listed(&sides),
        colour = Palette::of(symbols).colour(cell.symbol)
    );
    Misread::new("same_centres", reason).pieces(faces).at(cell.span())
}

pub(super) fn miscounted(text: &str, cells: &[Cell], repair: Option<Repair>) -> Misread {
    let count = cells.len();
    let other = (2..=7).find(|side| 6 * side * side == count);
    let reason = match other {
        Some(side) => say!("cube-other-size", count, side),
        None => say!("cube-sticker-count", count),
    };
    let mut error = Misread::new("sticker_count", reason);
    if count < 54 && count.is_multiple_of(3) && other.is_none() {
        error = error.help(say!("cube-sticker-count-help"));
    }
    let span =
        cells.first().zip(cells.last()).map_or(0..0, |(first, last)| first.offset..last.span().end);
    with_advice(error.at(span), text, cells, repair)
}

/// Under labels, each face must have its own nine, or a sticker would slide on to the next face.
pub(super) fn check_labelled_counts(text: &str, cells: &[Cell]) -> Result<(), Misread> {
    let colons: Vec<usize> =
        text.match_indices(':').map(|(offset, _)| offset).chain([text.len()]).collect();
    for face in colons.windows(2) {
        let count = cells.iter().filter(|cell| (face[0]..face[1]).contains(&cell.offset)).count();
        if count != 9 {
            let reason = say!("cube-face-count", count);
            return Err(Misread::new("sticker_count", reason).at(face[0]..face[0] + 1));
        }
    }
    Ok(())
}

/// Adds the likely repair, or else the chance that these were moves.
pub(super) fn with_advice(
    error: Misread,
    text: &str,
    cells: &[Cell],
    repair: Option<Repair>,
) -> Misread {
    match repair {
        Some(repair) => {
            let error = match repair.at {
                Some(index) => error.at(cells[index].span()),
                None => error,
            };
            error.help(repair.advice).suggestion(repair.stickers)
        }
        None if alg::read(text).is_ok() => error.help(say!("cube-stickers-or-moves-help")),
        None => error,
    }
}
