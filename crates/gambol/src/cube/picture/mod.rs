//! A position as an SVG picture: its net, and its cycles as arrows on two see-through cubes.

pub(super) mod case;
mod frame;
mod paint;

use gambol_base::say;

use gambol_cube::model::turn::Face;
use gambol_cube::{Cube, Notation, Place};

use crate::svg::{self, Element};
use paint::{FADED, GREY, INK, NET, letter};

/// The usual colours of URFDLB, each with a colour that can be read on it.
const COLOURS: [(&str, &str); 6] = [
    ("#ffffff", INK),
    ("#c8102e", "#fff"),
    ("#009e60", "#fff"),
    ("#ffd500", INK),
    ("#ff8a1f", INK),
    ("#0051ba", "#fff"),
];
const STICKER: f64 = 30.0;
const FACE: f64 = 3.0 * STICKER + 6.0;

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub(crate) cube: Cube,
    pub(crate) notation: Notation,
    /// Write each piece's number on its stickers.
    pub(crate) numbers: bool,
    /// Colour only these pieces, and leave the cycles out.
    pub(crate) highlight: Option<Vec<Place>>,
}

impl Picture {
    pub(crate) fn svg(&self) -> String {
        let (size, top) =
            if self.highlight.is_some() { ((420.0, 326.0), 20.0) } else { ((1180.0, 400.0), 42.0) };
        let cycles = self.cube.cycles();
        let effect = cycles.to_string().replace('-', "−");
        svg::picture(size, &say!("cube-picture-title", effect = &effect).to_string(), |page| {
            let page = &mut page.add("g").fill(INK);
            self.net(page, top);
            if self.highlight.is_none() {
                frame::draw(page, &cycles, true, 605.0, self.notation);
                frame::draw(page, &cycles, false, 980.0, self.notation);
                page.label((590.0, 377.5), 18.0).text(&effect);
            }
        })
    }

    fn net(&self, page: &mut Element, top: f64) {
        let (stickers, cubies) = (self.cube.stickers(), self.cube.cubies());
        for (side, (column, row)) in Face::ALL.into_iter().zip(NET) {
            let (left, top) = (20.0 + FACE * f64::from(column), top + FACE * f64::from(row));
            page.rect((left - 1.0, top - 1.0), (FACE - 4.0, FACE - 4.0)).set("rx", 5);
            for index in 0..9 {
                let sticker = 9 * side as usize + index;
                let place = Place::all().find(|place| place.stickers().contains(&sticker));
                let piece = place.map(|place| place.holds(&cubies).0);
                let is_faded = piece
                    .zip(self.highlight.as_ref())
                    .is_some_and(|(piece, kept)| !kept.contains(&piece));
                let (fill, ink) = if is_faded {
                    (GREY, FADED)
                } else {
                    COLOURS[stickers.colour(sticker) as usize]
                };
                let (x, y) =
                    (left + STICKER * (index % 3) as f64, top + STICKER * (index / 3) as f64);
                page.rect((x + 1.0, y + 1.0), (28.0, 28.0)).set("rx", 3).fill(fill);
                let (label, weight) = match piece {
                    None => (letter(side, self.notation), "bold"),
                    Some(piece) if self.numbers && !is_faded => {
                        (piece.number().to_string(), "normal")
                    }
                    Some(_) => continue,
                };
                page.label((x + 15.0, y + 15.0), 14.0)
                    .set("font-weight", weight)
                    .fill(ink)
                    .text(label);
            }
        }
    }
}
