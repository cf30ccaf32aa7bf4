//! Where 54 stickers stand in a text: in a row, face by face under labels, or as a net.

use std::ops::Range;

use gambol_base::say;

use crate::model::place::face_lettered;
use crate::model::turn::Face;
use crate::notation::misread::Misread;

pub type FaceOrder = [Face; 6];

/// The stickers in each row of a net.
pub const NET_ROWS: [usize; 9] = [3, 3, 3, 12, 12, 12, 3, 3, 3];

/// A sticker as typed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub(super) offset: usize,
    pub(super) symbol: char,
}

impl Cell {
    pub(super) fn span(self) -> Range<usize> {
        self.offset..self.offset + self.symbol.len_utf8()
    }
}

pub(super) fn face_order(text: &str) -> Result<FaceOrder, Misread> {
    let faces: Option<Vec<Face>> = cells(text, 0).map(|cell| face_lettered(cell.symbol)).collect();
    let order = faces.and_then(|faces| FaceOrder::try_from(faces).ok());
    order.filter(|order| Face::ALL.iter().all(|face| order.contains(face))).ok_or_else(|| {
        let reason = say!("cube-face-order");
        Misread::new("bad_face_order", reason).help(say!("cube-face-order-help")).at(0..text.len())
    })
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;/|.-_".contains(c)
}

pub(super) fn cells(text: &str, base: usize) -> impl Iterator<Item = Cell> {
    let symbols = text.char_indices().filter(|&(_, c)| !is_separator(c));
    symbols.map(move |(offset, symbol)| Cell { offset: base + offset, symbol })
}

/// The lines that hold anything, each with its offset.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let with_offsets = text.split_inclusive(['\n', '\r']).scan(0, |next, line| {
        *next += line.len();
        Some((*next - line.len(), line))
    });
    with_offsets.filter(|(_, line)| !line.chars().all(is_separator))
}

/// Whether labels or a net say which face is which.
pub(super) fn shows_its_order(text: &str) -> bool {
    labelled(text).is_some() || unfolded(text).is_some()
}

/// Six faces that each follow a label such as `U:`.
pub(super) fn labelled(text: &str) -> Option<(FaceOrder, Vec<Cell>)> {
    if text.matches(':').count() != 6 {
        return None;
    }
    let (mut order, mut stickers) = (String::new(), Vec::<Cell>::new());
    for cell in cells(text, 0) {
        match cell.symbol {
            ':' if stickers.len() > 1 && order.is_empty() => return None,
            ':' => order.push(stickers.pop()?.symbol),
            _ => stickers.push(cell),
        }
    }
    Some((face_order(&order).ok()?, stickers))
}

/// The stickers of an unfolded cube, with U above and D below the band L F R B, in the order URFDLB.
pub(super) fn unfolded(text: &str) -> Option<Vec<Cell>> {
    let rows: Vec<Vec<Cell>> =
        lines(text).take(10).map(|(offset, line)| cells(line, offset).take(13).collect()).collect();
    rows.iter().map(Vec::len).eq(NET_ROWS).then(|| folded(&rows.concat()).to_vec())
}

/// The stickers of a net, row after row, in the order URFDLB.
pub(super) fn folded<T: Copy>(net: &[T]) -> [T; 54] {
    let faces = [(0, 3), (15, 12), (12, 12), (45, 3), (9, 12), (18, 12)];
    std::array::from_fn(|sticker| {
        let (first, stride) = faces[sticker / 9];
        net[first + sticker % 9 / 3 * stride + sticker % 3]
    })
}

/// Faces given in some order, in the order URFDLB.
pub(super) fn arranged<T: Copy>(typed: &[T], order: FaceOrder) -> [T; 54] {
    let slots = Face::ALL.map(|face| {
        order.iter().position(|&given| given == face).expect("an order has every face")
    });
    std::array::from_fn(|sticker| typed[9 * slots[sticker / 9] + sticker % 9])
}
