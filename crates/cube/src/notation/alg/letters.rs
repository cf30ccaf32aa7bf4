//! The letters of moves in the Latin and Russian notations, and what to say of a letter that is neither's.

use gambol_base::{Sentence, say};

use crate::model::moves::Layers;
use crate::model::place::face_lettered;
use crate::model::turn::Face;
use crate::notation::cursor::{Cursor, digit, is_minus, is_prime};
use crate::notation::misread::{Misread, quoted};
use crate::notation::spelling::{Notation, RUSSIAN_FACES};

/// Russian if the text has a Cyrillic or Greek letter.
pub fn alphabet_of(text: &str) -> Notation {
    if text.chars().any(is_cyrillic_or_greek) { Notation::Russian } else { Notation::Latin }
}

fn is_cyrillic_or_greek(c: char) -> bool {
    ('\u{370}'..='\u{4ff}').contains(&c) && c.is_alphabetic()
}

/// Reads the letters of one move, and whether it turns those layers the other way. There is at
/// least a character left.
pub(super) fn read(cursor: &mut Cursor, alphabet: Notation) -> Result<(Layers, bool), Misread> {
    let before = cursor.clone();
    let layers = match alphabet {
        Notation::Latin if begins_with_layers(cursor.rest()) => return numbered(cursor),
        Notation::Latin => latin(cursor),
        Notation::Russian => russian(cursor),
    };
    layers.map(|layers| (layers, false)).ok_or_else(|| complaint(&before, alphabet))
}

/// The numbers before a face's letter, as in `2R` and `2-3r`.
fn layer_numbers(cursor: &mut Cursor) -> Option<(Option<u8>, u8)> {
    let number = |cursor: &mut Cursor| cursor.take_while(|c| c.is_ascii_digit()).parse().ok();
    let first = number(cursor)?;
    let numbers = if cursor.eat('-') { (Some(first), number(cursor)?) } else { (None, first) };
    cursor.peek().and_then(face_lettered).map(|_| numbers)
}

pub fn begins_with_layers(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && layer_numbers(&mut Cursor::new(text)).is_some()
}

/// `2R` is the second layer from the right, `2Rw` the first two, and `2-3Rw` the second and third.
fn numbered(cursor: &mut Cursor) -> Result<(Layers, bool), Misread> {
    let start = cursor.offset();
    let span = match (layer_numbers(cursor), latin(cursor)) {
        (Some((None, only)), Some(Layers::Face(face))) => Some((face, only, only)),
        (Some((first, last)), Some(Layers::Wide(face))) => Some((face, first.unwrap_or(1), last)),
        _ => None,
    };
    match span {
        Some((face, 1, 1)) => Ok((Layers::Face(face), false)),
        Some((face, 1, 2)) => Ok((Layers::Wide(face), false)),
        Some((face, 1, 3)) => Ok((Layers::Whole(face), false)),
        Some((face, 2, 2)) => Ok((Layers::Slice(face), false)),
        Some((face, 2, 3)) => Ok((Layers::Wide(face.opposite()), true)),
        Some((face, 3, 3)) => Ok((Layers::Face(face.opposite()), true)),
        _ => Err(Misread::new("unknown_move", say!("cube-no-such-layers"))
            .help(say!("cube-no-such-layers-help"))
            .at(start..cursor.offset())),
    }
}

fn latin(cursor: &mut Cursor) -> Option<Layers> {
    let letter = cursor.bump()?;
    if let Some(face) = face_lettered(letter) {
        if letter.is_uppercase() && cursor.eat('v') {
            return Some(Layers::Whole(face));
        }
        let wide = cursor.eat_if(|c| c == 'w' || c == 'W') || letter.is_lowercase();
        return Some(if wide { Layers::Wide(face) } else { Layers::Face(face) });
    }
    match letter.to_ascii_uppercase() {
        'M' => Some(Layers::Slice(Face::L)),
        'E' => Some(Layers::Slice(Face::D)),
        'S' => Some(Layers::Slice(Face::F)),
        'X' => Some(Layers::Whole(Face::R)),
        'Y' => Some(Layers::Whole(Face::U)),
        'Z' => Some(Layers::Whole(Face::F)),
        _ => None,
    }
}

/// A face's capital, or Д (double), С (middle) or О (whole) and then a face's letter in either case.
fn russian(cursor: &mut Cursor) -> Option<Layers> {
    let kind = match cursor.bump()? {
        'Д' => Layers::Wide,
        'С' | 'C' => Layers::Slice,
        'О' | 'O' => Layers::Whole,
        letter => return russian_face(letter).map(Layers::Face),
    };
    russian_face(cursor.bump()?.to_uppercase().next()?).map(kind)
}

fn russian_face(letter: char) -> Option<Face> {
    // Scans and keyboards give Latin and Greek letters of the same shape.
    let letter = match letter {
        'B' | 'Β' => 'В',
        'H' | 'Η' => 'Н',
        'T' | 'Τ' | 'З' => 'Т',
        'Φ' => 'Ф',
        'Π' | '∏' => 'П',
        'Λ' => 'Л',
        other => other,
    };
    RUSSIAN_FACES.iter().position(|&own| own == letter).map(|index| Face::ALL[index])
}

fn complaint(cursor: &Cursor, alphabet: Notation) -> Misread {
    let found = cursor.peek().unwrap_or(' ');
    let shown = quoted(found);
    let capital = found.to_uppercase().next().unwrap_or(found);
    let unknown = |help: Sentence| {
        cursor.error_here("unknown_move", say!("cube-unknown-move", shown = &shown)).help(help)
    };
    match alphabet {
        _ if found.is_ascii_digit() && cursor.text()[..cursor.offset()].trim().is_empty() => cursor
            .error_here("stray_count", say!("cube-leading-number"))
            .help(say!("cube-leading-number-help")),
        _ if digit(found).is_some() || found == '^' => cursor
            .error_here("stray_count", say!("cube-stray-count"))
            .help(say!("cube-stray-count-help")),
        _ if is_prime(found) => cursor
            .error_here("stray_prime", say!("cube-stray-prime"))
            .help(say!("cube-stray-prime-help")),
        _ if is_minus(found) => unknown(say!("cube-stray-minus-help")),
        Notation::Latin if found == 'H' || found == 'T' => {
            unknown(say!("cube-russian-letter-help"))
        }
        Notation::Latin => unknown(say!("cube-latin-moves-help")),
        Notation::Russian if latin(&mut cursor.clone()).is_some() => {
            let reason = match cursor.text().chars().find(|&c| is_cyrillic_or_greek(c)) {
                Some(other) => say!("cube-mixed-alphabets", shown, other = quoted(other)),
                None => say!("cube-latin-in-russian", shown),
            };
            cursor.error_here("mixed_alphabets", reason).help(say!("cube-mixed-alphabets-help"))
        }
        Notation::Russian if russian_face(capital).is_some() => cursor
            .error_here("ambiguous_move", say!("cube-small-letter", shown = &shown))
            .help(say!("cube-small-letter-help", capital, found)),
        Notation::Russian => unknown(say!("cube-russian-moves-help")),
    }
}
