//! The ways in which a hand can make each move. The left hand is the right one in a mirror.

use std::sync::LazyLock;

use crate::model::moves::{Layers, Move};
use crate::model::turn::Face::{self, B, D, F, L, R, U};

/// Where a hand's thumb lies, as an index of [`THUMB_ON`].
pub type Grip = usize;
pub const GRIPS: usize = 4;
pub const HOME: Grip = 1;

/// The faces that the right thumb passes as `R` is turned. No wrist goes on from B to D.
const THUMB_ON: [Face; GRIPS] = [D, F, U, B];
/// What each grip adds to a move of a finger.
const STRAIN: [u32; GRIPS] = [30, 0, 30, 80];
/// What a wrist's turn adds if it ends with the thumb on B.
const OVERTURN: u32 = 30;
/// What the left wrist adds: the model is right-handed.
const LEFT_WRIST: u32 = 20;
/// What a second layer adds, for a wrist and for a finger.
const WIDE: [u32; 2] = [10, 40];

/// The times of a wrist's quarter turn and half turn.
const WRIST: [u32; 2] = [100, 160];
/// What the right hand's fingers do from home, and how long it takes. In another grip they do the
/// same to the layers that the wrist has brought under them.
const FROM_HOME: [(Layers, u8, Part, u32); 18] = [
    (Layers::Face(U), 1, Part::Index, 100),
    (Layers::Face(U), 2, Part::Index, 160),
    (Layers::Face(U), 3, Part::Index, 140),
    (Layers::Face(D), 1, Part::Ring, 170),
    (Layers::Face(D), 2, Part::Ring, 200),
    (Layers::Face(D), 3, Part::Ring, 130),
    (Layers::Face(F), 1, Part::Index, 150),
    (Layers::Face(F), 2, Part::Index, 260),
    (Layers::Face(F), 3, Part::Thumb, 160),
    (Layers::Face(B), 1, Part::Ring, 220),
    (Layers::Face(B), 2, Part::Ring, 340),
    (Layers::Face(B), 3, Part::Index, 200),
    (Layers::Slice(D), 1, Part::Index, 220),
    (Layers::Slice(D), 2, Part::Index, 300),
    (Layers::Slice(D), 3, Part::Index, 180),
    (Layers::Slice(F), 1, Part::Index, 180),
    (Layers::Slice(F), 2, Part::Index, 320),
    (Layers::Slice(F), 3, Part::Index, 220),
];
/// The ring finger's `M`, `M2` and `M'`, which no grip renames.
const MIDDLE: [u32; 3] = [170, 180, 120];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Right,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Wrist,
    Thumb,
    Index,
    Ring,
}

/// A wrist or a finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limb {
    pub hand: Hand,
    part: Part,
}

impl Limb {
    pub const COUNT: usize = 8;

    pub fn is_finger(self) -> bool {
        self.part != Part::Wrist
    }
}

/// One way to make a move.
#[derive(Clone, Copy, Debug)]
pub struct Trick {
    pub limb: Limb,
    /// The grip that it needs, and the one that it leaves.
    pub from: Grip,
    pub to: Grip,
    pub time: u32,
}

static TRICKS: LazyLock<[Vec<Trick>; Move::INDICES]> = LazyLock::new(|| {
    let mut all = [const { Vec::new() }; Move::INDICES];
    for (step, right) in (0..GRIPS).flat_map(of_right_hand) {
        let time = right.time + if right.limb.is_finger() { 0 } else { LEFT_WRIST };
        let left = Trick { limb: Limb { hand: Hand::Left, ..right.limb }, time, ..right };
        all[step.index()].push(right);
        all[step.mirrored().index()].push(left);
    }
    all
});

/// The ways to make a move other than a rotation.
pub fn of(step: Move) -> &'static [Trick] {
    &TRICKS[step.index()]
}

fn of_right_hand(from: Grip) -> Vec<(Move, Trick)> {
    let mut tricks = Vec::new();
    let mut add = |layers, quarters, part, to, time| {
        let limb = Limb { hand: Hand::Right, part };
        tricks.push((Move::new(layers, quarters), Trick { limb, from, to, time }));
        if let Layers::Face(face) = layers {
            let time = time + WIDE[usize::from(limb.is_finger())];
            tricks.push((Move::new(Layers::Wide(face), quarters), Trick { limb, from, to, time }));
        }
    };
    for to in (0..GRIPS).filter(|to| (1..=2).contains(&to.abs_diff(from))) {
        let time = WRIST[to.abs_diff(from) - 1] + if THUMB_ON[to] == B { OVERTURN } else { 0 };
        add(Layers::Face(R), ((to + 4 - from) % 4) as u8, Part::Wrist, to, time);
    }
    let under_hand = |face: Face| {
        let at = THUMB_ON.iter().position(|&it| it == face).expect("a face around R");
        THUMB_ON[(at + from + GRIPS - HOME) % GRIPS]
    };
    for (layers, quarters, part, time) in FROM_HOME {
        let step = Move::new(layers, quarters).renamed(under_hand);
        add(step.layers, step.quarters, part, from, time + STRAIN[from]);
    }
    for (quarters, time) in (1..).zip(MIDDLE) {
        add(Layers::Slice(L), quarters, Part::Ring, from, time + STRAIN[from]);
    }
    tricks
}
