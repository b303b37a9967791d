//! A bot with a good human player's habits.

use super::SplitterCache;
use crate::moves::Splitter;
use crate::rank::Ranks;
use crate::{Action, Auction, Bid, Hand, Phase, Play, Rank, Rng, Seat, Side, Strategy, View};

/// Plays as a practised person does.
///
/// It splits its hand into few plays and sheds the weak ones first, keeps its bombs for when they
/// count, does not beat its partner without cause, and bids, robs and doubles on strength.
/// Its choices stay as they are, since it is the yardstick for other bots.
#[derive(Clone, Debug, Default)]
pub struct Heuristic {
    splitter: SplitterCache,
}

impl Strategy for Heuristic {
    fn choose(&mut self, view: &View<'_>, _: &mut Rng) -> Action {
        let splitter = self.splitter.under(view.rules());
        match view.phase() {
            Phase::Bidding | Phase::Doubling => bid(view, splitter),
            _ => Planner::new(view, splitter).choose(),
        }
    }

    fn wants_events(&self) -> bool {
        false
    }
}

/// Bids by how far its top cards and bombs outweigh the plays that its hand needs.
pub(super) fn bid(view: &View<'_>, splitter: &mut Splitter) -> Action {
    let hand = view.hand();
    let power = 4 * hand.count(Rank::BigJoker)
        + 3 * hand.count(Rank::LittleJoker)
        + 2 * hand.count(Rank::Two)
        + hand.count(Rank::Ace)
        + 4 * hand.at_least(4).len();
    let strength = power as i32 - i32::from(splitter.split(hand).plays);
    let from = |least, action| {
        if strength >= least {
            action
        } else {
            Action::Pass
        }
    };
    // Each word is said from the strength at which it gains points among three of these bots.
    let wanted = match (view.side(view.seat()), view.rules().auction()) {
        (Some(Side::Landlord), _) => from(2, Action::Double),
        (Some(Side::Peasants), _) => from(7, Action::Double),
        (None, Auction::Rob) if view.bid().is_none() => from(0, Action::Call),
        (None, Auction::Rob) => from(3 - view.robs() as i32, Action::Rob),
        (None, _) => match strength {
            ..0 => Action::Pass,
            0..2 => Action::Bid(Bid::One),
            2..4 => Action::Bid(Bid::Two),
            4.. => Action::Bid(Bid::Three),
        },
    };
    // Failing that, the last legal action is the pass, unless the rules force a bid.
    let legal = view.legal_actions();
    let action = legal.clone().find(|&action| action == wanted);
    action.or(legal.last()).unwrap_or(Action::Pass)
}

/// How hard a hand is to get rid of.
#[derive(Default)]
struct Burden {
    /// About 60 for each play that will need a turn of its own, and less than nothing for one
    /// that wins a turn. The weights were fitted in games against `Random` and `Contest`.
    cost: i32,
    /// How many of its plays an unseen card may beat.
    weak_plays: usize,
}

/// Weighs the plays of one turn.
struct Planner<'a> {
    view: &'a View<'a>,
    splitter: &'a mut Splitter,
    unseen: Hand,
    /// How many cards the opponent closest to going out has.
    shortest_rival: Option<usize>,
}

impl<'a> Planner<'a> {
    /// Far below any burden.
    const WINNING: i32 = -10_000;

    fn new(view: &'a View<'a>, splitter: &'a mut Splitter) -> Self {
        let rivals = Seat::all(view.seats()).filter(|&s| view.side(s) != view.side(view.seat()));
        Self {
            view,
            splitter,
            unseen: view.unseen(),
            shortest_rival: rivals.map(|seat| view.hand_size(seat)).min(),
        }
    }

    fn choose(&mut self) -> Action {
        let (view, hand, last) = (self.view, self.view.hand(), self.view.last_play());
        let plays = view.rules().plays(hand, last.map(|(_, play)| play));
        let costs = plays.map(|play| (self.cost_after(play), play));
        match (costs.min_by_key(|&(cost, _)| cost), last) {
            (Some((_, play)), None) => Action::Play(play),
            (Some((cost, play)), Some((player, _))) if self.is_worth_it(cost, play, player) => {
                Action::Play(play)
            }
            _ => Action::Pass,
        }
    }

    /// Whether to beat `player` with `play`, which leaves a hand of `cost`.
    fn is_worth_it(&mut self, cost: i32, play: Play, player: Seat) -> bool {
        let (view, now) = (self.view, self.burden(self.view.hand()).cost);
        let cards_left = view.hand_size(player) as i32;
        if cost < Self::WINNING / 2 {
            true
        } else if view.side(player) == view.side(view.seat()) {
            // Only to slip out a low play that fits, while the partner is far from going out.
            cost < now && play.rank() < Rank::Ace && !play.kind().is_bomb() && cards_left > 2
        } else {
            cost < now + 20 + 160 / cards_left.max(1)
        }
    }

    fn cost_after(&mut self, play: Play) -> i32 {
        let (rest, size) = (self.view.hand().minus(play.cards()), play.cards().len());
        if rest.is_empty() {
            return 2 * Self::WINNING;
        }
        let (burden, holds) = (self.burden(rest), !self.may_be_beaten(play));
        if holds && burden.weak_plays <= 1 {
            return Self::WINNING + burden.cost;
        }
        if self.view.last_play().is_some() {
            return burden.cost;
        }
        // A lead is the one chance for a long play, and must not hand an opponent its way out.
        let lets_out = !holds && Some(size) == self.shortest_rival;
        let risk = if lets_out {
            120 - 5 * play.rank() as i32
        } else {
            0
        };
        burden.cost - 6 * size as i32 + risk
    }

    fn burden(&mut self, mut hand: Hand) -> Burden {
        let mut burden = Burden::default();
        while let Some(chain) = self.splitter.split(hand).chain {
            hand = hand.minus(chain.cards());
            burden.cost += 20;
            burden.weak_plays += usize::from(self.may_be_beaten(chain));
        }
        if hand.has_rocket() {
            hand = hand.only(!Ranks::JOKERS);
            burden.cost -= 60;
        }
        burden.cost -= 120 * hand.exactly(4).len() as i32;

        let mut trios = hand.exactly(3).len();
        for rank in hand.at_least(1) & !hand.exactly(4) {
            let (count, higher) = (hand.count(rank), self.unseen.only(Ranks::above(rank)));
            let threats = match count {
                1 => higher.len(),
                _ => higher.at_least(count as u8).len(),
            } as i32;
            let cost = match count {
                1 => (17 * threats - 30).min(70),
                2 => (35 * threats - 30).min(55),
                _ => (5 * threats - 20).min(30),
            };
            // Each trio carries off the lowest single or pair.
            if count < 3 && cost > 0 && trios > 0 {
                trios -= 1;
            } else {
                burden.cost += cost;
                burden.weak_plays += usize::from(threats > 0);
            }
        }
        burden
    }

    /// A bomb is taken to stand, and others to face no bomb.
    fn may_be_beaten(&self, play: Play) -> bool {
        !play.kind().is_bomb() && !play.higher_bodies(self.unseen).is_empty()
    }
}
