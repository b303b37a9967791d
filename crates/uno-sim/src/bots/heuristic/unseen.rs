//! The cards that a seat has not seen, packed to be counted quickly.

use crate::sets::CardSet;
use crate::{Card, Hand, View};

/// What the other hands and the pile may have: [`View::unseen`], or without a fixed deck, an
/// official one.
///
/// Card `i` is counted in four bits of word `i % 4`, from bit `i - i % 4`. So a [`CardSet`], shifted,
/// marks the lowest bit of each of its counts.
#[derive(Clone, Copy)]
pub(super) struct Unseen([u64; 4]);

impl Unseen {
    const DECK: Self = {
        let (mut counts, mut index) = ([0; 4], 0);
        while index < Card::ALL.len() {
            counts[index % 4] += Hand::DECK.count(Card::ALL[index]) as u64 * one(Card::ALL[index]);
            index += 1;
        }
        Self(counts)
    };

    #[inline]
    pub(super) fn by(view: &View<'_>) -> Self {
        let (mut unseen, hand, discards) = (Self::DECK, view.hand(), view.discards());
        if view.rules().one_deck {
            for card in hand.kinds().iter() {
                unseen.0[card.index() % 4] -= hand.count(card) as u64 * one(card);
            }
            for &card in discards {
                unseen.0[card.index() % 4] -= one(card);
            }
        }
        unseen
    }

    /// Those that are among `cards`.
    #[inline]
    pub(super) fn among(self, cards: CardSet) -> Self {
        const NIBBLES: u64 = u64::MAX / 0xf;
        let mask = |word: usize| (cards.bits() >> word & NIBBLES) * 0xf;
        Self(std::array::from_fn(|word| self.0[word] & mask(word)))
    }

    #[inline]
    pub(super) fn len(self) -> u32 {
        const BYTES: u64 = u64::MAX / 0xff;
        // A deck has at most eight cards of a face, and eight wilds, so nothing carries.
        let by_face: u64 = self.0.iter().sum();
        let by_pair = (by_face & (BYTES * 0xf)) + (by_face >> 4 & (BYTES * 0xf));
        (by_pair.wrapping_mul(BYTES) >> 56) as u32
    }
}

/// One copy of `card`, in its word.
#[inline]
const fn one(card: Card) -> u64 {
    1 << (card.index() & !3)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Rng, Rules};

    #[test]
    fn it_counts_as_the_views_unseen_hand_does() {
        let rng = &mut Rng::new(1);
        for rules in [Rules::official(), Rules::contest()] {
            let mut game = Game::deal(rules, 4, 1).unwrap();
            while let Some(seat) = game.to_move().filter(|_| game.turns() < 500) {
                let view = game.view(seat);
                let (quick, slow) = (Unseen::by(&view), view.unseen().unwrap_or(Hand::DECK));
                assert_eq!(quick.len() as usize, slow.len());
                let sets = Card::ALL.map(|card| [CardSet::of(card), CardSet::following(card)]);
                for &cards in sets.as_flattened().iter().chain([&CardSet::ALL]) {
                    assert_eq!(quick.among(cards).len() as usize, slow.count_among(cards));
                }
                game.apply(rng.choose(game.legal_actions()).unwrap())
                    .unwrap();
            }
        }
    }
}
