//! Tries moves in sampled deals of the hidden cards.

use ddz_sim::{Action, Side, View};

use crate::deals::Deal;
use crate::moves::advance;
use crate::policy::{best_move, score_all};
use crate::{Net, critic};

/// The chance of winning that one unit of the policy's score counts for. A few deals that happen to
/// favour a move are thus not enough to overrule the policy.
const TRUST: f32 = 0.002;

/// A move, and how it has fared.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub(crate) action: Action,
    /// The policy's score, less that of its best move.
    pub(crate) liking: f32,
    /// For each deal so far, its weight and the side's chance in it.
    results: Vec<(f32, f32)>,
}

impl Candidate {
    /// Every legal move, from the one that the policy likes best.
    pub(crate) fn all(net: &Net, view: &View<'_>) -> Vec<Self> {
        let mut scores = Vec::new();
        score_all(&net.weights, view, &net.memory, |action, score| {
            scores.push((action, score))
        });
        scores.sort_by(|a, b| b.1.total_cmp(&a.1));
        let candidate = |&(action, score): &(Action, f32)| Self {
            action,
            liking: score - scores[0].1,
            results: Vec::new(),
        };
        scores.iter().map(candidate).collect()
    }

    /// Makes the move in `deal`. The policy makes the next `depth` real decisions, each from what
    /// its seat would know, and then the critic judges.
    pub(crate) fn try_in(&mut self, net: &Net, deal: &Deal, depth: usize) {
        let (mut game, mut memory) = (deal.game.clone(), net.memory);
        let is_landlord = game.to_move().and_then(|seat| game.side(seat)) == Some(Side::Landlord);
        advance(&mut game, self.action, |event| memory.note(&event));
        // The critic knows only three seats.
        for _ in 0..if game.seats() == 3 { depth } else { usize::MAX } {
            let Some(seat) = game.to_move() else { break };
            let action = best_move(&net.weights, &game.view(seat), &memory);
            advance(&mut game, action, |event| memory.note(&event));
        }
        let value = critic::value(&net.weights, &game);
        self.results
            .push((deal.weight, if is_landlord { value } else { 1.0 - value }));
    }

    pub(crate) fn forget_results(&mut self) {
        self.results.clear();
    }

    pub(crate) fn chance(&self) -> f32 {
        let sum: f32 = self
            .results
            .iter()
            .map(|(weight, chance)| weight * chance)
            .sum();
        sum / self.weight()
    }

    pub(crate) fn merit(&self) -> f32 {
        self.chance() + TRUST * self.liking
    }

    /// That of its chance less the other's. Both were tried in the same deals, so only the spread
    /// of their differences matters.
    pub(crate) fn standard_error_beside(&self, other: &Self) -> f32 {
        let gap = self.chance() - other.chance();
        let pairs = self.results.iter().zip(&other.results);
        let strays = pairs.map(|((weight, own), (_, theirs))| weight * (own - theirs - gap));
        strays.map(|stray| stray * stray).sum::<f32>().sqrt() / self.weight()
    }

    fn weight(&self) -> f32 {
        self.results
            .iter()
            .map(|(weight, _)| weight)
            .sum::<f32>()
            .max(1.0)
    }
}

pub(crate) fn sort_by_merit(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
}
