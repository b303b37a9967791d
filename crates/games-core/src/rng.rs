//! Random numbers that never change between releases.

use rand_xoshiro::Xoroshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

/// A small, fast generator, not for secrets.
///
/// A seed gives the same numbers on every machine and in every release: only the raw bits of a
/// published algorithm come from a dependency, and the seeding and sampling are done here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoroshiro128PlusPlus);

impl Rng {
    /// The generator for `seed`.
    #[inline]
    pub fn new(seed: u64) -> Self {
        let low = mix(seed);
        let state = u128::from(low) | u128::from(mix(low)) << 64;
        Self(Xoroshiro128PlusPlus::from_seed(state.to_le_bytes()))
    }

    /// The generator for part `number` of all that `seed` decides, such as one deal of many. Its
    /// numbers do not lead back to `seed`, except by trying every seed.
    #[inline]
    pub fn for_part(seed: u64, number: u64) -> Self {
        Self::new(Self::new(seed).next_u64() ^ number)
    }

    /// 64 random bits, fit to seed another generator.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, or 0 if `bound` is 0. Each is equally likely, to within 2^-64.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        scale(&mut self.next_u64(), bound)
    }

    /// A uniform choice among `items`, or `None` if there are none.
    #[inline]
    pub fn choose<I: IntoIterator<IntoIter: Clone>>(&mut self, items: I) -> Option<I::Item> {
        let mut items = items.into_iter();
        let index = self.below(items.clone().count());
        items.nth(index)
    }

    /// Puts `items` in a uniformly random order.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // Among this few items, four places use up no more than half of one number's bits.
        const FEW: usize = 256;
        let (mut len, mut rng) = (items.len(), self.clone());
        while len > 1 {
            let mut bits = rng.next_u64();
            if (4..=FEW).contains(&len) {
                let places = [0, 1, 2, 3].map(|settled| scale(&mut bits, len - settled));
                let items = &mut items[..len];
                for (settled, place) in places.into_iter().enumerate() {
                    items.swap(len - 1 - settled, place);
                }
                len -= 4;
            } else {
                items.swap(len - 1, scale(&mut bits, len));
                len -= 1;
            }
        }
        *self = rng;
    }
}

/// A seed that nobody can guess, from the randomness of the operating system. WebAssembly has none,
/// so a host there brings its own.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub fn secret_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}

/// Reads `bits` as a fraction and multiplies it by `bound`. Returns the whole part, and leaves the
/// fraction that remains.
#[inline(always)]
fn scale(bits: &mut u64, bound: usize) -> usize {
    let product = u128::from(*bits) * bound as u128;
    *bits = product as u64;
    (product >> 64) as usize
}

/// One step of SplitMix64, a bijection that scatters nearby numbers.
#[inline]
fn mix(x: u64) -> u64 {
    let x = x.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// The seed of the stream that `label` names within `seed`.
#[inline]
pub(crate) fn derive(seed: u64, label: u64) -> u64 {
    mix(mix(seed) ^ label)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn shuffles_are_uniform() {
        let mut rng = Rng::new(1);
        let mut seen = HashMap::new();
        for _ in 0..24_000 {
            let mut items = [0, 1, 2, 3];
            rng.shuffle(&mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 24);
        assert!(seen.values().all(|n| (880..1120).contains(n)), "{seen:?}");
    }

    #[test]
    fn nothing_to_choose_from_is_no_panic() {
        assert_eq!(Rng::new(1).below(0), 0);
        assert_eq!(Rng::new(1).choose(0..0), None);
    }
}
