//! Plays one game against itself, and notes what each network should learn from it.

use ddz_sim::{Action, Game, Phase, Rng, Rules, Seat, Side, View};

use super::lessons::{Entry, Notebook};
use crate::Weights;
use crate::belief::Belief;
use crate::bidding::{self, Prospects, Turn};
use crate::critic;
use crate::features::counts::Counts;
use crate::features::{Features, knowledge};
use crate::memory::Memory;
use crate::moves::{advance, apply, settle};
use crate::policy::Policy;
use crate::random::{fraction, pick, softmax};
use crate::role::{Role, neighbours};
use crate::sight::Sight;
use crate::weights::Part;

/// A move with less than this chance is valued only now and then, and weighted up to it.
const RARE: f32 = 0.04;
/// The policy learns with broad chances, so that many moves get valued, but the games follow their
/// power of this. The critic thus values play much like that of the finished bot.
const SHARPNESS: f32 = 2.5;
/// How often a move is random, so that the critic also knows what follows a bad one.
const EXPLORE: f32 = 0.04;
/// How much of the next position's surprise a position's target takes on.
const TRACE: f32 = 0.7;
/// The shares of games that are bid, and that are played with no memory of the moves.
const BID: f32 = 0.1;
const FORGETFUL: f32 = 0.03;

/// What changes in the course of a run.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    /// The chance of winning that one unit of the policy's entropy is worth.
    pub(super) entropy: f32,
    /// The share of decisions that teach the belief.
    pub(super) belief: f32,
}

/// One decision, as the critic needs it once the game is over.
struct Step {
    role: Role,
    features: Features,
    /// The landlord's chance by the critic: here, on average after a move, and after the one made.
    before: f32,
    expected: f32,
    after: f32,
    explored: bool,
}

pub(super) struct SelfPlay<'a> {
    weights: &'a Weights,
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
    /// The landlord's chance after it.
    value: f32,
}

impl<'a> SelfPlay<'a> {
    pub(super) fn new(
        weights: &'a Weights,
        stage: Stage,
        notebook: &'a mut Notebook,
        rng: Rng,
    ) -> Self {
        Self {
            weights,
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
        let (mut game, mut memory) = self.open();
        let forgetful = self.happens(FORGETFUL);
        settle(&mut game, |event| memory.note(&event));
        let (mut steps, mut before) = (Vec::with_capacity(48), critic::value(self.weights, &game));
        while let Some(seat) = game.to_move() {
            if forgetful {
                memory = Memory::default();
            }
            let known = knowledge::of(&Sight::of(&game.view(seat)), &memory);
            if self.happens(self.stage.belief) {
                self.teach_belief(&game, seat, &known);
            }
            let expected = self.teach_policy(&game, seat, &known);
            let explored = self.happens(EXPLORE);
            let index = match explored {
                true => self.rng.below(self.actions.len()),
                false => pick(&self.sharpened, &mut self.rng),
            };
            let (role, features) = (Role::of(&game.view(seat)), critic::features(&game, seat));
            advance(&mut game, self.actions[index], |event| memory.note(&event));
            let valued = self.valued.iter().find(|valued| valued.index == index);
            let after = valued.map_or_else(|| critic::value(self.weights, &game), |v| v.value);
            steps.push(Step {
                role,
                features,
                before,
                expected,
                after,
                explored,
            });
            before = after;
        }
        self.teach_critic(&steps);
    }

    fn happens(&mut self, chance: f32) -> bool {
        fraction(&mut self.rng) < chance
    }

    /// A deal with its landlord chosen, by the bidding now and then, and otherwise by its seat.
    fn open(&mut self) -> (Game, Memory) {
        let setup = ddz_sim::Setup::deal(Rules::standard(), 3, self.rng.next_u64());
        let setup = setup.expect("the standard rules have three seats");
        let as_landlord =
            |seat| Game::new(setup.clone().with_landlord(seat).expect("nobody has bid"));
        let mut memory = Memory::default();
        if self.happens(BID) {
            let mut game = Game::new(setup.clone());
            let values: Vec<_> = (Seat::all(3).map(as_landlord))
                .map(|game| critic::value(self.weights, &game))
                .collect();
            while let (Some(seat), Phase::Bidding) = (game.to_move(), game.phase()) {
                let bid = self.teach_bidding(&game, seat, &memory, &values);
                apply(&mut game, bid, |event| memory.note(&event));
            }
            if game.landlord().is_some() {
                return (game, memory);
            }
        }
        memory.note_landlord(Seat::FIRST);
        (as_landlord(Seat::FIRST), memory)
    }

    /// Gives the seat's bid. `values` has each seat's chance as landlord, by the critic.
    fn teach_bidding(
        &mut self,
        game: &Game,
        seat: Seat,
        memory: &Memory,
        values: &[f32],
    ) -> Action {
        let view = game.view(seat);
        let turn = Turn::of(&view, memory);
        let prospects = Prospects::of(self.weights, &turn);
        // Its chance as a peasant is against whoever would be landlord if it kept passing.
        let (mut rest, mut heard) = (game.clone(), *memory);
        while let (Some(mover), Phase::Bidding) = (rest.to_move(), rest.phase()) {
            let view = rest.view(mover);
            let bid = match mover == seat {
                true => Action::Pass,
                false => bidding::choose(self.weights, &view, &heard),
            };
            apply(&mut rest, bid, |event| heard.note(&event));
        }
        let rival = rest.landlord().filter(|&landlord| landlord != seat);
        let targets = [
            Some(values[seat.index()]),
            rival.map(|rival| 1.0 - values[rival.index()]),
        ];
        let lessons = self.notebook.of_mut(Part::Bidding);
        lessons.start(&turn.features());
        for (side, target) in Side::ALL.into_iter().zip(targets) {
            if let Some(target) = target {
                let slope = prospects.on(side) - target;
                lessons.push(Entry::Option(&bidding::side_features(side), slope));
            }
        }
        prospects.choose(view.legal_actions())
    }

    /// Raises the chance of the hands that the others really hold.
    fn teach_belief(&mut self, game: &Game, seat: Seat, known: &Features) {
        let view = game.view(seat);
        let belief = Belief::new(self.weights, &view, known).expect("the deal is from one deck");
        let next = Counts::from(game.hand(neighbours(&view)[0]));
        let lessons = self.notebook.of_mut(Part::Belief(Role::of(&view)));
        lessons.start(known);
        belief.deal(|turn| {
            let truth = next.count(turn.rank) - turn.fewest;
            lessons.push(Entry::Shared(turn.settled));
            for (index, (features, chance)) in turn.options.iter().zip(turn.chances).enumerate() {
                lessons.push(Entry::Option(features, chance - f32::from(index == truth)));
            }
            truth
        });
    }

    /// Values every likely move, which is far less noisy than learning from who won. Gives the
    /// landlord's chance under the policy.
    fn teach_policy(&mut self, game: &Game, seat: Seat, known: &Features) -> f32 {
        let view = game.view(seat);
        self.score_moves(&view, known);
        self.valued.clear();
        for (index, &chance) in self.chances.iter().enumerate() {
            if chance >= RARE || fraction(&mut self.rng) * RARE < chance {
                let mut next = game.clone();
                advance(&mut next, self.actions[index], |_| {});
                let (weight, value) = (chance.max(RARE), critic::value(self.weights, &next));
                self.valued.push(Valued {
                    index,
                    weight,
                    value,
                });
            }
        }
        if self.valued.is_empty() {
            return critic::value(self.weights, game);
        }
        let played = |valued: &Valued| self.sharpened[valued.index] / self.chances[valued.index];
        let expected = mean(&self.valued, |v| played(v) * v.value) / mean(&self.valued, played);
        if self.valued.len() > 1 {
            // Where the game is nearly decided the moves differ little, and entropy would drown that.
            let doubt = 4.0 * expected * (1.0 - expected);
            let entropy = self.stage.entropy * (0.3 + 0.7 * doubt);
            let own = |value| {
                if Role::of(&view) == Role::Landlord {
                    value
                } else {
                    1.0 - value
                }
            };
            let gain = |valued: &Valued| {
                own(valued.value) - entropy * libm::logf(self.chances[valued.index])
            };
            let lessons = self.notebook.of_mut(Part::Policy(Role::of(&view)));
            lessons.start(known);
            for (index, slope) in policy_slopes(&self.valued, gain) {
                lessons.push(Entry::Option(&self.features[index], slope));
            }
        }
        expected
    }

    fn score_moves(&mut self, view: &View<'_>, known: &Features) {
        let sight = Sight::of(view);
        let policy = Policy::new(self.weights, &sight, known);
        self.actions.clear();
        self.actions.extend(view.legal_actions());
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
    }

    fn teach_critic(&mut self, steps: &[Step]) {
        let mut later = None;
        for step in steps.iter().rev() {
            let surprise = later
                .filter(|_| !step.explored)
                .map_or(0.0, |target| target - step.after);
            let target: f32 = step.expected + TRACE * surprise;
            later = Some(target);
            let lessons = self.notebook.of_mut(Part::Critic(step.role));
            lessons.push(Entry::Start);
            lessons.push(Entry::Option(
                &step.features,
                step.before - target.clamp(0.0, 1.0),
            ));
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
                value: values[index],
            };
            [0, 1, 2, 3].map(valued)
        };
        let gain = |valued: &Valued| valued.value - ENTROPY * valued.weight.ln();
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
