//! A time limit, even where there is no clock.

use std::time::{Duration, Instant};

/// Reading the clock there would trap.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

#[derive(Clone, Copy)]
pub(super) struct Deadline {
    started: Option<Instant>,
    limit: Duration,
}

impl Deadline {
    pub(super) fn after(limit: Duration) -> Self {
        let started = HAS_CLOCK.then(Instant::now);
        Self { started, limit }
    }

    /// With no clock, each of the `positions` searched counts as a microsecond.
    pub(super) fn has_passed(self, positions: u64) -> bool {
        let estimate = Duration::from_micros(positions);
        self.started.map_or(estimate, |started| started.elapsed()) >= self.limit
    }
}
