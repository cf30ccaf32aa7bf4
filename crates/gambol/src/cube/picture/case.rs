//! A case as cubers draw it: from above for a last layer, from a corner for a pair, and else as a net.

use gambol_cube::Place;
use gambol_cube::model::geometry::{Vector, normal, spot};
use gambol_cube::model::place::face_lettered;
use gambol_cube::model::stickers::{Painting, piece_painted};
use gambol_cube::model::turn::Face;

use super::paint::{INK, NET};
use crate::svg::{self, Element};

/// The colours of URFDLB with yellow on top, as a cube is held over a white cross.
const COLOURS: [&str; 6] = ["#ffdd1f", "#ff8a1f", "#12a85a", "#ffffff", "#d81e2c", "#1f66d9"];
const IGNORED: &str = "#9a9ea6";
/// The side of a picture, other than a net.
const SIZE: f64 = 104.0;
/// From above: the side of a top sticker with its gap, and the width of a sticker at the side.
const CELL: f64 = 26.0;
const RIM: f64 = 10.0;

/// The picture of 54 letters, in which `?` is a sticker that does not matter.
pub(in crate::cube) fn svg(pattern: &str, title: &str) -> String {
    let mut letters = pattern.chars().map(face_lettered);
    let painting: Painting = std::array::from_fn(|_| letters.next().flatten());
    let is_solved_outside = |is_shown: fn(Vector) -> bool| {
        (0..54).all(|at| is_shown(spot(at).0) || painting[at].is_none_or(|it| it == spot(at).1))
    };
    // From a corner every top piece shows a sticker, which tells it if only a pair and the centre count.
    let is_pair = (0..54).filter(|&at| spot(at).0[1] == 1 && painting[at].is_some()).count() <= 6;
    let is_slot_open =
        (0..54).any(|at| matches!(spot(at).0, [1, -1 | 0, 1]) && painting[at] != Some(spot(at).1));
    if is_pair && is_slot_open && is_solved_outside(|[x, y, z]| y == 1 || (x, z) == (1, 1)) {
        svg::picture((SIZE, SIZE), title, |page| from_a_corner(page, &painting))
    } else if is_solved_outside(|[_, y, _]| y == 1) {
        svg::picture((SIZE, SIZE), title, |page| from_above(page, &painting))
    } else {
        svg::picture((142.0, 107.0), title, |page| net(page, &painting))
    }
}

fn colour(sticker: Option<Face>) -> &'static str {
    sticker.map_or(IGNORED, |face| COLOURS[face as usize])
}

fn from_above(page: &mut Element, painting: &Painting) {
    let page = &mut page.add("g").set("transform", format_args!("translate({0},{0})", SIZE / 2.0));
    let (top, rim) = (3.0 * CELL + 2.0, 3.0 * CELL + 2.0 * RIM + 6.0);
    for (width, height) in [(top, rim), (rim, top)] {
        page.rect((-width / 2.0, -height / 2.0), (width, height)).set("rx", 4).fill(INK);
    }
    for at in (0..54).filter(|&at| spot(at).0[1] == 1) {
        let (piece, face) = spot(at);
        let [(x, width), (y, height)] = [0, 2].map(|axis| {
            let out = f64::from(normal(face)[axis]);
            let length = if normal(face)[axis] == 0 { CELL - 2.0 } else { RIM };
            (CELL * f64::from(piece[axis]) + out * (CELL + RIM + 2.0) / 2.0 - length / 2.0, length)
        });
        page.rect((x, y), (width, height)).set("rx", 2.5).fill(colour(painting[at]));
    }
    if !(9..54).any(|at| painting[at] == Some(Face::U)) {
        arrows(page, painting);
    }
}

/// From each piece of an oriented top to its home.
fn arrows(page: &mut Element, painting: &Painting) {
    let middle = |place: Place| {
        let [x, _, z] = spot(place.stickers()[0]).0.map(f64::from);
        (CELL * x, CELL * z)
    };
    for place in Place::all().filter(|place| place.faces()[0] == Face::U) {
        let Some((home, _)) = piece_painted(painting, place).filter(|it| it.0 != place) else {
            continue;
        };
        let (from, to) = (middle(place), middle(home));
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let point = |back: f64, aside: f64| {
            format!("{:.1},{:.1}", to.0 - dx * back - dy * aside, to.1 - dy * back + dx * aside)
        };
        let shaft = format!("M{} L{}", point(length - 6.0, 0.0), point(8.0, 0.0));
        let head = format!("M{} L{} L{}Z", point(2.0, 0.0), point(10.5, 4.2), point(10.5, -4.2));
        page.path(shaft).stroke("#000").set("stroke-width", 2.4);
        page.path(head).fill("#000");
    }
}

fn from_a_corner(page: &mut Element, painting: &Painting) {
    let page =
        &mut page.add("g").stroke(INK).set("stroke-width", 1.8).set("stroke-linejoin", "round");
    for (at, &sticker) in painting[..27].iter().enumerate() {
        let (piece, face) = spot(at);
        let axis = normal(face).iter().position(|&it| it == 1).expect("U, R or F");
        let corners =
            [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)].map(|(across, along)| {
                let mut point = piece.map(f64::from);
                for (next, by) in [(0, 0.5), (1, across), (2, along)] {
                    point[(axis + next) % 3] += by;
                }
                let [x, y, z] = point;
                let (right, down) = (16.5 * x - 12.0 * z, 6.0 * x - 18.0 * y + 8.5 * z);
                format!("{:.1},{:.1}", SIZE / 2.0 + right, SIZE / 2.0 + down)
            });
        page.path(format_args!("M{}Z", corners.join(" "))).fill(colour(sticker));
    }
}

fn net(page: &mut Element, painting: &Painting) {
    for (side, (column, row)) in painting.chunks(9).zip(NET) {
        let (left, top) = (1.0 + 35.0 * f64::from(column), 1.0 + 35.0 * f64::from(row));
        page.rect((left, top), (34.0, 34.0)).set("rx", 2).fill(INK);
        for (at, &sticker) in (0_u8..).zip(side) {
            let [x, y] =
                [(left, at % 3), (top, at / 3)].map(|(from, by)| from + 1.0 + 11.0 * f64::from(by));
            page.rect((x, y), (10.0, 10.0)).set("rx", 1).fill(colour(sticker));
        }
    }
}

#[cfg(test)]
mod tests {
    use gambol_cube::{Mask, Set};

    use super::svg;

    #[test]
    fn a_pair_is_drawn_from_its_corner_and_a_last_layer_from_above() {
        // Beside its stickers a picture has a background, and from above a body of two.
        for (set, rects) in [(Set::F2l, 1), (Set::Oll, 24), (Set::Cmll, 24)] {
            let mask = Mask::named(set.goal().unwrap()).unwrap();
            for case in set.cases() {
                let picture = svg(&mask.painted(&case.cube), "");
                assert_eq!(picture.matches("<rect").count(), rects, "{}", case.name);
            }
        }
    }

    #[test]
    fn each_piece_of_an_oriented_top_has_an_arrow_home() {
        let picture = svg(&"(UR UF UL)".parse::<gambol_cube::Cube>().unwrap().facelets(), "");
        assert_eq!(picture.matches("stroke-width").count(), 3);
        // The edge that was taken from UL to UR has to go back, from right to left.
        assert!(picture.contains("d='M20.0,0.0 L-18.0,0.0'"), "{picture}");
    }
}
