//! What a summary of Dou Dizhu has beside the wins.

use std::ops::RangeInclusive;

use games_core::{Mean, Tally};

use crate::{MergeError, Rate, Rules, Side};

/// What a [`Summary`](crate::Summary) of Dou Dizhu adds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    pub(super) rules: Rules,
    pub(super) bidding: bool,
    pub(super) bots: Vec<Record>,
}

impl Details {
    /// The rules of the games.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether they started with the bidding.
    pub fn bidding(&self) -> bool {
        self.bidding
    }

    /// Each bot's record, in the order they were entered.
    pub fn bots(&self) -> &[Record] {
        &self.bots
    }
}

impl Tally for Details {
    #[inline]
    fn end_deal(&mut self) {
        self.bots.end_deal();
    }

    fn add(&mut self, other: &Self) -> Result<(), MergeError> {
        MergeError::unless_equal("rules", self.rules, other.rules)?;
        MergeError::unless_equal("bidding", self.bidding, other.bidding)?;
        self.bots.add(&other.bots)
    }
}

/// How one bot fared. Only its score counts the games that had no landlord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) points: Mean,
    pub(super) points_as: [Mean; 2],
    pub(super) rate_as: [Rate; 2],
    pub(super) score: Option<Mean>,
}

impl Record {
    /// How often it won on `side`: its winning percentage, or WP.
    pub fn rate_as(&self, side: Side) -> Rate {
        self.rate_as[side as usize]
    }

    /// Its average difference in points, or ADP: the mean of plus or minus 2, doubled for each
    /// bomb or rocket. Bids and springs do not count.
    pub fn adp(&self) -> f64 {
        self.points.value()
    }

    /// A 95% confidence interval for its [`adp`](Self::adp).
    pub fn adp_interval(&self) -> RangeInclusive<f64> {
        self.points.interval()
    }

    /// Its [`adp`](Self::adp) on `side`.
    pub fn adp_as(&self, side: Side) -> f64 {
        self.points_as[side as usize].value()
    }

    /// A 95% confidence interval for [`adp_as`](Self::adp_as).
    pub fn adp_interval_as(&self, side: Side) -> RangeInclusive<f64> {
        self.points_as[side as usize].interval()
    }

    /// With bidding, the mean [score](crate::Game::score) of the seats that it had. Bids and
    /// springs count, and so does each seat of a team that it shared with the other bot.
    pub fn score(&self) -> Option<f64> {
        self.score.map(|score| score.value())
    }

    /// A 95% confidence interval for its [`score`](Self::score).
    pub fn score_interval(&self) -> Option<RangeInclusive<f64>> {
        self.score.map(|score| score.interval())
    }
}

impl Tally for Record {
    #[inline]
    fn end_deal(&mut self) {
        self.points.end_deal();
        self.points_as.end_deal();
        self.rate_as.end_deal();
        self.score.as_mut_slice().end_deal();
    }

    fn add(&mut self, other: &Self) -> Result<(), MergeError> {
        self.points.add(&other.points)?;
        self.points_as.add(&other.points_as)?;
        self.rate_as.add(&other.rate_as)?;
        self.score.as_mut_slice().add(other.score.as_slice())
    }
}
