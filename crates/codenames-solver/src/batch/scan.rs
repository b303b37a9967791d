//! Tests a board against a block of words at once.
//!
//! For each pair of letters, a block keeps one bit a word: "the first comes before the second". A
//! word wins if that holds for every red letter against every other covered one, so the winners are
//! the AND of those rows. The rows of one block fit in the first-level cache, and every open board
//! is run past them before the next block is built.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u64x8};

use super::cache_lines::{Line, load, nonzero_words};
use super::query::{Query, sort, split};
use crate::Dictionary;
use crate::board::{CELLS, letter_index};

/// How many words a block has.
pub(super) const BLOCK: usize = 512;

/// A scan is fruitful while each block answers at least one open board in this many.
const FRUITFUL: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Patience {
    WhileFruitful,
    ToTheEnd,
}

/// Past every position in a word, so an absent letter comes before nothing.
const ABSENT: u8 = u8::MAX;

#[repr(C, align(64))]
struct Block {
    /// For each letter, where it first comes in each word.
    positions: [[u8; BLOCK]; 32],
    /// Row `later * CELLS + earlier`. The spare rows let any bit number index it unchecked.
    rows: [Line; 33 * CELLS + 8],
}

/// Answers each query that has a winner among `words`, or gives up early if asked to.
pub(super) fn scan(
    level: Level,
    dictionary: &Dictionary,
    words: Range<usize>,
    mut open: &mut [Query],
    patience: Patience,
) {
    if open.is_empty() {
        return;
    }
    // Boards of one shape run the same loops, so the processor predicts where they end.
    dispatch!(level, _ => sort(open, Query::SHAPES, Query::shape));
    let mut block = Box::new(Block {
        positions: [[ABSENT; BLOCK]; 32],
        rows: [[0; 8]; _],
    });
    for start in words.clone().step_by(BLOCK) {
        let before = open.len();
        block.place(dictionary.letters(start..words.end.min(start + BLOCK)));
        let left = dispatch!(level, simd => block.answer(simd, start, open));
        open = &mut open[..left];
        if left == 0 || (patience == Patience::WhileFruitful && (before - left) * FRUITFUL < before)
        {
            break;
        }
    }
}

impl Block {
    fn place<'a>(&mut self, words: impl Iterator<Item = &'a [u8]>) {
        self.positions[..CELLS].fill([ABSENT; BLOCK]);
        for (column, word) in (0..BLOCK).zip(words) {
            // Backwards, so that the first of a repeated letter is written last.
            for (position, &letter) in word.iter().enumerate().rev() {
                self.positions[letter_index(letter)][column] = position as u8;
            }
        }
    }

    /// Answers what it can, moves the queries still open to the front, and counts them.
    #[inline(always)]
    fn answer<S: Simd>(&mut self, simd: S, start: usize, open: &mut [Query]) -> usize {
        self.compare_letters(simd);
        for query in open.iter_mut() {
            let winners = match query.reds.count_ones() {
                1 => self.winners::<S, 1>(simd, query),
                2 => self.winners::<S, 2>(simd, query),
                3 => self.winners::<S, 3>(simd, query),
                4 => self.winners::<S, 4>(simd, query),
                5 => self.winners::<S, 5>(simd, query),
                6 => self.winners::<S, 6>(simd, query),
                7 => self.winners::<S, 7>(simd, query),
                8 => self.winners::<S, 8>(simd, query),
                _ => self.winners::<S, 9>(simd, query),
            };
            let word = nonzero_words(winners).trailing_zeros() as usize;
            if word < 8 {
                query.word = (start + 64 * word) as u32 + winners[word].trailing_zeros();
            }
        }
        split(open, Query::is_open).0.len()
    }

    #[inline(always)]
    fn compare_letters<S: Simd>(&mut self, simd: S) {
        for later in 0..CELLS {
            for earlier in 0..CELLS {
                let row = &mut self.rows[later * CELLS + earlier];
                for (part, bits) in row.iter_mut().enumerate() {
                    let column = |letter: usize| &self.positions[letter][64 * part..][..64];
                    let earlier = u8x64::from_slice(simd, column(earlier));
                    *bits = earlier
                        .simd_lt(u8x64::from_slice(simd, column(later)))
                        .to_bitmask();
                }
            }
        }
    }

    /// `REDS` is a constant so that the red letters stay in registers.
    #[inline(always)]
    fn winners<S: Simd, const REDS: usize>(&self, simd: S, query: &Query) -> u64x8<S> {
        let (mut reds, mut rest) = ([0; REDS], query.reds);
        for red in &mut reds {
            *red = rest.trailing_zeros() as usize;
            rest &= rest.wrapping_sub(1);
        }
        let (mut winners, mut others) = (u64x8::splat(simd, u64::MAX), query.others);
        while others != 0 {
            let rows = &self.rows[others.trailing_zeros() as usize * CELLS..][..33];
            for red in reds {
                winners &= load(simd, &rows[red]);
            }
            others &= others - 1;
        }
        winners
    }
}
