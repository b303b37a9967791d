//! Hints, and how a team plays one out.

use std::fmt;

use crate::board::letter_index;
use crate::{Board, Cell, Role};

/// A word and a number of guesses. It displays as the contest's `actor 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint<'a> {
    word: &'a str,
    guesses: usize,
}

impl<'a> Hint<'a> {
    /// The hint with this word and number.
    #[inline]
    pub const fn new(word: &'a str, guesses: usize) -> Self {
        Self { word, guesses }
    }

    /// The word, as it was given.
    #[inline]
    pub const fn word(&self) -> &'a str {
        self.word
    }

    /// The most cells that the team may reveal.
    #[inline]
    pub const fn guesses(&self) -> usize {
        self.guesses
    }
}

impl fmt::Display for Hint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.word, self.guesses)
    }
}

/// What the team does with one letter of a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// Nothing: the letter has no cell.
    NoCell,
    /// Nothing: its cell is already revealed.
    AlreadyRevealed,
    /// It reveals the cell, which has this role.
    Revealed(Role),
}

/// How the team's turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// Every red cell is revealed.
    Won,
    /// It revealed a cell of this role, which is not red.
    Missed(Role),
    /// It used its guesses with red cells still covered.
    OutOfGuesses,
    /// The word ended with red cells still covered.
    OutOfLetters,
}

/// A hint played out, letter by letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playout {
    steps: Vec<(char, Step)>,
    outcome: Outcome,
}

impl Playout {
    /// Each letter that the team got to, and what it did with it.
    pub fn steps(&self) -> &[(char, Step)] {
        &self.steps
    }

    /// How the turn ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }
}

impl Board {
    /// Plays `hint` as the team would. Any character but `a` to `y`, in either case, has no cell.
    pub fn play(&self, hint: Hint<'_>) -> Playout {
        let (mut steps, mut guessed) = (Vec::new(), 0_u32);
        let mut letters = hint.word.chars();
        let outcome = loop {
            if guessed == self.reds() {
                break Outcome::Won;
            }
            if guessed.count_ones() as usize == hint.guesses {
                break Outcome::OutOfGuesses;
            }
            let Some(letter) = letters.next() else {
                break Outcome::OutOfLetters;
            };
            let bit = 1 << letter_index(letter as u8);
            let step = match self.cell(letter) {
                None => Step::NoCell,
                Some(Cell::Covered(role)) if guessed & bit == 0 => Step::Revealed(role),
                Some(_) => Step::AlreadyRevealed,
            };
            steps.push((letter, step));
            match step {
                Step::Revealed(Role::Red) => guessed |= bit,
                Step::Revealed(role) => break Outcome::Missed(role),
                Step::NoCell | Step::AlreadyRevealed => {}
            }
        };
        Playout { steps, outcome }
    }
}
