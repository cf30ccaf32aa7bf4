//! A position of which some stickers may be `?`, and the goals that such positions make.

use std::cell::RefCell;

use gambol_base::Error;

use super::parsed::{Form, Position};
use super::{MAX_BYTES, Reading, layout, line, link, sketch};
use crate::group::permutation::Permutation;
use crate::group::{Goal, Mask};
use crate::model::cube::Cube;
use crate::model::orientation::Orientation;
use crate::notation::alg::Dialect;
use crate::notation::cursor::without_comments;

/// A class of positions, as it was read.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// One of them, which is solvable if any is.
    pub position: Position,
    /// What the text tells of it, with the pieces called by the sides on which their centres lie.
    pub mask: Mask,
}

impl Pattern {
    /// Reads stickers with `?`, or else a whole position in any form.
    pub fn parse(field: &'static str, text: &str, reading: &Reading) -> Result<Self, Error> {
        let is_sketch = |part: &str| {
            part.contains('?')
                && link::find(part).is_none()
                && match reading.form {
                    Some(form) => form == Form::Stickers && without_comments(part).contains('?'),
                    None => sketch::fits(&without_comments(part)),
                }
        };
        let mut parts = std::iter::once(text).chain(text.split(['\t', ',', ';', ':']));
        if text.len() > MAX_BYTES || !parts.any(is_sketch) {
            let position = Position::parse_field(field, text, reading)?;
            return Ok(Self { position, mask: Mask::default() });
        }
        let order = reading.face_order.map(|order| {
            layout::face_order(order).map_err(|misread| misread.placed(order).field("face_order"))
        });
        let (order, read) = (order.transpose()?, RefCell::new(Vec::new()));
        let bare = |part: &str| {
            if !is_sketch(part) {
                return Position::read(part, reading.form, order, Dialect::Typed);
            }
            let (position, mask) = sketch::read(&without_comments(part), order)?;
            read.borrow_mut().push((position.cube, mask));
            Ok(position)
        };
        let position = line::read(text, || sketch::is_about_a_cube(text), &bare)
            .map_err(|misread| misread.placed(text).field(field))?;
        let is_chosen =
            |it: &(Cube, Mask)| position.form == Form::Stickers && it.0 == position.cube;
        let mask = read.into_inner().into_iter().rfind(is_chosen).unwrap_or_default().1;
        Ok(Self { position, mask })
    }

    /// The goal of a word that is to have this effect, of which only what `mask` keeps counts.
    /// Unless it `has_centres`, the effect is relative to them.
    pub fn goal(&self, mask: Mask, has_centres: bool) -> Result<Goal, Error> {
        let cube = self.position.cube;
        let held = if has_centres { cube.orientation() } else { Orientation::HOME };
        let own = self.mask.carried_by(&Permutation::of_rotation(held.inverse()));
        Ok(Goal::new(Cube::new(&cube.cubies(), held)).masked(shared(own, mask)))
    }

    /// The goal of taking this cube to another, or to the solved one. Where `mask` keeps every
    /// piece, as much counts as is known of this one.
    pub fn goal_to(&self, to: Option<&Self>, mut mask: Mask) -> Result<Goal, Error> {
        let mut target = Cube::of_rotation(self.position.cube.orientation());
        if let Some(Self { position, mask: own }) = to {
            let rotation = Permutation::of_rotation(position.rotation_like(&self.position));
            (target, mask) =
                (position.held_like(&self.position), shared(own.carried_by(&rotation), mask));
        }
        if !self.mask.is_whole() && mask.has_every_piece() {
            mask = mask.or(&self.mask);
        }
        Ok(Goal { target, mask, known: self.mask })
    }
}

/// What counts in a pattern and in a mask too.
fn shared(pattern: Mask, mask: Mask) -> Mask {
    if pattern.is_whole() { mask } else { pattern.or(&mask) }
}

impl Goal {
    /// Whether its [`pattern`](Self::pattern) reads back as the same goal. Colours cannot say that
    /// an edge is oriented whatever its colours are, for one.
    pub fn is_a_pattern(&self) -> bool {
        let read = Pattern::parse("position", &self.pattern(), &Reading::default());
        read.and_then(|pattern| pattern.goal(Mask::default(), true)).is_ok_and(|goal| {
            self.mask.slots == 0 && goal.mask.tells(&self.mask) && self.mask.tells(&goal.mask)
        })
    }
}
