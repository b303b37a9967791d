//! The baseline that other bots are measured against.

use std::hint::select_unpredictable;

use crate::{Action, Card, Color, Phase, Rng, Strategy, View};

/// Picks uniformly among the distinct cards that it can honestly play, and among colours or seats.
///
/// It draws only when it cannot play, plays a drawn card when it can, and never challenges.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl Strategy for Random {
    #[inline(always)]
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        match view.honest_cards() {
            0 if matches!(view.phase(), Phase::Turn) => Action::Draw,
            0 => choose_otherwise(*view, rng),
            cards => Action::Play(pick(cards, rng)),
        }
    }

    fn wants_events(&self) -> bool {
        false
    }
}

#[inline(never)]
fn choose_otherwise(view: View<'_>, rng: &mut Rng) -> Action {
    match view.phase() {
        Phase::NameColor { .. } => Action::NameColor(Color::ALL[rng.below(4) % 4]),
        Phase::Turn | Phase::Penalty { .. } => Action::Draw,
        _ => rng.choose(view.legal_actions()).unwrap_or(Action::Pass),
    }
}

/// A uniform card of a set that is not empty.
///
/// Card `k`, if there is one, replaces the choice so far with a chance of 1 in `k`. Those tosses do
/// not depend on the set, so up to five cards, which is nearly always all, need no count or branch.
#[inline(always)]
fn pick(cards: u64, rng: &mut Rng) -> Card {
    /// Every outcome of tosses of 1 in 2, 3, 4 and 5, each as all bits or none.
    const TOSSES: [[u64; 4]; 120] = {
        let (mut table, mut row) = ([[0; 4]; 120], 0);
        while row < table.len() {
            let wins = [row % 2, row / 2 % 3, row / 6 % 4, row / 24];
            let mut toss = 0;
            while toss < wins.len() {
                table[row][toss] = if wins[toss] == 0 { u64::MAX } else { 0 };
                toss += 1;
            }
            row += 1;
        }
        table
    };
    let (mut choice, mut rest) = (cards, cards);
    for &toss in &TOSSES[rng.below(TOSSES.len())] {
        rest &= rest.wrapping_sub(1);
        choice = select_unpredictable(rest & toss != 0, rest, choice);
    }
    if rest & rest.wrapping_sub(1) != 0 {
        return pick_among_many(cards, rng);
    }
    Card::lowest(choice)
}

#[cold]
fn pick_among_many(cards: u64, rng: &mut Rng) -> Card {
    rng.choose(Card::each(cards)).unwrap_or(Card::lowest(cards))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Hand;

    #[test]
    fn pick_is_uniform_over_sets_of_every_size() {
        let mut rng = Rng::new(1);
        for size in 1..=8 {
            let cards = Card::ALL.iter().rev().step_by(7).take(size);
            let set = cards.clone().map(|card| card.bit()).sum();
            let picks: Hand = (0..10_000 * size).map(|_| pick(set, &mut rng)).collect();
            assert_eq!(picks.kinds(), set);
            for &card in cards {
                assert!(
                    (9650..10_350).contains(&picks.count(card)),
                    "{card} of {size}"
                );
            }
        }
    }
}
