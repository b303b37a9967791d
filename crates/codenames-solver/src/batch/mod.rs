//! The first winning word for many boards at once. This file plans; the others are the kernels.
//!
//! A word wins if it has a prefix with every covered red letter and no other covered one. There are
//! three ways to look for that:
//!
//! - `scan` tests 512 words at a time, in order. It is quick when a winner comes early.
//! - `sparse` sorts the different letter sets of the prefixes. It is quick when they are few.
//! - `prefixes` gathers the letter set of every prefix. A board with few revealed cells fits few
//!   sets, so `lookup` tries them all. For the others, `subcubes` says whether any set fits, at a
//!   cost that does not depend on the words, so the scan can skip words among which none wins.
//!
//! The kernels share these terms:
//!
//! - A *query* is a board that waits for its answer. It is *open* until it has one.
//! - A *set* is the letters of a prefix, as a 25-bit number. It *fits* a board if that prefix wins it.
//! - A *bitmap* has a bit for each possible set, and a *slab* is the part of it in which the five
//!   highest letters are the same.
//! - A *probe* reads 64 bits of a bitmap for one board, and is a *hit* if a set in them fits.

mod cache_lines;
mod lookup;
mod prefixes;
mod query;
mod scan;
mod sparse;
mod subcubes;
mod workers;

use std::num::NonZeroUsize;
use std::ops::Range;

use fearless_simd::{Level, dispatch};

use self::lookup::{MAX_FREE, look_up};
use self::prefixes::Prefixes;
use self::query::{Query, split};
use self::scan::{BLOCK, Patience, scan};
use self::sparse::Shelves;
use self::subcubes::split_fitting;
use self::workers::Workers;
use crate::{Board, Dictionary};

/// The answer for a board that no word wins.
pub(crate) const NO_WORD: u32 = u32::MAX;

/// Where one method gives way to another. These change the speed, never an answer.
#[derive(Clone, Copy, Debug)]
struct Tuning {
    /// Boards that one random word in this many would win are scanned first.
    likely_odds: u32,
    /// What tables cost before their first word or board. The unit is one board against one block.
    table_cost: usize,
    /// What each word and each board adds to that.
    item_cost: usize,
    /// How many visits to shelves cost as much as the other tables do for a board, or four words.
    shelf_visits: usize,
    /// How many words the first tables hold. Later ones grow, so that there are few of them, yet
    /// no board meets many more winners than it needs.
    first_volume: usize,
}

const TUNING: Tuning = Tuning {
    likely_odds: 8192,
    table_cost: 300_000,
    item_cost: 3,
    shelf_visits: 20,
    first_volume: 1 << 17,
};

/// Fewer boards than this do not pay for starting a thread.
const BOARDS_A_THREAD: usize = 2000;

/// For each board, the index of the first word that wins it, or [`NO_WORD`].
pub(crate) fn first_winners(
    dictionary: &Dictionary,
    boards: &[Board],
    threads: NonZeroUsize,
) -> Vec<u32> {
    let useful = NonZeroUsize::new(boards.len() / BOARDS_A_THREAD).unwrap_or(NonZeroUsize::MIN);
    let planner = Planner {
        dictionary,
        workers: Workers::new(Level::new(), threads.min(useful)),
        tuning: TUNING,
    };
    let mut winners = vec![NO_WORD; boards.len()];
    // A query keeps its board's index in 32 bits, so more boards than that go in parts.
    let most = u32::MAX as usize;
    for (boards, winners) in boards.chunks(most).zip(winners.chunks_mut(most)) {
        planner.solve(boards, winners);
    }
    winners
}

struct Planner<'a> {
    dictionary: &'a Dictionary,
    workers: Workers,
    tuning: Tuning,
}

impl Planner<'_> {
    fn solve(&self, boards: &[Board], winners: &mut [u32]) {
        let queries = boards
            .iter()
            .zip(0..)
            .map(|(board, index)| Query::new(board, index));
        let mut queries: Vec<_> = queries.collect();
        let mut open = &mut queries[..];
        let (mut start, mut volume) = (0, self.tuning.first_volume);
        while start < self.dictionary.len() && !open.is_empty() {
            let words = start..self.dictionary.len().min(start + volume);
            self.search_volume(words.clone(), open);
            (start, volume) = (words.end, 4 * volume);
            open = split(open, Query::is_open).0;
        }
        for query in queries {
            winners[query.board as usize] = query.word;
        }
    }

    /// Answers each query that has a winner among `words`.
    fn search_volume(&self, words: Range<usize>, mut open: &mut [Query]) {
        if !self.scanning_is_cheap(&words, open) {
            let likely = self
                .split(open, |query| query.odds() <= self.tuning.likely_odds)
                .0;
            self.scan(words.clone(), likely, Patience::WhileFruitful);
            open = split(open, Query::is_open).0;
        }
        if self.scanning_is_cheap(&words, open) {
            return self.scan(words, open, Patience::ToTheEnd);
        }
        if let Some(shelves) = self.shelves_that_pay(&words, open) {
            let level = self.workers.level;
            return self.workers.share(open, |part| shelves.answer(level, part));
        }

        let prefixes = Prefixes::new(&self.workers, self.dictionary, words.clone(), open);
        let narrow = self
            .split(open, |query| query.free().count_ones() <= MAX_FREE)
            .0
            .len();
        let (narrow, mut rest) = match self.scanning_is_cheap(&words, &open[..narrow]) {
            true => open.split_at_mut(0),
            false => open.split_at_mut(narrow),
        };
        if !narrow.is_empty() {
            look_up(&self.workers, &prefixes, narrow);
        }
        if !self.scanning_is_cheap(&words, rest) {
            rest = self.split_winnable(prefixes, rest).0;
        }
        self.locate(words, rest);
    }

    /// Answers queries that are few, or that all have a winner among `words`.
    fn locate(&self, words: Range<usize>, queries: &mut [Query]) {
        // Halving the words saves about half of the scan, and that stops halfway on average.
        if words.len() <= BLOCK || self.scanning_is_cheap(&words, &queries[..queries.len() / 4]) {
            return self.scan(words, queries, Patience::ToTheEnd);
        }
        let middle = words.start + words.len() / 2;
        let prefixes = Prefixes::new(&self.workers, self.dictionary, words.start..middle, queries);
        let (early, late) = self.split_winnable(prefixes, queries);
        self.locate(words.start..middle, early);
        self.locate(middle..words.end, late);
    }

    fn scanning_is_cheap(&self, words: &Range<usize>, queries: &[Query]) -> bool {
        let tables = self.tuning.table_cost + self.tuning.item_cost * (words.len() + queries.len());
        queries.len().saturating_mul(words.len().div_ceil(BLOCK)) <= tables
    }

    /// The sets of `words` on shelves, if they are few and `queries` would visit few of those.
    fn shelves_that_pay(&self, words: &Range<usize>, queries: &[Query]) -> Option<Shelves> {
        let level = self.workers.level;
        let most = self
            .tuning
            .shelf_visits
            .saturating_mul(queries.len() + words.len() / 4);
        Shelves::new(level, self.dictionary, words.clone())
            .filter(|shelves| shelves.visits(level, queries) <= most)
    }

    fn scan(&self, words: Range<usize>, queries: &mut [Query], patience: Patience) {
        self.workers.share(queries, |part| {
            scan(
                self.workers.level,
                self.dictionary,
                words.clone(),
                part,
                patience,
            );
        });
    }

    fn split_winnable<'q>(
        &self,
        prefixes: Prefixes,
        queries: &'q mut [Query],
    ) -> (&'q mut [Query], &'q mut [Query]) {
        let bitmap = prefixes.bitmap(&self.workers);
        drop(prefixes);
        split_fitting(&self.workers, &bitmap, queries)
    }

    /// [`split`], where the test can count bits in one instruction.
    fn split<'q>(
        &self,
        queries: &'q mut [Query],
        test: impl Fn(&Query) -> bool,
    ) -> (&'q mut [Query], &'q mut [Query]) {
        dispatch!(self.workers.level, _ => split(queries, test))
    }
}

#[cfg(test)]
mod tests;
