//! Many games that are stepped together, for agents that learn.

mod games;
mod slot;

use games_core::Seat;
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use serde::Deserialize;

use self::games::{Batch, Games, Stepper};
use self::slot::Saved;
pub(crate) use self::slot::Seating;
use crate::arrays::{array, row};
use crate::convert::from_objects;
use crate::{ddz, uno};

/// What every game of an environment is made from.
#[derive(Deserialize)]
pub(crate) struct Settings<Rules> {
    pub(crate) rules: Rules,
    /// For each seat, the name of its built-in bot if it has one.
    pub(crate) bots: Vec<Option<String>>,
    #[serde(default)]
    pub(crate) bidding: bool,
    reward: Reward,
    size: usize,
    seed: u64,
}

impl<Rules> Settings<Rules> {
    /// The seats that have a bot, each with a new one from the builder that `find` gives.
    pub(crate) fn seat_bots<Bot>(
        &self,
        find: impl Fn(&str) -> PyResult<fn() -> Bot>,
    ) -> PyResult<Vec<(Seat, Bot)>> {
        let seats = Seat::all(self.bots.len()).zip(&self.bots);
        let named = seats.filter_map(|(seat, name)| Some((seat, name.as_ref()?)));
        named
            .map(|(seat, name)| Ok((seat, find(name)?())))
            .collect()
    }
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
    fn new(game: &str, settings: &str) -> PyResult<Self> {
        Ok(Self(match game {
            "uno" => Box::new(Games::<uno::Seats>::new(&from_objects(settings)?)?),
            _ => Box::new(Games::<ddz::Seats>::new(&from_objects(settings)?)?),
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
