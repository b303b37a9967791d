//! The baseline that other bots are measured against.

use std::hint::select_unpredictable;

use super::seize;
use crate::sets::CardSet;
use crate::{Action, BotError, Card, Color, Phase, Rng, Strategy, View};

/// Picks uniformly among the distinct cards that it can honestly play, and among colours or seats.
///
/// It draws only when it cannot play, plays a drawn card when it can, and never challenges.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl Strategy for Random {
    #[inline(always)]
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        let cards = view.honest_cards();
        if !cards.is_empty() {
            Action::Play(pick(cards, rng))
        } else if matches!(view.phase(), Phase::Turn) {
            Action::Draw
        } else {
            choose_otherwise(*view, rng)
        }
    }

    fn interject(&mut self, view: &View<'_>, _: &mut Rng) -> Result<Option<Action>, BotError> {
        Ok(seize(view))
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
        _ => rng.choose(view.answers()).unwrap_or(Action::Pass),
    }
}

/// A uniform card of a set that is not empty.
///
/// Card `k`, if there is one, replaces the choice so far with a chance of 1 in `k`. Those tosses do
/// not depend on the set, so up to five cards, which is nearly always all, need no count or branch.
#[inline]
fn pick(cards: CardSet, rng: &mut Rng) -> Card {
    /// Every outcome of tosses of 1 in 2, 3, 4 and 5, each as all cards or none.
    const TOSSES: [[CardSet; 4]; 120] = {
        let (mut table, mut row) = ([[CardSet::EMPTY; 4]; 120], 0);
        while row < table.len() {
            let wins = [row % 2, row / 2 % 3, row / 6 % 4, row / 24];
            let mut toss = 0;
            while toss < wins.len() {
                if wins[toss] == 0 {
                    table[row][toss] = CardSet::ALL;
                }
                toss += 1;
            }
            row += 1;
        }
        table
    };
    let (mut choice, mut rest) = (cards, cards);
    for &toss in &TOSSES[rng.below(TOSSES.len())] {
        rest = rest.without_lowest();
        choice = select_unpredictable((rest & toss).is_empty(), choice, rest);
    }
    if !rest.without_lowest().is_empty() {
        return pick_among_many(cards, rng);
    }
    choice.first()
}

#[cold]
fn pick_among_many(cards: CardSet, rng: &mut Rng) -> Card {
    rng.choose(cards.iter()).unwrap_or(cards.first())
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
            let set = cards
                .clone()
                .fold(CardSet::EMPTY, |set, &card| set | CardSet::of(card));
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
