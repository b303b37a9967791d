//! The cards that are in no hand.

use std::ops::Range;

use crate::{Card, Hand, Rng, Rules};

/// A ring that is drawn from the front and takes played cards at the back.
///
/// It has room for every card in the game, so it never grows. Places count up for ever and are
/// wrapped as they are used.
#[derive(Clone, Debug)]
pub(super) struct Pile {
    front: usize,
    back: usize,
    /// Its length is a power of two.
    ring: Box<[Card]>,
    /// Where drawing must stop and ask `kind`: at the discards, or where a queue once ended.
    stop: usize,
    kind: Kind,
}

/// Decides what can be drawn, and what running out means.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    /// Any card can come round again, even the one to match.
    Queue,
    Shuffled {
        reshuffle_seed: u64,
    },
}

/// [`Hand::DECK`] in order, with the wilds last, in a ring.
const DECK: [Card; 128] = {
    let mut deck = [Card::WILD; 128];
    let (mut kind, mut copies, mut index) = (0, 0, 0);
    while index < Hand::DECK.len() {
        if copies == Hand::DECK.count(Card::ALL[kind]) {
            (kind, copies) = (kind + 1, 0);
        }
        deck[index] = Card::ALL[kind];
        copies += 1;
        index += 1;
    }
    deck
};

impl Pile {
    /// A whole shuffled deck.
    #[inline]
    pub(super) fn deck(rules: Rules, seed: u64) -> Self {
        let (mut rng, mut ring) = (Rng::new(seed), Box::new(DECK));
        let wilds = if rules.one_deck {
            0
        } else {
            Hand::DECK.count_among(Card::WILDS)
        };
        let len = Hand::DECK.len() - wilds;
        rng.shuffle(&mut ring[..len]);
        Self::new(rules, ring, len, 0, rng.next_u64())
    }

    /// A pile that is drawn in order. The last `discards` of `cards` have been played, and `held`
    /// more are in the hands.
    pub(super) fn stacked(
        rules: Rules,
        mut cards: Vec<Card>,
        discards: usize,
        held: usize,
    ) -> Self {
        let (len, room) = (cards.len(), (cards.len() + held).next_power_of_two());
        cards.reserve_exact(room - len);
        cards.resize(room, Card::ALL[0]);
        Self::new(rules, cards.into(), len, discards, 0)
    }

    #[inline]
    fn new(
        rules: Rules,
        ring: Box<[Card]>,
        len: usize,
        discards: usize,
        reshuffle_seed: u64,
    ) -> Self {
        Self {
            ring,
            front: 0,
            back: len,
            stop: len - discards,
            kind: if rules.queue {
                Kind::Queue
            } else {
                Kind::Shuffled { reshuffle_seed }
            },
        }
    }

    pub(super) fn seed_reshuffles(&mut self, seed: u64) {
        if let Kind::Shuffled { reshuffle_seed } = &mut self.kind {
            *reshuffle_seed = seed;
        }
    }

    /// The cards that can be drawn without a reshuffle.
    #[inline]
    pub(super) fn stock(&self) -> impl ExactSizeIterator<Item = Card> + Clone {
        self.cards(self.front..self.stock_end())
    }

    #[inline]
    pub(super) fn discards(
        &self,
    ) -> impl ExactSizeIterator<Item = Card> + DoubleEndedIterator + Clone {
        self.cards(self.stock_end()..self.back)
    }

    /// Changes whenever a card is drawn or played.
    pub(super) fn moves(&self) -> usize {
        self.front + self.back
    }

    /// Draws `count` cards at once from a fresh deck, which has enough and has not wrapped.
    #[inline]
    pub(super) fn deal(&mut self, count: usize) -> &[Card] {
        self.front += count;
        &self.ring[self.front - count..self.front]
    }

    /// The next card, unless the pile has to be [`refill`](Self::refill)ed first.
    #[inline(always)]
    pub(super) fn draw(&mut self) -> Option<Card> {
        if self.front >= self.stop {
            return None;
        }
        let card = *self.slot(self.front);
        self.front += 1;
        Some(card)
    }

    #[inline(always)]
    pub(super) fn discard(&mut self, card: Card) {
        *self.slot(self.back) = card;
        self.back += 1;
    }

    /// Turns up the first card to match. A Wild Draw Four is shuffled back, and another turned.
    #[inline]
    pub(super) fn turn_up(&mut self) -> Option<Card> {
        while self.stock().next()? == Card::WILD_DRAW_FOUR {
            self.shuffle_stock();
        }
        let card = self.draw()?;
        self.discard(card);
        Some(card)
    }

    /// Makes played cards drawable once the others are gone: all of a queue's as they lie, or
    /// those under the top discard, shuffled. Says how many were shuffled.
    #[cold]
    pub(super) fn refill(&mut self) -> usize {
        if self.kind == Kind::Queue {
            self.stop = self.back;
            return 0;
        }
        self.stop = self.back - 1;
        self.shuffle_stock();
        self.stock().len()
    }

    #[cold]
    fn shuffle_stock(&mut self) {
        let mut cards: Vec<_> = self.stock().collect();
        if let Kind::Shuffled { reshuffle_seed } = &mut self.kind {
            let mut rng = Rng::new(*reshuffle_seed);
            rng.shuffle(&mut cards);
            *reshuffle_seed = rng.next_u64();
        }
        for (place, card) in (self.front..).zip(cards) {
            *self.slot(place) = card;
        }
    }

    #[inline]
    fn stock_end(&self) -> usize {
        match self.kind {
            Kind::Queue => self.back,
            Kind::Shuffled { .. } => self.stop,
        }
    }

    #[inline]
    fn cards(
        &self,
        places: Range<usize>,
    ) -> impl ExactSizeIterator<Item = Card> + DoubleEndedIterator + Clone {
        places.map(|place| self.ring[place & (self.ring.len() - 1)])
    }

    #[inline(always)]
    fn slot(&mut self, place: usize) -> &mut Card {
        &mut self.ring[place & self.ring.len().wrapping_sub(1)]
    }
}

/// The same cards in the same order, wherever they are in the ring.
impl PartialEq for Pile {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
            && self.stock().eq(other.stock())
            && self.discards().eq(other.discards())
    }
}

impl Eq for Pile {}
