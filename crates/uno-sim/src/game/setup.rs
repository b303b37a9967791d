//! Validated starting positions.

use thiserror::Error;

use super::{Direction, Game, MAX_SEATS, Pile, Secrets, View};
use crate::{Card, Hand, Rng, Rules, Seat};

/// A position that [`Game::new`] can start from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup(pub(super) Game);

impl Setup {
    /// Seat 1 to move, clockwise. `pile` lists the cards in the order they are drawn, and ends
    /// with the card to match, which has no effect. If that is a wild, its colour is named first.
    ///
    /// # Errors
    /// Unless there are 2 to 10 hands, no hand or pile is empty, and the rules allow the cards.
    /// Under official rules they may be any part of one deck.
    pub fn new(rules: Rules, hands: Vec<Hand>, pile: Vec<Card>) -> Result<Self, SetupError> {
        check_seats(hands.len())?;
        let top = *pile.last().ok_or(SetupError::EmptyPile)?;
        let mut seated = Seat::all(hands.len()).zip(&hands);
        if let Some((seat, _)) = seated.find(|(_, hand)| hand.is_empty()) {
            return Err(SetupError::EmptyHand(seat));
        }
        check_cards(rules, &hands, pile.iter())?;
        let pile = Pile::stacked(rules, pile, 1, 0);
        let mut game = Game::unopened(rules, hands, pile, top);
        game.open();
        Ok(Self(game))
    }

    /// Gives the turn to `seat`, with play going in `direction`.
    ///
    /// # Errors
    /// If there is no such seat, or the position is in the middle of a turn.
    pub fn with_turn(mut self, seat: Seat, direction: Direction) -> Result<Self, SetupError> {
        let game = &mut self.0;
        if !game.order.present().contains(seat) {
            return Err(SetupError::NoSuchSeat(seat));
        }
        if game.phase != super::Phase::Turn && game.color().is_some() {
            return Err(SetupError::MidTurn);
        }
        game.turn = game.turns();
        game.seat = seat;
        game.order.reverse_if(game.order.direction() != direction);
        game.open();
        Ok(self)
    }

    /// The position in `view`, with the hidden cards filled in: `hands` has every seat's, and
    /// `pile` the cards to be drawn, in order.
    ///
    /// # Errors
    /// Unless the view's seat is to move, and the cards agree with all that it sees.
    pub fn from_view(
        view: &View<'_>,
        hands: Vec<Hand>,
        pile: Vec<Card>,
    ) -> Result<Self, SetupError> {
        if view.to_move() != Some(view.seat()) {
            return Err(SetupError::NotToMove);
        }
        if hands.get(view.seat().index()) != Some(view.hand()) {
            return Err(SetupError::ContradictsView);
        }
        let secrets = Secrets {
            hands,
            stock: pile,
            drawn: view.drawn(),
            bluffed: None,
            seed: 0,
        };
        let public = view.public_state();
        public.check_secrets(&secrets)?;
        Ok(Self(public.assemble(secrets)))
    }

    /// The position in `view`, with the unseen cards dealt at random, for a bot to play on from.
    ///
    /// # Errors
    /// Unless the view's seat is to move, and the rules have a fixed deck.
    pub fn sample(view: &View<'_>, rng: &mut Rng) -> Result<Self, SetupError> {
        let (public, drawn) = (view.public_state(), view.drawn());
        let secrets = public.guess(view.seat(), view.hand(), rng)?;
        if view.to_move() != Some(view.seat()) {
            return Err(SetupError::NotToMove);
        }
        Ok(Self(public.assemble(Secrets { drawn, ..secrets })))
    }
}

pub(super) fn check_seats(seats: usize) -> Result<(), SetupError> {
    match seats {
        2..=MAX_SEATS => Ok(()),
        _ => Err(SetupError::SeatCount(seats)),
    }
}

/// Whether `rules` allow all these cards in one game.
pub(super) fn check_cards<'a>(
    rules: Rules,
    hands: &[Hand],
    pile: impl Iterator<Item = &'a Card>,
) -> Result<(), SetupError> {
    let surplus = if rules.one_deck {
        let mut all: Hand = pile.copied().collect();
        hands.iter().for_each(|hand| all.extend(hand.iter()));
        all.kinds()
            .iter()
            .find(|&card| all.count(card) > Hand::DECK.count(card))
    } else {
        let held = hands.iter().flat_map(|hand| hand.kinds().iter());
        let highest = held.chain(pile.copied()).fold(Card::ALL[0], Card::max);
        highest.is_wild().then_some(highest)
    };
    surplus.map_or(Ok(()), |card| Err(SetupError::TooMany(card)))
}

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There are this many seats, which is too few or too many.
    #[error("UNO takes 2 to 10 seats, not {0}")]
    SeatCount(usize),
    /// This seat is not at the table.
    #[error("there is no seat {0}")]
    NoSuchSeat(Seat),
    /// This seat has no cards, so the game is already over.
    #[error("seat {0} has no cards")]
    EmptyHand(Seat),
    /// There is no card to match.
    #[error("the pile is empty, so there is no card to match")]
    EmptyPile,
    /// There are more copies of this card than the rules allow.
    #[error("there are more of {0} than the deck has")]
    TooMany(Card),
    /// A decision is pending, so the turn cannot be moved.
    #[error("the position is in the middle of a turn")]
    MidTurn,
    /// The view is not that of the seat to move.
    #[error("only the seat to move can play on from its view")]
    NotToMove,
    /// The cards differ from what the view shows, in a size or in its own hand.
    #[error("the cards do not agree with the view")]
    ContradictsView,
    /// The rules allow any cards, so there is no deck to sample from.
    #[error("these rules have no fixed deck to sample from")]
    UnknownDeck,
    /// The hands would leave no card to turn up.
    #[error("hands of {cards} cards leave no pile: {seats} seats can have at most {most} each")]
    #[non_exhaustive]
    HandSize {
        /// The rules' hand size.
        cards: usize,
        /// How many seats there are.
        seats: usize,
        /// The largest hand size that leaves a pile.
        most: usize,
    },
    /// The match has a winner, so there is no game to deal.
    #[error("the match is over")]
    MatchOver,
    /// A table was given a match in which the present game has begun.
    #[error("a table takes a match only at the start of a game")]
    MidGame,
    /// The parts of a position contradict each other, as this says.
    #[error("{0}")]
    Impossible(&'static str),
}
