//! A game that is followed at a real table, as text that can be saved.

mod correction;
mod scene;

use ddz_ai::Analysis;
use ddz_sim::{Follower, Hand, Kickers, Observation, ObservationError, Opening, Rules, Seat};
use games_text::serde::{Bounded, Format};
use serde::{Deserialize, Serialize};

pub use self::correction::Correction;
pub use self::scene::FollowedScene;
use super::analyse;
use crate::{Error, Weights, json};

/// More than any deal has.
const MAX_ENTRIES: usize = 1000;

/// Far more than any table plays for, and little enough that no score overflows.
const MAX_STAKE: u32 = 9999;

/// How a followed game starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Start {
    #[serde(default)]
    rules: Rules,
    hand: String,
    seat: Option<Seat>,
    landlord: Option<Seat>,
    first: Option<Seat>,
    landlord_cards: Option<String>,
    /// What an auction that was not followed came to.
    #[serde(skip_serializing_if = "Option::is_none")]
    stake: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a `seat` and its `move`, or `landlord_cards`"
)]
enum Entry {
    Move {
        seat: Seat,
        #[serde(rename = "move")]
        text: String,
    },
    Shown {
        landlord_cards: Hand,
    },
}

#[derive(Serialize, Deserialize)]
struct Saved {
    format: Format<1>,
    start: Start,
    entries: Bounded<Entry, MAX_ENTRIES>,
}

/// A [`Follower`] that remembers what was entered, so that it can be saved.
#[derive(Clone, Debug)]
pub struct Following {
    start: Start,
    entries: Vec<Entry>,
    follower: Follower,
}

impl Following {
    /// `options` is JSON with the `hand`, and any of `rules`, the person's `seat`, the `first` to
    /// speak in the auction, or if that is over the `landlord`, `landlord_cards` and `stake`.
    ///
    /// # Errors
    /// If the cards cannot be read, or cannot have been dealt.
    pub fn new(options: &str) -> Result<Self, Error> {
        Self::from_start(json::read_value(options)?)
    }

    fn from_start(start: Start) -> Result<Self, Error> {
        Hand::check_jokers(start.landlord_cards.iter().chain([&start.hand]))?;
        let opening = match (start.landlord, start.first) {
            (Some(landlord), None) => Opening::Landlord(landlord),
            (None, first) => Opening::Auction(first.unwrap_or(Seat::FIRST)),
            _ => {
                return Err(Error::invalid(
                    "give the landlord or the first to speak, not both",
                ));
            }
        };
        let fits = |stake| start.landlord.is_some() && (1..=MAX_STAKE).contains(&stake);
        if !start.stake.is_none_or(fits) {
            let message =
                format!("a stake is from 1 to {MAX_STAKE}, and is given with the landlord");
            return Err(Error::coded("bad-stake", message).with("max", MAX_STAKE));
        }
        let seat = start.seat.unwrap_or(Seat::FIRST);
        let mut follower = Follower::new(start.rules, seat, start.hand.parse()?, opening)?;
        if let Some(cards) = &start.landlord_cards {
            follower.show_landlord_cards(cards.parse()?)?;
        }
        Ok(Self {
            start,
            entries: Vec::new(),
            follower,
        })
    }

    fn replayed(start: Start, entries: Vec<Entry>) -> Result<Self, Error> {
        let mut following = Self::from_start(start)?;
        for entry in entries {
            following.enter(entry)?;
        }
        Ok(following)
    }

    /// Opens what [`to_json`](Self::to_json) wrote.
    ///
    /// # Errors
    /// If it is damaged.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let load = || {
            let saved: Saved = json::read(text)?;
            Self::replayed(saved.start, saved.entries.0)
        };
        load().map_err(json::of_save)
    }

    /// The start and every entry.
    pub fn to_json(&self) -> Result<String, Error> {
        json::write(&Saved {
            format: Format,
            start: self.start.clone(),
            entries: Bounded(self.entries.clone()),
        })
    }

    /// The follower, to read.
    pub fn follower(&self) -> &Follower {
        &self.follower
    }

    /// As [`Follower::play`], for the seat to move unless another is given.
    pub fn play(&mut self, text: &str, seat: Option<Seat>) -> Result<(), Error> {
        let seen = self.follower.observation();
        let seat = seat.or(seen.to_move()).unwrap_or(seen.seat());
        self.enter(Entry::Move {
            seat,
            text: text.into(),
        })
    }

    /// As [`play`](Self::play), but a play that only [loose kickers](Kickers::Loose) allow shows that
    /// this table has them. They then hold for the whole game.
    pub fn play_loosely(&mut self, text: &str, seat: Option<Seat>) -> Result<(), Error> {
        self.play(text, seat).or_else(|refusal| {
            let mut start = self.start.clone();
            start.rules = start.rules.with_kickers(Kickers::Loose);
            let mut loose = Self::replayed(start, self.entries.clone()).map_err(|_| refusal)?;
            loose.play(text, seat)?;
            *self = loose;
            Ok(())
        })
    }

    /// As [`Follower::show_landlord_cards`].
    pub fn show_landlord_cards(&mut self, cards: &str) -> Result<(), Error> {
        self.enter(Entry::Shown {
            landlord_cards: cards.parse()?,
        })
    }

    fn enter(&mut self, entry: Entry) -> Result<(), Error> {
        let before = self.follower.entries();
        match &entry {
            Entry::Move { seat, text } => self.follower.play(*seat, text)?,
            Entry::Shown { landlord_cards } => {
                self.follower.show_landlord_cards(*landlord_cards)?
            }
        }
        self.entries
            .extend((self.follower.entries() > before).then_some(entry));
        Ok(())
    }

    /// How many entries have been made since the start.
    pub fn entries(&self) -> usize {
        self.entries.len()
    }

    /// Takes back the last of them, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.entries.pop().is_some() && self.follower.undo()
    }

    /// All that the person knows.
    ///
    /// # Errors
    /// While the hand lacks the landlord's cards.
    pub fn observation(&self) -> Result<&Observation, Error> {
        match self.follower.needs_landlord_cards() {
            true => Err(ObservationError::LandlordCardsFirst.into()),
            false => Ok(self.follower.observation()),
        }
    }

    /// What [`analyse`] gives, with the points at this table's stake.
    ///
    /// # Errors
    /// Unless the person is to move.
    pub fn analyse(&self, bot: &str, weights: Option<&Weights>) -> Result<Analysis, Error> {
        let analysis = analyse(self.observation()?, bot, weights)?;
        Ok(analysis.times(self.start.stake.unwrap_or(1)))
    }
}
