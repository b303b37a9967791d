//! Win rates.

use std::ops::RangeInclusive;

use super::Z;
use super::deals::Deals;
use crate::{MergeError, Tally};

/// How often a bot, a seat or a side won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate(pub(super) Deals);

impl Rate {
    /// Counts one appearance in the current deal.
    #[inline]
    pub fn record(&mut self, won: bool) {
        self.0.record(won.into());
    }

    /// How many times it won.
    pub fn wins(&self) -> u64 {
        self.0.ended.total as u64
    }

    /// How many times it played.
    pub fn appearances(&self) -> u64 {
        self.0.ended.count as u64
    }

    /// The share of its appearances that it won, or 0 if there were none.
    pub fn share(&self) -> f64 {
        self.0.ended.mean()
    }

    /// A 95% confidence interval for [`share`](Self::share).
    ///
    /// Games on one deal are not independent, so the variance is measured between deals. This is
    /// Wilson's interval for the number of independent games that would vary as much.
    pub fn interval(&self) -> RangeInclusive<f64> {
        if self.0.ended.count == 0 {
            return 0.0..=1.0;
        }
        let (p, n) = (self.share(), self.effective_games());
        let pull = Z * Z / n;
        let centre = (p + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((p * (1.0 - p) + pull / 4.0) / n).sqrt() / (1.0 + pull);
        (centre - reach).clamp(0.0, p)..=(centre + reach).clamp(p, 1.0)
    }

    fn effective_games(&self) -> f64 {
        let (p, total, deals) = (
            self.share(),
            self.0.ended.count as f64,
            self.0.ended.deals as f64,
        );
        let spread = p * (1.0 - p);
        if spread == 0.0 {
            return deals;
        }
        // One imaginary all-or-nothing deal keeps a few deals that happen to agree from
        // claiming certainty.
        let caution = spread * (total / deals) * (total / deals);
        spread * total * total / (self.0.ended.residuals() + caution)
    }
}

impl Tally for Rate {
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

    fn rate<const N: usize>(deals: usize, mut deal: impl FnMut() -> [bool; N]) -> Rate {
        let mut counter = Rate::default();
        for _ in 0..deals {
            deal().into_iter().for_each(|won| counter.record(won));
            counter.end_deal();
        }
        counter
    }

    #[test]
    fn intervals_cover_the_truth_however_the_games_of_a_deal_are_linked() {
        let mut rng = Rng::new(1);
        let links: [fn(usize, usize) -> usize; 3] = [|a, _| a, |_, b| b, |a, _| 9 - a];
        for link in links {
            let mut deal = || {
                let (first, fresh) = (rng.below(10), rng.below(10));
                [first < 3, link(first, fresh) < 3]
            };
            let runs = (0..10_000).map(|_| rate(300, &mut deal));
            let covered = runs.filter(|rate| rate.interval().contains(&0.3)).count();
            assert!((9400..9600).contains(&covered), "{covered} of 10,000");
        }
    }

    #[test]
    fn little_evidence_gives_a_wide_interval() {
        assert_eq!(Rate::default().interval(), 0.0..=1.0);
        assert!(*rate(1, || [true, false]).interval().start() < 0.1);
        let all_won = rate(10, || [true]).interval();
        assert!((all_won.start() - 0.7225).abs() < 1e-4 && *all_won.end() > 0.9999);
    }
}
