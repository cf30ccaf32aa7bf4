//! What the parts of a cube's picture share.

use gambol_cube::model::turn::{Face, Turn};
use gambol_cube::{Alg, Notation};

pub const INK: &str = "#1f2430";
pub const GREY: &str = "#8b919c";
pub const FADED: &str = "#d9dce1";
/// The column and row of each face in the net.
pub const NET: [(u8, u8); 6] = [(1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (3, 1)];

pub fn letter(face: Face, notation: Notation) -> String {
    Alg::from_iter([Turn::new(face, 1)]).spelled(notation)
}
