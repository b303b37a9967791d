//! What a tournament counts of each game, and what it reports.

use games_core::{Merge, Pairing, Tally};

use super::{Observer, Tournament};
use crate::{MergeError, Rules, Schedule, Seat, Summary, TournamentError};

type Totals = games_core::Totals<Counts>;

impl Tournament {
    pub(super) fn empty(&self, schedule: &Schedule) -> Totals {
        Totals::for_run(&self.lineup, schedule, self.seats, Counts::default())
    }

    /// Plays a game or match, and adds it to `totals`.
    #[inline]
    pub(super) fn count(
        &self,
        pairing: &Pairing,
        observer: Option<Observer<'_>>,
        totals: &mut Totals,
    ) -> Result<(), TournamentError> {
        let report = self.play(pairing, observer)?;
        let won = |seat| Some(seat) == report.winner;
        totals.record_game(report.plays, won);
        for seat in Seat::all(self.seats) {
            totals.record_bot(pairing.bot(seat.index()), won(seat));
        }
        totals.extra().merge(&report.counts);
        Ok(())
    }

    pub(super) fn summarize(&self, totals: Totals) -> Summary<Details> {
        totals.summarize(self.lineup.names(), |counts| Details {
            rules: self.rules,
            target: self.target.map(Into::into),
            max_turns: self.max_turns,
            counts,
        })
    }
}

/// What a [`Summary`] of UNO adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Details {
    pub(super) rules: Rules,
    pub(super) target: Option<u64>,
    pub(super) max_turns: u64,
    pub(super) counts: Counts,
}

impl Details {
    /// The rules of the games.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The points that won a match, if matches were played.
    pub fn target(&self) -> Option<u64> {
        self.target
    }

    /// How many times cards were dealt: once a game, or several times a match.
    pub fn rounds(&self) -> u64 {
        self.counts.rounds
    }

    /// How many rounds ended for want of cards to draw. A match goes on after one.
    pub fn blocked(&self) -> u64 {
        self.counts.blocked
    }

    /// How many games or matches were stopped at the turn limit.
    pub fn turn_limited(&self) -> u64 {
        self.counts.turn_limited
    }
}

impl Merge for Details {
    fn merge(&self, other: &Self) -> Result<Self, MergeError> {
        MergeError::unless_equal("rules", self.rules, other.rules)?;
        MergeError::unless_equal("match target", self.target, other.target)?;
        MergeError::unless_equal("turn limit", self.max_turns, other.max_turns)?;
        let counts = Counts {
            rounds: self.rounds().merge(&other.rounds())?,
            blocked: self.blocked().merge(&other.blocked())?,
            turn_limited: self.turn_limited().merge(&other.turn_limited())?,
        };
        Ok(Self { counts, ..*self })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Counts {
    pub(super) rounds: u64,
    pub(super) blocked: u64,
    pub(super) turn_limited: u64,
}

impl Tally for Counts {
    fn merge(&mut self, other: &Self) {
        self.rounds += other.rounds;
        self.blocked += other.blocked;
        self.turn_limited += other.turn_limited;
    }
}
