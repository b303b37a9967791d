//! Events, as the objects of a JSON trace.

use games_text::serde::Bounded;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::MAX_SEATS;
use super::step::reading;
use crate::{Bid, Event, Hand, Kind, Outcome, Rules, Seat, Settlement, Side};

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", expecting = "an event")]
enum RawEvent {
    Bid { seat: Seat, bid: Option<Bid> },
    Landlord { seat: Seat, cards: Hand },
    Play { seat: Seat, kind: Kind, cards: Hand },
    Pass { seat: Seat },
    End(End),
}

#[derive(PartialEq, Serialize, Deserialize)]
struct End {
    outcome: Ending,
    winners: Bounded<Seat, MAX_SEATS>,
    scores: Bounded<i64, MAX_SEATS>,
    spring: bool,
    /// The seat that played its last card.
    seat: Option<Seat>,
    landlord: Option<Seat>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    Won,
    NoLandlord,
}

impl End {
    fn new(outcome: Outcome, settlement: Settlement) -> Self {
        let (outcome, seat) = match outcome {
            Outcome::Won(seat) => (Ending::Won, Some(seat)),
            Outcome::NoLandlord => (Ending::NoLandlord, None),
        };
        let scores = Seat::all(settlement.seats.into()).map(|seat| settlement.score(seat));
        Self {
            outcome,
            winners: Bounded(settlement.winners().collect()),
            scores: Bounded(scores.collect()),
            spring: settlement.spring,
            seat,
            landlord: settlement.result.map(|(landlord, _)| landlord),
        }
    }

    /// The event, if it would be written just so.
    fn to_event(&self) -> Option<Event> {
        let scores = &self.scores.0;
        let (outcome, result, stake) = match self.seat.zip(self.landlord) {
            None => (Outcome::NoLandlord, None, 0),
            Some((seat, landlord)) => {
                let side = if seat == landlord {
                    Side::Landlord
                } else {
                    Side::Peasants
                };
                scores.get(seat.max(landlord).index())?;
                let stake = scores[landlord.next(scores.len()).index()].checked_abs()?;
                stake.checked_mul(scores.len() as i64)?;
                (Outcome::Won(seat), Some((landlord, side)), stake)
            }
        };
        let (seats, spring) = (scores.len() as u8, self.spring);
        let settlement = Settlement {
            seats,
            result,
            stake,
            spring,
        };
        (Self::new(outcome, settlement) == *self).then_some(Event::Ended {
            outcome,
            settlement,
        })
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let raw = match *self {
            Self::Bid { seat, bid } => RawEvent::Bid { seat, bid },
            Self::BecameLandlord { seat, cards } => RawEvent::Landlord { seat, cards },
            Self::Played { seat, play } => {
                let (kind, cards) = (play.kind(), play.cards());
                RawEvent::Play { seat, kind, cards }
            }
            Self::Passed { seat } => RawEvent::Pass { seat },
            Self::Ended {
                outcome,
                settlement,
            } => RawEvent::End(End::new(outcome, settlement)),
        };
        raw.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match RawEvent::deserialize(from)? {
            RawEvent::Bid { seat, bid } => Ok(Self::Bid { seat, bid }),
            RawEvent::Landlord { seat, cards } => Ok(Self::BecameLandlord { seat, cards }),
            RawEvent::Play { seat, kind, cards } => reading(Rules::WIDEST, cards, Some(kind))
                .map(|play| Self::Played { seat, play })
                .ok_or_else(|| Error::custom(format_args!("`{cards}` is not a {kind}"))),
            RawEvent::Pass { seat } => Ok(Self::Passed { seat }),
            RawEvent::End(end) => end
                .to_event()
                .ok_or_else(|| Error::custom("the outcome, the winners and the scores disagree")),
        }
    }
}
