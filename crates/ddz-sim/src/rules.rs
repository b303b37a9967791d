//! The switches that tell one kind of Dou Dizhu from another.

use thiserror::Error;

use crate::kind::Kinds;
use crate::moves::Plays;
use crate::{Hand, Kind, Play};

/// Which plays there are, and how the landlord is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) kinds: Kinds,
    pub(crate) min_straight: u8,
    /// A chain may have more than 20 cards.
    long_chains: bool,
    /// A seat bids if and only if its cards' worth is 1 modulo 3. Otherwise there is an auction.
    pub(crate) bids_by_worth: bool,
}

impl Rules {
    /// The three-seat game that research uses: 14 kinds, 27,471 plays, and bids of 1 to 3.
    pub const fn standard() -> Self {
        Self {
            kinds: Kinds::ALL.without(Kind::FourChain),
            min_straight: 5,
            long_chains: false,
            bids_by_worth: false,
        }
    }

    /// The contest problem's game: no bare trio, no kickers on chains or fours, chains of fours,
    /// straights of **six** or more, and bidding by the cards' worth.
    pub const fn contest() -> Self {
        use Kind::*;
        Self {
            kinds: Kinds::of(&[
                Single, Pair, TrioSingle, TrioPair, Straight, PairChain, TrioChain, FourChain,
                Bomb, Rocket,
            ]),
            min_straight: 6,
            long_chains: true,
            bids_by_worth: true,
        }
    }

    /// These rules with `kind` switched off.
    ///
    /// # Errors
    /// For singles, without which a hand might have no play.
    pub const fn without(mut self, kind: Kind) -> Result<Self, RulesError> {
        if matches!(kind, Kind::Single) {
            return Err(RulesError::SinglesNeeded);
        }
        self.kinds = self.kinds.without(kind);
        Ok(self)
    }

    /// These rules with another shortest straight.
    ///
    /// # Errors
    /// Unless `cards` is 5 or 6.
    pub const fn with_min_straight(mut self, cards: usize) -> Result<Self, RulesError> {
        if !matches!(cards, 5 | 6) {
            return Err(RulesError::MinStraight(cards));
        }
        self.min_straight = cards as u8;
        Ok(self)
    }

    /// Whether `kind` is switched on.
    #[inline]
    pub const fn has(self, kind: Kind) -> bool {
        self.kinds.has(kind)
    }

    /// How many cards the shortest straight has.
    pub const fn min_straight(self) -> usize {
        self.min_straight as usize
    }

    /// Every play from `hand`, or only those that beat `last`.
    ///
    /// Each comes once, ordered by kind, length, rank and kickers. Nothing is allocated.
    #[inline(always)]
    pub fn plays(self, hand: Hand, last: Option<Play>) -> impl Iterator<Item = Play> + Clone {
        Plays::new(self, hand, last)
    }

    /// Every play that is made of just these cards. The presets give at most one.
    pub fn readings(self, cards: Hand) -> impl Iterator<Item = Play> + Clone {
        self.plays(cards, None)
            .filter(move |play| play.cards() == cards)
    }

    /// Whether `play`, which other rules may have made, exists under these.
    #[inline]
    pub(crate) fn allows(self, play: Play) -> bool {
        let ((min, max), length) = (self.lengths(play.kind()), play.length() as u8);
        self.has(play.kind()) & (min <= length) & (length <= max)
    }

    /// The fewest and the most ranks in the body of a `kind`.
    #[inline(always)]
    pub(crate) fn lengths(self, kind: Kind) -> (u8, u8) {
        let shape = kind.shape();
        let min = if kind == Kind::Straight {
            self.min_straight
        } else {
            shape.min_length
        };
        let unbounded = self.long_chains && Kinds::CHAINS.has(kind);
        (min, if unbounded { u8::MAX } else { shape.max_length })
    }
}

/// A switch that cannot be set so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RulesError {
    /// Singles cannot be switched off.
    #[error("singles cannot be switched off")]
    SinglesNeeded,
    /// The shortest straight cannot have this many cards.
    #[error("the shortest straight has 5 or 6 cards, not {0}")]
    MinStraight(usize),
}
