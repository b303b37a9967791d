//! Says for many boards at once whether any set of a bitmap fits them.
//!
//! Split the bitmap on its top letter. A board where that letter is red needs only the upper half,
//! one where it is otherwise covered only the lower, and one where it is revealed the OR of both.
//! Each group then asks the same of a table half the size. One OR serves a whole group, so the
//! splitting goes on until looking at each board's remaining lines is cheaper.

use std::cmp::Reverse;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x8};

use super::NO_WORD;
use super::cache_lines::{Line, Lines, load, nonzero_words};
use super::query::{Query, sort, split};
use super::workers::Workers;
use crate::board::CELLS;

/// How many letters pick a bit within a line.
const LINE_LETTERS: u32 = 9;

/// How many letters share the work among threads. With three, a thread's tables take 1 MiB.
const TOP_LETTERS: u32 = 3;

/// Marks, for the time being, a query that some set fits.
const FITS: u32 = NO_WORD - 1;

/// Splits `queries` into those that some set of `bitmap` fits, and the rest.
pub(super) fn split_fitting<'q>(
    workers: &Workers,
    bitmap: &[Line],
    queries: &'q mut [Query],
) -> (&'q mut [Query], &'q mut [Query]) {
    let part = bitmap.len() >> TOP_LETTERS;
    workers.for_each(
        groups(queries, workers.count()).into_iter(),
        || Lines::new(2 * part),
        |scratch, group| dispatch!(workers.level, simd => mark_group(simd, bitmap, group, scratch)),
    );
    let (fitting, rest) = split(queries, |query| query.word == FITS);
    fitting.iter_mut().for_each(|query| query.word = NO_WORD);
    (fitting, rest)
}

/// Runs of `queries` that agree on the top letters. So that the threads end together, the longest
/// come first and none is more than a thread's share.
fn groups(queries: &mut [Query], threads: usize) -> Vec<&mut [Query]> {
    let top = |letters: u32| (letters >> (CELLS as u32 - TOP_LETTERS)) as usize;
    let key = |query: &Query| top(query.reds) << TOP_LETTERS | top(query.others);
    sort(queries, 1 << (2 * TOP_LETTERS), key);
    let share = queries.len().div_ceil(threads);
    let runs = queries.chunk_by_mut(|a, b| key(a) == key(b));
    let mut groups: Vec<_> = runs.flat_map(|run| run.chunks_mut(share)).collect();
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

/// Takes the first splits in one step, for one of the [`groups`].
#[inline(always)]
fn mark_group<S: Simd>(simd: S, bitmap: &[Line], queries: &mut [Query], scratch: &mut [Line]) {
    let (merged, scratch) = scratch.split_at_mut(bitmap.len() >> TOP_LETTERS);
    let places = queries[0].places(CELLS as u32 - TOP_LETTERS, 1 << TOP_LETTERS);
    let parts: Vec<_> = places
        .map(|place| &bitmap[place * merged.len()..][..merged.len()])
        .collect();
    if let [part] = parts[..] {
        return mark(simd, part, queries, scratch);
    }
    if lines_to_read(merged, queries) <= merged.len() as u64 {
        return mark_each(simd, bitmap, queries);
    }
    for (line, merged) in merged.iter_mut().enumerate() {
        let mut union = u64x8::splat(simd, 0);
        for part in &parts {
            union |= load(simd, &part[line]);
        }
        union.store_array(merged);
    }
    mark(simd, merged, queries, scratch);
}

/// `scratch` is as long as `table`.
fn mark<S: Simd>(simd: S, table: &[Line], queries: &mut [Query], scratch: &mut [Line]) {
    /// Below this, sorting a board into its group costs as much as reading its lines.
    const LINES_A_BOARD: u64 = 8;
    simd.vectorize(
        #[inline(always)]
        || {
            if lines_to_read(table, queries) <= LINES_A_BOARD * queries.len() as u64 + 64 {
                return mark_each(simd, table, queries);
            }
            let (lower, upper) = table.split_at(table.len() / 2);
            let (scratch, merged) = scratch.split_at_mut(lower.len());
            let letter = (lower.len() as u32) << LINE_LETTERS;
            let (red, rest) = split(queries, |query| query.reds & letter != 0);
            let (other, free) = split(rest, |query| query.others & letter != 0);
            mark(simd, upper, red, scratch);
            mark(simd, lower, other, scratch);
            if lines_to_read(lower, free) <= lower.len() as u64 {
                return mark_each(simd, table, free);
            }
            for ((merged, lower), upper) in merged.iter_mut().zip(lower).zip(upper) {
                (load(simd, lower) | load(simd, upper)).store_array(merged);
            }
            mark(simd, merged, free, scratch);
        },
    );
}

/// The sum can pass 32 bits, which is all that a `usize` has on WebAssembly.
#[inline(always)]
fn lines_to_read(table: &[Line], queries: &[Query]) -> u64 {
    let letters = (table.len() as u32 - 1) << LINE_LETTERS;
    let mut lines = 0;
    for query in queries {
        lines += 1 << (query.free() & letters).count_ones();
    }
    lines
}

#[inline(always)]
fn mark_each<S: Simd>(simd: S, table: &[Line], queries: &mut [Query]) {
    for query in queries {
        let mut merged = u64x8::splat(simd, 0);
        for line in query.places(LINE_LETTERS, table.len()) {
            merged |= load(simd, &table[line]);
        }
        let words = u64x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]);
        let covered = u64::from((query.reds | query.others) >> 6 & 7);
        let fitting_words = (words & covered).simd_eq(u64::from(query.reds >> 6 & 7));
        let fits = nonzero_words(merged & query.word_mask()) & fitting_words.to_bitmask() != 0;
        query.word = if fits { FITS } else { NO_WORD };
    }
}
