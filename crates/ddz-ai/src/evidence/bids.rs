//! The other seats' turns in the auction and the doubling.

use ddz_sim::{Action, Event, Game, Hand, Phase, Rng, Rules, Setup, View};

use crate::bidding::Prospects;
use crate::features::auction::Turn;
use crate::memory::Memory;
use crate::role::neighbours;
use crate::weights::Weights;

/// How far other bidders stray from the best bid. See [`Prospects::chances`].
const LOOSENESS: f32 = 0.3;

/// The likelihoods of a turn that was heard, if the seat would have said so and if it would not.
const HEARD: [f32; 2] = [1.0, 0.0];
/// The same for an auction that was not heard, by whether the seat would open with the top bid. Most
/// contracts are at that, and a peasant had the chance to make it about half of the time.
const UNHEARD_LANDLORD: [f32; 2] = [1.0, 0.15];
const UNHEARD_PEASANT: [f32; 2] = [0.5, 1.0];

pub(super) struct Decision {
    /// Which neighbour of ours made it.
    who: usize,
    /// Its `hand` has only the cards played since.
    turn: Turn,
    /// How many cards it held then, and those that it is known to have taken afterwards.
    held: usize,
    taken: Hand,
    action: Action,
    likelihoods: [f32; 2],
}

impl Decision {
    /// Its chance, if our neighbours hold `hands` now.
    pub(super) fn chance(&self, weights: &Weights, hands: [Hand; 2]) -> f32 {
        let turn = self.supposing(hands);
        let chances = Prospects::of(weights, &turn).chances(LOOSENESS);
        let mut options = turn.options.iter().zip(chances);
        let said = options.find(|(option, _)| option.action == self.action);
        let [would, would_not] = self.likelihoods;
        said.map_or(1.0, |(_, chance)| would_not + (would - would_not) * chance)
    }

    fn supposing(&self, hands: [Hand; 2]) -> Turn {
        let now = hands[self.who];
        let all = self.turn.hand.checked_add(now).unwrap_or(now);
        let mut hand = all.saturating_sub(self.taken);
        // A landlord bid without its three cards. If they are not known, any three are as likely.
        let mut rng = Rng::new(all.to_bits());
        for size in (self.held..hand.len()).rev() {
            let card = hand.iter().nth(rng.below(size + 1));
            hand = hand.saturating_sub(card.map(Hand::from).unwrap_or_default());
        }
        let mut turn = self.turn.clone();
        turn.hand = hand;
        turn
    }
}

/// What an auction that was not heard still tells: the landlord wanted its hand, and nobody else did.
pub(super) fn unheard(view: &View<'_>) -> Option<[Decision; 2]> {
    let game = Game::deal(Rules::standard(), 3, 0).ok()?;
    let opening = Turn::of(&game.view(game.to_move()?), &Memory::default());
    let top = opening
        .options
        .iter()
        .max_by(|a, b| a.stake.total_cmp(&b.stake))?;
    Some(std::array::from_fn(|who| {
        let seat = neighbours(view)[who];
        let (taken, likelihoods) = match view.landlord() == Some(seat) {
            true => (view.landlord_cards(), UNHEARD_LANDLORD),
            false => (Hand::new(), UNHEARD_PEASANT),
        };
        let mut turn = opening.clone();
        turn.hand = view.played(seat);
        Decision {
            who,
            turn,
            held: opening.hand.len(),
            taken,
            action: top.action,
            likelihoods,
        }
    }))
}

/// The turns that were heard.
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
            if let Some(who) = neighbours(view).iter().position(|&other| other == seat) {
                let mut turn = Turn::of(&game.view(seat), &memory);
                let held = turn.hand.len();
                (turn.hand, turn.unheard_auction) = (view.played(seat), view.unheard_auction());
                if game.phase() == Phase::Doubling {
                    turn.landlord_cards = view.landlord_cards();
                }
                let taken = taken.unwrap_or_default();
                decisions.push(Decision {
                    who,
                    turn,
                    held,
                    taken,
                    action,
                    likelihoods: HEARD,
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
    use ddz_sim::{Auction, Observation, Table};

    use super::*;
    use crate::Net;
    use crate::evidence::Evidence;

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

    #[test]
    fn an_unheard_auction_puts_the_good_cards_with_the_landlord() {
        let cards = |text: &str| text.parse::<Hand>().unwrap();
        let (rules, hand) = (Rules::standard(), cards("33445566778899TJQ"));
        // The other peasant's hand, and then the landlord's.
        let likely = [cards("345566778899TTJQK"), cards("4TJJQQKKKAAAA2222BR")];
        let unlikely = [cards("JQQKKKAAAA2222BR4"), cards("345566778899TTTJJQK")];
        let odds = |seen: Observation| {
            let bids = Evidence::new(&seen.view(), seen.history()).bids;
            let odds = bids.iter().map(|bid| {
                bid.chance(&Weights::default(), likely) / bid.chance(&Weights::default(), unlikely)
            });
            odds.product::<f32>()
        };
        let unheard = Observation::from_history(rules, hand, &["3"], None);
        assert!(odds(unheard.unwrap()) > 3.0);
        let none = Observation::from_bids_and_history(rules, hand, &[], &["3"], None);
        assert_eq!(odds(none.unwrap()), 1.0);
    }
}
