//! Reads a position in any of its forms.

mod colours;
pub(super) mod cycles;
mod facelets;
mod faults;
pub mod kpattern;
mod layout;
pub mod line;
pub mod link;
mod parsed;
pub mod pattern;
mod plainly;
mod prose;
mod query;
pub mod reid;
mod repair;
pub mod rgb;
mod sketch;
mod studio;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use gambol_base::{Error, say, text};

use super::alg::{self, Dialect, Named};
use super::cursor::without_comments;
use super::misread::Misread;
use super::spelling::Notation;
use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::orientation::Orientation;
pub use layout::NET_ROWS;
pub use parsed::{Form, Position};
pub use prose::looks_like_a_position;

/// The longest text of one position.
pub(crate) const MAX_BYTES: usize = 1 << 20;

/// What the user said about how to read a position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading<'a> {
    pub form: Option<Form>,
    /// The order of the faces in a sticker string, if not URFDLB.
    pub face_order: Option<&'a str>,
    /// Round brackets hold moves on the inverse.
    pub niss: bool,
    /// The letters that the user wants to see. They change no reading, but show what was expected.
    pub notation: Notation,
}

impl Position {
    /// Errors are tagged with the field `position`, or `face_order`.
    pub fn parse(text: &str, reading: &Reading) -> Result<Self, Error> {
        Self::parse_field("position", text, reading)
    }

    pub fn parse_field(field: &'static str, text: &str, reading: &Reading) -> Result<Self, Error> {
        let order = reading.face_order.map(|order| {
            layout::face_order(order).map_err(|misread| misread.placed(order).field("face_order"))
        });
        let (order, dialect) =
            (order.transpose()?, if reading.niss { Dialect::Niss } else { Dialect::Typed });
        let position = if text.len() > MAX_BYTES {
            Err(Misread::new("too_long", say!("cube-position-too-long")))
        } else if reading.form.map_or_else(|| rgb::fits(text), |form| form == Form::Rgb) {
            // Its commas part no cells, and its `#` starts no comment.
            rgb::read(text, order)
        } else {
            let is_stickers = || {
                reading.form.unwrap_or_else(|| form_of(&without_comments(text))) == Form::Stickers
            };
            line::read(text, is_stickers, &|part| Self::read(part, reading.form, order, dialect))
        };
        position
            .map(|it| it.noted(text, reading))
            .map_err(|misread| misread.placed(text).field(field))
    }

    /// A position with nothing beside it.
    pub(super) fn read(
        text: &str,
        form: Option<Form>,
        order: Option<layout::FaceOrder>,
        dialect: Dialect,
    ) -> Result<Self, Misread> {
        // A link's `//` starts no comment.
        let address = link::find(text);
        let bare = without_comments(text);
        let is_void = bare.chars().all(|c| c.is_whitespace() || ".,;".contains(c));
        if is_void && !text::trim(text).is_empty() {
            return Err(Misread::new("no_position", say!("cube-only-comment"))
                .help(say!("cube-only-comment-help"))
                .at(text::span(text, text::trim(text))));
        }
        let form = form.or(address.as_ref().map(|_| Form::Link)).unwrap_or_else(|| form_of(&bare));
        let at_home = |cubies| Self::of_cube(Cube::new(&cubies, Orientation::HOME), form);
        let moves = |alphabet| {
            alg::read_in(&bare, alphabet, dialect, &Named::new()).map(|alg| Self::of_alg(alg, form))
        };
        match form {
            Form::Link => link::read(text, address),
            Form::Rgb => rgb::read(text, order),
            Form::Kpattern => kpattern::read(&bare).map(|cube| Self::of_cube(cube, form)),
            Form::Reid => reid::read(&bare).map(at_home),
            Form::Cycles => cycles::read(&bare, cycles::Kind::Disjoint).map(at_home),
            Form::Stickers => facelets::read(&bare, order),
            Form::Russian => moves(Notation::Russian),
            Form::Moves => moves(Notation::Latin),
        }
    }

    /// Notes, for someone who asks for Russian letters, that a word could have been in them.
    fn noted(mut self, text: &str, reading: &Reading) -> Self {
        let is_both = || {
            let russian = Reading { form: Some(Form::Russian), ..*reading };
            self.alg.as_ref().is_some_and(|alg| !alg.is_empty())
                && Self::parse(text, &russian).is_ok()
        };
        if (reading.notation, self.form, reading.form) == (Notation::Russian, Form::Moves, None)
            && is_both()
        {
            self.note = Some(say!("cube-read-latin-b-hint").into());
        }
        self
    }

    /// How its text was read, where that had another meaning too. A proof holds only for this one.
    pub fn guess(&self, text: &str, reading: &Reading) -> Option<String> {
        let bare = without_comments(text);
        let has_two_digits =
            bare.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit));
        let is_guessed = reading.form.is_none();
        let form = match self.form {
            Form::Cycles if has_two_digits || (is_guessed && alg::read(text).is_ok()) => {
                Some(say!("cube-read-cycles", cycles = self.cube.cycles().to_string()).into())
            }
            Form::Stickers
                if is_guessed
                    && reading.face_order.is_none()
                    && !layout::shows_its_order(&bare) =>
            {
                Some(say!("cube-read-stickers").into())
            }
            Form::Rgb if reading.face_order.is_none() && !rgb::shows_its_order(text) => {
                Some(say!("cube-read-rgb").into())
            }
            Form::Russian if is_guessed && bare.contains('B') => {
                Some(say!("cube-read-b-in-russian").into())
            }
            _ => None,
        };
        let label = self.label.as_deref().filter(|label| label.contains(char::is_alphabetic));
        let label = label.map(|label| say!("cube-read-label", label = text::quote(label)).into());
        text::sentences([label, form, self.note.clone()])
    }
}

impl FromStr for Cube {
    type Err = Error;

    /// Reads a position in any [`Form`].
    fn from_str(text: &str) -> Result<Self, Error> {
        Position::parse(text, &Reading::default()).map(|position| position.cube)
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.facelets())
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cube").field(&self.facelets()).finish()
    }
}

/// So a request takes it as its position.
impl From<&Cube> for String {
    fn from(cube: &Cube) -> Self {
        cube.facelets()
    }
}

/// So a request takes it as its position. The brackets keep 54 bare letters from passing for stickers.
impl From<&Alg> for String {
    fn from(alg: &Alg) -> Self {
        let text = alg.to_string();
        if facelets::fits(&text) { format!("({text})") } else { text }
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
    } else if alg::alphabet_of(text) == Notation::Russian {
        Form::Russian
    } else {
        Form::Moves
    }
}
