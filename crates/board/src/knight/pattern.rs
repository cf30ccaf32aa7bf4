//! What is regular about a whole tour: its symmetries, and the sums of its steps.

use super::symmetry::Symmetry;
use super::tour::Tour;
use crate::Square;

impl Tour {
    /// The least turn of the board that takes the tour's leaps to its leaps. Those of a closed
    /// tour include the leap back to its start.
    pub fn symmetry(&self) -> Option<Symmetry> {
        let half = self.survives(Symmetry::Half).then_some(Symmetry::Half)?;
        Some(if self.survives(Symmetry::Quarter) { Symmetry::Quarter } else { half })
    }

    /// Whether it is its own mirror image, in a middle line or a diagonal of the board.
    pub fn is_mirrored(&self) -> bool {
        let size = self.board().size;
        let sideways = |at: Square| Square::new(size.width - 1 - at.file, at.rank);
        let turned = |at| Symmetry::Half.turned(size, at);
        self.is_kept_by(sideways)
            || self.is_kept_by(|at| turned(sideways(at)))
            || size.width == size.height
                && (self.is_kept_by(Square::transposed)
                    || self.is_kept_by(|at| turned(at.transposed())))
    }

    /// The sum of the steps in every rank if they all have the same, and likewise in every file.
    pub fn equal_sums(&self) -> [Option<u64>; 2] {
        let size = self.board().size;
        let [mut ranks, mut files] = [size.height, size.width].map(|side| vec![0; side as usize]);
        for (square, step) in self.squares().zip(1..) {
            ranks[square.rank as usize] += step;
            files[square.file as usize] += step;
        }
        [ranks, files].map(|sums| sums.iter().all(|&sum| sum == sums[0]).then_some(sums[0]))
    }

    pub(super) fn survives(&self, symmetry: Symmetry) -> bool {
        let size = self.board().size;
        (symmetry == Symmetry::Half || size.width == size.height)
            && self.is_kept_by(|square| symmetry.turned(size, square))
    }

    /// Whether the images of the squares are the same tour, forwards or backwards.
    fn is_kept_by(&self, image: impl Fn(Square) -> Square) -> bool {
        let steps = self.steps();
        let Some(first) = self.step_at(image(self.start())) else { return false };
        let follows = |stride: u64| {
            let places = std::iter::successors(Some(first - 1), |at| Some((at + stride) % steps));
            let mut pairs = self.squares().zip(places);
            pairs.all(|(square, place)| self.step_at(image(square)) == Some(place + 1))
        };
        let is_closed = self.is_closed();
        (is_closed || first == 1) && follows(1)
            || (is_closed || first == steps) && follows(steps - 1)
    }
}
