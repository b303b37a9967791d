//! How many games a worker plays between two reports.

use std::time::{Duration, Instant};

/// About how long a stint takes, whatever the bots' speed, unless one game takes longer.
const STINT: Duration = Duration::from_millis(10);

pub(super) struct Pace {
    games: u64,
    /// `None` where there is no clock. Every stint is then one game.
    started: Option<Instant>,
}

impl Pace {
    pub(super) fn new() -> Self {
        let has_clock = !cfg!(all(target_family = "wasm", target_os = "unknown"));
        Self {
            games: 1,
            started: has_clock.then(Instant::now),
        }
    }

    pub(super) fn games(&self) -> u64 {
        self.games
    }

    /// Ends a stint, and sizes the next by how long it took.
    pub(super) fn end_stint(&mut self) {
        if let Some(started) = &mut self.started {
            let began = std::mem::replace(started, Instant::now());
            self.games = match *started - began < STINT {
                true => self.games.saturating_mul(2),
                false => self.games.div_ceil(2),
            };
        }
    }
}
