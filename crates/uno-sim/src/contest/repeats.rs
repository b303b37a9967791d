//! Finds a repeated position by Brent's method, at a constant cost a turn.
//!
//! One position is kept, and replaced each time the game's length doubles. Comparing piles with it
//! each turn could be quadratic, so a rolling fingerprint of the pile is compared first.

use crate::{Card, Event, Game};

/// Odd, so that its powers never wear down to zero.
const BASE: u64 = 0x9e37_79b9_7f4a_7c15;

/// The sum of each card in the queue times `BASE` to the power of its arrival number.
#[derive(Clone, Copy)]
struct Fingerprint {
    sum: u64,
    front_weight: u64,
    back_weight: u64,
}

impl Fingerprint {
    const EMPTY: Self = Self {
        sum: 0,
        front_weight: 1,
        back_weight: 1,
    };

    #[inline]
    fn push_back(&mut self, card: Card) {
        self.sum = self
            .sum
            .wrapping_add(self.back_weight.wrapping_mul(card.index() as u64));
        self.back_weight = self.back_weight.wrapping_mul(BASE);
    }

    #[inline]
    fn pop_front(&mut self, card: Card) {
        self.sum = self
            .sum
            .wrapping_sub(self.front_weight.wrapping_mul(card.index() as u64));
        self.front_weight = self.front_weight.wrapping_mul(BASE);
    }

    /// Equal queues differ only by a factor, the weight at their fronts.
    #[inline]
    fn matches(&self, other: &Self) -> bool {
        self.sum.wrapping_mul(other.front_weight) == other.sum.wrapping_mul(self.front_weight)
    }
}

/// Watches a game whose pile is a queue.
pub(super) struct Repeats {
    now: Fingerprint,
    kept: Game,
    kept_fingerprint: Fingerprint,
    replace_at: u64,
}

impl Repeats {
    pub(super) fn new(game: &Game) -> Self {
        let mut now = Fingerprint::EMPTY;
        game.stock().iter().for_each(|&card| now.push_back(card));
        Self {
            now,
            kept: game.clone(),
            kept_fingerprint: now,
            replace_at: 2 * game.turns().max(1),
        }
    }

    #[inline]
    pub(super) fn observe(&mut self, event: Event) {
        match event {
            Event::Played { card, .. } => self.now.push_back(card),
            Event::Drew {
                card: Some(card), ..
            } => self.now.pop_front(card),
            _ => {}
        }
    }

    /// Call after each turn. Gives an earlier turn after which the position was the same.
    #[inline]
    pub(super) fn check(&mut self, game: &Game) -> Option<u64> {
        if self.now.matches(&self.kept_fingerprint) && game.same_position(&self.kept) {
            return Some(self.kept.turns());
        }
        if game.turns() == self.replace_at {
            self.kept = game.clone();
            self.kept_fingerprint = self.now;
            self.replace_at *= 2;
        }
        None
    }
}
