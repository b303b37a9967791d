//! How one game or match of a tournament is dealt, played and counted.

use std::num::NonZeroU64;

use games_core::{Arena, Format, Player};

use super::Details;
use crate::game::Deal;
use crate::match_play::Scoreboard;
use crate::{Game, Outcome, Rules, Seat, TournamentError};

/// What a [`Tournament`](crate::Tournament) plays.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub(super) rules: Rules,
    pub(super) seats: usize,
    /// The points that win a match, if matches are played.
    pub(super) target: Option<NonZeroU64>,
    pub(super) max_turns: u64,
}

impl Format for Settings {
    type Game = Game;
    type Details = Details;

    fn places(&self) -> Vec<usize> {
        (0..self.seats).collect()
    }

    fn details(&self, _: usize) -> Details {
        Details {
            rules: self.rules,
            target: self.target.map(Into::into),
            max_turns: self.max_turns,
            rounds: 0,
            blocked: 0,
            turn_limited: 0,
        }
    }

    #[inline]
    fn play<P: Player<Game>>(
        &self,
        arena: &mut Arena<'_, Self, P>,
        reused: &mut Option<Game>,
    ) -> Result<(), TournamentError> {
        let (rules, seats, seed) = (self.rules, self.seats, arena.deal_seed());
        let game =
            reused.get_or_insert_with(|| Game::handed_out(rules, seats, Deal::new(seats, 0)));
        let (mut plays, mut turns_left) = (0, self.max_turns);
        let mut play_round = |game: &mut Game, deal| {
            game.hand_out_again(deal);
            let goes_on = move |game: &Game| game.to_move_within(turns_left).is_some();
            arena.play(game, |game, mut note| game.turn_up(&mut note), goes_on)?;
            arena.details().record_round(game.outcome());
            plays += game.plays();
            turns_left = turns_left.saturating_sub(game.turns());
            Ok(game.outcome())
        };

        let winner = if let Some(target) = self.target {
            let mut board = Scoreboard::new(seats, seed);
            board.target = target;
            while let Some(deal) = board.next_deal()
                && play_round(game, deal)?.is_some()
            {
                board.record(game);
            }
            board.winner()
        } else {
            play_round(game, Deal::new(seats, seed))?.and_then(Outcome::winner)
        };

        let won = |seat| Some(seat) == winner;
        arena.record_game(plays, won);
        for seat in Seat::all(seats) {
            arena.record_bot(arena.bot_at(seat), won(seat));
        }
        Ok(())
    }
}
