//! What a tournament counts of each game, and what it reports.

use std::ops::RangeInclusive;

use games_core::{Counter, Mean, MeanCounter, Merge, Pairing, Tally};

use super::{Observer, SEATS, Tournament, bot_at};
use crate::{MergeError, Rate, Rules, Schedule, Seat, Side, Summary, TournamentError};

type Totals = games_core::Totals<Vec<BotTally>>;

impl Tournament {
    pub(super) fn empty(&self, schedule: &Schedule) -> Totals {
        let bots = vec![BotTally::default(); self.lineup.names().len()];
        Totals::for_run(&self.lineup, schedule, SEATS, bots)
    }

    /// Plays a game, and adds it to `totals`.
    pub(super) fn count(
        &self,
        pairing: &Pairing,
        observer: Option<Observer<'_>>,
        totals: &mut Totals,
    ) -> Result<(), TournamentError> {
        let game = self.play(pairing, observer)?;
        totals.record_game(game.plays(), |seat| game.has_won(seat));
        if self.bidding {
            for seat in Seat::all(SEATS) {
                totals.extra()[bot_at(pairing, seat)]
                    .score
                    .record(game.score(seat));
            }
        }
        let Some(winners) = game.winning_side() else {
            return Ok(());
        };
        let stake = 2 << game.view(Seat::FIRST).bombs();
        for side in Side::ALL {
            let place = usize::from(game.side(Seat::FIRST) != Some(side));
            let (bot, won) = (pairing.bot(place), side == winners);
            totals.record_bot(bot, won);
            let (tally, points) = (&mut totals.extra()[bot], if won { stake } else { -stake });
            tally.points.record(points);
            tally.points_as[side as usize].record(points);
            tally.wins_as[side as usize].record(won);
        }
        Ok(())
    }

    pub(super) fn summarize(&self, totals: Totals) -> Summary<Details> {
        let record = |tally: &BotTally| Record {
            points: tally.points.mean(),
            points_as: tally.points_as.map(|points| points.mean()),
            rate_as: tally.wins_as.map(|wins| wins.rate()),
            score: self.bidding.then(|| tally.score.mean()),
        };
        totals.summarize(self.lineup.names(), |bots| Details {
            rules: self.rules,
            bidding: self.bidding,
            bots: bots.iter().map(record).collect(),
        })
    }
}

/// A [`Record`] in the making.
#[derive(Clone, Copy, Default)]
pub(super) struct BotTally {
    points: MeanCounter,
    points_as: [MeanCounter; 2],
    wins_as: [Counter; 2],
    score: MeanCounter,
}

impl Tally for BotTally {
    fn end_deal(&mut self) {
        self.points.end_deal();
        self.points_as.iter_mut().for_each(Tally::end_deal);
        self.wins_as.iter_mut().for_each(Tally::end_deal);
        self.score.end_deal();
    }

    fn merge(&mut self, other: &Self) {
        self.points.merge(&other.points);
        for side in Side::ALL.map(|side| side as usize) {
            self.points_as[side].merge(&other.points_as[side]);
            self.wins_as[side].merge(&other.wins_as[side]);
        }
        self.score.merge(&other.score);
    }
}

/// What a [`Summary`] of Dou Dizhu adds.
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

impl Merge for Details {
    fn merge(&self, other: &Self) -> Result<Self, MergeError> {
        MergeError::unless_equal("rules", self.rules, other.rules)?;
        MergeError::unless_equal("bidding", self.bidding, other.bidding)?;
        let bots = self.bots.iter().zip(&other.bots).map(|(a, b)| a.merge(b));
        Ok(Self {
            bots: bots.collect::<Result<_, _>>()?,
            ..*self
        })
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

    fn merge(&self, other: &Self) -> Result<Self, MergeError> {
        let points_as = |side: usize| self.points_as[side].merge(&other.points_as[side]);
        let rate_as = |side: usize| self.rate_as[side].merge(&other.rate_as[side]);
        let score = self.score.zip(other.score).map(|(a, b)| a.merge(&b));
        Ok(Self {
            points: self.points.merge(&other.points)?,
            points_as: [points_as(0)?, points_as(1)?],
            rate_as: [rate_as(0)?, rate_as(1)?],
            score: score.transpose()?,
        })
    }
}
