//! How well supposed hands explain what the other seats have done.

mod bids;
mod players;
mod plays;

use ddz_sim::{Event, Hand, View};

pub(crate) use self::players::Players;
use self::players::{STYLES, with_strays};
use crate::weights::Weights;

/// The chance that a seat does anything at all. Without it, one move that no style explains would
/// rule out its real hand.
const WHIM: f32 = 0.003;

pub(crate) struct Evidence {
    bids: Vec<bids::Decision>,
    plays: Vec<plays::Decision>,
    prior: Players,
}

impl Evidence {
    /// There is none unless `history` goes back to the landlord's first lead.
    pub(crate) fn new(view: &View<'_>, history: &[Event]) -> Self {
        let plays = plays::decisions(view, history);
        // Bids that the rules dictate say nothing of a hand's strength.
        let bids_tell = plays.is_some() && !view.rules().bids_by_worth();
        let heard = bids_tell.then(|| bids::decisions(view, history));
        let mut bids = heard.flatten().unwrap_or_default();
        if bids_tell && view.unheard_auction() {
            bids.extend(bids::unheard(view).into_iter().flatten());
        }
        Self {
            bids,
            prior: Players::new(view),
            plays: plays.unwrap_or_default(),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.bids.is_empty() && self.plays.is_empty()
    }

    /// The logarithm of the chance of their moves, if the next and previous seats now hold `hands`,
    /// and what players they then are.
    pub(crate) fn weigh(&self, weights: &Weights, hands: [Hand; 2]) -> (f32, Players) {
        let or_whim = |chance: f32| f64::from(WHIM + (1.0 - WHIM) * chance);
        let mut fits = [[1.0; STYLES]; 2];
        for play in &self.plays {
            let chances = with_strays(play.chances(weights, hands));
            for (product, chance) in fits[play.who].iter_mut().zip(chances) {
                *product *= or_whim(chance);
            }
        }
        let players = self.prior.given(fits);
        let bids = self.bids.iter().map(|bid| bid.chance(weights, hands));
        let chance = players.chance() * bids.map(or_whim).product::<f64>();
        (libm::log(chance) as f32, players)
    }
}
