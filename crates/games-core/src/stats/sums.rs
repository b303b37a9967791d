//! The integers from which an average and its interval are worked out.

use crate::Tally;

/// Sums over deals, of each deal's count of values and of their total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sums {
    pub(crate) deals: i64,
    pub(crate) count: i64,
    pub(crate) total: i64,
    pub(crate) count_squared: i64,
    pub(crate) total_squared: i64,
    pub(crate) products: i64,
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

    pub(super) fn checked_add(self, other: Self) -> Option<Self> {
        self.zip(other, i64::checked_add)
    }

    /// Adds sums from games that were really played, which are far too few to overflow.
    #[inline]
    fn add(&mut self, other: Self) {
        *self = self.zip(other, |a, b| Some(a + b)).unwrap_or(*self);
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

/// [`Sums`] in the making: those of the deals that have ended, and the current deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Running {
    pub(super) ended: Sums,
    count: i64,
    total: i64,
}

impl Running {
    #[inline]
    pub(super) fn record(&mut self, value: i64) {
        self.count += 1;
        self.total += value;
    }
}

impl Tally for Running {
    #[inline]
    fn end_deal(&mut self) {
        let count = std::mem::take(&mut self.count);
        let total = std::mem::take(&mut self.total);
        self.ended.add(Sums {
            deals: i64::from(count > 0),
            count,
            total,
            count_squared: count * count,
            total_squared: total * total,
            products: total * count,
        });
    }

    fn merge(&mut self, other: &Self) {
        self.ended.add(other.ended);
    }
}
