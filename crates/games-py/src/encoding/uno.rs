//! UNO as rows.

use std::convert::Infallible;

use games_core::{Ask, Seat};
use pyo3::PyResult;
use uno_sim::{Action, Event, Game, Observation, Rules, Table, View, encode};

use super::{Answer, Encoded, HISTORY_MOVES, OTHER_RULES, Reward, Rows};
use crate::arrays::Columns;
use crate::convert::invalid;

pub(crate) fn rows(seen: &Observation, offered: bool) -> Rows {
    let view = seen.view();
    (
        encode::observation(&view, offered || seen.is_offer()).into(),
        Columns::of(
            seen.legal_actions()
                .map(|action| encode::action(&view, action))
                .collect(),
        ),
        seen.legal_actions()
            .map(|action| id(&view, action).into())
            .collect(),
    )
}

#[inline]
fn id(view: &View<'_>, listed: Action) -> u16 {
    encode::move_id(view, listed).expect("every listed move has an id")
}

impl Encoded for Table {
    type Rules = Rules;
    type Row = [i8; encode::OBSERVATION_LEN];
    type MoveRow = [i8; encode::ACTION_LEN];
    type PastRow = [i8; encode::HISTORY_LEN];
    const ROW_EVENTS: usize = 0;

    fn game_of(rules: Rules, seats: usize) -> PyResult<Game> {
        Game::deal(rules, seats, 0).map_err(invalid)
    }

    fn redeal(game: &mut Game, seed: u64, _: bool, mut events: Option<&mut Vec<Event>>) {
        let dealt = game.redeal_observed(seed, |event| {
            events.iter_mut().for_each(|all| all.push(event))
        });
        dealt.expect("these rules and seats were dealt before");
    }

    fn table_of(game: Game) -> Self {
        Self::new(game)
    }

    fn all_events(&self, events: &mut Vec<Event>) -> &Game {
        let Ok(()) = self.replay::<Infallible>(|_, more| {
            events.extend(more);
            Ok(())
        });
        self.start()
    }

    fn misfit(&self, like: &Game) -> Option<&'static str> {
        match self.series() {
            Some(_) => Some("is a match, and an environment plays single games"),
            None => (self.game().rules() != like.rules()).then_some(OTHER_RULES),
        }
    }

    #[inline]
    fn for_each_answer(game: &Game, ask: Ask, mut visit: impl FnMut(Answer<Self>)) {
        let view = game.view(ask.seat());
        let numbered = |action| (id(&view, action), action);
        match ask {
            Ask::Move(_) => {
                for action in game.answers() {
                    visit(numbered(action));
                }
            }
            Ask::Offer(seat) => {
                let actions = game.optional_actions(seat).chain([Action::Pass]);
                actions.map(numbered).for_each(visit);
            }
        }
    }

    #[inline]
    fn row(game: &Game, ask: Ask, _: &[Event]) -> Self::Row {
        encode::observation(&game.view(ask.seat()), matches!(ask, Ask::Offer(_)))
    }

    #[inline]
    fn move_row(&(id, _): &Answer<Self>) -> Self::MoveRow {
        encode::action_with_id(id)
    }

    #[inline]
    fn id(game: &Game, seat: Seat, action: Action) -> u16 {
        id(&game.view(seat), action)
    }

    fn hand(game: &Game, seat: Seat) -> [i8; 54] {
        encode::hand(game.hand(seat))
    }

    fn history(game: &Game, seat: Seat, events: &[Event]) -> [Self::PastRow; HISTORY_MOVES] {
        encode::history(&game.view(seat), events)
    }

    fn reward(game: &Game, seat: Seat, reward: Reward) -> f32 {
        match (game.outcome().and_then(|outcome| outcome.winner()), reward) {
            (None, _) => 0.0,
            (_, Reward::Score) => game.score(seat) as f32,
            (Some(winner), _) if winner == seat => 1.0,
            _ => -1.0,
        }
    }
}
