//! Makes weights by self-play, and then by sparring with strangers.
//!
//! A batch of games is played with the integer networks, just as the bots use them. Each network
//! then learns from the batch in floats, and is rounded again.

mod auctions;
mod notebook;
mod self_play;
mod sparring;
mod stranger;

use std::fmt;
use std::sync::Arc;

use ddz_sim::{Rng, Side};
use games_net::network::Network;
use games_net::train::{Learner, random_network};
use rayon::prelude::*;

use self::notebook::Notebook;
use self::self_play::{SelfPlay, Stage};
use crate::style::Style;
use crate::weights::{Part, Weights};

/// A batch is played in fixed shares, so the number of threads does not change the result.
const SHARES: usize = 8;
const GAMES_PER_SHARE: u64 = 16;
/// Sparring starts from finished networks, so it takes steps as small as this last share of self-play.
const SPARRING: f32 = 0.15;

/// A run of training under the standard rules, on rayon's threads.
pub struct Trainer {
    weights: Weights,
    /// Three critics for the games in which the landlord is careless, and three for the peasants.
    /// They only teach the policy, and are not saved.
    careless_critics: Vec<Network>,
    learners: Vec<Learner>,
    notebooks: Vec<Notebook>,
    games: u64,
    seed: u64,
    /// If the run is of sparring, how many games the weights had before it.
    sparring_from: Option<u64>,
}

impl Trainer {
    /// A run of this many games of self-play, from random weights.
    pub fn new(games: u64, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let networks = Part::of_self_play().map(|part| random_network(part.rows(), &mut rng));
        Self::resume(Weights::new(networks.collect(), 0), games, seed)
    }

    /// Goes on from `weights` until they have had `games` in all.
    ///
    /// Saved weights are rounded, so a resumed run is close to an unbroken one and not equal to it.
    pub fn resume(weights: Weights, games: u64, seed: u64) -> Self {
        let careless_critics = Side::ALL.map(|_| weights.critics()).concat();
        let networks = weights.networks.iter().chain(&careless_critics);
        let learners: Vec<_> = networks.map(Learner::new).collect();
        Self {
            notebooks: vec![Notebook::new(learners.len()); SHARES],
            learners,
            careless_critics,
            weights,
            games,
            seed,
            sparring_from: None,
        }
    }

    /// Plays the run against made-up strangers, and not against itself. That teaches
    /// [`Search`](crate::Search) how other people play, and changes no move of [`Net`](crate::Net).
    /// Self-play forgets all of it, so sparring comes last.
    #[must_use]
    pub fn sparring(mut self) -> Self {
        self.sparring_from = Some(self.weights.games);
        self
    }

    /// Plays a batch of 128 games and learns from it. It is false once the run is over.
    pub fn step(&mut self) -> bool {
        let played = self.weights.games;
        if played >= self.games {
            return false;
        }
        let (style, left) = match self.sparring_from {
            Some(from) => (
                Style::Worldly,
                SPARRING * (self.games - played) as f32 / (self.games - from) as f32,
            ),
            None => (Style::Expert, 1.0 - played as f32 / self.games as f32),
        };
        let stage = Stage {
            entropy: 0.005 + 0.04 * left * left,
            // It should learn how the finished policy plays, so it starts late.
            belief: if left < 0.6 { 0.06 } else { 0.0 },
            style,
        };
        let (weights, seed) = (&self.weights, Rng::new(self.seed).next_u64() ^ played);
        let notebooks = self.notebooks.par_iter_mut().enumerate();
        notebooks.for_each(|(share, notebook)| {
            notebook.clear();
            let rng = Rng::new(seed.wrapping_add((share as u64) << 48));
            let mut table = SelfPlay::new(weights, &self.careless_critics, stage, notebook, rng);
            (0..GAMES_PER_SHARE).for_each(|_| table.play());
        });

        let rate = 0.000_01 + (0.006 * left).min(0.0018);
        let own = Arc::make_mut(&mut self.weights.networks).par_iter_mut();
        let pupils = own
            .chain(&mut self.careless_critics)
            .zip(&mut self.learners);
        pupils
            .enumerate()
            .with_max_len(1)
            .for_each(|(index, (network, learner))| {
                for notebook in &self.notebooks {
                    learner.study(notebook.of(index));
                }
                // The belief has few lessons in a batch, and the bidding has far to go on its few.
                let pace = match Part::all().nth(index) {
                    Some(Part::Belief(_)) => 0.4,
                    Some(Part::Bidding) => 2.0,
                    _ => 1.0,
                };
                learner.step(pace * rate, network);
            });
        self.weights.games = played.saturating_add(SHARES as u64 * GAMES_PER_SHARE);
        if style == Style::Expert {
            let mut networks = std::mem::take(Arc::make_mut(&mut self.weights.networks));
            networks.truncate(Part::of_self_play().count());
            self.weights = Weights::new(networks, self.weights.games);
        }
        true
    }

    /// The weights so far.
    pub fn weights(&self) -> &Weights {
        &self.weights
    }
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trainer")
            .field("weights", &self.weights)
            .field("games", &self.games)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use ddz_sim::bots::{Contest, Heuristic};
    use ddz_sim::{Action, Game, Rules, Schedule, Seat, Setup, Strategy, Tournament};

    use super::*;
    use crate::Net;
    use crate::memory::Memory;
    use crate::policy::ranked_moves;

    fn against_contest(weights: &Weights) -> f64 {
        let net = Net::with_weights(weights.clone());
        let summary = Tournament::new(Rules::standard())
            .with_bot("net", move || net.clone())
            .with_bot("contest", || Contest)
            .run(&Schedule::new(1000));
        summary.unwrap().bots().next().unwrap().1.share()
    }

    #[test]
    fn a_short_run_improves_a_fresh_network_across_a_checkpoint() {
        let mut trainer = Trainer::new(3000, 1);
        let fresh = against_contest(trainer.weights());
        while trainer.weights().games() < 1500 && trainer.step() {}
        let saved = Weights::from_bytes(&trainer.weights().to_bytes()).unwrap();
        let mut trainer = Trainer::resume(saved, 3000, 1);
        let steps = std::iter::from_fn(|| trainer.step().then_some(())).count();
        assert_eq!((steps, trainer.weights().games()), (12, 3072));
        let trained = against_contest(trainer.weights());
        assert!(trained > fresh + 0.12, "from {fresh} to {trained}");
    }

    #[test]
    fn sparring_teaches_the_mimic_and_leaves_net_alone() {
        // The mean logarithm of the chance that it gives to the moves of `Heuristic`, in the style that is like it.
        let foresight = |weights: &Weights| {
            let (mut chances, mut heuristic) = (Vec::new(), Heuristic::default());
            for seed in 0..40 {
                let setup = Setup::deal(Rules::standard(), 3, seed).unwrap();
                let mut game = Game::new(setup.with_landlord(Seat::FIRST).unwrap());
                while let Some(seat) = game.to_move() {
                    let view = game.view(seat);
                    let made = heuristic.choose(&view, &mut Rng::new(0));
                    let moves = ranked_moves(weights, Style::Careful, &view, &Memory::default());
                    let odds = |&(_, score): &(Action, f32)| score.exp();
                    let own = moves.iter().find(|it| it.0 == made).map(odds).unwrap();
                    chances.push((own / moves.iter().map(odds).sum::<f32>()).ln());
                    game.apply(made).unwrap();
                }
            }
            chances.iter().sum::<f32>() / chances.len() as f32
        };
        let mut networks = Weights::default().networks.to_vec();
        networks.truncate(Part::of_self_play().count());
        let before = Weights::new(networks, 0);
        let mut trainer = Trainer::resume(before.clone(), 1500, 1).sparring();
        while trainer.step() {}
        let after = trainer.weights();
        for part in Part::all() {
            let is_kept = matches!(part, Part::Policy(_) | Part::Critic(_) | Part::Bidding);
            let [before, after] = [&before, after].map(|it| it.network(part).rows());
            assert_eq!(before == after, is_kept, "{part:?}");
        }
        let chances = [&before, after, &Weights::default()].map(foresight);
        assert!(
            chances[0] + 0.04 < chances[1] && chances[1] < chances[2],
            "{chances:?}"
        );
    }

    #[test]
    fn threads_do_not_change_a_run() {
        let run = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
            let mut trainer = Trainer::new(256, 1);
            pool.unwrap().install(|| while trainer.step() {});
            trainer.weights().to_bytes()
        };
        assert!(run(1) == run(2));
    }
}
