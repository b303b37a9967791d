//! The trait that bots implement.

use crate::{Action, Event, Rng, View};

/// A way to bid and play for one seat.
pub trait Strategy {
    /// Picks one of `view.legal_actions()`. Randomness from `rng` keeps a tournament repeatable.
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action;

    /// Hears each event.
    fn observe(&mut self, _event: &Event) {}

    /// Whether [`observe`](Self::observe) needs calling. It is asked once a game, and a table
    /// where every bot says no plays faster.
    fn wants_events(&self) -> bool {
        true
    }
}

impl<S: Strategy + ?Sized> Strategy for Box<S> {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        (**self).choose(view, rng)
    }

    fn observe(&mut self, event: &Event) {
        (**self).observe(event);
    }

    fn wants_events(&self) -> bool {
        (**self).wants_events()
    }
}
