//! Exact answers to endgames with open hands (残局), for two hands or three.
//!
//! ```
//! use ddz_sim::endgame::Solver;
//! use ddz_sim::{Game, Rules, Seat, Setup};
//!
//! let hands = vec!["QQJJTT5".parse()?, "22".parse()?];
//! let setup = Setup::mid_play(Rules::standard(), hands, Seat::FIRST, Seat::FIRST)?;
//! let solution = Solver::new().solve(&Game::new(setup))?;
//! assert!(solution.wins());
//! assert_eq!(solution.moves()[0].to_string(), "TTJJQQ");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod coach;
mod defence;
mod dominance;
mod memo;
mod order;
mod position;
mod puzzle;
mod search;
mod sweep;

use std::ops::ControlFlow;
use std::time::Duration;

use thiserror::Error;

use self::clock::Deadline;
pub use self::coach::Coach;
pub use self::puzzle::Puzzle;
use self::search::Search;
use crate::{Action, Game, Phase, Seat};

/// The most cards in one hand.
const MAX_CARDS: usize = 20;

/// An exact search, and its limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solver {
    memory: usize,
    time_limit: Option<Duration>,
    all_moves: bool,
    longest_defence: bool,
    partial_answers: bool,
}

impl Solver {
    /// Finds one winning move, with no time limit and a table of at most 1 GiB.
    pub const fn new() -> Self {
        Self {
            memory: 1 << 30,
            time_limit: None,
            all_moves: false,
            longest_defence: false,
            partial_answers: false,
        }
    }

    /// Finds every winning move.
    #[must_use]
    pub const fn with_all_moves(mut self) -> Self {
        self.all_moves = true;
        self
    }

    /// In a lost position, starts the line with the move after which the winners need most plays. In
    /// a large one, it is a move that lasts as far as 200,000 more positions can tell.
    #[must_use]
    pub const fn with_longest_defence(mut self) -> Self {
        self.longest_defence = true;
        self
    }

    /// Bounds the table of known positions. It starts small and grows as needed. Once it is full
    /// the search forgets positions, and so gets slower but stays exact.
    #[must_use]
    pub const fn with_memory(mut self, bytes: usize) -> Self {
        self.memory = bytes;
        self
    }

    /// Keeps a winner that is proved before time runs out or the search is cancelled. The answer is
    /// then a solution that is not [complete](Solution::is_complete), rather than an error.
    #[must_use]
    pub const fn with_partial_answers(mut self) -> Self {
        self.partial_answers = true;
        self
    }

    /// Gives up after this long. `wasm32-unknown-unknown` has no clock, so there a million
    /// positions count as a second.
    #[must_use]
    pub const fn with_time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = Some(limit);
        self
    }

    /// Solves `game` for the side of the seat to move. Peasants play as a team.
    ///
    /// # Errors
    /// Unless two or three hands of at most 20 cards are in play, or if time runs out.
    pub fn solve(&self, game: &Game) -> Result<Solution, Error> {
        self.solve_with_progress(game, |_| ControlFlow::Continue(()))
    }

    /// As [`solve`](Self::solve). Every few milliseconds `progress` hears how many positions have
    /// been searched, and can cancel the search.
    pub fn solve_with_progress(
        &self,
        game: &Game,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Solution, Error> {
        self.search(game, &mut progress)
    }

    /// Not generic, so that the search is compiled once, and as this crate is optimised.
    fn search(
        &self,
        game: &Game,
        progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Solution, Error> {
        let landlord = game.landlord().filter(|_| game.phase() == Phase::Playing);
        let landlord = landlord.ok_or(Error::NotInPlay)?;
        let deadline = self.time_limit.map(Deadline::after);
        let mut check = |positions| {
            if deadline.is_some_and(|deadline| deadline.has_passed(positions)) {
                return Err(Error::TimeLimit);
            }
            progress(positions).continue_value().ok_or(Error::Cancelled)
        };
        if let Some(seat) = Seat::all(game.seats()).find(|&s| game.hand(s).len() > MAX_CARDS) {
            return Err(Error::HandTooLarge(seat));
        }

        let found = match game.seats() {
            2 => Search::<2>::new(game, landlord, self.memory, &mut check).solve(game, self),
            3 => Search::<3>::new(game, landlord, self.memory, &mut check).solve(game, self),
            seats => Err(Error::SeatCount(seats)),
        };
        match found? {
            (_, Some(error)) if !self.partial_answers => Err(error),
            (solution, _) => Ok(solution),
        }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// Who wins with best play, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    moves: Vec<Action>,
    line: Vec<(Seat, Action)>,
    complete: bool,
}

impl Solution {
    /// Whether the side of the seat to move wins.
    pub fn wins(&self) -> bool {
        !self.moves.is_empty()
    }

    /// One winning move, or every one in the order of the legal actions, or none if it loses.
    pub fn moves(&self) -> &[Action] {
        &self.moves
    }

    /// A sample game to the end. The winners never give up their win; the losers just play on.
    pub fn line(&self) -> &[(Seat, Action)] {
        &self.line
    }

    /// False only for a [partial answer](Solver::with_partial_answers). Its winner is exact, but
    /// its line stops early, after one move at least, and more moves may win than it lists.
    pub fn is_complete(&self) -> bool {
        self.complete
    }
}

/// Why there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Error {
    /// The game is still in the bidding or the doubling, or over.
    #[error("only a game in play can be solved")]
    NotInPlay,
    /// There are this many hands.
    #[error("the solver takes 2 or 3 hands, not {0}")]
    SeatCount(usize),
    /// This seat has more than 20 cards.
    #[error("hand {0} has more than {MAX_CARDS} cards")]
    HandTooLarge(Seat),
    /// No [`Puzzle`] has this level.
    #[error("a puzzle's level is from 1 to {levels}, not {0}", levels = Puzzle::LEVELS)]
    NoSuchLevel(usize),
    /// The time limit came first.
    #[error("the search ran out of time")]
    TimeLimit,
    /// The progress callback asked to stop.
    #[error("the search was cancelled")]
    Cancelled,
}
