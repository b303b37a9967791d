//! Bots against each other, over many seeded games.

mod summary;
mod table;
#[cfg(feature = "serde")]
mod wire;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use games_core::{Lineup, Pairing, observe, run_cancellable, run_observed, uncancelled};

pub use self::summary::{Details, Record};
use crate::{Event, Game, Rules, Schedule, Seat, Side, Strategy, Summary, TournamentError};

type Observer<'a> = games_core::Observer<'a, Game, Event>;
type Solo = Arc<dyn Fn(&Tournament, &Pairing) -> Result<Game, TournamentError> + Send + Sync>;

const SEATS: usize = 3;

/// One or two named bots at a three-seat table, ready to play any [`Schedule`].
///
/// Two are compared as in the DouZero paper. Seat 1 is landlord with no bidding; one bot has that
/// seat and the other has both peasants, and they swap each game. If their names differ, each deal
/// is played both ways. Bots are built afresh for each game.
#[derive(Clone)]
pub struct Tournament {
    rules: Rules,
    lineup: Lineup<dyn Strategy>,
    /// While there is only one bot: the game loop compiled together with it, which is faster.
    solo: Option<Solo>,
    bidding: bool,
}

impl Tournament {
    /// A table with no bots yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            lineup: Lineup::new(Side::ALL.len()),
            solo: None,
            bidding: false,
        }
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

    /// Starts each game with the bidding, from seat 1. Seat 1's side then counts for its bot and
    /// the opposing side for the other, even when seat 1 has that other for a partner.
    #[must_use]
    pub fn with_bidding(mut self) -> Self {
        self.bidding = true;
        self
    }

    /// Plays the games of `schedule`.
    ///
    /// # Errors
    /// If the schedule is empty, there are not one or two bots, or one fails or breaks the rules.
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
    /// and what [`replay`](Self::replay) would give it. An error from `observer` ends the run at once.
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
        let name = |seat| self.lineup.names()[bot_at(&pairing, seat)].as_str();
        Ok(Seat::all(SEATS).map(name).collect())
    }

    /// Plays game `number` of `seed`, exactly as [`run`](Self::run) does. After the deal and each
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

    fn play(
        &self,
        pairing: &Pairing,
        observer: Option<Observer<'_>>,
    ) -> Result<Game, TournamentError> {
        match (&self.solo, observer) {
            (Some(solo), None) => solo(self, pairing),
            (_, observer) => {
                let build = |seat| self.lineup.build(bot_at(pairing, seat));
                table::play(self, pairing, build, observer)
            }
        }
    }
}

impl fmt::Debug for Tournament {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tournament")
            .field("rules", &self.rules)
            .field("lineup", &self.lineup)
            .field("bidding", &self.bidding)
            .finish_non_exhaustive()
    }
}

/// Seat 1 is one place in the lineup, and the other two seats share the other.
fn bot_at(pairing: &Pairing, seat: Seat) -> usize {
    pairing.bot(seat.index().min(1))
}
