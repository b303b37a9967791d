//! What it takes to drive a game: whom it asks, and a player that answers.

use std::fmt::Display;

use crate::{BotError, Rng, Seat};

/// The question that a game puts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(
    clippy::exhaustive_enums,
    reason = "every driver must answer each kind"
)]
pub enum Ask {
    /// This seat must move.
    Move(Seat),
    /// This seat may act out of the usual order, or let the chance go.
    Offer(Seat),
}

impl Ask {
    /// The seat that is asked.
    #[inline]
    pub const fn seat(self) -> Seat {
        match self {
            Self::Move(seat) | Self::Offer(seat) => seat,
        }
    }
}

/// A game's state machine, as tournaments, rooms and environments drive it.
pub trait Engine: Clone + Send + Sync + 'static {
    /// One decision.
    type Action: Copy + PartialEq + Display + Send + Sync;
    /// Something that happened.
    type Event: Copy + Send + Sync;
    /// Why an action was not taken.
    type Refusal: Display;

    /// How many seats there are.
    fn seats(&self) -> usize;

    /// The seat that must move, until the game is over.
    fn to_move(&self) -> Option<Seat>;

    /// Whether its rules ever let a seat act unasked.
    fn makes_offers(&self) -> bool {
        false
    }

    /// The seats that may act unasked now, in the order in which they get the chance.
    fn offers(&self) -> impl Iterator<Item = Seat> {
        std::iter::empty()
    }

    /// Who is asked next, once `declined` offers have been let go since the last action: each of the
    /// [`offers`](Self::offers) in turn, and then the seat to move.
    #[inline]
    fn asked(&self, declined: usize) -> Option<Ask> {
        let to_move = self.to_move()?;
        let offer = self.makes_offers().then(|| self.offers().nth(declined));
        Some(offer.flatten().map_or(Ask::Move(to_move), Ask::Offer))
    }

    /// Takes `action` as the answer to `ask`, and tells `observer` what happens.
    ///
    /// # Errors
    /// If it is not legal. The game is then unchanged.
    fn act(
        &mut self,
        ask: Ask,
        action: Self::Action,
        observer: impl FnMut(Self::Event),
    ) -> Result<(), Self::Refusal>;

    /// `event` as `seat` sees it.
    fn seen_by(event: Self::Event, seat: Seat) -> Self::Event;
}

/// Whatever answers for one seat.
///
/// It is handed the whole game, and is trusted to pass on only what its seat may see. So bots
/// implement their crate's `Strategy`, and only the adapters around them implement this.
pub trait Player<G: Engine> {
    /// Called before a deal's first event.
    fn game_started(&mut self, game: &G, seat: Seat);

    /// Called after a deal's last event.
    fn game_ended(&mut self, game: &G, seat: Seat);

    /// Whether [`observe`](Self::observe) needs calling.
    fn wants_events(&self) -> bool;

    /// Hears an event, as its seat sees it.
    fn observe(&mut self, event: &G::Event);

    /// Its answer to `ask`. Only an offer may be answered with `None`.
    ///
    /// # Errors
    /// Whatever keeps it from choosing.
    fn answer(&mut self, game: &G, ask: Ask, rng: &mut Rng) -> Result<Option<G::Action>, BotError>;
}

impl<G: Engine, P: Player<G> + ?Sized> Player<G> for Box<P> {
    fn game_started(&mut self, game: &G, seat: Seat) {
        (**self).game_started(game, seat);
    }

    fn game_ended(&mut self, game: &G, seat: Seat) {
        (**self).game_ended(game, seat);
    }

    fn wants_events(&self) -> bool {
        (**self).wants_events()
    }

    fn observe(&mut self, event: &G::Event) {
        (**self).observe(event);
    }

    #[inline]
    fn answer(&mut self, game: &G, ask: Ask, rng: &mut Rng) -> Result<Option<G::Action>, BotError> {
        (**self).answer(game, ask, rng)
    }
}
