//! The public part of a position, for a game whose moves do not go back to the deal.

use games_text::serde::Bounded;
use serde::{Deserialize, Serialize};

use super::MAX_SEATS;
use super::step::Step;
use crate::game::{Facts, MOST_DOUBLINGS, check_seat, hand_size};
use crate::host::check_shown;
use crate::moves::Trick;
use crate::notation::Written;
use crate::{
    Action, Bid, Hand, ObservationError as Error, Outcome, Phase, Play, Rules, Seat, SetupError,
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Stage {
    Bidding,
    Playing,
    Over,
}

impl From<Phase> for Stage {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Bidding => Self::Bidding,
            Phase::Playing => Self::Playing,
            Phase::Over(_) => Self::Over,
        }
    }
}

/// Fields that are as at a fresh deal are left out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a game's state, as an object")]
pub(super) struct State {
    phase: Stage,
    to_move: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bid: Option<Step>,
    #[serde(default, skip_serializing_if = "is_default")]
    passes: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last: Option<Step>,
    #[serde(default, skip_serializing_if = "is_default")]
    played: Bounded<Hand, MAX_SEATS>,
    #[serde(default, skip_serializing_if = "is_default")]
    plays: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    landlord_plays: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    bombs: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    mid_play: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<Facts> for State {
    fn from(mut facts: Facts) -> Self {
        if facts.played.iter().all(|cards| cards.is_empty()) {
            facts.played.clear();
        }
        let last = |(seat, play)| Step::alone(facts.rules, seat, Action::Play(play));
        Self {
            phase: facts.phase.into(),
            to_move: facts.trick.to_move,
            bid: facts
                .bid
                .map(|(seat, bid)| Step::new(seat, Action::Bid(bid))),
            passes: facts.passes,
            last: facts.trick.last.map(last),
            played: Bounded(facts.played),
            plays: facts.plays,
            landlord_plays: facts.landlord_plays,
            bombs: facts.bombs,
            mid_play: !facts.played_from_start,
        }
    }
}

pub(super) fn ensure(holds: bool, otherwise: &'static str) -> Result<(), Error> {
    holds.then_some(()).ok_or(Error::Contradiction(otherwise))
}

impl State {
    /// The facts, if the engine can play on from them with hands of `sizes`.
    pub(super) fn into_facts(self, rules: Rules, sizes: &[usize]) -> Result<Facts, Error> {
        let seats = sizes.len();
        if !self.mid_play {
            hand_size(rules, seats)?;
        } else if !matches!(seats, 2 | 3) {
            return Err(SetupError::SeatCount(seats).into());
        }
        let named = [self.bid, self.last]
            .into_iter()
            .flatten()
            .map(|step| step.seat);
        named
            .chain([self.to_move])
            .try_for_each(|seat| check_seat(seat, seats))?;

        let bid = self.bid.map(|step| match step.written {
            Written::Bid(bid) => Ok((step.seat, bid)),
            _ => Err(Error::Contradiction("`bid` is not a bid")),
        });
        let last = self.last.map(|step| match step.action(rules) {
            _ if step.seat == self.to_move => Err(SetupError::OwnPlay(step.seat).into()),
            Some(Action::Play(play)) => Ok((step.seat, play)),
            _ => Err(Error::Contradiction(
                "`last` is not a play under these rules",
            )),
        });
        let mut out = Seat::all(seats).filter(|seat| sizes[seat.index()] == 0);
        let phase = match (self.phase, out.next(), bid.is_some()) {
            (Stage::Bidding, None, _) => Some(Phase::Bidding),
            (Stage::Playing, None, true) => Some(Phase::Playing),
            (Stage::Over, None, false) => Some(Phase::Over(Outcome::NoLandlord)),
            (Stage::Over, Some(seat), true) => Some(Phase::Over(Outcome::Won(seat))),
            _ => None,
        };
        let phase = phase.filter(|_| out.next().is_none());
        let mut played = self.played.0;
        if played.is_empty() {
            played.resize(seats, Hand::new());
        }
        ensure(
            played.len() == seats,
            "`played` must have an entry for each seat",
        )?;
        let facts = Facts {
            rules,
            phase: phase.ok_or(Error::Contradiction(
                "the phase does not suit the bid and the hands",
            ))?,
            trick: Trick {
                to_move: self.to_move,
                last: last.transpose()?,
            },
            bid: bid.transpose()?,
            passes: self.passes,
            played,
            plays: self.plays,
            landlord_plays: self.landlord_plays,
            bombs: self.bombs,
            played_from_start: !self.mid_play,
        };
        check_bidding(&facts)?;
        check_counts(&facts, sizes)?;
        if facts.played_from_start {
            check_deal(&facts, sizes)?;
        }
        Ok(facts)
    }
}

fn check_bidding(facts: &Facts) -> Result<(), Error> {
    let (seats, passes) = (facts.played.len(), usize::from(facts.passes));
    let is_open = match facts.bid {
        None => passes < seats,
        Some((bidder, bid)) => {
            let is_last_word = facts.rules.bids_by_worth || bid == Bid::Three;
            let turn = (bidder.index() + passes + 1) % seats;
            !is_last_word && passes + 1 < seats && facts.trick.to_move.index() == turn
        }
    };
    let fits = passes <= seats && (is_open || facts.phase != Phase::Bidding);
    ensure(fits, "the bid, the passes and the seat to move disagree")?;
    let is_untouched = facts.played_from_start && facts.played.iter().all(|cards| cards.is_empty());
    ensure(
        facts.landlord().is_some() || is_untouched,
        "play has begun with no landlord",
    )
}

/// Keeps every counter far from its type's limit, however the game goes on.
fn check_counts(facts: &Facts, sizes: &[usize]) -> Result<(), Error> {
    let fits = |(played, &size): (&Hand, &usize)| size <= Hand::DECK.minus(*played).len();
    ensure(
        facts.played.iter().zip(sizes).all(fits),
        "a seat has more cards than a deck",
    )?;
    let cards: usize = facts.played.iter().map(|cards| cards.len()).sum();
    let plays_fit = usize::from(facts.plays) <= cards && facts.landlord_plays <= facts.plays;
    ensure(plays_fit, "there are more plays than cards played")?;
    let unknown = if facts.played_from_start {
        0
    } else {
        MOST_DOUBLINGS
    };
    let bombs = |cards: &Hand| cards.at_least(4).len() + usize::from(cards.has_rocket());
    let most = facts.played.iter().map(bombs).sum::<usize>() + usize::from(unknown);
    ensure(
        usize::from(facts.bombs) <= most,
        "there are more bombs than were played",
    )
}

/// What holds of a game that has been played from its deal.
fn check_deal(facts: &Facts, sizes: &[usize]) -> Result<(), Error> {
    let dealt = hand_size(facts.rules, sizes.len())?;
    for (seat, size) in Seat::all(sizes.len()).zip(sizes) {
        let taken = if facts.landlord() == Some(seat) { 3 } else { 0 };
        let all_there = size + facts.played[seat.index()].len() == dealt + taken;
        ensure(
            all_there,
            "a seat's cards, held and played, are not as many as it was dealt",
        )?;
    }
    let was_played = |(seat, play): (Seat, Play)| facts.played[seat.index()].contains(play.cards());
    ensure(
        facts.trick.last.is_none_or(was_played),
        "`last` is not among the cards played",
    )?;
    let is_opening = facts.played.iter().all(|cards| cards.is_empty());
    let has_led = match facts.landlord() {
        Some(landlord) if is_opening => facts.trick.to_move == landlord,
        Some(landlord) => facts.landlord_plays > 0 && !facts.played[landlord.index()].is_empty(),
        None => true,
    };
    ensure(has_led, "the landlord leads first")
}

/// Checks the landlord's three cards, of which `holdable` has any that it has not played.
pub(super) fn check_taken(
    facts: &Facts,
    taken: Hand,
    holdable: Hand,
    size: usize,
) -> Result<(), Error> {
    if !matches!(taken.len(), 0 | 3) {
        return Err(Error::LandlordCardCount(taken.len()));
    }
    let played = facts
        .landlord()
        .map_or(Hand::new(), |seat| facts.played[seat.index()]);
    check_shown(taken.saturating_sub(played), holdable, size)
}
