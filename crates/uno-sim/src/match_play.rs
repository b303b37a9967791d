//! A match: games played until a seat has enough points.

use std::num::NonZeroU64;

use thiserror::Error;

use crate::game::{Deal, check_deal};
use crate::sets::SeatSet;
use crate::{Event, Game, Rng, Rules, Seat, SetupError};

pub(crate) const TARGET: NonZeroU64 = NonZeroU64::new(500).unwrap();

/// The scores of a match, and the deals of its games.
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
    pub(crate) rules: Rules,
    pub(crate) target: NonZeroU64,
    pub(crate) scores: Vec<u64>,
    pub(crate) present: SeatSet,
    /// The seat that starts the next game, or else the first after it that is present.
    pub(crate) first: Seat,
    pub(crate) seed: u64,
    /// How many games have been dealt, each from the next of `seeds`.
    pub(crate) deals: u64,
    seeds: Rng,
    /// Whether a game has been dealt and not yet recorded.
    pending: bool,
}

impl Match {
    /// A match to 500, with no games yet. `seed` decides every deal.
    ///
    /// # Errors
    /// Unless there are 2 to 10 seats, and their hands leave a pile.
    pub fn new(rules: Rules, seats: usize, seed: u64) -> Result<Self, SetupError> {
        check_deal(rules, seats)?;
        Ok(Self {
            rules,
            scores: vec![0; seats],
            target: TARGET,
            present: SeatSet::all(seats),
            first: Seat::FIRST,
            seed,
            deals: 0,
            seeds: Rng::new(seed),
            pending: false,
        })
    }

    /// This match, played to `points`.
    #[must_use]
    pub fn with_target(mut self, points: NonZeroU64) -> Self {
        self.target = points;
        self
    }

    /// The points that win it.
    pub fn target(&self) -> u64 {
        self.target.get()
    }

    /// Deals the next game, unless the match is won. The deal passes left, so seat 1 starts the
    /// first game, seat 2 the second, and so on. A seat that has left is dealt no cards.
    pub fn deal(&mut self) -> Option<Game> {
        self.deal_observed(|_| {})
    }

    /// As [`deal`](Self::deal), telling `observer` of the first card and its effects.
    pub fn deal_observed(&mut self, mut observer: impl FnMut(Event)) -> Option<Game> {
        let deal = self.next_deal()?;
        Some(Game::dealt(
            self.rules,
            self.scores.len(),
            deal,
            &mut observer,
        ))
    }

    pub(crate) fn next_deal(&mut self) -> Option<Deal> {
        if self.winner().is_some() {
            return None;
        }
        let (seats, present) = (self.scores.len(), self.present);
        let mut round = std::iter::successors(Some(self.first), |seat| Some(seat.next(seats)));
        let first = round.find(|&seat| present.contains(seat))?;
        (self.first, self.pending) = (first.next(seats), true);
        let seed = self.next_seed();
        Some(Deal {
            seed,
            first,
            present,
        })
    }

    /// This match, with any game that is dealt and not recorded given up.
    pub(crate) fn between_games(&self) -> Self {
        Self {
            pending: false,
            ..self.clone()
        }
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        self.deals += 1;
        self.seeds.next_u64()
    }

    /// Adds the points of `game` to its winner's score, as the result of the last deal. It need not
    /// be the game that was dealt: any with the same rules and number of seats will do.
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
            *score = score.saturating_add(game.score(seat));
        }
        let staying: SeatSet = self
            .present
            .iter()
            .filter(|&seat| !game.has_left(seat))
            .collect();
        // Only a game that this match never dealt could leave it with nobody.
        if !staying.is_empty() {
            self.present = staying;
        }
        Ok(())
    }

    /// The points that `seat` has so far.
    pub fn score(&self, seat: Seat) -> u64 {
        self.scores.get(seat.index()).copied().unwrap_or(0)
    }

    /// The seat that reached the target, or the only one that has not left.
    pub fn winner(&self) -> Option<Seat> {
        let leader = self.present.iter().max_by_key(|&seat| self.score(seat))?;
        (self.score(leader) >= self.target() || self.present.len() == 1).then_some(leader)
    }
}

/// A game that a [`Match`] was not waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a match records one finished game for each deal, with its own rules and seats")]
#[non_exhaustive]
pub struct UnexpectedGame;
