//! Inputs that keep the statement's promises. Candidates are drawn until one does.

use super::input::{HAND_SIZE, SEATS};
use super::{Error, Input, MAX_PILE, PLAY_LIMIT};
use crate::{Card, Color, Event, Face, Rng};

/// The statement's samples have piles of this size.
const SMALL_PILE: usize = 30;

/// Makes valid inputs. The same settings give the same input on every machine and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    seed: u64,
    max: bool,
    pile: Option<usize>,
}

impl Generator {
    /// Small games. In most, the pile goes all the way round and a played card is drawn again.
    pub const fn new(seed: u64) -> Self {
        Self {
            seed,
            max: false,
            pile: None,
        }
    }

    /// The worst case instead: the largest pile, huge hands, and more plays than the pile has cards.
    #[must_use]
    pub const fn with_max(mut self) -> Self {
        self.max = true;
        self
    }

    /// Fixes the pile's size.
    #[must_use]
    pub const fn with_pile(mut self, size: usize) -> Self {
        self.pile = Some(size);
        self
    }

    /// Makes the input.
    ///
    /// # Errors
    /// If the statement does not allow the pile's size.
    pub fn generate(&self) -> Result<Input, Error> {
        if let Some(size) = self.pile.filter(|size| !(1..=MAX_PILE).contains(size)) {
            return Err(Error::PileSize { size });
        }
        let mut rng = Rng::new(self.seed);
        let redraw = !self.max && rng.below(4) > 0;
        loop {
            let size = match self.pile {
                Some(size) => size,
                None if self.max => MAX_PILE,
                None => 1 + rng.below(SMALL_PILE),
            };
            // A random game is over long before a large pile goes round, and a stalled one with a
            // tiny pile may never start.
            let input = if (self.max || redraw) && size > SMALL_PILE {
                stalled_game(size, &mut rng)
            } else {
                random_game(size, &mut rng)
            };
            let (min_plays, min_draws) = (
                size * usize::from(self.max),
                (size + 1) * usize::from(redraw),
            );
            if measure(&input)
                .is_some_and(|(plays, draws)| plays >= min_plays && draws >= min_draws)
            {
                return Ok(input);
            }
        }
    }
}

/// The plays and draws of a game that keeps the promises.
fn measure(input: &Input) -> Option<(usize, usize)> {
    let mut draws = 0;
    let answer = input.trace(4 * PLAY_LIMIT, |_, events| {
        draws += events
            .iter()
            .filter(|e| matches!(e, Event::Drew { .. }))
            .count();
        Ok::<_, Error>(())
    });
    let plays = answer.ok()?.plays;
    (plays < PLAY_LIMIT).then_some((plays as usize, draws))
}

/// Half of these use few faces, which brings out ties in the policy and runs of action cards.
fn random_game(size: usize, rng: &mut Rng) -> Input {
    let mut faces = Face::ALL;
    rng.shuffle(&mut faces);
    let kept = [faces.len(), 3 + rng.below(6)][rng.below(2)];
    let cards = cards_of(&Color::ALL, &faces[..kept]);
    Input {
        hands: deal(&cards, rng),
        pile: (0..size).map(|_| pick(&cards, rng)).collect(),
    }
}

/// Nothing matches the first card until the pile is nearly gone, so the seats draw almost all of
/// it and then have to play it.
fn stalled_game(size: usize, rng: &mut Rng) -> Input {
    let (mut colors, mut faces) = (Color::ALL, Face::ALL);
    rng.shuffle(&mut colors);
    rng.shuffle(&mut faces[..10]);
    let misfits = cards_of(&colors[1..], &faces[1..]);
    let any = cards_of(&colors, &faces);
    let stalled = size.saturating_sub(SMALL_PILE);
    let card = |at| pick(if at < stalled { &misfits } else { &any }, rng);
    let mut pile: Vec<_> = (0..size - 1).map(card).collect();
    pile.push(Card::new(colors[0], faces[0]));
    let hands = deal(&misfits, rng);
    Input { hands, pile }
}

fn cards_of(colors: &[Color], faces: &[Face]) -> Vec<Card> {
    let of_color = |&color| faces.iter().map(move |&face| Card::new(color, face));
    colors.iter().flat_map(of_color).collect()
}

fn deal(cards: &[Card], rng: &mut Rng) -> [[Card; HAND_SIZE]; SEATS] {
    [[(); HAND_SIZE]; SEATS].map(|hand| hand.map(|()| pick(cards, rng)))
}

fn pick(cards: &[Card], rng: &mut Rng) -> Card {
    cards[rng.below(cards.len())]
}
