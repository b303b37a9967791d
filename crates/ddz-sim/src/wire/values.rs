//! Cards, moves and rules.

use games_text::serde::{Bounded, text};
use games_text::serde_as_text;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Action, Bid, Hand, Kickers, Kind, ParseActionError, Play, Rank, Rules, RulesError};

serde_as_text!(Rank, "a rank");
serde_as_text!(Hand, "cards");
serde_as_text!(Kind, "a kind of play");
serde_as_text!(Kickers, "a rule for kickers");
serde_as_text!(Action, "a move");

impl Serialize for Play {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.cards().serialize(to)
    }
}

/// Its cards, read as a lead.
impl<'de> Deserialize<'de> for Play {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        text(from, "a play", |text| {
            let cards = text.parse()?;
            Rules::WIDEST
                .read(cards, None)
                .ok_or(ParseActionError::NotAPlay(cards))
        })
    }
}

impl Serialize for Bid {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u32(self.points())
    }
}

impl<'de> Deserialize<'de> for Bid {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let points = u32::deserialize(from)?;
        let bid = Self::ALL.into_iter().find(|bid| bid.points() == points);
        bid.ok_or_else(|| Error::custom(format_args!("a bid is 1, 2 or 3 points, not {points}")))
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Preset {
    #[default]
    Standard,
    Contest,
}

impl Preset {
    fn rules(self) -> Rules {
        match self {
            Self::Standard => Rules::standard(),
            Self::Contest => Rules::contest(),
        }
    }
}

/// An unknown field is refused, since to ignore a rule is to play another game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "rules, as an object")]
struct RawRules {
    preset: Preset,
    without: Bounded<Kind, 64>,
    min_straight: Option<usize>,
    kickers: Kickers,
}

impl RawRules {
    fn into_rules(self) -> Result<Rules, RulesError> {
        let preset = self.preset.rules().with_kickers(self.kickers);
        let rules = self
            .without
            .0
            .into_iter()
            .try_fold(preset, Rules::without)?;
        rules.with_min_straight(self.min_straight.unwrap_or(rules.min_straight()))
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let preset = if self.bids_by_worth {
            Preset::Contest
        } else {
            Preset::Standard
        };
        let without = preset.rules().kinds.filter(|&kind| !self.has(kind));
        let raw = RawRules {
            preset,
            without: Bounded(without.collect()),
            min_straight: Some(self.min_straight()),
            kickers: self.kickers(),
        };
        raw.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        RawRules::deserialize(from)?
            .into_rules()
            .map_err(Error::custom)
    }
}
