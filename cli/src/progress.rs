//! Progress on standard error, for long runs on a terminal.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Anything quicker than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);

/// Clears itself when dropped.
pub(crate) struct Progress {
    started: Instant,
    total: Option<u64>,
    template: &'static str,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub(crate) fn games(total: u64) -> Self {
        Self::new(
            Some(total),
            "{wide_bar} {human_pos} of {human_len} games, {eta} left",
        )
    }

    pub(crate) fn positions() -> Self {
        Self::new(
            None,
            "{spinner} searching: {human_pos} positions in {elapsed}",
        )
    }

    pub(crate) fn new(total: Option<u64>, template: &'static str) -> Self {
        Self {
            started: Instant::now(),
            total,
            template,
            bar: None,
        }
    }

    pub(crate) fn set(&mut self, done: u64) {
        let elapsed = self.started.elapsed();
        if self.bar.is_none() && elapsed >= PATIENCE && io::stderr().is_terminal() {
            let bar = self
                .total
                .map_or_else(ProgressBar::no_length, ProgressBar::new);
            let style = ProgressStyle::with_template(self.template).expect("the template is valid");
            let bar = bar.with_style(style).with_elapsed(elapsed);
            // What was done before the bar appeared must not count as speed.
            bar.set_position(done);
            bar.reset_eta();
            self.bar = Some(bar);
        }
        if let Some(bar) = &self.bar {
            bar.set_position(done);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
