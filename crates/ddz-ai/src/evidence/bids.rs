//! The other seats' turns in the bidding.

use ddz_sim::{Action, Event, Hand, View};

use crate::Weights;
use crate::bidding::{Prospects, Turn};
use crate::memory::Memory;
use crate::role::neighbours;

pub(super) struct Decision {
    /// Which neighbour of ours made it.
    who: usize,
    /// Its `hand` has only the cards played since.
    turn: Turn,
    /// The cards that it took afterwards, as landlord.
    taken: Hand,
    action: Action,
}

impl Decision {
    /// Its chance, if our neighbours hold `hands` now.
    pub(super) fn chance(&self, weights: &Weights, hands: [Hand; 2]) -> f32 {
        Prospects::of(weights, &self.supposing(hands)).share_saying(self.action)
    }

    fn supposing(&self, hands: [Hand; 2]) -> Turn {
        let now = hands[self.who];
        let all = self.turn.hand.checked_add(now).unwrap_or(now);
        Turn {
            hand: all.saturating_sub(self.taken),
            ..self.turn
        }
    }
}

/// The landlord's are left out unless its three cards are known, since it bid without them.
pub(super) fn decisions(view: &View<'_>, history: &[Event]) -> Vec<Decision> {
    let (mut memory, mut to_beat, mut decisions) = (Memory::default(), None, Vec::new());
    for event in history {
        let Event::Bid { seat, bid, .. } = *event else {
            break;
        };
        let taken = (view.landlord() == Some(seat)).then(|| view.landlord_cards());
        if let Some(who) = neighbours(view).iter().position(|&other| other == seat)
            && taken.is_none_or(|cards| !cards.is_empty())
        {
            decisions.push(Decision {
                who,
                turn: Turn {
                    hand: view.played(seat),
                    heard: [seat.next(3), seat.previous(3)].map(|seat| memory.bid(seat)),
                    to_beat,
                },
                taken: taken.unwrap_or_default(),
                action: bid.map_or(Action::Pass, Action::Bid),
            });
        }
        to_beat = bid.or(to_beat);
        memory.note(event);
    }
    decisions
}

#[cfg(test)]
mod tests {
    use ddz_sim::{Game, Phase, Rules, Table};

    use super::*;
    use crate::Net;

    #[test]
    fn with_the_real_hands_each_past_bid_looks_as_it_did_and_is_likely() {
        let (weights, mut checked) = (Weights::default(), 0);
        for seed in 0..60 {
            let mut table = Table::new(Game::deal(Rules::standard(), 3, seed).unwrap());
            let (mut memory, mut turns) = (Memory::default(), Vec::new());
            while let Some(seat) = table.game().to_move() {
                let (game, seen) = (table.game(), table.observation(seat));
                if game.phase() == Phase::Bidding {
                    seen.history().iter().for_each(|event| memory.note(event));
                    turns.push((seat, Turn::of(&seen.view(), &memory)));
                } else {
                    let hands = neighbours(&seen.view()).map(|seat| game.hand(seat));
                    let made = decisions(&seen.view(), seen.history());
                    let others = turns.iter().filter(|&&(bidder, _)| bidder != seat);
                    let rebuilt = made.iter().map(|made| made.supposing(hands));
                    assert!(rebuilt.eq(others.map(|&(_, turn)| turn)), "seed {seed}");
                    assert!(made.iter().all(|made| made.chance(&weights, hands) > 0.0));
                    checked += made.len();
                }
                let action = table.ask(seat, &mut Net::new(), 0).unwrap();
                table.apply(seat, action).unwrap();
            }
        }
        assert!(checked > 1000);
    }
}
