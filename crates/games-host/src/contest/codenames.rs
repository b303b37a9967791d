//! The boards of a Codenames input, each with its hint played out.

use codenames_solver::contest::{self, Answer, ParseErrorKind};
use codenames_solver::{Cell, Step};
use serde_json::{Value, json};

use super::{Solved, located, no_step, syntax};
use crate::Error;

impl Solved for Answer {
    fn answer(&self) -> String {
        self.to_string()
    }

    fn steps(&self) -> usize {
        self.hints().len()
    }

    fn at(&mut self, step: usize) -> Result<Value, Error> {
        let found = step
            .checked_sub(1)
            .and_then(|index| self.hints().nth(index));
        let (board, hint) = found.ok_or_else(|| no_step(step))?;
        let cell = |(letter, cell): (char, Cell)| {
            let revealed = matches!(cell, Cell::Revealed(_));
            json!({"letter": letter, "role": cell.role().to_string(), "revealed": revealed})
        };
        let guess = |&(letter, step): &(char, Step)| {
            let result = match step {
                Step::Revealed(role) => role.to_string(),
                Step::AlreadyRevealed => "already-revealed".into(),
                _ => "no-cell".into(),
            };
            json!({"letter": letter, "result": result})
        };
        let playout = hint.map(|hint| board.play(hint));
        Ok(json!({
            "cells": Value::from_iter(('a'..).zip(board.cells()).map(cell)),
            "hint": hint.map(|hint| json!({"word": hint.word(), "guesses": hint.guesses()})),
            "steps": Value::from_iter(playout.iter().flat_map(|playout| playout.steps()).map(guess)),
        }))
    }

    fn diff(&self, _: &str) -> Result<Option<Value>, Error> {
        Err(Error::invalid("Codenames has no trace to compare"))
    }
}

impl From<contest::Error> for Error {
    fn from(error: contest::Error) -> Self {
        let contest::Error::Parse(error) = error else {
            return Self::invalid(error);
        };
        let fault = match error.kind() {
            ParseErrorKind::Syntax(kind) => syntax(kind),
            ParseErrorKind::Board { .. } => Self::coded("bad-board", &error),
            _ => Self::coded("bad-word", &error),
        };
        located(&error, fault)
    }
}
