//! What it takes to host a game for named seats.

use std::error::Error;

use crate::{Ask, BotError, Engine, Player, Seat};

type Action<H> = <<H as Host>::Game as Engine>::Action;

/// A game with its history: each card crate's `Table`. Its own methods of these names say more.
pub trait Host: Clone + Send + Sync + 'static {
    /// The game.
    type Game: Engine;
    /// All that one seat knows.
    type Observation: Clone + Send + Sync;
    /// Why a move was not made.
    type Refusal: Error;
    /// Any of the game's strategies.
    type Bot: Player<Self::Game> + Send + Sync;

    /// The game as it stands, with every card known.
    fn game(&self) -> &Self::Game;

    /// Every move so far, and who made it.
    fn moves(&self) -> impl DoubleEndedIterator<Item = (Seat, Action<Self>)> + ExactSizeIterator;

    /// What `seat` may do now, in or out of turn.
    fn legal_actions(&self, seat: Seat) -> impl Iterator<Item = Action<Self>>;

    /// Reads a move as people type it, whether or not it is legal.
    fn parse_action(&self, seat: Seat, text: &str) -> Result<Action<Self>, Self::Refusal>;

    /// Makes a move, or changes nothing.
    fn apply(&mut self, seat: Seat, action: Action<Self>) -> Result<(), Self::Refusal>;

    /// Makes all of a typed line, or changes nothing.
    fn play(&mut self, seat: Seat, text: &str) -> Result<(), Self::Refusal> {
        self.apply(seat, self.parse_action(seat, text)?)
    }

    /// Keeps the first `moves` moves, and takes back the rest.
    fn rewind(&mut self, moves: usize);

    /// All that `seat` knows.
    fn observation(&self, seat: Seat) -> Self::Observation;

    /// The events that `seat` may see, from position `since` in its own stream.
    fn updates(&self, seat: Seat, since: usize) -> Vec<<Self::Game as Engine>::Event>;

    /// How long the stream of `seat` is.
    fn update_count(&self, seat: Seat) -> usize;

    /// What `bot` answers to `ask`, having heard the game from its start. It is not applied.
    fn answer(
        &self,
        ask: Ask,
        bot: &mut Self::Bot,
        seed: u64,
    ) -> Result<Option<Action<Self>>, BotError>;

    /// The seats that have won the game or match.
    fn winners(&self) -> Vec<Seat>;

    /// The points of `seat` in the game or match.
    fn score(&self, seat: Seat) -> i64;
}

/// Writes the methods of [`Host`] that a table has of its own, under the same names. The calling
/// module has its engine's `Action`, `Event`, `Game`, `Observation` and `Refusal`.
#[macro_export]
macro_rules! forward_to_table {
    () => {
        fn game(&self) -> &Game {
            self.game()
        }

        fn moves(
            &self,
        ) -> impl DoubleEndedIterator<Item = ($crate::Seat, Action)> + ExactSizeIterator {
            self.moves()
        }

        fn legal_actions(&self, seat: $crate::Seat) -> impl Iterator<Item = Action> {
            self.legal_actions(seat)
        }

        fn parse_action(&self, seat: $crate::Seat, text: &str) -> Result<Action, Refusal> {
            self.parse_action(seat, text)
        }

        fn apply(&mut self, seat: $crate::Seat, action: Action) -> Result<(), Refusal> {
            self.apply(seat, action).map(drop)
        }

        fn rewind(&mut self, moves: usize) {
            self.rewind(moves);
        }

        fn observation(&self, seat: $crate::Seat) -> Observation {
            self.observation(seat)
        }

        fn updates(&self, seat: $crate::Seat, since: usize) -> Vec<Event> {
            self.updates(seat, since)
        }

        fn update_count(&self, seat: $crate::Seat) -> usize {
            self.update_count(seat)
        }
    };
}
