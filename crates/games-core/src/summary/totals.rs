//! What a tournament adds up as it goes.

use super::{Origin, Summary};
use crate::{Counter, Lineup, Schedule, Seat, Tally};

/// A [`Summary`] in the making, with the game's own tally `T`.
#[derive(Clone, Debug)]
pub struct Totals<T> {
    seed: u64,
    first_game: u64,
    games_per_deal: u64,
    no_winner: u64,
    lengths: Vec<u64>,
    seats: Vec<Counter>,
    bots: Vec<Counter>,
    extra: T,
}

impl<T> Totals<T> {
    /// No games yet. Its summary reports seed 1 and games numbered from 1, whatever the schedule.
    pub fn new(seats: usize, bots: usize, extra: T) -> Self {
        Self {
            seed: 1,
            first_game: 1,
            games_per_deal: 1,
            no_winner: 0,
            lengths: Vec::new(),
            seats: vec![Counter::default(); seats],
            bots: vec![Counter::default(); bots],
            extra,
        }
    }

    /// No games yet of this run, whose seed and numbers its summary will record.
    #[doc(hidden)]
    pub fn for_run<S: ?Sized>(
        lineup: &Lineup<S>,
        schedule: &Schedule,
        seats: usize,
        extra: T,
    ) -> Self {
        Self {
            seed: schedule.seed,
            first_game: schedule.first_game,
            games_per_deal: lineup.games_per_deal(),
            ..Self::new(seats, lineup.names().len(), extra)
        }
    }

    /// Counts a game of `plays` plays, and the seats that `won` it.
    #[inline]
    pub fn record_game(&mut self, plays: u64, won: impl Fn(Seat) -> bool) {
        *self.length(plays as usize) += 1;
        let mut anyone_won = false;
        for (seat, counter) in Seat::all(self.seats.len()).zip(&mut self.seats) {
            counter.record(won(seat));
            anyone_won |= won(seat);
        }
        self.no_winner += u64::from(!anyone_won);
    }

    /// Counts one appearance of bot number `bot`.
    #[inline]
    pub fn record_bot(&mut self, bot: usize, won: bool) {
        self.bots[bot].record(won);
    }

    /// The game's own tally.
    #[inline]
    pub fn extra(&mut self) -> &mut T {
        &mut self.extra
    }

    /// The summary, for bots with these names.
    pub fn summarize<D>(self, names: &[String], details: impl FnOnce(T) -> D) -> Summary<D> {
        let rates = self.bots.iter().map(Counter::rate);
        let end = self.first_game.saturating_add(self.lengths.iter().sum());
        let lengths = (0..).zip(self.lengths);
        Summary {
            origin: Origin {
                version: env!("CARGO_PKG_VERSION").into(),
                seed: self.seed,
                games_per_deal: self.games_per_deal,
            },
            numbers: std::iter::once(self.first_game..end).collect(),
            no_winner: self.no_winner,
            lengths: lengths.filter(|&(_, games)| games > 0).collect(),
            seats: self.seats.iter().map(Counter::rate).collect(),
            bots: names.iter().cloned().zip(rates).collect(),
            details: details(self.extra),
        }
    }

    #[inline]
    fn length(&mut self, plays: usize) -> &mut u64 {
        if plays >= self.lengths.len() {
            self.lengths.resize(plays + 1, 0);
        }
        &mut self.lengths[plays]
    }
}

impl<T: Tally> Tally for Totals<T> {
    #[inline]
    fn end_deal(&mut self) {
        self.seats.end_deal();
        self.bots.end_deal();
        self.extra.end_deal();
    }

    fn merge(&mut self, other: &Self) {
        self.no_winner += other.no_winner;
        for (plays, games) in other.lengths.iter().enumerate() {
            *self.length(plays) += games;
        }
        self.seats.merge(&other.seats);
        self.bots.merge(&other.bots);
        self.extra.merge(&other.extra);
    }
}
