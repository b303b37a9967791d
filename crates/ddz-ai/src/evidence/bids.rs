//! The other seats' turns in the auction and the doubling.

use ddz_sim::{Action, Event, Game, Hand, Phase, Setup, View};

use crate::bidding::Prospects;
use crate::features::auction::Turn;
use crate::memory::Memory;
use crate::role::neighbours;
use crate::weights::Weights;

/// How far other bidders stray from the best bid. See [`Prospects::chances`].
const LOOSENESS: f32 = 0.3;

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
        let turn = self.supposing(hands);
        let chances = Prospects::of(weights, &turn).chances(LOOSENESS);
        let mut options = turn.options.iter().zip(chances);
        options
            .find(|(option, _)| option.action == self.action)
            .map_or(1.0, |(_, chance)| chance)
    }

    fn supposing(&self, hands: [Hand; 2]) -> Turn {
        let now = hands[self.who];
        let all = self.turn.hand.checked_add(now).unwrap_or(now);
        let mut turn = self.turn.clone();
        turn.hand = all.saturating_sub(self.taken);
        turn
    }
}

/// The landlord's bids are left out unless its three cards are known, since it bid without them.
pub(super) fn decisions(view: &View<'_>, history: &[Event]) -> Option<Vec<Decision>> {
    // What may be said does not depend on the cards, so any deal serves to go through it again.
    let (rules, landlord) = (view.rules(), view.landlord()?);
    let first = history
        .iter()
        .find_map(|event| event.action().zip(event.phase()));
    let hands = Game::deal(rules, 3, 0).ok()?.dealt_hands()?;
    let mut game = Game::new(match first? {
        ((seat, _), Phase::Bidding) => Setup::new(rules, hands, seat).ok()?,
        _ => Setup::new(rules, hands, landlord)
            .ok()?
            .with_landlord(landlord)
            .ok()?,
    });
    let (mut memory, mut decisions) = (Memory::default(), Vec::new());
    for event in history
        .iter()
        .take_while(|event| event.phase() != Some(Phase::Playing))
    {
        if let Some((seat, action)) = event.action() {
            let is_before_taking = game.phase() == Phase::Bidding && seat == landlord;
            let taken = is_before_taking.then(|| view.landlord_cards());
            if let Some(who) = neighbours(view).iter().position(|&other| other == seat)
                && taken.is_none_or(|cards| !cards.is_empty())
            {
                let mut turn = Turn::of(&game.view(seat), &memory);
                (turn.hand, turn.unheard_auction) = (view.played(seat), view.unheard_auction());
                if game.phase() == Phase::Doubling {
                    turn.landlord_cards = view.landlord_cards();
                }
                let taken = taken.unwrap_or_default();
                decisions.push(Decision {
                    who,
                    turn,
                    taken,
                    action,
                });
            }
            game.apply(action).ok()?;
        }
        memory.note(event);
    }
    Some(decisions)
}

#[cfg(test)]
mod tests {
    use ddz_sim::{Auction, Rules, Table};

    use super::*;
    use crate::Net;

    #[test]
    fn with_the_real_hands_each_past_bid_looks_as_it_did_and_is_likely() {
        let (weights, mut checked) = (Weights::default(), 0);
        for seed in 0..60 {
            let auction = [Auction::Open, Auction::OneRound, Auction::Rob][seed as usize % 3];
            let rules = Rules::standard()
                .with_auction(auction)
                .with_doubling(seed % 2 == 0);
            let mut table = Table::new(Game::deal(rules, 3, seed).unwrap());
            let mut turns = Vec::new();
            while let Some(seat) = table.game().to_move() {
                let (game, seen) = (table.game(), table.observation(seat));
                if game.phase() != Phase::Playing {
                    let memory = Memory::of(seen.history());
                    turns.push((seat, Turn::of(&seen.view(), &memory)));
                } else {
                    let hands = neighbours(&seen.view()).map(|seat| game.hand(seat));
                    let made = decisions(&seen.view(), seen.history()).unwrap();
                    let others = turns.iter().filter(|&&(bidder, _)| bidder != seat);
                    let rebuilt = made.iter().map(|made| made.supposing(hands));
                    assert!(
                        rebuilt.eq(others.map(|(_, turn)| turn.clone())),
                        "seed {seed}"
                    );
                    assert!(made.iter().all(|made| made.chance(&weights, hands) > 0.24));
                    checked += made.len();
                }
                let action = table.ask(seat, &mut Net::new(), 0).unwrap();
                table.apply(seat, action).unwrap();
            }
        }
        assert!(checked > 1000);
    }
}
