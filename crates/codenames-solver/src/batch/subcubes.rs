//! Says for many boards at once whether any set of a bitmap fits them.
//!
//! Split the bitmap on its top letter. A board where that letter is red needs only the upper half,
//! one where it is otherwise covered only the lower, and one where it is revealed the OR of both.
//! Each group then asks the same of a table half the size. One OR serves a whole group, so the
//! splitting goes on until looking at each board's remaining lines is cheaper.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};

use super::line::{Line, nonzero_words};
use super::prefixes::{Bitmap, LINE_LETTERS, fitting_lines, line_mask};
use super::{NO_WORD, Query, split};

/// Marks, for the time being, a query that some set fits.
const FITS: u32 = NO_WORD - 1;

/// Moves the queries that some set fits to the front, and counts them.
pub(super) fn keep_fitting(level: Level, bitmap: &Bitmap, queries: &mut [Query]) -> usize {
    let mut scratch = vec![Vec::new(); bitmap.lines.len().ilog2() as usize];
    dispatch!(level, simd => mark(simd, &bitmap.lines, queries, &mut scratch));
    let fitting = split(queries, |query| query.word == FITS).0;
    fitting.iter_mut().for_each(|query| query.word = NO_WORD);
    fitting.len()
}

/// `scratch` has one buffer for each halving that is left.
fn mark<S: Simd>(simd: S, table: &[Line], queries: &mut [Query], scratch: &mut [Vec<Line>]) {
    simd.vectorize(
        #[inline(always)]
        || match scratch.split_first_mut() {
            Some((merged, scratch)) if splitting_pays(table, queries) => {
                let (lower, upper) = table.split_at(table.len() / 2);
                let letter = (lower.len() as u32) << LINE_LETTERS;
                let (red, rest) = split(queries, |query| query.reds & letter != 0);
                let (other, free) = split(rest, |query| query.others & letter != 0);
                mark(simd, upper, red, scratch);
                mark(simd, lower, other, scratch);
                if lines_to_read(lower, free) > lower.len() {
                    merged.resize(lower.len(), Line::default());
                    for ((merged, lower), upper) in merged.iter_mut().zip(lower).zip(upper) {
                        (lower.load(simd) | upper.load(simd)).store_array(&mut merged.0);
                    }
                    mark(simd, merged, free, scratch);
                } else {
                    mark_each(simd, table, free);
                }
            }
            _ => mark_each(simd, table, queries),
        },
    );
}

#[inline(always)]
fn splitting_pays(table: &[Line], queries: &[Query]) -> bool {
    // Below this, sorting a board into its group costs as much as reading its lines.
    const LINES_A_BOARD: usize = 8;
    lines_to_read(table, queries) > LINES_A_BOARD * queries.len() + 64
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
        for line in fitting_lines(query, table.len()) {
            merged |= table[line].load(simd);
        }
        if nonzero_words(merged & line_mask(simd, query)) != 0 {
            query.word = FITS;
        }
    }
}
