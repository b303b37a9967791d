//! What a Dou Dizhu table has of its own.

use ddz_sim::{Game, Hand, Phase, Play, Rules, Seat, Setup, Table, encode};
use pyo3::prelude::*;

use super::{DdzTable, PLAYERS};
use crate::convert::{from_objects, invalid, parse, parse_each, seat, texts, to_json};

fn table(setup: Setup) -> DdzTable {
    DdzTable(Table::new(Game::new(setup)))
}

fn read_play(rules: Rules, text: &str) -> PyResult<Play> {
    let cards: Hand = parse(text)?;
    let not_a_play = || invalid(format_args!("`{cards}` is not a play under these rules"));
    rules.read(cards, None).ok_or_else(not_a_play)
}

/// A fresh game, from `hands` or else from `seed`. A `landlord` skips the bidding.
#[pyfunction]
pub(crate) fn ddz_deal(
    rules: &str,
    seed: u64,
    hands: Option<Vec<String>>,
    landlord: Option<usize>,
) -> PyResult<DdzTable> {
    let rules = from_objects(rules)?;
    let mut setup = match hands {
        Some(hands) => Setup::new(rules, parse_each("hand", &hands)?, Seat::FIRST),
        None => Setup::deal(rules, PLAYERS, seed),
    };
    if let Some(landlord) = landlord.map(seat).transpose()? {
        setup = setup.and_then(|setup| setup.with_landlord(landlord));
    }
    setup.map(table).map_err(invalid)
}

/// A deal as RLCard and DouZero give it: seat 1 is landlord, and its hand has the three cards.
#[pyfunction]
pub(crate) fn ddz_appointed(
    rules: &str,
    hands: Vec<String>,
    landlord_cards: Option<&str>,
) -> PyResult<DdzTable> {
    let (rules, hands) = (from_objects(rules)?, parse_each::<Hand>("hand", &hands)?);
    let sizes = Vec::from_iter(hands.iter().map(|hand| hand.len()));
    if sizes != [20, 17, 17] {
        return Err(invalid(format_args!(
            "expected hands of 20, 17 and 17 cards, found {sizes:?}"
        )));
    }
    let taken = match landlord_cards {
        Some(text) => parse(text)?,
        None => Hand::from_ranks(hands[0].iter().take(3)).unwrap_or_default(),
    };
    if taken.len() != 3 || !hands[0].contains(taken) {
        return Err(invalid(
            "the landlord's cards must be three of the first hand",
        ));
    }
    let dealt = vec![hands[0].saturating_sub(taken), hands[1], hands[2]];
    let deal = Setup::new(rules, dealt, Seat::FIRST).map_err(invalid)?;
    let setup = match landlord_cards {
        Some(_) => deal.with_landlord(Seat::FIRST),
        // The three cards above served only to check the deck. None is shown.
        None => Setup::mid_play(rules, hands, Seat::FIRST, Seat::FIRST),
    };
    setup.map(table).map_err(invalid)
}

#[pyfunction]
pub(crate) fn ddz_position(
    rules: &str,
    hands: Vec<String>,
    landlord: usize,
    to_move: usize,
    last: Option<(usize, String)>,
) -> PyResult<DdzTable> {
    let (rules, hands) = (from_objects(rules)?, parse_each("hand", &hands)?);
    let mut setup = Setup::mid_play(rules, hands, seat(landlord)?, seat(to_move)?);
    if let Some((by, cards)) = last {
        let (by, play) = (seat(by)?, read_play(rules, &cards)?);
        setup = setup.and_then(|setup| setup.with_last_play(by, play));
    }
    setup.map(table).map_err(invalid)
}

/// One property of the game, as JSON.
#[pyfunction]
pub(crate) fn ddz_status(table: &DdzTable, name: &str) -> PyResult<String> {
    let game = table.0.game();
    let (view, seats) = (game.view(Seat::FIRST), Seat::all(game.seats()));
    match name {
        "rules" => to_json(&game.rules()),
        "phase" => to_json(&match game.phase() {
            Phase::Bidding => "bidding",
            Phase::Over(_) => "over",
            _ => "playing",
        }),
        "hands" => to_json(&Vec::from_iter(seats.map(|seat| game.hand(seat)))),
        "winners" => to_json(&Vec::from_iter(game.winners())),
        "scores" => to_json(&Vec::from_iter(seats.map(|seat| game.score(seat)))),
        "landlord" => to_json(&game.landlord()),
        "last_play" => to_json(&view.last_play()),
        "bombs" => to_json(&view.bombs()),
        "shown" => to_json(&view.shown()),
        _ => Err(invalid(format_args!("a game has no {name}"))),
    }
}

/// The plays of `hand`, or those that beat `last`.
#[pyfunction]
pub(crate) fn ddz_plays(rules: &str, hand: &str, last: Option<&str>) -> PyResult<Vec<String>> {
    let rules = from_objects(rules)?;
    let last = last.map(|text| read_play(rules, text)).transpose()?;
    Ok(texts(rules.plays(parse(hand)?, last)))
}

/// Every move, by id.
#[pyfunction]
pub(crate) fn ddz_moves() -> Vec<String> {
    texts(encode::all_moves())
}
