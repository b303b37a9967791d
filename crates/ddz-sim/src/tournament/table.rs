//! Plays one game of a tournament.

use games_core::{Audience, Pairing};

use super::{Observer, SEATS, Tournament, bot_at};
use crate::{Event, Game, Rng, Seat, Strategy, TournamentError};

/// Seats the bots that `build` makes, and plays to the end.
pub(super) fn play<S: Strategy>(
    tournament: &Tournament,
    pairing: &Pairing,
    build: impl Fn(Seat) -> S,
    observer: Option<Observer<'_>>,
) -> Result<Game, TournamentError> {
    let deal = Game::deal(tournament.rules, SEATS, pairing.deal_seed());
    let mut game = deal.expect("all rules allow three seats");
    let seats = [
        Seat::FIRST,
        Seat::FIRST.next(SEATS),
        Seat::FIRST.previous(SEATS),
    ];
    let mut players = seats.map(|seat| (build(seat), pairing.rng(seat)));
    for (seat, (bot, _)) in seats.into_iter().zip(&mut players) {
        bot.game_started(&game.view(seat));
    }
    let mut audience = Audience::new(observer, players.iter().any(|(bot, _)| bot.wants_events()));
    if !tournament.bidding {
        game.appoint(Seat::FIRST, &mut |event| audience.note(event));
    }

    let mut table = Table {
        tournament,
        pairing,
        players,
    };
    if audience.is_present() {
        audience.announce(&game, |events| table.tell(events))?;
        while let Some(seat) = game.to_move() {
            table.take_turn(&mut game, seat, |event| audience.note(event))?;
            audience.announce(&game, |events| table.tell(events))?;
        }
    } else {
        while let Some(seat) = game.to_move() {
            table.take_turn(&mut game, seat, |_| {})?;
        }
    }
    for (seat, (bot, _)) in seats.into_iter().zip(&mut table.players) {
        bot.game_ended(&game.view(seat));
    }
    Ok(game)
}

struct Table<'a, S> {
    tournament: &'a Tournament,
    pairing: &'a Pairing,
    players: [(S, Rng); SEATS],
}

impl<S: Strategy> Table<'_, S> {
    #[inline]
    fn take_turn(
        &mut self,
        game: &mut Game,
        seat: Seat,
        observer: impl FnMut(Event),
    ) -> Result<(), TournamentError> {
        let (lineup, pairing) = (&self.tournament.lineup, self.pairing);
        let (bot, rng) = &mut self.players[seat.index()];
        let action = bot
            .try_choose(&game.view(seat), rng)
            .map_err(|error| lineup.failure(pairing, bot_at(pairing, seat), seat, error))?;
        game.apply_observed(action, observer)
            .map_err(|error| lineup.blame(pairing, bot_at(pairing, seat), seat, error))
    }

    fn tell(&mut self, events: &[Event]) {
        for (bot, _) in &mut self.players {
            events.iter().for_each(|event| bot.observe(event));
        }
    }
}
