//! The state machine. `turn` has the rules of play; `setup` and `view` lead in and out.

mod order;
mod phase;
mod pile;
mod setup;
mod turn;
mod view;

use thiserror::Error;

pub use self::order::Direction;
use self::order::Order;
pub use self::phase::{Outcome, Phase};
use self::pile::Pile;
pub(crate) use self::setup::check_seats;
pub use self::setup::{Setup, SetupError};
pub use self::view::View;

use crate::{Action, Card, Color, Event, Hand, Rules, Seat};

static NO_HAND: Hand = Hand::new();

/// A game of UNO, with every card known. Bots get a [`View`] of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The set of cards that fit the top one. A wild changes it only once its colour is named.
    fitting: u64,
    /// The set of cards that may be played now, for the bot's choice and its check to share.
    playable: u64,
    /// The number of the turn that is awaited or under way.
    turn: u64,
    plays: u64,
    phase: Phase,
    seat: Seat,
    top: Card,
    pile: Pile,
    rules: Rules,
    hands: Vec<Hand>,
    order: Order,
    /// The cards of the colour that the latest wild replaced, by which a challenge is judged.
    replaced_color: u64,
    /// The last run of turns that had nothing to draw: the turn after it, and its length.
    idle: (u64, usize),
}

impl Game {
    /// Starts from `setup`. `seed` decides the reshuffles.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let mut game = setup.0;
        game.pile.seed_reshuffles(seed);
        game
    }

    /// Shuffles, deals and turns up the first card. A seed's deal never changes.
    ///
    /// Under contest rules the deck is the official one without its wilds.
    ///
    /// # Errors
    /// Unless there are 2 to 10 seats.
    pub fn deal(rules: Rules, seats: usize, seed: u64) -> Result<Self, SetupError> {
        Self::deal_observed(rules, seats, seed, |_| {})
    }

    /// As [`deal`](Self::deal), telling `observer` of the first card and its effects.
    pub fn deal_observed(
        rules: Rules,
        seats: usize,
        seed: u64,
        mut observer: impl FnMut(Event),
    ) -> Result<Self, SetupError> {
        Self::deal_to(Seat::FIRST, rules, seats, seed, &mut observer)
    }

    /// Deals a game in which `first` sits left of the dealer.
    pub(crate) fn deal_to(
        first: Seat,
        rules: Rules,
        seats: usize,
        seed: u64,
        observer: &mut impl FnMut(Event),
    ) -> Result<Self, SetupError> {
        check_seats(seats)?;
        let mut pile = Pile::deck(rules, seed);
        let mut hands = vec![Hand::new(); seats];
        let size = usize::from(rules.hand_size);
        for (hand, cards) in hands.iter_mut().zip(pile.deal(seats * size).chunks(size)) {
            hand.extend(cards.iter().copied());
        }
        let top = pile.turn_up().ok_or(SetupError::EmptyPile)?;
        let mut game = Self::unopened(rules, hands, pile, top);
        game.seat = first;
        observer(Event::TurnedUp { card: top });
        if rules.end_cards_act {
            game.open_with_effect(observer);
        } else {
            game.open();
        }
        Ok(game)
    }

    /// A game that has no legal actions until it is opened.
    fn unopened(rules: Rules, hands: Vec<Hand>, pile: Pile, top: Card) -> Self {
        Self {
            rules,
            order: Order::new(hands.len()),
            hands,
            pile,
            top,
            fitting: top.followers(),
            replaced_color: 0,
            seat: Seat::FIRST,

            phase: Phase::Turn,
            playable: 0,
            idle: (0, 0),
            turn: 0,
            plays: 0,
        }
    }

    /// The seat whose decision is awaited, until the game is over.
    #[inline]
    pub fn to_move(&self) -> Option<Seat> {
        self.outcome().is_none().then_some(self.seat)
    }

    /// Which decision is awaited.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How the game ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// What the seat to move may do: each card that it may play, in order, and then the rest.
    #[inline]
    pub fn legal_actions(&self) -> impl ExactSizeIterator<Item = Action> + Clone + use<> {
        self.legal()
    }

    /// Takes an action for the seat to move.
    ///
    /// # Errors
    /// If it is not a legal action. The game is then unchanged.
    #[inline]
    pub fn apply(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.apply_observed(action, |_| {})
    }

    /// As [`apply`](Self::apply), telling `observer` what happens.
    #[inline(always)]
    pub fn apply_observed(
        &mut self,
        action: Action,
        mut observer: impl FnMut(Event),
    ) -> Result<(), IllegalAction> {
        self.act(action, &mut observer)
    }

    /// What `seat` may see. A seat that is not at the table is a spectator, with no hand.
    #[inline]
    pub fn view(&self, seat: Seat) -> View<'_> {
        View::new(self, seat)
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many seats there are.
    #[inline]
    pub fn seats(&self) -> usize {
        self.hands.len()
    }

    /// The cards of `seat`, or none if it is not at the table.
    #[inline]
    pub fn hand(&self, seat: Seat) -> &Hand {
        self.hands.get(seat.index()).unwrap_or(&NO_HAND)
    }

    /// The points that `seat` won: the other hands' for the winner, and otherwise 0.
    pub fn score(&self, seat: Seat) -> u64 {
        if self.outcome() != Some(Outcome::Won(seat)) {
            return 0;
        }
        let cards = self.hands.iter().flat_map(Hand::iter);
        cards.map(|card| u64::from(card.points())).sum()
    }

    /// How many turns have begun. A turn is one seat's play, or draw, or both.
    #[inline]
    pub fn turns(&self) -> u64 {
        self.turn - u64::from(matches!(self.phase, Phase::Turn | Phase::Penalty { .. }))
    }

    /// How many cards have been played.
    #[inline]
    pub fn plays(&self) -> u64 {
        self.plays
    }

    /// The colour in force.
    #[inline]
    fn color(&self) -> Option<Color> {
        Color::ALL
            .get(self.color_cards().trailing_zeros() as usize)
            .copied()
    }

    /// The set of cards of the colour in force: that whose 0 and 1 both fit, as no one face explains.
    #[inline(always)]
    fn color_cards(&self) -> u64 {
        (self.fitting & self.fitting >> 4 & 0xf) * Color::Red.cards()
    }

    /// The cards that can be drawn without a reshuffle.
    pub(crate) fn stock(&self) -> &[Card] {
        self.pile.stock()
    }

    /// The seat to move, unless the game is over or has had this many whole turns.
    #[inline(always)]
    pub(crate) fn to_move_within(&self, turns: u64) -> Option<Seat> {
        self.to_move().filter(|_| self.turn <= turns)
    }

    /// Whether play would go on from here exactly as from `other`. The pile, the one part that
    /// can be large, is compared last.
    pub(crate) fn same_position(&self, other: &Self) -> bool {
        let table = |g: &Self| (g.top, g.fitting, g.seat, g.order, g.phase, g.playable);
        table(self) == table(other) && self.hands == other.hands && self.pile == other.pile
    }
}

/// An action that the rules do not allow now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", match seat {
    Some(seat) => format!("seat {seat} may not {action} now"),
    None => format!("cannot {action}: the game is over"),
})]
pub struct IllegalAction {
    seat: Option<Seat>,
    action: Action,
}

impl IllegalAction {
    /// The action that was refused.
    pub fn action(&self) -> Action {
        self.action
    }
}
