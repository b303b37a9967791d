//! Counts that add up.

use thiserror::Error;

/// Integer counts that come out the same in whatever pieces the deals are added up.
pub trait Tally {
    /// Called after the last game of each deal.
    fn end_deal(&mut self) {}

    /// Adds the counts of other deals.
    ///
    /// # Errors
    /// If they were not played alike. Some counts may have been added by then.
    fn add(&mut self, other: &Self) -> Result<(), MergeError>;
}

impl Tally for u64 {
    fn add(&mut self, other: &Self) -> Result<(), MergeError> {
        *self = self.checked_add(*other).ok_or(MergeError::TooLarge)?;
        Ok(())
    }
}

impl<T: Tally> Tally for [T] {
    #[inline]
    fn end_deal(&mut self) {
        self.iter_mut().for_each(T::end_deal);
    }

    fn add(&mut self, other: &Self) -> Result<(), MergeError> {
        let mut pairs = self.iter_mut().zip(other);
        pairs.try_for_each(|(mine, theirs)| mine.add(theirs))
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
    pub fn unless_equal<T: PartialEq>(setting: &'static str, a: T, b: T) -> Result<(), Self> {
        if a == b {
            Ok(())
        } else {
            Err(Self::Differ(setting))
        }
    }
}
