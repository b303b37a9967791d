//! The contest problem "Codenames": one dictionary, many boards, and a winning hint for each.
//!
//! ```
//! let input = "3\nactor\ncheat\nzeta\n1\nrBBnR\nNRnbB\nnRRnR\nNRxBr\nnBRbB\n";
//! assert_eq!(codenames_solver::contest::solve(input)?.to_string(), "actor 2");
//! # Ok::<(), codenames_solver::contest::Error>(())
//! ```

mod check;
mod fast_input;
mod generate;
mod input;
mod shrink;
mod stream;
mod test_set;

use std::fmt;
use std::num::NonZeroUsize;

pub use games_text::{Layout, Located, SyntaxError};
use thiserror::Error;

pub use self::check::{Rejection, RejectionKind};
pub use self::generate::Generator;
pub use self::input::Input;
pub use self::test_set::{short_test_set, test_set};
use crate::{Board, BoardError, Hint, WordError, batch};

/// The answer for a board that no word wins.
const IMPOSSIBLE: &str = "IMPOSSIBLE";

/// How large an input may be.
#[derive(Clone, Copy)]
struct Limits {
    /// Of words, and of boards.
    count: usize,
    letters: usize,
}

const STATEMENT: Limits = Limits {
    count: 100_000,
    letters: 30,
};

/// Reads an input and answers its boards.
///
/// # Errors
/// If the text is not an input.
pub fn solve(text: &str) -> Result<Answer, Error> {
    Ok(text.parse::<Input>()?.solve())
}

/// Checks an input against the statement's layout, limits and promises.
/// The strict layout has no capitals in words.
pub fn validate(text: &str, layout: Layout) -> Result<(), Error> {
    let mut input = Input::read(text, STATEMENT)?;
    input.dictionary.make_lowercase();
    Ok(games_text::check_layout(text, layout, || {
        input.to_string()
    })?)
}

impl Input {
    /// Finds the first winning word for each board. With the `threads` feature it uses every core.
    pub fn solve(self) -> Answer {
        self.solve_on(NonZeroUsize::MAX)
    }

    /// As [`solve`](Self::solve), on at most this many threads.
    pub fn solve_on(self, threads: NonZeroUsize) -> Answer {
        let words = batch::first_winners(&self.dictionary, &self.boards, threads);
        Answer { input: self, words }
    }
}

/// Each board's hint. It displays as the judge's output, without the final line feed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    input: Input,
    words: Vec<u32>,
}

impl Answer {
    /// Each board in order, with its first winning hint if it has one.
    pub fn hints(&self) -> impl ExactSizeIterator<Item = (&Board, Option<Hint<'_>>)> + Clone {
        let answers = self.input.boards.iter().zip(&self.words);
        answers.map(|(board, &word)| (board, self.input.dictionary.hint(word, board)))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Formatting each line by itself would cost as much as finding its word.
        const FLUSH_AT: usize = 1 << 16;
        const WARMED: usize = 256;
        let mut text = String::new();
        for (index, (board, &word)) in self.input.boards.iter().zip(&self.words).enumerate() {
            if index % WARMED == 0 {
                let end = self.words.len().min(index + WARMED);
                self.input.dictionary.warm(&self.words[index..end]);
            }
            let hint = self.input.dictionary.hint(word, board);
            if text.len() >= FLUSH_AT {
                f.write_str(&text)?;
                text.clear();
            }
            text.push_str(hint.map_or(IMPOSSIBLE, |hint| hint.word()));
            if let Some(hint) = hint {
                text.push(' ');
                text.push(char::from(b'0' + (hint.guesses() % 16) as u8));
            }
            text.push('\n');
        }
        f.write_str(text.trim_end())
    }
}

/// Why text is not an input, and where.
pub type ParseError = Located<ParseErrorKind>;

/// Why text is not an input.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text has the wrong form.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// A word breaks a rule.
    #[error(transparent)]
    Word(#[from] WordError),
    /// A board breaks a rule.
    #[error("board {number}: {error}")]
    #[non_exhaustive]
    Board {
        /// Which board, from 1.
        number: usize,
        /// The rule.
        error: BoardError,
    },
}

/// Why there is no answer, or an input is not valid.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not an input.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// A [`Generator`] was asked for a number of words or boards that the statement does not allow.
    #[error("the statement allows 1 to {} words and as many boards, not {count}", STATEMENT.count)]
    #[non_exhaustive]
    Count {
        /// The number asked for.
        count: usize,
    },
}
