//! A position as it was read.

use std::fmt;

use gambol_base::say;
use serde::{Deserialize, Serialize};

use super::colours::Colours;
use super::repair::Repair;
use crate::model::alg::Alg;
use crate::model::cube::Cube;
use crate::model::orientation::Orientation;

/// A way to write a position. Unless one is named, the text has the first of these that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeForm"))]
#[non_exhaustive]
pub enum Form {
    /// A link to Twizzle, alg.cubing.net, cubedb.net or the studio.
    Link,
    /// A camera's 54 colours, as `#rrggbb` or as triples of numbers.
    Rgb,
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
        let words = match self {
            Self::Link => say!("cube-form-link"),
            Self::Rgb => say!("cube-form-rgb"),
            Self::Kpattern => say!("cube-form-kpattern"),
            Self::Reid => say!("cube-form-reid"),
            Self::Cycles => say!("cube-form-cycles"),
            Self::Stickers => say!("cube-form-stickers"),
            Self::Russian => say!("cube-form-russian"),
            Self::Moves => say!("cube-form-moves"),
        };
        fmt::Display::fmt(&words, f)
    }
}

/// A cube of real pieces, solvable or not, as it is held at the end of the input.
#[derive(Clone, Debug)]
pub struct Position {
    pub cube: Cube,
    pub form: Form,
    /// The moves that were given, with brackets written out.
    pub alg: Option<Alg>,
    /// For stickers, the symbols on the centres of URFDLB.
    pub colours: Option<Colours>,
    /// For stickers that cannot be solved, a slip in entering them that would explain it.
    pub repair: Option<Repair>,
    /// For a scan, the stickers on which another cube fits nearly as well: from 1, in the order URFDLB.
    pub doubtful: Option<Vec<u8>>,
    /// What stood beside it on its line.
    pub label: Option<String>,
    /// A sentence on how it was read, where the user may have expected otherwise.
    pub note: Option<String>,
}

impl Position {
    pub(crate) fn of_cube(cube: Cube, form: Form) -> Self {
        Self {
            cube,
            form,
            alg: None,
            colours: None,
            repair: None,
            doubtful: None,
            label: None,
            note: None,
        }
    }

    pub(crate) fn of_alg(alg: Alg, form: Form) -> Self {
        let cube = Cube::from(&alg);
        Self { alg: Some(alg), ..Self::of_cube(cube, form) }
    }

    /// Whether its text says how it is held. Cycles, Reid's names and scans are relative to the centres,
    /// and of stickers only the faces' own letters tell.
    pub fn shows_its_centres(&self) -> bool {
        !matches!(self.form, Form::Cycles | Form::Reid | Form::Rgb)
            && self.colours.is_none_or(|colours| colours.lettered().is_some())
    }

    /// The orientation that shows the user's own colours in a picture, where those are known.
    pub fn painted_orientation(&self) -> Orientation {
        self.colours.and_then(Colours::usual).unwrap_or_else(|| self.cube.orientation())
    }

    /// This cube, turned in the hands so that its centres lie as another's do.
    ///
    /// Cycles, Reid's names and scans name no colours, so they apply to a cube however it is held.
    pub fn held_like(&self, other: &Self) -> Cube {
        let turned = self.cube * Cube::of_rotation(self.rotation_like(other));
        Cube::new(&turned.cubies(), other.cube.orientation())
    }

    /// The rotation that [`Self::held_like`] makes.
    pub(super) fn rotation_like(&self, other: &Self) -> Orientation {
        let colours = self.colours.zip(other.colours);
        match colours.and_then(|(own, others)| own.rotation_to(others)) {
            _ if matches!(self.form, Form::Cycles | Form::Reid | Form::Rgb) => Orientation::HOME,
            Some(rotation) => rotation,
            None => self.cube.orientation().inverse().then(other.cube.orientation()),
        }
    }
}
