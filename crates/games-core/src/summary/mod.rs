//! What a tournament reports.

mod merge;
#[cfg(feature = "serde")]
mod serde;
mod totals;

use std::collections::BTreeMap;
use std::ops::Range;

pub use self::merge::{Merge, MergeError};
pub use self::totals::Totals;
use crate::{Rate, Seat};

/// What gives the games their numbers' meaning, beside the bots and the game's own settings.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Origin {
    version: String,
    seed: u64,
    games_per_deal: u64,
}

/// The result of a tournament, with the details `D` that only its game has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary<D> {
    origin: Origin,
    /// One range or more, ascending, with a gap between each two.
    numbers: Vec<Range<u64>>,
    no_winner: u64,
    lengths: BTreeMap<u64, u64>,
    seats: Vec<Rate>,
    bots: Vec<(String, Rate)>,
    details: D,
}

impl<D> Summary<D> {
    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.lengths.values().sum()
    }

    /// Their numbers: one range, unless parts with a gap between them were [merged](Self::merge).
    pub fn numbers(&self) -> &[Range<u64>] {
        &self.numbers
    }

    /// Their seed.
    pub fn seed(&self) -> u64 {
        self.origin.seed
    }

    /// The version of the library that played them.
    pub fn version(&self) -> &str {
        &self.origin.version
    }

    /// How many of them nobody won.
    pub fn no_winner(&self) -> u64 {
        self.no_winner
    }

    /// The mean number of plays in a game. A play is a move that puts cards down.
    pub fn mean_plays(&self) -> f64 {
        let plays: u128 = self
            .lengths()
            .map(|(plays, games)| u128::from(plays) * u128::from(games))
            .sum();
        plays as f64 / self.games() as f64
    }

    /// Each number of plays that some game had, ascending, with how many games had it.
    pub fn lengths(&self) -> impl Iterator<Item = (u64, u64)> + Clone {
        self.lengths.iter().map(|(&plays, &games)| (plays, games))
    }

    /// How often each seat won.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = (Seat, Rate)> + Clone {
        Seat::all(self.seats.len()).zip(self.seats.iter().copied())
    }

    /// Each bot's name and how often it won, in the order they were entered.
    pub fn bots(&self) -> impl ExactSizeIterator<Item = (&str, Rate)> + Clone {
        self.bots.iter().map(|(name, rate)| (name.as_str(), *rate))
    }

    /// What only this game reports.
    pub fn details(&self) -> &D {
        &self.details
    }
}
