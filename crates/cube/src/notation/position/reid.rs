//! Michael Reid's notation: for twenty places in a fixed order, the colours of their stickers.

use gambol_base::say;

use super::faults::Faults;
use crate::model::cubies::Cubies;
use crate::model::orientation::Orientation;
use crate::model::place::{Place, face_lettered, faces_named};
use crate::model::stickers::{Painting, Stickers, assemble};
use crate::model::turn::Face;
use crate::notation::misread::Misread;

/// The solved cube.
pub(super) const PLACES: [&str; 20] = [
    "UF", "UR", "UB", "UL", "DF", "DR", "DB", "DL", "FR", "FL", "BR", "BL", "UFR", "URB", "UBL",
    "ULF", "DRF", "DFL", "DLB", "DBR",
];

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// The stickers of a place, in the order of the letters of a name.
pub(super) fn stickers_named(name: &str) -> impl Iterator<Item = usize> {
    let place = Place::parse(name).expect("a place's name");
    let sides = name.chars().filter_map(face_lettered).filter_map(move |face| place.side_on(face));
    sides.map(move |side| place.stickers()[usize::from(side)])
}

/// Whether the text is meant as Reid's twenty names, counted rightly or not.
pub(super) fn fits(text: &str) -> bool {
    let words: Vec<&str> =
        text.split(is_separator).filter(|word| !word.is_empty()).take(23).collect();
    let edges = words.iter().filter(|word| word.len() == 2).count();
    let letters: usize = words.iter().map(|word| word.len()).sum();
    // `Rw` and `R2` are moves; one word that is no name at all is a slip.
    let strange = words.iter().filter(|word| faces_named(word).is_none()).count();
    let alphabetic = words.iter().all(|word| word.chars().all(|c| c.is_ascii_alphabetic()));
    (18..=22).contains(&words.len()) && edges >= 10 && letters != 54 && strange <= 1 && alphabetic
}

pub(super) fn read(text: &str) -> Result<Cubies, Misread> {
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let words: Vec<_> = words.map(|word| (word, gambol_base::text::span(text, word))).collect();
    if words.len() != 20 {
        let reason = say!("cube-reid-count", count = words.len());
        return Err(Misread::new("piece_count", reason).at(0..text.trim_end().len()));
    }
    let mut painting: Painting = std::array::from_fn(|sticker| Some(Face::ALL[sticker / 9]));
    for (name, (word, span)) in PLACES.into_iter().zip(&words) {
        let Some(colours) = faces_named(word).filter(|colours| colours.len() == name.len()) else {
            let reason = say!("cube-reid-name", name, letters = name.len());
            let place = Place::parse(name).map(Place::name);
            return Err(Misread::new("unknown_piece", reason)
                .pieces(place.into_iter().collect())
                .at(span.clone()));
        };
        for (sticker, colour) in stickers_named(name).zip(colours) {
            painting[sticker] = Some(colour);
        }
    }
    assemble(&painting).ok_or_else(|| {
        let word_at = |place| {
            &words[PLACES
                .iter()
                .position(|name| Place::parse(name) == Some(place))
                .expect("all twenty")]
        };
        let faults = Faults::of(&painting, |place| word_at(place).0.into());
        faults.error().at(word_at(faults.places[0]).1.clone())
    })
}

pub fn write(pieces: &Cubies) -> String {
    let letters = Stickers::new(pieces, Orientation::HOME).to_string().into_bytes();
    PLACES
        .map(|name| {
            stickers_named(name).map(|sticker| char::from(letters[sticker])).collect::<String>()
        })
        .join(" ")
}
