//! The parts of a summary's serde that a game supplies or uses.
//!
//! A figure is written with the integer `sums` behind it, and only those are read back.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::stats::Sums;
use crate::{Mean, Rate};

/// A game's details, as the fields that they add to a summary.
pub trait Fields: Sized {
    /// The value of the field `game`.
    const GAME: &str;
    /// The fields of the summary itself.
    type Run: Serialize + DeserializeOwned;
    /// The fields of each entry of `bots`.
    type Bot: Serialize + DeserializeOwned;

    /// The fields of the summary itself.
    fn run(&self) -> Self::Run;

    /// The fields of bot number `bot`.
    fn bot(&self, bot: usize) -> Self::Bot;

    /// Reads them back, or says why they do not fit a run of this many games and seats.
    fn read(run: Self::Run, bots: Vec<Self::Bot>, games: u64, seats: usize)
    -> Result<Self, String>;
}

/// A field that summaries have had only since they could be merged.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Needed<T>(pub(crate) T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Needed<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let field = Option::deserialize(from)?;
        field.map(Self).ok_or_else(|| {
            D::Error::custom(
                "this summary lacks the settings and sums that merging needs, as those of the \
                 first release do; play its games again with this release",
            )
        })
    }
}

impl Serialize for Sums {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        [
            self.deals,
            self.count,
            self.total,
            self.count_squared,
            self.total_squared,
            self.products,
        ]
        .serialize(to)
    }
}

impl<'de> Deserialize<'de> for Sums {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let fields = <[i64; 6]>::deserialize(from)?;
        let [deals, count, total, count_squared, total_squared, products] = fields;
        // The products obey the Cauchy-Schwarz inequality.
        let times = |a: i64, b: i64| i128::from(a) * i128::from(b);
        let possible = (1 <= deals && deals <= count && count <= count_squared)
            && times(count, count) <= times(deals, count_squared)
            && times(total, total) <= times(deals, total_squared)
            && times(products, products) <= times(count_squared, total_squared);
        if !possible && fields != [0; 6] {
            return Err(D::Error::custom("no games give these sums"));
        }
        Ok(Self {
            deals,
            count,
            total,
            count_squared,
            total_squared,
            products,
        })
    }
}

#[derive(Serialize, Deserialize)]
struct RateFields {
    wins: u64,
    #[serde(skip_deserializing)]
    rate: f64,
    #[serde(skip_deserializing)]
    low: f64,
    #[serde(skip_deserializing)]
    high: f64,
    appearances: u64,
    sums: Needed<Sums>,
}

impl Serialize for Rate {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (low, high) = self.interval().into_inner();
        let (wins, appearances) = (self.wins(), self.appearances());
        RateFields {
            wins,
            rate: self.share(),
            low,
            high,
            appearances,
            sums: Needed(self.0),
        }
        .serialize(to)
    }
}

impl<'de> Deserialize<'de> for Rate {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let RateFields {
            wins,
            appearances,
            sums,
            ..
        } = RateFields::deserialize(from)?;
        let rate = Self(sums.0);
        if (wins, appearances) != (rate.wins(), rate.appearances()) || wins > appearances {
            return Err(D::Error::custom(
                "`wins` and `appearances` do not agree with `sums`",
            ));
        }
        Ok(rate)
    }
}

#[derive(Serialize, Deserialize)]
struct MeanFields {
    #[serde(skip_deserializing)]
    mean: f64,
    #[serde(skip_deserializing)]
    low: f64,
    #[serde(skip_deserializing)]
    high: f64,
    sums: Needed<Sums>,
}

impl Serialize for Mean {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (low, high) = self.interval().into_inner();
        MeanFields {
            mean: self.value(),
            low,
            high,
            sums: Needed(self.0),
        }
        .serialize(to)
    }
}

impl<'de> Deserialize<'de> for Mean {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        MeanFields::deserialize(from).map(|fields| Self(fields.sums.0))
    }
}
