//! Says for many boards at once whether any set of a bitmap fits them.
//!
//! Split the bitmap on its top letter. A board where that letter is red needs only the upper half,
//! one where it is otherwise covered only the lower, and one where it is revealed the OR of both.
//! Each group then asks the same of a table half the size. One OR serves a whole group, so the
//! splitting goes on until looking at each board's remaining lines is cheaper.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x8};

use super::NO_WORD;
use super::lines::{Line, Lines, load, nonzero_words};
use super::query::{Query, split};
use super::workers::Workers;

/// How many letters pick a bit within a line.
const LINE_LETTERS: u32 = 9;

/// Marks, for the time being, a query that some set fits.
const FITS: u32 = NO_WORD - 1;

/// Splits `queries` into those that some set of `bitmap` fits, and the rest.
pub(super) fn split_fitting<'q>(
    workers: &Workers,
    bitmap: &[Line],
    queries: &'q mut [Query],
) -> (&'q mut [Query], &'q mut [Query]) {
    workers.share(queries, |part| {
        let mut scratch = Lines::new(bitmap.len());
        dispatch!(workers.level, simd => mark(simd, bitmap, part, &mut scratch));
    });
    let (fitting, rest) = split(queries, |query| query.word == FITS);
    fitting.iter_mut().for_each(|query| query.word = NO_WORD);
    (fitting, rest)
}

/// `scratch` is as long as `table`.
fn mark<S: Simd>(simd: S, table: &[Line], queries: &mut [Query], scratch: &mut [Line]) {
    /// Below this, sorting a board into its group costs as much as reading its lines.
    const LINES_A_BOARD: usize = 8;
    simd.vectorize(
        #[inline(always)]
        || {
            if lines_to_read(table, queries) <= LINES_A_BOARD * queries.len() + 64 {
                return mark_each(simd, table, queries);
            }
            let (lower, upper) = table.split_at(table.len() / 2);
            let (scratch, merged) = scratch.split_at_mut(lower.len());
            let letter = (lower.len() as u32) << LINE_LETTERS;
            let (red, rest) = split(queries, |query| query.reds & letter != 0);
            let (other, free) = split(rest, |query| query.others & letter != 0);
            mark(simd, upper, red, scratch);
            mark(simd, lower, other, scratch);
            if lines_to_read(lower, free) <= lower.len() {
                return mark_each(simd, table, free);
            }
            for ((merged, lower), upper) in merged.iter_mut().zip(lower).zip(upper) {
                (load(simd, lower) | load(simd, upper)).store_array(merged);
            }
            mark(simd, merged, free, scratch);
        },
    );
}

#[inline(always)]
fn lines_to_read(table: &[Line], queries: &[Query]) -> usize {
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
