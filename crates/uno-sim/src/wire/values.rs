//! Cards, actions and rules.

use std::num::NonZeroU8;

use games_text::serde::Bounded;
use games_text::serde_as_text;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cards, PerSeat};
use crate::game::MAX_SEATS;
use crate::sets::SeatSet;
use crate::{Action, Card, Color, Face, Hand, HouseRule, Rules, Seat, SetupError};

serde_as_text!(Card, "a card");
serde_as_text!(Color, "a colour");
serde_as_text!(Face, "a face");
serde_as_text!(HouseRule, "a house rule");

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&format_args!("{self:#}"))
    }
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        games_text::serde::text(from, "a move", str::parse)
    }
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Vec::from_iter(self.iter()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Hand {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Cards::deserialize(from).map(|cards| cards.0.into_iter().collect())
    }
}

impl Serialize for SeatSet {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Vec::from_iter(self.iter()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for SeatSet {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let seats = PerSeat::<Seat>::deserialize(from)?.0;
        match seats.iter().find(|seat| seat.number() > MAX_SEATS) {
            Some(&seat) => Err(D::Error::custom(SetupError::NoSuchSeat(seat))),
            None => Ok(seats.into_iter().collect()),
        }
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Preset {
    #[default]
    Official,
    Contest,
}

/// An unknown field is refused, since to ignore a rule is to play another game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "rules, as an object")]
struct RawRules {
    preset: Preset,
    house: Bounded<HouseRule, 64>,
    hand_size: Option<NonZeroU8>,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let raw = RawRules {
            preset: if self.one_deck {
                Preset::Official
            } else {
                Preset::Contest
            },
            house: Bounded(self.house_rules().collect()),
            hand_size: NonZeroU8::new(self.hand_size() as u8),
        };
        raw.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let raw = RawRules::deserialize(from)?;
        let preset = match raw.preset {
            Preset::Official => Self::official(),
            Preset::Contest => Self::contest(),
        };
        let rules = raw.house.0.into_iter().fold(preset, Self::with);
        Ok(raw
            .hand_size
            .map_or(rules, |cards| rules.with_hand_size(cards)))
    }
}
