//! Bots against each other, over many seeded games.

mod details;
mod settings;
#[cfg(feature = "serde")]
mod wire;

use std::num::NonZeroU64;
use std::ops::Deref;

use games_core::Runner;

pub use self::details::Details;
pub use self::settings::Settings;
use crate::engine::Seated;
use crate::game::check_deal;
use crate::{Rules, SetupError, Strategy};

/// Named bots at a table, ready to play any [`Schedule`](crate::Schedule).
///
/// The list of bots repeats to fill the seats, and moves up one seat each game. If their names
/// differ, each deal is replayed until every bot has sat everywhere. Bots are built afresh for
/// each game. Before each decision, optional actions are offered to the seats in playing order from
/// the seat to move.
#[derive(Clone, Debug)]
pub struct Tournament(Runner<Settings>);

impl Tournament {
    /// A table with no bots yet.
    ///
    /// # Errors
    /// Unless there are 2 to 10 seats, and their hands leave a pile.
    pub fn new(rules: Rules, seats: usize) -> Result<Self, SetupError> {
        check_deal(rules, seats)?;
        Ok(Self(Runner::new(Settings {
            rules,
            seats,
            target: None,
            max_turns: 100_000,
        })))
    }

    /// Enters the bots that `factory` builds.
    #[must_use]
    pub fn with_bot<S: Strategy + 'static>(
        mut self,
        name: impl Into<String>,
        factory: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        self.0.enter(name, move |_| Seated(factory()));
        self
    }

    /// Plays a [`Match`](crate::Match) to `points` in place of each game.
    #[must_use]
    pub fn with_target(mut self, points: NonZeroU64) -> Self {
        self.0.format_mut().target = Some(points);
        self
    }

    /// Stops a game or match, with no winner, after this many turns instead of 100,000.
    #[must_use]
    pub fn with_max_turns(mut self, turns: u64) -> Self {
        self.0.format_mut().max_turns = turns;
        self
    }
}

impl Deref for Tournament {
    type Target = Runner<Settings>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl From<Tournament> for Runner<Settings> {
    fn from(tournament: Tournament) -> Self {
        tournament.0
    }
}
