//! A position as an SVG picture: its net, and its cycles as arrows on two see-through cubes.

mod frame;

use std::fmt::{self, Write};

use super::cycles;
use super::holding::Holding;
use super::moves::{Move, Notation, spell};
use super::names::Place;
use super::pieces::Pieces;
use super::stickers::Stickers;
use super::turn::{Face, Turn};

const INK: &str = "#1f2430";
const FADED: &str = "#d9dce1";
/// The usual colours of URFDLB, each with a colour that can be read on it.
const COLOURS: [(&str, &str); 6] = [
    ("#ffffff", INK),
    ("#c8102e", "#fff"),
    ("#009e60", "#fff"),
    ("#ffd500", INK),
    ("#ff8a1f", INK),
    ("#0051ba", "#fff"),
];
/// The column and row of each face in the net.
const NET: [(usize, usize); 6] = [(1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (3, 1)];
const STICKER: usize = 30;
const FACE: usize = 3 * STICKER + 6;

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub(crate) pieces: Pieces,
    pub(crate) holding: Holding,
    pub(crate) notation: Notation,
    /// Write each piece's number on its stickers.
    pub(crate) numbers: bool,
    /// Colour only these pieces, and leave the cycles out.
    pub(crate) highlight: Option<Vec<Place>>,
}

impl Picture {
    pub(crate) fn svg(&self) -> String {
        let mut svg = String::new();
        self.write(&mut svg).expect("writing to memory succeeds");
        svg
    }

    fn write(&self, svg: &mut String) -> fmt::Result {
        let (width, height) = if self.highlight.is_some() { (420, 326) } else { (1180, 400) };
        let effect = cycles::numbered(&self.pieces).replace('-', "−");
        writeln!(
            svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, sans-serif" text-anchor="middle" fill="{INK}">"#
        )?;
        writeln!(
            svg,
            r##"<title>Rubik's cube {effect}</title><rect width="100%" height="100%" fill="#fff"/>"##
        )?;
        self.net(svg, if self.highlight.is_some() { 20 } else { 42 })?;
        if self.highlight.is_none() {
            frame::draw(svg, self, true, (605.0, 185.0))?;
            frame::draw(svg, self, false, (980.0, 185.0))?;
            writeln!(svg, r#"<text x="590" y="384" font-size="18">{effect}</text>"#)?;
        }
        writeln!(svg, "</svg>")
    }

    fn letter(&self, face: Face) -> String {
        spell(&[Move::from(Turn::new(face, 1))], self.notation)
    }

    fn net(&self, svg: &mut String, top: usize) -> fmt::Result {
        let stickers = Stickers::new(&self.pieces, self.holding);
        for (side, (column, row)) in Face::ALL.into_iter().zip(NET) {
            let (left, top) = (20 + FACE * column, top + FACE * row);
            let size = 3 * STICKER + 2;
            writeln!(
                svg,
                r#"<rect x="{}" y="{}" width="{size}" height="{size}" rx="5"/>"#,
                left - 1,
                top - 1
            )?;
            for index in 0..9 {
                let sticker = 9 * side as usize + index;
                let piece = Place::all()
                    .find(|place| place.stickers().contains(&sticker))
                    .map(|place| place.holds(&self.pieces).0);
                let faded = piece
                    .zip(self.highlight.as_ref())
                    .is_some_and(|(piece, kept)| !kept.contains(&piece));
                let (fill, ink) = if faded {
                    ("#8b919c", FADED)
                } else {
                    COLOURS[stickers.colour(sticker) as usize]
                };
                let (x, y) = (left + STICKER * (index % 3), top + STICKER * (index / 3));
                write!(
                    svg,
                    r#"<rect x="{}" y="{}" width="28" height="28" rx="3" fill="{fill}"/>"#,
                    x + 1,
                    y + 1
                )?;
                let (label, weight) = match piece {
                    None => (self.letter(side), "bold"),
                    Some(piece) if self.numbers && !faded => (piece.number().to_string(), "normal"),
                    Some(_) => continue,
                };
                writeln!(
                    svg,
                    r#"<text x="{}" y="{}" font-size="14" font-weight="{weight}" fill="{ink}">{label}</text>"#,
                    x + 15,
                    y + 20
                )?;
            }
        }
        Ok(())
    }
}
