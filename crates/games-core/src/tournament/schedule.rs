//! Which games a tournament plays, and how it can fail.

use std::num::NonZeroUsize;
use std::ops::Range;

use thiserror::Error;

use crate::{BotError, Seat};

/// Which games a tournament plays.
///
/// Games are numbered from 1. Game `k` of a seed is the same in every schedule that includes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Schedule {
    games: u64,
    pub(crate) first_game: u64,
    pub(crate) seed: u64,
    pub(crate) threads: Option<NonZeroUsize>,
}

impl Schedule {
    /// Games 1 to `games` of seed 1, on every core.
    pub const fn new(games: u64) -> Self {
        Self {
            games,
            first_game: 1,
            seed: 1,
            threads: None,
        }
    }

    /// Plays the games of another seed.
    #[must_use]
    pub const fn with_seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Starts at game `number`, to split a run or go on with one.
    #[must_use]
    pub const fn with_first_game(mut self, number: u64) -> Self {
        self.first_game = number;
        self
    }

    /// Uses at most this many threads. Without the `threads` feature there is only ever one.
    #[must_use]
    pub const fn with_threads(mut self, threads: NonZeroUsize) -> Self {
        self.threads = Some(threads);
        self
    }

    /// The numbers of its games, unless there are none or they do not fit.
    pub fn numbers(&self) -> Result<Range<u64>, TournamentError> {
        match self.first_game.checked_add(self.games) {
            Some(end) if self.first_game > 0 && self.games > 0 => Ok(self.first_game..end),
            _ => Err(TournamentError::Schedule),
        }
    }
}

/// Why a tournament gave no summary.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum TournamentError {
    /// The schedule has no games, starts at game 0, or runs past the largest number.
    #[error("a run needs at least one game, with numbers from 1 to {}", u64::MAX - 1)]
    Schedule,
    /// No bot was entered, or more than can play at once.
    #[error("this table takes 1 to {max} bots, but {found} were entered")]
    #[non_exhaustive]
    BotCount {
        /// The most that can play.
        max: usize,
        /// How many were entered.
        found: usize,
    },
    /// A bot chose an illegal action. This is the earliest such game, whatever the thread count.
    #[error("bot {bot:?} at seat {seat} broke the rules in game {game}: {reason}")]
    #[non_exhaustive]
    IllegalAction {
        /// The bot's name.
        bot: String,
        /// Where it sat.
        seat: Seat,
        /// The game's number.
        game: u64,
        /// What the engine said.
        reason: String,
    },
    /// A bot gave an error in place of an action. This too is the earliest such game.
    #[error("bot {bot:?} at seat {seat} failed in game {game}: {error}")]
    #[non_exhaustive]
    BotFailed {
        /// The bot's name.
        bot: String,
        /// Where it sat.
        seat: Seat,
        /// The game's number.
        game: u64,
        /// What the bot said.
        error: BotError,
    },
    /// The caller stopped the run.
    #[error("the run was cancelled")]
    Cancelled,
}
