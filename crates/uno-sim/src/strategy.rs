//! The trait that bots implement.

use crate::{Action, BotError, Event, Recap, Rng, View};

/// A way to play one seat.
pub trait Strategy {
    /// Picks one of `view.answers()`, or any other legal action. Randomness from `rng` keeps a tournament repeatable.
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action;

    /// As [`choose`](Self::choose), for a bot that can fail. Tables and tournaments call this one.
    ///
    /// # Errors
    /// Whatever keeps the bot from choosing. It ends a tournament.
    #[inline(always)]
    fn try_choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Result<Action, BotError> {
        Ok(self.choose(view, rng))
    }

    /// Picks one of `view.optional_actions()`, or none. It is called whenever there are some, in or
    /// out of turn, and so only under `jump-in` and `call-uno`.
    ///
    /// # Errors
    /// As for [`try_choose`](Self::try_choose).
    fn interject(&mut self, _view: &View<'_>, _rng: &mut Rng) -> Result<Option<Action>, BotError> {
        Ok(None)
    }

    /// Called before a deal's first event. A bot with a memory resets it here.
    fn game_started(&mut self, _view: &View<'_>) {}

    /// Called after a deal's last event.
    fn game_ended(&mut self, _view: &View<'_>) {}

    /// Hears each event, as its seat sees it.
    fn observe(&mut self, _event: &Event) {}

    /// Whether [`observe`](Self::observe) needs calling. It is asked once a game, and a table
    /// where every bot says no plays faster.
    fn wants_events(&self) -> bool {
        true
    }

    /// Called when a table or an observation asks, since the bot may not have followed the game. It
    /// hears the start and every event. One that needs less can be quicker in a long game.
    fn catch_up(&mut self, recap: &Recap<'_>) {
        recap.with_start(|view| self.game_started(view));
        if self.wants_events() {
            recap.events().for_each(|event| self.observe(&event));
        }
    }
}

impl<S: Strategy + ?Sized> Strategy for Box<S> {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        (**self).choose(view, rng)
    }

    fn try_choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Result<Action, BotError> {
        (**self).try_choose(view, rng)
    }

    fn interject(&mut self, view: &View<'_>, rng: &mut Rng) -> Result<Option<Action>, BotError> {
        (**self).interject(view, rng)
    }

    fn game_started(&mut self, view: &View<'_>) {
        (**self).game_started(view);
    }

    fn game_ended(&mut self, view: &View<'_>) {
        (**self).game_ended(view);
    }

    fn observe(&mut self, event: &Event) {
        (**self).observe(event);
    }

    fn wants_events(&self) -> bool {
        (**self).wants_events()
    }

    fn catch_up(&mut self, recap: &Recap<'_>) {
        (**self).catch_up(recap);
    }
}
