//! Adds up the summaries of a split run.

use std::ops::Range;

use thiserror::Error;

use super::Summary;

/// A part of a [`Summary`] that can be added to that of other deals.
pub trait Merge: Sized {
    /// Both together.
    ///
    /// # Errors
    /// If they were not played alike.
    fn merge(&self, other: &Self) -> Result<Self, MergeError>;
}

impl Merge for u64 {
    fn merge(&self, other: &Self) -> Result<Self, MergeError> {
        self.checked_add(*other).ok_or(MergeError::TooLarge)
    }
}

/// Why two summaries do not add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MergeError {
    /// They differ in this setting, such as `seed` or `rules`.
    #[error("the parts differ in their {0}")]
    Differ(&'static str),
    /// Both have this game.
    #[error("the parts overlap: both have game {0}")]
    Overlap(u64),
    /// Each has some games of one deal, and the intervals need a deal's total.
    #[error("the parts split the deal of games {first} to {last}; start each part one game after a multiple of {}", last - first + 1)]
    #[non_exhaustive]
    SplitDeal {
        /// The deal's first game.
        first: u64,
        /// Its last game.
        last: u64,
    },
    /// A count would overflow, which no real run comes near.
    #[error("the parts' counts are too large to add")]
    TooLarge,
}

impl MergeError {
    /// Checks that two parts have the same `setting`.
    #[doc(hidden)]
    pub fn unless_equal<T: PartialEq>(setting: &'static str, a: T, b: T) -> Result<(), Self> {
        if a == b {
            Ok(())
        } else {
            Err(Self::Differ(setting))
        }
    }
}

impl<D: Merge> Summary<D> {
    /// Adds up two parts of a run. In any order, all the parts give exactly the whole run's summary.
    ///
    /// # Errors
    /// If they overlap, split a deal, or differ in their settings, seed, bots or version.
    pub fn merge(&self, other: &Self) -> Result<Self, MergeError> {
        let names = |part: &Self| -> Vec<_> { part.bots().map(|bot| bot.0.to_owned()).collect() };
        let per_deal = self.origin.games_per_deal;
        MergeError::unless_equal("version", self.version(), other.version())?;
        MergeError::unless_equal("seed", self.seed(), other.seed())?;
        MergeError::unless_equal("number of seats", self.seats.len(), other.seats.len())?;
        MergeError::unless_equal("bots", names(self), names(other))?;
        MergeError::unless_equal("games a deal", per_deal, other.origin.games_per_deal)?;
        let details = self.details.merge(&other.details)?;
        let numbers = join([self.numbers(), other.numbers()].concat(), per_deal)?;

        // Games that do not overlap cannot be too many to count.
        let mut lengths = self.lengths.clone();
        for (plays, games) in other.lengths() {
            *lengths.entry(plays).or_default() += games;
        }
        let seats = self.seats.iter().zip(&other.seats).map(|(a, b)| a.merge(b));
        let bots = self.bots().zip(other.bots());
        let bots = bots.map(|((name, a), (_, b))| Ok((name.into(), a.merge(&b)?)));
        Ok(Self {
            origin: self.origin.clone(),
            numbers,
            no_winner: self.no_winner + other.no_winner,
            lengths,
            seats: seats.collect::<Result<_, _>>()?,
            bots: bots.collect::<Result<_, _>>()?,
            details,
        })
    }
}

/// Sorts ranges of games, and joins those that touch.
pub(super) fn join(
    mut ranges: Vec<Range<u64>>,
    per_deal: u64,
) -> Result<Vec<Range<u64>>, MergeError> {
    ranges.sort_by_key(|range| range.start);
    let mut joined: Vec<Range<u64>> = Vec::new();
    for range in ranges {
        let first = range.start - range.start.saturating_sub(1) % per_deal;
        match joined.last_mut() {
            Some(before) if before.end > range.start => {
                return Err(MergeError::Overlap(range.start));
            }
            Some(before) if before.end > first => {
                let last = first.saturating_add(per_deal - 1);
                return Err(MergeError::SplitDeal { first, last });
            }
            Some(before) if before.end == range.start => before.end = range.end,
            _ => joined.push(range),
        }
    }
    Ok(joined)
}
