//! What one seat may see.

use std::fmt;

use super::{Direction, Game, Phase};
use crate::action::Actions;
use crate::{Action, Card, Color, Hand, Rules, Seat};

/// What one seat may see of a [`Game`]. No method reaches a hidden card.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Game,
    seat: Seat,
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn new(game: &'a Game, seat: Seat) -> Self {
        Self { game, seat }
    }

    /// Whose view this is.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// How many seats there are.
    #[inline]
    pub fn seats(&self) -> usize {
        self.game.seats()
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.game.rules
    }

    /// The seat whose decision is awaited, until the game is over.
    #[inline]
    pub fn to_move(&self) -> Option<Seat> {
        self.game.to_move()
    }

    /// Which decision is awaited.
    ///
    /// Like a pause at a real table, [`Phase::Drawn`] tells the other seats that a drawn card can
    /// be played. Events do not, and in a tournament a bot gets its view only when it is to move.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.game.phase
    }

    /// What this seat may do: nothing, unless it is to move.
    #[inline]
    pub fn legal_actions(&self) -> impl ExactSizeIterator<Item = Action> + Clone + use<> {
        self.legal()
    }

    /// This seat's cards.
    #[inline]
    pub fn hand(&self) -> &'a Hand {
        self.game.hand(self.seat)
    }

    /// How many cards `seat` holds.
    #[inline]
    pub fn hand_size(&self, seat: Seat) -> usize {
        self.game.hand(seat).len()
    }

    /// The card to match.
    #[inline]
    pub fn top(&self) -> Card {
        self.game.top
    }

    /// The colour in force. Until a wild's is named this is the colour before it, if there was one.
    #[inline]
    pub fn color(&self) -> Option<Color> {
        self.game.color()
    }

    /// Which way play goes.
    #[inline]
    pub fn direction(&self) -> Direction {
        self.game.order.direction()
    }

    /// How many cards can be drawn without a reshuffle.
    #[inline]
    pub fn pile_size(&self) -> usize {
        self.game.pile.stock().len()
    }

    /// The discards since the last reshuffle, ending with the card to match.
    /// Under contest rules there are none, as played cards rejoin the pile.
    pub fn discards(&self) -> &'a [Card] {
        self.game.pile.discards()
    }

    /// The deck without this seat's hand and the discards: all that the hidden cards can be.
    /// Under contest rules there is no fixed deck, and so no answer.
    pub fn unseen(&self) -> Option<Hand> {
        self.rules().one_deck.then(|| {
            let mut unseen = Hand::DECK;
            let seen = self.hand().iter().chain(self.discards().iter().copied());
            seen.for_each(|card| unseen.remove(card));
            unseen
        })
    }

    /// Whether a Wild Draw Four from this seat now would be a bluff.
    #[inline]
    pub fn would_bluff(&self) -> bool {
        let stacking = matches!(self.phase(), Phase::Penalty { .. });
        self.game.holds(self.seat, self.game.color_cards()) & !stacking
    }

    #[inline]
    pub(crate) fn legal(&self) -> Actions {
        if self.seat == self.game.seat {
            self.game.legal()
        } else {
            Actions::default()
        }
    }

    /// The set of cards that this seat may play.
    #[inline(always)]
    pub(crate) fn playable(&self) -> u64 {
        if self.seat == self.game.seat {
            self.game.playable
        } else {
            0
        }
    }

    /// The set of cards that this seat may play without bluffing.
    #[inline(always)]
    pub(crate) fn honest_cards(&self) -> u64 {
        let (cards, wild) = (self.playable(), Card::WILD_DRAW_FOUR.bit());
        if cards & wild != 0 && self.would_bluff() {
            cards ^ wild
        } else {
            cards
        }
    }
}

// Written out, because a derived one would print the hidden cards.
impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View")
            .field("seat", &self.seat)
            .field("phase", &self.phase())
            .field("top", &self.top())
            .field("color", &self.color())
            .field("hand", self.hand())
            .finish_non_exhaustive()
    }
}
