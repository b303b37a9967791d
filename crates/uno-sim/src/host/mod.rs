//! Hosting a game: a table that takes the seats' moves, and what each seat is told.

mod claims;
mod observation;
mod table;

pub use self::claims::ObservationError;
pub use self::observation::Observation;
pub use self::table::Table;
use crate::{Action, BotError, Event, Game, Refusal, Rng, Seat, Strategy};

/// A bot's place in a game, with what it needs to catch up.
struct Briefing<'a> {
    seat: Seat,
    start: &'a Game,
    events: &'a [Event],
    game: &'a Game,
}

impl Briefing<'_> {
    /// The next move of the seat to move, which may be an optional one.
    fn ask(&self, bot: &mut (impl Strategy + ?Sized), rng: &mut Rng) -> Result<Action, BotError> {
        if self.game.to_move() != Some(self.seat) {
            // No seat may draw out of turn, and the refusal says why it is not this one's.
            self.checked(Action::Draw)?;
        }
        match self.offer(bot, rng)? {
            Some(action) => Ok(action),
            None => self.checked(bot.try_choose(&self.game.view(self.seat), rng)?),
        }
    }

    /// The optional action that the bot takes, if any.
    fn offer(
        &self,
        bot: &mut (impl Strategy + ?Sized),
        rng: &mut Rng,
    ) -> Result<Option<Action>, BotError> {
        bot.game_started(&self.start.view(self.seat));
        if bot.wants_events() {
            for event in self.events {
                bot.observe(&event.seen_by(self.seat));
            }
        }
        let view = self.game.view(self.seat);
        if view.optional_actions().len() == 0 {
            return Ok(None);
        }
        let action = bot.interject(&view, rng)?;
        action.map(|action| self.checked(action)).transpose()
    }

    fn checked(&self, action: Action) -> Result<Action, BotError> {
        let checked = self.game.judge(self.seat, action);
        checked
            .map(|()| action)
            .map_err(|error| BotError::new(Refusal::from(error)))
    }
}
