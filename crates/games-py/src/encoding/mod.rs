//! Each engine's `encode` module, as the environments use it.

mod ddz;
mod uno;

use games_core::{Ask, Engine, Seat};
use games_host::{Action, Event, Hosted};
use pyo3::PyResult;
use serde::de::DeserializeOwned;

pub(crate) use self::{ddz::rows as ddz_rows, uno::rows as uno_rows};
use crate::arrays::Rows;

/// A game that a learner can be shown.
pub(crate) trait Encoded: Hosted {
    type Rules: DeserializeOwned + Copy;
    const OBSERVATION_LEN: usize;
    const ACTION_LEN: usize;
    /// How many of the latest events a row needs.
    const RECENT: usize;

    /// Any game of these rules and seats, to be dealt again.
    fn game_of(rules: Self::Rules, seats: usize) -> PyResult<Self::Game>;

    /// Deals `game` again, and adds to any `events` those that come before the first decision.
    fn redeal(
        game: &mut Self::Game,
        seed: u64,
        bidding: bool,
        events: Option<&mut Vec<Event<Self>>>,
    );

    /// Adds the answers to `ask`. Optional moves belong to an offer alone, which a pass declines.
    fn answers(game: &Self::Game, ask: Ask, answers: &mut Vec<Action<Self>>);

    /// Adds the row of the seat that is asked, and those of its `answers`.
    fn encode(
        game: &Self::Game,
        ask: Ask,
        recent: &[Event<Self>],
        answers: &[Action<Self>],
        rows: &mut Rows,
    );

    /// The id of a legal move.
    fn id(game: &Self::Game, seat: Seat, action: Action<Self>) -> u16;

    /// Whether `seat` won, if anyone did, and its points.
    fn result(game: &Self::Game, seat: Seat) -> Option<(bool, f32)>;
}

/// The seat that is asked, whether that is an offer, and the ids and texts of its answers.
pub(crate) type Choices = (usize, bool, Vec<(u16, String)>);

pub(crate) fn choices<H: Encoded>(table: &H, declined: usize) -> Option<Choices> {
    let (game, mut answers) = (table.game(), Vec::new());
    let ask = game.asked(declined)?;
    H::answers(game, ask, &mut answers);
    let listed = |action| (H::id(game, ask.seat(), action), format!("{action:#}"));
    let answers = answers.into_iter().map(listed).collect();
    Some((ask.seat().number(), matches!(ask, Ask::Offer(_)), answers))
}
