//! One board's question, and ways to sort many of them.
//!
//! A set of letters is a 25-bit number, and so a place in a bitmap. The sets that fit a board form
//! a subcube: 1 for its red letters, 0 for its other covered ones, and either for the free rest.

use super::NO_WORD;
use crate::Board;
use crate::board::ALL_CELLS;

/// The most covered red cells and other covered cells, each plus one.
const SHAPES: (usize, usize) = (10, 17);

#[derive(Clone, Copy, Debug)]
pub(super) struct Query {
    pub(super) reds: u32,
    pub(super) others: u32,
    /// The first winning word, once it is found.
    pub(super) word: u32,
    pub(super) board: u32,
}

impl Query {
    pub(super) const SHAPES: usize = SHAPES.0 * SHAPES.1;

    pub(super) fn new(board: &Board, index: u32) -> Self {
        Self {
            reds: board.reds(),
            others: board.others(),
            word: NO_WORD,
            board: index,
        }
    }

    /// The letters of the revealed cells.
    #[inline]
    pub(super) fn free(&self) -> u32 {
        ALL_CELLS & !(self.reds | self.others)
    }

    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.word == NO_WORD
    }

    /// One number for how many red and other cells are covered.
    #[inline]
    pub(super) fn shape(&self) -> usize {
        self.reds.count_ones() as usize * SHAPES.1 + self.others.count_ones() as usize
    }

    /// How rare a winner is: of the random orders of all the letters, one in this many wins.
    #[inline]
    pub(super) fn odds(&self) -> u32 {
        // Pascal's triangle: the ways to interleave the red letters with the others.
        const ODDS: [u32; Query::SHAPES] = {
            let (mut odds, mut shape) = ([1; Query::SHAPES], SHAPES.1);
            while shape < odds.len() {
                if shape % SHAPES.1 > 0 {
                    odds[shape] = odds[shape - 1] + odds[shape - SHAPES.1];
                }
                shape += 1;
            }
            odds
        };
        ODDS[self.shape()]
    }

    /// The six lowest letters pick a bit among a bitmap's 64. These are the bits that they allow.
    #[inline]
    pub(super) fn word_mask(&self) -> u64 {
        /// For each set of the six letters, the bits whose number has them all.
        const SUPERSETS: [u64; 64] = {
            let (mut table, mut pair) = ([0; 64], 0);
            while pair < 64 * 64 {
                let (set, bit) = (pair / 64, pair % 64);
                table[set] |= ((bit & set == set) as u64) << bit;
                pair += 1;
            }
            table
        };
        // Shifting down by a set takes its letters out of each number that has them.
        let (reds, others) = (self.reds as usize % 64, self.others as usize % 64);
        SUPERSETS[reds] & SUPERSETS[others] >> others
    }

    /// The indices that fit in a table of `len`, where an index is a set of the letters from
    /// `first_letter` up.
    #[inline]
    pub(super) fn places(
        &self,
        first_letter: u32,
        len: usize,
    ) -> impl Iterator<Item = usize> + use<> {
        let within = |letters: u32| (letters >> first_letter) as usize & (len - 1);
        let (reds, free) = (within(self.reds), within(self.free()));
        let mut subset = 0_usize;
        (0..1_usize << free.count_ones()).map(move |_| {
            subset = subset.wrapping_sub(free) & free;
            (reds | subset) & (len - 1)
        })
    }
}

/// Reorders `queries` into those that pass `test` and the rest, without branching on the test.
#[inline(always)]
pub(super) fn split(
    queries: &mut [Query],
    test: impl Fn(&Query) -> bool,
) -> (&mut [Query], &mut [Query]) {
    let mut passed = 0;
    for index in 0..queries.len() {
        let passes = test(&queries[index]);
        queries.swap(passed, index);
        passed += usize::from(passes);
    }
    queries.split_at_mut(passed)
}

/// A counting sort by a key below `keys`. Returns where each key's run starts, and then the end.
#[inline(always)]
pub(super) fn sort(
    queries: &mut [Query],
    keys: usize,
    key: impl Fn(&Query) -> usize,
) -> Vec<usize> {
    let mut starts = vec![0; keys + 1];
    for query in queries.iter() {
        starts[key(query) + 1] += 1;
    }
    for key in 1..starts.len() {
        starts[key] += starts[key - 1];
    }
    let mut next = starts.clone();
    let unsorted = queries.to_vec();
    for query in unsorted {
        let place = &mut next[key(&query)];
        queries[*place] = query;
        *place += 1;
    }
    starts
}
