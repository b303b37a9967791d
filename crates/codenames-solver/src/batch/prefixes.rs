//! The letter sets of a dictionary's prefixes, sorted into slabs by their five highest letters.
//!
//! A bitmap of all 2^25 sets has 4 MiB, and random access to it misses the cache nearly every time.
//! One slab's part of it fits in the second-level cache, so all the work is done a slab at a time.

use std::ops::Range;

use fearless_simd::dispatch;

use super::cache_lines::Lines;
use super::query::Query;
use super::workers::Workers;
use crate::Dictionary;
use crate::board::{ALL_CELLS, CELLS, letter_index};

/// How many letters number the sets within a slab.
pub(super) const SLAB_LETTERS: u32 = 20;
pub(super) const SLABS: usize = 1 << (CELLS as u32 - SLAB_LETTERS);
/// How many 64-bit words of the bitmap a slab has.
pub(super) const SLAB_WORDS: usize = 1 << (SLAB_LETTERS - 6);
const IN_SLAB: u32 = (1 << SLAB_LETTERS) - 1;

/// Few enough words that a word's number and a set within a slab share 32 bits.
const CHUNK_WORDS: usize = 1 << 11;
/// Room for all of a chunk's sets in one slab. The odd size keeps the slabs' ends apart in the cache.
const ROOM: usize = CHUNK_WORDS * CELLS + 16;

pub(super) struct Prefixes {
    chunks: Vec<Chunk>,
}

#[derive(Default)]
struct Chunk {
    words: Range<usize>,
    /// By slab and then by word: the word's number in the chunk, above the set's low letters.
    entries: Vec<u32>,
    /// Where each slab starts, and then the end.
    starts: Vec<usize>,
}

impl Prefixes {
    /// Leaves out the sets that are too small or too large to fit any of `queries`.
    pub(super) fn new(
        workers: &Workers,
        dictionary: &Dictionary,
        words: Range<usize>,
        queries: &[Query],
    ) -> Self {
        let (mut reds, mut others) = (u32::MAX, CELLS as u32);
        dispatch!(workers.level, _ => for query in queries {
            reds = reds.min(query.reds.count_ones());
            others = others.min(query.others.count_ones());
        });
        let sizes = reds..CELLS as u32 + 1 - others;

        let chunk = |start: usize| Chunk {
            words: start..words.end.min(start + CHUNK_WORDS),
            ..Chunk::default()
        };
        let mut chunks: Vec<_> = words.clone().step_by(CHUNK_WORDS).map(chunk).collect();
        workers.for_each(
            chunks.iter_mut(),
            || vec![0; SLABS * ROOM],
            |scratch, chunk| {
                dispatch!(workers.level, _ => chunk.fill(dictionary, &sizes, scratch));
            },
        );
        Self { chunks }
    }

    /// Calls `visit` with each set's place in `slab` and its word, from the last word to the first.
    #[inline(always)]
    pub(super) fn for_each_in(&self, slab: usize, mut visit: impl FnMut(usize, u32)) {
        for chunk in self.chunks.iter().rev() {
            for entry in chunk.entries[chunk.starts[slab]..chunk.starts[slab + 1]]
                .iter()
                .rev()
            {
                visit(
                    (entry & IN_SLAB) as usize,
                    chunk.words.start as u32 + (entry >> SLAB_LETTERS),
                );
            }
        }
    }

    /// Sets the bit of each set in `slab`.
    #[inline(always)]
    pub(super) fn mark(&self, slab: usize, bits: &mut [u64; SLAB_WORDS]) {
        self.for_each_in(slab, |set, _| bits[set / 64] |= 1 << (set % 64));
    }

    /// One bit for each of the 2^25 sets.
    pub(super) fn bitmap(&self, workers: &Workers) -> Lines {
        let mut bitmap = Lines::new(SLABS * SLAB_WORDS / 8);
        let slabs = bitmap
            .as_flattened_mut()
            .as_chunks_mut()
            .0
            .iter_mut()
            .enumerate();
        workers.for_each(
            slabs,
            || (),
            |(), (slab, bits)| {
                // Writing first makes each fresh page fault once, where reading first would twice.
                *bits = std::hint::black_box([0; SLAB_WORDS]);
                dispatch!(workers.level, _ => self.mark(slab, bits));
            },
        );
        bitmap
    }
}

impl Chunk {
    #[inline(always)]
    fn fill(&mut self, dictionary: &Dictionary, sizes: &Range<u32>, scratch: &mut [u32]) {
        let mut ends: [usize; SLABS] = std::array::from_fn(|slab| slab * ROOM);
        for (number, word) in (0..).zip(dictionary.letters(self.words.clone())) {
            let mut set = 0;
            for &letter in word {
                let grown = (set | 1 << letter_index(letter)) & ALL_CELLS;
                if grown.count_ones() >= sizes.end {
                    break;
                }
                // Always written, and kept only if wanted: that needs no branch.
                let end = &mut ends[(grown >> SLAB_LETTERS) as usize];
                scratch[*end] = number << SLAB_LETTERS | grown & IN_SLAB;
                *end += usize::from((grown != set) & (grown.count_ones() >= sizes.start));
                set = grown;
            }
        }
        let slabs = ends
            .iter()
            .enumerate()
            .map(|(slab, &end)| &scratch[slab * ROOM..end]);
        self.entries
            .reserve_exact(slabs.clone().map(<[u32]>::len).sum());
        self.starts.push(0);
        for entries in slabs {
            self.entries.extend_from_slice(entries);
            self.starts.push(self.entries.len());
        }
    }
}
