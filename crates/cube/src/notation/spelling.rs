//! Moves written out in both alphabets, and cycles in numbers and in names.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::alg::Alg;
use crate::model::cycles::{Cycle, Cycles};
use crate::model::metric::Metric;
use crate::model::moves::{Layers, Move};
use crate::model::place::Place;

/// The letters in which moves are written out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeNotation"))]
#[non_exhaustive]
pub enum Notation {
    /// `U R F D L B`
    #[default]
    Latin,
    /// `В П Ф Н Л Т`
    Russian,
}

/// The faces URFDLB in Russian: верх, правая, фасад, низ, левая, тыл.
pub(crate) const RUSSIAN_FACES: [char; 6] = ['В', 'П', 'Ф', 'Н', 'Л', 'Т'];

impl Move {
    fn write(self, notation: Notation, text: &mut String) {
        let face = self.layers.face();
        match notation {
            Notation::Latin => match self.layers {
                Layers::Face(_) => text.push(face.letter()),
                Layers::Wide(_) => text.extend([face.letter(), 'w']),
                Layers::Slice(_) => text.push(['E', 'M', 'S'][face.axis()]),
                Layers::Whole(_) => text.push(['y', 'x', 'z'][face.axis()]),
            },
            Notation::Russian => {
                let letter = RUSSIAN_FACES[face as usize];
                let kind = match self.layers {
                    Layers::Face(_) => None,
                    Layers::Wide(_) => Some('Д'),
                    Layers::Slice(_) => Some('С'),
                    Layers::Whole(_) => Some('О'),
                };
                match kind {
                    None => text.push(letter),
                    Some(kind) => text.extend([kind].into_iter().chain(letter.to_lowercase())),
                }
            }
        }
        text.push_str(["", "2", "'"][usize::from(self.quarters) - 1]);
    }
}

impl Alg {
    /// Its moves in these letters, with spaces between them.
    pub fn spelled(&self, notation: Notation) -> String {
        self.spelled_in(notation, Metric::Htm)
    }

    /// The same, with brackets round the moves that a metric makes at once: `R (U D') F`.
    pub fn spelled_in(&self, notation: Notation, metric: Metric) -> String {
        let mut text = String::with_capacity(3 * self.len());
        for step in metric.steps(self) {
            if let [one, other] = step {
                text.push('(');
                one.write(notation, &mut text);
                text.push(' ');
                other.write(notation, &mut text);
                text.push(')');
            } else {
                step[0].write(notation, &mut text);
            }
            text.push(' ');
        }
        text.pop();
        text
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Alg::from(vec![*self]).to_string())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Alg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelled(Notation::Latin))
    }
}

impl fmt::Debug for Alg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Alg").field(&self.to_string()).finish()
    }
}

impl fmt::Display for Cycles {
    /// `(1+ 2- 3+ 4-)[1 2 3 4]`; nothing for a solved cube.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(Cycle::numbered).collect::<String>())
    }
}

impl Cycles {
    /// `(UFR BUR DBR FDR)(FR UR BR DR)`, where a name begins with the sticker that is followed.
    pub fn named(&self) -> String {
        self.0.iter().map(Cycle::named).collect()
    }
}

impl Cycle {
    fn numbered(&self) -> String {
        let steps = self
            .steps
            .iter()
            .map(|&(place, turn)| format!("{}{}", place.number(), sign(place, turn)));
        let inside = steps.collect::<Vec<_>>().join(" ");
        if self.first().is_corner() { format!("({inside})") } else { format!("[{inside}]") }
    }

    /// Follows one sticker round. If it comes back to another side, the last name carries the sign.
    fn named(&self) -> String {
        let first = self.first();
        let sides = first.sides();
        let mut from_mark = sides - first.marked_side();
        let mut names = Vec::new();
        for &(place, turn) in &self.steps {
            names.push(place.name_from((place.marked_side() + from_mark) % sides));
            from_mark += turn;
        }
        format!("({}{})", names.join(" "), sign(first, self.net_turn()))
    }
}

/// The sign of a step from a place.
pub fn sign(place: Place, turn: u8) -> &'static str {
    match turn {
        0 => "",
        1 if place.is_corner() => "+",
        _ => "-",
    }
}
