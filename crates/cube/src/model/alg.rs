//! Algorithms, and their rewriting.

use std::ops::{Add, Deref};

use super::metric::{Lengths, Metric};
use super::moves::Move;
use super::orientation::Orientation;
use super::turn::Turn;

/// Moves in a row, as they were written: nothing is cancelled until it is [`simplified`].
///
/// It is read from either alphabet, with brackets written out, and derefs to a slice of [`Move`]s.
/// Two are equal if they are the same moves; to compare their effects, compare their cubes.
///
/// ```
/// # use gambol_cube::{Alg, Metric};
/// let sexy: Alg = "[R, U]".parse()?;
/// assert_eq!(sexy.mirrored().to_string(), "L' U' L U");
/// assert_eq!((sexy.clone() + &sexy.inverse()).simplified(), Alg::default());
/// assert_eq!("M2 U".parse::<Alg>()?.length(Metric::Qtm), 5);
/// # Ok::<(), gambol_base::Error>(())
/// ```
///
/// [`simplified`]: Self::simplified
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Alg(Vec<Move>);

impl Alg {
    /// The algorithm that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        undo(self).collect()
    }

    /// The same effect, with moves of the same layers merged wherever only moves about their axis
    /// part them: `R L R` is `R2 L`, and `R U U' R` is `R2`.
    #[must_use]
    pub fn simplified(&self) -> Self {
        Self::merged(self.iter().copied())
    }

    /// The algorithm in a mirror that exchanges left and right.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        self.iter().map(|step| step.mirrored()).collect()
    }

    /// The same without `x`, `y` and `z`: later moves are renamed instead. The effect differs only
    /// in how the cube is held at the end.
    #[must_use]
    pub fn without_rotations(&self) -> Self {
        let mut held = Orientation::HOME;
        let renamed = |step: &Move| {
            if step.is_rotation() {
                held = held.then(step.split().1);
                return None;
            }
            Some(step.renamed(|side| held.centre_at(side)))
        };
        self.iter().filter_map(renamed).collect()
    }

    /// The same in face turns alone, as a robot does it: a slice is two, and the centres stay. The
    /// effect differs only in how the cube is held at the end.
    #[must_use]
    pub fn faces_only(&self) -> Self {
        self.turns().into_iter().collect()
    }

    /// Its length as it is written.
    pub fn length(&self, metric: Metric) -> u32 {
        metric.total(self)
    }

    /// Its length in the four metrics of speedcubing.
    pub fn lengths(&self) -> Lengths {
        let [htm, qtm, stm] = [Metric::Htm, Metric::Qtm, Metric::Stm].map(|it| self.length(it));
        Lengths { htm, qtm, stm, etm: self.len() as u32 }
    }

    /// The fewest rotations that lead from home to an orientation.
    #[doc(hidden)]
    pub fn rotations(orientation: Orientation) -> Self {
        let about = |axis: Move| [axis, axis.half(), axis.inverse()];
        let single = || [Move::X, Move::Y, Move::Z].into_iter().flat_map(about);
        let double = single().flat_map(|first| single().map(move |second| vec![first, second]));
        let mut algs = [Vec::new()].into_iter().chain(single().map(|it| vec![it])).chain(double);
        let turned = |held: Orientation, step: &Move| held.then(step.split().1);
        let found = algs.find(|alg| alg.iter().fold(Orientation::HOME, turned) == orientation);
        Self(found.expect("two rotations reach every orientation"))
    }

    /// The same moves for a cube that is held so, where they were called after its centres.
    #[doc(hidden)]
    #[must_use]
    pub fn for_cube_held(&self, orientation: Orientation) -> Self {
        let sides = orientation.inverse();
        self.iter().map(|step| step.renamed(|centre| sides.centre_at(centre))).collect()
    }

    /// The face turns, called after their centres, that it makes from a cube held at home.
    pub(crate) fn turns(&self) -> Vec<Turn> {
        let (mut turns, mut held) = (Vec::with_capacity(self.len()), Orientation::HOME);
        for step in self {
            if step.is_face_turn() {
                turns.push(held.turn_at(Turn::new(step.layers.face(), step.quarters)));
            } else {
                let (own, rotation) = step.split();
                turns.extend(own.into_iter().map(|turn| held.turn_at(turn)));
                held = held.then(rotation);
            }
        }
        turns
    }

    /// These moves, [`simplified`](Self::simplified).
    pub(crate) fn merged(moves: impl IntoIterator<Item = impl Into<Move>>) -> Self {
        let mut kept: Vec<Move> = Vec::with_capacity(24);
        for step in moves.into_iter().map(Into::into) {
            let mut run = (0..kept.len()).rev().take_while(|&at| kept[at].axis() == step.axis());
            match run.find(|&at| kept[at].layers == step.layers) {
                None => kept.push(step),
                Some(at) if kept[at] == step.inverse() => drop(kept.remove(at)),
                Some(at) => kept[at].quarters = (kept[at].quarters + step.quarters) % 4,
            }
        }
        Self(kept)
    }
}

/// The moves that undo these.
pub(crate) fn undo(moves: &[Move]) -> impl Iterator<Item = Move> {
    moves.iter().rev().map(|step| step.inverse())
}

impl Deref for Alg {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl AsRef<[Move]> for Alg {
    #[inline]
    fn as_ref(&self) -> &[Move] {
        self
    }
}

impl From<Vec<Move>> for Alg {
    fn from(moves: Vec<Move>) -> Self {
        Self(moves)
    }
}

impl<M: Into<Move>> FromIterator<M> for Alg {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        Self(moves.into_iter().map(Into::into).collect())
    }
}

impl<'a> IntoIterator for &'a Alg {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// This algorithm, and then a move or another one.
impl<M: AsRef<[Move]>> Add<M> for Alg {
    type Output = Self;

    fn add(mut self, next: M) -> Self {
        self.0.extend_from_slice(next.as_ref());
        self
    }
}
