//! What the user said about a list, and what its readers fill.

use std::collections::VecDeque;

use gambol_cube::notation::position::{Form, Position, Reading, looks_like_a_position, rgb};

use crate::batch::entry::Entry;

pub(super) type Ready = VecDeque<Entry>;

/// How to read a list of cubes.
#[derive(Clone, Debug, Default)]
pub struct ListOptions {
    /// The column of positions, by its heading or from 1.
    pub column: Option<String>,
    /// The form of the positions, if it is not to be told from their text.
    pub form: Option<Form>,
    /// The order of the faces in sticker strings.
    pub face_order: Option<String>,
}

impl ListOptions {
    pub(super) fn read(&self, text: &str) -> Option<Position> {
        let reading = Reading {
            form: self.form,
            face_order: self.face_order.as_deref(),
            ..Reading::default()
        };
        Position::parse(text, &reading).ok()
    }

    pub(super) fn could_be_a_cube(&self, text: &str) -> bool {
        !text.is_empty()
            && (rgb::fits(text) || self.read(text).is_some() || looks_like_a_position(text))
    }
}
