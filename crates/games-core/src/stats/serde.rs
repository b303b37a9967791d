//! Rates and means as JSON.
//!
//! A figure is written with the integer `sums` behind it, and only those are read back.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::deals::{Deals, Sums};
use crate::{Mean, Rate};

impl From<Sums> for Deals {
    fn from(ended: Sums) -> Self {
        Self {
            ended,
            ..Self::default()
        }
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
    sums: Sums,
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
            sums: self.0.ended,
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
        let rate = Self(sums.into());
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
    sums: Sums,
}

impl Serialize for Mean {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (low, high) = self.interval().into_inner();
        MeanFields {
            mean: self.value(),
            low,
            high,
            sums: self.0.ended,
        }
        .serialize(to)
    }
}

impl<'de> Deserialize<'de> for Mean {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        MeanFields::deserialize(from).map(|fields| Self(fields.sums.into()))
    }
}
