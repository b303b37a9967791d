//! Plays one game against itself or against strangers, and notes what each network should learn from it.

use ddz_sim::{Action, Game, Rng, Seat, Side};
use games_net::network::Network;
use games_net::random::{fraction, pick, softmax};
use games_net::train::Entry;

use super::auctions;
use super::notebook::{Notebook, weight_if_studied};
use super::sparring::Strangers;
use crate::belief::Belief;
use crate::critic::{self, Verdict};
use crate::features::counts::Counts;
use crate::features::{Features, knowledge, open_hands, shares};
use crate::memory::Memory;
use crate::moves::{advance, settle};
use crate::outlook::Outlook;
use crate::policy::Policy;
use crate::role::{Role, neighbours};
use crate::seat_view::SeatView;
use crate::style::{Style, Styles};
use crate::weights::{Part, Weights};

/// The policy learns with broad chances, so that many moves get valued, but the games follow their
/// power of this. The critic thus values play much like that of the finished bot.
const SHARPNESS: f32 = 2.5;
/// How often a move is random, so that the critic also knows what follows a bad one.
const EXPLORE: f32 = 0.04;
/// How much of the next position's surprise a position's target takes on.
const TRACE: f32 = 0.7;
/// The policy's [bonus](Outlook::with_bonus), which is above the search's since it judges a gamble
/// less well.
const WIN_BONUS: f32 = 1.0;
/// About what a win is worth beside a loss, in stakes. Gains are counted in those, up to a limit.
const WORTH_OF_A_WIN: f32 = 4.6;
const MAX_GAIN: f32 = 2.0;
/// The share of games that are played with no memory of the moves, as from a bare position.
const FORGETFUL: f32 = 0.04;
/// The share of games in which one side is careless, and how often its moves are then random. Of
/// moves that are equal against good play, the other side so learns the one that punishes a slip.
const CARELESS: f32 = 0.2;
const SLIPS: f32 = 0.3;

/// What changes in the course of a run.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    /// The chance of winning that one unit of the policy's entropy is worth.
    pub(super) entropy: f32,
    /// The share of decisions that teach the belief.
    pub(super) belief: f32,
    /// The policy that learns. The worldly one plays against strangers.
    pub(super) style: Style,
}

/// One decision, as the critic needs it once the game is over.
struct Step {
    role: Role,
    head: usize,
    features: Features,
    most_doublings: [usize; 2],
    verdict: Verdict,
    /// The landlord's outlook on average after a move. The moves of a careless seat or a stranger are not valued.
    expected: Option<Outlook>,
    /// The bombs that the move made led to.
    bombs: u32,
    explored: bool,
}

pub(super) struct SelfPlay<'a> {
    weights: &'a Weights,
    careless_critics: &'a [Network],
    /// The side that is careless in this game.
    careless: Option<Side>,
    /// The seats' styles, if it is against strangers.
    styles: Option<Styles>,
    stage: Stage,
    notebook: &'a mut Notebook,
    rng: Rng,
    // Kept between decisions only to spare allocations.
    actions: Vec<Action>,
    features: Vec<Features>,
    chances: Vec<f32>,
    sharpened: Vec<f32>,
    valued: Vec<Valued>,
}

/// A move that the critic has valued.
#[derive(Clone, Copy)]
struct Valued {
    index: usize,
    /// Its share in means over the moves.
    weight: f32,
    verdict: Verdict,
    /// The landlord's outlook after it, in the stakes of before.
    outlook: Outlook,
}

impl<'a> SelfPlay<'a> {
    pub(super) fn new(
        weights: &'a Weights,
        careless_critics: &'a [Network],
        stage: Stage,
        notebook: &'a mut Notebook,
        rng: Rng,
    ) -> Self {
        Self {
            weights,
            careless_critics,
            careless: None,
            styles: None,
            stage,
            notebook,
            rng,
            actions: Vec::new(),
            features: Vec::new(),
            chances: Vec::new(),
            sharpened: Vec::new(),
            valued: Vec::new(),
        }
    }

    pub(super) fn play(&mut self) {
        let (forgetful, is_sparring) =
            (self.happens(FORGETFUL), self.stage.style == Style::Worldly);
        let is_careless = !is_sparring && self.happens(CARELESS);
        self.careless = is_careless.then(|| Side::ALL[self.rng.below(2)]);
        let lessons = (!is_sparring).then(|| self.notebook.of_mut(Part::Bidding));
        let (mut game, mut memory, unheard_auction) =
            auctions::open(self.weights, forgetful, lessons, &mut self.rng);
        let mut strangers = is_sparring.then(|| Strangers::at(&game, &mut self.rng));
        self.styles = strangers.as_ref().map(Strangers::styles);
        settle(&mut game, |event| memory.note(&event));
        let (mut steps, mut verdict) = (Vec::with_capacity(48), self.verdict(&game));
        while let Some(seat) = game.to_move() {
            if forgetful {
                memory = Memory::default();
            }
            let view = game.view(seat);
            let seen = SeatView {
                unheard_auction,
                ..SeatView::of(&view)
            };
            let mut step = Step {
                role: seen.role,
                head: open_hands::head(&game, seat),
                features: critic::features(&game, seat, self.styles),
                most_doublings: critic::most_doublings(&game),
                verdict,
                expected: None,
                bombs: view.bombs(),
                explored: false,
            };
            self.valued.clear();
            let strangers_move = strangers.as_mut().and_then(|it| {
                it.choose(
                    self.weights,
                    (&view, &seen, &memory),
                    self.notebook,
                    &mut self.rng,
                )
            });
            let action = strangers_move
                .unwrap_or_else(|| self.choose(&game, seat, &seen, &memory, &mut step));
            advance(&mut game, action, |event| memory.note(&event));
            step.bombs = game.view(seat).bombs() - step.bombs;
            steps.push(step);
            let valued = self
                .valued
                .iter()
                .find(|it| self.actions[it.index] == action);
            verdict = valued.map_or_else(|| self.verdict(&game), |v| v.verdict);
        }
        self.teach_critic(&steps, verdict);
    }

    /// The learner's move. What it expected, and whether it explored, go in `step`.
    fn choose(
        &mut self,
        game: &Game,
        seat: Seat,
        seen: &SeatView,
        memory: &Memory,
        step: &mut Step,
    ) -> Action {
        let known = knowledge::of(seen, memory);
        if self.careless.is_none() && self.happens(self.stage.belief) {
            self.teach_belief(game, seat, &known);
        }
        let head = self.score_moves(seen, memory);
        let is_careless = game.side(seat) == self.careless;
        step.expected = (!is_careless).then(|| self.teach_policy(game, seat, head, &known));
        let is_random = self.happens(if is_careless { SLIPS } else { EXPLORE });
        step.explored = is_random && !is_careless;
        let index = match (is_random, is_careless) {
            (true, _) => self.rng.below(self.actions.len()),
            (false, true) => pick(&self.chances, &mut self.rng),
            (false, false) => pick(&self.sharpened, &mut self.rng),
        };
        self.actions[index]
    }

    fn verdict(&self, game: &Game) -> Verdict {
        let of_side = |side| &self.careless_critics[Role::ALL.len() * side as usize..];
        let critics = match self.styles {
            Some(_) => self.weights.worldly_critics(),
            None => self.careless.map_or(self.weights.critics(), of_side),
        };
        Verdict::of(critics, game, self.styles)
    }

    fn happens(&mut self, chance: f32) -> bool {
        fraction(&mut self.rng) < chance
    }

    /// Raises the chance of the hands that the others really hold.
    fn teach_belief(&mut self, game: &Game, seat: Seat, known: &Features) {
        let view = game.view(seat);
        let belief = Belief::new(self.weights, &view, known).expect("the deal is from one deck");
        let next = Counts::from(game.hand(neighbours(&view)[0]));
        let lessons = self.notebook.of_mut(Part::Belief(Role::of(&view)));
        lessons.start(shares::head(&view), known);
        belief.deal(|turn| {
            let truth = next.count(turn.rank) - turn.fewest;
            lessons.push(Entry::Shared(turn.settled));
            for (index, (features, chance)) in turn.options.iter().zip(turn.chances).enumerate() {
                lessons.option(features, &[chance - f32::from(index == truth)]);
            }
            truth
        });
    }

    /// Values every likely move, which is far less noisy than learning from who won. Gives the
    /// landlord's outlook under the policy.
    fn teach_policy(&mut self, game: &Game, seat: Seat, head: usize, known: &Features) -> Outlook {
        let view = game.view(seat);
        for (index, (&action, &chance)) in self.actions.iter().zip(&self.chances).enumerate() {
            if let Some(weight) = weight_if_studied(chance, &mut self.rng) {
                let mut next = game.clone();
                advance(&mut next, action, |_| {});
                let verdict = self.verdict(&next);
                let bombs = next.view(seat).bombs() - view.bombs();
                self.valued.push(Valued {
                    index,
                    weight,
                    verdict,
                    outlook: verdict.outlook().doubled(bombs),
                });
            }
        }
        if self.valued.is_empty() {
            return self.verdict(game).outlook();
        }
        let played = |v: &Valued| v.weight * self.sharpened[v.index] / self.chances[v.index];
        let total = self
            .valued
            .iter()
            .map(played)
            .sum::<f32>()
            .max(f32::MIN_POSITIVE);
        let shares = self.valued.iter().map(|v| v.outlook * (played(v) / total));
        let expected = shares.fold(Outlook::default(), |sum, share| sum + share);
        if self.valued.len() > 1 {
            // Where the game is nearly decided the moves differ little, and entropy would drown that.
            let doubt = 4.0 * expected.chance * (1.0 - expected.chance);
            let entropy = self.stage.entropy * (0.3 + 0.7 * doubt);
            let side = view.side(seat).unwrap_or(Side::Landlord);
            let worth =
                |outlook: Outlook| outlook.for_side(side).with_bonus(WIN_BONUS) / WORTH_OF_A_WIN;
            let gain = |valued: &Valued| {
                let gain = (worth(valued.outlook) - worth(expected)).clamp(-MAX_GAIN, MAX_GAIN);
                gain - entropy * libm::logf(self.chances[valued.index])
            };
            let lessons = self
                .notebook
                .of_mut(Part::policy(self.stage.style, Role::of(&view)));
            lessons.start(head, known);
            for (index, slope) in policy_slopes(&self.valued, gain) {
                lessons.option(&self.features[index], &[slope]);
            }
        }
        expected
    }

    /// Gives the position's head.
    fn score_moves(&mut self, seen: &SeatView, memory: &Memory) -> usize {
        let policy = Policy::new(self.weights, self.stage.style, seen, memory);
        self.actions.clear();
        self.actions.extend(seen.moves());
        if self.features.len() < self.actions.len() {
            self.features.resize(self.actions.len(), Features::new());
        }
        let moves = self.actions.iter().zip(&mut self.features);
        self.chances.clear();
        self.chances
            .extend(moves.map(|(&action, features)| policy.score(action, features)));
        self.sharpened.clear();
        self.sharpened
            .extend(self.chances.iter().map(|score| SHARPNESS * score));
        softmax(&mut self.chances);
        softmax(&mut self.sharpened);
        policy.moves.head()
    }

    fn teach_critic(&mut self, steps: &[Step], end: Verdict) {
        // By how much the next position's target differs from the critic's verdict on it.
        let (mut surprise, mut next) = (Outlook::default(), end.outlook());
        for step in steps.iter().rev() {
            let trace = if step.explored { 0.0 } else { TRACE };
            let expected = step.expected.unwrap_or(next.doubled(step.bombs));
            let target = expected + surprise.doubled(step.bombs) * trace;
            next = step.verdict.outlook();
            surprise = target - next;
            let chance = target.chance.clamp(0.0, 1.0);
            // Each is zero on average when its factor is the mean over the games that its side wins.
            let slope = |side: usize, chance: f32, stakes: f32| match step.most_doublings[side] {
                0 => 0.0,
                _ => (chance - stakes / step.verdict.factors[side]).clamp(-3.0, 3.0),
            };
            let slopes = [
                step.verdict.chance - chance,
                0.5 * slope(0, target.chance, target.won),
                0.5 * slope(1, 1.0 - target.chance, target.lost),
            ];
            let lessons = match (self.styles, self.careless) {
                (Some(_), _) => self.notebook.of_mut(Part::WorldlyCritic(step.role)),
                (_, Some(side)) => self.notebook.of_careless_critic(step.role, side),
                _ => self.notebook.of_mut(Part::Critic(step.role)),
            };
            lessons.push(Entry::Start(step.head));
            lessons.option(&step.features, &slopes);
        }
    }
}

fn mean(moves: &[Valued], measure: impl Fn(&Valued) -> f32) -> f32 {
    let total: f32 = moves.iter().map(|valued| valued.weight).sum();
    moves
        .iter()
        .map(|valued| valued.weight * measure(valued))
        .sum::<f32>()
        / total
}

/// For each move, the gradient by its score of the loss, which is minus the policy's mean gain.
fn policy_slopes(
    moves: &[Valued],
    gain: impl Fn(&Valued) -> f32,
) -> impl Iterator<Item = (usize, f32)> {
    let mean = mean(moves, &gain);
    moves
        .iter()
        .map(move |valued| (valued.index, valued.weight * (mean - gain(valued))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_policys_slopes_equal_finite_differences() {
        const ENTROPY: f32 = 0.05;
        let (scores, values) = ([0.3, -1.0, 1.2, 0.0], [0.2, 0.9, 0.5, 0.6]);
        let moves = |mut chances: [f32; 4]| {
            softmax(&mut chances);
            let valued = |index: usize| Valued {
                index,
                weight: chances[index],
                verdict: Verdict {
                    chance: values[index],
                    factors: [1.0; 2],
                },
                outlook: Outlook::new(values[index], 1.0, 1.0),
            };
            [0, 1, 2, 3].map(valued)
        };
        let gain = |valued: &Valued| valued.outlook.chance - ENTROPY * valued.weight.ln();
        for (index, slope) in policy_slopes(&moves(scores), gain) {
            let [low, high] = [-0.01, 0.01].map(|change| {
                let mut scores = scores;
                scores[index] += change;
                -mean(&moves(scores), gain)
            });
            assert!((slope - (high - low) / 0.02).abs() < 1e-4, "{index}");
        }
    }
}
