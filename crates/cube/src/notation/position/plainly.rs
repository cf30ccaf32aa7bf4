//! Places, stickers and colours in words that need no notation.

use gambol_base::{Sentence, say};

use crate::model::place::Place;
use crate::model::turn::Face;
use crate::notation::misread::quoted;

const NAMES: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];
/// The initials of those, in English and in Russian.
const INITIALS: [&str; 2] = ["wrgyob", "бкзжос"];

/// How the symbols of some stickers are named: as colours if they are the usual initials.
#[derive(Clone, Copy)]
pub(super) struct Palette(Option<&'static str>);

fn small(symbol: char) -> char {
    symbol.to_lowercase().next().unwrap_or(symbol)
}

impl Palette {
    pub(super) fn of(symbols: &[char]) -> Self {
        let has = |initial| symbols.iter().any(|&symbol| small(symbol) == initial);
        Self(INITIALS.into_iter().find(|initials| initials.chars().all(has)))
    }

    pub(super) fn name(self, symbol: char) -> Option<Sentence> {
        let index = self.0?.chars().position(|initial| initial == small(symbol))?;
        Some(say!("cube-colour", colour = NAMES[index]))
    }

    /// `green`, or else the symbol in quotes.
    pub(super) fn colour(self, symbol: char) -> Sentence {
        self.name(symbol).unwrap_or_else(|| quoted(symbol).into())
    }
}

/// `top`.
pub(super) fn side(face: char) -> Sentence {
    say!("cube-side", face)
}

/// `top front right`.
fn sides(place: Place) -> Sentence {
    place.name().chars().map(side).reduce(Sentence::and).expect("a place has sides")
}

/// `the top front right corner (UFR)`.
pub(super) fn piece(place: Place) -> Sentence {
    say!("cube-piece", kind = place.kind(), sides = sides(place), name = place.name())
}

/// `the front sticker of the top front edge (UF)`, for one of the nine of a face.
pub(super) fn sticker(face: Face, index: usize) -> Sentence {
    let sticker = 9 * face as usize + index;
    let face = face.letter();
    match Place::all().find(|place| place.stickers().contains(&sticker)) {
        Some(place) => say!(
            "cube-sticker",
            face,
            kind = place.kind(),
            sides = sides(place),
            name = place.name()
        ),
        None => say!("cube-sticker-centre", face),
    }
}
