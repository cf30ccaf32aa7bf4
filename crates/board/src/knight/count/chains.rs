//! Which slots are the two ends of one chain of edges.
//!
//! With the degrees, that is all that the future needs to know of the edges chosen so far.

/// A pairing of the slots that have one edge.
pub(super) trait Chains: Copy + Ord + Default + Send + Sync + 'static {
    const SLOTS: usize;
    /// Whether nothing is kept, so that what is counted is the *covers* of the board by loops.
    const IS_BLIND: bool = false;

    /// The other end of the slot's chain, or the slot itself if it ends none.
    fn far(self, slot: u32) -> u32;

    /// With the chain between these slots added, or else taken away.
    fn toggled(self, one: u32, other: u32) -> Self;

    fn hash(self) -> u64;

    /// After an edge between two slots, unless it closes a loop. If the slots are the same, the
    /// chain that ended there goes on to a new node in that slot.
    #[inline(always)]
    fn linked(self, [one, other]: [u32; 2]) -> Option<Self> {
        let first = self.far(one);
        let rest = self.toggled(one, first);
        let last = rest.far(other);
        (Self::IS_BLIND || first != other).then(|| rest.toggled(other, last).toggled(first, last))
    }

    /// With each of the `ends` moved to its slot in `slots`.
    #[inline]
    fn moved(self, mut ends: u32, slots: &[u32]) -> Self {
        let mut moved = Self::default();
        while ends != 0 && !Self::IS_BLIND {
            let one = ends.trailing_zeros();
            let other = self.far(one);
            moved = moved.toggled(slots[one as usize], slots[other as usize]);
            ends ^= 1 << one | 1 << other;
        }
        moved
    }
}

/// The best bits are the highest.
pub(super) fn mix(word: u64) -> u64 {
    (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Each slot holds the exclusive or of its own number and its chain's other end.
macro_rules! packed {
    ($word:ty, $bits:literal) => {
        impl Chains for $word {
            const SLOTS: usize = <$word>::BITS as usize / $bits;

            #[inline(always)]
            fn far(self, slot: u32) -> u32 {
                slot ^ self.wrapping_shr(slot.wrapping_mul($bits)) as u32 & ((1 << $bits) - 1)
            }

            #[inline(always)]
            fn toggled(self, one: u32, other: u32) -> Self {
                let at = |slot: u32| Self::from(one ^ other).wrapping_shl(slot.wrapping_mul($bits));
                self ^ at(one) ^ at(other)
            }

            #[inline(always)]
            fn hash(self) -> u64 {
                mix(self as u64 ^ mix(self.unbounded_shr(64) as u64))
            }
        }
    };
}

packed!(u64, 4);
packed!(u128, 5);

impl Chains for () {
    const SLOTS: usize = 32;
    const IS_BLIND: bool = true;

    fn far(self, slot: u32) -> u32 {
        slot
    }

    fn toggled(self, _: u32, _: u32) {}

    fn hash(self) -> u64 {
        0
    }
}
