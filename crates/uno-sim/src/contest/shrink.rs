//! Makes a failing input smaller.

use super::input::{HAND_SIZE, SEATS};
use super::{Input, MAX_PILE, PLAY_LIMIT};
use crate::{Card, Color, Face, Rng};

/// At how many places a piece of each size is cut out of the pile.
const CUTS: usize = 8;
/// The search ends once this many changed games in a row, for each play of the game in hand, have
/// been smaller but have not failed. So a game that is already short costs few runs.
const PATIENCE: usize = 6;
/// It also ends once about this many cards have been dealt in looking for a smaller game.
const EFFORT: usize = 1_000_000;

/// Cards played, and then cards in the pile.
type Size = (u64, usize);

impl Input {
    /// Replaces this with ever smaller inputs for which `still_fails` holds: fewer cards played, or
    /// as many with a shorter pile. Each that it is asked about keeps the statement's promises if
    /// this does.
    ///
    /// # Errors
    /// The first error of `still_fails` stops the search, and leaves the smallest input so far.
    pub fn shrink<E>(
        &mut self,
        mut still_fails: impl FnMut(&Self) -> Result<bool, E>,
    ) -> Result<(), E> {
        let mut size = self
            .size(PLAY_LIMIT)
            .unwrap_or((PLAY_LIMIT - 1, self.pile.len()));
        let mut rng = Rng::new(0);
        loop {
            let before = size;
            // Says whether `other` fails, unless it is no smaller.
            let mut offer = |best: &mut Self, other: Self| {
                let Some(smaller) = other.size(size.0).filter(|&other| other < size) else {
                    return Ok(None);
                };
                let fails = still_fails(&other)?;
                if fails {
                    (*best, size) = (other, smaller);
                }
                Ok(Some(fails))
            };

            let mut piece = self.pile.len() / 2;
            while piece > 0 {
                for cut in (0..=CUTS).rev() {
                    if let Some(spare @ 1..) = self.pile.len().checked_sub(piece)
                        && cut <= spare
                    {
                        let (mut other, start) = (self.clone(), spare * cut / CUTS.min(spare));
                        other.pile.drain(start..start + piece);
                        offer(self, other)?;
                    }
                }
                piece /= 2;
            }

            let patience = PATIENCE * before.0.min(50) as usize;
            let (mut passes, mut dealt) = (0, 0);
            while passes < patience && dealt < EFFORT {
                dealt += SEATS * HAND_SIZE + self.pile.len();
                match offer(self, self.changed(&mut rng))? {
                    Some(true) => (passes, dealt) = (0, 0),
                    Some(false) => passes += 1,
                    None => {}
                }
            }
            if size.0 == before.0 {
                return Ok(());
            }
        }
    }

    /// Its size, unless it has no winner in the turns that a game of `plays` can take.
    fn size(&self, plays: u64) -> Option<Size> {
        // A turn with no play takes a card from the pile, and a play puts at most one back.
        let turns = 2 * plays + self.pile.len() as u64;
        Some((self.clone().solve(turns).ok()?.plays, self.pile.len()))
    }

    /// The same but for a few cards. The pile may grow, since a shorter game may need more of it.
    fn changed(&self, rng: &mut Rng) -> Self {
        let mut other = self.clone();
        for _ in 0..=rng.below(4) {
            if rng.below(4) == 0 && other.pile.len() < MAX_PILE {
                let at = rng.below(other.pile.len());
                other.pile.insert(at, other.pile[at]);
            }
            let cards = match rng.below(2) {
                0 => other.hands.as_flattened_mut(),
                _ => &mut other.pile[..],
            };
            let color = Color::ALL[rng.below(Color::ALL.len())];
            cards[rng.below(cards.len())] = Card::new(color, Face::ALL[rng.below(Face::ALL.len())]);
        }
        other
    }
}
