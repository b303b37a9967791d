//! Validated starting positions.

use thiserror::Error;

use super::{Direction, Game, Pile, View};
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
        let pile = checked_pile(rules, &hands, pile, 1)?;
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
        if seat.index() >= game.seats() {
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
        mut pile: Vec<Card>,
    ) -> Result<Self, SetupError> {
        if view.to_move() != Some(view.seat()) {
            return Err(SetupError::NotToMove);
        }
        let sizes = Seat::all(view.seats()).map(|seat| view.hand_size(seat));
        if !sizes.eq(hands.iter().map(Hand::len))
            || hands[view.seat().index()] != *view.hand()
            || pile.len() != view.pile_size()
        {
            return Err(SetupError::ContradictsView);
        }
        pile.extend(view.discards());
        // The hands and the pile, with its seeds, hold every secret.
        let pile = checked_pile(view.rules(), &hands, pile, view.discards().len())?;
        Ok(Self(Game {
            hands,
            pile,
            ..*view.game
        }))
    }

    /// The position in `view`, with the unseen cards dealt at random, for a bot to play on from.
    ///
    /// # Errors
    /// Unless the view's seat is to move, and the rules have a fixed deck.
    pub fn sample(view: &View<'_>, rng: &mut Rng) -> Result<Self, SetupError> {
        let unseen = view.unseen().ok_or(SetupError::UnknownDeck)?;
        let mut unseen: Vec<_> = unseen.iter().collect();
        rng.shuffle(&mut unseen);
        let mut unseen = unseen.into_iter();
        let hands = Seat::all(view.seats()).map(|seat| match seat == view.seat() {
            true => view.hand().clone(),
            false => unseen.by_ref().take(view.hand_size(seat)).collect(),
        });
        let hands = hands.collect();
        Self::from_view(view, hands, unseen.take(view.pile_size()).collect())
    }
}

pub(crate) fn check_seats(seats: usize) -> Result<(), SetupError> {
    match seats {
        2..=10 => Ok(()),
        _ => Err(SetupError::SeatCount(seats)),
    }
}

/// `pile` ends with `discards` cards that have been played.
fn checked_pile(
    rules: Rules,
    hands: &[Hand],
    pile: Vec<Card>,
    discards: usize,
) -> Result<Pile, SetupError> {
    if let Some((seat, _)) = Seat::all(hands.len())
        .zip(hands)
        .find(|(_, h)| h.is_empty())
    {
        return Err(SetupError::EmptyHand(seat));
    }
    let cards = hands
        .iter()
        .flat_map(Hand::iter)
        .chain(pile.iter().copied());
    let surplus = if rules.one_deck {
        let all: Hand = cards.collect();
        Card::each(all.kinds()).find(|&card| all.count(card) > Hand::DECK.count(card))
    } else {
        Some(cards.fold(Card::ALL[0], Card::max)).filter(|card| card.is_wild())
    };
    match surplus {
        Some(card) => Err(SetupError::TooMany(card)),
        None => Ok(Pile::stacked(rules, pile, discards)),
    }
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
}
