//! Likely deals of the hidden cards.

use ddz_sim::{Event, Game, Hand, Rng, Setup, View};

use crate::Net;
use crate::belief::Belief;
use crate::evidence::Evidence;
use crate::features::knowledge;
use crate::random::{fraction, softmax};
use crate::role::neighbours;
use crate::sight::Sight;

/// How many deals the belief proposes for each one that is wanted.
const PROPOSALS: usize = 2;
/// The evidence is toned down until the weights are worth this share of as many even ones.
const LEAST_SPREAD: f32 = 0.12;

/// A deal, and its share of the chance.
pub(crate) struct Deal {
    pub(crate) game: Game,
    pub(crate) weight: f32,
}

/// Up to `count` different deals that agree with `view`, in no order. There are none unless it has
/// two or three hands that fit in one deck.
///
/// The belief proposes deals, and those that explain `history` best are the likeliest to be kept.
pub(crate) fn sample(
    net: &Net,
    view: &View<'_>,
    history: &[Event],
    count: usize,
    rng: &mut Rng,
) -> Vec<Deal> {
    let known = knowledge::of(&Sight::of(view), &net.memory);
    let Some(belief) = Belief::new(&net.weights, view, &known) else {
        return even(view, count, rng).unwrap_or_default();
    };
    let evidence = Evidence::new(view, history);
    let proposals = if evidence.is_empty() {
        count
    } else {
        PROPOSALS * count
    };
    let mut proposals: Vec<_> = (0..proposals).map(|_| belief.sample(rng)).collect();
    // Late in a game most are repeats, which need to be judged and tried only once.
    proposals.sort_unstable_by_key(|[next, _]| next.to_bits());
    let alike: Vec<_> = proposals.chunk_by(|a, b| a == b).collect();
    let judge = |alike: &&[[Hand; 2]]| {
        (
            alike.len() as f32,
            evidence.log_chance(&net.weights, alike[0]),
        )
    };
    let chances = chances(&Vec::from_iter(alike.iter().map(judge)));

    // Each is kept as often as evenly spaced marks fall in its stretch of the chances.
    let (mut mark, mut deals) = (fraction(rng), Vec::new());
    for (alike, chance) in alike.into_iter().zip(chances) {
        mark += chance * count as f32;
        let weight = mark.floor();
        mark -= weight;
        if weight > 0.0 {
            deals.extend(with_hands(view, alike[0]).map(|game| Deal { game, weight }));
        }
    }
    rng.shuffle(&mut deals);
    deals
}

/// Each different proposal's chance, from how often it came and the logarithm of its evidence.
fn chances(proposals: &[(f32, f32)]) -> Vec<f32> {
    let total: f32 = proposals.iter().map(|(times, _)| times).sum();
    let mut power = 1.0;
    loop {
        let score = |&(times, evidence): &(f32, f32)| libm::logf(times) + power * evidence;
        let mut chances: Vec<_> = proposals.iter().map(score).collect();
        softmax(&mut chances);
        let squares = chances
            .iter()
            .zip(proposals)
            .map(|(chance, (times, _))| chance * chance / times);
        if squares.sum::<f32>() * total * LEAST_SPREAD <= 1.0 {
            return chances;
        }
        power *= 0.8;
    }
}

fn with_hands(view: &View<'_>, others: [Hand; 2]) -> Option<Game> {
    let mut hands = vec![view.hand(); 3];
    for (seat, hand) in neighbours(view).into_iter().zip(others) {
        hands[seat.index()] = hand;
    }
    Setup::from_view(view, hands).ok().map(Game::new)
}

/// Where the belief does not apply, as when a puzzle leaves cards out.
fn even(view: &View<'_>, count: usize, rng: &mut Rng) -> Option<Vec<Deal>> {
    let deal = |_| {
        let game = Game::new(Setup::sample(view, rng).ok()?);
        Some(Deal { game, weight: 1.0 })
    };
    matches!(view.seats(), 2 | 3).then(|| (0..count).map(deal).collect())?
}
