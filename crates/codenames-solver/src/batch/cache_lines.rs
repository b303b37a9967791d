//! Bits in rows of 512: one cache line, and one vector on the widest machines.

use std::ops::{Deref, DerefMut};

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

pub(super) type Line = [u64; 8];

/// Zeroed lines that start on a cache line.
///
/// A vector of an aligned type would be cleared up front by one thread. Plain words come zeroed
/// from the system, and only the pages that get used cost anything.
pub(super) struct Lines {
    words: Vec<u64>,
    start: usize,
}

impl Lines {
    pub(super) fn new(len: usize) -> Self {
        let words = vec![0; 8 * len + 7];
        let start = words.as_ptr().align_offset(size_of::<Line>()) % 8;
        Self { words, start }
    }
}

impl Deref for Lines {
    type Target = [Line];

    #[inline]
    fn deref(&self) -> &[Line] {
        self.words[self.start..].as_chunks().0
    }
}

impl DerefMut for Lines {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Line] {
        self.words[self.start..].as_chunks_mut().0
    }
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, line: &Line) -> u64x8<S> {
    u64x8::load_array_ref(simd, line)
}

/// A bit for each of the eight words that is not zero.
#[inline(always)]
pub(super) fn nonzero_words<S: Simd>(bits: u64x8<S>) -> u64 {
    bits.simd_ne(0).to_bitmask()
}
