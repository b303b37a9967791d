//! Makes a failing input smaller. Every input has the whole deck, so it is the game that shrinks.

use super::{Input, TESTED_SEATS};
use crate::game::DEALT;
use crate::{Rng, Rules, Seat};

/// The search ends once this many deals in a row have been smaller, but have not failed.
const PATIENCE: usize = 80;
/// It also ends once this many in a row have been no smaller.
const EFFORT: usize = 5000;

impl Input {
    /// Replaces this with ever smaller inputs for which `still_fails` holds: fewer seats, or as many
    /// and fewer plays. It sorts the hands if that fails too. Each input that it is asked about keeps
    /// the statement's promises if this does.
    ///
    /// # Errors
    /// The first error of `still_fails` stops the search, and leaves the smallest input so far.
    pub fn shrink<E>(
        &mut self,
        mut still_fails: impl FnMut(&Self) -> Result<bool, E>,
    ) -> Result<(), E> {
        let mut offer = |best: &mut Self, other: Self| {
            let fails = still_fails(&other)?;
            if fails {
                *best = other;
            }
            Ok(fails)
        };
        for seats in TESTED_SEATS {
            if seats < self.seats {
                offer(
                    self,
                    Self {
                        seats,
                        first_bidder: Seat::FIRST,
                        ..self.clone()
                    },
                )?;
            }
        }
        let sorts = offer(self, self.clone().sorted())?;

        let (mut rng, mut plays) = (Rng::new(0), self.plays());
        let (mut passes, mut no_smaller) = (0, 0);
        while passes < PATIENCE && no_smaller < EFFORT {
            let mut other = self.clone();
            for _ in 0..=rng.below(3) {
                let deck = other.cards.len();
                other.cards.swap(rng.below(deck), rng.below(deck));
            }
            let other = if sorts { other.sorted() } else { other };
            if other.plays() >= plays {
                no_smaller += 1;
            } else if offer(self, other)? {
                (plays, passes, no_smaller) = (self.plays(), 0, 0);
            } else {
                (passes, no_smaller) = (passes + 1, 0);
            }
        }
        Ok(())
    }

    fn plays(&self) -> u64 {
        self.solve(Rules::contest())
            .map_or(u64::MAX, |answer| answer.plays)
    }

    fn sorted(mut self) -> Self {
        let (dealt, landlords) = self.cards.split_at_mut(DEALT);
        dealt
            .chunks_mut(DEALT / self.seats)
            .chain([landlords])
            .for_each(<[_]>::sort_unstable);
        self
    }
}
