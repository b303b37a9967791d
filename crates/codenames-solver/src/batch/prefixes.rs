//! The letter sets of a dictionary's prefixes, and the first word that has each.
//!
//! A set is a 25-bit number, and so a place in a bitmap of 4 MiB. The sets that fit a board form a
//! subcube: 1 for its red letters, 0 for its other covered ones, and either for the rest. The nine
//! lowest letters pick a bit within a line, so one mask tests all their cases at once.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};

use super::line::{Line, nonzero_words, ones};
use super::{NO_WORD, Planner, Query};
use crate::board::{ALL_CELLS, CELLS, letter_index};

/// How many letters pick a bit within a line.
pub(super) const LINE_LETTERS: u32 = 9;
const LINES: usize = 1 << (CELLS as u32 - LINE_LETTERS);

/// A board that more sets than this fit is left to the scan, which will soon find a winner or be
/// told where to look. That bounds the cost of a look-up.
const CROWDED: usize = 128;

/// One bit for each set of letters.
pub(super) struct Bitmap {
    pub(super) lines: Vec<Line>,
    /// The sizes of the sets that it holds. No query fits another.
    sizes: Range<u32>,
}

impl Bitmap {
    pub(super) fn new(planner: &Planner<'_>, words: Range<usize>, queries: &[Query]) -> Self {
        let fewest = |count: fn(&Query) -> u32| queries.iter().map(count).min().unwrap_or(0);
        let sizes =
            fewest(|q| q.reds.count_ones())..CELLS as u32 + 1 - fewest(|q| q.others.count_ones());
        let mut lines = vec![Line::default(); LINES];
        dispatch!(planner.level, _ => {
            for word in planner.dictionary.letters(words) {
                for_each_set(word, &sizes, |set| lines[set / 512 % LINES].0[set / 64 % 8] |= 1 << (set % 64));
            }
        });
        Self { lines, sizes }
    }
}

#[inline(always)]
fn for_each_set(word: &[u8], sizes: &Range<u32>, mut visit: impl FnMut(usize)) {
    let mut set = 0;
    for &letter in word {
        set = (set | 1 << letter_index(letter)) & ALL_CELLS;
        if set.count_ones() >= sizes.end {
            break;
        }
        if set.count_ones() >= sizes.start {
            visit(set as usize);
        }
    }
}

/// The bits of a line that agree with `query` on the lowest letters.
#[inline(always)]
pub(super) fn line_mask<S: Simd>(simd: S, query: &Query) -> u64x8<S> {
    const WITH_LETTER: [u64; 6] = [
        0xaaaa_aaaa_aaaa_aaaa,
        0xcccc_cccc_cccc_cccc,
        0xf0f0_f0f0_f0f0_f0f0,
        0xff00_ff00_ff00_ff00,
        0xffff_0000_ffff_0000,
        0xffff_ffff_0000_0000,
    ];
    /// For each set of the six lowest letters, the bits of a word that have them all.
    const WITH_ALL: [u64; 64] = {
        let (mut table, mut set) = ([u64::MAX; 64], 1_usize);
        while set < 64 {
            table[set] = table[set & (set - 1)] & WITH_LETTER[set.trailing_zeros() as usize];
            set += 1;
        }
        table
    };
    // Shifting down by a set takes its letters out of every member.
    let (reds, others) = (query.reds as usize % 64, query.others as usize % 64);
    let in_word = WITH_ALL[reds] & WITH_ALL[others] >> others;
    let words = u64x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]);
    let covered = u64::from((query.reds | query.others) >> 6 & 7);
    let agrees = (words & covered).simd_eq(u64::from(query.reds >> 6 & 7));
    agrees.select(u64x8::splat(simd, in_word), u64x8::splat(simd, 0))
}

/// The lines of a table of `len` that agree with `query` on the letters that number them.
#[inline(always)]
pub(super) fn fitting_lines(query: &Query, len: usize) -> impl Iterator<Item = usize> {
    let within = |letters: u32| (letters >> LINE_LETTERS) as usize & (len - 1);
    let (reds, free) = (within(query.reds), within(query.free()));
    let mut subset = 0_usize;
    (0..1_usize << free.count_ones()).map(move |_| {
        subset = subset.wrapping_sub(free) & free;
        reds | subset
    })
}

/// The first word for each set of a bitmap, stored by the set's rank among them.
pub(super) struct FirstWords<'a> {
    bitmap: &'a Bitmap,
    /// For each 64 bits of the bitmap, how many sets come before them.
    ranks: Vec<u32>,
    words: Vec<u32>,
}

impl<'a> FirstWords<'a> {
    /// `words` must be those that the bitmap was built from.
    pub(super) fn new(planner: &Planner<'_>, bitmap: &'a Bitmap, words: Range<usize>) -> Self {
        dispatch!(planner.level, _ => {
            let (mut ranks, mut sets) = (Vec::with_capacity(8 * LINES), 0);
            for line in &bitmap.lines {
                for bits in line.0 {
                    ranks.push(sets);
                    sets += bits.count_ones();
                }
            }
            let mut table = Self { bitmap, ranks, words: vec![0; sets as usize] };
            // Backwards, so that the first word is written last.
            for (index, word) in words.clone().zip(planner.dictionary.letters(words)).rev() {
                for_each_set(word, &bitmap.sizes, |set| {
                    let rank = table.rank(set);
                    table.words[rank] = index as u32;
                });
            }
            table
        })
    }

    #[inline(always)]
    fn rank(&self, set: usize) -> usize {
        let bits = self.bitmap.lines[set / 512].0[set / 64 % 8];
        (self.ranks[set / 64] + (bits & !(u64::MAX << (set % 64))).count_ones()) as usize
    }

    /// Answers each query that has a winner here. The crowded ones stay open: it moves them to the
    /// front and counts them.
    pub(super) fn look_up(&self, level: Level, queries: &mut [Query]) -> usize {
        dispatch!(level, simd => {
            let mut crowded = 0;
            for index in 0..queries.len() {
                match self.first_word(simd, &queries[index]) {
                    Some(word) => queries[index].word = word,
                    None => {
                        queries.swap(crowded, index);
                        crowded += 1;
                    }
                }
            }
            crowded
        })
    }

    /// Gathers the lines that have a fit before it looks at any, so that the loads overlap.
    #[inline(always)]
    fn first_word<S: Simd>(&self, simd: S, query: &Query) -> Option<u32> {
        let (lines, mask) = (&self.bitmap.lines[..LINES], line_mask(simd, query));
        let (mut hits, mut count) = ([0_u32; 2 * CROWDED], 0);
        for line in fitting_lines(query, LINES) {
            let words = nonzero_words(lines[line % LINES].load(simd) & mask);
            hits[count % hits.len()] = (line as u32) << 8 | words as u32;
            count += usize::from(words != 0);
        }
        let (mut first, mut sets) = (NO_WORD, 0);
        for &hit in hits.get(..count)? {
            let line = hit as usize >> 8;
            for word in ones(u64::from(hit & 0xff)) {
                for bit in ones(lines[line % LINES].0[word % 8] & mask[word % 8]) {
                    first = first.min(self.words[self.rank(512 * line + 64 * word + bit)]);
                    sets += 1;
                }
            }
            if sets > CROWDED {
                return None;
            }
        }
        Some(first)
    }
}
