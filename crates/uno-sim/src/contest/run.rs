//! Plays an input's game with the contest's policy at every seat.

use std::convert::Infallible;

use super::repeats::Repeats;
use super::{Answer, Error, Input};
use crate::bots::Contest;
use crate::{Event, Game, Outcome, Rng, Strategy};

/// How many turns are played between looks for a stall.
const STRETCH: u64 = 256;

impl Input {
    /// Plays the game, for at most `max_turns` turns.
    ///
    /// # Errors
    /// If it runs out of cards, repeats a position or reaches the limit.
    pub fn solve(self, max_turns: u64) -> Result<Answer, Error> {
        let grace = self.grace();
        let mut game = Game::new(self.into_setup(), 0);
        let last_turn = max_turns.min(grace);
        while game.to_move_within(last_turn).is_some() {
            game.pass_stalled_rounds(last_turn);
            let stop = last_turn.min(game.turns() + STRETCH);
            play_unwatched(&mut game, stop);
        }
        let Ok(result) = finish::<false, Infallible>(game, grace, max_turns, |_, _| Ok(()));
        result
    }

    /// As [`solve`](Self::solve). After each turn, `observer` gets the game as it then stands and
    /// what happened, and can stop the game with an error of its own.
    pub fn trace<E: From<Error>>(
        &self,
        max_turns: u64,
        observer: impl FnMut(&Game, &[Event]) -> Result<(), E>,
    ) -> Result<Answer, E> {
        Ok(finish::<true, E>(
            Game::new(self.setup(), 0),
            self.grace(),
            max_turns,
            observer,
        )??)
    }

    /// How many turns pass before repeats are looked for. Nearly every game that ends does so by
    /// then and pays nothing for the search, while the wait stays in proportion to the input.
    fn grace(&self) -> u64 {
        4 * self.pile.len() as u64
    }
}

/// Plays on a turn at a time, looking for a repeat once `grace` turns have passed.
fn finish<const OBSERVED: bool, E>(
    mut game: Game,
    grace: u64,
    max_turns: u64,
    mut observer: impl FnMut(&Game, &[Event]) -> Result<(), E>,
) -> Result<Result<Answer, Error>, E> {
    let (mut repeats, mut events) = (None, Vec::new());
    while game.outcome().is_none() {
        if game.turns() >= grace {
            match &mut repeats {
                None => repeats = Some(Repeats::new(&game)),
                Some(repeats) => {
                    if let Some(turn) = repeats.check(&game) {
                        let period = game.turns() - turn;
                        return Ok(Err(Error::Endless { turn, period }));
                    }
                }
            }
        }
        if game.turns() == max_turns {
            return Ok(Err(Error::TurnLimit { turns: max_turns }));
        }
        let turn = game.turns() + 1;
        play_until(&mut game, turn, |event| {
            if let Some(repeats) = &mut repeats {
                repeats.observe(event);
            }
            if OBSERVED {
                events.push(event);
            }
        });
        observer(&game, &events)?;
        events.clear();
    }
    Ok(answer(&game))
}

/// A function of its own, so that the compiler knows that nothing else touches the game.
#[inline(never)]
fn play_unwatched(game: &mut Game, turn: u64) {
    play_until(game, turn, |_| {});
}

/// Plays to the end of `turn`, or of the game.
#[inline(always)]
fn play_until(game: &mut Game, turn: u64, mut observer: impl FnMut(Event)) {
    // The policy uses no randomness.
    let mut unused = Rng::new(0);
    while let Some(seat) = game.to_move_within(turn) {
        let action = Contest.choose(&game.view(seat), &mut unused);
        let applied = game.apply_observed(action, &mut observer);
        assert!(applied.is_ok(), "the policy picks a legal action");
    }
}

pub(super) fn answer(game: &Game) -> Result<Answer, Error> {
    let (plays, turns) = (game.plays(), game.turns());
    match game.outcome() {
        Some(Outcome::Won(winner)) => Ok(Answer {
            winner,
            plays,
            turns,
        }),
        Some(Outcome::OutOfCards(seat)) => Err(Error::OutOfCards { turn: turns, seat }),
        Some(Outcome::Blocked | Outcome::Stalemate) | None => {
            unreachable!("a queue runs out before it blocks")
        }
    }
}
