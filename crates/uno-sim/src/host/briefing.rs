//! Putting a question to a bot that has not been following the game.

use std::fmt;

use games_core::{Ask, Engine};

use super::log::{Entry, told};
use crate::bots::Memory;
use crate::{Action, BotError, Event, Game, Rng, Seat, Strategy, View};

/// A game so far, as one seat was told it. [`Strategy::catch_up`] gets one.
#[derive(Clone, Copy)]
pub struct Recap<'a> {
    pub(super) seat: Seat,
    /// The position before the entries, unless it has a deal to go back to.
    pub(super) start: &'a Game,
    pub(super) entries: &'a [Entry],
    /// What comes of hearing the entries.
    pub(crate) memory: &'a Memory,
}

impl Recap<'_> {
    /// The events, oldest first. The latest few cost no more to get in a long game than in a short one.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = Event> + Clone {
        told(self.entries, self.seat)
    }

    /// Shows `look` the seat's view before the first event.
    pub(crate) fn with_start(&self, look: impl FnOnce(&View<'_>)) {
        let dealt = self.start.before_first_event();
        look(&dealt.as_ref().unwrap_or(self.start).view(self.seat));
    }

    /// The next move of the seat to move in `game`, which may be an optional one.
    pub(super) fn ask(
        &self,
        game: &Game,
        bot: &mut (impl Strategy + ?Sized),
        rng: &mut Rng,
    ) -> Result<Action, BotError> {
        if game.to_move() != Some(self.seat) {
            // No seat may draw out of turn, and the refusal says why it is not this one's.
            game.judge(self.seat, Action::Draw).map_err(BotError::new)?;
        }
        if let Some(action) = self.offer(game, bot, rng)? {
            return Ok(action);
        }
        let action = bot.try_choose(&game.view(self.seat), rng)?;
        game.judge(self.seat, action).map_err(BotError::new)?;
        Ok(action)
    }

    /// The optional action that the bot takes, if it is offered any.
    pub(super) fn offer(
        &self,
        game: &Game,
        bot: &mut (impl Strategy + ?Sized),
        rng: &mut Rng,
    ) -> Result<Option<Action>, BotError> {
        bot.catch_up(self);
        let mut questions = (0..=game.seats()).map_while(|declined| game.asked(declined));
        if !questions.any(|ask| ask == Ask::Offer(self.seat)) {
            return Ok(None);
        }
        let action = bot.interject(&game.view(self.seat), rng)?;
        if let Some(action) = action {
            game.judge(self.seat, action).map_err(BotError::new)?;
        }
        Ok(action)
    }
}

// Written out, because a derived one would print the hidden cards.
impl fmt::Debug for Recap<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.events()).finish()
    }
}
