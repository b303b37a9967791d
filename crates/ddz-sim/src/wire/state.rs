//! The public part of a position, for a game whose moves do not go back to the deal.

use games_text::serde::Bounded;
use serde::{Deserialize, Serialize};

use super::step::Step;
use super::{MAX_SEATS, is_default};
use crate::game::{
    Bidding, Doubled, MOST_DOUBLINGS, MOST_ROBS, Next, PublicState, check_seat, hand_size,
};
use crate::host::check_shown;
use crate::moves::Trick;
use crate::notation::Written;
use crate::{
    Action, Auction, Bid, Hand, ObservationError as Error, Outcome, Phase, Play, Rules, Seat,
    SetupError,
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) enum Stage {
    Bidding,
    Doubling,
    Playing,
    Over,
}

impl From<Phase> for Stage {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Bidding => Self::Bidding,
            Phase::Doubling => Self::Doubling,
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
    /// The best bid with its seat. Under `rob` it is `bid 1`, with the last seat to call or rob.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bid: Option<Step>,
    /// How many passes have followed that bid.
    #[serde(default, skip_serializing_if = "is_default")]
    passes: u8,
    /// How many turns a `one-round` or `rob` auction has had, while it runs.
    #[serde(default, skip_serializing_if = "is_default")]
    turns: u8,
    /// Who called, while a `rob` auction runs.
    #[serde(default, skip_serializing_if = "is_default")]
    caller: Option<Seat>,
    /// How many robs there were.
    #[serde(default, skip_serializing_if = "is_default")]
    robs: u8,
    /// The seats that doubled.
    #[serde(default, skip_serializing_if = "is_default")]
    doubled: Bounded<Seat, 3>,
    /// Whether there was an auction whose bids are not known.
    #[serde(default, skip_serializing_if = "is_default")]
    unheard_auction: bool,
    /// The play to beat. It has a `kind` if the same cards would be read differently as a lead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last: Option<Step>,
    /// The cards that each seat has played.
    #[serde(default, skip_serializing_if = "is_default")]
    played: Bounded<Hand, MAX_SEATS>,
    /// This and the next two are the counts that the score needs.
    #[serde(default, skip_serializing_if = "is_default")]
    plays: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    landlord_plays: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    bombs: u8,
    /// Whether the game did not start from a deal. It then has no spring, and may use several decks.
    #[serde(default, skip_serializing_if = "is_default")]
    mid_play: bool,
}

impl From<PublicState> for State {
    fn from(mut public: PublicState) -> Self {
        if public.played.iter().all(|cards| cards.is_empty()) {
            public.played.clear();
        }
        let last = |(seat, play)| Step::alone(public.rules, seat, Action::Play(play));
        let bidding = public.bidding;
        Self {
            phase: public.phase.into(),
            to_move: public.trick.to_move,
            bid: bidding
                .best
                .map(|(seat, bid)| Step::new(seat, Action::Bid(bid))),
            passes: bidding.passes,
            turns: bidding.turns,
            caller: bidding.caller,
            robs: bidding.robs,
            doubled: Bounded(bidding.doubled.seats().collect()),
            unheard_auction: bidding.unheard,
            last: public.trick.last.map(last),
            played: Bounded(public.played),
            plays: public.plays,
            landlord_plays: public.landlord_plays,
            bombs: public.bombs,
            mid_play: !public.played_from_start,
        }
    }
}

pub(super) fn ensure(holds: bool, otherwise: &'static str) -> Result<(), Error> {
    holds.then_some(()).ok_or(Error::Contradiction(otherwise))
}

impl State {
    /// The state, if the engine can play on from it with hands of `sizes`.
    pub(super) fn into_public(self, rules: Rules, sizes: &[usize]) -> Result<PublicState, Error> {
        let seats = sizes.len();
        if !self.mid_play {
            hand_size(rules, seats)?;
        } else if !matches!(seats, 2 | 3) {
            return Err(SetupError::HandCount(seats).into());
        }
        let named = [self.bid, self.last]
            .into_iter()
            .flatten()
            .map(|step| step.seat);
        named
            .chain([self.to_move])
            .chain(self.doubled.0.iter().copied())
            .try_for_each(|seat| check_seat(seat, seats))?;

        let bid = self.bid.map(|step| match step.written {
            Written::Word(Action::Bid(bid)) => Ok((step.seat, bid)),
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
            (Stage::Doubling, None, true) => Some(Phase::Doubling),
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
        let public = PublicState {
            rules,
            phase: phase.ok_or(Error::Contradiction(
                "the phase does not suit the bid and the hands",
            ))?,
            trick: Trick {
                to_move: self.to_move,
                last: last.transpose()?,
            },
            bidding: Bidding {
                best: bid.transpose()?,
                passes: self.passes,
                turns: self.turns,
                caller: self.caller,
                robs: self.robs,
                doubled: self
                    .doubled
                    .0
                    .into_iter()
                    .fold(Doubled::default(), Doubled::with),
                unheard: self.unheard_auction,
            },
            played,
            plays: self.plays,
            landlord_plays: self.landlord_plays,
            bombs: self.bombs,
            played_from_start: !self.mid_play,
        };
        check_bidding(&public)?;
        check_doubling(&public)?;
        check_counts(&public, sizes)?;
        if public.played_from_start {
            check_deal(&public, sizes)?;
        }
        Ok(public)
    }
}

fn check_bidding(public: &PublicState) -> Result<(), Error> {
    let is_untouched =
        public.played_from_start && public.played.iter().all(|cards| cards.is_empty());
    let has_begun = public.landlord().is_some() && public.phase != Phase::Doubling;
    ensure(
        has_begun || is_untouched,
        "play has begun before the bidding or the doubling is over",
    )?;

    let (rules, bidding, seats) = (public.rules, public.bidding, public.played.len());
    let (passes, fresh) = (usize::from(bidding.passes), Bidding::default());
    let fits = match (public.phase, bidding.best) {
        (Phase::Bidding, _) if rules.bids_by_worth() => {
            passes < seats
                && bidding
                    == Bidding {
                        passes: bidding.passes,
                        ..fresh
                    }
        }
        (Phase::Bidding, _) => Seat::all(seats).any(|first| leads_to(public, fresh, first)),
        (_, best) => {
            let is_call = rules.auction() == Auction::Rob && matches!(best, Some((_, Bid::One)));
            passes <= seats && bidding.robs <= if is_call { MOST_ROBS } else { 0 }
        }
    };
    ensure(fits, "the bid, the passes and the seat to move disagree")
}

/// Whether an auction can go from `bidding`, with `seat` to speak, to where `goal` stands.
fn leads_to(goal: &PublicState, bidding: Bidding, seat: Seat) -> bool {
    let goes_on = |&action| match bidding.after(goal.rules, goal.played.len(), seat, action) {
        (after, Next::Turn(next)) => leads_to(goal, after, next),
        _ => false,
    };
    let choices = bidding.choices(goal.rules.auction());
    (bidding, seat) == (goal.bidding, goal.trick.to_move)
        || choices.iter().chain(&[Action::Pass]).any(goes_on)
}

fn check_doubling(public: &PublicState) -> Result<(), Error> {
    let (mut doubled, seats) = (public.bidding.doubled.seats(), public.played.len());
    let fits = match public.landlord().filter(|_| public.rules.doubling()) {
        None => public.phase != Phase::Doubling && doubled.next().is_none(),
        Some(landlord) => {
            let place = |seat: Seat| (seat.index() + seats - landlord.index() - 1) % seats;
            let has_spoken = |seat| place(seat) < place(public.trick.to_move);
            public.phase != Phase::Doubling || doubled.all(has_spoken)
        }
    };
    ensure(
        fits,
        "the doubles do not suit the rules and the seat to move",
    )
}

/// Keeps every counter far from its type's limit, however the game goes on.
fn check_counts(public: &PublicState, sizes: &[usize]) -> Result<(), Error> {
    let fits = |(played, &size): (&Hand, &usize)| size <= Hand::DECK.minus(*played).len();
    ensure(
        public.played.iter().zip(sizes).all(fits),
        "a seat has more cards than a deck",
    )?;
    let cards: usize = public.played.iter().map(|cards| cards.len()).sum();
    let plays_fit = usize::from(public.plays) <= cards && public.landlord_plays <= public.plays;
    ensure(plays_fit, "there are more plays than cards played")?;
    let unknown = if public.played_from_start {
        0
    } else {
        MOST_DOUBLINGS
    };
    let bombs = |cards: &Hand| cards.at_least(4).len() + usize::from(cards.has_rocket());
    let most = public.played.iter().map(bombs).sum::<usize>() + usize::from(unknown);
    ensure(
        usize::from(public.bombs) <= most,
        "there are more bombs than were played",
    )
}

/// What holds of a game that has been played from its deal.
fn check_deal(public: &PublicState, sizes: &[usize]) -> Result<(), Error> {
    let dealt = hand_size(public.rules, sizes.len())?;
    for (seat, size) in Seat::all(sizes.len()).zip(sizes) {
        let taken = if public.landlord() == Some(seat) {
            3
        } else {
            0
        };
        let all_there = size + public.played[seat.index()].len() == dealt + taken;
        ensure(
            all_there,
            "a seat's cards, held and played, are not as many as it was dealt",
        )?;
    }
    let was_played =
        |(seat, play): (Seat, Play)| public.played[seat.index()].contains(play.cards());
    ensure(
        public.trick.last.is_none_or(was_played),
        "`last` is not among the cards played",
    )?;
    let is_opening = public.played.iter().all(|cards| cards.is_empty());
    let has_led = match public.landlord() {
        Some(_) if public.phase == Phase::Doubling => true,
        Some(landlord) if is_opening => public.trick.to_move == landlord,
        Some(landlord) => public.landlord_plays > 0 && !public.played[landlord.index()].is_empty(),
        None => true,
    };
    ensure(has_led, "the landlord leads first")
}

/// Checks the landlord's three cards, of which `holdable` has any that it has not played.
pub(super) fn check_taken(
    public: &PublicState,
    taken: Hand,
    holdable: Hand,
    size: usize,
) -> Result<(), Error> {
    if !matches!(taken.len(), 0 | 3) {
        return Err(Error::LandlordCardCount(taken.len()));
    }
    let played = public
        .landlord()
        .map_or(Hand::new(), |seat| public.played[seat.index()]);
    check_shown(taken.saturating_sub(played), holdable, size)
}
