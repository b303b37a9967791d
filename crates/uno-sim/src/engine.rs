//! This game as the traits of `games-core` see it, for code that drives any game.

use games_core::{Ask, Engine, Player};

pub use crate::tournament::Settings;
use crate::{Action, BotError, Event, Game, Refusal, Rng, Seat, Strategy};

impl Engine for Game {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    #[inline]
    fn seats(&self) -> usize {
        self.seats()
    }

    #[inline]
    fn to_move(&self) -> Option<Seat> {
        self.to_move()
    }

    #[inline]
    fn makes_offers(&self) -> bool {
        self.rules().has_optional_actions()
    }

    fn offers(&self) -> impl Iterator<Item = Seat> {
        self.offers()
    }

    #[inline(always)]
    fn act(
        &mut self,
        ask: Ask,
        action: Action,
        observer: impl FnMut(Event),
    ) -> Result<(), Self::Refusal> {
        match ask {
            Ask::Move(_) => self.apply_observed(action, observer),
            Ask::Offer(seat) => self.apply_for_observed(seat, action, observer),
        }
    }

    #[inline]
    fn seen_by(event: Event, seat: Seat) -> Event {
        event.seen_by(seat)
    }
}

/// A [`Strategy`] as a [`Player`], which shows it only its seat's view.
#[derive(Clone, Debug)]
pub struct Seated<S>(pub S);

impl<S: Strategy> Player<Game> for Seated<S> {
    #[inline]
    fn game_started(&mut self, game: &Game, seat: Seat) {
        self.0.game_started(&game.view(seat));
    }

    #[inline]
    fn game_ended(&mut self, game: &Game, seat: Seat) {
        self.0.game_ended(&game.view(seat));
    }

    #[inline]
    fn wants_events(&self) -> bool {
        self.0.wants_events()
    }

    #[inline]
    fn observe(&mut self, event: &Event) {
        self.0.observe(event);
    }

    #[inline(always)]
    fn answer(&mut self, game: &Game, ask: Ask, rng: &mut Rng) -> Result<Option<Action>, BotError> {
        match ask {
            Ask::Move(seat) => self.0.try_choose(&game.view(seat), rng).map(Some),
            Ask::Offer(seat) => self.0.interject(&game.view(seat), rng),
        }
    }
}
