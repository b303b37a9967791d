//! Plays one game or match of a tournament.

use games_tournament::Pairing;

use super::{Counts, Tournament};
use crate::{Event, Game, IllegalAction, Match, Outcome, Rng, Seat, Strategy, TournamentError};

pub(super) type Observer<'a> = &'a mut dyn FnMut(&Game, &[Event]);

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
    const SEATS_CHECKED: &str = "`Tournament::new` checked the seats";
    let (rules, seats, seed) = (tournament.rules, tournament.seats, pairing.deal_seed());
    let players: Vec<_> = Seat::all(seats)
        .map(|seat| (bot_at(seat), pairing.rng(seat)))
        .collect();
    let watched = observer.is_some() || players.iter().any(|(bot, _)| bot.wants_events());
    let mut table = Table {
        players,
        observer,
        events: watched.then(Vec::new),
        turns_left: tournament.max_turns,
        report: Report::default(),
    };
    let blame = |(seat, error): (Seat, _)| {
        tournament
            .lineup
            .blame(pairing, pairing.bot(seat.index()), seat, error)
    };

    if tournament.matches {
        let mut series = Match::new(rules, seats, seed).expect(SEATS_CHECKED);
        while let Some(mut game) = series.deal_observed(|event| table.note(event))
            && table.play_round(&mut game).map_err(blame)?.is_some()
        {
            series.record(&game).expect("it is this deal, and over");
        }
        table.report.winner = series.winner();
    } else {
        let mut game = Game::deal_observed(rules, seats, seed, |event| table.note(event));
        let outcome = table
            .play_round(game.as_mut().expect(SEATS_CHECKED))
            .map_err(blame)?;
        table.report.winner = outcome.and_then(Outcome::winner);
    }
    Ok(table.report)
}

struct Table<'a, S> {
    players: Vec<(S, Rng)>,
    observer: Option<Observer<'a>>,
    /// Collects each action's events, if anyone wants them.
    events: Option<Vec<Event>>,
    turns_left: u64,
    report: Report,
}

impl<S: Strategy> Table<'_, S> {
    /// Plays `game` to its outcome, or to the turn limit.
    fn play_round(&mut self, game: &mut Game) -> Result<Option<Outcome>, (Seat, IllegalAction)> {
        match self.events {
            Some(_) => self.play_watched(game)?,
            None => play_unwatched(game, &mut self.players, self.turns_left)?,
        }
        let (outcome, counts) = (game.outcome(), &mut self.report.counts);
        counts.rounds += 1;
        counts.turn_limited += u64::from(outcome.is_none());
        counts.blocked += u64::from(outcome.is_some_and(|o| o.winner().is_none()));
        self.report.plays += game.plays();
        self.turns_left = self.turns_left.saturating_sub(game.turns());
        Ok(outcome)
    }

    #[inline(never)]
    fn play_watched(&mut self, game: &mut Game) -> Result<(), (Seat, IllegalAction)> {
        self.announce(game);
        while let Some(seat) = game.to_move_within(self.turns_left) {
            let (bot, rng) = &mut self.players[seat.index()];
            let action = bot.choose(&game.view(seat), rng);
            game.apply_observed(action, |event| self.note(event))
                .map_err(|error| (seat, error))?;
            self.announce(game);
        }
        Ok(())
    }

    fn note(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }

    fn announce(&mut self, game: &Game) {
        let events = self.events.get_or_insert_default();
        for (seat, (bot, _)) in Seat::all(game.seats()).zip(&mut self.players) {
            for event in events.iter() {
                bot.observe(&event.seen_by(seat));
            }
        }
        if let Some(observer) = &mut self.observer {
            observer(game, events);
        }
        events.clear();
    }
}

/// A function of its own, so that the compiler knows that nothing else touches the game.
#[inline(never)]
fn play_unwatched<S: Strategy>(
    game: &mut Game,
    players: &mut [(S, Rng)],
    turns: u64,
) -> Result<(), (Seat, IllegalAction)> {
    while let Some(seat) = game.to_move_within(turns) {
        let (bot, rng) = &mut players[seat.index()];
        let action = bot.choose(&game.view(seat), rng);
        game.apply(action).map_err(|error| (seat, error))?;
    }
    Ok(())
}
