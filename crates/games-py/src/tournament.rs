//! Tournaments, with bots written in Python among the built-in ones.

use std::num::NonZeroUsize;
use std::sync::Arc;

use games_core::{BotError, Schedule, TournamentError};
use games_host::{Builtin, Error, Hosted, JsonBot, Respond, Sum};
use pyo3::prelude::*;

use crate::convert::{invalid, raised, to_json};
use crate::interrupt::cancellable;
use crate::weights::{Weights, given};

/// A bot, and its name in the summary.
pub(crate) type Entry = (String, Entrant);

#[derive(FromPyObject)]
pub(crate) enum Entrant {
    BuiltIn(String),
    Function(Py<PyAny>),
}

/// The games, the seed, the first game's number, and the most threads.
pub(crate) type Plan = (u64, u64, u64, Option<NonZeroUsize>);

/// A Python function from an observation's JSON to a move's text.
#[derive(Clone)]
struct Function(Arc<Py<PyAny>>);

impl Respond for Function {
    fn respond<A>(
        &mut self,
        request: &str,
        accept: impl FnOnce(&str) -> Result<A, Error>,
    ) -> Result<A, BotError> {
        let answer =
            Python::attach(|py| accept(self.0.call1(py, (request,))?.extract(py)?).map_err(raised));
        answer.map_err(BotError::new)
    }
}

/// Plays the games of `plan`, and gives the summary as JSON.
#[pyfunction]
pub(crate) fn tournament(
    py: Python<'_>,
    game: &str,
    options: &str,
    bots: Vec<Entry>,
    plan: Plan,
    weights: Option<&Weights>,
) -> PyResult<String> {
    match game {
        "uno" => run::<uno_sim::Table>(py, options, bots, plan, weights),
        _ => run::<ddz_sim::Table>(py, options, bots, plan, weights),
    }
}

fn run<H: Hosted>(
    py: Python<'_>,
    options: &str,
    bots: Vec<Entry>,
    (games, seed, first_game, threads): Plan,
    weights: Option<&Weights>,
) -> PyResult<String> {
    let mut tournament = H::tournament(options).map_err(raised)?;
    for (name, entrant) in bots {
        match entrant {
            Entrant::BuiltIn(which) => {
                let bot = Builtin::<H>::named(&which).map_err(raised)?;
                bot.enter(&mut tournament, &name, given(weights));
            }
            Entrant::Function(function) => {
                let function = Function(function.into());
                tournament.enter(name, move |_| JsonBot::<H, _>::new(function.clone()));
            }
        }
    }
    let schedule = Schedule::new(games)
        .with_seed(seed)
        .with_first_game(first_game);
    let schedule = threads.into_iter().fold(schedule, Schedule::with_threads);
    let summary = cancellable(py, |progress| {
        tournament.run_cancellable(&schedule, progress)
    })?;
    to_json(&summary.map_err(|error| exception(py, &error))?)
}

/// A Python bot's own exception, with a note of where it came from, or else a `ValueError`.
fn exception(py: Python<'_>, failure: &TournamentError) -> PyErr {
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

/// Checks each summary, and adds them up.
#[pyfunction]
pub(crate) fn merge(parts: Vec<String>) -> PyResult<String> {
    let sum = parts
        .iter()
        .try_fold(None, |sum, part| Sum::read(sum, part).map(Some));
    to_json(&sum.map_err(raised)?)
}
