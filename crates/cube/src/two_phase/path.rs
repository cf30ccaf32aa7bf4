//! A sequence of steps, packed into an integer.

/// Up to [`Path::LONGEST`] steps of six bits each, the last one lowest. No step is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Path(u128);

const BITS: u32 = 6;

impl Path {
    pub(super) const LONGEST: u8 = 21;

    #[inline]
    pub(super) fn then(self, step: usize) -> Self {
        Self(self.0 << BITS | (step as u128 + 1))
    }

    #[inline]
    fn len(self) -> u32 {
        (u128::BITS - self.0.leading_zeros()).div_ceil(BITS)
    }

    /// Whether it may have lost its first steps.
    pub(super) fn is_full(self) -> bool {
        self.len() >= Self::LONGEST.into()
    }

    pub(super) fn last(self) -> Option<usize> {
        self.backwards().next()
    }

    /// The steps, from the last.
    #[inline]
    pub(super) fn backwards(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let last = (rest as usize % (1 << BITS)).checked_sub(1)?;
            rest >>= BITS;
            Some(last)
        })
    }

    /// The steps, from the first.
    pub(super) fn steps(self) -> impl Iterator<Item = usize> {
        (0..self.len()).rev().map(move |at| (self.0 >> (BITS * at)) as usize % (1 << BITS) - 1)
    }
}
