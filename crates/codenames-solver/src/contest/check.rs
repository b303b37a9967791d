//! The special judge, which accepts any winning hint.

use std::collections::HashSet;

use games_text::{Reader, Token, quote};
use thiserror::Error;

use super::{Answer, IMPOSSIBLE, Located, SyntaxError};
use crate::{Board, Hint, Outcome, Role};

/// Why an output is not accepted, and where in it.
pub type Rejection = Located<RejectionKind>;

/// Why an output is not accepted. Boards are numbered from 1, and words are quoted.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RejectionKind {
    /// It is cut short, has something extra, or has no number where one belongs.
    /// Every other kind is a wrong answer.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// A word is not in the dictionary, letter for letter.
    #[error("board {board}: {word} is not in the dictionary")]
    #[non_exhaustive]
    UnknownWord {
        /// The board.
        board: usize,
        /// The word.
        word: String,
    },
    /// A number of guesses is not from 1 to 9.
    #[error("board {board}: the number of guesses must be from 1 to 9")]
    #[non_exhaustive]
    Guesses {
        /// The board.
        board: usize,
    },
    /// A hint does not win.
    #[error("board {board}: the hint loses, because {}", why_lost(*outcome, *letter))]
    #[non_exhaustive]
    Loses {
        /// The board.
        board: usize,
        /// How the turn ends.
        outcome: Outcome,
        /// The last letter that the team gets to.
        letter: char,
    },
    /// A board is called impossible, but is not.
    #[error("board {board}: it is not impossible, since {hint} wins")]
    #[non_exhaustive]
    Possible {
        /// The board.
        board: usize,
        /// A winning hint.
        hint: String,
    },
}

fn why_lost(outcome: Outcome, letter: char) -> String {
    match outcome {
        Outcome::Missed(Role::Assassin) => format!("`{letter}` reveals the assassin"),
        Outcome::Missed(role) => format!("`{letter}` reveals a {role} cell"),
        Outcome::OutOfGuesses => {
            format!("its guesses end at `{letter}` with a red cell still covered")
        }
        Outcome::OutOfLetters | Outcome::Won => {
            "the word ends with a red cell still covered".into()
        }
    }
}

impl Answer {
    /// Judges another program's `output` for the same input, and stops at the first fault.
    pub fn check(&self, output: &str) -> Result<(), Rejection> {
        let words: HashSet<_> = self.input.dictionary.words().collect();
        let mut reader = Reader::new(output)?;
        for (number, (board, known)) in (1..).zip(self.hints()) {
            let word = reader.expect(format_args!("the answer to board {number}"))?;
            // The dictionary may itself have the word IMPOSSIBLE, and then a number follows it.
            let is_hint =
                words.contains(IMPOSSIBLE) && reader.peek().is_some_and(|t| t.is_number());
            if word.text() != IMPOSSIBLE || is_hint {
                check_hint(&mut reader, word, (number, board), &words)?;
            } else if let Some(hint) = known {
                let (board, hint) = (number, format!("`{hint}`"));
                return Err(reader.error(word.span(), RejectionKind::Possible { board, hint }));
            }
        }
        reader.finish()
    }
}

fn check_hint(
    reader: &mut Reader<'_, RejectionKind>,
    word: Token<'_>,
    (number, board): (usize, &Board),
    words: &HashSet<&str>,
) -> Result<(), Rejection> {
    let expected = format_args!("the number of guesses for board {number}");
    let count = reader.expect(expected)?;
    let digits = count.text().strip_prefix('-').unwrap_or(count.text());
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(reader.unexpected(count, expected));
    }
    if !words.contains(word.text()) {
        let (board, quoted) = (number, quote(word.text()));
        return Err(reader.error(
            word.span(),
            RejectionKind::UnknownWord {
                board,
                word: quoted,
            },
        ));
    }
    let Ok(guesses @ 1..=9) = count.text().parse() else {
        return Err(reader.error(count.span(), RejectionKind::Guesses { board: number }));
    };
    let playout = board.play(Hint::new(word.text(), guesses));
    if playout.outcome() == Outcome::Won {
        return Ok(());
    }
    let loses = RejectionKind::Loses {
        board: number,
        outcome: playout.outcome(),
        letter: playout.steps().last().map_or('?', |&(letter, _)| letter),
    };
    Err(reader.error(word.span().start..count.span().end, loses))
}
