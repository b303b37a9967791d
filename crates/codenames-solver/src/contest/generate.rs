//! Inputs that keep the statement's promises.

use games_core::Rng;

use super::{Error, Input, STATEMENT};
use crate::board::{CELLS, letter_index};
use crate::{Board, Cell, Dictionary, Role};

/// Makes valid inputs. The same settings give the same input on every machine and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    seed: u64,
    max: bool,
    words: Option<usize>,
    boards: Option<usize>,
}

impl Generator {
    /// Up to 12 words, with repeated letters and `z`, and up to 8 boards. Most boards are built
    /// around a word, so that it wins or misses by one cell.
    pub const fn new(seed: u64) -> Self {
        Self {
            seed,
            max: false,
            words: None,
            boards: None,
        }
    }

    /// The worst case instead: 100,000 words of 30 letters, and 100,000 boards that few words or
    /// none can win.
    #[must_use]
    pub const fn with_max(mut self) -> Self {
        self.max = true;
        self
    }

    /// Fixes the number of words.
    #[must_use]
    pub const fn with_words(mut self, count: usize) -> Self {
        self.words = Some(count);
        self
    }

    /// Fixes the number of boards.
    #[must_use]
    pub const fn with_boards(mut self, count: usize) -> Self {
        self.boards = Some(count);
        self
    }

    /// Makes the input.
    ///
    /// # Errors
    /// If the statement does not allow the number of words or boards.
    pub fn generate(&self) -> Result<Input, Error> {
        let mut rng = Rng::new(self.seed);
        let mut count = |asked: Option<usize>, small| match asked {
            Some(count) if (1..=STATEMENT.count).contains(&count) => Ok(count),
            Some(count) => Err(Error::Count { count }),
            None if self.max => Ok(STATEMENT.count),
            None => Ok(1 + rng.below(small)),
        };
        let (words, boards) = (count(self.words, 12)?, count(self.boards, 8)?);
        let mut dictionary = Dictionary::with_capacity(words, 0);
        for _ in 0..words {
            dictionary.push_checked(&self.word(&mut rng));
        }
        let boards = (0..boards)
            .map(|_| self.board(&dictionary, &mut rng))
            .collect();
        Ok(Input { dictionary, boards })
    }

    fn word(&self, rng: &mut Rng) -> String {
        let letter = |rng: &mut Rng| char::from(b'a' + rng.below(26) as u8);
        if !self.max {
            let longest = [4, 10, STATEMENT.letters][rng.below(3)];
            return (0..=rng.below(longest)).map(|_| letter(rng)).collect();
        }
        // With every letter in it, a word has the most different prefixes.
        let mut letters: Vec<_> = ('a'..='z').collect();
        letters.resize_with(STATEMENT.letters, || letter(rng));
        rng.shuffle(&mut letters);
        letters.into_iter().collect()
    }

    fn board(&self, dictionary: &Dictionary, rng: &mut Rng) -> Board {
        let (reds, others) = match self.max {
            true => (7 + rng.below(3), 7 + rng.below(10)),
            false => (1 + rng.below(9), 2 + rng.below(15)),
        };
        let mut order: Vec<_> = (0..CELLS).collect();
        rng.shuffle(&mut order);
        let style = rng.below(4);
        if style == 0 {
            return board_in_order(&order, reds, others, rng);
        }
        let word = dictionary.word(rng.below(dictionary.len())).as_bytes();
        let position = |cell: usize| word.iter().position(|&letter| letter_index(letter) == cell);
        order.sort_by_cached_key(|&cell| position(cell).unwrap_or(usize::MAX));
        let in_word = order.iter().filter_map(|&cell| position(cell)).count();
        let prefix = in_word.clamp(1, CELLS - others);
        rng.shuffle(&mut order[..prefix]);
        if style == 1 {
            order.swap(0, CELLS - 1 - rng.below(others));
        }
        board_in_order(&order, reds.min(prefix), others, rng)
    }
}

/// Covers the first `reds` cells of `order`, which are red, and the last `others`, which are not.
pub(super) fn board_in_order(order: &[usize], reds: usize, others: usize, rng: &mut Rng) -> Board {
    let mut roles = [Role::Blue, Role::Neutral].repeat(7);
    rng.shuffle(&mut roles);
    roles.splice(..0, [Role::Red; 9]);
    roles.extend([Role::Blue, Role::Assassin]);
    let mut cells = [Cell::Covered(Role::Red); CELLS];
    for (place, (&cell, role)) in order.iter().zip(roles).enumerate() {
        cells[cell] = match (reds..CELLS - others).contains(&place) {
            true => Cell::Revealed(role),
            false => Cell::Covered(role),
        };
    }
    Board::new(cells).expect("a red cell, a blue cell and the assassin are covered")
}
