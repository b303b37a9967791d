//! Cards as packed counts.

use std::fmt;

use crate::Rank;
use crate::rank::Ranks;

/// The top bit of each count, which no count reaches. It catches carries and borrows.
const GUARDS: u64 = Ranks::ALL.0 << 3;

/// Any part of one deck, in no order.
///
/// It displays in compact form, such as `33TTJ2BR`, and parses from that or looser spellings.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand(
    /// Four bits of count for each rank, from the low end.
    pub(crate) u64,
);

impl Hand {
    /// The 54 cards: four of each rank, and one of each joker.
    pub const DECK: Self = Self(0x114_4444_4444_4444);

    /// An empty hand.
    pub const fn new() -> Self {
        Self(0)
    }

    /// The hand of these cards, unless a deck does not have them all.
    pub fn from_ranks(ranks: impl IntoIterator<Item = Rank>) -> Option<Self> {
        let add = |hand: Self, rank: Rank| hand.checked_add(rank.into());
        ranks.into_iter().try_fold(Self::new(), add)
    }

    /// How many cards it has.
    #[inline]
    pub const fn len(self) -> usize {
        const BYTES: u64 = u64::from_le_bytes([1; 8]);
        let pairs_of_ranks = (self.0 + (self.0 >> 4)) & (0xf * BYTES);
        (pairs_of_ranks.wrapping_mul(BYTES) >> 56) as usize
    }

    /// Whether it has none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many cards of `rank` it has.
    #[inline]
    pub const fn count(self, rank: Rank) -> usize {
        (self.0 >> rank.shift() & 0xf) as usize
    }

    /// Whether it has all of `cards`.
    #[inline]
    pub const fn contains(self, cards: Self) -> bool {
        ((self.0 | GUARDS) - cards.0) & GUARDS == GUARDS
    }

    /// This hand and `cards` together, unless a deck does not have them all.
    #[inline]
    pub const fn checked_add(self, cards: Self) -> Option<Self> {
        if Self::DECK.minus(self).contains(cards) {
            Some(self.plus(cards))
        } else {
            None
        }
    }

    /// This hand without those of `cards` that it has.
    #[inline]
    #[must_use]
    pub const fn saturating_sub(self, cards: Self) -> Self {
        let difference = (self.0 | GUARDS) - cards.0;
        let no_borrow = (difference & GUARDS) >> 3;
        Self(difference & (7 * no_borrow))
    }

    /// Its cards from low to high, with repeats.
    pub fn iter(self) -> impl Iterator<Item = Rank> + Clone {
        self.at_least(1)
            .flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank)))
    }

    /// The sum of its cards' [`worth`](Rank::worth).
    pub fn worth(self) -> usize {
        self.iter().map(Rank::worth).sum()
    }

    /// `copies` of each of `ranks`.
    #[inline]
    pub(crate) const fn of(ranks: Ranks, copies: u8) -> Self {
        Self(ranks.0 * copies as u64)
    }

    /// The ranks of which it has `copies` or more.
    #[inline]
    pub(crate) const fn at_least(self, copies: u8) -> Ranks {
        Ranks((self.0 + Ranks::ALL.0 * (8 - copies as u64)) >> 3 & Ranks::ALL.0)
    }

    /// The ranks of which it has just `copies`.
    #[inline]
    pub(crate) fn exactly(self, copies: u8) -> Ranks {
        self.at_least(copies) & !self.at_least(copies + 1)
    }

    #[inline]
    pub(crate) const fn has_rocket(self) -> bool {
        self.0 & Ranks::JOKERS.0 == Ranks::JOKERS.0
    }

    /// Its cards of these ranks.
    #[inline]
    pub(crate) const fn only(self, ranks: Ranks) -> Self {
        Self(self.0 & (7 * ranks.0))
    }

    /// With `cards`, which the caller knows to fit in a deck beside it.
    #[inline]
    pub(crate) const fn plus(self, cards: Self) -> Self {
        Self(self.0 + cards.0)
    }

    /// Without `cards`, which the caller knows it to have.
    #[inline]
    pub(crate) const fn minus(self, cards: Self) -> Self {
        debug_assert!(self.contains(cards));
        Self(self.0 - cards.0)
    }
}

impl From<Rank> for Hand {
    #[inline]
    fn from(rank: Rank) -> Self {
        Self(1 << rank.shift())
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Rank::symbol).collect::<String>())
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn packed_arithmetic_agrees_with_counting() {
        let mut rng = Rng::new(1);
        let mut deck: Vec<_> = Hand::DECK.iter().collect();
        let mut random = || {
            rng.shuffle(&mut deck);
            deck[..rng.below(55)].to_vec()
        };
        let count = |cards: &[Rank], rank| cards.iter().filter(|&&r| r == rank).count();
        for _ in 0..2000 {
            let (a, b) = (random(), random());
            let [packed_a, packed_b] = [&a, &b].map(|c| Hand::from_ranks(c.clone()).unwrap());
            assert_eq!(packed_a.len(), a.len());
            let (mut contains, mut fits) = (true, true);
            for rank in Rank::ALL {
                let (in_a, in_b) = (count(&a, rank), count(&b, rank));
                let difference = packed_a.saturating_sub(packed_b);
                assert_eq!(difference.count(rank), in_a.saturating_sub(in_b));
                assert_eq!(packed_a.at_least(3).has(rank), in_a >= 3);
                assert_eq!(packed_a.exactly(4).has(rank), in_a == 4);
                contains &= in_a >= in_b;
                fits &= in_a + in_b <= Hand::DECK.count(rank);
            }
            assert_eq!(packed_a.contains(packed_b), contains);
            assert_eq!(packed_a.checked_add(packed_b).is_some(), fits);
        }
    }
}
