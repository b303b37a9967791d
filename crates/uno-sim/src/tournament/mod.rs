//! Bots against each other, over many seeded games.

mod spare;
mod summary;
mod table;
#[cfg(feature = "serde")]
mod wire;

use std::fmt;
use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::sync::Arc;

use games_core::{Lineup, Pairing, observe, run_cancellable, run_observed, uncancelled};

pub use self::summary::Details;
use self::table::{Observer, Report};
use crate::game::check_deal;
use crate::match_play::TARGET;
use crate::{Event, Game, Rules, Schedule, Seat, SetupError, Strategy, Summary, TournamentError};

type Solo = Arc<dyn Fn(&Tournament, &Pairing) -> Result<Report, TournamentError> + Send + Sync>;

/// Named bots at a table, ready to play any [`Schedule`].
///
/// The list of bots repeats to fill the seats, and moves up one seat each game. If their names
/// differ, each deal is replayed until every bot has sat everywhere. Bots are built afresh for
/// each game. Before each decision, optional actions are offered to the seats in playing order from
/// the seat to move.
#[derive(Clone)]
pub struct Tournament {
    rules: Rules,
    seats: usize,
    lineup: Lineup<dyn Strategy>,
    /// While there is only one bot: the game loop compiled together with it, which is faster.
    solo: Option<Solo>,
    /// The points that win a match, if matches are played.
    target: Option<NonZeroU64>,
    max_turns: u64,
}

impl Tournament {
    /// A table with no bots yet.
    ///
    /// # Errors
    /// Unless there are 2 to 10 seats, and their hands leave a pile.
    pub fn new(rules: Rules, seats: usize) -> Result<Self, SetupError> {
        check_deal(rules, seats)?;
        Ok(Self {
            rules,
            seats,
            lineup: Lineup::new(seats),
            solo: None,
            target: None,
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
        self.target.get_or_insert(TARGET);
        self
    }

    /// Plays matches to `points` in place of games.
    #[must_use]
    pub fn with_target(mut self, points: NonZeroU64) -> Self {
        self.target = Some(points);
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
    /// If the schedule is empty, there is no bot or more bots than seats, or one fails or
    /// breaks the rules.
    pub fn run(&self, schedule: &Schedule) -> Result<Summary<Details>, TournamentError> {
        self.run_with_progress(schedule, |_| {})
    }

    /// As [`run`](Self::run), telling `progress` now and then how many games are done.
    pub fn run_with_progress(
        &self,
        schedule: &Schedule,
        progress: impl FnMut(u64),
    ) -> Result<Summary<Details>, TournamentError> {
        self.run_cancellable(schedule, uncancelled(progress))
    }

    /// As [`run_with_progress`](Self::run_with_progress). If `progress` breaks, the games under way
    /// are finished, and the run ends with [`TournamentError::Cancelled`].
    pub fn run_cancellable(
        &self,
        schedule: &Schedule,
        progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Summary<Details>, TournamentError> {
        let play = |pairing: &Pairing, totals: &mut _| self.count(pairing, None, totals);
        let totals = run_cancellable(
            &self.lineup,
            schedule,
            &self.empty(schedule),
            play,
            progress,
        )?;
        Ok(self.summarize(totals))
    }

    /// As [`run`](Self::run), in order and on the calling thread. `observer` gets each game's number,
    /// and what [`replay`](Self::replay) would give it.
    /// An error from `observer` ends the run at once.
    pub fn run_observed<E: From<TournamentError>>(
        &self,
        schedule: &Schedule,
        observer: impl FnMut(u64, &Game, &[Event]) -> Result<(), E>,
    ) -> Result<Summary<Details>, E> {
        let play = |pairing: &Pairing, observer: Observer<'_>, totals: &mut _| {
            self.count(pairing, Some(observer), totals)
        };
        let totals = run_observed(
            &self.lineup,
            schedule,
            &self.empty(schedule),
            play,
            observer,
        )?;
        Ok(self.summarize(totals))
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
        observer: impl FnMut(&Game, &[Event]) -> Result<(), E>,
    ) -> Result<(), E> {
        let pairing = self.lineup.pairing(seed, number)?;
        observe(observer, |observer| self.play(&pairing, Some(observer))).map(drop)
    }

    #[inline]
    fn play(
        &self,
        pairing: &Pairing,
        observer: Option<Observer<'_>>,
    ) -> Result<Report, TournamentError> {
        match (&self.solo, observer) {
            (Some(solo), None) => solo(self, pairing),
            (_, observer) => {
                let bot_at = |seat: Seat| self.lineup.build(pairing.bot(seat.index()));
                table::play(self, pairing, bot_at, observer)
            }
        }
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
