//! 512 bits: one cache line, and one vector on the widest machines.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Line(pub(super) [u64; 8]);

impl Line {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> u64x8<S> {
        u64x8::load_array_ref(simd, &self.0)
    }
}

/// A bit for each of the eight words that is not zero.
#[inline(always)]
pub(super) fn nonzero_words<S: Simd>(bits: u64x8<S>) -> u64 {
    bits.simd_ne(0).to_bitmask()
}

/// The numbers of the set bits, from the lowest.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let one = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        one
    })
}
