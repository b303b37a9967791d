//! The bot that plays the policy's best move.

use ddz_sim::{Action, Event, Phase, Rng, Strategy, View};

use crate::bidding;
use crate::memory::Memory;
use crate::moves::obvious_move;
use crate::policy::best_move;
use crate::style::Style;
use crate::weights::Weights;

/// Plays the move that its policy network likes best, in a few microseconds. It bids, robs and
/// doubles by the score that it expects.
///
/// It uses no randomness, and makes the same choices on every machine. It plays legally under any
/// rules, and best if it [observes](Strategy::observe) the game.
#[derive(Clone, Debug, Default)]
pub struct Net {
    pub(crate) weights: Weights,
    memory: Memory,
}

impl Net {
    /// The bot with the built-in weights.
    pub fn new() -> Self {
        Self::default()
    }

    /// The bot with other weights.
    pub fn with_weights(weights: Weights) -> Self {
        let memory = Memory::default();
        Self { weights, memory }
    }
}

impl Strategy for Net {
    fn choose(&mut self, view: &View<'_>, _: &mut Rng) -> Action {
        match obvious_move(view) {
            Some(action) => action,
            None if view.phase() != Phase::Playing => {
                bidding::choose(&self.weights, view, &self.memory)
            }
            None => best_move(&self.weights, Style::Expert, view, &self.memory),
        }
    }

    fn observe(&mut self, event: &Event) {
        self.memory.note(event);
    }

    fn game_started(&mut self, _: &View<'_>) {
        self.memory = Memory::default();
    }
}
