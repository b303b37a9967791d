//! A seat's legal moves from the best, each with its expected score, its chance of winning, and why.

use ddz_sim::{Action, Hand, Observation, Play, Rules};
use thiserror::Error;

use crate::assessment::{Assessment, assess};
use crate::holdings::Holdings;
use crate::net::Net;
use crate::plan::plays_of;
use crate::replies::Replies;
use crate::search::Search;

/// An estimated chance, kept from 1% to 99% so that no rounding makes it look proved. It is rounded
/// only here, so a move and a reason that give the same chance give the same figure.
pub(crate) fn estimate(chance: f32) -> f64 {
    rounded(chance.into(), 3).clamp(0.01, 0.99)
}

/// A figure to this many decimals, beyond which it is noise. Adding zero makes a negative zero plain.
pub(crate) fn rounded(value: f64, decimals: u32) -> f64 {
    let steps = f64::from(10u32.pow(decimals));
    (steps * value).round() / steps + 0.0
}

/// A legal move, with what it promises if the seat goes on taking the same bot's advice. [`Net`]
/// supposes that the others play as it does, and [`Search`] that they go on as they have played so far.
///
/// With the `serde` feature it serializes as `{"move":"BR","win":1.0,"points":12.0,"sure":true}`,
/// where the figures are rounded and `sure` and `ends_deal` are left out unless they are true. In
/// the play it also has `beaten`, `keeps` and `line`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub(crate) action: Action,
    pub(crate) chance: f32,
    pub(crate) points: f32,
    pub(crate) is_sure: bool,
    pub(crate) ends_deal: bool,
    pub(crate) beaten: Option<f64>,
    /// In the play, the cards that it leaves, and the rules by which they make plays.
    pub(crate) rest: Option<(Hand, Rules)>,
    pub(crate) replies: Replies,
}

impl Advice {
    /// The move.
    pub fn action(&self) -> Action {
        self.action
    }

    /// The chance that the seat's side wins. For a bid, a call or a rob it is the chance as
    /// landlord, and for a pass in the auction that as a peasant.
    ///
    /// It is 1 for a [sure](Self::is_sure) win, 0 for a pass that [ends the deal](Self::ends_deal),
    /// and otherwise from 0.01 to 0.99.
    pub fn chance(&self) -> f64 {
        match (self.is_sure, self.ends_deal) {
            (true, _) => 1.0,
            (_, true) => 0.0,
            _ => estimate(self.chance),
        }
    }

    /// The seat's expected score at the end of the deal, with the stake, doubles, bombs and a
    /// spring counted.
    pub fn points(&self) -> f64 {
        self.points.into()
    }

    /// Whether the win is proved on every possible deal, whatever the opponents do. A peasant's
    /// partner is only trusted to go out when it surely can, and not to beat this seat's plays.
    pub fn is_sure(&self) -> bool {
        self.is_sure
    }

    /// Whether it is the last pass of an auction without a bid. Nobody then wins or scores.
    pub fn ends_deal(&self) -> bool {
        self.ends_deal
    }

    /// For a play, the chance that an opponent holds something that beats it, a bomb included. It
    /// is 0 for the last cards, and otherwise 0 or 1 only where counting the cards proves that.
    pub fn beaten(&self) -> Option<f64> {
        self.beaten
    }

    /// The hand that it leaves, split into plays. There are none before the first lead.
    pub fn keeps(&self) -> Vec<Play> {
        self.rest
            .map_or(Vec::new(), |(hand, rules)| plays_of(rules, hand))
    }

    /// The likeliest moves of the other seats after it, up to this seat's next turn.
    pub fn line(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        self.replies.line.into_iter().flatten()
    }
}

/// All the advice for one turn.
///
/// With the `serde` feature it serializes as `stake`, `bombs`, `moves` and `others`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Analysis {
    /// What the seat is taken to play for, or 0 in the auction. A spring would double it.
    pub stake: i64,
    /// How many bombs and rockets that counts.
    pub bombs: u32,
    /// Every legal move, from the one with the most [points](Advice::points).
    pub moves: Vec<Advice>,
    /// In the play, what each other seat probably holds, in the order of their numbers.
    pub others: Vec<Holdings>,
}

impl Analysis {
    /// The same advice at a stake that is `factor` times as high, which changes no chance or choice.
    #[must_use]
    pub fn times(mut self, factor: u32) -> Self {
        self.stake *= i64::from(factor);
        for advice in &mut self.moves {
            advice.points *= factor as f32;
        }
        self
    }
}

/// Why there is no advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum AdviceError {
    /// It is another seat's turn, or the game is over.
    #[error("advice is only for the seat that is to move")]
    NotToMove,
    /// The hidden hands cannot be dealt.
    #[error("advice needs two or three hands from one deck")]
    UnusualTable,
    /// A review was asked for a move with this number, which the game does not have.
    #[error("the game has no move {0}")]
    NoSuchMove(usize),
    /// A review was limited to this seat, which is not at the table.
    #[error("the game has no seat {0}")]
    NoSuchSeat(ddz_sim::Seat),
}

impl Net {
    /// Every legal move, from the one with the most [points](Advice::points). It does not look
    /// ahead, so it is quicker and rougher than [`Search::advise`].
    ///
    /// # Errors
    /// Unless the seat is to move, and there are two or three hands from one deck.
    pub fn advise(&self, observation: &Observation) -> Result<Vec<Advice>, AdviceError> {
        Ok(self.analyse(observation)?.moves)
    }

    /// The same [advice](Self::advise), with what the other seats probably hold.
    ///
    /// # Errors
    /// As for `advise`.
    pub fn analyse(&self, observation: &Observation) -> Result<Analysis, AdviceError> {
        Ok(assess(&self.weights, observation, 0, None, 0)?.analysis)
    }
}

impl Search {
    /// Every legal move, from the one with the most [points](Advice::points). At least the best
    /// five are played out in twice the effort's deals, and the others' figures are rougher.
    ///
    /// # Errors
    /// Unless the seat is to move, and there are two or three hands from one deck.
    pub fn advise(&self, observation: &Observation) -> Result<Vec<Advice>, AdviceError> {
        Ok(self.analyse(observation)?.moves)
    }

    /// The same [advice](Self::advise), with what the other seats probably hold.
    ///
    /// # Errors
    /// As for `advise`.
    pub fn analyse(&self, observation: &Observation) -> Result<Analysis, AdviceError> {
        Ok(self.assess(observation, None, 0)?.analysis)
    }

    /// If a move was `played`, the effort goes into comparing it with the best. The same question
    /// and `seed` get the same answer.
    pub(crate) fn assess(
        &self,
        observation: &Observation,
        played: Option<Action>,
        seed: u64,
    ) -> Result<Assessment, AdviceError> {
        assess(
            &self.net.weights,
            observation,
            2 * self.effort,
            played,
            seed,
        )
    }
}
