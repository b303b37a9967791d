//! Codenames hints.

use codenames_solver::{Board, Column, Hint, WordList};
use games_host::{Error, json};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::text::decode_lossy;
use crate::{Result, to_json};

fn hint(hint: Hint<'_>) -> Value {
    json!({"word": hint.word(), "guesses": hint.guesses()})
}

fn board(text: &str) -> Result<Board, Error> {
    text.parse()
        .map_err(|error| Error::coded("bad-board", error))
}

fn bad_word(error: impl std::fmt::Display) -> Error {
    Error::coded("bad-word", error)
}

#[wasm_bindgen]
struct Dictionary(codenames_solver::Dictionary);

#[wasm_bindgen]
impl Dictionary {
    #[wasm_bindgen(constructor)]
    pub fn new(words: &str) -> Result<Self> {
        let words: Vec<String> = json::read_value(words)?;
        Ok(Self(
            codenames_solver::Dictionary::new(words).map_err(bad_word)?,
        ))
    }

    #[wasm_bindgen(js_name = fromList)]
    pub fn from_list(file: &[u8], column: Option<String>) -> Result<Self> {
        let column: Option<Column> = column
            .map(|text| text.parse())
            .transpose()
            .map_err(Error::invalid)?;
        // An entry in some other encoding has more than a-z in it, and so is skipped like the rest.
        let list = WordList::read(&decode_lossy(file).0, column.as_ref());
        Ok(Self(list.map_err(bad_word)?.into_dictionary()))
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn words(&self) -> Result<String> {
        to_json(Vec::from_iter(self.0.words()))
    }

    pub fn solve(&self, text: &str) -> Result<String> {
        to_json(self.0.solve(&board(text)?).map(hint))
    }

    #[wasm_bindgen(js_name = winningHints)]
    pub fn winning_hints(&self, text: &str) -> Result<String> {
        to_json(Value::from_iter(
            self.0.winning_hints(&board(text)?).map(hint),
        ))
    }

    #[wasm_bindgen(js_name = solveBatch)]
    pub fn solve_batch(&self, boards: &str) -> Result<String> {
        let numbered = |(number, text): (usize, String)| {
            board(&text)
                .map_err(|error| Error::coded("bad-board", format_args!("board {number}: {error}")))
        };
        let boards = (1..)
            .zip(json::read_value::<Vec<String>>(boards)?)
            .map(numbered);
        let hints = self.0.solve_batch(&boards.collect::<Result<Vec<_>, _>>()?);
        to_json(Value::from_iter(
            hints.into_iter().map(|found| found.map(hint)),
        ))
    }
}
