//! Shares the effort of advice among a position's moves, and ranks them.

use ddz_sim::{Action, Hand, Observation, Phase, Rng, Seat};

use crate::advice::{Advice, AdviceError, Analysis};
use crate::bidding::Prospects;
use crate::candidates::{Candidate, TRUST, Trials};
use crate::deals::Styling;
use crate::features::auction::{Offer, Turn};
use crate::holdings::{Holdings, chance_of_an_answer};
use crate::memory::Memory;
use crate::outlook::Outlook;
use crate::replies::Replies;
use crate::weights::Weights;

/// The most deals in which the critic glances at every move, and in which a move is first played out.
const FIRST_ROUND: usize = 128;
/// At least this many of the best moves are played out in all the deals.
const SHOWN: usize = 5;
/// The replies to the other moves are found in this many deals.
const FEW_REPLIES: usize = 24;
/// How many moves a proof may take.
const PROOF_BUDGET: usize = 40_000;
/// By how many stakes the bidding network's figures for two options are taken to be off.
const BIDDING_ERROR: f32 = 0.1;

/// Advice, and how far it can be trusted.
pub(crate) struct Assessment {
    pub(crate) analysis: Analysis,
    /// For each move, the standard error of the points by which it trails the best.
    pub(crate) errors: Vec<f32>,
    /// The least that the seat stands to win or lose, in the auction too.
    pub(crate) stake: f32,
}

impl Assessment {
    fn new(
        seen: &Observation,
        moves: Vec<(Advice, f32)>,
        others: Vec<Holdings>,
        stake: f32,
    ) -> Self {
        let (moves, errors) = moves.into_iter().unzip();
        let analysis = Analysis {
            stake: seen.stake_of(seen.seat()),
            bombs: seen.bombs(),
            moves,
            others,
        };
        Self {
            analysis,
            errors,
            stake,
        }
    }
}

/// Moves are played out in up to `deals` deals. With none, the critic only glances at them, and
/// takes every seat to play as `Net` does.
pub(crate) fn assess(
    weights: &Weights,
    seen: &Observation,
    deals: usize,
    played: Option<Action>,
    seed: u64,
) -> Result<Assessment, AdviceError> {
    let view = seen.view();
    if view.to_move() != Some(view.seat()) {
        return Err(AdviceError::NotToMove);
    }
    if !matches!(view.seats(), 2 | 3) {
        return Err(AdviceError::UnusualTable);
    }
    if view.phase() != Phase::Playing {
        let turn = Turn::of(&view, &Memory::of(seen.history()));
        return Ok(assess_offers(seen, &Prospects::of(weights, &turn)));
    }

    let (styling, count) = match deals {
        0 => (Styling::Experts, FIRST_ROUND),
        _ => (Styling::Pooled, deals),
    };
    let mut trials = Trials::new(weights, view, seen.history(), styling);
    let mut rng = Rng::new(seed);
    let all = trials.deal(count, &mut rng);
    if all == 0 {
        return Err(AdviceError::UnusualTable);
    }
    let mut candidates = trials.candidates();
    trials.prove(&mut candidates, PROOF_BUDGET);
    let first = all.min(FIRST_ROUND);
    for (place, candidate) in candidates.iter_mut().enumerate() {
        match deals > 0 && place < SHOWN {
            true => trials.play_out(candidate, first),
            false => trials.glance(candidate, first),
        }
    }
    let mut moves = Vec::from_iter(candidates.into_iter().map(|candidate| (candidate, 0.0)));
    rank(&mut moves);
    // A move that looks good gets more effort, after which another may look better.
    let wanted = match played {
        Some(_) => 2,
        // Late in a game few deals differ, so the same effort reaches more moves.
        None => (SHOWN * deals / all).min(moves.len()),
    };
    for _ in 0..if deals == 0 { 0 } else { 4 * wanted.max(SHOWN) } {
        let unfinished = moves.iter().map(|(candidate, _)| candidate).enumerate();
        let mut unfinished = unfinished.filter(|(_, candidate)| candidate.tried() < all);
        let own = unfinished.clone().find(|(_, it)| Some(it.action) == played);
        let Some((place, _)) = own.or(unfinished.next().filter(|&(place, _)| place < wanted))
        else {
            break;
        };
        let candidate = &mut moves[place].0;
        trials.play_out(
            candidate,
            if candidate.tried() < first {
                first
            } else {
                all
            },
        );
        rank(&mut moves);
    }
    trials.break_ties(&mut moves, &mut rng);

    let (stake, best, mut most) = (view.stake_of(view.seat()) as f32, &moves[0].0, f32::MAX);
    let advice = |(place, (candidate, stakes)): (usize, &(Candidate, f32))| {
        // Equal moves may have changed places, and none shows more than one before it.
        most = most.min(*stakes);
        let (action, is_shown) = (
            candidate.action,
            place < SHOWN || Some(candidate.action) == played,
        );
        let (rest, beaten) = match action {
            Action::Play(play) if play.cards() == view.hand() => (Hand::new(), Some(0.0)),
            Action::Play(play) => (
                view.hand().saturating_sub(play.cards()),
                Some(chance_of_an_answer(&view, play, trials.deals())),
            ),
            _ => (view.hand(), None),
        };
        let advice = Advice {
            action,
            chance: candidate.outlook().chance,
            points: stake * most,
            is_sure: candidate.is_sure,
            ends_deal: false,
            beaten,
            rest: Some((rest, view.rules())),
            replies: trials.replies(action, if is_shown { FIRST_ROUND } else { FEW_REPLIES }),
        };
        let noise = best.standard_error_beside(candidate, Outlook::stakes);
        (advice, stake * noise)
    };
    let moves = moves.iter().enumerate().map(advice).collect();
    let others = Seat::all(view.seats()).filter(|&seat| seat != view.seat());
    let others = others.map(|seat| Holdings::of(&view, seat, trials.deals()));
    Ok(Assessment::new(seen, moves, others.collect(), stake))
}

/// Sorts the moves by their mean stakes. The best of several noisy means is too high, so one that
/// the policy doubts is marked down, by at most its noise beside the policy's favourite.
fn rank(moves: &mut [(Candidate, f32)]) {
    let favourite = moves
        .iter()
        .map(|(it, _)| it)
        .min_by(|a, b| b.liking.total_cmp(&a.liking));
    let Some(favourite) = favourite.cloned() else {
        return;
    };
    for (candidate, stakes) in &mut *moves {
        let noise = favourite.standard_error_beside(candidate, Outlook::stakes);
        let doubt = if candidate.is_sure {
            0.0
        } else {
            noise.min(-TRUST * candidate.liking)
        };
        // The doubt is of the chance, and a move that has none cannot lose it.
        let outlook = candidate.outlook();
        *stakes = outlook.stakes() - doubt.min(outlook.won);
    }
    moves.sort_by(|a, b| b.1.total_cmp(&a.1).then(b.0.liking.total_cmp(&a.0.liking)));
}

fn assess_offers(seen: &Observation, prospects: &Prospects) -> Assessment {
    let stake = prospects.stake();
    let advice = |&(offer, points): &(Offer, f32)| {
        let advice = Advice {
            action: offer.action,
            chance: prospects.chance_on(offer.side),
            points,
            is_sure: false,
            ends_deal: offer.ends_deal,
            beaten: None,
            rest: None,
            replies: Replies::default(),
        };
        (advice, BIDDING_ERROR * stake)
    };
    let mut moves: Vec<_> = prospects.points.iter().map(advice).collect();
    moves.sort_by(|a, b| b.0.points.total_cmp(&a.0.points));
    Assessment::new(seen, moves, Vec::new(), stake)
}
