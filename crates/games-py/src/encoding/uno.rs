//! UNO as rows.

use games_core::{Ask, Seat};
use pyo3::PyResult;
use uno_sim::{Action, Event, Game, Observation, Rules, Table, View, encode};

use super::Encoded;
use crate::arrays::Rows;
use crate::convert::invalid;

pub(crate) fn rows(seen: &Observation, offered: bool) -> Rows {
    let (mut rows, legal) = (Rows::default(), Vec::from_iter(seen.legal_actions()));
    push(&seen.view(), offered || seen.is_offer(), &legal, &mut rows);
    rows
}

#[inline]
fn push(view: &View<'_>, is_offer: bool, answers: &[Action], rows: &mut Rows) {
    rows.observations
        .extend_from_slice(&encode::observation(view, is_offer));
    for &action in answers {
        rows.push_move(id(view, action), &encode::action(view, action));
    }
}

#[inline]
fn id(view: &View<'_>, listed: Action) -> u16 {
    encode::move_id(view, listed).expect("every listed move has an id")
}

impl Encoded for Table {
    type Rules = Rules;
    const OBSERVATION_LEN: usize = encode::OBSERVATION_LEN;
    const ACTION_LEN: usize = encode::ACTION_LEN;
    const RECENT: usize = 0;

    fn game_of(rules: Rules, seats: usize) -> PyResult<Game> {
        Game::deal(rules, seats, 0).map_err(invalid)
    }

    fn redeal(game: &mut Game, seed: u64, _: bool, mut events: Option<&mut Vec<Event>>) {
        let dealt = game.redeal_observed(seed, |event| {
            events.iter_mut().for_each(|all| all.push(event))
        });
        dealt.expect("these rules and seats were dealt before");
    }

    #[inline]
    fn answers(game: &Game, ask: Ask, answers: &mut Vec<Action>) {
        match ask {
            Ask::Move(_) => answers.extend(game.answers()),
            Ask::Offer(seat) => answers.extend(game.optional_actions(seat).chain([Action::Pass])),
        }
    }

    #[inline]
    fn encode(game: &Game, ask: Ask, _: &[Event], answers: &[Action], rows: &mut Rows) {
        push(
            &game.view(ask.seat()),
            matches!(ask, Ask::Offer(_)),
            answers,
            rows,
        );
    }

    #[inline]
    fn id(game: &Game, seat: Seat, action: Action) -> u16 {
        id(&game.view(seat), action)
    }

    fn result(game: &Game, seat: Seat) -> Option<(bool, f32)> {
        Some((seat == game.outcome()?.winner()?, game.score(seat) as f32))
    }
}
