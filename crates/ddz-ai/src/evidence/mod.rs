//! How well supposed hands explain what the other seats have done.

mod bids;
mod plays;

use ddz_sim::{Event, Hand, View};

use crate::weights::Weights;

/// The chance that a seat does anything at all. Without it, one move of a player with other habits
/// would rule out its real hand.
const WHIM: f32 = 0.03;

pub(crate) struct Evidence {
    bids: Vec<bids::Decision>,
    plays: Vec<plays::Decision>,
}

impl Evidence {
    /// There is none unless `history` goes back to the landlord's first lead.
    pub(crate) fn new(view: &View<'_>, history: &[Event]) -> Self {
        let plays = plays::decisions(view, history);
        // Bids that the rules dictate say nothing of a hand's strength.
        let bids_tell = plays.is_some() && !view.rules().bids_by_worth();
        let bids = bids_tell.then(|| bids::decisions(view, history));
        Self {
            bids: bids.flatten().unwrap_or_default(),
            plays: plays.unwrap_or_default(),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.bids.is_empty() && self.plays.is_empty()
    }

    /// The logarithm of the chance of their moves, if the next and previous seats now hold `hands`.
    pub(crate) fn log_chance(&self, weights: &Weights, hands: [Hand; 2]) -> f32 {
        let bids = self.bids.iter().map(|bid| bid.chance(weights, hands));
        let plays = self.plays.iter().map(|play| play.chance(weights, hands));
        (bids.chain(plays))
            .map(|chance| libm::logf(WHIM + (1.0 - WHIM) * chance))
            .sum()
    }
}
