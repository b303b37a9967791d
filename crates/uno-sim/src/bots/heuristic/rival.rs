//! What a seat's draws have shown of its hand.

use super::unseen::Unseen;
use crate::Card;
use crate::sets::CardSet;

/// For each card of a hand, what it is thought not to be: a seat that draws had nothing to play.
#[derive(Clone, Debug, Default)]
pub(super) struct Rival {
    /// The cards that it was seen to draw, oldest first, in the first `tracked` places.
    drawn: [CardSet; Self::TRACKED],
    tracked: usize,
    /// All its other cards.
    rest: CardSet,
}

impl Rival {
    /// Only this many drawn cards are told apart, so that a huge hand costs no more.
    const TRACKED: usize = 12;

    pub(super) fn lacked(&mut self, cards: CardSet) {
        self.drawn = self.drawn.map(|lacks| lacks | cards);
        self.rest = self.rest | cards;
    }

    pub(super) fn drew(&mut self) {
        if self.tracked == Self::TRACKED {
            self.rest = self.rest & self.drawn[0];
            self.forget(0);
        }
        self.drawn[self.tracked] = CardSet::EMPTY;
        self.tracked += 1;
    }

    pub(super) fn played(&mut self, card: Card) {
        if !self.rest.contains(card) {
            return;
        }
        match self.drawn().iter().position(|lacks| !lacks.contains(card)) {
            Some(index) => self.forget(index),
            // It draws when it need not, so its draws have shown nothing.
            None => *self = Self::default(),
        }
    }

    /// The chance, in hundredths, that a hand of `size` out of `unseen` has one of `cards`.
    pub(super) fn may_hold(&self, cards: CardSet, size: usize, unseen: &Unseen) -> i32 {
        const CERTAIN: u64 = 1 << 16;
        let misses = |lacks: CardSet| {
            let possible = unseen.among(CardSet::ALL - lacks);
            let hits = CERTAIN as u32 * possible.among(cards).len() / possible.len().max(1);
            CERTAIN - u64::from(hits)
        };
        let both = |all, one| all * one / CERTAIN;
        let drawn = self.drawn().iter().rev().take(size);
        let others = size.min(2 * Self::TRACKED) - drawn.len();
        let none = drawn.map(|&lacks| misses(lacks)).fold(CERTAIN, both);
        let none = std::iter::repeat_n(misses(self.rest), others).fold(none, both);
        100 - (100 * none / CERTAIN) as i32
    }

    fn drawn(&self) -> &[CardSet] {
        &self.drawn[..self.tracked]
    }

    fn forget(&mut self, index: usize) {
        self.drawn.copy_within(index + 1..self.tracked, index);
        self.tracked -= 1;
    }
}
