//! Values and errors on their way between Python and the engines.

use std::fmt::Display;
use std::str::FromStr;

use games_core::{Rng, Seat};
use games_host::Error;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

pyo3::import_exception!(games_sim._errors, IllegalMove);

pub(crate) fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// An `IllegalMove` for a refusal, and otherwise a `ValueError`.
pub(crate) fn raised(error: Error) -> PyErr {
    match &error {
        Error::Refused(refusal) => {
            IllegalMove::new_err((error.to_string(), refusal.code().to_owned()))
        }
        Error::Invalid(_) => invalid(error),
    }
}

pub(crate) fn seat(number: usize) -> PyResult<Seat> {
    Seat::new(number).ok_or_else(|| invalid(format_args!("there is no seat {number}")))
}

pub(crate) fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(invalid)
}

/// Parses each of `texts`. An error names the one at fault, as in "hand 2: ...".
pub(crate) fn parse_each<T: FromStr<Err: Display>>(
    what: &str,
    texts: &[String],
) -> PyResult<Vec<T>> {
    let parse = |(number, text): (usize, &String)| {
        text.parse()
            .map_err(|error| invalid(format_args!("{what} {number}: {error}")))
    };
    (1..).zip(texts).map(parse).collect()
}

pub(crate) fn texts(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub(crate) fn to_json(value: &(impl Serialize + ?Sized)) -> PyResult<String> {
    serde_json::to_string(value).map_err(invalid)
}

/// Reads JSON that stands for Python objects.
pub(crate) fn from_objects<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    games_host::json::read_value(json).map_err(raised)
}

/// The seed of the `number`th part of what `seed` decides. Pickles rely on it, so it never changes.
#[pyfunction]
pub(crate) fn derive_seed(seed: u64, number: u64) -> u64 {
    Rng::for_part(seed, number).next_u64()
}
