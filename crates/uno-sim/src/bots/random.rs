//! The baseline that other bots are measured against.

use std::hint::select_unpredictable;

use crate::{Action, Card, Phase, Rng, Strategy, View};

/// Picks uniformly among the distinct cards that it can honestly play, and among colours or seats.
///
/// It draws only when it cannot play, plays a drawn card when it can, and never challenges.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl Strategy for Random {
    #[inline]
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        let cards = view.honest_cards();
        if cards != 0 {
            return Action::Play(nth_card(cards, rng.below(cards.count_ones() as usize)));
        }
        match view.phase() {
            Phase::Turn | Phase::Penalty { .. } => Action::Draw,
            Phase::Drawn | Phase::Over(_) => Action::Pass,
            Phase::NameColor { .. } | Phase::Swap => {
                rng.choose(view.legal_actions()).unwrap_or(Action::Pass)
            }
        }
    }

    fn wants_events(&self) -> bool {
        false
    }
}

/// Card `n` of a set. A loop of random length would mispredict, so the usual steps have no branch.
#[inline]
fn nth_card(mut cards: u64, n: usize) -> Card {
    const USUAL_STEPS: usize = 3;
    for step in 0..USUAL_STEPS {
        cards = select_unpredictable(step < n, cards & (cards - 1), cards);
    }
    for _ in USUAL_STEPS..n {
        cards &= cards - 1;
    }
    Card::lowest(cards)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nth_card_agrees_with_counting() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let cards = (rng.next_u64() & rng.next_u64()) >> 10;
            for (n, card) in Card::each(cards).enumerate() {
                assert_eq!(nth_card(cards, n), card);
            }
        }
    }
}
