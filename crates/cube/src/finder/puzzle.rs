//! The puzzle that a set of moves and a mask make: its moves by number, its goal and its symmetries.

use std::array;
use std::collections::HashMap;
use std::sync::LazyLock;

use crate::group::bits::members;
use crate::group::look::{Feature, Look};
use crate::group::permutation::{Permutation, STICKERS, Set, centre};
use crate::group::{Mask, MoveSet};
use crate::model::symmetry::Symmetry;
use crate::model::turn::Face;

/// The most moves of a puzzle: three turns of five kinds of layers about three axes.
pub(super) const MAX_MOVES: usize = 45;

/// What each symmetry does to the stickers, by its number.
pub(super) static SYMMETRIES: LazyLock<[Permutation; Symmetry::COUNT]> =
    LazyLock::new(|| array::from_fn(|index| Permutation::of_symmetry(Symmetry::from_index(index))));

/// Some symmetries, one bit for each.
pub(super) type Symmetries = u64;

/// The number of one symmetry followed by another.
pub(super) fn compose(one: usize, next: usize) -> usize {
    static PRODUCTS: LazyLock<Vec<usize>> = LazyLock::new(|| {
        // The image of a corner's three stickers settles a symmetry.
        let mark = |symmetry: &Permutation| [8, 9, 20].map(|sticker| symmetry.at(sticker));
        let numbers: HashMap<_, _> = SYMMETRIES.iter().map(mark).zip(0..).collect();
        let pairs = SYMMETRIES.iter().flat_map(|one| SYMMETRIES.iter().map(|next| one.then(next)));
        pairs.map(|product| numbers[&mark(&product)]).collect()
    });
    PRODUCTS[one * Symmetry::COUNT + next]
}

pub(super) fn undo(symmetry: usize) -> usize {
    Symmetry::from_index(symmetry).inverse().index()
}

/// Those of `among` that carry stickers of one label to stickers of one label.
pub(super) fn respecting<T: PartialEq>(labels: &[T; STICKERS], among: Symmetries) -> Symmetries {
    let leaders: [usize; STICKERS] =
        array::from_fn(|at| labels.iter().take_while(|&label| *label != labels[at]).count());
    let respects = |&symmetry: &usize| {
        let image = |sticker| leaders[SYMMETRIES[symmetry].at(sticker)];
        (0..STICKERS).all(|sticker| image(sticker) == image(leaders[sticker]))
    };
    members(among).filter(respects).map(|symmetry| 1 << symmetry).sum()
}

pub(super) struct Puzzle {
    pub(super) set: MoveSet,
    pub(super) mask: Mask,
    pub(super) effects: Vec<Permutation>,
    pub(super) costs: Vec<u8>,
    pub(super) inverses: Vec<usize>,
    /// How the goal looks, and what must come home for a position to look so.
    pub(super) home: Look,
    pub(super) goal: Vec<Feature>,
    /// Those that keep both the moves and the goal.
    pub(super) symmetries: Symmetries,
    /// For each of those symmetries, the image of each move.
    pub(super) images: [[u8; MAX_MOVES]; Symmetry::COUNT],
}

impl Puzzle {
    pub(super) fn new(set: MoveSet, mask: Mask) -> Self {
        let moves = set.moves();
        let effects: Vec<Permutation> = moves.iter().copied().map(Permutation::of_move).collect();
        let number = |effect: Permutation| effects.iter().position(|&own| own == effect);
        let (mut symmetries, mut images) = (0, [[0; MAX_MOVES]; Symmetry::COUNT]);
        for (index, symmetry) in SYMMETRIES.iter().enumerate() {
            let image = |effect: &Permutation| Some(number(effect.conjugate(symmetry))? as u8);
            if let Some(image) = effects.iter().map(image).collect::<Option<Vec<u8>>>()
                && mask.carried_by(symmetry) == mask
            {
                symmetries |= 1 << index;
                images[index][..image.len()].copy_from_slice(&image);
            }
        }
        let inverse = |effect: &Permutation| number(effect.inverse()).expect("it is a power");
        Self {
            costs: moves.iter().map(|&step| set.metric().cost(step) as u8).collect(),
            inverses: effects.iter().map(inverse).collect(),
            home: mask.look(),
            goal: mask.features().into_iter().chain(mask.centres()).collect(),
            symmetries,
            images,
            effects,
            set,
            mask,
        }
    }

    pub(super) fn move_count(&self) -> usize {
        self.effects.len()
    }

    pub(super) fn moves(&self, set: Set) -> bool {
        self.effects.iter().any(|effect| members(set).any(|sticker| effect.at(sticker) != sticker))
    }

    pub(super) fn solves(&self, start: &Permutation, word: &[u8]) -> bool {
        self.goal.iter().all(|&home| {
            let follow = |it: Feature, &step: &u8| it.after(&self.effects[usize::from(step)]);
            word.iter().fold(home.after(start), follow) == home
        })
    }
}

/// The stickers of all six centres.
pub(super) fn centres() -> Set {
    Face::ALL.map(centre).iter().sum()
}
