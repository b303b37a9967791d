//! Win rates, with intervals that allow for games on the same deal.

use std::ops::RangeInclusive;

use crate::Tally;

/// The normal quantile for 95%.
const Z: f64 = 1.959_963_984_540_054;

/// How often a bot, a seat or a side won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    // Sums over deals, of each deal's wins and appearances.
    deals: u64,
    wins: u64,
    appearances: u64,
    wins_squared: u64,
    appearances_squared: u64,
    products: u64,
}

impl Rate {
    /// How many times it won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// How many times it played.
    pub fn appearances(&self) -> u64 {
        self.appearances
    }

    /// The share of its appearances that it won, or 0 if there were none.
    pub fn share(&self) -> f64 {
        self.wins as f64 / self.appearances.max(1) as f64
    }

    /// A 95% confidence interval for [`share`](Self::share).
    ///
    /// Games on one deal are not independent, so the variance is measured between deals. This is
    /// Wilson's interval for the number of independent games that would vary as much.
    pub fn interval(&self) -> RangeInclusive<f64> {
        if self.appearances == 0 {
            return 0.0..=1.0;
        }
        let (p, n) = (self.share(), self.effective_games());
        let pull = Z * Z / n;
        let centre = (p + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((p * (1.0 - p) + pull / 4.0) / n).sqrt() / (1.0 + pull);
        (centre - reach).clamp(0.0, p)..=(centre + reach).clamp(p, 1.0)
    }

    fn effective_games(&self) -> f64 {
        let (p, total, deals) = (self.share(), self.appearances as f64, self.deals as f64);
        let spread = p * (1.0 - p);
        if spread == 0.0 {
            return deals;
        }
        let residuals = self.wins_squared as f64 - 2.0 * p * self.products as f64
            + p * p * self.appearances_squared as f64;
        // One imaginary all-or-nothing deal keeps a few deals that happen to agree from
        // claiming certainty.
        let caution = spread * (total / deals) * (total / deals);
        spread * total * total / (residuals.max(0.0) + caution)
    }
}

/// A [`Rate`] in the making.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counter {
    rate: Rate,
    deal_wins: u64,
    deal_appearances: u64,
}

impl Counter {
    /// Counts one appearance in the current deal.
    #[inline]
    pub fn record(&mut self, won: bool) {
        self.deal_wins += u64::from(won);
        self.deal_appearances += 1;
    }

    /// The rate over the deals that have ended.
    pub fn rate(&self) -> Rate {
        self.rate
    }

    #[inline]
    fn add(&mut self, other: Rate) {
        self.rate.deals += other.deals;
        self.rate.wins += other.wins;
        self.rate.appearances += other.appearances;
        self.rate.wins_squared += other.wins_squared;
        self.rate.appearances_squared += other.appearances_squared;
        self.rate.products += other.products;
    }
}

impl Tally for Counter {
    #[inline]
    fn end_deal(&mut self) {
        let wins = std::mem::take(&mut self.deal_wins);
        let appearances = std::mem::take(&mut self.deal_appearances);
        self.add(Rate {
            deals: u64::from(appearances > 0),
            wins,
            appearances,
            wins_squared: wins * wins,
            appearances_squared: appearances * appearances,
            products: wins * appearances,
        });
    }

    fn merge(&mut self, other: &Self) {
        self.add(other.rate);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    fn rate<const N: usize>(deals: usize, mut deal: impl FnMut() -> [bool; N]) -> Rate {
        let mut counter = Counter::default();
        for _ in 0..deals {
            deal().into_iter().for_each(|won| counter.record(won));
            counter.end_deal();
        }
        counter.rate()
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
