//! Answers boards with few revealed cells, by looking up every set that fits them.
//!
//! Each slab in turn gets a bitmap of its sets, and the first word of each set stored by the set's
//! rank in that bitmap. The processor cannot predict whether a probe hits, so hits are gathered
//! without branches and followed up in batches.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use fearless_simd::dispatch;

use super::NO_WORD;
use super::prefixes::{Prefixes, SLAB_LETTERS, SLAB_WORDS, SLABS};
use super::query::{Query, sort};
use super::workers::Workers;

/// The most revealed cells that a board may have here. It bounds the probes and the hits.
pub(super) const MAX_FREE: u32 = 9;
/// How many boards' hits are followed up together.
const BATCH: usize = 32;
const HITS: usize = BATCH << MAX_FREE;
const PROBE_COUNTS: usize = MAX_FREE as usize + 1;
const KEYS: usize = SLABS * SLABS * PROBE_COUNTS;

/// Answers each query that has a winner among the words of `prefixes`.
pub(super) fn look_up(workers: &Workers, prefixes: &Prefixes, queries: &mut [Query]) {
    let starts = dispatch!(workers.level, _ => sort(queries, KEYS, sort_key));
    let firsts: Vec<_> = queries.iter().map(|_| AtomicU32::new(NO_WORD)).collect();
    workers.for_each(0..SLABS as u32, Slab::new, |table, slab| {
        // For each choice of covered letters, one group agrees with this slab.
        let groups = (0..SLABS as u32).map(|covered| group_key(covered & slab, covered & !slab));
        dispatch!(workers.level, _ => {
            table.fill(prefixes, slab as usize);
            for key in groups {
                let members = starts[key]..starts[key + PROBE_COUNTS];
                let batches = queries[members.clone()].chunks(BATCH);
                for (queries, firsts) in batches.zip(firsts[members].chunks(BATCH)) {
                    table.probe(queries, firsts);
                }
            }
        });
    });
    for (query, first) in queries.iter_mut().zip(firsts) {
        query.word = first.into_inner();
    }
}

/// Boards that agree on the highest letters need the same slabs, and form a group. Within it,
/// those with as many probes come together, so that the processor predicts where the loops end.
#[inline]
fn sort_key(query: &Query) -> usize {
    let probed_letters = (query.free() >> 6) as usize % SLAB_WORDS;
    let group = group_key(query.reds >> SLAB_LETTERS, query.others >> SLAB_LETTERS);
    group + probed_letters.count_ones() as usize
}

#[inline]
fn group_key(high_reds: u32, high_others: u32) -> usize {
    (high_reds as usize * SLABS + high_others as usize) * PROBE_COUNTS
}

/// One thread's table for the slab that it is working on.
struct Slab {
    bits: Box<[u64; SLAB_WORDS]>,
    /// For each word of `bits`, how many sets come before it.
    ranks: Box<[u32; SLAB_WORDS]>,
    first_words: Vec<u32>,
    /// The board and the place of each hit. Every probe writes one, so they are small.
    found: Box<[u32; HITS]>,
    hits: Box<[Hit; HITS]>,
}

/// Some sets in one word of the bitmap fit one board of the batch.
#[derive(Clone, Copy, Default)]
struct Hit {
    sets: u64,
    place: u32,
    board: u32,
}

impl Slab {
    fn new() -> Self {
        fn zeroed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
            let array = vec![T::default(); N].try_into();
            array.unwrap_or_else(|_| unreachable!("it has N items"))
        }
        Self {
            bits: zeroed(),
            ranks: zeroed(),
            first_words: Vec::new(),
            found: zeroed(),
            hits: zeroed(),
        }
    }

    #[inline(always)]
    fn fill(&mut self, prefixes: &Prefixes, slab: usize) {
        self.bits.fill(0);
        prefixes.mark(slab, &mut self.bits);
        let mut sets = 0;
        for (rank, bits) in self.ranks.iter_mut().zip(self.bits.iter()) {
            *rank = sets;
            sets += bits.count_ones();
        }
        self.first_words.resize(sets as usize, 0);
        let (bits, ranks, first_words) = (&*self.bits, &*self.ranks, &mut self.first_words[..]);
        prefixes.for_each_in(
            slab,
            #[inline(always)]
            |set, word| {
                first_words[rank(bits, ranks, set / 64, 1 << (set % 64))] = word;
            },
        );
    }

    #[inline(always)]
    fn probe(&mut self, queries: &[Query], firsts: &[AtomicU32]) {
        let (bits, ranks, hits) = (&*self.bits, &*self.ranks, &mut *self.hits);
        let (found, mut masks, mut count) = (&mut *self.found, [0; BATCH], 0);
        for (board, (query, mask)) in queries.iter().zip(&mut masks).enumerate() {
            *mask = query.word_mask();
            for place in query.places(6, SLAB_WORDS) {
                found[count % HITS] = (board * SLAB_WORDS + place) as u32;
                count += usize::from(bits[place] & *mask != 0);
            }
        }
        for (hit, &found) in hits.iter_mut().zip(&found[..count]) {
            let (board, place) = (found / SLAB_WORDS as u32, found % SLAB_WORDS as u32);
            let sets = bits[place as usize] & masks[board as usize % BATCH];
            *hit = Hit { sets, place, board };
        }

        // Each round takes the lowest set of every hit, and keeps the hits that have more.
        let mut best = [NO_WORD; BATCH];
        while count > 0 {
            let mut left = 0;
            for index in 0..count {
                let hit = hits[index % HITS];
                let rank = rank(bits, ranks, hit.place as usize % SLAB_WORDS, hit.sets);
                let best = &mut best[hit.board as usize % BATCH];
                *best = self.first_words[rank].min(*best);
                let sets = hit.sets & (hit.sets - 1);
                hits[left % HITS] = Hit { sets, ..hit };
                left += usize::from(sets != 0);
            }
            count = left;
        }
        for (first, best) in firsts.iter().zip(best) {
            if best < first.load(Relaxed) {
                first.fetch_min(best, Relaxed);
            }
        }
    }
}

/// How many sets of the slab come before the lowest of `sets`, which are in word `place`.
#[inline]
fn rank(bits: &[u64; SLAB_WORDS], ranks: &[u32; SLAB_WORDS], place: usize, sets: u64) -> usize {
    (ranks[place] + (bits[place] & !sets & (sets - 1)).count_ones()) as usize
}
