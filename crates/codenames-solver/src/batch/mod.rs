//! The first winning word for many boards at once. This file plans; the others are the kernels.
//!
//! A word wins if it has a prefix with every covered red letter and no other covered one. There are
//! two ways to look for that, and their costs are opposite:
//!
//! - `scan` tests 512 words at a time, in order. It is quick when a winner comes early.
//! - `prefixes` keeps the letter set of every prefix in a bitmap. A board with few revealed cells
//!   fits few sets, so it looks them all up. For the others, `subcubes` says whether any set fits,
//!   at a cost that does not depend on the words, and so spares the scan every hopeless stretch.

mod line;
mod prefixes;
mod scan;
mod subcubes;
mod workers;

use std::num::NonZeroUsize;
use std::ops::Range;

use fearless_simd::Level;

use self::prefixes::{Bitmap, FirstWords};
use self::scan::BLOCK;
use self::workers::Workers;
use crate::board::ALL_CELLS;
use crate::{Board, Dictionary};

/// The answer for a board that no word wins.
pub(crate) const NO_WORD: u32 = u32::MAX;

/// One board's question, and its answer once found.
#[derive(Clone, Copy, Debug)]
struct Query {
    reds: u32,
    others: u32,
    board: u32,
    word: u32,
}

impl Query {
    /// The letters that a prefix may have or not.
    #[inline(always)]
    fn free(&self) -> u32 {
        ALL_CELLS & !(self.reds | self.others)
    }

    #[inline(always)]
    fn is_open(&self) -> bool {
        self.word == NO_WORD
    }

    /// How many red and other cells are covered.
    #[inline(always)]
    fn shape(&self) -> (usize, usize) {
        (
            self.reds.count_ones() as usize,
            self.others.count_ones() as usize,
        )
    }
}

/// Where one method gives way to another. These change the speed, never an answer.
#[derive(Clone, Copy, Debug)]
struct Tuning {
    /// Boards that one random word in this many would win are scanned first.
    likely_odds: u64,
    /// The most revealed cells for which a board's sets are looked up one by one.
    narrow_free: u32,
    /// Building a bitmap costs about as much as scanning this many blocks for one board each.
    bitmap_cost: usize,
    /// How many words the first bitmap holds. Later ones grow, so that there are few of them, yet
    /// no board meets many more winners than it needs.
    first_volume: usize,
}

const TUNING: Tuning = Tuning {
    likely_odds: 8192,
    narrow_free: 10,
    bitmap_cost: 300_000,
    first_volume: 1 << 17,
};

/// For each board, the index of the first word that wins it, or [`NO_WORD`].
pub(crate) fn first_winners(
    dictionary: &Dictionary,
    boards: &[Board],
    threads: NonZeroUsize,
) -> Vec<u32> {
    // A query numbers its board in 32 bits.
    let chunks = boards.chunks(u32::MAX as usize);
    let planner = Planner {
        dictionary,
        level: Level::new(),
        workers: Workers::new(threads, boards.len()),
        tuning: TUNING,
    };
    chunks.flat_map(|boards| planner.solve(boards)).collect()
}

struct Planner<'a> {
    dictionary: &'a Dictionary,
    level: Level,
    workers: Workers,
    tuning: Tuning,
}

impl Planner<'_> {
    fn solve(&self, boards: &[Board]) -> Vec<u32> {
        let mut queries = queries_by_shape(boards);
        let mut open = &mut queries[..];
        let (mut start, mut volume) = (0, self.tuning.first_volume);
        while start < self.dictionary.len() && !open.is_empty() {
            let words = start..self.dictionary.len().min(start + volume);
            self.search_volume(words.clone(), open);
            (start, volume) = (words.end, 4 * volume);
            open = split(open, Query::is_open).0;
        }
        let mut winners = vec![NO_WORD; boards.len()];
        for query in queries {
            winners[query.board as usize] = query.word;
        }
        winners
    }

    /// Answers each query that has a winner among `words`.
    fn search_volume(&self, words: Range<usize>, queries: &mut [Query]) {
        if self.scanning_is_cheap(&words, queries) {
            return self.scan(words, queries, false);
        }
        let likely = split(queries, |query| odds(query) <= self.tuning.likely_odds).0;
        self.scan(words.clone(), likely, true);
        let open = split(queries, Query::is_open).0;
        if self.scanning_is_cheap(&words, open) {
            return self.scan(words, open, false);
        }

        let bitmap = Bitmap::new(self, words.clone(), open);
        let is_narrow = |query: &Query| query.free().count_ones() <= self.tuning.narrow_free;
        let (narrow, wide) = split(open, is_narrow);
        if self.scanning_is_cheap(&words, narrow) {
            let winnable = self.keep_winnable(&bitmap, open);
            return self.locate(words, winnable);
        }
        let first_words = FirstWords::new(self, &bitmap, words.clone());
        let crowded = self
            .workers
            .retain(narrow, |part| first_words.look_up(self.level, part));
        drop(first_words);
        let winnable = self.keep_winnable(&bitmap, wide);
        drop(bitmap);
        self.locate(words.clone(), winnable);
        self.locate(words, crowded);
    }

    /// Answers queries that all have a winner among `words`, and none earlier.
    fn locate(&self, words: Range<usize>, queries: &mut [Query]) {
        if words.len() <= BLOCK || self.scanning_is_cheap(&words, queries) {
            return self.scan(words, queries, false);
        }
        let middle = words.start + words.len() / 2;
        let bitmap = Bitmap::new(self, words.start..middle, queries);
        let early = self.keep_winnable(&bitmap, queries).len();
        drop(bitmap);
        let (early, late) = queries.split_at_mut(early);
        self.locate(words.start..middle, early);
        self.locate(middle..words.end, late);
    }

    fn scanning_is_cheap(&self, words: &Range<usize>, queries: &[Query]) -> bool {
        // A bitmap also costs about four such scans for each word and each board.
        let cost = self.tuning.bitmap_cost + 4 * (words.len() + queries.len());
        queries.len() * words.len().div_ceil(BLOCK) <= cost.min(self.tuning.bitmap_cost * 64)
    }

    fn scan(&self, words: Range<usize>, queries: &mut [Query], while_fruitful: bool) {
        self.workers.interleave(queries, |part| {
            scan::scan(
                self.level,
                self.dictionary,
                words.clone(),
                part,
                while_fruitful,
            );
        });
    }

    /// Moves the queries that some set in `bitmap` fits to the front, and returns them.
    fn keep_winnable<'q>(&self, bitmap: &Bitmap, queries: &'q mut [Query]) -> &'q mut [Query] {
        self.workers.retain(queries, |part| {
            subcubes::keep_fitting(self.level, bitmap, part)
        })
    }
}

/// One word in this many wins, of those that have every letter in a random order.
fn odds(query: &Query) -> u64 {
    let (reds, others) = query.shape();
    (1..=reds as u64).fold(1, |odds, k| odds * (others as u64 + k) / k)
}

fn queries_by_shape(boards: &[Board]) -> Vec<Query> {
    let query = |(board, index): (&Board, u32)| Query {
        reds: board.reds(),
        others: board.others(),
        board: index,
        word: NO_WORD,
    };
    boards.iter().zip(0..).map(query).collect()
}

/// Reorders `queries` into those that pass `test` and the rest, without branching on the test.
#[inline(always)]
fn split(
    queries: &mut [Query],
    mut test: impl FnMut(&Query) -> bool,
) -> (&mut [Query], &mut [Query]) {
    let mut passed = 0;
    for index in 0..queries.len() {
        let passes = test(&queries[index]);
        queries.swap(passed, index);
        passed += usize::from(passes);
    }
    queries.split_at_mut(passed)
}
