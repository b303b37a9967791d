//! Arithmetic on a hand's packed counts. A rank here is a number, from 0 for a three.

use ddz_sim::{Hand, Play};

/// The low bit of each rank's four.
const ALL: u64 = 0x111_1111_1111_1111;

/// Four bits of count for each rank, as [`Hand::to_bits`] gives them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts(u64);

impl From<Hand> for Counts {
    #[inline]
    fn from(hand: Hand) -> Self {
        Self(hand.to_bits())
    }
}

impl Counts {
    #[inline]
    pub(crate) fn of(ranks: Ranks, copies: usize) -> Self {
        Self(ranks.0 * copies as u64)
    }

    #[inline]
    pub(crate) fn kickers(play: Play) -> Self {
        let body = Ranks::run(play.rank() as usize, play.length());
        Self::from(play.cards()).without(body)
    }

    pub(crate) fn to_hand(self) -> Option<Hand> {
        Hand::from_bits(self.0)
    }

    #[inline]
    pub(crate) fn count(self, rank: usize) -> usize {
        (self.0 >> (4 * rank) & 0xf) as usize
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        const BYTES: u64 = u64::from_le_bytes([1; 8]);
        (((self.0 + (self.0 >> 4)) & (0xf * BYTES)).wrapping_mul(BYTES) >> 56) as usize
    }

    #[inline]
    pub(crate) fn at_least(self, copies: usize) -> Ranks {
        Ranks((self.0 + ALL * (8 - copies as u64)) >> 3 & ALL)
    }

    #[inline]
    pub(crate) fn exactly(self, copies: usize) -> Ranks {
        self.at_least(copies).without(self.at_least(copies + 1))
    }

    #[inline]
    pub(crate) fn has_rocket(self) -> bool {
        self.at_least(1).and(Ranks::JOKERS) == Ranks::JOKERS
    }

    /// Its bombs, the rocket among them.
    #[inline]
    pub(crate) fn bombs(self) -> usize {
        self.at_least(4).len() + usize::from(self.has_rocket())
    }

    /// The rank of its best bomb, which for the rocket is the little joker's.
    #[inline]
    pub(crate) fn best_bomb(self) -> Option<usize> {
        self.has_rocket()
            .then_some(13)
            .or(self.at_least(4).highest())
    }

    #[inline]
    pub(crate) fn without(self, ranks: Ranks) -> Self {
        Self(self.0 & !(0xf * ranks.0))
    }

    /// Without `cards`, which it has.
    #[inline]
    pub(crate) fn minus(self, cards: Self) -> Self {
        Self(self.0 - cards.0)
    }

    /// With `cards`, but at most four of a rank: a puzzle's hands need not fit in one deck.
    #[inline]
    pub(crate) fn plus_capped(self, cards: Self) -> Self {
        let sum = Self(self.0 + cards.0);
        let full = sum.at_least(4);
        Self(sum.without(full).0 + 4 * full.0)
    }
}

/// A set of ranks, which it yields from low to high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ranks(u64);

impl Ranks {
    pub(crate) const CHAINABLE: Self = Self::run(0, 12);
    pub(crate) const JOKERS: Self = Self::run(13, 2);

    /// `length` consecutive ranks from `first`.
    #[inline]
    pub(crate) const fn run(first: usize, length: usize) -> Self {
        Self(ALL >> (4 * (15 - length)) << (4 * first))
    }

    #[inline]
    pub(crate) const fn starting_at(rank: usize) -> Self {
        Self(ALL << (4 * rank) & ALL)
    }

    #[inline]
    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub(crate) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub(crate) fn has(self, rank: usize) -> bool {
        self.0 >> (4 * rank) & 1 != 0
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        (self.0.wrapping_mul(0x1111_1111_1111_1111) >> 60) as usize
    }

    #[inline]
    pub(crate) fn highest(self) -> Option<usize> {
        self.0.checked_ilog2().map(|bit| bit as usize / 4)
    }

    /// How many of its ranks are above `rank`.
    #[inline]
    pub(crate) fn count_above(self, rank: usize) -> usize {
        self.and(Self::starting_at(rank + 1)).len()
    }

    /// The ranks at which a chain of `length` of its ranks starts.
    #[inline]
    pub(crate) fn chain_starts(self, length: usize) -> Self {
        let held = self.0 & Self::CHAINABLE.0;
        Self((1..length).fold(held, |starts, _| starts & starts >> 4))
    }
}

impl Iterator for Ranks {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let rank = (self.0 != 0).then(|| self.0.trailing_zeros() as usize / 4)?;
        self.0 &= self.0 - 1;
        Some(rank)
    }
}
