//! The kernels for AVX2 and AVX-512, in which a turn is a byte shuffle.
//!
//! Safety: only `detect` makes a kernel, so its methods may use its instructions. No pointers are
//! used: vectors and arrays of bytes of one size are transmuted, and any bits suit both.

#![allow(clippy::wildcard_imports, reason = "the intrinsics are a vocabulary")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::portable::{Kernel, Motions, Pair, Planes};
use crate::model::lane::ORIENTATION;
use crate::model::packed::{CIRCLES, Packed};

const FLIP_CIRCLE: i8 = CIRCLES[0] as i8;
const TWIST_CIRCLE: i8 = CIRCLES[1] as i8;

/// A cube to a register.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn then(self, first: Packed, next: Packed) -> Packed {
        // SAFETY: see the module's note.
        unsafe {
            let [first, next] = transmute::<Pair, [__m256i; 2]>([first, next]);
            let circle = _mm256_set_m128i(_mm_set1_epi8(TWIST_CIRCLE), _mm_set1_epi8(FLIP_CIRCLE));
            let turning = _mm256_and_si256(next, _mm256_set1_epi8(ORIENTATION as i8));
            let sum = _mm256_add_epi8(_mm256_shuffle_epi8(first, next), turning);
            transmute::<__m256i, Packed>(_mm256_min_epu8(sum, _mm256_sub_epi8(sum, circle)))
        }
    }

    #[inline(always)]
    fn above(self, numbers: &[i8; 32], bound: i8) -> u32 {
        // SAFETY: see the module's note.
        unsafe {
            let numbers = transmute::<[i8; 32], __m256i>(*numbers);
            _mm256_movemask_epi8(_mm256_cmpgt_epi8(numbers, _mm256_set1_epi8(bound))) as u32
        }
    }

    #[inline(always)]
    fn upright_planes(self, cube: Packed) -> Planes {
        // SAFETY: see the module's note.
        let planes = unsafe {
            let cube = transmute::<Packed, __m256i>(cube);
            [
                _mm256_movemask_epi8(_mm256_slli_epi16::<7>(cube)),
                0,
                _mm256_movemask_epi8(_mm256_slli_epi16::<5>(cube)),
                _mm256_movemask_epi8(_mm256_slli_epi16::<4>(cube)),
                _mm256_movemask_epi8(_mm256_slli_epi16::<3>(cube)),
                _mm256_movemask_epi8(_mm256_slli_epi16::<2>(cube)),
            ]
        };
        Planes::new(|bit| planes[bit as usize] as u16, |bit| (planes[bit as usize] >> 16) as u16)
    }

    #[inline(always)]
    fn planes(self, cube: &Packed, motions: &Motions) -> [Planes; 3] {
        let [_, second, third] = &motions.rotations;
        [
            self.upright_planes(*cube),
            self.upright_planes(self.then(self.then(second[1], *cube), second[0])),
            self.upright_planes(self.then(self.then(third[1], *cube), third[0])),
        ]
    }
}

/// The edges on all three axes in one register, and the corners in another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(Avx2);

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl");
        Avx2::detect().filter(|_| found).map(Self)
    }

    #[inline(always)]
    #[expect(clippy::unused_self, reason = "it proves that the instructions are there")]
    fn lanes_then(self, first: __m512i, next: __m512i, circle: i8) -> __m512i {
        // SAFETY: see the module's note.
        unsafe {
            let turning = _mm512_and_si512(next, _mm512_set1_epi8(ORIENTATION as i8));
            let sum = _mm512_add_epi8(_mm512_shuffle_epi8(first, next), turning);
            _mm512_min_epu8(sum, _mm512_sub_epi8(sum, _mm512_set1_epi8(circle)))
        }
    }

    /// The edges (0) or the corners (1), with one axis upright in each lane.
    #[inline(always)]
    fn rotated(self, cube: &Packed, kind: usize, motions: &Motions) -> __m512i {
        let circle = [FLIP_CIRCLE, TWIST_CIRCLE][kind];
        // SAFETY: see the module's note.
        let (pieces, there, back) = unsafe {
            (
                _mm512_broadcast_i32x4(transmute::<Packed, [__m128i; 2]>(*cube)[kind]),
                transmute::<[[u8; 16]; 4], __m512i>(motions.lanes[0][kind]),
                transmute::<[[u8; 16]; 4], __m512i>(motions.lanes[1][kind]),
            )
        };
        self.lanes_then(self.lanes_then(back, pieces, circle), there, circle)
    }

    #[inline(always)]
    #[expect(clippy::unused_self, reason = "it proves that the instructions are there")]
    fn plane(self, pieces: __m512i, bit: u32) -> u64 {
        // SAFETY: see the module's note.
        unsafe { _mm512_test_epi8_mask(pieces, _mm512_set1_epi8(1 << bit)) }
    }
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn then(self, first: Packed, next: Packed) -> Packed {
        self.0.then(first, next)
    }

    #[inline(always)]
    fn above(self, numbers: &[i8; 32], bound: i8) -> u32 {
        self.0.above(numbers, bound)
    }

    #[inline(always)]
    fn upright_planes(self, cube: Packed) -> Planes {
        self.0.upright_planes(cube)
    }

    #[inline(always)]
    fn planes(self, cube: &Packed, motions: &Motions) -> [Planes; 3] {
        let (e, c) = (self.rotated(cube, 0, motions), self.rotated(cube, 1, motions));
        let edges = [self.plane(e, 0), 0, 0, self.plane(e, 3), self.plane(e, 4)];
        let corners = [0, 0, self.plane(c, 2), 0, self.plane(c, 4), self.plane(c, 5)];
        let lane = |axis: usize| {
            Planes::new(
                |bit| (edges[bit as usize] >> (16 * axis)) as u16,
                |bit| (corners[bit as usize] >> (16 * axis)) as u16,
            )
        };
        [lane(0), lane(1), lane(2)]
    }
}
