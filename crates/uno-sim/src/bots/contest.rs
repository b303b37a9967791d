//! The contest problem's policy.

use super::{name_best_color, seize, shortest_rival};
use crate::{Action, BotError, Phase, Rng, Strategy, View};

/// Plays its lowest card: faces `0` to `9`, `+`, `R`, `S`, then colours `R Y B G`, and wilds last.
///
/// It draws only when it must. Where the statement is silent, it names the colour that it holds
/// most of, swaps with the shortest hand, and never challenges.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contest;

impl Strategy for Contest {
    #[inline(always)]
    fn choose(&mut self, view: &View<'_>, _: &mut Rng) -> Action {
        match view.playable().lowest() {
            Some(card) => Action::Play(card),
            None if matches!(view.phase(), Phase::Turn) => Action::Draw,
            None => choose_otherwise(*view),
        }
    }

    fn interject(&mut self, view: &View<'_>, _: &mut Rng) -> Result<Option<Action>, BotError> {
        Ok(seize(view))
    }

    fn wants_events(&self) -> bool {
        false
    }
}

#[cold]
fn choose_otherwise(view: View<'_>) -> Action {
    match view.phase() {
        Phase::NameColor { .. } => name_best_color(|color| view.hand().count_color(color)),
        Phase::Swap => Action::Swap(shortest_rival(&view)),
        Phase::Turn | Phase::Penalty { .. } => Action::Draw,
        Phase::Drawn | Phase::Over(_) => Action::Pass,
    }
}
