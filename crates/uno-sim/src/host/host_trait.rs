//! A table as any host sees it.

use games_core::{Ask, Host};

use super::Table;
use crate::engine::Seated;
use crate::{Action, BotError, Event, Game, Observation, Refusal, Seat, Strategy};

impl Host for Table {
    type Game = Game;
    type Observation = Observation;
    type Refusal = Refusal;
    type Bot = Seated<Box<dyn Strategy + Send + Sync>>;

    games_core::forward_to_table!();

    fn play(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        self.play(seat, text).map(drop)
    }

    fn answer(&self, ask: Ask, bot: &mut Self::Bot, seed: u64) -> Result<Option<Action>, BotError> {
        match ask {
            Ask::Move(seat) => self.ask(seat, &mut bot.0, seed).map(Some),
            Ask::Offer(seat) => self.offer(seat, &mut bot.0, seed),
        }
    }

    fn winners(&self) -> Vec<Seat> {
        self.winners()
    }

    fn score(&self, seat: Seat) -> i64 {
        self.score(seat).try_into().unwrap_or(i64::MAX)
    }
}
