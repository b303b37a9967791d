//! The bot that looks ahead.

use ddz_sim::{Action, Event, Phase, Rng, Seat, Strategy, View};

use crate::candidates::{Candidate, TRUST, Trials};
use crate::deals::Styling;
use crate::moves::obvious_move;
use crate::net::Net;
use crate::outlook::Outlook;
use crate::weights::Weights;

/// The policy's best moves are tried, and many more once a hand has few cards. From there on one
/// slip decides the game, and neither the policy nor the critic can be trusted to see it.
const TRIED: usize = 4;
const TRIED_LATE: usize = 16;
const FEW_CARDS: usize = 8;
/// The policy's dislike of a move counts up to this score.
const LEAST_LIKING: f32 = -5.0;
/// How many deals the first round has. Each later one doubles the number so far.
const FIRST_ROUND: usize = 50;
/// After a round a move is dropped, unless with this many standard errors and with luck in this
/// many deals that were not drawn it would lead by this many stakes.
const DOUBT: f32 = 1.0;
const UNDRAWN: f32 = 0.6;
const WORTH_FINDING: f32 = 0.06;
/// A bomb doubles the noise with the stake. So whether to bomb gets this many times the doubt, and
/// its square times the deals.
const BOMB_CARE: usize = 2;
/// How many moves a proof may take.
const PROOF_BUDGET: usize = 4000;
/// The deals are held in memory.
const MAX_EFFORT: u32 = 1_000_000;

/// Infers the hidden hands and each seat's style from the play so far, and tries the likeliest moves
/// in deals of them.
///
/// Its effort is a count, so the same random numbers give the same game on any machine. It bids as
/// [`Net`] does, and plays as `Net` does where there are not two or three hands from one deck.
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) net: Net,
    pub(crate) effort: usize,
    history: Vec<Event>,
}

impl Search {
    /// The bot with the built-in weights, and an effort of 200.
    pub fn new() -> Self {
        Self::with_weights(Weights::default())
    }

    /// The bot with other weights.
    pub fn with_weights(weights: Weights) -> Self {
        let net = Net::with_weights(weights);
        Self {
            net,
            effort: 200,
            history: Vec::new(),
        }
    }

    /// Tries its moves in at most this many deals, up to a million, or in four times as many to
    /// decide about a bomb. It stops sooner once one move is clearly best.
    #[must_use]
    pub fn with_effort(mut self, deals: u32) -> Self {
        self.effort = deals.min(MAX_EFFORT) as usize;
        self
    }

    fn search(&self, view: &View<'_>, rng: &mut Rng) -> Option<Action> {
        if self.effort == 0 || view.phase() != Phase::Playing || obvious_move(view).is_some() {
            return None;
        }
        let mut trials = Trials::new(&self.net.weights, *view, &self.history, Styling::PerDeal);
        let mut drawn = self.effort.min(FIRST_ROUND);
        let mut deals = Some(trials.deal(drawn, rng)).filter(|&deals| deals > 0)?;
        let mut moves = Vec::from_iter(shortlist(&trials, view).into_iter().map(|it| (it, 0.0)));
        while moves.len() > 1 {
            for (candidate, merit) in &mut moves {
                trials.play_out(candidate, deals);
                *merit = candidate.outlook().worth() + TRUST * candidate.liking.max(LEAST_LIKING);
            }
            moves.sort_by(|a, b| b.1.total_cmp(&a.1));
            let (leader, lead) = moves[0].clone();
            let may_be_better = |(other, merit): &(Candidate, f32)| {
                let is_about_a_bomb = other.is_bomb() != leader.is_bomb();
                let care = if is_about_a_bomb { BOMB_CARE } else { 1 };
                let error = leader.standard_error_beside(other, Outlook::worth);
                let luck = DOUBT * care as f32 * error + UNDRAWN / drawn as f32;
                drawn < care * care * self.effort && merit + luck > lead + WORTH_FINDING
            };
            if !moves[1..].iter().any(may_be_better) {
                break;
            }
            moves.retain(|it| it.0.action == leader.action || may_be_better(it));
            let more = match drawn < self.effort {
                true => drawn.min(self.effort - drawn),
                false => drawn,
            };
            (drawn, deals) = (drawn + more, trials.deal(more, rng));
        }
        // The policy's liking has had its say, and must not part moves that are otherwise equal.
        let best = moves.first()?.0.outlook().worth();
        moves
            .iter_mut()
            .for_each(|it| it.1 = it.0.outlook().worth().min(best));
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        trials.break_ties(&mut moves, rng);
        Some(moves[0].0.action)
    }
}

/// The moves that are worth playing out: the policy's best, the pass, and any bomb or sure win.
fn shortlist(trials: &Trials<'_>, view: &View<'_>) -> Vec<Candidate> {
    let is_late = Seat::all(view.seats()).any(|seat| view.hand_size(seat) <= FEW_CARDS);
    let mut moves = trials.candidates();
    let others = moves.split_off(moves.len().min(if is_late { TRIED_LATE } else { TRIED }));
    let is_notable = |it: &Candidate| it.is_sure || it.is_bomb() || it.action == Action::Pass;
    moves.extend(others.into_iter().filter(is_notable));
    trials.prove(&mut moves, PROOF_BUDGET);
    moves
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

impl Strategy for Search {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        let found = self.search(view, rng);
        found.unwrap_or_else(|| self.net.choose(view, rng))
    }

    fn observe(&mut self, event: &Event) {
        self.net.observe(event);
        match event {
            Event::Ended { .. } => self.history.clear(),
            _ => self.history.push(*event),
        }
    }

    fn game_started(&mut self, view: &View<'_>) {
        self.net.game_started(view);
        self.history.clear();
    }
}
