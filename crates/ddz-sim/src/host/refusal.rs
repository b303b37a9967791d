//! Reading a seat's move against a position, and refusing it.

use std::error::Error;
use std::fmt;

use games_text::quote;

use crate::notation::Written;
use crate::{Action, Bid, Event, Game, ParseActionError, Phase, Reason, Seat};

/// A move that was not made. It displays as `seat 2 cannot play 55: it is seat 1's turn`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    seat: Seat,
    attempt: Attempt,
    reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Attempt {
    Move(Written),
    /// Text, quoted, that is not a move.
    Text(String, ParseActionError),
    /// A bot was asked for a move.
    Any,
}

impl Refusal {
    pub(super) fn new(seat: Seat, written: Written, reason: Reason) -> Self {
        let attempt = Attempt::Move(written);
        Self {
            seat,
            attempt,
            reason,
        }
    }

    /// Why the move was not made.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seat, reason, .. } = self;
        write!(f, "seat {seat} cannot ")?;
        match &self.attempt {
            Attempt::Move(Written::Bid(bid)) => write!(f, "bid {bid}: {reason}"),
            Attempt::Move(Written::Cards(cards)) => write!(f, "play {cards}: {reason}"),
            Attempt::Move(Written::Pass) => write!(f, "pass: {reason}"),
            Attempt::Text(text, error) => write!(f, "play {text}: {error}"),
            Attempt::Any => write!(f, "move: {reason}"),
        }
    }
}

impl Error for Refusal {}

pub(super) fn parse(seat: Seat, text: &str) -> Result<Written, Refusal> {
    text.parse().map_err(|error| Refusal {
        seat,
        attempt: Attempt::Text(quote(text), error),
        reason: Reason::NotAMove,
    })
}

/// The action that `written` means in `game`, whether or not it is legal.
pub(super) fn resolve(game: &Game, seat: Seat, written: Written) -> Result<Action, Refusal> {
    let cards = match written {
        Written::Bid(bid) => return Ok(Action::Bid(bid)),
        Written::Pass => return Ok(Action::Pass),
        Written::Cards(cards) => cards,
    };
    // In the bidding, a bare `2` or `3` is that many points.
    let is_typed = |bid: &Bid| bid.to_string() == cards.to_string();
    if game.phase() == Phase::Bidding
        && let Some(bid) = Bid::ALL.into_iter().find(is_typed)
    {
        return Ok(Action::Bid(bid));
    }
    let play = game.rules().read(cards, game.trick().to_beat());
    play.map(Action::Play)
        .ok_or_else(|| Refusal::new(seat, written, Reason::NotAPlay))
}

/// Why `seat` can make no move at all, if it cannot.
pub(super) fn out_of_turn(game: &Game, seat: Seat) -> Option<Reason> {
    match game.to_move() {
        _ if seat.index() >= game.seats() => Some(Reason::NoSuchSeat),
        None => Some(Reason::GameOver),
        Some(to_move) => (to_move != seat).then_some(Reason::NotYourTurn { to_move }),
    }
}

pub(super) fn check_turn(game: &Game, seat: Seat) -> Result<(), Refusal> {
    let attempt = Attempt::Any;
    out_of_turn(game, seat).map_or(Ok(()), |reason| {
        Err(Refusal {
            seat,
            attempt,
            reason,
        })
    })
}

/// Refuses what [`apply`] would, and makes no move.
pub(super) fn check(game: &Game, seat: Seat, action: Action) -> Result<(), Refusal> {
    let reason = out_of_turn(game, seat).or_else(|| game.objection(action));
    reason.map_or(Ok(()), |reason| {
        Err(Refusal::new(seat, action.into(), reason))
    })
}

/// Makes the move of `seat`, or leaves `game` as it was.
pub(super) fn apply(
    game: &mut Game,
    seat: Seat,
    action: Action,
    observer: impl FnMut(Event),
) -> Result<(), Refusal> {
    let refuse = |reason| Refusal::new(seat, action.into(), reason);
    if let Some(reason) = out_of_turn(game, seat) {
        return Err(refuse(reason));
    }
    game.apply_observed(action, observer)
        .map_err(|illegal| refuse(illegal.reason()))
}
