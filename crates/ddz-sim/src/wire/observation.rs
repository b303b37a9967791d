//! An observation, as the request that an outside bot gets.
//!
//! Where the moves go back to the deal they say everything, and are checked by making them again.
//! Otherwise a `state` is added.

use games_text::serde::Bounded;
use serde::de::Error as _;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::state::{Stage, State, check_taken, ensure};
use super::step::{Step, steps};
use super::{Each, GameName, MAX_SEATS};
use crate::game::{check_seat, rest_of};
use crate::host::{Retrace, opening_of};
use crate::{Action, Event, Hand, Observation, ObservationError as Error, Rules, Seat};

impl Serialize for Observation {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let state = opening_of(self)
            .is_none()
            .then(|| State::from(self.view().facts()));
        let step = |seat, action| match state {
            None => Step::new(seat, action),
            Some(_) => Step::alone(self.rules(), seat, action),
        };
        let bids = self.history().iter().filter_map(|&event| match event {
            Event::Bid { seat, bid } => Some(step(seat, bid.map_or(Action::Pass, Action::Bid))),
            _ => None,
        });
        let moves = self.history().iter().filter_map(|&event| match event {
            Event::Played { seat, play } => Some(step(seat, Action::Play(play))),
            Event::Passed { seat } => Some(step(seat, Action::Pass)),
            _ => None,
        });
        let sizes = Seat::all(self.seats()).map(|seat| self.hand_size(seat));

        let mut map = to.serialize_map(None)?;
        map.serialize_entry("game", &GameName)?;
        map.serialize_entry("seat", &self.seat())?;
        map.serialize_entry("phase", &Stage::from(self.phase()))?;
        if let Some(other) = self.to_move().filter(|&seat| seat != self.seat()) {
            map.serialize_entry("to_move", &other)?;
        }
        map.serialize_entry("landlord", &self.landlord())?;
        map.serialize_entry("hand", &self.hand())?;
        map.serialize_entry("landlord_cards", &self.landlord_cards())?;
        map.serialize_entry("hand_sizes", &Each(sizes))?;
        map.serialize_entry("bids", &Each(bids))?;
        map.serialize_entry("history", &Each(moves))?;
        map.serialize_entry("legal", &Each(self.legal_actions()))?;
        map.serialize_entry("rules", &self.rules())?;
        if let Some(state) = &state {
            map.serialize_entry("state", state)?;
        }
        map.end()
    }
}

/// `legal` is not read, since it follows from the rest.
#[derive(Deserialize)]
#[serde(expecting = "an observation, as an object")]
struct Request {
    #[serde(rename = "game")]
    _game: Option<GameName>,
    seat: Seat,
    phase: Option<Stage>,
    to_move: Option<Seat>,
    landlord: Option<Seat>,
    hand: Hand,
    landlord_cards: Option<Hand>,
    hand_sizes: Option<Bounded<usize, MAX_SEATS>>,
    #[serde(default, deserialize_with = "steps")]
    bids: Vec<Step>,
    #[serde(default, deserialize_with = "steps")]
    history: Vec<Step>,
    rules: Option<Rules>,
    state: Option<State>,
}

impl Request {
    fn into_observation(mut self) -> Result<Observation, Error> {
        let seen = match self.state.take() {
            None => self.retrace()?,
            Some(state) => self.with_state(state)?,
        };
        let sizes = Seat::all(seen.seats()).map(|seat| seen.hand_size(seat));
        let agrees = self.hand_sizes.is_none_or(|given| sizes.eq(given.0));
        ensure(agrees, "`hand_sizes` does not follow from the moves")?;
        let agrees = self.phase.is_none_or(|given| given == seen.phase().into());
        ensure(agrees, "`phase` does not follow from the moves")?;
        let agrees = self.to_move.is_none() || self.to_move == seen.to_move();
        ensure(agrees, "`to_move` does not follow from the moves")?;
        let agrees = self.landlord.is_none() || self.landlord == seen.landlord();
        ensure(agrees, "`landlord` does not follow from the bids")?;
        Ok(seen)
    }

    fn rules(&self) -> Rules {
        self.rules.unwrap_or(Rules::standard())
    }

    fn retrace(&self) -> Result<Observation, Error> {
        let seats = self.hand_sizes.as_ref().map_or(3, |sizes| sizes.0.len());
        let bidder = self.bids.first().map(|step| step.seat);
        let first = bidder
            .or(self.landlord)
            .or(self.to_move)
            .unwrap_or(self.seat);
        let taken = self.landlord_cards.unwrap_or_default();
        let mut retrace = Retrace::new(self.rules(), seats, first, self.seat, self.hand, taken)?;
        if let (None, Some(landlord)) = (bidder, self.landlord) {
            retrace.appoint(landlord)?;
        }
        for step in &self.bids {
            retrace.bid(step.seat, step.written)?;
        }
        let has_landlord = self.history.is_empty() || retrace.game().landlord().is_some();
        ensure(
            has_landlord,
            "there is a `history`, but no `landlord` or `bids` that choose one",
        )?;
        for step in &self.history {
            retrace.play(step.seat, step.written)?;
        }
        retrace.finish()
    }

    fn with_state(&self, state: State) -> Result<Observation, Error> {
        let (seat, hand, taken) = (
            self.seat,
            self.hand,
            self.landlord_cards.unwrap_or_default(),
        );
        let sizes = self.hand_sizes.as_ref().map(|sizes| &sizes.0);
        let sizes = sizes.ok_or(Error::Contradiction("a `state` needs `hand_sizes`"))?;
        let facts = state.into_facts(self.rules(), sizes)?;
        let (expected, found) = (sizes.get(seat.index()).copied().unwrap_or(0), hand.len());
        if expected != found {
            return Err(Error::HandSize {
                seat,
                expected,
                found,
            });
        }
        // In a puzzle, only each seat's own cards need come from one deck.
        let played = match facts.played_from_start {
            true => &facts.played[..],
            false => facts
                .played
                .get(seat.index()..=seat.index())
                .unwrap_or_default(),
        };
        let unseen = rest_of(Hand::DECK.minus(hand), played)?;
        match facts.landlord() {
            None => ensure(
                taken.is_empty(),
                "there are `landlord_cards`, but no landlord",
            )?,
            Some(landlord) => {
                let holdable = match facts.played_from_start {
                    _ if landlord == seat => hand,
                    true => unseen,
                    false => Hand::DECK,
                };
                check_taken(&facts, taken, holdable, sizes[landlord.index()])?;
            }
        }

        let mut history = Vec::new();
        for step in &self.bids {
            let bid = match step.action(facts.rules) {
                Some(Action::Bid(bid)) => Some(bid),
                Some(Action::Pass) => None,
                _ => {
                    return Err(Error::Contradiction(
                        "`bids` has a move that is no bid or pass",
                    ));
                }
            };
            check_seat(step.seat, sizes.len())?;
            history.push(Event::Bid {
                seat: step.seat,
                bid,
            });
        }
        let moves = self.recent_moves(facts.rules, facts.played.clone())?;
        let plays = moves
            .iter()
            .filter(|event| matches!(event, Event::Played { .. }));
        let from_first_lead = facts.played_from_start && plays.count() == facts.plays.into();
        if let Some(seat) = facts.landlord().filter(|_| from_first_lead) {
            history.push(Event::BecameLandlord { seat, cards: taken });
        }
        history.extend(moves);
        Ok(
            Observation::new(&facts, seat, hand, sizes.iter().copied(), taken, history)
                .with_ending(),
        )
    }

    /// The events of a history that starts in mid-play. Its cards must be among those `played`.
    fn recent_moves(&self, rules: Rules, mut played: Vec<Hand>) -> Result<Vec<Event>, Error> {
        let event = |step: &Step| {
            let seat = step.seat;
            check_seat(seat, played.len())?;
            match step.action(rules) {
                Some(Action::Pass) => Ok(Event::Passed { seat }),
                Some(Action::Play(play)) if played[seat.index()].contains(play.cards()) => {
                    played[seat.index()] = played[seat.index()].minus(play.cards());
                    Ok(Event::Played { seat, play })
                }
                _ => Err(Error::Contradiction(
                    "`history` has a move that `state` does not",
                )),
            }
        };
        self.history.iter().map(event).collect()
    }
}

/// Needs only `seat`, `hand`, and in play `landlord` and `history`. Whatever is given is checked.
impl<'de> Deserialize<'de> for Observation {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Request::deserialize(from)?
            .into_observation()
            .map_err(D::Error::custom)
    }
}
