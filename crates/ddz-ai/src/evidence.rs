//! How well supposed hands explain what the other seats have done.

use ddz_sim::{Action, Event, Hand, Seat, View};

use crate::Weights;
use crate::features::{Features, knowledge};
use crate::memory::Memory;
use crate::policy::Policy;
use crate::role::{Role, neighbours};
use crate::sight::{Last, Sight};

/// A seat is taken to follow the policy's chances to this power, but for this much of a chance that
/// it does anything at all. Without that, one move of a player with other habits would rule out
/// its real hand.
const SHARPNESS: f32 = 1.5;
const WHIM: f32 = 0.03;

/// One of another seat's decisions.
struct Decision {
    /// Which neighbour of ours made it.
    who: usize,
    /// Its `hand` has only the cards played since, and its `unseen` also has those still held.
    sight: Sight,
    memory: Memory,
    action: Action,
}

pub(crate) struct Evidence(Vec<Decision>);

impl Evidence {
    /// There is none unless `history` goes back to the landlord's first lead.
    pub(crate) fn new(view: &View<'_>, history: &[Event]) -> Self {
        Self(decisions(view, history).unwrap_or_default())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The logarithm of the chance of their moves, if the next and previous seats now hold `hands`.
    pub(crate) fn log_chance(&self, weights: &Weights, hands: [Hand; 2]) -> f32 {
        let (mut features, mut total) = (Features::new(), 0.0);
        for decision in &self.0 {
            let sight = decision.supposing(hands[decision.who]);
            if sight.moves().nth(1).is_none() {
                continue;
            }
            let policy = Policy::new(weights, &sight, &knowledge::of(&sight, &decision.memory));
            let made = policy.score(decision.action, &mut features);
            let others = sight.moves().filter(|&action| action != decision.action);
            let odds =
                |action| libm::expf(SHARPNESS * (policy.score(action, &mut features) - made));
            total += libm::logf(WHIM + (1.0 - WHIM) / (1.0 + others.map(odds).sum::<f32>()));
        }
        total
    }
}

impl Decision {
    /// What its seat saw, if that holds `hand` now.
    fn supposing(&self, hand: Hand) -> Sight {
        Sight {
            hand: self.sight.hand.checked_add(hand).unwrap_or(hand),
            unseen: self.sight.unseen.saturating_sub(hand),
            ..self.sight
        }
    }
}

fn decisions(view: &View<'_>, history: &[Event]) -> Option<Vec<Decision>> {
    let landlord = view.landlord().filter(|_| view.seats() == 3)?;
    // Each seat's cards that are played from this event on.
    let mut to_play: Vec<_> = Seat::all(3).map(|seat| view.played(seat)).collect();
    let (mut memory, mut last, mut decisions) = (Memory::default(), None, Vec::new());
    let (mut unplayed, mut shown) = (Hand::DECK, view.landlord_cards());
    for event in history {
        let step = match *event {
            Event::Played { seat, play, .. } => Some((seat, Action::Play(play), play.cards())),
            Event::Passed { seat, .. } => Some((seat, Action::Pass, Hand::new())),
            _ => None,
        };
        if let Some((seat, action, cards)) = step {
            let own = *to_play
                .get(seat.index())
                .filter(|own| own.contains(cards))?;
            let beside = [seat.next(3), seat.previous(3)];
            if let Some(who) = neighbours(view).iter().position(|&other| other == seat) {
                let to_beat = last.filter(|&(by, _)| by != seat);
                let sight = Sight {
                    rules: view.rules(),
                    role: Role::at(seat, landlord, 3),
                    hand: own,
                    unseen: unplayed.saturating_sub(own),
                    shown,
                    neighbours: beside,
                    sizes: beside.map(|other| view.hand_size(other) + to_play[other.index()].len()),
                    last: to_beat.map(|last| Last::new(view, seat, last)),
                };
                decisions.push(Decision {
                    who,
                    sight,
                    memory,
                    action,
                });
            }
            to_play[seat.index()] = own.saturating_sub(cards);
            unplayed = unplayed.saturating_sub(cards);
            if seat == landlord {
                shown = shown.saturating_sub(cards);
            }
            if let Action::Play(play) = action {
                last = Some((seat, play));
            }
        }
        memory.note(event);
    }
    to_play
        .iter()
        .all(|cards| cards.is_empty())
        .then_some(decisions)
}

#[cfg(test)]
mod tests {
    use ddz_sim::{Game, Phase, Rules, Table};

    use super::*;
    use crate::Net;

    #[test]
    fn with_the_real_hands_each_past_decision_looks_as_it_did() {
        for seed in 0..30 {
            let (mut table, mut sights) = (
                Table::new(Game::deal(Rules::standard(), 3, seed).unwrap()),
                Vec::new(),
            );
            while let Some(seat) = table.game().to_move() {
                let (game, seen) = (table.game(), table.observation(seat));
                if game.phase() == Phase::Playing {
                    let hands = neighbours(&seen.view()).map(|seat| game.hand(seat));
                    let Evidence(decisions) = Evidence::new(&seen.view(), seen.history());
                    let rebuilt = decisions.iter().map(|made| made.supposing(hands[made.who]));
                    let others = sights.iter().filter(|&&(mover, _)| mover != seat);
                    assert!(rebuilt.eq(others.map(|&(_, sight)| sight)), "seed {seed}");
                    sights.push((seat, Sight::of(&game.view(seat))));
                    let recent = &seen.history()[seen.history().len().saturating_sub(3)..];
                    assert!(game.plays() < 4 || Evidence::new(&seen.view(), recent).is_empty());
                }
                table
                    .apply(seat, table.ask(seat, &mut Net::new(), 0).unwrap())
                    .unwrap();
            }
        }
    }
}
