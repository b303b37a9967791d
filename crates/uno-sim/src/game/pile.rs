//! The cards that are in no hand.

use crate::sets::CardSet;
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
    /// Decides the next shuffle.
    seed: u64,
}

/// Decides what becomes of played cards, and so what running out means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// They all come round again in order, even the card to match.
    Queue,
    /// They are discards, and those under the top one are reshuffled.
    Shuffled,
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
    /// The cards that a deal uses, in order.
    #[inline]
    pub(super) fn deck(rules: Rules) -> &'static [Card] {
        const WILDS: usize = Hand::DECK.count(Card::WILD) + Hand::DECK.count(Card::WILD_DRAW_FOUR);
        &DECK[..DECK.len() - if rules.one_deck { 0 } else { WILDS }]
    }

    /// A pile to [`deal`](Self::deal) from.
    #[inline]
    pub(super) fn empty(rules: Rules) -> Self {
        Self::stacked(rules, Vec::with_capacity(2 * DECK.len()), 0, 0)
    }

    /// A pile that is drawn in order. The last `played` of `cards` have been played.
    #[inline]
    pub(super) fn stacked(rules: Rules, cards: Vec<Card>, played: usize, seed: u64) -> Self {
        Self {
            front: 0,
            played: cards.len() - played,
            cards,
            kind: if rules.queue {
                Kind::Queue
            } else {
                Kind::Shuffled
            },
            seed,
        }
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }

    /// A queue is never reshuffled, so it ignores `seed`, and equal queues compare equal.
    #[inline]
    pub(super) fn seed_reshuffles(&mut self, seed: u64) {
        self.seed = match self.kind {
            Kind::Queue => 0,
            Kind::Shuffled => seed,
        };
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
            Kind::Shuffled => &self.cards[self.played..],
        }
    }

    /// Shuffles a whole deck, and gives `count` cards for the hands and the first card to match.
    /// One that may not start the game is shuffled back, and another turned.
    #[inline]
    pub(super) fn deal(&mut self, rules: Rules, seed: u64, count: usize) -> (&[Card], Card) {
        let (starters, mut rng) = (rules.starters(), Rng::new(seed));
        self.cards.clear();
        self.cards.extend_from_slice(Self::deck(rules));
        // Large hands may take every starter, and are then dealt again.
        loop {
            rng.shuffle(&mut self.cards);
            if self.cards[count..]
                .iter()
                .any(|&card| starters.contains(card))
            {
                break;
            }
        }
        (self.front, self.played) = (count, self.cards.len());
        self.seed_reshuffles(rng.next_u64());
        while !starters.contains(self.cards[count]) {
            self.shuffle_stock();
        }
        let top = self.cards[count];
        self.front += 1;
        self.discard(top);
        (&self.cards[..count], top)
    }

    /// The next card, unless the pile has to be [`refill`](Self::refill)ed first.
    #[inline]
    pub(super) fn draw(&mut self) -> Option<Card> {
        if self.front >= self.played {
            return None;
        }
        let card = self.cards[self.front];
        self.front += 1;
        Some(card)
    }

    /// How many cards can be drawn before one of `wanted`, or a [`refill`](Self::refill).
    pub(super) fn draws_before(&self, wanted: CardSet) -> usize {
        let ready = &self.cards[self.front..self.played];
        let found = ready.iter().position(|&card| wanted.contains(card));
        found.unwrap_or(ready.len())
    }

    /// Lends `take` the next `count` cards, which need no refill, and draws them.
    pub(super) fn draw_many(&mut self, count: usize, take: impl FnOnce(&[Card])) {
        take(&self.cards[self.front..self.played][..count]);
        self.front += count;
        // Played cards can then use this room, where fresh memory would have to be paged in.
        if 2 * count >= self.cards.len() {
            self.played -= self.front;
            self.cards.drain(..std::mem::take(&mut self.front));
        }
    }

    #[inline]
    pub(super) fn discard(&mut self, card: Card) {
        self.cards.push(card);
    }

    /// Shuffles `hand` in among the cards to draw.
    pub(super) fn take_back(&mut self, hand: &Hand) {
        let behind = match self.kind {
            // The card to match stays at the bottom.
            Kind::Queue => self.stock().len().min(1),
            Kind::Shuffled => self.discards().len(),
        };
        self.cards
            .splice(..std::mem::take(&mut self.front), hand.iter());
        self.played = self.cards.len() - behind;
        self.shuffle_stock();
    }

    /// A random number below `bound`.
    pub(super) fn roll(&mut self, bound: usize) -> usize {
        let mut rng = Rng::new(self.seed);
        self.seed = rng.next_u64();
        rng.below(bound)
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
    pub(super) fn shuffle_stock(&mut self) {
        let mut rng = Rng::new(self.seed);
        rng.shuffle(&mut self.cards[self.front..self.played]);
        self.seed = rng.next_u64();
    }
}

/// The same cards in the same order, whatever was drawn before them.
impl PartialEq for Pile {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, self.seed, self.stock(), self.discards())
            == (other.kind, other.seed, other.stock(), other.discards())
    }
}

impl Eq for Pile {}
