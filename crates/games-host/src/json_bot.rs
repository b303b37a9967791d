//! A bot outside Rust: it gets an observation as JSON, and answers with a move as text.

use std::fmt;

use games_core::{Ask, BotError, Player, Rng, Seat};

use crate::{Action, Error, Event, Observed, json};

/// The line to such a bot: a pipe to another program, or a function of another language.
pub trait Respond {
    /// Sends `request`, and has `accept` read the answer.
    ///
    /// # Errors
    /// If there is no answer, or `accept` refuses it.
    fn respond<A>(
        &mut self,
        request: &str,
        accept: impl FnOnce(&str) -> Result<A, Error>,
    ) -> Result<A, BotError>;
}

/// A player at a table `H` that gets its moves from an `R`, to which it sends only what its seat may see.
pub struct JsonBot<H: Observed, R> {
    line: R,
    events: Vec<Event<H>>,
}

impl<H: Observed, R: Respond> JsonBot<H, R> {
    /// The player that asks `line`.
    pub fn new(line: R) -> Self {
        let events = Vec::new();
        Self { line, events }
    }
}

impl<H: Observed, R: Respond> Player<H::Game> for JsonBot<H, R> {
    fn game_started(&mut self, _: &H::Game, _: Seat) {
        self.events.clear();
    }

    fn game_ended(&mut self, _: &H::Game, _: Seat) {}

    fn wants_events(&self) -> bool {
        true
    }

    fn observe(&mut self, event: &Event<H>) {
        self.events.push(*event);
    }

    fn answer(
        &mut self,
        game: &H::Game,
        ask: Ask,
        _: &mut Rng,
    ) -> Result<Option<Action<H>>, BotError> {
        let seen = H::request(game, ask, &self.events);
        let request = json::write(&seen).map_err(BotError::new)?;
        let accept = |text: &str| H::read_answer(&seen, text).map_err(Error::refused);
        let action = self.line.respond(&request, accept)?;
        let declines = matches!(ask, Ask::Offer(_)) && action == H::PASS;
        Ok((!declines).then_some(action))
    }
}

impl<H: Observed, R> fmt::Debug for JsonBot<H, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("JsonBot").finish_non_exhaustive()
    }
}
