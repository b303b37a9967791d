//! Values and errors on their way between Python and the engines.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use games_core::{Rng, Seat};
use games_text::quote;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

pyo3::import_exception!(games_sim._errors, IllegalMove);

pub(crate) fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// An `IllegalMove`. Its `reason` is the name of the engine's variant, as in `not-your-turn`.
pub(crate) fn illegal(message: impl Display, reason: impl Debug) -> PyErr {
    let mut name = String::new();
    for letter in format!("{reason:?}")
        .chars()
        .take_while(char::is_ascii_alphabetic)
    {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('-');
        }
        name.push(letter.to_ascii_lowercase());
    }
    IllegalMove::new_err((message.to_string(), name))
}

pub(crate) fn unknown_bot(name: &str, known: &str) -> PyErr {
    invalid(format_args!(
        "no bot is named {}; the bots are {known}",
        quote(name)
    ))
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

/// Reads JSON that a user has kept. An error gives its line and column.
pub(crate) fn from_json<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).map_err(invalid)
}

/// Reads JSON that stands for Python objects. The user never saw it, so an error names the field.
pub(crate) fn from_objects<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).or_else(|_| {
        serde_path_to_error::deserialize(from_json::<serde_json::Value>(json)?).map_err(invalid)
    })
}

/// The seed of the `number`th part of what `seed` decides. Pickles rely on it, so it never changes.
#[pyfunction]
pub(crate) fn derive_seed(seed: u64, number: u64) -> u64 {
    Rng::new(Rng::new(seed).next_u64() ^ number).next_u64()
}
