//! The state machine: seats, bidding and score around the pure functions of `moves`.

mod bidding;
mod phase;
mod public_state;
mod reason;
mod refusal;
mod score;
mod setup;
mod turn;
mod view;

pub(crate) use self::bidding::{Bidding, Doubled};
#[cfg(feature = "serde")]
pub(crate) use self::bidding::{MOST_ROBS, Next};
pub use self::phase::{Outcome, Phase, Side};
pub(crate) use self::public_state::PublicState;
pub use self::reason::Reason;
#[cfg(feature = "serde")]
pub(crate) use self::refusal::Attempt;
pub use self::refusal::Refusal;
#[cfg(feature = "serde")]
pub(crate) use self::score::MOST_DOUBLINGS;
pub use self::score::Settlement;
pub(crate) use self::setup::{DEALT, check_seat, hand_size, rest_of};
pub use self::setup::{Setup, SetupError};
pub use self::view::View;
use crate::moves::Trick;
use crate::{Action, Event, Hand, Rules, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Player {
    hand: Hand,
    played: Hand,
}

/// A game of Dou Dizhu, with every card known. Bots get a [`View`] of it.
///
/// ```
/// # use ddz_sim::{Game, Rules};
/// let mut game = Game::deal(Rules::standard(), 3, 7)?;
/// while let Some(action) = game.legal_actions().next() {
///     game.apply(action)?;
/// }
/// assert!(game.winning_side().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    players: Vec<Player>,
    landlord_cards: Hand,
    phase: Phase,
    /// In the bidding too, this says whose turn it is.
    trick: Trick,
    bidding: Bidding,
    plays: u8,
    landlord_plays: u8,
    bombs: u8,
    /// A game that starts in mid-play has no history, so no spring can be claimed in it.
    played_from_start: bool,
}

impl Game {
    /// Starts from `setup`.
    pub fn new(setup: Setup) -> Self {
        setup.0
    }

    /// Shuffles and deals, for seat 1 to bid first. A seed's deal never changes.
    ///
    /// # Errors
    /// Unless there are 3 seats, or under contest rules any divisor of 51.
    pub fn deal(rules: Rules, seats: usize, seed: u64) -> Result<Self, SetupError> {
        Setup::deal(rules, seats, seed).map(Self::new)
    }

    /// As [`deal`](Self::deal), from a seed that nobody can guess. A host deals with this.
    /// `wasm32-unknown-unknown` has no randomness, so a host there brings a seed of its own.
    ///
    /// # Errors
    /// As for `deal`.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn shuffled(rules: Rules, seats: usize) -> Result<Self, SetupError> {
        Self::deal(rules, seats, games_core::secret_seed())
    }

    /// The seat whose decision is awaited, until the game is over.
    #[inline]
    pub fn to_move(&self) -> Option<Seat> {
        self.outcome().is_none().then_some(self.trick.to_move)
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

    /// What the seat to move may do: its bids or plays in order, and then any pass.
    #[inline]
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        self.view(self.trick.to_move).legal_actions()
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
    #[inline]
    pub fn apply_observed(
        &mut self,
        action: Action,
        mut observer: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        if !self.allows(action) {
            return Err(self.refuse(action));
        }
        self.act(action, &mut observer);
        Ok(())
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
        self.players.len()
    }

    /// The cards of `seat`, or none if it is not at the table.
    #[inline]
    pub fn hand(&self, seat: Seat) -> Hand {
        self.players
            .get(seat.index())
            .map_or(Hand::new(), |player| player.hand)
    }

    /// Each seat's hand as it was dealt, without the landlord's three cards, unless the game
    /// started in mid-play.
    pub fn dealt_hands(&self) -> Option<Vec<Hand>> {
        let hands = Seat::all(self.seats()).map(|seat| self.dealt_hand(seat));
        self.played_from_start.then(|| hands.collect())
    }

    pub(crate) fn dealt_hand(&self, seat: Seat) -> Hand {
        let cards = self.hand(seat).plus(self.view(seat).played(seat));
        match self.landlord() == Some(seat) {
            // A sampled game may not know which three were taken. Any will do.
            true => cards.minus(self.landlord_cards).lowest(cards.len() - 3),
            false => cards,
        }
    }

    /// The landlord, once the bidding has chosen one.
    #[inline]
    pub fn landlord(&self) -> Option<Seat> {
        self.bidding
            .best
            .filter(|_| self.phase != Phase::Bidding)
            .map(|(seat, _)| seat)
    }

    /// The side of `seat`, once there is a landlord.
    #[inline]
    pub fn side(&self, seat: Seat) -> Option<Side> {
        match self.landlord()? == seat {
            true => Some(Side::Landlord),
            false => (seat.index() < self.seats()).then_some(Side::Peasants),
        }
    }

    /// The side that won, once one has.
    #[inline]
    pub fn winning_side(&self) -> Option<Side> {
        match self.outcome()? {
            Outcome::Won(seat) => self.side(seat),
            Outcome::NoLandlord => None,
        }
    }

    /// The seats of the side that won, ascending.
    pub fn winners(&self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.seats()).filter(|&seat| self.has_won(seat))
    }

    /// The points that `seat` won or lost, or 0 until a side has won.
    ///
    /// The [stake](View::stake) doubles once more for a spring. Each peasant wins or loses it
    /// against the landlord, doubled if the peasant doubled and again if the landlord did.
    pub fn score(&self, seat: Seat) -> i64 {
        self.settlement().score(seat)
    }

    /// Whether the game was won before the peasants played, or the landlord played a second time.
    pub fn is_spring(&self) -> bool {
        self.winning_side()
            .is_some_and(|side| self.may_spring(side))
    }

    #[inline]
    fn may_spring(&self, side: Side) -> bool {
        self.played_from_start
            && match side {
                Side::Landlord => self.landlord_plays == self.plays,
                Side::Peasants => self.landlord_plays <= 1,
            }
    }

    /// How many times cards have been put down.
    #[inline]
    pub fn plays(&self) -> u64 {
        self.plays.into()
    }

    #[inline]
    pub(crate) fn has_won(&self, seat: Seat) -> bool {
        self.winning_side()
            .is_some_and(|side| self.side(seat) == Some(side))
    }

    pub(crate) fn bidding(&self) -> Bidding {
        self.bidding
    }

    pub(crate) fn trick(&self) -> Trick {
        self.trick
    }
}
