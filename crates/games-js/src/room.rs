//! A room of either game.

use games_host::face::{self, AnyRoom};
use games_host::json;
use wasm_bindgen::prelude::*;

use crate::table::Table;
use crate::{Result, Weights, decode};

#[wasm_bindgen]
pub(crate) struct Room(pub(crate) Box<dyn AnyRoom>);

#[wasm_bindgen]
impl Room {
    pub fn load(game: &str, file: &[u8], seed: u64) -> Result<Self> {
        Ok(Self(face::game(game)?.load_room(&decode(file)?, seed)?))
    }

    pub fn save(&self) -> Result<String> {
        Ok(self.0.to_json()?)
    }

    pub fn resume(game: &str, suspended: &str) -> Result<Self> {
        Ok(Self(face::game(game)?.resume(suspended)?))
    }

    pub fn suspend(&self) -> Result<String> {
        Ok(self.0.suspend()?)
    }

    pub fn property(&self, name: &str) -> Result<String> {
        Ok(self.0.property(name)?)
    }

    pub fn about(&self, name: &str, seat: usize) -> Result<String> {
        Ok(self.0.about(name, crate::seat(seat)?)?)
    }

    pub fn rename(&mut self, names: &str) -> Result<()> {
        Ok(self.0.rename(json::read_value(names)?)?)
    }

    pub fn step(&mut self, weights: &Weights) -> Result<bool> {
        Ok(self.0.step(weights.0.as_ref())?)
    }

    pub fn play(&mut self, text: &str, seat: usize) -> Result<()> {
        Ok(self.0.play(text, crate::seat(seat)?)?)
    }

    pub fn check(&self, text: &str, seat: usize) -> Result<String> {
        Ok(self.0.check(text, crate::seat(seat)?)?)
    }

    pub fn hint(&mut self, seat: usize, weights: &Weights) -> Result<String> {
        Ok(self.0.hint(crate::seat(seat)?, weights.0.as_ref())?)
    }

    pub fn undo(&mut self, seat: usize) -> Result<bool> {
        Ok(self.0.undo(crate::seat(seat)?))
    }

    pub fn news(&mut self, seat: usize) -> Result<String> {
        Ok(self.0.news(crate::seat(seat)?)?)
    }

    #[wasm_bindgen(js_name = nextDeal)]
    pub fn next_deal(&mut self) -> Result<()> {
        Ok(self.0.next_deal()?)
    }

    pub fn deal(&self, number: usize) -> Result<Table> {
        Ok(Table(self.0.deal(number)?))
    }
}
