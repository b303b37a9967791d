//! The weights of the Dou Dizhu networks.

use pyo3::prelude::*;

use crate::convert::invalid;

#[pyclass(module = "games_sim._native", frozen)]
pub(crate) struct Weights(games_host::Weights);

#[pymethods]
impl Weights {
    #[new]
    fn load(bytes: &[u8]) -> PyResult<Self> {
        games_host::Weights::from_bytes(bytes)
            .map(Self)
            .map_err(invalid)
    }
}

/// The weights that a caller gave, if any.
pub(crate) fn given(weights: Option<&Weights>) -> Option<&games_host::Weights> {
    weights.map(|weights| &weights.0)
}
