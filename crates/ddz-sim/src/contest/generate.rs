//! Inputs that keep the statement's promises.

use super::{Error, Input, TESTED_SEATS};
use crate::game::DEALT;
use crate::{Hand, Rng, Rules, Seat};

/// How many deals the worst case is chosen from.
const CANDIDATES: usize = 2000;

/// Makes valid inputs. The same settings give the same input on every machine and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    seed: u64,
    max: bool,
    seats: Option<usize>,
}

impl Generator {
    /// Deals for 1, 3 or 17 seats, in the proportions of the statement's tests. Half are poorly
    /// shuffled, which brings out planes and bombs.
    pub const fn new(seed: u64) -> Self {
        Self {
            seed,
            max: false,
            seats: None,
        }
    }

    /// The worst case instead: the game with the most plays among many deals.
    #[must_use]
    pub const fn with_max(mut self) -> Self {
        self.max = true;
        self
    }

    /// Fixes the number of seats.
    #[must_use]
    pub const fn with_seats(mut self, seats: usize) -> Self {
        self.seats = Some(seats);
        self
    }

    /// Makes the input.
    ///
    /// # Errors
    /// If the statement does not allow the number of seats.
    pub fn generate(&self) -> Result<Input, Error> {
        if let Some(seats) = self.seats.filter(|seats| !TESTED_SEATS.contains(seats)) {
            return Err(Error::SeatCount { seats });
        }
        let mut rng = Rng::new(self.seed);
        let mut longest = (0, self.deal(&mut rng));
        for _ in 0..if self.max { CANDIDATES } else { 0 } {
            let input = self.deal(&mut rng);
            let plays = input.solve(Rules::contest())?.plays;
            if plays > longest.0 {
                longest = (plays, input);
            }
        }
        Ok(longest.1)
    }

    fn deal(&self, rng: &mut Rng) -> Input {
        let seats = self.seats.unwrap_or(match rng.below(10) {
            0 => 1,
            1..4 => 17,
            _ => 3,
        });
        let deck: Vec<_> = Hand::DECK.iter().collect();
        let clump = [1, 1, 2, 3][rng.below(4)];
        let mut clumps: Vec<_> = deck.chunks(clump).collect();
        rng.shuffle(&mut clumps);
        let mut cards = clumps.concat();
        cards[..DEALT]
            .chunks_mut(DEALT / seats)
            .for_each(|hand| rng.shuffle(hand));
        Input {
            seats,
            cards,
            first_bidder: rng.choose(Seat::all(seats)).unwrap_or(Seat::FIRST),
        }
    }
}
