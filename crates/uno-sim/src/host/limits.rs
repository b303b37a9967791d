//! Stops play that would never end. Only what every seat sees is counted.

use crate::{Event, Game, Seat};

/// The most moves at a table, and so in a saved file.
pub(crate) const MAX_MOVES: usize = games_text::MAX_ITEMS;
const MAX_PLAYS: u64 = 100_000;
/// How many games in a row may score nothing.
const MAX_SCORELESS: u32 = 100;

/// What a table stops, with no winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub(crate) enum Stop {
    Game,
    /// The game, and any match that it is part of.
    Match,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Limits {
    scoreless: u32,
}

impl Limits {
    pub(super) fn observe(&mut self, event: Event) {
        if let Event::Ended { points, .. } = event {
            self.scoreless = if points == 0 { self.scoreless + 1 } else { 0 };
        }
    }

    /// What must stop after move number `moves`, which led to `game`.
    pub(super) fn verdict(&self, moves: usize, played: bool, game: &Game) -> Option<Stop> {
        let stalls = played && game.outcome().is_none() && game.plays() >= MAX_PLAYS;
        let ends = stalls || game.outcome().is_some();
        let scoreless = || Seat::all(game.seats()).all(|seat| game.score(seat) == 0);
        if moves >= MAX_MOVES || ends && self.scoreless + 1 >= MAX_SCORELESS && scoreless() {
            return Some(Stop::Match);
        }
        stalls.then_some(Stop::Game)
    }
}
