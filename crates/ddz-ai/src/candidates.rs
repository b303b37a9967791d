//! The moves of a position, and what has been found out about each. The search and advice differ
//! only in how they share their effort among them.

use std::cmp::Reverse;

use ddz_sim::{Action, Event, Rng, Seat, View};

use crate::deals::{Deal, Dealer, Styling};
use crate::lookahead::Lookahead;
use crate::memory::Memory;
use crate::outlook::Outlook;
use crate::proof::{MOST_CARDS, MOST_DEALS, Prover};
use crate::replies::Replies;
use crate::role::opponents;
use crate::run_out::RunOut;
use crate::weights::Weights;

/// The stakes that one unit of the policy's score counts for. A few deals that happen to favour a
/// move are thus not enough to overrule the policy.
pub(crate) const TRUST: f32 = 0.008;
/// Moves within this many stakes of each other are equal, and those with less chance are lost.
const EQUAL: f32 = 0.015;
const LOST: f32 = 0.01;
/// The most equal moves of a lost position that are compared, and in how many deals.
const LOST_MOVES: usize = 16;
const SLIP_DEALS: usize = 16;

/// A move, and how it has fared.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub(crate) action: Action,
    /// The policy's score, less that of its best move.
    pub(crate) liking: f32,
    /// Whether it is proved to win.
    pub(crate) is_sure: bool,
    /// Its outlook in every deal, if it starts a run-out.
    run_out: Option<Outlook>,
    /// One for each deal that it was last tried in. All moves take the deals in the same order.
    results: Vec<Sample>,
    /// Whether those are the critic's first impressions.
    is_glance: bool,
}

#[derive(Clone, Copy, Debug)]
struct Sample {
    outlook: Outlook,
    weight: f32,
    draws: f32,
}

impl Candidate {
    pub(crate) fn is_bomb(&self) -> bool {
        matches!(self.action, Action::Play(play) if play.kind().is_bomb())
    }

    /// Its mean over the deals so far.
    pub(crate) fn outlook(&self) -> Outlook {
        let shares = self.results.iter().map(|it| it.outlook * it.weight);
        let weight: f32 = self.results.iter().map(|it| it.weight).sum();
        let mean =
            shares.fold(Outlook::default(), |sum, share| sum + share) * weight.max(1.0).recip();
        let chance = if self.is_sure {
            1.0
        } else {
            mean.chance.min(1.0)
        };
        self.run_out.unwrap_or(Outlook { chance, ..mean })
    }

    /// In how many deals it has been played out.
    pub(crate) fn tried(&self) -> usize {
        if self.is_glance {
            0
        } else {
            self.results.len()
        }
    }

    /// That of the difference between its `measure` and the other's, over the deals that both were
    /// tried in. What a deal does to both alike cancels out.
    pub(crate) fn standard_error_beside(&self, other: &Self, measure: fn(Outlook) -> f32) -> f32 {
        let pairs = self.results.iter().zip(&other.results);
        let gaps = pairs.map(|(own, theirs)| (own, measure(own.outlook) - measure(theirs.outlook)));
        let weight = gaps.clone().map(|(it, _)| it.weight).sum::<f32>().max(1.0);
        let mean = gaps.clone().map(|(it, gap)| it.weight * gap).sum::<f32>() / weight;
        let strays = gaps.map(|(it, gap)| (it.weight * (gap - mean), it.draws));
        strays
            .map(|(stray, draws)| stray * stray / draws)
            .sum::<f32>()
            .sqrt()
            / weight
    }

    fn record(&mut self, deals: &[Deal], outlooks: impl FnOnce(Action) -> Vec<Outlook>) {
        let outlooks = match self.run_out {
            Some(outlook) => vec![outlook; deals.len()],
            None => outlooks(self.action),
        };
        let least = 1.0 + f32::from(self.is_bomb());
        for (deal, mut outlook) in deals.iter().zip(outlooks) {
            // The look-ahead does not know the proof, and may have strayed from it.
            if self.is_sure {
                outlook = Outlook::new(1.0, outlook.won + (1.0 - outlook.chance) * least, 0.0);
            }
            let Deal { weight, draws, .. } = *deal;
            self.results.push(Sample {
                outlook,
                weight,
                draws,
            });
        }
    }
}

/// A position in play, and the deals that its moves are tried in.
pub(crate) struct Trials<'a> {
    view: View<'a>,
    memory: Memory,
    dealer: Dealer<'a>,
    lookahead: Lookahead<'a>,
    deals: Vec<Deal>,
}

impl<'a> Trials<'a> {
    pub(crate) fn new(
        weights: &'a Weights,
        view: View<'a>,
        history: &[Event],
        styling: Styling,
    ) -> Self {
        let memory = Memory::of(history);
        Self {
            view,
            memory,
            dealer: Dealer::new(weights, view, &memory, history, styling),
            lookahead: Lookahead::new(weights, &view, memory),
            deals: Vec::new(),
        }
    }

    /// Every legal move, from the one that the policy likes best.
    pub(crate) fn candidates(&self) -> Vec<Candidate> {
        let moves = self.lookahead.ranked_moves(&self.view);
        let run_outs = Some(RunOut::new(&self.view)).filter(|it| it.best().is_some());
        let candidate = |&(action, score): &(Action, f32)| {
            let run_out = run_outs.as_ref().and_then(|it| it.after(action));
            Candidate {
                action,
                liking: score - moves[0].1,
                is_sure: run_out.is_some(),
                run_out,
                results: Vec::new(),
                is_glance: false,
            }
        };
        moves.iter().map(candidate).collect()
    }

    /// Marks those of `candidates` that can be proved to win within `budget` moves.
    pub(crate) fn prove(&self, candidates: &mut [Candidate], budget: usize) {
        let cards = Seat::all(self.view.seats()).map(|seat| self.view.hand_size(seat));
        if cards.sum::<usize>() <= MOST_CARDS
            && let Some(deals) = self.dealer.possible(MOST_DEALS)
        {
            let open = candidates
                .iter()
                .filter(|it| !it.is_sure)
                .map(|it| it.action);
            let sure = Prover::new(self.view.seat(), budget).sure_moves(&deals, open.collect());
            candidates
                .iter_mut()
                .for_each(|it| it.is_sure |= sure.contains(&it.action));
        }
    }

    /// Draws `count` more deals, of which repeats count once. Gives how many there now are.
    pub(crate) fn deal(&mut self, count: usize, rng: &mut Rng) -> usize {
        let deals = self.dealer.likely(count, rng);
        if self.deals.is_empty() {
            self.lookahead.suit(&deals);
        }
        self.deals.extend(deals);
        self.deals.len()
    }

    pub(crate) fn deals(&self) -> &[Deal] {
        &self.deals
    }

    /// What the other seats do after `action`, in the first `count` deals.
    pub(crate) fn replies(&self, action: Action, count: usize) -> Replies {
        let deals = &self.deals[..count.min(self.deals.len())];
        Replies::to(action, deals, &self.lookahead, self.memory)
    }

    /// Has the critic judge the move at once, in the first `count` deals.
    pub(crate) fn glance(&self, candidate: &mut Candidate, count: usize) {
        let deals = &self.deals[..count];
        (candidate.results, candidate.is_glance) = (Vec::new(), true);
        candidate.record(deals, |action| self.lookahead.glance(deals, action));
    }

    /// Plays the move out in those of the first `count` deals that it has not been tried in.
    pub(crate) fn play_out(&self, candidate: &mut Candidate, count: usize) {
        let deals = &self.deals[candidate.tried().min(count)..count];
        candidate.results.truncate(candidate.tried());
        candidate.is_glance = false;
        candidate.record(deals, |action| self.lookahead.play_out(deals, action));
    }

    /// Puts the first moves, which are sorted and equal by `value`, in a good player's order:
    /// going out, then a sure win, and in a lost position what leaves most room for a slip.
    pub(crate) fn break_ties(&self, moves: &mut [(Candidate, f32)], rng: &mut Rng) {
        let count = moves
            .iter()
            .take_while(|it| it.1 >= moves[0].1 - EQUAL)
            .count();
        let equal = &mut moves[..count];
        let goes_out =
            |action| matches!(action, Action::Play(play) if play.cards() == self.view.hand());
        equal.sort_by_key(|(it, _)| (!goes_out(it.action), !it.is_sure));
        if count < 2 || equal.iter().any(|(it, _)| it.outlook().chance >= LOST) {
            return;
        }
        let deals = self.dealer.shuffled(SLIP_DEALS, rng);
        let sizes = Vec::from_iter(opponents(&self.view).map(|seat| self.view.hand_size(seat)));
        equal[..count.min(LOST_MOVES)].sort_by_cached_key(|(candidate, _)| {
            // Where no slip helps, prefer what an opponent cannot go out on, or else a high play.
            let resistance = match candidate.action {
                Action::Play(play) if sizes.contains(&play.cards().len()) => Some(play.rank()),
                _ => None,
            };
            let wins = self.lookahead.wins_by_slips(&deals, candidate.action);
            Reverse((wins, resistance.is_none(), resistance))
        });
    }
}
