//! Who sits where.

use anyhow::{Result, bail, ensure};
use games_text::quote;
use games_text::serde::Seed;
use serde::{Deserialize, Serialize};
use uno_sim::Seat;

use super::Playable;

/// All that a game needs, beside its table, to go on as it would have. It is saved as `play`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Party {
    /// The person's seat.
    pub(crate) seat: Seat,
    /// Built-in bots, which repeat to fill the other seats. A file never names a command to run.
    bots: Vec<String>,
    seed: Seed,
}

impl Party {
    pub(super) fn new(seat: Seat, bots: Vec<String>, seed: u64) -> Self {
        let seed = Seed(seed);
        Self { seat, bots, seed }
    }

    pub(super) fn check<T: Playable>(&self, table: &T) -> Result<()> {
        let (seat, seats, bots) = (self.seat, table.seats(), self.bots.len());
        ensure!(
            seat.index() < seats,
            "there is no seat {seat} at a table of {seats}"
        );
        ensure!(
            (1..seats.max(2)).contains(&bots),
            "{bots} bots were named for the other seats of a table of {seats}"
        );
        match self
            .bots
            .iter()
            .find(|&name| T::bot_names().all(|known| known != name))
        {
            Some(name) => bail!("there is no bot named {}", quote(name)),
            None => Ok(()),
        }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed.0
    }

    /// The name of the bot at `seat`, which is not the person's.
    pub(crate) fn bot_at(&self, seat: Seat) -> &str {
        &self.bots[(seat.index() - usize::from(seat > self.seat)) % self.bots.len()]
    }
}
