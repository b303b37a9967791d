//! What a summary of UNO has beside the wins.

use games_core::Tally;

use crate::{MergeError, Outcome, Rules};

/// What a [`Summary`](crate::Summary) of UNO adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Details {
    pub(super) rules: Rules,
    pub(super) target: Option<u64>,
    pub(super) max_turns: u64,
    pub(super) rounds: u64,
    pub(super) blocked: u64,
    pub(super) turn_limited: u64,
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
        self.rounds
    }

    /// How many rounds ended for want of cards to draw. A match goes on after one.
    pub fn blocked(&self) -> u64 {
        self.blocked
    }

    /// How many games or matches were stopped at the turn limit.
    pub fn turn_limited(&self) -> u64 {
        self.turn_limited
    }

    /// Counts a deal, which has no outcome if it was stopped at the turn limit.
    #[inline]
    pub(super) fn record_round(&mut self, outcome: Option<Outcome>) {
        self.rounds += 1;
        self.turn_limited += u64::from(outcome.is_none());
        self.blocked += u64::from(outcome.is_some_and(|outcome| outcome.winner().is_none()));
    }
}

impl Tally for Details {
    fn add(&mut self, other: &Self) -> Result<(), MergeError> {
        MergeError::unless_equal("rules", self.rules, other.rules)?;
        MergeError::unless_equal("match target", self.target, other.target)?;
        MergeError::unless_equal("turn limit", self.max_turns, other.max_turns)?;
        self.rounds.add(&other.rounds)?;
        self.blocked.add(&other.blocked)?;
        self.turn_limited.add(&other.turn_limited)
    }
}
