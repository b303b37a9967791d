//! Dou Dizhu as rows.

use ddz_sim::{Action, Event, Game, Observation, Rules, Setup, Table, encode};
use games_core::{Ask, Seat};
use pyo3::PyResult;

use super::Encoded;
use crate::arrays::Rows;
use crate::convert::invalid;

pub(crate) fn rows(seen: &Observation) -> PyResult<Rows> {
    let mut rows = Rows {
        observations: encode::observation(&seen.view(), seen.history()).into(),
        ..Rows::default()
    };
    for action in seen.legal_actions() {
        let id = encode::move_id(action)
            .ok_or_else(|| invalid("a move of more than 20 cards has no id"))?;
        rows.push_move(id, &encode::action(action));
    }
    Ok(rows)
}

impl Encoded for Table {
    type Rules = Rules;
    const OBSERVATION_LEN: usize = encode::OBSERVATION_LEN;
    const ACTION_LEN: usize = encode::ACTION_LEN;
    /// Each seat's latest move.
    const RECENT: usize = 3;

    fn game_of(rules: Rules, seats: usize) -> PyResult<Game> {
        Game::deal(rules, seats, 0).map_err(invalid)
    }

    fn redeal(game: &mut Game, seed: u64, bidding: bool, events: Option<&mut Vec<Event>>) {
        let mut setup = Setup::deal(game.rules(), game.seats(), seed);
        if !bidding {
            setup = setup.and_then(|setup| setup.with_landlord(Seat::FIRST));
        }
        *game = Game::new(setup.expect("these rules and seats were dealt before"));
        if let Some(events) = events {
            // A table knows the event by which a landlord was set, which every seat sees.
            events.extend(Table::new(game.clone()).updates(Seat::FIRST, 0));
        }
    }

    #[inline]
    fn answers(game: &Game, _: Ask, answers: &mut Vec<Action>) {
        answers.extend(game.legal_actions());
    }

    #[inline]
    fn encode(game: &Game, ask: Ask, recent: &[Event], answers: &[Action], rows: &mut Rows) {
        let row = encode::observation(&game.view(ask.seat()), recent);
        rows.observations.extend_from_slice(&row);
        for &action in answers {
            rows.push_move(Self::id(game, ask.seat(), action), &encode::action(action));
        }
    }

    #[inline]
    fn id(_: &Game, _: Seat, action: Action) -> u16 {
        encode::move_id(action).expect("a hand has at most 20 cards")
    }

    fn result(game: &Game, seat: Seat) -> Option<(bool, f32)> {
        Some((
            game.side(seat)? == game.winning_side()?,
            game.score(seat) as f32,
        ))
    }
}
