//! Many games that are stepped together, for agents that learn.

mod slot;
mod slots;

use std::num::NonZeroUsize;

use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::Deserialize;

use self::slot::Saved;
use self::slots::{Deals, Slots, Stepper};
use crate::convert::from_objects;
use crate::decision::Extra;
use crate::encoding::Reward;
use crate::table::Table;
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
    #[serde(default)]
    extras: Vec<Extra>,
    threads: Option<NonZeroUsize>,
    size: usize,
    seed: u64,
}

#[pyclass(module = "games_sim._native")]
pub(crate) struct Vector(Box<dyn Stepper>);

/// The fields of a `Batch`.
type Fields<'py> = PyResult<Bound<'py, PyDict>>;

#[pymethods]
impl Vector {
    #[new]
    fn new(game: &str, settings: &str, weights: Option<&Weights>) -> PyResult<Self> {
        Ok(Self(match game {
            "uno" => Box::new(Slots::<uno_sim::Table>::new(
                from_objects(settings)?,
                given(weights),
            )?),
            _ => Box::new(Slots::<ddz_sim::Table>::new(
                from_objects(settings)?,
                given(weights),
            )?),
        }))
    }

    fn reset<'py>(&mut self, py: Python<'py>, deals: Deals) -> Fields<'py> {
        py.detach(|| self.0.reset(&deals))?.into_fields(py)
    }

    fn step<'py>(&mut self, py: Python<'py>, choices: PyReadonlyArray1<'py, i64>) -> Fields<'py> {
        let choices = choices.as_slice()?.to_vec();
        py.detach(|| self.0.step(&choices))?.into_fields(py)
    }

    fn observe<'py>(&mut self, py: Python<'py>) -> Fields<'py> {
        py.detach(|| self.0.observe())?.into_fields(py)
    }

    fn table(&self, index: usize, finished: bool) -> PyResult<Table> {
        self.0.table(index, finished).map(Table)
    }

    /// Each game's place and any deal that it was given, unless a reset is needed.
    fn save(&self) -> PyResult<Option<(Vec<Saved>, Deals)>> {
        self.0.save()
    }

    fn restore(&mut self, py: Python<'_>, games: &str, deals: Deals) -> PyResult<()> {
        py.detach(|| self.0.restore(&from_objects::<Vec<_>>(games)?, &deals))
    }
}
