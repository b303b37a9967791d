//! A match: games played until a seat has 500 points.

use thiserror::Error;

use crate::game::check_seats;
use crate::{Event, Game, Rng, Rules, Seat, SetupError};

const TARGET: u64 = 500;

/// The scores of a match to 500, and the deals of its games.
///
/// ```
/// use uno_sim::{Match, Rng, Rules, Strategy, bots::Random};
///
/// let (mut series, mut rng) = (Match::new(Rules::official(), 3, 7)?, Rng::new(7));
/// while let Some(mut game) = series.deal() {
///     while let Some(seat) = game.to_move() {
///         game.apply(Random.choose(&game.view(seat), &mut rng))?;
///     }
///     series.record(&game)?;
/// }
/// assert!(series.score(series.winner().unwrap()) >= 500);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    rules: Rules,
    scores: Vec<u64>,
    first: Seat,
    seeds: Rng,
    /// Whether a game has been dealt and not yet recorded.
    pending: bool,
}

impl Match {
    /// A match with no games yet. `seed` decides every deal.
    ///
    /// # Errors
    /// Unless there are 2 to 10 seats.
    pub fn new(rules: Rules, seats: usize, seed: u64) -> Result<Self, SetupError> {
        check_seats(seats)?;
        Ok(Self {
            rules,
            scores: vec![0; seats],
            first: Seat::FIRST,
            seeds: Rng::new(seed),
            pending: false,
        })
    }

    /// Deals the next game, unless the match is won. The deal passes left, so seat 1 starts the
    /// first game, seat 2 the second, and so on.
    pub fn deal(&mut self) -> Option<Game> {
        self.deal_observed(|_| {})
    }

    /// As [`deal`](Self::deal), telling `observer` of the first card and its effects.
    pub fn deal_observed(&mut self, mut observer: impl FnMut(Event)) -> Option<Game> {
        if self.winner().is_some() {
            return None;
        }
        let (first, seats) = (self.first, self.scores.len());
        (self.first, self.pending) = (first.next(seats), true);
        Game::deal_to(
            first,
            self.rules,
            seats,
            self.seeds.next_u64(),
            &mut observer,
        )
        .ok()
    }

    /// Adds the points of the game last dealt to its winner's score.
    ///
    /// # Errors
    /// If `game` is not over or is from another kind of table, or this deal is already recorded.
    pub fn record(&mut self, game: &Game) -> Result<(), UnexpectedGame> {
        let fits = (game.rules(), game.seats()) == (self.rules, self.scores.len());
        if !(self.pending && fits && game.outcome().is_some()) {
            return Err(UnexpectedGame);
        }
        self.pending = false;
        for (seat, score) in Seat::all(game.seats()).zip(&mut self.scores) {
            *score += game.score(seat);
        }
        Ok(())
    }

    /// The points that `seat` has so far.
    pub fn score(&self, seat: Seat) -> u64 {
        self.scores.get(seat.index()).copied().unwrap_or(0)
    }

    /// The seat that reached 500, if one has.
    pub fn winner(&self) -> Option<Seat> {
        Seat::all(self.scores.len()).find(|&seat| self.score(seat) >= TARGET)
    }
}

/// A game that a [`Match`] was not waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a match records each game that it dealt once, when it is over")]
#[non_exhaustive]
pub struct UnexpectedGame;
