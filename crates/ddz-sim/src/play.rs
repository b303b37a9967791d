//! Cards read as one kind of play.

use std::fmt;

use crate::rank::Ranks;
use crate::{Hand, Kind, Rank};

/// Cards that make one play. Get one from [`Rules`](crate::Rules) or a list of legal actions.
///
/// It displays as its cards in compact form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    cards: Hand,
    kind: Kind,
    rank: Rank,
    length: u8,
}

impl Play {
    /// The body of a play, to which the generator adds any kickers.
    #[inline]
    pub(crate) const fn body(kind: Kind, rank: Rank, length: u8) -> Self {
        Self {
            cards: Hand::of(Ranks::run(rank, length), kind.shape().width),
            kind,
            rank,
            length,
        }
    }

    #[inline]
    pub(crate) const fn with_kickers(mut self, kickers: Hand) -> Self {
        self.cards = self.cards.plus(kickers);
        self
    }

    /// All its cards, kickers included.
    #[inline]
    pub const fn cards(self) -> Hand {
        self.cards
    }

    /// Its kind.
    #[inline]
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// The lowest rank of its body, by which it is compared. Kickers do not count.
    #[inline]
    pub const fn rank(self) -> Rank {
        self.rank
    }

    /// How many ranks its body has: 5 for `34567`, 2 for `33344456`, 1 for `3334`.
    #[inline]
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// Whether it may be played on `other`.
    #[inline]
    pub fn beats(self, other: Self) -> bool {
        if self.kind == other.kind {
            self.length == other.length && self.rank > other.rank
        } else {
            self.kind.is_bomb() && other.kind != Kind::Rocket
        }
    }

    #[inline]
    pub(crate) const fn body_ranks(self) -> Ranks {
        Ranks::run(self.rank, self.length)
    }

    #[inline]
    pub(crate) fn kickers(self) -> Hand {
        self.cards.only(!self.body_ranks())
    }

    /// The ranks at which `hand` has a body of the same shape that is higher.
    #[inline]
    pub(crate) fn higher_bodies(self, hand: Hand) -> Ranks {
        let held = hand.at_least(self.kind.shape().width) & self.kind.ranks();
        held.run_starts(self.length) & Ranks::above(self.rank)
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards.fmt(f)
    }
}
