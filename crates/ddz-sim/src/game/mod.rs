//! The state machine: seats, bidding and score around the pure functions of `moves`.

mod phase;
mod setup;
mod turn;
mod view;

use thiserror::Error;

pub use self::phase::{Outcome, Phase, Side};
pub(crate) use self::setup::DEALT;
pub use self::setup::{Setup, SetupError};
pub use self::view::View;
use crate::moves::Trick;
use crate::{Action, Bid, Event, Hand, Rules, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Player {
    hand: Hand,
    played: Hand,
}

/// A game of Dou Dizhu, with every card known. Bots get a [`View`] of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    players: Vec<Player>,
    landlord_cards: Hand,
    phase: Phase,
    /// In the bidding too, this says whose turn it is.
    trick: Trick,
    /// The highest bid so far. Once the bidding is over, its seat is landlord.
    bid: Option<(Seat, Bid)>,
    /// How many seats have passed since the last bid.
    passes: u8,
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
            Phase::Bidding | Phase::Playing => None,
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
    pub fn apply(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.apply_observed(action, |_| {})
    }

    /// As [`apply`](Self::apply), telling `observer` what happens.
    #[inline]
    pub fn apply_observed(
        &mut self,
        action: Action,
        mut observer: impl FnMut(Event),
    ) -> Result<(), IllegalAction> {
        if !self.allows(action) {
            let seat = self.to_move();
            return Err(IllegalAction { seat, action });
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

    /// The landlord, once the bidding has chosen one.
    #[inline]
    pub fn landlord(&self) -> Option<Seat> {
        self.bid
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
    /// The stake is the bid, doubled for each bomb or rocket and once more for a spring. Each
    /// peasant wins or loses the stake, against the landlord.
    pub fn score(&self, seat: Seat) -> i64 {
        let (Some((_, bid)), Some(side), Some(_)) =
            (self.bid, self.side(seat), self.winning_side())
        else {
            return 0;
        };
        let stake = i64::from(bid.points()) << (self.bombs + u8::from(self.is_spring()));
        let stakes = match side {
            Side::Landlord => self.seats() as i64 - 1,
            Side::Peasants => 1,
        };
        stake * if self.has_won(seat) { stakes } else { -stakes }
    }

    /// Whether the game was won before the peasants played, or the landlord played a second time.
    pub fn is_spring(&self) -> bool {
        self.played_from_start
            && match self.winning_side() {
                Some(Side::Landlord) => self.landlord_plays == self.plays,
                Some(Side::Peasants) => self.landlord_plays == 1,
                None => false,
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

    pub(crate) fn trick(&self) -> Trick {
        self.trick
    }
}

/// An action that the rules do not allow now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", match (seat, action) {
    (Some(seat), Action::Play(play)) => format!("seat {seat} may not play {play} now"),
    (Some(seat), _) => format!("seat {seat} may not {action} now"),
    (None, _) => format!("`{action}` comes after the game is over"),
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
