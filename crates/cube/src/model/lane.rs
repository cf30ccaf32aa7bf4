//! Sixteen places of a packed cube, in one vector where the processor has them.

/// The bits of a place's byte: its piece, and that piece's flip or twist.
pub const PIECE: u8 = 0x0f;
pub const ORIENTATION: u8 = 0x30;

pub type Lane = [u8; 16];

/// One effect and then the next. Orientations come back to none at `circle`.
#[inline(always)]
pub fn then(first: Lane, next: Lane, circle: u8) -> Lane {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("ssse3") {
        #[allow(clippy::wildcard_imports, reason = "the intrinsics are a vocabulary")]
        use std::arch::x86_64::*;
        let [mut moved, next]: [__m128i; 2] = bytemuck::cast([first, next]);
        // SAFETY: the processor has the shuffle, and every x86-64 has the rest. As an intrinsic the
        // shuffle could not be inlined into callers, and a call takes four times as long.
        return bytemuck::cast(unsafe {
            std::arch::asm!("pshufb {}, {}", inout(xmm_reg) moved, in(xmm_reg) next, options(nomem, nostack, preserves_flags));
            let sum = _mm_add_epi8(moved, _mm_and_si128(next, _mm_set1_epi8(ORIENTATION as i8)));
            _mm_min_epu8(sum, _mm_sub_epi8(sum, _mm_set1_epi8(circle as i8)))
        });
    }
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    {
        #[allow(clippy::wildcard_imports, reason = "the intrinsics are a vocabulary")]
        use std::arch::aarch64::*;
        let [first, next]: [uint8x16_t; 2] = bytemuck::cast([first, next]);
        // SAFETY: the target has these instructions.
        bytemuck::cast(unsafe {
            let moved = vqtbl1q_u8(first, vandq_u8(next, vdupq_n_u8(PIECE)));
            let sum = vaddq_u8(moved, vandq_u8(next, vdupq_n_u8(ORIENTATION)));
            vminq_u8(sum, vsubq_u8(sum, vdupq_n_u8(circle)))
        })
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    {
        #[allow(clippy::wildcard_imports, reason = "the intrinsics are a vocabulary")]
        use std::arch::wasm32::*;
        let [first, next]: [v128; 2] = bytemuck::cast([first, next]);
        let moved = u8x16_swizzle(first, v128_and(next, u8x16_splat(PIECE)));
        let sum = u8x16_add(moved, v128_and(next, u8x16_splat(ORIENTATION)));
        bytemuck::cast(u8x16_min(sum, u8x16_sub(sum, u8x16_splat(circle))))
    }
    #[cfg(not(any(
        all(target_arch = "aarch64", target_feature = "neon"),
        target_feature = "simd128"
    )))]
    bytemuck::cast(by_bytes(bytemuck::cast(first), bytemuck::cast(next), circle))
}

/// It takes numbers, which are passed in registers, so that it costs the vector code nothing.
#[cfg(any(
    test,
    not(any(all(target_arch = "aarch64", target_feature = "neon"), target_feature = "simd128"))
))]
#[cfg_attr(target_arch = "x86_64", cold)]
fn by_bytes(first: u128, next: u128, circle: u8) -> u128 {
    let first = first.to_ne_bytes();
    u128::from_ne_bytes(next.to_ne_bytes().map(|byte| {
        let sum = first[usize::from(byte & PIECE)] + (byte & ORIENTATION);
        sum.min(sum.wrapping_sub(circle))
    }))
}

#[cfg(test)]
mod tests {
    use bytemuck::cast;
    use rand::RngExt;

    use super::*;

    #[test]
    fn vectors_agree_with_bytes() {
        let mut random = gambol_base::random::seeded(Some(1));
        for circle in [0x20, 0x30].repeat(500) {
            let [first, next] = [(); 2].map(|()| [(); 16].map(|()| random.random_range(0..circle)));
            assert_eq!(by_bytes(cast(first), cast(next), circle), cast(then(first, next, circle)));
        }
    }
}
