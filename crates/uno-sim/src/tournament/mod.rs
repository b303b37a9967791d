//! Bots against each other, over many seeded games.

mod table;

use std::fmt;
use std::sync::Arc;

use games_tournament::{Lineup, Pairing, Tally, Totals};

use self::table::{Observer, Report};
use crate::game::check_seats;
use crate::{Event, Game, Rules, Schedule, Seat, SetupError, Strategy, Summary, TournamentError};

type Solo = Arc<dyn Fn(&Tournament, &Pairing) -> Result<Report, TournamentError> + Send + Sync>;

/// Named bots at a table, ready to play any [`Schedule`].
///
/// The list of bots repeats to fill the seats, and moves up one seat each game. If their names
/// differ, each deal is replayed until every bot has sat everywhere. Bots are built afresh for
/// each game.
#[derive(Clone)]
pub struct Tournament {
    rules: Rules,
    seats: usize,
    lineup: Lineup<dyn Strategy>,
    /// While there is only one bot: the game loop compiled together with it, which is faster.
    solo: Option<Solo>,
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
            solo: None,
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
        let factory = Arc::new(factory);
        let own = Arc::clone(&factory);
        let solo: Solo = Arc::new(move |this, pairing| table::play(this, pairing, |_| own(), None));
        self.solo = self.lineup.names().is_empty().then_some(solo);
        self.lineup.push(name.into(), move || Box::new(factory()));
        self
    }

    /// Plays a whole [`Match`](crate::Match) in place of each game.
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
            let report = match &self.solo {
                Some(solo) => solo(self, pairing)?,
                None => self.play(pairing, None)?,
            };
            let won = |seat| Some(seat) == report.winner;
            totals.record_game(report.plays, won);
            for seat in Seat::all(self.seats) {
                totals.record_bot(pairing.bot(seat.index()), won(seat));
            }
            totals.extra().merge(&report.counts);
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
    /// action, `observer` gets the game as it then stands and what happened, until it gives an error.
    pub fn replay<E: From<TournamentError>>(
        &self,
        seed: u64,
        number: u64,
        mut observer: impl FnMut(&Game, &[Event]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut result = Ok(());
        let mut observe = |game: &Game, events: &[Event]| {
            if result.is_ok() {
                result = observer(game, events);
            }
        };
        self.play(&self.lineup.pairing(seed, number)?, Some(&mut observe))?;
        result
    }

    fn play(
        &self,
        pairing: &Pairing,
        observer: Option<Observer<'_>>,
    ) -> Result<Report, TournamentError> {
        let bot_at = |seat: Seat| self.lineup.build(pairing.bot(seat.index()));
        table::play(self, pairing, bot_at, observer)
    }
}

impl fmt::Debug for Tournament {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tournament")
            .field("rules", &self.rules)
            .field("seats", &self.seats)
            .field("bots", &self.lineup)
            .finish_non_exhaustive()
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
