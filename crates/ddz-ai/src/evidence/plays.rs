//! The other seats' plays and passes.

use ddz_sim::{Action, Event, Hand, Seat, View};

use super::players::STYLES;
use crate::memory::Memory;
use crate::policy::chances_by_style;
use crate::role::{Role, is_ally, neighbours};
use crate::seat_view::{Last, SeatView};
use crate::weights::Weights;

pub(super) struct Decision {
    /// Which neighbour of ours made it.
    pub(super) who: usize,
    /// Its `hand` has only the cards played since, and its `unseen` also has those still held.
    seen: SeatView,
    memory: Memory,
    action: Action,
    /// Only a partner is ever taken to be worldly, which spares that network for the others.
    by_partner: bool,
}

impl Decision {
    /// Its chance in each style, if our neighbours hold `hands` now.
    pub(super) fn chances(&self, weights: &Weights, hands: [Hand; 2]) -> [f32; STYLES] {
        let seen = self.supposing(hands);
        chances_by_style(weights, &seen, &self.memory, self.action, self.by_partner)
    }

    fn supposing(&self, hands: [Hand; 2]) -> SeatView {
        let now = hands[self.who];
        SeatView {
            hand: self.seen.hand.checked_add(now).unwrap_or(now),
            unseen: self.seen.unseen.saturating_sub(now),
            ..self.seen
        }
    }
}

/// Unless `history` leaves some out.
pub(super) fn decisions(view: &View<'_>, history: &[Event]) -> Option<Vec<Decision>> {
    let landlord = view.landlord().filter(|_| view.seats() == 3)?;
    // Each seat's cards that are played from this event on.
    let mut to_play: Vec<_> = Seat::all(3).map(|seat| view.played(seat)).collect();
    let (mut memory, mut last, mut decisions) = (Memory::default(), None, Vec::new());
    let (mut unplayed, mut shown) = (Hand::DECK, view.landlord_cards());
    let (mut landlord_plays, mut peasant_plays) = (0, 0);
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
                let seen = SeatView {
                    rules: view.rules(),
                    role: Role::at(seat, landlord, 3),
                    hand: own,
                    unseen: unplayed.saturating_sub(own),
                    shown,
                    neighbours: beside,
                    sizes: beside.map(|other| view.hand_size(other) + to_play[other.index()].len()),
                    last: to_beat.map(|last| Last::new(view, seat, last)),
                    may_spring: [peasant_plays == 0, landlord_plays <= 1],
                    unheard_auction: view.unheard_auction(),
                };
                decisions.push(Decision {
                    who,
                    seen,
                    memory,
                    action,
                    by_partner: is_ally(view, seat),
                });
            }
            to_play[seat.index()] = own.saturating_sub(cards);
            unplayed = unplayed.saturating_sub(cards);
            if seat == landlord {
                shown = shown.saturating_sub(cards);
            }
            if let Action::Play(play) = action {
                last = Some((seat, play));
                landlord_plays += usize::from(seat == landlord);
                peasant_plays += usize::from(seat != landlord);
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
            let (mut table, mut views) = (
                Table::new(Game::deal(Rules::standard(), 3, seed).unwrap()),
                Vec::new(),
            );
            while let Some(seat) = table.game().to_move() {
                let (game, seen) = (table.game(), table.observation(seat));
                if game.phase() == Phase::Playing {
                    let hands = neighbours(&seen.view()).map(|seat| game.hand(seat));
                    let made = decisions(&seen.view(), seen.history()).unwrap();
                    let rebuilt = made.iter().map(|made| made.supposing(hands));
                    let others = views.iter().filter(|&&(mover, _)| mover != seat);
                    assert!(rebuilt.eq(others.map(|&(_, seen)| seen)), "seed {seed}");
                    views.push((seat, SeatView::of(&game.view(seat))));
                    let recent = &seen.history()[seen.history().len().saturating_sub(3)..];
                    assert!(game.plays() < 4 || decisions(&seen.view(), recent).is_none());
                }
                table
                    .apply(seat, table.ask(seat, &mut Net::new(), 0).unwrap())
                    .unwrap();
            }
        }
    }
}
