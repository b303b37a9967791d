//! The baseline that other bots are measured against.

use crate::{Action, Phase, Rng, Strategy, View};

/// Picks uniformly among the legal actions, the pass among them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl Strategy for Random {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        if view.phase() != Phase::Playing {
            return rng.choose(view.legal_actions()).unwrap_or(Action::Pass);
        }
        // The same choice, but plays alone can be skipped a whole kind at a time.
        let last = view.last_play().map(|(_, play)| play);
        let mut plays = view.rules().plays(view.hand(), last);
        let count = plays.clone().count();
        match rng.below(count + usize::from(last.is_some())) {
            index if index < count => plays.nth(index).map_or(Action::Pass, Action::Play),
            _ => Action::Pass,
        }
    }

    fn wants_events(&self) -> bool {
        false
    }
}
