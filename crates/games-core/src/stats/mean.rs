//! Mean points.

use std::ops::RangeInclusive;

use super::Z;
use super::sums::{Running, Sums};
use crate::{Merge, MergeError, Tally};

/// How far from the mean each game of one imaginary deal lies. It keeps a few deals that happen to
/// agree from claiming certainty, and is what one side wins at the least where the other loses.
const CAUTION: f64 = 4.0;

/// The points that a bot made on average.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mean(pub(crate) Sums);

impl Mean {
    /// The mean, or 0 if nothing was counted.
    pub fn value(&self) -> f64 {
        self.0.mean()
    }

    /// A 95% confidence interval for [`value`](Self::value), from the variance between deals.
    pub fn interval(&self) -> RangeInclusive<f64> {
        let count = self.0.count.max(1) as f64;
        let caution = CAUTION * count / self.0.deals.max(1) as f64;
        let reach = Z * (self.0.residuals() + caution * caution).sqrt() / count;
        self.value() - reach..=self.value() + reach
    }
}

impl Merge for Mean {
    fn merge(&self, other: &Self) -> Result<Self, MergeError> {
        self.0
            .checked_add(other.0)
            .map(Self)
            .ok_or(MergeError::TooLarge)
    }
}

/// A [`Mean`] in the making.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MeanCounter(Running);

impl MeanCounter {
    /// Counts the points of one appearance in the current deal.
    #[inline]
    pub fn record(&mut self, points: i64) {
        self.0.record(points);
    }

    /// The mean over the deals that have ended.
    pub fn mean(&self) -> Mean {
        Mean(self.0.ended)
    }
}

impl Tally for MeanCounter {
    #[inline]
    fn end_deal(&mut self) {
        self.0.end_deal();
    }

    fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn intervals_cover_the_truth_however_the_games_of_a_deal_are_linked() {
        const POINTS: [i64; 5] = [-4, -2, 2, 2, 8];
        let mut rng = Rng::new(1);
        let links: [fn(usize, usize) -> usize; 3] = [|a, _| a, |_, b| b, |a, _| 4 - a];
        for link in links {
            let mut covers = || {
                let mut counter = MeanCounter::default();
                for _ in 0..400 {
                    let (first, fresh) = (rng.below(5), rng.below(5));
                    counter.record(POINTS[first]);
                    counter.record(POINTS[link(first, fresh)]);
                    counter.end_deal();
                }
                counter.mean().interval().contains(&1.2)
            };
            let covered = (0..5000).filter(|_| covers()).count();
            assert!((4690..4820).contains(&covered), "{covered} of 5,000");
        }
    }
}
