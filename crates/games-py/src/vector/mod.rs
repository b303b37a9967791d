//! Many games that are stepped together, for agents that learn.

mod games;
mod slot;

use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use serde::Deserialize;

use self::games::{Batch, Games, Stepper};
use self::slot::Saved;
use crate::arrays::{array, row};
use crate::convert::from_objects;
use crate::weights::{Weights, given};

/// What every game of an environment is made from.
#[derive(Deserialize)]
struct Settings<Rules> {
    rules: Rules,
    /// For each seat, the name of its built-in bot if it has one.
    bots: Vec<Option<String>>,
    #[serde(default)]
    bidding: bool,
    reward: Reward,
    size: usize,
    seed: u64,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Reward {
    Win,
    Score,
}

#[pyclass(module = "games_sim._native")]
pub(crate) struct Vector(Box<dyn Stepper>);

type Arrays<'py> = [Bound<'py, PyAny>; 7];

#[pymethods]
impl Vector {
    #[new]
    fn new(game: &str, settings: &str, weights: Option<&Weights>) -> PyResult<Self> {
        Ok(Self(match game {
            "uno" => Box::new(Games::<uno_sim::Table>::new(
                &from_objects(settings)?,
                given(weights),
            )?),
            _ => Box::new(Games::<ddz_sim::Table>::new(
                &from_objects(settings)?,
                given(weights),
            )?),
        }))
    }

    fn reset<'py>(&mut self, py: Python<'py>) -> PyResult<Arrays<'py>> {
        py.detach(|| self.0.reset()).map(|batch| arrays(py, batch))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        choices: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Arrays<'py>> {
        let choices = choices.as_slice()?.to_vec();
        py.detach(|| self.0.step(&choices))
            .map(|batch| arrays(py, batch))
    }

    fn observe<'py>(&mut self, py: Python<'py>) -> PyResult<Arrays<'py>> {
        py.detach(|| self.0.observe())
            .map(|batch| arrays(py, batch))
    }

    /// Each game's place, unless a reset is needed.
    fn save(&self) -> Option<Vec<Saved>> {
        self.0.save()
    }

    fn restore(&mut self, py: Python<'_>, games: &str) -> PyResult<()> {
        py.detach(|| self.0.restore(from_objects(games)?))
    }
}

/// In the order of the fields of `Batch` in Python.
fn arrays(py: Python<'_>, batch: Batch) -> Arrays<'_> {
    let (games, moves) = (batch.seats.len(), batch.rows.ids.len());
    let (observations, rewards) = (batch.rows.observations, batch.rewards);
    [
        array(py, (games, observations.len() / games), observations),
        row(py, batch.seats),
        array(
            py,
            (moves, batch.rows.moves.len() / moves),
            batch.rows.moves,
        ),
        row(py, batch.rows.ids),
        row(py, batch.offsets),
        row(py, batch.done),
        array(py, (games, rewards.len() / games), rewards),
    ]
}
