//! What both games' tournaments share: the schedule, bots written in Python, and the summary.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;

use games_core::{BotError, Schedule, Summary, Tally, TournamentError};
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::convert::{from_json, invalid, to_json};
use crate::interrupt::cancellable;

/// A bot, and its name in the summary.
pub(crate) type Entry = (String, Entrant);

#[derive(FromPyObject)]
pub(crate) enum Entrant {
    BuiltIn(String),
    Function(Py<PyAny>),
}

/// The games, the seed, the first game's number, and the most threads.
pub(crate) type Plan = (u64, u64, u64, Option<NonZeroUsize>);

/// A seat that is played by a Python function, from an observation's JSON to a move's text.
pub(crate) struct PythonBot<Event> {
    function: Arc<Py<PyAny>>,
    pub(crate) events: Vec<Event>,
}

impl<Event> PythonBot<Event> {
    pub(crate) fn factory(function: Py<PyAny>) -> impl Fn() -> Self {
        let function = Arc::new(function);
        move || Self {
            function: Arc::clone(&function),
            events: Vec::new(),
        }
    }

    /// Shows the function `observation`, and reads its answer with `parse`.
    pub(crate) fn ask<Action>(
        &self,
        observation: &impl Serialize,
        parse: impl FnOnce(&str) -> PyResult<Action>,
    ) -> Result<Action, BotError> {
        let answer = Python::attach(|py| {
            let answer = self.function.call1(py, (to_json(observation)?,))?;
            parse(answer.extract(py)?)
        });
        answer.map_err(BotError::new)
    }
}

/// Plays the games of `plan`, and gives the summary as JSON.
pub(crate) fn run<S: Serialize + Send>(
    py: Python<'_>,
    (games, seed, first_game, threads): Plan,
    play: impl FnOnce(&Schedule, &mut dyn FnMut(u64) -> ControlFlow<()>) -> Result<S, TournamentError>
    + Send,
) -> PyResult<String> {
    let schedule = Schedule::new(games)
        .with_seed(seed)
        .with_first_game(first_game);
    let schedule = threads.map_or(schedule, |threads| schedule.with_threads(threads));
    let summary = cancellable(py, |progress| play(&schedule, progress))?;
    to_json(&summary.map_err(|error| raised(py, &error))?)
}

/// A Python bot's own exception, with a note of where it came from, or else a `ValueError`.
fn raised(py: Python<'_>, failure: &TournamentError) -> PyErr {
    if let TournamentError::BotFailed {
        bot,
        seat,
        game,
        error,
        ..
    } = failure
        && let Some(exception) = error.downcast_ref::<PyErr>()
    {
        let note = format!("bot {bot:?} at seat {seat} failed in game {game}");
        // An exception that takes no note is still the one to raise.
        let _ = exception.add_note(py, note);
        return exception.clone_ref(py);
    }
    invalid(failure)
}

/// Checks the summary `first`, and adds `second` to it if there is one.
pub(crate) fn merge<D: Tally + Clone>(first: &str, second: Option<&str>) -> PyResult<String>
where
    Summary<D>: Serialize + DeserializeOwned,
{
    let first: Summary<D> = from_json(first)?;
    match second {
        Some(second) => to_json(&first.merge(&from_json(second)?).map_err(invalid)?),
        None => to_json(&first),
    }
}
