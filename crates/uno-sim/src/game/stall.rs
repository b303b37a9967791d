//! Takes a stall's turns together.
//!
//! While no seat holds a card that fits, each turn is a draw that changes nothing else. A long
//! contest game needs large hands, and so spends about half of its turns like that.

use super::{Game, Phase};
use crate::{Hand, HouseRule};

impl Game {
    /// Plays the whole rounds, up to `last_turn`, in which each seat can only draw a card that does
    /// not fit. No observer or bot hears of them.
    pub(crate) fn pass_stalled_rounds(&mut self, last_turn: u64) {
        let may_differ =
            self.rules.has(HouseRule::DrawUntilPlayable) || self.rules.has_optional_actions();
        let stuck = |hand: &Hand| (hand.kinds() & self.fitting).is_empty();
        if may_differ || self.phase != Phase::Turn || !self.hands.iter().all(stuck) {
            return;
        }
        let turns = last_turn.saturating_sub(self.turns());
        let seats = self.order.present().len();
        let misfits = self.pile.draws_before(self.fitting);
        let count = turns.min(misfits as u64) as usize / seats * seats;
        self.pile.draw_many(count, |cards| {
            for (place, seat) in self.order.round(self.seat).enumerate() {
                let own = cards.chunks_exact(seats).map(|round| round[place]);
                self.hands[seat.index()].extend(own);
            }
        });
        self.turn += count as u64;
    }
}
