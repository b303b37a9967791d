//! Answers boards when the words have few different sets, as the words of a real language do.
//!
//! The sets are sorted by their rarest letters and cut into shelves of 512. A shelf can hold a fit
//! only if each red letter is in some of its sets, and no other covered letter is in all of them.
//! That leaves a board few shelves, and it is tested against all the sets of one at once.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16, u64x8};

use super::NO_WORD;
use super::cache_lines::{Lines, load, nonzero_words};
use super::query::{Query, sort};
use crate::Dictionary;
use crate::board::{ALL_CELLS, CELLS, letter_index};

/// How many sets a shelf has.
const SHELF: usize = 512;
/// How many shelves are picked among at once.
const RACK: usize = 64;
/// How many shelves a board is tested against in one pass over its letters.
const AT_ONCE: usize = 4;
/// How many of the rarest letters the sets are sorted by.
const KEY_LETTERS: usize = 14;

/// Words that are longer on average have too many different sets.
const MOST_LETTERS: usize = 16;
/// So do words that bring more new sets each, once the first few have brought `FIRST_SETS`.
const MOST_SETS: usize = 3;
const FIRST_SETS: usize = 1 << 14;

pub(super) struct Shelves {
    racks: Vec<Rack>,
    /// For each shelf and each letter, which of its sets have that letter.
    rows: Lines,
    /// For each shelf, the word of each of its sets. They ascend, so the first fit is the best.
    words: Vec<[u32; SHELF]>,
}

#[derive(Clone)]
struct Rack {
    /// For each shelf, the letters that none of its sets has.
    in_none: [u32; RACK],
    /// For each shelf, the letters that all of its sets have.
    in_all: [u32; RACK],
}

impl Shelves {
    /// The sets of `words`, unless there are too many.
    pub(super) fn new(level: Level, dictionary: &Dictionary, words: Range<usize>) -> Option<Self> {
        let found = different_sets(dictionary, words)?;
        let (sets, words) = shelve(&found);
        let no_shelves = Rack {
            in_none: [ALL_CELLS; RACK],
            in_all: [0; RACK],
        };
        let mut racks = vec![no_shelves; sets.len().div_ceil(RACK)];
        let mut rows = Lines::new(sets.len() * CELLS);
        dispatch!(level, simd => {
            for (shelf, (sets, rows)) in sets.iter().zip(rows.chunks_mut(CELLS)).enumerate() {
                let rack = &mut racks[shelf / RACK];
                rack.in_none[shelf % RACK] = !sets.iter().fold(0, |some, set| some | set);
                rack.in_all[shelf % RACK] = sets.iter().fold(ALL_CELLS, |all, set| all & set);
                for (letter, row) in rows.iter_mut().enumerate() {
                    for (bits, sets) in row.iter_mut().zip(sets.as_chunks().0) {
                        *bits = !lack_all(simd, sets, 1 << letter);
                    }
                }
            }
        });
        Some(Self { racks, rows, words })
    }

    /// About how many racks and shelves `queries` would visit, judged by a sample of them.
    pub(super) fn visits(&self, level: Level, queries: &[Query]) -> usize {
        let (step, mut visits) = (queries.len() / 256 + 1, 0);
        dispatch!(level, simd => for query in queries.iter().step_by(step) {
            for rack in &self.racks {
                visits += 1 + rack.shelves_for(simd, query).count_ones() as usize;
            }
        });
        visits.saturating_mul(step)
    }

    /// Answers each query that has a winner here.
    pub(super) fn answer(&self, level: Level, queries: &mut [Query]) {
        dispatch!(level, simd => {
            // Boards of one shape run the same loops, so the processor predicts where they end.
            sort(queries, Query::SHAPES, Query::shape);
            let mut listed = vec![0; RACK * self.racks.len() + AT_ONCE];
            for query in queries {
                let count = self.list_shelves(simd, query, &mut listed);
                // The last group is filled up with the first shelf, where a fit is a fit too.
                listed[count..][..AT_ONCE].fill(0);
                for shelves in &listed.as_chunks().0[..count.div_ceil(AT_ONCE)] {
                    self.search(simd, shelves, query);
                }
            }
        });
    }

    /// Puts the shelves that may hold a fit at the start of `listed`, and counts them.
    #[inline(always)]
    fn list_shelves<S: Simd>(&self, simd: S, query: &Query, listed: &mut [usize]) -> usize {
        let mut count = 0;
        for (number, rack) in self.racks.iter().enumerate() {
            let mut shelves = rack.shelves_for(simd, query);
            let groups = listed[count..].as_chunks_mut::<8>().0;
            count += shelves.count_ones() as usize;
            // Whole groups are written, so that the processor seldom mispredicts how many.
            for group in groups {
                for shelf in group {
                    *shelf = number * RACK + shelves.trailing_zeros() as usize;
                    shelves &= shelves.wrapping_sub(1);
                }
                if shelves == 0 {
                    break;
                }
            }
        }
        count
    }

    /// Gives `query` the first winner on these shelves, unless it has an earlier one.
    #[inline(always)]
    fn search<S: Simd>(&self, simd: S, shelves: &[usize; AT_ONCE], query: &mut Query) {
        let all_rows = self.rows.as_chunks::<CELLS>().0;
        let mut rows = [&all_rows[0]; AT_ONCE];
        for (rows, &shelf) in rows.iter_mut().zip(shelves) {
            *rows = &all_rows[shelf];
        }
        let mut fits = [u64x8::splat(simd, u64::MAX); AT_ONCE];
        for red in letters(query.reds) {
            for (fits, rows) in fits.iter_mut().zip(rows) {
                *fits &= load(simd, &rows[red]);
            }
        }
        for other in letters(query.others) {
            for (fits, rows) in fits.iter_mut().zip(rows) {
                *fits &= !load(simd, &rows[other]);
            }
        }
        let mut any = u64x8::splat(simd, 0);
        for fits in fits {
            any |= fits;
        }
        if nonzero_words(any) == 0 {
            return;
        }
        for (fits, &shelf) in fits.into_iter().zip(shelves) {
            let part = nonzero_words(fits).trailing_zeros() as usize;
            let first = 64 * part + fits[part % 8].trailing_zeros() as usize;
            let word = self.words[shelf][first % SHELF];
            query.word = query.word.min(if part < 8 { word } else { NO_WORD });
        }
    }
}

impl Rack {
    /// A bit for each shelf that may hold a fit.
    #[inline(always)]
    fn shelves_for<S: Simd>(&self, simd: S, query: &Query) -> u64 {
        lack_all(simd, &self.in_none, query.reds) & lack_all(simd, &self.in_all, query.others)
    }
}

/// Each set with its word, in the words' order, unless there are too many. Most repeats are left
/// out, and the rest do no harm.
fn different_sets(dictionary: &Dictionary, words: Range<usize>) -> Option<Vec<[u32; 2]>> {
    if dictionary.letter_count(words.clone()) > MOST_LETTERS * words.len() {
        return None;
    }
    // An odd factor gives each set a number of its own. Its high bits pick a slot, which keeps
    // the low bits of the last number to come there, and a mark that one has come.
    const LOW_BITS: u32 = 6;
    let mut seen = vec![0_u8; 1 << (CELLS as u32 - LOW_BITS)];
    let room = FIRST_SETS + MOST_SETS * words.len() + CELLS + 1;
    let (mut found, mut count) = (vec![[0; 2]; room], 0);
    for (done, word) in dictionary.letters(words.clone()).enumerate() {
        let mut set = 0;
        for &letter in word {
            set = (set | 1 << letter_index(letter)) & ALL_CELLS;
            let number = set.wrapping_mul(0x013c_6ef3) & ALL_CELLS;
            let low = number as u8 | 1 << 7;
            let last = std::mem::replace(&mut seen[(number >> LOW_BITS) as usize], low);
            // Always written, and kept only if new: that needs no branch.
            found[count] = [set, (words.start + done) as u32];
            count += usize::from(last != low);
        }
        if count > FIRST_SETS + MOST_SETS * done {
            return None;
        }
    }
    found.truncate(count);
    Some(found)
}

/// The sets on each shelf, and their words. Empty sets, which fit no board, fill up the last.
fn shelve(found: &[[u32; 2]]) -> (Vec<[u32; SHELF]>, Vec<[u32; SHELF]>) {
    let key = sort_key(found);
    let mut next = vec![0_u32; 1 << KEY_LETTERS];
    for &[set, _] in found {
        next[key(set)] += 1;
    }
    let mut before = 0;
    for next in &mut next {
        before += std::mem::replace(next, before);
    }
    // A set's sorted position picks only its shelf. There the sets stay in the words' order.
    let shelves = found.len().div_ceil(SHELF);
    let (mut sets, mut words) = (vec![[0; SHELF]; shelves], vec![[0; SHELF]; shelves]);
    let mut filled = vec![0; shelves];
    for &[set, word] in found {
        let position = &mut next[key(set)];
        let shelf = *position as usize / SHELF;
        (sets[shelf][filled[shelf]], words[shelf][filled[shelf]]) = (set, word);
        *position += 1;
        filled[shelf] += 1;
    }
    (sets, words)
}

/// Makes a number of a set's rarest letters, with the rarest highest. A board seldom has a fit
/// where a rare letter is red, so those letters rule out the most shelves.
fn sort_key(found: &[[u32; 2]]) -> impl Fn(u32) -> usize + use<> {
    let sample = found.iter().step_by(found.len() / 1024 + 1);
    let mut letters: [usize; CELLS] = std::array::from_fn(|letter| letter);
    letters.sort_by_cached_key(|letter| {
        sample
            .clone()
            .map(|[set, _]| set >> letter & 1)
            .sum::<u32>()
    });
    // For each byte of a set, what its letters add to the key.
    let mut parts = [[0_u16; 256]; 4];
    for (bit, letter) in letters[..KEY_LETTERS].iter().rev().enumerate() {
        for (byte, part) in (0..).zip(&mut parts[letter / 8]) {
            *part |= (byte >> (letter % 8) & 1) << bit;
        }
    }
    move |set| {
        let bytes = parts.iter().zip(set.to_le_bytes());
        bytes.fold(0, |key, (parts, byte)| {
            key | usize::from(parts[usize::from(byte)])
        })
    }
}

/// A bit for each of `sets` that has none of `letters`.
#[inline(always)]
fn lack_all<S: Simd>(simd: S, sets: &[u32; 64], letters: u32) -> u64 {
    let mut bits = 0;
    for (part, sets) in sets.as_chunks().0.iter().enumerate() {
        bits |= (u32x16::load_array_ref(simd, sets) & letters)
            .simd_eq(0)
            .to_bitmask()
            << (16 * part);
    }
    bits
}

/// The letters of a set.
#[inline(always)]
fn letters(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
