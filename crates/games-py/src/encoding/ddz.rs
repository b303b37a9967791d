//! Dou Dizhu as rows.

use ddz_sim::{Action, Event, Game, Observation, Rules, Setup, Table, encode};
use games_core::{Ask, Seat};
use pyo3::PyResult;

use super::{Answer, Encoded, HISTORY_MOVES, OTHER_RULES, Reward, Rows};
use crate::arrays::Columns;
use crate::convert::invalid;

/// Only a hand of more than 20 cards has a move with no id.
const MOST_CARDS: usize = 20;

pub(crate) fn rows(seen: &Observation) -> PyResult<Rows> {
    let ids = seen
        .legal_actions()
        .map(|action| encode::move_id(action).map(i64::from));
    Ok((
        encode::observation(&seen.view(), seen.history()).into(),
        Columns::of(seen.legal_actions().map(encode::action).collect()),
        ids.collect::<Option<_>>()
            .ok_or_else(|| invalid("a move of more than 20 cards has no id"))?,
    ))
}

impl Encoded for Table {
    type Rules = Rules;
    type Row = [i8; encode::OBSERVATION_LEN];
    type MoveRow = [i8; encode::ACTION_LEN];
    type PastRow = [i8; encode::HISTORY_LEN];
    // A row has the latest move of each of the three seats.
    const ROW_EVENTS: usize = 3;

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
            // A table knows the event by which a landlord was set.
            Self::new(game.clone()).all_events(events);
        }
    }

    fn table_of(game: Game) -> Self {
        Self::new(game)
    }

    fn all_events(&self, events: &mut Vec<Event>) -> &Game {
        // Every event is public.
        events.extend(self.updates(Seat::FIRST, 0));
        self.start()
    }

    fn misfit(&self, like: &Game) -> Option<&'static str> {
        let game = self.game();
        match Seat::all(game.seats()).any(|seat| game.hand(seat).len() > MOST_CARDS) {
            true => Some("has a hand of more than 20 cards"),
            false => (game.rules() != like.rules()).then_some(OTHER_RULES),
        }
    }

    #[inline]
    fn for_each_answer(game: &Game, ask: Ask, mut visit: impl FnMut(Answer<Self>)) {
        for action in game.legal_actions() {
            visit((Self::id(game, ask.seat(), action), action));
        }
    }

    #[inline]
    fn row(game: &Game, ask: Ask, events: &[Event]) -> Self::Row {
        encode::observation(&game.view(ask.seat()), events)
    }

    #[inline]
    fn move_row(&(_, action): &Answer<Self>) -> Self::MoveRow {
        encode::action(action)
    }

    #[inline]
    fn id(_: &Game, _: Seat, action: Action) -> u16 {
        encode::move_id(action).expect("a hand has at most 20 cards")
    }

    fn hand(game: &Game, seat: Seat) -> [i8; 54] {
        encode::hand(game.hand(seat))
    }

    fn history(game: &Game, seat: Seat, events: &[Event]) -> [Self::PastRow; HISTORY_MOVES] {
        encode::history(&game.view(seat), events)
    }

    fn bids(game: &Game, seat: Seat, events: &[Event]) -> [i8; encode::BIDDING_LEN] {
        encode::bidding(&game.view(seat), events)
    }

    fn reward(game: &Game, seat: Seat, reward: Reward) -> f32 {
        let sign = match game.winning_side() {
            None => return 0.0,
            side if side == game.side(seat) => 1.0,
            _ => -1.0,
        };
        match reward {
            Reward::Win => sign,
            Reward::Score => game.score(seat) as f32,
            Reward::Adp => sign * (game.view(seat).bombs() as f32).exp2(),
        }
    }
}
