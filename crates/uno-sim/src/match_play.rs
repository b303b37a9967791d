//! A match: games played until a seat has 500 points.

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
///     series.record(&game);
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
        self.first = first.next(seats);
        Game::deal_to(
            first,
            self.rules,
            seats,
            self.seeds.next_u64(),
            &mut observer,
        )
        .ok()
    }

    /// Adds the points of `game` to its winner's score. Once the match is won, nothing changes.
    pub fn record(&mut self, game: &Game) {
        if self.winner().is_none() {
            for (seat, score) in Seat::all(game.seats()).zip(&mut self.scores) {
                *score += game.score(seat);
            }
        }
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
