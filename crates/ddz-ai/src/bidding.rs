//! Bids by the hand's chances as landlord and as a peasant.

use ddz_sim::{Action, Bid, Hand, Side, View};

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
/// By how much other bidders are taken to overrate their chance as landlord.
const BOLDNESS: [f32; 7] = [-0.12, -0.06, -0.02, 0.0, 0.02, 0.06, 0.12];

/// All that a seat knows when it is to bid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    pub(crate) hand: Hand,
    /// Each neighbour's highest bid, where a pass is 0.
    pub(crate) heard: [Option<u8>; 2],
    pub(crate) to_beat: Option<Bid>,
}

impl Turn {
    pub(crate) fn of(view: &View<'_>, memory: &Memory) -> Self {
        let heard = |seat| {
            // The view has the highest bid even for a bot that was told no events.
            let highest = view.bid().filter(|&(bidder, _)| bidder == seat);
            (highest.map(|(_, bid)| bid.points() as u8)).or(memory.bid(seat))
        };
        Self {
            hand: view.hand(),
            heard: neighbours(view).map(heard),
            to_beat: view.bid().map(|(_, bid)| bid),
        }
    }

    pub(crate) fn features(&self) -> Features {
        let (mut features, hand) = (Features::new(), Counts::from(self.hand));
        features.push_cards(HAND, 0, hand);
        let unseen = Hand::DECK.saturating_sub(self.hand);
        let rivals = Rivals::new([unseen.into(), Counts::default()], hand.len());
        SHAPE.push(&mut features, hand, &rivals);
        for (who, bid) in self.heard.into_iter().enumerate() {
            if let Some(bid) = bid {
                features.push(BIDS, [who, bid.into()]);
            }
        }
        features
    }
}

/// A hand's chance on each side at one turn of the bidding.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prospects {
    /// In the order of [`Side::ALL`].
    chances: [f32; 2],
    to_beat: Option<Bid>,
}

impl Prospects {
    pub(crate) fn of(weights: &Weights, turn: &Turn) -> Self {
        let network = weights.network(Part::Bidding);
        let sum = network.add(&Row::ZERO, &turn.features());
        Self {
            chances: Side::ALL.map(|side| chance(network.score(&sum, &side_features(side)))),
            to_beat: turn.to_beat,
        }
    }

    pub(crate) fn on(self, side: Side) -> f32 {
        self.chances[side as usize]
    }

    /// The mean score if the bidding ends with `action`, and nothing doubles the stake.
    pub(crate) fn score(self, action: Action) -> f32 {
        let (side, stakes) = match action {
            Action::Bid(bid) => (Side::Landlord, 2 * bid.points()),
            _ => (Side::Peasants, self.to_beat.map_or(0, Bid::points)),
        };
        stakes as f32 * (2.0 * self.on(side) - 1.0)
    }

    /// One of `legal`, which has the bids from the lowest and then any pass.
    pub(crate) fn choose(self, legal: impl Iterator<Item = Action> + Clone) -> Action {
        let is_worth_it = |action: &Action| match action {
            Action::Bid(bid) => self.on(Side::Landlord) >= WORTH_BIDDING[bid.points() as usize - 1],
            _ => false,
        };
        // Taking a doubtful hand for the lowest bid can still be better than facing the bidder.
        let beats_passing = |&lowest: &Action| self.score(lowest) > self.score(Action::Pass);
        // Failing both, the last legal action is the pass, unless the rules force a bid.
        (legal.clone().filter(is_worth_it).last())
            .or(legal.clone().next().filter(beats_passing))
            .or(legal.last())
            .unwrap_or(Action::Pass)
    }

    /// The share of bidders, from the timid to the bold, who would say `action`.
    pub(crate) fn share_saying(self, action: Action) -> f32 {
        let higher = Bid::ALL.into_iter().filter(|&bid| Some(bid) > self.to_beat);
        let legal = higher.map(Action::Bid).chain([Action::Pass]);
        let agrees = |&&boldness: &&f32| {
            let mut rosier = self;
            rosier.chances[Side::Landlord as usize] += boldness;
            rosier.choose(legal.clone()) == action
        };
        BOLDNESS.iter().filter(agrees).count() as f32 / BOLDNESS.len() as f32
    }
}

/// The bot's own choice in the bidding.
pub(crate) fn choose(weights: &Weights, view: &View<'_>, memory: &Memory) -> Action {
    Prospects::of(weights, &Turn::of(view, memory)).choose(view.legal_actions())
}

pub(crate) fn side_features(side: Side) -> Features {
    let mut features = Features::new();
    features.push(SIDE, [side as usize]);
    features
}
