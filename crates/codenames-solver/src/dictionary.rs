//! The words that hints are chosen from.

use std::fmt;
use std::hint::black_box;
use std::num::NonZeroUsize;
use std::ops::Range;

use games_text::{MAX_ITEMS, quote};
use thiserror::Error;

use crate::{Board, Hint, batch};

/// The longest word. Positions in a word then fit in a byte, with one value left for "absent".
pub(crate) const MAX_LETTERS: usize = 255;

/// Words in a fixed order. The answer to a board is the first that wins it.
///
/// Capitals count as their small letters, and a word comes back as it was given.
#[derive(Clone, PartialEq, Eq)]
pub struct Dictionary {
    /// The words, run together.
    text: String,
    /// Where each word starts, and then where the last ends.
    bounds: Vec<u32>,
}

impl Dictionary {
    /// The dictionary of these words.
    ///
    /// # Errors
    /// Unless each is 1 to 255 of the letters `a` to `z` in either case, and there are at most
    /// 5,000,000. To skip such words instead, use [`WordList`](crate::WordList).
    pub fn new(words: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, WordError> {
        let mut dictionary = Self::with_capacity(0, 0);
        for word in words {
            dictionary.push(word.as_ref(), MAX_LETTERS)?;
        }
        Ok(dictionary)
    }

    /// How many words it has.
    #[inline]
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Its words, in order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.word(index))
    }

    /// The first hint that wins `board`. This builds no tables; for many boards, use
    /// [`solve_batch`](Self::solve_batch).
    pub fn solve(&self, board: &Board) -> Option<Hint<'_>> {
        self.winning_hints(board).next()
    }

    /// Every hint that wins `board`, in order, each with the fewest guesses that it needs.
    pub fn winning_hints(&self, board: &Board) -> impl Iterator<Item = Hint<'_>> + use<'_> {
        let board = *board;
        let winners = self.words().filter(move |word| board.is_won_by(word));
        winners.map(move |word| Hint::new(word, board.reds_left()))
    }

    /// What [`solve`](Self::solve) gives for each board, far faster. With the `threads` feature it
    /// uses every core.
    pub fn solve_batch(&self, boards: &[Board]) -> Vec<Option<Hint<'_>>> {
        self.solve_batch_on(boards, NonZeroUsize::MAX)
    }

    /// As [`solve_batch`](Self::solve_batch), on at most this many threads.
    pub fn solve_batch_on(&self, boards: &[Board], threads: NonZeroUsize) -> Vec<Option<Hint<'_>>> {
        let winners = batch::first_winners(self, boards, threads);
        let answers = boards.iter().zip(winners);
        answers
            .map(|(board, word)| self.hint(word, board))
            .collect()
    }

    pub(crate) fn with_capacity(words: usize, letters: usize) -> Self {
        let mut bounds = Vec::with_capacity(words + 1);
        bounds.push(0);
        // The spare room is for what `push_start` cuts off.
        let text = String::with_capacity(letters + MAX_LETTERS);
        Self { text, bounds }
    }

    #[inline]
    pub(crate) fn push(&mut self, word: &str, max_letters: usize) -> Result<(), WordError> {
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Err(WordError::NotLetters(quote(word)));
        }
        if word.len() > max_letters {
            let (max, found) = (max_letters, word.len());
            return Err(WordError::TooLong { max, found });
        }
        if self.len() == MAX_ITEMS {
            return Err(WordError::TooMany);
        }
        self.push_checked(word);
        Ok(())
    }

    /// Adds a word that the caller has checked as [`push`](Self::push) would.
    #[inline]
    pub(crate) fn push_checked(&mut self, word: &str) {
        self.push_start(word, word.len());
    }

    /// The same, for the first `letters` of `text`. If that has a fixed length, copying all of it
    /// and cutting the rest off takes no branch.
    #[inline(always)]
    pub(crate) fn push_start(&mut self, text: &str, letters: usize) {
        let end = self.text.len() + letters;
        self.text.push_str(text);
        self.text.truncate(end);
        self.bounds.push(end as u32);
    }

    /// Brings a batch's answers into the cache. These reads wait for memory together, where those
    /// of a loop that does more would wait in turn.
    pub(crate) fn warm(&self, words: &[u32]) {
        const STAYS_CACHED: usize = 2 << 20;
        if self.text.len() < STAYS_CACHED {
            return;
        }
        let byte = |at: u32| {
            self.text
                .as_bytes()
                .get(at as usize)
                .map_or(0, |&byte| byte)
        };
        let ends = words.iter().map(|&word| {
            let word = (word as usize).min(self.len() - 1);
            byte(self.bounds[word]) ^ byte(self.bounds[word + 1] - 1)
        });
        black_box(ends.fold(0, |all, ends| all ^ ends));
    }

    pub(crate) fn make_lowercase(&mut self) {
        self.text.make_ascii_lowercase();
    }

    #[inline]
    pub(crate) fn word(&self, index: usize) -> &str {
        &self.text[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }

    /// The letters of each word in `range`.
    #[inline]
    pub(crate) fn letters(
        &self,
        range: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator {
        let bounds = self.bounds[range.start..=range.end].windows(2);
        bounds.map(|word| &self.text.as_bytes()[word[0] as usize..word[1] as usize])
    }

    /// How many letters the words in `range` have in all.
    pub(crate) fn letter_count(&self, range: Range<usize>) -> usize {
        (self.bounds[range.end] - self.bounds[range.start]) as usize
    }

    /// The hint that a batch's answer for `board` stands for.
    #[inline]
    pub(crate) fn hint(&self, word: u32, board: &Board) -> Option<Hint<'_>> {
        (word != batch::NO_WORD).then(|| Hint::new(self.word(word as usize), board.reds_left()))
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words()).finish()
    }
}

/// Why a word cannot join a dictionary.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum WordError {
    /// This text, quoted, is empty or has a character that is not a letter.
    #[error("expected a word of the letters a to z, found {0}")]
    NotLetters(String),
    /// It is too long.
    #[error("a word has at most {max} letters, found {found}")]
    #[non_exhaustive]
    TooLong {
        /// The limit.
        max: usize,
        /// How many letters it has.
        found: usize,
    },
    /// The dictionary is full.
    #[error("a dictionary has at most {MAX_ITEMS} words")]
    TooMany,
}
