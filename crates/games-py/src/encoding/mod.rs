//! Each engine's `encode` module, as the environments use it.

mod ddz;
mod uno;

use games_core::{Ask, Engine, Seat};
use games_host::{Action, Event, Hosted};
use pyo3::PyResult;
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub(crate) use self::{ddz::rows as ddz_rows, uno::rows as uno_rows};
use crate::arrays::{Columns, Row};

/// How many moves the `history` has, in either game.
pub(crate) const HISTORY_MOVES: usize = ddz_sim::encode::HISTORY_MOVES;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reward {
    Win,
    Score,
    /// DouZero's: 1 doubled for each bomb. Only Dou Dizhu has it.
    Adp,
}

/// A legal move's id, and the move.
pub(crate) type Answer<H> = (u16, Action<H>);

/// A game that a learner can be shown.
pub(crate) trait Encoded: Hosted {
    type Rules: DeserializeOwned + Copy;
    type Row: Row;
    type MoveRow: Row;
    type PastRow: Row;
    /// How many of the latest events its [`row`](Self::row) needs.
    const ROW_EVENTS: usize;

    /// Any game of these rules and seats, to be dealt again.
    fn game_of(rules: Self::Rules, seats: usize) -> PyResult<Self::Game>;

    /// Deals `game` again, and adds to any `events` those that come before the first decision.
    fn redeal(
        game: &mut Self::Game,
        seed: u64,
        bidding: bool,
        events: Option<&mut Vec<Event<Self>>>,
    );

    fn table_of(game: Self::Game) -> Self;

    /// Adds every event so far to `events`, and gives the game as it was before the first move.
    fn all_events(&self, events: &mut Vec<Event<Self>>) -> &Self::Game;

    /// What keeps an environment of games `like` this one from going on with the table, if anything.
    fn misfit(&self, like: &Self::Game) -> Option<&'static str>;

    /// Visits the answers to `ask`. Optional moves belong to an offer alone, which a pass declines.
    fn for_each_answer(game: &Self::Game, ask: Ask, visit: impl FnMut(Answer<Self>));

    fn row(game: &Self::Game, ask: Ask, events: &[Event<Self>]) -> Self::Row;

    fn move_row(answer: &Answer<Self>) -> Self::MoveRow;

    /// The id of a legal move.
    fn id(game: &Self::Game, seat: Seat, action: Action<Self>) -> u16;

    fn hand(game: &Self::Game, seat: Seat) -> [i8; 54];

    fn history(
        game: &Self::Game,
        seat: Seat,
        events: &[Event<Self>],
    ) -> [Self::PastRow; HISTORY_MOVES];

    fn bids(_: &Self::Game, _: Seat, _: &[Event<Self>]) -> [i8; ddz_sim::encode::BIDDING_LEN] {
        [0; _]
    }

    /// What `seat` gets for a game that has ended or been stopped.
    fn reward(game: &Self::Game, seat: Seat, reward: Reward) -> f32;
}

const OTHER_RULES: &str = "has other rules than the environment";

/// One observation's row, its legal moves' rows and their ids.
pub(crate) type Rows = (Vec<i8>, Columns, Vec<i64>);

/// The seat that is asked, whether that is an offer, and the ids and texts of its answers.
pub(crate) type Choices = (usize, bool, Vec<(u16, String)>);

pub(crate) fn choices<H: Encoded>(table: &H, declined: usize) -> Option<Choices> {
    let (game, mut answers) = (table.game(), Vec::new());
    let ask = game.asked(declined)?;
    H::for_each_answer(game, ask, |(id, action)| {
        answers.push((id, format!("{action:#}")))
    });
    Some((ask.seat().number(), matches!(ask, Ask::Offer(_)), answers))
}

pub(crate) fn hands<H: Encoded>(table: &H) -> Columns {
    let game = table.game();
    Columns::of(
        Seat::all(game.seats())
            .map(|seat| H::hand(game, seat))
            .collect(),
    )
}

pub(crate) fn rewards<H: Encoded>(table: &H, reward: Reward) -> Vec<f32> {
    let game = table.game();
    Seat::all(game.seats())
        .map(|seat| H::reward(game, seat, reward))
        .collect()
}
