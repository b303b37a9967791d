//! The three contest problems.

use games_host::contest::{self, Solved};
use wasm_bindgen::prelude::*;

use crate::{Result, decode, to_json};

#[wasm_bindgen(js_name = solveContest)]
pub fn solve_contest(game: &str, input: &[u8]) -> Result<String> {
    Ok(contest::solve(game, &decode(input)?)?)
}

#[wasm_bindgen]
struct Contest(Box<dyn Solved>);

#[wasm_bindgen]
impl Contest {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, input: &[u8], rules: &str) -> Result<Self> {
        Ok(Self(contest::open(game, &decode(input)?, rules)?))
    }

    pub fn answer(&self) -> String {
        self.0.answer()
    }

    pub fn steps(&self) -> usize {
        self.0.steps()
    }

    pub fn at(&mut self, step: usize) -> Result<String> {
        to_json(self.0.at(step)?)
    }

    pub fn diff(&self, trace: &[u8]) -> Result<String> {
        to_json(self.0.diff(&decode(trace)?)?)
    }
}
