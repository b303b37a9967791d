//! Makes weights by self-play.
//!
//! A batch of games is played with the integer networks, just as the bot uses them. The policy and
//! a critic that sees every hand then learn from the batch in floats, and are rounded again.

mod deals;
mod open_hands;
mod record;
mod self_play;

use std::fmt;
use std::sync::Arc;

use games_net::network::Network;
use games_net::train::{Learner, Lessons, random_network};
use uno_sim::Rng;

use self::record::Record;
use crate::features;
use crate::weights::{self, Weights, WeightsError};

const GAMES_PER_BATCH: u64 = 128;
/// The first bytes of a checkpoint.
const MAGIC: &[u8; 8] = b"uno-run\n";
/// The rows of the policy and of the critic.
const ROWS: [usize; 2] = [features::ROWS, open_hands::ROWS];

/// A run of self-play, on the caller's thread.
pub struct Trainer {
    /// The policy and the critic.
    networks: [Network; 2],
    learners: [Learner; 2],
    lessons: [Lessons; 2],
    record: Record,
    played: u64,
    games: u64,
    seed: u64,
}

impl Trainer {
    /// A run of this many games, from random weights.
    pub fn new(games: u64, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let networks = ROWS.map(|rows| random_network(rows, &mut rng));
        Self::start(networks, 0, games, seed)
    }

    /// Goes on from a [`checkpoint`](Self::checkpoint) until there have been `games` in all.
    ///
    /// Saved weights are rounded, so a resumed run is close to an unbroken one and not equal to it.
    ///
    /// # Errors
    /// If `checkpoint` is another kind of file, or is newer than this release, cut short or damaged.
    pub fn resume(checkpoint: &[u8], games: u64, seed: u64) -> Result<Self, WeightsError> {
        let (networks, played) = weights::read(checkpoint, MAGIC, ROWS)?;
        Ok(Self::start(networks, played, games, seed))
    }

    fn start(networks: [Network; 2], played: u64, games: u64, seed: u64) -> Self {
        Self {
            learners: networks.each_ref().map(Learner::new),
            networks,
            lessons: Default::default(),
            record: Record::default(),
            played,
            games,
            seed,
        }
    }

    /// Plays a batch of games and learns from it. It is false once the run is over.
    pub fn step(&mut self) -> bool {
        if self.played >= self.games {
            return false;
        }
        let left = 1.0 - self.played as f32 / self.games as f32;
        // The policy starts broad and with long steps, and both shrink as the run goes on.
        let entropy = 0.002 + 0.007 * left;
        let mut rng = Rng::for_part(self.seed, self.played);
        let batch = GAMES_PER_BATCH.min(self.games - self.played);
        for _ in 0..batch {
            self_play::play(&self.networks, &mut self.record, &mut rng);
            self.record.teach(entropy, &mut self.lessons, &mut rng);
        }
        let rate = 0.000_01 + 0.0015 * left;
        for (index, lessons) in self.lessons.iter_mut().enumerate() {
            self.learners[index].study(lessons);
            self.learners[index].step(rate, &mut self.networks[index]);
            lessons.clear();
        }
        self.played += batch;
        true
    }

    /// How many games there have been.
    pub fn played(&self) -> u64 {
        self.played
    }

    /// The weights so far.
    pub fn weights(&self) -> Weights {
        Weights {
            network: Arc::new(self.networks[0].clone()),
            games: self.played,
        }
    }

    /// All that [`resume`](Self::resume) needs: the weights, and the critic, which the bot does
    /// without.
    pub fn checkpoint(&self) -> Vec<u8> {
        weights::write(MAGIC, self.played, &self.networks)
    }
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Trainer");
        fields
            .field("played", &self.played)
            .field("games", &self.games);
        fields.finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use uno_sim::{Game, Observation, Rules, Strategy};

    use super::*;
    use crate::Net;

    /// How often `weights` advise the move that the built-in ones make. It is far less noisy than a
    /// share of wins.
    fn agreement(weights: Weights) -> f64 {
        let (pupil, rng) = (Net::with_weights(weights), &mut Rng::new(1));
        let (mut agreed, mut asked) = (0, 0);
        for seed in 0..60 {
            let mut game = Game::deal(Rules::official(), 4, seed).unwrap();
            while let Some(seat) = game.to_move() {
                let action = Net::new().choose(&game.view(seat), rng);
                if game.answers().len() > 2 {
                    let advice = pupil.advise(&Observation::from_view(&game.view(seat), &[]));
                    agreed += u32::from(advice.unwrap()[0].action() == action);
                    asked += 1;
                }
                game.apply(action).unwrap();
            }
        }
        f64::from(agreed) / f64::from(asked)
    }

    #[test]
    fn a_short_run_improves_a_fresh_network_across_a_checkpoint() {
        let mut trainer = Trainer::new(1_000_000, 1);
        let fresh = agreement(trainer.weights());
        while trainer.played() < 1500 && trainer.step() {}
        let mut trainer = Trainer::resume(&trainer.checkpoint(), 1700, 1).unwrap();
        let steps = std::iter::from_fn(|| trainer.step().then_some(())).count();
        assert_eq!((steps, trainer.weights().games()), (2, 1700));
        let trained = agreement(trainer.weights());
        assert!(trained > fresh + 0.08, "from {fresh} to {trained}");
    }

    #[test]
    fn a_checkpoint_of_format_1_opens_whole() {
        let checkpoint = include_bytes!("../../tests/fixtures/format-1.bin.run");
        let trainer = Trainer::resume(checkpoint, 1, 1).unwrap();
        assert!(trainer.checkpoint() == checkpoint);
        assert!(
            trainer.weights().to_bytes() == include_bytes!("../../tests/fixtures/format-1.bin")
        );
    }
}
