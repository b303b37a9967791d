//! Tournaments, with bots written in Python among the built-in ones.

use std::num::NonZeroUsize;
use std::sync::Arc;

use games_core::{BotError, Schedule, TournamentError};
use games_host::{Builtin, Error, JsonBot, Respond, Sum};
use pyo3::prelude::*;

use crate::batched::{self, Line, Outsider};
use crate::convert::{from_objects, invalid, raised, to_json};
use crate::encoding::Encoded;
use crate::interrupt::cancellable;
use crate::weights::{Weights, given};

/// A bot, and its name in the summary.
pub(crate) type Entry = (String, Entrant);

#[derive(FromPyObject)]
pub(crate) enum Entrant {
    BuiltIn(String),
    /// A policy, its extras as JSON, and the most games in a batch.
    Policy(Py<PyAny>, String, u64),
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

fn run<H: Encoded>(
    py: Python<'_>,
    options: &str,
    bots: Vec<Entry>,
    (games, seed, first_game, threads): Plan,
    weights: Option<&Weights>,
) -> PyResult<String> {
    let schedule = Schedule::new(games)
        .with_seed(seed)
        .with_first_game(first_game);
    let sizes = bots.iter().filter_map(|(_, entrant)| match entrant {
        Entrant::Policy(_, _, size) => Some(*size),
        _ => None,
    });
    if let Some(size) = sizes.min() {
        return run_in_batches::<H>(py, options, &bots, schedule, size, weights);
    }
    let mut tournament = H::tournament(options).map_err(raised)?;
    for (name, entrant) in bots {
        match entrant {
            Entrant::BuiltIn(which) => {
                builtin::<H>(&which)?.enter(&mut tournament, &name, given(weights))
            }
            Entrant::Function(function) | Entrant::Policy(function, ..) => {
                let function = Function(function.into());
                tournament.enter(name, move |_| JsonBot::<H, _>::new(function.clone()));
            }
        }
    }
    let schedule = threads.into_iter().fold(schedule, Schedule::with_threads);
    let summary = cancellable(py, |progress| {
        tournament.run_cancellable(&schedule, progress)
    })?;
    to_json(&summary.map_err(|error| exception(py, &error))?)
}

fn run_in_batches<H: Encoded>(
    py: Python<'_>,
    options: &str,
    bots: &[Entry],
    schedule: Schedule,
    size: u64,
    weights: Option<&Weights>,
) -> PyResult<String> {
    let mut outsiders = Vec::new();
    for (_, entrant) in bots {
        outsiders.extend(match entrant {
            Entrant::BuiltIn(_) => None,
            Entrant::Function(function) => Some(Outsider::Function(function.clone_ref(py))),
            Entrant::Policy(policy, extras, _) => Some(Outsider::Policy(
                policy.clone_ref(py),
                from_objects(extras)?,
            )),
        });
    }
    let enter = |line: &Line<H>| {
        let (mut tournament, mut outsiders) = (
            H::tournament(options).map_err(raised)?,
            outsiders.iter().enumerate(),
        );
        for (name, entrant) in bots {
            if let Entrant::BuiltIn(which) = entrant {
                builtin::<H>(which)?.enter(&mut tournament, name, given(weights));
            } else if let Some((number, outsider)) = outsiders.next() {
                line.enter(&mut tournament, name, number, outsider);
            }
        }
        Ok(tournament)
    };
    let parts = enter(&Line::unanswered())?
        .split(&schedule, size)
        .map_err(invalid)?;
    let played = batched::run(py, &parts, &outsiders, &enter)?.into_iter();
    let mut played = played.map(|part| part.map_err(|error| exception(py, &error)));
    let first = played
        .next()
        .ok_or_else(|| invalid(TournamentError::Schedule))??;
    to_json(&played.try_fold(first, |sum, part| sum.plus(&part?).map_err(invalid))?)
}

fn builtin<H: Encoded>(name: &str) -> PyResult<&'static Builtin<H>> {
    Builtin::named(name).map_err(raised)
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
