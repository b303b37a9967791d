//! The cards that are in no hand.

use crate::{Card, Hand, Rng, Rules};

/// One row of cards: those already drawn, those to draw, and those played since the last refill.
#[derive(Clone, Debug)]
pub(super) struct Pile {
    cards: Vec<Card>,
    /// The next card to draw.
    front: usize,
    /// Where the played cards begin.
    played: usize,
    kind: Kind,
}

/// Decides what becomes of played cards, and so what running out means.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    /// They all come round again in order, even the card to match.
    Queue,
    /// They are discards, and those under the top one are reshuffled.
    Shuffled { reshuffle_seed: u64 },
}

/// [`Hand::DECK`] in order, with the wilds last.
const DECK: [Card; Hand::DECK.len()] = {
    let mut deck = [Card::WILD; Hand::DECK.len()];
    let (mut kind, mut copies, mut index) = (0, 0, 0);
    while index < deck.len() {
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
        let (mut rng, mut cards) = (Rng::new(seed), Vec::with_capacity(2 * DECK.len()));
        cards.extend(DECK);
        if !rules.one_deck {
            cards.retain(|card| !card.is_wild());
        }
        rng.shuffle(&mut cards);
        let mut pile = Self::stacked(rules, cards, 0);
        pile.seed_reshuffles(rng.next_u64());
        pile
    }

    /// A pile that is drawn in order. The last `played` of `cards` have been played.
    #[inline]
    pub(super) fn stacked(rules: Rules, cards: Vec<Card>, played: usize) -> Self {
        Self {
            front: 0,
            played: cards.len() - played,
            cards,
            kind: if rules.queue {
                Kind::Queue
            } else {
                Kind::Shuffled { reshuffle_seed: 0 }
            },
        }
    }

    #[inline]
    pub(super) fn seed_reshuffles(&mut self, seed: u64) {
        if let Kind::Shuffled { reshuffle_seed } = &mut self.kind {
            *reshuffle_seed = seed;
        }
    }

    /// The cards that can be drawn without a reshuffle.
    #[inline]
    pub(super) fn stock(&self) -> &[Card] {
        &self.cards[self.front..self.cards.len() - self.discards().len()]
    }

    #[inline]
    pub(super) fn discards(&self) -> &[Card] {
        match self.kind {
            Kind::Queue => &[],
            Kind::Shuffled { .. } => &self.cards[self.played..],
        }
    }

    /// Draws `count` cards at once from a fresh deck, which has enough.
    #[inline]
    pub(super) fn deal(&mut self, count: usize) -> &[Card] {
        self.front += count;
        &self.cards[self.front - count..self.front]
    }

    /// The next card, unless the pile has to be [`refill`](Self::refill)ed first.
    #[inline(always)]
    pub(super) fn draw(&mut self) -> Option<Card> {
        if self.front >= self.played {
            return None;
        }
        let card = self.cards[self.front];
        self.front += 1;
        Some(card)
    }

    #[inline(always)]
    pub(super) fn discard(&mut self, card: Card) {
        self.cards.push(card);
    }

    /// Turns up the first card to match. A Wild Draw Four is shuffled back, and another turned.
    #[inline]
    pub(super) fn turn_up(&mut self) -> Option<Card> {
        while *self.stock().first()? == Card::WILD_DRAW_FOUR {
            self.shuffle_stock();
        }
        let card = self.draw()?;
        self.discard(card);
        Some(card)
    }

    /// Makes played cards drawable once the others are gone. Says how many were shuffled.
    ///
    /// It moves each card once before that is drawn, so a turn still takes constant time on average.
    #[cold]
    pub(super) fn refill(&mut self) -> usize {
        self.cards.drain(..std::mem::take(&mut self.front));
        if self.kind == Kind::Queue {
            self.played = self.cards.len();
            return 0;
        }
        self.played = self.cards.len() - 1;
        self.shuffle_stock();
        self.played
    }

    #[cold]
    fn shuffle_stock(&mut self) {
        if let Kind::Shuffled { reshuffle_seed } = &mut self.kind {
            let mut rng = Rng::new(*reshuffle_seed);
            rng.shuffle(&mut self.cards[self.front..self.played]);
            *reshuffle_seed = rng.next_u64();
        }
    }
}

/// The same cards in the same order, whatever was drawn before them.
impl PartialEq for Pile {
    fn eq(&self, other: &Self) -> bool {
        (&self.kind, self.stock(), self.discards())
            == (&other.kind, other.stock(), other.discards())
    }
}

impl Eq for Pile {}
