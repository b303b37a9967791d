//! The cards that are in no hand.

use std::collections::VecDeque;

use crate::{Card, Hand, Rng, Rules};

/// Owns drawing, discarding and running out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pile {
    /// Drawn from the front. Played cards join the back, so even the card to match can be drawn.
    Queue(VecDeque<Card>),
    Shuffled {
        /// Drawn from the end, unless it is shuffled.
        stock: Vec<Card>,
        /// Shuffles the stock one draw at a time, so that cards never drawn cost nothing.
        shuffler: Option<Rng>,
        /// The last is the card to match.
        discards: Vec<Card>,
        reshuffle_seed: u64,
    },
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
    pub(super) fn deck(rules: Rules, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut stock = DECK.to_vec();
        if !rules.one_deck {
            stock.retain(|card| !card.is_wild());
        }
        if rules.queue {
            rng.shuffle(&mut stock);
            return Self::Queue(stock.into());
        }
        Self::Shuffled {
            stock,
            reshuffle_seed: rng.next_u64(),
            shuffler: Some(rng),
            discards: Vec::with_capacity(DECK.len()),
        }
    }

    /// A pile that is drawn in the order of `cards`.
    pub(super) fn stacked(rules: Rules, mut cards: Vec<Card>, discards: Vec<Card>) -> Self {
        if rules.queue {
            return Self::Queue(cards.into());
        }
        cards.reverse();
        Self::Shuffled {
            stock: cards,
            shuffler: None,
            discards,
            reshuffle_seed: 0,
        }
    }

    pub(super) fn seed_reshuffles(&mut self, seed: u64) {
        if let Self::Shuffled { reshuffle_seed, .. } = self {
            *reshuffle_seed = seed;
        }
    }

    /// How many cards can be drawn without a reshuffle.
    #[inline]
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Queue(cards) => cards.len(),
            Self::Shuffled { stock, .. } => stock.len(),
        }
    }

    pub(super) fn discards(&self) -> &[Card] {
        match self {
            Self::Queue(_) => &[],
            Self::Shuffled { discards, .. } => discards,
        }
    }

    #[inline(always)]
    pub(super) fn draw(&mut self) -> Option<Card> {
        match self {
            Self::Queue(cards) => cards.pop_front(),
            Self::Shuffled {
                stock,
                shuffler: Some(rng),
                ..
            } if !stock.is_empty() => Some(stock.swap_remove(rng.below(stock.len()))),
            Self::Shuffled { stock, .. } => stock.pop(),
        }
    }

    #[inline(always)]
    pub(super) fn discard(&mut self, card: Card) {
        match self {
            Self::Queue(cards) => cards.push_back(card),
            Self::Shuffled { discards, .. } => discards.push(card),
        }
    }

    /// Turns up the first card to match, which is never a Wild Draw Four.
    pub(super) fn turn_up(&mut self) -> Option<Card> {
        loop {
            match (self.draw()?, &mut *self) {
                (card @ Card::WILD_DRAW_FOUR, Self::Shuffled { stock, .. }) => stock.push(card),
                (card, _) => {
                    self.discard(card);
                    return Some(card);
                }
            }
        }
    }

    /// Shuffles the discards under the top one into the empty stock. Says how many, if any.
    #[cold]
    pub(super) fn refill(&mut self) -> Option<usize> {
        match self {
            Self::Shuffled {
                stock,
                shuffler,
                discards,
                reshuffle_seed,
            } if discards.len() > 1 => {
                stock.extend(discards.drain(..discards.len() - 1));
                *reshuffle_seed = shuffler.insert(Rng::new(*reshuffle_seed)).next_u64();
                Some(stock.len())
            }
            _ => None,
        }
    }
}
