//! Bids by the hand's chances as landlord and as a peasant.

use ddz_sim::{Action, Side, View};

use crate::Weights;
use crate::features::counts::Counts;
use crate::features::shape::{Rivals, Shape};
use crate::features::{Features, Group, RANKS};
use crate::memory::Memory;
use crate::network::{Row, chance};
use crate::role::neighbours;
use crate::weights::Part;

const HAND: Group<3> = Group::first([1, RANKS, 4]);
/// Each neighbour's highest bid, where a pass is 0.
const BIDS: Group<2> = HAND.then([2, 4]);
const SIDE: Group<1> = BIDS.then([2]);
const SHAPE: Shape = Shape::at(SIDE.end());

pub(crate) const ROWS: usize = SHAPE.end();

/// The chance as landlord that is worth a bid of 1, 2 and 3. The stake pays off above a half, and
/// a hand close to that loses little by risking less.
const WORTH_BIDDING: [f32; 3] = [0.47, 0.51, 0.55];

/// A hand's chance on each side, in the order of [`Side::ALL`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prospects(pub(crate) [f32; 2]);

impl Prospects {
    pub(crate) fn of(weights: &Weights, view: &View<'_>, memory: &Memory) -> Self {
        let network = weights.network(Part::Bidding);
        let sum = network.add(&Row::ZERO, &features(view, memory));
        Self(Side::ALL.map(|side| chance(network.score(&sum, &side_features(side)))))
    }

    pub(crate) fn on(self, side: Side) -> f32 {
        self.0[side as usize]
    }

    /// The mean score if the bidding ends with `action`, and nothing doubles the stake.
    pub(crate) fn score(self, view: &View<'_>, action: Action) -> f32 {
        let (side, stakes) = match action {
            Action::Bid(bid) => (Side::Landlord, 2 * bid.points()),
            _ => (
                Side::Peasants,
                view.bid().map_or(0, |(_, bid)| bid.points()),
            ),
        };
        stakes as f32 * (2.0 * self.on(side) - 1.0)
    }

    pub(crate) fn choose(self, view: &View<'_>) -> Action {
        let legal = view.legal_actions();
        let is_worth_it = |action: &Action| match action {
            Action::Bid(bid) => self.on(Side::Landlord) >= WORTH_BIDDING[bid.points() as usize - 1],
            _ => false,
        };
        // Taking a doubtful hand for the lowest bid can still be better than facing the bidder.
        let beats_passing =
            |&lowest: &Action| self.score(view, lowest) > self.score(view, Action::Pass);
        // Failing both, the last legal action is the pass, unless the rules force a bid.
        (legal.clone().filter(is_worth_it).last())
            .or(legal.clone().next().filter(beats_passing))
            .or(legal.last())
            .unwrap_or(Action::Pass)
    }
}

pub(crate) fn features(view: &View<'_>, memory: &Memory) -> Features {
    let (mut features, hand) = (Features::new(), Counts::from(view.hand()));
    features.push_cards(HAND, 0, hand);
    let rivals = Rivals::new([view.unseen().into(), Counts::default()], hand.len());
    SHAPE.push(&mut features, hand, &rivals);
    for (who, seat) in neighbours(view).into_iter().enumerate() {
        // The view has the highest bid even for a bot that was told no events.
        let highest = view.bid().filter(|&(bidder, _)| bidder == seat);
        let heard = memory.habits(seat).and_then(|habits| habits.bid);
        if let Some(bid) = highest.map(|(_, bid)| bid.points() as u8).or(heard) {
            features.push(BIDS, [who, bid.into()]);
        }
    }
    features
}

pub(crate) fn side_features(side: Side) -> Features {
    let mut features = Features::new();
    features.push(SIDE, [side as usize]);
    features
}
