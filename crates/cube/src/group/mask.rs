//! Which pieces count, and which cannot be told apart.
//!
//! The positions that look solved through a mask are a group, and its classes are that group's cosets.

use std::array;

use super::bits::members;
use super::chain::CENTRES;
use super::look::{Feature, Look, Planes};
use super::permutation::{Permutation, STICKERS, Set, centre, whole};
use crate::model::place::Place;
use crate::model::turn::Face;

const PIECES: usize = 20;
const IGNORED: u8 = u8::MAX;
const EVERY_CENTRE: u8 = 63;
/// The corner and the edge of each slot of the first two layers: FR, FL, BL and BR.
pub(crate) const SLOTS: [[Place; 2]; 4] = [
    [Place::Corner(4), Place::Edge(8)],
    [Place::Corner(5), Place::Edge(9)],
    [Place::Corner(6), Place::Edge(10)],
    [Place::Corner(7), Place::Edge(11)],
];

/// By [`Place::index`].
fn pieces() -> impl Iterator<Item = Place> + Clone {
    (0..8).map(Place::Corner).chain((0..12).map(Place::Edge))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Role {
    /// The index of the first piece that is like it.
    kin: u8,
    /// If its orientation counts, the side that stands for the first side of that piece.
    mark: Option<u8>,
}

/// Which pieces count, which are alike, whose orientation counts, and which centres do. By
/// default all count, and no two are alike.
///
/// It is [`read`](Self::read) from a goal's name and lists of pieces, or parsed from a list of what
/// to ignore, such as `"twists UF UR"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mask {
    roles: [Role; PIECES],
    /// If the corners must stand as half turns could leave them.
    pub(crate) planes: Option<Planes>,
    /// A bit for each face: all, two opposite ones, or none.
    pub(crate) centres: u8,
    /// A bit for each of the [`SLOTS`] of which any one must be solved too.
    pub(crate) slots: u8,
}

impl Default for Mask {
    fn default() -> Self {
        let roles = array::from_fn(|index| Role { kin: index as u8, mark: Some(0) });
        Self { roles, planes: None, centres: EVERY_CENTRE, slots: 0 }
    }
}

impl Mask {
    /// Lets these pieces end anywhere.
    #[must_use]
    pub fn ignoring(mut self, pieces: impl IntoIterator<Item = Place>) -> Self {
        let pieces: Vec<Place> = pieces.into_iter().collect();
        for (slot, pair) in SLOTS.iter().enumerate() {
            self.slots &= !(u8::from(pair.iter().any(|it| pieces.contains(it))) << slot);
        }
        self.with(pieces, |_| Role { kin: IGNORED, mark: None })
    }

    /// Lets these pieces, and those like them, end twisted or flipped.
    #[must_use]
    pub fn turned_any_way(mut self, pieces: impl IntoIterator<Item = Place>) -> Self {
        for piece in pieces {
            let kin = self.role(piece).kin;
            self.roles.iter_mut().filter(|it| it.kin == kin).for_each(|it| it.mark = None);
        }
        self
    }

    /// Has these pieces end in their own places, rightly turned.
    #[must_use]
    pub fn keeping(self, pieces: impl IntoIterator<Item = Place>) -> Self {
        let kept = self.with(pieces, |piece| Role { kin: 32 + piece.index() as u8, mark: Some(0) });
        Self { planes: self.planes, ..kept }
    }

    /// Lets the corners among these pieces end in any order among their places, and the edges too.
    /// They must be oriented: corners for U and D, and edges for F and B.
    #[must_use]
    pub fn alike(self, pieces: impl IntoIterator<Item = Place>) -> Self {
        self.with(pieces, |piece| Role { kin: 32 + piece.sides(), mark: Some(0) })
    }

    /// Lets the centres end anywhere.
    #[must_use]
    pub fn ignoring_centres(self) -> Self {
        Self { centres: 0, ..self }
    }

    /// Whether it ignores nothing.
    pub fn is_whole(&self) -> bool {
        self.has_every_piece() && !self.frees_centres()
    }

    /// Whether it ignores nothing but centres.
    pub(crate) fn has_every_piece(&self) -> bool {
        self.roles == Self::default().roles
    }

    /// Whether any centre may end anywhere.
    pub fn frees_centres(&self) -> bool {
        self.centres != EVERY_CENTRE
    }

    /// These pieces of one kind are alike, each with the side that is given.
    pub(crate) fn marked_alike(self, marked: &[(Place, u8)]) -> Self {
        let mark = |piece| marked.iter().find(|it| it.0 == piece).map(|it| it.1);
        self.with(marked.iter().map(|it| it.0), |piece| Role { kin: 32, mark: mark(piece) })
    }

    /// `role` may name a kin by any number that is no index.
    fn with(
        mut self,
        pieces: impl IntoIterator<Item = Place>,
        role: impl Fn(Place) -> Role,
    ) -> Self {
        for piece in pieces {
            self.roles[piece.index()] = role(piece);
            self.planes = self.planes.filter(|_| !piece.is_corner());
        }
        self.tidy()
    }

    /// The one way to write it.
    fn tidy(mut self) -> Self {
        let given = self.roles;
        for (piece, role) in pieces().zip(&mut self.roles).filter(|it| it.1.kin != IGNORED) {
            let first = given.iter().take_while(|other| other.kin != role.kin).count();
            let shifted = |(own, first)| (own + piece.sides() - first) % piece.sides();
            *role = Role { kin: first as u8, mark: role.mark.zip(given[first].mark).map(shifted) };
        }
        self
    }

    fn role(&self, piece: Place) -> Role {
        self.roles[piece.index()]
    }

    pub(crate) fn counts(&self, piece: Place) -> bool {
        self.role(piece).kin != IGNORED
    }

    /// Whether it must end in its own place.
    pub(crate) fn places(&self, piece: Place) -> bool {
        self.counts(piece) && self.kin(piece).count() == 1
    }

    /// If its orientation counts, the side by which that is told.
    pub(crate) fn mark(&self, piece: Place) -> Option<u8> {
        self.role(piece).mark
    }

    /// The piece and those like it.
    pub(crate) fn kin(&self, piece: Place) -> impl Iterator<Item = Place> + Clone {
        let kin = self.role(piece).kin;
        pieces().filter(move |&it| self.role(it).kin == kin && it.sides() == piece.sides())
    }

    /// The first piece of each kin that counts.
    pub(crate) fn leaders(&self) -> impl Iterator<Item = Place> {
        pieces().filter(|&piece| usize::from(self.role(piece).kin) == piece.index())
    }

    /// The marked stickers of some pieces.
    pub(crate) fn marks(&self, pieces: impl Iterator<Item = Place>) -> Set {
        pieces.filter_map(|it| Some(1 << it.stickers()[usize::from(self.mark(it)?)])).sum()
    }

    /// All that either mask asks for.
    pub(crate) fn and(&self, other: &Self) -> Self {
        let key = |piece: Place| {
            let (own, others, sides) = (self.role(piece), other.role(piece), piece.sides());
            let apart =
                own.mark.zip(others.mark).map(|(own, others)| (own + sides - others) % sides);
            (own.kin, others.kin, apart)
        };
        let both = self.with(pieces(), |piece| match key(piece) {
            (IGNORED, IGNORED, _) => self.role(piece),
            own => Role {
                kin: pieces().take_while(|&it| key(it) != own).count() as u8,
                mark: self.mark(piece).or(other.mark(piece)),
            },
        });
        Self { planes: self.planes.or(other.planes), slots: self.slots | other.slots, ..both }
    }

    /// Only what both masks ask for.
    pub(crate) fn or(&self, other: &Self) -> Self {
        let (mut labels, others) = (self.look().labels, other.look().labels);
        for sticker in 0..STICKERS {
            let first = others.iter().take_while(|&&label| label != others[sticker]).count();
            let (old, new) = (labels[sticker], labels[first]);
            labels = labels.map(|label| if label == old { new } else { label });
        }
        let side_like = |piece: Place, leader: Place| {
            piece.stickers().iter().position(|&at| labels[at] == labels[leader.stickers()[0]])
        };
        let either = self.with(pieces(), |piece| {
            let mut kin = pieces().filter(|&it| side_like(piece, it).is_some());
            if kin.clone().any(|it| !self.counts(it) || !other.counts(it)) {
                return Role { kin: IGNORED, mark: None };
            }
            let (leader, stickers) = (kin.next().unwrap_or(piece), piece.stickers());
            let mark =
                side_like(piece, leader).filter(|_| labels[stickers[0]] != labels[stickers[1]]);
            Role { kin: leader.index() as u8, mark: mark.map(|side| side as u8) }
        });
        let has_corners = |mask: &Self| pieces().take(8).all(|corner| mask.places(corner));
        let planes = self
            .planes
            .filter(|_| has_corners(other))
            .or(other.planes.filter(|_| has_corners(self)));
        Self { planes, centres: self.centres & other.centres, slots: 0, ..either }
    }

    /// Whether a position that is known through this mask is known through the other too.
    pub(crate) fn tells(&self, other: &Self) -> bool {
        self.or(other).look() == other.look() || {
            let (own, others) = (self.look().labels, other.look().labels);
            let is_told =
                |one: usize| (0..one).all(|it| own[it] != own[one] || others[it] == others[one]);
            other.planes.is_none() && (0..STICKERS).all(is_told)
        }
    }

    /// The masks of which any one will do, each with its slot.
    pub(crate) fn choices(&self) -> Vec<(Self, Option<Place>)> {
        let plain = Self { slots: 0, ..*self };
        let with = |slot: usize| (plain.keeping(SLOTS[slot]), Some(SLOTS[slot][1]));
        let choices: Vec<_> = members(self.slots).map(with).collect();
        match choices.iter().find(|choice| choice.0 == plain) {
            Some(&asked) => vec![asked],
            None if choices.is_empty() => vec![(plain, None)],
            None => choices,
        }
    }

    /// The same mask, with each piece called after the place where an effect takes it.
    pub(crate) fn carried_by(&self, effect: &Permutation) -> Self {
        let mut carried = *self;
        for piece in pieces() {
            let Role { kin, mark } = self.role(piece);
            let (place, side) = effect.carries(piece, mark.unwrap_or(0));
            carried.roles[place.index()] = Role { kin, mark: mark.and(Some(side)) };
        }
        carried.centres =
            members(self.centres).map(|face| 1 << (effect.at(9 * face + 4) / 9)).sum();
        carried.planes = self.planes.map(|planes| planes.after(effect));
        carried.tidy()
    }

    /// The solved cube through it. Every label is below 128.
    pub(crate) fn look(&self) -> Look {
        let centre = |face: usize| if self.centres >> face & 1 == 1 { 64 + face as u8 } else { 70 };
        let mut labels = array::from_fn(|sticker| centre(sticker / 9));
        for piece in pieces() {
            let (Role { kin, mark }, sides) = (self.role(piece), piece.sides());
            for (side, &sticker) in (0..).zip(piece.stickers()) {
                let turned = mark.map_or(0, |mark| (side + sides - mark) % sides);
                labels[sticker] = if kin == IGNORED { 70 + sides } else { 3 * kin + turned };
            }
        }
        Look { labels, planes: self.planes }
    }

    /// What tells how the centres that count lie.
    pub(crate) fn centres(&self) -> Option<Feature> {
        match members(self.centres).next() {
            Some(_) if !self.frees_centres() => Some(Feature::Stickers(CENTRES.map(centre))),
            face => face.map(|face| Feature::of(centre(Face::ALL[face]))),
        }
    }

    /// What a position leaves as it is, beside the centres, just if it looks solved.
    pub(crate) fn features(&self) -> Vec<Feature> {
        let of_kin = |leader: Place| {
            let marks = self.marks(self.kin(leader));
            // Places come before orientations, so that neither has many values.
            let places = self.kin(leader).map(whole).sum();
            [if marks.is_power_of_two() { 0 } else { places }, marks]
        };
        let sets = self.leaders().flat_map(of_kin).filter(|&set| set != 0);
        sets.map(Feature::of).chain(self.planes.map(Feature::Planes)).collect()
    }
}
