//! Plays an input's game with the contest's policy at every seat.

use std::convert::Infallible;

use super::repeats::Repeats;
use super::{Answer, Error, Input};
use crate::bots::Contest;
use crate::{Event, Game, Outcome, Rng, Strategy};

impl Input {
    /// Plays the game, for at most `max_turns` turns.
    ///
    /// # Errors
    /// If it runs out of cards, repeats a position or reaches the limit.
    pub fn solve(&self, max_turns: u64) -> Result<Answer, Error> {
        let Ok(result) = self.run::<false, Infallible>(max_turns, |_, _| Ok(()));
        result
    }

    /// As [`solve`](Self::solve). After each turn, `observer` gets the game as it then stands and
    /// what happened, and can stop the game with an error of its own.
    pub fn trace<E: From<Error>>(
        &self,
        max_turns: u64,
        observer: impl FnMut(&Game, &[Event]) -> Result<(), E>,
    ) -> Result<Answer, E> {
        Ok(self.run::<true, E>(max_turns, observer)??)
    }

    fn run<const OBSERVED: bool, E>(
        &self,
        max_turns: u64,
        mut observer: impl FnMut(&Game, &[Event]) -> Result<(), E>,
    ) -> Result<Result<Answer, Error>, E> {
        // Neither the rules nor the policy use randomness.
        let (mut game, mut rng) = (Game::new(self.setup(), 0), Rng::new(0));
        let mut repeats = Repeats::new(&game, &self.pile);
        let mut events = Vec::new();
        if max_turns == 0 {
            return Ok(Err(Error::TurnLimit { turns: 0 }));
        }
        while let Some(seat) = game.to_move() {
            let action = Contest.choose(&game.view(seat), &mut rng);
            let applied = game.apply_observed(action, |event| {
                repeats.observe(event);
                if OBSERVED {
                    events.push(event);
                }
            });
            applied.expect("the policy picks a legal action");
            if game.is_between_turns() {
                observer(&game, &events)?;
                events.clear();
                if let Some(turn) = repeats.check(&game) {
                    let period = game.turns() - turn;
                    return Ok(Err(Error::Endless { turn, period }));
                }
                if game.turns() == max_turns {
                    return Ok(Err(Error::TurnLimit { turns: max_turns }));
                }
            }
        }
        observer(&game, &events)?;
        Ok(answer(&game))
    }
}

fn answer(game: &Game) -> Result<Answer, Error> {
    let (plays, turns) = (game.plays(), game.turns());
    match game.outcome() {
        Some(Outcome::Won(winner)) => Ok(Answer {
            winner,
            plays,
            turns,
        }),
        Some(Outcome::OutOfCards(seat)) => Err(Error::OutOfCards { turn: turns, seat }),
        Some(Outcome::Blocked) | None => unreachable!("a queue runs out before it blocks"),
    }
}
