//! Scores a seat's legal moves from what it knows.

use ddz_sim::{Action, Rng, View};
use games_net::network::{Network, Sum};
use games_net::random::fraction;

use crate::features::moves::MoveFeatures;
use crate::features::{Features, knowledge};
use crate::memory::Memory;
use crate::seat_view::SeatView;
use crate::style::Style;
use crate::weights::{Part, Weights};

/// A move that trails by this score is too seldom drawn to be worth the drawing.
const HOPELESS: f32 = 7.0;
/// A seat in one of the bots' own styles is taken to follow that policy's chances to this power.
const SHARPNESS: f32 = 1.5;

/// A style's network, ready to score the moves of one position.
pub(crate) struct Policy<'a> {
    style: Style,
    network: &'a Network,
    sum: Sum,
    pub(crate) moves: MoveFeatures<'a>,
}

impl<'a> Policy<'a> {
    pub(crate) fn new(
        weights: &'a Weights,
        style: Style,
        seen: &'a SeatView,
        memory: &Memory,
    ) -> Self {
        let network = weights.network(Part::policy(style, seen.role));
        let moves = MoveFeatures::new(seen, memory);
        let sum = network.add(&Sum::new(moves.head()), &knowledge::of(seen, memory));
        Self {
            style,
            network,
            sum,
            moves,
        }
    }

    /// The logarithm of how likely `action` is, up to a constant. Its features are left in
    /// `features`.
    pub(crate) fn score(&self, action: Action, features: &mut Features) -> f32 {
        self.moves.write(action, features);
        if !self.style.is_stranger() {
            return self.network.score(&self.sum, features);
        }
        let scores: [f32; Style::STRANGERS] = self.network.outputs(&self.sum, features);
        scores[self.style as usize]
    }
}

/// Calls `visit` with each legal move and its score in `style`, in the engine's order.
fn score_all(
    weights: &Weights,
    style: Style,
    view: &View<'_>,
    memory: &Memory,
    mut visit: impl FnMut(Action, f32),
) {
    let (seen, mut features) = (SeatView::of(view), Features::new());
    let policy = Policy::new(weights, style, &seen, memory);
    for action in seen.moves() {
        visit(action, policy.score(action, &mut features));
    }
}

/// Each legal move and its score, from the best.
pub(crate) fn ranked_moves(
    weights: &Weights,
    style: Style,
    view: &View<'_>,
    memory: &Memory,
) -> Vec<(Action, f32)> {
    let mut moves = Vec::new();
    score_all(weights, style, view, memory, |action, score| {
        moves.push((action, score))
    });
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves
}

/// The first of the moves with the highest score.
pub(crate) fn best_move(
    weights: &Weights,
    style: Style,
    view: &View<'_>,
    memory: &Memory,
) -> Action {
    let mut best = (Action::Pass, f32::MIN);
    score_all(weights, style, view, memory, |action, score| {
        if score > best.1 {
            best = (action, score);
        }
    });
    best.0
}

/// A move drawn by its chance in `style`. With the same `luck` a play has the same appeal at every
/// turn, as it has to a person with habits.
pub(crate) fn likely_move(
    weights: &Weights,
    style: Style,
    view: &View<'_>,
    memory: &Memory,
    luck: u64,
) -> Action {
    let mut best = (Action::Pass, f32::MIN);
    score_all(weights, style, view, memory, |action, score| {
        if score + HOPELESS < best.1 {
            return;
        }
        let cards = match action {
            Action::Play(play) => play.cards(),
            _ => view.hand(),
        };
        // With Gumbel's noise added, each score is the highest just as often as its chance says.
        let draw = fraction(&mut Rng::new(luck ^ cards.to_bits())).max(f32::MIN_POSITIVE);
        let appeal = score - libm::logf(-libm::logf(draw));
        if appeal > best.1 {
            best = (action, appeal);
        }
    });
    best.0
}

/// The chance of `action` in each style, in the order of [`Style::ALL`]. Unless the seat
/// `may_be_worldly`, that network is spared, and its figure means nothing.
pub(crate) fn chances_by_style(
    weights: &Weights,
    seen: &SeatView,
    memory: &Memory,
    action: Action,
    may_be_worldly: bool,
) -> [f32; Style::ALL.len()] {
    let mut totals = [1.0; Style::ALL.len()];
    if seen.moves().nth(1).is_none() {
        return totals;
    }
    // The networks have the same features, which are worked out once for them all.
    let (known, moves) = (knowledge::of(seen, memory), MoveFeatures::new(seen, memory));
    let ready = |part| {
        let network = weights.network(part);
        (network, network.add(&Sum::new(moves.head()), &known))
    };
    let (mimic, sum) = ready(Part::Mimic(seen.role));
    let expert = Some(ready(Part::Policy(seen.role)));
    let worldly = may_be_worldly.then(|| ready(Part::WorldlyPolicy(seen.role)));
    let mut features = Features::new();
    let mut scores = |action| {
        moves.write(action, &mut features);
        let sharp = |(network, sum): &(&Network, Sum)| SHARPNESS * network.score(sum, &features);
        let [expert, worldly] = [&expert, &worldly].map(|it| it.as_ref().map_or(0.0, sharp));
        let [practised, careful, tidy, greedy] = mimic.outputs(&sum, &features);
        [practised, careful, tidy, greedy, expert, worldly]
    };
    let made = scores(action);
    for other in seen.moves().filter(|&other| other != action) {
        for ((total, score), made) in totals.iter_mut().zip(scores(other)).zip(made) {
            *total += libm::expf(score - made);
        }
    }
    totals.map(f32::recip)
}

#[cfg(test)]
mod tests {
    use ddz_sim::{Game, Rules, Seat, Setup};
    use games_net::random::softmax;

    use super::*;

    #[test]
    fn a_stranger_makes_each_move_as_often_as_its_score_says() {
        let (weights, memory, mut rng) = (Weights::default(), Memory::default(), Rng::new(1));
        let mut doubtful = 0;
        for seed in 0..6 {
            let setup = Setup::deal(Rules::standard(), 3, seed).unwrap();
            let game = Game::new(setup.with_landlord(Seat::FIRST).unwrap());
            let view = game.view(Seat::FIRST);
            let moves = ranked_moves(&weights, Style::Tidy, &view, &memory);
            let mut chances = Vec::from_iter(moves.iter().map(|&(_, score)| score));
            softmax(&mut chances);
            doubtful += usize::from(chances[0] < 0.7);
            let draw = |_| likely_move(&weights, Style::Tidy, &view, &memory, rng.next_u64());
            let drawn = Vec::from_iter((0..1000).map(draw));
            for ((action, _), chance) in moves.into_iter().zip(chances) {
                let times = drawn.iter().filter(|&&it| it == action).count() as f32;
                assert!(
                    (times / 1000.0 - chance).abs() < 0.05,
                    "{action}: {times} for {chance}"
                );
            }
        }
        assert!(doubtful > 1);
    }
}
