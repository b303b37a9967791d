//! A seat's decision, and many of them as the arrays of a `Batch`.

use games_core::{Ask, Engine, Seat};
use games_host::Event;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::Deserialize;

use crate::arrays::{Columns, array, row};
use crate::convert::invalid;
use crate::encoding::{Answer, Encoded, HISTORY_MOVES};
use crate::workers::Workers;

/// Older events are dropped once there are this many. No game of Dou Dizhu has as many.
const MOST_EVENTS: usize = 1024;

/// An array that is made only if it is asked for.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Extra {
    Hands,
    History,
    Bids,
}

/// A game, with the question that it puts and what a row needs of its past.
pub(crate) struct Decision<H: Encoded> {
    pub(crate) game: H::Game,
    pub(crate) ask: Ask,
    pub(crate) answers: Vec<Answer<H>>,
    pub(crate) past: Past<H>,
}

impl<H: Encoded> Decision<H> {
    #[inline]
    pub(crate) fn list_answers(&mut self) {
        self.answers.clear();
        H::answers(&self.game, self.ask, &mut self.answers);
    }
}

/// A game's events, if any array needs them. The rows read only their public part.
#[derive(Clone)]
pub(crate) struct Past<H: Encoded>(Option<Vec<Event<H>>>);

impl<H: Encoded> Past<H> {
    pub(crate) fn new(extras: &[Extra]) -> Self {
        Self((H::ROW_HAS_PAST || extras.contains(&Extra::History)).then(Vec::new))
    }

    pub(crate) fn is_kept(&self) -> bool {
        self.0.is_some()
    }

    #[inline]
    pub(crate) fn note(&mut self, event: Event<H>) {
        if let Some(events) = &mut self.0 {
            if events.len() == MOST_EVENTS {
                events.drain(..MOST_EVENTS / 2);
            }
            events.push(event);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }

    #[inline]
    fn events(&self) -> &[Event<H>] {
        self.0.as_deref().unwrap_or_default()
    }
}

/// The arrays of a batch, before they are handed to NumPy.
pub(crate) struct Batch {
    players: usize,
    observations: Columns,
    seats: Vec<i64>,
    moves: Columns,
    ids: Vec<i64>,
    offsets: Vec<i64>,
    extras: Vec<(&'static str, Columns)>,
    pub(crate) done: Vec<bool>,
    pub(crate) truncated: Vec<bool>,
    pub(crate) rewards: Vec<f32>,
}

impl Batch {
    /// The rows of `decisions`, of which there is at least one, with no game marked done.
    pub(crate) fn of<H: Encoded>(
        decisions: &[&Decision<H>],
        extras: &[Extra],
        workers: &Workers,
    ) -> Self {
        let (games, players) = (decisions.len(), decisions[0].game.seats());
        // Only the workers read the games, which are in their caches and not in this thread's.
        let asked = workers.map(decisions, |d| (d.ask.seat(), &d.answers[..]));
        let mut offsets = Vec::with_capacity(games + 1);
        offsets.push(0);
        offsets.extend(asked.iter().scan(0, |rows, (_, answers)| {
            *rows += answers.len() as i64;
            Some(*rows)
        }));
        let mut answers: Vec<&Answer<H>> = Vec::with_capacity(offsets[games] as usize);
        for &(_, listed) in &asked {
            answers.extend(listed);
        }

        let (moves, ids) = workers.unzip(&answers, |answer| {
            (H::move_row(answer), i64::from(answer.0))
        });

        let extra = |extra: &Extra| match extra {
            Extra::Hands => {
                let seats = decisions
                    .iter()
                    .flat_map(|d| Seat::all(players).map(move |seat| (d, seat)));
                let hands =
                    workers.map(&Vec::from_iter(seats), |(d, seat)| H::hand(&d.game, *seat));
                ("hands", Columns::of(hands).in_groups(players))
            }
            Extra::History => {
                let rows = workers.map(decisions, |d| {
                    H::history(&d.game, d.ask.seat(), d.past.events())
                });
                (
                    "history",
                    Columns::of(rows.into_flattened()).in_groups(HISTORY_MOVES),
                )
            }
            Extra::Bids => {
                let rows = workers.map(decisions, |d| {
                    H::bids(&d.game, d.ask.seat(), d.past.events())
                });
                ("bids", Columns::of(rows))
            }
        };
        Self {
            players,
            observations: Columns::of(
                workers.map(decisions, |d| H::row(&d.game, d.ask, d.past.events())),
            ),
            seats: asked.iter().map(|(seat, _)| seat.index() as i64).collect(),
            moves: Columns::of(moves),
            ids,
            offsets,
            extras: extras.iter().map(extra).collect(),
            done: vec![false; games],
            truncated: vec![false; games],
            rewards: vec![0.0; games * players],
        }
    }

    /// The keyword arguments of Python's `Batch`.
    pub(crate) fn into_fields(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        let (fields, games) = (PyDict::new(py), self.seats.len());
        fields.set_item(
            pyo3::intern!(py, "observations"),
            self.observations.into_array(py),
        )?;
        fields.set_item(pyo3::intern!(py, "seats"), row(py, self.seats))?;
        fields.set_item(pyo3::intern!(py, "moves"), self.moves.into_array(py))?;
        fields.set_item(pyo3::intern!(py, "move_ids"), row(py, self.ids))?;
        fields.set_item(pyo3::intern!(py, "offsets"), row(py, self.offsets))?;
        fields.set_item(pyo3::intern!(py, "done"), row(py, self.done))?;
        fields.set_item(
            pyo3::intern!(py, "rewards"),
            array(py, (games, self.players), self.rewards),
        )?;
        fields.set_item(pyo3::intern!(py, "truncated"), row(py, self.truncated))?;
        for (name, columns) in self.extras {
            fields.set_item(name, columns.into_array(py))?;
        }
        Ok(fields)
    }
}

/// The answer that each decision's entry of `choices` picks, if every one is good.
pub(crate) fn chosen<'a, H: Encoded>(
    decisions: impl ExactSizeIterator<Item = &'a Decision<H>>,
    choices: &[i64],
    workers: &Workers,
) -> PyResult<Vec<Answer<H>>> {
    let (games, found) = (decisions.len(), choices.len());
    if found != games {
        return Err(invalid(format_args!(
            "expected {games} choices, found {found}"
        )));
    }
    let picks = Vec::from_iter(decisions.zip(choices));
    let actions = workers.map(&picks, |&(decision, &choice)| {
        decision.answers.get(usize::try_from(choice).ok()?).copied()
    });
    if let Some(game) = actions.iter().position(Option::is_none) {
        let (decision, choice) = picks[game];
        let last = decision.answers.len() - 1;
        return Err(invalid(format_args!(
            "choices[{game}] is {choice}, but that game's legal moves are 0 to {last}"
        )));
    }
    Ok(actions.into_iter().flatten().collect())
}
