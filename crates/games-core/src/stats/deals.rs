//! The integers from which an average and its interval are worked out.

use crate::{MergeError, Tally};

/// Sums over deals, of each deal's count of values and of their total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sums {
    pub(super) deals: i64,
    pub(super) count: i64,
    pub(super) total: i64,
    pub(super) count_squared: i64,
    pub(super) total_squared: i64,
    pub(super) products: i64,
}

impl Sums {
    /// The average value, or 0 if there were none.
    pub(super) fn mean(&self) -> f64 {
        self.total as f64 / self.count.max(1) as f64
    }

    /// The sum over deals of the squared gap between the total and what the mean predicts.
    pub(super) fn residuals(&self) -> f64 {
        let mean = self.mean();
        let residuals = self.total_squared as f64 - 2.0 * mean * self.products as f64
            + mean * mean * self.count_squared as f64;
        residuals.max(0.0)
    }

    #[inline]
    fn zip(self, other: Self, add: impl Fn(i64, i64) -> Option<i64>) -> Option<Self> {
        Some(Self {
            deals: add(self.deals, other.deals)?,
            count: add(self.count, other.count)?,
            total: add(self.total, other.total)?,
            count_squared: add(self.count_squared, other.count_squared)?,
            total_squared: add(self.total_squared, other.total_squared)?,
            products: add(self.products, other.products)?,
        })
    }
}

/// Values that are grouped by deal: the sums of the deals that have ended, and the current deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Deals {
    pub(super) ended: Sums,
    pub(super) count: i64,
    pub(super) total: i64,
}

impl Deals {
    #[inline]
    pub(super) fn record(&mut self, value: i64) {
        self.count += 1;
        self.total += value;
    }
}

impl Tally for Deals {
    #[inline]
    fn end_deal(&mut self) {
        let count = std::mem::take(&mut self.count);
        let total = std::mem::take(&mut self.total);
        let deal = Sums {
            deals: i64::from(count > 0),
            count,
            total,
            count_squared: count * count,
            total_squared: total * total,
            products: total * count,
        };
        // Games that were really played are far too few to overflow.
        self.ended = self.ended.zip(deal, |a, b| Some(a + b)).unwrap_or(deal);
    }

    fn add(&mut self, other: &Self) -> Result<(), MergeError> {
        let sums = self.ended.zip(other.ended, i64::checked_add);
        self.ended = sums.ok_or(MergeError::TooLarge)?;
        Ok(())
    }
}
