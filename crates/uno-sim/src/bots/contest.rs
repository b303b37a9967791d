//! The contest problem's policy.

use super::{name_best_color, shortest_rival};
use crate::{Action, Rng, Strategy, View};

/// Plays its lowest card: faces `0` to `9`, `+`, `R`, `S`, then colours `R Y B G`, and wilds last.
///
/// It draws only when it must. Where the statement is silent, it names the colour that it holds
/// most of, swaps with the shortest hand, and never challenges.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contest;

impl Strategy for Contest {
    #[inline(always)]
    fn choose(&mut self, view: &View<'_>, _: &mut Rng) -> Action {
        match view.legal_actions().next() {
            Some(Action::NameColor(_)) => name_best_color(|color| view.hand().count_color(color)),
            Some(Action::Swap(_)) => Action::Swap(shortest_rival(view)),
            first => first.unwrap_or(Action::Pass),
        }
    }

    fn wants_events(&self) -> bool {
        false
    }
}
