//! The state machine.
//!
//! - `legal` says which actions are allowed, and `turn` what each one does. Calling UNO is in
//!   `calls`, leaving the table in `leave`, and a short cut for the contest's runner in `stall`.
//! - A game starts from a shuffled deck in `deal`, or from given cards in `setup`.
//! - `view` is what one seat may see.
//! - `public_state` takes a position apart into what all see and what is hidden, and puts it
//!   together again. `validate` checks such parts when they come from outside.

mod calls;
mod deal;
mod leave;
mod legal;
mod order;
mod phase;
mod pile;
mod public_state;
mod setup;
mod stall;
mod turn;
mod validate;
mod view;

use self::calls::Calls;
use self::deal::deck_size;
pub(crate) use self::deal::{Deal, check_deal};
pub use self::order::Direction;
use self::order::Order;
pub use self::phase::{Outcome, Phase};
use self::pile::Pile;
pub(crate) use self::public_state::{PublicState, Secrets};
use self::setup::check_seats;
pub use self::setup::{Setup, SetupError};
pub use self::view::View;
use crate::sets::{CardSet, SeatSet};
use crate::{Action, Card, Color, Event, Hand, Refusal, Rules, Seat};

pub(crate) const MAX_SEATS: usize = 10;

static NO_HAND: Hand = Hand::new();

/// A game of UNO, with every card known. Bots get a [`View`] of it.
///
/// ```
/// use uno_sim::{Action, Game, Rules};
///
/// let mut game = Game::deal(Rules::official(), 2, 1)?;
/// assert!(game.legal_actions().any(|action| action == Action::Draw));
/// game.apply("B7".parse()?)?;
/// assert_eq!(game.to_move().map(|seat| seat.number()), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    /// The cards that fit the top one. A wild changes it only once its colour is named.
    fitting: CardSet,
    /// The cards that may be played now. It is kept, since both a bot and the check of its move need it.
    playable: CardSet,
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
    suspect: Option<Suspect>,
    calls: Calls,
    origin: Option<Deal>,
    /// The last run of turns that had nothing to draw: the number of the turn after it, and its length.
    idle: (u64, usize),
}

/// The player of a Wild Draw Four that may yet be challenged.
#[derive(Clone, Copy, Debug)]
struct Suspect {
    seat: Seat,
    /// The colour that it was played on.
    color: Color,
    /// Judged as it is played, since its player may be caught and draw before the challenge.
    bluffed: bool,
}

impl Game {
    /// Starts from `setup`. `seed` decides the reshuffles.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let mut game = setup.0;
        game.pile.seed_reshuffles(seed);
        game
    }

    /// A game that has no legal actions until [`open`](Self::open) gives its first seat the turn.
    #[inline]
    fn unopened(rules: Rules, hands: Vec<Hand>, pile: Pile, top: Card) -> Self {
        Self {
            rules,
            order: Order::new(hands.len(), SeatSet::all(hands.len()), Direction::Clockwise),
            hands,
            pile,
            top,
            fitting: CardSet::following(top),
            suspect: None,
            calls: Calls::default(),
            origin: None,
            seat: Seat::FIRST,
            phase: Phase::Turn,
            playable: CardSet::EMPTY,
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

    /// All that the seat to move may do: its [`answers`](Self::answers), and then any call or catch.
    #[inline]
    pub fn legal_actions(&self) -> impl ExactSizeIterator<Item = Action> + Clone + use<> {
        self.legal_for(self.seat)
    }

    /// The answers to the decision that is awaited: each card that may be played, in order, and then
    /// the rest. Any one of them moves the game on, under every rule.
    #[inline]
    pub fn answers(&self) -> impl ExactSizeIterator<Item = Action> + Clone + use<> {
        self.answer_set()
    }

    /// What `seat` may do unasked: jump in under `jump-in`, and call or catch under `call-uno`.
    pub fn optional_actions(
        &self,
        seat: Seat,
    ) -> impl ExactSizeIterator<Item = Action> + Clone + use<> {
        self.optional(seat)
    }

    /// The seats that have optional actions, in playing order from the seat to move. While that
    /// seat thinks over a drawn card no other is listed, since being asked would give the card away.
    pub fn offers(&self) -> impl Iterator<Item = Seat> {
        let round = self.order.round(self.seat);
        round.filter(|&seat| !self.hides_draw_from(seat) && self.optional(seat).len() > 0)
    }

    /// Whether a seat other than `seat` is thinking over a drawn card, which only happens if it fits.
    pub(crate) fn hides_draw_from(&self, seat: Seat) -> bool {
        self.phase == Phase::Drawn && seat != self.seat
    }

    /// Takes an action for the seat to move.
    ///
    /// # Errors
    /// If it is not a legal action. The game is then unchanged.
    #[inline]
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.apply_observed(action, |_| {})
    }

    /// As [`apply`](Self::apply), telling `observer` what happens.
    #[inline(always)]
    pub fn apply_observed(
        &mut self,
        action: Action,
        mut observer: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let done = self.act(action, &mut observer);
        done.map_err(|reason| Refusal::new(self.to_move(), action, reason))
    }

    /// Takes an action for `seat`, which need not be to move for an optional action or to leave.
    ///
    /// # Errors
    /// If that seat may not take it. The game is then unchanged.
    pub fn apply_for(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.apply_for_observed(seat, action, |_| {})
    }

    /// As [`apply_for`](Self::apply_for), telling `observer` what happens.
    pub fn apply_for_observed(
        &mut self,
        seat: Seat,
        action: Action,
        mut observer: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        self.judge(seat, action)?;
        self.act_for(seat, action, &mut observer);
        Ok(())
    }

    /// Whether `seat` has left the table.
    pub fn has_left(&self, seat: Seat) -> bool {
        seat.index() < self.seats() && !self.order.present().contains(seat)
    }

    /// The seats that have not left.
    pub(crate) fn present(&self) -> SeatSet {
        self.order.present()
    }

    /// Ends it in a stalemate, unless it is over.
    pub(crate) fn stop(&mut self, observer: &mut impl FnMut(Event)) {
        if self.outcome().is_none() {
            self.end(Outcome::Stalemate, observer);
        }
    }

    /// Shuffles the cards to draw, unless they are a queue, whose order is part of the game.
    pub(crate) fn shuffle_pile(&mut self) {
        if !self.rules.queue {
            self.pile.shuffle_stock();
        }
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

    /// How many seats there are, with any that have left.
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
    #[inline]
    pub fn score(&self, seat: Seat) -> u64 {
        if self.outcome() != Some(Outcome::Won(seat)) {
            return 0;
        }
        self.hands.iter().map(Hand::points).sum::<u64>() - self.hand(seat).points()
    }

    /// How many turns have begun. A turn is one seat's play, or draw, or both.
    #[inline]
    pub fn turns(&self) -> u64 {
        self.turn - u64::from(self.phase.begins_turn())
    }

    /// How many cards have been played.
    #[inline]
    pub fn plays(&self) -> u64 {
        self.plays
    }

    /// The colour in force.
    #[inline]
    fn color(&self) -> Option<Color> {
        self.fitting.whole_color().lowest().and_then(Card::color)
    }

    /// How many turns in a row have had nothing to draw.
    fn idle_turns(&self) -> usize {
        let (after, turns) = self.idle;
        if after == self.turn && self.phase == Phase::Turn {
            turns
        } else {
            0
        }
    }

    /// The cards that can be drawn without a reshuffle.
    pub(crate) fn stock(&self) -> &[Card] {
        self.pile.stock()
    }

    /// The seat to move, unless the game is over or has had this many whole turns.
    #[inline]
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
