//! Mean points.

use std::ops::RangeInclusive;

use super::Z;
use super::deals::Deals;
use crate::{MergeError, Tally};

/// How far from the mean each game of one imaginary deal lies. It keeps a few deals that happen to
/// agree from claiming certainty, and is what one side wins at the least where the other loses.
const CAUTION: f64 = 4.0;

/// The points that a bot made on average.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mean(pub(super) Deals);

impl Mean {
    /// Counts the points of one appearance in the current deal.
    #[inline]
    pub fn record(&mut self, points: i64) {
        self.0.record(points);
    }

    /// The mean, or 0 if nothing was counted.
    pub fn value(&self) -> f64 {
        self.0.ended.mean()
    }

    /// A 95% confidence interval for [`value`](Self::value), from the variance between deals.
    pub fn interval(&self) -> RangeInclusive<f64> {
        let count = self.0.ended.count.max(1) as f64;
        let caution = CAUTION * count / self.0.ended.deals.max(1) as f64;
        let reach = Z * (self.0.ended.residuals() + caution * caution).sqrt() / count;
        self.value() - reach..=self.value() + reach
    }
}

impl Tally for Mean {
    #[inline]
    fn end_deal(&mut self) {
        self.0.end_deal();
    }

    fn add(&mut self, other: &Self) -> Result<(), MergeError> {
        self.0.add(&other.0)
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
                let mut counter = Mean::default();
                for _ in 0..400 {
                    let (first, fresh) = (rng.below(5), rng.below(5));
                    counter.record(POINTS[first]);
                    counter.record(POINTS[link(first, fresh)]);
                    counter.end_deal();
                }
                counter.interval().contains(&1.2)
            };
            let covered = (0..5000).filter(|_| covers()).count();
            assert!((4690..4820).contains(&covered), "{covered} of 5,000");
        }
    }
}
