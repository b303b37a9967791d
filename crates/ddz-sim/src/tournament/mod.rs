//! Bots against each other, over many seeded games.

mod details;
mod settings;
#[cfg(feature = "serde")]
mod wire;

use std::ops::Deref;

use games_core::Runner;

pub use self::details::{Details, Record};
pub use self::settings::Settings;
use crate::engine::Seated;
use crate::{Rules, Strategy};

const SEATS: usize = 3;

/// One or two named bots at a three-seat table, ready to play any [`Schedule`](crate::Schedule).
///
/// Two are compared as in the DouZero paper. Seat 1 is landlord with no bidding; one bot has that
/// seat and the other has both peasants, and they swap each game. If their names differ, each deal
/// is played both ways. Bots are built afresh for each game.
#[derive(Clone, Debug)]
pub struct Tournament(Runner<Settings>);

impl Tournament {
    /// A table with no bots yet.
    pub fn new(rules: Rules) -> Self {
        let bidding = false;
        Self(Runner::new(Settings { rules, bidding }))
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

    /// Starts each game with the bidding, from seat 1. Seat 1's side then counts for its bot and
    /// the opposing side for the other, even when seat 1 has that other for a partner.
    #[must_use]
    pub fn with_bidding(mut self) -> Self {
        self.0.format_mut().bidding = true;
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
