//! A seat's legal moves from the best, each with its chance of winning.

use ddz_sim::{Action, Observation, Phase, Rng, Side, Strategy, View};
use thiserror::Error;

use crate::bidding::{Prospects, Turn};
use crate::lookahead::{Candidate, sort_by_merit};
use crate::moves::obvious_move;
use crate::search::DEPTH;
use crate::{Net, Search, deals};

/// In how many deals the critic judges each move that is not searched.
const GLANCES: usize = 128;
/// How many of the policy's best moves are searched.
const SEARCHED: usize = 8;

/// A legal move, and the chance that its side then wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    action: Action,
    chance: f32,
}

impl Advice {
    /// The move.
    pub fn action(&self) -> Action {
        self.action
    }

    /// The chance, from 0 to 1, if every seat plays about as well as [`Net`]. For a bid it is the
    /// chance as landlord, and for a pass in the bidding that as a peasant.
    pub fn chance(&self) -> f64 {
        self.chance.into()
    }
}

impl From<&Candidate> for Advice {
    fn from(candidate: &Candidate) -> Self {
        let (action, chance) = (candidate.action, candidate.chance());
        Self { action, chance }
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
}

impl Net {
    /// Every legal move in the order that this bot likes them, with its chance. The first is the
    /// move that it would make.
    ///
    /// No play is given a better chance than one before it. A bid can be, since it also sets the
    /// stake.
    ///
    /// # Errors
    /// Unless the seat is to move, and there are two or three hands from one deck.
    pub fn advise(&self, observation: &Observation) -> Result<Vec<Advice>, AdviceError> {
        let advice = self.advise_with(observation, 0, None)?;
        Ok(capped(advice, observation))
    }

    /// Searches the best few moves and `also` in this many deals, and glances at the others.
    fn advise_with(
        &self,
        observation: &Observation,
        deals: usize,
        also: Option<Action>,
    ) -> Result<Vec<Advice>, AdviceError> {
        let (mut net, view) = (Self::with_weights(self.weights.clone()), observation.view());
        observation
            .history()
            .iter()
            .for_each(|event| net.observe(event));
        if view.to_move() != Some(view.seat()) {
            return Err(AdviceError::NotToMove);
        }
        if !matches!(view.seats(), 2 | 3) {
            return Err(AdviceError::UnusualTable);
        }
        if view.phase() == Phase::Bidding {
            return Ok(advise_bids(&net, &view));
        }

        let mut candidates = Candidate::all(&net, &view);
        let mut count = if deals == 0 {
            0
        } else {
            SEARCHED.min(candidates.len())
        };
        if let Some(place) = candidates[count..]
            .iter()
            .position(|c| Some(c.action) == also)
        {
            candidates[count..=count + place].rotate_right(1);
            count += 1;
        }
        let (searched, others) = candidates.split_at_mut(count);
        // A fixed seed, so that the same question gets the same answer.
        let mut rng = Rng::new(0);
        let sampled = deals::sample(
            &net,
            &view,
            observation.history(),
            deals.max(GLANCES),
            &mut rng,
        );
        if sampled.is_empty() {
            return Err(AdviceError::UnusualTable);
        }
        for candidate in &mut *searched {
            for deal in &sampled {
                candidate.try_in(&net, deal, DEPTH);
            }
        }
        for candidate in others {
            for deal in sampled.iter().take(GLANCES) {
                candidate.try_in(&net, deal, 0);
            }
        }
        sort_by_merit(searched);
        let obvious = obvious_move(&view);
        candidates.sort_by_key(|candidate| Some(candidate.action) != obvious);
        Ok(candidates.iter().map(Advice::from).collect())
    }
}

impl Search {
    /// As [`Net::advise`], but the best few moves are searched, in twice its effort's deals.
    ///
    /// # Errors
    /// Unless the seat is to move, and there are two or three hands from one deck.
    pub fn advise(&self, observation: &Observation) -> Result<Vec<Advice>, AdviceError> {
        Ok(capped(self.weigh(observation, None)?, observation))
    }

    /// Each move's own estimate, with `also` among the moves that are searched.
    pub(crate) fn weigh(
        &self,
        observation: &Observation,
        also: Option<Action>,
    ) -> Result<Vec<Advice>, AdviceError> {
        self.net.advise_with(observation, 2 * self.effort, also)
    }
}

/// The order rests on more than each move's own estimate, so where they disagree the order wins.
fn capped(mut advice: Vec<Advice>, observation: &Observation) -> Vec<Advice> {
    if observation.phase() == Phase::Playing {
        for index in 1..advice.len() {
            advice[index].chance = advice[index].chance.min(advice[index - 1].chance);
        }
    }
    advice
}

/// The bot's own choice, and then the others by the score that they promise.
fn advise_bids(net: &Net, view: &View<'_>) -> Vec<Advice> {
    let prospects = Prospects::of(&net.weights, &Turn::of(view, &net.memory));
    let choice = prospects.choose(view.legal_actions());
    let mut actions = Vec::from_iter(view.legal_actions());
    actions.sort_by(|&a, &b| prospects.score(b).total_cmp(&prospects.score(a)));
    actions.sort_by_key(|&action| action != choice);
    let advice = |action| Advice {
        action,
        chance: prospects.on(match action {
            Action::Bid(_) => Side::Landlord,
            _ => Side::Peasants,
        }),
    };
    actions.into_iter().map(advice).collect()
}
