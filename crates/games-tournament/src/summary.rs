//! What a tournament adds up, and what it reports.

use crate::{Counter, Rate, Seat, Tally};

/// The result of a tournament, with the details `D` that only its game has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary<D> {
    no_winner: u64,
    lengths: Vec<u64>,
    seats: Vec<Rate>,
    bots: Vec<(String, Rate)>,
    details: D,
}

impl<D> Summary<D> {
    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.lengths.iter().sum()
    }

    /// How many of them nobody won.
    pub fn no_winner(&self) -> u64 {
        self.no_winner
    }

    /// The mean number of plays in a game. A play is a move that puts cards down.
    pub fn mean_plays(&self) -> f64 {
        let plays: u64 = self.lengths().map(|(plays, games)| plays * games).sum();
        plays as f64 / self.games() as f64
    }

    /// Each number of plays that some game had, ascending, with how many games had it.
    pub fn lengths(&self) -> impl Iterator<Item = (u64, u64)> + Clone {
        let lengths = (0..).zip(self.lengths.iter().copied());
        lengths.filter(|&(_, games)| games > 0)
    }

    /// How often each seat won.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = (Seat, Rate)> + Clone {
        Seat::all(self.seats.len()).zip(self.seats.iter().copied())
    }

    /// Each bot's name and how often it won, in the order they were entered.
    pub fn bots(&self) -> impl ExactSizeIterator<Item = (&str, Rate)> + Clone {
        self.bots.iter().map(|(name, rate)| (name.as_str(), *rate))
    }

    /// What only this game reports.
    pub fn details(&self) -> &D {
        &self.details
    }
}

/// A [`Summary`] in the making, with the game's own tally `T`.
#[derive(Clone, Debug)]
pub struct Totals<T> {
    no_winner: u64,
    lengths: Vec<u64>,
    seats: Vec<Counter>,
    bots: Vec<Counter>,
    extra: T,
}

impl<T> Totals<T> {
    /// No games yet.
    pub fn new(seats: usize, bots: usize, extra: T) -> Self {
        Self {
            no_winner: 0,
            lengths: Vec::new(),
            seats: vec![Counter::default(); seats],
            bots: vec![Counter::default(); bots],
            extra,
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
        Summary {
            no_winner: self.no_winner,
            lengths: self.lengths,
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
