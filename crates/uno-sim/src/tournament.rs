//! Bots against each other, over many seeded games.

use games_tournament::{Lineup, Pairing, Tally, Totals};

use crate::game::check_seats;
use crate::{
    Event, Game, Match, Outcome, Rng, Rules, Schedule, Seat, SetupError, Strategy, Summary,
    TournamentError,
};

/// Named bots at a table, ready to play any [`Schedule`].
///
/// The list of bots repeats to fill the seats, and moves up one seat each game. If their names
/// differ, each deal is replayed until every bot has sat everywhere. Bots are built afresh for
/// each game.
#[derive(Clone, Debug)]
pub struct Tournament {
    rules: Rules,
    seats: usize,
    lineup: Lineup<dyn Strategy>,
    matches: bool,
    max_turns: u64,
}

impl Tournament {
    /// A table with no bots yet.
    ///
    /// # Errors
    /// Unless there are 2 to 10 seats.
    pub fn new(rules: Rules, seats: usize) -> Result<Self, SetupError> {
        check_seats(seats)?;
        Ok(Self {
            rules,
            seats,
            lineup: Lineup::new(seats),
            matches: false,
            max_turns: 100_000,
        })
    }

    /// Enters the bots that `factory` builds.
    #[must_use]
    pub fn with_bot<S: Strategy + 'static>(
        mut self,
        name: impl Into<String>,
        factory: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        self.lineup.push(name.into(), move || Box::new(factory()));
        self
    }

    /// Plays a whole [`Match`] in place of each game.
    #[must_use]
    pub fn with_matches(mut self) -> Self {
        self.matches = true;
        self
    }

    /// Stops a game or match, with no winner, after this many turns instead of 100,000.
    #[must_use]
    pub fn with_max_turns(mut self, turns: u64) -> Self {
        self.max_turns = turns;
        self
    }

    /// Plays the games of `schedule`.
    ///
    /// # Errors
    /// If the schedule is empty, there is no bot or more bots than seats, or one breaks the rules.
    pub fn run(&self, schedule: &Schedule) -> Result<Summary<Details>, TournamentError> {
        self.run_with_progress(schedule, |_| {})
    }

    /// As [`run`](Self::run), telling `progress` now and then how many games are done.
    pub fn run_with_progress(
        &self,
        schedule: &Schedule,
        progress: impl FnMut(u64),
    ) -> Result<Summary<Details>, TournamentError> {
        let names = self.lineup.names();
        let empty = Totals::new(self.seats, names.len(), Counts::default());
        let play = |pairing: &Pairing, totals: &mut Totals<Counts>| {
            let mut table = Table::new(self, pairing, None);
            let winner = table.play()?;
            totals.record_game(table.plays, |seat| Some(seat) == winner);
            for (seat, player) in Seat::all(self.seats).zip(&table.players) {
                totals.record_bot(player.bot, Some(seat) == winner);
            }
            totals.extra().merge(&table.counts);
            Ok(())
        };
        let totals = games_tournament::run(&self.lineup, schedule, &empty, play, progress)?;
        Ok(totals.summarize(names, Details))
    }

    /// The name of the bot at each seat in game `number`.
    pub fn seating(&self, number: u64) -> Result<Vec<&str>, TournamentError> {
        let pairing = self.lineup.pairing(0, number)?;
        let name = |seat| self.lineup.names()[pairing.bot(seat)].as_str();
        Ok((0..self.seats).map(name).collect())
    }

    /// Plays game `number` of `seed`, exactly as [`run`](Self::run) does. After each deal and each
    /// action, `observer` gets the game as it then stands, and what happened.
    pub fn replay(
        &self,
        seed: u64,
        number: u64,
        mut observer: impl FnMut(&Game, &[Event]),
    ) -> Result<(), TournamentError> {
        let pairing = self.lineup.pairing(seed, number)?;
        Table::new(self, &pairing, Some(&mut observer)).play()?;
        Ok(())
    }
}

/// What a [`Summary`] of UNO adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Details(Counts);

impl Details {
    /// How many times cards were dealt: once a game, or several times a match.
    pub fn rounds(&self) -> u64 {
        self.0.rounds
    }

    /// How many rounds ended for want of cards to draw. A match goes on after one.
    pub fn blocked(&self) -> u64 {
        self.0.blocked
    }

    /// How many games or matches were stopped at the turn limit.
    pub fn turn_limited(&self) -> u64 {
        self.0.turn_limited
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Counts {
    rounds: u64,
    blocked: u64,
    turn_limited: u64,
}

impl Tally for Counts {
    fn merge(&mut self, other: &Self) {
        self.rounds += other.rounds;
        self.blocked += other.blocked;
        self.turn_limited += other.turn_limited;
    }
}

struct Player {
    bot: usize,
    strategy: Box<dyn Strategy>,
    rng: Rng,
}

type Observer<'a> = &'a mut dyn FnMut(&Game, &[Event]);

/// One game or match being played.
struct Table<'a> {
    tournament: &'a Tournament,
    pairing: &'a Pairing,
    players: Vec<Player>,
    observer: Option<Observer<'a>>,
    /// Collects each action's events, if anyone wants them.
    events: Option<Vec<Event>>,
    turns_left: u64,
    plays: u64,
    counts: Counts,
}

impl<'a> Table<'a> {
    fn new(
        tournament: &'a Tournament,
        pairing: &'a Pairing,
        observer: Option<Observer<'a>>,
    ) -> Self {
        let players = Seat::all(tournament.seats).map(|seat| {
            let bot = pairing.bot(seat.index());
            let (strategy, rng) = (tournament.lineup.build(bot), pairing.rng(seat));
            Player { bot, strategy, rng }
        });
        let players: Vec<_> = players.collect();
        let watched = observer.is_some() || players.iter().any(|p| p.strategy.wants_events());
        Self {
            tournament,
            pairing,
            players,
            observer,
            events: watched.then(Vec::new),
            turns_left: tournament.max_turns,
            plays: 0,
            counts: Counts::default(),
        }
    }

    /// Plays to the end, and says who won.
    fn play(&mut self) -> Result<Option<Seat>, TournamentError> {
        const SEATS_CHECKED: &str = "`Tournament::new` checked the seats";
        let Tournament { rules, seats, .. } = *self.tournament;
        let seed = self.pairing.deal_seed();
        if !self.tournament.matches {
            let game = Game::deal_observed(rules, seats, seed, |event| self.note(event));
            let outcome = self.play_round(&mut game.expect(SEATS_CHECKED))?;
            return Ok(outcome.and_then(Outcome::winner));
        }
        let mut series = Match::new(rules, seats, seed).expect(SEATS_CHECKED);
        while let Some(mut game) = series.deal_observed(|event| self.note(event)) {
            if self.play_round(&mut game)?.is_none() {
                break;
            }
            series.record(&game);
        }
        Ok(series.winner())
    }

    /// Plays `game` to its outcome, or to the turn limit.
    #[inline]
    fn play_round(&mut self, game: &mut Game) -> Result<Option<Outcome>, TournamentError> {
        self.announce(game);
        while let Some(seat) = game.to_move() {
            if game.turns() >= self.turns_left && game.is_between_turns() {
                self.counts.turn_limited += 1;
                break;
            }
            let Player { bot, strategy, rng } = &mut self.players[seat.index()];
            let action = strategy.choose(&game.view(seat), rng);
            let applied = match &mut self.events {
                Some(events) => game.apply_observed(action, |event| events.push(event)),
                None => game.apply(action),
            };
            applied.map_err(|e| self.tournament.lineup.blame(self.pairing, *bot, seat, e))?;
            self.announce(game);
        }
        self.turns_left -= game.turns();
        self.plays += game.plays();
        self.counts.rounds += 1;
        self.counts.blocked += u64::from(game.outcome().is_some_and(|o| o.winner().is_none()));
        Ok(game.outcome())
    }

    fn note(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }

    #[inline]
    fn announce(&mut self, game: &Game) {
        let Some(events) = &mut self.events else {
            return;
        };
        for (seat, player) in Seat::all(game.seats()).zip(&mut self.players) {
            for event in events.iter() {
                player.strategy.observe(&event.seen_by(seat));
            }
        }
        if let Some(observer) = &mut self.observer {
            observer(game, events);
        }
        events.clear();
    }
}
