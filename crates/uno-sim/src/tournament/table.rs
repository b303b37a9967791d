//! Plays one game or match of a tournament.

use games_core::{Audience, Pairing};

use super::Tournament;
use super::spare::Spare;
use super::summary::Counts;
use crate::game::Deal;
use crate::sets::SeatSet;
use crate::{
    Action, BotError, Event, Game, IllegalAction, Match, Outcome, Rng, Seat, Strategy,
    TournamentError,
};

pub(super) type Observer<'a> = games_core::Observer<'a, Game, Event>;

/// How one game or match went.
#[derive(Default)]
pub(super) struct Report {
    pub(super) winner: Option<Seat>,
    pub(super) plays: u64,
    pub(super) counts: Counts,
}

/// Seats the bots that `bot_at` builds, and plays to the end.
#[inline]
pub(super) fn play<S: Strategy>(
    tournament: &Tournament,
    pairing: &Pairing,
    bot_at: impl Fn(Seat) -> S,
    observer: Option<Observer<'_>>,
) -> Result<Report, TournamentError> {
    let (rules, seats, seed) = (tournament.rules, tournament.seats, pairing.deal_seed());
    let players: Vec<_> = Seat::all(seats)
        .map(|seat| (bot_at(seat), pairing.rng(seat)))
        .collect();
    let listens = |seat: &Seat| players[seat.index()].0.wants_events();
    let listeners: SeatSet = Seat::all(seats).filter(listens).collect();
    let mut table = Table {
        players,
        listeners,
        audience: Audience::new(observer, !listeners.is_empty()),
        turns_left: tournament.max_turns,
        report: Report::default(),
    };
    let blame = |stop| match stop {
        Stop::Illegal(seat, error) => {
            tournament
                .lineup
                .blame(pairing, pairing.bot(seat.index()), seat, error)
        }
        Stop::Failed(seat, error) => {
            tournament
                .lineup
                .failure(pairing, pairing.bot(seat.index()), seat, error)
        }
        Stop::Observer => TournamentError::Cancelled,
    };

    let mut spare = Spare::borrow(rules, seats);
    if let Some(target) = tournament.target {
        let series = Match::new(rules, seats, seed).expect("`Tournament::new` checked the deal");
        let mut series = series.with_target(target);
        while let Some(game) = series.next_deal().map(|deal| spare.deal(deal))
            && table.play_round(game).map_err(blame)?.is_some()
        {
            series.record(game).expect("it is this deal, and over");
        }
        table.report.winner = series.winner();
    } else {
        let game = spare.deal(Deal::new(seats, seed));
        let outcome = table.play_round(game).map_err(blame)?;
        table.report.winner = outcome.and_then(Outcome::winner);
    }
    Ok(table.report)
}

/// Why a game was left unfinished.
enum Stop {
    Illegal(Seat, IllegalAction),
    Failed(Seat, BotError),
    Observer,
}

struct Table<'a, S> {
    players: Vec<(S, Rng)>,
    /// The seats whose bots want events.
    listeners: SeatSet,
    audience: Audience<'a, Game, Event>,
    turns_left: u64,
    report: Report,
}

impl<S: Strategy> Table<'_, S> {
    /// Plays `game` from its first card to its outcome, or to the turn limit.
    fn play_round(&mut self, game: &mut Game) -> Result<Option<Outcome>, Stop> {
        self.for_each_bot(|seat, bot| bot.game_started(&game.view(seat)));
        match self.audience.is_present() || game.rules().has_optional_actions() {
            true => self.play_watched(game)?,
            false => play_unwatched(game, &mut self.players, self.turns_left)?,
        }
        self.for_each_bot(|seat, bot| bot.game_ended(&game.view(seat)));
        let (outcome, counts) = (game.outcome(), &mut self.report.counts);
        counts.rounds += 1;
        counts.turn_limited += u64::from(outcome.is_none());
        counts.blocked += u64::from(outcome.is_some_and(|o| o.winner().is_none()));
        self.report.plays += game.plays();
        self.turns_left = self.turns_left.saturating_sub(game.turns());
        Ok(outcome)
    }

    #[inline(never)]
    fn play_watched(&mut self, game: &mut Game) -> Result<(), Stop> {
        game.turn_up(&mut |event| self.audience.note(event));
        self.announce(game)?;
        while let Some(seat) = game.to_move_within(self.turns_left) {
            let applied = match self.offer(game)? {
                Some((seat, action)) => game
                    .apply_for_observed(seat, action, |event| self.audience.note(event))
                    .map_err(|error| Stop::Illegal(seat, error)),
                None => {
                    let (bot, rng) = &mut self.players[seat.index()];
                    let action = bot
                        .try_choose(&game.view(seat), rng)
                        .map_err(|error| Stop::Failed(seat, error))?;
                    game.apply_observed(action, |event| self.audience.note(event))
                        .map_err(|error| Stop::Illegal(seat, error))
                }
            };
            applied?;
            self.announce(game)?;
        }
        Ok(())
    }

    /// The first optional action that a bot takes.
    #[inline]
    fn offer(&mut self, game: &Game) -> Result<Option<(Seat, Action)>, Stop> {
        if !game.rules().has_optional_actions() {
            return Ok(None);
        }
        for seat in game.offers() {
            let (bot, rng) = &mut self.players[seat.index()];
            let action = bot.interject(&game.view(seat), rng);
            if let Some(action) = action.map_err(|error| Stop::Failed(seat, error))? {
                return Ok(Some((seat, action)));
            }
        }
        Ok(None)
    }

    #[inline]
    fn announce(&mut self, game: &Game) -> Result<(), Stop> {
        let tell_bots = |events: &[Event]| {
            for seat in self.listeners.iter() {
                let (bot, _) = &mut self.players[seat.index()];
                for event in events {
                    bot.observe(&event.seen_by(seat));
                }
            }
        };
        self.audience
            .announce(game, tell_bots)
            .map_err(|_| Stop::Observer)
    }

    #[inline]
    fn for_each_bot(&mut self, mut call: impl FnMut(Seat, &mut S)) {
        for (seat, (bot, _)) in Seat::all(self.players.len()).zip(&mut self.players) {
            call(seat, bot);
        }
    }
}

/// A function of its own, so that the compiler knows that nothing else touches the game.
#[inline(never)]
fn play_unwatched<S: Strategy>(
    game: &mut Game,
    players: &mut [(S, Rng)],
    turns: u64,
) -> Result<(), Stop> {
    game.turn_up(&mut |_| {});
    while let Some(seat) = game.to_move_within(turns) {
        let (bot, rng) = &mut players[seat.index()];
        let action = bot
            .try_choose(&game.view(seat), rng)
            .map_err(|error| Stop::Failed(seat, error))?;
        game.apply(action)
            .map_err(|error| Stop::Illegal(seat, error))?;
    }
    Ok(())
}
