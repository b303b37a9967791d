//! The baseline that other bots are measured against.

use crate::moves::pick;
use crate::{Action, Phase, Rng, Strategy, View};

/// Picks uniformly among the legal actions, the pass among them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl Strategy for Random {
    #[inline(always)]
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        if view.phase() != Phase::Playing {
            return choose_bid(view, rng);
        }
        // The same choice, made without listing the plays. Any pass comes after them.
        let last = view.last_play().map(|(_, play)| play);
        let choose = |plays| rng.below(plays + usize::from(last.is_some()));
        pick(view.rules(), view.hand(), last, choose)
    }

    fn wants_events(&self) -> bool {
        false
    }
}

#[inline(never)]
fn choose_bid(view: &View<'_>, rng: &mut Rng) -> Action {
    let (bids, may_pass) = view.bids_and_pass();
    let bid = bids.get(rng.below(bids.len() + usize::from(may_pass)));
    bid.copied().unwrap_or(Action::Pass)
}
