//! Endgames, advice and reviews.

use std::time::Duration;

use ddz_ai::{Advice, Mistake, Net, Search};
use ddz_sim::endgame::{Error, Solver};
use ddz_sim::{Hand, Observation};
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;

use super::{DdzObservation, DdzTable};
use crate::convert::{from_objects, invalid, parse, texts, unknown_bot};
use crate::interrupt::{abandonable, cancellable};

/// The winning moves, and a sample game.
type Solution = (Vec<String>, Vec<(usize, String)>);

/// A move and its chance.
type Rated = (String, f64);

fn rated(advice: Advice) -> Rated {
    (advice.action().to_string(), advice.chance())
}

#[pyfunction]
pub(crate) fn ddz_solve(
    py: Python<'_>,
    table: &DdzTable,
    all_moves: bool,
    seconds: Option<f64>,
    bytes: usize,
) -> PyResult<Solution> {
    let mut solver = Solver::new().with_memory(bytes);
    if all_moves {
        solver = solver.with_all_moves();
    }
    // A limit that is too long for a `Duration` is no limit.
    if let Some(limit) = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
        solver = solver.with_time_limit(limit);
    }
    let game = table.0.game();
    let solved = cancellable(py, |progress| solver.solve_with_progress(game, progress))?;
    let solution = solved.map_err(|error| match error {
        Error::TimeLimit => PyTimeoutError::new_err(error.to_string()),
        _ => invalid(error),
    })?;
    let line = solution.line().iter();
    let line = line.map(|(seat, action)| (seat.number(), action.to_string()));
    Ok((texts(solution.moves()), line.collect()))
}

/// What the holder of `hand` knows after `bids`, if it heard them, and `moves`. Before any move, 17
/// cards can only be about to bid.
#[pyfunction]
pub(crate) fn ddz_observe(
    rules: &str,
    hand: &str,
    bids: Option<Vec<String>>,
    moves: Vec<String>,
    landlord_cards: Option<&str>,
) -> PyResult<DdzObservation> {
    let (rules, hand): (_, Hand) = (from_objects(rules)?, parse(hand)?);
    let moves = Vec::from_iter(moves.iter().map(String::as_str));
    let spoken = Vec::from_iter(bids.iter().flatten().map(String::as_str));
    let taken = landlord_cards.map(parse).transpose()?;
    let is_dealt_hand = moves.is_empty() && taken.is_none() && hand.len() == 17;
    let observation = match bids {
        _ if is_dealt_hand => Observation::from_bids(rules, hand, &spoken),
        Some(_) => Observation::from_bids_and_history(rules, hand, &spoken, &moves, taken),
        None => Observation::from_history(rules, hand, &moves, taken),
    };
    observation.map(DdzObservation).map_err(invalid)
}

#[pyfunction]
pub(crate) fn ddz_advise(
    py: Python<'_>,
    observation: &DdzObservation,
    name: &str,
) -> PyResult<Vec<Rated>> {
    let seen = observation.0.clone();
    let advice = match name {
        "net" => abandonable(py, move || Net::new().advise(&seen))?,
        "search" => abandonable(py, move || Search::new().advise(&seen))?,
        _ => return Err(unknown_bot(name, "net and search, for advice")),
    };
    Ok(advice.map_err(invalid)?.into_iter().map(rated).collect())
}

/// Each mistake's number, its seat, the move made and a better one.
#[pyfunction]
pub(crate) fn ddz_review(
    py: Python<'_>,
    table: &DdzTable,
) -> PyResult<Vec<(usize, usize, Rated, Rated)>> {
    let table = table.0.clone();
    let mistakes = abandonable(py, move || Search::new().review(&table))?.map_err(invalid)?;
    let fields = |m: Mistake| {
        (
            m.number(),
            m.seat().number(),
            rated(m.played()),
            rated(m.better()),
        )
    };
    Ok(mistakes.into_iter().map(fields).collect())
}
