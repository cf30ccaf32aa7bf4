//! Reads a position in any of its forms.

mod colours;
mod cycles;
mod facelets;
mod faults;
pub(crate) mod kpattern;
pub(crate) mod link;
pub(crate) mod reid;
mod repair;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::cursor::without_comments;
use super::holding::Holding;
use super::misread::Misread;
use super::moves::{Move, Notation};
use super::pieces::Pieces;
use super::stickers::Stickers;
use super::word;
use crate::Error;
use colours::Colours;

/// The longest text of one position.
pub(crate) const MAX_BYTES: usize = 1 << 20;

/// A way to write a position. Unless one is named, the text has the first of these that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeForm"))]
#[non_exhaustive]
pub enum Form {
    /// A Twizzle or alg.cubing.net link: its set-up, then its moves.
    Link,
    /// The JSON of a cubing.js `KPattern`.
    Kpattern,
    /// Twenty piece names in Michael Reid's order.
    Reid,
    /// Signed cycles of numbers or of piece names.
    Cycles,
    /// 54 letters or digits, face by face.
    Stickers,
    /// Moves in Russian letters, done to a solved cube.
    Russian,
    /// Moves in Latin letters, done to a solved cube.
    Moves,
}

impl fmt::Display for Form {
    /// A few words for people.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Link => "a link",
            Self::Kpattern => "a KPattern",
            Self::Reid => "Reid's piece names",
            Self::Cycles => "cycles",
            Self::Stickers => "stickers",
            Self::Russian => "Russian moves",
            Self::Moves => "moves",
        })
    }
}

/// What the user said about how to read a position.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reading<'a> {
    pub(crate) form: Option<Form>,
    /// The order of the faces in a sticker string, if not URFDLB.
    pub(crate) face_order: Option<&'a str>,
}

/// A cube of real pieces, solvable or not, as it is held at the end of the input.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    /// Relative to the centres.
    pub(crate) pieces: Pieces,
    pub(crate) holding: Holding,
    pub(crate) form: Form,
    /// The moves that were given, with brackets written out.
    pub(crate) word: Option<Vec<Move>>,
    /// For stickers, the symbols on the centres of URFDLB.
    pub(crate) colours: Option<Colours>,
    /// For stickers that cannot be solved, a slip in entering them that would explain it.
    pub(crate) repair: Option<repair::Repair>,
}

impl Position {
    /// Errors are tagged with the field `position`, or `face_order`.
    pub(crate) fn parse(text: &str, reading: &Reading) -> Result<Self, Error> {
        Self::parse_field("position", text, reading)
    }

    pub(crate) fn parse_field(
        field: &'static str,
        text: &str,
        reading: &Reading,
    ) -> Result<Self, Error> {
        let order = reading.face_order.map(|order| {
            facelets::face_order(order).map_err(|misread| misread.placed(order).field("face_order"))
        });
        Self::read(text, reading.form, order.transpose()?)
            .map_err(|misread| misread.placed(text).field(field))
    }

    fn read(
        text: &str,
        form: Option<Form>,
        order: Option<facelets::FaceOrder>,
    ) -> Result<Self, Misread> {
        if text.len() > MAX_BYTES {
            return Err(Misread::new("too_long", "The position is longer than 1 MiB."));
        }
        // A link's `//` starts no comment.
        let address = link::find(text);
        let bare = without_comments(text);
        let form = form.or(address.as_ref().map(|_| Form::Link)).unwrap_or_else(|| form_of(&bare));
        let of_pieces = |pieces| Self::of_pieces(pieces, form);
        let of_word = |word| Self::of_word(word, form);
        match form {
            Form::Link => link::read(text, address).map(of_word),
            Form::Kpattern => kpattern::read(&bare).map(|cube| Self::of_stickers(&cube, form)),
            Form::Reid => reid::read(&bare).map(of_pieces),
            Form::Cycles => cycles::read(&bare).map(of_pieces),
            Form::Stickers => facelets::read(&bare, order),
            Form::Russian => word::read_in(&bare, Notation::Russian).map(of_word),
            Form::Moves => word::read_in(&bare, Notation::Latin).map(of_word),
        }
    }

    fn of_pieces(pieces: Pieces, form: Form) -> Self {
        Self { pieces, holding: Holding::HOME, form, word: None, colours: None, repair: None }
    }

    fn of_stickers(cube: &Stickers, form: Form) -> Self {
        Self { holding: cube.holding(), ..Self::of_pieces(cube.pieces(), form) }
    }

    fn of_word(word: Vec<Move>, form: Form) -> Self {
        let cube = Stickers::SOLVED.after(&word);
        Self { word: Some(word), ..Self::of_stickers(&cube, form) }
    }

    pub(crate) fn stickers(&self) -> Stickers {
        Stickers::new(&self.pieces, self.holding)
    }

    /// The holding that shows the user's own colours in a picture, where those are known.
    pub(crate) fn painted_holding(&self) -> Holding {
        self.colours.and_then(Colours::usual).unwrap_or(self.holding)
    }

    /// This position's pieces once the cube is turned in the hands so that its centres lie as another's do.
    ///
    /// Cycles and Reid's names say nothing of colours, so they apply to a cube however it is held.
    pub(crate) fn pieces_held_like(&self, other: &Self) -> Pieces {
        if matches!(self.form, Form::Cycles | Form::Reid) {
            return self.pieces;
        }
        match self.colours.zip(other.colours).and_then(|(own, others)| own.rotation_to(others)) {
            Some(rotation) => Stickers::new(&self.pieces, Holding::HOME).held(rotation).pieces(),
            None => self.stickers().held(other.holding).pieces(),
        }
    }
}

fn form_of(text: &str) -> Form {
    if kpattern::fits(text) {
        Form::Kpattern
    } else if reid::fits(text) {
        Form::Reid
    } else if cycles::fits(text) {
        Form::Cycles
    } else if facelets::fits(text) {
        Form::Stickers
    } else if word::alphabet_of(text) == Notation::Russian {
        Form::Russian
    } else {
        Form::Moves
    }
}
