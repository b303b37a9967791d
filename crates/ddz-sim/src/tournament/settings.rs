//! How one game of a tournament is dealt, played and counted.

use games_core::{Arena, Format, Mean, Player};

use super::{Details, Record, SEATS};
use crate::{Game, Rules, Seat, Side, TournamentError};

/// What a [`Tournament`](crate::Tournament) plays.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub(super) rules: Rules,
    pub(super) bidding: bool,
}

impl Format for Settings {
    type Game = Game;
    type Details = Details;

    /// Seat 1 is one place in the lineup, and the other two seats share the other.
    fn places(&self) -> Vec<usize> {
        vec![0, 1, 1]
    }

    fn details(&self, bots: usize) -> Details {
        let record = Record {
            points: Mean::default(),
            points_as: Default::default(),
            rate_as: Default::default(),
            score: self.bidding.then(Mean::default),
        };
        Details {
            rules: self.rules,
            bidding: self.bidding,
            bots: vec![record; bots],
        }
    }

    #[inline]
    fn play<P: Player<Game>>(
        &self,
        arena: &mut Arena<'_, Self, P>,
        _: &mut Option<Game>,
    ) -> Result<(), TournamentError> {
        let deal = Game::deal(self.rules, SEATS, arena.deal_seed());
        let mut game = deal.expect("all rules allow three seats");
        let open = |game: &mut Game, mut note: &mut dyn FnMut(_)| {
            if !self.bidding {
                game.appoint(Seat::FIRST, &mut note);
            }
        };
        arena.play(&mut game, open, |_| true)?;

        arena.record_game(game.plays(), |seat| game.has_won(seat));
        if self.bidding {
            let settlement = game.settlement();
            for seat in Seat::all(SEATS) {
                let bot = arena.bot_at(seat);
                if let Some(score) = &mut arena.details().bots[bot].score {
                    score.record(settlement.score(seat));
                }
            }
        }
        let Some(winners) = game.winning_side() else {
            return Ok(());
        };
        let stake = 2 << game.view(Seat::FIRST).bombs();
        for side in Side::ALL {
            // Seat 1's side counts for its bot, and the opposing side for the other.
            let bot = arena.bot_at(match game.side(Seat::FIRST) == Some(side) {
                true => Seat::FIRST,
                false => Seat::FIRST.next(SEATS),
            });
            let won = side == winners;
            arena.record_bot(bot, won);
            let points = if won { stake } else { -stake };
            let record = &mut arena.details().bots[bot];
            record.points.record(points);
            record.points_as[side as usize].record(points);
            record.rate_as[side as usize].record(won);
        }
        Ok(())
    }
}
