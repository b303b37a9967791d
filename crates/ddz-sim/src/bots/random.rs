//! The baseline that other bots are measured against.

use crate::{Action, Phase, Rng, Strategy, View};

/// Picks uniformly among the legal actions, the pass among them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl Strategy for Random {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        if view.phase() != Phase::Playing {
            return choose_any(view, rng);
        }
        // The same choice, but plays alone can be skipped a whole kind at a time.
        let last = view.last_play().map(|(_, play)| play);
        let (rules, hand) = (view.rules(), view.hand());
        let count = rules.plays(hand, last).count();
        let index = rng.below(count + usize::from(last.is_some()));
        if index < count
            && let Some(play) = rules.plays(hand, last).nth(index)
        {
            return Action::Play(play);
        }
        Action::Pass
    }

    fn wants_events(&self) -> bool {
        false
    }
}

#[inline(never)]
fn choose_any(view: &View<'_>, rng: &mut Rng) -> Action {
    rng.choose(view.legal_actions()).unwrap_or(Action::Pass)
}
