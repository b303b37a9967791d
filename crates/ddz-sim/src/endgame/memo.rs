//! The results of positions already searched.

use super::position::Key;

/// A key may sit in any slot of its bucket.
const WAYS: usize = 3;
/// Small enough that an easy puzzle touches little memory.
const FIRST_BUCKETS: usize = 1 << 8;

#[derive(Clone, Copy)]
struct Bucket<const N: usize> {
    keys: [Key<N>; WAYS],
    wins: [bool; WAYS],
    /// The logarithm of what each result cost to find, or 0 for a free slot.
    effort: [u8; WAYS],
}

/// A hash table that grows up to a bound. A full bucket forgets its cheapest result.
pub(super) struct Memo<const N: usize> {
    buckets: Vec<Bucket<N>>,
    max_buckets: usize,
    stored: usize,
}

impl<const N: usize> Memo<N> {
    const EMPTY: Bucket<N> = Bucket {
        keys: [[0; N]; WAYS],
        wins: [false; WAYS],
        effort: [0; WAYS],
    };

    pub(super) fn new(bytes: usize) -> Self {
        let max_buckets = (bytes / size_of::<Bucket<N>>()).max(1);
        Self {
            buckets: vec![Self::EMPTY; FIRST_BUCKETS.min(max_buckets)],
            max_buckets,
            stored: 0,
        }
    }

    #[inline]
    pub(super) fn get(&self, key: &Key<N>) -> Option<bool> {
        let bucket = &self.buckets[self.place(key)];
        // No key is all zeros, since a position has cards.
        let way = bucket.keys.iter().position(|stored| stored == key)?;
        Some(bucket.wins[way])
    }

    /// Remembers a result that took `positions` to find.
    #[inline]
    pub(super) fn insert(&mut self, key: Key<N>, wins: bool, positions: u64) {
        self.stored += 1;
        if self.stored > self.buckets.len() && self.buckets.len() < self.max_buckets {
            self.grow();
        }
        self.put(key, wins, (positions + 1).ilog2() as u8 + 1);
    }

    #[inline]
    fn put(&mut self, key: Key<N>, wins: bool, effort: u8) {
        let place = self.place(&key);
        let bucket = &mut self.buckets[place];
        let way = (0..WAYS).min_by_key(|&way| bucket.effort[way]).unwrap_or(0);
        (bucket.keys[way], bucket.wins[way], bucket.effort[way]) = (key, wins, effort);
    }

    /// Grows in place, so that two tables never exist at once. A key's place only moves up, and
    /// going from the top down therefore never moves one twice.
    #[cold]
    fn grow(&mut self) {
        let old = self.buckets.len();
        let new = self.max_buckets.min(2 * old);
        if self.buckets.try_reserve_exact(new - old).is_err() {
            self.max_buckets = old;
            return;
        }
        self.buckets.resize(new, Self::EMPTY);
        for place in (0..old).rev() {
            let bucket = std::mem::replace(&mut self.buckets[place], Self::EMPTY);
            for way in (0..WAYS).filter(|&way| bucket.effort[way] > 0) {
                self.put(bucket.keys[way], bucket.wins[way], bucket.effort[way]);
            }
        }
    }

    #[inline]
    fn place(&self, key: &Key<N>) -> usize {
        let mix = |hash: u64, word: &u64| {
            (hash.rotate_left(32) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = mix(key.iter().fold(0, mix), &0);
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }
}
