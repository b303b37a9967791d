//! The bot that looks ahead.

use ddz_sim::{Action, Event, Phase, Rng, Strategy, View};

use crate::lookahead::{Candidate, sort_by_merit};
use crate::moves::obvious_move;
use crate::{Net, Weights, deals};

/// How many real decisions are played out before the critic judges.
pub(crate) const DEPTH: usize = 10;
/// The most moves that are tried, and how far below its best the policy may score them.
const MAX_CANDIDATES: usize = 5;
const LEAST_LIKING: f32 = -6.0;
/// After each this many deals, moves that trail by this many standard errors are dropped.
const ROUND: usize = 16;
const DOUBT: f32 = 1.8;
/// The same for the first round, which does not weigh the history.
const FIRST_DOUBT: f32 = 2.0;
/// The deals are held in memory.
const MAX_EFFORT: u32 = 1_000_000;

/// Infers the hidden hands from the play so far, and tries [`Net`]'s best moves in deals of them.
///
/// Its effort is a count, so the same random numbers give the same game on any machine. It bids as
/// `Net` does, and plays as `Net` does where there are not two or three hands from one deck.
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) net: Net,
    pub(crate) effort: usize,
    history: Vec<Event>,
}

impl Search {
    /// The bot with the built-in weights, and an effort of 200.
    pub fn new() -> Self {
        Self::with_weights(Weights::default())
    }

    /// The bot with other weights.
    pub fn with_weights(weights: Weights) -> Self {
        let net = Net::with_weights(weights);
        Self {
            net,
            effort: 200,
            history: Vec::new(),
        }
    }

    /// Tries its moves in at most this many deals, up to a million. It stops
    /// sooner once one move is clearly best.
    #[must_use]
    pub fn with_effort(mut self, deals: u32) -> Self {
        self.effort = deals.min(MAX_EFFORT) as usize;
        self
    }

    fn search(&self, view: &View<'_>, rng: &mut Rng) -> Option<Action> {
        if view.phase() != Phase::Playing || obvious_move(view).is_some() {
            return None;
        }
        let mut candidates = Candidate::all(&self.net, view);
        candidates.truncate(MAX_CANDIDATES);
        candidates.retain(|candidate| candidate.liking >= LEAST_LIKING);
        // Most decisions are plain from a few deals, and need no weighing of the history.
        self.narrow(
            &mut candidates,
            view,
            &[],
            self.effort.min(ROUND),
            FIRST_DOUBT,
            rng,
        );
        if self.effort > ROUND {
            candidates.iter_mut().for_each(Candidate::forget_results);
            self.narrow(
                &mut candidates,
                view,
                &self.history,
                self.effort,
                DOUBT,
                rng,
            );
        }
        candidates.first().map(|best| best.action)
    }

    /// Sorts `candidates` by up to `count` deals, and drops those that trail by `doubt` standard
    /// errors.
    fn narrow(
        &self,
        candidates: &mut Vec<Candidate>,
        view: &View<'_>,
        history: &[Event],
        count: usize,
        doubt: f32,
        rng: &mut Rng,
    ) {
        if candidates.len() < 2 {
            return;
        }
        for round in deals::sample(&self.net, view, history, count, rng).chunks(ROUND) {
            for candidate in &mut *candidates {
                round
                    .iter()
                    .for_each(|deal| candidate.try_in(&self.net, deal, DEPTH));
            }
            sort_by_merit(candidates);
            let leader = candidates[0].clone();
            let within_reach = |other: &Candidate| {
                leader.merit() - other.merit() <= doubt * leader.standard_error_beside(other)
            };
            candidates.retain(within_reach);
            if candidates.len() < 2 {
                break;
            }
        }
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

impl Strategy for Search {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        let found = self.search(view, rng);
        found.unwrap_or_else(|| self.net.choose(view, rng))
    }

    fn observe(&mut self, event: &Event) {
        self.net.observe(event);
        match event {
            Event::Ended { .. } => self.history.clear(),
            _ => self.history.push(*event),
        }
    }

    fn game_started(&mut self, view: &View<'_>) {
        self.net.game_started(view);
        self.history.clear();
    }
}
