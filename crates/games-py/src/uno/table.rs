//! What a UNO table has of its own.

use std::num::NonZeroU64;

use pyo3::prelude::*;
use uno_sim::{Game, Match, Outcome, Phase, Seat, Setup, Table};

use super::{UnoTable, bot, bot_failed, text};
use crate::convert::{self, from_objects, invalid, parse_each, to_json};

/// A fresh game, or with a `target` a match.
#[pyfunction]
pub(crate) fn uno_deal(
    rules: &str,
    players: usize,
    seed: u64,
    target: Option<NonZeroU64>,
) -> PyResult<UnoTable> {
    let rules = from_objects(rules)?;
    let table = match target {
        Some(points) => Match::new(rules, players, seed)
            .and_then(|series| Table::for_match(series.with_target(points))),
        None => Game::deal(rules, players, seed).map(Table::new),
    };
    table.map(UnoTable).map_err(invalid)
}

/// `pile` ends with the card to match.
#[pyfunction]
pub(crate) fn uno_position(
    rules: &str,
    hands: Vec<String>,
    pile: Vec<String>,
    seed: u64,
) -> PyResult<UnoTable> {
    let (hands, pile) = (parse_each("hand", &hands)?, parse_each("card", &pile)?);
    let setup = Setup::new(from_objects(rules)?, hands, pile).map_err(invalid)?;
    Ok(UnoTable(Table::new(Game::new(setup, seed))))
}

/// One property of the game, as JSON.
#[pyfunction]
pub(crate) fn uno_status(table: &UnoTable, name: &str) -> PyResult<String> {
    let (game, series) = (table.0.game(), table.0.series());
    let (view, seats) = (game.view(Seat::FIRST), Seat::all(game.seats()));
    match name {
        "rules" => to_json(&game.rules()),
        "phase" => to_json(&match game.phase() {
            Phase::Drawn => "drawn",
            Phase::NameColor { .. } => "color",
            Phase::Swap => "swap",
            Phase::Penalty { .. } => "penalty",
            Phase::Over(_) => "over",
            _ => "turn",
        }),
        "hands" => to_json(&Vec::from_iter(seats.map(|seat| game.hand(seat)))),
        "winners" => {
            let of_game = || game.outcome().and_then(Outcome::winner);
            to_json(series.map_or_else(of_game, Match::winner).as_slice())
        }
        "scores" => {
            let score = |seat| series.map_or_else(|| game.score(seat), |s| s.score(seat));
            to_json(&Vec::from_iter(seats.map(score)))
        }
        "top" => to_json(&view.top()),
        "color" => to_json(&view.color()),
        "discards" => to_json(&view.discards()),
        "offers" => to_json(&Vec::from_iter(game.offers())),
        _ => Err(invalid(format_args!("a game has no {name}"))),
    }
}

/// The optional move that a bot makes for `seat`, if any.
#[pyfunction]
pub(crate) fn uno_offer(
    table: &UnoTable,
    seat: usize,
    name: &str,
    seed: u64,
) -> PyResult<Option<String>> {
    let action = table.0.offer(convert::seat(seat)?, &mut bot(name)?(), seed);
    Ok(action.map_err(bot_failed)?.map(text))
}
