//! The part of a game that every seat sees. Observations and saved games are built from it.

use super::{Bidding, Game, Phase, Player};
use crate::moves::Trick;
use crate::{Hand, Rules, Seat};

/// All of a [`Game`] but its hands and the landlord's three cards. The fields are described there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PublicState {
    pub(crate) rules: Rules,
    pub(crate) phase: Phase,
    pub(crate) trick: Trick,
    pub(crate) bidding: Bidding,
    /// The cards that each seat has played.
    pub(crate) played: Vec<Hand>,
    pub(crate) plays: u8,
    pub(crate) landlord_plays: u8,
    pub(crate) bombs: u8,
    pub(crate) played_from_start: bool,
}

impl PublicState {
    /// A deal at which `first` is about to bid.
    pub(crate) fn fresh(rules: Rules, seats: usize, first: Seat) -> Self {
        Self {
            rules,
            phase: Phase::Bidding,
            trick: Trick::led_by(first),
            bidding: Bidding::default(),
            played: vec![Hand::new(); seats],
            plays: 0,
            landlord_plays: 0,
            bombs: 0,
            played_from_start: true,
        }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn landlord(&self) -> Option<Seat> {
        let bid = self.bidding.best.filter(|_| self.phase != Phase::Bidding);
        bid.map(|(seat, _)| seat)
    }

    /// The game with these cards, which the caller knows to agree with this state.
    pub(crate) fn with_cards(&self, hands: &[Hand], landlord_cards: Hand) -> Game {
        let players = hands.iter().zip(&self.played);
        Game {
            rules: self.rules,
            players: players
                .map(|(&hand, &played)| Player { hand, played })
                .collect(),
            landlord_cards,
            phase: self.phase,
            trick: self.trick,
            bidding: self.bidding,
            plays: self.plays,
            landlord_plays: self.landlord_plays,
            bombs: self.bombs,
            played_from_start: self.played_from_start,
        }
    }
}

impl Game {
    pub(crate) fn public_state(&self) -> PublicState {
        PublicState {
            rules: self.rules,
            phase: self.phase,
            trick: self.trick,
            bidding: self.bidding,
            played: self.players.iter().map(|player| player.played).collect(),
            plays: self.plays,
            landlord_plays: self.landlord_plays,
            bombs: self.bombs,
            played_from_start: self.played_from_start,
        }
    }

    /// The three cards, even while they lie face down.
    pub(crate) fn landlord_cards(&self) -> Hand {
        self.landlord_cards
    }

    /// Replaces the made-up hand of `seat` with one of the same size that includes `cards`. The
    /// caller knows that the hand is large enough, and that a deck has `cards` beside those that
    /// the seat has played.
    pub(crate) fn suppose(&mut self, seat: Seat, cards: Hand) {
        let player = &mut self.players[seat.index()];
        let others = Hand::DECK.minus(player.played).minus(cards);
        player.hand = cards.plus(others.lowest(player.hand.len() - cards.len()));
    }
}
